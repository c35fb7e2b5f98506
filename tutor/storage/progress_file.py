"""The SQLite file that progress is kept in. Trouble with it never stops practice."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from tutor.storage import review_cards

T = TypeVar("T")
SCHEMA = 2
_WAIT_SECONDS = 2
_LOCKED = "another program has it locked. New answers will be added if it comes free while you play"
_GARBLED = (ValueError, TypeError, OverflowError)
"""What comes of damage that SQLite itself doesn't notice."""
_NOT_THE_FILES_FAULT = tuple(
    f"SQLITE_{code}"
    for code in ("BUSY", "LOCKED", "READONLY", "CANTOPEN", "FULL", "IOERR", "PERM", "NOMEM")
)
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


Work = Callable[[sqlite3.Connection], T]


class Store:
    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self._path, self._warn = path, warn
        self._stand_in: sqlite3.Connection | None = None
        """A copy in memory, once the file has failed."""
        self._owed: list[Work[object]] | None = None
        """While another program has the file locked, what is still to be written to it."""

    def use(self, work: Work[T], writing: bool = False) -> T:
        """Do some work as one transaction, which is on the disk by the time that this returns."""
        if self._owed is not None:
            self._catch_up(self._owed)
        if self._stand_in is None:
            try:
                return self._use_file(work, writing, _WAIT_SECONDS)
            except _TooNew:
                reason = "it was written by a newer gurps-tutor, and is left as it is"
            except (sqlite3.Error, OSError) as error:
                reason = str(getattr(error, "strerror", error))
                if _code(error).startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                    reason, self._owed = _LOCKED, []
            self._warn(f"Progress can't be kept in {self._path}: {reason}. You can still play.")
            self._stand_in = self._copy()
        if writing and self._owed is not None:
            self._owed.append(work)
        try:
            return _transact(self._stand_in, work, writing)
        except (sqlite3.Error, *_GARBLED):
            self._stand_in = _connect(None)
            return _transact(self._stand_in, work, writing)

    def _catch_up(self, owed: list[Work[object]]) -> None:
        with suppress(sqlite3.Error, OSError, _TooNew):
            self._use_file(lambda file: [work(file) for work in owed], writing=True, wait=0)
            self._stand_in = self._owed = None

    def _use_file(self, work: Work[T], writing: bool, wait: float) -> T:
        def attempt() -> T:
            if writing:
                self._path.parent.mkdir(parents=True, exist_ok=True)
            path = self._path if writing or self._path.exists() else None
            with closing(_connect(path, wait)) as file:
                return _transact(file, work, writing)

        try:
            return attempt()
        except (sqlite3.DatabaseError, *_GARBLED) as error:
            if _code(error).startswith(_NOT_THE_FILES_FAULT):
                raise
        names = (self._path.with_name(f"{self._path.name}.damaged-{n}") for n in count(1))
        kept = self._path.rename(next(name for name in names if not name.exists()))
        self._warn(f"Your progress file is damaged. It is kept as {kept}, and a new one begun.")
        return attempt()

    def _copy(self) -> sqlite3.Connection:
        """What the file holds, if that can be read and used, and otherwise nothing."""
        memory = _connect(None)
        with suppress(sqlite3.Error, OSError, _TooNew, *_GARBLED):
            if self._path.is_file():
                # As immutable, it is read without waiting for any lock.
                address = f"{self._path.as_uri()}?immutable=1"
                with closing(sqlite3.connect(address, uri=True)) as file:
                    file.backup(memory)
            _transact(
                memory, lambda copy: copy.execute("SELECT * FROM totals, rules LIMIT 0"), False
            )
            return memory
        memory.close()
        return _connect(None)


def _code(error: Exception) -> str:
    return str(getattr(error, "sqlite_errorname", ""))


def _connect(path: Path | None, wait: float = 0) -> sqlite3.Connection:
    return sqlite3.connect(path or ":memory:", timeout=wait, isolation_level=None)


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
        if (found := version()) < SCHEMA:
            for table in _TABLES if found < 1 else ():
                file.execute(table)
            review_cards.repair(file)
            file.execute(f"PRAGMA user_version = {SCHEMA}")
        return work(file)
