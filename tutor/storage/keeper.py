"""Keeping a fight on the disk as it is played, without ever replacing a different one."""

import os
import re
from itertools import count
from pathlib import Path

from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import slug
from tutor.fights.referee import Referee
from tutor.storage import saves
from tutor.storage.writing import write_whole


class Keeper:
    """Its methods raise `OSError`, or `BadInput` for a name that can't be used."""

    def __init__(self, referee: Referee, resumed: Path | None = None) -> None:
        self._referee = referee
        parts = (slug(referee.scenario.id) or "fight", slug(referee.rules.name), str(referee.seed))
        self._stem = "-".join(filter(None, parts))
        self._held: dict[Path, bytes] = {resumed: resumed.read_bytes()} if resumed else {}
        """What each file held when it was last known to be this fight's."""
        usual = resumed and re.fullmatch(rf"{re.escape(self._stem)}(-\d+)?", resumed.stem)
        self._running = resumed if usual and resumed and resumed.parent == saves.folder() else None
        """The file that follows the fight. One that the player named is left as it was saved."""
        self._named = None if self._running else resumed
        self._checkpoint = self._held.get(self._running) if self._running else None
        """What that file held when the player last saved or resumed it."""
        self._saved_answers = referee.now.answers

    @property
    def path(self) -> Path | None:
        """Where the fight is kept as it stands."""
        return self._running or self._named

    def follow(self) -> Path:
        went_back = self._referee.now.answers[: len(self._saved_answers)] != self._saved_answers
        if went_back and self._checkpoint is not None:
            self.let_go()
            self._running = None
        if self._running is None or not self._is_free(self._running):
            names = (f"{self._stem}{f'-{n}' * (n > 1)}.json" for n in count(1))
            paths = map(saves.folder().joinpath, names)
            self._running = next(path for path in paths if not os.path.lexists(path))
            self._checkpoint = None
        self._write(self._running, saves.text_of(self._referee).encode())
        return self._running

    def save(self, name: str) -> Path:
        path = saves.path_for(name) if name else self._named
        if path is None or path == self._running:
            path = self.follow()
            self._checkpoint, self._saved_answers = self._held[path], self._referee.now.answers
            return path
        if not (self._is_free(path) or saves.is_earlier_in(self._referee, path)):
            raise BadInput(f"{path} already holds something else. Save under another name.")
        self._write(path, saves.text_of(self._referee).encode())
        self._named = path
        if self._checkpoint is None:
            self.let_go()
        return path

    def let_go(self) -> None:
        """Stop following a fight that is over or safe, leaving any save that it went on from."""
        if self._running is None or not self._is_free(self._running):
            return
        if self._checkpoint is not None:
            self._write(self._running, self._checkpoint)
        else:
            self._running.unlink(missing_ok=True)

    def _is_free(self, path: Path) -> bool:
        return not os.path.lexists(path) or (
            path.is_file() and path.read_bytes() == self._held.get(path)
        )

    def _write(self, path: Path, data: bytes) -> None:
        write_whole(path, data)
        self._held[path] = data
