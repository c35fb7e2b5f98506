"""A house file, as a list of rules with switches and figures."""

import re
from collections.abc import Iterator
from contextlib import suppress

from tutor.activities import differences
from tutor.browser import table
from tutor.browser.editors import drafts, own_rules
from tutor.browser.editors.drafts import Data
from tutor.browser.fields import YES, Field, Section, Values, choice, switch
from tutor.coach.slices import finished
from tutor.content.fighter_form import modifier_id
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.rules import adjustable, houses, rulebook_finder, rulebooks
from tutor.content.rules.house_form import as_a_change
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.language.words_in import rule_search
from tutor.language.words_out import wording
from tutor.language.words_out.parts import Citation, Part, Portable, Text
from tutor.storage.settings import load_settings, save_settings
from tutor.tables import examples

_UNNAMED = "house"
_OFTEN_CHANGED = (
    *("attack.deceptive", "attack.rapid_strike", "location.choice", "effort.cost"),
    *("defense.retreat.dodge", "defense.retreat.parry", "defense.parry.repeat"),
    *("injury.shock", "injury.shock.timing", "wildcard.pool", "attack.telegraphic"),
)
"""Listed until something is searched for."""
_FIGURES = {"injury.shock.timing": "Turns that shock lasts"}
_MOST_LISTED = 12


class RuleRow(Portable, frozen=True):
    id: str
    name: str
    text: str
    citation: Citation
    undo: str
    """What to call taking the change back, if the house has made one."""
    fields: tuple[Field, ...]


class HousePage(Portable, frozen=True):
    file: str
    cover: tuple[Section, ...]
    caution: str
    changed: tuple[RuleRow, ...]
    found: tuple[RuleRow, ...]


def create() -> str:
    """A house that changes nothing yet. It becomes the rules in use, unless another house is."""
    rules, path = table.rules_named(), drafts.new_path("houses", _UNNAMED)
    name = path.stem.replace("-", " ").capitalize()
    drafts.keep(path, {"format": 1, "name": name, "extends": rules.base}, rulebook_finder.house)
    if not rules.path:
        save_settings(load_settings().but(rules=path.stem))
    return path.stem


def name_after(stem: str, table_name: str) -> None:
    """For a house that still has the name that it was made with."""
    if re.fullmatch(rf"{_UNNAMED}( \d+)?", fold(table.rules_named(stem).name)):
        with suppress(BadInput):
            if not drafts.caution(drafts.path_of("houses", stem)):
                page(stem, {"name": table_name}, "")


def _fields(rules: Rulebook, rule: Rule) -> Iterator[Field]:
    id, on = rule.id, rules.uses(rule.id)
    if rule.own:
        yield from own_rules.fields(rule)
        return
    if adjustable.is_optional(id):
        yield switch(f"{id}/enabled", f"Use {rule.name}", on)
    if on and rule.value is not None:
        label = _FIGURES.get(id, f"Figure for {rule.name}")
        yield Field(f"{id}/value", label, "text", str(rule.value))
    if on and rule.methods:
        yield choice(f"{id}/method", f"Reading of {rule.name}", rule.method or "", rule.methods)


def _row(rules: Rulebook, rule: Rule, ours: bool) -> RuleRow:
    """One that is off is told as it would be played, if it were switched on."""
    id, undo = rule.id, "" if not ours else "Remove" if rule.own else "Undo the change"
    nearest = (rules, rulebooks.load(rules.base), *rulebooks.every())
    lender = next((one for one in nearest if one.uses(id)), None)
    if lender is None:
        options = rulebook_finder.with_options()
        lender = options if options.uses(id) else rule_search.with_the_rest(rules)
    text, citation = wording.explanation(lender, id), wording.cite(lender.rules[id])
    return RuleRow(id, rule.name, text, citation, undo, tuple(_fields(rules, rule)))


def _apply(data: Data, rules: Rulebook, field: str, value: str) -> None:
    id, _, key = field.partition("/")
    if not key:
        if field not in ("name", "extends"):
            raise BadInput(f"a house has no '{field}' to change here.")
        data[field] = value
    elif key == "undo":
        for kind in ("rules", *own_rules.KINDS):
            given = data.get(kind) or {}
            data[kind] = {k: v for k, v in given.items() if id not in (k, modifier_id(k))}
            if not data[kind]:
                del data[kind]
    elif id in rules.rules and rules.rules[id].own:
        own_rules.change(data, rules.rules[id], key, value)
    else:
        changes = data["rules"] = dict(data.get("rules") or {})
        edit = drafts.keyed(as_a_change(changes.get(id) or {})) | {key: value}
        if key == "enabled":
            edit = {key: value}
        back = key == "enabled" and (value == YES) == rulebooks.load(rules.base).uses(id)
        changes[id] = edit
        if back and data.get("extends") in rulebooks.NAMES:
            del changes[id]


def page(name: str, changes: Values, words: str) -> HousePage:
    path = drafts.path_of("houses", name)
    if changes:
        data, before = drafts.load(path), table.rules_named(name)
        for field, value in changes.items():
            _apply(data, before, field, value)
        drafts.keep(path, data, rulebook_finder.house)
        table.keep_progress(before, table.rules_named(name))
    rules, data = table.rules_named(name), drafts.load(path)
    cover = (
        Field("name", "Name", "text", rules.name, wide=True),
        choice("extends", "Based on", str(data.get("extends", "")), rulebooks.NAMES, True),
    )
    ours = examples.changes(rules)
    changes_made = houses.changes(rules)
    ids = (
        [m.rule.id for m in rule_search.find(rules, words)[0]] if words.strip() else _OFTEN_CHANGED
    )
    every = rule_search.with_the_rest(rules).rules
    rows = (_row(rules, rules.rules.get(id) or every[id], id in changes_made) for id in ids)
    found = [row for row in rows if row.fields][:_MOST_LISTED]
    changed = (_row(rules, rules.rules[id], True) for id in ours if id not in [r.id for r in found])
    return HousePage(
        name, (Section("", cover),), drafts.caution(path), tuple(changed), tuple(found)
    )


def example(name: str, id: str) -> tuple[Part, ...]:
    rules = table.rules_named(name)
    if id not in houses.changes(rules):
        return ()
    parts = finished(differences.example_of(rules, id))
    return tuple(parts) or (Text("No single exchange of blows shows this one.", "dim"),)
