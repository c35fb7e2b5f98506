import json
import random
from pathlib import Path

import pytest
import yaml

from tests import transcripts
from tutor.content import folders, lessons
from tutor.content.rules import rulebooks
from tutor.engine.state.events import Rolled
from tutor.fights.outputs import Happened, Prose
from tutor.fights.referee import Referee
from tutor.language.words_in.order_reader import Reader
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.learning.lessons.lesson_runner import LessonRunner
from tutor.learning.lessons.proving import prove
from tutor.orders.menus import Menu

LESSONS = {lesson.id: lesson for lesson in lessons.shipped()}
SHORT_PATH = [id for id, lesson in LESSONS.items() if lesson.form.track == "tonight"]
UNPLANNED = (
    "do nothing",
    "move away",
    "feint",
    "evaluate",
    "take it",
    "surrender",
    "dodge feverish",
)


def start(id, rules="combined", seed=1):
    rules = rulebooks.load(rules)
    runner = LessonRunner(LESSONS[id], Referee(open_lesson(LESSONS[id], rules), rules, seed))
    runner.advance()
    return runner


def answer(runner, words):
    reader = Reader(runner.referee.fight.need, runner.referee.you)
    while isinstance(found := reader.read(words), Menu):
        words += f" {found.entries[0].text}"
    runner.answer(found)
    return runner.advance()


def rolls(outputs):
    events = [
        event for output in outputs if isinstance(output, Happened) for event in output.events
    ]
    return [event for event in events if isinstance(event, Rolled)]


@pytest.mark.parametrize("name", transcripts.PINNED)
def test_demo_matches_its_transcript(name, untraced):
    assert transcripts.PINNED[name]() == (transcripts.FOLDER / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("id", SHORT_PATH)
def test_every_branch_is_taken(id, untraced):
    """For the short path. `validate`, which CI runs, does the same for every lesson."""
    lesson, taken = LESSONS[id], set()
    steps = lesson.form.steps
    branches = {(name, n) for name in steps for n in range(len(steps[name].next))}
    for rules in (rules for one, rules in transcripts.CASES if one == id):
        if not branches <= taken:
            found = prove(lesson, rulebooks.load(rules))
            assert (found.problems, found.predictions > 0) == ([], True)
            taken |= found.branches
    assert branches <= taken


@pytest.mark.parametrize("id", SHORT_PATH)
def test_a_habit_that_the_author_did_not_plan_for_never_dead_ends(id, untraced):
    pick = random.Random(id)
    for seed, habit in enumerate(UNPLANNED):
        runner = start(id, seed=seed)
        for _ in range(60):
            if runner.asking:
                referee = runner.referee
                menu = runner.menu() or Reader(referee.fight.need, referee.you).builder.menu()
                choices = [habit] if referee.is_open(habit) else [one.text for one in menu.entries]
                answer(runner, pick.choice(list(filter(referee.is_open, choices))))
        assert runner.step == "end", habit


def test_scripted_dice_stay_with_their_named_roll():
    """The script gives Maren's defense 11. Not defending must not hand that to the damage."""
    defended = rolls(answer(start("retreat"), "parry"))[0]
    assert (defended.test.name, defended.result.roll.total) == ("defense", 11)
    runner = start("retreat")
    answer(runner, "take it")
    before_restart = runner.referee.history[0][0].fight.answer(None)
    assert (before_restart.need.name, before_restart.need.count) == ("damage", 1)

    feint = rolls(answer(start("first-swing"), "feint"))[0]
    assert (feint.test.name, feint.result.roll.scripted) == ("feint", False)


def test_undo_returns_to_the_step_and_lets_another_branch_be_taken():
    runner = start("retreat")
    answer(runner, "parry")
    assert runner.step == "once more"
    assert runner.undo()
    assert runner.step == "heavy blow"
    told = [
        p
        for out in answer(runner, "dodge retreat")
        if isinstance(out, Prose)
        for p in out.paragraphs
    ]
    assert told[0] == "It helps that one roll only."


@pytest.mark.parametrize(
    ("rules", "lacking"),
    [
        ("combined", None),
        ("simple", "retreat"),
        ("primer", "wildcard-points"),
        ("book", "wildcard-points"),
    ],
)
def test_a_lesson_is_listed_only_under_rules_that_have_it(tutor, rules, lacking):
    listing = tutor("learn", "--list", "--json", "--rules", rules).out
    offered = [json.loads(line) for line in listing.splitlines()]
    short_path = [lesson["id"] for lesson in offered if lesson["track"] == "tonight"]
    assert short_path == [id for id in SHORT_PATH if id != lacking]
    assert (short_path[0], short_path[-1]) == ("first-swing", "ready-check")
    assert len(offered) >= 16


def test_asking_for_a_lesson_that_the_rules_lack_is_refused(tutor):
    run = tutor("learn", "retreat", "--rules", "simple")
    assert run.status == 1
    assert "Not part of the simple rules: Retreat" in run.err


def test_a_mistyped_lesson_gets_a_suggestion(tutor):
    run = tutor("learn", "retraet")
    assert (run.status, run.out) == (2, "")
    assert "Did you mean 'retreat'?" in run.err


def own_lesson(tmp_path, steps, **more):
    path = tmp_path / "mine.yaml"
    data = {"id": "mine", "title": "Mine", "scenario": "duel", "steps": steps, **more}
    path.write_text(yaml.safe_dump(data, sort_keys=False))
    return path


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ({"a": {"next": "ned"}}, "there is no step 'ned'"),
        ({"a": {"next": "end"}, "b": {"next": "end"}}, "no branch leads to this step"),
        ({"a": {"next": "b"}, "b": {"next": "a"}}, "loop forever: a > b > a"),
        ({"a": {"next": [{"if": "hit", "go": "end"}]}}, "last branch must have no condition"),
        ({"a": {"next": [{"if": "hti", "go": "end"}, "end"]}}, "no condition 'hti'"),
        ({"a": {"say": "{defense.dogde}", "next": "end"}}, "Did you mean 'defense.dodge'"),
        ({"a": {"say": "{Maren: luck}", "next": "end"}}, "no figure 'luck'"),
        ({"a": {"say": "{0.__class__}", "next": "end"}}, "there is no rule '0.__class__'"),
        ({"a": {"turn": "Nobody", "next": "end"}}, "no fighter 'Nobody'"),
        ({"a": {"beat": "coda", "turn": "Maren", "next": "end"}}, "no beat 'coda'"),
    ],
)
def test_a_faulty_lesson_is_refused_before_it_starts(tutor, tmp_path, steps, complaint):
    run = tutor("learn", own_lesson(tmp_path, steps), "--demo")
    assert (run.status, run.out) == (2, "")
    assert complaint in run.err


