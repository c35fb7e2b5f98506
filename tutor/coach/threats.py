"""What a fighter can expect to suffer before their next turn."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache

from tutor.coach import odds
from tutor.coach.dice_branches import Plan
from tutor.coach.hit_odds import Depth
from tutor.coach.likeliest_defense import penned
from tutor.engine.core.rulebook import Refused, Rulebook, total
from tutor.engine.core.terms import Extra, Maneuver
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.blows_on_map import arrived
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import coming_shock
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, full_burst
from tutor.engine.state.declarations import Action, Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_Spent = tuple[tuple[str, ...], int | None]
"""The defenses that are used up, and whom a lasting retreat is from."""
_MOST_THREATS = 256


def off_the_map(rules: Rulebook, world: World, blow: Blow) -> World:
    """Odds are worked off the map, so a defender with nowhere to go counts as having retreated."""
    need = DefenseNeed(rules, world, blow.defender, blow)
    if not penned(need):
        return world
    return world.with_fighter(changed(need.me, used=(*need.me.used, str(Extra.RETREAT))))


def before_my_turn(world: World, who: int) -> tuple[int, ...]:
    """Who acts between now and a fighter's next turn, in order."""
    ahead = [*world.queue, *world.order]
    return tuple(dict.fromkeys(ahead[: ahead.index(who)]))


@lru_cache(_MOST_THREATS)
def threat(
    rules: Rulebook, world: World, who: int, acting: tuple[int, ...], pending: tuple[Blow, ...] = ()
) -> Fraction:
    """The injury to expect from some blows, and then one plain Attack from each foe who can reach.

    Defenses that are used up carry over from blow to blow. Wounds don't, on either side.
    """
    me, expected = world.fighters[who], Fraction(0)
    blows = [(blow, world.fighters[blow.attacker], False) for blow in pending]
    # How the fighter means to defend has no bearing on who can strike, so choices share this.
    exposed = world.with_fighter(
        changed(
            me,
            maneuver=Maneuver.DO_NOTHING,
            option=None,
            overswung=False,
            used=(),
            retreated_from=None,
        )
    )
    for foe in acting:
        if (found := plain_attack(rules, exposed, foe, who)) is not None:
            new_round = foe not in world.queue and rules.method("turn.defenses_return") == "round"
            blow, attacker = found
            blows += [(changed(blow, follows=0), attacker, new_round)] * (1 + blow.follows)
    outnumbered = world.is_outnumbered(who)
    plan = Plan(sensible=True, named_first=outnumbered and rules.has("defense.declared"))
    states = {(me.used, me.retreated_from): Fraction(1)}
    refreshed = False
    for blow, attacker, new_round in blows:
        if new_round and not refreshed:
            states, refreshed = {((), None): Fraction(1)}, True
        after: dict[_Spent, Fraction] = defaultdict(Fraction)
        for (used, retreated), likelihood in states.items():
            now = changed(me, used=used, retreated_from=retreated)
            scene = off_the_map(rules, world.with_fighter(attacker).with_fighter(now), blow)
            endings = odds.endings(rules, scene, [blow], plan, Depth.AVERAGE)
            each, left = likelihood / sum(endings.values()), Counter[_Spent]()
            expected += each * sum(weight * end.lost for end, weight in endings.items())
            for end, weight in endings.items():
                lasting = blow.attacker if end.retreated_from == blow.attacker else None
                left[tuple(sorted(end.used)), lasting] += weight
            for spent, weight in left.items():
                after[spent] += each * weight
        states = after
    return expected


@lru_cache(_MOST_THREATS)
def plain_attack(rules: Rulebook, world: World, foe: int, who: int) -> tuple[Blow, Fighter] | None:
    """The blow that a foe could strike on their next turn, and the foe as they would strike it."""
    them = world.fighters[foe]
    idle = not them.active or not them.aware or them.stunned
    if idle or them.side == world.fighters[who].side or not them.usable():
        return None
    shock = total(coming_shock(rules, them))
    world = world.with_fighter(changed(them, shock=shock, used=(), marks=()))
    need = TurnNeed(rules, world, foe)
    attack = need.serving(Action(Maneuver.ATTACK, target=who, shots=full_burst(them)))
    try:
        need.check(attack)
    except Refused:
        return None
    return need.preview(attack)[0][0], arrived(world, foe, attack).fighters[foe]
