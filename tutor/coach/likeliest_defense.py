"""The defense that a sensible fighter makes, and that the odds assume of everyone."""

from fractions import Fraction
from functools import lru_cache

from tutor.engine.core.dice import chance
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Extra, Footing, Guard, Posture
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import rough_hp
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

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


def penned(need: DefenseNeed) -> bool:
    """Whether there is no dry room to retreat into."""
    behind, field = need.room(None), need.world.field
    return field is not None and (behind is None or _wetter(need.me, field.footing(behind)))


def paired(fighter: Fighter, id: int, attacker: int, hp: int, wp: int) -> Fighter:
    """One of two fighters off the map, where the attacker is 0 and the defender 1."""
    return changed(
        fighter.unplaced(),
        id=id,
        hp=hp,
        wp=wp,
        retreated_from=0 if fighter.retreated_from == attacker else None,
        dropped_from=0 if fighter.dropped_from == attacker else None,
    )


def best_defense(need: DefenseNeed) -> Defense | None:
    """The likeliest defense that costs nothing lasting."""
    foe = need.world.fighters[need.blow.attacker]
    # Worked off the map and without the foe's own state, so that like blows share the answer.
    blow = changed(need.blow, attacker=0, defender=1, follows=0)
    me = paired(need.me, 1, foe.id, hp=rough_hp(need.rules, need.me), wp=0)
    return _likeliest(need.rules, me, foe.posture, blow, need.failed, penned(need))


@lru_cache(REMEMBERED)
def _likeliest(
    rules: Rulebook, me: Fighter, foe: Posture, blow: Blow, failed: Guard | None, no_room: bool
) -> Defense | None:
    need = DefenseNeed(rules, World((changed(me, id=0, posture=foe), me)), 1, blow, False, failed)
    costly = {Extra.FEVERISH, Extra.RAPID_RECOVER}
    if not (me.weapon and me.weapon.ranged):
        costly.add(Extra.DROP)
    if no_room:
        costly.add(Extra.RETREAT)
    cheap = [d for d in need.options(without=costly) if d is not None]
    return max(
        cheap, key=lambda defense: (works(need, defense), -len(defense.extras)), default=None
    )
