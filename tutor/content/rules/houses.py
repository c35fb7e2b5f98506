"""A GM's house file, as changes to a shipped rulebook or to another house file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from tutor.content.reading import notation, reader
from tutor.content.reading.errors import BadInput, suggestion
from tutor.content.reading.filling import fill_and, problem
from tutor.content.reading.forms import term_reader
from tutor.content.reading.spelling import fold
from tutor.content.rules import adjustable, house_wording, own_rules, rulebooks
from tutor.content.rules.house_form import ChangeForm, HouseForm
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.engine.core.terms import Location
from tutor.engine.core.values import changed

_OFF = "This table doesn't use it."
_PARTS = [part for part in Location if part not in (Location.WEAPON, Location.RANDOM)]


def read(path: Path, find: Callable[[str], Rulebook]) -> Rulebook:
    """`find` gives the rulebook that the file extends."""
    document = reader.read(path)
    return fill_and(HouseForm, document, partial(_built, path, document, find))


def _built(
    path: Path, document: reader.Document, find: Callable[[str], Rulebook], form: HouseForm
) -> Rulebook:
    try:
        base = find(form.extends)
    except BadInput as error:
        first, *rest = error.problems
        raise BadInput(problem(document, ("extends",), first), *rest) from error
    name = form.name or path.stem
    # Progress is kept by name, so a house mustn't pass for a shipped rulebook.
    name += " (house)" * (fold(name) in rulebooks.NAMES)
    house = _House(document, base, form.cite or name)
    house.apply(form)
    if house.problems:
        raise BadInput(*dict.fromkeys(house.problems))
    about = form.about or f"House rules, built on {base.name}."
    rules = Rulebook(name, about, base.base, house.rules, base.known, str(path.resolve()))
    house.rules.update(house_wording.brought_up_to_date(rules, base, changes(rules)))
    return rules


def changes(rules: Rulebook) -> list[str]:
    """The ids of the rules that a house plays differently from the shipped rulebook under it."""
    base = rulebooks.load(rules.base)
    ids = dict.fromkeys((*base.rules, *rules.rules))
    return [id for id in ids if substance(rules, id) != substance(base, id)]


def substance(rules: Rulebook, id: str) -> object:
    rule = rules.rules[id] if rules.has(id) else None
    return rule and (rule.value, rule.method, rule.table, rule.effects, rule.when * rule.own)


class _House:
    def __init__(self, document: reader.Document, base: Rulebook, cite: str) -> None:
        self._document, self._base, self._cite = document, base, cite
        self.rules = dict(base.rules)
        self.problems: list[str] = []

    def apply(self, form: HouseForm) -> None:
        if form.wildcard_points is not None:
            self._switch("wildcard.pool", form.wildcard_points, self._cite)
        edits = [(key, id, edit) for key, edit in form.rules.items() for id in self._ids(key)]
        # A whole family is switched first, so that a line about one of its members wins.
        for key, id, edit in sorted(edits, key=lambda e: -len(adjustable.followers(e[1]))):
            if edit.enabled is not None:
                self._try(key, self._switch_alone, id, edit, "*" in key)
        for key, id, edit in edits:
            if "*" not in key or self._is_on(id):
                self._try(key, self._amend, id, edit)
            needed = [other for other in adjustable.needs(id) if not self._is_on(other)]
            if edit.enabled and needed and "*" not in key:
                self._complain(f"this does nothing without '{needed[0]}'. Switch that on too.", key)
        self._add_own(form)
        for table in ("hit", "head_blow", "miss") if form.critical_tables else ():
            assert form.critical_tables is not None
            if rows := getattr(form.critical_tables, table):
                self._own_table(f"critical.{table}", rows, form.critical_tables.cite or self._cite)

    def _add_own(self, form: HouseForm) -> None:
        cite, named = self._cite, set[str]()
        for key, name, rule in (
            *(
                ("modifiers", n, own_rules.modifier(n, one, cite))
                for n, one in form.modifiers.items()
            ),
            *(("options", n, own_rules.option(n, one, cite)) for n, one in form.options.items()),
            *(("notes", n, own_rules.note(n, one, cite)) for n, one in form.notes.items()),
        ):
            wrong = (
                "two of your own rules have this name."
                if rule.id in named and key != "modifiers"
                else None
            )
            if rule.wp and not self._is_on("wildcard.pool"):
                wrong = "this costs WP, and these rules have none. Add 'wildcard_points: on'."
            if rule.effects and own_rules.is_a_word_of_the_game(name):
                wrong = (
                    f"'{name}' already means something in a fight. Give the option another name."
                )
            if wrong:
                self.problems.append(problem(self._document, (key, name), wrong))
            self.rules[rule.id] = rule
            named.add(rule.id)

    def _complain(self, message: str, key: str) -> None:
        self.problems.append(problem(self._document, ("rules", key), message))

    def _try(self, key: str, change: Callable[..., None], *arguments: object) -> None:
        try:
            change(*arguments)
        except ValueError as error:
            self._complain(str(error), key)

    def _ids(self, key: str) -> list[str]:
        known = sorted(rulebooks.every_id() | self.rules.keys())
        pattern = fold(key).replace(" ", "_")
        if not (found := rulebooks.matching([pattern], known)):
            advice = suggestion(pattern, known) or " 'gurps-tutor rule WORDS' shows a rule's id."
            self._complain(f"there is no such rule.{advice}", key)
        return found

    def _is_on(self, id: str) -> bool:
        return id in self.rules and self.rules[id].enabled

    def _switch_alone(self, id: str, edit: ChangeForm, by_pattern: bool) -> None:
        if edit.enabled == self._is_on(id):
            return
        if adjustable.is_optional(id) or (id in self.rules and self.rules[id].own):
            self._switch(id, bool(edit.enabled), edit.cite or self._cite)
        elif leader := adjustable.leader(id):
            if not by_pattern:
                raise ValueError(f"this is switched along with '{leader}', and not by itself.")
        else:
            raise ValueError(f"'{id}' is part of how these rules work, and can't be switched.")

    def _switch(self, id: str, on: bool, cite: str) -> None:
        if on == self._is_on(id):
            return
        if not on:
            for one in filter(self._is_on, (id, *adjustable.followers(id))):
                text = self.rules[one].text if self.rules[one].own else _OFF
                self.rules[one] = _cited(changed(self.rules[one], enabled=False, text=text), cite)
        elif id in self.rules and self.rules[id].own:
            self.rules[id] = changed(self.rules[id], enabled=True)
        else:
            # It comes as the nearest rulebook that has it plays it, citations and all.
            nearest = [rulebooks.load(self._base.base), *rulebooks.every()]
            lender = next((rules for rules in nearest if rules.has(id)), None)
            for one in (id, *adjustable.followers(id)):
                if not self._is_on(one) and (lender is None or lender.has(one)):
                    self.rules[one] = changed((lender or nearest[1]).rules[one], enabled=True)

    def _amend(self, id: str, edit: ChangeForm) -> None:
        given: dict[str, Any] = dict(vars(edit))
        given.pop("enabled", None)
        played = given.keys() & {"value", "table", "method"}
        if not given:
            return
        if (played and not self._is_on(id)) or id not in self.rules:
            raise ValueError(f"this rule is off in {self._base.name}. Add 'enabled: true'.")
        rule = self.rules[id]
        if edit.value is not None and id == "injury.shock.timing" and edit.value > 1:
            given = {"text": "Shock holds for your next {value} turns."} | given
        if edit.value is not None:
            if rule.effects:
                raise ValueError("give this option again under 'options' to change its figures.")
            if rule.value is None:
                raise ValueError(f"this rule has no figure to change.{_other_ways(rule)}")
            if wrong := adjustable.figure_problem(id, edit.value):
                raise ValueError(wrong)
        if edit.table is not None:
            given["table"] = _table(rule, edit.table)
        if edit.method is not None:
            if not rule.methods:
                usual = "a figure, " * (rule.value is not None)
                raise ValueError(
                    f"expected {usual}on or off, not '{edit.method}'.{_other_ways(rule)}"
                )
            given["method"] = method = term_reader(rule.methods)(edit.method)
            given = (adjustable.reading(id, method) if method != rule.method else {}) | given
        # A changed rule is no longer what its source says, so it can't go on citing it.
        if played or edit.cite:
            rule = _cited(rule, edit.cite or self._cite)
        self.rules[id] = rulebooks.amended(rule, given)
        for other in filter(self._is_on, adjustable.drawing_on(id) if played else ()):
            self.rules[other] = _cited(self.rules[other], rule.cite)

    def _own_table(self, id: str, rows: dict[int, str], cite: str) -> None:
        self._switch(id, True, cite)
        text = "Roll three dice on this table. Each row runs from its total up to the next."
        self.rules[id] = _cited(changed(self.rules[id], table=tuple(rows.items()), text=text), cite)


def _cited(rule: Rule, cite: str) -> Rule:
    return rulebooks.amended(rule, {"cite": cite, "quoted": False})


def _other_ways(rule: Rule) -> str:
    if rule.table:
        return " It has a 'table'."
    kin = [id for id in sorted(rulebooks.every_id()) if id.startswith(f"{rule.id}.")]
    figured = [id for id in kin if adjustable.versions(id)[0].value is not None]
    ways = [f" Its 'method' can be: {', '.join(rule.methods)}."] * bool(rule.methods)
    return "".join(ways + [f" These have figures: {', '.join(figured)}."] * bool(figured))


def _table(rule: Rule, rows: dict[int, str]) -> dict[int, str]:
    if rule.id.startswith("critical."):
        raise ValueError("give your own critical tables under 'critical_tables'.")
    if not rule.table:
        raise ValueError(f"this rule has no table.{_other_ways(rule)}")
    if rule.id == "location.random":
        return {start: str(term_reader(_PARTS)(entry)) for start, entry in rows.items()}
    shares = rule.id == "move.encumbrance"
    figures = {start: notation.figure(entry) for start, entry in rows.items()}
    for start, figure in figures.items():
        if start < 0 or abs(figure) > adjustable.WIDEST_FIGURE:
            raise ValueError(f"the row '{start}: {rows[start]}' is out of all proportion.")
        if figure.denominator != 1 and not shares:
            raise ValueError(f"this table holds whole numbers, not '{rows[start]}'.")
        if figure < 0 and (shares or rule.id == "weapon.unbalanced.recover"):
            raise ValueError("this table can't go below 0.")
    if rule.id == "attack.range" and max(rows) < 10:
        raise ValueError("the range table must reach 10 yards at least.")
    return {start: f"{float(figure):g}" for start, figure in figures.items()}
