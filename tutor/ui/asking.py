"""Plain questions, outside any fight."""

from collections.abc import Callable
from typing import TypeVar

from tutor.files.errors import BadInput
from tutor.ui import layout
from tutor.ui.console import Console, Quit
from tutor.ui.layout import BLANK

T = TypeVar("T")


def until_read(
    console: Console, question: str, read: Callable[[str], T], usual: str = "", tip: str = ""
) -> T:
    """Ask until `read` takes the answer. Enter gives it the usual one, and 'none' gives it ''."""
    lines = [BLANK, *layout.paragraph(question + f" [{usual or 'none'}]", "title")]
    while True:
        console.write(lines + (layout.paragraph(tip, "dim") if tip else []))
        text = console.ask() or usual
        if text.lower() in ("quit", "exit"):
            raise Quit
        try:
            return read("" if text.lower() == "none" else text)
        except BadInput as error:
            for problem in error.problems:
                console.say(problem[0].upper() + problem[1:], "warn")
