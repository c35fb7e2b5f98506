"""A visitor's own files, and progress as one file."""

import base64
import json
import re
from pathlib import Path

import pytest

from tests.browser.conftest import Refusal, words
from tests.content.test_own_character import HERO
from tests.places import ROOT
from tutor.storage.settings import load_settings

STARTERS = ROOT / "tutor" / "starters"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kept(page):
    return {one["name"]: one for one in page.ask("files")["files"]}


def test_each_kind_is_kept_and_put_to_use(page):
    for name in ("house", "fighter", "scenario"):
        page.bring(f"My {name}.YML", (STARTERS / f"{name}.yaml").read_bytes())
    page.bring("my-lesson-fight.yaml", (STARTERS / "lesson-fight.yaml").read_bytes())
    page.bring("", (STARTERS / "lesson.yaml").read_text("utf-8"))
    assert [name for name, one in kept(page).items() if one.get("in_use")] == [
        "My fighter.yaml",
        "My house.yaml",
    ]
    home = page.ask("home")
    assert (home["rules"], home["character"]) == ("Thursday table", "Maren")
    lesson = home["tracks"][-1]["entries"][0]["request"]
    assert "Pick the higher defense" in page.open(**lesson).text
    assert "My scenario" in [one["request"]["name"] for one in page.ask("fights")]
    assert "<aside><h2><bdi>Maren" in page.ask("handout", with_character=True)


def test_a_newer_copy_replaces_with_a_word_and_a_save_never_does(page):
    page.bring("ida.yaml", "name: Ida\nST: 12\n")
    assert "in place of the earlier one" in words(
        page.bring("ida.yaml", "name: Ida\nST: 13\n")["told"]
    )
    page.configure(rules="book").open("fight", "duel").type("attack", "save game mine")
    content = page.ask("fetch", folder="saves", name="mine.json")["content"]
    assert "Kept as mine-2.json" in words(
        page.bring("mine.json", base64.b64decode(content))["told"]
    )


def test_a_house_cannot_hide_behind_a_rulebooks_name(page):
    page.bring("book.yaml", "name: Ours\nextends: primer\n")
    assert page.ask("home")["rules"] == "Ours"


def test_removing_what_is_in_use_leaves_sound_settings(page):
    page.bring("ours.yaml", "name: Ours\nextends: book\n")
    assert page.ask("discard", folder="houses", name="ours.yaml")["files"] == []
    assert "welcome" in page.ask("home")
    with pytest.raises(Refusal, match="there is no file"):
        page.ask("discard", folder=".", name="settings.yaml")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("ida.yaml", "name: Ida\nST: lots\n", r"^ida\.yaml:2: ST"),
        ("../ida.yaml", "", r"ida\.yaml: is empty"),
        ("r.yaml", "attacker: {weapon: {skill: 12}}\n", "looks like a ruling file"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_not_kept(page, name, text, cause):
    with pytest.raises(Refusal, match=cause):
        page.bring(name, text)
    assert not kept(page)


def test_what_is_added_to_a_sheet_from_gcs_is_played(page):
    name = page.configure(rules="combined").bring("", json.dumps(HERO))["character"]
    for changes in ({"weapon": "knife"}, {"aspects": "Bold; Kind"}, {"shield": "no"}):
        found = page.ask("equip", name=name, changes=changes)
    values = {field["id"]: field["value"] for field in found["sections"][0]["fields"]}
    assert values == {"weapon": "knife", "shield": "no", "EP": "0", "aspects": "Bold; Kind"}
    assert "Left out of" in words(found["told"])
    assert "Skill with knife" in page.open("fight", "duel").type("attack").text


def test_a_bad_setting_changes_nothing(page):
    with pytest.raises(Refusal, match="1 to 40 characters"):
        page.configure(rules="book", profile="x" * 50)
    assert "welcome" in page.ask("home")


def standing(tutor):
    report = json.loads(tutor("progress", "--json").out)
    return report["rules"], report["lessons_done"], report["answers"], report["correct"]


def test_progress_from_two_devices_adds_up_and_only_once(tutor, tmp_path, monkeypatch):
    tutor("settings", "--rules", "book")
    tutor("learn", "first-swing", typed=["1", "1", "1", ""])
    tutor("drill", "--kind", "target", "--count", 2, typed=["40", "40"])
    tutor("progress", "--backup", "one.json")
    monkeypatch.setenv("GURPS_TUTOR_HOME", str(tmp_path / "other"))
    assert "1 finished lesson and 2 answers" in tutor("progress", "--restore", "one.json").text
    tutor("drill", "--kind", "legal", "--count", 1, typed=["1 2 3", "quit"])
    assert "0 finished lessons and 0 answers" in tutor("progress", "--restore", "one.json").text
    theirs, mastery = standing(tutor), tutor("progress", "--all").out
    assert theirs[:3] == ("book", ["first-swing"], 3)
    tutor("progress", "--backup", "two.json")
    monkeypatch.setenv("GURPS_TUTOR_HOME", str(tmp_path / "home"))
    tutor("progress", "--restore", "two.json")
    assert (standing(tutor), tutor("progress", "--all").out) == (theirs, mastery)
    assert "already exists" in tutor("progress", "--backup", "two.json").err


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.replace("12:00:00+00:00", "12:00:00"), "has no time zone"),
        (lambda text: text.replace('"given": "', '"given": "last '), "Invalid isoformat"),
        (lambda text: text[:-9], "is damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "needs a newer gurps-tutor"),
        (lambda text: text.replace('"correct": 0,', '"correct": 7,', 1), "$.answers[0].correct"),
    ],
)
def test_a_damaged_progress_file_adds_nothing(tutor, tmp_path, monkeypatch, damage, cause):
    tutor("drill", "--rules", "book", "--kind", "target", "--count", 1, typed=["40"])
    tutor("progress", "--backup", "one.json")
    Path("one.json").write_text(damage(Path("one.json").read_text()))
    monkeypatch.setenv("GURPS_TUTOR_HOME", str(tmp_path / "other"))
    run = tutor("progress", "--restore", "one.json")
    assert (run.status, cause in run.err) == (2, True)
    assert not (tmp_path / "other").exists()


