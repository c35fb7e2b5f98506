"""Rulebooks, and the three things that cite them: steps, notes and refusals."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from msgspec import Struct

Facts = Mapping[str, object]
if TYPE_CHECKING:
    Figure = int | Fraction
else:
    # msgspec, which reads saved rules, can't describe that union.
    Figure = Any


class Rule(Struct, frozen=True):
    id: str
    name: str
    text: str
    cite: str
    page: str | None = None
    quoted: bool = False
    """The source itself gives the page, so it isn't merely one to compare."""
    label: str | None = None
    ruling: str | None = None
    enabled: bool = True
    value: Figure | None = None
    method: str | None = None
    methods: tuple[str, ...] = ()
    table: tuple[tuple[int, str], ...] = ()
    also: tuple[str, ...] = ()
    roll: str | None = None
    """For a GM's or a house's own modifier, the roll that its figure goes on."""
    when: tuple[str, ...] = ()
    """When such a modifier applies by itself. With none, it must be on the fighter's sheet."""


class Step(Struct, frozen=True, gc=False):
    """One line of a sum: its value, the rule that gave it and the facts that triggered it."""

    rule: str
    value: int
    facts: Facts


_VALUE: Callable[[Step], int] = attrgetter("value")


def total(steps: Iterable[Step]) -> int:
    return sum(map(_VALUE, steps))


class Note(Struct, frozen=True, gc=False):
    """A rule taking effect. The key is its id, and after a colon the way that it applied."""

    key: str
    facts: Facts

    @property
    def rule(self) -> str:
        return self.key.partition(":")[0]


class Refused(Exception):
    """The rules forbid what was asked."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.note = Note(key, facts)


class Rulebook(Struct, frozen=True, eq=False, dict=True):
    name: str
    about: str
    base: str
    """The shipped rulebook that this one is, or extends."""
    rules: Mapping[str, Rule]
    path: str | None = None
    """The house file that it was read from."""

    @property
    def reference(self) -> str:
        """What to give as `--rules` to have this rulebook again."""
        return self.path or self.name

    @cached_property
    def modifiers(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.rules.values() if rule.roll and rule.enabled)

    # These three are asked hundreds of times a blow, so each is a table's own look-up.
    @cached_property
    def has(self) -> Callable[[str], bool]:
        return frozenset(id for id, rule in self.rules.items() if rule.enabled).__contains__

    @cached_property
    def number(self) -> Callable[[str], int]:
        figured = (rule for rule in self.rules.values() if rule.value is not None)
        return {rule.id: int(self.ratio(rule.id)) for rule in figured}.__getitem__

    @cached_property
    def method(self) -> Callable[[str], str | None]:
        return {id: rule.method for id, rule in self.rules.items() if rule.enabled}.get

    def require(self, rule: str) -> None:
        if not self.has(rule):
            raise Refused(f"{rule}:off")

    def ratio(self, rule: str) -> int | Fraction:
        value = self.rules[rule].value
        assert value is not None, f"{rule} has no figure"
        return value

    def row(self, rule: str, key: int) -> str:
        """The last row of a rule's table that starts at or below `key`, or else its first."""
        table = self.rules[rule].table
        return next((entry for start, entry in reversed(table) if start <= key), table[0][1])

    def steps(self, rule: str, times: int = 1, /, **facts: object) -> list[Step]:
        """A rule's own figure as a step, or nothing where this rulebook lacks the rule."""
        if not times or not self.has(rule):
            return []
        return [Step(rule, self.number(rule) * times, facts)]


def step(rule: str, value: int, /, **facts: object) -> Step:
    return Step(rule, value, facts)
