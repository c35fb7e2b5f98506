"""How a procedure of the rules asks for what it needs.

Procedures are plain functions of a `Play`. One that needs a choice or a roll calls `ask`, which
hands back the next answer on record, or stops the procedure if there is none. Going on means
running it again from the same world with one more answer. So no half-run function is ever kept,
and any moment can be copied, stored or forked.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, Generic, TypeVar

from tutor.engine.core.dice import Roll, Test
from tutor.engine.core.memory import Watchable
from tutor.engine.core.rulebook import Note, Refused, Rulebook
from tutor.engine.core.terms import Critical, RollName
from tutor.engine.core.values import changed
from tutor.engine.state.declarations import Action, Defense, FreeAction, Spend
from tutor.engine.state.events import Event, Noted
from tutor.engine.state.fighter import Fighter, Mark
from tutor.engine.state.world import World

Answer = Roll | Action | FreeAction | Defense | Spend | Critical | bool | None
A = TypeVar("A", bound=Answer)


class Unanswered(Enum):
    """What a supplier says to leave a need open. None won't do: it is an answer, to decline."""

    YET = "yet"


_YET = Unanswered.YET


class Need(Watchable, Generic[A], frozen=True):
    """A question from the engine."""

    rules: Rulebook
    world: World
    who: int

    @property
    def me(self) -> Fighter:
        return self.world.fighters[self.who]

    def check(self, answer: Answer) -> None:
        """Raise `Refused` unless the answer is legal."""
        raise NotImplementedError

    def options(self) -> Sequence[A]:
        """Legal answers: never none, and at least one of each kind that is open."""
        raise NotImplementedError

    def allows(self, answer: Answer) -> bool:
        try:
            self.check(answer)
        except Refused:
            return False
        return True


class DiceNeed(Need[Roll | None], frozen=True):
    name: RollName
    count: int
    nth: int
    """How many rolls of this name the same fighter has already made in this turn."""
    test: Test | None = None
    optional: bool = False

    def check(self, answer: Answer) -> None:
        if answer is None and self.optional:
            return
        if not isinstance(answer, Roll) or not self.count <= answer.total <= 6 * self.count:
            raise Refused("roll.success:range", count=self.count, most=6 * self.count)

    def options(self) -> Sequence[Roll]:
        return [Roll(n) for n in range(self.count, 6 * self.count + 1)]


Supplier = Callable[[Need[Any]], Answer | Unanswered]


class _Stop(Exception):
    def __init__(self, need: Need[Any]) -> None:
        self.need = need


class _Illegal(Exception):
    """Carries an answer's refusal out past procedures that catch refusals of their own."""

    def __init__(self, refusal: Refused) -> None:
        self.refusal = refusal


class Play:
    """The scratch pad of one run of a procedure."""

    __slots__ = (
        "_asked",
        "_rolls",
        "_supply",
        "_trusted",
        "answers",
        "emit",
        "events",
        "rules",
        "world",
    )

    def __init__(
        self,
        rules: Rulebook,
        world: World,
        answers: Sequence[Answer],
        supply: Supplier,
        trusted: bool = False,
    ) -> None:
        """A `trusted` supplier gives only answers that it has checked itself."""
        self._trusted = trusted
        self.rules = rules
        self.world = world
        self.events: list[Event] = []
        self.emit = self.events.append
        self.answers = list(answers)
        self._asked = 0
        self._supply = supply
        self._rolls: dict[tuple[int, RollName], int] = {}

    def run(self, procedure: Callable[["Play"], object]) -> Need[Any] | None:
        """Run as far as the answers go, and return what is needed next, if anything."""
        try:
            procedure(self)
        except _Stop as stop:
            return stop.need
        except _Illegal as illegal:
            raise illegal.refusal from None
        return None

    def ask(self, need: Need[A]) -> A:
        answer: Any
        if self._asked < len(self.answers):
            answer = self.answers[self._asked]
        else:
            answer = self._supply(need)
            if answer is _YET:
                raise _Stop(need)
            try:
                if not self._trusted:
                    need.check(answer)
            except Refused as refusal:
                raise _Illegal(refusal) from None
            self.answers.append(answer)
        self._asked += 1
        return answer  # type: ignore[no-any-return]

    def dice(self, who: int, name: RollName, count: int = 3, test: Test | None = None) -> Roll:
        roll = self.ask(self.dice_need(who, name, count, test))
        assert roll is not None
        return roll

    def dice_need(
        self, who: int, name: RollName, count: int, test: Test | None, optional: bool = False
    ) -> DiceNeed:
        nth = self._rolls.get((who, name), 0)
        self._rolls[who, name] = nth + 1
        return DiceNeed(self.rules, self.world, who, name, count, nth, test, optional)

    def __getitem__(self, who: int) -> Fighter:
        return self.world.fighters[who]

    def set(self, who: int, **changes: Any) -> None:
        fighters = [*self.world.fighters]
        fighters[who] = changed(fighters[who], **changes)
        self.world = changed(self.world, fighters=(*fighters,))

    def mark(self, who: int, rule: str, other: int | None = None) -> None:
        self.set(who, marks=(*self[who].marks, Mark(rule, other)))

    def unmark(self, who: int, rule: str) -> None:
        if marks := self[who].marks:
            self.set(who, marks=tuple(mark for mark in marks if mark.rule != rule))

    def set_world(self, **changes: Any) -> None:
        self.world = changed(self.world, **changes)

    def note(self, who: int | None, key: str, /, **facts: object) -> None:
        if who is not None:
            facts["who"] = self.world.fighters[who].sheet.name
        self.events.append(Noted(who, Note(key, facts)))
