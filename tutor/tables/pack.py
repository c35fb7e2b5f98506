"""A table as one value, and laying it out as files that can name only each other."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tutor.content import folders, lessons
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import changed
from tutor.learning.course import DIFFERENCES
from tutor.learning.drills.questions import Kind as DrillKind
from tutor.learning.drills.selection import TACTICS
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.storage import file_kinds
from tutor.storage.file_kinds import Kind
from tutor.storage.writing import as_yaml
from tutor.tables import parcels

SIGNATURE = "gurps-tutor table"
WHAT = "a table's pack"
MOST_FILES = 100
FOLDERS = {
    Kind.HOUSE: "houses",
    Kind.FIGHTER: "sheets",
    Kind.SCENARIO: "scenarios",
    Kind.LESSON: "lessons",
}
DRILLS = ("drill", *map(str, DrillKind), TACTICS)
_FILE_NAME = re.compile(r"[^\W_][\w .,'()+&!-]{0,59}(?<![ .])")
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Files = dict[Literal["houses", "sheets", "scenarios", "lessons"], dict[str, dict[str, Any]]]


class Task(Struct, frozen=True, forbid_unknown_fields=True):
    """Something to practice before the game."""

    activity: Literal["lesson", "fight", "drill"]
    name: Name


class Pack(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["gurps-tutor table"]
    format: int
    name: Name
    rules: Name
    """A shipped rulebook, or one of its houses."""
    note: Annotated[str, Meta(max_length=2000)] = ""
    characters: tuple[Name, ...] = ()
    practice: Annotated[tuple[Task, ...], Meta(max_length=MOST_FILES)] = ()
    files: Files = {}
    written: Annotated[str, Meta(max_length=40)] = ""

    def names(self, folder: str) -> list[str]:
        return next((list(found) for key, found in self.files.items() if key == folder), [])


def rules_at(root: Path, pack: Pack) -> Rulebook:
    return rulebook_finder.rulebook(pack.rules, root / "houses")


def _lay_out(pack: Pack, root: Path) -> None:
    if sum(map(len, pack.files.values())) > MOST_FILES:
        raise BadInput(f"it holds more than the limit of {MOST_FILES} files.")
    for folder, files in pack.files.items():
        (root / folder).mkdir()
        if len(set(map(fold, files))) < len(files):
            raise BadInput(f"two of its {folder} have names that are too alike.")
        for name, data in files.items():
            if not _FILE_NAME.fullmatch(name):
                raise BadInput(f"'{name[:80]}' can't name a file. Use up to 60 letters and digits.")
            (root / folder / f"{name}.yaml").write_text(as_yaml(data), "utf-8")
    (root / folders.TABLE_MARK).write_bytes(msgspec.json.encode(changed(pack, files={})))


def _check(pack: Pack, root: Path) -> None:
    rules, problems, ids = rules_at(root, pack), list[str](), list[str]()
    for kind, folder in FOLDERS.items():
        for path in sorted((root / folder).glob("*.yaml")):
            try:
                if kind is Kind.LESSON:
                    ids.append(lessons.read(path, partial(open_lesson, rules=rules)).id)
                else:
                    file_kinds.doubts(path, kind, [rules])
            except BadInput as error:
                problems += error.problems
    shipped = [one.id for one in lessons.shipped()]
    problems += [f"the lesson id '{id}' is taken by the course." for id in ids if id in shipped]
    known = {
        "lesson": [*ids, *pack.names("lessons"), *shipped, *[DIFFERENCES] * bool(rules.path)],
        "fight": [*pack.names("scenarios"), *folders.shipped("scenarios")],
        "drill": list(DRILLS),
    }
    wanted = [(task.name, known[task.activity], str(task.activity)) for task in pack.practice]
    wanted += [(name, pack.names("sheets"), "character") for name in pack.characters]
    problems += [one_of(name, among, what) for name, among, what in wanted if name not in among]
    if problems:
        raise BadInput(*problems)


@contextmanager
def laid_out(pack: Pack, beside: Path | None = None) -> Iterator[Path]:
    """In a folder that is deleted afterward, unless it has been moved. Raises `BadInput`."""
    if re.search(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", pack.name) or not pack.name.strip():
        raise BadInput("a table's name is one line of plain text.")
    with tempfile.TemporaryDirectory(dir=beside, prefix=".") as scratch:
        (root := Path(scratch, "table")).mkdir()
        try:
            _lay_out(pack, root)
            _check(pack, root)
        except RecursionError as error:
            raise BadInput("it nests too deeply.") from error
        except BadInput as error:
            inside = re.compile(re.escape(str(root)) + r"[/\\]")
            raise BadInput(*(inside.sub("", one) for one in error.problems)) from error
        yield root


def read(path: Path) -> Pack:
    return parcels.from_file(path, Pack, WHAT)


def is_shipped(rules: str) -> bool:
    return fold(rules) in rulebooks.NAMES
