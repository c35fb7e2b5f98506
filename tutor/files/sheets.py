"""Reading a character from a file of its own."""

from pathlib import Path

from tutor.files import reader
from tutor.files.errors import BadInput
from tutor.files.fighters import FighterForm
from tutor.files.forms import fill


def read(path: Path) -> FighterForm:
    if path.suffix.lower() == ".gcs":
        raise BadInput(f"{path}: reading GCS files isn't built yet. Give a fighter in YAML.")
    return fill(FighterForm, reader.read(path))
