"""Lines of styled text, laid out for the terminal's width, from 40 columns to 80."""

import re
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

import wcwidth

from tutor.language.words_out.printable import printable
from tutor.language.words_out.templates import percent

_NARROWEST, _WIDEST = 20, 80
_CITE_COLUMN = 44
_LABEL_WIDTH = 37
_FIGURE_WIDTH = 5
_LEAST_ROOM = 18
"""For text, however deep its indent would be."""
WHOLE = "whole"
"""Among a piece's styles: it is to be copied, so it is left for the terminal to wrap."""

Line = list[tuple[str, str]]
"""Pieces of text, each with the name of its style. Text is never read as markup."""
BLANK: Line = []
_FIXED: ContextVar[int | None] = ContextVar("columns", default=None)


def columns() -> int:
    """The last is left free, since some terminals wrap on reaching it."""
    across = _FIXED.get() or shutil.get_terminal_size().columns
    return max(_NARROWEST, min(_WIDEST, across)) - 1


@contextmanager
def at_full_width() -> Iterator[None]:
    token = _FIXED.set(_WIDEST)
    try:
        yield
    finally:
        _FIXED.reset(token)


def cells(text: str) -> int:
    return len(text) if text.isascii() else wcwidth.width(printable(text))


def padded(text: str, room: int) -> str:
    return text + " " * (room - cells(text))


def width(line: Line) -> int:
    return sum(cells(text) for _, text in line)


def height(lines: Iterable[Line]) -> int:
    across = columns() + 1
    return sum(max(1, -(-cells(plain(line)) // across)) for line in lines)


def plain(line: Line) -> str:
    return "".join(text for _, text in line).rstrip()


def wrap(text: str, room: int, first: str = "", rest: str = "") -> list[str]:
    safe, deepest = printable(re.sub(r"[\t-\r]", " ", text)), max(0, room - _LEAST_ROOM)
    # Unicode's line breaking is for scripts without spaces. It would split 1/2D and 2d+1.
    split = textwrap.wrap if cells(safe) == len(safe) else wcwidth.wrap
    first, rest = first[:deepest], rest[:deepest]
    rows = split(safe, room, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return list(rows) or [""]


def fitted(line: Line) -> list[Line]:
    """A line that is too wide, run on over several."""
    room = columns()
    if cells(plain(line)) <= room or any(WHOLE in style for style, _ in line):
        return [line]
    rows: list[Line] = [[]]
    for style, text in line:
        for gap, word in re.findall(r"( *)([^ ]*)", text):
            gap = gap if width(rows[-1]) + cells(gap + word) <= room else gap[:2]
            if width(rows[-1]) + cells(gap + word) <= room or not word:
                rows[-1].append((style, gap + word))
            else:
                rows += [[(style, part)] for part in wrap(word, room, "   ", "   ")]
    return [row for row in rows if plain(row)]


def status(facts: Sequence[str]) -> str:
    """As many of the last facts as fit, after a title that gives way first."""
    text = " | ".join(facts)
    while len(facts) > 1 and cells(text) >= columns():
        text = " | ".join(
            facts := facts[1:] if len(facts) > 2 or facts[-1] != "help" else facts[:1]
        )
    return f" {wrap(text, columns() - 1)[0]}" if text else ""


def paragraph(text: str, style: str = "", indent: int = 1, hang: int = 0) -> list[Line]:
    return [[(style, row)] for row in wrap(text, columns(), " " * indent, " " * (indent + hang))]


def paragraphs(texts: Iterable[str], style: str = "") -> list[Line]:
    return [line for text in texts for line in (BLANK, *paragraph(text, style))]


def heading(left: str, right: str = "") -> list[Line]:
    lines = paragraph(left, "title")
    gap = columns() - width(lines[-1]) - cells(right)
    if gap < 2:
        return lines + paragraph(right, "dim")
    return [*lines[:-1], [*lines[-1], ("dim", " " * gap + right)]]


def cited(text: str, citation: str, style: str = "", indent: int = 1) -> list[Line]:
    """A sentence with its citation in the column to the right, or as near as there is room."""
    lines, room = paragraph(text, style, indent), columns() - cells(citation)
    used = width(lines[-1])
    if used + 2 > room:
        lines, used = [*lines, []], 0
    gap = max(2, min(_CITE_COLUMN, room) - used)
    return [*lines[:-1], [*lines[-1], ("dim", " " * gap + citation)]]


def row(label: str, figure: str, note: str = "", style: str = "", noted: str = "dim") -> list[Line]:
    """One line of a sum: the reason, the figure, and the citation beside or below."""
    room = min(_LABEL_WIDTH, columns() - _FIGURE_WIDTH)
    *above, last = wrap(label, room, "   ", "     ")
    lines: list[Line] = [[(style, text)] for text in above]
    summed = (style, f"{padded(last, room)} {figure:>4}")
    if cells(summed[1]) + 2 + cells(note) <= columns() or not note:
        return [*lines, [summed, (noted, f"  {note}")]]
    return [*lines, [summed], *paragraph(note, noted, 5)]


def goal(label: str, figure: str, odds: float) -> list[Line]:
    """The last line of a roll's sum, with its chance."""
    return row(label, figure, f"{bar(odds)} {percent(odds)}", "title", "")


def bar(share: Fraction | float, length: int = 12) -> str:
    """Empty only at nothing, and full only at everything."""
    filled = round(round(float(share) * length, 9))
    filled = 0 if share <= 0 else length if share >= 1 else min(length - 1, max(1, filled))
    return "█" * filled + "░" * (length - filled)


def flowed(items: Iterable[Line]) -> list[Line]:
    """Items side by side, as many to a line as fit."""
    lines, gap, room = list[Line](), 3, columns()
    for item in items:
        if lines and width(lines[-1]) + gap + width(item) <= room:
            lines[-1] += [("", " " * gap), *item]
        else:
            lines.append([("", " "), *item])
    return lines
