"""The rules, the player and the character that the settings name."""

import warnings
from functools import lru_cache
from pathlib import Path

from tutor.activities.player import Player
from tutor.content import folders, sheets
from tutor.content.reading.errors import BadInput, Doubt
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.storage import additions
from tutor.storage.progress import Progress
from tutor.storage.settings import load_settings


def warn(text: str) -> None:
    warnings.warn(Doubt(text), stacklevel=1)


@lru_cache(4)
def _read(name: str, _houses: tuple[tuple[Path, bytes], ...]) -> Rulebook:
    return rulebook_finder.rulebook(name, folders.data_folder())


def rules_named(name: str = "") -> Rulebook:
    """The table's own, if there is no name."""
    houses = tuple((path, path.read_bytes()) for path in folders.own("houses").values())
    return _read(name or load_settings().rules or rulebooks.DEFAULT, houses)


def rulebook_names() -> list[str]:
    return [*rulebooks.NAMES, *folders.own("houses")]


def keep_progress(before: Rulebook, after: Rulebook) -> None:
    """Through the renaming of a house."""
    if before.name != after.name and before.base == after.base:
        Progress(warn).carry_over(before.name, after.name)


def player() -> Player:
    settings = load_settings()
    return Player(rules_named(), settings, Progress(warn, settings.profile), warn)


def sheet_named(name: str) -> Data:
    path = sheets.find(name)
    return additions.for_play(path, sheets.load(path))


def character() -> Data | None:
    chosen = load_settings().character
    try:
        return sheet_named(chosen) if chosen else None
    except BadInput as error:
        warn(f"Going on without your character. {error.problems[0]}")
        return None
