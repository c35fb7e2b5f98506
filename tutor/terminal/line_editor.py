"""A real terminal, through prompt_toolkit: color, completion, history and the status bar."""

import asyncio
import os
from collections.abc import Iterable, Iterator, Sequence

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from tutor.terminal.drawing.layout import Line

_STYLE = Style.from_dict(
    {
        "title": "bold",
        "dim": "ansibrightblack",
        "teach": "ansicyan",
        "good": "ansigreen",
        "bad": "ansired",
        "warn": "ansiyellow",
        "you": "ansigreen bold",
        "foe": "ansired bold",
    }
)
_NO_STYLE = Style.from_dict({"bottom-toolbar": "noreverse"})
_BREATH = 0.005
"""Seconds left free for keys and drawing, between two pieces of work."""


class PhraseCompleter(Completer):
    """Completes the phrase being typed, which may be several words long."""

    def __init__(self, tiers: Sequence[Sequence[str]]) -> None:
        self._tiers = [list(dict.fromkeys(phrases)) for phrases in tiers]

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        words = document.text_before_cursor.lower().split(" ")
        for first in range(len(words)):
            typed = " ".join(words[first:])
            # What is on the menu comes first, and the rest only if none of that fits.
            for phrases in self._tiers:
                if found := [phrase for phrase in phrases if phrase.lower().startswith(typed)]:
                    return [Completion(phrase, -len(typed)) for phrase in found]
        return []


class Terminal:
    def __init__(self, output: Output) -> None:
        self.colored = not os.environ.get("NO_COLOR")
        self._output = output
        self._session = PromptSession[str](
            output=output,
            style=_STYLE if self.colored else _NO_STYLE,
            complete_style=CompleteStyle.READLINE_LIKE,
            complete_while_typing=False,
        )

    def write(self, lines: Iterable[Line]) -> None:
        pieces = [
            (f"class:{style}" if style else "", text)
            for line in lines
            for style, text in (*line, ("", "\n"))
        ]
        print_formatted_text(FormattedText(pieces), end="", style=_STYLE, output=self._output)

    def ask(
        self,
        label: str,
        words: Sequence[Sequence[str]],
        status: str,
        fleeting: bool,
        meanwhile: Iterator[object],
    ) -> str:
        app = self._session.app
        app.erase_when_done = fleeting
        app.pre_run_callables.append(lambda: self._start(meanwhile))
        self._session.bottom_toolbar = status or None
        return self._session.prompt(label, completer=PhraseCompleter(words)).strip()

    def _start(self, pieces: Iterator[object]) -> None:
        async def work() -> None:
            await asyncio.sleep(_BREATH)
            for _ in pieces:
                await asyncio.sleep(_BREATH)

        # The prompt cancels this when it is answered.
        self._session.app.create_background_task(work())


def attach() -> Terminal | None:
    """None where there is no console to drive, as under Git Bash on Windows."""
    try:
        return Terminal(create_output())
    except Exception:  # noqa: BLE001 - its class can be imported only on Windows
        return None
