"""What armor takes off a hit, and what it lets through though it holds."""

from fractions import Fraction
from math import ceil, floor

from tutor.engine.core.rulebook import Rulebook, Step, step, total
from tutor.engine.core.terms import LOCATIONS, Critical, DamageType, Location
from tutor.engine.state.declarations import Blast, Blow, Fall
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import DamageDice

_EXPOSED = [one for one in LOCATIONS if one not in (Location.EYE, Location.WEAPON)]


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


def armor_steps(
    rules: Rulebook,
    victim: Fighter,
    blow: Blow,
    dice: DamageDice,
    location: Location,
    critical: Critical | None,
) -> list[Step]:
    blast = blow.hazard if isinstance(blow.hazard, Blast) else None
    if blast and blast.inside:
        return []
    steps = dr_steps(rules, victim, location, dice.type)
    if blast and rules.has("blast.large_area"):
        steps += _large_area(rules, victim, dice.type, -total(steps))
    if blow.cover_dr and rules.has("cover.dr"):
        steps.append(step("cover.dr", -blow.cover_dr, dr=blow.cover_dr))
    if blow.packed > 1 and steps:
        steps.append(step("shotgun.close", total(steps) * (blow.packed - 1), times=blow.packed))
    whole = -total(steps)
    divisor = Fraction(1)

    def divide(rule: str, by: Fraction | int, **facts: object) -> None:
        nonlocal divisor
        divisor *= by
        if change := -floor(whole / divisor) - total(steps):
            steps.append(step(rule, change, **facts))

    divided = dice.divisor != 1 and rules.has("damage.divisor") and not (blast and blast.yards)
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


def _large_area(rules: Rulebook, victim: Fighter, kind: DamageType, torso: int) -> list[Step]:
    weakest = min(-total(dr_steps(rules, victim, part, kind)) for part in _EXPOSED)
    gain = torso - ceil((torso + weakest) / 2)
    return [step("blast.large_area", gain, torso=torso, weakest=weakest)] if torso else []


def blunt_trauma(
    rules: Rulebook, victim: Fighter, blow: Blow, location: Location, basic: int, armor: list[Step]
) -> list[Step]:
    """For a hit of which nothing got through. `armor` is what met it, after any divisor."""
    assert blow.dice is not None
    kind, falling = blow.dice.type, isinstance(blow.hazard, Fall)
    sharp = kind.pointed or kind is DamageType.CUTTING
    rule = "fall.armor" if falling else "damage.blunt_trauma" + ".sharp" * sharp
    if not rules.has(rule) or not (sharp or kind is DamageType.CRUSHING):
        return []
    outer, yielding = blow.cover_dr, 0
    for layer in (one for one in victim.sheet.armor if one.protects(location, kind)):
        if not layer.natural if falling else layer.flexible:
            yielding += layer.dr
        elif falling or not yielding:
            outer += layer.dr
    if not yielding:
        return []
    share = Fraction(total(armor), total(dr_steps(rules, victim, location, kind)) - blow.cover_dr)
    stopped = basic - floor(outer * share)
    hurt = stopped // rules.number(rule)
    # What gets through the flexible layer does no trauma, even if DR beneath it stops the rest.
    held = stopped <= ceil(yielding * share)
    return [step(rule, hurt, stopped=stopped)] if hurt > 0 and held else []
