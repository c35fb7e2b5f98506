"""Mastery, scheduling and profiles, and that nothing stored is lost."""

import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from fsrs import Card, Rating, Scheduler

from tests.places import DATA
from tutor.content import folders, lessons
from tutor.content.rules import rulebooks
from tutor.storage import progress as progress_module
from tutor.storage.progress import Progress

DRILL = ["drill", "--kind", "target", "--rules", "primer", "--seed", "1"]


def player(profile=None):
    return Progress(pytest.fail, profile)


@pytest.fixture
def clock(monkeypatch):
    moments = [datetime(2027, 1, 1, tzinfo=UTC)]
    monkeypatch.setattr(progress_module, "now", lambda: moments[-1])
    return lambda **span: moments.append(moments[-1] + timedelta(**span))


def test_a_rule_comes_due_later_each_time_that_it_is_known(clock):
    waits = []
    for _ in range(4):
        player().record("book", "target", True, ["defense.parry"])
        hours = 0
        while not player().mastery("book")[0].due:
            clock(hours=12)
            hours += 12
        waits.append(hours)
    assert waits == sorted(set(waits))
    before = player().mastery("book")[0].strength
    clock(days=300)
    assert 0 < player().mastery("book")[0].strength < before < 1


def test_a_plain_drill_asks_ten_and_starts_with_what_is_due_or_weak(tutor, clock):
    for _ in range(4):
        player().record("primer", "target", True, ["defense.side"])
    player().record("primer", "target", False, ["defense.stunned"])
    clock(minutes=5)
    text = tutor("drill", "--all", "--rules", "primer", "--seed", 1, typed=["1"]).text
    assert "Question 1 of 10 reviewing: Defending while stunned" in text
    assert "You are stunned" in text
    assert text.count("reviewing") == 1 < text.count("Question")


def test_situations_grow_with_right_answers_and_shrink_with_wrong_ones():
    levels = []
    for correct in [True] * 12 + [False] * 5:
        player().record("book", "target", correct, [], drilled=True)
        levels.append(int(player().totals("book").level))
    assert levels[:9] == [1, 1, 2, 2, 2, 3, 3, 3, 4]
    assert (max(levels), levels[-1]) == (4, 1)


def test_lessons_feed_mastery_and_progress_shows_it(tutor):
    tutor("settings", "--rules", "primer")
    typed = ["dodge", "14", "skip", "parry", "block", "skip", "skip", "quit"]
    tutor("learn", "three-defenses", typed=typed)
    text = tutor("progress").text
    assert "1 of 8" in text
    assert "Worth another look The attacker's reach" not in text, "it was got right afterward"
    assert "Next: gurps-tutor learn, for the next lesson: Roll to hit" in text
    assert "Parry █" in tutor("progress", "--all").text
    assert "answered" not in tutor("progress", "--rules", "book").text


def test_progress_fits_a_screen_and_leads_with_what_is_known(tutor):
    for lesson in lessons.shipped():
        player().finish("combined", lesson.id)
    for rule in list(rulebooks.load("combined").rules)[:40]:
        player().record("combined", "target", False, [rule])
    for n in range(30):
        player(f"player {n}").finish("book", "retreat")
    lines = tutor("progress").out.splitlines()
    assert len(lines) <= 21
    assert lines[3].startswith(" You are ready for tonight. You have met")
    assert "%" not in "".join(lines)
    every = tutor("progress", "--all").text
    assert every.count("%") == 40
    assert " 0%" not in every


def test_the_home_menu_offers_a_review_once_the_short_path_is_done(tutor, clock):
    tutor("settings", "--rules", "book")
    for lesson in lessons.shipped():
        if lesson.form.track == "tonight":
            player().finish("book", lesson.id)
    assert "1 learn the next lesson" in tutor(typed=["quit"]).text
    player().record("book", "target", False, ["defense.stunned"])
    clock(days=1)
    text = tutor(typed=["progress", "1"]).text
    assert "1 drill a review of the rules that are due (1)" in text
    assert "reviewing: Defending while stunned" in text


