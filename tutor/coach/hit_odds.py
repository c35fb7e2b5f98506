"""The exact results of hits that have got past the defense."""

from collections import Counter, defaultdict
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from math import ceil, gcd, prod

from tutor.coach.dice_branches import Changes, Plan, branched, every_way, in_whole_numbers
from tutor.engine.asking import Play
from tutor.engine.core.dice import Test, chance, plain_test
from tutor.engine.core.memory import remembered
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Location, Out, RollName
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules import hooks
from tutor.engine.rules.attack import exchange
from tutor.engine.rules.attack.exchange import Hits
from tutor.engine.rules.attack.random_location import part_hit
from tutor.engine.rules.injury.consequences import collapses_within
from tutor.engine.rules.injury.damage import cripples
from tutor.engine.state.declarations import Blow
from tutor.engine.state.events import Damaged, Rolled
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

Injury = int | Fraction
Weights = dict[tuple[Injury, Changes], int]
"""By HP lost, and what else has changed."""
_STOPPERS = (RollName.STUN, RollName.CONSCIOUSNESS, RollName.DEATH)
_AFTERMATH = (*_STOPPERS, RollName.DISARM, RollName.RESIST, RollName.WILL)
RECORDS = ("wounds", "hurt", "hurt_doubly", "struck_by")
"""What isn't carried from hit to hit, since no two ways of being hurt would ever merge.

Everything else is. A test holds that no target and no damage reads any of these.
"""
_DOWN: Changes = (("out", Out.UNCONSCIOUS),)


class Depth(IntEnum):
    """How far a blow's results are followed."""

    AVERAGE = 0
    """As the next, but amounts of injury are merged into their exact mean, which is far quicker."""
    INJURY = 1
    """Just the injury. Nothing but crippling carries over to a later blow."""
    STOPPING = 2
    """Enough for the injury and for `stopped`. Every way of being stopped counts as down."""
    ALL = 3

    @property
    def follows_hp(self) -> bool:
        return self >= Depth.STOPPING


def volley(
    rules: Rulebook,
    attacker: Fighter,
    victim: Fighter,
    blow: Blow,
    hits: Hits,
    plan: Plan,
    depth: Depth,
) -> Weights:
    """Each result of some hits."""
    boosts = tuple(boost for boost in plan.boosts if depth.follows_hp and boost[0] in _AFTERMATH)
    if not boosts:
        attacker, victim = changed(attacker, wp=0), changed(victim, wp=0)
    # Without a house's own table, a critical hit lands like any other.
    tabled = any(rules.rules[id].table for id in ("critical.hit", "critical.head_blow"))
    hits = hits._replace(critical=hits.critical and tabled, on_target=True)
    plan = Plan(boosts=boosts, lucky=plan.lucky if plan.lucky in _STOPPERS else None)
    return (_one_hit if hits.number == 1 else _volley)(
        rules, attacker, victim, blow, hits, plan, depth
    )


@remembered
def _volley(
    rules: Rulebook,
    attacker: Fighter,
    victim: Fighter,
    blow: Blow,
    hits: Hits,
    plan: Plan,
    depth: Depth,
) -> Weights:
    if not hits.number:
        return {(0, ()): 1}
    fewer = hits._replace(number=hits.number - 1)
    last = hits._replace(number=1, critical=hits.critical and hits.number == 1)

    def onward(so_far: tuple[Injury, Changes]) -> Weights:
        lost, changes = so_far
        now = changed(victim, hp=victim.hp - ceil(lost), **dict(changes))
        found: Weights = defaultdict(int)
        for (more, further), weight in _one_hit(
            rules, attacker, now, blow, last, plan, depth
        ).items():
            found[lost + more, _merged(changes, further)] += weight
        return found

    found = branched(_volley(rules, attacker, victim, blow, fewer, plan, depth), onward)
    return _averaged(found) if depth is Depth.AVERAGE else found


