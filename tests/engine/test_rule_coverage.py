"""Every line of the two sources has a test, and every rule is cited by some test's play."""

import inspect
from contextlib import suppress
from functools import cache
from importlib import import_module
from unittest.mock import patch

import pytest
import yaml

from tests import bout
from tests.places import ROOT
from tutor.content.rules import rulebooks

HERE = ROOT / "tests"
TAGS = [f"S{n}" for n in range(1, 50)] + [f"P{n}" for n in range(1, 200)]
SOURCES = {"S": ("simple", "combined"), "P": ("primer", "combined")}
SHARES_CITATIONS = pytest.mark.xdist_group("citations")
"""Keeps those that call `cited_by_test` in one process, so that it runs once."""


@cache
def played_under(book):
    """A shipped rulebook by its name, or a test's house by its path."""
    return bout.load(book)


def table():
    return yaml.safe_load((HERE / "checklist.yaml").read_text(encoding="utf-8"))


@cache
def rule_tests():
    """Each test under tests/rules, by the name that the checklist has for it."""
    found = {}
    for path in sorted((HERE / "rules").glob("*/test_*.py")):
        module = import_module(f"tests.rules.{path.parent.name}.{path.stem}")
        for name, test in inspect.getmembers(module, inspect.isfunction):
            if name.startswith("test_"):
                found[f"{path.stem.removeprefix('test_')}.{name.removeprefix('test_')}"] = test
    return found


@cache
def cited_by_test():
    """Run each test under tests/rules, and gather the (rulebook, rule) pairs that it cites."""
    found = {}
    for name, test in rule_tests().items():
        bout.EXERCISED.clear()
        # A test that fails is reported under its own name.
        with suppress(Exception), patch.object(bout, "CHECK_WORDING", False):
            test()
        found[name] = set(bout.EXERCISED)
    return found


def test_the_table_has_each_tag_once():
    assert sorted(table()) == sorted(TAGS)


@SHARES_CITATIONS
def test_each_line_names_a_test_that_cites_its_rules(untraced):
    wrong = []
    for tag, row in table().items():
        if "description" in row:
            assert row.keys() == {"description"}, tag
            continue
        assert row["rules"], tag
        cited = {id for book, id in cited_by_test()[row["test"]] if book in SOURCES[tag[0]]}
        wrong += [
            f"{tag}: {row['test']} never cites {id}" for id in row["rules"] if id not in cited
        ]
    assert not wrong, "\n".join(wrong)


def substance(rule):
    return rule.id, rule.enabled, rule.value, rule.method, rule.table


@SHARES_CITATIONS
def test_every_rule_is_exercised(untraced):
    """A rule counts under each rulebook that gives it the same figure and method."""
    exercised = {
        substance(played_under(book).rules[id])
        for cited in cited_by_test().values()
        for book, id in cited
    }
    idle = {}
    for book in rulebooks.NAMES:
        for rule in rulebooks.load(book).rules.values():
            if rule.enabled and substance(rule) not in exercised:
                idle.setdefault(rule.id, []).append(book)
    switched_on = {id for id, enabled, *_ in exercised if enabled}
    idle |= {id: ["a house"] for id in rulebooks.every_id() - switched_on - idle.keys()}
    if idle:
        pytest.fail("\n".join(f"{id}: {', '.join(books)}" for id, books in idle.items()))
