"""gurps-tutor validate"""

import json
import os
from argparse import Namespace
from functools import partial
from pathlib import Path

from tutor.content import folders, lessons
from tutor.content.lessons import Lesson
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.fights import named_rules
from tutor.learning.lessons import mermaid
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.storage import file_kinds
from tutor.storage.file_kinds import Kind
from tutor.terminal.console import Console, complain
from tutor.terminal.course_checks.playing import Playing
from tutor.terminal.drawing import layout

_ENDINGS = (".yaml", ".yml", ".gcs", ".gca5", ".json")
_SHIPPED = ("lessons", "scenarios", "creatures")
_OWN = ("lessons", "scenarios", "houses", "sheets")


def run(args: Namespace, console: Console) -> int:
    if args.schema:
        print(json.dumps(file_kinds.schema(Kind(args.schema)), indent=1))
        return 0
    if args.mermaid:
        if len(args.paths) != 1:
            raise BadInput("--mermaid takes one lesson, by its name or its path.")
        print(mermaid.mermaid(lessons.read(folders.find("lesson", args.paths[0]))))
        return 0
    books = (
        [rulebook_finder.rulebook(args.rules)]
        if args.rules
        else list(map(rulebooks.load, rulebooks.NAMES))
    )
    shipped = [path for name in _SHIPPED for path in folders.shipped(name).values()]
    own = [path for name in _OWN for path in folders.own(name).values()]
    paths = _files(args.paths) if args.paths else shipped + own
    problems: list[str] = []
    course: list[Lesson] = []
    for path in paths:
        try:
            kind = file_kinds.of(path)
            named = named_rules.of_file(path) if kind in (Kind.LESSON, Kind.SCENARIO) else None
            if kind is Kind.LESSON and named:
                lesson = lessons.read(path, partial(open_lesson, rules=named))
                problems += Playing(console, [lesson], [named]).problems(args)
                continue
            if kind is Kind.LESSON:
                course.append(lessons.read(path, partial(open_lesson, rules=books[0])))
                continue
            found = list(file_kinds.doubts(path, kind, [named] if named else books))
            if found or (args.paths and len(paths) < 20):
                console.say(f"{path}: a sound {kind} file{', but:' if found else '.'}")
            for doubt in found:
                console.write(layout.paragraph(doubt, "warn", indent=3))
        except BadInput as error:
            problems += error.problems
    if course:
        problems += Playing(console, course, books).problems(args)
    for text in (problems := list(dict.fromkeys(problems))):
        complain(text)
    files, wrong = len(paths), len(problems)
    console.say(f"{files} file{'s' * (files != 1)} checked, {wrong} problem{'s' * (wrong != 1)}.")
    return 2 if problems else 0


def _files(names: list[str]) -> list[Path]:
    found = []
    own = {fold(stem): path for name in _OWN for stem, path in folders.own(name).items()}
    creatures = {fold(stem): path for stem, path in folders.shipped("creatures").items()}
    own = {name: path for name, path in creatures.items() if not Path(name).exists()} | own
    for name in names:
        path = own.get(fold(name)) or folders.path_of(name)
        if name == "-":
            found.append(reader.STANDARD_INPUT)
        elif not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on some wrong names
            found.append(path)
        elif inside := sorted(one for one in path.glob("*") if one.suffix.lower() in _ENDINGS):
            found += inside
        else:
            raise BadInput(f"{path}: holds no file of ours.")
    return found
