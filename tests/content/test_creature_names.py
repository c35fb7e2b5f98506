"""A shipped creature can be named wherever a sheet is taken."""

import json
from pathlib import Path

import pytest

from tutor.content import folders

BITE = "weapon: {name: bite, kind: unarmed, skill: 13, damage: 1d cut}"


@pytest.fixture(autouse=True)
def creatures(tmp_path, monkeypatch):
    shipped, usual = tmp_path / "shipped", folders.folder
    shipped.mkdir()
    for name in ("hound", "cave-rat", "drone"):
        (shipped / f"{name}.yaml").write_text(f"name: {name.title()}\nHP: 7\nSpeed: 7\n{BITE}")
    monkeypatch.setattr(folders, "folder", lambda n: shipped if n == "creatures" else usual(n))
    monkeypatch.chdir(tmp_path)
    return shipped


def dodge(tutor, *args):
    run = tutor("check", *args, "--defense", "dodge", "--rules", "book", "--json")
    return json.loads(run.out)["defense"]["target"]


def test_they_are_listed_and_shown(tutor):
    listed = [
        json.loads(line)["id"] for line in tutor("sheet", "--list", "--json").out.splitlines()
    ]
    assert listed == ["cave-rat", "drone", "hound"]
    assert "hound HP 7, bite" in tutor("sheet", "--list").text
    assert "Hit Points 7/7" in tutor("sheet", "Cave Rat").text


def test_a_ruling_names_one(tutor):
    Path("r.yaml").write_text("attacker: cave rat\ndefender: {sheet: hound, Speed: 8}")
    assert dodge(tutor, "r.yaml") == 8 + 3


@pytest.mark.parametrize(
    ("words", "target"),
    [("hound", 10), ("cave rat", 10), ("cave rat kneeling", 8), ("hound, kneeling", 8)],
)
def test_a_flag_names_one_with_facts_after_it(tutor, words, target):
    assert dodge(tutor, "--skill", "12", "--defender", words) == target


def test_a_fact_that_is_spelled_like_one_is_still_a_fact(tutor):
    assert dodge(tutor, "--skill", "12", "--defender", "prone") == 8 - 3


def test_a_fight_names_one_and_is_played_as_one(tutor):
    Path("s.yaml").write_text(
        "title: Kennel\nmap: |\n  ....\n  ....\nfighters:\n"
        "- {sheet: hound, side: a, at: [0, 0]}\n- {sheet: drone, side: b, at: [1, 0]}"
    )
    run = tutor("fight", "s.yaml", "--as", "cave-rat", "--rules", "book")
    assert "Cave-Rat" in run.text and "Drone" in run.text


def test_the_users_own_wins(tutor, home):
    (home / "sheets").mkdir(parents=True)
    (home / "sheets" / "Hound.yaml").write_text("HP: 20")
    Path("drone").write_text("HP: 30")
    assert "Hit Points 20/20" in tutor("sheet", "hound").text
    assert "Hit Points 30/30" in tutor("sheet", "drone").text
    assert tutor("sheet", "cave-rat.yaml").status == 2


@pytest.mark.parametrize("args", [["sheet"], ["drill", "--json", "--as"], ["check", "--defender"]])
def test_a_wrong_name_suggests_the_nearest(tutor, args):
    run = tutor(*args, "huond")
    assert run.status == 2 and "Did you mean 'hound'?" in run.err


def test_validate_checks_them(tutor, creatures, monkeypatch):
    monkeypatch.setattr("tutor.terminal.commands.validate._SHIPPED", ("creatures",))
    assert "3 files checked, 0 problems" in tutor("validate").text
    (creatures / "hound.yaml").write_text("ST: lots")
    assert "hound.yaml:1: ST" in tutor("validate").err
