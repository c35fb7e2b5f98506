"""Opening a scenario, with its prose checked."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.content import folders, scenarios
from tutor.content.prose import Conditional
from tutor.content.reading.errors import BadInput, Place
from tutor.content.reading.filling import fill_and, problem
from tutor.content.reading.reader import Document
from tutor.content.rules import rulebooks
from tutor.content.scenario_form import ScenarioForm
from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import changed
from tutor.fights.narration import mistakes

FIRST_FIGHT = "duel"


def prose_problems(
    document: Document,
    form: ScenarioForm,
    rules: Rulebook,
    items: list[tuple[Place, Conditional]],
    names_rules: bool = False,
) -> list[str]:
    """A file that names its rules may speak of a house's own while other rules are in use."""
    known = {*rulebooks.every_id(), *rules.rules}
    if (names_rules or form.rules) and not any(rule.own for rule in rules.rules.values()):
        known.update(re.findall(r"house\.\w+", str([vars(item) for _, item in items])))
    names = [entry.name for entry in form.fighters]
    return [
        problem(document, place, mistake)
        for place, item in items
        for mistake in mistakes(item, rules, known, names)
    ]


def open_scenario(path: Path, rules: Rulebook) -> Scenario:
    document = scenarios.document_of(path)
    return fill_and(ScenarioForm, document, partial(_opened, path.stem, document, rules))


def _opened(id: str, document: Document, rules: Rulebook, form: ScenarioForm) -> Scenario:
    passages = {"intro": form.intro, "debrief": form.debrief}
    items: list[tuple[Place, Conditional]] = [
        ((key, n), item) for key, passage in passages.items() for n, item in enumerate(passage)
    ]
    problems = prose_problems(document, form, rules, items)
    try:
        scenario = scenarios.from_form(id, document, rules, form)
    except BadInput as error:
        raise BadInput(*error.problems, *problems) from error
    if problems:
        raise BadInput(*problems)
    return scenario


def listed_scenarios(rules: Rulebook, warn: Callable[[str], None]) -> list[Scenario]:
    """The free fights, the user's own among them."""
    known = folders.available("scenarios").items()
    ids = {path: id for id, path in known if path.parent != folders.lesson_fights()}
    every = folders.readable(
        ids, lambda path: changed(open_scenario(path, rules), id=ids[path]), warn
    )
    return sorted((one for one in every if one.form.listed), key=lambda one: one.id != FIRST_FIGHT)
