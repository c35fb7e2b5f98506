"""The odds side by side, and rulings in columns."""

import textwrap
from itertools import groupby

from tutor.language.words_out.parts import ComparedRow, Comparison, OddsTable
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import BLANK, Line

_NAME_WIDTH = 26
_BAR = 5
_CELL = 9
_CHANGE_WIDTH = 28


def odds(table: OddsTable) -> list[Line]:
    most = max(amount for row in table.rows for amount in row.amounts) or 1
    stopping = any(row.stops for row in table.rows)
    head = "".join(f"{word:<{_BAR + 6}}" for word in (table.chance, *table.amounts))
    head += "stops " * stopping + "cost"
    lines: list[Line] = [[("title", f" {'Exact odds':<{_NAME_WIDTH}} {head}")]]
    for row in table.rows:
        name = row.choice
        if len(name) > _NAME_WIDTH:
            lines, name = lines + layout.paragraph(name), ""
        cells = [f"{layout.bar(row.chance, _BAR)} {row.chance:>4.0%} "]
        cells += [f"{layout.bar(hp / most, _BAR)} {hp:>4.1f} " for hp in row.amounts]
        stops = f"{row.stops:>4.0%}  " * stopping
        lines.append([("", f" {name:<{_NAME_WIDTH}} {''.join(cells)}{stops}{row.cost}")])
    return lines


def _row(mark: str, row: ComparedRow, room: int, style: str) -> list[Line]:
    *above, last = textwrap.wrap(row.label, room, subsequent_indent="  ") or [""]
    cells = "".join(f"{cell[: _CELL - 1]:>{_CELL}}" for cell in row.cells)
    texts = [*above, f"{last:<{room}}{cells}"]
    return [[(style, f" {' ' if n else mark} {text}")] for n, text in enumerate(texts)]


def comparison(table: Comparison) -> list[Line]:
    whole, lines = table.of == "rulebooks", list[Line]()
    room = layout.WIDTH - 3 - _CELL * len(table.columns) if whole else _CHANGE_WIDTH
    names = "".join(f"{name:>{_CELL}}" for name in table.columns)
    for section, rows in groupby(table.rows, lambda row: row.section):
        lines += [*[BLANK] * whole, [("title", f" {section:<{room + 2}}{names}")]]
        for row in rows:
            if whole:
                lines += _row("*" if row.differs else " ", row, room, "warn" * row.differs)
                lines += layout.paragraph(row.source, "dim", 5) if row.source else []
            else:
                *above, last = _row(" ", row, room, "")
                source = f"  {row.source}"[: layout.WIDTH - layout.width(last)]
                lines += [*above, [*last, ("dim", source)]]
    return lines
