"""Filling a form from a document, and reporting every mistake in it with its line."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from tutor.content.reading.errors import BadInput, Place, Problem, suggestion
from tutor.content.reading.forms import (
    Field,
    Form,
    Length,
    Read,
    Shape,
    Short,
    Then,
    Within,
    comma_list,
    fields,
    other_names,
)
from tutor.content.reading.reader import Document
from tutor.content.reading.spelling import as_typed, fold, plain_dashes

F = TypeVar("F", bound=Form)
T = TypeVar("T")
_MOST_REPORTED = 100
_WRONG = object()
_TRUTHS = dict.fromkeys(("true", "yes", "on", "y", "1"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "off", "n", "0"), False)
_NUMBER = re.compile(r"[+-]?(\d{1,15}(\.\d{0,15}|,\d\d?)?|\.\d{1,15})", re.ASCII)
_LONGHAND = {"strength": "ST", "dexterity": "DX", "intelligence": "IQ", "health": "HT"}
_LONGHAND |= {"hit points": "HP", "fatigue points": "FP", "size": "SM", "size modifier": "SM"}


def fill(form: type[F], document: Document) -> F:
    return fill_and(form, document, lambda filled: filled)


def fill_and(form: type[F], document: Document, build: Callable[[F], T]) -> T:
    """Fill a form and build from it.

    What `build` would find wrong is reported even if the form has mistakes of its own, by running
    it on the part of the form that is sound.
    """
    filler = _Filler(document)
    filled = filler.value(Shape(form, (), {}, False), document.data, ())
    found: list[str] = [*document.problems, *filler.problems]
    try:
        if filled is not _WRONG:
            built = build(filled)
            if not found:
                return built
    except BadInput as error:
        found += [one for one in error.problems if not _echoes(one, filler.problems)]
    if filler.unreported:
        found.append(f"{document.name}: and {filler.unreported} more mistakes.")
    raise BadInput(*sorted(dict.fromkeys(found), key=lambda one: getattr(one, "line", 1e9)))


def _echoes(later: str, earlier: list[Problem]) -> bool:
    """A complaint about something that holds a mistake may only be that mistake again."""

    def words(place: Iterable[str | int]) -> list[str]:
        return [fold(str(part)) for part in place]

    place = words(getattr(later, "place", ()))
    return any(words(one.place)[: len(place)] == place for one in earlier)


def _unexpected(wanted: str, given: object) -> ValueError:
    kinds: dict[type, str] = {type(None): "nothing", list: "a list", dict: "a mapping"}
    return ValueError(f"expected {wanted}, not {kinds.get(type(given)) or repr(str(given)[:60])}.")


def _scalar(kind: type, given: object) -> object:
    if kind is str:
        if isinstance(given, str):
            return as_typed(given)
        raise _unexpected("text", given)
    text = plain_dashes(str(given)).strip().lower()
    if kind is bool:
        if text in _TRUTHS:
            return _TRUTHS[text]
        raise _unexpected("true or false", given)
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
    if number is None or (kind is int and not number.is_integer()):
        raise _unexpected("a whole number" if kind is int else "a number", given)
    return kind(number)


def _check_marks(marks: dict[type, Any], value: Any) -> None:
    least, most = marks.get(Within, (None, None))
    if (least is not None and value < least) or (most is not None and value > most):
        span = f"{most} or less" if least is None else f"{least} or more"
        raise ValueError(
            f"expected {span if None in (least, most) else f'{least} to {most}'}, not {value}."
        )
    least, most = marks.get(Length, (0, None))
    if least and len(value) < least:
        raise ValueError("this can't be empty.")
    if most is not None and len(value) > most:
        what = "characters" if isinstance(value, str) else "entries"
        raise ValueError(f"this has {len(value)} {what}, past the limit of {most}.")


class _Filler:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.problems: list[Problem] = []
        self.unreported = 0

    def _complain(self, place: Place, message: Callable[[], str]) -> None:
        if len(self.problems) < _MOST_REPORTED:
            self.problems.append(problem(self._document, place, message()))
        else:
            self.unreported += 1

    def value(self, shape: Shape, given: object, place: Place) -> Any:
        """The value, or `_WRONG` once its mistakes have been noted."""
        marks = shape.marks
        if shape.kind is Any or (given is None and shape.optional):
            return given
        try:
            given = marks[Short].expand(given) if Short in marks else given
            found = marks[Read].read(given) if Read in marks else self._typed(shape, given, place)
            if found is _WRONG or not marks:
                return found
            _check_marks(marks, found)
            return marks[Then].apply(found) if Then in marks else found
        except ValueError as error:
            message, *key = error.args
            self._complain((*place, *key), message.__str__)
            return _WRONG

    def _typed(self, shape: Shape, given: object, place: Place) -> object:
        if shape.kind is tuple:
            item = shape.parts[0]
            if item.kind is int or "enum" in getattr(item.marks.get(Read), "schema", ()):
                given = comma_list(given)
            items = given if isinstance(given, list) else [given]
            if len(shape.parts) > 1 and len(items) != len(shape.parts):
                raise ValueError(
                    f"expected {len(shape.parts)} numbers, as [3, 2], not {len(items)}."
                )
            found = [self.value(item, one, (*place, n)) for n, one in enumerate(items)]
            return _WRONG if any(one is _WRONG for one in found) else tuple(found)
        if shape.kind is not dict and not issubclass(shape.kind, Form):
            return _scalar(shape.kind, given)
        if not isinstance(given, dict):
            keys = (
                []
                if shape.parts
                else [f.key for f in fields(shape.kind).values() if f.key != "format"]
            )
            raise _unexpected(
                f"keys with values, as {{{', '.join(f'{k}: ...' for k in keys[:3] or ['key'])}}}",
                given,
            )
        return (
            self._mapping(shape, given, place)
            if shape.parts
            else self._form(shape.kind, given, place)
        )

    def _mapping(self, shape: Shape, given: dict[str, object], place: Place) -> object:
        found, whole = {}, True
        for key, item in given.items():
            name, value = (
                self.value(s, v, (*place, key))
                for s, v in zip(shape.parts, (key, item), strict=True)
            )
            if name is _WRONG or value is _WRONG:
                # A label may be referred to elsewhere, and its absence would only mislead.
                whole = whole and Then not in shape.parts[0].marks
            elif name in found:
                self._complain((*place, key), lambda: "this is given twice, in other words.")
            else:
                found[name] = value
        return found if whole else _WRONG

    def _form(self, form: type[Form], given: dict[str, object], place: Place) -> object:
        known, found, before = fields(form), dict[str, Any](), len(self.problems) + self.unreported
        for key, item in given.items():
            if (field := known.get(fold(key)) or _also_called(key, form)) is None:
                self._complain((*place, key), partial(_unknown, key, form))
            elif field.name in found:
                self._complain((*place, key), lambda: "this is given twice, in other words.")
            elif item is not None:
                found[field.name] = self.value(field.shape, item, (*place, field.key))
        for field in known.values():
            if field.required and field.name not in found:
                self._complain((*place, field.key), lambda: "is missing.")
        sound = {name: value for name, value in found.items() if value is not _WRONG}
        if any(field.required and field.name not in sound for field in known.values()):
            return _WRONG
        filled = form(**sound)
        try:
            filled.check()
        except ValueError:
            if len(self.problems) + self.unreported == before:
                raise
            return _WRONG
        return filled


def _also_called(key: str, form: type[Form]) -> Field | None:
    return next((one for name, one in other_names(form).items() if fold(name) == fold(key)), None)


def _unknown(key: str, form: type[Form]) -> str:
    spelled = {folded: field.key for folded, field in fields(form).items()}
    spelled |= {long: short for long, short in _LONGHAND.items() if short in spelled.values()}
    return f"this key isn't expected here.{suggestion(fold(key), spelled)}"


def _as_spelled(data: Any, place: Place) -> Place:
    """As much of the way to a value as there is, in the file's own spelling."""
    steps = []
    for part in place:
        if isinstance(data, dict):
            alike = (key for key in data if fold(key) == fold(str(part)))
            if (key := part if part in data else next(alike, None)) is None:
                continue
        elif isinstance(data, list) and isinstance(part, int) and part < len(data):
            key = part
        else:
            continue
        steps.append(key)
        data = data[key]
    return tuple(steps)


def problem(document: Document, place: Place, message: str) -> Problem:
    """A mistake at the line of a value, or of the nearest thing that holds it."""
    reached = _as_spelled(document.data, place)
    while reached not in document.lines:
        reached = reached[:-1]
    line, path = document.lines[reached], ".".join(p[:60] for p in place if isinstance(p, str))
    where = f"{document.name}:{line}: " if document.name else ""
    return Problem.at(f"{where}{path}{': ' if path else ''}{message}", line, place)
