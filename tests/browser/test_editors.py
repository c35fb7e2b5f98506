"""The editors write the same files that a GM would."""

import base64
import json
import re

import pytest
import yaml

from tests.browser.conftest import Refusal, words


@pytest.fixture
def house(page):
    name = page.configure(rules="book").ask("begin", what="house")
    return lambda words="", **changes: page.ask(
        "amend", house=name, changes=changes.get("changes", changes), words=words
    )


@pytest.fixture
def fight(page):
    name = page.configure(rules="book").ask("begin", what="fight")
    return lambda changes=None, **more: page.ask(
        "arrange", fight=name, changes=changes or {}, **more
    )


def written(home, folder):
    (path,) = (home / folder).glob("*.yaml")
    return path, yaml.safe_load(path.read_text())


def test_a_figure_is_found_changed_shown_and_put_back(page, house, home, tutor):
    id = "defense.retreat.dodge"
    assert id in [row["id"] for row in house("retreat")["found"]]
    assert [row["id"] for row in house("zzz", changes={f"{id}/value": "5"})["changed"]] == [id]
    assert "figure 5" in tutor("rule", id).text
    assert "He retreats" in words(page.ask("illustrate", house="house", rule=id))
    assert house("zzz", changes={f"{id}/undo": ""})["changed"] == []
    assert "rules" not in written(home, "houses")[1]


def test_a_bad_change_is_refused_and_the_file_stands(house, home):
    before = written(home, "houses")
    with pytest.raises(Refusal, match="lots"):
        house(changes={"defense.retreat.dodge/value": "lots"})
    assert written(home, "houses") == before


@pytest.mark.parametrize(
    ("values", "told"),
    [
        ({"value": "+2", "when": "higher"}, "+2 to the attack roll, when: higher."),
        (
            {"kind": "options", "roll": "dodge", "value": "3", "FP": "1"},
            "It gives +3 to your dodge. It costs 1 FP.",
        ),
        ({"kind": "notes", "text": "yes: {no} <b> #1"}, "yes: {no} <b> #1"),
    ],
)
def test_a_rule_of_each_kind_is_added_once(page, house, values, told):
    page.ask("devise", values={"name": "Mine", **values}, house="house")
    (row,) = house()["changed"]
    assert told in row["text"]
    with pytest.raises(Refusal, match="already have a rule called"):
        page.ask("devise", values={"name": "mine", **values}, house="house")


def test_a_file_with_comments_is_not_rewritten_without_a_word(house, home):
    assert not house()["caution"]
    path, _ = written(home, "houses")
    path.write_text(f"# From my notes\n{path.read_text()}")
    assert "comments" in house()["caution"]


def test_a_painted_fight_is_a_scenario_that_the_terminal_plays(fight, home, tutor):
    fight(brush="#", at=[5, 0])
    fight({"add": "wolf", "title": "No: 1", "width": "12"})
    fight(brush="2", at=[11, 6])
    fight({"1/person": "yes", "1/name": "Null"})
    path, data = written(home, "scenarios")
    assert data["map"].splitlines()[0] == ". . . . . # . . . . . ."
    assert (data["fighters"][2]["at"], data["you"]) == ([11, 6], ["Hero", "Null"])
    text = tutor("fight", path.stem, "--seed", 1).text
    assert "No: 1" in text
    assert "you play Hero, Null" in text


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"brush": "#", "at": [2, 3]}, "put Hero in a wall"),
        ({"brush": "0", "at": [20, 3]}, "off the map"),
        ({"changes": {"width": "3"}}, "leave Guard off the map"),
        ({"changes": {"0/person": ""}}, "Someone must be played"),
        ({"changes": {"1/name": "Hero"}}, "name"),
    ],
)
def test_a_change_that_would_spoil_a_fight_is_refused(fight, home, change, complaint):
    before = written(home, "scenarios")
    with pytest.raises(Refusal, match=complaint):
        fight(**change)
    assert written(home, "scenarios") == before


@pytest.mark.parametrize("base", ["book", "primer", "simple", "combined"])
def test_the_list_opens_on_rules_to_change(house, base):
    rows = {row["id"]: row["text"] for row in house(extends=base)["found"]}
    assert len(rows) >= 8
    assert "-6" in rows["attack.rapid_strike"]
    assert "+4" in rows["attack.telegraphic"]


def test_a_second_house_does_not_take_over(page, house):
    page.ask("begin", what="house")
    assert page.ask("home")["rules"] == "House"


def test_a_gms_character_goes_by_its_name_and_is_not_the_gms_own(page, fight):
    content = base64.b64encode(b"name: Sir Henryk").decode()
    page.ask("bring", name="v5.yaml", content=content, for_the_table=True)
    assert "character" not in page.ask("home")
    shown = fight({"add": "v5"})
    assert (shown["fighters"][2]["title"], shown["stand_ins"]) == (
        "Sir Henryk",
        {"v5": "Sir Henryk"},
    )
    assert "takes the place of Hero" in shown["played"]
    assert fight({"2/person": "yes"})["stand_ins"] == {}


def test_a_house_with_no_name_of_its_own_takes_the_tables(page, house):
    page.ask("draft", changes={"name": "Tuesday"})
    seat = page.ask("invite", link=page.ask("share")["link"])
    assert seat["about"] == "Played by the Tuesday rules."


@pytest.mark.parametrize(
    ("entry", "key", "value", "told"),
    [
        ("modifiers: {Mine: {roll: attack, Value: 2, when: higher}}", "value", "-1", "-1 to the"),
        ("options: {Mine: {effects: {roll: dodge, value: 3}, fp: 1}}", "FP", "2", "costs 2 FP"),
        (
            "options: {Mine: {effects: [{roll: attack, value: -2}, {roll: damage, value: 1}]}}",
            "1",
            "+4",
            "-2 to your attack and +4 to your damage",
        ),
        ("notes: {Mine: No phones}", "text", "No {snacks}", "No {snacks}"),
    ],
)
def test_a_rule_of_ones_own_is_changed_in_place(house, home, entry, key, value, told):
    path, _ = written(home, "houses")
    path.write_text(f"extends: book\n{entry}\n")
    (row,) = house(changes={f"house.mine/{key}": value})["changed"]
    assert told in row["text"]
    assert {field["id"]: field["value"] for field in row["fields"]}[f"house.mine/{key}"] == value


def test_progress_and_the_course_count_alike_without_playing_every_lesson(page, house, home, tutor):
    def counts():
        listed = [len(track["entries"]) for track in page.ask("home")["tracks"][1:]]
        assert [int(n) for n in re.findall(r"0 of (\d+)", tutor("progress").text)] == listed
        return sum(listed)

    house(changes={"defense.retreat.dodge/value": "0"})
    before = counts()
    assert len(json.loads((home / "cache" / "withheld.json").read_text())) == 1
    assert "withheld" in tutor("learn", "retreat").err
    assert counts() == before - 1
