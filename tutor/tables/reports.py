"""A player's report to their GM, and what several of them add up to."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from tutor.content.lessons import READY_CHECK
from tutor.content.reading.spelling import fold
from tutor.engine.core.rulebook import Rulebook
from tutor.learning import attainment
from tutor.learning.attainment import Attainment
from tutor.storage.progress import Progress, now
from tutor.storage.settings import USUAL_PROFILE
from tutor.tables import parcels

SIGNATURE = "gurps-tutor report"
WHAT = "a player's report"
_MOST_WEAK = 8
_TO_GO_OVER = 3
_KNOWN = 0.8
"""The recent accuracy from which a rule no longer counts as one that is got wrong."""
_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Line = Annotated[str, Meta(max_length=200)]


class Weak(Struct, frozen=True, forbid_unknown_fields=True):
    rule: _Line
    name: _Line
    mistakes: _Count


class Report(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["gurps-tutor report"]
    format: int
    name: _Line
    table: _Line | None
    rules: _Line
    written: Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\dT[\d:+]{0,20}$")]
    ready: bool
    lessons_done: _Count
    lessons: _Count
    """Both are of the short path."""
    answers: _Count
    correct: _Count
    weak: Annotated[tuple[Weak, ...], Meta(max_length=_MOST_WEAK)]


def name_for(given: str, profile: str, character: str | None) -> str:
    return " ".join(given.split()) or (profile == USUAL_PROFILE and character) or profile


def of(name: str, table: str | None, rules: Rulebook, progress: Progress) -> Report:
    standing, totals = Attainment(rules, progress), progress.totals(rules.name)
    path = [lesson for lesson in attainment.short_path(rules) if lesson.id != READY_CHECK]
    missed = [
        Weak(one.rule, rules.rules[one.rule].name[:200], one.mistakes)
        for one in progress.mastery(rules.name)
        if one.mistakes and one.accuracy < _KNOWN and rules.has(one.rule)
    ]
    return Report(
        "gurps-tutor report",
        parcels.FORMAT,
        name[:200],
        table,
        rules.name[:200],
        now().isoformat(timespec="seconds"),
        standing.ready,
        sum(lesson in standing.known for lesson in path),
        len(path),
        totals.answers,
        totals.correct,
        tuple(sorted(missed, key=lambda one: -one.mistakes)[:_MOST_WEAK]),
    )


def latest(reports: Sequence[Report]) -> list[Report]:
    """One for each player, in the order that they first came."""
    found: dict[str, Report] = {}
    for report in reports:
        earlier = found.get(fold(report.name))
        if earlier is None or earlier.written <= report.written:
            found[fold(report.name)] = report
    return list(found.values())


class Topic(NamedTuple):
    rule: Weak
    players: list[str]


def to_go_over(reports: Sequence[Report]) -> list[Topic]:
    """The rules that most players get wrong, and of those the most often."""
    topics: dict[str, Topic] = {}
    mistakes = Counter[str]()
    for report in reports:
        for weak in {one.rule: one for one in report.weak}.values():
            topics.setdefault(weak.rule, Topic(weak, [])).players.append(report.name)
            mistakes[weak.rule] += weak.mistakes
    ranked = sorted(topics, key=lambda rule: (-len(topics[rule].players), -mistakes[rule], rule))
    return [topics[rule] for rule in ranked[:_TO_GO_OVER]]
