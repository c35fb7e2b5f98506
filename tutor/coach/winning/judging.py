"""Giving each choice its chance of meeting the goal."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from tutor.coach.likeliest_defense import works
from tutor.coach.plain import habits
from tutor.coach.slices import Slices, finished
from tutor.coach.stakes import Stakes
from tutor.coach.winning import blows, contests, lines, spending
from tutor.coach.winning.attacks import Known
from tutor.coach.winning.blows import Guarding
from tutor.coach.winning.lines import Follower, Line
from tutor.coach.winning.plans import Planner
from tutor.coach.winning.prices import Prices
from tutor.coach.winning.scales import Scales
from tutor.engine.asking import Answer, Play
from tutor.engine.core.terms import STRUGGLES, TRICKS, Extra, Maneuver, Option, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.rules import own_options
from tutor.engine.rules.attack.attack_target import attack_test
from tutor.engine.rules.defense import defense_roll
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.turns.performing import carry_out, declare
from tutor.engine.state.declarations import Action, Defense, FreeAction, Spend
from tutor.engine.state.fighter import Opening

Asked = TurnNeed | DefenseNeed
Choice = Action | Defense | None
_DIGITS = 6
"""Chances are rounded, so that a tie falls the same way on every machine."""
_REMEMBERED_ANSWERS = 512


class Judged(NamedTuple):
    choice: Choice
    chance: float
    line: Line
    runs: bool
    """The chooser's goal is to get away."""
    boost: bool = False


def everything(_: Answer) -> bool:
    return True


def _blended(chance: float, one: Line, other: Line) -> Line:
    """Told as the first."""
    blend = (chance * a + (1 - chance) * b for a, b in zip(one[:3], other[:3], strict=True))
    return one._replace(chance=next(blend), gained=next(blend), lost=next(blend))


