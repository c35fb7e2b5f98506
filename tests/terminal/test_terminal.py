"""The real program, in a real pseudo-terminal and on real pipes."""

import io
import os
import re
import subprocess
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from tutor.terminal.line_editor import Terminal

pexpect = pytest.importorskip("pexpect")
COLOR = re.compile(r"\x1b\[[\d;]*\b(3[1-7]|9[0-7])(;[\d;]*)?m")
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")


def spawn(*args, rows=24, **variables):
    env = {k: v for k, v in os.environ.items() if k != "NO_COLOR"}
    env |= {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "PYTHONUTF8": "1", **variables}
    child = pexpect.spawn(
        sys.executable, ["-m", "tutor", *args], env=env, dimensions=(rows, 80), encoding="utf-8"
    )
    child.timeout = 60
    child.logfile_read = io.StringIO()
    return child


def prompted(child, text):
    """Wait for some text and then for the prompt, turning pages on the way."""
    while child.expect([text, r"Enter for more\]"]):
        child.send("\r")
    found = child.after
    # Bracketed paste goes on when prompt_toolkit starts to read.
    child.expect_exact("\x1b[?2004h")
    return found


def finish(child):
    child.expect(pexpect.EOF)
    child.close()
    assert child.exitstatus == 0
    assert "Traceback" not in child.logfile_read.getvalue()
    return child.logfile_read.getvalue()


def test_a_newcomer_plays_lesson_one_to_the_end():
    child = spawn("--seed", "1")
    prompted(child, "Which rules does your table play")
    child.send("1\r")
    while "Lesson complete" not in (
        seen := prompted(child, "Your turn|What is that|Lesson complete")
    ):
        child.send("skip\r" if seen == "What is that" else "1\r")
    child.send("quit\r")
    prompted(child, "What now")
    child.send("quit\r")
    screen = finish(child)
    assert "a critical success!" in screen
    assert COLOR.search(screen)


@pytest.mark.parametrize("command", ["learn --list", "rule", "--help", "check --help"])
def test_long_lists_and_help_are_paged(command):
    child = spawn(*command.split())
    child.expect(r"Enter for more\]")
    assert child.before.count("\n") < 24
    child.expect_exact("\x1b[?25h")
    child.send("quit\r")
    finish(child)


def test_completion_history_and_the_status_bar():
    child = spawn("learn", "retreat", "--rules", "primer", rows=200, PROMPT_TOOLKIT_NO_CPR="")
    prompted(child, "retreating dodge need")
    child.send("\x1b[30;1R\r")
    prompted(child, "How do you defend")
    # The bar is drawn once the terminal has said where its cursor is.
    child.send("\x1b[30;1R")
    child.expect("Maren HP 12/12")
    child.send("why not bl\t")
    child.expect("ock")
    child.send("\r")
    prompted(child, "Blocking takes a shield")
    child.send("\x1b[30;1R\x1b[A")
    child.expect("why not block")
    child.send("\r")
    prompted(child, "Blocking takes a shield")
    child.send("\x1b[30;1Rquit\r")
    finish(child)


@pytest.mark.parametrize("key", ["c", "d"])
def test_control_keys_leave_cleanly_and_no_color_is_honored(key):
    child = spawn("learn", "--rules", "simple", rows=200, NO_COLOR="1")
    prompted(child, "Your turn")
    child.sendcontrol(key)
    assert not COLOR.search(finish(child))


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_piped_on_a_console_without_unicode(encoding):
    run = subprocess.run(
        [sys.executable, "-m", "tutor", "learn", "2", "--rules", "primer"],
        input=b"\xff\xfe\n1\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": encoding},
        check=True,
    )
    text = run.stdout.decode(encoding)
    assert "###--------- 25.9%" in text
    assert ("Primer §1.2.7" if encoding == "cp1252" else "Primer 1.2.7") in text
    assert "\x1b" not in text
    assert run.stderr == b""


def test_a_reader_that_goes_away_is_no_error():
    command = [sys.executable, "-m", "tutor", "rule"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_undo_at_a_pause_in_the_debrief_goes_back_into_the_fight():
    child = spawn("fight", "duel", "--rules", "book", "--seed", "1", rows=10)
    prompted(child, "Your turn")
    child.send("surrender\r")
    prompted(child, "The fight is over")
    child.send("undo\r")
    prompted(child, "Your turn")
    child.send("quit\r")
    assert "Taken back: 1 choice" in finish(child)


def test_a_guided_ruling_is_changed_saved_and_gives_the_same_again(tutor, tmp_path):
    child = spawn("check", "--rules", "primer", rows=200)
    for question, answer in (
        ("What is in question", ""),
        ("attacker's skill", "14"),
        ("special about the attack", "vitals"),
        ("to hit. What is the total", "9"),
        ("special about the defender", ""),
        ("Which defense", "dodge"),
        ("Basic Speed", "6"),
        ("to defend. What is the total", "12"),
        ("weapon's damage", "1d+1 imp"),
        ("for damage. What is the total", "3"),
        ("DR at the vitals", "2"),
        ("defender's HP", "20"),
        ("Their HT", ""),
        (r"12 of 20 HP[\s\S]*Change any fact", "DR 3"),
        (r"16 of 20 HP[\s\S]*Change any fact", f"save {tmp_path / 'kept'}"),
        ("Saved as", "quit"),
    ):
        prompted(child, question)
        child.send(f"{answer}\r")
    finish(child)
    # (3 + 1 - 3) x 4 at the vitals.
    assert (
        "Defender: 16 of 20 HP, ok, shock -4 next turn."
        in tutor("check", tmp_path / "kept.yaml").out
    )


def test_work_goes_on_while_the_prompt_waits_and_stops_with_the_answer():
    done = []
    with create_pipe_input() as keys, create_app_session(input=keys):

        def pieces():
            for n in range(1000):
                done.append(n)
                if n == 2:
                    keys.send_text("dodge\r")
                yield

        assert Terminal(DummyOutput()).ask("> ", [], "", False, pieces()) == "dodge"
    assert 3 <= len(done) < 1000
