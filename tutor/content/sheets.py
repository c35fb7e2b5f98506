"""A character in a file of its own: our YAML, a sheet from GCS or GCA5, or a stat block."""

import os
import re
from collections.abc import Sequence
from copy import deepcopy
from enum import Enum
from pathlib import Path
from typing import Any

from tutor.content import folders
from tutor.content.fighter_form import FighterForm
from tutor.content.reading import foreign, reader
from tutor.content.reading.errors import BadInput, Place, one_of
from tutor.content.reading.filling import fill, problem
from tutor.content.reading.forms import other_names, plain
from tutor.content.reading.reader import Document
from tutor.content.reading.spelling import fold
from tutor.content.stat_block.recognition import is_stat_block
from tutor.engine.core.values import changed

Data = dict[str, Any]
_GCS = re.compile(r'"(profile"\s*:\s*\{|attributes"\s*:\s*[\[{])')
_GCA = re.compile(r"\s*(?:<[?!][^>]*>\s*)*<gca5\b")
_OLD_GCS = re.compile(r"\s*(?:<\?[^>]*>\s*)?<character\b")
_NEITHER = (
    "expected keys with values, as 'ST: 12', or a stat block, as 'ST 12; DX 11; IQ 9; HT 11'."
)


class Format(Enum):
    """Each by the ending that it is kept under."""

    YAML = ".yaml"
    GCS = ".gcs"
    GCA = ".gca5"
    STAT_BLOCK = ".txt"


def format_of(path: Path) -> Format:
    """By what a file holds, since a download may have renamed it, and else by its name.

    Raises `BadInput` for what can't be read, naming its format where that is known.
    """
    endings = [ending.lower() for ending in path.suffixes]
    if what := foreign.by_ending(path.suffix.lower()):
        raise BadInput(f"{path}: {what}")
    text = reader.read_text(path, reader.MOST_SAVED_BYTES)
    named_as_yaml = endings[-1:] in ([".yaml"], [".yml"])
    if _GCA.match(text):
        return Format.GCA
    if what := foreign.by_text(text):
        raise BadInput(f"{path}: {what}")
    if _OLD_GCS.match(text) or (_GCS.search(text) and not named_as_yaml):
        return Format.GCS
    if is_stat_block(text, named_as_yaml):
        return Format.STAT_BLOCK
    fitting = (one for one in (Format.GCS, Format.GCA) if one.value in endings)
    return Format.YAML if named_as_yaml else next(fitting, Format.YAML)


def is_built(path: Path) -> bool:
    """Whether it comes from a character builder, and so doesn't say what is in hand."""
    return format_of(path) in (Format.GCS, Format.GCA)


def named() -> dict[str, Path]:
    """The sheets that go by a name: the user's own, and the shipped creatures that those leave."""
    own = folders.own("sheets")
    taken = set(map(fold, own))
    creatures = folders.shipped("creatures").items()
    return own | {name: path for name, path in creatures if fold(name) not in taken}


def find(given: str, folder: Path = Path()) -> Path:
    """By its path from a folder, or else by its name."""
    if found := folders.in_a_table(folder, "sheet", given, folders.shipped("creatures")):
        return found
    path, known = folder / folders.path_of(given), named()
    if os.path.isfile(path):  # noqa: PTH113 - it never raises
        return path
    for name, one in known.items():
        # A missing wolf.yaml is the user's own file, and our wolf is no stand-in for it.
        whole = given == one.name and one.parent != folders.folder("creatures")
        if whole or fold(name) == fold(given):
            return one
    if folders.looks_like_path(given) or path.suffix or os.path.lexists(path):
        return path
    raise BadInput(one_of(given, known, "file, sheet or creature"))


def given_as(argument: str) -> Path:
    """On a command line, where a dash is standard input."""
    return reader.STANDARD_INPUT if argument == "-" else find(argument)


