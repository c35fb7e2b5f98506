"""The table's rules and the user's preferences."""

from pathlib import Path
from typing import Annotated

from tutor.coach.stakes import Opponents
from tutor.content import folders
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.filling import fill
from tutor.content.reading.forms import FORMAT, Form, PathText, Then, Version, Within, plain, term
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebooks
from tutor.engine.core.terms import Term
from tutor.fights.referee import Dice
from tutor.storage.writing import as_yaml, write_whole

USUAL_PROFILE = "default"


def _rules_reference(given: str) -> str:
    """A house file isn't opened here, so that settings can be changed after it has gone."""
    known = (*rulebooks.NAMES, *folders.own("houses"))
    if not folders.looks_like_path(given) and fold(given) not in map(fold, known):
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

    file: PathText
    offset: Annotated[int, Within(-2000, 2000)] = 0


class Detail(Term):
    """How much of each sum is shown."""

    BRIEF = "brief"
    FULL = "full"


class Settings(Form):
    format: Version = 1
    rules: Annotated[PathText, Then(_rules_reference)] | None = None
    dice: Annotated[Dice, term(Dice)] = Dice.TUTOR
    critical_tables: bool = False
    coach: bool = True
    opponents: Annotated[Opponents, term(Opponents)] = Opponents.USUAL
    detail: Annotated[Detail, term(Detail)] = Detail.BRIEF
    everything: bool = False
    """Menus, drills and advice use every rule, and not only those that lessons have taught."""
    profile: Annotated[str, Then(profile_name)] | None = None
    character: PathText | None = None
    copies: dict[str, Copy] = {}
    viewer: PathText | None = None


def settings_path() -> Path:
    return folders.data_folder() / "settings.yaml"


def load_settings() -> Settings:
    path = settings_path()
    try:
        if not path.exists():
            return Settings()
    except OSError as error:
        folders.unreadable(path, error)
        return Settings()
    try:
        text = reader.read_text(path)
        return fill(Settings, reader.parse(text, str(path))) if text.strip() else Settings()
    except BadInput as error:
        raise BadInput(*error.problems, "Mend that file, or delete it to start afresh.") from error


def save_settings(settings: Settings) -> None:
    data = plain(settings.but(format=FORMAT))
    data = {key: value for key, value in data.items() if value != {}}
    try:
        write_whole(settings_path(), as_yaml(data))
    except OSError as error:
        folder = folders.data_folder()
        raise BadInput(f"Settings can't be kept in {folder}: {error.strerror}.") from error
