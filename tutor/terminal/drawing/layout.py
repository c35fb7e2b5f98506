"""Lines of styled text, laid out for 80 columns."""

import textwrap
from collections.abc import Iterable
from fractions import Fraction

from tutor.language.words_out.templates import percent

WIDTH = 79
CITE_COLUMN = 44
_LABEL_WIDTH = CITE_COLUMN - 10

Line = list[tuple[str, str]]
"""Pieces of text, each with the name of its style. Text is never read as markup."""
BLANK: Line = []


def width(line: Line) -> int:
    return sum(len(text) for _, text in line)


def plain(line: Line) -> str:
    return "".join(text for _, text in line).rstrip()


def _wrap(text: str, columns: int, first: str = "", rest: str = "") -> list[str]:
    return textwrap.wrap(
        text, columns, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    ) or [""]


def paragraph(text: str, style: str = "", indent: int = 1, hang: int = 0) -> list[Line]:
    return [[(style, row)] for row in _wrap(text, WIDTH, " " * indent, " " * (indent + hang))]


def paragraphs(texts: Iterable[str], style: str = "") -> list[Line]:
    return [line for text in texts for line in (BLANK, *paragraph(text, style))]


def heading(left: str, right: str = "") -> list[Line]:
    lines = paragraph(left, "title")
    gap = WIDTH - width(lines[-1]) - len(right)
    if gap < 2:
        return lines + paragraph(right, "dim")
    return [*lines[:-1], [*lines[-1], ("dim", " " * gap + right)]]


def cited(text: str, citation: str, style: str = "", indent: int = 1) -> list[Line]:
    """A sentence with its citation in the column to the right, or as near as there is room."""
    lines = paragraph(text, style, indent)
    used = width(lines[-1])
    if used + 2 + len(citation) > WIDTH:
        lines, used = [*lines, []], 0
    gap = max(2, min(CITE_COLUMN, WIDTH - len(citation)) - used)
    return [*lines[:-1], [*lines[-1], ("dim", " " * gap + citation)]]


def row(label: str, figure: str, note: str = "", style: str = "") -> list[Line]:
    """One line of a sum: the reason, the figure, and the citation."""
    *above, last = _wrap(label, _LABEL_WIDTH + 3, "   ", "     ")
    sum_line = f"{last:<{_LABEL_WIDTH + 3}} {figure:>4}"
    return [*([(style, text)] for text in above), [(style, sum_line), ("dim", f"  {note}")]]


def goal(label: str, figure: str, odds: float) -> list[Line]:
    """The last line of a roll's sum, with its chance."""
    *above, last = row(label, figure, style="title")
    return [*above, [last[0], ("", f"  {bar(odds)} {percent(odds)}")]]


def bar(share: Fraction | float, cells: int = 12) -> str:
    """Empty only at nothing, and full only at everything."""
    filled = round(round(float(share) * cells, 9))
    filled = 0 if share <= 0 else cells if share >= 1 else min(cells - 1, max(1, filled))
    return "█" * filled + "░" * (cells - filled)


def flowed(items: Iterable[Line]) -> list[Line]:
    """Items side by side, as many to a line as fit."""
    lines, gap = list[Line](), 3
    for item in items:
        if lines and width(lines[-1]) + gap + width(item) <= WIDTH:
            lines[-1] += [("", " " * gap), *item]
        else:
            lines.append([("", " "), *item])
    return lines
