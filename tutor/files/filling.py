"""Filling a form from a document, and reporting every mistake in it with its line."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import deepcopy
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tutor.files.errors import BadInput, Place, Problem
from tutor.files.forms import Form
from tutor.files.reader import Document
from tutor.files.spelling import fold

F = TypeVar("F", bound=Form)
T = TypeVar("T")
_MOST_REPORTED = 100


def fill(form: type[F], document: Document) -> F:
    return fill_and(form, document, lambda filled: filled)


def fill_and(form: type[F], document: Document, build: Callable[[F], T]) -> T:
    """Fill a form and build from it.

    What `build` would find wrong is reported even if the form has mistakes of its own, by running
    it on the part of the form that is sound.
    """
    found: list[str] = [*document.problems]
    try:
        filled = form.model_validate(document.data)
    except ValidationError as error:
        details = error.errors(include_url=False)
        unsound = [_describe(document, detail) for detail in details[:_MOST_REPORTED]]
        found += unsound + _in_the_rest(form, document, build, [one.place for one in unsound])
        if len(details) > _MOST_REPORTED:
            found.append(f"{document.name}: and {len(details) - _MOST_REPORTED} more mistakes.")
    else:
        try:
            built = build(filled)
        except BadInput as error:
            found += error.problems
        else:
            if not found:
                return built
    raise BadInput(*sorted(dict.fromkeys(found), key=lambda one: getattr(one, "line", 1e9)))


def _in_the_rest(
    form: type[F], document: Document, build: Callable[[F], object], unsound: list[Place]
) -> list[str]:
    data = deepcopy(document.data)
    for place in unsound:
        *_, (holder, key) = (
            (None, None),
            *(step for step in _walk(data, place) if isinstance(step[0], dict)),
        )
        if holder is not None:
            holder[key] = None
    try:
        with suppress(ValidationError):
            build(form.model_validate(_without_gaps(data)))
    except BadInput as error:
        # A complaint about something that holds a mistake may only be that mistake's echo.
        return [
            one
            for one in error.problems
            if isinstance(one, Problem)
            if not any(
                _words(place)[: len(_words(one.place))] == _words(one.place) for place in unsound
            )
        ]
    return []


def _words(place: Iterable[str | int]) -> list[str]:
    return [fold(str(part)) for part in place]


def _without_gaps(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_gaps(value) for key, value in data.items() if value is not None}
    return list(map(_without_gaps, data)) if isinstance(data, list) else data


def _walk(data: Any, place: Place) -> list[tuple[Any, Any]]:
    """Each holder on the way to a value, with the key that leads on, as the file spells it."""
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
        steps.append((data, key))
        data = data[key]
    return steps


def problem(document: Document, place: Place, message: str) -> Problem:
    """A mistake at the line of a value, or of the nearest thing that holds it."""
    reached = tuple(key for _, key in _walk(document.data, place))
    while reached not in document.lines:
        reached = reached[:-1]
    line, path = document.lines[reached], ".".join(p[:60] for p in place if isinstance(p, str))
    where = f"{document.name}:{line}: " if document.name else ""
    return Problem.at(f"{where}{path}{': ' if path else ''}{message}", line, place)


_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text",
    "tuple": "a list",
    "dict": "keys with values, such as 'name: Maren'",
    "model": "keys with values, such as 'name: Maren'",
}


def _describe(document: Document, detail: ErrorDetails) -> Problem:
    place, kind, given = detail["loc"], detail["type"], detail["input"]
    place = tuple(part for part in place if part != "[key]")
    found = (
        f"'{given[:60]}'" if isinstance(given, str) else "nothing" if given is None else "a list"
    )
    found = "a mapping" if isinstance(given, dict) else found
    if kind == "extra_forbidden":
        key, _, hint = str(place[-1]).partition("\0")
        place, message = (*place[:-1], key), f"this key isn't expected here.{hint}"
    elif kind == "missing":
        message = "is missing."
    elif kind == "value_error":
        message = str(detail["ctx"]["error"])
    elif kind.endswith(("_parsing", "_type", "_number")) and kind.split("_")[0] in _EXPECTED:
        message = f"expected {_EXPECTED[kind.split('_')[0]]}, not {found}."
    else:
        message = re.sub(r"^\w+ should", "should", detail["msg"]).replace(" after validation", "")
        message += f", not {found}." if isinstance(given, str) and len(given) < 40 else "."
    return problem(document, place, message)
