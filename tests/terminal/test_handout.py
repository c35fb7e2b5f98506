"""The printable page. Expected figures are worked from the Sheet, Primer and book."""

import json
import os
import re
import sys
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from tests.places import ROOT
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rule
from tutor.handout import entries, outline, page

MAREN = """
name: Maren
HP: 13
HT: 11
basic_speed: 6.25
encumbrance: 1
current_HP: 2
posture: prone
traits: [combat reflexes]
weapons:
  - {name: sword, skill: 14, damage: 1d+2 cut}
  - {name: axe, skill: 11, damage: 2d cut, unbalanced: true}
  - {name: bow, kind: bow, skill: 12, damage: 1d imp, acc: 2}
shield: {skill: 12, bonus: 2}
armor: [{DR: 4, EP: 2, covers: torso}, {DR: 1, covers: [torso, skull]}]
wildcards: {"Knight!": 1, "Spy!": 3}
"""
MARKUP = '<script>x</script> & <img src="y">'


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self._parts = set(), set(), []
        self.feed(source)
        text = "".join(self._parts).replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "no")
        text = text.replace("\N{WORD JOINER}", "")
        self.lines = [" ".join(line.split()) for line in text.splitlines()]
        self.text = " ".join(self.lines)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)
        self._parts.append(" " * (tag in ("td", "th")))

    def handle_data(self, data):
        self._parts.append(data)

    def line(self, start):
        return next(line for line in self.lines if line.lstrip("►").startswith(start))


def house_rules(name="Tuesday night"):
    base = rulebooks.load("combined")
    changes = {
        "defense.retreat.dodge": {"value": 2, "cite": "Ann's notes"},
        "defense.parry": {"value": 1},
        "defense.side": {"text": "A flanked fighter is at {+value}, unless alert."},
        "attack.off_hand": {"value": -2},
        "attack.wild_swing.cap": {"enabled": False},
        "maneuver.wait": {"enabled": False},
        "attack.rapid_strike": {"enabled": True, "text": "Two blows, each at {+value}."},
        "critical.hit": {"table": ((3, "triple damage"), (5, "no DR"), (8, "normal damage"))},
        "critical.miss": {"table": ((3, "weapon broken"), (6, "fall"), (9, "off balance"))},
    }
    rules = {id: replace(rule, **changes.get(id, {})) for id, rule in base.rules.items()}
    rules["house.high"] = Rule(
        "house.high", "High ground", "From above.", "Ann's notes", value=1, roll="attack"
    )
    return replace(base, name=name, rules=rules)


@pytest.fixture
def handout(tutor, tmp_path):
    def read(rules, sheet=None):
        more = []
        if sheet is not None:
            (tmp_path / "me.yaml").write_text(sheet, "utf-8")
            more = ["--as", tmp_path / "me.yaml"]
        run = tutor("handout", "--rules", rules, *more)
        assert run.status == 0 and run.out.isascii()
        return Page(run.out)

    return read


@pytest.mark.parametrize("name", rulebooks.NAMES)
def test_the_page_stands_alone(handout, name):
    shown = handout(name, MAREN)
    assert not shown.tags & {"script", "link", "img", "iframe"}
    assert not shown.attributes & {"src", "href"}
    assert "url(" not in shown.text and "@import" not in shown.text
    for title in ("The turn", "Maneuvers", "Defenses", "Damage, step by step"):
        assert shown.line(title)
    assert ("Boost." in shown.text) == (name in ("simple", "combined"))
    assert ("Other differences" in shown.text) == ("►" in shown.text) == (name != "book")
    assert ("Free actions." in shown.text) == (name != "combined")
    readme = " ".join((ROOT / "README.md").read_text("utf-8").split())
    assert shown.text[shown.text.index("GURPS is a trademark") :].strip() in readme


def test_the_outline_names_only_real_rules():
    parts = [part for section in outline.SECTIONS for part in section.parts]
    ids = {id for part in parts for id in ([part] if isinstance(part, str) else part.ids)}
    assert ids - rulebooks.every_id() == set()


