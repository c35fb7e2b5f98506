"""Where the desk's fighters come from: a scenario, a sheet, or a few numbers."""

import re
from pathlib import Path

from tutor.content import folders, scenarios, sheets
from tutor.content.fighter_form import FighterForm
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.filling import fill
from tutor.content.reading.forms import fields, plain
from tutor.content.reading.spelling import fold, plain_dashes
from tutor.content.scenario_form import ScenarioForm
from tutor.rulings.draft import Data

_HIGHEST_UNSIGNED = 5


def split(text: str) -> tuple[str, str]:
    """What could name a fighter, and the facts after it."""
    found = re.fullmatch(r"(?i)(.+?\.(?:ya?ml|json|gcs)['\"]?)?([^,]*),?(.*)", text.strip())
    assert found is not None
    path, name, rest = found[1] or "", found[2], found[3]
    if path and not _is_scenario(folders.path_of(path.strip("'\""))):
        return path, f"{name},{rest}".strip(" ,")
    return path + name, rest.strip()


def fighters_named(text: str) -> list[Data] | None:
    """A sheet's fighter, or a scenario's: all, or the one named after it. None if it is neither."""
    text = text.strip()
    filed = re.fullmatch(r"(?i)['\"]?(.+\.(?:ya?ml|json|gcs))['\"]?[ :]*(.*)", text)
    source, name = filed.groups() if filed else re.split(r"[ :]+|$", text, maxsplit=1)
    if not filed:
        known = folders.available("scenarios") | folders.own("sheets")
        paths = [path for stem, path in known.items() if fold(stem) == fold(source)]
        if not paths:
            return None
    path = folders.path_of(source) if filed else paths[0]
    if not _is_scenario(path):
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
