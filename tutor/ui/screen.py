"""What the player is shown of a game, a screenful at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from tutor.engine.events import (
    Attacked,
    Damaged,
    Defended,
    Event,
    Rolled,
    RoundBegan,
    Tallied,
    TurnBegan,
)
from tutor.engine.rules import Note
from tutor.engine.world import World
from tutor.play.game import Happened, Output, Prediction, Prose, Restarted
from tutor.play.review import Made
from tutor.play.session import Session
from tutor.ui import board, coaching, digest, layout
from tutor.ui.console import Console
from tutor.ui.explain import Explainer
from tutor.ui.layout import BLANK, Line


class Screen:
    def __init__(
        self,
        console: Console,
        session: Session,
        pause: Callable[[], None] | None,
        predict: Callable[[Prediction], None],
    ) -> None:
        self._predict = predict
        self.record: Callable[[bool, list[str]], None] = lambda _correct, _rules: None
        """Is told of each answer that is right or wrong, and of the rules behind it."""
        self.console, self.session = console, session
        self.names = [fighter.name for fighter in session.fight.world.fighters]
        self.explainer = Explainer(session.rules, self.names)
        self.recent: list[Event] = []
        """What has been shown since the player's last choice, which is what `why` is about."""
        self.heading: list[Line] = []
        """Lines held back, to go on the same screen as whatever is shown next."""
        self._pause = pause
        self._board: list[Line] = []

    @property
    def seen(self) -> World:
        return self.session.fight.world.seen_by(self.session.you)

    def show(self, lines: Sequence[Line]) -> None:
        """Write lines that belong together, first letting the player read what is there."""
        if self.heading:
            lines, self.heading = [BLANK, *self.heading, *lines], []
        if self._pause and self.console.overflows(len(lines)):
            self._pause()
        self.console.write(lines)

    def tell(self, outputs: Iterable[Output]) -> None:
        for output in outputs:
            if isinstance(output, Prose):
                self.show([*layout.paragraphs(output.paragraphs, "teach"), BLANK])
            elif isinstance(output, Happened):
                self._happened(output.events, output.brief)
            elif isinstance(output, Made):
                if comment := coaching.comment(output, self.explainer):
                    if (evidence := output.evidence) is not None:
                        self.record(*evidence)
                    self.show([BLANK, *comment])
            elif isinstance(output, Prediction):
                self._predict(output)
            elif isinstance(output, Restarted):
                self._board = []
            else:
                self.refusal(output)

    def refusal(self, note: Note) -> None:
        self.console.write(self.explainer.note(note, "warn"))

    def _happened(self, events: Sequence[Event], brief: bool) -> None:
        session, after_fold = self.session, False
        for turn in digest.turns(events):
            if (
                brief
                and not session.unattended
                and digest.foldable(turn, session.you, len(self.names))
            ):
                self.show([BLANK] * (not after_fold) + digest.fold(session.rules, self.names, turn))
                self.recent += turn
                after_fold = True
                continue
            if isinstance(turn[0], RoundBegan) and len(turn) == 1:
                self.heading += self.explainer.lines(turn)
                self.recent += turn
                after_fold = False
                continue
            after_fold = after_fold and not isinstance(turn[0], TurnBegan)
            for part in _parts(turn):
                self.show(self.explainer.lines(filter(self._worth_showing, part)))
                self.recent += part

    def _worth_showing(self, event: Event) -> bool:
        """How far someone else could have moved is left for `why`."""
        return (
            not isinstance(event, Tallied) or event.what != "move" or event.who == self.session.you
        )

    def in_depth(self, events: Sequence[Event]) -> None:
        deep = Explainer(self.session.rules, self.names, deep=True)
        for event in events:
            self.show(deep.event(event))

    def board(self, even_if_same: bool = False) -> list[Line]:
        lines = board.board(self.seen, self.session.you)
        if lines == self._board and not even_if_same:
            return []
        self._board = lines
        return [BLANK, *lines]


def _parts(turn: Sequence[Event]) -> Iterator[list[Event]]:
    """Split a turn where a pause wouldn't cut a sum from its roll."""
    part: list[Event] = []
    for event in turn:
        rolled = any(isinstance(earlier, Rolled | Damaged) for earlier in part)
        if rolled and isinstance(event, Attacked | Defended | Damaged | Rolled):
            yield part
            part = []
        part.append(event)
    yield part
