"""The form of a house file."""

import re
from fractions import Fraction
from typing import Annotated

from tutor.content.form_values import Name, Shift
from tutor.content.reading import notation
from tutor.content.reading.forms import (
    Form,
    Length,
    PathText,
    Read,
    Several,
    Short,
    Then,
    Version,
    Within,
    shorthand,
    term,
    term_reader,
)
from tutor.content.reading.spelling import fold, plain_dashes
from tutor.content.rules import condition_form
from tutor.engine.core.rulebook import DEFENSES
from tutor.engine.core.terms import Critical
from tutor.engine.rules import conditions
from tutor.engine.rules.attack.criticals import MISHAPS
from tutor.engine.rules.conditions import COUNTS
from tutor.engine.rules.modifiers import FOE

Sentences = Annotated[str, Length(1, 1000)]
RollWord = Annotated[str, term(conditions.ROLLS, knockdown="stun")]
EFFECT_ROLLS = ("attack", "damage", *DEFENSES, *(FOE + roll for roll in DEFENSES))
_TOTALS = range(3, 19)


class ChangeForm(Form):
    value: Annotated[Fraction, Read(notation.figure, type=["number", "string"])] | None = None
    table: (
        Annotated[dict[int, Annotated[str, Short(lambda entry: entry, "number")]], Length(1)] | None
    ) = None
    method: str | None = None
    enabled: bool | None = None
    cite: Name | None = None
    page: Name | None = None
    name: Name | None = None
    label: Name | None = None
    text: Sentences | None = None
    ruling: Sentences | None = None


def as_a_change(value: object) -> object:
    """A change given as its switch, its figure or its method alone."""
    if not isinstance(value, str):
        return value
    if fold(value) in ("on", "off", "true", "false", "yes", "no"):
        return {"enabled": value}
    return {"value" if re.search(r"\d", value) else "method": value}


class ModifierForm(Form):
    roll: RollWord
    value: Shift
    when: Several[Annotated[str, Then(condition_form.clause)]] = ()
    per: Annotated[str, term(COUNTS)] | None = None
    cite: Name | None = None
    text: Sentences | None = None

    def check(self) -> None:
        condition_form.check(self.roll, self.when, self.per)


class EffectForm(Form):
    roll: Annotated[str, term(EFFECT_ROLLS)]
    value: Shift


class OptionForm(Form):
    effects: Annotated[Several[EffectForm], Length(1, 8)]
    FP: Annotated[int, Within(0, 20)] = 0
    WP: Annotated[int, Within(0, 20)] = 0
    when: Several[Annotated[str, Then(condition_form.clause)]] = ()
    cite: Name | None = None
    text: Sentences | None = None

    def check(self) -> None:
        defends = all(effect.roll in DEFENSES for effect in self.effects)
        condition_form.check("defense" if defends else "attack", self.when, None)


class NoteForm(Form):
    text: Sentences
    cite: Name | None = None


def _rows(effects: tuple[Critical, ...]) -> Read:
    effect_of = term_reader(effects)

    def read(given: object) -> dict[int, str]:
        if not isinstance(given, dict):
            raise ValueError("expected rows such as '3-4: triple damage'.")
        rows: dict[int, str] = {}
        for key, effect in given.items():
            span = re.fullmatch(r"(\d\d?)(?: ?- ?(\d\d?))?", plain_dashes(key).strip())
            totals = range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0)
            if not totals or not set(totals) <= set(_TOTALS):
                raise ValueError(f"expected a row from 3 to 18, or a span like 3-5, not '{key}'.")
            if twice := sorted(rows.keys() & totals):
                raise ValueError(f"row {twice[0]} is given twice.")
            rows |= dict.fromkeys(totals, str(effect_of(effect)))
        if missing := [str(total) for total in _TOTALS if total not in rows]:
            raise ValueError(f"every total needs a row, and these have none: {', '.join(missing)}.")
        return {total: rows[total] for total in _TOTALS if rows.get(total - 1) != rows[total]}

    return Read(read, type="object")


class TablesForm(Form):
    cite: Name | None = None
    hit: Annotated[dict[int, str], _rows(tuple(Critical))] | None = None
    head_blow: Annotated[dict[int, str], _rows(tuple(Critical))] | None = None
    miss: Annotated[dict[int, str], _rows(MISHAPS)] | None = None


class HouseForm(Form):
    format: Version = 1
    name: Annotated[str, Length(1, 40)] | None = None
    about: Sentences | None = None
    extends: PathText
    cite: Name | None = None
    wildcard_points: bool | None = None
    rules: dict[
        str,
        Annotated[ChangeForm, Short(as_a_change, "string", "number", "boolean")],
    ] = {}
    modifiers: dict[Name, ModifierForm] = {}
    options: dict[Name, OptionForm] = {}
    notes: dict[Name, Annotated[NoteForm, shorthand("text")]] = {}
    critical_tables: TablesForm | None = None
