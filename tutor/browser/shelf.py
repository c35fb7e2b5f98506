"""The user's own files: taking one in, listing them, handing one back and removing one."""

import re
import tempfile
import warnings
from contextlib import chdir, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal

from tutor.browser import table, tables, titles
from tutor.content import folders, lessons, sheets
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold, slug
from tutor.content.rules import rulebooks
from tutor.language.words_out.parts import Part, Portable, Text
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.storage import additions, backup, file_kinds
from tutor.storage.file_kinds import Kind
from tutor.storage.progress import Progress
from tutor.storage.settings import load_settings, save_settings, settings_path
from tutor.storage.writing import undone_if_bad, write_whole
from tutor.tables import pack, parcels, reports

_FOLDERS = {
    Kind.FIGHTER: "sheets",
    Kind.HOUSE: "houses",
    Kind.SCENARIO: "scenarios",
    Kind.LESSON: "lessons",
    Kind.SAVE: "saves",
}
_NAMES = {
    Kind.FIGHTER: "character",
    Kind.HOUSE: "house rules",
    Kind.SCENARIO: "fight",
    Kind.SAVE: "saved fight",
}
_ENDINGS = r"(?i)(\.(ya?ml|json|gcs|gca5|txt|md|xml))+$"
_SETTINGS = {Kind.FIGHTER: "character", Kind.HOUSE: "rules"}
_ONWARD = {
    Kind.FIGHTER: "You now play this character.",
    Kind.HOUSE: "You now play by these rules.",
    Kind.SCENARIO: "It is among the fights.",
    Kind.LESSON: "It is in the course, under Your own.",
    Kind.SAVE: "It is among the fights.",
}


class KeptFile(Portable, frozen=True):
    folder: str
    name: str
    what: str
    title: str
    in_use: bool = False


class Shelf(Portable, frozen=True):
    files: tuple[KeptFile, ...]
    starters: dict[str, str]
    """Text to begin a file from, by what it is."""
    most_bytes: int


class Brought(Portable, frozen=True):
    told: tuple[Part, ...]
    character: str | None = None
    page: Literal["", "table", "tables", "party"] = ""
    """Where to go on to."""


class Download(Portable, frozen=True):
    name: str
    content: bytes


def shelf() -> Shelf:
    settings = load_settings()
    files = (
        KeptFile(
            folder,
            path.name,
            _NAMES.get(kind, kind.value),
            titles.of(path) if kind in (Kind.HOUSE, Kind.SCENARIO) else path.stem,
            path.stem == getattr(settings, _SETTINGS.get(kind, ""), None),
        )
        for kind, folder in _FOLDERS.items()
        for path in folders.listed(folder)
    )
    starters = {
        _NAMES[kind]: (folders.folder("starters") / f"{kind}.yaml").read_text("utf-8")
        for kind in _SETTINGS
    }
    return Shelf(tuple(files), starters, reader.MOST_SAVED_BYTES)


def _kept(folder: str, name: str) -> Path:
    known = (
        {path.name: path for path in folders.listed(folder)} if folder in _FOLDERS.values() else {}
    )
    if name not in known:
        raise BadInput(one_of(name, known, "file"))
    return known[name]


def fetch(folder: str, name: str) -> Download:
    return Download(name, _kept(folder, name).read_bytes())


def progress_file() -> Download:
    return Download("gurps-tutor-progress.json", backup.text_of(Progress(table.warn)).encode())


def _check(path: Path, kind: Kind) -> list[str]:
    """What looks like a slip in a file. Raises `BadInput`."""
    if kind is Kind.LESSON:
        lessons.read(path, partial(open_lesson, rules=table.rules_named()))
        return []
    return list(file_kinds.doubts(path, kind, [rulebooks.load(rulebooks.DEFAULT)]))


def _sound() -> set[str]:
    """Of the files that can name others."""
    found = set()
    for kind in (Kind.HOUSE, Kind.SCENARIO, Kind.LESSON):
        for path in folders.listed(_FOLDERS[kind]):
            with suppress(BadInput), warnings.catch_warnings(action="ignore"):
                _check(path, kind)
                found.add(path.name)
    return found