class Judge:
    """For one question. Each choice is looked into once."""

    def __init__(self, need: Asked, stakes: Stakes, known: Known = everything) -> None:
        self.need, self._known = need, known
        self.prices = Prices(Scales(need.rules, stakes, need.world, need.who))
        self.planner = Planner(self.prices, known)
        self._world = lines.setting(need.world, need.who)
        self._judged: dict[Choice, Judged] = {}
        self._after_defenses: dict[object, Line] = {}

    @cached_property
    def candidates(self) -> list[Choice]:
        need = self.need
        if isinstance(need, TurnNeed):
            return list(self.planner.candidates(need))
        return [one for one in need.options() if self._known(one)]

    def ranking(self, choices: Sequence[Choice] | None = None) -> Slices[list[Judged]]:
        """Some choices or else the candidates, best first."""
        found = []
        for choice in self.candidates if choices is None else choices:
            if choice not in self._judged:
                yield
            found.append(self.judged(choice))
        return sorted(found, key=lambda one: -one.chance)

    def forecast(self) -> float | None:
        """The chance with the best of the choices that have been judged."""
        return max((one.chance for one in self._judged.values()), default=None)

    def judged(self, choice: Choice) -> Judged:
        if choice not in self._judged:
            need = self.need
            if isinstance(need, TurnNeed):
                assert isinstance(choice, Action)
                line = self._after_maneuver(need, choice)
            else:
                assert not isinstance(choice, Action)
                line = self._after_defense(need, choice)
            chance = round(line.chance, _DIGITS)
            self._judged[choice] = Judged(choice, chance, line, self.planner.runs)
        return self._judged[choice]

    def boosted(self, found: Judged, boost: bool | None = None) -> Judged:
        """A choice with a boost on its roll or without. None is whichever is better."""
        offered = boost or self._known(Spend(self.need.who, SpendKind.BOOST))
        gain = spending.boost_gain(self.need, found.choice, self.prices) if offered else None
        if gain is None or boost is False or (boost is None and gain <= 0):
            return found
        return found._replace(chance=min(1.0, max(0.0, found.chance + gain)), boost=True)

    def _follower(self) -> Follower:
        return Follower(self.prices, self._world, self.planner.follow_up)

    def _after_maneuver(self, need: TurnNeed, action: Action) -> Line:
        who, target = need.who, action.target

        def act(play: Play) -> None:
            declare(play, who, action)
            carry_out(play, who, action, lambda: TurnNeed(play.rules, play.world, who))

        def followed(wins: bool | None = None, margin: int = 0) -> Line:
            follower = self._follower()
            if wins is not None and target is not None:
                follower.rigged = {who: wins, target: not wins}
            follower.play(act)
            follower.rigged = {}
            if margin and target is not None:
                me = changed(follower.world.fighters[who], opening=Opening(target, margin))
                follower.world = follower.world.with_fighter(me)
            return follower.finish()

        if action.maneuver in TRICKS:
            chance, margin = contests.of_feint(need, action)
        elif action.feat in STRUGGLES:
            chance, margin = contests.of_struggle(need, action), 0
        else:
            return followed()
        return _blended(chance, followed(True, margin), followed(False))

    def _after_defense(self, need: DefenseNeed, defense: Defense | None) -> Line:
        rules, blow, me = need.rules, need.blow, need.me
        attacker = need.world.fighters[blow.attacker]
        guard = Guarding()
        if defense is not None:
            guard = Guarding(float(works(need, defense)), need.test(defense).target, defense)
        through = 1 - guard.stops
        if defense and me.option is Option.DOUBLE_DEFENSE and not need.failed:
            spent = changed(me, used=me.used + defense.uses, option=None)
            through *= 1 - blows.guarding(rules, spent, attacker, blow, False).stops
        target = attack_test(rules, need.world, blow).target
        if need.early:
            landings = blows.landings(rules, attacker, me, blow, target, Guarding(1 - through))
        else:
            landings = [(through, blows.harms_of(rules, attacker, me, blow))] * need.hits
        hurt = self.prices.of_landings(me.id, landings).decides
        fp = sum(extra.tires for extra in defense.extras) if defense else 0
        own = defense.own if defense else ()
        cost = self.prices.of_spending(
            me.id, fp + own_options.fp(rules, own), own_options.wp(rules, own)
        )
        rest = self._once_defended(need, defense, target)
        if defense is None and me.focus and me.focus.maneuver is Maneuver.AIM:
            wounded = sum(chance * sum(share for share, _ in harms) for chance, harms in landings)
            shaken = min(1.0, wounded) * (1 - blows.aim_at(rules, me.sheet.will).past(0.0))
            rest = _blended(1 - shaken, rest, self._with_the_aim_lost())
        kept = (1 - hurt) * (1 - cost)
        swing = lines.Swing(blow, target, guard, hurt * rest.chance, 0)
        lost = swing.decides + kept * rest.lost
        swings = (swing, *rest.swings)
        return Line(kept * rest.chance, kept * rest.gained, lost, swings, rest.start, rest.end)

    def _with_the_aim_lost(self) -> Line:
        follower = self._follower()
        follower.play(lambda play: play.set(self.need.who, focus=None))
        return follower.finish()

    def _once_defended(self, need: DefenseNeed, defense: Defense | None, target: int) -> Line:
        blow, world = need.blow, self._world
        more = blow.follows or len(world.enemies(need.who)) > 1
        if defense is not None:
            lasting = (Extra.RETREAT, Extra.DROP, *[Extra.ACROBATIC] * bool(more))
            defense = Defense(
                defense.guard, tuple(e for e in defense.extras if e in lasting), defense.direction
            )
        # With no blow to come before the next turn, which guard was used changes nothing.
        key = defense if more else (defense.extras, defense.direction) if defense else ((), None)
        if key not in self._after_defenses:
            follower = self._follower()
            if defense is not None:
                there = changed(need, world=world)
                follower.play(lambda play: defense_roll.use_up(play, there, defense))
            for _ in range(blow.follows):
                follower.meet(follower.world, blow, target)
            self._after_defenses[key] = follower.finish()
        return self._after_defenses[key]


def can_judge(need: Asked) -> bool:
    """Not for a faster fighter's chance to cut in, nor when no foe is left."""
    world = need.world
    cutting_in = isinstance(need, TurnNeed) and need.cutting_in
    return not cutting_in and world.field is not None and bool(world.enemies(need.who))


def best_answer(judge: Judge) -> Slices[Answer]:
    need = judge.need
    if isinstance(need, DefenseNeed):
        return (yield from judge.ranking())[0].choice
    habit = judge.planner.by_habit(need)
    if isinstance(habit, FreeAction):
        return habit
    ranked = yield from judge.ranking()
    return ranked[0].choice if ranked else habit


@lru_cache(_REMEMBERED_ANSWERS)
def expert_answer(need: Asked, stakes: Stakes) -> Answer:
    if not can_judge(need):
        return habits.decide(need, stakes.roles[need.who])
    return finished(best_answer(Judge(need, stakes)))
