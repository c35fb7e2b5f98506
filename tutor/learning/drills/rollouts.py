"""Checking the coach's opinion of some choices by playing the fight out after each."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any

from tutor.coach.plain import habits
from tutor.coach.slices import Slices
from tutor.coach.stakes import Stakes
from tutor.coach.winning import judging
from tutor.coach.winning.attacks import Known
from tutor.engine.asking import Answer, Need
from tutor.engine.fight import Fight
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.fights import unattended

_BATCH = 12
_MOST = 72
_SURE = 2.0
"""Standard errors by which the best must lead."""


def quick_answer(need: Need[Any], stakes: Stakes, known: Known) -> Answer:
    """The player picks blows well but doesn't look ahead, and the others play by habit."""
    if need.who == stakes.you and isinstance(need, TurnNeed) and judging.can_judge(need):
        return judging.Judge(need, stakes, known).planner.follow_up(need)
    return habits.decide(need, stakes.roles[need.who])


def _wins(fight: Fight, stakes: Stakes, known: Known, choice: Answer, number: int) -> bool:
    """Each choice meets the same dice, as far as their fights keep in step."""
    plain = stakes.without_experts()
    supply = unattended.supplier(
        plain, Random(number), lambda need, _: quick_answer(need, plain, known)
    )
    *_, last = unattended.turns(fight.rules, fight.checkpoint, supply, (*fight.answers, choice))
    return stakes.met(last.world)


def confirmed(
    fight: Fight, stakes: Stakes, known: Known, best: Answer, others: Sequence[Answer]
) -> Slices[list[Answer]]:
    """Those of the others that are shown to win less often than the best."""
    ours: list[bool] = []
    beaten = []
    for other in others:
        gaps: list[int] = []
        while len(gaps) < _MOST:
            for number in range(len(gaps), len(gaps) + _BATCH):
                yield
                if number == len(ours):
                    ours.append(_wins(fight, stakes, known, best, number))
                gaps.append(ours[number] - _wins(fight, stakes, known, other, number))
            lead = sum(gaps) / sqrt(max(1, sum(map(abs, gaps))))
            # Looking several times gives luck more chances, so the early looks are stricter.
            if lead >= _SURE + 0.5 * (len(gaps) < _MOST):
                beaten.append(other)
                break
            if lead < _SURE * (2 * len(gaps) / _MOST - 0.9) / 1.1:
                break
    return beaten