def discard(folder: str, name: str) -> Shelf:
    path, settings, sound = _kept(folder, name), load_settings(), _sound()
    unset = (key for kind, key in _SETTINGS.items() if _FOLDERS[kind] == folder)
    with undone_if_bad(settings_path()), undone_if_bad(path):
        save_settings(
            settings.but(**{key: None for key in unset if getattr(settings, key) == path.stem})
        )
        path.unlink()
        if needy := sorted(sound - _sound() - {name}):
            raise BadInput(f"{name} is needed by {', '.join(needy)}. Remove that first.")
    additions.forget(path)
    return shelf()


def bring(name: str, content: bytes, for_the_table: bool = False) -> Brought:
    """A file that was picked, or with no name, text that was pasted."""
    # From its own folder, a message names the file just as its owner knows it.
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        path = Path(re.sub(r"[/\\\0]", "-", name)[-100:].lstrip(".") or "pasted")
        path.write_bytes(content)
        text = reader.read_text(path, reader.MOST_SAVED_BYTES)
        if backup.is_one(text):
            return Brought((Text(backup.restore(Progress(table.warn), path), "good"),))
        if f'"{pack.SIGNATURE}"' in text[:100]:
            return Brought((Text(tables.join(pack.read(path)), "good"),), page="tables")
        if f'"{reports.SIGNATURE}"' in text[:100]:
            tables.keep(report := parcels.from_file(path, reports.Report, reports.WHAT))
            return Brought((Text(f"That is {report.name}'s report.", "good"),), page="party")
        kind = Kind.SAVE if '"scenario_id"' in text else file_kinds.of(path)
        if kind not in _FOLDERS:
            raise BadInput(f"{path}: looks like a {kind} file, which only the terminal opens.")
        ending = ".json" if kind is Kind.SAVE else sheets.format_of(path).value
        stem = re.sub(_ENDINGS, "", path.name).strip() if name else slug(_title(path, kind))
    kept, replaced = _place_for(kind, stem or kind.value, ending)
    try:
        # It is checked where it will lie, among the files that it names.
        with undone_if_bad(kept):
            write_whole(kept, content)
            doubts = _check(kept, kind)
    except BadInput as error:
        raise BadInput(*(one.replace(str(kept), path.name) for one in error.problems)) from error
    someone_elses = for_the_table and kind is Kind.FIGHTER
    if kind in _SETTINGS and not someone_elses:
        save_settings(load_settings().but(**{_SETTINGS[kind]: kept.stem}))
    onward = "It is there for your table and its fights." if someone_elses else _ONWARD[kind]
    news = f"Kept as {kept.name}{', in place of the earlier one' * replaced}. {onward}"
    told = (Text(news, "good"), *(Text(doubt, "warn") for doubt in doubts))
    character = kept.stem if kind is Kind.FIGHTER else None
    return Brought(told, character, "table" if for_the_table else "")


def _title(path: Path, kind: Kind) -> str:
    """What pasted text calls itself."""
    data = (
        {}
        if kind is Kind.SAVE
        else sheets.load(path)
        if kind is Kind.FIGHTER
        else reader.read(path).data
    )
    return titles.given_in(data, "id", "name", "title")


def _place_for(kind: Kind, stem: str, ending: str) -> tuple[Path, bool]:
    """A newer copy of a file replaces the older. A saved fight never replaces another."""
    folder = folders.data_folder() / _FOLDERS[kind]
    taken = {fold(path.stem): path for path in folders.listed(folder.name)}
    reserved = rulebooks.NAMES if kind is Kind.HOUSE else ()

    def will_do(path: Path) -> bool:
        name = fold(path.stem)
        same = taken.get(name) == path and kind is not Kind.SAVE
        return name not in reserved and (same or name not in taken)

    path = next(filter(will_do, (folder / f"{stem}{f'-{n}' * (n > 1)}{ending}" for n in count(1))))
    return path, path.exists()
