"""What the guided check asks, each question only once its answer matters."""

from collections.abc import Iterator

from msgspec import Struct

from tutor.content.ruling_form import Role
from tutor.engine.core.terms import Guard, RollName, WeaponKind
from tutor.engine.ruling import Ruling, Subject
from tutor.engine.state.events import Damaged, Defended, Noted
from tutor.rulings import draft
from tutor.rulings.case import Case

_HEALTH_ROLLS = (RollName.STUN, RollName.CONSCIOUSNESS, RollName.DEATH)
_HAND_TO_HAND = (None, WeaponKind.MELEE, WeaponKind.UNARMED, WeaponKind.KICK)
_SOURCES = "A sheet's path works too, or a scenario such as 'duel'."


class Question(Struct, frozen=True):
    key: str
    text: str
    default: str = ""
    about: Role | None = None
    figure: str = ""
    """The fact that a bare number gives."""
    place: str = ""
    """Where the answer goes. If something is there already, it isn't asked."""
    tip: str = ""
    menu: tuple[str, ...] = ()
    before: int | None = None
    """How many of the ruling's events may be shown first. None comes before any ruling."""


def pending(case: Case, has_tables: bool) -> Question | None:
    for question in _questions(case, has_tables):
        known = question.place and draft.get(case.data, question.place) is not None
        on_sheet = question.key.startswith("own") and f"{question.about} sheet" in case.asked
        if not (known or on_sheet or question.key in case.asked):
            return question
    return None


def _own(
    role: Role,
    figure: str,
    place: str,
    text: str,
    default: str,
    tip: str = "",
    before: int | None = None,
) -> Question:
    """A figure that a sheet would have."""
    key = f"own {role} {figure}"
    return Question(key, text, default, role, figure, f"{role}.{place}", tip, before=before)


def _questions(case: Case, has_tables: bool) -> Iterator[Question]:
    subject = case.subject
    if subject is Subject.ORDER:
        tip = "As in 'Maren 6, Orc 5.75 DX 12'. A scenario or a sheet's path works too."
        yield Question("speeds", "Who is fighting, at what Basic Speed?", place="fighters", tip=tip)
    elif subject is Subject.POOL:
        tip = f"Each with its relative level, as in 'Sword! -1, Thief! +2'. {_SOURCES}"
        yield Question("wildcards", "Which wildcard skills?", place="fighters", tip=tip)
    elif subject is Subject.FEINT:
        yield from _feint(case)
    else:
        yield from _beforehand(case)
        if isinstance(case.outcome, Ruling):
            yield from _on_the_way(case, case.outcome, has_tables)


def _feint(case: Case) -> Iterator[Question]:
    tricks = tuple(t for t in ("feint", "ruse", "beat") if case.rules.has(f"maneuver.{t}"))
    if len(tricks) > 1:
        yield Question(
            "trick", "Which kind?", "feint", Role.ATTACKER, "", "attack.maneuver", menu=tricks
        )
    trick = draft.get(case.data, "attack.maneuver")
    score = {"ruse": "IQ", "beat": "ST"}.get(trick, "DX")
    if score == "DX":
        yield _own(Role.ATTACKER, "skill", "weapon.skill", "The feinter's skill?", "12", _SOURCES)
    else:
        yield _own(Role.ATTACKER, score, score, f"The attacker's {score}?", "10", _SOURCES)
    yield _own(Role.DEFENDER, "skill", "weapon.skill", "The foe's weapon skill?", "12", _SOURCES)
    yield _own(Role.DEFENDER, score, score, f"The foe's {score}?", "10")


