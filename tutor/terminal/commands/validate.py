"""gurps-tutor validate"""

import json
import os
import re
from argparse import Namespace
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tutor.content import folders, lessons, likely_slips, ruling_files, sheets
from tutor.content.lessons import Lesson
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill, problem
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.fights.loading import open_scenario
from tutor.learning.lessons import mermaid
from tutor.learning.lessons.dead_branches import untaken_branches
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.learning.lessons.proving import Findings, prove
from tutor.learning.lessons.script_checks import script_problems
from tutor.storage import saves
from tutor.storage.settings import Settings
from tutor.terminal import file_kinds
from tutor.terminal.console import Console, complain
from tutor.terminal.drawing import layout
from tutor.terminal.file_kinds import Kind

_ENDINGS = (".yaml", ".yml", ".gcs", ".json")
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
    shipped = [*folders.shipped("lessons").values(), *folders.shipped("scenarios").values()]
    own = [path for name in _OWN for path in folders.own(name).values()]
    paths = _files(args.paths) if args.paths else shipped + own
    problems: list[str] = []
    course: dict[Path, Lesson] = {}
    for path in paths:
        try:
            kind = file_kinds.of(path)
            if kind is Kind.LESSON:
                course[path] = lessons.read(path, partial(open_lesson, rules=books[0]))
                continue
            found = list(_doubts(path, kind, books))
            if found or (args.paths and len(paths) < 20):
                console.say(f"{path}: a sound {kind} file{', but:' if found else '.'}")
            for doubt in found:
                console.write(layout.paragraph(doubt, "warn", indent=3))
        except BadInput as error:
            problems += error.problems
    if course:
        problems += _play(console, course, books, args)
    for text in (problems := list(dict.fromkeys(problems))):
        complain(text)
    files, wrong = len(paths), len(problems)
    console.say(f"{files} file{'s' * (files != 1)} checked, {wrong} problem{'s' * (wrong != 1)}.")
    return 2 if problems else 0


def _files(names: list[str]) -> list[Path]:
    found = []
    own = {fold(stem): path for name in _OWN for stem, path in folders.own(name).items()}
    for path in (own.get(fold(name)) or folders.path_of(name) for name in names):
        if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on some wrong names
            found.append(path)
        elif inside := sorted(one for one in path.glob("*") if one.suffix.lower() in _ENDINGS):
            found += inside
        else:
            raise BadInput(f"{path}: holds no file of ours.")
    return found


def _doubts(path: Path, kind: Kind, books: list[Rulebook]) -> Iterable[str]:
    """Check a file that isn't a lesson, and return what is allowed in it but looks like a slip."""
    match kind:
        case Kind.SCENARIO:
            return likely_slips.of_scenario(
                [open_scenario(path, rules) for rules in books][-1].world
            )
        case Kind.RULING:
            document = ruling_files.read(path)
            world = ruling_files.build(document, ruling_files.rules_of(document) or books[0]).world
            return [doubt for one in world.fighters for doubt in likely_slips.of_sheet(one.sheet)]
        case Kind.HOUSE:
            return likely_slips.of_house(rulebook_finder.house(path))
        case Kind.FIGHTER:
            return likely_slips.of_sheet(sheets.form_of(sheets.load(path)).sheet(""))
        case Kind.SETTINGS:
            fill(Settings, reader.read(path))
        case Kind.SAVE:
            saves.resume(path)
    return ()


def _under_all(problems: list[str], books: int) -> list[str]:
    """A problem that every rulebook has is told once."""
    bare = [re.sub(r": under [^,]+, ", ": ", text, count=1) for text in problems]
    return [
        short if bare.count(short) == books else text
        for text, short in zip(problems, bare, strict=True)
    ]


def _play(
    console: Console, course: dict[Path, Lesson], books: list[Rulebook], args: Namespace
) -> list[str]:
    jobs = [
        (path, book.reference)
        for path, one in course.items()
        for book in books
        if not one.missing(book)
    ]
    findings, problems = dict(zip(jobs, _prove_all(jobs), strict=True)), list[str]()
    for path, lesson in course.items():
        own = [found for (proved, _), found in findings.items() if proved == path]
        problems += _under_all([text for found in own for text in found.problems], len(own))
        problems += script_problems(lesson, books[0])
        if not args.rules:
            problems += _unreached(console, lesson, books, own)
    for book in books:
        theirs = [found for (_, under), found in findings.items() if under == book.reference]
        taught = {rule for found in theirs for rule in found.taught}
        rules = [rule.id for rule in book.rules.values() if rule.enabled]
        untaught = [rule for rule in rules if rule not in taught]
        played = f"{len(theirs)} lessons teach" if len(theirs) != 1 else "1 lesson teaches"
        if args.taught or not args.paths:
            console.say(
                f"{book.name}: {played} {len(rules) - len(untaught)} of {len(rules)} rules."
            )
        if args.paths and args.taught:
            console.say("They are: " + ", ".join(rule for rule in rules if rule in taught))
        elif untaught and not args.paths and not book.path:
            problems.append(f"under {book.name}, no lesson teaches: {', '.join(untaught)}")
    return problems


def _prove(job: tuple[Path, str]) -> Findings:
    try:
        return prove(lessons.read(job[0]), rulebook_finder.rulebook(job[1]))
    except BadInput as error:
        return Findings(list(error.problems))


def _prove_all(jobs: list[tuple[Path, str]]) -> list[Findings]:
    if len(jobs) <= len(rulebooks.NAMES) or (os.cpu_count() or 1) == 1:
        return list(map(_prove, jobs))
    with ProcessPoolExecutor() as workers:
        return list(workers.map(_prove, jobs))


def _unreached(
    console: Console, lesson: Lesson, books: list[Rulebook], findings: list[Findings]
) -> list[str]:
    """A branch that luck might still lead to is only pointed out."""
    if not findings:
        return [problem(lesson.document, ("needs",), "no rulebook has all of these.")]
    wrong: list[str] = []
    for name, n, certain in untaken_branches(lesson, books, findings):
        place, go = ("steps", name, "next", n), lesson.form.steps[name].next[n].go
        if certain:
            wrong.append(problem(lesson.document, place, f"no play takes the branch to '{go}'."))
        else:
            text = f"no play that was tried takes the branch to '{go}', though other dice may."
            console.say(problem(lesson.document, place, text), "warn")
    return wrong
