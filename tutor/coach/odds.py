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

from tutor.coach import workload
from tutor.coach.dice_branches import Changes, Plan, branched, every_way, in_whole_numbers
from tutor.coach.hit_odds import RECORDS, Depth, Injury, Weights, volley
from tutor.engine.asking import Play
from tutor.engine.core.memory import remembered
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import RollName
from tutor.engine.core.values import changed
from tutor.engine.rules.attack import exchange
from tutor.engine.rules.attack.attack_target import may_graze
from tutor.engine.rules.attack.exchange import Hits
from tutor.engine.rules.defense import defense_roll
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_MOST_SPREADS = 256


class Odds(Struct, frozen=True):
    on_target: Fraction
    """At least one attack roll succeeds."""
    lands: Fraction
    """At least one hit gets past the defense."""
    injury: dict[Injury, Fraction]
    stunned: Fraction
    """Stunned by it, and still in the fight."""
    down: Fraction
    stopped: Fraction
    """Stunned, crippled or down."""
    depth: Depth
    """Short of `ALL`, only some of these were worked out."""
    grazes: bool
    """Being on target includes a near miss that hits the torso."""

    @property
    def expected(self) -> Fraction:
        return sum((lost * odds for lost, odds in self.injury.items()), Fraction(0))


class _State(NamedTuple):
    attacker: Fighter
    victim: Fighter
    lost: Injury = 0
    on_target: bool = False
    landed: bool = False


class Ending(NamedTuple):
    """How the blows leave their victim."""

    lost: Injury
    on_target: bool
    landed: bool
    stunned: bool
    """Stunned by them, and still in the fight."""
    down: bool
    maimed: bool
    used: tuple[str, ...]
    retreated_from: int | None

    @property
    def stopped(self) -> bool:
        return self.stunned or self.down or self.maimed


def blow_odds(
    rules: Rulebook, world: World, blows: Sequence[Blow], plan: Plan, depth: Depth = Depth.ALL
) -> Odds:
    """The odds of one fighter's blows at another."""
    weights = endings(rules, world, blows, plan, depth)
    whole = sum(weights.values())

    def share(holds: Callable[[Ending], bool]) -> Fraction:
        return Fraction(sum(weight for end, weight in weights.items() if holds(end)), whole)

    injury: dict[Injury, int] = defaultdict(int)
    for end, weight in weights.items():
        injury[end.lost] += weight
    return Odds(
        share(lambda end: end.on_target),
        share(lambda end: end.landed),
        {lost: Fraction(weight, whole) for lost, weight in sorted(injury.items())},
        share(lambda end: end.stunned),
        share(lambda end: end.down),
        share(lambda end: end.stopped),
        depth,
        may_graze(rules, blows[0]) and not plan.on_target,
    )


def fullest_odds(rules: Rulebook, world: World, blows: Sequence[Blow], plan: Plan) -> Odds | None:
    """As much as can be worked out in a moment, which for the very largest bursts is nothing."""
    load = workload.of(rules, world, blows, plan.on_target)
    if not load.can_spread:
        return None
    return blow_odds(rules, world, blows, plan, Depth.ALL if load.can_follow else Depth.INJURY)


def endings(
    rules: Rulebook, world: World, blows: Sequence[Blow], plan: Plan, depth: Depth
) -> dict[Ending, int]:
    """Each way that the blows can end, with a weight in proportion to its chance."""
    pair = (world.fighters[blows[0].attacker], world.fighters[blows[0].defender])
    # Where no spend is planned, nobody need be asked about one.
    spends = plan.boosts or (plan.defense and plan.defense.own)
    attacker, victim = (one if spends else changed(one, wp=0) for one in pair)
    return _endings(rules, _State(attacker, victim), tuple(blows), plan, depth)


@lru_cache(_MOST_SPREADS)
def _endings(
    rules: Rulebook, start: _State, blows: tuple[Blow, ...], plan: Plan, depth: Depth
) -> dict[Ending, int]:
    states = {start: 1}
    for nth, blow in enumerate(blows[:-1]):
        stage = _Stage(rules, start.victim, blow, plan, depth, first=not nth)
        states = branched(branched(states, stage.strike), stage.land)
        # What was given was for the first blow. After it, the defender does their best.
        plan = Plan(sensible=True, named_first=plan.named_first)
    stage = _Stage(rules, start.victim, blows[-1], plan, depth, first=len(blows) == 1)
    return branched(branched(states, stage.strike), stage.end)