def test_a_step_named_like_a_function_is_only_a_name(tutor, tmp_path):
    steps = {"os.abort": {"say": "Still here.", "next": "trigger"}, "trigger": {"next": "end"}}
    assert (
        "Still here. Lesson complete." in tutor("learn", own_lesson(tmp_path, steps), "--demo").text
    )


def test_hundreds_of_chained_steps_do_not_overflow(tutor, tmp_path):
    steps = {f"s{n}": {"next": f"s{n + 1}"} for n in range(300)} | {"s300": {"next": "end"}}
    assert "Lesson complete." in tutor("learn", own_lesson(tmp_path, steps), "--demo").out


@pytest.mark.parametrize(
    ("guess", "reply"),
    [
        ("10", "Right."),
        ("", "The answer is 10."),
        ("14", 'You left out "Against wooden sword at reach 1" (-4). The answer is 10.'),
        ("12", "The book rules would give that, but these differ."),
        ("3", "Not quite. The answer is 10. Parry: whole wooden"),
        ("parry", "Type a whole number. Or press Enter"),
    ],
)
def test_a_prediction_comes_before_its_figure_and_a_slip_gets_its_cause(tutor, guess, reply):
    text = tutor("learn", "three", "--rules", "primer", typed=["dodge", guess]).text
    before, after = text.split("What do you need to parry?", 1)
    assert "Parry:" not in before
    assert reply in after
    assert ("Try another." in after) == ("Not quite" in after)


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("5", "Either you rounded up, or you multiplied before taking off the armor, or you stop"),
        ("3", "You didn't multiply for the type of damage."),
        ("7", 'You left out "DR 2, leather jacket" (-2).'),
        ("9", "Not quite. The answer is 4."),
        ("4", "Right."),
    ],
)
def test_slips_in_damage_are_told_apart(tutor, tmp_path, guess, cause):
    """1d+3 rolls 5, DR 2 leaves 3, and cutting makes it 4."""
    predict = {"before": "damage", "ask": "How much?", "answer": "last: injury"}
    steps = {"a": {"turn": "Maren", "beat": "cut", "predict": predict, "next": "end"}}
    path = own_lesson(tmp_path, steps, scenario=scripted_duel(tmp_path))
    text = tutor("learn", path, "--rules", "book", typed=["attack", guess]).text
    assert cause in text
    assert text.index("How much?") < text.index("Damage 1d+3 cut")


def scripted_duel(tmp_path):
    data = yaml.safe_load(folders.find("scenario", "duel").read_text())
    data["script"] = {
        "cut": {
            "Maren": {"dice": {"attack": 10, "damage": 2}},
            "Corvin": {"defense": "dodge", "dice": {"defense": 16}},
        }
    }
    data["scenes"] = {"dusk": {"darkness": -1, "fighters": {"Maren": {"posture": "kneeling"}}}}
    path = tmp_path / "scripted.yaml"
    path.write_text(yaml.safe_dump(data))
    return str(path)


