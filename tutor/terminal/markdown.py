"""An explanation as Markdown. It uses no tables, which most chat programs can't show."""

import re
from collections.abc import Iterable
from fractions import Fraction

from tutor.language.words_out.templates import percent
from tutor.terminal import layout
from tutor.terminal.console import printable
from tutor.terminal.layout import BLANK, Line

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&@]|^[-+=]|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )|(?<=\w):(?=//)")


def _text(text: str, style: str = "") -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", printable(text.strip()))
    return f"**{escaped}**" if style == "title" else escaped


def paragraph(text: str, style: str = "", indent: int = 1) -> list[Line]:
    return [BLANK, [("", _text(text, style))], BLANK]


def cited(text: str, citation: str, style: str = "") -> list[Line]:
    return [BLANK, [("", f"{_text(text, style)} *({_text(citation)})*")], BLANK]


def row(label: str, figure: str, note: str = "", style: str = "") -> list[Line]:
    source = f" *({_text(note)})*" if note else ""
    return [[("", f"- {_text(f'{label}: {figure}', style)}{source}")]]


def goal(label: str, figure: str, odds: Fraction) -> list[Line]:
    return row(label, figure, percent(odds), "title")


def document(lines: Iterable[Line]) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(layout.plain, lines))).strip() + "\n"
