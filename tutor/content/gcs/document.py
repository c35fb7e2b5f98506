"""A file to its JSON, if that is a character with computed values and within the limits."""

import json
from pathlib import Path

from tutor.content.gcs.rows import Row, Wrong, tidy
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput

MOST_BYTES = 40_000_000
MOST_VALUES = 500_000
MOST_DEPTH = 100
OLDEST, NEWEST = 2, 5
RESAVE = "holds no computed skills, damage or defenses. Open it in GCS and save it once."
_TOO_OLD = f"{RESAVE} If your GCS won't open so old a file, use GCS 4.37."
_FOUNDRY = "is a Foundry VTT actor. Use the GCS sheet that it was imported from."
_TOO_DEEP = f"nests deeper than the limit of {MOST_DEPTH} levels."
_NESTS = (dict, list)


def load(path: Path) -> Row:
    text = reader.read_text(path, MOST_BYTES).rstrip("\x1a")
    start = text.lstrip()[:2000]
    if not start:
        raise Wrong("is empty.")
    if start.startswith("<"):
        old = "<character" in start
        raise Wrong(f"is in GCS's old XML format, which {_TOO_OLD}" if old else "isn't a GCS file.")
    # Counted before parsing, which is the slow part. A portrait has none of these marks.
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise Wrong(f"holds more than the limit of {MOST_VALUES:,} values.")
    try:
        # As a float, a number with thousands of digits costs nothing.
        data = json.loads(text, parse_int=float, object_pairs_hook=_mapping)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at").removesuffix(" starting").partition(" (")[0]
        problem = problem[0].lower() + problem[1:]
        raise BadInput(f"{path}:{error.lineno}: isn't valid JSON: {problem}.") from error
    except RecursionError as error:
        raise Wrong(_TOO_DEEP) from error
    _check_depth(data)
    if isinstance(data, dict) and "version" not in data and data.keys() & {"system", "items"}:
        raise Wrong(_FOUNDRY)
    if not isinstance(data, dict) or "version" not in data:
        raise Wrong("isn't a GCS file, since it has no version.")
    root = Row(data, "")
    _check_kind(root)
    return root


def _mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise Wrong(f"'{tidy(key)[:40]}' is given twice in one place.")
        found[key] = value
    return found


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(MOST_DEPTH + 1):
        holders = [v.values() if isinstance(v, dict) else v for v in level if isinstance(v, _NESTS)]
        if not holders:
            return
        level = [value for holder in holders for value in holder]
    raise Wrong(_TOO_DEEP)


def _looks_like_a_character(root: Row) -> bool:
    """GCS begins a character's id with A and a template's with B. Other programs don't."""
    letter = root.text("id")[:1]
    return letter == "A" or (letter != "B" and root.has("profile") and root.has("attributes"))


def _check_kind(root: Row) -> None:
    version, kind = root.number("version"), root.text("type")
    if version > NEWEST:
        raise Wrong(f"is in GCS's format {version:g}, and needs a newer gurps-tutor.")
    if not (kind == "character" if kind else _looks_like_a_character(root)):
        raise Wrong("isn't a GCS character. A template or a library can't be played.")
    if version == 1:
        raise Wrong(f"is in GCS's format 1, which {_TOO_OLD}")
    if version not in range(OLDEST, NEWEST + 1):
        raise Wrong(f"version: expected {OLDEST} to {NEWEST}, not {version:g}.")