def _averaged(weights: Weights) -> Weights:
    """No injury is kept apart from some, since a modifier may turn on being wounded."""
    shares, sums = Counter[tuple[bool, Changes]](), defaultdict[object, Fraction](Fraction)
    for (lost, changes), weight in weights.items():
        shares[bool(lost), changes] += weight
        sums[bool(lost), changes] += lost * weight
    common = gcd(*shares.values())
    return {(sums[key] / share, key[1]): share // common for key, share in shares.items()}


@lru_cache(REMEMBERED)
def _merged(earlier: Changes, more: Changes) -> Changes:
    return tuple(sorted(dict(earlier + more).items()))


def _one_hit(
    rules: Rulebook,
    attacker: Fighter,
    victim: Fighter,
    blow: Blow,
    hit: Hits,
    plan: Plan,
    depth: Depth,
) -> Weights:
    if depth.follows_hp and victim.active:
        return _suffered(rules, attacker, victim, blow, hit, plan, depth)
    if depth is Depth.AVERAGE:
        return _mean_injury(rules, attacker, victim, blow, hit)
    return _injury(rules, attacker, victim, blow, hit)


@remembered
def _mean_injury(
    rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow, hit: Hits
) -> Weights:
    return _averaged(_injury(rules, attacker, victim, blow, hit))


@remembered
def _injury(rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow, hit: Hits) -> Weights:
    if hit.location is Location.WEAPON or blow.dice is None:
        return {(0, ()): 1}

    def rolled(play: Play) -> Damaged | None:
        if (part := part_hit(play, blow, victim.id, hit.location)) is None:
            return None
        return exchange.roll_damage(play, blow, victim.id, part, hit.critical)[0]

    chances: dict[tuple[Injury, Changes], Fraction] = defaultdict(Fraction)
    for odds, _, done in every_way(rules, World.off_the_map(attacker, victim), rolled, Plan()):
        if done is None:
            chances[0, ()] += odds
            continue
        maimed = cripples(rules, victim, done) and done.location not in victim.crippled
        changes = (("crippled", (*victim.crippled, done.location)),) if maimed else ()
        chances[done.injury, changes] += odds
    return in_whole_numbers(chances)


@remembered
def _suffered(
    rules: Rulebook,
    attacker: Fighter,
    victim: Fighter,
    blow: Blow,
    hit: Hits,
    plan: Plan,
    depth: Depth,
) -> Weights:
    def land(play: Play) -> None:
        done = exchange.land(play, blow, victim.id, hit.location, hit.critical)
        if done and blow.follows and blow.missiles == 1:
            # Being knocked off one's feet, say, matters to the next blow.
            hooks.after_hits.run(rules, play, blow, [done])

    chances: dict[tuple[Injury, Changes], Fraction] = defaultdict(Fraction)
    made = (RollName.WILL,) if depth is Depth.ALL else _AFTERMATH
    for odds, play, _ in every_way(rules, World.off_the_map(attacker, victim), land, plan, made):
        now = play[victim.id]
        lost, changes = victim.hp - now.hp, play.changes(victim.id, but=("hp", *RECORDS))
        if not now.active:
            # How someone went down doesn't bear on the odds, so all the ways are counted as one.
            changes = _merged(changes, _DOWN)
        elif depth is Depth.STOPPING:
            # Each roll against the wound has been taken as made, and to fail any is to be stopped.
            rolls = (event.test for event in play.events if isinstance(event, Rolled))
            unshaken = prod(_stands(rules, test) for test in rolls if test.name in _STOPPERS)
            if unshaken != 1:
                chances[lost, _DOWN] += odds * (1 - unshaken)
                odds *= unshaken
        chances[lost, changes] += odds
    return in_whole_numbers(chances)


def _stands(rules: Rulebook, test: Test) -> Fraction:
    return chance(rules, plain_test(test.target - collapses_within(test)))
