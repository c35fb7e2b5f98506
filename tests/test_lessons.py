import json
import random

import pytest
import yaml

from tests import transcripts
from tutor.engine.events import Rolled
from tutor.files import lessons, rulebooks
from tutor.play.game import Happened, Prose
from tutor.play.orders import Menu
from tutor.play.reading import reader_for
from tutor.play.session import Session
from tutor.teach.runner import LessonRunner, open_lesson

LESSONS = {lesson.id: lesson for lesson in lessons.shipped()}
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
    runner = LessonRunner(LESSONS[id], Session(open_lesson(LESSONS[id], rules), rules, seed))
    runner.advance()
    return runner


def answer(runner, words):
    reader = reader_for(runner.session.fight.need, runner.session.you)
    while isinstance(found := reader.read(words), Menu):
        words += f" {found.entries[0]}"
    runner.answer(found)
    return runner.advance()


def rolls(outputs):
    events = [
        event for output in outputs if isinstance(output, Happened) for event in output.events
    ]
    return [event for event in events if isinstance(event, Rolled)]


@pytest.mark.parametrize(("lesson", "rules"), transcripts.CASES)
def test_demo_matches_its_transcript(lesson, rules):
    played = transcripts.play(lesson, rules)
    assert played == transcripts.path(lesson, rules).read_text(encoding="utf-8")
    assert max(map(len, played.splitlines())) < 80


@pytest.mark.parametrize("id", LESSONS)
def test_every_branch_is_taken_and_every_walk_ends(id):
    lesson, pick = LESSONS[id], random.Random(id)
    books = [rules for one, rules in transcripts.CASES if one == id]
    taken = set()
    for seed in range(60):
        runner = start(id, books[seed % len(books)], seed)
        for _ in range(100):
            if not runner.asking:
                break
            session = runner.session
            menu = runner.menu() or reader_for(session.fight.need, session.you).menu()
            assert runner.hint() or menu.topic not in ("maneuver", "defense")
            # The first walks each have a habit that the author didn't plan for.
            habit = UNPLANNED[seed // len(books) :][:1] if pick.random() < 0.7 else ()
            odd = [words for words in habit if session.is_open(words)]
            answer(runner, pick.choice(odd or menu.entries))
        assert runner.state == "end"
        taken |= runner.branches_taken
    steps = lesson.form.steps
    assert {(name, n) for name in steps for n in range(len(steps[name].next))} - taken == set()
    assert any(n == -1 for _, n in taken), "no walk ended the fight early"


@pytest.mark.parametrize(("id", "rules"), transcripts.CASES)
def test_the_intended_answer_is_always_legal(id, rules):
    runner = start(id, rules)
    while runner.asking:
        assert runner.intended(), runner.state
        answer(runner, runner.intended())


def test_scripted_dice_stay_with_their_named_roll():
    """The script gives Maren's defense 11. Not defending must not hand that to the damage."""
    defended = rolls(answer(start("retreat"), "parry"))[0]
    assert (defended.test.name, defended.result.roll.total) == ("defense", 11)
    runner = start("retreat")
    answer(runner, "take it")
    before_restart = runner.session.history[0][0].fight.answer(None)
    assert (before_restart.need.name, before_restart.need.count) == ("damage", 1)

    feint = rolls(answer(start("first-swing"), "feint"))[0]
    assert (feint.test.name, feint.result.roll.scripted) == ("feint", False)


def test_undo_returns_to_the_step_and_lets_another_branch_be_taken():
    runner = start("first-swing")
    answer(runner, "all-out attack determined")
    assert runner.session.fight.world.fighters[0].hp < 12
    assert runner.undo()
    assert (runner.state, runner.session.fight.world.fighters[0].hp) == ("first swing", 12)
    told = [p for out in answer(runner, "attack") if isinstance(out, Prose) for p in out.paragraphs]
    assert told[0].startswith("You needed 13 or less and rolled 15")


@pytest.mark.parametrize(
    ("rules", "ids"),
    [
        ("combined", ["first-swing", "three-defenses", "retreat", "wildcard-points"]),
        ("simple", ["first-swing", "three-defenses", "wildcard-points"]),
        ("primer", ["first-swing", "three-defenses", "retreat"]),
        ("book", ["first-swing", "three-defenses", "retreat"]),
    ],
)
def test_a_lesson_is_listed_only_under_rules_that_have_it(tutor, rules, ids):
    listing = tutor("learn", "--list", "--json", "--rules", rules).out
    assert [json.loads(line)["id"] for line in listing.splitlines()] == ids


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
        ({"a": {"next": "b"}, "b": {"next": "a"}}, "go round forever: a > b > a"),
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
