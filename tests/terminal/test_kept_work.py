"""No fight or setting is lost, replaced or garbled."""

import json
import os
import shlex

import pytest

from tests.activities.client import Client
from tutor.storage import saves
from tutor.storage.settings import Copy, Settings, load_settings, save_settings

DUEL = ("fight", "duel", "--rules", "book", "--seed", 5)
GUARD = "all-out defense dodge"


def choices():
    return {path.stem: len(json.loads(path.read_text())["choices"]) for path in saves.saved()}


def test_a_fight_is_stored_after_every_choice():
    client = Client.opening("fight", "duel", "book", 5)
    for made, words in enumerate((GUARD, "dodge"), 1):
        client.once(kind="words", text=words)
        assert choices() == {"duel-book-5": made}
        client.send(kind="proceed")
    client.command("undo")
    assert choices() == {"duel-book-5": 1}


def test_the_same_fight_begun_again_leaves_the_first_save(tutor):
    tutor(*DUEL, typed=[GUARD, "dodge"])
    assert "--resume duel-book-5-2" in tutor(*DUEL, typed=["evaluate"]).text
    assert choices() == {"duel-book-5": 2, "duel-book-5-2": 1}


def test_undo_never_shortens_a_save(tutor):
    tutor(*DUEL, typed=[GUARD, "dodge", "save game", "undo", "parry"])
    tutor("fight", "--resume", "duel-book-5", typed=["undo all"])
    assert choices() == {"duel-book-5": 2, "duel-book-5-2": 2, "duel-book-5-3": 0}


def test_two_windows_on_one_save_do_not_undo_each_other(tutor):
    tutor(*DUEL, typed=[GUARD])
    first, second = (Client.opening("resume", "duel-book-5") for _ in range(2))
    first.words("dodge").words("evaluate")
    second.words("parry")
    assert choices() == {"duel-book-5": 3, "duel-book-5-2": 2}


def test_a_name_is_reused_only_further_along_the_same_fight(tutor):
    tutor(*DUEL, typed=[GUARD, "save game mine"])
    assert "already holds something else" in tutor(*DUEL, typed=["evaluate", "save game mine"]).text
    tutor(*DUEL, typed=[GUARD, "dodge", "save game mine"])
    assert choices()["mine"] == 2


def test_a_finished_fight_leaves_only_what_was_saved_before(tutor):
    tutor(*DUEL, typed=["surrender"])
    assert choices() == {}
    tutor(*DUEL, typed=[GUARD, "dodge"])
    tutor("fight", "--resume", typed=["surrender"])
    assert choices() == {"duel-book-5": 2}


@pytest.mark.parametrize("name", ["Dave's table", "-a/b: $5?", "山田", "!!!", "x" * 40])
def test_the_command_that_is_printed_resumes(tutor, tmp_path, name):
    house = tmp_path / "house.yaml"
    house.write_text(json.dumps({"name": name, "extends": "book"}))
    for saving in ("", f"save game Bob's {name.replace('/', '')}"):
        out = tutor("fight", "duel", "--rules", house, "--seed", 5, typed=[GUARD, saving]).out
        command = shlex.split(out[out.rindex("gurps-tutor fight") :].splitlines()[0])
        assert "Back where you left off" in tutor(*command[1:]).text


def test_a_boost_declared_ahead_survives_a_resume_and_an_undo(tutor):
    tutor("fight", "duel", "--seed", 1, typed=["boost", "attack"])
    assert (
        "spends 1 WP on a boost"
        in tutor("fight", "--resume", typed=["undo", "attack"]).text.partition("Taken back")[2]
    )


def test_a_dangling_link_among_the_saves_is_passed_over(tutor, home):
    tutor(*DUEL, typed=[GUARD])
    (home / "saves" / "gone.json").symlink_to(home / "nowhere")
    assert tutor("fight", "--resume").status == 0


def test_an_unreadable_data_folder_is_reported(tutor, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied", str(path))

    monkeypatch.setattr("pathlib.Path.iterdir", refuse)
    assert (
        "can't be read, so it is passed over: Permission denied" in tutor("fight", "--resume").err
    )


@pytest.mark.parametrize(
    "name", ["a\u00a0b", "a,\u00a0b", "Jose\u0301", os.fsdecode(b"caf\xe9"), "José"]
)
def test_a_path_is_kept_as_it_was_given(name):
    path = f"/books/{name}.pdf"
    save_settings(Settings(copies={"book": Copy(file=path)}, character=path))
    assert (load_settings().copies["book"].file, load_settings().character) == (path, path)


def test_quit_leads_back_to_the_home_menu(tutor):
    tutor("settings", "--rules", "book")
    for way_in in (["drill"], ["check"], ["fight"], ["fight", "duel"], ["settings"], ["learn"]):
        run = tutor(typed=[*way_in, "quit", "quit", "progress"])
        assert (run.status, run.text.count("What now?"), "Progress:" in run.text) == (0, 2, False)
