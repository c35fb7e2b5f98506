"""A flat modifier is one entry, and a rule with behavior is one entry and one module."""

import json
import re
import sys
from fractions import Fraction
from importlib import import_module
from unittest.mock import patch

import pytest
import yaml

from tests import bout
from tests.bout import Bout, sword
from tests.engine.test_odds import brute_force
from tutor.coach.dice_branches import Plan
from tutor.coach.hit_odds import Depth
from tutor.coach.odds import blow_odds
from tutor.content import ruling_files
from tutor.content.reading.errors import BadInput
from tutor.content.reading.reader import Document
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.engine.core.values import changed
from tutor.engine.rules import hooks
from tutor.engine.ruling import rule_on

HOOKED = """
from tutor.engine.rules import hooks


@hooks.after_hit("injury.winded")
def _winded(play, blow, hit):
    if hit.injury >= play.rules.number("injury.winded"):
        play.mark(hit.who, "injury.winded")
        play.note(hit.who, "injury.winded")
"""
ENTRIES = """
injury.winded:
  name: Winded
  value: 3
  cite: Tutor ruling
  text: A wound of {value} winds you.
  says: {applies: "{who} is winded."}
attack.winded:
  {name: Attacking while winded, value: -4, cite: Tutor ruling, text: It is hard., roll: attack,
   when: marked injury.winded}
attack.spurred:
  {name: Spurred on, value: 2, cite: Tutor ruling, text: It helps., roll: attack,
   when: [melee, foe stunned or foe prone]}
"""


@pytest.fixture
def extended(tmp_path, monkeypatch):
    """The book with three more entries, and a module dropped in beside the hooked ones."""
    data = {name: rulebooks.data_of(name) for name in rulebooks.NAMES}
    entries = yaml.load(ENTRIES, yaml.BaseLoader)
    data["book"] = data["book"] | {"rules": data["book"]["rules"] | entries}
    (tmp_path / "winded.py").write_text(HOOKED)
    hooked = import_module("tutor.engine.rules.hooked")
    hooks._load()
    monkeypatch.setattr(hooked, "__path__", [*hooked.__path__, str(tmp_path)])
    monkeypatch.setattr(hooks.after_hit, "_hooks", dict(hooks.after_hit._hooks))
    hooks._load.__wrapped__()
    with (
        patch.object(rulebooks, "data_of", data.get),
        patch.object(rulebooks, "every_id", rulebooks.every_id.__wrapped__),
    ):
        rules = rulebooks._shipped.__wrapped__("book")
    monkeypatch.setattr(bout, "load", lambda _: rules)
    yield rules
    del sys.modules["tutor.engine.rules.hooked.winded"]


def test_a_flat_modifier_needs_no_python(extended):
    for foe, target in (({}, 14), ({"posture": "prone"}, 16), ({"stunned": True}, 16)):
        Bout("book", Ann={"weapon": sword(14)}, Bob=foe).say("Ann", "attack").roll(
            "attack", 16, target
        )


def test_a_module_is_found_by_being_there_and_can_leave_a_mark(extended):
    tough = {"weapon": sword(14), "HP": 20, "traits": ["high pain threshold"]}
    fight = Bout("book", Ann={"weapon": sword()}, Bob=tough)
    fight.say("Ann", "attack").roll("attack", 10).say("Bob", "take it").roll("damage", 1)
    assert fight.notes("injury.winded") == [{"who": "Bob"}]
    fight.say("Bob", "attack").roll("attack", 16, target=14 - 4)


def situation(tmp_path, modifier, attacker=(), defender=(), attack=(), **more):
    house = {"extends": "book", "modifiers": {"ours": {"value": 2} | modifier}}
    (tmp_path / "house.yaml").write_text(json.dumps(house))
    ruling = {
        "attacker": {"weapon": sword(12), **dict(attacker)},
        "defender": {"weapon": sword(12), "HP": 30, **dict(defender)},
        "attack": dict(attack),
        **more,
    }
    return ruling_files.build(Document.of(ruling), rulebook_finder.house(tmp_path / "house.yaml"))


@pytest.mark.parametrize(
    ("when", "facts"),
    [
        ("foe stunned", {"defender": {"stunned": True}}),
        ("Foe Wounded", {"defender": {"current_HP": 29}}),
        ("wounded", {"attacker": {"current_HP": 9}}),
        ("side or back", {"attack": {"from": "back"}}),
        ("not front", {"attack": {"from": "side"}}),
        ("neck", {"attack": {"location": "neck"}}),
        ("pi-", {"attacker": {"weapon": sword(12, damage="1d pi-")}}),
        ("crushing", {"attacker": {"weapon": sword(12, damage="1d cr")}}),
        ("All-Out Attack", {"attack": {"maneuver": "all-out attack", "option": "strong"}}),
        ("foe all-out defence", {"defender": {"maneuver": "all-out defense"}}),
        ("combat reflexes", {"attacker": {"traits": ["combat reflexes"]}}),
        ("foe bad footing", {"defender": {"footing": "bad"}}),
    ],
)
@pytest.mark.parametrize("roll", ["attack", "damage"])
def test_a_house_uses_the_same_conditions_and_the_odds_count_them(tmp_path, roll, when, facts):
    def applies(found):
        ruling = rule_on(changed(found, dice={"attack": (7,), "damage": (3,), "stun": (9,)}))
        steps = ruling.verdicts["attack"].test.steps + ruling.hits[0].steps
        return [step.value for step in steps if step.rule == "house.ours"]

    modifier = {"roll": roll, "when": when}
    plain, special = situation(tmp_path, modifier), situation(tmp_path, modifier, **facts)
    assert (applies(plain), applies(special)) == ([], [2])
    if roll == "damage":
        found = blow_odds(special.rules, special.world, [special.blow], Plan())
        assert found.injury == brute_force(special)


def test_a_bursts_later_hits_find_the_foe_wounded(tmp_path):
    gun = {"weapon": {"kind": "gun", "skill": 12, "damage": "1d pi", "rof": 3}}
    found = situation(
        tmp_path, {"roll": "damage", "when": "foe wounded"}, gun, attack={"shots": 3, "distance": 2}
    )
    for depth in Depth:
        odds = blow_odds(found.rules, found.world, [found.blow], Plan(on_target=2), depth)
        assert odds.expected == Fraction(7, 2) + Fraction(7, 2) + 2


def test_a_house_modifier_can_apply_once_for_each_of_something(tmp_path):
    modifier = {"roll": "dodge", "per": "earlier use", "value": -1}
    found = situation(tmp_path, modifier, defender={"used": ["dodge"] * 3}, defense="dodge")
    assert rule_on(found).verdicts["defense"].test.target == 5 + 3 - 3


@pytest.mark.parametrize(
    ("modifier", "complaint"),
    [
        ({"roll": "attack", "when": "foe stuned"}, "Did you mean 'foe stunned'?"),
        (
            {"roll": "death", "when": "melee"},
            "'melee' is about a blow, and the death roll has none",
        ),
        ({"roll": "attack", "when": "retreat"}, "'retreat' is about a defense"),
        ({"roll": "attack", "when": ["prone", "kneeling"]}, "these never do"),
        ({"roll": "attack", "when": ["wounded", "not wounded"]}, "these never do"),
        ({"roll": "attack", "when": "has attack.of_hand"}, "Did you mean 'attack.off_hand'?"),
    ],
)
def test_a_condition_that_could_never_hold_is_an_error(tmp_path, modifier, complaint):
    with pytest.raises(BadInput, match=re.escape(complaint)):
        situation(tmp_path, modifier)
