"""The kinds of file that people write: telling them apart, and describing them to editors."""

from pathlib import Path
from typing import Any

from tutor.content import sheets
from tutor.content.fighter_form import FighterForm
from tutor.content.lessons import LessonForm
from tutor.content.reading import reader, schemas
from tutor.content.reading.forms import Form, fields
from tutor.content.reading.spelling import fold
from tutor.content.rules.house_form import HouseForm
from tutor.content.ruling_form import RulingForm
from tutor.content.scenario_form import ScenarioForm
from tutor.engine.core.terms import Term
from tutor.storage.settings import Settings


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
