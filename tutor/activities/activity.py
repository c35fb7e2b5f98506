"""What every activity has in common. None prints, reads input or blocks."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal

from tutor.activities.protocol import (
    Answer,
    Command,
    Foe,
    Interjection,
    Leave,
    Number,
    Offer,
    Passage,
    Pick,
    Proceed,
    Prompt,
    Reply,
    Request,
    Spot,
    Update,
)
from tutor.coach.slices import Slices, finished
from tutor.content.reading.errors import one_of
from tutor.language.words_out.parts import Board, Part, Text, Tone
from tutor.orders.menus import Unreadable

_SYNONYMS = {"?": "help", "exit": "quit", "q": "quit"}
_DONE = object()


class Activity(ABC):
    title = ""

    def __init__(self) -> None:
        self.commands: dict[str, Callable[[str], object]] = {"quit": lambda _: self.leave()}
        self.prompt: Prompt | None = None
        self.unsent: list[Passage] = []
        self.passages = 0
        """How many have been told."""
        self.unread: int | None = None
        """During an interjection, the first passage that the player hasn't seen."""
        self._work: Slices[None] | None = None
        self._ending: Literal["done", "left"] | None = None
        self._opens: Request | None = None

    @abstractmethod
    def go_on(self) -> Prompt | None:
        """Move toward the next prompt. None, with no `work` begun, ends a slice."""

    @abstractmethod
    def take(self, prompt: Prompt, reply: Reply) -> None:
        """Raises `Unreadable` for a reply that makes no sense here."""

    def board(self) -> Board | None:
        return None

    def think(self) -> bool:
        """Do a slice of what would speed the next answer, and say whether there is more."""
        return False

    def start(self) -> Update:
        return self.answer(Proceed())

    def answer(self, answer: Answer) -> Update:
        if self._ending is not None:
            return self._update(self._ending)
        if isinstance(answer, Interjection) and self._read_on(answer):
            return self._update("reading")
        try:
            self._hear(answer)
        except Unreadable as error:
            self.say(str(error), "warn")
        self.prompt = self._advance()
        return self._update(self._ending or ("asking" if self.prompt else "thinking"))

    def _hear(self, answer: Answer) -> None:
        if isinstance(answer, Leave):
            self.leave()
        elif isinstance(answer, Command):
            if answer.name not in self.commands:
                raise Unreadable(one_of(answer.name, self.commands, "command").capitalize())
            self.commands[answer.name](answer.about)
        elif not isinstance(answer, Proceed | Interjection):
            if self.prompt is None:
                raise Unreadable("Nothing has been asked yet, so that wasn't taken.")
            self.take(self.prompt, answer)

    def _read_on(self, interjection: Interjection) -> bool:
        """Carry out a command, and say whether what was being read still stands."""
        self.unread = interjection.unread
        try:
            self.typed_command(interjection.text)
        finally:
            self.unread, stands = None, self.unread is not None
        return stands and self._ending is None

    def _advance(self) -> Prompt | None:
        while self._ending is None:
            if self._work is not None:
                if next(self._work, _DONE) is not _DONE:
                    return None
                self._work = None
            elif (prompt := self.go_on()) is not None or self._work is None:
                return prompt
        return None

    def _update(self, state: Literal["asking", "thinking", "reading", "done", "left"]) -> Update:
        told, self.unsent = tuple(self.unsent), []
        prompt = self.prompt if state == "asking" else None
        commands = tuple(self.commands)
        return Update(told, state, prompt, self.board(), self.title, commands, self._opens)

    def typed_command(self, text: str) -> bool:
        word, _, rest = text.partition(" ")
        if (name := command_name(word)) not in self.commands:
            return False
        self.commands[name](rest.strip())
        return True

    def work(self, slices: Slices[None]) -> None:
        """Begin something slow. Until it is done, each update is a thinking one."""
        if self.unread is not None:
            # Whoever interjects is in the middle of another update, and can't be sent slices.
            finished(slices)
        else:
            self._work = slices if self._work is None else _both(self._work, slices)

    def drop_work(self) -> None:
        """Forget what was under way, and whatever the player was still reading."""
        self._work = self.unread = None

    def tell(self, *parts: Part) -> None:
        if parts:
            self.unsent.append(Passage(self.passages, parts))
            self.passages += 1

    def say(self, text: str, tone: Tone = "plain") -> None:
        self.tell(Text(text, tone))

    def finish(self, opens: Request | None = None) -> None:
        self._ending, self._opens = "done", opens

    def leave(self) -> None:
        self._ending = "left"


def command_name(word: str) -> str:
    return _SYNONYMS.get(word.lower(), word.lower().rstrip("?"))


def _both(first: Slices[None], second: Slices[None]) -> Slices[None]:
    yield from first
    yield from second


def picked(prompt: Prompt, pick: Pick) -> list[Offer]:
    offers = {offer.id: offer for offer in (*prompt.options, *prompt.extras)}
    if unknown := [id for id in pick.ids if id not in offers]:
        raise Unreadable(f"There is no option '{unknown[0]}' here.")
    options = [id for id in pick.ids if offers[id] in prompt.options]
    if "picks" not in prompt.takes and len(options) != 1:
        raise Unreadable("Pick one of the options.")
    return [offers[id] for id in sorted(dict.fromkeys(pick.ids), key=lambda id: id not in options)]


def as_text(prompt: Prompt, reply: Reply) -> str:
    """For a prompt that wants words or a number, whose options stand for their labels."""
    if isinstance(reply, Pick):
        return " ".join(offer.label for offer in picked(prompt, reply))
    if isinstance(reply, Spot | Foe):
        raise unsuited(reply)
    return str(reply.value) if isinstance(reply, Number) else reply.text.strip()


def unsuited(reply: Reply) -> Unreadable:
    what = "hex" if isinstance(reply, Spot) else type(reply).__name__.lower()
    return Unreadable(f"A {what} doesn't answer this question.")
