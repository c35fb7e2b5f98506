"""The player's choices as the coach sees them: each one's worth, and the luck that followed."""

from collections.abc import Sequence, Set
from fractions import Fraction
from functools import cached_property, partial

from msgspec import Struct

from tutor.coach import advice
from tutor.coach.advice import Asked, Grade, Verdict
from tutor.coach.outlook import Choice, Outlook
from tutor.coach.slices import Slices
from tutor.content.lessons import Measure
from tutor.engine.core.rulebook import Step
from tutor.engine.core.terms import RollName
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.events import Attacked, Damaged, Event, Rolled, Spent, TurnEnded
from tutor.fights.referee import Moment, Referee
from tutor.orders.met_rules import rivals_met
from tutor.orders.order import Order, choice_of

MOST_REVIEWED = 3
_DEFENSES = (RollName.DEFENSE, RollName.BACKUP)


def score(outlook: Outlook, measure: Measure) -> Fraction:
    by_measure = {
        Measure.CHANCE: outlook.chance,
        Measure.DEALT: outlook.dealt,
        Measure.TAKEN: -outlook.taken - outlook.later,
    }
    return by_measure[measure]


class MadeChoice(Struct, frozen=True, dict=True):
    """A choice that the coach can weigh."""

    index: int
    """Its place in the referee's history."""
    at: int
    """Where in the log it was made."""
    need: Asked
    choice: Choice
    rivals: Sequence[Choice] | None = None
    events: tuple[Event, ...] = ()
    measure: Measure | None = None
    """The one thing that a lesson judges it by."""

    @staticmethod
    def of(
        index: int, moment: Moment, order: Order, rivals: Sequence[Choice] | None
    ) -> "MadeChoice | None":
        need = moment.fight.need
        if not isinstance(need, TurnNeed | DefenseNeed) or not advice.gradable(need, order.answer):
            return None
        if not advice.weighable(need):
            return None
        ahead = tuple(i for i in moment.intents if not i.with_choice and i.on in (None, need.who))
        choice = choice_of(changed(order, intents=order.intents + ahead))
        return MadeChoice(index, len(moment.fight.log), need, choice, rivals)

    def played_out(self, log: Sequence[Event]) -> "MadeChoice | None":
        """The choice with what came of it, once its turn or its blow is over."""
        defending = isinstance(self.need, DefenseNeed)
        for index, event in enumerate(log[self.at :], self.at):
            if isinstance(event, TurnEnded) or (defending and isinstance(event, Attacked)):
                end = index + isinstance(event, TurnEnded)
                return changed(self, events=tuple(log[self.at : end]))
        return None

    @property
    def contested(self) -> bool:
        """Whether there was anything else to choose."""
        return self.rivals is None or len(self.rivals) > 1

    def weighed(self) -> Slices[Verdict]:
        yield from advice.weighing(self.need, self.rivals)
        return self.verdict

    @cached_property
    def verdict(self) -> Verdict:
        rivals = advice.candidates(self.need) if self.rivals is None else self.rivals
        if self.measure is None:
            return advice.judge(self.need, self.choice, rivals)
        chosen, worth = (
            advice.outlook_of(self.need, self.choice),
            partial(score, measure=self.measure),
        )
        best = max((advice.outlook_of(self.need, rival) for rival in rivals), key=worth)
        if not advice.clearly(worth(best), worth(chosen)):
            return Verdict(Grade.BEST, chosen)
        return Verdict(Grade.MISTAKE, chosen, best, advice.difference(self.need, best, chosen))

    @property
    def evidence(self) -> tuple[bool, list[str]] | None:
        """Whether the choice was right, and the rules that this shows to be known or not."""
        verdict = self.verdict
        if verdict.grade is Grade.MISTAKE and self.turns_on is not None:
            return False, [self.turns_on]
        if verdict.grade in (Grade.BEST, Grade.CLOSE) and verdict.chosen.test is not None:
            return True, [step.rule for step in verdict.chosen.test.steps]
        return None

    @property
    def turns_on(self) -> str | None:
        """The rule that puts it ahead of another choice, or behind."""
        reason = self.verdict.reason
        return reason.rule if isinstance(reason, Step) else reason

    @property
    def defends(self) -> bool:
        return isinstance(self.need, DefenseNeed)

    @property
    def injury(self) -> int:
        """What a defense let through, or a maneuver dealt."""
        hits = (event for event in self.events if isinstance(event, Damaged))
        return sum(hit.injury for hit in hits if (hit.who == self.need.who) == self.defends)

    @property
    def expected(self) -> Fraction:
        chosen = self.verdict.chosen
        return chosen.taken if self.defends else chosen.dealt

    @property
    def went_well(self) -> bool | None:
        """Whether the dice were kind, or None for a choice that rolled none."""
        if self.verdict.chosen.test is None or not self.expected:
            return None
        if not self.defends:
            return bool(self.injury)
        rolls = (event for event in self.events if isinstance(event, Rolled | Spent))
        own = [
            e.result.succeeded
            for e in rolls
            if e.test and e.result and e.test.who == self.need.who and e.test.name in _DEFENSES
        ]
        return own[-1] if own else None

    @property
    def emptied_pool(self) -> bool:
        spends = (event for event in self.events if isinstance(event, Spent))
        return any(spent.spend.by == self.need.who and not spent.left for spent in spends)


class Review(Struct, frozen=True):
    choices: list[MadeChoice]

    @staticmethod
    def of(referee: Referee, unmet: Set[str]) -> "Review":
        """Over the choices made since the fight last began."""
        log, history, found = referee.fight.log, referee.history, []
        for index, (moment, order) in enumerate(history):
            before = moment.fight.log
            made = (
                MadeChoice.of(index, moment, order, None) if log[: len(before)] == before else None
            )
            if made and (played := made.played_out(log)):
                found.append(changed(played, rivals=rivals_met(played.need, unmet)))
        return Review(found)

    def count(self, grade: Grade) -> int:
        return sum(made.verdict.grade is grade for made in self.choices)

    @property
    def costliest(self) -> list[MadeChoice]:
        mistakes = [made for made in self.choices if made.verdict.gave_up > 0]
        return sorted(mistakes, key=lambda made: -made.verdict.gave_up)[:MOST_REVIEWED]

    def luck(self, defending: bool) -> tuple[int, Fraction] | None:
        """The injury that came of the attacks or the defenses, and what the odds expected."""
        made = [m for m in self.choices if m.defends == defending and m.expected]
        # A blow met twice is counted once, from its first defense.
        made = [m for m in made if not (isinstance(m.need, DefenseNeed) and m.need.failed)]
        if not made:
            return None
        return sum(m.injury for m in made), sum((m.expected for m in made), Fraction(0))
