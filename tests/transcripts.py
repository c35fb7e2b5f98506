"""The stored lesson transcripts. They guard against change, and prove nothing about the rules."""

import contextlib
import io
from pathlib import Path

from tutor.content import lessons
from tutor.content.rules import rulebooks
from tutor.terminal.cli import main

FOLDER = Path(__file__).parent / "data" / "transcripts"


def _cases():
    """The short path under every rulebook that has it, and the rest under the first that does."""
    for lesson in lessons.shipped():
        books = [name for name in rulebooks.NAMES if not lesson.missing(rulebooks.load(name))]
        yield from (
            (lesson.id, name) for name in (books if lesson.form.track == "tonight" else books[:1])
        )


CASES = list(_cases())


def path(lesson, rules):
    return FOLDER / f"{lesson}.{rules}.txt"


class _Utf8(io.StringIO):
    encoding = "utf-8"


def play(lesson, rules):
    with contextlib.redirect_stdout(_Utf8()) as out:
        assert main(["learn", lesson, "--demo", "--rules", rules]) == 0
    return out.getvalue()


if __name__ == "__main__":
    for old in FOLDER.glob("*.txt"):
        old.unlink()
    for case in CASES:
        path(*case).write_text(play(*case), encoding="utf-8")
