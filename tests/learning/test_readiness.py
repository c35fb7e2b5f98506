"""Earning "ready": the check, testing out, and what carries over."""

import json
import re
import shutil
from itertools import cycle
from math import floor

import pytest
import yaml

from tests.activities.client import Client, player
from tests.places import DATA
from tutor.activities.fight import exercise_words
from tutor.activities.fight.lesson import LessonActivity
from tutor.content.rules import rulebooks
from tutor.learning import attainment


def begin(lesson="ready-check", rules="combined", seed=1):
    playing = player(rules)
    activity = LessonActivity(playing, playing.course.find(lesson), seed)
    return activity, Client(activity)


def knowing(activity):
    return exercise_words.right_answer(activity._quizzing.exercise)


def sit(rules="combined", seed=1, misses=(), lesson="ready-check", first=()):
    """Answer rightly, but for the tries in `misses`. Return the client and the questions put."""
    activity, client = begin(lesson, rules, seed)
    for words in first:
        client.words(words)
    put = []
    while client.prompt["topic"] == "exercise":
        put.append(client.prompt["question"])
        client.words("skip" if len(put) in misses else knowing(activity))
    return client, put


def report(tutor, rules="combined"):
    return json.loads(tutor("progress", "--json", "--rules", rules).out)


def finish_short_path(rules):
    for lesson in attainment.short_path(rulebooks.load(rules)):
        player(rules).progress.finish(rules, lesson.id)


@pytest.mark.parametrize("rules", rulebooks.NAMES)
def test_passing_gives_a_card_on_one_screen_and_is_reported(tutor, rules):
    assert "comes with passing" in tutor("progress", "--card", "--rules", rules).text
    assert report(tutor, rules)["ready"] is False
    client, put = sit(rules)
    assert 8 <= len(put) <= 11
    assert client.prompt["question"] == "You are ready for tonight!"
    assert not any("target" in option for text in client.sent for option in options_in(text))
    found = report(tutor, rules)
    assert (found["ready"], found["lessons_done"]) == (True, ["ready-check"])
    assert found["answers"] == found["correct"] == len(put)
    card = tutor("progress", "--card", "--rules", rules)
    assert len(card.out.splitlines()) <= 20
    parry = "Weapon skill." if rules in ("primer", "combined") else "Half weapon skill + 3."
    assert f"Parry {parry}" in card.text


def options_in(update):
    return json.loads(update).get("prompt", {}).get("options", [])


def numbers(prompt):
    return [
        floor(float(n)) for n in re.findall(r"\d+(?:\.\d+)?", prompt["question"].split(". ", 1)[-1])
    ]


def listed(prompt):
    return [one for one in prompt.get("options", ()) if one.get("listed", True)]


HABITS = {
    **{f"always {n}": lambda _, n=n: str(n) for n in (1, 2, 3, 7, 8, 9, 10, 11, 12)},
    "always Enter": lambda _: "",
    "the last option, or 9": lambda prompt: str(len(listed(prompt)) or 9),
    "all options, or 10": lambda prompt: "all" if "picks" in prompt.get("takes", ()) else "10",
    "the biggest number": lambda prompt: str(max(numbers(prompt), default=1)),
    "the first number": lambda prompt: str(next(iter(numbers(prompt)), 1)),
    "the first number, less 4": lambda prompt: str(next(iter(numbers(prompt)), 5) - 4),
}


@pytest.mark.parametrize("rules", rulebooks.NAMES)
def test_no_fixed_answer_or_habit_passes(rules, untraced):
    for (name, habit), seed in zip(HABITS.items(), cycle((1, 2, 3)), strict=False):
        _, client = begin(rules=rules, seed=seed)
        for _ in range(40):
            if client.prompt["topic"] == "exercise":
                before = client.prompt["question"]
                client.words(habit(client.prompt))
                if client.prompt.get("unchanged") and client.prompt["question"] == before:
                    client.words("1")
        assert client.prompt["question"].startswith("Not yet"), name
        assert not player(rules).attainment.ready, name


@pytest.mark.usefixtures("untraced")
def test_typing_1_throughout_does_not_get_through_the_short_path(tutor):
    text = tutor("--seed", 3, typed=["1"] * 150).text
    assert "You are ready" not in text
    assert "'skip' moves on" in text
    assert report(tutor)["ready"] is False
    assert "three-defenses" not in report(tutor)["lessons_done"]


def test_a_miss_is_retaught_and_asked_again_with_new_figures():
    activity, client = begin()
    client.words(knowing(activity))
    missed = client.prompt["question"]
    assert "Dodge is Basic Speed x 2" in client.number(99).text
    assert client.prompt["question"].startswith("Try another. Basic Speed")
    assert numbers(client.prompt) != numbers({"question": missed})


