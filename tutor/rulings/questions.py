"""What the guided check asks, each question only once its answer matters."""

from collections.abc import Iterator

from tutor.content.ruling_form import Role
from tutor.engine.core.terms import (
    LYING,
    SLAMS,
    STRUGGLES,
    UPRIGHT,
    Feat,
    Guard,
    Location,
    Posture,
    WeaponKind,
)
from tutor.engine.ruling import Ruling, Subject
from tutor.rulings import draft, later_questions
from tutor.rulings.case import Case
from tutor.rulings.draft import Data
from tutor.rulings.facts import UNARMED
from tutor.rulings.question import IF_HURT, SOURCES, Question, own

_HAND_TO_HAND = (None, WeaponKind.MELEE, WeaponKind.UNARMED, WeaponKind.KICK)
FALL = "about a fall"
"""Among the questions asked, it marks a fall whose height is still to come."""


def pending(case: Case, has_tables: bool) -> Question | None:
    for question in _questions(case, has_tables):
        known = question.place and draft.get(case.data, question.place) is not None
        on_sheet = question.key.startswith("own") and f"{question.about} sheet" in case.asked
        if not (known or on_sheet or question.key in case.asked):
            return question
    return None


def _questions(case: Case, has_tables: bool) -> Iterator[Question]:
    subject = case.subject
    if subject is Subject.ORDER:
        tip = "As in 'Maren 6, Orc 5.75 DX 12'. A scenario or a sheet's path works too."
        yield Question("speeds", "Who is fighting, at what Basic Speed?", place="fighters", tip=tip)
    elif subject is Subject.POOL:
        tip = f"Each with its relative level, as in 'Sword! -1, Thief! +2'. {SOURCES}"
        yield Question("wildcards", "Which wildcard skills?", place="fighters", tip=tip)
    elif subject is Subject.FEINT:
        yield from _feint(case)
    else:
        yield from _in_a_grapple(case)
        yield from _hazard(case)
        yield from _beforehand(case)
        if isinstance(case.outcome, Ruling):
            yield from later_questions.in_order(case, case.outcome, has_tables)


def _feint(case: Case) -> Iterator[Question]:
    tricks = tuple(t for t in ("feint", "ruse", "beat") if case.rules.has(f"maneuver.{t}"))
    if len(tricks) > 1:
        yield Question(
            "trick", "Which kind?", "feint", Role.ATTACKER, "", "attack.maneuver", menu=tricks
        )
    trick = draft.get(case.data, "attack.maneuver")
    score = {"ruse": "IQ", "beat": "ST"}.get(trick, "DX")
    if score == "DX":
        yield own(Role.ATTACKER, "skill", "weapon.skill", "The feinter's skill?", "12", SOURCES)
    else:
        yield own(Role.ATTACKER, score, score, f"The attacker's {score}?", "10", SOURCES)
    yield own(Role.DEFENDER, "skill", "weapon.skill", "The foe's weapon skill?", "12", SOURCES)
    yield own(Role.DEFENDER, score, score, f"The foe's {score}?", "10")


def _open_to_a_wrestler(data: Data) -> Iterator[Feat]:
    for hold in (one for one in data.get("hold", ()) if one["by"] == Role.ATTACKER):
        if hold.get("location") == Location.NECK:
            yield Feat.CHOKE
        posture = draft.get(data, "defender.posture") or Posture.STANDING
        if not hold.get("pinned"):
            yield from [Feat.TAKEDOWN] * (posture in UPRIGHT) + [Feat.PIN] * (posture in LYING)
    if any(hold["by"] == Role.DEFENDER for hold in data.get("hold", ())):
        yield Feat.BREAK_FREE


