"""Filling figures into text. Only the template is searched, never what is filled in."""

import re
from collections.abc import Callable
from fractions import Fraction

from tutor.engine.rules import Facts, Rulebook

_BLANK = re.compile(r"\{([+%]?)([^{}|]+)(?:\|([^{}]+))?\}")


def blanks(template: str) -> list[str]:
    return [name for _, name, _ in _BLANK.findall(template)]


def fill(template: str, look_up: Callable[[str], object]) -> str:
    """Replace each {name}.

    {+name} always has a sign, {%name} is a percentage, and {name|yard} counts yards.
    """

    def replacement(found: re.Match[str]) -> str:
        style, name, unit = found.groups()
        value = look_up(name)
        return _shown(value, style) + (f" {unit}{'s' * (value != 1)}" if unit else "")

    return _BLANK.sub(replacement, template)


def _shown(value: object, style: str) -> str:
    if not isinstance(value, int | float | Fraction):
        return str(value)
    if style == "%":
        return f"{float(value) * 100:g}%"
    return format(value, f"{style}d") if isinstance(value, int) else f"{float(value):{style}g}"


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}"


def with_rule(template: str, rules: Rulebook, rule: str, facts: Facts | None = None) -> str:
    """Fill from the facts, the rule's own {value}, and any other rule's by its id."""

    def look_up(name: str) -> object:
        if facts and name in facts:
            return facts[name]
        return rules.ratio(rule if name == "value" else name)

    return fill(template, look_up)
