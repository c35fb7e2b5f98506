"""The kinds of file that people write: telling them apart, and describing them to editors."""

from pathlib import Path
from typing import Any

from tutor.engine.terms import Term
from tutor.files import reader, schemas, sheets
from tutor.files.fighters import FighterForm
from tutor.files.forms import Form, fields
from tutor.files.home import Settings
from tutor.files.house_form import HouseForm
from tutor.files.lessons import LessonForm
from tutor.files.ruling_form import RulingForm
from tutor.files.scenario_form import ScenarioForm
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


def of(path: Path) -> Kind:
    """The form that knows most of a file's keys, so that a mistyped one doesn't mislead."""
    if sheets.is_gcs(path):
        return Kind.FIGHTER
    if path.suffix.lower() == ".json" and '"scenario_id"' in reader.read_text(
        path, reader.MOST_SAVED_BYTES
    ):
        return Kind.SAVE
    if path.name == "settings.yaml":
        return Kind.SETTINGS
    data = reader.read(path).data
    keys = set(map(fold, data)) if isinstance(data, dict) else set()
    return max(FORMS, key=lambda kind: len(keys & fields(FORMS[kind]).keys()))


def schema(kind: Kind) -> dict[str, Any]:
    return schemas.of(FORMS[kind], f"gurps-tutor {kind}")
