"""What a defense needs to work, as steps."""

from collections.abc import Sequence
from math import floor

from tutor.engine.core.dice import Test
from tutor.engine.core.memory import remembered
from tutor.engine.core.rulebook import Rulebook, Step, step, total
from tutor.engine.core.terms import (
    FIREARMS,
    Arc,
    Flank,
    Guard,
    Location,
    RollName,
    WeaponKind,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.defense import off_hand
from tutor.engine.rules.derived_scores import bare_handed, encumbered, halved, melee_skill
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE


@remembered
def defense_test(
    rules: Rulebook, me: Fighter, foe: Fighter, blow: Blow, defense: Defense, backup: bool
) -> Test:
    guard = defense.guard
    me = off_hand.parrying(rules, me, blow) if guard is Guard.PARRY else me
    blow = changed(blow, feint=0) if blow.telegraphic else blow
    modifiers = Modifiers(Circumstances(rules, me, foe, blow, defense), RollName.DEFENSE, guard)
    unshielded = blow.weapon.kind in FIREARMS or out_of_the_shields_way(rules, blow)
    steps = [
        *_score(rules, me, guard, reach_figure(rules, blow), modifiers),
        *([] if unshielded else _on_its_side(rules, blow, shield_bonus(rules, me, guard))),
        *modifiers.take(off_hand.RULE, "defense.parry.thrown", "defense.parry.swung"),
        *modifiers.take("defense.parry.kick", "defense.parry.encumbrance"),
        *modifiers.take("defense.stunned", "defense.posture", "defense.footing"),
        *modifiers.take("defense.off_balance", "defense.shock"),
        *modifiers.take("defense.dodge.repeat", "defense.parry.repeat", "trait.master"),
        *modifiers.take("defense.side", "trait.wide_sight", "defense.feint", "defense.deceptive"),
        *modifiers.take("option.increased", "defense.retreat", "defense.drop"),
        *modifiers.rest,
    ]
    return Test(
        RollName.BACKUP if backup else RollName.DEFENSE,
        me.id,
        tuple(steps),
        gentle="roll.wide_miss.defense",
        skilled=guard is not Guard.DODGE,
        against=blow.attacker,
        trained=guard is not Guard.PARRY or _trained_parry(me),
        cuts=None if blow.missiles > 1 else (),
    )


def _on_its_side(rules: Rulebook, blow: Blow, bonus: list[Step]) -> list[Step]:
    if bonus and blow.flank is Flank.RIGHT and rules.has("defense.flank"):
        return [*bonus, step("defense.flank", -total(bonus), **bonus[0].facts)]
    return [] if blow.arc is Arc.BACK else bonus


def out_of_the_shields_way(rules: Rulebook, blow: Blow) -> bool:
    return blow.location is Location.WEAPON and rules.has("location.weapon.guard")


def score(rules: Rulebook, me: Fighter, guard: Guard, reach: Sequence[Step] = ()) -> list[Step]:
    """A fighter's own figure for a defense, with the attacker's reach where that goes into it."""
    modifiers = Modifiers(Circumstances(rules, me), RollName.DEFENSE, guard)
    return _score(rules, me, guard, reach, modifiers)


def _score(
    rules: Rulebook, me: Fighter, guard: Guard, reach: Sequence[Step], modifiers: Modifiers
) -> list[Step]:
    talents = modifiers.take("defense.combat_reflexes")
    if bonus := me.sheet.defense_bonus.get(guard):
        talents.append(step("defense.bonus", bonus, guard=guard))
    paralysis = modifiers.take("defense.combat_paralysis")
    if (given := me.sheet.given_scores.get(guard)) is not None:
        modifiers.take("defense.parry.encumbrance")
        steps = [step(f"defense.{guard}", given, phrase="given"), *reach]
        return halved(rules, me, steps) if guard is Guard.DODGE else steps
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
        if bare_handed(me):
            steps.append(step("defense.parry.unarmed", 0, name=name))
            fists = (w for w in me.sheet.weapons if w.kind is WeaponKind.UNARMED and w.parry)
            weapon = max(
                (w for w in fists if w.skill == skill), key=lambda w: w.parry, default=None
            )
        if weapon and weapon.parry and rules.has("defense.parry.weapon"):
            steps.append(step("defense.parry.weapon", weapon.parry, weapon=weapon.name))
    value = (skill // 2 if rules.method(rule) == "half" else skill) + rules.number(rule)
    return [step(rule, value, name=name, skill=skill), *steps]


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


def _trained_parry(me: Fighter) -> bool:
    name, _ = melee_skill(me)
    return name != "DX" and all(w.trained for w in me.sheet.weapons if w.name == name)
