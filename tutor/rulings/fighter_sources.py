"""Where the desk's fighters come from: a scenario, a sheet, or a few numbers."""

import os
import re
from pathlib import Path

from tutor.content import folders, scenarios, sheets
from tutor.content.fighter_form import FighterForm
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of, suggestion
from tutor.content.reading.filling import fill
from tutor.content.reading.forms import fields, plain
from tutor.content.reading.spelling import fold, plain_dashes
from tutor.content.rules import rulebooks
from tutor.content.ruling_form import Role
from tutor.content.scenario_form import ScenarioForm
from tutor.rulings.draft import Data
from tutor.rulings.fact_reader import Hearing

_HIGHEST_UNSIGNED = 5
_LONGEST_SOURCE = 300
_LIKE_A_NAME = 0.7
_FILED = re.compile(r"(?is)['\"]?(.+?\.(?:ya?ml|json|gcs|gca5|txt))(?![\w./])['\"]?[ :]*(.*)")


def split(text: str) -> tuple[str, str]:
    """What could name a fighter, and the facts after it."""
    head, _, rest = text.strip().partition(",")
    path, after = _source(text)
    if path is None:
        return head, rest.strip()
    source = text.strip().removesuffix(after)
    if not _is_scenario(path):
        return source.strip(" ,:"), after.strip(" ,")
    name, _, rest = after.partition(",")
    return source + name, rest.strip()


def _source(text: str) -> tuple[Path | None, str]:
    """The file that some words begin by naming, and the words after that."""
    text = text.strip()
    if filed := _FILED.fullmatch(text):
        return folders.path_of(filed[1]), filed[2]
    fights, fighters = folders.available("scenarios"), sheets.named()
    head = text.partition(",")[0][:_LONGEST_SOURCE]
    for end in reversed([gap.start() for gap in re.finditer(r"[ :]+|$", head)]):
        name, after = head[:end].strip("'\""), text[end:].lstrip(" :")
        # Where a fight and a sheet share a name, only the fight takes a second name after it.
        known = fighters | fights if after[:1].isalpha() else fights | fighters
        if found := [path for stem, path in known.items() if fold(stem) == fold(name)]:
            return found[-1], after
        if os.path.isfile(path := folders.path_of(name)) and not _are_facts(head):  # noqa: PTH113 - it never raises
            return path, after
    return None, text


def _are_facts(words: str) -> bool:
    try:
        Hearing({}, rulebooks.load("book"), Role.DEFENDER, "defense").hear(words)
    except BadInput:
        return False
    return True


def fighters_named(text: str) -> list[Data] | None:
    """A sheet's fighter, or a scenario's: all, or the one named after it. None if it is neither."""
    path, name = _source(text)
    if path is None:
        near = suggestion(fold(text), list(sheets.named()), _LIKE_A_NAME)
        if near and not _are_facts(text):
            raise BadInput(f"there is no sheet or creature '{text.strip()}'.{near}")
        return None
    if not _is_scenario(path):
        if name:
            raise BadInput(f"'{name}' can't follow a sheet here.")
        return [sheets.load(path)]
    cast = [
        {key: value for key, value in plain(entry).items() if fold(key) in fields(FighterForm)}
        for entry in fill(ScenarioForm, scenarios.document_of(path)).fighters
    ]
    if not name:
        return cast
    exact = [one for one in cast if fold(one["name"]) == fold(name)]
    if not (fits := exact or [one for one in cast if fold(name) in fold(one["name"])]):
        raise BadInput(one_of(name, (one["name"] for one in cast), "fighter"))
    return fits


def _is_scenario(path: Path) -> bool:
    data = None if sheets.is_gcs(path) or not path.is_file() else reader.read(path).data
    return isinstance(data, dict) and "fighters" in map(fold, data)


def by_speed(text: str) -> list[Data]:
    """Fighters from words such as 'Maren 6, Orc 5.75 DX 12', or from scenarios and sheets."""
    found = []
    for part in filter(None, map(str.strip, re.split(r";|,(?!\d\d?\b)", plain_dashes(text)))):
        pattern = r"(?i)(?:(.*?)\s+)??(\d+(?:[.,]\d+)?)(?:\s*([+-][\d.]+))?(?:\s+dx\s*(\d+))?"
        if given := re.fullmatch(pattern, part):
            keys = ("name", "basic_speed", "turn_sequence", "DX")
            found.append({k: v for k, v in zip(keys, given.groups(), strict=True) if v})
        elif named := fighters_named(part):
            found += named
        else:
            raise BadInput(f"expected a name and a Basic Speed, such as 'Orc 5.75', not '{part}'.")
    return found


def by_wildcards(text: str) -> list[Data]:
    """One fighter from words such as 'Sword! -1, Thief! +2', or those of a scenario or sheet."""
    if named := fighters_named(text):
        return named
    levels: dict[str, str] = {}
    for n, part in enumerate(filter(None, map(str.strip, plain_dashes(text).split(","))), 1):
        if not (given := re.fullmatch(r"(?i)(.*?)\s*(?:\b(?:dx|iq|st|ht))?([+-]?\d+)", part)):
            raise BadInput(
                f"expected a skill and its relative level, as 'Sword! -1', not '{part}'."
            )
        if given[2].isdigit() and int(given[2]) > _HIGHEST_UNSIGNED:
            raise BadInput(
                f"'{part}' looks like a skill level. Give it relative to its attribute, as +2."
            )
        if given[1] in levels:
            raise BadInput(f"'{given[1]}' is given twice.")
        levels[given[1] or f"Skill {n}"] = given[2]
    return [{"name": "The player", "wildcards": levels}]
