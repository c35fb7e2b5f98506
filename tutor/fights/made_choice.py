"""A choice that the player made, and what came of it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from msgspec import Struct

from tutor.coach import comparing
from tutor.coach.comparing import Asked
from tutor.coach.outlook import Choice, Outlook
from tutor.content.lessons import Measure
from tutor.engine.core.rulebook import Step
from tutor.engine.core.terms import RollName
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Action, Defense
from tutor.engine.state.events import Attacked, Damaged, Event, Rolled, Spent, TurnEnded
from tutor.fights.referee import Moment
from tutor.orders.order import Order, choice_of

_DEFENSES = (RollName.DEFENSE, RollName.BACKUP)


def score(outlook: Outlook, measure: Measure) -> Fraction:
    by_measure = {
        Measure.CHANCE: outlook.chance,
        Measure.DEALT: outlook.dealt,
        Measure.TAKEN: -outlook.taken - outlook.later,
    }
    return by_measure[measure]


class Measured(NamedTuple):
    """A choice against the one thing that a lesson judges it by."""

    chosen: Outlook
    better: Outlook | None
    rule: str | None
    """What makes the difference."""


class MadeChoice(Struct, frozen=True, dict=True):
    """A maneuver or a defense of the player's."""

    index: int
    """Its place in the referee's history."""
    at: int
    """Where in the log it was made."""
    need: Asked
    choice: Choice
    rivals: Sequence[Choice] | None = None
    """What a lesson offered, if that was less than everything."""
    events: tuple[Event, ...] = ()
    measure: Measure | None = None

    @staticmethod
    def of(index: int, moment: Moment, order: Order) -> "MadeChoice | None":
        need = moment.fight.need
        if not isinstance(need, TurnNeed | DefenseNeed):
            return None
        if not isinstance(order.answer, Action | Defense | None):
            return None
        own = (one for one in moment.intents if one.by in (None, need.who))
        ahead = tuple(one for one in own if not one.with_choice and one.on in (None, need.who))
        choice = choice_of(changed(order, intents=order.intents + ahead))
        return MadeChoice(index, len(moment.fight.log), need, choice)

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

    @property
    def has_exact_odds(self) -> bool:
        return comparing.has_outlook(self.need, self.choice.answer) and comparing.weighable(
            self.need
        )

    @cached_property
    def measured(self) -> Measured:
        need, measure = self.need, self.measure
        assert measure is not None
        rivals = comparing.candidates(need) if self.rivals is None else self.rivals
        chosen, worth = comparing.outlook_of(need, self.choice), partial(score, measure=measure)
        best = max((comparing.outlook_of(need, rival) for rival in rivals), key=worth)
        if not comparing.clearly(worth(best), worth(chosen)):
            return Measured(chosen, None, None)
        found = comparing.difference(need, best, chosen)
        return Measured(chosen, best, found.rule if isinstance(found, Step) else found)

    @property
    def defends(self) -> bool:
        return isinstance(self.need, DefenseNeed)

    @property
    def injury(self) -> int:
        """What a defense let through, or a maneuver dealt."""
        hits = (event for event in self.events if isinstance(event, Damaged))
        return sum(hit.injury for hit in hits if (hit.who == self.need.who) == self.defends)

    @property
    def went_well(self) -> bool | None:
        """Whether the dice were kind, or None for a choice that rolled none."""
        rolls = (event for event in self.events if isinstance(event, Rolled | Spent))
        names = _DEFENSES if self.defends else (RollName.ATTACK,)
        own = [
            e.result.succeeded
            for e in rolls
            if e.test and e.result and e.test.who == self.need.who and e.test.name in names
        ]
        return None if not own else own[-1] if self.defends else bool(self.injury)
