"""House files. Expected figures are worked by hand from the sources and the file's changes."""

import json
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml

from tests import bout
from tests.bout import Bout, sword
from tests.engine.test_rule_coverage import (
    SHARES_CITATIONS,
    cited_by_test,
    played_under,
    rule_tests,
)
from tests.places import ROOT
from tutor.content.rules import adjustable, rulebook_finder, rulebooks
from tutor.engine.core.rulebook import Refused
from tutor.engine.state.events import cited
from tutor.orders.menus import Unreadable

EXAMPLE = ROOT / "tutor" / "starters" / "house.yaml"
BLOW = {
    "attacker": {"weapon": {"skill": 14, "damage": "1d+2 cut"}},
    "defender": {"basic_speed": 6, "HP": 20, "weapon": {"skill": 13}, "shield": {"skill": 12}},
}


@pytest.fixture
def house(tmp_path):
    def write(extends="primer", file="house.yaml", **keys):
        path = tmp_path / file
        path.write_text(yaml.safe_dump({"name": "Ours", "extends": extends, **keys}))
        return str(path)

    return write


@pytest.fixture
def ruled(tutor, tmp_path):
    def check(rules, attacker=None, defender=None, **more):
        fighters = {
            "attacker": BLOW["attacker"] | (attacker or {}),
            "defender": BLOW["defender"] | (defender or {}),
        }
        path = tmp_path / "ruling.yaml"
        path.write_text(yaml.safe_dump({"rules": Path(rules).name, **fighters, **more}))
        return json.loads(tutor("check", path, "--json").out)

    return check


RETREAT = {"type": "dodge", "options": ["retreat"]}


def test_a_changed_figure_cites_the_house_and_never_the_old_source(house, ruled):
    change = {"value": 2, "cite": "Bob's notes, p. 3"}
    defense = ruled(house(rules={"defense.retreat.dodge": change}), defense=RETREAT)["defense"]
    assert defense["target"] == 12 - 4 + 2
    assert (defense["steps"][-1]["source"], defense["steps"][-1]["page"]) == (
        "Bob's notes, p. 3",
        "B377",
    )
    uncited = ruled(house(rules={"Defence.Retreat.Dodge": "\u22121"}), defense=RETREAT)["defense"]
    assert (uncited["target"], uncited["steps"][-1]["source"]) == (12 - 4 - 1, "Ours")


def test_another_method_brings_its_wording_and_its_figure(house, ruled):
    base = ruled(house(rules={"defense.parry": "half"}), defense="parry")["defense"]["steps"][0]
    assert (base["label"], base["value"]) == ("Parry: half of skill 13, + 3", 9)
    base = ruled(house(rules={"defense.parry": -2}), defense="parry")["defense"]["steps"][0]
    assert (base["label"], base["value"]) == ("Parry: whole weapon skill - 2", 11)


@pytest.mark.parametrize(("rolled", "split", "whole"), [(1, 3, 3), (2, 4, 6), (4, 7, 9)])
def test_edge_protection_as_all_or_nothing(house, ruled, rolled, split, whole):
    facts = {"defender": {"armor": [{"EP": 4}]}, "dice": {"attack": 10, "damage": rolled}}
    assert ruled("primer", **facts)["damage"]["injury"] == split
    assert ruled(house(rules={"damage.ep": "all or nothing"}), **facts)["damage"]["injury"] == whole


def test_range_and_speed_summed(house, ruled):
    bow = {"weapon": {"skill": 16, "kind": "bow", "damage": "1d imp"}}
    facts = {"attacker": bow, "attack": {"distance": 10, "speed": 5}}
    assert ruled("primer", **facts)["attack"]["target"] == 16 - 4 - 2
    assert ruled(house(rules={"attack.speed": "summed"}), **facts)["attack"]["target"] == 16 - 5


@pytest.mark.parametrize(("used", "wanted"), [("parry", "block"), ("block", "parry")])
def test_one_parry_or_one_block(house, ruled, used, wanted):
    facts = {"defender": {"used": [used]}, "defense": wanted}
    assert "refused" not in ruled("primer", **facts)
    either = house(rules={"defense.parry.once": "parry or block"})
    assert ruled(either, **facts)["refused"]["rule"] == "defense.parry.once"


def double(rules):
    fight = Bout(rules, Ann={"weapon": sword()}, Bob={"HP": 20, "weapon": sword(13)})
    return fight.say("Ann", "all-out attack double").roll("attack", 10)


def test_shock_from_the_moment_of_the_wound(house):
    for rules, shock in (("primer", 0), (house(rules={"injury.shock.timing": "at once"}), 4)):
        fight = double(rules).say("Bob", "take it").roll("damage", 1)  # 3 cutting is 4 injury
        fight.roll("attack", 10).say("Bob", "parry").roll("defense", 16, 13 - 4 - shock)


