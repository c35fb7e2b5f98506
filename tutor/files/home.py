"""The user's data folder, and the settings kept in it."""

import os
import tempfile
from pathlib import Path
from typing import Annotated

import yaml
from platformdirs import user_data_path
from pydantic import AfterValidator

from tutor.engine.terms import Term
from tutor.files import reader, rulebooks
from tutor.files.errors import BadInput, one_of
from tutor.files.forms import Form, Version, fill, term
from tutor.files.spelling import fold

USUAL_PROFILE = "default"


def folder() -> Path:
    chosen = os.environ.get("GURPS_TUTOR_HOME")
    return Path(chosen) if chosen else user_data_path("gurps-tutor", appauthor=False)


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one move, so that a crash leaves the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, scratch = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        Path(scratch).replace(path)
    finally:
        Path(scratch).unlink(missing_ok=True)


class Dice(Term):
    """Whose rolls the player makes with real dice."""

    TUTOR = "tutor"
    MINE = "mine"
    ALL = "all"


def _rulebook_name(name: str) -> str:
    if fold(name) not in rulebooks.NAMES:
        raise ValueError(one_of(name, rulebooks.NAMES, "rulebook"))
    return fold(name)


def profile_name(name: str) -> str:
    """Names are kept in lower case, so that Ann and ann are one player."""
    tidy = " ".join(name.casefold().split())
    if not 0 < len(tidy) <= 40 or not tidy.isprintable():
        raise ValueError("a profile's name is 1 to 40 characters of plain text.")
    return tidy


class Settings(Form):
    format: Version = 1
    rules: Annotated[str, AfterValidator(_rulebook_name)] | None = None
    dice: Annotated[Dice, term(Dice)] = Dice.TUTOR
    critical_tables: bool = False
    coach: bool = True
    profile: Annotated[str, AfterValidator(profile_name)] | None = None


def settings_path() -> Path:
    return folder() / "settings.yaml"


def load_settings() -> Settings:
    path = settings_path()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on an unreadable folder
        return Settings()
    try:
        return fill(Settings, reader.read(path))
    except BadInput as error:
        raise BadInput(*error.problems, "Mend that file, or delete it to start afresh.") from error


def save_settings(settings: Settings) -> None:
    data = settings.model_dump(mode="json", exclude_none=True)
    write_whole(settings_path(), yaml.safe_dump(data, sort_keys=False))
