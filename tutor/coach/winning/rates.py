"""How fast one fighter wears another down with one weapon, once both are at it."""

from functools import lru_cache
from typing import NamedTuple

from tutor.coach.plain.armament import GOOD_SHOT
from tutor.coach.stakes import Tactic
from tutor.coach.winning import blows, trimmings
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import Maneuver, WeaponKind
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules.attack import pellets
from tutor.engine.rules.attack.attack_target import attack_test
from tutor.engine.rules.attack.blows_on_map import extra_attacks
from tutor.engine.rules.attack.legal_blows import check_blow
from tutor.engine.state.declarations import Action, Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Sheet
from tutor.engine.state.world import World

_RANGES = (3, 7, 15, 30, 70, 150, 500)
_THROWS = 6
"""A weapon that can be thrown only once is counted as one that takes this long to reload."""


class Rate(NamedTuple):
    """As shares of the foe's whole life."""

    steady: float = 0.0
    """In a turn, with any aiming and reloading spread out."""
    shot: float = 0.0
    """In a turn that needs no reloading."""
    hit: float = 0.0


class Style(NamedTuple):
    sheet: Sheet
    tactic: Tactic
    held: int | None


def range_band(yards: int) -> int:
    return next((band for band in _RANGES if yards <= band), _RANGES[-1])


def _fighter(id: int, style: Style) -> Fighter:
    sheet = style.sheet
    wild = style.tactic is Tactic.RECKLESS
    maneuver = Maneuver.ALL_OUT_ATTACK if wild else Maneuver.ATTACK
    return Fighter(id, sheet, sheet.hp, sheet.fp, held=style.held, maneuver=maneuver)


@lru_cache(REMEMBERED)
def rate(rules: Rulebook, mine: Style, theirs: Style, yards: int, darkness: int) -> Rate:
    """With the weapon that `mine` holds. `yards` matters only to a missile."""
    me, foe = _fighter(0, mine), _fighter(1, theirs)
    weapon, world = me.weapon, World((me, foe))
    if weapon is None or weapon.damage is None:
        return Rate()
    burst = min(weapon.rof, weapon.shots or weapon.rof)
    blow = Blow(0, 1, weapon, distance=yards if weapon.ranged else max(weapon.reach), shots=burst)
    more = extra_attacks(rules, me, Action(Maneuver.ATTACK))
    blow = pellets.patterned(rules, changed(blow, darkness=darkness, follows=more))
    if mine.tactic is Tactic.RECKLESS and _is_legal(rules, world, trimmings.wildest(blow)):
        blow = trimmings.wildest(blow)
    if not _is_legal(rules, world, blow):
        return Rate()
    target = attack_test(rules, world, blow).target
    aims = [0]
    if weapon.ranged and mine.tactic is not Tactic.RECKLESS:
        aims = [0, 1] if mine.tactic is Tactic.EXPERT else [int(target < GOOD_SHOT)]
    loads = 0.0
    if weapon.kind is WeaponKind.THROWN:
        loads = _THROWS
    elif weapon.ranged and weapon.shots:
        loads = weapon.reload * burst / weapon.shots
    tolls = [(_toll(rules, world, changed(blow, aim=aim), mine.tactic), aim) for aim in aims]
    hit = blows.toll(blows.harms_of(rules, me, foe, blow), foe.sheet.hp)
    return max(Rate(toll / (1 + aim + loads), toll / (1 + aim), hit) for toll, aim in tolls)


def _is_legal(rules: Rulebook, world: World, blow: Blow) -> bool:
    try:
        check_blow(rules, world, blow)
    except Refused:
        return False
    return True


def _toll(rules: Rulebook, world: World, blow: Blow, tactic: Tactic) -> float:
    me, foe = world.fighters
    if tactic is Tactic.EXPERT:
        ways = trimmings.trimmings(rules, me, foe, blow, False)
        return ways[0].toll if ways else 0.0
    guard = blows.guarding(rules, foe, me, blow, False)
    target, left = attack_test(rules, world, blow).target, 1.0
    for chance, harms in blows.landings(rules, me, foe, blow, target, guard) * (1 + blow.follows):
        left *= 1 - chance * blows.toll(harms, foe.sheet.hp)
    return 1 - left
