"""Whether a lesson still makes its point under a house file.

The lesson is played under the house's rules and under the rulebook beneath them. Its prose was
written for what its scripted dice do there, so it holds only while they do the same.
"""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from itertools import repeat, zip_longest
from pathlib import Path

from tutor import __version__
from tutor.coach.slices import Slices
from tutor.content import folders
from tutor.content.lessons import Lesson
from tutor.content.reading.errors import BadInput
from tutor.content.rules import houses, rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.learning.lessons.proving import Upshot, prove
from tutor.storage.writing import write_whole

Mapper = Callable[..., Iterable[str]]


def reasons(lessons: list[Lesson], rules: Rulebook, each: Mapper = map) -> Slices[dict[str, str]]:
    """Why each of some lessons is withheld, by id. Those that hold aren't listed.

    A caller that has more cores than one can give a pool's `map`.
    """
    stamps, known = _stamps(lessons, rules), _remembered()
    if fresh := [lesson for lesson in lessons if stamps[lesson.id] not in known]:
        yield
        for lesson, why in zip(fresh, each(_reason, fresh, repeat(rules)), strict=True):
            known[stamps[lesson.id]] = why
            yield
        with suppress(OSError):
            write_whole(_memory(), json.dumps(dict(list(known.items())[-1000:])))
    return {id: known[stamp] for id, stamp in stamps.items() if known[stamp]}


def found_withheld(lessons: list[Lesson], rules: Rulebook) -> set[str]:
    """Those that `reasons` has already found to be, with no lesson played."""
    known = _remembered()
    if not any(known.values()):
        # A stamp takes reading the whole lesson.
        return set()
    return {id for id, stamp in _stamps(lessons, rules).items() if known.get(stamp)}


def _memory() -> Path:
    return folders.data_folder() / "cache" / "withheld.json"


def _remembered() -> dict[str, str]:
    """Playing the whole course takes seconds, so its verdicts are kept. Losing them is harmless."""
    try:
        return {str(k): str(v) for k, v in json.loads(_memory().read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return {}


def _stamps(lessons: list[Lesson], rules: Rulebook) -> dict[str, str]:
    of_the_rules = _digest(__version__, rules.base, rules.rules)
    return {lesson.id: _stamp(lesson, of_the_rules) for lesson in lessons}


def _stamp(lesson: Lesson, of_the_rules: str) -> str:
    scene = b""
    with suppress(OSError):
        scene = lesson.scenario.read_bytes()
    return _digest(of_the_rules, lesson.document.data, scene)


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode(errors="replace")).hexdigest()


def _reason(lesson: Lesson, rules: Rulebook) -> str:
    changed, base = houses.changes(rules), rulebooks.load(rules.base)
    if assumed := [id for id in lesson.form.assumes if id in changed]:
        rule = rules.rules.get(assumed[0]) or base.rules[assumed[0]]
        return f"It describes a rule that this table has changed: {rule.name}."
    if lesson.missing(base):
        # The house has switched on what the lesson needs, so it was written for another rulebook.
        nearest = (rulebooks.load(name) for name in ("combined", "simple", "book"))
        others = [other for other in nearest if not lesson.missing(other)]
        alike = [o for o in others if o.method("defense.dodge") == base.method("defense.dodge")]
        base = (alike or others or [rules])[0]
    try:
        ours, theirs = (prove(lesson, one, scripted_only=True) for one in (rules, base))
    except BadInput as error:
        return error.problems[0]
    usual = {text.partition(f"{base.name}, ")[2] for text in theirs.problems}
    for text in (text.partition(f"under {rules.name}, ")[2] for text in ours.problems):
        if text not in usual and "characters of prose" not in text:
            return f"Under these rules {text}"
    for answers, story in ours.stories.items():
        for now, was in zip_longest(story, theirs.stories.get(answers, story)):
            if now != was:
                return f"Its scripted fight would go another way: {_difference(now, was)}."
    return ""


def _difference(now: Upshot | None, was: Upshot | None) -> str:
    if now and was and now[0] == was[0] and now[0].endswith(" roll"):
        return f"{now[0]} would be a {now[1]}, where it is written for a {was[1]}"
    assert was or now
    return f"'{was[0]}' wouldn't come up" if was else f"'{now and now[0]}' would come up"
