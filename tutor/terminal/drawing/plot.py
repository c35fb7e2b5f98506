"""How a fight stood, as a small chart."""

from itertools import pairwise

from tutor.language.words_out.parts import Plot, PlotPoint
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import Line

_ROWS = 5
_WIDEST_STEP = 4


def _row(point: PlotPoint) -> int:
    return round(point.height * (_ROWS - 1))


def lines(plot: Plot) -> list[Line]:
    labels = dict(zip((0, _ROWS // 2, _ROWS - 1), plot.levels, strict=True))
    margin = max(map(len, (*plot.levels, "round")))
    room, last = layout.columns() - margin - 7, max(1, len(plot.points) - 1)
    width = min(room, _WIDEST_STEP * last)
    columns = [n * width // last for n in range(len(plot.points))]
    grid = [[" "] * (width + 1) for _ in range(_ROWS)]
    placed = list(zip(columns, plot.points, strict=True))
    for (start, point), (end, _) in pairwise(placed):
        grid[_row(point)][start:end] = "." * (end - start)
    for column, point in sorted(placed, key=lambda pair: bool(pair[1].mark)):
        grid[_row(point)][column] = point.mark or "o"
    rounds, shown = "", 0
    for column, point in placed:
        if point.round != shown and (not rounds or len(rounds) < column):
            rounds, shown = rounds.ljust(column) + str(point.round), point.round
    rows: list[Line] = [
        [("dim", f" {labels.get(row, ''):>{margin}} | "), ("", "".join(grid[row]).rstrip())]
        for row in reversed(range(_ROWS))
    ]
    return [*rows, [("dim", f" {'round':>{margin}}   {rounds}")]]
