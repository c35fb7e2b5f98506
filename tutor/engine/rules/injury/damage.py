"""From damage dice to injury, as steps."""

from fractions import Fraction
from math import floor

from tutor.engine.core.dice import Roll
from tutor.engine.core.memory import remembered
from tutor.engine.core.rulebook import Rulebook, Step, step, total
from tutor.engine.core.terms import (
    BRAIN,
    EXTREMITIES,
    LIMBS,
    Arc,
    Critical,
    DamageType,
    Effort,
    Location,
    Option,
    RollName,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.state.declarations import Blow
from tutor.engine.state.events import Damaged
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import DamageDice

_CRITICAL_TIMES = {Critical.DOUBLE_DAMAGE: 2, Critical.TRIPLE_DAMAGE: 3}


@remembered
def damage(
    rules: Rulebook,
    attacker: Fighter,
    victim: Fighter,
    blow: Blow,
    location: Location,
    roll: Roll,
    critical: Critical | None,
) -> Damaged:
    dice = blow.weapon.damage
    assert dice is not None
    landed = Circumstances(rules, attacker, victim, changed(blow, location=location))
    force = _force(rules, Modifiers(landed, RollName.DAMAGE), blow, dice, roll, critical)
    if blow.arc is not Arc.FRONT:
        facing = tuple(layer for layer in victim.sheet.armor if not layer.front_only)
        victim = changed(victim, sheet=changed(victim.sheet, armor=facing))
    armor = _armor(rules, victim, blow, dice, location, critical)
    if (spare := total(force) + total(armor)) < 0:
        armor.append(step("damage.stopped", -spare))
    penetrating = total(force) + total(armor)
    harm = _wounding(rules, victim, dice.type, location, penetrating) if penetrating else []
    harm += _limits(rules, victim, dice.type, location, penetrating + total(harm))
    wound = penetrating + total(harm)
    if wound and blow.additional and rules.has("damage.additional"):
        harm.append(step("damage.additional", blow.additional))
    if wound and victim.sheet.toughness and rules.has("damage.toughness"):
        shrugged = min(victim.sheet.toughness, penetrating + total(harm))
        harm.append(step("damage.toughness", -shrugged, toughness=victim.sheet.toughness))
    return Damaged(victim.id, location, roll, tuple(force), tuple(armor), tuple(harm), wound)


def _force(
    rules: Rulebook,
    modifiers: Modifiers,
    blow: Blow,
    dice: DamageDice,
    roll: Roll,
    critical: Critical | None,
) -> list[Step]:
    weapon = blow.weapon
    steps = [step("damage.dice", roll.total, weapon=weapon.name, dice=dice, count=dice.count)]
    if not dice.count:
        steps = [step("damage.dice", dice.add, phrase="given", type=dice.type.word)]
    if critical is Critical.MAXIMUM_DAMAGE:
        steps.append(step("critical.effect", 6 * dice.count - roll.total, effect=critical))
    if dice.add and dice.count:
        steps.append(step("damage.add", dice.add, add=dice.add, dice=dice))
    if dice.times != 1:
        steps.append(step("damage.times", total(steps) * (dice.times - 1), times=dice.times))
    strong = max(rules.number("option.strong"), dice.count)
    if blow.option is Option.STRONG:
        steps.append(step("option.strong", strong))
    if Effort.MIGHTY_BLOW in blow.effort:
        flat = rules.number("effort.mighty_blow")
        like_strong = rules.method("effort.mighty_blow") == "as strong"
        steps.append(step("effort.mighty_blow", max(flat, dice.count) if like_strong else flat))
    steps += modifiers.take("effort.great_lunge") + modifiers.rest
    least = 0 if dice.type is DamageType.CRUSHING else rules.number("damage.minimum")
    if total(steps) < least:
        steps.append(step("damage.minimum", least - total(steps), least=least))
    spent = weapon.half_damage is not None and blow.distance >= weapon.half_damage
    if spent and rules.has("damage.half_range"):
        loss = total(steps) // 2 - total(steps)
        steps.append(step("damage.half_range", loss, yards=weapon.half_damage))
    if critical in _CRITICAL_TIMES:
        gain = total(steps) * (_CRITICAL_TIMES[critical] - 1)
        steps.append(step("critical.effect", gain, effect=critical))
    return steps


def dr_steps(rules: Rulebook, victim: Fighter, location: Location, kind: DamageType) -> list[Step]:
    """What protects a part, before any divisor, as steps to subtract."""
    steps = [
        step("damage.dr", -layer.dr, armor=layer.name, dr=layer.dr)
        for layer in victim.sheet.armor
        if layer.dr and layer.protects(location, kind)
    ]
    if location is Location.SKULL:
        steps += rules.steps("damage.dr.skull", -1)
    return steps


def edge_protection(victim: Fighter, location: Location, kind: DamageType) -> int:
    return sum(layer.ep for layer in victim.sheet.armor if layer.protects(location, kind))


def _armor(
    rules: Rulebook,
    victim: Fighter,
    blow: Blow,
    dice: DamageDice,
    location: Location,
    critical: Critical | None,
) -> list[Step]:
    steps = dr_steps(rules, victim, location, dice.type)
    whole = -total(steps)
    divisor = Fraction(1)

    def divide(rule: str, by: Fraction | int, **facts: object) -> None:
        nonlocal divisor
        divisor *= by
        if change := -floor(whole / divisor) - total(steps):
            steps.append(step(rule, change, **facts))

    divided = dice.divisor != 1 and rules.has("damage.divisor")
    if divided:
        divide("damage.divisor", dice.divisor, divisor=dice.divisor)
    if blow.chinks and location is blow.location:
        divide("damage.chinks", rules.ratio("damage.chinks"))
    if divided and dice.divisor < 1 and not total(steps):
        steps += rules.steps("damage.divisor.blunt", -1)
    if critical is Critical.HALF_DR:
        steps.append(step("critical.effect", -total(steps) - -total(steps) // 2, effect=critical))
    elif critical is Critical.NO_DR:
        steps.append(step("critical.effect", -total(steps), effect=critical))
    return steps


def _multiplier_rule(rules: Rulebook, kind: DamageType, location: Location) -> str:
    rule = kind.rule
    if location in BRAIN:
        spared = kind is DamageType.TOXIC and rules.method("wound.brain") == "not toxic"
        rule = rule if spared else "wound.brain"
    elif location is Location.VITALS and kind.precise:
        rule = "wound.vitals" if kind.pointed else "wound.vitals.beam"
    elif location is Location.NECK and kind is DamageType.CUTTING:
        rule = "wound.neck.cutting"
    elif location is Location.NECK and kind in (DamageType.CRUSHING, DamageType.CORROSION):
        rule = "wound.neck"
    elif location is Location.FACE and kind is DamageType.CORROSION:
        rule = "wound.face"
    elif location in LIMBS + EXTREMITIES and kind.pointed and rules.ratio(rule) > 1:
        rule = "wound.limb"
    return rule if rules.has(rule) else kind.rule


def _multiplier(rules: Rulebook, rule: str) -> int | Fraction:
    return rules.ratio(rule) if rules.has(rule) else 1


def _wounding(
    rules: Rulebook, victim: Fighter, kind: DamageType, location: Location, penetrating: int
) -> list[Step]:
    rule = _multiplier_rule(rules, kind, location)
    if not rules.has(rule):
        return []
    times = rules.ratio(rule)
    whole = max(1, floor(penetrating * times))
    steps = [step(rule, whole - penetrating, type=kind.word, location=location, of=penetrating)]
    edge = edge_protection(victim, location, kind)
    if edge and rules.has("damage.ep") and (kind.pointed or kind is DamageType.CUTTING):
        blunted = min(edge, penetrating)
        if penetrating >= edge and rules.method("damage.ep") == "all or nothing":
            return [*steps, step("damage.ep", 0, phrase="beaten", ep=edge)]
        crushing = _multiplier(rules, _multiplier_rule(rules, DamageType.CRUSHING, location))
        blunt = min(times, crushing)
        mixed = max(1, floor(blunted * blunt + (penetrating - blunted) * times))
        steps.append(step("damage.ep", mixed - whole, ep=edge, points=blunted, times=blunt))
    return steps


def cripple_rule(location: Location) -> str | None:
    if location in LIMBS:
        return "injury.cripple.limb"
    if location in EXTREMITIES:
        return "injury.cripple.extremity"
    return "injury.cripple.eye" if location is Location.EYE else None


def cripples_at(rules: Rulebook, victim: Fighter, location: Location) -> int | None:
    """The least wound that cripples this part, if it can be crippled."""
    rule = cripple_rule(location)
    if rule is None or not rules.has(rule):
        return None
    measure = victim.sheet.ht if rules.method(rule) == "HT" else victim.sheet.hp
    return int(measure // rules.ratio(rule)) + 1


def cripples(rules: Rulebook, victim: Fighter, hit: Damaged) -> bool:
    least = cripples_at(rules, victim, hit.location)
    return least is not None and hit.wound >= least


def _limits(
    rules: Rulebook, victim: Fighter, kind: DamageType, location: Location, wound: int
) -> list[Step]:
    rule, most = "", None
    if location in LIMBS + EXTREMITIES:
        rule, most = "damage.limb_limit", cripples_at(rules, victim, location)
        if location in victim.crippled and rules.has("damage.limb_crippled"):
            rule, most = "damage.limb_crippled", 0
    elif kind.pointed and location not in BRAIN:
        body = location in (Location.TORSO, Location.GROIN)
        rule = "damage.blow_through" if body else "damage.blow_through.vital"
        most = floor(victim.sheet.ht * rules.ratio(rule)) if rules.has(rule) else None
    if most is None or wound <= most or not rules.has(rule):
        return []
    return [step(rule, most - wound, most=most, location=location)]
