"""What a house file may do to each shipped rule."""

from collections.abc import Collection
from fractions import Fraction
from functools import cache
from typing import Any

from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rule

WIDEST_FIGURE = 100


@cache
def _data() -> dict[str, Any]:
    return rulebooks.data_of("adjustable")


def versions(id: str) -> list[Rule]:
    """A rule as each shipped rulebook that uses it has it, the book's first."""
    return [rules.rules[id] for rules in rulebooks.every() if rules.uses(id)]


def _listed(id: str, key: str) -> bool:
    return bool(rulebooks.matching(_data()[key], [id]))


@cache
def _optional() -> dict[str, Rule]:
    every = (rule for rules in rulebooks.every() for rule in rules.rules.values())
    return {rule.id: rule for rule in every if rule.optional}


def is_optional(id: str) -> bool:
    return id in _optional()


@cache
def followers(id: str) -> list[str]:
    """The rules that are switched along with one."""
    brought = _optional()[id].brings if is_optional(id) else ()
    return [one for one in rulebooks.matching(brought, sorted(rulebooks.every_id())) if one != id]


def leader(id: str) -> str | None:
    """The optional rule that one is switched along with."""
    return next((other for other in _optional() if id in followers(other)), None)


def needs(id: str) -> list[str]:
    return [
        needed
        for needed, patterns in _data()["needs"].items()
        if needed != id and rulebooks.matching(patterns, [id])
    ]


def drawing_on(id: str) -> list[str]:
    return list(_data()["drawn_on"].get(id, ()))


def plainer_texts(changed: Collection[str]) -> dict[str, str]:
    entries = _data()["plainer"].items()
    return {id: one["text"] for id, one in entries if any(n in changed for n in one["after"])}


def reading(id: str, method: str) -> dict[str, object]:
    """The fields that go with a method: its wording, and the figure that it is built on."""
    for rule in versions(id):
        if rule.method == method:
            fields = {"name": rule.name, "text": rule.text, "label": rule.label}
            return {**fields, **({} if rule.value is None else {"value": rule.value})}
    return dict(_data()["readings"][id][method])


def figure_problem(id: str, value: Fraction) -> str | None:
    if abs(value) > WIDEST_FIGURE:
        return f"expected a figure from -{WIDEST_FIGURE} to {WIDEST_FIGURE}."
    if value.denominator != 1 and not _listed(id, "fractions"):
        return "this rule's figure is a whole number."
    if value <= 0 and _listed(id, "above_zero"):
        return "this rule's figure must be above 0."
    if value < 0 and _listed(id, "not_negative"):
        return "this rule's figure can't be below 0."
    return None
