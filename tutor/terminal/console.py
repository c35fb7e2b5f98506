"""The screen and keyboard, or a pair of pipes."""

import io
import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from tutor.content.reading.errors import BadInput
from tutor.language.words_out.parts import Part
from tutor.language.words_out.printable import printable
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import Drawer, command_lines
from tutor.terminal.drawing.layout import Line

if TYPE_CHECKING:
    from tutor.terminal.line_editor import Terminal


class Quit(Exception):
    """The user has left: by word, by Ctrl-C or Ctrl-D, or at the end of the input."""


class Back(Quit):
    """By word, which from the home menu's activities leads back to it."""


def complain(problem: str) -> None:
    text = printable(problem, sys.stderr.encoding or "ascii")
    if sys.stderr.isatty():
        text = textwrap.fill(text, layout.columns(), break_long_words=False, break_on_hyphens=False)
    print(text, file=sys.stderr)


class Console:
    def __init__(self) -> None:
        self._encoding = sys.stdout.encoding or "ascii"
        self._terminal: Terminal | None = None
        self._rows = 0
        self._last_blank = False
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._typed = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
        if self._typed and os.environ.get("TERM") not in ("dumb", "unknown"):
            from tutor.terminal import line_editor

            self._terminal = line_editor.attach()

    def write(self, lines: Iterable[Line]) -> None:
        kept: list[Line] = []
        for line in (row for whole in lines for row in layout.fitted(whole)):
            blank = not layout.plain(line)
            if not (blank and self._last_blank):
                kept.append([(style, printable(text, self._encoding)) for style, text in line])
            self._last_blank = blank
        self._rows += layout.height(kept)
        if self._terminal is not None and self._terminal.colored:
            self._terminal.write(kept)
        else:
            sys.stdout.write("".join(layout.plain(line) + "\n" for line in kept))
            sys.stdout.flush()

    def say(self, text: str, style: str = "") -> None:
        self.write(layout.paragraph(text, style))

    def complain_of(self, error: BadInput) -> None:
        for problem in error.problems:
            self.say(problem[0].upper() + problem[1:], "warn")

    @property
    def screenful(self) -> int:
        return max(1, shutil.get_terminal_size().lines - 3)

    def overflows(self, rows: int) -> bool:
        """Whether so many more rows would push unread ones off the screen."""
        spare = self.screenful - self._rows
        return self._terminal is not None and self._rows > 2 and rows > spare

    def make_room(self, rows: int) -> None:
        """Wait for Enter, if so many more rows would push unread ones off the screen."""
        if self.overflows(rows) and self.pause((), "").lower() in ("quit", "exit"):
            raise Back

    def page(self, lines: Iterable[Line]) -> None:
        """Write a screenful at a time."""
        for row in (row for line in lines for row in layout.fitted(line)):
            self.make_room(layout.height([row]))
            self.write([row])

    def show(self, parts: Iterable[Part]) -> None:
        self.page(Drawer().lines(parts))

    def show_command(self, lead: str, command: str) -> None:
        self.write(command_lines(lead, command))

    def ask(
        self,
        words: Sequence[str] = (),
        status: str = "",
        more: Sequence[str] = (),
        meanwhile: Iterable[object] = (),
    ) -> str:
        """`words` are completed first, and `more` only once something has been typed.

        `meanwhile` is work to get on with, a piece at a time, while a terminal waits for keys.
        """
        self._rows, self._last_blank = 0, False
        if self._terminal is None:
            return self._read_line()
        return self._prompt(" > ", (words, more), status, False, meanwhile)

    def pause(self, words: Sequence[str], status: str) -> str:
        self._rows = 0
        return self._prompt(" [Enter for more] ", (words,), status, True, ())

    def echo(self, answer: str) -> None:
        self.write([[("", " > "), ("title", answer)]])

    def _prompt(
        self,
        label: str,
        words: Sequence[Sequence[str]],
        status: str,
        fleeting: bool,
        meanwhile: Iterable[object],
    ) -> str:
        assert self._terminal is not None
        status = printable(status, self._encoding)
        try:
            return self._terminal.ask(label, words, status, fleeting, iter(meanwhile))
        except (EOFError, KeyboardInterrupt) as error:
            raise Quit from error

    def _read_line(self) -> str:
        sys.stdout.write(" > ")
        sys.stdout.flush()
        line = sys.stdin.readline() if sys.stdin else ""
        answer = line.lstrip("\ufeff").strip()
        if not (self._typed and line):
            print(printable(answer, self._encoding))
        if not line:
            raise Quit
        return answer
