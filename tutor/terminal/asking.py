"""Plain questions, outside any fight."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from tutor.content.reading.errors import BadInput
from tutor.language.words_in.vocabulary import Unreadable, Vocabulary
from tutor.terminal import layout
from tutor.terminal.console import Console, Quit
from tutor.terminal.layout import BLANK

T = TypeVar("T")


def choose(console: Console, question: str, choices: Mapping[str, str]) -> str:
    """Ask until one of the choices is picked, by number or by name."""
    words, names = Vocabulary(), list(choices)
    words.add_each("choice", [*choices, *(w for w in ("quit", "help") if w not in choices)])
    longest = max(map(len, names))
    lines = [BLANK, *layout.paragraph(question, "title")]
    for n, (name, gloss) in enumerate(choices.items(), 1):
        lines += layout.paragraph(f"{n:>2} {name:<{longest}}  {gloss}", indent=0, hang=longest + 5)
    while True:
        console.make_room(len(lines))
        console.write(lines)
        try:
            picks = [meaning.value for meaning in words.read(console.ask(names))]
        except Unreadable as error:
            console.say(str(error), "warn")
            continue
        pick = picks[0] if len(picks) == 1 else None
        pick = names[pick - 1] if isinstance(pick, int) and 1 <= pick <= len(names) else pick
        if pick == "quit":
            raise Quit
        if pick in choices:
            return str(pick)
        console.say(f"Type a number from 1 to {len(names)} and press Enter, or 'quit' to leave.")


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
            raise Quit
        try:
            return read("" if text.lower() == "none" else text)
        except BadInput as error:
            for problem in error.problems:
                console.say(problem[0].upper() + problem[1:], "warn")