def test_profiles_keep_apart(tutor):
    tutor(*DRILL, "--count", 2, "--profile", "Ann'; DROP TABLE rules", typed=["1", "1"])
    tutor("settings", "--rules", "primer")
    tutor(typed=["profile", "Bob", "drill", "1"])
    assert player("ann'; drop table rules").totals("primer").answers == 2
    assert player().totals("primer").answers == 0
    assert "Progress: bob" in tutor("progress").text
    assert "for --profile: ann'; drop table rules" in tutor("progress").text
    assert tutor("progress", "--profile", " ").status == 2


def drilling(count):
    command = [sys.executable, "-m", "tutor", *DRILL, "--count", str(count)]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    process.stdin.write("99\n" * count)
    process.stdin.close()
    return process


def test_killing_the_process_loses_at_most_the_answer_in_hand(home):
    stored = 0
    for delay in (0, 0.003, 0.007, 0.02):
        with drilling(500) as process:
            taken = 0
            while taken < 3:
                taken += "> 99" in process.stdout.readline()
            time.sleep(delay)
            process.kill()
            taken += process.stdout.read().count("> 99")
        now = player().totals("primer").answers
        assert taken - 1 <= now - stored <= taken
        stored = now
    with closing(sqlite3.connect(home / "progress.sqlite3")) as store:
        assert store.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        assert store.execute("SELECT count(*) FROM answers").fetchone() == (stored,)


def test_two_copies_at_once_lose_nothing(home):
    with drilling(30) as one, drilling(30) as other:
        assert all("0 of 30 right" in process.stdout.read() for process in (one, other))
    assert player().totals("primer").answers == 60
    with closing(sqlite3.connect(home / "progress.sqlite3")) as store:
        blamed = [set(row[0].split()) for row in store.execute("SELECT blamed FROM answers")]
    assert sum(found.mistakes for found in player().mastery("primer")) == sum(map(len, blamed))


def test_a_store_damaged_in_the_middle_is_set_aside(tutor, home):
    player().record("primer", "target", True, ["defense.parry"])
    path = home / "progress.sqlite3"
    damaged = path.read_bytes()[:4096] + b"\xff" * (path.stat().st_size - 4096)
    path.write_bytes(damaged)
    (home / "progress.sqlite3.damaged-1").write_text("an earlier one")
    run = tutor(*DRILL, "--count", 2, typed=["1", "1"])
    assert run.err.count("damaged. It is kept as") == 1
    assert (home / "progress.sqlite3.damaged-2").read_bytes() == damaged
    assert (home / "progress.sqlite3.damaged-1").read_text() == "an earlier one"
    assert player().totals("primer").answers == 2


@pytest.mark.usefixtures("untraced")
@pytest.mark.parametrize("trouble", ["readonly", "full"])
def test_a_bad_disk_lets_practice_go_on_with_one_warning(tutor, home, monkeypatch, trouble):
    player().record("primer", "target", True, ["defense.parry"])
    connect = sqlite3.connect

    def troubled(path, **options):
        """SQLite's own errors, since the tests may run as a user whom permissions don't stop."""
        if isinstance(path, str):
            return connect(path, **options)
        if trouble == "readonly":
            return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
        store = connect(path, **options)
        store.execute("PRAGMA max_page_count = 1")
        return store

    monkeypatch.setattr(sqlite3, "connect", troubled)
    run = tutor(*DRILL, "--count", 80, typed=["99"] * 80)
    assert (run.status, run.err.count("\n")) == (0, 1)
    assert trouble in run.err
    assert "0 of 80 right" in run.text
    monkeypatch.undo()
    monkeypatch.setenv("GURPS_TUTOR_HOME", str(home))
    assert 1 <= player().totals("primer").answers < 81


def test_renaming_and_reordering_lesson_files_keeps_progress(tutor, tmp_path, monkeypatch):
    player().finish("combined", "retreat")
    moved = tmp_path / "lessons"
    moved.mkdir()
    for name, source in (("b", "first-swing"), ("a", "retreat")):
        text = folders.find("lesson", source).read_text().replace("order: 30", "order: 1")
        (moved / f"{name}.yaml").write_text(text)
    folder = folders.folder
    monkeypatch.setattr(
        folders, "folder", lambda name: moved if name == "lessons" else folder(name)
    )
    monkeypatch.setattr(lessons, "shipped", lessons.shipped.__wrapped__)
    assert "1 retreat Give ground (done) 2 first-swing" in tutor("learn", "--list").text


