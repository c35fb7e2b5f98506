"""The user's own files: taking one in, listing them, handing one back and removing one."""

import re
import tempfile
from contextlib import chdir
from functools import partial
from itertools import count
from pathlib import Path

from tutor.browser import table
from tutor.content import folders, lessons, sheets
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import slug
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.fights.loading import open_scenario
from tutor.language.words_out.parts import Part, Portable, Text
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.storage import additions, backup, file_kinds
from tutor.storage.file_kinds import Kind
from tutor.storage.progress import Progress
from tutor.storage.settings import load_settings, save_settings
from tutor.storage.writing import write_whole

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
    in_use: bool = False


class Shelf(Portable, frozen=True):
    files: tuple[KeptFile, ...]
    starters: dict[str, str]
    """Text to begin a file from, by what it is."""
    most_bytes: int


class Brought(Portable, frozen=True):
    told: tuple[Part, ...]
    character: str | None = None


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


def discard(folder: str, name: str) -> Shelf:
    path, settings = _kept(folder, name), load_settings()
    for kind, key in _SETTINGS.items():
        if _FOLDERS[kind] == folder and getattr(settings, key) == path.stem:
            save_settings(settings.but(**{key: None}))
    additions.forget(path)
    path.unlink()
    return shelf()


def bring(name: str, content: bytes) -> Brought:
    """A file that was picked, or with no name, text that was pasted."""
    # From its own folder, a message names the file just as its owner knows it.
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        path = Path(re.sub(r"[/\\\0]", "-", name)[-100:].lstrip(".") or "pasted")
        path.write_bytes(content)
        text = reader.read_text(path, reader.MOST_SAVED_BYTES)
        if backup.is_one(text):
            return Brought((Text(backup.restore(Progress(table.warn), path), "good"),))
        kind = Kind.SAVE if '"scenario_id"' in text else file_kinds.of(path)
        if kind not in _FOLDERS:
            raise BadInput(f"{path}: looks like a {kind} file, which only the terminal opens.")
        title, told = _checked(path, kind)
        ending = ".json" if kind is Kind.SAVE else ".gcs" if sheets.is_gcs(path) else ".yaml"
    stem = (
        slug(path.name.split(".")[0] if name and kind is not Kind.LESSON else title) or kind.value
    )
    kept, replaced = _place_for(kind, stem, ending)
    write_whole(kept, content)
    if kind in _SETTINGS:
        save_settings(load_settings().but(**{_SETTINGS[kind]: kept.stem}))
    news = f"Kept as {kept.name}{', in place of the earlier one' * replaced}. {_ONWARD[kind]}"
    return Brought((Text(news, "good"), *told), kept.stem if kind is Kind.FIGHTER else None)


def _checked(path: Path, kind: Kind) -> tuple[str, list[Part]]:
    """What the file calls itself, and what looks like a slip in it. Raises `BadInput`."""
    rules = table.rules_named(rulebooks.DEFAULT if kind is Kind.HOUSE else "")
    if kind is Kind.LESSON:
        return lessons.read(path, partial(open_lesson, rules=rules)).id, []
    told: list[Part] = [Text(one, "warn") for one in file_kinds.doubts(path, kind, [rules])]
    if kind is Kind.FIGHTER:
        return sheets.form_of(sheets.load(path)).sheet(kind.value).name, told
    if kind is Kind.HOUSE:
        return rulebook_finder.house(path).name, told
    return (open_scenario(path, rules).form.title if kind is Kind.SCENARIO else kind.value), told


def _place_for(kind: Kind, stem: str, ending: str) -> tuple[Path, bool]:
    """A newer copy of a file replaces the older. A saved fight never replaces another."""
    folder = folders.data_folder() / _FOLDERS[kind]
    taken = {path.stem: path for path in folders.listed(folder.name)}
    reserved = rulebooks.NAMES if kind is Kind.HOUSE else ()

    def will_do(path: Path) -> bool:
        same = taken.get(path.stem) == path and kind is not Kind.SAVE
        return path.stem not in reserved and (same or path.stem not in taken)

    path = next(filter(will_do, (folder / f"{stem}{f'-{n}' * (n > 1)}{ending}" for n in count(1))))
    return path, path.stem in taken
