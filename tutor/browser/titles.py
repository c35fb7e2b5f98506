"""What the user's files call themselves."""

import warnings
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from tutor.content import folders, sheets
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold


def given_in(data: object, *keys: str) -> str:
    named = {fold(key): value for key, value in data.items()} if isinstance(data, dict) else {}
    return next((str(named[key]) for key in keys if named.get(key)), "")


@lru_cache(200)
def _of(path: Path, _content: int) -> str:
    with suppress(BadInput), warnings.catch_warnings(action="ignore"):
        data = sheets.load(path) if path.parent.name == "sheets" else reader.read(path).data
        return given_in(data, "name", "title") or path.stem
    return path.stem


def of(path: Path) -> str:
    """Remembered, since a character builder's file can take a second to read."""
    return _of(path, hash(path.read_bytes()))


def among(files: dict[str, Path]) -> dict[str, str]:
    """By each file's name, which is added where two would read the same."""
    found = {stem: of(path) for stem, path in files.items()}
    every = list(found.values())
    return {stem: f"{one} ({stem})" if every.count(one) > 1 else one for stem, one in found.items()}


def of_character(name: str | None) -> str | None:
    path = folders.own("sheets").get(name or "")
    return of(path) if path else name
