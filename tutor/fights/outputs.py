"""What a fight or a lesson has to tell, before it is put into words."""

from msgspec import Struct

from tutor.engine.core.rulebook import Note, Step
from tutor.engine.state.events import Event
from tutor.fights.review import MadeChoice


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

    def evidence(self, guess: int) -> tuple[bool, list[str]]:
        """Whether a guess was right, and the rules that this shows to be known or not."""
        cause = self.causes.get(guess)
        return guess == self.answer, [cause.rule] if isinstance(cause, Step) else self.rules


class Restarted(Struct, frozen=True):
    """The fight has been set up afresh."""


Output = Prose | Happened | Restarted | Note | Prediction | MadeChoice
