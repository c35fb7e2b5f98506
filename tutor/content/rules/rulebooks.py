"""Reading the shipped rulebooks, each as changes to the one that it extends."""

import re
from collections.abc import Collection, Iterable, Mapping
from fnmatch import fnmatchcase
from fractions import Fraction
from functools import cache
from typing import Any

from tutor.content import folders
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.engine.core.values import changed

NAMES = ("combined", "simple", "primer", "book")
DEFAULT = NAMES[0]


def load(name: str) -> Rulebook:
    if fold(name) not in NAMES:
        raise BadInput(one_of(name, NAMES, "rulebook"))
    return _shipped(fold(name))


def every() -> list[Rulebook]:
    """The shipped rulebooks, each after any that it builds on."""
    return [load(name) for name in ("book", "simple", "primer", "combined")]


@cache
def every_id() -> frozenset[str]:
    """The ids of the rules that any shipped rulebook has."""
    return frozenset(id for name in NAMES for id in data_of(name).get("rules", ()))


@cache
def data_of(name: str) -> dict[str, Any]:
    data = dict(reader.read_own(folders.folder("rulebooks") / f"{name}.yaml"))
    for part in data.get("includes", ()):
        data["rules"] = data["rules"] | data_of(part)
    return data


def further_ids() -> frozenset[str]:
    """The ids of the published rules that neither source mentions."""
    return frozenset(id for part in data_of("book")["includes"] for id in data_of(part))


def matching(patterns: Iterable[str], among: Iterable[str]) -> list[str]:
    ids = dict.fromkeys(among)
    return list(dict.fromkeys(id for pattern in patterns for id in _matches(pattern, ids)))


def _matches(pattern: str, ids: Collection[str]) -> list[str]:
    """Nearly every pattern is an id or the start of one, and compiling those slows the launch."""
    start, star, rest = pattern.partition("*")
    if not star:
        return [pattern] * (pattern in ids)
    return [id for id in ids if id.startswith(start) and (not rest or fnmatchcase(id, pattern))]


@cache
def _shipped(name: str) -> Rulebook:
    data = data_of(name)
    rules = dict(load(data["extends"]).rules) if "extends" in data else {}
    for lender, patterns in data.get("borrows", {}).items():
        theirs = load(lender).rules
        rules |= {id: theirs[id] for id in matching(patterns, theirs)}
    changes = [
        (id, group) for group in data.get("groups", ()) for id in matching(group["rules"], rules)
    ]
    for id, change in (*changes, *data.get("rules", {}).items()):
        fields = {key: _typed(key, value) for key, value in change.items() if key != "rules"}
        rules[id] = amended(rules.get(id) or Rule(id, "", "", ""), fields)
    return Rulebook(name, data["about"], name, rules, every_id())


def _typed(key: str, value: Any) -> object:
    if key == "value":
        return Fraction(value)
    if key == "table":
        return {int(start): entry for start, entry in value.items()}
    if key in ("enabled", "quoted", "optional"):
        return {"true": True, "false": False}[value]
    if key == "when" and isinstance(value, str):
        return (value,)
    return tuple(value) if isinstance(value, list) else value


def amended(rule: Rule, fields: Mapping[str, Any]) -> Rule:
    given = dict(fields)
    if "value" in given and given["value"].denominator == 1:
        given["value"] = int(given["value"])
    if "table" in given:
        given["table"] = tuple(sorted(given["table"].items()))
    if "cite" in given:
        # A ruling reads one document, and doesn't carry over to another.
        given.setdefault("ruling", None)
        if re.fullmatch(r"B\d+(-\d+)?", given["cite"]):
            given.setdefault("page", given["cite"])
    return changed(rule, **given)