def load(path: Path) -> Data:
    """A fighter's keys in their usual spelling. `left_out` names what we have no use for."""
    match format_of(path):
        case Format.YAML:
            document = reader.read(path)
            if isinstance(document.data, str):
                raise BadInput(f"{path}:1: {_NEITHER}")
            return plain(fill(FighterForm, document))
        case Format.STAT_BLOCK:
            from tutor.content.stat_block import fighter

            name = "Unnamed" if path is reader.STANDARD_INPUT else path.stem
            data = fighter.read(reader.read_text(path), str(path), name)
        case built:
            from tutor.content import gca, gcs

            found = (gcs if built is Format.GCS else gca).read(path)
            data = found.data | {"left_out": found.left_out or None}
    return plain(form_of(data, str(path)))


def form_of(data: Data, name: str = "") -> FighterForm:
    return fill(FighterForm, Document.of(data, name))


def holding(data: Data, names: Sequence[str]) -> Data:
    """With one weapon in hand. The shield is left behind unless it is named too."""
    data = deepcopy(data)
    weapons = data.get("weapons", [])
    shields = ("shield", fold(data.get("shield", {}).get("name", "shield")))
    arms = [name for name in names if fold(name) not in shields]
    if len(arms) < len(names) and not data.keys() & {"shield", "block"}:
        raise BadInput("this character has no shield.")
    if len(arms) == len(names):
        data.pop("shield", None)
        data.pop("block", None)
    if len(arms) > 1:
        raise BadInput(f"name one weapon, and 'shield' if it is in use, not: {', '.join(arms)}.")
    for name in arms:
        take_up(weapons or [data.get("weapon", {})], name)
    return data


def take_up(weapons: list[Data], name: str) -> None:
    """Put first the weapon that some words name. A whole word beats the start of one."""

    def fit(weapon: Data) -> tuple[bool, bool, int]:
        spaced, wanted = f" {fold(weapon.get('name', ''))} ", f" {fold(name)}"
        return wanted in spaced, f"{wanted} " in spaced, -len(spaced)

    if not fit(chosen := max(weapons, key=fit))[0]:
        raise BadInput(one_of(name, (one.get("name", "") for one in weapons), "weapon"))
    weapons.sort(key=lambda one: one is not chosen)


def names_in(words: str) -> list[str]:
    return [name for name in re.split(r"\s*(?:,|\band\b)\s*", words.strip()) if name]


def linked(document: Document, folder: Path, keys: Sequence[str]) -> Document:
    """The document with each fighter under those keys that names a sheet filled in from it."""
    if not isinstance(document.data, dict):
        return document
    problems = list(document.problems)

    def one(entry: object, *place: str | int) -> object:
        try:
            return _from_sheet({"sheet": entry} if isinstance(entry, str) else entry, folder)
        except BadInput as error:
            problems.extend(problem(document, Place(place), text) for text in error.problems)
            return {"name": f"fighter {place[-1]}", "weapon": {"damage": "1d cr"}} | _own_keys(
                entry
            )

    data = dict(document.data)
    for key, value in data.items():
        if fold(key) in keys:
            listed = isinstance(value, list)
            data[key] = [one(v, key, n) for n, v in enumerate(value)] if listed else one(value, key)
    return changed(document, data=data, problems=tuple(problems))


def _own_keys(entry: object) -> Data:
    given = entry if isinstance(entry, dict) else {}
    return {key: value for key, value in given.items() if fold(key) not in ("sheet", "in hand")}


def _from_sheet(entry: object, folder: Path) -> object:
    given = {fold(key): value for key, value in entry.items()} if isinstance(entry, dict) else {}
    if "sheet" not in given:
        return entry
    data = load(find(str(given["sheet"]), folder))
    if held := given.get("in hand"):
        data = holding(
            data, list(map(str, held)) if isinstance(held, list) else names_in(str(held))
        )
    replaced = {*given, *(("weapon", "weapons") if given.keys() & {"weapon", "weapons"} else ())}
    replaced |= {fold(f.key) for name, f in other_names(FighterForm).items() if fold(name) in given}
    return {key: value for key, value in data.items() if fold(key) not in replaced} | _own_keys(
        entry
    )
