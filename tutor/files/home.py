"""The user's data folder, and the settings kept in it."""

import os
import tempfile
from pathlib import Path
from typing import Annotated

import yaml

from tutor.engine.terms import Term
from tutor.files import content, reader, rulebooks
from tutor.files.errors import BadInput, one_of
from tutor.files.filling import fill
from tutor.files.forms import (
    FORMAT,
    Form,
    Then,
    Version,
    Within,
    plain,
    term,
)
from tutor.files.spelling import fold

USUAL_PROFILE = "default"


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one move, so that a crash leaves the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, scratch = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        umask = os.umask(0o22)
        os.umask(umask)
        Path(scratch).chmod(0o666 & ~umask)
        Path(scratch).replace(path)
    finally:
        Path(scratch).unlink(missing_ok=True)


def write_new(path: Path, text: str, replacing: bool = False) -> None:
    """Write a file that the user has named. Raises `BadInput` if that can't safely be done."""
    try:
        if path.exists() and not replacing:
            raise BadInput(f"{path} already exists. Give another name, or delete it first.")
        write_whole(path, text)
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: can't be written: {getattr(error, 'strerror', error)}.") from error


class Dice(Term):
    """Whose rolls the player makes with real dice."""

    TUTOR = "tutor"
    MINE = "mine"
    ALL = "all"


def _rules_reference(given: str) -> str:
    """A house file isn't opened here, so that settings can be changed after it has gone."""
    known = (*rulebooks.NAMES, *content.own("houses"))
    if not content.looks_like_path(given) and fold(given) not in map(fold, known):
        raise ValueError(one_of(given, known, "rulebook"))
    return given


def profile_name(name: str) -> str:
    """Names are kept in lower case, so that Ann and ann are one player."""
    tidy = " ".join(name.casefold().split())
    if not 0 < len(tidy) <= 40 or not tidy.isprintable():
        raise ValueError("a profile's name is 1 to 40 characters of plain text.")
    return tidy


class Copy(Form):
    """The user's own copy of a book or a source."""

    file: str
    offset: Annotated[int, Within(-2000, 2000)] = 0


class Settings(Form):
    format: Version = 1
    rules: Annotated[str, Then(_rules_reference)] | None = None
    dice: Annotated[Dice, term(Dice)] = Dice.TUTOR
    critical_tables: bool = False
    coach: bool = True
    profile: Annotated[str, Then(profile_name)] | None = None
    character: str | None = None
    copies: dict[str, Copy] = {}
    viewer: str | None = None


def settings_path() -> Path:
    return content.data_folder() / "settings.yaml"


def load_settings() -> Settings:
    path = settings_path()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on an unreadable folder
        return Settings()
    try:
        text = reader.read_text(path)
        return fill(Settings, reader.parse(text, str(path))) if text.strip() else Settings()
    except BadInput as error:
        raise BadInput(*error.problems, "Mend that file, or delete it to start afresh.") from error


def save_settings(settings: Settings) -> None:
    data = plain(settings.but(format=FORMAT))
    data = {key: value for key, value in data.items() if value != {}}
    write_whole(settings_path(), yaml.safe_dump(data, sort_keys=False, allow_unicode=True))
