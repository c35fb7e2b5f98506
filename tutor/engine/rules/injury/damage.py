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
    Feat,
    Location,
    Maneuver,
    Option,
    RollName,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.injury import bodies, hazards
from tutor.engine.rules.injury.armor import armor_steps, blunt_trauma, edge_protection
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.state.declarations import Blast, Blow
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
    dice = blow.dice
    assert dice is not None
    location = Location.TORSO if bodies.is_diffuse(rules, victim) else location
    landed = Circumstances(rules, attacker, victim, changed(blow, location=location))
    force = _force(rules, Modifiers(landed, RollName.DAMAGE), blow, dice, roll, critical)
    if blow.weapon.feat is Feat.SHOVE:
        harmless = step("shove.attack", -total(force), phrase="harmless")
        return Damaged(victim.id, location, roll, tuple(force), (), (harmless,), 0, by=attacker.id)
    if blow.arc is not Arc.FRONT:
        facing = tuple(layer for layer in victim.sheet.armor if not layer.front_only)
        victim = changed(victim, sheet=changed(victim.sheet, armor=facing))
    armor = armor_steps(rules, victim, blow, dice, location, critical)
    penetrating, fatigue = max(0, total(force) + total(armor)), 0
    if not penetrating:
        harm = blunt_trauma(rules, victim, blow, location, total(force), armor)
        harm += _limits(rules, victim, blow, DamageType.CRUSHING, location, total(harm))
    elif dice.type is DamageType.FATIGUE and rules.has(dice.type.rule):
        fatigue = max(1, floor(penetrating * rules.ratio(dice.type.rule)))
        past_zero = max(0, fatigue - max(0, victim.fp))
        harm = [step(dice.type.rule, past_zero - penetrating, lost=fatigue)]
    else:
        harm = _wounding(rules, victim, blow, dice.type, location, penetrating)
        harm += _limits(rules, victim, blow, dice.type, location, penetrating + total(harm))
    if (spare := total(force) + total(armor)) < 0:
        armor.append(step("damage.stopped", -spare))
    wound = penetrating + total(harm)
    if wound and penetrating and blow.additional and rules.has("damage.additional"):
        harm.append(step("damage.additional", blow.additional))
    if wound and victim.sheet.toughness and rules.has("damage.toughness"):
        shrugged = min(victim.sheet.toughness, penetrating + total(harm))
        harm.append(step("damage.toughness", -shrugged, toughness=victim.sheet.toughness))
    steps = tuple(force), tuple(armor), tuple(harm)
    return Damaged(victim.id, location, roll, *steps, wound, dice.type, fatigue, attacker.id)


def dice_to_roll(
    rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow
) -> DamageDice | None:
    """A blow's damage dice, with every bonus that is added to them."""
    if (dice := blow.dice) is None or not blow.rolled:
        return None
    modifiers = Modifiers(Circumstances(rules, attacker, victim, blow), RollName.DAMAGE)
    times = dice.times * (rules.number("shove.attack") if blow.weapon.feat is Feat.SHOVE else 1)
    return changed(dice, add=dice.add + total(_bonuses(rules, modifiers, blow, dice)), times=times)


