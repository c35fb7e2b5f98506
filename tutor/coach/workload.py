"""How much work exact odds would be, judged beforehand so that nothing stalls.

The limits keep each answer to well under a second. They are counts and not times, so the same
question always gets the same answer.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.core.dice import ways as dice_ways
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Trait
from tutor.engine.rules.attack.attack_target import attack_test
from tutor.engine.rules.attack.legal_blows import scatters
from tutor.engine.rules.attack.pellets import patterned
from tutor.engine.rules.turns.legal_maneuvers import full_burst
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_MOST_RUNS = 2600
_MOST_MERGES = 200_000
_MOST_HITS = 40
_MOST_WAYS_COMPARED = 260
_MOST_RUNS_COMPARED = 1000
_BEST_ROLL = 3
_FULL_HP_TO_DEATH = 6


class Workload(NamedTuple):
    ways: int
    """That one hit's dice can fall."""
    hits: int
    hp_levels: int
    """That the victim could be at, and still be in the fight, when a hit lands."""

    @property
    def can_spread(self) -> bool:
        """Whether each amount of injury can be given its chance."""
        merges = (self.ways * self.hits) ** 2 // 2 if self.hits > 1 else 0
        return self.ways <= _MOST_RUNS and self.hits <= _MOST_HITS and merges <= _MOST_MERGES

    @property
    def can_follow(self) -> bool:
        """Whether each hit can be followed on through stun and death."""
        return self.ways * self.hp_levels <= _MOST_RUNS

    @property
    def can_compare(self) -> bool:
        """Whether a score of choices like this one can be given their averages."""
        return self.ways <= _MOST_WAYS_COMPARED and self.hits <= _MOST_HITS


def of(rules: Rulebook, world: World, blows: Sequence[Blow], on_target: int = 0) -> Workload:
    blow, dice = blows[0], blows[0].dice
    ways = 5 * dice.count + 1 if dice else 1
    ways *= len(dice_ways(3)) if scatters(rules, blow) else 1
    hits = on_target or sum(_most_hits(rules, world, one) for one in blows)
    levels = min(_FULL_HP_TO_DEATH * world.fighters[blow.defender].sheet.hp, ways * (hits - 1))
    return Workload(ways, hits, max(1, levels))


def _most_hits(rules: Rulebook, world: World, blow: Blow) -> int:
    if blow.missiles == 1:
        return 1
    margin = max(0, attack_test(rules, world, blow).target - _BEST_ROLL)
    return min(blow.missiles, 1 + margin // blow.recoil)


def can_compare(rules: Rulebook, world: World) -> bool:
    """Whether the coach can weigh the choices in a fight, going by every weapon at hand."""
    return all(
        of(
            rules,
            world,
            [patterned(rules, Blow(one.id, one.id, weapon, distance=yards, shots=weapon.rof))],
        ).can_compare
        for one in world.fighters
        if one.active
        for weapon in map(one.sheet.weapons.__getitem__, one.usable())
        for yards in ((1, weapon.half_damage or 1) if weapon.pellets > 1 else (1,))
    )


def can_compare_stops(me: Fighter) -> bool:
    """Whether the chance of stopping a foe can be found for every attack, a Double included."""
    for weapon in map(me.sheet.weapons.__getitem__, me.usable()):
        ways = 5 * weapon.damage.count + 1 if weapon.damage else 1
        if ways * (10 if weapon.ranged else ways) > _MOST_RUNS_COMPARED:
            return False
        if weapon.pellets > 1:
            return False
    return full_burst(me) == 1 and not me.has(Trait.EXTRA_ATTACK)
