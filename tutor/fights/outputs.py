"""What a fight or a lesson has to tell, before it is put into words."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from tutor.engine.core.rulebook import Note, Step
from tutor.engine.state.events import Event
from tutor.fights.made_choice import MadeChoice

YES_OR_NO = ("yes", "no")
Guess = int | frozenset[str]
"""A number, or some of an exercise's options."""


class Prose(Struct, frozen=True):
    paragraphs: list[str]


class Happened(Struct, frozen=True):
    events: tuple[Event, ...]
    brief: bool = True
    """Turns that don't involve the player may take a line each."""


class Slip(NamedTuple):
    """Why a wrong number was given, and the rules to put that down to."""

    text: str
    rules: tuple[str, ...] = ()


class Exercise(Struct, frozen=True):
    """A question with a right answer, which changes nothing in the fight."""

    ask: list[str]
    answer: Guess
    rules: list[str]
    """The rules that it takes to get it right."""
    options: tuple[str, ...] = ()
    several: bool = False
    """The answer is all of the options that are so."""
    steps: tuple[Step, ...] = ()
    total: str = "Target"
    """What the steps add up to."""
    slips: Mapping[int, Slip] = {}
    remarks: Mapping[str, Note | int] = {}
    """For some options, the rule that decides it, or its target."""
    because: list[str] = []
    """Said after any answer."""
    teach: list[str] = []
    """Said after a wrong one."""

    def evidence(self, guess: Guess) -> tuple[bool, list[str]]:
        """Whether a guess was right, and the rules that this shows to be known or not."""
        if guess == self.answer:
            return True, self.rules
        if isinstance(guess, int):
            return False, list(self.slips.get(guess, Slip("")).rules or self.rules)
        assert not isinstance(self.answer, int)
        misjudged = (self.remarks.get(option) for option in sorted(guess ^ self.answer))
        return False, [note.rule for note in misjudged if isinstance(note, Note)] or self.rules


class Prediction(Struct, frozen=True):
    """An exercise on what is to be shown next."""

    exercise: Exercise
    again: str | None = None
    """The lesson's question that follows a wrong answer."""


class Practice(Struct, frozen=True):
    """Some of the lesson's questions, by name. In a `test`, too many misses end the lesson."""

    names: tuple[str, ...]
    test: bool = False


class Card(Struct, frozen=True):
    """A recap to keep, as labels with their text."""

    rows: tuple[tuple[str, str], ...]


class Restarted(Struct, frozen=True):
    """The fight has been set up afresh."""

    restored: tuple[str, ...] = ()
    """What the player had lost and now has back."""


Output = Prose | Happened | Restarted | Note | Prediction | Practice | Card | MadeChoice
