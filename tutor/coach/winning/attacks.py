"""Picking the best form of an attack for one position."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tutor.coach import anonymous
from tutor.coach.likeliest_defense import penned
from tutor.coach.winning.prices import Prices
from tutor.coach.winning.trimmings import Trimming, trimmings
from tutor.engine.asking import Answer
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Effort, Location, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.blows_on_map import arrived, read_blows, weapon_of
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import is_low
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Action

Known = Callable[[Answer], bool]
"""Whether an answer uses only rules that the player has met."""
_MOST_PRICED = 7


class Dressed(NamedTuple):
    worth: float
    action: Action


def dressed(need: TurnNeed, attack: Action, prices: Prices, known: Known) -> Dressed | None:
    """A bare attack with the location and tricks that suit it best, if it is legal at all."""
    rules, me, target = need.rules, need.me, attack.target
    assert target is not None
    if weapon_of(me, attack).kind is WeaponKind.KICK:
        attack = changed(attack, location=Location.TORSO)
    world = arrived(need.world, need.who, attack)
    try:
        blow = read_blows(rules, world, need.who, attack, me.at)[0]
    except Refused:
        return None
    no_room = penned(DefenseNeed(rules, world, target, blow))
    ways = trimmings(
        rules, *anonymous.pair(world.fighters[me.id], world.fighters[target], blow), no_room
    )

    def fp(way: Trimming) -> int:
        return (2 if Effort.FLURRY in way.effort else 1 + blow.follows) if way.effort else 0

    def worth(way: Trimming) -> float:
        gain = prices.of_landings(target, way.landings).decides * (1 - prices.scales.now)
        return round(gain - prices.of_spending(me.id, fp(way)) * prices.scales.now, 9)

    def is_open(way: Trimming) -> bool:
        spent = way.effort and is_low(rules, "fatigue.low_fp", me.fp - fp(way), me.sheet.fp)
        return not spent and known(way.on(attack))

    priced = [(worth(way), way) for way in islice(filter(is_open, ways), _MOST_PRICED)]
    plain = (way for way in ways if way.on(attack) == attack)
    with suppress(StopIteration):
        priced.insert(0, (worth(way := next(plain)), way))
    for value, way in sorted(priced, key=lambda pair: -pair[0]):
        if need.allows(action := way.on(attack)):
            return Dressed(value, action)
    return None
