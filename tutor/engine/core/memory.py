"""Remembering a function's results without ever saying which facts they depend on.

A `remembered` function is given its arguments whole. While it runs, each `Watchable` among them
notes which of its fields are read, and results are filed under every field that the function has
ever read. So two fighters who differ only in what a rule ignores share a result, and a rule that
starts to read a new field is filed under that field from then on.

The function must be pure, and its result must not hold any of its watched arguments.
"""

import inspect
from collections.abc import Callable, Hashable
from functools import cached_property, partial, wraps
from operator import attrgetter
from typing import Any, ParamSpec, TypeVar, cast, get_args, get_origin

from msgspec import Struct
from msgspec.structs import astuple, fields

from tutor.engine.core.values import REMEMBERED

P = ParamSpec("P")
T = TypeVar("T")

enabled = True
"""Tests switch this off, to compare play with and without."""
_GLANCES: set[Callable[..., object]] = set()
_ALL: list["_Memory"] = []


class Watchable(Struct, frozen=True):
    """A value whose fields a remembered function is watched reading."""


def glance(method: Callable[P, T]) -> Callable[P, T]:
    """Marks a method that says something coarse about one field, such as that HP is low.

    Results are filed under its answer and not under the field, so more of them are shared. It may
    take only whole numbers.
    """
    _GLANCES.add(method)
    return method


def _watchable(annotation: object) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Watchable)


class _Watch:
    """What has been read of one argument, or of one part of it."""

    def __init__(self, kind: type[Watchable], learned: Callable[[], None]) -> None:
        self._kind, self._learned = kind, learned
        self.read: list[str] = []
        self._glances: list[str] = []
        self._parts: list[tuple[int, str, bool, _Watch]] = []
        for place, field in enumerate(fields(kind)):
            several = get_origin(field.type) is tuple
            if _watchable(part := get_args(field.type)[0] if several else field.type):
                self._parts.append((place, field.name, several, _Watch(part, learned)))
        self._twin = self._twin_class()

    def _twin_class(self) -> Any:
        """A subclass, so that the copies which a rule makes of a watched value are watched too."""
        kind = self._kind
        whole = attrgetter(*kind.__struct_fields__)

        def same(one: object, other: object) -> bool:
            return isinstance(other, kind) and whole(one) == whole(other)

        # msgspec compares and hashes in C, which would read every field unnoticed.
        methods: dict[str, object] = {
            "__eq__": same,
            "__ne__": lambda one, other: not same(one, other),
            "__hash__": lambda one: hash(whole(one)),
        }
        for name, method in vars(kind).items():
            if inspect.isfunction(method) and method in _GLANCES:
                methods[name] = self._noting(name)
        twin: Any = type(kind.__name__, (kind,), methods)
        for name in set(kind.__struct_fields__) - {name for _, name, _, _ in self._parts}:
            setattr(twin, name, property(partial(self._first_read, name)))
        return twin

    def _first_read(self, name: str, value: object) -> object:
        delattr(self._twin, name)
        self.read.append(name)
        self._learned()
        return getattr(value, name)

    def _noting(self, name: str) -> Callable[..., object]:
        def glanced(value: Watchable, *numbers: int) -> object:
            if (call := f"{name}({', '.join(map(str, numbers))})") not in self._glances:
                self._glances.append(call)
                self._learned()
            return getattr(self._kind(*astuple(value)), name)(*numbers)

        return glanced

    def key(self, value: str) -> str:
        """As Python, all that has been read of a value, each with a comma after it."""
        key = "".join(f"{value}.{what}," for what in (*self.read, *self._glances))
        for _, name, several, part in self._parts:
            each = f"*[({part.key('one')}) for one in {value}.{name}],"
            key += each if several else part.key(f"{value}.{name}")
        return key

    def watched(self, value: Watchable) -> Watchable:
        values = list(astuple(value))
        for place, _, several, part in self._parts:
            old = values[place]
            values[place] = tuple(map(part.watched, old)) if several else part.watched(old)
        twin: Watchable = self._twin(*values)
        return twin


class _Memory:
    key: Callable[..., Hashable]

    def __init__(self, function: Callable[..., object]) -> None:
        self.function = function
        self.results: dict[Hashable, Any] = {}
        self._stale = True

    @cached_property
    def watches(self) -> list[_Watch | None]:
        """One for each argument. Made on first use, to spare the launch."""
        kinds = (one.annotation for one in inspect.signature(self.function).parameters.values())
        return [_Watch(kind, self._learned) if _watchable(kind) else None for kind in kinds]

    def _learned(self) -> None:
        self.results.clear()
        self._stale = True

    def _key_of(self, args: tuple[Any, ...]) -> Hashable:
        if self._stale:
            # Compiled from our own field names, since a simulation asks for keys all the time.
            names = {f"arg{n}": watch for n, watch in enumerate(self.watches)}
            parts = (watch.key(name) if watch else f"{name}," for name, watch in names.items())
            self.key = eval(f"lambda {', '.join(names)}: ({''.join(parts)})")
            self._stale = False
        return self.key(*args)

    def work_out(self, args: tuple[Any, ...]) -> object:
        if not enabled:
            return self.function(*args)
        pairs = zip(self.watches, args, strict=True)
        try:
            result = self.function(*[watch.watched(arg) if watch else arg for watch, arg in pairs])
        finally:
            # If a remembered caller is watching these arguments, it learns here what was read.
            key = self._key_of(args)
        if len(self.results) >= REMEMBERED:
            self.results.clear()
        self.results[key] = result
        return result


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """Every argument must be given, by position."""
    memory = _Memory(function)
    _ALL.append(memory)
    results = memory.results

    @wraps(function)
    def recall(*args: Any) -> Any:
        if results and (result := results.get(memory.key(*args), memory)) is not memory:
            return result
        return memory.work_out(args)

    return cast("Callable[P, T]", recall)


def forget() -> None:
    for memory in _ALL:
        memory.results.clear()


def facts_read(function: Callable[..., object]) -> set[str]:
    """The fields of its arguments that a remembered function has read so far."""
    memory = next(one for one in _ALL if one.function is inspect.unwrap(function))
    return {name for watch in memory.watches if watch for name in watch.read}
