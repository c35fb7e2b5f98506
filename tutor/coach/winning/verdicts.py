"""One verdict on a choice, by the chance that it gave up, and one piece of advice."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.coach.slices import Slices
from tutor.coach.winning import judging, reasons
from tutor.coach.winning.judging import Asked, Choice, Judge, Judged
from tutor.coach.winning.plans import bare
from tutor.coach.winning.reasons import Cause, Reason
from tutor.engine.asking import Answer
from tutor.engine.core.terms import SLAMS, Feat, Location, Maneuver, Option
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Action, Defense, FreeAction

NEAR_TIE = 0.015
SLIP = 0.04
BLUNDER = 0.12


class Grade(StrEnum):
    GOOD = "good"
    SLIP = "slip"
    BLUNDER = "blunder"


class Verdict(NamedTuple):
    grade: Grade | None
    """None for a near-tie, of which nothing is said."""
    chance: float
    best_chance: float
    best: Choice
    boost: bool
    """The best choice has a boost on it."""
    reason: Reason | None

    @property
    def gave_up(self) -> float:
        return self.best_chance - self.chance

    @property
    def is_fault(self) -> bool:
        return self.grade in (Grade.SLIP, Grade.BLUNDER)

    @property
    def is_blunder(self) -> bool:
        return self.grade is Grade.BLUNDER


class Advice(NamedTuple):
    answer: Answer
    boost: bool = False
    reason: Reason | None = None


def can_grade(need: object, answer: Answer) -> bool:
    """Not what a look ahead can't price: a slam, a strike at a weapon, or giving up."""
    if not isinstance(need, Asked) or not judging.can_judge(need):
        return False
    if isinstance(need, DefenseNeed):
        return isinstance(answer, Defense | None) and need.blow.weapon.feat is not Feat.SHOVE
    if not isinstance(answer, Action) or need.compel or answer.maneuver is Maneuver.SURRENDER:
        return False
    odd = answer.location is Location.WEAPON or answer.feat in (*SLAMS, Feat.SHOVE)
    return not odd and answer.option not in (Option.FEINT, Option.BEAT, Option.SUPPRESSION)


def _usual(judge: Judge, ranked: Sequence[Judged], choice: Choice) -> Judged | None:
    """What a player might well have done in place of a choice, to set it against."""
    others = [one for one in ranked if one.choice != choice and one.choice is not None]
    if isinstance(choice, Action):
        attacks = (one.choice for one in ranked if isinstance(one.choice, Action))
        plain = next((bare(one) for one in attacks if one.maneuver is Maneuver.ATTACK), None)
        if plain and plain != choice and judge.need.allows(plain):
            return judge.judged(plain)
    return others[len(others) // 2] if others else None


def verdict(
    judge: Judge, choice: Choice, boost: bool, rivals: Sequence[Choice] | None = None
) -> Slices[Verdict]:
    """`rivals` are all that the player was offered, if that was less than everything."""
    ranked = yield from judge.ranking(rivals)
    chosen = judge.boosted(judge.judged(choice), boost)
    best = max([*(judge.boosted(one) for one in ranked[:1]), chosen], key=lambda one: one.chance)
    gave_up, grade, reason = best.chance - chosen.chance, None, None
    if gave_up >= SLIP:
        grade = Grade.BLUNDER if gave_up >= BLUNDER else Grade.SLIP
        reason = reasons.why(judge.need, best, chosen)
    elif gave_up <= NEAR_TIE and (usual := _usual(judge, ranked, choice)):
        if chosen.chance - usual.chance >= SLIP:
            grade, reason = Grade.GOOD, reasons.why(judge.need, chosen, usual)
    return Verdict(grade, chosen.chance, best.chance, best.choice, best.boost, reason)


def advice(judge: Judge, rivals: Sequence[Choice] | None = None) -> Slices[Advice]:
    ranked = yield from judge.ranking(rivals)
    answer = ranked[0].choice if rivals else (yield from judging.best_answer(judge))
    if isinstance(answer, FreeAction):
        return Advice(answer, reason=Reason(Cause.FREE, "free.action"))
    if not ranked or ranked[0].choice != answer:
        return Advice(answer)
    best = ranked[0]
    others = (_usual(judge, ranked, best.choice), *reversed(ranked))
    worse = next((one for one in others if one and one.chance < best.chance), None)
    tied = Reason(Cause.TIED, reasons.rule_of(best.choice))
    reason = reasons.why(judge.need, best, worse) if worse else tied
    return Advice(answer, judge.boosted(best).boost, reason)
