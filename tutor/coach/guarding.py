"""The defense that a sensible fighter makes, and that the odds assume of everyone."""

from fractions import Fraction

from tutor.engine.choices import Defense
from tutor.engine.defense import DefenseNeed
from tutor.engine.dice import chance
from tutor.engine.terms import Extra, Footing

WET = (Footing.WADING, Footing.DEEP)


def works(need: DefenseNeed, defense: Defense) -> Fraction:
    """The chance of one defense roll, counting the Acrobatics roll before it."""
    rules, test = need.rules, need.test(defense)
    if Extra.ACROBATIC not in defense.extras:
        return chance(rules, test)
    graceful = chance(rules, need.acrobatics())
    good, bad = (
        chance(rules, test.plus(*rules.steps(rule)))
        for rule in ("defense.acrobatic", "defense.acrobatic.failed")
    )
    return graceful * good + (1 - graceful) * bad


def water_behind(need: DefenseNeed) -> bool:
    behind, field = need.room(None), need.world.field
    return bool(behind and field and field.footing(behind) in WET and need.me.footing not in WET)


def best_defense(need: DefenseNeed) -> Defense | None:
    """The likeliest defense that costs nothing lasting."""
    me = need.me
    costly = {Extra.FEVERISH, Extra.RAPID_RECOVER}
    if not (me.weapon and me.weapon.ranged):
        costly.add(Extra.DROP)
    if water_behind(need):
        costly.add(Extra.RETREAT)
    cheap = [d for d in need.options(without=costly) if d is not None]
    return max(
        cheap, key=lambda defense: (works(need, defense), -len(defense.extras)), default=None
    )
