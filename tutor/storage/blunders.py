"""A player's latest blunders, kept for puzzles. Each is a saved fight that ends with one."""

from copy import copy
from pathlib import Path
from zlib import crc32

from tutor.content import folders
from tutor.fights.referee import Moment, Referee
from tutor.storage import saves
from tutor.storage.writing import write_whole

FOLDER = "blunders"
_MOST_KEPT = 10


def _whose(profile: str, rules: str) -> str:
    """Any text can name a profile or a house, so neither goes into a file's name."""
    return f"{crc32(f'{profile}/{rules}'.encode()):08x}"


def kept(profile: str, rules: str) -> list[Path]:
    """The oldest first."""
    whose = _whose(profile, rules)
    mine = (path for path in folders.listed(FOLDER) if path.name.startswith(whose))
    return sorted(path for path in mine if path.suffix == ".json")


def keep(profile: str, referee: Referee, index: int) -> None:
    """The choice at one place in the history. Raises `OSError`."""
    then, (moment, order) = copy(referee), referee.history[index]
    then.history = referee.history[: index + 1]
    then.now = Moment(moment.fight.answer(order.answer), (*moment.answers, order.answer))
    earlier = kept(profile, referee.rules.name)
    last = earlier[-1].stem.partition("-")[2] if earlier else ""
    name = f"{_whose(profile, referee.rules.name)}-{int(last) + 1 if last.isdecimal() else 1:06}"
    write_whole(folders.data_folder() / FOLDER / f"{name}.json", saves.text_of(then).encode())
    for path in earlier[: 1 - _MOST_KEPT]:
        path.unlink(missing_ok=True)
