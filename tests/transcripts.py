"""What each lesson's demonstration shows. These guard against change, and prove no rule.

Every lesson is pinned as its updates, and a few also as the terminal draws them.
"""

import contextlib
import io
import json
from functools import partial

from tests.activities.client import Client, player
from tests.places import DATA
from tutor.activities.fight.lesson import LessonActivity
from tutor.content import lessons
from tutor.content.rules import rulebooks
from tutor.terminal.cli import main

FOLDER = DATA / "transcripts"
DRAWN = [("first-swing", "simple"), ("retreat", "combined"), ("gang-up", "combined")]


def _cases():
    """The short path under every rulebook that has it, and the rest under the first that does."""
    for lesson in lessons.shipped():
        books = [name for name in rulebooks.NAMES if not lesson.missing(rulebooks.load(name))]
        yield from (
            (lesson.id, name) for name in (books if lesson.form.track == "tonight" else books[:1])
        )


CASES = list(_cases())


class _Utf8(io.StringIO):
    encoding = "utf-8"


def drawn(lesson, rules):
    with contextlib.redirect_stdout(_Utf8()) as out:
        assert main(["learn", lesson, "--demo", "--rules", rules]) == 0
    return out.getvalue()


def updates(lesson, rules):
    """A line for each part and each prompt, less what a prompt has only for the keyboard."""
    playing, lines = player(rules), []
    client = Client(LessonActivity(playing, playing.course.find(lesson), 1, demo=True))
    while client.state == "asking":
        prompt = {k: v for k, v in client.prompt.items() if k not in ("lead", "words", "status")}
        lines += [*client.told, *client.prompt.get("lead", ()), prompt]
        client.words(prompt["demo"])
    shown = (line for line in lines + client.told if line != {"kind": "break"})
    return "".join(
        json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in shown
    )


PINNED = {f"{lesson}.{rules}.jsonl": partial(updates, lesson, rules) for lesson, rules in CASES}
PINNED |= {f"{lesson}.{rules}.txt": partial(drawn, lesson, rules) for lesson, rules in DRAWN}

if __name__ == "__main__":
    for old in FOLDER.iterdir():
        old.unlink()
    for name, play in PINNED.items():
        (FOLDER / name).write_text(play(), encoding="utf-8")
