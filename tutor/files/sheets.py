"""Reading a character from a file of its own."""

from pathlib import Path

from tutor.files import gcs, reader
from tutor.files.fighters import FighterForm
from tutor.files.forms import fill


def read(path: Path) -> FighterForm:
    if path.suffix.lower() == ".gcs":
        return fill(FighterForm, reader.Document.of(gcs.read(path).data, str(path)))
    return fill(FighterForm, reader.read(path))
