"""The odds side by side, and rulings in columns."""

from collections.abc import Sequence
from itertools import groupby

from tutor.language.words_out.parts import Comparison, OddsTable
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import BLANK, Line

_NAME_WIDTH = 26
_BAR = 5
_CELL = 9
_CHANGE_WIDTH = 28
_LEAST_LABEL = 18
_ROOM_FOR_BARS = 75


def odds(table: OddsTable) -> list[Line]:
    """A narrow screen has each choice above its figures, and no bars."""
    most = max(amount for row in table.rows for amount in row.amounts) or 1
    stopping, wide = any(row.stops for row in table.rows), layout.columns() >= _ROOM_FOR_BARS
    room = _NAME_WIDTH if wide else 1

    def cell(share: float, figure: str) -> str:
        return f"{layout.bar(share, _BAR)} {figure} " if wide else f"{figure}  "

    head = "".join(f"{word:<{len(cell(0, '0000'))}}" for word in (table.chance, *table.amounts))
    head += "stops " * stopping + "cost"
    lines: list[Line] = [] if wide else layout.paragraph("Exact odds", "title")
    lines.append([("title", f" {'Exact odds' * wide:<{room}} {head}")])
    for row in table.rows:
        name = row.choice
        if layout.cells(name) > room:
            lines, name = lines + layout.paragraph(name), ""
        cells = [cell(row.chance, f"{row.chance:>4.0%}")]
        cells += [cell(hp / most, f"{hp:>4.1f}") for hp in row.amounts]
        stops = f"{row.stops:>4.0%}  " * stopping
        lines.append([("", f" {layout.padded(name, room)} {''.join(cells)}{stops}{row.cost}")])
    return lines


def _columns(start: str, cells: Sequence[str], room: int, each: int, style: str) -> list[Line]:
    """With too little room beside them, the label goes above the cells."""
    figures = "".join(f"{cell[: each - 1]:>{each}}" for cell in cells)
    if room < _LEAST_LABEL:
        return [*layout.paragraph(start.strip(), style, hang=2), [(style, figures)]]
    *above, last = layout.wrap(start, room + 3, rest="     ")
    return [[(style, text)] for text in (*above, layout.padded(last, room + 3) + figures)]


def comparison(table: Comparison) -> list[Line]:
    whole, lines = table.of == "rulebooks", list[Line]()
    each = min(_CELL, layout.columns() // len(table.columns))
    room = layout.columns() - 3 - each * len(table.columns)
    room = room if whole else min(room, _CHANGE_WIDTH)
    for section, rows in groupby(table.rows, lambda row: row.section):
        lines += [*[BLANK] * whole, *_columns(f" {section}", table.columns, room, each, "title")]
        for row in rows:
            marked = whole and row.differs
            start = f" {'*' if marked else ' '} {row.label}"
            lines += _columns(start, row.cells, room, each, "warn" * marked)
            beside = layout.width(lines[-1]) + 2 + layout.cells(row.source) <= layout.columns()
            if beside and not whole:
                lines[-1].append(("dim", f"  {row.source}"))
            elif row.source:
                lines += layout.paragraph(row.source, "dim", 5)
    return lines
