"""Odds, hints, verdicts, the review and puzzles, as a player meets them."""

import json
import re

import pytest

from tutor.content import folders
from tutor.language.words_out.parts import Plot, PlotPoint
from tutor.terminal.drawing import layout, plot


@pytest.fixture
def duel(veteran, tutor):
    """Real dice under `book`, up to Corvin's first blow on target. Dodge is 9 and parry 10."""

    def run(*typed):
        opening = ["attack", "15", "9"]
        args = ("fight", "duel", "--rules", "book", "--dice", "all", "--seed", 1)
        return tutor(*args, typed=[*opening, *typed]).text

    return run


def test_odds_shows_the_options_side_by_side_and_its_assumption(duel):
    text = duel("odds", "dodge retreat", "10", "odds", "odds attack", "odds evaluate", "odds aim")
    assert "dodge retreat ████░ 74%" in text
    assert "1 FP 1 yd" in text
    assert "lands dealt taken stops cost" in text
    assert "assumes one plain Attack from each foe who can reach you" in text
    assert "Before any die: on target 90.7%" in text
    assert "pays off on a later turn" in text


def test_the_choice_is_judged_and_not_the_dice(duel):
    assert "Coach: bad dice, but good." in duel("dodge retreat feverish", "15", "1")
    # Dodge 9, +3 for a retreat and +2 for a Feverish Defense.
    assert (
        "Coach: it worked, but it was a blunder. You needed 9 or less, and could have had 14. B377 "
        "Better was 'dodge retreat feverish'."
    ) in duel("dodge", "8")


def test_a_hint_gives_a_reason_and_a_rule_and_no_chance_of_winning(duel):
    text = duel("hint").partition("> hint")[2].partition("How do you")[0]
    assert "Try 'dodge retreat feverish'. It needs 14 or less. B3" in text
    assert "%" not in text


def test_a_hint_keeps_to_what_has_been_taught(tutor):
    text = tutor("fight", "duel", "--rules", "book", "--seed", 1, typed=["hint"]).text
    hint = re.search(r"Try '(.*?)'\.", text.partition("> hint")[2])[1]
    assert not re.search("leg|blow|deceptive|all-out|behind", hint)


def test_retry_goes_back_to_the_fault_and_is_then_gone(duel):
    text = duel("dodge", "8", "retry", "dodge retreat feverish", "8", "retry")
    assert "Maren will dodge, with a retreat" in text.split("Taken back")[1]
    assert text.count("Taken back") == 1
    assert "There is nothing to retry" in text


def test_the_coach_can_be_quiet(duel, tutor):
    tutor("settings", "--coach", "no")
    assert "Coach:" not in duel("dodge", "8")


def test_the_review_plots_the_fight_sets_luck_apart_and_replays_a_fault(duel):
    text = duel("dodge", "8", "surrender", "replay 9", "replay 2", "dodge retreat")
    review = text.partition("The coach's review")[2]
    assert re.match(r" winning \|.* even \|.* losing \|.* round 1", review)
    assert "2 Round 1: 'dodge' was a blunder. You needed 9 or less" in review
    # A blow does 1d+3 - 2 cutting: 3, 4, 6, 7, 9 or 10, for 6.5 on average.
    assert f"your defenses let in 0 HP, where the odds said {6.5 * 135 / 216:.1f}" in review
    assert "the dice turned" not in review
    assert "The choices above go from 1 to" in review
    assert "Maren will dodge, with a retreat" in text.split("Taken back")[1]


def test_a_long_plot_fits_the_screen_and_keeps_its_marks():
    points = tuple(PlotPoint(n // 3 + 1, n / 199, "1" * (n == 100)) for n in range(200))
    rows = [layout.plain(line) for line in plot.lines(Plot(points, ("low", "mid", "high")))]
    assert max(map(len, rows)) < 80
    assert (rows[0][-1], "1" in rows[2], rows[4].split()[:2]) == ("o", True, ["low", "|"])


@pytest.mark.parametrize(("level", "retreats"), [("easy", False), ("usual", True)])
def test_easy_foes_never_retreat(veteran, tutor, level, retreats):
    args = ("fight", "duel", "--rules", "book", "--dice", "mine", "--seed", 1, "--detail", "full")
    text = tutor(*args, "--opponents", level, typed=["attack", "10"]).text
    assert ("with a retreat" in text.partition("> 10")[2].partition("Corvin's turn")[0]) is retreats


def test_the_foes_level_is_a_setting_and_a_save_keeps_it(veteran, tutor):
    tutor("settings", "--opponents", "expert")
    assert "expert foes" in tutor("fight", "duel", "--seed", 1, typed=["save game hard"]).text
    tutor("settings", "--opponents", "usual")
    assert "expert foes" in tutor("fight", "--resume", "hard").text
    assert tutor("fight", "--resume", "hard", "--opponents", "easy").status == 2


def test_a_puzzle_marks_its_best_choice_right_and_no_other(veteran, tutor, untraced):
    args = ("drill", "--kind", "tactics", "--rules", "book", "--seed", 2, "--count", 1)
    puzzle = json.loads(tutor(*args, "--json").out)
    [best], options = puzzle["best"], puzzle["options"]
    assert len(options) >= 3
    right = tutor(*args, typed=["sheet nobody", "map", str(best + 1)]).text
    assert f"Right. {puzzle['reason']}" in right
    assert "The fighters are: " in right
    wrong = tutor(*args, typed=[str((best + 1) % len(options) + 1)]).text
    assert f"Best is '{options[best]['choice']}'. 0 of 1 right." in wrong


def test_a_blunder_comes_back_as_a_puzzle_until_it_is_solved(duel, tutor, untraced):
    duel("take it", "1")
    kept = folders.listed("blunders")
    for path in kept[:-1]:
        path.unlink()
    args = ("drill", "--kind", "tactics", "--rules", "book", "--seed", 1, "--count", 1)
    assert "from one of your fights" not in tutor(*args, "--profile", "other").text
    text = tutor(*args, typed=["take it"]).text
    assert "from one of your fights" in text
    assert "No. That lets the blow land." in text
    assert folders.listed("blunders") == kept[-1:]
    assert "Right." in tutor(*args, typed=["dodge retreat feverish"]).text
    assert not folders.listed("blunders")
