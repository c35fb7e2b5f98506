"""Each kind of part, and a prompt, as lines."""

import re
from collections.abc import Iterable, Sequence

from tutor.activities.protocol import Offer, Prompt
from tutor.language.words_out.parts import (
    Bar,
    Bars,
    Break,
    Comparison,
    Heading,
    Look,
    OddsTable,
    OpenSource,
    Pairs,
    Part,
    Plot,
    Round,
    Saved,
    Sum,
    SumLine,
    Terms,
    Text,
    Throw,
    Tone,
    Verbatim,
)
from tutor.terminal.drawing import hex_map, layout, plot, tables
from tutor.terminal.drawing.layout import BLANK, Line

_INDENTS = {"body": (1, 0), "item": (1, 2), "detail": (3, 0), "subitem": (3, 2), "gloss": (7, 0)}
_LEAST_BAR_LABEL = 30
_LEAST_MEANING = 32


def _style(tone: Tone) -> str:
    return "" if tone == "plain" else tone


def quoted(name: object) -> str:
    """As it would be typed in a command."""
    return f'"{name}"' if re.search(r"[ '()&;]", str(name)) else str(name)


def command_lines(lead: str, command: str) -> list[Line]:
    """With the command whole, to be copied."""
    fits = layout.cells(lead + command) + 2 <= layout.columns()
    whole: list[Line] = [[("", f" {lead} " if fits else "   "), (f"title,{layout.WHOLE}", command)]]
    return whole if fits else layout.paragraph(lead) + whole


class Drawer:
    """It remembers the board, so as not to draw the same one twice running."""

    def __init__(self) -> None:
        self._board: list[Line] = []

    def lines(self, parts: Iterable[Part]) -> list[Line]:
        return [line for part in parts for line in self._part(part)]

    def _part(self, part: Part) -> list[Line]:
        match part:
            case Break():
                return [BLANK]
            case Heading():
                return layout.heading(part.text, part.note)
            case Round():
                return [[("dim", f" -- Round {part.number} ".ljust(layout.columns(), "-"))]]
            case Text():
                return _text(part)
            case Throw():
                return _text(part.told)
            case Sum():
                return [line for one in part.lines for line in _sum_line(one)]
            case Bars():
                return _bars(part.bars)
            case Plot():
                return plot.lines(part)
            case Terms():
                return _terms(part.entries)
            case Pairs():
                return layout.flowed([("title", key), ("", f" {one}")] for key, one in part.entries)
            case OddsTable():
                return tables.odds(part)
            case Comparison():
                return tables.comparison(part)
            case Look():
                before, self._board = self._board, hex_map.board_lines(part.board)
                return [BLANK, *self._board] if part.insist or self._board != before else []
            case Verbatim():
                return [[(layout.WHOLE, row)] for row in part.text.splitlines()]
            case Saved():
                resuming = f"gurps-tutor fight --resume {quoted(part.name)}"
                return command_lines("Saved. To go on:", resuming)
            case OpenSource():
                return []


def _text(text: Text) -> list[Line]:
    indent, hang = _INDENTS[text.level]
    if text.citation is not None:
        return layout.cited(text.text, text.citation.text, _style(text.tone), indent)
    return layout.paragraph(text.text, _style(text.tone), indent, hang)


def _sum_line(line: SumLine) -> list[Line]:
    if line.chance is not None:
        return layout.goal(line.label, line.figure, line.chance)
    source = line.citation.text if line.citation else ""
    lines = layout.row(line.label, line.figure, source, "title" * (line.role == "total"))
    return lines + [row for text in line.gloss for row in _text(Text(text, "teach", level="gloss"))]


def _bars(bars: Sequence[Bar]) -> list[Line]:
    room = max([_LEAST_BAR_LABEL, *(layout.cells(bar.label) for bar in bars)])
    figures, lines = max([5, *(len(bar.figure) for bar in bars)]), list[Line]()
    for bar in bars:
        drawn = [
            ("", f" {layout.bar(bar.share)} {bar.figure:>{figures}}"),
            ("title", f"  {bar.note}"),
        ]
        if 3 + room + layout.width(drawn) <= layout.columns():
            lines.append([("", f"   {layout.padded(bar.label, room)}"), *drawn])
        else:
            lines += [*layout.paragraph(bar.label, indent=3), [("", "    "), *drawn]]
    return lines


def _terms(entries: Sequence[tuple[str, str]]) -> list[Line]:
    room, lines = max(layout.cells(term) for term, _ in entries) + 2, list[Line]()
    for term, meaning in entries:
        if layout.columns() - room < _LEAST_MEANING:
            lines += [*layout.paragraph(term, "title"), *layout.paragraph(meaning, indent=3)]
            continue
        first, *rest = layout.paragraph(meaning, indent=3 + room)
        named = ("title", f"   {layout.padded(term, room)}")
        lines += [[named, ("", layout.plain(first).strip())], *rest]
    return lines


def _figures(offer: Offer) -> str:
    target = None if offer.target is None else f"{offer.target} or less"
    figures = ", ".join(filter(None, (offer.location, target, offer.cost)))
    return f" ({figures})" if figures else ""


def _additions(prompt: Prompt) -> str:
    extras = [offer for offer in prompt.extras if offer.listed]
    if len(extras) == 1:
        return f"add a word: '1 {extras[0].label}'{_figures(extras[0])}"
    named = ", ".join(offer.label + _figures(offer) for offer in extras)
    return named and f"add a word, as in '1 {extras[0].label}': {named}"


def prompt_lines(prompt: Prompt) -> list[Line]:
    """All but its lead."""
    asked = (prompt.question, prompt.keys, prompt.default and f"[{prompt.default}]")
    lines, offers = layout.paragraph(" ".join(filter(None, asked)), "title"), prompt.listed
    if any(offer.about for offer in offers):
        longest = max(layout.cells(offer.label) for offer in offers)
        for n, offer in enumerate(offers, 1):
            text = f"{n:>2} {layout.padded(offer.label, longest)}  {offer.about}"
            lines += layout.paragraph(text, indent=0, hang=longest + 5)
        return lines
    items: list[Line] = [
        [("title", str(n)), ("", f" {offer.label}"), ("dim", _figures(offer))]
        for n, offer in enumerate(offers, 1)
    ]
    if items:
        tips = (_additions(prompt), prompt.tip, "'more' for the rest" * bool(prompt.more))
        lines += layout.flowed(items + [[("dim", tip)] for tip in tips if tip])
    elif prompt.tip:
        lines += layout.paragraph(prompt.tip, "dim")
    return lines
