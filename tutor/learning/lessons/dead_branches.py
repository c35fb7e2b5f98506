"""Which of a lesson's branches no play takes, and whether that is certain."""

from collections.abc import Iterator
from itertools import chain

from tutor.content.lessons import Lesson
from tutor.content.reading.spelling import fold
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Maneuver, Option
from tutor.learning.lessons.proving import Findings, search

_CHOSEN = {fold(f"chose {choice}") for choice in (*Maneuver, *Option)}


def untaken_branches(
    lesson: Lesson, books: list[Rulebook], proved: list[Findings]
) -> Iterator[tuple[str, int, bool]]:
    """Each by its step and its place there, with whether no luck could lead to it."""
    steps, seen = lesson.form.steps, Findings()
    every = {(name, n) for name, step in steps.items() for n in range(len(step.next))}
    if not any(found.branches for found in proved):
        return
    searches = (search(lesson, book) for book in books if not lesson.missing(book))
    for found in chain(proved, searches):
        seen.branches |= found.branches
        seen.unsearched |= found.unsearched
        seen.asked_after_luck |= found.asked_after_luck
        if every <= seen.branches:
            return
    reached = {name for name, _ in seen.branches}
    for name, n in sorted(every - seen.branches):
        *earlier, branch = steps[name].next[: n + 1]
        shadowed = any(not (one.when or one.unless) for one in earlier)
        never_open = _CHOSEN & set(map(fold, branch.when)) and len(branch.when) == 1 and not earlier
        lucky = name in seen.unsearched if name in reached else bool(seen.unsearched)
        by_choice = bool(never_open) and name in reached - seen.asked_after_luck
        yield name, n, shadowed or by_choice or not lucky
