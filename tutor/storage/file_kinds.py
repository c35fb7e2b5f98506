"""The kinds of file that people write: telling them apart, and describing them to editors."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tutor.content import likely_slips, ruling_files, sheets
from tutor.content.fighter_form import FighterForm
from tutor.content.lessons import LessonForm
from tutor.content.reading import reader, schemas
from tutor.content.reading.filling import fill
from tutor.content.reading.forms import Form, fields
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder
from tutor.content.rules.house_form import HouseForm
from tutor.content.ruling_form import RulingForm
from tutor.content.scenario_form import ScenarioForm
from tutor.content.table_form import TableForm
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Term
from tutor.fights import named_rules
from tutor.fights.loading import open_scenario
from tutor.storage import saves
from tutor.storage.settings import Settings


class Kind(Term):
    FIGHTER = "fighter"
    RULING = "ruling"
    HOUSE = "house"
    SCENARIO = "scenario"
    LESSON = "lesson"
    SETTINGS = "settings"
    SAVE = "save"
    TABLE = "table"


FORMS: dict[Kind, type[Form]] = {
    Kind.FIGHTER: FighterForm,
    Kind.RULING: RulingForm,
    Kind.HOUSE: HouseForm,
    Kind.SCENARIO: ScenarioForm,
    Kind.LESSON: LessonForm,
    Kind.SETTINGS: Settings,
    Kind.TABLE: TableForm,
}


def of(path: Path) -> Kind:
    """The form that knows most of a file's keys, so that a mistyped one doesn't mislead."""
    if sheets.format_of(path) is not sheets.Format.YAML:
        return Kind.FIGHTER
    if path.suffix.lower() == ".json" and '"scenario_id"' in reader.read_text(
        path, reader.MOST_SAVED_BYTES
    ):
        return Kind.SAVE
    if path.name == "settings.yaml":
        return Kind.SETTINGS
    data = reader.read(path).data
    keys = set(map(fold, data)) if isinstance(data, dict) else set()
    # A table's keys are too common to tell it by alone.
    kinds = [kind for kind in FORMS if kind is not Kind.TABLE or path.name == "table.yaml"]
    if Kind.TABLE in kinds and "rules" in keys and not keys & {"extends", "attacker", "defender"}:
        return Kind.TABLE
    return max(kinds, key=lambda kind: len(keys & fields(FORMS[kind]).keys()))


def schema(kind: Kind) -> dict[str, Any]:
    return schemas.of(FORMS[kind], f"gurps-tutor {kind}")


def doubts(path: Path, kind: Kind, books: list[Rulebook]) -> Iterable[str]:
    """Check a file that isn't a lesson, and return what is allowed in it but looks like a slip."""
    match kind:
        case Kind.SCENARIO:
            books = [named] if (named := named_rules.of_file(path)) else books
            return likely_slips.of_scenario(
                [open_scenario(path, rules) for rules in books][-1].world
            )
        case Kind.RULING:
            document = ruling_files.read(path)
            world = ruling_files.build(document, ruling_files.rules_of(document) or books[0]).world
            return [doubt for one in world.fighters for doubt in likely_slips.of_sheet(one.sheet)]
        case Kind.HOUSE:
            return likely_slips.of_house(rulebook_finder.house(path))
        case Kind.FIGHTER:
            return likely_slips.of_sheet(sheets.form_of(sheets.load(path)).sheet(""))
        case Kind.SETTINGS:
            fill(Settings, reader.read(path))
        case Kind.TABLE:
            fill(TableForm, reader.read(path))
        case Kind.SAVE:
            saves.resume(path)
    return ()
