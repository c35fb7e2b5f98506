"""Drill questions about more than one blow: sharing out defenses, and timing a spend.

Each blow is taken to be on target and not critical. What is used up against one stays used
against the next, and nothing else carries over.
"""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import TypeVar

from msgspec import Struct

from tutor.coach.dice_branches import Plan
from tutor.coach.hit_odds import Depth
from tutor.coach.likeliest_defense import best_defense, works
from tutor.coach.odds import blow_odds
from tutor.engine.core.dice import chance, judge, likelihoods
from tutor.engine.core.terms import Extra, SpendKind, Term
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed, boost_steps
from tutor.engine.state.declarations import Defense, Spend
from tutor.learning.drills.situations import FOES, Data, Scene, attacker

UNSUITED = ("weapon", "feint", "side", "skill")
"""Complications that belong to one blow, and so don't suit a question about several."""
_PLAIN = [extra for extra in Extra if extra is not Extra.RETREAT]
_TRIES = 25
_CLEAR_HP, _CLEAR_SHARE = Fraction(1, 4), Fraction(1, 10)
T = TypeVar("T")


def _near_the_least(injuries: Mapping[T, Fraction]) -> list[T]:
    """The ways that nobody could be blamed for, without working them out exactly."""
    least = min(injuries.values())
    margin = max(_CLEAR_HP, least * _CLEAR_SHARE)
    return [way for way, injury in injuries.items() if injury - least < margin]


def harm(need: DefenseNeed) -> Fraction:
    """The injury to expect if the blow isn't stopped."""
    return blow_odds(need.rules, need.world, [need.blow], Plan(on_target=1), Depth.INJURY).expected


def _after(need: DefenseNeed, earlier: Sequence[Defense | None]) -> DefenseNeed:
    used = [str(word) for one in earlier if one for word in (one.guard, *one.extras)]
    return changed(
        need, world=need.world.with_fighter(changed(need.me, used=(*need.me.used, *used)))
    )


def _more_foes(scene: Scene, pick: Random, count: int) -> list[Scene]:
    names = pick.sample(FOES, count)
    return [changed(scene, data=scene.data | {"attacker": attacker(pick, n)}) for n in names]


class Outnumbered(Struct, frozen=True, dict=True):
    scenes: list[Scene]

    @property
    def scene(self) -> Scene:
        return self.scenes[0]

    @cached_property
    def harms(self) -> list[Fraction]:
        return [harm(scene.need) for scene in self.scenes]

    def need(self, earlier: Sequence[Defense | None]) -> DefenseNeed:
        return _after(self.scenes[len(earlier)].need, earlier)

    def options(self, earlier: Sequence[Defense | None]) -> Sequence[Defense | None]:
        return self.need(earlier).options(without=_PLAIN)

    def stops(self, earlier: Sequence[Defense | None], defense: Defense | None) -> Fraction:
        return works(self.need(earlier), defense) if defense else Fraction(0)

    @cached_property
    def plans(self) -> dict[tuple[Defense | None, ...], Fraction]:
        """Every legal way to share out the defenses, with the injury to expect of it."""
        plans: dict[tuple[Defense | None, ...], Fraction] = {(): Fraction(0)}
        for blow in self.harms:
            plans = {
                (*earlier, defense): injury + (1 - self.stops(earlier, defense)) * blow
                for earlier, injury in plans.items()
                for defense in self.options(earlier)
            }
        return plans

    @property
    def best(self) -> list[tuple[Defense | None, ...]]:
        least = min(self.plans.values())
        return [plan for plan, injury in self.plans.items() if injury == least]

    @property
    def near_enough(self) -> list[tuple[Defense | None, ...]]:
        return _near_the_least(self.plans)


def outnumbered(scene: Scene, pick: Random, blows: int) -> Outnumbered:
    return Outnumbered(_more_foes(scene, pick, blows))


class Timing(Term):
    BOOST = "boost now"
    NUDGE = "wait and nudge"
    KEEP = "keep it"


class Spending(Struct, frozen=True, dict=True):
    """One point, and two blows. Whatever isn't spent on the first boosts the second defense."""

    scenes: list[Scene]

    @property
    def scene(self) -> Scene:
        return self.scenes[0]

    @cached_property
    def meetings(self) -> list[tuple[DefenseNeed, Defense]]:
        """Each blow with the defense that meets it, which is the likeliest left."""
        found: list[tuple[DefenseNeed, Defense]] = []
        for scene in self.scenes:
            need = _after(scene.need, [defense for _, defense in found])
            defense = best_defense(need)
            assert defense is not None
            found.append((need, defense))
        return found

    def chances(self, nth: int) -> tuple[Fraction, Fraction, Fraction]:
        """That a defense works as it is; with a boost; and that a nudge would rescue it."""
        need, defense = self.meetings[nth]
        rules, test = need.rules, need.test(defense)
        boost = Spend(need.who, SpendKind.BOOST, need.me.sheet.aspects[0])
        rescued = Fraction(0)
        for roll, odds in likelihoods(rules, 3, None):
            window = SpendNeed(rules, need.world, need.who, test, judge(rules, test, roll))
            if any(spend.kind is SpendKind.NUDGE for spend in window.rescues(need.who)):
                rescued += odds
        return chance(rules, test), chance(rules, test.plus(*boost_steps(rules, boost))), rescued

    @cached_property
    def injuries(self) -> dict[Timing, Fraction]:
        (plain, boosted, rescued), (later, later_boosted, _) = map(self.chances, (0, 1))
        first, second = (harm(need) for need, _ in self.meetings)
        spent, kept = (1 - later) * second, (1 - later_boosted) * second
        return {
            Timing.BOOST: (1 - boosted) * first + spent,
            Timing.NUDGE: (1 - plain - rescued) * first + rescued * spent + (1 - rescued) * kept,
            Timing.KEEP: (1 - plain) * first + kept,
        }

    @property
    def best(self) -> list[Timing]:
        return [way for way, hp in self.injuries.items() if hp == min(self.injuries.values())]

    @property
    def near_enough(self) -> list[Timing]:
        return _near_the_least(self.injuries)


def spending(scene: Callable[[], Scene], pick: Random, own: bool) -> Spending:
    wanted, clear = pick.choice(list(Timing)), None
    points: Data = {} if own else {"wildcards": {"Soldier!": -1}, "aspects": ["Hard to kill"]}
    for _ in range(_TRIES):
        found = scene()
        found.data["defender"] |= points | {"current_WP": 1}
        question = Spending(_more_foes(found, pick, 2))
        if len(question.near_enough) == 1:
            clear = question
            if question.best == [wanted]:
                break
    return clear or question