def test_a_retreat_that_lasts(house):
    for rules, bonus in (("primer", 0), (house(rules={"defense.retreat": "against that foe"}), 1)):
        fight = double(rules).say("Bob", "dodge retreat").roll("defense", 10, 13 - 4 + 3)
        fight.roll("attack", 10).say("Bob", "parry").roll("defense", 10, 13 - 4 + bonus)


def test_switching_rules_and_the_points(house, ruled):
    tricky = {"attack": {"deceptive": 1}, "defense": "dodge"}
    assert "refused" in ruled("primer", **tricky)
    found = ruled(house(rules={"attack.deceptive": True}), **tricky)
    assert (found["attack"]["target"], found["defense"]["target"]) == (14 - 2, 12 - 4 - 1)
    assert (
        ruled(house("simple", rules={"defense.retreat": "on"}), defense=RETREAT)["defense"][
            "target"
        ]
        == 6 + 3 + 3
    )
    refused = ruled(house(rules={"defense.retreat": False}), defense=RETREAT)["refused"]
    assert (refused["rule"], refused["source"]) == ("defense.retreat", "Ours")
    spend = {
        "attacker": {"wildcards": {"Sword!": 0}, "aspects": ["Bold"]},
        "spends": [{"by": "attacker", "roll": "attack", "spend": "boost", "aspect": "Bold"}],
    }
    assert ruled(house("book", wildcard_points=True), **spend)["attack"]["target"] == 16
    assert "refused" in ruled(house("combined", wildcard_points=False), **spend)


@SHARES_CITATIONS
def test_every_optional_rule_really_goes_off(house, untraced):
    """Each is switched off under a test that uses it, and may then appear only as a refusal.

    One that every shipped rulebook has off is switched off again over the house that turned it on.
    """
    tried, still_on = set(), []
    for id in sorted(filter(adjustable.is_optional, rulebooks.every_id())):
        name, book = next(
            (name, book)
            for name, pairs in cited_by_test().items()
            for book, one in pairs
            if one == id and played_under(book).has(id)
        )
        rules = rulebook_finder.rulebook(house(book, rules={id: False}))
        seen = []

        def watch(_rules, _names, events=(), refusal=None, seen=seen):
            seen += [rule for event in events for rule in cited(event)]
            seen += [refusal.rule] if refusal and not refusal.key.endswith(":off") else []

        with (
            patch.object(bout, "exercise", watch),
            patch.object(bout, "load", lambda _, rules=rules: rules),
            suppress(AssertionError, Refused, Unreadable),
        ):
            rule_tests()[name]()
        off = {id, *adjustable.followers(id)} - {"location.choice"}
        still_on += [f"{id}: {name}"] * bool(off & set(seen))
        tried.add(id)
    assert not still_on
    assert len(tried) > 150


@pytest.mark.usefixtures("untraced")
@pytest.mark.parametrize("base", ["simple", "book"])
def test_everything_on_and_everything_off_still_play(house, tutor, base):
    optional = sorted(filter(adjustable.is_optional, rulebooks.every_id()))
    for on in (True, False):
        rules = house(base, rules=dict.fromkeys(optional, on))
        assert "Your goal" in tutor("fight", "three-on-one", "--demo", "--rules", rules).out
        assert tutor("drill", "--json", "--count", 8, "--seed", 1, "--rules", rules).status == 0
        assert tutor("handout", "--rules", rules).status == 0


def test_named_modifiers_apply_when_named_or_by_themselves(ruled, tmp_path):
    (tmp_path / EXAMPLE.name).write_text(EXAMPLE.read_text("utf-8"), "utf-8")
    assert ruled(EXAMPLE)["attack"]["target"] == 14
    assert ruled(EXAMPLE, modifiers=["High Ground"])["attack"]["target"] == 15
    assert ruled(EXAMPLE, attacker={"modifiers": ["high ground"]})["attack"]["target"] == 15
    assert ruled(EXAMPLE, defender={"posture": "prone"})["attack"]["target"] == 16
    assert "Did you mean 'high ground'" in ruled(EXAMPLE, modifiers=["hi ground"])["error"][0]


def test_a_critical_table_is_read_and_counted_in_the_odds(house, ruled):
    rules = house(
        "simple", critical_tables={"hit": {"3-10": "triple damage", "11-18": "normal damage"}}
    )
    assert ruled(rules, dice={"attack": 3})["next_roll"] == "critical"
    assert ruled(rules, dice={"attack": 3, "critical": 10, "damage": 2})["damage"]["injury"] == 12
    assert ruled(rules, dice={"attack": 3, "critical": 11, "damage": 2})["damage"]["injury"] == 4
    # 24 takes a 3 or 4 to hit, 10 or less on the table, and a 6 for damage.
    assert Fraction(ruled(rules)["odds"]["injury"]["24"]) == Fraction(4, 216) / 2 / 6