def test_a_difference_has_the_books_rule_beside_it(handout):
    shown = handout("primer")
    assert shown.line("Feverish").endswith("+1 to one defense roll. [book: +2] cf. B357")
    assert shown.line("Extra effort Primer §1.2.3")
    assert "[book: Dodge is Basic Speed plus 3, rounded down]" in shown.line("Dodge is")
    assert "lasts against that foe" in shown.line("Retreat.")
    assert "►Shield arm -2 [book: -4]" in shown.line("Hit locations")
    assert "Rapid Strike" in shown.line("Book rules not used")
    assert "Move divided by 10" in shown.line("Step.")
    assert shown.line("Parry is").endswith("§1.2.7.1 cf. B376")


@pytest.mark.parametrize("rules", [*map(rulebooks.load, rulebooks.NAMES), house_rules()])
def test_no_difference_is_left_out(rules):
    book = rulebooks.load("book")
    shown = {entry.rule.id for block in entries.blocks(rules, True) for entry in block.entries()}
    for id, rule in rules.rules.items():
        theirs = book.rules.get(id, replace(rule, enabled=False))
        fields = ("enabled", "value", "method", "table") if rule.enabled else ("enabled",)
        if any(getattr(rule, field) != getattr(theirs, field) for field in fields):
            assert id in shown


def test_wildcard_costs(handout):
    shown = handout("simple")
    costs = {"Boost": 1, "Nudge": 1, "Save": 2, "Buying a critical": 3}
    assert all(f"spend {cost} WP" in shown.line(f"{name}.") for name, cost in costs.items())
    assert "Adding an unlikely detail 2 WP" in shown.text


@pytest.mark.parametrize(
    ("name", "lines", "facts"),
    [
        (
            "combined",
            [
                "Dodge 8/11 9/12 10/13 8/11 8/11",
                "Parry 10/11 11/12 12/13 no no",
                "Block 10/11 11/12 12/13 10 no",
                "Dodge, 4 HP 5/8 5/8 6/9 5/8 5/8",
                "axe 11 2d cut 1 8U",
                "bow 12 1d imp Acc 2 no",
            ],
            "Move 4|pool 6 WP|Major wound 7+|limb 6+|foot 4+|eye 2+|hurt at 4 HP|tired at 3 FP"
            "|checks at -11 HP|Dead at -56 HP|torso, vitals 5/2|skull 3",
        ),
        (
            "book",
            ["Dodge 11/14 11/14 9/12", "Parry 13/14 no no", "Block 12/13 12 no"],
            "limb 7+|foot 5+|checks at -13, -26, -39, -52 HP|Dead at -65 HP|torso, vitals 5;",
        ),
        (
            "simple",
            ["Dodge 8 8 8", "Parry 11 no no", "Block 10 10 no", "axe 11 2d cut 1 9"],
            "DR: torso 5|Dead at -65 HP|pool 6 WP",
        ),
    ],
)
def test_a_characters_numbers_when_fresh(handout, name, lines, facts):
    shown = handout(name, MAREN)
    assert [line for line in lines if line not in shown.lines] == []
    assert [fact for fact in facts.split("|") if fact not in shown.text] == []
    assert ("Major wound 7+" in shown.text) == (name != "simple")


def test_a_big_character_is_cut_short_and_says_so(handout):
    weapons = "".join(f"  - {{name: {'long ' * 10}no. {n}}}\n" for n in range(15))
    aspects = ", ".join("x" * 50 + str(n) for n in range(9))
    shown = handout("combined", f"aspects: [{aspects}]\nweapons:\n{weapons}")
    assert "no. 8 " in shown.text and "no. 9 " not in shown.text
    assert "6 more left off." in shown.text
    assert shown.line("Aspects:").endswith("and 7 more left off")


def test_names_on_a_sheet_stay_text(handout):
    name = f"'Éowyn {MARKUP}'"
    shown = handout("combined", f"name: {name}\naspects: [{name}]\nweapon: {{name: {name}}}")
    assert shown.text.count(f"Éowyn {MARKUP}") == 4
    assert not shown.tags & {"script", "img"}


