"""The exact results of hits that have got past the defense."""

from collections import Counter, defaultdict
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from math import lcm, prod
from operator import attrgetter
from typing import Any

from tutor.coach.dice_branches import Plan, every_way
from tutor.engine.asking import Play
from tutor.engine.core.dice import chance
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Location, Maneuver, Option, Out, RollName
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules.attack import exchange
from tutor.engine.rules.attack.exchange import Hits
from tutor.engine.state.declarations import Blow
from tutor.engine.state.events import Rolled
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

Changes = tuple[tuple[str, Any], ...]
Weights = dict[tuple[int, Changes], int]
"""By HP lost and what else has changed, in whole numbers, which are far quicker than fractions."""
_STOPPERS = (RollName.STUN, RollName.CONSCIOUSNESS, RollName.DEATH)
_AFTERMATH = (*_STOPPERS, RollName.DISARM, RollName.RESIST)
_ALWAYS_KEPT = ("crippled", "shock", "off_balance", "unready")
_KEPT = ("hp", "wp", "out", "stunned", "posture", "held", "shield_ready", *_ALWAYS_KEPT)
_VALUES_KEPT = attrgetter(*_KEPT)


class Depth(IntEnum):
    """How far a blow's results are followed."""

    INJURY = 0
    STOPPING = 1
    """Enough for the injury and for `stopped`. Every way of being stopped counts as down."""
    ALL = 2


def body_of(fighter: Fighter) -> Fighter:
    """Just what the landing of a hit depends on, or changes."""
    kept = dict(zip(_KEPT, _VALUES_KEPT(fighter), strict=True))
    return Fighter(fighter.id, fighter.sheet, fp=fighter.sheet.fp, **kept)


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
    boosts = tuple(boost for boost in plan.boosts if depth and boost[0] in _AFTERMATH)
    pair = [body_of(f) if boosts else changed(body_of(f), wp=0) for f in (attacker, victim)]
    if not boosts and hits.location is not Location.WEAPON:
        pair[0] = Fighter(attacker.id, attacker.sheet, attacker.sheet.hp, attacker.sheet.fp)
        pair[1] = changed(pair[1], held=None) if depth is Depth.STOPPING else pair[1]
    # Without a house's own table, a critical hit lands like any other.
    tabled = any(rules.rules[id].table for id in ("critical.hit", "critical.head_blow"))
    hits = hits._replace(critical=hits.critical and tabled, on_target=True)
    # Blows that differ only in how they came to hit share their landings.
    option = blow.option if blow.option in (Option.STRONG, Option.SUPPRESSION) else None
    blow = changed(
        blow,
        maneuver=Maneuver.ATTACK,
        option=option,
        aim=0,
        evaluate=0,
        feint=0,
        deceptive=0,
        rapid=False,
    )
    return _volley(rules, pair[0], pair[1], blow, hits, Plan(boosts=boosts), depth)


@lru_cache(REMEMBERED)
def _volley(
    rules: Rulebook,
    attacker: Fighter,
    body: Fighter,
    blow: Blow,
    hits: Hits,
    plan: Plan,
    depth: Depth,
) -> Weights:
    if not hits.number:
        return {(0, ()): 1}
    earlier = _volley(
        rules, attacker, body, blow, hits._replace(number=hits.number - 1), plan, depth
    )
    hit = hits._replace(number=1, critical=hits.critical and hits.number == 1)
    onward: dict[Changes, list[tuple[Fraction, int, Changes]]] = {}
    for _, changes in earlier:
        if changes not in onward:
            now = changed(body, **dict(changes))
            follow = depth if now.active else Depth.INJURY
            # Once someone is down, or where only injury is wanted, HP no longer bears on it.
            start = Fighter(1, now.sheet, now.sheet.hp, now.fp, crippled=now.crippled)
            if rules.method("injury.shock.timing") == "at once":
                start = changed(start, shock=now.shock)
            start = changed(start, hp=now.hp, wp=now.wp, held=now.held) if follow else start
            onward[changes] = [
                (odds, lost, _merged(changes, more))
                for odds, lost, more in _landed(rules, attacker, start, blow, hit, plan, follow)
            ]
    scale = lcm(*(odds.denominator for results in onward.values() for odds, _, _ in results))
    scaled = {
        key: [
            (odds.numerator * scale // odds.denominator, lost, now) for odds, lost, now in results
        ]
        for key, results in onward.items()
    }
    weights: Weights = Counter()
    for (lost, changes), weight in earlier.items():
        for share, more, now_changed in scaled[changes]:
            weights[lost + more, now_changed] += weight * share
    return weights


def _merged(earlier: Changes, more: Changes) -> Changes:
    changes = dict(earlier + more)
    if "out" in changes:
        # How someone went down doesn't bear on the odds, so all the ways are counted as one.
        changes = {"out": Out.UNCONSCIOUS} | {k: v for k, v in changes.items() if k == "crippled"}
    return tuple(sorted(changes.items()))


@lru_cache(REMEMBERED)
def _landed(
    rules: Rulebook,
    attacker: Fighter,
    body: Fighter,
    blow: Blow,
    hit: Hits,
    plan: Plan,
    depth: Depth,
) -> list[tuple[Fraction, int, Changes]]:
    def land(play: Play) -> None:
        exchange.land(play, blow, body.id, hit.location, hit.critical)

    merged: dict[tuple[int, Changes], Fraction] = defaultdict(Fraction)
    names = _KEPT if depth else _ALWAYS_KEPT
    kept = attrgetter(*names)
    before = kept(body)
    ways = every_way(
        rules, World((attacker, body)), land, plan, () if depth is Depth.ALL else _AFTERMATH
    )
    for odds, play, _ in ways:
        now = play[body.id]
        values = zip(names, kept(now), before, strict=True)
        changes = tuple((name, value) for name, value, old in values if value != old)
        if depth is Depth.STOPPING and now.active:
            # Each roll against the wound has been taken as made, and to fail any is to be stopped.
            rolls = (event.test for event in play.events if isinstance(event, Rolled))
            unshaken = prod(chance(rules, test) for test in rolls if test.name in _STOPPERS)
            if unshaken != 1:
                merged[body.hp - now.hp, (("out", Out.UNCONSCIOUS),)] += odds * (1 - unshaken)
                odds *= unshaken
        merged[body.hp - now.hp, changes] += odds
    return [(odds, lost, changes) for (lost, changes), odds in merged.items()]