def _in_a_grapple(case: Case) -> Iterator[Question]:
    data, attacker = case.data, Role.ATTACKER
    ways = (*map(str, _open_to_a_wrestler(data)), "attack")
    if case.subject is Subject.ATTACK and "attack" not in case.asked and len(ways) > 1:
        text = "What does the attacker try?"
        yield Question("grip", text, ways[0], attacker, place="attack.action", menu=ways)
    if case.subject is not Subject.STRUGGLE:
        return
    tip, ways = "The attacker is whoever tries it.", tuple(map(str, STRUGGLES))
    yield Question("struggle", "Which contest?", ways[0], attacker, "", "attack.action", tip, ways)
    feat = draft.get(data, "attack.action")
    if not case.rules.has(Feat(feat).rule):
        return
    for role in Role:
        tip = f"Add any skill, as in '12, wrestling 14'. {SOURCES}"
        yield own(role, "ST", "ST", f"The {role}'s ST?", "10", tip)
        # Wrestling adds to ST by how far it is above DX.
        if feat == Feat.TAKEDOWN or draft.get(data, f"{role}.skills"):
            yield own(role, "DX", "DX", "Their DX?", "10")
    if feat == Feat.CHOKE:
        yield own(Role.DEFENDER, "HT", "HT", "Their HT?", "10")
    if feat != Feat.TAKEDOWN and "attack" not in case.asked:
        tip = "Such as 'one hand'" + ", 'pinned'" * (feat == Feat.BREAK_FREE) + ", 'defender SM 1'."
        yield Question("hold", "Anything special about the hold?", "no", None, "", "hold", tip)


def _hazard(case: Case) -> Iterator[Question]:
    data, defender = case.data, Role.DEFENDER
    if FALL in case.asked:
        yield Question("height", "A fall of how many yards?", "3", defender, "fall", "fall.yards")
    if "fall" in data:
        tip, menu = (
            "Hay, swamp and water are soft. Add 'controlled' if Acrobatics worked.",
            ("hard", "soft"),
        )
        yield Question("surface", "Onto what?", "hard", defender, "", "fall.surface", tip, menu)
        yield own(defender, "HP", "HP", "The faller's HP?", "10", f"{IF_HURT} {SOURCES}")
    if "blast" in data and not data["blast"].keys() & {"contact", "inside"}:
        text, tip = "How many yards from the blast?", "0 if struck by it; or 'contact' or 'inside'."
        yield Question("blast", text, "0", defender, "blast", "blast.yards", tip)


def _bare_action(case: Case, feat: str) -> Iterator[Question]:
    """For a slam, a shove or a grapple."""
    attacker, data = Role.ATTACKER, case.data
    skills, given = draft.get(data, "attacker.skills"), draft.get(data, "attack.skill")
    if case.subject is Subject.ATTACK and feat == Feat.SHIELD_RUSH:
        yield own(attacker, "shield", "shield.skill", "The attacker's Shield skill?", "12")
        yield own(attacker, "bonus", "shield.bonus", "The shield's bonus?", "0")
    elif case.subject is Subject.ATTACK and not (given or (skills and feat == Feat.GRAPPLE)):
        skill = "wrestling" if feat == Feat.GRAPPLE else "sumo"
        tip = f"Add any skill, as in '11, {skill} 13'. {SOURCES}"
        yield own(attacker, "DX", "DX", "The attacker's DX?", "10", tip)
    if feat in SLAMS:
        text, tip = "At what velocity?", "The yards moved this turn, plus the foe's if head-on."
        yield Question("velocity", text, "5", attacker, "velocity", "attack.velocity", tip)
    if feat == Feat.SHOVE and case.subject is Subject.DAMAGE and "basic_damage" not in data:
        yield own(attacker, "thrust", "thrust", "The attacker's thrust damage?", "1d-2")


