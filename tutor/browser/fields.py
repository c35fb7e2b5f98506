"""A form for the page to draw. Its values come back as text, by id."""

from collections.abc import Iterable, Mapping
from typing import Literal

from tutor.language.words_out.parts import Portable

Values = dict[str, str]
YES, NO = "yes", "no"


class Field(Portable, frozen=True):
    id: str
    label: str
    input: Literal["number", "text", "choice", "switch"]
    value: str
    choices: tuple[tuple[str, str], ...] = ()
    """Each value with its label."""
    hint: str = ""
    problem: str = ""
    wide: bool = False
    roll: str = ""
    """For dice, a total to take in place of real ones."""


class Section(Portable, frozen=True):
    title: str
    fields: tuple[Field, ...]


def choice(
    id: str, label: str, value: str, among: Mapping[str, str] | Iterable[str], wide: bool = False
) -> Field:
    labeled = among if isinstance(among, Mapping) else {str(one): str(one) for one in among}
    return Field(id, label, "choice", value, tuple(labeled.items()), wide=wide)


def switch(id: str, label: str, on: bool, hint: str = "") -> Field:
    return Field(id, label, "switch", YES if on else NO, hint=hint, wide=bool(hint))
