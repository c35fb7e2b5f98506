"""What users stored with the first release still opens whole. That release wrote these files."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest
from msgspec import Struct

from tests.places import DATA
from tutor.engine.state.fighter import Opening
from tutor.storage import save_form, saves
from tutor.storage.progress import Progress
from tutor.storage.settings import load_settings


@pytest.fixture(autouse=True)
def stored(home):
    shutil.copytree(DATA / "release-1", home)
    for packed in (home / "saves").glob("*.gz"):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))


def same_or_marked(old, new):
    """Every key of a format 1 save is still there with its value, but for two that were recast."""
    if isinstance(old, dict):
        kept = (key for key in old if key not in ("dodged", "attacked"))
        return all(key in new and same_or_marked(old[key], new[key]) for key in kept)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(same_or_marked, old, new))
    return old == new


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        ("at-the-damage-roll", "Maren rolls 1d for damage"),
        ("after-a-boost", "Spend wildcard points on Maren's roll?"),
        ("after-a-dodge", "How do you defend against Pico?"),
        ("shot-at", "Vito rolls 3d to hit"),
        ("under-a-house", "How do you defend against Corvin?"),
    ],
)
def test_a_save_resumes_where_it_was_with_all_its_undo(tutor, home, name, asked):
    old = json.loads((home / "saves" / f"{name}.json").read_text())
    text = tutor("fight", "--resume", name, typed=["save game again", "undo all"]).text
    assert asked in text
    assert "can't be undone" not in text
    assert f"Taken back: {len(old['choices'])} choice" in text
    new = json.loads((home / "saves" / "again.json").read_text())
    assert (old["format"], new["format"]) == (1, 2)
    for key in ("scenario", "seed", "dice", "start", "answers", "choices", "state", "boosts"):
        assert same_or_marked(old[key], new[key]), key


def test_a_save_keeps_whom_a_fighter_has_dodged():
    referee, _ = saves.resume(saves.find("after-a-dodge"))
    assert referee.fight.world.fighters[0].marked("defense.dodge.step") == [2]


def test_a_save_keeps_its_house_after_the_file_has_gone(home):
    (home / "houses" / "my-house.yaml").unlink()
    rules = saves.resume(saves.find("under-a-house"))[0].rules
    assert (rules.name, rules.number("defense.retreat.parry")) == ("Thursday table", 2)
    assert rules.rules["house.kicked_when_down"].when == ("melee", "foe prone")
    assert rules.has("attack.deceptive")
    assert rules.rules["attack.deceptive"].per == "deceptive level"


def test_every_field_of_the_engine_has_its_key_in_a_save():
    assert all(map(save_form.keys_of, save_form._KEYS))


def test_renaming_a_field_leaves_the_file_as_it_was(monkeypatch):
    class Renamed(Struct, frozen=True):
        foe: int
        won_by: int

    monkeypatch.setitem(save_form._KEYS, Renamed, "target=foe margin=won_by")
    assert save_form.written(Renamed(1, 3)) == save_form.written(Opening(1, 3))
    assert save_form._renamed(Renamed, {"target": 1, "margin": 3}) == {"foe": 1, "won_by": 3}


def test_settings():
    assert vars(load_settings()) == {
        "format": 1,
        "rules": "my-house",
        "dice": "mine",
        "critical_tables": True,
        "coach": False,
        "profile": "ann",
        "viewer": "less +{line}",
    }


def test_progress(home):
    with closing(sqlite3.connect(home / "progress.sqlite3")) as file:
        (answers,) = file.execute("SELECT count(*) FROM answers").fetchone()
        rules = dict(file.execute("SELECT rule, mistakes FROM rules"))
    progress = Progress(pytest.fail, "ann")
    assert "retreat" in progress.done("primer")
    assert progress.totals("primer").answers == answers > 1
    assert {one.rule: one.mistakes for one in progress.mastery("primer")} == rules


def test_additions_to_a_sheet(tutor, home):
    # They are filed under the sheet's path, which is different on every machine.
    sheet = home / "sheets" / "hero.gcs"
    key = sha256(bytes(sheet.resolve())).hexdigest()[:16]
    (home / "additions" / "hero.yaml").rename(home / "additions" / f"{key}.yaml")
    text = tutor("sheet", sheet, "--rules", "combined").text
    for kept in ("EP 2", 'Aspects: "Bold", "Quick"', "6 loaded, in hand"):
        assert kept in text


def test_each_kind_of_users_file(tutor, home):
    own = list(home.glob("*/my-*.yaml"))
    assert "6 files checked, 0 problems" in tutor("validate", *own).text
    assert "Lesson complete" in tutor("learn", "my-lesson", "--demo", "--rules", "combined").text
    assert "The fight is over" in tutor("fight", "my-scenario", "--demo", "--as", "my-fighter").text
    assert tutor("check", home / "rulings" / "my-ruling.yaml").status == 0


def test_a_users_lesson_can_name_a_shipped_lessons_fight(tutor, home):
    steps = {"only": {"turn": "Hask", "beat": "heavy blow", "next": "end"}}
    lesson = {"id": "mine", "title": "Mine", "scenario": "lesson-alley", "steps": steps}
    (home / "lessons" / "mine.yaml").write_text(json.dumps(lesson))
    assert "Hask attacks you" in tutor("learn", "mine", "--demo", "--rules", "book").text
