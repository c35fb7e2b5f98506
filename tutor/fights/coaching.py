"""The coach of one fight: advice beforehand, a verdict afterward, and a review at the end."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from tutor.coach import outlook
from tutor.coach.slices import Slices
from tutor.coach.winning import verdicts
from tutor.coach.winning.judging import Asked, Choice, Judge
from tutor.coach.winning.verdicts import Advice, Verdict
from tutor.engine.core.terms import Out
from tutor.fights.made_choice import MadeChoice
from tutor.fights.referee import Referee
from tutor.orders.met_rules import is_met

MOST_REVIEWED = 3
_TURN_OF_LUCK = 0.2


class Graded(NamedTuple):
    made: MadeChoice
    verdict: Verdict


class Review(NamedTuple):
    choices: list[Graded]
    end: float | None
    """1 for a win and 0 for a loss. None if the player gave up, which was no doing of the dice."""

    @property
    def costliest(self) -> list[Graded]:
        """In the order that they were made."""
        faults = [one for one in self.choices if one.verdict.is_fault]
        worst = sorted(faults, key=lambda one: -one.verdict.gave_up)[:MOST_REVIEWED]
        return [one for one in faults if one in worst]

    @property
    def swings(self) -> list[float]:
        """How far the chance moved after each choice and before the next, which is luck."""
        ends = [(one.verdict.best_chance, one.verdict.chance) for one in self.choices]
        ends += [] if self.end is None else [(self.end, self.end)]
        return [later[0] - now[1] for now, later in pairwise(ends)]

    @property
    def turn_of_luck(self) -> int | None:
        """The place of the choice after which the dice did most, if that was much."""
        sizes = list(map(abs, self.swings))
        return sizes.index(max(sizes)) if sizes and max(sizes) >= _TURN_OF_LUCK else None


def _answers(rivals: Sequence[outlook.Choice] | None) -> list[Choice] | None:
    return None if rivals is None else list(dict.fromkeys(one.answer for one in rivals))


class Coach:
    """It keeps to the rules that the player has met."""

    def __init__(self, referee: Referee, unmet: frozenset[str]) -> None:
        self._referee, self._known = referee, partial(is_met, unmet=unmet)
        self._judges: list[Judge] = []
        self._verdicts: dict[tuple[Asked, outlook.Choice], Verdict] = {}

    def _judge(self, need: Asked) -> Judge:
        """The last two are kept: the question in hand, and the one that is yet to be graded."""
        for judge in self._judges:
            if judge.need == need:
                return judge
        self._judges = [*self._judges[-1:], Judge(need, self._referee.scenario.stakes, self._known)]
        return self._judges[-1]

    def advice(self, need: Asked, rivals: Sequence[outlook.Choice] | None) -> Slices[Advice]:
        yield
        return (yield from verdicts.advice(self._judge(need), _answers(rivals) or None))

    def verdict(self, made: MadeChoice) -> Slices[Verdict | None]:
        need, choice = made.need, made.choice
        if not verdicts.can_grade(need, choice.answer):
            return None
        if (need, choice) not in self._verdicts:
            found = verdicts.verdict(
                self._judge(need), choice.answer, choice.boost, _answers(made.rivals)
            )
            self._verdicts[need, choice] = yield from found
        return self._verdicts[need, choice]

    def review(self) -> Slices[Review]:
        """Over the choices made since the fight last began."""
        referee, found = self._referee, []
        log = referee.fight.log
        for index, (moment, order) in enumerate(referee.history):
            before = moment.fight.log
            made = MadeChoice.of(index, moment, order) if log[: len(before)] == before else None
            ours = made and made.need.me.side == made.need.world.fighters[referee.players[0]].side
            if made and ours and (played := made.played_out(log)):
                if verdict := (yield from self.verdict(played)):
                    found.append(Graded(played, verdict))
        world = referee.fight.world
        won, yielded = (
            referee.scenario.stakes.met(world),
            world.fighters[referee.players[0]].out is Out.SURRENDERED,
        )
        return Review(found, None if yielded and not won else float(won))
