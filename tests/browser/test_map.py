"""What the map shows, and that a tap does what its preview said."""

import json
from random import Random

import pytest

from tests.browser.conftest import words


@pytest.fixture
def duel(page):
    """Maren is at 3,2 with Move 6 and a sword, and Corvin two yards east, facing her."""
    return page.configure(rules="book", everything="yes").open("fight", "duel", seed=2)


def plans(page, column, row):
    found = page.here("consider", column=column, row=row)
    told = words(part for one in found for part in one["told"])
    return told, {plan["label"]: plan for one in found for plan in one.get("plans", ())}


def test_steps_and_reach_are_the_hexes_around_and_in_front(duel):
    survey = duel.here("scan")
    assert sorted(survey["steps"]) == [[2, 1], [2, 2], [2, 3], [3, 1], [3, 3], [4, 2]]
    assert [sorted(one) for one in survey["reach"]] == [
        [[3, 1], [3, 3], [4, 2]],
        [[4, 1], [4, 2], [4, 3]],
    ]
    assert [6, 2] in survey["moves"]
    assert duel.update["board"]["arcs"] == ["front", "front", "side", "back", "side", "front"]


def test_a_preview_says_whose_back_it_is_and_who_can_reach(duel):
    told, offered = plans(duel, 6, 2)
    assert "1 yard from Corvin's back. Corvin could Attack your front next." in told
    assert "attack Corvin from here" not in offered
    assert offered["move and attack Corvin from here"]["target"] == 9
    assert "No foe could reach you" in plans(duel, 0, 2)[0]


def test_a_hex_that_is_too_far_gets_its_rule(page):
    page.configure(rules="book").open("fight", "archer")
    far = len(page.update["board"]["terrain"][0]) - 1
    [found] = page.here("consider", column=far, row=0)
    assert "plans" not in found
    assert found["told"][0]["citation"]["text"].startswith("B")


def test_what_has_not_been_taught_is_not_offered(page):
    page.configure(rules="book").open("fight", "duel", seed=2)
    assert list(plans(page, 5, 2)[1]) == ["attack", "move closer"]
    page.type("attack")
    assert page.update["prompt"]["topic"] == "defense"
    assert "retreats" not in page.here("scan")


def test_a_lesson_that_hides_targets_hides_them_on_the_map_too(page):
    page.configure(rules="book").open("lesson", "going-all-out")
    foe = next(one for one in page.update["board"]["tokens"] if one.get("distance"))
    offered = plans(page, *foe["at"])[1]
    assert len(offered) == 3
    assert not any("target" in plan for plan in offered.values())


@pytest.mark.usefixtures("untraced")
@pytest.mark.parametrize("fight", ["three-on-one", "gunfight", "spear-and-knife"])
def test_every_plan_is_taken_and_ends_where_it_said(page, fight):
    page.configure(rules="combined", everything="yes", coach="no").open("fight", fight, seed=3)
    pick, moved = Random(fight), 0
    for _ in range(25):
        prompt, survey = page.update["prompt"], page.here("scan")
        if prompt["topic"] == "end":
            break
        spots = survey.get("moves", []) + survey.get("retreats", [])
        if not spots or prompt.get("partway"):
            page.type("1")
            continue
        spot = pick.choice(spots)
        plan = pick.choice(list(plans(page, *spot)[1].values()))
        assert plan.get("path", [spot])[-1] == spot
        told = len(page.told)
        page.send(**plan["answer"])
        assert not [part for part in page.told[told : told + 1] if part.get("tone") == "warn"]
        moved += 1
    assert moved > 1


def test_plans_that_end_in_different_places_each_have_their_own_warning(page):
    page.configure(rules="combined").open("fight", "ambush").type("pass")
    stay, closer = page.here("consider", column=7, row=2)
    assert "You are 5 yards from Sentry's back." in words(stay["told"])
    assert "you are 1 yard from Sentry's" in words(closer["told"])
    assert [plan["label"] for plan in closer["plans"]] == ["move closer"]


def test_at_a_later_stage_every_lit_hex_takes_a_tap(page):
    page.configure(rules="combined", everything="yes").open("fight", "gunfight")
    page.type("move and attack", "1")
    lit = page.here("scan")["moves"]
    assert len(lit) > 6
    assert all(plans(page, *spot)[1] for spot in lit)


def test_a_plan_names_the_option_that_it_would_take_and_only_one_that_was_taught(page):
    page.configure(rules="combined").open("fight", "three-on-one", seed=1)
    assert not any("all-out" in label for label in plans(page, 6, 2)[1])
    page.type("more")
    assert "all-out attack Gaspar from here (long)" in plans(page, 6, 2)[1]


def test_what_is_free_is_offered_in_words_that_the_fight_takes(page):
    page.configure(rules="combined", everything="yes").open("fight", "toll-bridge", seed=1)
    while page.update["prompt"]["topic"] != "maneuver":
        page.type("1")
    free = {one["label"]: one.get("cost") for one in page.update["prompt"]["free"]}
    assert (free["talk"], free["spend hint"], free["boost Perrin"]) == (None, "1 WP", "1 WP")
    for label in free:
        told = len(page.told)
        page.type(label)
        assert not [part for part in page.told[told:] if part.get("tone") == "warn"], label
        if label != "boost Perrin":
            page.type("undo")


def test_a_tap_on_a_foe_offers_a_slam_where_there_is_room_for_one(duel):
    slam = plans(duel, 5, 2)[1]["slam"]
    assert slam["path"] == [[4, 2], [5, 2]]
    duel.send(**slam["answer"])
    assert "Slam, with DX" in json.dumps(duel.told)
