"""Telling what happens in a fight, a passage at a time."""

from collections.abc import Iterable, Iterator, Sequence

from tutor.activities.activity import Activity
from tutor.coach.slices import Slices
from tutor.engine.core.rulebook import Note
from tutor.engine.core.values import changed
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
from tutor.fights.outputs import Card, Happened, Output, Prose, Restarted
from tutor.fights.runner import Runner
from tutor.language.words_out import digest, standing
from tutor.language.words_out.brief import BriefExplainer
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import BREAK, Board, Look, Part, Terms, Text, paragraphs
from tutor.storage.settings import Detail

_LONGEST_UPDATE = 20
"""Passages. A fight that is only watched is told a few turns at a time."""


class Storyteller:
    def __init__(self, activity: Activity, runner: Runner, detail: Detail) -> None:
        referee = runner.referee
        self._activity, self._runner, self._referee = activity, runner, referee
        # Brief telling speaks to one player as 'you'.
        self.brief = detail is Detail.BRIEF and len(referee.players) == 1
        self.names = [fighter.name for fighter in referee.fight.world.fighters]
        self.explainer = (
            BriefExplainer(referee.rules, self.names, referee.you, runner.spotlight)
            if self.brief
            else Explainer(referee.rules, self.names)
        )
        self.heading: list[Part] = []
        """Held back, to go in the same passage as whatever is told next."""
        self._recent: list[tuple[int, Sequence[Event]]] = []
        """The events told since the player's last choice, each by the number of its passage."""
        self._new_scene = False
        self._placing: object = None
        """Where everyone stood when the board was last shown."""

    @property
    def seen(self) -> World:
        """Those who share a screen know whatever any of them does."""
        world, players = self._referee.fight.world, self._referee.players
        known = {*players, *(news.victim for news in world.unseen if news.attacker in players)}
        hidden = tuple(news for news in world.unseen if news.victim not in known)
        return changed(world, unseen=hidden).seen_by(self._referee.you)

    def recent(self) -> list[Event]:
        """What `why` is about."""
        unread = self._activity.unread
        read = (events for number, events in self._recent if unread is None or number < unread)
        return [event for events in read for event in events]

    def forget(self) -> None:
        self._recent = []

    def headed(self, *parts: Part) -> tuple[Part, ...]:
        heading, self.heading = self.heading, []
        return (BREAK, *heading, *parts) if heading else parts

    def tell(self, *parts: Part, of: Sequence[Event] = ()) -> None:
        self._recent.append((self._activity.passages, of))
        self._activity.tell(*self.headed(*parts))

    def prose(self, texts: Iterable[str]) -> None:
        self.tell(*paragraphs(texts, "teach"), *[BREAK] * (not self.brief))

    def refusal(self, note: Note) -> None:
        self._activity.tell(*self.explainer.note(note, "warn"))

    def look(self, insist: bool = False) -> Look:
        insist, self._new_scene = insist or self._new_scene, False
        return Look(self.board(), insist)

    def board(self) -> Board:
        return standing.board(self.seen, self._referee.you, self._referee.players[0])

    def look_before_turn(self) -> list[Part]:
        """In a brief scene of a turn or two, only if the lesson wants it and someone has moved."""
        if not self.brief or self._runner.whole_fight:
            return [self.look()]
        placing = [(one.at, one.on_map) for one in self.seen.fighters]
        if not self._runner.shows_map or (placing == self._placing and not self._new_scene):
            return []
        self._placing = placing
        return [self.look()]

    def output(self, output: Output) -> Slices[None]:
        if isinstance(output, Prose):
            self.prose(output.paragraphs)
        elif isinstance(output, Happened):
            yield from self._happened(output.events, output.brief)
        elif isinstance(output, Card):
            self.tell(Terms(output.rows))
        elif isinstance(output, Restarted):
            self._new_scene = True
            if output.restored:
                self.tell(Text(f"A new scene: you start {', '.join(output.restored)}.", "dim"))
        elif isinstance(output, Note):
            self.refusal(output)

    def _happened(self, events: Sequence[Event], brief: bool) -> Slices[None]:
        referee, after_fold = self._referee, False
        brief = brief and not referee.unattended
        if isinstance(self.explainer, BriefExplainer):
            self.explainer.whole_fight = self._runner.whole_fight
        for turn in digest.turns(events):
            if len(self._activity.unsent) > _LONGEST_UPDATE:
                yield
            if brief and all(
                digest.foldable(turn, one, len(self.names)) for one in referee.players
            ):
                folded = digest.folded(referee.rules, self.names, turn)
                self.tell(*[BREAK] * (not after_fold and not self.brief), *folded, of=turn)
                after_fold = True
            elif isinstance(turn[0], RoundBegan) and len(turn) == 1:
                self.heading += self.explainer.parts(turn)
                self._recent.append((self._activity.passages, turn))
                after_fold = False
            else:
                after_fold = after_fold and not isinstance(turn[0], TurnBegan)
                for part in [list(turn)] if self.brief else _parts(turn):
                    self.tell(*self.explainer.parts(filter(self._worth_telling, part)), of=part)

    def _worth_telling(self, event: Event) -> bool:
        """How far someone else could have moved is left for `why`."""
        return (
            not isinstance(event, Tallied) or event.what != "move" or event.who == self._referee.you
        )

    def in_depth(self, events: Sequence[Event]) -> None:
        deep = Explainer(self._referee.rules, self.names, deep=True)
        for event in events:
            self._activity.tell(*deep.event(event))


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
