"""No id, method or condition in the code or the rulebooks can be mistyped unnoticed."""

import ast
import re

import pytest

from tests.places import ROOT
from tutor.content.rules import adjustable, condition_form, rulebooks
from tutor.engine.core.rulebook import UnknownRule
from tutor.engine.rules import hooks

CITING = {"has", "method", "number", "ratio", "row", "require", "steps", "step", "take"}
CITING |= {"note", "Note", "Refused", "mark", "unmark", "marked", "put_out", "fall", "lose_hp"}
CITING |= {"drop_weapon", "lose_weapon", "is_low", "tire", "noted"}
BOOK = rulebooks.load("book")


def calls():
    for path in (ROOT / "tutor").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call | ast.Compare):
                yield f"{path.name}:{node.lineno}", node


def name_of(call):
    return getattr(call.func, "attr", None) or getattr(call.func, "id", None)


def literals(node):
    """The strings that an argument could be, where it spells them out."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    if isinstance(node, ast.Tuple):
        return [text for one in node.elts for text in literals(one)]
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


@pytest.mark.parametrize("ask", ["has", "method", "require", "steps"])
def test_asking_for_an_unknown_rule_raises(ask):
    with pytest.raises(UnknownRule, match=r"attack\.of_hand"):
        getattr(BOOK, ask)("attack.of_hand")


def test_an_unknown_rule_raises_even_where_it_would_not_apply():
    with pytest.raises(UnknownRule):
        BOOK.steps("attack.of_hand", False)


def test_a_rule_of_another_rulebook_is_merely_unused():
    assert (BOOK.has("defense.reach"), BOOK.steps("defense.reach")) == (False, [])


def test_every_id_spelled_out_in_the_code_is_known():
    known = rulebooks.every_id()
    families = {id.rsplit(".", 1)[0] for id in known}
    cited = [
        (place, name_of(call), text.partition(":")[0].rstrip("."))
        for place, call in calls()
        if isinstance(call, ast.Call) and name_of(call) in CITING
        for argument in call.args
        for text in literals(argument)
        if re.fullmatch(r"[a-z]+\.[a-z_.]+(:\w+)?", text)
    ]
    assert len(cited) > 400
    by_family = ("take", "noted")
    assert [
        (place, id)
        for place, by, id in cited
        if id not in known and not (by in by_family and id in families)
    ] == []


def test_every_method_compared_in_the_code_is_one_of_its_rules():
    compared = [
        (place, id, method)
        for place, node in calls()
        if isinstance(node, ast.Compare) and isinstance(node.left, ast.Call)
        if name_of(node.left) == "method"
        for id in literals(node.left.args[0])
        for method in literals(node.comparators[0])
    ]
    assert len(compared) > 25
    assert [one for one in compared if one[2] not in adjustable.versions(one[1])[0].methods] == []


@pytest.mark.parametrize("name", rulebooks.NAMES)
def test_every_modifier_in_a_rulebook_can_apply(name):
    rules = rulebooks.load(name)
    for rule in rules.rules.values():
        assert bool(rule.roll) == bool(rule.when or rule.per), rule.id
        assert rule.roll or not hooks.modifier.of(rule.id), rule.id
        assert rule.replaces in (None, *rules.known), rule.id
        assert all(rulebooks.matching([one], rules.known) for one in rule.brings), rule.id
        if rule.roll:
            assert tuple(map(condition_form.clause, rule.when)) == rule.when
            condition_form.check(rule.roll, rule.when, rule.per)
