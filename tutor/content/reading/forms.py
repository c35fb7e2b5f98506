"""Declaring the form of a file.

A form is a class with annotated keys, and the marks here go in `Annotated`. This is our own, and
not pydantic, because importing that and building its models took longer than all the rest of a
lesson's start.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    NamedTuple,
    Self,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
)

from tutor.content.reading.errors import one_of
from tutor.content.reading.spelling import american, fold

FORMAT = 1
E = TypeVar("E", bound=str)
T = TypeVar("T")


@dataclass_transform(kw_only_default=True)
class Form:
    """Defaults stay on the class, so `vars` holds just what the file gave."""

    def __init__(self, **given: Any) -> None:
        vars(self).update(given)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def but(self, **changes: Any) -> Self:
        return type(self)(**vars(self) | changes)

    def check(self) -> None:
        """Raise `ValueError` if keys that are each sound don't go together.

        Its second argument, if it has one, is the key to blame.
        """


class Key(NamedTuple):
    """A key's name in the file, where Python can't have it."""

    name: str


class Also(NamedTuple):
    """Another name for a key."""

    name: str


class Within(NamedTuple):
    least: float | None = None
    most: float | None = None


class Length(NamedTuple):
    least: int = 0
    most: int | None = None


class Read:
    """Reads a value in place of its type, or raises `ValueError`. `schema` is for editors."""

    def __init__(self, read: Callable[[Any], object], **schema: object) -> None:
        self.read, self.schema = read, schema


class Short:
    """Turns a shorter way to write a value, of these JSON types, into the full one."""

    def __init__(self, expand: Callable[[object], object], *types: str) -> None:
        self.expand, self.types = expand, types


class Then(NamedTuple):
    """Checks or tidies a value once it has been read."""

    apply: Callable[[Any], object]


class Shape(NamedTuple):
    """An annotation taken apart."""

    kind: Any
    parts: tuple["Shape", ...]
    marks: dict[type, Any]
    optional: bool


def _shape(annotation: Any) -> Shape:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = _shape(parts[0])
        return inner._replace(marks=inner.marks | {type(mark): mark for mark in parts[1:]})
    if origin in (Union, UnionType):
        return _shape(parts[0])._replace(optional=type(None) in parts)
    return Shape(origin or annotation, tuple(_shape(p) for p in parts if p is not ...), {}, False)


class Field(NamedTuple):
    name: str
    key: str
    shape: Shape
    required: bool


def fields(form: type[Form]) -> dict[str, Field]:
    """By the folded spelling of each key."""
    return _fields(form.__mro__)


@cache
def _fields(ancestry: tuple[type, ...]) -> dict[str, Field]:
    found = {}
    for ancestor in reversed(ancestry):
        for name, annotation in getattr(ancestor, "__annotations__", {}).items():
            shape = _shape(annotation)
            key = shape.marks.get(Key, Key(name)).name
            required = not hasattr(ancestor, name) or not (
                shape.optional or getattr(ancestor, name) is not None
            )
            found[fold(key)] = Field(name, key, shape, required)
    return found


def other_names(form: type[Form]) -> dict[str, Field]:
    return {f.shape.marks[Also].name: f for f in fields(form).values() if Also in f.shape.marks}


def comma_list(value: object) -> object:
    return [part.strip() for part in value.split(",")] if isinstance(value, str) else value


def _version(number: int) -> int:
    if number > FORMAT:
        raise ValueError(f"this file is in format {number}, and needs a newer gurps-tutor.")
    return number


def _as_given(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("expected a name or a path.")
    return value


PathText = Annotated[str, Read(_as_given, type="string")]
"""May name a file, so not a character of it is tidied."""
Several = tuple[T, ...]
"""A list, or its only item."""
Label = Annotated[str, Then(fold)]
"""A name that one part of a file gives, for another to refer to."""
Phrases = Annotated[Several[str], Short(comma_list, "string")]
"""Short phrases, which may also be written on one line with commas."""
Codes = Annotated[Phrases, Then(lambda words: tuple(map(american, words)))]
"""Rule ids and conditions, in any case and either spelling."""
Version = Annotated[int, Within(1), Then(_version)]


def shorthand(key: str) -> Short:
    """Let a form be given as the text of one of its keys."""
    return Short(lambda value: {key: value} if isinstance(value, str) else value, "string")


def term(terms: Iterable[E], **synonyms: E) -> Read:
    """Read one of a fixed set of words, however it is spelled."""
    members = list(terms)
    words = [*map(str, members), *(word.replace("_", " ") for word in synonyms)]
    return Read(term_reader(members, **synonyms), enum=words)


def term_reader(terms: Iterable[E], **synonyms: E) -> Callable[[object], E]:
    members = list(terms)
    known = {fold(m): m for m in members} | {fold(word): m for word, m in synonyms.items()}

    def read(value: object) -> E:
        if not isinstance(value, str):
            raise ValueError(f"expected one of: {', '.join(members)}.")
        if fold(value) not in known:
            raise ValueError(one_of(value, map(str, members)))
        return known[fold(value)]

    return read


def plain(form: Form) -> dict[str, Any]:
    """What a form was given, in the usual spelling and ready to be written out."""
    given = (
        field for field in fields(type(form)).values() if vars(form).get(field.name) is not None
    )
    return {field.key: _written(getattr(form, field.name)) for field in given}


def _written(value: object) -> object:
    if isinstance(value, Form):
        return plain(value)
    if isinstance(value, Mapping):
        return {str(key): _written(item) for key, item in value.items()}
    if isinstance(value, tuple) and type(value) is tuple:
        return list(map(_written, value))
    return value if value is None or isinstance(value, int | float) else str(value)
