"""What all the file forms share: forgiving keys and values."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetJsonSchemaHandler,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue

from tutor.files.errors import one_of
from tutor.files.spelling import fold, plain_dashes

FORMAT = 1
E = TypeVar("E", bound=str)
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
                tidy[f"{key}\0{_nearest(cls, fold(key)[:40])}"] = value
            elif value is not None:
                tidy[name] = value
        return tidy


@cache
def _nearest(form: type[Form], key: str) -> str:
    known = _keys(form)
    close = get_close_matches(key, known, n=1)
    return f" Did you mean '{known[close[0]]}'?" if close else ""


@cache
def _keys(form: type[Form]) -> dict[str, str]:
    names = [field.alias or name for name, field in form.model_fields.items()]
    return {fold(name): name for name in names}


class AlsoAs:
    """Tells editors of a shorter form of a value: these types, or a list as its one item."""

    def __init__(self, *types: str) -> None:
        self._types = list(types)

    def __get_pydantic_json_schema__(
        self, core: Any, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        full = handler(core)
        return {"anyOf": [full, {"type": self._types} if self._types else full["items"]]}


def at_most(limit: int) -> AfterValidator:
    def check(items: tuple[object, ...]) -> tuple[object, ...]:
        if len(items) > limit:
            raise ValueError(f"there are {len(items)} of these, past the limit of {limit}.")
        return items

    return AfterValidator(check)


def shorthand(key: str) -> BeforeValidator:
    """Let a form be given as the text of one of its keys."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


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
Several = Annotated[tuple[T, ...], BeforeValidator(_listed), AlsoAs()]
Label = Annotated[str, AfterValidator(fold)]
"""A name that one part of a file gives, for another to refer to."""
Version = Annotated[int, BeforeValidator(_version)]


def term(terms: Iterable[E], **synonyms: E) -> BeforeValidator:
    """Read one of a fixed set of words, however it is spelled."""
    members = list(terms)
    words = (*map(str, members), *(word.replace("_", " ") for word in synonyms))
    known = Annotated[str, WithJsonSchema({"enum": list(words)})]
    return BeforeValidator(term_reader(members, **synonyms), json_schema_input_type=known)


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
    return form.model_dump(mode="json", by_alias=True, exclude_unset=True)
