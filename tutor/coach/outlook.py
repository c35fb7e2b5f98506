"""What one choice can expect of the coming second."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from tutor.coach import odds
from tutor.coach.branching import Plan, every_way
from tutor.coach.guarding import water_behind
from tutor.coach.landing import Depth
from tutor.engine import contests
from tutor.engine.actions import TurnNeed, full_burst, strikes
from tutor.engine.blows import arrived, facing_after, read_blows, strokes, weapon_of
from tutor.engine.body import coming_shock
from tutor.engine.choices import Action, Blow, Defense, Spend
from tutor.engine.damage import damage
from tutor.engine.defense import DefenseNeed
from tutor.engine.dice import Roll, Test
from tutor.engine.fighter import Fighter, Opening
from tutor.engine.rules import Refused, Rulebook, Step, total
from tutor.engine.terms import Effort, Extra, Location, Maneuver, Option, RollName, SpendKind
from tutor.engine.values import changed
from tutor.engine.wildcards import boost_steps
from tutor.engine.world import World

ZERO = Fraction(0)
_Spent = tuple[tuple[str, ...], int | None]
"""The defenses that are used up, and whom a lasting retreat is from."""
_MOST_THREATS = 256


class Choice(Struct, frozen=True):
    answer: Action | Defense | None
    boost: bool = False


class Outlook(Struct, frozen=True):
    choice: Choice
    test: Test | None
    chance: Fraction
    """That an attack gets past the defense, or that a defense stops the blow."""
    dealt: Fraction = ZERO
    stops: Fraction = ZERO
    """The chance of stunning, crippling or felling the foe."""
    taken: Fraction = ZERO
    """From the blow in hand for a defense; before the next turn for a maneuver."""
    later: Fraction = ZERO
    """For a defense, from the other blows that can come before the next turn."""
    fp: int = 0
    wp: int = 0
    position: str = ""
    """A lasting loss of ground: ending prone, or in water."""
    harm: tuple[Step, ...] = ()
    """An attack's damage on a middling roll, for telling what sets two attacks apart."""


def _boost(need: TurnNeed | DefenseNeed, choice: Choice, roll: RollName) -> Plan:
    if not choice.boost:
        return Plan()
    fits = (a for a in need.me.sheet.aspects if roll in need.world.gm.aspects.get(a, RollName))
    return Plan(boosts=((roll, Spend(need.who, SpendKind.BOOST, next(fits, None))),))


def _boosted(rules: Rulebook, test: Test, plan: Plan) -> Test:
    return test.plus(*(step for _, spend in plan.boosts for step in boost_steps(rules, spend)))


def _fp(rules: Rulebook, efforts: int) -> int:
    return total(rules.steps("effort.cost", efforts))


def _wp(rules: Rulebook, choice: Choice) -> int:
    return total(rules.steps("wildcard.boost", choice.boost))


def of_maneuver(need: TurnNeed, choice: Choice, stopping: bool = True) -> Outlook:
    """Without `stopping`, the chance of stopping the foe is left at 0, which is much quicker."""
    action, rules = choice.answer, need.rules
    assert isinstance(action, Action)
    world = arrived(need.world, need.who, action)
    me = changed(world.fighters[need.who], maneuver=action.maneuver, option=action.option)
    world = world.with_fighter(me)
    outlook = Outlook(choice, None, ZERO)
    if strikes(action):
        # Following each hit of a burst through stun and death takes seconds, too long to wait.
        stopping = stopping and full_burst(need.me) == 1
        outlook = _of_attack(need, choice, action, world, stopping)
        me = changed(me, attacked=not weapon_of(me, action).bare)
    if action.path_after and world.field is not None:
        spot = action.path_after[-1]
        me = changed(me, at=spot, footing=world.field.footing(spot))
        me = changed(me, facing=facing_after(world.with_fighter(me), me.id, action))
    blows = len(strokes(action)) if strikes(action) else 0
    efforts = sum(1 if effort is Effort.GIANT_STEP else blows for effort in action.effort)
    gone = world.field is not None and world.field.terrain(me.at) is None
    taken = (
        ZERO
        if gone
        else threat(rules, world.with_fighter(me), me.id, _before_my_turn(world, me.id))
    )
    return changed(outlook, taken=taken, fp=_fp(rules, efforts), wp=_wp(rules, choice))