def validated(tutor, tmp_path, step, **more):
    ask = {"offer": ["attack", "all-out attack strong"], "intended": "attack", "hint": "Hit him."}
    step = {"turn": "Maren", "next": "end", "ask": {"maneuver": ask | step.pop("ask", {})}} | step
    path = own_lesson(tmp_path, {"a": step}, scenario=scripted_duel(tmp_path), **more)
    return tutor("validate", path, "--taught")


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ({"ask": {"intended": "ruse"}}, "under book, no intended maneuver is legal: ruse"),
        ({"ask": {"best": "most injury dealt"}}, "'attack' isn't the choice with the most injury"),
        ({"ask": {"hint": []}}, "the maneuver question has no hint"),
        ({"ask": {"offer": ["attack", "dance"]}}, "'dance' can't be read"),
        ({"say": "Blah. " * 200}, "characters of prose come at once"),
        ({"say": "{last: injury}"}, "a figure is missing"),
        ({"scene": "dawn"}, "there is no scene 'dawn'"),
        (
            {"next": [{"if": "chose aim", "go": "end"}, "end"]},
            "no play takes the branch to 'end'",
        ),
    ],
)
def test_validate_finds_what_is_wrong_by_playing(tutor, tmp_path, step, complaint):
    run = validated(tutor, tmp_path, step)
    assert run.status == 2
    assert complaint in run.err


def test_a_branch_that_an_earlier_choice_or_luck_leads_to_is_no_problem(tutor, tmp_path):
    def step(*offer, **more):
        ask = {"offer": offer, "intended": offer[0], "hint": "Go on."}
        return {"turn": "Maren", "ask": {"maneuver": ask}, **more}

    later = [{"if": "is Maren kneeling", "go": "end"}, "end"]
    steps = {"=": step("evaluate", "kneel", next="b"), "b": step("evaluate", next=later)}
    scenario = yaml.safe_load(folders.find("scenario", "duel").read_text())
    scenario["fighters"][1]["aware"] = False
    (tmp_path / "asleep.yaml").write_text(yaml.safe_dump(scenario))
    run = tutor("validate", own_lesson(tmp_path, steps, scenario=str(tmp_path / "asleep.yaml")))
    assert (run.status, "branch" in run.text) == (0, False)

    run = validated(tutor, tmp_path, {"next": [{"if": "is Corvin dead", "go": "end"}, "end"]})
    assert (run.status, "though other dice may" in run.text) == (0, True)


def test_a_rule_is_taught_only_if_play_is_sure_to_show_it(tutor, tmp_path):
    tempting = {"tempt": ["aim"], "best": "least injury taken"}
    scripted = validated(tutor, tmp_path, {"beat": "cut", "scene": "dusk", "ask": tempting})
    assert scripted.err == ""
    for rule in (
        "attack.darkness",
        "attack.posture.low",
        "option.strong",
        "maneuver.aim",
        "damage.dr",
    ):
        assert f"{rule}," in scripted.text
    by_luck = validated(tutor, tmp_path, {})
    assert "attack.skill" in by_luck.text
    assert "damage.dr" not in by_luck.text
    assert "attack.darkness" not in by_luck.text


def test_validate_reports_the_rules_that_a_course_leaves_out(tutor, monkeypatch):
    one = {"retreat": Path(LESSONS["retreat"].document.name)}
    real = folders.shipped
    monkeypatch.setattr(folders, "shipped", lambda kind: one if kind == "lessons" else real(kind))
    run = tutor("validate", "--rules", "book")
    assert run.status == 2
    assert "under book, no lesson teaches: " in run.err
    assert "attack.range," in run.err
    assert "defense.retreat.dodge" not in run.err


def test_the_final_fight_has_no_hints_and_ends_with_a_review(tutor):
    typed = ["hint", "odds", "do nothing", *["take it", "surrender"] * 6]
    text = tutor("learn", "final-fight", "--rules", "simple", "--seed", 1, typed=typed).text
    assert text.count("No hints and no odds in this one") == 2
    assert "Coach:" not in text
    assert "The coach's review" in text


def test_a_disarmed_newcomer_is_shown_the_way_back(tutor):
    typed = ["attack", "attack", "", "dodge", "drop weapon", "hint", "menu"]
    text = tutor("learn", "1", "--rules", "simple", "--seed", 1, typed=typed).text
    assert "Try 'ready pick up cudgel'" in text
    assert "1 pick up cudgel 2 all-out defense 3 move" in text


def test_listing_a_lesson_finds_all_of_its_head():
    for listed in lessons.shipped():
        whole = lessons.read(listed.path).form
        assert vars(listed.head) == {
            k: v for k, v in vars(whole).items() if k not in ("ask", "steps", "questions")
        }
