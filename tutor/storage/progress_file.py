"""The SQLite file that progress is kept in. Trouble with it never stops practice."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
SCHEMA = 1
_WAIT_SECONDS = 20
_TABLES = (
    """CREATE TABLE lessons_done (
        profile TEXT, rulebook TEXT, lesson TEXT, finished TEXT NOT NULL,
        PRIMARY KEY (profile, rulebook, lesson))""",
    """CREATE TABLE answers (
        profile TEXT NOT NULL, rulebook TEXT NOT NULL, given TEXT NOT NULL, kind TEXT NOT NULL,
        correct INTEGER NOT NULL, blamed TEXT)""",
    """CREATE TABLE rules (
        profile TEXT, rulebook TEXT, rule TEXT, card TEXT NOT NULL, accuracy REAL NOT NULL,
        mistakes INTEGER NOT NULL, PRIMARY KEY (profile, rulebook, rule))""",
    """CREATE TABLE totals (
        profile TEXT, rulebook TEXT, answers INTEGER NOT NULL, correct INTEGER NOT NULL,
        level REAL NOT NULL, PRIMARY KEY (profile, rulebook))""",
)


class _TooNew(Exception):
    pass


class Store:
    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self._path, self._warn = path, warn
        self._stand_in: sqlite3.Connection | None = None
        """A copy in memory, once the file has failed."""

    def use(self, work: Callable[[sqlite3.Connection], T], writing: bool = False) -> T:
        """Do some work as one transaction, which is on the disk by the time that this returns."""
        if self._stand_in is None:
            try:
                return self._use_file(work, writing)
            except _TooNew:
                reason = "it was written by a newer gurps-tutor, and is left as it is"
            except (sqlite3.Error, OSError) as error:
                reason = str(getattr(error, "strerror", error))
            self._warn(f"Progress can't be kept in {self._path}: {reason}. You can still play.")
            self._stand_in = self._copy()
        return _transact(self._stand_in, work, writing)

    def _use_file(self, work: Callable[[sqlite3.Connection], T], writing: bool) -> T:
        def attempt() -> T:
            if writing:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(_connect(self._path if writing or self._path.exists() else None)) as file:
                return _transact(file, work, writing)

        try:
            return attempt()
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorname", "") not in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                raise
        names = (self._path.with_name(f"{self._path.name}.damaged-{n}") for n in count(1))
        kept = self._path.rename(next(name for name in names if not name.exists()))
        self._warn(f"Your progress file is damaged. It is kept as {kept}, and a new one begun.")
        return attempt()

    def _copy(self) -> sqlite3.Connection:
        """What the file holds, if that can be read and used, and otherwise nothing."""
        memory = _connect(None)
        with suppress(sqlite3.Error, OSError, _TooNew):
            if self._path.is_file():
                with closing(_connect(self._path)) as file:
                    file.execute("PRAGMA user_version")
                    memory.deserialize(file.serialize())
            _transact(
                memory, lambda copy: copy.execute("SELECT * FROM totals, rules LIMIT 0"), False
            )
            return memory
        memory.close()
        return _connect(None)


def _connect(path: Path | None) -> sqlite3.Connection:
    return sqlite3.connect(path or ":memory:", timeout=_WAIT_SECONDS, isolation_level=None)


def _transact(
    file: sqlite3.Connection, work: Callable[[sqlite3.Connection], T], writing: bool
) -> T:
    def version() -> int:
        return int(file.execute("PRAGMA user_version").fetchone()[0])

    if version() > SCHEMA:
        raise _TooNew
    # The lock is taken before reading, so that two copies can't both build on the same old row.
    file.execute("BEGIN IMMEDIATE" if writing or version() < SCHEMA else "BEGIN")
    with file:
        if version() < SCHEMA:
            for table in _TABLES:
                file.execute(table)
            file.execute(f"PRAGMA user_version = {SCHEMA}")
        return work(file)
