"""Rulings in columns: one situation under several rulebooks, or before and after a change."""

import textwrap
from collections.abc import Sequence

from tutor.engine.core.rulebook import Note
from tutor.engine.ruling import Ruling, Situation
from tutor.language.words_out import wording
from tutor.rulings import comparing, figures
from tutor.rulings.case import Case
from tutor.rulings.figures import Row
from tutor.terminal import layout
from tutor.terminal.layout import BLANK, WIDTH, Line

Column = tuple[Situation, Ruling | Note]
_CELL = 9
_KEY = "* marks a line that differs, and - a rule that doesn't come up."


def _rows(columns: Sequence[Column]) -> tuple[list[Row], list[int]]:
    """The rows, and the columns that weren't refused."""
    ruled = [(s, r) if isinstance(r, Ruling) else None for s, r in columns]
    return figures.rows(ruled), [n for n, column in enumerate(ruled) if column]


def _line(mark: str, label: str, cells: Sequence[str], room: int, style: str) -> list[Line]:
    *above, last = textwrap.wrap(label, room, subsequent_indent="  ") or [""]
    texts = [*above, f"{last:<{room}}" + "".join(f"{cell[: _CELL - 1]:>{_CELL}}" for cell in cells)]
    return [[(style, f" {' ' if n else mark} {text}")] for n, text in enumerate(texts)]


def _sources(row: Row) -> str:
    cited = [cell.rule for cell in row.cells if cell and cell.rule]
    return "; ".join(dict.fromkeys(rule.cite + " (R)" * bool(rule.ruling) for rule in cited))


def _texts(row: Row) -> list[str]:
    return [cell.text if cell else "-" for cell in row.cells]


def rulebooks(case: Case, seed: int | None = None) -> list[Line]:
    """With a seed, missing dice are rolled, and fall the same in every column."""
    adapted = [comparing.adapted(situation, seed) for situation in comparing.under_each(case)]
    columns = [(situation, outcome) for situation, outcome, _ in adapted]
    rows, ruled = _rows(columns)
    names = ["house" if s.rules.path else s.rules.name for s, _ in columns]
    room, section, lines = WIDTH - 3 - _CELL * len(columns), None, list[Line]()
    for row in rows:
        if row.section != section:
            section = row.section
            lines += [
                BLANK,
                [("title", f" {section:<{room + 2}}" + "".join(f"{n:>{_CELL}}" for n in names))],
            ]
        cells = [text if n in ruled else "" for n, text in enumerate(_texts(row))]
        differs = row.differs(ruled)
        lines += _line("*" if differs else " ", row.label, cells, room, "warn" * differs)
        lines += layout.paragraph(cited, "dim", 5) if (cited := _sources(row)) else []
    critical = any(text.endswith("!") for row in rows for text in _texts(row))
    lines += (
        [BLANK, *layout.paragraph(_KEY + " ! is a critical." * critical, "dim")] if rows else []
    )
    for situation, refusal, left_out in adapted:
        rules = situation.rules
        for rule in (rules.rules[note.rule] for note in left_out):
            text = f"Not part of the {rules.name} rules, so left out there: {rule.name}."
            lines += layout.cited(text, wording.citation(rule), "warn")
        if not isinstance(refusal, Ruling):
            text = f"Refused under {rules.name}. {wording.sentence(rules, refusal)}"
            lines += layout.cited(text, wording.citation(rules.rules[refusal.rule]), "warn")
    return lines


def changes(before: Column, after: Column) -> list[Line]:
    """The figures that a change has moved, or nothing if none has."""
    rows, _ = _rows([before, after])
    room, section, lines = 28, None, list[Line]()
    for row in (row for row in rows if row.differs((0, 1))):
        if row.section != section:
            section = row.section
            lines.append([("title", f" {section:<{room + 2}}{'before':>{_CELL}}{'now':>{_CELL}}")])
        *above, last = _line(" ", row.label, _texts(row), room, "")
        rule = next((cell.rule for cell in reversed(row.cells) if cell and cell.rule), None)
        lines += [
            *above,
            [*last, ("dim", f"  {rule.cite}"[: WIDTH - layout.width(last)] if rule else "")],
        ]
    return lines