class _Stage(NamedTuple):
    """One of the blows."""

    rules: Rulebook
    before: Fighter
    """The victim as they were before any of them."""
    blow: Blow
    plan: Plan
    depth: Depth
    first: bool

    def strike(self, state: _State) -> dict[tuple[_State, Hits], int]:
        me, victim, weapon = state.attacker, state.victim, self.blow.weapon
        unstruck = {(state, Hits(victim.id, self.blow.location)): 1}
        armed = weapon.bare or (me.holds(weapon) and (weapon.second or not me.unready))
        if not self.first and not (armed and me.able and victim.active):
            return unstruck
        try:
            ways = _struck(self.rules, me, victim, self.blow, self.plan)
        except Refused:
            if self.first:
                raise
            # The first blow has left the second impossible, and it is lost as it is in a fight.
            return unstruck
        found: dict[tuple[_State, Hits], int] = defaultdict(int)
        for (mine, theirs, hits), weight in ways.items():
            after = changed(victim, **dict(theirs))
            now = _State(
                changed(me, **dict(mine)),
                after,
                state.lost + victim.hp - after.hp,
                state.on_target or hits.on_target,
                state.landed or hits.number > 0,
            )
            found[now, hits] += weight
        return found

    def _results(self, state: _State, hits: Hits, depth: Depth) -> Weights:
        if not hits.number:
            return {(0, ()): 1}
        return volley(self.rules, state.attacker, state.victim, self.blow, hits, self.plan, depth)

    def land(self, coming: tuple[_State, Hits]) -> dict[_State, int]:
        state, hits = coming
        depth, victim = Depth.ALL if self.depth.follows_hp else self.depth, state.victim
        found: dict[_State, int] = defaultdict(int)
        for (lost, changes), weight in self._results(state, hits, depth).items():
            hurt = changed(victim, hp=victim.hp - lost * depth.follows_hp, **dict(changes))
            found[state._replace(victim=hurt, lost=state.lost + lost)] += weight
        return found

    def end(self, coming: tuple[_State, Hits]) -> dict[Ending, int]:
        state, hits = coming
        depth = self.depth
        if depth is Depth.STOPPING and self.before.stunned:
            depth = Depth.ALL
        elif depth is Depth.STOPPING and self._ending(state, 0, ()).stopped:
            depth = Depth.INJURY
        found: dict[Ending, int] = defaultdict(int)
        for (lost, changes), weight in self._results(state, hits, depth).items():
            found[self._ending(state, lost, changes)] += weight
        return found

    def _ending(self, state: _State, lost: Injury, changes: Changes) -> Ending:
        now = changed(state.victim, **dict(changes)) if changes else state.victim
        return Ending(
            state.lost + lost,
            state.on_target,
            state.landed,
            stunned=now.out is None and now.stunned and not self.before.stunned,
            down=now.out is not None,
            maimed=now.crippled != self.before.crippled,
            used=now.used,
            retreated_from=now.retreated_from,
        )


@remembered
def _struck(
    rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow, plan: Plan
) -> dict[tuple[Changes, Changes, Hits], int]:
    """By what has changed for each of the two, and what got past the defense."""

    def strike(play: Play) -> Hits:
        if plan.on_target:
            count = defense_roll.meet(play, blow, plan.on_target, plan.defense)
            hits = Hits(victim.id, blow.location, count, on_target=True)
        else:
            hits = exchange.strike(play, blow, plan.named_first)
        exchange.finish(play, blow)
        return hits

    chances: dict[tuple[Changes, Changes, Hits], Fraction] = defaultdict(Fraction)
    world = World.off_the_map(attacker, victim)
    # What a blow costs its striker bears only on another that follows it.
    made = (RollName.WILL,) if blow.follows else (RollName.WILL, RollName.BALANCE)
    missed = () if blow.follows else (RollName.COUNTER,)
    for odds, play, hits in every_way(rules, world, strike, plan, made, missed):
        chances[play.changes(attacker.id, RECORDS), play.changes(victim.id, RECORDS), hits] += odds
    return in_whole_numbers(chances)