def attack_odds(need: TurnNeed, choice: Choice) -> odds.Odds:
    """All the odds of an attack on its first target, taking any feint in it as lost."""
    action = choice.answer
    assert isinstance(action, Action)
    blows = [blow for blow, _ in need.preview(action) if blow.defender == action.target]
    scene = _penned(need.rules, arrived(need.world, need.who, action), blows[0])
    plan = changed(_boost(need, choice, RollName.ATTACK), sensible=True)
    return odds.blow_odds(need.rules, scene, blows, plan)


def _of_attack(
    need: TurnNeed, choice: Choice, action: Action, world: World, stopping: bool
) -> Outlook:
    rules, who = need.rules, need.who
    plan = changed(_boost(need, choice, RollName.ATTACK), sensible=True)
    first, test = need.preview(action)[0]
    lands = dealt = stops = ZERO
    for likelihood, opened in _openings(rules, world, who, action):
        blows = read_blows(rules, opened, who, action, need.me.at)
        for target in dict.fromkeys(blow.defender for blow in blows):
            theirs = [blow for blow in blows if blow.defender == target]
            mine = plan if target == first.defender else Plan(sensible=True)
            scene = _penned(rules, opened, theirs[0])
            found = odds.blow_odds(
                rules, scene, theirs, mine, Depth.STOPPING if stopping else Depth.INJURY
            )
            dealt += likelihood * found.expected
            if target == first.defender:
                lands += likelihood * found.lands
                stops += likelihood * found.stopped * stopping
    harm: tuple[Step, ...] = ()
    if first.weapon.damage and first.location is not Location.WEAPON:
        middling = Roll(first.weapon.damage.count * 7 // 2)
        me, foe = world.fighters[who], world.fighters[first.defender]
        harm = damage(rules, me, foe, first, first.location, middling).steps
    return Outlook(choice, _boosted(rules, test, plan), lands, dealt, stops, harm=harm)


def _openings(
    rules: Rulebook, world: World, who: int, action: Action
) -> list[tuple[Fraction, World]]:
    """The world after each result of the feint that an All-Out Attack may start with."""
    me, target = world.fighters[who], action.target
    if action.option is not Option.FEINT or target is None:
        return [(Fraction(1), world)]
    broke = changed(world, fighters=tuple(changed(f, wp=0) for f in world.fighters))
    results: dict[Opening | None, Fraction] = defaultdict(Fraction)
    for likelihood, play, _ in every_way(
        rules,
        broke,
        lambda play: contests.feint(play, who, target, Maneuver.FEINT, weapon_of(me, action)),
        Plan(),
    ):
        results[play[who].opening] += likelihood
    return [(p, world.with_fighter(changed(me, opening=won))) for won, p in results.items()]


def _penned(rules: Rulebook, world: World, blow: Blow) -> World:
    """Odds are worked off the map, so a defender with nowhere to go counts as having retreated."""
    need = DefenseNeed(rules, world, blow.defender, blow)
    if world.field is None or (need.room(None) is not None and not water_behind(need)):
        return world
    return world.with_fighter(changed(need.me, used=(*need.me.used, str(Extra.RETREAT))))


def of_defense(need: DefenseNeed, choice: Choice) -> Outlook:
    defense, rules, blow = choice.answer, need.rules, need.blow
    assert not isinstance(defense, Action)
    plan = _boost(need, choice, RollName.BACKUP if need.failed else RollName.DEFENSE)
    test = _boosted(rules, need.test(defense), plan) if defense else None
    me = need.me
    if need.failed:
        # This is the second defense, so there is no third, and it is rolled as a first would be.
        me = changed(me, option=None)
        plan = Plan(boosts=tuple((RollName.DEFENSE, spend) for _, spend in plan.boosts))
    plan = changed(
        plan,
        defense=defense,
        sensible=defense is not None,
        named_first=need.early,
        on_target=0 if need.early else need.hits,
    )
    now = odds.blow_odds(rules, need.world.with_fighter(me), [blow], plan, Depth.INJURY)
    extras = defense.extras if defense else ()
    spent = defense.uses if defense else ()
    lasts = Extra.RETREAT in extras and rules.method("defense.retreat") == "against that foe"
    after = changed(
        need.me,
        used=(*me.used, *spent),
        retreated_from=blow.attacker if lasts else me.retreated_from,
    )
    coming = tuple(n for n in _before_my_turn(need.world, need.who) if n != blow.attacker)
    later = threat(rules, need.world.with_fighter(after), need.who, coming, (blow,) * blow.follows)
    wet = Extra.RETREAT in extras and water_behind(need)
    return Outlook(
        choice,
        test,
        1 - now.lands / now.on_target,
        taken=now.expected,
        later=later,
        position="prone" if Extra.DROP in extras else "in water" if wet else "",
        fp=_fp(rules, sum(extra.tires for extra in extras)),
        wp=_wp(rules, choice),
    )


def _before_my_turn(world: World, who: int) -> tuple[int, ...]:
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
    me, expected = world.fighters[who], ZERO
    blows = [(blow, world.fighters[blow.attacker], False) for blow in pending]
    # How the fighter means to defend has no bearing on who can strike, so choices share this.
    exposed = world.with_fighter(
        changed(
            me,
            maneuver=Maneuver.DO_NOTHING,
            option=None,
            attacked=False,
            used=(),
            retreated_from=None,
        )
    )
    for foe in acting:
        if (found := _plain_attack(rules, exposed, foe, who)) is not None:
            new_round = foe not in world.queue and rules.method("turn.defenses_return") == "round"
            blows.append((*found, new_round))
    outnumbered = sum(foe.aware for foe in world.foes(who)) > 1
    plan = Plan(sensible=True, named_first=outnumbered and rules.has("defense.declared"))
    states = {(me.used, me.retreated_from): Fraction(1)}
    refreshed = False
    for blow, attacker, new_round in blows:
        if new_round and not refreshed:
            states, refreshed = {((), None): Fraction(1)}, True
        after: dict[_Spent, Fraction] = defaultdict(Fraction)
        for (used, retreated), likelihood in states.items():
            now = changed(me, used=used, retreated_from=retreated)
            scene = _penned(rules, world.with_fighter(attacker).with_fighter(now), blow)
            spread = odds.spread_of(rules, scene, [blow], plan, Depth.INJURY)
            each, left = likelihood / sum(spread.values()), Counter[_Spent]()
            expected += each * sum(weight * state.lost for state, weight in spread.items())
            for state, weight in spread.items():
                lasting = blow.attacker if state.victim.retreated_from is not None else None
                left[tuple(sorted(state.victim.used)), lasting] += weight
            for spent, weight in left.items():
                after[spent] += each * weight
        states = after
    return expected


@lru_cache(_MOST_THREATS)
def _plain_attack(rules: Rulebook, world: World, foe: int, who: int) -> tuple[Blow, Fighter] | None:
    """The blow that a foe could strike on their next turn, and the foe as they would strike it."""
    them = world.fighters[foe]
    idle = not them.active or not them.aware or them.stunned
    if idle or them.side == world.fighters[who].side or not them.usable():
        return None
    shock = total(coming_shock(rules, them))
    world = world.with_fighter(changed(them, shock=shock, used=(), dodged=()))
    need = TurnNeed(rules, world, foe)
    attack = need.closing(Action(Maneuver.ATTACK, target=who, shots=full_burst(them)))
    try:
        need.check(attack)
    except Refused:
        return None
    return need.preview(attack)[0][0], arrived(world, foe, attack).fighters[foe]
