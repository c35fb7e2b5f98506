"""The defense that a sensible fighter makes, and that the odds assume of everyone."""

from fractions import Fraction

from tutor.coach import anonymous
from tutor.engine.core.dice import chance
from tutor.engine.core.memory import remembered
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import FIREARMS, Extra, Footing, Guard, WeaponKind
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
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


def best_defense(need: DefenseNeed, stands: bool = False) -> Defense | None:
    """The likeliest defense that costs nothing lasting. One who `stands` never retreats."""
    foe, me, blow = anonymous.pair(need.world.fighters[need.blow.attacker], need.me, need.blow)
    return likeliest(need.rules, me, foe, blow, need.failed, stands or penned(need))


@remembered
def likeliest(
    rules: Rulebook, me: Fighter, foe: Fighter, blow: Blow, failed: Guard | None, no_room: bool
) -> Defense | None:
    need = DefenseNeed(rules, World.off_the_map(me, foe), me.id, blow, False, failed)
    costly = {Extra.FEVERISH, Extra.RAPID_RECOVER}
    # Anyone who can't shoot lying down would spend two turns getting up again.
    if not (me.weapon and me.weapon.kind in (WeaponKind.CROSSBOW, *FIREARMS)):
        costly.add(Extra.DROP)
    if no_room:
        costly.add(Extra.RETREAT)
    cheap = [d for d in need.options(without=costly) if d is not None]
    return max(
        cheap, key=lambda defense: (works(need, defense), -len(defense.extras)), default=None
    )
