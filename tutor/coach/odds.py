"""The exact odds of a blow, from the engine's own procedures.

A blow is taken in two halves, the strike and each hit's landing, and equal states are merged
between them. That keeps a burst or a Double from multiplying out.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple, TypeVar

from msgspec import Struct

from tutor.coach.dice_branches import Plan, every_way
from tutor.coach.hit_odds import Depth, body_of, volley
from tutor.coach.likeliest_defense import paired
from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules.attack import exchange
from tutor.engine.rules.attack.exchange import Hits
from tutor.engine.rules.defense import defense_roll
from tutor.engine.rules.derived_scores import rough_hp
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

K = TypeVar("K")
T = TypeVar("T")
_MOST_SPREADS = 256


class Odds(Struct, frozen=True):
    on_target: Fraction
    """At least one attack roll succeeds."""
    lands: Fraction
    """At least one hit gets past the defense."""
    injury: dict[int, Fraction]
    stunned: Fraction
    """Stunned by it, and still in the fight."""
    down: Fraction
    stopped: Fraction
    """Stunned, crippled or down."""

    @property
    def expected(self) -> Fraction:
        return sum((lost * odds for lost, odds in self.injury.items()), Fraction(0))


class State(NamedTuple):
    attacker: Fighter
    victim: Fighter
    lost: int = 0
    on_target: bool = False
    landed: bool = False


Spread = dict[State, int]
"""Whole-number weights, which are far quicker than fractions."""


def blow_odds(
    rules: Rulebook, world: World, blows: Sequence[Blow], plan: Plan, depth: Depth = Depth.ALL
) -> Odds:
    """The odds of one fighter's blows at another."""
    return summary(world.fighters[blows[0].defender], spread_of(rules, world, blows, plan, depth))


def spread_of(
    rules: Rulebook, world: World, blows: Sequence[Blow], plan: Plan, depth: Depth
) -> Spread:
    who, victim = blows[0].attacker, blows[0].defender
    ids = {who: 0, victim: 1}

    def off_the_map(old: int) -> Fighter:
        fighter = world.fighters[old]
        return paired(fighter, ids[old], who, fighter.hp, fighter.wp if plan.boosts else 0)

    boosts = tuple((name, changed(spend, by=ids[spend.by])) for name, spend in plan.boosts)
    renumbered = tuple(changed(blow, attacker=0, defender=1, follows=0) for blow in blows)
    attacker, defender = off_the_map(who), off_the_map(victim)
    return _spread(rules, attacker, defender, renumbered, changed(plan, boosts=boosts), depth)


