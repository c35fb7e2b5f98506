"""What the guided check asks as the dice fall, once a ruling has got that far."""

from collections.abc import Iterator

from tutor.content.ruling_form import Role
from tutor.engine.core.terms import (
    DamageType,
    Feat,
    Guard,
    RollName,
    WeaponKind,
)
from tutor.engine.rules import luck
from tutor.engine.ruling import Ruling, Subject, roller
from tutor.engine.state.events import Damaged, Defended, Noted, Rolled
from tutor.engine.state.fighter import Fighter
from tutor.rulings import draft
from tutor.rulings.case import Case
from tutor.rulings.question import IF_HURT, SOURCES, Question, own

_HEALTH_ROLLS = (RollName.STUN, RollName.CONSCIOUSNESS, RollName.DEATH)


def in_order(case: Case, ruling: Ruling, has_tables: bool) -> list[Question]:
    found = (*_on_the_way(case, ruling, has_tables), *_lucky(case, ruling))
    return sorted(found, key=lambda question: question.before or 0)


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
        tip += "." if "defender sheet" in case.asked else f". {SOURCES}"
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
    if (
        at := first("damage.dice:unsaid", "damage.dice:unsaid_thrust")
    ) is not None and case.subject is Subject.ATTACK:
        tip = "Dice and type, as in '2d+1 cut' or '1d-1(2) pi'."
        if blow.weapon.feat is Feat.SHOVE:
            text = "The attacker's thrust damage?"
            yield Question("thrust", text, "1d-2", attacker, "thrust", before=at)
        else:
            yield Question("dice", "The weapon's damage?", "1d cr", attacker, tip=tip, before=at)
    if (at := first("slam.damage")) is not None:
        for role in Role:
            yield own(role, "HP", "HP", f"The {role}'s HP?", "10", IF_HURT, at)
    yield from _wounding_parry(case, ruling)
    for role, fighter in zip(Role, ruling.world.fighters, strict=True):
        yield from _wound(case, ruling, role, fighter)
    if (need := ruling.next_roll) and need.name is RollName.BALANCE:
        role, tip = list(Role)[need.who], "Add Acrobatics or Judo, as in '11, judo 13'."
        tip *= ruling.noted("knockback.distance")
        yield own(role, "DX", "DX", f"The {role}'s DX?", "10", tip, len(events))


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
        yield own(role, "DR", "armor.DR", f"{whose} at the {part}?", "0", tip, at)
    if not shoved and any(hit.penetrating or hit.injury for hit in hits):
        yield own(role, "HP", "HP", f"The {role}'s HP?", "10", IF_HURT, at)
        by_health = rules.has("damage.blow_through") or rules.method("injury.cripple.limb") == "HT"
        if by_health or (need and need.name in _HEALTH_ROLLS and need.who == me.id):
            text = "Their HT?" if role is Role.DEFENDER else "The attacker's HT?"
            yield own(role, "HT", "HT", text, "10", before=at if by_health else len(events))
    if rules.has("knockback.distance") and "fall" not in case.data:
        # Someone's ST is seldom under both their HP and the average.
        least = min(me.sheet.hp, me.sheet.st) - rules.number("knockback.distance")
        if shoved or any(hit.basic >= least and _pushes(hit) for hit in hits):
            text = f"The {role}'s ST, for knockback?"
            yield own(role, "ST", "ST", text, str(me.sheet.hp), before=at + 1)


def _pushes(hit: Damaged) -> bool:
    blunted = hit.type is DamageType.CUTTING and not hit.penetrating
    return blunted or hit.type is DamageType.CRUSHING


def _lucky(case: Case, ruling: Ruling) -> Iterator[Question]:
    for n, event in enumerate(ruling.events):
        if isinstance(event, Rolled) and event.test.name in luck.ROLLS:
            me, name = ruling.world.fighters[event.test.who], event.test.name
            theirs = me.id == roller(case.situation.blow, name)
            if theirs and not event.result.succeeded and luck.is_left(case.rules, me):
                text, role = f"Does {me.name} use Luck?", list(Role)[me.id]
                yield Question(
                    f"luck {name}", text, "no", role, "", "luck", "", ("yes", "no"), n + 1
                )
