"""What one player has done and knows under one rulebook."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime
from sqlite3 import Connection
from zlib import crc32

from fsrs import Card, Rating, Scheduler
from msgspec import Struct

from tutor.content import folders
from tutor.storage.progress_file import Store
from tutor.storage.settings import USUAL_PROFILE

HARDEST = 4
"""The most complications that a drill's situation has."""
WEAK = 0.5
_WEIGHT = 0.35
"""How far one answer moves a rule's running accuracy."""
_SCHEDULER = Scheduler(enable_fuzzing=False)


def now() -> datetime:
    return datetime.now(UTC)


class Mastery(Struct, frozen=True):
    rule: str
    strength: float
    """From 0 to 1: recent accuracy, times the chance of still remembering."""
    due: bool
    mistakes: int


class Totals(Struct, frozen=True):
    answers: int = 0
    correct: int = 0
    level: float = 1


class Progress:
    def __init__(self, warn: Callable[[str], None], profile: str | None = None) -> None:
        self._store = Store(folders.data_folder() / "progress.sqlite3", warn)
        self.profile = profile or USUAL_PROFILE

    def _rows(self, query: str, *values: str) -> list[tuple[object, ...]]:
        return self._store.use(lambda file: file.execute(query, values).fetchall())

    def profiles(self) -> list[str]:
        query = "SELECT profile FROM lessons_done UNION SELECT profile FROM totals"
        return [str(name) for (name,) in self._rows(query)]

    def done(self, rulebook: str) -> set[str]:
        query = "SELECT lesson FROM lessons_done WHERE profile = ? AND rulebook = ?"
        return {str(lesson) for (lesson,) in self._rows(query, self.profile, rulebook)}

    def finish(self, rulebook: str, lesson: str) -> None:
        row = (self.profile, rulebook, lesson, now().isoformat(timespec="seconds"))
        insert = "INSERT OR IGNORE INTO lessons_done VALUES (?, ?, ?, ?)"
        self._store.use(lambda file: file.execute(insert, row).rowcount, writing=True)

    def totals(self, rulebook: str) -> Totals:
        return self._store.use(lambda file: self._totals(file, rulebook))

    def _totals(self, file: Connection, rulebook: str) -> Totals:
        query = "SELECT answers, correct, level FROM totals WHERE profile = ? AND rulebook = ?"
        return Totals(*(file.execute(query, (self.profile, rulebook)).fetchone() or ()))

    def mastery(self, rulebook: str) -> list[Mastery]:
        """Every rule that has been answered on: those that are due first, and then the weakest."""
        query = (
            "SELECT rule, card, accuracy, mistakes FROM rules WHERE profile = ? AND rulebook = ?"
        )
        found, moment = [], now()
        for rule, stored, accuracy, mistakes in self._rows(query, self.profile, rulebook):
            card = _card(str(rule), stored)
            recall = _SCHEDULER.get_card_retrievability(card, moment)
            strength = float(str(accuracy)) * recall
            found.append(Mastery(str(rule), strength, card.due <= moment, int(str(mistakes))))
        return sorted(found, key=lambda one: (not one.due, one.strength, one.rule))

    def record(
        self, rulebook: str, kind: str, correct: bool, rules: Collection[str], drilled: bool = False
    ) -> None:
        """One answer. `rules` are those that it showed to be known, or else to blame."""
        key, moment = (self.profile, rulebook), now()

        def write(file: Connection) -> None:
            blamed = None if correct else " ".join(rules)
            row = (*key, moment.isoformat(timespec="seconds"), kind, correct, blamed)
            file.execute("INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?)", row)
            for rule in dict.fromkeys(rules):
                _review(file, (*key, rule), correct, moment)
            old = self._totals(file, rulebook)
            level = min(HARDEST, max(1, old.level + drilled * (0.34 if correct else -0.67)))
            totals = (*key, old.answers + 1, old.correct + correct, level)
            file.execute("INSERT OR REPLACE INTO totals VALUES (?, ?, ?, ?, ?)", totals)

        self._store.use(write, writing=True)


def _card(rule: str, stored: object) -> Card:
    try:
        return Card.from_json(str(stored))
    except (ValueError, KeyError, TypeError):
        return Card(card_id=crc32(rule.encode()))


def _review(file: Connection, key: tuple[str, str, str], correct: bool, moment: datetime) -> None:
    query = "SELECT card, accuracy, mistakes FROM rules WHERE (profile, rulebook, rule) = (?, ?, ?)"
    stored, accuracy, mistakes = file.execute(query, key).fetchone() or (None, 0.0, 0)
    rating = Rating.Good if correct else Rating.Again
    card, _ = _SCHEDULER.review_card(_card(key[2], stored), rating, moment)
    row = (
        *key,
        card.to_json(),
        accuracy + _WEIGHT * (correct - accuracy),
        mistakes + (not correct),
    )
    file.execute("INSERT OR REPLACE INTO rules VALUES (?, ?, ?, ?, ?, ?)", row)
