"""A GM's own rules are played, counted, drilled and taught as ours are."""

import json
import re

import pytest
import yaml

HOUSE = """
name: Ours
extends: book
wildcard_points: on
rules: {injury.shock.timing: 2, defense.retreat.dodge: 4}
modifiers:
  higher ground: {roll: attack, value: +1, when: higher}
  last stand: {roll: attack, value: +2, when: badly hurt}
options:
  reckless blow:
    effects: [{roll: damage, value: +3}, {roll: dodge, value: -2}]
    FP: 1
    cite: Tuesday notes
  desperate dive: {effects: [{roll: dodge, value: +3}], FP: 2}
  sure strike: {effects: [{roll: attack, value: +4}], WP: 2}
  finisher: {effects: [{roll: foe dodge, value: -3}], when: foe stunned}
notes:
  no phones: Whoever looks at a phone loses a turn.
"""
SWORD = {"name": "sword", "skill": 12, "damage": "1d+1 cr"}
BODY = {"ST": 12, "DX": 12, "HT": 12, "HP": 30, "weapon": SWORD}


@pytest.fixture(autouse=True)
def house(home, veteran, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (home / "houses").mkdir()
    (path := home / "houses" / "ours.yaml").write_text(HOUSE)
    return path


@pytest.fixture
def fight(tutor, tmp_path):
    """Ann against Bo with every die typed in. Both dodge at 6 + 3."""

    def play(*typed, ann=None, bo=None, flags=(), **more):
        fighters = [
            {"name": "Ann", "side": "us", "at": [1, 0], **BODY, "current_WP": 3} | (ann or {}),
            {"name": "Bo", "side": "them", "at": [2, 0], **BODY, "DX": 11, "HT": 13} | (bo or {}),
        ]
        scenario = {"title": "Two", "map": "....", "opener": "Ann", "fighters": fighters} | more
        (tmp_path / "two.yaml").write_text(yaml.safe_dump(scenario))
        words = ("--rules", "ours", "--dice", "all", "--you", "everyone", *flags)
        done = tutor("fight", "two.yaml", *words, typed=typed)
        assert done.status == 0, done.err
        return done.text

    return play


@pytest.fixture
def rule_on(tutor, tmp_path):
    def run(*modifiers, attacker=None, **more):
        case = {"attacker": BODY | (attacker or {}), "defender": BODY, "defense": "dodge"}
        case |= {"modifiers": list(modifiers)} | more
        (tmp_path / "case.yaml").write_text(yaml.safe_dump(case))
        return tutor("check", "case.yaml", "--rules", "ours", "--seed", 1)

    return run


def test_an_option_has_each_of_its_effects_and_its_cost(fight):
    text = fight("attack reckless blow", 10, "dodge desperate dive", 15, 2, "attack", 9, "dodge")
    assert "It costs Ann 1 FP, leaving 11. Tuesday notes" in text
    assert "Desperate dive +3 Ours Target: roll this or less 12" in text
    assert "It costs Bo 2 FP, leaving 11." in text
    # 2 on the die, the sword's 1 and the option's 3.
    assert "Bo loses 6 HP" in text
    assert "Reckless blow -2 Tuesday notes Target: roll this or less 7" in text


def test_an_options_penalty_ends_with_the_next_turn(fight):
    text = fight("attack reckless blow", 16, "do nothing", "do nothing", "attack", 9, "dodge")
    assert "Basic Speed 6 + 3 9 B374 Target: roll this or less 9" in text


def test_a_priced_spend_takes_its_points_and_is_refused_without_them(fight):
    text = fight("attack sure strike", 17, "do nothing", "attack sure strike")
    assert "Sure strike +4 Ours Target: roll this or less 16" in text
    assert text.count("It costs Ann 2 WP") == 1
    assert "That costs 2 WP, and Ann has 1." in text


def test_an_option_waits_for_its_condition(fight):
    assert "needs this to be so: foe stunned" in fight("attack finisher")
    # 9, less 4 for the stun and 3 for the option.
    text = fight("attack finisher", 10, "dodge", bo={"stunned": True})
    assert "Finisher -3 Ours" in text
    assert "Target: roll this or less 2" in text


def test_the_odds_count_an_option(fight):
    # The two land equally often, and 1d+1 averages 4.5.
    table = fight("odds")
    plain, reckless = (
        float(re.search(rf"{row} [█░]+ +\d+% [█░]+ ([\d.]+)", table)[1])
        for row in ("(?<!out )attack", "attack reckless blow")
    )
    assert reckless / plain == pytest.approx(7.5 / 4.5, abs=0.15)


def test_the_coach_uses_an_option_that_is_worth_its_cost(fight, house):
    house.write_text(HOUSE.replace("{roll: damage, value: +3}", "{roll: damage, value: +20}"))
    stronger = {"weapon": SWORD | {"skill": 16, "damage": "2d+2 cr"}}
    assert re.search(r"Try '[^']*reckless blow", fight("hint", ann={"current_WP": 0}, bo=stronger))
    house.write_text(HOUSE.replace("{roll: damage, value: +3}", "{roll: damage, value: -1}"))
    assert not re.search(
        r"Try '[^']*reckless blow", fight("hint", ann={"current_WP": 0}, bo=stronger)
    )


def test_a_saved_fight_keeps_its_options_and_its_players(fight, tutor):
    text = fight("attack reckless blow", 16, "attack", 9)
    resumed = tutor("fight", "--resume", text.split()[-1], typed=["dodge"]).text
    assert "Reckless blow -2 Tuesday notes Target: roll this or less 7" in resumed


@pytest.mark.parametrize(("turns", "shocked"), [(1, 1), (2, 2), (3, 3)])
def test_shock_lasts_as_long_as_the_house_says(fight, house, turns, shocked):
    house.write_text(HOUSE.replace("timing: 2", f"timing: {turns}"))
    text = fight("attack", 10, "take it", 2, *["do nothing"] * 9)
    assert text.count("Bo is at -1 this turn from shock") == shocked


def test_a_ruling_takes_options_by_name(rule_on):
    text = rule_on("sure strike", "desperate dive").text
    assert "Sure strike +4 Ours Target: roll this or less 16" in text
    assert "Desperate dive +3 Ours Target: roll this or less 12" in text


def test_a_ruling_checks_an_options_price_only_against_points_that_are_given(rule_on, house):
    house.write_text(HOUSE.replace("FP: 2", "WP: 2"))
    assert "Desperate dive +3" in rule_on("desperate dive").text
    poor = rule_on("sure strike", attacker={"current_WP": 1})
    assert (poor.status, "costs 2 WP" in poor.text + poor.err) == (1, True)


def test_a_gms_note_is_found_though_no_rulebook_covers_its_topic(tutor, house):
    house.write_text(HOUSE.replace("no phones", "bleeding"))
    assert "Whoever looks" in tutor("rule", "bleeding", "--rules", "ours").text


def test_a_shared_screen_shows_a_wound_that_any_player_knows_of(fight, house):
    house.write_text(HOUSE.replace("book", "primer"))
    third = {"name": "Cy", "side": "us", "at": [0, 0], **BODY, "DX": 14, "HT": 9}
    slow = {"name": "Bo", "side": "them", "at": [2, 0], **BODY, "HT": 9}
    first = {"name": "Ann", "side": "us", "at": [1, 0], **BODY}
    text = fight("attack reckless blow", "take it", 10, 2, fighters=[first, slow, third])
    board = text.partition("now 24 of 30")[2].partition("Your turn, Cy")[0]
    assert "24/30" in board
    assert "reckless blow" in board


@pytest.mark.parametrize(("left", "target"), [(10, 12), (9, 14)])
def test_a_modifier_follows_its_condition(rule_on, left, target):
    text = rule_on(attacker={"current_HP": left}).text
    assert f"Target: roll this or less {target}" in text


def test_the_handout_and_the_rule_search_have_every_kind(tutor):
    handout = tutor("handout", "--rules", "ours").text
    for words in ("Whoever looks at a phone", "Desperate dive", "Higher ground"):
        assert words in handout
    assert "It costs 2 FP" in tutor("rule", "desperate dive", "--rules", "ours").text


def test_a_drill_asks_about_the_houses_own_defense(tutor):
    flags = ("--rules", "ours", "--seed", 1, "--kind", "target")
    text = tutor("drill", *flags, typed=[1] * 10).text
    assert "You choose 'dodge desperate dive'" in text
    assert "Desperate dive +3 Ours" in text


def test_what_is_different_shows_each_change_beside_the_base(tutor):
    text = tutor("learn", "differences", "--rules", "ours", "--demo").text
    assert "10 changes to the book rules" in text
    assert "He retreats. Defense roll book here Retreating dodge +3 +4" in text
    assert "He uses Desperate dive. Defense roll book here Desperate dive - +3" in text
    assert "New here: Whoever looks at a phone" in text
    listed = tutor("learn", "--list", "--json", "--rules", "ours").out.splitlines()
    assert "differences" in [json.loads(line)["id"] for line in listed]
    assert "change nothing" in tutor("learn", "differences", "--rules", "book").err


def test_an_example_shows_its_own_rule_and_no_other(tutor, house):
    house.write_text(
        "name: Ours\nextends: book\nrules: {effort.cost: 2, defense.retreat.dodge: 4}\n"
        "modifiers: {keen: {roll: damage, value: 1, when: cutting},"
        " spry: {roll: dodge, value: 1, when: always}}"
    )
    cards = tutor("learn", "differences", "--rules", "ours", "--demo").text.split("Press Enter")
    assert [card.count("Keen - +1") for card in cards] == [1, 0, 0, 0, 0]
    # 9, with 2 for the shield and the house's 1, before the retreat.
    assert "without with Retreating dodge +3 +4 Ours Target 15 16" in " ".join(cards)


def test_a_lesson_names_its_rules_and_quotes_them(tutor, tmp_path):
    tutor("new", "lesson", "mine")
    lesson = yaml.safe_load((path := tmp_path / "mine.yaml").read_text())
    lesson["steps"]["the blow"]["say"] = "The hill gives {+house.higher_ground}."
    path.write_text(yaml.safe_dump(lesson | {"rules": "ours"}, sort_keys=False))
    done = tutor("learn", path, "--demo")
    assert "The hill gives +1." in done.text
    assert "written for the Ours rules, and is played by them" in done.err


def test_a_fight_is_not_played_by_other_rules_than_its_own_without_a_word(fight, tutor):
    fight(rules="ours")
    assert not tutor("fight", "two.yaml", "--rules", "ours").err
    assert "is played by them, not by combined" in tutor("fight", "two.yaml").err
    assert "you have asked for simple" in tutor("fight", "two.yaml", "--rules", "simple").err


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("wildcard_points: on", "", "this costs WP, and these rules have none"),
        ("finisher:", "retreat:", "already means something in a fight"),
        ("no phones:", "finisher:", "two of your own rules have this name"),
        ("foe dodge", "foe attack", "effects"),
        ("when: higher", "when: hihger", "Did you mean 'higher'"),
    ],
)
def test_a_bad_rule_is_named(tutor, house, old, new, complaint):
    house.write_text(HOUSE.replace(old, new))
    done = tutor("validate", house)
    assert done.status != 0
    assert complaint in " ".join((done.text + done.err).split())


def test_several_people_share_a_fight_and_the_rest_play_themselves(tutor):
    def asked(*flags):
        typed = ["all-out defense dodge", "dodge", "dodge", "dodge"] * 4
        done = tutor("fight", "three-on-one", "--rules", "book", "--seed", 1, *flags, typed=typed)
        return set(re.findall(r"Your turn, (\w+)", done.text))

    everyone = asked("--you", "everyone")
    assert len(everyone) == 4
    two = sorted(everyone)[:2]
    assert asked("--you", ",".join(two)) == set(two)
    assert "Did you mean" in tutor("fight", "three-on-one", "--you", two[0] + "x").err
