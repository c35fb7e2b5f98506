"""The rules that a scenario or a lesson says that it was written for."""

from collections.abc import Callable
from pathlib import Path

from tutor.content.lessons import Lesson
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import problem
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder
from tutor.engine.core.rulebook import Rulebook


def of_file(path: Path) -> Rulebook | None:
    document = reader.read(path)
    keys = document.data.items() if isinstance(document.data, dict) else ()
    named = next((value for key, value in keys if fold(key) == "rules"), None)
    if not isinstance(named, str):
        return None
    try:
        return rulebook_finder.rulebook(named, path.parent)
    except BadInput as error:
        first, *rest = error.problems
        raise BadInput(problem(document, ("rules",), first), *rest) from error


def of_lesson(lesson: Lesson) -> Rulebook | None:
    if lesson.is_shipped:
        return None
    return of_file(lesson.path) or of_file(lesson.scenario)


def settled(
    named: Rulebook | None, usual: Rulebook, insisted: bool, say: Callable[[str], None]
) -> Rulebook:
    """The rules to play by: those named, unless the player has `insisted` on their own."""
    if named is None or (named.name, named.path) == (usual.name, usual.path):
        return usual
    if insisted:
        say(f"This was written for the {named.name} rules, and you have asked for {usual.name}.")
        return usual
    say(f"This was written for the {named.name} rules, and is played by them, not by {usual.name}.")
    return named
