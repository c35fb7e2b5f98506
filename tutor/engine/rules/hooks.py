"""The named points at which a rule with behavior takes part.

Such a rule is an entry in a rulebook and a module under `hooked`, which is found by being there.
Its hooks run only where the rulebook uses it, in the order of the rulebook's entries.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import walk_packages
from typing import TYPE_CHECKING, Generic, ParamSpec, TypeVar

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Rulebook, Step
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.state.declarations import Action, Blow, Defense
from tutor.engine.state.events import Damaged
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import World

if TYPE_CHECKING:
    from tutor.engine.rules.defense.legal_defenses import DefenseNeed

P = ParamSpec("P")
T = TypeVar("T")


@cache
def _load() -> None:
    """Not on import, since those modules use the procedures that call these points."""
    package = import_module("tutor.engine.rules.hooked")
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)


class Point(Generic[P, T]):
    def __init__(self) -> None:
        self._hooks: dict[str, Callable[P, T]] = {}
        self.under = lru_cache(64)(self._under)

    def __call__(self, rule: str) -> Callable[[Callable[P, T]], Callable[P, T]]:
        def hooked(function: Callable[P, T]) -> Callable[P, T]:
            assert rule not in self._hooks, f"{rule} is hooked twice at one point"
            self._hooks[rule] = function
            return function

        return hooked

    def of(self, rule: str) -> Callable[P, T] | None:
        _load()
        return self._hooks.get(rule)

    def _under(self, rules: Rulebook) -> list[Callable[P, T]]:
        _load()
        used = set(filter(rules.has, self._hooks))
        return [self._hooks[id] for id in rules.rules if id in used]

    def run(self, rules: Rulebook, /, *args: P.args, **named: P.kwargs) -> None:
        for hook in self.under(rules):
            hook(*args, **named)


turn_start: Point[[Play, int], None] = Point()
before_acting: Point[[Play, int, Action], None] = Point()
"""The maneuver is declared. It isn't carried out if the fighter is put out of the fight here."""
checking_step: Point[[World, Fighter, Sequence[Hex]], None] = Point()
"""This and the other two checks raise `Refused`."""
checking_blow: Point[[World, Blow], None] = Point()
checking_defense: "Point[[DefenseNeed, Defense], None]" = Point()
modifier: Point[[Circumstances], list[Step]] = Point()
"""Works out the steps for the entry's `roll`, whenever its `when` holds."""
after_defense: Point[[Play, Blow, Defense], None] = Point()
after_hit: Point[[Play, Blow, Damaged], None] = Point()
"""A hit has done its damage, and the rolls that the wound calls for are made."""
after_blow: Point[[Play, Blow], None] = Point()
"""Whether or not it hit."""
after_miss: Point[[Play, Blow], None] = Point()
"""The attack roll has failed."""
after_stop: Point[[Play, Blow, Defense], None] = Point()
"""A defense has worked."""
after_hits: Point[[Play, Blow, Sequence[Damaged]], None] = Point()
"""Every hit of a blow has landed. A ruling file's dice run out here at the earliest."""
fight_end: Point[[Play], None] = Point()
