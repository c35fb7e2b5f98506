"""What one player has done and knows under one rulebook."""

from collections.abc import Callable, Collection
from datetime import UTC, datetime
from sqlite3 import Connection

from msgspec import Struct

from tutor.content import folders
from tutor.storage import review_cards
from tutor.storage.progress_file import Store
from tutor.storage.settings import USUAL_PROFILE

HARDEST = 4
"""The most complications that a drill's situation has."""
WEAK = 0.5
_CARRIED = {
    "lessons_done": "lesson, finished",
    "rules": "rule, card, accuracy, mistakes",
    "totals": "answers, correct, level",
}


def now() -> datetime:
    return datetime.now(UTC)


class Mastery(Struct, frozen=True):
    rule: str
    strength: float
    """From 0 to 1: recent accuracy, times the chance of still remembering."""
    due: bool
    mistakes: int
    accuracy: float


class Totals(Struct, frozen=True):
    answers: int = 0
    correct: int = 0
    level: float = 1


class Progress:
    def __init__(self, warn: Callable[[str], None], profile: str | None = None) -> None:
        self.store = Store(folders.data_folder() / "progress.sqlite3", warn)
        self.profile = profile or USUAL_PROFILE

    def _rows(self, query: str, *values: str) -> list[tuple[object, ...]]:
        return self.store.use(lambda file: file.execute(query, values).fetchall())

    def profiles(self) -> list[str]:
        query = "SELECT profile FROM lessons_done UNION SELECT profile FROM totals"
        return [str(name) for (name,) in self._rows(query)]

    def done(self, rulebook: str) -> set[str]:
        query = "SELECT lesson FROM lessons_done WHERE profile = ? AND rulebook = ?"
        return {str(lesson) for (lesson,) in self._rows(query, self.profile, rulebook)}

    def finish(self, rulebook: str, lesson: str) -> None:
        row = (self.profile, rulebook, lesson, now().isoformat(timespec="seconds"))
        insert = "INSERT OR IGNORE INTO lessons_done VALUES (?, ?, ?, ?)"
        self.store.use(lambda file: file.execute(insert, row).rowcount, writing=True)

    def carry_over(self, old: str, new: str) -> None:
        """For rules that have been renamed: every profile's progress, where the new has none."""

        def copy(file: Connection) -> None:
            for table, rest in _CARRIED.items():
                rows = f"SELECT profile, ?, {rest} FROM {table} WHERE rulebook = ?"
                file.execute(f"INSERT OR IGNORE INTO {table} {rows}", (new, old))

        self.store.use(copy, writing=True)

    def totals(self, rulebook: str) -> Totals:
        return self.store.use(lambda file: self._totals(file, rulebook))

    def _totals(self, file: Connection, rulebook: str) -> Totals:
        query = "SELECT answers, correct, level FROM totals WHERE profile = ? AND rulebook = ?"
        row = file.execute(query, (self.profile, rulebook)).fetchone()
        return Totals(int(row[0]), int(row[1]), float(row[2])) if row else Totals()

    def mastery(self, rulebook: str) -> list[Mastery]:
        """Every rule that has been answered on: those that are due first, and then the weakest."""
        query = (
            "SELECT rule, card, accuracy, mistakes FROM rules WHERE profile = ? AND rulebook = ?"
        )
        today = review_cards.day_of(now())

        def standing(rule: str, stored: str, accuracy: float, mistakes: int) -> Mastery:
            card = review_cards.card_from(rule, stored)
            due = accuracy < WEAK if card.last_review == today else card.due <= today
            strength = accuracy * review_cards.recall(card, today)
            return Mastery(str(rule), strength, due, int(mistakes), accuracy)

        key = (self.profile, rulebook)
        found = self.store.use(lambda file: [standing(*row) for row in file.execute(query, key)])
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

        self.store.use(write, writing=True)


def _review(file: Connection, key: tuple[str, str, str], correct: bool, moment: datetime) -> None:
    query = "SELECT card, accuracy, mistakes FROM rules WHERE (profile, rulebook, rule) = (?, ?, ?)"
    stored, accuracy, mistakes = file.execute(query, key).fetchone() or (None, WEAK, 0)
    card = review_cards.card_from(key[2], stored)
    card = review_cards.reviewed(card, correct, review_cards.day_of(moment))
    row = (
        *key,
        card.to_json(),
        accuracy + review_cards.WEIGHT * (correct - accuracy),
        mistakes + (not correct),
    )
    file.execute("INSERT OR REPLACE INTO rules VALUES (?, ?, ?, ?, ?, ?)", row)
