"""What a typed line does to a case: it answers the question in hand, or gives any other fact."""

import re
from collections.abc import Callable

from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.ruling_form import Role
from tutor.engine.ruling import Subject
from tutor.rulings import draft, fighter_sources
from tutor.rulings.case import Case
from tutor.rulings.draft import Data
from tutor.rulings.question import Question

Chooser = Callable[[list[Data]], Data]
_NOTHING = ("no", "n", "nothing")
_ASKED_ONCE = ("attack", "defender", "row", "backup", "grip", "hold", "luck")


def told(
    case: Case,
    text: str,
    choose: Chooser,
    about: Role | None = None,
    roll: str | None = None,
    expressly: bool = False,
) -> Case:
    """With some facts, or with a fighter from a sheet or a scenario."""
    first, _, rest = text.partition(" ")
    role, source = (Role(fold(first)), rest) if fold(first) in list(Role) else (about, text)
    source, more = fighter_sources.split(source)
    if role is not None and (found := fighter_sources.fighters_named(source)):
        case = case.cast(role, found[0] if len(found) == 1 else choose(found))
        return case.told(more, role, roll, expressly=True) if more else case
    return case.told(text, about, roll, expressly)


def answered(case: Case, question: Question, text: str, choose: Chooser) -> Case:
    if not (text := text or question.default):
        raise BadInput("there is no usual answer to this one.")
    if question.place == "fighters":
        found = (
            fighter_sources.by_speed
            if case.subject is Subject.ORDER
            else fighter_sources.by_wildcards
        )(text)
        return case.edited(lambda data: data.update(fighters=found))
    if (picked := re.match(r"([0-9])\b", text)) and 1 <= int(picked[1]) <= len(question.menu):
        text = question.menu[int(picked[1]) - 1] + text[1:]
    if question.key == "backup" and fold(text) not in ("none", *_NOTHING):
        text = f"backup {text}"
    if question.key.startswith("luck") and fold(text) in ("y", "yes"):
        text = f"luck on {question.key.split()[1]}"
    if question.key == "grip" and fold(text) == "attack":
        text = "plain attack"
    in_dice = question.figure in ("thrust", "parry damage")
    if question.figure and re.match(r"\d+d" if in_dice else r"-?\d+(?![\dd])|[cC]\b", text):
        text = f"{question.figure} {text}"
    if question.key == "wounding" and fold(text) in (*_NOTHING, "none"):
        return case.edited(lambda _: None, question.key)
    if fold(text) in (*_NOTHING, "none") and not question.figure:
        text = "no defense" if question.key == "defense" else ""
    rolls: dict[Role | None, str] = {Role.ATTACKER: "attack", Role.DEFENDER: "defense"}
    if case.subject is Subject.FEINT:
        rolls = {Role.ATTACKER: "feint", Role.DEFENDER: "resist"}
    if case.subject is Subject.STRUGGLE:
        rolls = {Role.ATTACKER: "contest", Role.DEFENDER: "resist"}
    hurting = question.key in ("hit", "dice") or question.figure in ("DR", "HP", "HT")
    roll = "damage" if hurting else rolls.get(question.about)
    after = told(case, text, choose, question.about, roll, question.key == "defender")
    # A question with a place for its answer stays open until that is filled.
    settled = question.key.split()[0] in _ASKED_ONCE or fold(text) in (
        "no defense",
        "none",
        "take it",
    )
    return after.edited(lambda _: None, *[question.key] * settled)


def opened_with(case: Case, text: str, choose: Chooser) -> Case:
    """A ruling begun with its facts, which also say where it starts."""
    return infer_subject(told(case, text, choose, roll="attack")).edited(
        lambda _: None, "subject", "attack"
    )


def infer_subject(case: Case) -> Case:
    """A defense or some damage, with nobody's skill to attack, is all that is in question."""
    data = case.data
    places = ("attacker.weapon.skill", "dice.attack", "attack.action")
    attacks = any(draft.get(data, place) for place in places)
    if case.subject is not Subject.ATTACK or attacks or "attacker sheet" in case.asked:
        return case
    only = (
        "defense" if data.get("defense") else draft.get(data, "attacker.weapon.damage") and "damage"
    )
    return case.edited(lambda data: draft.put(data, "only", only))
