"""Narrow screens, wide characters, and the largest dice."""

import json
import subprocess
import sys

import pytest
from wcwidth import wcswidth

from tutor.engine.rules.movement import routes

ASKS = ["help", "odds", "sheet", "map", "rule range", "attack", "why", "1", "odds", "1"]


def scenario(tmp_path, weapon, rows="....", name="Dragon", **more):
    cast = [
        {"name": "Hero", "side": "a", "at": [0, 0], "basic_speed": 7, "weapon": weapon},
        {
            "name": name,
            "side": "b",
            "at": [len(rows) - 1, 0],
            "HP": 400,
            "weapon": {"damage": "1d cr"},
        },
    ]
    path = tmp_path / "fight.yaml"
    path.write_text(json.dumps({"title": "T", "map": rows, "fighters": cast} | more))
    return path


@pytest.mark.parametrize("columns", [40, 53, 66])
@pytest.mark.parametrize(
    "command",
    [
        "fight goblins --seed 1",
        "fight duel --seed 1",
        "learn first-swing --demo --rules book",
        "learn --list",
        "drill --seed 1 --count 3",
        "progress",
        "rule",
        "check --skill 14 --defense dodge --damage 2d_cut --roll --seed 1 --compare",
        "simulate duel --fights 5 --jobs 1 --vs tactic=reckless",
    ],
)
def test_every_line_fits_the_screen(tutor, monkeypatch, columns, command, untraced):
    monkeypatch.setenv("COLUMNS", str(columns))
    run = tutor(*(word.replace("_", " ") for word in command.split()), typed=ASKS)
    assert run.status == 0
    wide = [line for line in run.out.splitlines() if wcswidth(line) >= columns]
    assert [line for line in wide if "gurps-tutor fight --resume" not in line] == []


def test_a_narrow_screen_loses_and_splits_no_word(tutor, monkeypatch):
    def screen(columns):
        monkeypatch.setenv("COLUMNS", str(columns))
        text = tutor(
            "check", "--skill", 14, "--defense", "dodge", "--damage", "2d cut", "--dice", "9,15,8,9"
        )
        return text.out.split()

    assert screen(40) == screen(80)


@pytest.mark.parametrize("columns", [40, 80])
def test_wide_characters_count_double(tutor, tmp_path, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    path = scenario(
        tmp_path, {"damage": "1d cut"}, "..", "山田太郎", intro="剣を抜いて戦いを始めよう。" * 8
    )
    out = tutor("fight", path, "--demo").out
    assert max(map(wcswidth, out.splitlines())) < columns
    assert "剣を抜いて戦いを始めよう。" * 8 in "".join(out.split())


def test_the_coach_weighs_forty_dice_exactly(tutor, tmp_path):
    path = scenario(tmp_path, {"skill": 10, "damage": "40d cr"}, "..")
    data = json.loads(path.read_text())
    data["fighters"][1]["aware"] = False
    path.write_text(json.dumps(data))
    text = tutor("fight", path, "--rules", "simple", typed=["odds"]).text
    assert " 50% " in text.partition(f" {140 / 2} ")[0][-20:]


@pytest.mark.parametrize(
    "weapon",
    [{"damage": "100d cut"}, {"kind": "gun", "skill": 10_000, "rof": 1000, "damage": "1d pi"}],
)
def test_the_coach_says_when_there_are_too_many_ways(tutor, tmp_path, weapon):
    run = tutor(
        "fight", scenario(tmp_path, weapon, ".."), typed=["odds", "odds attack", "hint", "attack"]
    )
    assert (run.text.count("too many ways for exact odds"), "Coach:" in run.text) == (2, False)


def test_a_long_burst_keeps_the_odds_that_can_be_had(tutor):
    def odds(shots, dice):
        facts = f"skill 18, gun, 2 yards, rof {shots}, shots {shots}, {dice} pi"
        return json.loads(tutor("check", "--json", "--facts", facts, "--defender", "HP 60").out)[
            "odds"
        ]

    assert odds(3, "2d")["stun"] is not None
    assert (odds(9, "7d")["stun"], "0" in odds(9, "7d")["injury"]) == (None, True)
    assert odds(1000, "50d") is None


def test_a_foe_behind_a_wall_is_not_searched_for(tutor, tmp_path, monkeypatch):
    limits, search = [], routes._search
    monkeypatch.setattr(routes, "_search", lambda *args: limits.append(args[2]) or search(*args))
    path = scenario(tmp_path, {"damage": "1d cut"}, "." * 20 + "#" + "." * 20)
    assert "called off" in tutor("fight", path, "--demo").text
    assert max(limits, default=0) < 41


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("redirection", "message"), [(">/dev/full", "No space left"), (">&-", "output is closed")]
)
def test_output_that_cannot_be_written(redirection, message):
    command = f'"{sys.executable}" -m tutor handout {redirection}'
    run = subprocess.run(command, shell=True, capture_output=True, text=True, check=False)
    assert (run.returncode, message in run.stderr, run.stderr.count("\n")) == (2, True, 1)
