"""What one choice can expect of the coming second."""

from collections import defaultdict
from fractions import Fraction

from msgspec import Struct

from tutor.coach import odds, workload
from tutor.coach.dice_branches import Plan, every_way
from tutor.coach.hit_odds import Depth
from tutor.coach.likeliest_defense import water_behind
from tutor.coach.threats import before_my_turn, off_the_map, threat
from tutor.engine.core.dice import Roll, Test
from tutor.engine.core.rulebook import Rulebook, Step, total
from tutor.engine.core.terms import Effort, Extra, Location, Maneuver, Option, RollName, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.rules import own_options
from tutor.engine.rules.attack import contests
from tutor.engine.rules.attack.blows_on_map import (
    arrived,
    facing_after,
    read_blows,
    strokes,
    weapon_of,
)
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.injury.damage import damage
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.engine.rules.wildcards.roll_spends import boost_steps
from tutor.engine.state.declarations import Action, Defense, Spend
from tutor.engine.state.fighter import Opening
from tutor.engine.state.world import World

ZERO = Fraction(0)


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
        stopping = stopping and workload.can_compare_stops(need.me)
        outlook = _of_attack(need, choice, action, world, stopping)
        marks = own_options.marked(rules, me, action.own)
        me = changed(me, overswung=weapon_of(me, action).top_heavy, marks=marks)
    if action.path_after and world.field is not None:
        spot = action.path_after[-1]
        me = changed(me, at=spot, footing=world.field.footing(spot))
        me = changed(me, facing=facing_after(world.with_fighter(me), me.id, action))
    blows = len(strokes(rules, me, action)) if strikes(action) else 0
    paid_for = {Effort.GIANT_STEP: 1, Effort.FLURRY: 2}
    efforts = sum(paid_for.get(effort, blows) for effort in action.effort)
    gone = world.field is not None and world.field.terrain(me.at) is None
    taken = (
        ZERO if gone else threat(rules, world.with_fighter(me), me.id, before_my_turn(world, me.id))
    )
    fp = _fp(rules, efforts) + blows * own_options.fp(rules, action.own)
    wp = _wp(rules, choice) + blows * own_options.wp(rules, action.own)
    return changed(outlook, taken=taken, fp=fp, wp=wp)


def attack_odds(need: TurnNeed, choice: Choice) -> odds.Odds | None:
    """All the odds of an attack on its first target, taking any feint in it as lost."""
    action = choice.answer
    assert isinstance(action, Action)
    blows = [blow for blow, _ in need.preview(action) if blow.defender == action.target]
    scene = off_the_map(need.rules, arrived(need.world, need.who, action), blows[0])
    plan = changed(_boost(need, choice, RollName.ATTACK), sensible=True)
    return odds.fullest_odds(need.rules, scene, blows, plan)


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
            scene = off_the_map(rules, opened, theirs[0])
            found = odds.blow_odds(
                rules, scene, theirs, mine, Depth.STOPPING if stopping else Depth.AVERAGE
            )
            dealt += likelihood * found.expected
            if target == first.defender:
                lands += likelihood * found.lands
                stops += likelihood * found.stopped * stopping
    harm: tuple[Step, ...] = ()
    if first.dice and first.location is not Location.WEAPON:
        middling = Roll(first.dice.count * 7 // 2)
        me, foe = world.fighters[who], world.fighters[first.defender]
        harm = damage(rules, me, foe, first, first.location, middling, None).steps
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
    now = odds.blow_odds(rules, need.world.with_fighter(me), [blow], plan, Depth.AVERAGE)
    extras, own = (defense.extras, defense.own) if defense else ((), ())
    spent = defense.uses if defense else ()
    lasts = Extra.RETREAT in extras and rules.method("defense.retreat") == "against that foe"
    after = changed(
        need.me,
        used=(*me.used, *spent),
        retreated_from=blow.attacker if lasts else me.retreated_from,
    )
    coming = tuple(n for n in before_my_turn(need.world, need.who) if n != blow.attacker)
    later = threat(rules, need.world.with_fighter(after), need.who, coming, (blow,) * blow.follows)
    wet = Extra.RETREAT in extras and water_behind(need)
    return Outlook(
        choice,
        test,
        1 - now.lands / now.on_target,
        taken=now.expected,
        later=later,
        position="prone" if Extra.DROP in extras else "in water" if wet else "",
        fp=_fp(rules, sum(extra.tires for extra in extras)) + own_options.fp(rules, own),
        wp=_wp(rules, choice) + own_options.wp(rules, own),
    )
