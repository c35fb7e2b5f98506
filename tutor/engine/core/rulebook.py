"""Rulebooks, and the three things that cite them: steps, notes and refusals."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

T = TypeVar("T")
Facts = Mapping[str, object]
if TYPE_CHECKING:
    Figure = int | Fraction
else:
    # msgspec, which reads saved rules, can't describe that union.
    Figure = Any


HOUSE = "house."
_OWN = (HOUSE, "gm.")
DEFENSES = ("defense", "dodge", "parry", "block")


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
    """For a modifier, the roll that it goes on."""
    when: tuple[str, ...] = ()
    """The conditions under which its figure applies, all of which must hold."""
    per: str | None = None
    """What is counted, where its figure applies once for each."""
    replaces: str | None = None
    """The modifier that gives way to it."""
    optional: bool = False
    """A house may switch it, and with it the rules that it `brings`."""
    brings: tuple[str, ...] = ()
    says: Mapping[str, str] = {}
    """The sentence for each way that it applies, or refuses."""
    effects: tuple[tuple[str, int], ...] = ()
    """For a house's own option, each roll that it changes and by how much."""
    fp: int = 0
    wp: int = 0

    @property
    def defends(self) -> bool:
        """An option that changes only its user's defense is declared with that defense."""
        return all(roll in DEFENSES for roll, _ in self.effects)

    @property
    def lasts(self) -> bool:
        """One that is declared with an attack changes its user's defenses until their next turn."""
        return not self.defends and any(roll in DEFENSES for roll, _ in self.effects)

    @property
    def own(self) -> bool:
        """A house's or a GM's modifier, which no shipped rulebook has."""
        return self.id.startswith(_OWN)


def own_name(id: str) -> str:
    """Of a house's option, where there is no rulebook at hand."""
    return id.removeprefix(HOUSE).replace("_", " ")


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


class UnknownRule(Exception):
    """Code has asked for an id that no rulebook has, which is a fault of ours."""


class _ById(dict[str, T]):
    def __init__(self, known: Iterable[str], unused: T, given: Mapping[str, T]) -> None:
        super().__init__(dict.fromkeys(known, unused) | dict(given))
        self._unused = unused

    def __missing__(self, id: str) -> T:
        if not id.startswith(_OWN):
            raise UnknownRule(id)
        return self._unused


class Rulebook(Struct, frozen=True, eq=False, dict=True):
    name: str
    about: str
    base: str
    """The shipped rulebook that this one is, or extends."""
    rules: Mapping[str, Rule]
    known: frozenset[str]
    """Every id that code may ask about: those of all the shipped rulebooks."""
    path: str | None = None
    """The house file that it was read from."""

    @property
    def reference(self) -> str:
        """What to give as `--rules` to have this rulebook again."""
        return self.path or self.name

    @cached_property
    def own_modifiers(self) -> tuple[Rule, ...]:
        """With its options, but not its rules that are only words."""
        own = (rule for rule in self.rules.values() if rule.own and rule.enabled)
        return tuple(rule for rule in own if rule.roll or rule.effects)

    @cached_property
    def own_options(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.own_modifiers if rule.effects)

    def uses(self, id: str) -> bool:
        """Like `has`, for an id from someone's file, which may be anything."""
        return id in self.rules and self.rules[id].enabled

    # These three are asked hundreds of times a blow, so each is a table's own look-up.
    @cached_property
    def has(self) -> Callable[[str], bool]:
        return _ById(self.known, False, {id: self.uses(id) for id in self.rules}).__getitem__

    @cached_property
    def number(self) -> Callable[[str], int]:
        figured = (rule for rule in self.rules.values() if rule.value is not None)
        return {rule.id: int(self.ratio(rule.id)) for rule in figured}.__getitem__

    @cached_property
    def method(self) -> Callable[[str], str | None]:
        methods = {id: rule.method if rule.enabled else None for id, rule in self.rules.items()}
        return _ById(self.known, None, methods).__getitem__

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
        if not self.has(rule) or not times:
            return []
        return [Step(rule, self.number(rule) * times, facts)]


def step(rule: str, value: int, /, **facts: object) -> Step:
    return Step(rule, value, facts)
