"""What the interface drives: something that plays on, and stops to ask the player."""

from msgspec import Struct

from tutor.coach.outlook import Choice
from tutor.engine.core.rulebook import Note, Step
from tutor.engine.state.events import Event
from tutor.fights.referee import Referee, Window
from tutor.fights.review import Made
from tutor.orders.menus import Menu, Order


class Prose(Struct, frozen=True):
    paragraphs: list[str]


class Happened(Struct, frozen=True):
    events: tuple[Event, ...]
    brief: bool = True
    """Turns that don't involve the player may take a line each."""


class Prediction(Struct, frozen=True):
    """A question about what is to be shown next. Its answer changes nothing in the fight."""

    ask: list[str]
    answer: int | bool
    steps: tuple[Step, ...]
    """The sum to show afterward, where the fight isn't about to."""
    causes: dict[int, str | Step]
    """For each likely wrong answer, why: in words, or as the step that was left out."""
    because: list[str]
    rules: list[str]
    """The rules that it takes to get it right."""


class Restarted(Struct, frozen=True):
    """The fight has been set up afresh."""


Output = Prose | Happened | Restarted | Note | Prediction | Made


class Game:
    """A free fight. A lesson is a game too, with more to say."""

    hints = True

    def __init__(self, referee: Referee, coaching: bool = True) -> None:
        self.referee, self.coaching = referee, coaching
        self.shown = 0
        """How many events of the log have been told."""
        self._unjudged: Made | None = None

    @property
    def asking(self) -> bool:
        return self.referee.fight.need is not None and not self.referee.called_off

    def advance(self) -> list[Output]:
        """Play on to the player's next question, or the end."""
        self.referee.run()
        return self._news()

    def _news(self, until: int | None = None, brief: bool = True) -> list[Output]:
        """What hasn't been told yet, and the player's last choice once it has played out."""
        log = self.referee.fight.log[:until]
        outputs: list[Output] = [*self.referee.notices]
        self.referee.notices = []
        if self._unjudged and (made := self._unjudged.played_out(log)):
            end = made.at + len(made.events)
            outputs += [Happened(log[self.shown : end], brief), made]
            self.shown, self._unjudged = end, None
        outputs.append(Happened(log[self.shown :], brief))
        self.shown = max(self.shown, len(log))
        return [output for output in outputs if not isinstance(output, Happened) or output.events]

    def catch_up(self, but_this_turn: bool = False) -> None:
        """Count as told everything that has happened so far."""
        fight = self.referee.fight
        self.shown = len(fight.earlier if but_this_turn else fight.log)

    def answer(self, order: Order) -> None:
        moment, rivals = self.referee.now, self.rivals() if self.coaching else None
        self.referee.answer(order)
        if self.coaching and (
            made := Made.of(len(self.referee.history) - 1, moment, order, rivals)
        ):
            self._unjudged = made

    def undo(self) -> Order | None:
        order = self.referee.undo()
        if order is not None:
            self.catch_up()
            self._unjudged = None
        return order

    def reopen(self, window: Window) -> None:
        """Go back to a spend that the player wasn't stopped for. The dice fall as before."""
        order = self.undo()
        assert order is not None
        self.answer(order)
        self.referee.pause_at = window.index
        self.advance()

    def preamble(self) -> list[str]:
        """What to say just before the question."""
        return []

    def menu(self) -> Menu | None:
        """A shorter menu than all that is legal, if there is one."""
        return None

    def rivals(self) -> list[Choice] | None:
        """The choices to compare, where they are fewer than all the sensible ones."""
        return None

    @property
    def shows_odds(self) -> bool:
        return False

    def hint(self) -> list[str]:
        return []
