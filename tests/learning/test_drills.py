"""Drill questions: their answers, their fairness, and how they are put."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest
import yaml

from tests.activities.client import player
from tutor.content import lessons
from tutor.content.rules import rulebooks
from tutor.learning.drills import grading, planning
from tutor.learning.drills.questions import Kind, ask, rules_of
from tutor.learning.drills.selection import Selector
from tutor.learning.drills.situations import Scene

KNIGHT = {
    "name": "No",
    "DX": 13,
    "weapon": {"name": "mace", "skill": 15, "damage": "2d cr", "unbalanced": True},
    "shield": {"skill": 14, "bonus": 2},
}


def under(target):
    """The chance of a success roll, counted die by die."""
    totals = [sum(dice) for dice in product(range(1, 7), repeat=3)]
    return Fraction(sum(t <= 4 or t <= min(target, 16) for t in totals), 216)


@pytest.fixture
def questions(tutor):
    def run(kind, rules="combined", count=12, *more):
        args = ("--kind", kind, "--rules", rules, "--count", count, "--seed", 1, *more)
        return [json.loads(line) for line in tutor("drill", "--json", *args).out.splitlines()]

    return run


def on_the_sheet(situation):
    """Each defense before any modifier, worked from the sources."""
    me, rules = situation["defender"], situation["rules"]
    speed, whole = (me["DX"] + me["HT"]) / 4, rules in ("primer", "combined")
    skills = {"parry": me["weapon"]["skill"]} | (
        {"block": me["shield"]["skill"]} if "shield" in me else {}
    )
    scores = {guard: skill if whole else skill // 2 + 3 for guard, skill in skills.items()}
    return scores | {"dodge": int(speed * 2) if whole else int(speed) + 3}


@pytest.mark.parametrize("rules", rulebooks.NAMES)
def test_no_habit_does_well(questions, rules, untraced):
    right, ties, forbidden = Counter(), 0, 0
    for question in questions("best-defense", rules, 1000):
        best = {question["options"][n]["defense"]["type"] for n in question["best"]}
        scores = on_the_sheet(question["situation"])
        right.update(best)
        right["highest score"] += any(scores[guard] == max(scores.values()) for guard in best)
        ties += len(question["best"]) > 1
        forbidden += bool(question["forbidden"])
    assert len(right) == 4
    assert max(right.values()) <= 550, right
    assert ties <= 150
    assert forbidden >= 400


@pytest.mark.parametrize("rules", rulebooks.NAMES)
def test_each_situation_is_a_ruling_file_that_agrees_with_its_options(
    tutor, questions, tmp_path, rules
):
    path = tmp_path / "ruling.yaml"
    for question in questions("best-defense", rules, 6):
        for option in question["options"] + question["forbidden"]:
            path.write_text(json.dumps(question["situation"] | {"defense": option["defense"]}))
            ruled = json.loads(tutor("check", "--json", path).out)
            if "refused" in option:
                assert ruled["refused"]["rule"] == option["refused"]
                continue
            target = ruled["defense"]["target"]
            assert option["target"] == target
            if "acrobatic" not in option["defense"]["options"]:
                assert Fraction(option["chance"]) == under(target)
        chances = [Fraction(option["chance"]) for option in question["options"]]
        assert question["best"] == [n for n, c in enumerate(chances) if c == max(chances)]


def test_json_repeats_by_seed_and_records_nothing(tutor, home):
    first, again, other = (
        tutor("drill", "--json", "--count", 40, "--seed", s).out for s in (1, 1, 2)
    )
    assert first == again != other
    assert {json.loads(line)["kind"] for line in first.splitlines()} == set(Kind)
    assert not home.exists()


def test_only_the_kinds_that_a_rulebook_has_are_offered(tutor):
    assert (
        '"spend"' not in tutor("drill", "--json", "--count", 60, "--seed", 1, "--rules", "book").out
    )
    assert tutor("drill", "--kind", "spend", "--rules", "primer").status == 1
    assert "Did you mean 'legal'?" in tutor("drill", "--kind", "legl").err
    assert tutor("drill", "--count", 0).status == 2


@pytest.mark.usefixtures("untraced")
def test_as_varies_the_situation_and_never_the_character(questions, tmp_path):
    path = tmp_path / "me.yaml"
    path.write_text(yaml.safe_dump(KNIGHT | {"stunned": True}))
    asked = questions("best-defense", "book", 60, "--as", path)
    defenders = [question["situation"]["defender"] for question in asked]
    state = {"used", "maneuver", "option", "posture", "stunned", "shock", "footing"}
    state |= {"current_HP", "current_FP"}
    assert all({k: v for k, v in me.items() if k not in state} == KNIGHT for me in defenders)
    assert len({json.dumps(me) for me in defenders}) > 20
    assert not all(me.get("stunned") for me in defenders)


def blows(defender, *damages, rules="simple"):
    data = [
        {"attacker": {"weapon": {"skill": 14, "damage": d}}, "defender": defender} for d in damages
    ]
    return [Scene(one, rulebooks.load(rules)) for one in data]


def test_outnumbered_keeps_the_parry_for_the_heaviest_blow():
    me = {"basic_move": 5, "weapon": {"skill": 18}, "shield": {"skill": 14}}
    question = planning.Outnumbered(blows(me, "1d cr", "3d cr", "2d cr"))
    assert [[defense.guard for defense in plan] for plan in question.best] == [
        ["dodge", "parry", "block"]
    ]
    half = Fraction(7, 2)
    least = (1 - under(8)) * half + (1 - under(12)) * 3 * half + (1 - under(10)) * 2 * half
    assert min(question.plans.values()) == least
    # Dodge or take it, thrice; or one parry, one block, or both, among the three.
    assert len(question.plans) == 2**3 + 2 * 3 * 2**2 + 6 * 2


@pytest.mark.parametrize(
    ("first", "second", "best"),
    [
        ("3d cr", "1d cr", "boost now"),
        ("1d cr", "1d cr", "wait and nudge"),
        ("1d-4 cr", "3d cr", "keep it"),
    ],
)
def test_when_to_spend_depends_on_the_two_blows(first, second, best):
    me = {"basic_move": 6, "current_WP": 1, "aspects": ["Bold"]}
    question = planning.Spending(blows(me, first, second))
    assert question.best == [best]
    if first == second:
        plain, nudged, boosted = under(9), under(10), under(11)
        rescued = nudged - plain
        misses = (1 - nudged) + rescued * (1 - plain) + (1 - rescued) * (1 - boosted)
        assert question.injuries[best] == misses * Fraction(7, 2)


def first_question(kind, rules, seed):
    """What an interactive drill asks first of a new player."""
    pick = Random(f"{seed}/0")
    pick.choices([kind], [1])
    return ask(kind, rulebooks.load(rules), pick, 1)


@pytest.fixture
def answer(tutor, tmp_path, monkeypatch):
    def run(kind, seed, *typed, rules="combined"):
        monkeypatch.setenv(
            "GURPS_TUTOR_HOME", str(tmp_path / f"home{len(list(tmp_path.iterdir()))}")
        )
        args = ("--kind", kind, "--rules", rules, "--count", 1, "--seed", seed, "--all")
        result = tutor("drill", *args, typed=typed)
        assert max(map(len, result.out.splitlines())) < 80
        return result.text

    return run


def test_best_defense_explains_right_wrong_and_forbidden_picks(answer):
    seed = next(
        s for s in range(50) if first_question(Kind.BEST_DEFENSE, "combined", s).picks[-1].refusal
    )
    question = first_question(Kind.BEST_DEFENSE, "combined", seed)
    worst = min(question.legal, key=lambda pick: pick.chance)
    best = question.best[0].defense
    right = answer(
        "best", seed, "99", "help", "sheet", "rule parry", " ".join((best.guard, *best.extras))
    )
    assert "Right." in right
    assert "1 of 1 right" in right
    gap = float(question.best[0].chance - worst.chance) * 100
    assert f"gives up {gap:.1f} percentage points" in answer(
        "best", seed, question.picks.index(worst) + 1
    )
    assert "The rules don't allow that" in answer("best", seed, len(question.picks))


def test_a_wrong_target_is_diagnosed(answer):
    asked = ((s, first_question(Kind.TARGET, "primer", s)) for s in range(1000))
    seed, question = next(
        (s, q)
        for s, q in asked
        if q.pick.defense.guard != "dodge"
        and (shock := [step for step in q.pick.steps if step.rule == "defense.shock"])
        and [step.value for step in q.pick.steps].count(shock[0].value) == 1
        and q.elsewhere.get("book")
        not in [None, *(q.pick.target - step.value for step in q.pick.steps)]
    )
    unshocked = question.pick.target + question.scene.data["defender"]["shock"]
    assert 'You left out "Shock' in answer("target", seed, unshocked, rules="primer")
    assert "The book rules would give that" in answer(
        "target", seed, question.elsewhere["book"], rules="primer"
    )
    assert "Right." in answer("target", seed, "ten", question.pick.target, rules="primer")


def test_legal_wants_all_the_legal_ones_and_says_why_not_the_others(answer):
    picks = first_question(Kind.LEGAL, "simple", 1).picks
    legal = " ".join(str(n) for n, pick in enumerate(picks, 1) if not pick.refusal)
    right = answer("legal", 1, "duck", legal, rules="simple")
    assert "Right." in right
    assert "no. Not part of the simple rules: Retreat" in right
    assert "you missed dodge" in answer("legal", 1, "none", rules="simple")


def test_spot_the_error_has_exactly_one_wrong_line(answer, questions):
    for question in questions("spot-the-error", "book", 30):
        assert question["lines"][question["wrong"]]["value"] != question["should_be"]
    line = first_question(Kind.SPOT_THE_ERROR, "book", 1).line
    assert "Right." in answer("spot", 1, line + 1, rules="book")
    told = answer("spot", 1, 2 if line == 0 else 1, rules="book")
    name = re.search(rf" {line + 1} ([^:]+): [+-]?\d", told.partition("wrong?")[2])[1]
    assert f"Not yet: it is '{name}'." in told


def test_plans_and_spends_are_graded_by_what_they_give_up(answer):
    assert "That gives up" in answer("outnumbered", 1, "take it", "take it")
    question = first_question(Kind.OUTNUMBERED, "combined", 1)
    plan = [" ".join((d.guard, *d.extras)) for d in question.best[0]]
    assert "Right." in answer("outnumbered", 1, *plan)
    verdicts = ["Right." in answer("spend", 1, n) for n in (1, 2, 3)]
    assert verdicts == [
        way in first_question(Kind.SPEND, "combined", 1).near_enough for way in planning.Timing
    ]


@pytest.mark.usefixtures("untraced")
@pytest.mark.parametrize("rules", rulebooks.NAMES)
def test_a_long_drill_of_guesses_reads_well(tutor, rules):
    run = tutor(
        "drill", "--rules", rules, "--all", "--count", 25, "--seed", 2, typed=["why", "1", "2"] * 60
    )
    assert "of 25 right" in run.text
    assert max(map(len, run.out.splitlines())) < 80


def asked_of(rules, done, seeds=12, count=10):
    """The questions of some drills, for a player who has done these lessons."""
    playing = player(rules)
    for lesson in lessons.shipped():
        if done(lesson):
            playing.progress.finish(rules, lesson.id)
    kinds = [kind for kind in Kind if kind not in (Kind.OUTNUMBERED, Kind.SPEND)]
    for seed in range(seeds):
        for correct in range(seed):
            playing.progress.record(rules, "target", True, [], drilled=bool(correct))
        selector = Selector(
            playing.rules, playing.progress, seed, kinds, count, None, playing.unmet
        )
        yield [selector.question(n) for n in range(count)]


FIRST_GAME = {
    *("defense.dodge", "defense.parry", "defense.block", "defense.shield", "defense.reach"),
    *("defense.dodge.repeat", "defense.parry.once", "defense.parry.repeat", "defense.block.once"),
    *("defense.retreat", "defense.retreat.dodge", "defense.retreat.parry", "defense.retreat.block"),
    *("defense.reach.missile", "defense.parry.missile", "defense.drop", "defense.stunned"),
    *("maneuver.move_and_attack", "option.increased", "defense.shock"),
    *("defense.side", "defense.back", "defense.combat_reflexes", "defense.dodge.encumbrance"),
}


@pytest.mark.parametrize("rules", ["combined", "book"])
def test_the_first_drill_after_the_short_path_uses_only_its_rules_and_varies(rules, untraced):
    used = set()
    for drill in asked_of(rules, lambda lesson: lesson.head.track == "tonight", seeds=6):
        used |= {rule for one in drill for rule in rules_of(one.question)}
        assert all(one.kind != other.kind for one, other in pairwise(drill))
        assert len({(one.kind, *rules_of(one.question)) for one in drill}) >= 9
    assert used <= FIRST_GAME
    assert {"defense.retreat.dodge", "defense.parry.missile", "option.increased"} <= used


def test_a_player_with_no_lessons_is_asked_only_the_basics(tutor):
    text = tutor("drill", "--seed", 1, "--count", 30, typed=["1"] * 30).text
    assert "keeps to the basics" in text
    for word in ("retreat", "wildcard", "shock", "feint", "least injury", "pistol"):
        assert word not in text.lower()
    assert "retreat" in tutor("drill", "--all", "--seed", 1, "--count", 30, typed=["1"] * 30).text


def test_a_miss_comes_back_once_on_the_same_rule_with_new_figures(answer):
    asked = ((s, first_question(Kind.TARGET, "primer", s)) for s in range(1000))
    seed, question = next((s, q) for s, q in asked if "defense.side" in q.pick.rules)
    text = answer("target", seed, question.pick.target + 2, 99, 99, rules="primer")
    first, second = text.split("Second try 1 of 1")
    assert "at your side" in first and "at your side" in second
    assert first.split("You are")[1][:80] != second.split("You are")[1][:80]
    assert "Second tries: 0 of 1 right" in second
    assert text.count("> 99") == 1
    assert "Second try" not in answer("target", seed, question.pick.target, rules="primer")


def test_no_question_hinges_on_a_near_tie(questions, untraced):
    for question in questions("best-defense", "combined", 60):
        best, *rest = sorted((Fraction(o["chance"]) for o in question["options"]), reverse=True)
        assert all(best - other >= Fraction(1, 20) for other in rest)
    for question in questions("spend", "combined", 12):
        least, second, _ = sorted(Fraction(one["injury"]) for one in question["options"])
        assert second - least >= Fraction(1, 4)


def test_a_plan_that_is_nearly_the_best_is_not_marked_wrong():
    me = {"basic_move": 5, "weapon": {"skill": 12}, "shield": {"skill": 10}}
    question = planning.Outnumbered(blows(me, "1d+1 cr", "1d cr"))
    parry_second = next(
        p for p in question.plans if [d and d.guard for d in p] == ["block", "parry"]
    )
    # It costs (9 or less - 8 or less) of one point of damage.
    assert question.plans[parry_second] - min(question.plans.values()) == under(9) - under(8)
    assert grading.outnumbered(question, parry_second).correct
    assert not grading.outnumbered(question, (None, None)).correct
