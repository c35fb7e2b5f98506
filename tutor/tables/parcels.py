"""What one person sends another, as a file or in a link. It is untrusted, and only ever data."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput

T = TypeVar("T")
FORMAT = 1
MOST_BYTES = 1_000_000
MOST_IN_A_LINK = 8000
"""Characters. Chat programs and browsers start to cut links that are longer."""
_MISTAKEN = {
    ("gurps-tutor report", "Pack"): "is a player's report, and not a table. 'party' reads it.",
    ("gurps-tutor table", "Report"): "is a table, and not a player's report. 'join' takes it up.",
}


def text_of(parcel: object) -> str:
    text = msgspec.json.encode(parcel).decode()
    if (size := len(text.encode())) > MOST_BYTES:
        raise BadInput(f"it comes to {size:,} bytes, and the limit is {MOST_BYTES:,}.")
    return text


def link_part(parcel: object) -> str | None:
    """None if it is too large for a link."""
    part = urlsafe_b64encode(zlib.compress(text_of(parcel).encode(), 9)).decode().rstrip("=")
    return part if len(part) <= MOST_IN_A_LINK else None


def holds(path: Path, signature: str) -> bool:
    """Whether a file is one that we wrote, of a kind."""
    opening = f'{{"kind":"{signature}'.encode()
    with suppress(OSError, ValueError), path.open("rb") as file:
        return file.read(len(opening)) == opening
    return False


def from_file(path: Path, kind: type[T], what: str) -> T:
    return from_text(reader.read_text(path, MOST_BYTES), str(path), kind, what)


def from_link(part: str, kind: type[T], what: str) -> T:
    if len(part) > MOST_IN_A_LINK:
        raise BadInput(f"this link is longer than the limit of {MOST_IN_A_LINK:,} characters.")
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(urlsafe_b64decode(f"{part}=="), MOST_BYTES).decode()
        if inflater.unconsumed_tail:
            raise BadInput(f"this link holds more than the limit of {MOST_BYTES:,} bytes.")
        if not inflater.eof:
            raise ValueError("it ends early")
    except (ValueError, zlib.error) as error:
        raise BadInput(
            "this link is cut short or damaged. Ask for it again, or for the file."
        ) from error
    return from_text(text, "this link", kind, what)


def from_text(text: str, name: str, kind: type[T], what: str) -> T:
    try:
        data = json.loads(text)
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise BadInput(f"{name}: is in format {version}, and needs a newer gurps-tutor.")
        if isinstance(data, dict) and (
            other := _MISTAKEN.get((str(data.get("kind")), kind.__name__))
        ):
            raise BadInput(f"{name}: {other}")
        found = msgspec.convert(data, kind)
        # Half of a surrogate pair is good JSON, but could never be written to a file.
        msgspec.json.encode(found)
    except json.JSONDecodeError as error:
        told = f"It doesn't read as JSON from line {error.lineno}, column {error.colno}."
        raise BadInput(f"{name}: isn't {what}, or is damaged. {told}") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{name}: isn't {what}, or is damaged: {error}.") from error
    return found
