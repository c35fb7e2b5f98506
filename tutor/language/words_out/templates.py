"""Filling figures into text. Only the template is searched, never what is filled in."""

import re
from collections.abc import Callable
from fractions import Fraction

from tutor.engine.core.rulebook import Facts, Rulebook

_BLANK = re.compile(r"\{([+%?]?)([^{}|]+)(?:\|([^{}]+))?\}")


def blanks(template: str) -> list[str]:
    return [name for _, name, _ in _BLANK.findall(template)]


def fill(template: str, look_up: Callable[[str], object]) -> str:
    """Replace each {name}, unless `look_up` has None for it.

    {+name} always has a sign, {%name} is a share, {?name} is added on unless it is 0, and
    {name|yard} counts yards.
    """

    def replacement(found: re.Match[str]) -> str:
        style, name, unit = found.groups()
        if (value := look_up(name)) is None:
            return found[0]
        return _shown(value, style) + (f" {unit}{'s' * (value != 1)}" if unit else "")

    return _BLANK.sub(replacement, template)


def _shown(value: object, style: str) -> str:
    if not isinstance(value, int | float | Fraction):
        return str(value)
    if style == "%":
        return "half" if 2 * value == 1 else f"{float(value) * 100:.4g}%"
    if style == "?":
        return f" {'-' if value < 0 else '+'} {_shown(abs(value), '')}" if value else ""
    return format(value, f"{style}d") if isinstance(value, int) else f"{float(value):{style}g}"


def percent(chance: Fraction | float) -> str:
    return f"{float(chance):.1%}"


def with_rule(template: str, rules: Rulebook, rule: str, facts: Facts | None = None) -> str:
    """Fill from the facts, the rule's own {value}, and any other rule's by its id."""

    def look_up(name: str) -> object:
        if facts and name in facts:
            return facts[name]
        found = rules.rules.get(rule if name == "value" else name)
        return found and found.value

    return fill(template, look_up)