def _beforehand(case: Case) -> Iterator[Question]:
    """What must be known before the engine can be asked at all."""
    data, rules = case.data, case.rules
    attacker, defender = Role.ATTACKER, Role.DEFENDER
    feat = draft.get(data, "attack.action")
    if feat and feat not in STRUGGLES:
        yield from _bare_action(case, feat)
    known = feat or "fall" in data or draft.get(data, "attacker.weapon.damage")
    if case.subject is Subject.DAMAGE and not known:
        tip = "As in '9 cutting to the arm', or with dice, '2d+1 cut'."
        tip = "As in '24 crushing', or with dice, '6d cr'." if "blast" in data else tip
        yield Question("hit", "What is the damage?", "", defender, place="basic_damage", tip=tip)
    if case.subject is Subject.ATTACK and not feat:
        yield own(attacker, "skill", "weapon.skill", "The attacker's skill?", "12", SOURCES)
        armed = draft.get(data, "attacker.weapon.name") or draft.get(data, "attacker.weapon.skill")
        if not armed and not draft.get(data, "attacker.weapon.damage"):
            yield Question("arm", "Their weapon skill?", "12", attacker, "skill")
        examples = ["'vitals'"] * rules.has("location.vitals")
        examples += ["'grapple'"] * rules.has("grapple.attack")
        examples += ["'all-out determined'", "'kneeling'", "'bow 20 yards'", "'-2 for smoke'"]
        tip = f"Such as {', '.join(examples)}."
        yield Question("attack", "Anything special about the attack?", "no", attacker, tip=tip)
        kind = draft.get(data, "attacker.weapon.kind")
        close = draft.get(data, "attack.close") or any(
            one["by"] in list(Role) for one in data.get("hold", ())
        )
        if close and kind is None:
            yield own(attacker, "reach", "weapon.reach", "The weapon's reach?", "C")
        if kind not in _HAND_TO_HAND and not close:
            yield Question(
                "range", "How many yards away?", "10", attacker, "distance", "attack.distance"
            )
        if draft.get(data, "attack.aim"):
            yield own(attacker, "acc", "weapon.acc", "The weapon's Accuracy?", "0")
        if draft.get(data, "attacker.weapon.pellets") and rules.has("shotgun.close"):
            text = "The gun's 1/2D range, in yards?"
            yield own(attacker, "half damage", "weapon.half_damage", text, "50")
    elif case.subject is Subject.ATTACK:
        tip = "Such as 'all-out determined', 'from the side', '-2 for smoke'."
        yield Question("attack", f"Anything special about the {feat}?", "no", attacker, tip=tip)
    if case.subject is Subject.DEFENSE:
        tip = "Such as 'reach 2', 'reach C', 'bow', 'from the side', 'feint won by 3'."
        yield Question("attack", "What kind of attack?", "reach 1", attacker, tip=tip)
    declared = (draft.get(data, place) or {} for place in ("defense", "defense.backup"))
    guards = [one.get("type") for one in declared if "score" not in one]
    guards = [one for one in guards if draft.get(data, f"defender.{one}") is None]
    if Guard.DODGE in guards:
        if rules.method("defense.dodge") == "move plus":
            yield own(defender, "move", "basic_move", "The defender's Move?", "5")
        else:
            yield own(defender, "speed", "basic_speed", "The defender's Basic Speed?", "5")
    if Guard.PARRY in guards and not {*UNARMED} & {*(draft.get(data, "defender.skills") or ())}:
        yield own(defender, "skill", "weapon.skill", "The defender's weapon skill?", "12")
    if Guard.BLOCK in guards:
        yield own(defender, "shield", "shield.skill", "The defender's Shield skill?", "12")
        if rules.has("defense.shield"):
            yield own(defender, "bonus", "shield.bonus", "The shield's bonus?", "0")
    if "acrobatic" in (draft.get(data, "defense.options") or ()) and rules.has("defense.acrobatic"):
        yield own(defender, "acrobatics", "skills.acrobatics", "Their Acrobatics skill?", "12")
    for role in {Role(spend["by"]) for spend in data.get("spends", ())}:
        if rules.has("wildcard.pool"):
            yield own(role, "WP", "current_WP", f"How many WP has the {role}?", "3")
