"""Whether a wildcard point is worth more now than it will be later."""

from functools import lru_cache

from tutor.coach.likeliest_defense import penned
from tutor.coach.plain import habits
from tutor.coach.stakes import Stakes
from tutor.coach.winning import blows
from tutor.coach.winning.blows import Harm
from tutor.coach.winning.prices import Prices
from tutor.coach.winning.scales import Scales
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Outcome, RollName, SpendKind
from tutor.engine.rules.attack.blows_on_map import arrived
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.engine.rules.wildcards.roll_spends import SpendNeed, boost_steps
from tutor.engine.state.declarations import Action, Blow, Defense, Spend
from tutor.engine.state.world import World

_FELLING = (RollName.CONSCIOUSNESS, RollName.DEATH)
_SERIOUS = (*_FELLING, RollName.STUN)
_DEFENSES = (RollName.DEFENSE, RollName.BACKUP)
_NUDGED_ANYWAY = 0.6
"""What is left of a boost's gain, given that a near miss could be nudged afterward."""


@lru_cache(4)
def _prices(rules: Rulebook, stakes: Stakes, world: World, who: int) -> Prices:
    return Prices(Scales(rules, stakes, world, who))


def best_spend(need: SpendNeed, stakes: Stakes, who: int) -> Spend | None:
    """The spend on this roll that gains most, if any gains more than its points are worth."""
    world, result = need.world, need.result
    if not world.fighters[who].active or not world.enemies(who) or world.field is None:
        return habits.rescue(need, who) if result else None
    offers = [habits.rescue(need, who)] if result else need.spends(who)
    if result and result.outcome is Outcome.SUCCESS and need.test.name is RollName.ATTACK:
        offers += [one for one in need.spends(who) if one.kind is SpendKind.CRITICAL]
    if not (spends := [one for one in offers if one]):
        return None
    prices = _prices(need.rules, stakes, world, who)
    best = max(spends, key=lambda spend: round(_gain(need, spend, prices), 9))
    return best if _gain(need, best, prices) > 0 else None


def boost_gain(
    need: TurnNeed | DefenseNeed, choice: Action | Defense | None, prices: Prices
) -> float | None:
    """What a boost on a choice's first roll would gain, less its price, if one can be made."""
    world = need.world
    if isinstance(need, DefenseNeed) and isinstance(choice, Defense):
        test = need.test(choice)
    elif isinstance(need, TurnNeed) and isinstance(choice, Action) and strikes(choice):
        test, world = need.preview(choice)[0][1], arrived(world, need.who, choice)
    else:
        return None
    moment = SpendNeed(need.rules, world, need.who, test)
    boosts = moment.spends(need.who) if need.rules.has("wildcard.pool") else []
    return _gain(moment, boosts[0], prices) if boosts else None


def _gain(need: SpendNeed, spend: Spend, prices: Prices) -> float:
    rules, test, cost = need.rules, need.test, need.cost(spend)
    stake, stopped = _at_stake(need, prices)
    if spend.kind is SpendKind.BOOST:
        targets = (test.target, test.plus(*boost_steps(rules, spend)).target)
        before, after = (blows.aim_at(rules, target).past(stopped) for target in targets)
        gain = abs(after - before) * stake * _NUDGED_ANYWAY
    elif spend.kind is SpendKind.CRITICAL:
        gain = stake * stopped * rules.has("critical.no_defense")
    elif spend.kind is SpendKind.NUDGE:
        gain, cost = stake * (1 - stopped), cost * need.nudges_needed()
    else:
        # A save undoes a mishap, or gives back the defense that a critical hit would deny.
        gain = stake * (stopped if spend.hinder and test.name is RollName.ATTACK else 1.0)
    return gain - prices.of_spending(spend.by, wp=cost) * prices.scales.now


def _at_stake(need: SpendNeed, prices: Prices) -> tuple[float, float]:
    """The chance that turns on the roll, and for an attack how often it would be stopped."""
    test, now = need.test, prices.scales.now
    victim, share, stopped = need.who, 0.0, 0.0
    if victim not in prices.scales.figures:
        return 0.0, 0.0
    if blow := _likely_blow(need.world, test):
        attacker, foe = (need.world.fighters[id] for id in (blow.attacker, blow.defender))
        victim, harms = foe.id, blows.harms_of(need.rules, attacker, foe, blow)
        share = prices.of_landings(victim, [(1.0, harms)]).decides
        if test.name is RollName.ATTACK:
            no_room = penned(DefenseNeed(need.rules, need.world, victim, blow))
            stopped = blows.guarding(need.rules, foe, attacker, blow, no_room).stops
    else:
        falls = test.name is RollName.STUN and need.rules.has("injury.stun.fall")
        harm = Harm(stunned=True, felled=falls, disarmed=falls, down=test.name in _FELLING)
        share = prices.of_harm(victim, harm).decides * (1 if test.name in _SERIOUS else 0.4)
    ours = need.world.fighters[victim].side == prices.scales.side
    return share * (now if ours else 1 - now), stopped


def _likely_blow(world: World, test: Test) -> Blow | None:
    """A roll doesn't say what blow it is about, so take the usual one with the weapon in hand."""
    if test.against is None or test.name not in (RollName.ATTACK, *_DEFENSES):
        return None
    pair = (test.who, test.against) if test.name is RollName.ATTACK else (test.against, test.who)
    attacker, victim = (world.fighters[id] for id in pair)
    if not attacker.usable() or not victim.active:
        return None
    weapon, yards = attacker.sheet.weapons[attacker.usable()[0]], attacker.at.distance(victim.at)
    arc = victim.at.arc_of(victim.facing, attacker.at)
    return Blow(attacker.id, victim.id, weapon, distance=yards, arc=arc)
