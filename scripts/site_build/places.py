"""The folders of a build, and knowing when a step of it can be skipped."""

import subprocess
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
WORK = WEB / ".work"
GENERATED = WEB / "src" / "generated"
SITE = ROOT / "site"


def files_in(*places: Path) -> list[Path]:
    every = (path for place in places for path in (place, *place.rglob("*")))
    return sorted(path for path in every if path.is_file() and "__pycache__" not in path.parts)


def digest(paths: Iterable[Path]) -> str:
    """Of some files' names and contents."""
    whole = sha256()
    for path in paths:
        whole.update(
            path.relative_to(ROOT).as_posix().encode() + sha256(path.read_bytes()).digest()
        )
    return whole.hexdigest()[:12]


def unless_current(product: Path, sources: Iterable[Path], make: Callable[[], None]) -> None:
    stamp, wanted = WORK / f"{product.name}.stamp", digest(sources)
    if not (product.exists() and stamp.exists() and stamp.read_text() == wanted):
        WORK.mkdir(exist_ok=True)
        stamp.unlink(missing_ok=True)
        make()
        stamp.write_text(wanted)


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=WEB, check=True, stdin=subprocess.DEVNULL)
