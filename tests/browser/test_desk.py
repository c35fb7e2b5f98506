"""The GM's check as a form."""

import pytest

from tests.browser.conftest import words
from tutor.browser.desk_fields import SUBJECTS


def ruled(page, compare=False, **values):
    given = {key.replace("_", " "): value for key, value in values.items()}
    return page.ask("check", values=given, seed=1, compare=compare)


def fields(desk):
    return {field["id"]: field for section in desk["sections"] for field in section["fields"]}


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        # 14 / 2 + 3, a shield's 2, and 1 to retreat.
        (
            {"about": "defense", "defense": "parry", "parry": "14", "bonus": "2", "retreat": "yes"},
            "less 13",
        ),
        # Basic Speed 6 + 3, from the side, stunned.
        (dict(about="defense", speed="6", stunned="yes", **{"from": "side"}), "less 3"),
        # 15, -4 for 10 yards, -2 for a leg.
        (
            {"skill": "15", "kind": "bow", "yards": "10", "location": "leg", "damage": "1d imp"},
            "less 9",
        ),
        ({"skill": "12", "maneuver": "all-out determined", "attack": "-2 for smoke"}, "less 14"),
        # (9 - 3) x 1.5, from 11 HP.
        (
            {"about": "damage", "hit": "9 cutting", "DR": "3", "HP": "20", "left": "11"},
            ": 2 of 20 HP",
        ),
        (
            {"about": "feint", "attacker_skill": "15", "feint_roll": "9", "resist_roll": "11"},
            "by 5",
        ),
        ({"about": "order", "order": "Orc 5.75, Maren 6"}, "Maren 6, Orc 5.75"),
    ],
)
def test_the_fields_come_to_the_books_figures(page, values, expected):
    assert expected in words(ruled(page, rules="book", **values)["told"])


def test_the_fields_follow_the_rulebook(page):
    assert {"EP", "speed"} <= fields(ruled(page, rules="primer")).keys()
    assert not {"EP", "retreat", "location"} & fields(ruled(page, rules="simple")).keys()


def test_a_choice_that_the_new_rules_lack_is_refused_and_stays_on_the_form(page):
    desk = ruled(page, rules="simple", about="defense", retreat="yes")
    assert "retreat" in fields(desk)
    assert words(desk["told"]).startswith("Refused.")


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"skill": "12, stunned"}, "Skill: expected a number"),
        ({"attack": "flibbertigibbet"}, "flibbertigibbet"),
        ({"retreat": "true"}, "'true' isn't known"),
        ({"about": "damage", "hit": ""}, "damage"),
        ({"about": "order", "order": ""}, "fighters"),
        ({"location": "tail"}, "'tail' isn't known"),
        ({"rules": "ours"}, "there is no rulebook 'ours'"),
        ({"about": "magic"}, "no kind of ruling"),
    ],
)
def test_no_ruling_is_shown_past_a_fact_that_was_not_understood(page, values, cause):
    told = ruled(page, **values)["told"]
    assert cause in words(told)
    assert all(part["tone"] == "warn" for part in told)


def test_dice_are_asked_for_one_at_a_time(page):
    desk = ruled(page, rules="book", attack_roll="9", defense_roll="25")
    assert "3d can't roll 25" in fields(desk)["defense roll"]["problem"]
    assert "damage roll" not in fields(desk)
    assert 3 <= int(fields(desk)["defense roll"]["roll"]) <= 18


def test_a_character_brings_their_own_figures(page):
    page.bring("ida.yaml", "name: Ida\nweapon: {name: axe, skill: 16, damage: 2d cut}\n")
    desk = ruled(page, rules="book", attacker="ida", compare=True)
    assert "Skill with axe 16" in words(desk["told"])
    assert desk["compared"][0]["columns"] == ["book", "simple", "primer", "combined"]


