"""What the coach works out for one fight's conversation, in words."""

from tutor.activities.fight import coach_words
from tutor.activities.fight.answer_words import as_words
from tutor.coach.plain import habits
from tutor.coach.slices import Slices
from tutor.coach.winning import judging, spending
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.fights.coaching import Coach
from tutor.fights.made_choice import MadeChoice
from tutor.fights.runner import Runner
from tutor.language.words_out import wording
from tutor.language.words_out.parts import Part, Text
from tutor.orders.met_rules import is_met


class CoachTalk:
    words_for = staticmethod(coach_words.verdict)

    def __init__(self, runner: Runner) -> None:
        self._runner, self._referee = runner, runner.referee
        self._coach = Coach(runner.referee, runner.unmet)
        self.verdict = self._coach.verdict

    def advice(self) -> Slices[list[Part]]:
        """On the question in hand."""
        need, you, stakes = (
            self._referee.fight.need,
            self._referee.you,
            self._referee.scenario.stakes,
        )
        assert need is not None
        if isinstance(need, judging.Asked) and judging.can_judge(need):
            found = yield from self._coach.advice(need, self._runner.offered())
            return coach_words.hint(need, found)
        if not isinstance(need, SpendNeed):
            return [
                Text(f"Try '{as_words(need, habits.decide(need, stakes.roles[you]))}'.", "teach")
            ]
        spend = spending.best_spend(need, stakes, you)
        spend = spend if is_met(spend, self._runner.unmet) else None
        why = "This roll is worth it." if spend else "Your points are worth more later."
        rule = need.rules.rules[need.rule(spend) if spend else "wildcard.pool"]
        return [Text(f"Try '{as_words(need, spend)}'. {why}", "teach", wording.cite(rule))]

    def review(self) -> Slices[tuple[list[Part], list[MadeChoice]]]:
        """With the choices that it lists, to be played again."""
        found = yield from self._coach.review()
        parts = yield from coach_words.review(found, len(self._referee.players) > 1)
        return parts, [one.made for one in found.costliest]
