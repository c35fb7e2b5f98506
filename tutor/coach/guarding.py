"""The defense that a sensible fighter makes, and that the odds assume of everyone."""

from fractions import Fraction
from functools import lru_cache

from tutor.engine.body import rough_hp
from tutor.engine.choices import Blow, Defense
from tutor.engine.defense import DefenseNeed
from tutor.engine.dice import chance
from tutor.engine.fighter import Fighter
from tutor.engine.rules import Rulebook
from tutor.engine.terms import Extra, Footing, Guard, Posture
from tutor.engine.values import REMEMBERED, changed
from tutor.engine.world import World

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
    return bool(behind and field and _wetter(need.me, field.footing(behind)))


def _wetter(me: Fighter, ground: Footing) -> bool:
    return ground in WET and me.footing not in WET


def best_defense(need: DefenseNeed) -> Defense | None:
    """The likeliest defense that costs nothing lasting."""
    me, field, behind = need.me, need.world.field, need.room(None)
    foe = need.world.fighters[need.blow.attacker]
    penned = field is not None and (behind is None or _wetter(me, field.footing(behind)))
    # Worked off the map and without the foe's own state, so that like blows share the answer.
    blow = changed(need.blow, attacker=0, defender=1, follows=0)
    me = changed(
        me.unplaced(),
        id=1,
        hp=rough_hp(need.rules, me),
        wp=0,
        retreated_from=0 if me.retreated_from == foe.id else None,
        dropped_from=0 if me.dropped_from == foe.id else None,
    )
    return _likeliest(need.rules, me, foe.posture, blow, need.failed, penned)


@lru_cache(REMEMBERED)
def _likeliest(
    rules: Rulebook, me: Fighter, foe: Posture, blow: Blow, failed: Guard | None, penned: bool
) -> Defense | None:
    need = DefenseNeed(rules, World((changed(me, id=0, posture=foe), me)), 1, blow, False, failed)
    costly = {Extra.FEVERISH, Extra.RAPID_RECOVER}
    if not (me.weapon and me.weapon.ranged):
        costly.add(Extra.DROP)
    if penned:
        costly.add(Extra.RETREAT)
    cheap = [d for d in need.options(without=costly) if d is not None]
    return max(
        cheap, key=lambda defense: (works(need, defense), -len(defense.extras)), default=None
    )
