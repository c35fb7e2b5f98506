"""A player's own character: shown, copied from paper, and taken into fights and rulings."""

import json
from pathlib import Path

import pytest

from tests.content.test_gcs import hero, human, item, melee, shield, skill

HERO = hero(
    settings=human(torso=3),
    skills=[skill("Broadsword", 14), skill("Knight!", 12, "dx/w", "DX+0")],
    spells=[{"id": "p1", "name": "Light"}],
    equipment=[
        item("Sword", melee("Swung")),
        item("Knife", melee("Thrust", "1d-2 imp")),
        shield(9, outside=2),
    ],
)


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch, tutor):
    monkeypatch.chdir(tmp_path)
    tutor("new", "fighter", "me")
    Path("hero.gcs").write_text(json.dumps(HERO))


def test_json_fills_in_the_defaults_and_reads_back(tutor):
    Path("bare.yaml").write_text("DX: 13\nweapon: {damage: 1d cut, reach: C-1*}")
    first = tutor("sheet", "bare.yaml", "--json").out
    found = json.loads(first)
    assert (found["HP"], found["basic_speed"], found["basic_move"]) == (10, 5.75, 5)
    assert (found["weapons"][0]["skill"], found["weapons"][0]["reach"]) == (13, ["C", 1])
    Path("again.json").write_text(first)
    assert json.loads(tutor("sheet", "again.json", "--json").out) == found


def test_a_paper_sheet_becomes_a_file(tutor):
    typed = [
        "No",
        "12",
        "lots",
        "13",
        "",
        "11",
        "",
        "",
        "1",
        "axe",
        "",
        "14",
        "2d",
        "2d cut",
        "",
        "0U",
    ]
    typed += [
        "punch",
        "",
        "",
        "1d-2 cr",
        "",
        "12",
        "2",
        "3",
        "",
        "torso, arms",
        "combat reflexes",
        "",
    ]
    run = tutor("sheet", typed=[*typed, "Sword! -1", "Bold; Rash, at times"])
    assert "Expected a whole number, not 'lots'" in run.text
    assert "needs a damage type" in run.text
    found = json.loads(tutor("sheet", "no.yaml", "--json").out)
    assert (found["name"], found["DX"], found["HP"], found["basic_speed"]) == ("No", 13, 12, 6)
    assert [(w["name"], w["kind"], w["unbalanced"]) for w in found["weapons"]] == [
        ("axe", "melee", True),
        ("punch", "unarmed", False),
    ]
    assert found["armor"] == [{"DR": 3, "covers": ["torso", "arm"]}]
    assert (found["shield"], found["aspects"]) == (
        {"skill": 12, "bonus": 2},
        ["Bold", "Rash, at times"],
    )


def test_leaving_the_questions_early_keeps_the_answers(tutor):
    assert "Your answers are in me-2.yaml" in tutor("sheet", typed=["Me", "14"]).text
    assert json.loads(tutor("sheet", "me-2.yaml", "--json").out)["ST"] == 14


def test_a_stand_in_takes_the_players_place_in_every_scenario(tutor, untraced):
    for line in tutor("fight", "--list", "--json").out.splitlines():
        run = tutor("fight", json.loads(line)["id"], "--as", "me.yaml", typed=["surrender"])
        assert run.status == 0
        assert "You are Maren" in run.text


def test_a_save_holds_the_character(tutor):
    tutor(
        "fight", "duel", "--as", "me.yaml", "--hold", "bow", "--seed", 1, typed=["aim", "save game"]
    )
    Path("me.yaml").unlink()
    assert (
        "Bow: skill 12, damage 1d imp, Acc 2, Bulk -7, 1 loaded, in hand"
        in tutor("fight", "--resume", typed=["sheet"]).text
    )


def test_a_gcs_sheet_is_asked_about_once(tutor):
    first = tutor("drill", "--as", "hero.gcs", typed=["knife", "no", "2", "Bold"])
    assert "Left out of Zoë's sheet" in first.text
    assert "Question 1" in first.text
    second = tutor("fight", "duel", "--as", "hero.gcs", "--seed", 1, typed=["sheet"]).text
    assert "Which weapon" not in second
    assert "In hand: knife." in second
    assert "EP 2" in second
    assert 'Aspects: "Bold"' in second
    assert "Block" not in second


def test_rulings_and_scenarios_take_a_sheet_with_changes(tutor):
    Path("r.yaml").write_text(
        "rules: book\nattacker: {sheet: me.yaml, in hand: bow, posture: kneeling}\n"
        "defender: hero.gcs\nattack: {distance: 3}\ndefense: dodge"
    )
    assert json.loads(tutor("check", "r.yaml", "--json").out)["attack"]["target"] == 12 - 1
    Path("s.yaml").write_text(
        "title: T\nmap: '....'\nfighters:\n- {sheet: hero.gcs, side: a, at: [0, 0]}\n"
        "- {sheet: me.yaml, name: Twin, side: b, at: [3, 0]}"
    )
    assert "Twin" in tutor("fight", "s.yaml", "--demo").out
    Path("me.yaml").write_text("ST: strong")
    assert "s.yaml:5: fighters: me.yaml:1: ST: expected" in tutor("fight", "s.yaml").err
    assert "Did you mean 'knife'" in tutor("sheet", "hero.gcs", "--hold", "knive").err


def test_back_takes_an_answer_again(tutor):
    tutor("sheet", typed=["Kit", "14", "9", "back", "back", "12", "13"])
    found = json.loads(tutor("sheet", "kit.yaml", "--json").out)
    assert (found["ST"], found["DX"]) == (12, 13)


def test_the_home_menu_remembers_a_character(tutor):
    tutor("settings", "--rules", "book")
    tutor(typed=["character", "absent.yaml", "me.yaml"])
    assert "You are Maren: " in tutor(typed=["drill"]).text
    Path("me.yaml").unlink()
    assert "Going on without your character" in tutor(typed=["fight", "duel"]).text
