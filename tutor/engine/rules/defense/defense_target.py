"""What a defense needs to work, as steps."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor

from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import Rulebook, Step, step
from tutor.engine.core.terms import (
    FIREARMS,
    UPRIGHT,
    Arc,
    Extra,
    Footing,
    Guard,
    Posture,
    RollName,
    Trait,
    WeaponKind,
)
from tutor.engine.core.values import REMEMBERED
from tutor.engine.rules.derived_scores import encumbered, halved, melee_skill, shocked
from tutor.engine.rules.modifiers import own_modifiers
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE


@lru_cache(REMEMBERED)
def defense_test(
    rules: Rulebook, me: Fighter, foe: Posture, blow: Blow, defense: Defense, backup: bool
) -> Test:
    guard = defense.guard
    steps = score(rules, me, guard, reach_figure(rules, blow))
    steps += _weapons(rules, me, guard, blow)
    steps += _condition(rules, me)
    steps += _pressure(rules, me, guard, blow)
    steps += _extras(rules, me, defense, blow)
    steps += own_modifiers(rules, (RollName.DEFENSE, guard), me, foe, blow.weapon)
    return Test(
        RollName.BACKUP if backup else RollName.DEFENSE,
        me.id,
        tuple(steps),
        gentle="roll.wide_miss.defense",
        skilled=guard is not Guard.DODGE,
        against=blow.attacker,
        trained=guard is not Guard.PARRY or _trained_parry(me),
        cuts=None if blow.shots > 1 else (),
    )


def score(rules: Rulebook, me: Fighter, guard: Guard, reach: Sequence[Step] = ()) -> list[Step]:
    """A fighter's own figure for a defense, with the attacker's reach where that goes into it."""
    talents = rules.steps("defense.combat_reflexes", me.has(Trait.COMBAT_REFLEXES))
    if bonus := me.sheet.defense_bonus.get(guard):
        talents.append(step("defense.bonus", bonus, guard=guard))
    paralysis = rules.steps("defense.combat_paralysis", me.has(Trait.COMBAT_PARALYSIS))
    if guard is not Guard.DODGE:
        return [*_skill_score(rules, me, guard), *reach, *talents, *paralysis]
    steps = [*_dodge_score(rules, me), *reach]
    if rules.method("injury.low_hp") == "with reflexes":
        return halved(rules, me, steps + talents) + paralysis
    return halved(rules, me, steps) + talents + paralysis


def _dodge_score(rules: Rulebook, me: Fighter) -> list[Step]:
    sheet, figure = me.sheet, rules.ratio("defense.dodge")
    match rules.method("defense.dodge"):
        case "move plus":
            base = step("defense.dodge", sheet.basic_move + int(figure), move=sheet.basic_move)
            return [base, *encumbered(rules, me)]
        case "speed times":
            value = floor(sheet.basic_speed * figure)
        case _:
            value = floor(sheet.basic_speed + figure)
    burden = rules.steps("defense.dodge.encumbrance", sheet.encumbrance, level=sheet.encumbrance)
    return [step("defense.dodge", value, speed=sheet.basic_speed), *burden]


def _skill_score(rules: Rulebook, me: Fighter, guard: Guard) -> list[Step]:
    rule, shield, weapon = f"defense.{guard}", me.sheet.shield, me.weapon
    steps = []
    if guard is Guard.BLOCK:
        assert shield is not None
        name, skill = shield.name, shield.skill
    else:
        name, skill = melee_skill(me)
        if _bare_handed(me):
            steps.append(step("defense.parry.unarmed", 0, name=name))
            fists = (w for w in me.sheet.weapons if w.kind is WeaponKind.UNARMED and w.parry)
            weapon = max(
                (w for w in fists if w.skill == skill), key=lambda w: w.parry, default=None
            )
        if weapon and weapon.parry and rules.has("defense.parry.weapon"):
            steps.append(step("defense.parry.weapon", weapon.parry, weapon=weapon.name))
    value = (skill // 2 if rules.method(rule) == "half" else skill) + rules.number(rule)
    return [step(rule, value, name=name, skill=skill), *steps]


def _bare_handed(me: Fighter) -> bool:
    return me.weapon is None or me.weapon.kind is not WeaponKind.MELEE


def reach_figure(rules: Rulebook, blow: Blow) -> list[Step]:
    if not rules.has("defense.reach"):
        return []
    weapon = blow.weapon
    if weapon.ranged:
        return rules.steps("defense.reach.missile", weapon=weapon.name)
    if CLOSE in weapon.reach:
        return rules.steps("defense.reach.short", weapon=weapon.name)
    yards = min(blow.distance, max(weapon.reach))
    rule = "defense.reach" if yards < 3 else "defense.reach.long"
    return [step(rule, yards + rules.number("defense.reach"), weapon=weapon.name, yards=yards)]


def shield_bonus(rules: Rulebook, me: Fighter, guard: Guard) -> list[Step]:
    shield, method = me.shield, rules.method("defense.shield")
    if shield is None or not shield.bonus or not me.shield_ready:
        return []
    if method == "all" or (method == "block" and guard is Guard.BLOCK):
        return [step("defense.shield", shield.bonus, shield=shield.name)]
    return []


def _weapons(rules: Rulebook, me: Fighter, guard: Guard, blow: Blow) -> list[Step]:
    coming = blow.weapon
    steps = [] if coming.kind in FIREARMS else shield_bonus(rules, me, guard)
    if guard is Guard.PARRY:
        steps += rules.steps("defense.parry.thrown", coming.kind is WeaponKind.THROWN)
        untrained = _bare_handed(me) and not _parries_with(me, "judo", "karate")
        steps += rules.steps("defense.parry.swung", coming.swung and untrained)
    return steps


def _condition(rules: Rulebook, me: Fighter) -> list[Step]:
    steps = rules.steps("defense.stunned", me.stunned or me.recovered)
    if me.posture not in UPRIGHT:
        low = me.posture in (Posture.KNEELING, Posture.SITTING)
        steps += rules.steps(f"defense.posture.{'low' if low else 'down'}", posture=me.posture)
    steps += rules.steps("defense.footing", me.footing is not Footing.GOOD)
    steps += rules.steps("defense.off_balance", me.off_balance)
    return steps + shocked(rules, me, "defense.shock")


def _pressure(rules: Rulebook, me: Fighter, guard: Guard, blow: Blow) -> list[Step]:
    earlier = me.used.count(guard)
    repeat = f"defense.{guard}.repeat"
    if guard is Guard.PARRY and me.weapon and me.weapon.fencing and rules.has(f"{repeat}.fencing"):
        repeat += ".fencing"
    return [
        *rules.steps(repeat, earlier, earlier=earlier),
        *rules.steps("defense.side", blow.arc is Arc.SIDE),
        *rules.steps("defense.feint", blow.feint, margin=blow.feint),
        *rules.steps("defense.deceptive", blow.deceptive, levels=blow.deceptive),
    ]


def _extras(rules: Rulebook, me: Fighter, defense: Defense, blow: Blow) -> list[Step]:
    guard, extras, ranged = defense.guard, defense.extras, blow.weapon.ranged
    steps = rules.steps("option.increased", me.option == f"increased {guard}", guard=guard)
    if Extra.RETREAT in extras or (me.retreated_from == blow.attacker and not ranged):
        rule = f"defense.retreat.{guard}"
        if guard is Guard.PARRY and _nimble(me) and rules.has("defense.retreat.fencing"):
            rule = "defense.retreat.fencing"
        steps += rules.steps(rule)
    still_down = me.dropped_from == blow.attacker and ranged and guard is Guard.DODGE
    steps += rules.steps("defense.drop", Extra.DROP in extras or still_down)
    return steps + rules.steps("effort.feverish", Extra.FEVERISH in extras)


def _trained_parry(me: Fighter) -> bool:
    name, _ = melee_skill(me)
    return name != "DX" and all(w.trained for w in me.sheet.weapons if w.name == name)


def _parries_with(me: Fighter, *arts: str) -> bool:
    name, best = melee_skill(me)
    return name.lower() in arts or any(me.sheet.skills.get(art) == best for art in arts)


def _nimble(me: Fighter) -> bool:
    if _bare_handed(me):
        return _parries_with(me, "boxing", "judo", "karate")
    return me.weapon is not None and me.weapon.fencing
