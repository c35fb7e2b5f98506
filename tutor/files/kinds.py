"""The kinds of file that people write: telling them apart, and describing them to editors."""

from pathlib import Path
from typing import Any

from tutor.engine.terms import Term
from tutor.files import reader, sheets
from tutor.files.fighters import FighterForm
from tutor.files.forms import Form
from tutor.files.home import Settings
from tutor.files.house_form import HouseForm
from tutor.files.lessons import LessonForm
from tutor.files.ruling_form import RulingForm
from tutor.files.scenarios import ScenarioForm
from tutor.files.spelling import fold


class Kind(Term):
    FIGHTER = "fighter"
    RULING = "ruling"
    HOUSE = "house"
    SCENARIO = "scenario"
    LESSON = "lesson"
    SETTINGS = "settings"
    SAVE = "save"


FORMS: dict[Kind, type[Form]] = {
    Kind.FIGHTER: FighterForm,
    Kind.RULING: RulingForm,
    Kind.HOUSE: HouseForm,
    Kind.SCENARIO: ScenarioForm,
    Kind.LESSON: LessonForm,
    Kind.SETTINGS: Settings,
}
_LINK = {
    "sheet": {"type": "string", "description": "A YAML or GCS file to take the other keys from."},
    "in_hand": {"type": ["string", "array"], "description": "One of its weapons, and 'shield'."},
}


def of(path: Path) -> Kind:
    """The form that knows most of a file's keys, so that a mistyped one doesn't mislead."""
    if sheets.is_gcs(path):
        return Kind.FIGHTER
    if path.suffix.lower() == ".json" and '"scenario_id"' in reader.read_text(path, 50_000_000):
        return Kind.SAVE
    if path.name == "settings.yaml":
        return Kind.SETTINGS
    data = reader.read(path).data
    keys = set(map(fold, data)) if isinstance(data, dict) else set()
    return max(FORMS, key=lambda kind: len(keys & set(map(fold, FORMS[kind].model_fields))))


def schema(kind: Kind) -> dict[str, Any]:
    found = FORMS[kind].model_json_schema()
    parts = found.get("$defs", {})
    for name in {"FighterForm", "CombatantForm"} & parts.keys():
        parts[name]["properties"] |= _LINK
        parts[name]["required"] = [key for key in parts[name].get("required", []) if key != "name"]
    if "FighterForm" in parts:
        parts["FighterForm"] = {"anyOf": [parts["FighterForm"], {"type": "string"}]}
    about = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return about | found | {"title": f"gurps-tutor {kind}"}
