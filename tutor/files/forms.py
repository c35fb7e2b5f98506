"""What all the file forms share: forgiving keys and values, and errors that give the line."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from tutor.files.errors import BadInput, one_of, suggestion
from tutor.files.reader import Document, Place
from tutor.files.spelling import fold, plain_dashes

FORMAT = 1
E = TypeVar("E", bound=str)
F = TypeVar("F", bound="Form")
T = TypeVar("T")


class Form(BaseModel):
    # Deferred, so that a command pays only for the forms that it reads.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = _keys(cls)
        tidy: dict[str, object] = {}
        for key, value in data.items():
            name = known.get(fold(key))
            if name is None:
                # The hint rides on the key, so that this mistake doesn't hide the others.
                tidy[f"{key}\0{suggestion(fold(key).replace(' ', '_'), known.values())}"] = value
            elif name in tidy:
                tidy[f"{key}\0 It is already given as '{name}'."] = value
            elif value is not None:
                tidy[name] = value
        return tidy


@cache
def _keys(form: type[Form]) -> dict[str, str]:
    names = [field.alias or name for name, field in form.model_fields.items()]
    return {fold(name): name for name in names}


def _number(value: object) -> object:
    if not isinstance(value, str):
        return value
    return re.sub(r"^([+-]?\d+),(\d\d?)$", r"\1.\2", plain_dashes(value).strip())


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _version(value: object) -> object:
    if str(value).isdecimal() and int(str(value)) > FORMAT:
        raise ValueError(f"this file is in format {value}, and needs a newer gurps-tutor.")
    return value


Whole = Annotated[int, BeforeValidator(_number)]
Decimal = Annotated[float, BeforeValidator(_number)]
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Version = Annotated[int, BeforeValidator(_version)]


def term(terms: Iterable[E], **synonyms: E) -> BeforeValidator:
    """Read one of a fixed set of words, however it is spelled."""
    return BeforeValidator(term_reader(terms, **synonyms))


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


def fill(form: type[F], document: Document) -> F:
    try:
        return form.model_validate(document.data)
    except ValidationError as error:
        found = [_describe(document, detail) for detail in error.errors()]
        raise BadInput(*dict.fromkeys(text for _, text in sorted(found))) from error


def plain(form: Form) -> dict[str, Any]:
    """What a form was given, in the usual spelling and ready to be written out."""
    return form.model_dump(mode="json", by_alias=True, exclude_unset=True)


def problem(document: Document, place: Place, message: str) -> str:
    path = ".".join(str(part) for part in place if not isinstance(part, int))
    where = f"{document.name}:{_line(document, place)}: " if document.name else ""
    return f"{where}{path}{': ' if path else ''}{message}"


def _line(document: Document, place: Place) -> int:
    """The line of a value, or of the nearest thing that holds it."""
    data, reached = document.data, Place()
    for part in place:
        if isinstance(data, dict):
            keys = [key for key in data if fold(key) == fold(str(part))]
            if not keys:
                continue
            part = part if part in keys else keys[0]
        elif not (isinstance(data, list) and isinstance(part, int) and part < len(data)):
            continue
        data, reached = data[part], (*reached, part)  # type: ignore[index]
    while reached not in document.lines:
        reached = reached[:-1]
    return document.lines[reached]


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


def _describe(document: Document, detail: ErrorDetails) -> tuple[int, str]:
    place, kind, given = detail["loc"], detail["type"], detail["input"]
    place = tuple(part for part in place if part != "[key]")
    found = f"'{given}'" if isinstance(given, str) else "nothing" if given is None else "a list"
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
    return _line(document, place), problem(document, place, message)
