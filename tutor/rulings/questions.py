"""What the guided check asks, each question only once its answer matters."""

from collections.abc import Iterator

from msgspec import Struct

from tutor.content.ruling_form import Role
from tutor.engine.core.terms import (
    LYING,
    SLAMS,
    STRUGGLES,
    UPRIGHT,
    DamageType,
    Feat,
    Guard,
    Location,
    Posture,
    RollName,
    WeaponKind,
)
from tutor.engine.rules import luck
from tutor.engine.ruling import Ruling, Subject, roller
from tutor.engine.state.events import Damaged, Defended, Noted, Rolled
from tutor.engine.state.fighter import Fighter
from tutor.rulings import draft
from tutor.rulings.case import Case
from tutor.rulings.draft import Data
from tutor.rulings.facts import UNARMED

_HEALTH_ROLLS = (RollName.STUN, RollName.CONSCIOUSNESS, RollName.DEATH)
_HAND_TO_HAND = (None, WeaponKind.MELEE, WeaponKind.UNARMED, WeaponKind.KICK)
_SOURCES = "A sheet's path works too, or a scenario such as 'duel'."
_IF_HURT = "If already hurt, give both, as in '7/12'."
FALL = "about a fall"
"""Among the questions asked, it marks a fall whose height is still to come."""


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
        yield from _in_a_grapple(case)
        yield from _hazard(case)
        yield from _beforehand(case)
        if isinstance(case.outcome, Ruling):
            later = (*_on_the_way(case, case.outcome, has_tables), *_lucky(case, case.outcome))
            yield from sorted(later, key=lambda question: question.before or 0)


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
        tip = f"Add any skill, as in '12, wrestling 14'. {_SOURCES}"
        yield _own(role, "ST", "ST", f"The {role}'s ST?", "10", tip)
        # Wrestling adds to ST by how far it is above DX.
        if feat == Feat.TAKEDOWN or draft.get(data, f"{role}.skills"):
            yield _own(role, "DX", "DX", "Their DX?", "10")
    if feat == Feat.CHOKE:
        yield _own(Role.DEFENDER, "HT", "HT", "Their HT?", "10")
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
        yield _own(defender, "HP", "HP", "The faller's HP?", "10", f"{_IF_HURT} {_SOURCES}")
    if "blast" in data and not data["blast"].keys() & {"contact", "inside"}:
        text, tip = "How many yards from the blast?", "0 if struck by it; or 'contact' or 'inside'."
        yield Question("blast", text, "0", defender, "blast", "blast.yards", tip)


def _bare_action(case: Case, feat: str) -> Iterator[Question]:
    """For a slam, a shove or a grapple."""
    attacker, data = Role.ATTACKER, case.data
    skills, given = draft.get(data, "attacker.skills"), draft.get(data, "attack.skill")
    if case.subject is Subject.ATTACK and feat == Feat.SHIELD_RUSH:
        yield _own(attacker, "shield", "shield.skill", "The attacker's Shield skill?", "12")
        yield _own(attacker, "bonus", "shield.bonus", "The shield's bonus?", "0")
    elif case.subject is Subject.ATTACK and not (given or (skills and feat == Feat.GRAPPLE)):
        skill = "wrestling" if feat == Feat.GRAPPLE else "sumo"
        tip = f"Add any skill, as in '11, {skill} 13'. {_SOURCES}"
        yield _own(attacker, "DX", "DX", "The attacker's DX?", "10", tip)
    if feat in SLAMS:
        text, tip = "At what velocity?", "The yards moved this turn, plus the foe's if head-on."
        yield Question("velocity", text, "5", attacker, "velocity", "attack.velocity", tip)
    if feat == Feat.SHOVE and case.subject is Subject.DAMAGE and "basic_damage" not in data:
        yield _own(attacker, "thrust", "thrust", "The attacker's thrust damage?", "1d-2")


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
        yield _own(attacker, "skill", "weapon.skill", "The attacker's skill?", "12", _SOURCES)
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
            yield _own(attacker, "reach", "weapon.reach", "The weapon's reach?", "C")
        if kind not in _HAND_TO_HAND and not close:
            yield Question(
                "range", "How many yards away?", "10", attacker, "distance", "attack.distance"
            )
        if draft.get(data, "attack.aim"):
            yield _own(attacker, "acc", "weapon.acc", "The weapon's Accuracy?", "0")
        if draft.get(data, "attacker.weapon.pellets") and rules.has("shotgun.close"):
            text = "The gun's 1/2D range, in yards?"
            yield _own(attacker, "half damage", "weapon.half_damage", text, "50")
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
            yield _own(defender, "move", "basic_move", "The defender's Move?", "5")
        else:
            yield _own(defender, "speed", "basic_speed", "The defender's Basic Speed?", "5")
    if Guard.PARRY in guards and not {*UNARMED} & {*(draft.get(data, "defender.skills") or ())}:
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
    blow, attacker = case.situation.blow, Role.ATTACKER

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
        if blow.weapon.feat is Feat.SHOVE:
            text = "The attacker's thrust damage?"
            yield Question("thrust", text, "1d-2", attacker, "thrust", before=at)
        else:
            yield Question("dice", "The weapon's damage?", "1d cr", attacker, tip=tip, before=at)
    if (at := first("slam.damage")) is not None:
        for role in Role:
            yield _own(role, "HP", "HP", f"The {role}'s HP?", "10", _IF_HURT, at)
    yield from _wounding_parry(case, ruling)
    for role, fighter in zip(Role, ruling.world.fighters, strict=True):
        yield from _wound(case, ruling, role, fighter)
    if (need := ruling.next_roll) and need.name is RollName.BALANCE:
        role, tip = list(Role)[need.who], "Add Acrobatics or Judo, as in '11, judo 13'."
        tip *= ruling.noted("knockback.distance")
        yield _own(role, "DX", "DX", f"The {role}'s DX?", "10", tip, len(events))


