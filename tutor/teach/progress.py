"""Which lessons are done. Trouble with the store never stops a lesson."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from tutor.files import home

SCHEMA = 1
_TABLE = """
CREATE TABLE IF NOT EXISTS lessons_done (
    rulebook TEXT NOT NULL,
    lesson TEXT NOT NULL,
    finished TEXT NOT NULL,
    PRIMARY KEY (rulebook, lesson)
)"""


class _TooNew(Exception):
    pass


class Progress:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._path = home.folder() / "progress.sqlite3"
        self._warn = warn
        self._given_up = False
        self._unstored: set[tuple[str, str]] = set()

    def done(self, rulebook: str) -> set[str]:
        query = "SELECT lesson FROM lessons_done WHERE rulebook = ?"
        rows = self._execute(query, rulebook) if os.path.exists(self._path) else []  # noqa: PTH110
        return {row[0] for row in rows} | {id for book, id in self._unstored if book == rulebook}

    def finish(self, rulebook: str, lesson: str) -> None:
        self._unstored.add((rulebook, lesson))
        now = datetime.now(UTC).isoformat(timespec="seconds")
        self._execute("INSERT OR IGNORE INTO lessons_done VALUES (?, ?, ?)", rulebook, lesson, now)

    def _execute(self, statement: str, *values: str) -> list[tuple[str]]:
        if self._given_up:
            return []
        try:
            try:
                return self._transact(statement, values)
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                    raise
                self._warn(f"Your progress file is damaged. It is kept as {self._set_aside()}.")
                return self._transact(statement, values)
        except _TooNew:
            reason = "it was written by a newer gurps-tutor, and is left as it is"
        except (sqlite3.Error, OSError) as error:
            reason = str(getattr(error, "strerror", error))
        self._given_up = True
        self._warn(f"Progress can't be kept in {self._path}: {reason}. You can still play.")
        return []

    def _transact(self, statement: str, values: tuple[str, ...]) -> list[tuple[str]]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._path)) as store, store:
            (version,) = store.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA:
                raise _TooNew
            if version < SCHEMA:
                store.execute(_TABLE)
                store.execute(f"PRAGMA user_version = {SCHEMA}")
            return store.execute(statement, values).fetchall()

    def _set_aside(self) -> Path:
        names = (self._path.with_name(f"{self._path.name}.damaged-{n}") for n in range(1, 10**6))
        return self._path.rename(next(name for name in names if not name.exists()))
