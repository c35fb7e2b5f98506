"""Whether an answer to a drill question is right, and which rules that is put down to."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from tutor.engine.core.rulebook import Step
from tutor.engine.state.declarations import Defense
from tutor.learning.drills.planning import Outnumbered, Spending, Timing
from tutor.learning.drills.questions import (
    SPEND_RULES,
    BestDefense,
    Legal,
    SpotTheError,
    Target,
    WeighedDefense,
)

Sharing = tuple[Defense | None, ...]
"""A defense for each of several blows."""
_LIMITS = ("defense.parry.once", "defense.parry.repeat", "defense.block.once", "defense.retreat")


class Graded(NamedTuple):
    correct: bool
    rules: list[str]
    """The rules that a right answer showed to be known, or that a wrong one is put down to."""


def _rules_of(steps: Iterable[Step]) -> list[str]:
    return [step.rule for step in steps]


def best_defense(question: BestDefense, yours: WeighedDefense) -> Graded:
    if yours in question.near_enough:
        refusals = [pick.refusal.rule for pick in question.picks if pick.refusal]
        return Graded(True, _rules_of(yours.steps) + refusals)
    if yours.refusal:
        return Graded(False, [yours.refusal.rule])
    best = question.best[0]
    apart = set(_rules_of(best.steps)) ^ set(_rules_of(yours.steps))
    ordered = [rule for rule in _rules_of(best.steps + yours.steps) if rule in apart]
    return Graded(False, ordered or ["defense.acrobatic"])


def target(question: Target, guess: int) -> Graded:
    slip, pick = question.slips.get(guess), question.pick
    return Graded(guess == pick.target, list(slip.rules if slip else ()) or _rules_of(pick.steps))


def misjudged(question: Legal, said: Collection[int]) -> list[WeighedDefense]:
    return [pick for n, pick in enumerate(question.picks) if (n in said) != (pick.refusal is None)]


def legal(question: Legal, said: Collection[int]) -> Graded:
    def rule_for(pick: WeighedDefense) -> str:
        if pick.refusal:
            return pick.refusal.rule
        return pick.defense.extras[0].rule if pick.defense.extras else pick.steps[0].rule

    wrong = misjudged(question, said)
    return Graded(not wrong, list(map(rule_for, wrong or question.picks)))


def spot_the_error(question: SpotTheError, line: int) -> Graded:
    return Graded(line == question.line, [question.pick.steps[question.line].rule])


def outnumbered(question: Outnumbered, plan: Sharing) -> Graded:
    rules = list(filter(question.scene.rules.has, _LIMITS))
    if plan not in question.near_enough:
        return Graded(False, rules)
    tests = (question.need(plan[:n]).test(one) for n, one in enumerate(plan) if one)
    return Graded(True, rules + [step.rule for test in tests for step in test.steps])


def spending(question: Spending, yours: Timing) -> Graded:
    return Graded(yours in question.near_enough, list(SPEND_RULES))
