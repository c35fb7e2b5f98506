"""All progress as one JSON file, which can be added to another device's."""

import json
from collections import Counter
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, structs

from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.engine.core.values import changed
from tutor.storage import review_cards
from tutor.storage.progress import HARDEST, Progress, now
from tutor.storage.settings import load_settings, profile_name, save_settings

FORMAT = 1
SIGNATURE = "gurps-tutor progress"
_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Text = Annotated[str, Meta(max_length=10_000)]


class _Row(Struct, frozen=True, forbid_unknown_fields=True):
    profile: _Text
    rulebook: _Text

    @property
    def whose(self) -> tuple[str, str]:
        return self.profile, self.rulebook


R = TypeVar("R", bound=_Row)


class _Done(_Row, frozen=True):
    lesson: _Text
    finished: _Text


class _Answer(_Row, frozen=True):
    given: _Text
    kind: _Text
    correct: Literal[0, 1]
    blamed: _Text | None


class _Rule(_Row, frozen=True):
    rule: _Text
    card: _Text
    accuracy: Annotated[float, Meta(ge=0, le=1)]
    mistakes: _Count

    @property
    def reviewed(self) -> float:
        last = review_cards.card_from(self.rule, self.card).last_review
        return last.timestamp() if last else 0


class _Totals(_Row, frozen=True):
    answers: _Count
    correct: _Count
    level: Annotated[float, Meta(ge=1, le=HARDEST)]


class _Backup(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Literal["gurps-tutor progress"]
    format: int
    lessons_done: list[_Done]
    answers: list[_Answer]
    rules: list[_Rule]
    totals: list[_Totals]
    playing: str | None = None
    """The shipped rulebook in use."""
    profile: str | None = None


def _held(file: Connection) -> _Backup:
    def rows(table: str, row: type[R]) -> list[R]:
        return [row(*values) for values in file.execute(f"SELECT * FROM {table} ORDER BY rowid")]

    return _Backup(
        "gurps-tutor progress",
        FORMAT,
        rows("lessons_done", _Done),
        rows("answers", _Answer),
        rows("rules", _Rule),
        rows("totals", _Totals),
    )


def text_of(progress: Progress) -> str:
    settings = load_settings()
    playing = settings.rules if settings.rules in rulebooks.NAMES else None
    held = changed(progress.store.use(_held), playing=playing, profile=settings.profile)
    return json.dumps(msgspec.to_builtins(held))


def is_one(text: str) -> bool:
    return f'"{SIGNATURE}"' in text


def _checked(backup: _Backup) -> _Backup:
    """What was let in unchecked would later have the whole of the progress set aside as damaged."""
    for row in (*backup.lessons_done, *backup.answers, *backup.rules, *backup.totals):
        if profile_name(row.profile) != row.profile:
            raise ValueError(f"the profile '{row.profile}' isn't in lower case")
    cards = [review_cards.card_from(rule.rule, rule.card) for rule in backup.rules]
    times = [datetime.fromisoformat(answer.given) for answer in backup.answers]
    for time in (*times, *(card.due for card in cards), *(card.last_review for card in cards)):
        if time is not None and time.tzinfo is None:
            raise ValueError(f"the time {time} has no time zone")
    today = review_cards.day_of(now())
    for card in cards:
        review_cards.recall(review_cards.reviewed(card, True, today), today)
    return backup


def _read(path: Path) -> _Backup:
    try:
        data = json.loads(reader.read_text(path, reader.MOST_SAVED_BYTES))
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise BadInput(f"{path}: is in format {version}, and needs a newer gurps-tutor.")
        return _checked(msgspec.convert(data, _Backup))
    except (ValueError, RecursionError, TypeError, ArithmeticError, AssertionError) as error:
        raise BadInput(f"{path}: isn't a progress file, or is damaged: {error}.") from error


def restore(progress: Progress, path: Path) -> str:
    """Add what a file holds and this device lacks, and say what that was. Raises `BadInput`."""
    theirs, settings = _read(path), load_settings()
    lessons, answers = progress.store.use(lambda file: _merge(file, theirs), writing=True)
    if settings.rules is None and theirs.playing in rulebooks.NAMES:
        known = theirs.profile if theirs.profile in progress.profiles() else None
        save_settings(settings.but(rules=theirs.playing, profile=settings.profile or known))
    return (
        f"Added {lessons} finished lesson{'s' * (lessons != 1)} and "
        f"{answers} answer{'s' * (answers != 1)}. What was here already is kept."
    )


def _put(file: Connection, table: str, row: _Row) -> None:
    values = structs.astuple(row)
    file.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(values))})", values)


def _merge(file: Connection, theirs: _Backup) -> tuple[int, int]:
    ours = _held(file)
    done = {(one.whose, one.lesson) for one in ours.lessons_done}
    lessons = [one for one in theirs.lessons_done if (one.whose, one.lesson) not in done]
    answers = list((Counter(theirs.answers) - Counter(ours.answers)).elements())
    for lesson in lessons:
        _put(file, "lessons_done", lesson)
    for answer in answers:
        _put(file, "answers", answer)
    latest = {one.whose: one.given for one in sorted(ours.answers, key=lambda one: one.given)}
    ahead = {one.whose for one in answers if one.given >= latest.get(one.whose, "")}
    # Two histories of one rule can't be added up, so the later stands.
    known = {(one.whose, one.rule): one.reviewed for one in ours.rules}
    for rule in theirs.rules:
        reviewed = known.get((rule.whose, rule.rule), -1)
        if rule.reviewed > reviewed or (rule.reviewed == reviewed and rule.whose in ahead):
            _put(file, "rules", rule)
    totals = {one.whose: one for one in ours.totals}
    for total in theirs.totals:
        if old := totals.get(total.whose):
            added = [one.correct for one in answers if one.whose == total.whose]
            level = total.level if total.whose in ahead else old.level
            total = _Totals(*old.whose, old.answers + len(added), old.correct + sum(added), level)
        _put(file, "totals", total)
    return len(lessons), len(answers)