def _branched(weights: dict[K, int], ways: Callable[[K], dict[T, int]]) -> dict[T, int]:
    """Share each weight out among the ways that lead on from it."""
    onward = [(weight, ways(key)) for key, weight in weights.items()]
    totals = [sum(found.values()) for _, found in onward]
    scale, after = lcm(*totals), defaultdict[T, int](int)
    for (weight, found), whole in zip(onward, totals, strict=True):
        each = weight * (scale // whole)
        for key, share in found.items():
            after[key] += each * share
    return after


@lru_cache(_MOST_SPREADS)
def _spread(
    rules: Rulebook,
    attacker: Fighter,
    victim: Fighter,
    blows: tuple[Blow, ...],
    plan: Plan,
    depth: Depth,
) -> Spread:
    spread: Spread = {State(attacker, victim): 1}
    for nth, blow in enumerate(blows):
        stage = _Stage(
            rules, State(attacker, victim), blow, plan, depth, not nth, nth + 1 == len(blows)
        )
        spread = _branched(_branched(spread, stage.strike), stage.land)
        # What was given was for the first blow. After it, the defender does their best.
        plan = Plan(sensible=True, named_first=plan.named_first)
    return spread


class _Stage(NamedTuple):
    """One of the blows."""

    rules: Rulebook
    start: State
    blow: Blow
    plan: Plan
    depth: Depth
    first: bool
    last: bool

    def strike(self, state: State) -> dict[tuple[State, Hits], int]:
        me, victim, weapon = state.attacker, state.victim, self.blow.weapon
        armed = weapon.bare or (me.holds(weapon) and not me.unready)
        if not self.first and not (armed and me.active and victim.active):
            return {(state, Hits(1, self.blow.location)): 1}
        found: dict[tuple[State, Hits], int] = defaultdict(int)
        # A later blow is met without effort, so it can cost no HP before it lands.
        exact = self.first or victim.resting
        alike = victim if exact else changed(victim, hp=rough_hp(self.rules, victim))
        try:
            ways = _struck(self.rules, me, alike, self.blow, self.plan)
        except Refused:
            if self.first:
                raise
            # The first blow has left the second impossible, and it is lost as it is in a fight.
            return {(state, Hits(1, self.blow.location)): 1}
        for weight, struck, hits in ways:
            after = body_of(struck.victim) if self.last and self.depth else struck.victim
            now = State(
                self.start.attacker if self.last else struck.attacker,
                changed(after, hp=victim.hp - struck.lost),
                state.lost + struck.lost,
                state.on_target or hits.on_target,
                state.landed or hits.number > 0,
            )
            found[now, hits] += weight
        return found

    def land(self, coming: tuple[State, Hits]) -> Spread:
        (attacker, victim, lost, on_target, landed), hits = coming
        if not hits.number:
            return {coming[0]: 1}
        depth = self.depth
        if depth is Depth.STOPPING and (not self.last or self.start.victim.stunned):
            depth = Depth.ALL
        elif depth is Depth.STOPPING and _stopped(self.start.victim, victim):
            depth = Depth.INJURY
        results = volley(self.rules, attacker, victim, self.blow, hits, self.plan, depth)
        found: Spread = defaultdict(int)
        for (more, changes), weight in results.items():
            hurt = changed(victim, **dict(changes))
            found[State(attacker, hurt, lost + more, on_target, landed)] += weight
        return found


@lru_cache(REMEMBERED)
def _struck(
    rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow, plan: Plan
) -> list[tuple[int, State, Hits]]:
    def strike(play: Play) -> Hits:
        if not plan.on_target:
            return exchange.strike(play, blow, plan.named_first)
        count = defense_roll.meet(play, blow, plan.on_target, plan.defense)
        return Hits(1, blow.location, count, on_target=True)

    def whole(play: Play) -> Hits:
        hits = strike(play)
        exchange.finish(play, blow)
        return hits

    ways = list(every_way(rules, World((attacker, victim)), whole, plan))
    scale = lcm(*(odds.denominator for odds, _, _ in ways))
    return [
        (
            odds.numerator * scale // odds.denominator,
            State(play[0].unplaced(), play[1].unplaced(), victim.hp - play[1].hp),
            hits,
        )
        for odds, play, hits in ways
    ]


def _stunned(before: Fighter, now: Fighter) -> bool:
    return now.active and now.stunned and not before.stunned


def _stopped(before: Fighter, now: Fighter) -> bool:
    return not now.active or now.crippled != before.crippled or _stunned(before, now)


def summary(before: Fighter, spread: Spread) -> Odds:
    whole = sum(spread.values())

    def share(holds: Callable[[State], object]) -> Fraction:
        return Fraction(sum(weight for state, weight in spread.items() if holds(state)), whole)

    injury: dict[int, int] = defaultdict(int)
    for state, weight in spread.items():
        injury[state.lost] += weight
    return Odds(
        share(lambda state: state.on_target),
        share(lambda state: state.landed),
        {lost: Fraction(weight, whole) for lost, weight in sorted(injury.items())},
        share(lambda state: _stunned(before, state.victim)),
        share(lambda state: not state.victim.active),
        share(lambda state: _stopped(before, state.victim)),
    )