def _beforehand(case: Case) -> Iterator[Question]:
    """What must be known before the engine can be asked at all."""
    data, rules = case.data, case.rules
    attacker, defender = Role.ATTACKER, Role.DEFENDER
    if case.subject is Subject.DAMAGE and not draft.get(data, "attacker.weapon.damage"):
        tip = "As in '9 cutting to the arm', or with dice, '2d+1 cut'."
        yield Question("hit", "What is the damage?", "", defender, place="basic_damage", tip=tip)
    if case.subject is Subject.ATTACK:
        yield _own(attacker, "skill", "weapon.skill", "The attacker's skill?", "12", _SOURCES)
        armed = draft.get(data, "attacker.weapon.name") or draft.get(data, "attacker.weapon.skill")
        if not armed and not draft.get(data, "attacker.weapon.damage"):
            yield Question("arm", "Their weapon skill?", "12", attacker, "skill")
        examples = ["'vitals'"] * rules.has("location.vitals")
        examples += ["'all-out determined'", "'kneeling'", "'bow 20 yards'", "'-2 for smoke'"]
        tip = f"Such as {', '.join(examples)}."
        yield Question("attack", "Anything special about the attack?", "no", attacker, tip=tip)
        if draft.get(data, "attacker.weapon.kind") not in _HAND_TO_HAND:
            yield Question(
                "range", "How many yards away?", "10", attacker, "distance", "attack.distance"
            )
        if draft.get(data, "attack.aim"):
            yield _own(attacker, "acc", "weapon.acc", "The weapon's Accuracy?", "0")
    if case.subject is Subject.DEFENSE:
        tip = "Such as 'reach 2', 'reach C', 'bow', 'from the side', 'feint won by 3'."
        yield Question("attack", "What kind of attack?", "reach 1", attacker, tip=tip)
    declared = (draft.get(data, place) or {} for place in ("defense", "defense.backup"))
    guards = [one.get("type") for one in declared if "score" not in one]
    if Guard.DODGE in guards:
        if rules.method("defense.dodge") == "move plus":
            yield _own(defender, "move", "basic_move", "The defender's Move?", "5")
        else:
            yield _own(defender, "speed", "basic_speed", "The defender's Basic Speed?", "5")
    if Guard.PARRY in guards:
        yield _own(defender, "skill", "weapon.skill", "The defender's weapon skill?", "12")
    if Guard.BLOCK in guards:
        yield _own(defender, "shield", "shield.skill", "The defender's Shield skill?", "12")
        if rules.has("defense.shield"):
            yield _own(defender, "bonus", "shield.bonus", "The shield's bonus?", "0")
    if "acrobatic" in (draft.get(data, "defense.options") or ()) and rules.has("defense.acrobatic"):
        yield _own(defender, "acrobatics", "skills.acrobatics", "Their Acrobatics skill?", "12")
    for role in {Role(spend["by"]) for spend in data.get("spends", ())}:
        if rules.has("wildcard.pool"):
            yield _own(role, "WP", "current_WP", f"How many WP has the {role}?", "3")


def _on_the_way(case: Case, ruling: Ruling, has_tables: bool) -> Iterator[Question]:
    rules, defender, events = case.rules, Role.DEFENDER, ruling.events
    keys = [event.note.key if isinstance(event, Noted) else type(event) for event in events]
    rolling = ruling.next_roll.name if ruling.next_roll else None

    def first(*wanted: object) -> int | None:
        return next((n for n, key in enumerate(keys) if key in wanted), None)

    if (at := first(Defended)) is not None:
        tip = "Such as 'stunned', 'prone', 'used parry', 'combat reflexes'"
        tip += ", 'shock 2'" * rules.has("defense.shock") + ", 'shield bonus 2'" * (
            rules.method("defense.shield") == "all"
        )
        tip += "." if "defender sheet" in case.asked else f". {_SOURCES}"
        yield Question(
            "defender",
            "Anything special about the defender?",
            "no",
            defender,
            "",
            "defense",
            tip,
            before=at,
        )
        extras = [e for e in ("retreat", "drop", "acrobatic") if rules.has(f"defense.{e}")]
        tip = f"You can add: {', '.join(extras)}." if extras else ""
        menu = (*map(str, Guard), "none")
        yield Question("defense", "Which defense?", "dodge", defender, "", "defense", tip, menu, at)
    if (at := first("option.double_defense:backup")) is not None:
        menu = (*(g for g in Guard if g != draft.get(case.data, "defense.type")), "none")
        yield Question(
            "backup",
            "Which second defense?",
            menu[0],
            defender,
            "",
            "defense.backup",
            "",
            menu,
            at + 1,
        )
    if has_tables and (at := first("critical.commonest")) is not None:
        tip = "Such as 'double damage', 'no DR', 'weapon broken', 'fall'."
        yield Question("row", "What does the row do?", "no", place="critical", tip=tip, before=at)
    if (at := first("damage.dice:unsaid")) is not None and case.subject is Subject.ATTACK:
        tip = "Dice and type, as in '2d+1 cut' or '1d-1(2) pi'."
        yield Question("dice", "The weapon's damage?", "1d cr", Role.ATTACKER, tip=tip, before=at)
    if (at := first(Damaged)) is not None:
        tip = "Add any Edge Protection, as in '2 EP 3'." if rules.has("damage.ep") else ""
        text = f"DR at the {ruling.hits[0].location}?"
        if not any(
            layer.protects(ruling.hits[0].location) for layer in ruling.defender.sheet.armor
        ):
            yield _own(defender, "DR", "armor.DR", text, "0", tip, at)
        if any(hit.penetrating for hit in ruling.hits):
            tip = "If already hurt, give both, as in '7/12'."
            yield _own(defender, "HP", "HP", "The defender's HP?", "10", tip, at)
            by_health = (
                rules.has("damage.blow_through") or rules.method("injury.cripple.limb") == "HT"
            )
            if by_health or rolling in _HEALTH_ROLLS:
                yield _own(
                    defender, "HT", "HT", "Their HT?", "10", before=at if by_health else len(events)
                )
