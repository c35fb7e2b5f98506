"""Finding one's place again after a reload."""

import json

import pytest

from tests.browser.conftest import Page, Refusal, words
from tutor.browser import sittings


def answers(tutor):
    return json.loads(tutor("progress", "--json").out)["answers"]


def test_nothing_opens_until_the_rules_are_chosen(page):
    assert page.ask("open", request={"activity": "lesson"}, seed=1) is None
    assert "book" in page.ask("home")["welcome"]["tables"]
    page.configure(rules="book")
    assert "welcome" not in page.ask("home")
    assert "Roll to hit" in page.open("lesson").text


@pytest.mark.parametrize(
    ("activity", "name", "typed"),
    [
        ("lesson", "three-defenses", ["dodge", "3", "why"]),
        ("drill", "target", ["9", "9", "9"]),
        ("fight", "duel", ["attack", "1", "odds", "undo", "move"]),
    ],
)
def test_a_reload_tells_the_same_story_and_records_nothing_twice(
    page, tutor, home, activity, name, typed
):
    page.configure(rules="book").open(activity, name).type(*typed)
    kept = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    again = page.reloaded()
    assert (again.told, again.update["prompt"]) == (page.told, page.update["prompt"])
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == kept
    assert again.sitting != page.sitting
    assert not again.warnings


def test_work_that_was_cut_off_is_finished_after_a_reload(page, tutor, monkeypatch):
    monkeypatch.setattr(sittings, "_SECONDS_TO_AN_UPDATE", 0)
    page.configure(rules="book").open("lesson", "retreat").type("")
    sent = page.here("send", answer={"kind": "words", "text": "dodge retreat"})
    assert (sent["update"]["state"], answers(tutor)) == ("thinking", 0)
    page.reloaded().reloaded()
    assert answers(tutor) == 1


def test_a_duplicated_tab_goes_its_own_way(page, tutor):
    page.configure(rules="book").open("drill", "target").type("9")
    twin = page.reloaded().type("9", "9")
    page.type("8")
    assert answers(tutor) == 4
    assert (page.reloaded().told, twin.reloaded().told) == (page.told, twin.told)


def test_a_fight_that_no_longer_replays_goes_on_from_its_save(page, home):
    page.bring("ours.yaml", "name: Ours\nextends: book\n")
    page.open("fight", "duel", seed=7).type("attack")
    (home / "houses" / "ours.yaml").write_text("name: Ours\nextends: simple\n")
    again = page.reloaded()
    assert "Back where you left off" in again.text
    assert again.update["board"] == page.update["board"]


def test_a_lesson_that_no_longer_replays_says_so(page, home):
    page.bring("ours.yaml", "name: Ours\nextends: book\n")
    page.open("lesson", "three-defenses").type("dodge")
    (home / "houses" / "ours.yaml").write_text("name: Ours\nextends: primer\n")
    assert "starts again" in page.reloaded().warnings[0]


def test_only_the_latest_sittings_are_kept(page):
    first = page.configure(rules="book").open("drill").sitting
    for _ in range(14):
        page.open("drill")
    assert len(list(sittings.folder().iterdir())) == 2 * 12
    assert Page().ask("rejoin", sitting=first) is None
    with pytest.raises(Refusal, match="no longer open"):
        page.ask("think", sitting=first)


def test_a_lesson_for_other_rules_is_refused_with_the_reason(page):
    with pytest.raises(Refusal, match="isn't for the book rules"):
        page.configure(rules="book").open("lesson", "wildcard-points")


def test_a_rule_is_explained_as_the_saved_fight_has_it(page):
    page.configure(rules="primer").open("fight", "duel").type("attack", "save game old")
    page.configure(rules="book").open("resume", "old")
    assert "whole weapon skill" in words(page.here("explain", rule="defense.parry")[:3])
    assert "whole weapon skill" not in words(page.ask("explain", rule="defense.parry")[:3])


def test_the_lists_keep_to_what_has_been_taught(page):
    page.configure(rules="combined")
    assert "Outnumbered" not in [one["title"] for one in page.ask("drills")]
    assert "Outnumbered" in [one["title"] for one in page.configure(everything="yes").ask("drills")]
    assert page.ask("fights")[0]["request"] == {"activity": "fight", "name": "duel"}
    assert "Fifteen minutes" in words(page.ask("standing", view="summary"))


def test_a_reload_knows_which_names_other_saves_have_taken(page):
    page.configure(rules="book").open("fight", "duel").type("attack", "save game tuesday", "1")
    page.open("fight", "duel").type("move away", "save game tuesday")
    again = page.reloaded()
    assert "Not saved" in again.text
    before = [one["title"] for one in page.ask("home")["saves"]]
    again.type("move away")
    assert sorted(one["title"] for one in page.ask("home")["saves"]) == sorted(before)