def test_a_gms_own_rules():
    shown = Page(page.render(house_rules()).html)
    assert "the Tuesday night rules" in shown.text
    assert "►Retreating dodge +2 [book: +3] Ann's notes" in shown.text
    assert "whole weapon skill + 1" in shown.line("Parry is")
    assert "is at -2, unless alert." in shown.line("Attacks from the side")
    assert "is at -2, unless you are ambidextrous. [book: -4]" in shown.line("Off hand")
    assert "each at -6" in shown.line("Rapid Strike")
    assert "Wait." not in shown.text and "Wait" in shown.line("Book rules not used")
    assert "3: triple damage; 5: no DR; 8: normal damage" in shown.line("Critical Hit Table")
    assert shown.line("High ground") == "►High ground +1. From above. Ann's notes"


def test_a_gms_words_stay_text():
    rules = house_rules(MARKUP)
    words = {"name": MARKUP, "text": MARKUP, "cite": MARKUP, "page": MARKUP}
    for fields in (words, {"name": MARKUP, "cite": MARKUP, "table": ((3, MARKUP),)}):
        changed = {id: replace(rule, **fields) for id, rule in rules.rules.items()}
        shown = Page(page.render(replace(rules, about=MARKUP, rules=changed)).html)
        assert MARKUP in shown.text and not shown.tags & {"script", "img"}


def test_a_file_is_written_and_rewritten(tutor, tmp_path):
    path = tmp_path / "rules.html"
    assert "Wrote" in tutor("handout", "-o", path).out
    path.write_text(path.read_text(), "utf-16")
    assert tutor("handout", "--rules", "book", "-o", path).status == 0
    assert path.read_text() == tutor("handout", "--rules", "book", "-o", "-").out


@pytest.mark.parametrize(
    ("name", "file"), [("book", "book"), ("../Ann's: Table?", "ann-s-table"), ("?", "house")]
)
def test_at_a_terminal_it_names_its_own_file(tutor, tmp_path, monkeypatch, name, file):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr("tutor.terminal.flags.rules_for", lambda _: house_rules(name))
    assert f"Wrote handout-{file}.html" in tutor("handout").text
    assert page.SIGNATURE in (tmp_path / f"handout-{file}.html").read_text()


@pytest.mark.parametrize(
    ("target", "problem"),
    [
        ("notes.html", "isn't a handout"),
        (".", "is a folder"),
        ("nowhere/x.html", "there is no folder"),
        ("notes.html/x.html", "there is no folder"),
        ("x" * 300, "can't be written"),
    ],
)
def test_a_bad_place_is_refused(tutor, tmp_path, target, problem):
    (tmp_path / "notes.html").write_text("mine")
    run = tutor("handout", "-o", tmp_path / target)
    assert run.status == 2 and problem in run.err
    assert (tmp_path / "notes.html").read_text() == "mine"


def test_a_read_only_handout_is_kept(tutor, tmp_path, monkeypatch):
    path = tmp_path / "rules.html"
    path.write_text(page.SIGNATURE)
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "can't be written" in tutor("handout", "-o", path).err
    assert path.read_text() == page.SIGNATURE


def test_the_type_shrinks_to_fit_and_what_cannot_fit_is_said(tutor, tmp_path):
    def printed(modifiers):
        own = {
            f"oath {n}": {"roll": "attack", "value": 1, "text": "So sworn. " * 12}
            for n in range(modifiers)
        }
        (tmp_path / "house.yaml").write_text(json.dumps({"extends": "combined", "modifiers": own}))
        run = tutor("handout", "--rules", tmp_path / "house.yaml")
        return float(re.search(r"--type: ([\d.]+)pt", run.out)[1]), "two sides" in run.err

    (usual, _), (smaller, warned), overfull = printed(0), printed(40), printed(300)
    assert (usual > smaller > 5.5, warned, overfull) == (True, False, (5.5, True))


def test_a_table_says_what_its_figures_are(tutor):
    assert "target 15 or more:</b>&nbsp;roll 5 or less" in tutor("handout").out
