"""Reading the rulebooks, each as changes to the one that it extends."""

from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from fractions import Fraction
from functools import cache
from typing import Any

from tutor.engine.rules import Rule, Rulebook
from tutor.files import content, reader
from tutor.files.errors import BadInput, one_of
from tutor.files.forms import Form, Whole, fill, problem
from tutor.files.spelling import fold

NAMES = ("combined", "simple", "primer", "book")
DEFAULT = NAMES[0]


class RuleForm(Form):
    name: str | None = None
    text: str | None = None
    label: str | None = None
    cite: str | None = None
    page: str | None = None
    quoted: bool | None = None
    ruling: str | None = None
    enabled: bool | None = None
    value: Fraction | None = None
    method: str | None = None
    methods: tuple[str, ...] | None = None
    table: dict[Whole, str] | None = None
    also: tuple[str, ...] | None = None


class GroupForm(RuleForm):
    rules: tuple[str, ...]


class RulebookForm(Form):
    name: str
    about: str
    extends: str | None = None
    borrows: dict[str, tuple[str, ...]] = {}
    groups: tuple[GroupForm, ...] = ()
    rules: dict[str, RuleForm] = {}


def load(name: str) -> Rulebook:
    if content.looks_like_path(name):
        raise BadInput(f"{name}: house files aren't built yet. Use one of: {', '.join(NAMES)}.")
    if fold(name) not in NAMES:
        raise BadInput(one_of(name, NAMES, "rulebook"))
    return _shipped(fold(name))


@cache
def _shipped(name: str) -> Rulebook:
    return resolve(reader.read(content.shipped("rulebooks")[name]))


def resolve(document: reader.Document) -> Rulebook:
    form = fill(RulebookForm, document)
    rules = dict(load(form.extends).rules) if form.extends else {}

    def matching(patterns: Iterable[str], among: Iterable[str]) -> Iterable[str]:
        for pattern in patterns:
            if not (found := [id for id in among if fnmatchcase(id, pattern)]):
                raise BadInput(problem(document, (), f"no rule matches '{pattern}'."))
            yield from found

    for lender, patterns in form.borrows.items():
        theirs = load(lender).rules
        rules |= {id: theirs[id] for id in matching(patterns, theirs)}
    changes: list[tuple[str, RuleForm]] = [
        (id, group) for group in form.groups for id in matching(group.rules, rules)
    ]
    for id, change in (*changes, *form.rules.items()):
        try:
            rules[id] = _amend(id, rules.get(id), change)
        except ValueError as error:
            raise BadInput(problem(document, ("rules", id), str(error))) from error
    return Rulebook(form.name, form.about, form.name, rules)


def _amend(id: str, old: Rule | None, form: RuleForm) -> Rule:
    given: dict[str, Any] = {
        field: getattr(form, field) for field in form.model_fields_set if field != "rules"
    }
    if form.value is not None and form.value.denominator == 1:
        given["value"] = int(form.value)
    if form.table is not None:
        given["table"] = tuple(sorted(form.table.items()))
    if form.cite and form.cite.startswith("B"):
        given.setdefault("page", form.cite)
    if old is None:
        if not given.keys() >= {"name", "text", "cite"}:
            raise ValueError("a new rule needs a name, a text and a cite.")
        rule = Rule(id, **given)
    else:
        if form.cite:
            # A ruling reads one document, and doesn't carry over to another.
            given.setdefault("ruling", None)
        rule = replace(old, **given)
    if rule.method is not None and rule.method not in rule.methods:
        raise ValueError(one_of(rule.method, rule.methods, "method"))
    return rule


def every_id() -> set[str]:
    """The ids of the rules that any shipped rulebook has."""
    return {id for name in NAMES for id in load(name).rules}
