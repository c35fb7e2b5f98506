"""The activity on the screen, and the record from which a reloaded page finds its place in it.

An activity isn't stored. It is opened again with the same seed and the files that it began with,
and given the same answers.
"""

import secrets
import shutil
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import perf_counter
from zlib import crc32

import msgspec
from msgspec import Struct

from tutor.activities import catalog
from tutor.activities.activity import Activity
from tutor.activities.fight.free_fight import FreeFight
from tutor.activities.protocol import Answer, Proceed, Reply, Request, Update
from tutor.browser import table
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.engine.core.values import changed
from tutor.language.words_out.parts import Portable
from tutor.learning.drills.selection import TACTICS
from tutor.storage import blunders, saves
from tutor.storage.writing import write_whole

_KEPT = 12
_CHANGED_BY_PLAY = ("progress.sqlite3", "settings.yaml", "saves", blunders.FOLDER)
_SECONDS_TO_AN_UPDATE = 0.03
_SECONDS_OF_THOUGHT = 0.01


class Exchange(Portable, frozen=True):
    update: Update
    said: str = ""
    """The player's answer that led to it, as the page showed that."""
    asked: str = ""
    """The question that this answered."""


class Story(Portable, frozen=True):
    sitting: str
    exchanges: tuple[Exchange, ...]


class _Start(Struct, frozen=True):
    request: Request
    seed: int
    files: dict[str, bytes]


class _Given(Struct):
    answer: Answer
    said: str
    slices: int = 0
    """How many of the slices of work that followed have been done."""


class _Log(Struct, frozen=True):
    given: list[_Given]
    mark: int
    save: str | None


def folder() -> Path:
    return folders.data_folder().with_name("sittings")


def _files_for(request: Request) -> dict[str, bytes]:
    home = folders.data_folder()
    paths = [home / name for name in _CHANGED_BY_PLAY]
    paths += [saves.find(request.name)] if request.activity == "resume" else []
    paths += folders.listed(blunders.FOLDER) if request == Request("drill", TACTICS) else []
    inside = (path for path in paths if path.is_file() and path.is_relative_to(home))
    # Of the other saves, all that matters is that their names are taken.
    files = dict.fromkeys(saves.saved(), b"") | {path: path.read_bytes() for path in inside}
    return {path.relative_to(home).as_posix(): content for path, content in files.items()}


@contextmanager
def _as_it_was(files: dict[str, bytes]) -> Iterator[None]:
    """The data folder as a sitting found it. Whatever is written to it meanwhile is thrown away."""
    home = folders.data_folder()

    def move(source: Path, target: Path) -> None:
        target.mkdir(parents=True, exist_ok=True)
        for name in _CHANGED_BY_PLAY:
            if (source / name).exists():
                shutil.move(source / name, target / name)

    with tempfile.TemporaryDirectory() as aside, warnings.catch_warnings(action="ignore"):
        move(home, Path(aside, "real"))
        try:
            for name, content in files.items():
                write_whole(home / name, content)
            yield
        finally:
            move(home, Path(aside, "spent"))
            move(Path(aside, "real"), home)


class Sitting:
    def __init__(self, start: _Start) -> None:
        self.id, self._start = secrets.token_hex(8), start
        self.activity: Activity = catalog.opened(
            start.request, table.player(), start.seed, table.character()
        )
        self._given: list[_Given] = []
        self._exchanges: list[Exchange] = []

    @staticmethod
    def opened(request: Request, seed: int) -> "Sitting":
        sitting = Sitting(_Start(request, seed, _files_for(request)))
        sitting.send(Proceed(), "")
        return sitting

    @staticmethod
    def rejoined(id: str) -> "Sitting | None":
        """Under a new id, since a duplicated tab has the old one. None if it has been forgotten."""
        try:
            start = msgspec.msgpack.decode((folder() / f"{id}.start").read_bytes(), type=_Start)
            log = msgspec.msgpack.decode((folder() / f"{id}.log").read_bytes(), type=_Log)
        except (OSError, ValueError):
            return None
        with suppress(BadInput):
            with _as_it_was(start.files):
                sitting = Sitting(start)
                sitting._replay(log.given)
                alike = (sitting._mark, sitting._save) == (log.mark, log.save)
            if alike:
                sitting._keep()
                return sitting
        if log.save is not None:
            return Sitting.opened(Request("resume", log.save), start.seed)
        table.warn(
            "The tutor or your files have changed, so this starts again. Your answers count."
        )
        return Sitting.opened(start.request, start.seed)

    def _replay(self, log: list[_Given]) -> None:
        for given in log:
            asked = self._question_for(given.answer)
            update = self.activity.answer(given.answer)
            done = 0
            while update.state == "thinking" and (given is not log[-1] or done < given.slices):
                update, done = self._after(update), done + 1
            self._given.append(given)
            self._exchanges.append(Exchange(update, given.said, asked))

    def _question_for(self, answer: Answer) -> str:
        prompt = self.activity.prompt
        return prompt.question if prompt and isinstance(answer, Reply) else ""

    def _after(self, update: Update) -> Update:
        later = self.activity.answer(Proceed())
        return changed(later, told=update.told + later.told, board=later.board or update.board)

    @property
    def _mark(self) -> int:
        """Differs if a replay has gone another way."""
        prompt = self.activity.prompt
        where = self.activity.passages, prompt and prompt.question, self.activity.board()
        return crc32(msgspec.json.encode(where))

    @property
    def _save(self) -> str | None:
        kept = self.activity.kept_in if isinstance(self.activity, FreeFight) else None
        return kept.stem if kept and kept.exists() else None

    @property
    def story(self) -> Story:
        return Story(self.id, tuple(self._exchanges))

    def send(self, answer: Answer, said: str) -> Exchange:
        """Work that would keep the player waiting is left for a `Proceed`."""
        until = perf_counter() + _SECONDS_TO_AN_UPDATE
        if isinstance(answer, Proceed) and self._given:
            self._given[-1].slices += 1
        else:
            self._given.append(_Given(answer, said))
        asked = self._question_for(answer)
        update = self.activity.answer(answer)
        while update.state == "thinking" and perf_counter() < until:
            update = self._after(update)
            self._given[-1].slices += 1
        self._exchanges.append(Exchange(update, said, asked))
        self._keep()
        return self._exchanges[-1]

    def think(self) -> bool:
        until = perf_counter() + _SECONDS_OF_THOUGHT
        while (more := self.activity.think()) and perf_counter() < until:
            pass
        return more

    def _keep(self) -> None:
        log = _Log(self._given, self._mark, self._save)
        write_whole(folder() / f"{self.id}.log", msgspec.msgpack.encode(log))
        if not (start := folder() / f"{self.id}.start").exists():
            write_whole(start, msgspec.msgpack.encode(self._start))
            logs = sorted(folder().glob("*.log"), key=lambda path: path.stat().st_mtime_ns)
            for old in logs[:-_KEPT]:
                old.unlink()
                old.with_suffix(".start").unlink(missing_ok=True)