def test_a_store_in_the_first_format_still_opens_whole(home):
    home.mkdir()
    shutil.copy(DATA / "progress-format-1.sqlite3", home / "progress.sqlite3")
    assert player().done("primer") == {"retreat"}
    assert player().totals("primer").answers == 2
    assert {found.rule: found.mistakes for found in player().mastery("primer")} == {
        "defense.parry": 0,
        "defense.shock": 1,
    }


def stability(home):
    with closing(sqlite3.connect(home / "progress.sqlite3")) as file:
        rows = file.execute("SELECT rule, card FROM rules").fetchall()
    return {rule: Card.from_json(card).stability for rule, card in rows}


def plain_fsrs(moments):
    card = Card()
    for moment in moments:
        card, _ = Scheduler(enable_fuzzing=False).review_card(card, Rating.Good, moment)
    return card


NIGHTS = [datetime(2027, 1, day, 20).astimezone(UTC) for day in range(1, 15)]


def test_more_practice_in_a_night_never_does_worse(home, monkeypatch):
    for n, night in enumerate(NIGHTS):
        for minutes in (0, 5, 10):
            moment = night + timedelta(minutes=minutes - n)
            monkeypatch.setattr(progress_module, "now", lambda moment=moment: moment)
            player().record("book", "target", True, ["often", *["once"] * (not minutes)])
    assert stability(home) == dict.fromkeys(("often", "once"), plain_fsrs(NIGHTS).stability)


def test_cards_from_the_first_release_are_repaired_where_the_answers_allow(home):
    moments = [night + timedelta(minutes=minutes) for night in NIGHTS for minutes in (0, 5, 10)]
    crammed = plain_fsrs(moments)
    home.mkdir()
    shutil.copy(DATA / "progress-format-1.sqlite3", home / "progress.sqlite3")
    with closing(sqlite3.connect(home / "progress.sqlite3")) as file, file:
        rows = [(moment.isoformat(timespec="seconds"),) for moment in moments]
        file.executemany(
            "INSERT INTO answers VALUES ('default', 'mine', ?, 'target', 1, NULL)", rows
        )
        for rule, accuracy, mistakes in (("told", 1 - 0.65**42, 0), ("untold", 0.9, 2)):
            row = (rule, crammed.to_json(), accuracy, mistakes)
            file.execute("INSERT INTO rules VALUES ('default', 'mine', ?, ?, ?, ?)", row)
    assert len(player().mastery("mine")) == 2
    assert stability(home)["told"] == plain_fsrs(NIGHTS).stability > 10 * crammed.stability
    assert stability(home)["untold"] == crammed.stability


def test_a_locked_file_is_still_read_and_is_written_once_free(home, monkeypatch):
    monkeypatch.setattr("tutor.storage.progress_file._WAIT_SECONDS", 0)
    player().finish("book", "retreat")
    warnings = []
    progress = Progress(warnings.append)
    with closing(sqlite3.connect(home / "progress.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert progress.done("book") == {"retreat"}
        progress.finish("book", "damage")
    progress.finish("book", "armor")
    assert player().done("book") == {"retreat", "damage", "armor"}
    assert ["locked" in text for text in warnings] == [True]


def test_no_flipped_bit_stops_practice(home, untraced):
    for rule in ("defense.parry", "defense.dodge"):
        player().record("book", "target", True, [rule])
    player().finish("book", "retreat")
    path = home / "progress.sqlite3"
    sound = path.read_bytes()
    dice = random.Random(1)
    for place in dice.sample([n for n, byte in enumerate(sound) if byte], 120):
        flipped = sound[place] ^ 1 << dice.randrange(8)
        path.write_bytes(sound[:place] + bytes([flipped]) + sound[place + 1 :])
        progress = Progress(lambda _: None)
        progress.done("book"), progress.mastery("book")
        progress.record("book", "target", True, ["defense.parry"])
        assert progress.totals("book").answers
