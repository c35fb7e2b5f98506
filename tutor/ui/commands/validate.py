"""gurps-tutor validate"""

import json
import os
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tutor.engine.rules import Rulebook
from tutor.files import content, finding, home, kinds, lessons, reader, rulebooks, rulings, sheets
from tutor.files.errors import BadInput
from tutor.files.filling import fill, problem
from tutor.files.kinds import Kind
from tutor.files.lessons import Lesson
from tutor.play import saves
from tutor.play.game import open_scenario
from tutor.teach import graph
from tutor.teach.runner import open_lesson
from tutor.teach.validation import Findings, prove
from tutor.ui.console import Console, complain

_ENDINGS = (".yaml", ".yml", ".gcs", ".json")
_OWN = ("lessons", "scenarios", "houses", "sheets")


def run(args: Namespace, console: Console) -> int:
    if args.schema:
        print(json.dumps(kinds.schema(Kind(args.schema)), indent=1))
        return 0
    if args.mermaid:
        if len(args.paths) != 1:
            raise BadInput("--mermaid takes one lesson, by its name or its path.")
        print(graph.mermaid(lessons.read(content.find("lesson", args.paths[0]))))
        return 0
    books = (
        [finding.rulebook(args.rules)] if args.rules else list(map(rulebooks.load, rulebooks.NAMES))
    )
    shipped = [*content.shipped("lessons").values(), *content.shipped("scenarios").values()]
    own = [path for name in _OWN for path in content.own(name).values()]
    paths = _files(args.paths) if args.paths else shipped + own
    problems: list[str] = []
    course: dict[Path, Lesson] = {}
    for path in paths:
        try:
            kind = kinds.of(path)
            if (lesson := _read(path, kind, books)) is not None:
                course[path] = lesson
            elif args.paths and len(paths) < 20:
                console.say(f"{path}: a sound {kind} file.")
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
    for path in map(Path, names):
        if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on some wrong names
            found.append(path)
        elif inside := sorted(one for one in path.glob("*") if one.suffix.lower() in _ENDINGS):
            found += inside
        else:
            raise BadInput(f"{path}: holds no file of ours.")
    return found


def _read(path: Path, kind: Kind, books: list[Rulebook]) -> Lesson | None:
    """Check a file, and return it if it is a lesson to be played."""
    match kind:
        case Kind.LESSON:
            open_lesson(lesson := lessons.read(path), books[0])
            return lesson
        case Kind.SCENARIO:
            for rules in books:
                open_scenario(path, rules)
        case Kind.RULING:
            document = rulings.read(path)
            rulings.build(document, rulings.rules_of(document) or books[0])
        case Kind.HOUSE:
            finding.house(path)
        case Kind.FIGHTER:
            sheets.load(path)
        case Kind.SETTINGS:
            fill(home.Settings, reader.read(path))
        case Kind.SAVE:
            saves.resume(path)
    return None


def _play(
    console: Console, course: dict[Path, Lesson], books: list[Rulebook], args: Namespace
) -> list[str]:
    jobs = [
        (path, book.reference)
        for path, one in course.items()
        for book in books
        if not one.missing(book)
    ]
    findings, problems = dict(zip(jobs, _prove_all(jobs), strict=True)), []
    for path, lesson in course.items():
        own = [found for (proved, _), found in findings.items() if proved == path]
        problems += [text for found in own for text in found.problems]
        if not args.rules:
            problems += _unreached(lesson, own)
    for book in books:
        theirs = [found for (_, under), found in findings.items() if under == book.reference]
        taught = {rule for found in theirs for rule in found.taught}
        rules = [rule.id for rule in book.rules.values() if rule.enabled]
        untaught = [rule for rule in rules if rule not in taught]
        played = f"{len(theirs)} lessons teach" if len(theirs) != 1 else "1 lesson teaches"
        console.say(f"{book.name}: {played} {len(rules) - len(untaught)} of {len(rules)} rules.")
        if args.paths and args.taught:
            console.say("They are: " + ", ".join(rule for rule in rules if rule in taught))
        elif untaught and not args.paths and not book.path:
            problems.append(f"under {book.name}, no lesson teaches: {', '.join(untaught)}")
    return problems


def _prove(job: tuple[Path, str]) -> Findings:
    try:
        return prove(lessons.read(job[0]), finding.rulebook(job[1]))
    except BadInput as error:
        return Findings(list(error.problems))


def _prove_all(jobs: list[tuple[Path, str]]) -> list[Findings]:
    if len(jobs) <= len(rulebooks.NAMES) or (os.cpu_count() or 1) == 1:
        return list(map(_prove, jobs))
    with ProcessPoolExecutor() as workers:
        return list(workers.map(_prove, jobs))


def _unreached(lesson: Lesson, findings: list[Findings]) -> list[str]:
    if not findings:
        return [problem(lesson.document, ("needs",), "no rulebook has all of these.")]
    taken = {branch for found in findings for branch in found.branches}
    return [
        problem(
            lesson.document, ("steps", name, "next", n), f"no play takes the branch to '{b.go}'."
        )
        for name, step in lesson.form.steps.items()
        for n, b in enumerate(step.next)
        if taken and (name, n) not in taken
    ]