def test_houses_stack_and_loops_are_refused(house, ruled, tutor):
    house(file="under.yaml", rules={"defense.retreat.dodge": 1, "defense.reach": -4})
    over = house("under.yaml", rules={"defense.retreat.dodge": 5})
    assert ruled(over, defense=RETREAT)["defense"]["target"] == 12 - 3 + 5
    house("house.yaml", file="under.yaml")
    run = tutor("rule", "--rules", over)
    assert run.status == 2
    assert "house.yaml > under.yaml > house.yaml" in run.err


def test_every_mistake_is_reported_with_its_line(tutor, tmp_path):
    lines = {
        "defense.retreet: 2": "Did you mean 'defense.retreat'",
        "defense.retreat: 2": "These have figures: defense.retreat.block",
        "attack.skill: off": "can't be switched",
        "attack.off_hand: 1.5": "whole number",
        "damage.chinks: 0": "above 0",
        "damage.ep: all or nothin": "Did you mean 'all or nothing'",
        "attack.rapid_strike: -3": "Add 'enabled: true'",
        "defense.parry.repeat.fencing: on": "nothing without 'defense.parry.repeat'",
        "attack.range: {table: {2: far}}": "expected a figure",
    }
    path = tmp_path / "bad.yaml"
    path.write_text("extends: primer\nrules:\n" + "".join(f"  {line}\n" for line in lines))
    run = tutor("rule", "--rules", path)
    assert run.status == 2
    for number, advice in enumerate(lines.values(), 3):
        assert any(f"bad.yaml:{number}:" in row and advice in row for row in run.err.splitlines())


def test_a_critical_table_must_be_whole(house, tutor):
    run = tutor("rule", "--rules", house(critical_tables={"miss": {"3-16": "fall"}}))
    assert "these have none: 17, 18" in run.err


def test_a_houses_text_stays_text(house, tutor):
    text = "Worth {value}, not {0.__class__} or \x1b[31m{who}."
    run = tutor("rule", "off", "hand", "--rules", house(rules={"attack.off_hand": {"text": text}}))
    assert "Worth -4, not {0.__class__} or ?[31m{who}." in run.out


def test_lessons_follow_a_house_or_are_withheld_with_the_reason(house, tutor):
    mild = house(rules={"attack.off_hand": -3})
    assert "Lesson complete" in tutor("learn", "retreat", "--demo", "--rules", mild).out
    follows = tutor(
        "learn", "first-swing", "--demo", "--rules", house(rules={"option.determined": 5})
    )
    assert "Lesson complete" in follows.out
    for lesson, change, why in (
        ("retreat", {"defense.retreat.dodge": 2}, "Maren's defense roll would be a success"),
        ("retreat", {"defense.retreat": False}, "Not part of the Ours rules: Retreat"),
        ("three-defenses", {"defense.parry": "half"}, "this table has changed: Parry"),
    ):
        run = tutor("learn", lesson, "--demo", "--rules", house(rules=change))
        assert (run.status, run.out) == (1, "")
        assert why in run.err


def test_settings_keep_a_house_and_survive_its_loss(house, tutor):
    path = house(rules={"defense.retreat.dodge": 2})
    tutor("settings", "--rules", path)
    assert "gives +2 to a dodge" in tutor("rule", "retreating", "dodge").out
    question = json.loads(tutor("drill", "--json", "--count", 1).out)
    assert question["situation"]["rules"] == path
    tutor("fight", "duel", "--seed", 1, typed=["attack", "save game kept"])
    Path(path).unlink()
    assert "gives +2" in tutor("fight", "--resume", "kept", typed=["rule retreating dodge"]).out
    assert "run: gurps-tutor settings" in tutor("rule", "dodge").err
    assert tutor("settings", "--rules", "book").status == 0


def test_what_rests_on_a_changed_rule_follows_it(house, ruled, tutor):
    rules = house(rules={"defense.reach": -3, "defense.shock": False})
    pike = {"weapon": {"skill": 14, "reach": 4}}
    step = ruled(rules, attacker=pike, defense="dodge")["defense"]["steps"][1]
    assert (step["value"], step["source"]) == (1, "Ours")
    assert "defenses too" not in tutor("rule", "shock", "--rules", rules).text.split("Under")[0]


def test_a_fall_that_ends_a_double_has_its_odds(house, tutor):
    rules = house("book", critical_tables={"miss": {"3-18": "fall"}})
    typed = ["odds all-out attack double deceptive 2"]
    assert "Before any die" in tutor("fight", "duel", "--rules", rules, typed=typed).out


def test_a_rules_text_follows_the_house_on_the_rules_that_it_mentions(tutor, house):
    def text(id, **changes):
        return tutor("rule", id, "--rules", house(rules=changes)).text.partition("Rule id")[0]

    assert "doesn't use" not in text("maneuver.move_and_attack")
    assert "doesn't use: Retreat." in text("maneuver.move_and_attack", **{"defense.retreat": False})
    assert "doesn't use: The attacker's reach." in text("defense.parry", **{"defense.reach": False})