def _wounding_parry(case: Case, ruling: Ruling) -> Iterator[Question]:
    blow, verdict = case.situation.blow, ruling.verdicts.get(RollName.DEFENSE)
    bare = blow.weapon.kind in (WeaponKind.UNARMED, WeaponKind.KICK) and not blow.slam
    parried = draft.get(case.data, "defense.type") == Guard.PARRY and (
        verdict and verdict.outcome and verdict.outcome.succeeded
    )
    weapon = ruling.defender.weapon
    if bare and parried and weapon and not (weapon.bare or weapon.damage):
        if case.rules.has("defense.parry.wounds"):
            text, tip = "The parrying weapon's damage?", "It can wound the limb. As in '1d+2 cut'."
            at = 1 + max(n for n, event in enumerate(ruling.events) if isinstance(event, Rolled))
            yield Question("wounding", text, "none", Role.DEFENDER, "parry damage", "", tip, (), at)


def _wound(case: Case, ruling: Ruling, role: Role, me: Fighter) -> Iterator[Question]:
    rules, events, blow, need = case.rules, ruling.events, case.situation.blow, ruling.next_roll
    hits = [e for e in events if isinstance(e, Damaged) and e.who == me.id]
    if not hits:
        return
    at, part, shoved = events.index(hits[0]), hits[0].location, blow.weapon.feat is Feat.SHOVE
    # A layer that is only said to be flexible or natural still lacks its figure.
    layers = (one for one in me.sheet.armor if one.dr or not (one.flexible or one.natural))
    if not (
        shoved or draft.get(case.data, "blast.inside") or any(one.protects(part) for one in layers)
    ):
        tip = "Add any Edge Protection, as in '2 EP 3'." if rules.has("damage.ep") else ""
        tip += "If it is flexible, say so, as in '4/2*'." * (
            not tip and rules.has("damage.blunt_trauma")
        )
        if "blast" in case.data and rules.has("blast.large_area"):
            tip = "If some part is bare, say '4 on the torso'."
        whose = "DR" if role is Role.DEFENDER else "The attacker's DR"
        yield _own(role, "DR", "armor.DR", f"{whose} at the {part}?", "0", tip, at)
    if not shoved and any(hit.penetrating or hit.injury for hit in hits):
        yield _own(role, "HP", "HP", f"The {role}'s HP?", "10", _IF_HURT, at)
        by_health = rules.has("damage.blow_through") or rules.method("injury.cripple.limb") == "HT"
        if by_health or (need and need.name in _HEALTH_ROLLS and need.who == me.id):
            text = "Their HT?" if role is Role.DEFENDER else "The attacker's HT?"
            yield _own(role, "HT", "HT", text, "10", before=at if by_health else len(events))
    if rules.has("knockback.distance") and "fall" not in case.data:
        # Someone's ST is seldom under both their HP and the average.
        least = min(me.sheet.hp, me.sheet.st) - rules.number("knockback.distance")
        if shoved or any(hit.basic >= least and _pushes(hit) for hit in hits):
            text = f"The {role}'s ST, for knockback?"
            yield _own(role, "ST", "ST", text, str(me.sheet.hp), before=at + 1)


def _pushes(hit: Damaged) -> bool:
    blunted = hit.type is DamageType.CUTTING and not hit.penetrating
    return blunted or hit.type is DamageType.CRUSHING


def _lucky(case: Case, ruling: Ruling) -> Iterator[Question]:
    for n, event in enumerate(ruling.events):
        if isinstance(event, Rolled) and event.test.name in luck.ROLLS:
            me, name = ruling.world.fighters[event.test.who], event.test.name
            own = me.id == roller(case.situation.blow, name)
            if own and not event.result.succeeded and luck.is_left(case.rules, me):
                text, role = f"Does {me.name} use Luck?", list(Role)[me.id]
                yield Question(
                    f"luck {name}", text, "no", role, "", "luck", "", ("yes", "no"), n + 1
                )
