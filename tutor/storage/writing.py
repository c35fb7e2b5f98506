"""Writing a file so that a crash never leaves half of it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from tutor.content.reading.errors import BadInput


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace a file in one move, so that a crash leaves the old one or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, scratch = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        umask = os.umask(0o22)
        os.umask(umask)
        Path(scratch).chmod(0o666 & ~umask)
        Path(scratch).replace(path)
    finally:
        Path(scratch).unlink(missing_ok=True)


@contextmanager
def undone_if_bad(path: Path) -> Iterator[None]:
    earlier = path.read_bytes() if path.exists() else None
    try:
        yield
    except BadInput:
        path.unlink(missing_ok=True)
        if earlier is not None:
            write_whole(path, earlier)
        raise


def as_yaml(data: object) -> str:
    """With escapes, if a path holds a character that wouldn't come back as it is."""
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True)
    return text if text.replace("\n", "").isprintable() else yaml.safe_dump(data, sort_keys=False)


def write_new(path: Path, text: str, replacing: bool = False) -> None:
    """Write a file that the user has named. Raises `BadInput` if that can't safely be done."""
    try:
        if path.exists() and not replacing:
            raise BadInput(f"{path} already exists. Give another name, or delete it first.")
        write_whole(path, text)
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: can't be written: {getattr(error, 'strerror', error)}.") from error
