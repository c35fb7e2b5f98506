"""gurps-tutor validate"""

import os
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tutor.files import content, lessons, reader, rulebooks
from tutor.files.errors import BadInput
from tutor.files.forms import problem
from tutor.files.lessons import Lesson
from tutor.files.spelling import fold
from tutor.play.game import open_scenario
from tutor.teach.validation import Findings, prove
from tutor.ui.console import Console, complain


def run(args: Namespace, console: Console) -> int:
    books = [rulebooks.load(args.rules).name] if args.rules else list(rulebooks.NAMES)
    shipped = [*content.shipped("lessons").values(), *content.shipped("scenarios").values()]
    problems: list[str] = []
    course: dict[Path, Lesson] = {}
    paths = _files(args.paths) if args.paths else shipped
    for path in paths:
        try:
            if (lesson := _read(path, books)) is not None:
                course[path] = lesson
        except BadInput as error:
            problems += error.problems
    jobs = [
        (path, book)
        for path, lesson in course.items()
        for book in books
        if not lesson.missing(rulebooks.load(book))
    ]
    findings = dict(zip(jobs, _prove_all(jobs), strict=True))
    for path, lesson in course.items():
        own = [found for (proved, _), found in findings.items() if proved == path]
        problems += [text for found in own for text in found.problems]
        if not args.rules:
            problems += _unreached(lesson, own)
    for book in books:
        theirs = [found for (_, under), found in findings.items() if under == book]
        taught = {rule for found in theirs for rule in found.taught}
        rules = [rule.id for rule in rulebooks.load(book).rules.values() if rule.enabled]
        untaught = [rule for rule in rules if rule not in taught]
        console.say(
            f"{book}: {len(theirs)} lessons teach "
            f"{len(rules) - len(untaught)} of {len(rules)} rules."
        )
        if args.paths and args.taught:
            console.say("They are: " + ", ".join(rule for rule in rules if rule in taught))
        elif untaught and not args.paths:
            problems.append(f"under {book}, no lesson teaches: {', '.join(untaught)}")
    for text in dict.fromkeys(problems):
        complain(text)
    console.say(f"{len(paths)} files checked, {len(set(problems))} problems.")
    return 2 if problems else 0


def _files(names: list[str]) -> list[Path]:
    paths = map(Path, names)
    return [
        file
        for path in paths
        for file in (sorted(path.glob("*.yaml")) if path.is_dir() else [path])
    ]


def _read(path: Path, books: list[str]) -> Lesson | None:
    """Check a scenario, or return a lesson to be played."""
    data = reader.read(path).data
    keys = {fold(key) for key in data} if isinstance(data, dict) else set()
    if "steps" in keys:
        return lessons.read(path)
    if not keys & {"fighters", "map"}:
        raise BadInput(f"{path}: isn't a lesson or a scenario, the only kinds checked so far.")
    for book in books:
        open_scenario(path, rulebooks.load(book))
    return None


def _prove(job: tuple[Path, str]) -> Findings:
    try:
        return prove(lessons.read(job[0]), rulebooks.load(job[1]))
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
