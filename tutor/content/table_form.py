"""The keys of `table.yaml`."""

from typing import Annotated

from tutor.content.reading.forms import Form, PathText, Phrases, Then, Version

_LONGEST_NAME = 60
_LONGEST_NOTE = 2000


def _name(text: str) -> str:
    if not 0 < len(name := " ".join(text.split())) <= _LONGEST_NAME:
        raise ValueError(f"a table's name is 1 to {_LONGEST_NAME} characters.")
    return name


def _note(text: str) -> str:
    if len(text) > _LONGEST_NOTE:
        raise ValueError(f"a note is at most {_LONGEST_NOTE:,} characters.")
    return text.strip()


class TableForm(Form):
    format: Version = 1
    name: Annotated[str, Then(_name)]
    rules: PathText
    note: Annotated[str, Then(_note)] = ""
    characters: Phrases | None = None
    practice: Phrases = ()
