"""The map, and the fighters beside it."""

from itertools import zip_longest

from tutor.language.words_out.parts import Board, Token
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import Line

# By direction: the mark, with a stroke on the side that it faces.
_FACING = ("{}>", "{}\\", "/{}", "<{}", "\\{}", "{}/")
_MOST_ROWS = 15
_PANEL_WIDTH = 34
"""What the list of fighters needs beside the map, not counting their names."""


def _tone(token: Token) -> str:
    return "you" if token.ours else "foe"


def _panel(board: Board, room: int) -> list[Line]:
    longest = min(room - 21, max(layout.cells(token.name) for token in board.tokens))
    cells, lines = 10 if len(board.tokens) < 5 and room >= longest + 24 else 6, []
    for token in (token for token in board.tokens if token.presence != "absent"):
        share = token.hp / token.full_hp
        tags = [*[f"{token.distance} yd"] * (token.distance is not None), *token.tags]
        lines.append(
            [
                (_tone(token), token.mark),
                ("", f" {layout.padded(token.name, longest)} HP "),
                ("good" if 2 * share > 1 else "warn", layout.bar(share, cells)),
                ("", f" {token.hp:>2}/{token.full_hp:<2} "),
            ]
        )
        for n, tag in enumerate(tags, 1):
            if layout.width(lines[-1]) + len(tag) + (2 if n < len(tags) else 1) > room:
                lines.append([("", "   ")])
            lines[-1].append(("", f" {tag}{',' * (n < len(tags))}"))
    return lines


def _window(size: int, most: int, center: int) -> range:
    start = max(0, min(center - most // 2, size - most))
    return range(start, min(size, start + most))


def _map(board: Board, cell: int) -> list[Line]:
    shown = dict.fromkeys(board.dropped, ("warn", "!"))
    shown |= {token.at: ("dim", "x") for token in board.tokens if token.presence == "down"}
    standing: dict[tuple[int, int], str] = {}
    for token in (token for token in board.tokens if token.presence == "up"):
        shared = standing.get(token.at)
        text = shared + token.mark if shared else _FACING[token.facing].format(token.mark)
        shown[token.at] = (_tone(token), text)
        standing.setdefault(token.at, token.mark)
    your_column, your_row = board.tokens[board.you].at
    columns = _window(max(map(len, board.terrain)), (layout.columns() - 3) // cell, your_column)
    lines: list[Line] = []
    for r in _window(len(board.terrain), _MOST_ROWS, your_row):
        line = [("", " " * (1 + cell // 2 * (r % 2)))]
        for column in columns:
            ground = board.terrain[r][column : column + 1] or " "
            style, text = shown.get((column, r), ("dim", ground))
            # With room to spare, the letter sits on the hex and its stroke beside it.
            lead = "" if cell == 2 or text[0] in "</\\" else " "
            line.append((style, (lead + text).ljust(cell)))
        lines.append(line)
    return lines


def board_lines(board: Board) -> list[Line]:
    """The layout depends on the map and the names alone, so it holds still through a fight."""
    room = layout.columns() - _PANEL_WIDTH - max(layout.cells(token.name) for token in board.tokens)
    for cell in (4, 2):
        drawn = _map(board, cell)
        wide = max(map(layout.width, drawn)) + 1
        if wide <= room:
            pairs = zip_longest(
                drawn, _panel(board, layout.columns() - wide), fillvalue=layout.BLANK
            )
            return [
                [*left, ("", " " * (wide - layout.width(left))), *right] for left, right in pairs
            ]
    return [
        *drawn,
        layout.BLANK,
        *([("", " "), *line] for line in _panel(board, layout.columns() - 1)),
    ]
