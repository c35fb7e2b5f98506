"""The rulebooks as data: their citations, their wording, and finding a rule in them."""

import re
import runpy

import pytest

from tests.places import ROOT
from tutor.content.rules import rulebooks
from tutor.language.words_in import rule_search
from tutor.language.words_out import wording

# Every page for which we have evidence. Add one only from the book, or from a source's own words.
PAGES = {14, 17, 43, 59, 142, 175, 270, 343, 344, 345, 347, 348, 354, 357, 363, 364, 365, 366, 368}
PAGES |= {369, 370, 372, 373, 374, 375, 376, 377, 378, 379, 381, 382, 385, 388, 390, 391, 392, 394}
PAGES |= {398, 399, 400, 401, 409, 410, 419, 420, 421, 423, 426, 547, 548, 549, 550, 551, 552, 556}
PAGES |= {16, 19, 34, 53, 55, 58, 61, 66, 71, 74, 93, 99, 124, 136, 161, 182, 194, 201, 232, 240}
PAGES |= {241, 275, 371, 380, 389, 393, 402, 404, 407, 414, 417, 430, 431}
PAGES |= {41, 137, 228, 415, 436}
OTHER_BOOKS = {"MA45", "MA99", "MA100", "MA113"}
THIRD_EDITION = {"B23", "B76", "B105", "B107", "B109", "B110", "B111", "B112", "CII 70"}
PRIMER = "1.1 1.2 1.2.1 1.2.2 1.2.3 1.2.4 1.2.4.1 1.2.4.2 1.2.5 1.2.6 1.2.7 1.2.7.1 1.2.7.2 1.2.7.3"
SHEET = "Combat|Turn Sequence|Attacking|Defending|Damage and Injury|Thresholds|Wildcard Points"
SECTIONS = {f"Primer §{number}" for number in (*PRIMER.split(), "1.2.8", "1.2.9")}
SECTIONS |= {f"Sheet, {section}" for section in SHEET.split("|")}


def is_known_page(page):
    if page in OTHER_BOOKS:
        return True
    if page.endswith(" (3e)"):
        return page.removesuffix(" (3e)") in THIRD_EDITION
    return bool(re.fullmatch(r"B\d+(-\d+)?", page)) and set(map(int, page[1:].split("-"))) <= PAGES


@pytest.mark.parametrize("name", rulebooks.NAMES)
def test_every_rule_has_a_real_citation_and_an_explanation(name):
    rules = rulebooks.load(name)
    for rule in rules.rules.values():
        ours = rule.cite == "Tutor ruling" and rule.ruling
        assert ours or rule.cite in SECTIONS or is_known_page(rule.cite), rule.id
        assert rule.page is None or is_known_page(rule.page), rule.id
        assert re.fullmatch(r"[^{}]+\.", wording.explanation(rules, rule.id)), rule.id


def test_combined_is_the_primer_with_the_sheets_points():
    primer, simple, combined = (rulebooks.load(n).rules for n in ("primer", "simple", "combined"))
    points = {id: rule for id, rule in simple.items() if id.startswith("wildcard.")}
    assert combined == primer | points


def test_every_note_in_the_code_has_its_sentence():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "tutor").rglob("*.py"))
    keys = set(re.findall(r'"([a-z_]+\.[a-z_.]+:[a-z_]+)"', source))
    assert len(keys) > 100
    for key in keys:
        rule, way = key.split(":")
        assert rule in rulebooks.every_id(), key
        said = (rules.rules[rule].says for rules in rulebooks.every() if rule in rules.rules)
        assert way in wording.phrases() or all(way in says for says in said), key


def test_the_page_of_rules_is_current():
    page = runpy.run_path(str(ROOT / "scripts" / "rules_page.py"))["page"]()
    assert page == (ROOT / "docs" / "rules.md").read_text("utf-8"), "run scripts/regenerate"


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("retreat", "defense.retreat"),
        ("how does shock work?", "injury.shock"),
        ("All-Out Defence", "maneuver.all_out_defense"),
        ("parrying", "defense.parry"),
        ("retreating parry", "defense.retreat.parry"),
        ("dodgee", "defense.dodge"),
        ("armour", "damage.dr"),
        ("EP", "damage.ep"),
        ("0 hp", "injury.consciousness"),
        ("mud", "attack.footing.bad"),
        ("stunned", "injury.stun"),
        ("acrob", "defense.acrobatic"),
        ("wound.vitals", "wound.vitals"),
    ],
)
def test_loose_words_find_the_rule(words, id):
    assert rule_search.find(rulebooks.load("combined"), words).matches[0].rule.id == id


def test_a_rule_shows_its_figure_citation_and_ruling(tutor):
    text = tutor("rule", "retreating", "parry").text
    assert "Primer §1.2.7.2 cf. B377 (R) A retreat gives +1 to a parry. (R) Our ruling:" in text
    assert "10: -4 15: -5" in tutor("rule", "range").text
    assert "Not part of the simple rules" in tutor("rule", "retreat", "--rules", "simple").text


def test_the_list_and_what_is_not_in_it(tutor):
    listing = tutor("rule", "--rules", "simple")
    assert "One parry a round Sheet, Defending" in listing.text
    assert "Retreat" not in listing.text
    assert "outside every rulebook" in tutor("rule", "trampling").text
    assert tutor("rule", "xyzzy").status == 2
