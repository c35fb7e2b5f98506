"""One of the user's files as data to be changed. A change that would spoil it isn't kept."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from tutor.content import folders
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold, slug
from tutor.content.rules import rulebooks
from tutor.storage.writing import as_yaml, undone_if_bad, write_whole

Data = dict[str, Any]
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,5}")
_COMMENTS = "This file has comments, which a change made here will remove."


def keyed(data: object) -> Data:
    """With its keys in the one spelling that the editors use."""
    pairs = data.items() if isinstance(data, dict) else ()
    return {key if key.isupper() else fold(key).replace(" ", "_"): value for key, value in pairs}


def path_of(folder: str, name: str) -> Path:
    known = folders.personal(folder)
    if name not in known:
        raise BadInput(one_of(name, known, "file of yours"))
    return known[name]


def new_path(folder: str, title: str) -> Path:
    taken = {*map(fold, folders.available(folder)), *rulebooks.NAMES}
    stems = (f"{slug(title) or 'mine'}{f'-{n}' * (n > 1)}" for n in count(1))
    stem = next(one for one in stems if fold(one) not in taken)
    return folders.data_folder() / folder / f"{stem}.yaml"


def load(path: Path) -> Data:
    return keyed(reader.read(path).data)


def caution(path: Path) -> str:
    lines = reader.read_text(path).splitlines()
    prose = (line for line in lines if line.lstrip().startswith("#") and line.strip(" #.,~=+^"))
    return _COMMENTS if next(prose, None) else ""


def _with_numbers(data: object) -> object:
    """Files are read as text alone, and a figure written back as text would be in quotes."""
    if isinstance(data, dict):
        return {key: _with_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_with_numbers, data))
    return int(data) if isinstance(data, str) and _WHOLE.fullmatch(data) else data


def keep(path: Path, data: Data, check: Callable[[Path], object]) -> None:
    try:
        with undone_if_bad(path):
            write_whole(path, as_yaml(_with_numbers(data)))
            check(path)
    except BadInput as error:
        # Its file and line mean nothing to someone who is filling in a form.
        raise BadInput(*(one.split(": ", 2)[-1] for one in error.problems)) from error
