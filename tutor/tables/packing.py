"""Making a pack from a GM's files."""

import warnings
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from tutor.content import folders, lessons, sheets
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, Doubt, one_of
from tutor.content.reading.filling import fill, problem
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder
from tutor.content.table_form import TableForm
from tutor.engine.core.rulebook import Rulebook
from tutor.learning.course import DIFFERENCES
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.storage import additions, file_kinds
from tutor.storage.file_kinds import Kind
from tutor.storage.progress import now
from tutor.tables import pack, parcels
from tutor.tables.pack import DRILLS, FOLDERS, SIGNATURE, Pack, Task

Sources = Mapping[Path, Kind]
_ENDINGS = (*folders.SHEET_ENDINGS, ".json")


def _data_of(path: Path, kind: Kind, rules: Rulebook) -> Any:
    """Checked where it lies, so that a mistake is told with its own file and line."""
    if kind is Kind.LESSON:
        lessons.read(path, partial(open_lesson, rules=rules))
    else:
        for doubt in file_kinds.doubts(path, kind, [rules]):
            warnings.warn(Doubt(f"{path}: {doubt}"), stacklevel=1)
    if kind is Kind.FIGHTER:
        return additions.for_play(path, sheets.load(path))
    return reader.read(path).data


def _task(name: str, files: dict[str, dict[str, Any]]) -> Task:
    known = {one: Task("drill", one) for one in DRILLS} | {DIFFERENCES: Task("lesson", DIFFERENCES)}
    for own in (False, True):
        fights = files.get("scenarios", {}) if own else folders.shipped("scenarios")
        taught = files.get("lessons", {}) if own else folders.shipped("lessons")
        known |= {one: Task("fight", one) for one in fights}
        known |= {one: Task("lesson", one) for one in taught}
    return known[_among(name, known, "lesson, fight or drill")]


def _among(given: str, names: Iterable[str], what: str) -> str:
    """A file can be named with its ending or without."""
    known = {fold(name): name for name in names}
    if (found := known.get(fold(given)) or known.get(fold(Path(given).stem))) is None:
        raise BadInput(one_of(given, known.values(), what))
    return found


def packed(form: TableForm, rules: Rulebook, sources: Sources) -> Pack:
    """Raises `BadInput` with every mistake in the files."""
    files: dict[str, dict[str, Any]] = {}
    problems: list[str] = []
    for path, kind in sources.items():
        kept = files.setdefault(FOLDERS[kind], {})
        try:
            if path.stem in kept:
                raise BadInput(f"{path}: another {kind} file has the same name.")
            kept[path.stem] = _data_of(path, kind, rules)
        except BadInput as error:
            problems += error.problems
    if problems:
        raise BadInput(*problems)
    cast = files.get("sheets", {})
    named = cast if form.characters is None else form.characters
    fields = {
        "kind": SIGNATURE,
        "format": parcels.FORMAT,
        "name": form.name,
        "rules": Path(rules.path).name if rules.path else rules.name,
        "note": form.note,
        "characters": [_among(name, cast, "character") for name in named],
        "practice": [_task(name, files) for name in form.practice],
        "files": files,
        "written": now().isoformat(timespec="seconds"),
    }
    made = parcels.from_text(parcels.text_of(fields), form.name, Pack, pack.WHAT)
    with pack.laid_out(made):
        return made


def of_folder(folder: Path) -> Pack:
    if not (cover := folder / "table.yaml").is_file():
        raise BadInput(f"{folder}: has no table.yaml. 'gurps-tutor new table' writes one.")
    document = reader.read(cover)
    form = fill(TableForm, document)
    try:
        rules = rulebook_finder.rulebook(_beside(form.rules, folder), folder)
    except BadInput as error:
        first, *rest = error.problems
        raise BadInput(problem(document, ("rules",), first), *rest) from error
    return packed(form, rules, _sources(folder, cover))


def _beside(rules: str, folder: Path) -> str:
    return (
        f"{rules}.yaml"
        if not pack.is_shipped(rules) and (folder / f"{rules}.yaml").is_file()
        else rules
    )


def _sources(folder: Path, cover: Path) -> dict[Path, Kind]:
    found = {}
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if hidden or path == cover or not path.is_file() or parcels.holds(path, "gurps-tutor "):
            continue
        if not path.resolve().is_relative_to(folder.resolve()):
            raise BadInput(f"{path}: leads outside the table's folder. Copy the file in.")
        kind = _kind_of(path)
        if kind is not None and kind in FOLDERS:
            found[path] = kind
        else:
            what = "a house file, a sheet, a scenario or a lesson"
            warnings.warn(Doubt(f"{path} is left out, since it isn't {what}."), stacklevel=1)
    return found


def _kind_of(path: Path) -> Kind | None:
    if path.suffix.lower() == ".txt":
        return Kind.FIGHTER if sheets.format_of(path) is sheets.Format.STAT_BLOCK else None
    return file_kinds.of(path) if path.suffix.lower() in _ENDINGS else None