def test_names_that_differ_after_a_dot_are_two_files(page):
    for name in ("Dr. Crusader", "Dr. Ninja"):
        page.bring(f"{name}.gcs", json.dumps(HERO))
    assert list(kept(page)) == ["Dr. Crusader.gcs", "Dr. Ninja.gcs"]
    assert page.ask("equip", name=load_settings().character, changes={})["told"]


def test_files_that_name_each_other_are_never_left_broken(page):
    page.bring("base.yaml", "name: Base\nextends: book\n")
    with pytest.raises(Refusal, match="extend each other"):
        page.bring("base.yaml", "name: Loop\nextends: base\n")
    page.bring("top.yaml", "name: Top\nextends: base.yaml\n")
    page.configure(rules="base")
    with pytest.raises(Refusal, match=r"base\.yaml is needed by top\.yaml"):
        page.ask("discard", folder="houses", name="base.yaml")
    assert page.ask("home")["rules"] == "Base"
    page.bring("yard.yaml", (STARTERS / "lesson-fight.yaml").read_bytes())
    lesson = (STARTERS / "lesson.yaml").read_text("utf-8")
    page.bring("mine.yaml", re.sub("(?m)^scenario: .*", "scenario: yard.yaml", lesson))
    assert "Pick the higher defense" in page.open("lesson", "mine").text


def test_settings_open_under_a_broken_house(page, home):
    page.bring("ours.yaml", "name: Ours\nextends: book\n")
    (home / "houses" / "ours.yaml").write_text("name: Ours\nextends: nothing\n")
    assert page.ask("configure", changes={})[0]["fields"][0]["problem"].startswith(
        "houses/ours.yaml:2"
    )
    assert page.configure(rules="book").ask("home")["rules"] == "book"


def test_a_stat_block_is_pasted_or_picked(page):
    block = "Toad\nST 12; DX 11; IQ 3; HT 12.\nBite (13): 1d cut, Reach C.\nTraits: Warty."
    assert page.bring("", block)["character"] == "toad"
    assert page.bring("Pond.md", block)["character"] == "Pond"
    assert set(kept(page)) == {"toad.txt", "Pond.txt"}
    shown = words(page.ask("equip", name="toad", changes={})["told"])
    assert "Bite: skill 13" in shown and "Warty" in shown


def test_a_file_that_cannot_be_read_is_named_and_not_kept(page):
    with pytest.raises(Refusal, match="is a PDF"):
        page.bring("toad.pdf", b"%PDF-1.7")
    assert not kept(page)
