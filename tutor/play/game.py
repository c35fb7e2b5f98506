"""What the interface drives: something that plays on, and stops to ask the player."""

from dataclasses import dataclass
from pathlib import Path

from tutor.engine.events import Event
from tutor.engine.rules import Note, Rulebook
from tutor.files import rulebooks, scenarios
from tutor.files.errors import BadInput
from tutor.files.forms import problem
from tutor.files.prose import Conditional
from tutor.files.reader import Document, Place
from tutor.files.scenarios import Scenario
from tutor.play.narration import mistakes
from tutor.play.orders import Menu, Order
from tutor.play.session import Session, Window


@dataclass(frozen=True)
class Prose:
    paragraphs: list[str]


@dataclass(frozen=True)
class Happened:
    events: tuple[Event, ...]


Output = Prose | Happened | Note


class Game:
    """A free fight. A lesson is a game too, with more to say."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.shown = 0
        """How many events of the log have been told."""

    @property
    def asking(self) -> bool:
        return self.session.fight.need is not None and not self.session.called_off

    def advance(self) -> list[Output]:
        """Play on to the player's next question, or the end."""
        self.session.run()
        return self._news()

    def _news(self, until: int | None = None) -> list[Output]:
        events = self.session.fight.log[self.shown : until]
        self.shown += len(events)
        notices, self.session.notices = self.session.notices, []
        return [*notices, *([Happened(events)] if events else [])]

    def catch_up(self, but_this_turn: bool = False) -> None:
        """Count as told everything that has happened so far."""
        fight = self.session.fight
        self.shown = len(fight.earlier if but_this_turn else fight.log)

    def answer(self, order: Order) -> None:
        self.session.answer(order)

    def undo(self) -> Order | None:
        order = self.session.undo()
        if order is not None:
            self.catch_up()
        return order

    def reopen(self, window: Window) -> None:
        """Go back to a spend that the player wasn't stopped for. The dice fall as before."""
        order = self.undo()
        assert order is not None
        self.answer(order)
        self.session.pause_at = window.index
        self.advance()

    def preamble(self) -> list[str]:
        """What to say just before the question."""
        return []

    def menu(self) -> Menu | None:
        """A shorter menu than all that is legal, if there is one."""
        return None

    def hint(self) -> list[str]:
        return []


def prose_problems(
    document: Document, scenario: Scenario, rules: Rulebook, items: list[tuple[Place, Conditional]]
) -> list[str]:
    known = rulebooks.every_id()
    names = [fighter.name for fighter in scenario.world.fighters]
    return [
        problem(document, place, mistake)
        for place, item in items
        for mistake in mistakes(item, rules, known, names)
    ]


def open_scenario(path: Path, rules: Rulebook) -> Scenario:
    scenario = scenarios.read(path, rules)
    passages = {"intro": scenario.form.intro, "debrief": scenario.form.debrief}
    items: list[tuple[Place, Conditional]] = [
        ((key, n), item) for key, passage in passages.items() for n, item in enumerate(passage)
    ]
    if problems := prose_problems(scenario.document, scenario, rules, items):
        raise BadInput(*problems)
    return scenario
