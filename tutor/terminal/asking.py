"""Plain questions, outside any fight."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from tutor.activities.choosing import OneChoice
from tutor.content.reading.errors import BadInput
from tutor.terminal.console import Back, Console
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import BLANK
from tutor.terminal.driver import drive

T = TypeVar("T")


def choose(console: Console, question: str, choices: Mapping[str, str]) -> str:
    """Ask until one of the choices is picked, by number or by name."""
    question_put = OneChoice(question, choices)
    drive(console, question_put)
    return question_put.choice


def until_read(
    console: Console,
    question: str,
    read: Callable[[str], T],
    usual: str = "",
    tip: str = "",
    menu: Sequence[str] = (),
) -> T:
    """Ask until `read` takes the answer. Enter gives it the usual one, and 'none' gives it ''."""
    lines = [BLANK, *layout.paragraph(question + f" [{usual or 'none'}]", "title")]
    lines += layout.flowed([("title", str(n)), ("", f" {one}")] for n, one in enumerate(menu, 1))
    while True:
        console.make_room(len(lines) + 2)
        console.write(lines + (layout.paragraph(tip, "dim") if tip else []))
        text = console.ask(menu) or usual
        if text.lower() in ("help", "?"):
            console.say("Type the answer, or press Enter for the one in brackets. 'quit' leaves.")
            continue
        if text.lower() in ("quit", "exit"):
            raise Back
        try:
            return read("" if text.lower() == "none" else text)
        except BadInput as error:
            console.complain_of(error)
