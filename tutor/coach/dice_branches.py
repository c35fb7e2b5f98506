"""Running one of the engine's procedures down every way that the dice can fall."""

from collections.abc import Callable, Container, Iterator
from fractions import Fraction
from typing import Any, TypeVar

from msgspec import Struct

from tutor.coach.likeliest_defense import best_defense
from tutor.engine.asking import Answer, DiceNeed, Need, Play
from tutor.engine.core.dice import Roll, likelihoods
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import RollName
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.declarations import Defense, Spend
from tutor.engine.state.world import World

T = TypeVar("T")


class Plan(Struct, frozen=True):
    """Every choice in an exchange, made beforehand. No spend follows a roll."""

    defense: Defense | None = None
    backup: Defense | None = None
    sensible: bool = False
    """The defender takes the likeliest defense wherever none is given."""
    boosts: tuple[tuple[RollName, Spend], ...] = ()
    named_first: bool = False
    on_target: int = 0
    """The attack has already been rolled, and this many hits are coming."""

    def choose(self, need: Need[Any]) -> Answer:
        if isinstance(need, DefenseNeed):
            given = self.backup if need.failed else self.defense
            if given is not None and need.allows(given):
                return given
            return best_defense(need) if self.sensible else None
        if isinstance(need, SpendNeed) and need.result is None:
            mine = (spend for name, spend in self.boosts if name is need.test.name)
            return next((s for s in mine if s not in need.made and need.allows(s)), None)
        return None


def every_way(
    rules: Rulebook,
    world: World,
    procedure: Callable[[Play], T],
    plan: Plan,
    made: Container[RollName] = (),
) -> Iterator[tuple[Fraction, Play, T]]:
    """Run a procedure once for each way that its dice can matter. Those in `made` succeed."""
    ways: list[tuple[list[Answer], Fraction]] = [([], Fraction(1))]
    while ways:
        answers, likelihood = ways.pop()

        def supply(need: Need[Any]) -> Answer:
            nonlocal likelihood
            if not isinstance(need, DiceNeed) or need.optional:
                return plan.choose(need)
            # Nothing is asked about what more befalls someone who is already down.
            if not need.me.active or need.name in made:
                return Roll(need.count)
            (first, share), *others = likelihoods(rules, need.count, need.test)
            ways.extend(([*play.answers, roll], likelihood * odds) for roll, odds in others)  # noqa: B023
            likelihood *= share
            return first

        play = Play(rules, world, answers, supply)
        result = procedure(play)
        yield likelihood, play, result
