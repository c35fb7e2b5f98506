"""The GM's check as a form, worked out afresh from its values each time."""

import re
from collections import Counter
from collections.abc import Iterable

from tutor.activities.ruling import ruling_words, side_by_side
from tutor.browser import desk_fields, table
from tutor.browser.desk_fields import FIGHTERS, SUBJECTS, Blank
from tutor.browser.fields import NO, YES, Field, Section, Values, choice
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Note
from tutor.engine.core.values import changed
from tutor.engine.ruling import Ruling, Subject
from tutor.language.words_out.parts import Part, Portable, Text, Throw
from tutor.rulings import fighter_sources, subjects, typed_answers
from tutor.rulings.case import Case, roll_for
from tutor.rulings.draft import Data
from tutor.storage.settings import load_settings


class Desk(Portable, frozen=True):
    sections: tuple[Section, ...]
    told: tuple[Part, ...]
    gist: str
    """The ruling so far, in a line."""
    compared: tuple[Part, ...] = ()
    markdown: str = ""


def _only_one(fighters: list[Data]) -> Data:
    raise BadInput(f"add a name: {', '.join(fighter['name'] for fighter in fighters)}.")


def _with(case: Case, blank: Blank) -> Case:
    field, value = blank.field, blank.field.value.strip()
    if blank.words == FIGHTERS:
        order = case.subject is Subject.ORDER
        found = (fighter_sources.by_speed if order else fighter_sources.by_wildcards)(value)
        return case.edited(lambda data: data.update(fighters=found))
    if not value and field.id == "height":
        raise BadInput("a fall needs its height.")
    if not value or (field.input == "switch" and value == NO):
        return case
    if field.input == "switch" and value != YES:
        raise BadInput(one_of(value, (YES, NO)))
    if field.choices and value not in dict(field.choices):
        raise BadInput(one_of(value, dict(field.choices).values()))
    if field.input == "number" and not re.fullmatch(r"(?i)[-+\u2212]?[\d.,/*]+|c", value):
        raise BadInput(f"expected a number, not '{value}'.")
    words = blank.words.replace("_", value)
    return typed_answers.told(case, words, _only_one, blank.role, blank.roll, blank.expressly)


def _filled_in(case: Case, sections: dict[str, list[Blank]]) -> tuple[Case, dict[Blank, str]]:
    """Also each blank that wasn't understood. Free words come last, to win over a usual value."""
    wrong, every = {}, (blank for some in sections.values() for blank in some)
    for blank in sorted(every, key=lambda one: one.field.input == "text"):
        try:
            case = _with(case, blank)
        except BadInput as error:
            wrong[blank] = " ".join(error.problems)
    return case, wrong


def _unused(values: Values, sections: list[Section]) -> list[Part]:
    shown = {"compare", *(field.id for section in sections for field in section.fields)}
    rest = [
        f"{id} {value}" for id, value in values.items() if id not in shown and value not in ("", NO)
    ]
    return [Text(f"Not used in this ruling: {', '.join(rest)}.", "dim")] if rest else []


def _dice(case: Case, values: Values, seed: int) -> tuple[Case, list[Field]]:
    """A field for each roll that has been made, and for the next."""
    fields, made = list[Field](), Counter[str]()
    while (need := case.next_roll) is not None:
        made[need.name] += 1
        id = f"{need.name} roll" + f" {made[need.name]}" * (made[need.name] > 1)
        label, total = ruling_words.next_roll(case.outcome).rstrip("."), values.get(id, "").strip()
        fields.append(
            Field(id, label, "number", total, roll=str(roll_for(need, seed).total), wide=True)
        )
        if not total:
            break
        try:
            case = case.rolled(total)
        except BadInput as error:
            fields[-1] = changed(fields[-1], problem=error.problems[0])
            break
    return case, fields


def _gist(outcome: Ruling | Note, told: list[Part]) -> str:
    """The targets while there are dice to roll, and then the last thing that came of them."""
    if isinstance(outcome, Ruling) and outcome.next_roll and not outcome.hits and outcome.verdicts:
        targets = (f"{name} {one.test.target}" for name, one in outcome.verdicts.items())
        return f"Targets: {', '.join(targets)}"
    said = (part.told if isinstance(part, Throw) else part for part in reversed(told))
    return next((part.text for part in said if isinstance(part, Text)), "The ruling")


def desk(values: Values, seed: int, compare: bool) -> Desk:
    name = values.get("rules") or load_settings().rules or rulebooks.DEFAULT
    about = values.get("about", Subject.ATTACK.value)
    head = [
        choice("about", "In question", about, SUBJECTS),
        choice("rules", "Rules", name, table.rulebook_names()),
    ]
    try:
        if about not in SUBJECTS:
            raise BadInput(one_of(about, SUBJECTS, "kind of ruling"))
        rules = table.rules_named(name)
    except BadInput as error:
        return _stopped([Section("The question", tuple(head))], error.problems)
    blanks = desk_fields.sections(rules, about, values)
    case, wrong = _filled_in(Case(subjects.opening(about), rules), blanks)
    sections = [Section("The question", tuple(head))]
    for title, some in blanks.items():
        fields = (changed(one.field, problem=wrong.get(one, "")) for one in some)
        sections.append(Section(title, tuple(fields)))
    if wrong:
        named = ((title, one) for title, some in blanks.items() for one in some if one in wrong)
        return _stopped(
            sections, (f"{title}, {one.field.label}: {wrong[one]}" for title, one in named)
        )
    try:
        case, dice = _dice(case, values, seed)
    except BadInput as error:
        return _stopped(sections, error.problems)
    situation, outcome = case.situation, case.outcome
    told = ruling_words.working(situation, outcome) + ruling_words.summary(situation, outcome)
    sections += [Section("The dice", tuple(dice))] * bool(dice)
    unused = _unused(values, sections)
    return Desk(
        tuple(sections),
        (*ruling_words.odds(situation, outcome), *told, *unused),
        _gist(outcome, told),
        (*side_by_side.under_each_rulebook(case), *unused) if compare else (),
        ruling_words.as_markdown(situation, outcome),
    )


def _stopped(sections: list[Section], problems: Iterable[str]) -> Desk:
    """No ruling is shown that leaves out something that the GM said."""
    told = tuple(Text(problem, "warn") for problem in problems)
    return Desk(tuple(sections), told, told[0].text)
