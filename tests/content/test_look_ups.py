"""`rule` finds what players mean, and says so when it hasn't."""

import json

import pytest
import yaml

from tests.content.test_rulebooks import is_known_page
from tests.places import ROOT
from tutor.content.rules import rulebooks
from tutor.language.words_in import rule_search, table_talk


@pytest.mark.parametrize("rules", ["combined", "book"])
def test_nine_phrases_in_ten_get_the_right_answer(rules, untraced):
    answers = yaml.load((ROOT / "tests/data/look-ups.yaml").read_bytes(), yaml.BaseLoader)
    missed = []
    for phrase, answer in answers.items():
        matches, beyond = rule_search.find(rulebooks.load(rules), phrase)
        found = next((match.rule.id for match in matches if match.sure), None)
        if isinstance(answer, list):
            right = found in answer
        else:
            right = not found and (answer == "none" or (beyond and beyond.page.startswith(answer)))
        missed += [phrase] * (not right)
    assert len(missed) <= len(answers) / 10, missed


def test_every_rule_is_found_by_its_name(untraced):
    rules = rulebooks.load("combined")
    for rule in rule_search.with_the_rest(rules).rules.values():
        first = rule_search.find(rules, rule.name).matches[0]
        assert first.sure, rule.name
        assert table_talk.stems(first.rule.name) == table_talk.stems(rule.name)


def test_players_words_name_real_rules_and_pages():
    assert table_talk._talk()["rules"].keys() <= rulebooks.every_id()
    pages = {topic.page for topic in table_talk.not_covered() if topic.page.startswith("B")}
    assert all(is_known_page(page) for page in pages)


def test_what_is_not_covered_gives_its_page_and_no_rule(tutor):
    text = tutor("rule", "parrying heavy weapons").text
    assert "not covered" in text
    assert "See B376" in text
    assert "Near matches only: " in text
    assert "No rule here is known as 'dodge taxes'" in tutor("rule", "dodge taxes").text


def test_json_has_a_line_for_each_match(tutor):
    def lines(*words):
        run = tutor("rule", *words, "--json", "--rules", "book")
        assert run.status == 0
        return [json.loads(line) for line in run.out.splitlines()]

    first = lines("multiple", "parries")[0]
    assert (first["id"], first["source"], first["sure"]) == ("defense.parry.repeat", "B376", True)
    assert {line["sure"] for line in lines("parrying heavy weapons")} == {False}
    assert lines("xyzzy") == []
