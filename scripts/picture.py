"""Prints docs/picture.svg: one screen of a real fight, in the terminal's own styles."""

import io
import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout, suppress
from html import escape

from tutor.activities.fight.free_fight import FreeFight
from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.fights.loading import open_scenario
from tutor.fights.referee import Referee
from tutor.fights.runner import Runner
from tutor.storage.settings import Detail
from tutor.terminal.console import Console, Quit
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import Line
from tutor.terminal.driver import drive

_SEED = 3
_TYPED = ("attack", "odds", "dodge")
_COLORS = {"dim": "#8b949e", "teach": "#56d4dd", "good": "#56d364", "bad": "#ff7b72"}
_COLORS |= {"warn": "#e3b341", "you": _COLORS["good"], "foe": _COLORS["bad"], "title": "#ffffff"}
_CELL, _ROW, _MARGIN = 8.4, 18, 14


class Camera(Console):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._script = iter(_TYPED)

    def write(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if layout.plain(line) or (self.lines and layout.plain(self.lines[-1])):
                self.lines.append(line)

    def ask(
        self,
        words: Sequence[str] = (),
        status: str = "",
        more: Sequence[str] = (),
        meanwhile: Iterable[object] = (),
    ) -> str:
        if (text := next(self._script, None)) is None:
            raise Quit
        self.echo(text)
        return text


class _Unsaved(FreeFight):
    def save(self, name: str) -> None:
        """Taking a picture leaves nothing in anyone's data folder."""


def screen() -> list[Line]:
    """From asking for the odds to the coach's comment on the choice."""
    rules = rulebooks.load("book")
    scenario = open_scenario(folders.shipped("scenarios")["duel"], rules)
    with redirect_stdout(io.StringIO()), suppress(Quit):
        camera = Camera()
        drive(camera, _Unsaved(Runner(Referee(scenario, rules, _SEED)), Detail.BRIEF, []))
    texts = [layout.plain(line) for line in camera.lines]
    start = texts.index(" > odds")
    end = next(n for n, text in enumerate(texts) if n > start and "Better was" in text)
    return camera.lines[start : end + 1]


def svg(lines: Sequence[Line]) -> str:
    width, height = round(80 * _CELL) + 2 * _MARGIN, len(lines) * _ROW + 2 * _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" fill="#d0d7de">',
        '<rect width="100%" height="100%" rx="8" fill="#161b22"/>',
    ]
    for row, line in enumerate(lines, 1):
        column = 0
        for style, text in line:
            if shown := text.strip():
                x = _MARGIN + (column + text.index(shown)) * _CELL
                look = f' fill="{_COLORS[style]}"' if style else ""
                look += ' font-weight="bold"' * (style == "title")
                spaced = escape(shown).replace(" ", "\u00a0")
                parts.append(
                    f'<text x="{x:.1f}" y="{_MARGIN + row * _ROW - 4}" '
                    f'textLength="{len(shown) * _CELL:.1f}"{look}>{spaced}</text>'
                )
            column += len(text)
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    sys.stdout.buffer.write(svg(screen()).encode())