def test_a_simulation_names_what_is_wrong_with_its_form(page):
    assert fields({"sections": page.ask("setup", values={})})["fight"]["value"] == "duel"
    with pytest.raises(Exception, match="must be from 1 to 100,000, not 'lots'"):
        page.ask("simulate", values={"fights": "lots"}, seed=1)
    found = page.ask("simulate", values={"fights": "1", "vs foes": "2"}, seed=1)
    assert [one["name"] for one in found["findings"]["fighters"]] == ["Maren", "Corvin", "Corvin 2"]


def test_a_search_gives_the_card_and_its_neighbors(page):
    found = page.ask("search", words="shock")
    assert words(found["told"]).strip().startswith("Shock")
    assert found["families"][0]["title"] == "See also"
    assert "Defense" in [one["title"] for one in page.ask("search", words="")["families"]]


def test_typed_facts_win_over_the_usual_values(page):
    """8 cutting, less DR 4, times 1.5."""
    dice = {"attack_roll": "9", "defense_roll": "15", "damage_roll": "6"}
    desk = ruled(page, rules="book", **dice, **{"defender's": "DR 4, HP 15"})
    assert "9 of 15 HP" in words(desk["told"])


def test_basic_speed_carries_over_to_rules_that_dodge_by_move(page):
    assert "less 10" in words(ruled(page, rules="simple", about="defense", speed="7")["told"])


def test_a_character_with_a_gun_is_asked_the_range(page):
    page.bring("vito.yaml", "weapon: {name: pistol, kind: gun, skill: 14, damage: 2d pi}\n")
    assert "less 10" in words(ruled(page, rules="book", attacker="vito")["told"])


def test_a_value_that_has_no_field_is_named(page):
    assert "Not used in this ruling: yards 30." in words(ruled(page, yards="30")["told"])


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        # Velocity 10: 2 x 12 x 10 / 100 is 2d.
        (
            {"about": "fall", "height": "5", "HP": "12", "DR": "6", "damage_roll": "9"},
            ": 9 of 12 HP",
        ),
        ({"about": "fall", "height": "5", "surface": "soft"}, "gives 1d cr"),
        ({"about": "blast", "explosion": "24 cr", "away": "2"}, ": 6 of 10 HP"),
        ({"about": "struggle", "attacker_ST": "13", "attacker_wrestling": "12"}, "less 15"),
        (
            {"about": "struggle", "contest": "choke", "contest_roll": "7", "resist_roll": "11"},
            ": 4 of 10",
        ),
        (
            {
                "kind": "slam",
                "velocity": "6",
                "attacker_HP": "25",
                "attack_roll": "9",
                "defense": "none",
            },
            "2d",
        ),
        ({"kind": "grapple", "skill": "14", "location": "neck", "SM": "1"}, "less 12"),
        (
            {
                "kind": "shove",
                "thrust": "1d",
                "defense": "none",
                "ST": "7",
                "attack_roll": "9",
                "damage_roll": "5",
            },
            "back 2 yards",
        ),
        (dict(about="defense", defense="block", **{"from": "right"}), "Refused."),
        ({"about": "damage", "hit": "9 pi", "body": "unliving"}, ": 7 of 10 HP"),
        ({"about": "damage", "hit": "5 cr", "DR": "4/2*"}, ": 7 of 10 HP"),
    ],
)
def test_the_rest_of_the_book(page, values, expected):
    told = words(ruled(page, rules="book", **values)["told"])
    assert expected in told
    assert "Not used" not in told


def test_bare_handed_actions_are_offered_where_the_rules_have_them(page):
    def offered(rules):
        return {value for value, _ in fields(ruled(page, rules=rules))["kind"]["choices"]}

    assert offered("book") - offered("primer") == {"slam", "shove", "grapple"}


def test_a_creature_is_a_character(page):
    assert "Ogre attacks Skeleton" in words(
        ruled(page, attacker="ogre", defender="skeleton")["told"]
    )


@pytest.mark.parametrize("about", SUBJECTS)
def test_each_form_opens_on_a_ruling_and_is_short(page, about):
    desk = ruled(page, rules="combined" if about == "pool" else "book", about=about)
    assert all(part.get("tone") != "warn" for part in desk["told"])
    assert len(fields(desk)) <= 27
