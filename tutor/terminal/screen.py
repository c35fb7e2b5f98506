"""What the player is shown of a game, a screenful at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from tutor.engine.core.rulebook import Note
from tutor.engine.state.events import (
    Attacked,
    Damaged,
    Defended,
    Event,
    Rolled,
    RoundBegan,
    Tallied,
    TurnBegan,
)
from tutor.engine.state.world import World
from tutor.fights.referee import Referee
from tutor.fights.review import Made
from tutor.fights.runner import Happened, Output, Prediction, Prose, Restarted
from tutor.terminal import board, coaching, digest, layout
from tutor.terminal.console import Console
from tutor.terminal.explain import Explainer
from tutor.terminal.layout import BLANK, Line


class Screen:
    def __init__(
        self,
        console: Console,
        referee: Referee,
        pause: Callable[[], None] | None,
        predict: Callable[[Prediction], None],
    ) -> None:
        self._predict = predict
        self.record: Callable[[bool, list[str]], None] = lambda _correct, _rules: None
        """Is told of each answer that is right or wrong, and of the rules behind it."""
        self.console, self.referee = console, referee
        self.names = [fighter.name for fighter in referee.fight.world.fighters]
        self.explainer = Explainer(referee.rules, self.names)
        self.recent: list[Event] = []
        """What has been shown since the player's last choice, which is what `why` is about."""
        self.heading: list[Line] = []
        """Lines held back, to go on the same screen as whatever is shown next."""
        self._pause = pause
        self._board: list[Line] = []

    @property
    def seen(self) -> World:
        return self.referee.fight.world.seen_by(self.referee.you)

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
        referee, after_fold = self.referee, False
        for turn in digest.turns(events):
            if (
                brief
                and not referee.unattended
                and digest.foldable(turn, referee.you, len(self.names))
            ):
                self.show([BLANK] * (not after_fold) + digest.fold(referee.rules, self.names, turn))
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
            not isinstance(event, Tallied) or event.what != "move" or event.who == self.referee.you
        )

    def in_depth(self, events: Sequence[Event]) -> None:
        deep = Explainer(self.referee.rules, self.names, deep=True)
        for event in events:
            self.show(deep.event(event))

    def board(self, even_if_same: bool = False) -> list[Line]:
        lines = board.board(self.seen, self.referee.you)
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