def _bonuses(rules: Rulebook, modifiers: Modifiers, blow: Blow, dice: DamageDice) -> list[Step]:
    steps = []
    if blow.option is Option.STRONG and blow.maneuver is Maneuver.ALL_OUT_ATTACK:
        steps.append(step("option.strong", max(rules.number("option.strong"), dice.count)))
    if Effort.MIGHTY_BLOW in blow.effort:
        flat = rules.number("effort.mighty_blow")
        like_strong = rules.method("effort.mighty_blow") == "as strong"
        steps.append(step("effort.mighty_blow", max(flat, dice.count) if like_strong else flat))
    return steps + modifiers.take("effort.great_lunge") + modifiers.rest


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
    elif not blow.rolled:
        steps = [step("blast.contact", 6 * dice.count, count=dice.count)]
    if critical is Critical.MAXIMUM_DAMAGE and blow.rolled:
        steps.append(step("critical.effect", 6 * dice.count - roll.total, effect=critical))
    if dice.add and dice.count:
        steps.append(step("damage.add", dice.add, add=dice.add, dice=dice))
    if dice.times != 1:
        steps.append(step("damage.times", total(steps) * (dice.times - 1), times=dice.times))
    steps += _bonuses(rules, modifiers, blow, dice)
    least = 0 if dice.type is DamageType.CRUSHING else rules.number("damage.minimum")
    if total(steps) < least:
        steps.append(step("damage.minimum", least - total(steps), least=least))
    if weapon.feat is Feat.SHOVE:
        steps.append(step("shove.attack", total(steps) * (rules.number("shove.attack") - 1)))
    if isinstance(blow.hazard, Blast):
        steps += hazards.weakening(rules, blow.hazard, dice, total(steps))
    spent = weapon.half_damage is not None and blow.distance >= weapon.half_damage
    if spent and rules.has("damage.half_range"):
        loss = total(steps) // 2 - total(steps)
        steps.append(step("damage.half_range", loss, yards=weapon.half_damage))
    if critical in _CRITICAL_TIMES:
        gain = total(steps) * (_CRITICAL_TIMES[critical] - 1)
        steps.append(step("critical.effect", gain, effect=critical))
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
    rules: Rulebook,
    victim: Fighter,
    blow: Blow,
    kind: DamageType,
    struck: Location,
    penetrating: int,
) -> list[Step]:
    location, steps = bodies.felt_as(rules, victim, struck)
    exact, rule = Fraction(penetrating), _multiplier_rule(rules, kind, location)

    def become(rule: str, wound: Fraction, **facts: object) -> Fraction:
        """The wound is rounded down only once, so each step is from the exact figure."""
        steps.append(step(rule, max(1, floor(wound)) - penetrating - total(steps), **facts))
        return wound

    if isinstance(blow.hazard, Blast) and blow.hazard.inside:
        exact = become("blast.inside", exact * rules.ratio("blast.inside"))
    elif rules.has(rule):
        rule, times = bodies.tolerance(rules, victim, kind, location) or (rule, rules.ratio(rule))
        facts = {"type": kind.word, "location": location, "of": penetrating}
        exact = become(rule, exact * times, **facts, times=str(times))
        edge = edge_protection(victim, struck, kind)
        if edge and rules.has("damage.ep") and (kind.pointed or kind is DamageType.CUTTING):
            blunted = min(edge, penetrating)
            if penetrating >= edge and rules.method("damage.ep") == "all or nothing":
                become("damage.ep", exact, phrase="beaten", ep=edge)
            else:
                crushing = _multiplier_rule(rules, DamageType.CRUSHING, location)
                blunt = min(times, _multiplier(rules, crushing))
                mixed = exact - blunted * (times - blunt)
                exact = become("damage.ep", mixed, ep=edge, points=blunted, times=blunt)
    if weakness := bodies.weakness(rules, victim, blow.weapon, kind):
        worse, rule, bane = weakness
        become(rule, exact * worse, times=worse, to=bane)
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
    rules: Rulebook, victim: Fighter, blow: Blow, kind: DamageType, location: Location, wound: int
) -> list[Step]:
    if bodies.is_diffuse(rules, victim) and not isinstance(blow.hazard, Blast):
        return bodies.diffusion(rules, kind, wound)
    if blow.hazard is not None:
        return []
    rule, most, felt = "", None, bodies.felt_as(rules, victim, location)[0]
    if location in LIMBS + EXTREMITIES:
        rule, most = "damage.limb_limit", cripples_at(rules, victim, location)
        if location in victim.crippled and rules.has("damage.limb_crippled"):
            rule, most = "damage.limb_crippled", 0
    elif kind.pointed and felt not in BRAIN:
        body = felt in (Location.TORSO, Location.GROIN)
        rule = "damage.blow_through" if body else "damage.blow_through.vital"
        most = floor(victim.sheet.ht * rules.ratio(rule)) if rules.has(rule) else None
    if most is None or wound <= most or not rules.has(rule):
        return []
    return [step(rule, most - wound, most=most, location=location)]