def test_three_misses_are_forgiven_and_a_fourth_names_what_to_go_over():
    failed, _ = sit(misses=(2, 4, 6, 8))
    assert failed.prompt["question"].startswith("Not yet: that is 4 misses. Go over 'Dodge, parry")
    assert failed.pick("go on").update["opens"]["name"] == "three-defenses"
    assert not player().attainment.ready
    assert sit(misses=(2, 4, 6, 8))[0].pick("again").update["opens"]["name"] == "ready-check"
    _, put = sit(misses=(2, 4, 6))
    assert (len(put), player().attainment.ready) == (11 + 3, True)


def test_leaving_the_check_midway_earns_nothing():
    activity, client = begin()
    client.words(knowing(activity)).send(kind="leave")
    assert not player().attainment.ready


def test_each_sitting_has_fresh_figures_and_no_hints():
    assert len({tuple(sit(seed=seed)[1]) for seed in range(4)}) == 4
    assert "No hints" in begin()[1].command("hint").text


def test_the_checks_answers_are_the_sources():
    """Worked from the Primer, apart from the engine."""
    worked = {
        r"Basic Speed ([\d.]+), against reach 1": lambda speed: floor(speed * 2) - 4,
        r"\. Sword skill (\d+), against reach (\d)": lambda skill, reach: skill - 5 + reach,
        r"Shield skill (\d+), bonus (\d)": lambda skill, bonus: skill + bonus - 4,
        r"dodge needs (\d+)": lambda plain: plain + 3,
        r"(?:parry|block) needs (\d+)": lambda plain: plain + 1,
        r"Skill (\d+), with Move": lambda skill: min(9, skill - 4),
        r"(\d+) cutting, with DR (\d)": lambda basic, dr: floor((basic - dr) * 1.5),
        r"(\d+) impaling, with DR (\d)": lambda basic, dr: (basic - dr) * 2,
        r"Skill (\d+), and you just lost (\d)": lambda skill, lost: skill - min(4, lost),
        r"Skill (\d+), and you boost": lambda skill: skill + 2,
    }
    checked = set()
    for seed in range(12):
        activity, client = begin(seed=seed)
        while client.prompt["topic"] == "exercise":
            question = client.prompt["question"]
            for pattern, work in worked.items():
                if "All-Out" not in question and (found := re.search(pattern, question)):
                    assert int(knowing(activity)) == work(*map(float, found.groups())), question
                    checked.add(pattern)
            client.words(knowing(activity))
    assert checked == set(worked)


def test_someone_who_knows_a_lesson_tests_out_of_it():
    client, put = sit(lesson="three-defenses", first=["test"])
    assert (len(put), client.prompt["question"]) == (5, "Lesson complete.")
    assert "three-defenses" in player().attainment.done


def test_one_miss_in_testing_out_goes_back_to_the_lesson():
    client, put = sit(lesson="three-defenses", first=["test"], misses=(2,))
    assert (len(put), client.prompt["topic"]) == (2, "defense")
    assert "You get one defense" in json.dumps(client.prompt["lead"])
    assert not player().attainment.done


def test_lessons_done_under_the_first_release_stay_done_and_are_not_ready(tutor, home):
    home.mkdir()
    shutil.copy(DATA / "progress-format-1.sqlite3", home / "progress.sqlite3")
    found = report(tutor, "primer")
    assert (found["lessons_done"], found["ready"]) == (["retreat"], False)


def test_on_a_change_of_rulebook_only_what_differs_is_left(tutor):
    finish_short_path("combined")
    assert report(tutor, "primer")["ready"] is True
    under_book = report(tutor, "book")
    assert (under_book["lessons_done"], under_book["ready"]) == (
        ["first-swing", "going-all-out"],
        False,
    )
    assert "Lesson 2 of" in tutor("learn", "--rules", "book").text


def test_the_check_asks_only_what_differs_once_passed_elsewhere():
    finish_short_path("primer")
    _, put = sit("combined")
    assert len(put) == 3
    assert all("boost" in question or "nudge" in question for question in put)
    assert player().attainment.ready


def test_a_house_keeps_the_lessons_that_it_does_not_change(tutor, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(
        yaml.safe_dump({"name": "Ours", "extends": "book", "rules": {"wound.cutting": 2}})
    )
    finish_short_path("book")
    found = report(tutor, house)
    assert (found["ready"], "damage" in found["lessons_done"]) == (False, False)
    assert {"retreat", "hurt"} <= set(found["lessons_done"])


def test_the_check_leaves_out_a_question_that_a_house_has_undone(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(yaml.safe_dump({"extends": "primer", "rules": {"defense.parry": "half"}}))
    client, put = sit(str(house))
    assert not any("Shield skill" in question for question in put)
    assert client.prompt["question"] == "You are ready for tonight!"
