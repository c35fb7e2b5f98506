"""The first question, settings, progress and the home menu."""

import json
import sqlite3
from contextlib import closing

import pytest

from tutor.storage.progress import Progress

WHOLE_LESSON = ["dodge", "10", "parry", "block", "skip", "skip", "quit"]


def done(tutor):
    listing = [json.loads(line) for line in tutor("learn", "--list", "--json").out.splitlines()]
    return [lesson["id"] for lesson in listing if lesson["done"]]


def test_not_sure_gives_combined_with_a_warning_and_starts_lesson_one(tutor):
    run = tutor(typed=["not sure"])
    assert run.status == 0
    for words in ("two groups' own changes", "ask your GM", "Lesson 1 of", "combined rules"):
        assert words in run.text


def test_the_answer_is_remembered_and_settings_changes_it(tutor):
    assert "simple rules, scripted dice" in tutor(typed=["what", "9", "2"]).text
    again = tutor(typed=["quit"])
    assert "Which rules" not in again.text
    assert "simple rules. What now?" in again.text
    tutor("settings", typed=["rules", "book", "dice", "mine", "critical", "yes", "done"])
    shown = tutor("settings", "--dice", "all").text
    assert "rules: book." in shown
    assert "real dice for everyone" in shown
    assert "I have the Basic Set" in shown


def test_the_rules_flag_is_for_one_run_only(tutor):
    tutor("settings", "--rules", "primer")
    assert "book rules" in tutor("learn", "--rules", "book").text
    assert "primer rules" in tutor("learn").text


def test_learn_goes_on_to_the_first_lesson_not_done(tutor):
    tutor("settings", "--rules", "combined")
    tutor("learn", "first-swing", "--seed", 1, typed=["surrender", "skip", "quit"])
    assert done(tutor) == ["first-swing"]
    assert "Lesson 2 of" in tutor("learn", typed=WHOLE_LESSON).text
    assert done(tutor) == ["first-swing", "three-defenses"]


def test_the_course_ends_and_leaves_the_reference_lessons_optional(tutor):
    tutor("settings", "--rules", "book")
    listing = [json.loads(line) for line in tutor("learn", "--list", "--json").out.splitlines()]
    for lesson in listing:
        if lesson["track"] != "reference":
            Progress(print).finish("book", lesson["id"])
    text = tutor("learn").text
    assert "You have finished the course" in text
    assert "Reference, for when it comes up" in text


def test_a_demo_or_a_lesson_left_early_records_nothing(tutor, home):
    tutor("learn", "--demo")
    assert not home.exists()
    tutor("learn", "--rules", "combined", typed=["attack"])
    assert done(tutor) == []


def test_the_home_menu_reaches_everything(tutor):
    tutor("settings", "--rules", "combined")
    assert "Lesson 1 of" in tutor(typed=["learn"]).text
    assert "Lesson 3 of" in tutor(typed=["lessons", "retreat"]).text
    assert "Retreating dodge" in tutor(typed=["rule", "retreat", "settings", "done"]).text
    assert "Saved." in tutor(typed=["fight", "duel", "evaluate"]).text
    assert "Back where you left off" in tutor(typed=["resume"]).text


def test_a_damaged_store_is_set_aside(tutor, home):
    tutor("settings", "--rules", "combined")
    (home / "progress.sqlite3").write_bytes(b"not a database" * 100)
    run = tutor("learn", "three-defenses", typed=WHOLE_LESSON)
    assert "damaged" in run.err
    assert (home / "progress.sqlite3.damaged-1").read_bytes() == b"not a database" * 100
    assert done(tutor) == ["three-defenses"]


def test_a_newer_store_is_left_untouched(tutor, home):
    tutor("settings", "--rules", "combined")
    path = home / "progress.sqlite3"
    with closing(sqlite3.connect(path)) as store:
        store.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    run = tutor("learn", "three-defenses", typed=WHOLE_LESSON)
    assert (run.status, run.err.count("newer gurps-tutor")) == (0, 1)
    assert path.read_bytes() == before


def test_lessons_go_on_where_nothing_can_be_written(tutor, home):
    home.write_text("a file where the folder should be")
    run = tutor("learn", "three-defenses", typed=["4", *WHOLE_LESSON])
    assert run.status == 0
    assert "Settings can't be kept" in run.text
    assert "Lesson complete" in run.text
    assert run.err.count("Progress can't be kept") == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("rules: primmer", "Did you mean 'primer'?"), ("format: 2", "needs a newer gurps-tutor")],
)
def test_bad_settings_are_reported_and_kept(tutor, home, text, complaint):
    home.mkdir()
    (home / "settings.yaml").write_text(text)
    run = tutor("settings", "--dice", "mine")
    assert run.status == 2
    assert complaint in run.err
    assert (home / "settings.yaml").read_text() == text
