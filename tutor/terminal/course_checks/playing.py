"""Playing lessons under each rulebook, and gathering what is wrong with them."""

import os
import re
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tutor.content import lessons
from tutor.content.lessons import Lesson
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import problem
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.learning import attainment
from tutor.learning.lessons.dead_branches import untaken_branches
from tutor.learning.lessons.proving import Findings, prove
from tutor.learning.lessons.script_checks import script_problems
from tutor.terminal.console import Console
from tutor.terminal.course_checks import screens, standards
from tutor.terminal.course_checks.screens import Screens

Job = tuple[Path, str]


def _prove(job: Job) -> tuple[Findings, Screens | None]:
    try:
        lesson, rules = lessons.read(job[0]), rulebook_finder.rulebook(job[1])
        found = prove(lesson, rules)
        return found, None if found.problems else screens.watched(lesson, rules)
    except BadInput as error:
        return Findings(list(error.problems)), None


def _prove_all(jobs: list[Job]) -> list[tuple[Findings, Screens | None]]:
    if len(jobs) <= len(rulebooks.NAMES) or (os.cpu_count() or 1) == 1:
        return list(map(_prove, jobs))
    with ProcessPoolExecutor() as workers:
        return list(workers.map(_prove, jobs))


def _under_all(problems: list[str], books: int) -> list[str]:
    """A problem that every rulebook has is told once."""
    bare = [re.sub(r": under [^,]+, ", ": ", text, count=1) for text in problems]
    return [
        short if bare.count(short) == books else text
        for text, short in zip(problems, bare, strict=True)
    ]


class Playing:
    def __init__(self, console: Console, course: list[Lesson], books: list[Rulebook]) -> None:
        self._console, self._course, self._books = console, course, books
        played = [(one, book) for one in course for book in books if not one.missing(book)]
        results = _prove_all([(one.path, book.reference) for one, book in played])
        self._found: dict[Rulebook, dict[Lesson, Findings]] = {book: {} for book in books}
        self._screens: dict[Rulebook, dict[Lesson, Screens]] = {book: {} for book in books}
        for (lesson, book), (found, seen) in zip(played, results, strict=True):
            self._found[book][lesson] = found
            self._screens[book] |= {lesson: seen} if seen else {}

    def problems(self, args: Namespace) -> list[str]:
        problems: list[str] = []
        for lesson in self._course:
            own = [found[lesson] for found in self._found.values() if lesson in found]
            problems += _under_all([text for found in own for text in found.problems], len(own))
            problems += script_problems(lesson, self._books[0]) + self._lapses(lesson, len(own))
            if not args.rules:
                problems += self._unreached(lesson, own) + self._unshown(lesson, own)
        for book in self._books:
            problems += self._over_all(book, args)
        return problems

    def _lapses(self, lesson: Lesson, books: int) -> list[str]:
        """Only a lesson that says what it teaches, under a shipped rulebook, fails for these."""
        lapses = [
            text
            for book, seen in self._screens.items()
            if lesson in seen and not book.path
            for text in standards.Standard(lesson, book, self._found[book][lesson], seen).lapses()
        ]
        if lesson.head.teaches or lesson.path in [one.path for one in lessons.shipped()]:
            return _under_all(lapses, books)
        for text in dict.fromkeys(_under_all(lapses, books)):
            self._console.say(text, "warn")
        return []

    def _unshown(self, lesson: Lesson, findings: list[Findings]) -> list[str]:
        claimed = {
            rule for book in self._books if not lesson.missing(book) for rule in lesson.taught(book)
        }
        unshown = sorted(claimed.difference(*(found.taught for found in findings)))
        if not unshown or any(found.problems for found in findings):
            return []
        return [problem(lesson.document, ("teaches",), f"it never shows {', '.join(unshown)}.")]

    def _over_all(self, book: Rulebook, args: Namespace) -> list[str]:
        theirs, problems = self._found[book], list[str]()
        taught = {
            rule
            for lesson, found in theirs.items()
            for rule in found.taught
            if rule in lesson.taught(book) or not lesson.head.teaches
        }
        rules = [rule.id for rule in book.rules.values() if rule.enabled]
        untaught = [rule for rule in rules if rule not in taught]
        played = f"{len(theirs)} lessons teach" if len(theirs) != 1 else "1 lesson teaches"
        words = self._short_path_words(book)
        if args.taught or not args.paths:
            counted = f" The short path has {words} words." * bool(words and not args.paths)
            share = f"{len(rules) - len(untaught)} of {len(rules)}"
            self._console.say(f"{book.name}: {played} {share} rules.{counted}")
        if args.paths and args.taught:
            shown = {rule for found in theirs.values() for rule in found.taught}
            self._console.say("They show: " + ", ".join(rule for rule in rules if rule in shown))
            counts = (f"{one.id} {seen.words}" for one, seen in self._screens[book].items())
            self._console.say(f"Words: {', '.join(counts)}")
        elif untaught and not args.paths and not book.path:
            problems.append(f"under {book.name}, no lesson teaches: {', '.join(untaught)}")
        if words > standards.SHORT_PATH_WORDS and not book.path:
            problems.append(
                f"under {book.name}, the short path takes {words} words, "
                f"and fifteen minutes is {standards.SHORT_PATH_WORDS}."
            )
        return problems

    def _short_path_words(self, book: Rulebook) -> int:
        ours = [lesson.id for lesson in attainment.short_path(book)]
        counts = {one.id: seen.words for one, seen in self._screens[book].items() if one.id in ours}
        return sum(counts.values())

    def _unreached(self, lesson: Lesson, findings: list[Findings]) -> list[str]:
        """A branch that luck might still lead to is only pointed out."""
        if not findings:
            if not lesson.missing(house := rulebook_finder.with_options()):
                return _prove((lesson.path, house.reference))[0].problems
            return [problem(lesson.document, ("needs",), "no rulebook has all of these.")]
        wrong: list[str] = []
        for name, n, certain in untaken_branches(lesson, self._books, findings):
            place, go = ("steps", name, "next", n), lesson.form.steps[name].next[n].go
            if certain:
                wrong.append(
                    problem(lesson.document, place, f"no play takes the branch to '{go}'.")
                )
            else:
                text = f"no play that was tried takes the branch to '{go}', though other dice may."
                self._console.say(problem(lesson.document, place, text), "warn")
        return wrong
