"""The exact odds of a blow, from the engine's own procedures.

A blow is taken in two halves, the strike and each hit's landing, and equal states are merged
between them. That keeps a burst or a Double from multiplying out.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from tutor.coach.branching import Plan, every_way
from tutor.coach.landing import body_of, volley
from tutor.engine import defending, exchange
from tutor.engine.choices import Blow
from tutor.engine.exchange import Hits
from tutor.engine.fighter import Fighter
from tutor.engine.hexes import Hex
from tutor.engine.play import Play
from tutor.engine.rules import Rulebook
from tutor.engine.values import changed
from tutor.engine.world import World

_REMEMBERED = 4096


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


Spread = dict[State, Fraction]


def essence(fighter: Fighter, id: int) -> Fighter:
    """A fighter off the map, without what can't bear on a blow, so that equal states merge."""
    return changed(
        fighter,
        id=id,
        at=Hex(0, 0),
        facing=0,
        wounds=(),
        hurt=0,
        hurt_doubly=0,
        struck_by=None,
        dodged=(),
        lost=(),
        focus=None,
        opening=None,
        watch=None,
        heading=None,
    )


def blow_odds(
    rules: Rulebook, world: World, blows: Sequence[Blow], plan: Plan, aftermath: bool = True
) -> Odds:
    """The odds of one fighter's blows at another. Without `aftermath`, of the injury alone."""
    return summary(
        world.fighters[blows[0].defender], spread_of(rules, world, blows, plan, aftermath)
    )


def spread_of(
    rules: Rulebook, world: World, blows: Sequence[Blow], plan: Plan, aftermath: bool
) -> Spread:
    who, victim = blows[0].attacker, blows[0].defender
    ids = {who: 0, victim: 1}

    def off_the_map(old: int) -> Fighter:
        fighter = essence(world.fighters[old], ids[old])
        return changed(
            fighter,
            wp=fighter.wp if plan.boosts else 0,
            retreated_from=0 if fighter.retreated_from == who else None,
            dropped_from=0 if fighter.dropped_from == who else None,
        )

    boosts = tuple((name, changed(spend, by=ids[spend.by])) for name, spend in plan.boosts)
    renumbered = tuple(changed(blow, attacker=0, defender=1, follows=0) for blow in blows)
    attacker, defender = off_the_map(who), off_the_map(victim)
    return _spread(rules, attacker, defender, renumbered, changed(plan, boosts=boosts), aftermath)


@lru_cache(_REMEMBERED)
def _spread(
    rules: Rulebook,
    attacker: Fighter,
    victim: Fighter,
    blows: tuple[Blow, ...],
    plan: Plan,
    aftermath: bool,
) -> Spread:
    spread: Spread = {State(attacker, victim): Fraction(1)}
    for nth, blow in enumerate(blows):
        after: Spread = defaultdict(Fraction)
        last = nth + 1 == len(blows)
        coming: dict[tuple[State, Hits], Fraction] = defaultdict(Fraction)
        for state, likelihood in spread.items():
            if nth and not _can_go_on(state, blow):
                after[state] += likelihood
                continue
            for odds, struck, hits in _struck(rules, state.attacker, state.victim, blow, plan):
                now = State(
                    attacker if last else struck.attacker,
                    body_of(struck.victim) if last and aftermath else struck.victim,
                    state.lost + struck.lost,
                    state.on_target or hits.on_target,
                    state.landed or hits.number > 0,
                )
                coming[now, hits] += likelihood * odds
        for (state, hits), likelihood in coming.items():
            results = volley(rules, state.attacker, state.victim, blow, hits, plan, aftermath)
            for odds, lost, changes in results:
                hurt = changed(state.victim, **changes) if changes else state.victim
                after[state._replace(victim=hurt, lost=state.lost + lost)] += likelihood * odds
        spread = after
        # What was given was for the first blow. After it, the defender does their best.
        plan = Plan(sensible=True, named_first=plan.named_first)
    return spread


def _can_go_on(state: State, blow: Blow) -> bool:
    me = state.attacker
    armed = blow.weapon.bare or (me.holds(blow.weapon) and not me.unready)
    return armed and me.active and state.victim.active


@lru_cache(_REMEMBERED)
def _struck(
    rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow, plan: Plan
) -> list[tuple[Fraction, State, Hits]]:
    def strike(play: Play) -> Hits:
        if not plan.on_target:
            return exchange.strike(play, blow, plan.named_first)
        count = defending.meet(play, blow, plan.on_target, plan.defense)
        return Hits(1, blow.location, count, on_target=True)

    def whole(play: Play) -> Hits:
        hits = strike(play)
        exchange.finish(play, blow)
        return hits

    return [
        (odds, State(essence(play[0], 0), essence(play[1], 1), victim.hp - play[1].hp), hits)
        for odds, play, hits in every_way(rules, World((attacker, victim)), whole, plan)
    ]


def summary(before: Fighter, spread: Spread) -> Odds:
    def share(holds: Callable[[State], object]) -> Fraction:
        return sum((odds for state, odds in spread.items() if holds(state)), Fraction(0))

    def stunned(state: State) -> bool:
        return state.victim.active and state.victim.stunned and not before.stunned

    def maimed(state: State) -> bool:
        return state.victim.crippled != before.crippled

    injury: dict[int, Fraction] = defaultdict(Fraction)
    for state, odds in spread.items():
        injury[state.lost] += odds
    return Odds(
        share(lambda state: state.on_target),
        share(lambda state: state.landed),
        dict(sorted(injury.items())),
        share(stunned),
        share(lambda state: not state.victim.active),
        share(lambda state: stunned(state) or maimed(state) or not state.victim.active),
    )
