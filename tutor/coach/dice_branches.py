"""Running one of the engine's procedures down every way that the dice can fall."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import Any, TypeVar

from msgspec import Struct

from tutor.coach.likeliest_defense import best_defense
from tutor.engine.asking import Answer, DiceNeed, Need, Play, Supplier
from tutor.engine.core.dice import Roll, likelihoods
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import RollName
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.luck import LuckNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.declarations import Defense, Spend
from tutor.engine.state.world import World

K = TypeVar("K")
T = TypeVar("T")


class Plan(Struct, frozen=True):
    """Every choice in an exchange, made beforehand. No spend follows a roll."""

    defense: Defense | None = None
    backup: Defense | None = None
    sensible: bool = False
    """The defender takes the likeliest defense wherever none is given."""
    boosts: tuple[tuple[RollName, Spend], ...] = ()
    named_first: bool = False
    lucky: RollName | None = None
    """The roll that Luck is kept for."""
    on_target: int = 0
    """The attack has already been rolled, and this many hits are coming."""

    def choose(self, need: Need[Any]) -> Answer:
        if isinstance(need, DefenseNeed):
            given = self.backup if need.failed else self.defense
            if given is not None and need.allows(given):
                return given
            return best_defense(need) if self.sensible else None
        if isinstance(need, LuckNeed):
            return need.test.name is self.lucky
        if isinstance(need, SpendNeed) and need.result is None:
            mine = (spend for name, spend in self.boosts if name is need.test.name)
            return next((s for s in mine if s not in need.made and need.allows(s)), None)
        return None


Changes = tuple[tuple[str, Any], ...]


class Branch(Play):
    """One way that the dice fell. It keeps what was set, which holds for any fighter alike."""

    def __init__(
        self, rules: Rulebook, world: World, answers: Sequence[Answer], supply: Supplier
    ) -> None:
        super().__init__(rules, world, answers, supply)
        self._changes: dict[int, dict[str, Any]] = defaultdict(dict)

    def set(self, who: int, **changes: Any) -> None:
        super().set(who, **changes)
        self._changes[who] |= changes

    def changes(self, who: int, but: Container[str] = ()) -> Changes:
        return tuple(sorted(one for one in self._changes[who].items() if one[0] not in but))


def every_way(
    rules: Rulebook,
    world: World,
    procedure: Callable[[Play], T],
    plan: Plan,
    made: Container[RollName] = (),
    missed: Container[RollName] = (),
    bands: int | None = None,
) -> Iterator[tuple[Fraction, Branch, T]]:
    """Run a procedure once for each way that its dice can matter.

    Rolls named in `made` succeed, and those in `missed` fail. With `bands`, a roll of damage or
    location has only that many results, all equally likely, which is quick but not exact.
    """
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
            if need.name in missed:
                return Roll(6 * need.count)
            rolls = likelihoods(rules, need.count, need.test)
            (first, share), *others = _banded(rolls, bands) if bands and not need.test else rolls
            ways.extend(([*play.answers, roll], likelihood * odds) for roll, odds in others)  # noqa: B023
            likelihood *= share
            return first

        play = Branch(rules, world, answers, supply)
        result = procedure(play)
        yield likelihood, play, result


def _banded(rolls: list[tuple[Roll, Fraction]], bands: int) -> list[tuple[Roll, Fraction]]:
    """The roll in the middle of each equal band."""
    ordered = sorted(rolls, key=lambda pair: pair[0].total)
    reached = list(accumulate(odds for _, odds in ordered))
    middles = (Fraction(2 * n + 1, 2 * bands) for n in range(bands))
    return [(ordered[bisect_left(reached, middle)][0], Fraction(1, bands)) for middle in middles]


def in_whole_numbers(chances: Mapping[T, Fraction]) -> dict[T, int]:
    """The same proportions as weights, which are far quicker than fractions."""
    scale = lcm(*(odds.denominator for odds in chances.values()))
    return {key: odds.numerator * scale // odds.denominator for key, odds in chances.items()}


def branched(weights: Mapping[K, int], ways: Callable[[K], Mapping[T, int]]) -> dict[T, int]:
    """Share each weight out among the ways that lead on from it."""

    onward = [(weight, ways(key)) for key, weight in weights.items()]
    totals = [sum(found.values()) for _, found in onward]
    scale, after = lcm(*totals), defaultdict[T, int](int)
    for (weight, found), whole in zip(onward, totals, strict=True):
        each = weight * (scale // whole)
        for key, share in found.items():
            after[key] += each * share
    return after
