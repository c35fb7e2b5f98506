"""A fight as an immutable value: ask what it needs, answer, and get the next one."""

from typing import Any

from msgspec import Struct

from tutor.engine.asking import Answer, Need, Play, Supplier, Unanswered
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.rules.turns.turn_order import next_turn
from tutor.engine.state.events import Event
from tutor.engine.state.world import World


class Fight(Struct, frozen=True):
    rules: Rulebook
    checkpoint: World
    """The world as the current turn began."""
    answers: tuple[Answer, ...]
    """The answers given since then."""
    world: World
    need: Need[Any] | None
    """None once the fight is over."""
    earlier: tuple[Event, ...] = ()
    recent: tuple[Event, ...] = ()

    @staticmethod
    def begin(rules: Rulebook, world: World) -> "Fight":
        return Fight(rules, world, (), world, None).play_on(lambda _: Unanswered.YET)

    @property
    def log(self) -> tuple[Event, ...]:
        return self.earlier + self.recent

    def answer(self, answer: Answer) -> "Fight":
        """The fight after one answer. Raises `Refused` for an illegal one."""
        given = iter([answer])
        return self.play_on(lambda _: next(given, Unanswered.YET))

    def play_on(self, supply: Supplier) -> "Fight":
        """The fight after as many answers as `supply` will give."""
        world, answers, earlier = self.checkpoint, self.answers, list(self.earlier)
        while not world.over:
            play = Play(self.rules, world, answers, supply)
            if (need := play.run(next_turn)) is not None:
                given, events = tuple(play.answers), tuple(play.events)
                return Fight(self.rules, world, given, play.world, need, tuple(earlier), events)
            world, answers = play.world, ()
            earlier += play.events
        return Fight(self.rules, world, (), world, None, tuple(earlier))
