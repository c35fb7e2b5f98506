"""Falls and explosions, as blows that nobody strikes, and the dice of any collision."""

from fractions import Fraction
from math import floor, sqrt

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Rulebook, Step, step
from tutor.engine.core.terms import DamageType
from tutor.engine.state.declarations import Blast, Fall
from tutor.engine.state.sheet import DamageDice

_TABLE_ENDS = 51
_GRAVITY = 21.4
_PER_DIE = 100
_RADIUS_A_DIE = 2


def collision_dice(dice: Fraction) -> DamageDice:
    if dice >= 1:
        return DamageDice(floor(dice + Fraction(1, 2)), 0, DamageType.CRUSHING)
    add = -3 if dice <= Fraction(1, 4) else -2 if dice <= Fraction(1, 2) else -1
    return DamageDice(1, add, DamageType.CRUSHING)


def impact_dice(hp: int, velocity: int, soft: bool) -> DamageDice:
    """Against something that doesn't move."""
    return collision_dice(Fraction((1 if soft else 2) * hp * velocity, _PER_DIE))


def _yards(rules: Rulebook, fall: Fall) -> int:
    return max(0, fall.yards - rules.number("fall.controlled") * fall.controlled)


def _velocity(rules: Rulebook, yards: int) -> int:
    tabled = int(rules.row("fall.damage", yards))
    found = tabled if yards <= _TABLE_ENDS else max(tabled, round(sqrt(_GRAVITY * yards)))
    return min(found, rules.number("fall.damage"))


def fall_dice(rules: Rulebook, hp: int, fall: Fall) -> DamageDice | None:
    """None for a fall that Acrobatics has taken all of."""
    if not (yards := _yards(rules, fall)):
        return None
    return impact_dice(hp, _velocity(rules, yards), fall.soft)


def tell_fall(play: Play, who: int, fall: Fall) -> bool:
    """Say whether there is any damage to roll."""
    rules, hp = play.rules, play[who].sheet.hp
    if fall.controlled:
        play.note(who, "fall.controlled")
    if (dice := fall_dice(rules, hp, fall)) is None:
        play.note(who, "fall.damage:none")
        return False
    yards, times = _yards(rules, fall), "" if fall.soft else "2 x "
    play.note(
        who,
        "fall.damage",
        yards=yards,
        velocity=_velocity(rules, yards),
        hp=hp,
        times=times,
        dice=dice,
        count=dice.count,
    )
    return True


def weakening(rules: Rulebook, blast: Blast, dice: DamageDice, basic: int) -> list[Step]:
    """From an explosion's damage as rolled to what reaches someone."""
    count = blast.dice or dice.count * dice.times
    if count and blast.yards > _RADIUS_A_DIE * count:
        return [step("blast.damage", -basic, phrase="beyond", radius=_RADIUS_A_DIE * count)]
    if not blast.yards:
        return []
    divisor = rules.number("blast.damage") * blast.yards
    return [step("blast.damage", basic // divisor - basic, yards=blast.yards, divisor=divisor)]
