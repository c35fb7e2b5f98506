"""Dice as values, and what a 3d6 total means against a target."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache

from msgspec import Struct

from tutor.engine.core.memory import Watchable
from tutor.engine.core.rulebook import Rulebook, Step, step, total
from tutor.engine.core.terms import Outcome, RollName
from tutor.engine.core.values import REMEMBERED, changed


class Roll(Struct, frozen=True):
    total: int
    faces: tuple[int, ...] = ()
    scripted: bool = False


class Test(Watchable, frozen=True):
    """A success roll about to be made. Its target is the sum of its steps and nothing else."""

    name: RollName
    who: int
    modifiers: tuple[Step, ...]
    caps: tuple[tuple[str, int], ...] = ()
    gentle: str | None = None
    """The rule, if any, by which a wide miss on this roll is not a critical failure."""
    skilled: bool = False
    against: int | None = None
    trained: bool = True
    """The roller has spent character points on the skill."""
    criticals: tuple[Outcome, ...] = (Outcome.CRITICAL_SUCCESS, Outcome.CRITICAL_FAILURE)
    """The critical outcomes that do more than their plain ones."""
    cuts: tuple[int, ...] | None = ()
    """Each margin at or below which something more happens. None if every point counts."""
    unearned: int = 0
    """The part of the target that doesn't widen the range of critical successes."""

    @property
    def steps(self) -> tuple[Step, ...]:
        steps = self.modifiers
        for rule, limit in self.caps:
            if total(steps) > limit:
                steps += (step(rule, limit - total(steps), limit=limit),)
        return steps

    @property
    def target(self) -> int:
        return total(self.steps if self.caps else self.modifiers)

    def plus(self, *steps: Step) -> "Test":
        return changed(self, modifiers=self.modifiers + steps)


class Result(Struct, frozen=True):
    roll: Roll
    outcome: Outcome
    margin: int
    rule: str

    @property
    def succeeded(self) -> bool:
        return self.outcome.succeeded


def judge(rules: Rulebook, test: Test, roll: Roll) -> Result:
    return _judge(rules, test.target, test.gentle, roll, test.unearned)


@lru_cache(REMEMBERED)
def _judge(rules: Rulebook, target: int, gentle: str | None, roll: Roll, unearned: int) -> Result:
    margin = target - roll.total
    if roll.total <= int(rules.row("roll.critical_success", target - unearned)):
        return Result(roll, Outcome.CRITICAL_SUCCESS, max(margin, 0), "roll.critical_success")
    if roll.total >= int(rules.row("roll.critical_failure", target)):
        return Result(roll, Outcome.CRITICAL_FAILURE, min(margin, 0), "roll.critical_failure")
    if -margin >= rules.number("roll.wide_miss"):
        if gentle and rules.has(gentle):
            return Result(roll, Outcome.FAILURE, margin, gentle)
        return Result(roll, Outcome.CRITICAL_FAILURE, margin, "roll.wide_miss")
    if margin >= 0 and always_fails(rules, roll):
        return Result(roll, Outcome.FAILURE, 0, "roll.always_fails")
    return Result(roll, Outcome.SUCCESS if margin >= 0 else Outcome.FAILURE, margin, "roll.success")


def likelihoods(rules: Rulebook, count: int, test: Test | None) -> list[tuple[Roll, Fraction]]:
    """One roll for each set of totals that lead to the same thing, with the set's chance."""
    if test is None or test.cuts is None:
        return [(Roll(rolled), Fraction(n, 6**count)) for rolled, n in ways(count).items()]
    return _likelihoods(rules, test.target, test.gentle, test.criticals, test.cuts, test.unearned)


@lru_cache(REMEMBERED)
def _likelihoods(
    rules: Rulebook,
    target: int,
    gentle: str | None,
    criticals: tuple[Outcome, ...],
    cuts: tuple[int, ...],
    unearned: int,
) -> list[tuple[Roll, Fraction]]:
    test = changed(plain_test(target, gentle), unearned=unearned)
    sets: dict[object, tuple[int, int]] = {}
    for rolled, number in ways(3).items():
        result = judge(rules, test, Roll(rolled))
        key = result.succeeded, result.outcome in criticals, tuple(result.margin <= c for c in cuts)
        first, so_far = sets.get(key, (rolled, 0))
        sets[key] = first, so_far + number
    return [(Roll(rolled), Fraction(number, 6**3)) for rolled, number in sets.values()]


def plain_test(target: int, gentle: str | None = None) -> Test:
    return Test(RollName.ATTACK, 0, (step("roll.success", target),), gentle=gentle)


def always_fails(rules: Rulebook, roll: Roll) -> bool:
    return roll.total >= rules.number("roll.always_fails")


@cache
def ways(count: int) -> dict[int, int]:
    """In how many ways `count` six-sided dice make each total."""
    totals = Counter({0: 1})
    for _ in range(count):
        before, totals = totals, Counter()
        for so_far, number in before.items():
            for face in range(1, 7):
                totals[so_far + face] += number
    return dict(totals)


def chance(rules: Rulebook, test: Test) -> Fraction:
    """The exact chance that the roll succeeds, before any spend that follows it."""
    return _chance(rules, test.target)


@lru_cache(REMEMBERED)
def _chance(rules: Rulebook, target: int) -> Fraction:
    test = plain_test(target)
    good = (n for rolled, n in ways(3).items() if judge(rules, test, Roll(rolled)).succeeded)
    return Fraction(sum(good), 6**3)
