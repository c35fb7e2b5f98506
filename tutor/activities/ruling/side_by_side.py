"""Rulings in columns: one situation under several rulebooks, or before and after a change."""

from collections.abc import Sequence

from tutor.activities.ruling import ruling_words
from tutor.engine.core.rulebook import Note
from tutor.engine.core.values import changed
from tutor.engine.ruling import Ruling, Situation
from tutor.language.words_out import wording
from tutor.language.words_out.parts import BREAK, ComparedRow, Comparison, Part, Text
from tutor.rulings import comparing, figures
from tutor.rulings.case import Case
from tutor.rulings.figures import Row

Column = tuple[Situation, Ruling | Note]
_KEY = "* marks a line that differs, and - a rule that doesn't come up."


def _rows(columns: Sequence[Column]) -> tuple[list[Row], list[int]]:
    """The rows, and the columns that weren't refused."""
    ruled = [(s, r) if isinstance(r, Ruling) else None for s, r in columns]
    return figures.rows(ruled), [n for n, column in enumerate(ruled) if column]


def _sources(row: Row) -> str:
    cited = [cell.rule for cell in row.cells if cell and cell.rule]
    return "; ".join(dict.fromkeys(rule.cite + " (R)" * bool(rule.ruling) for rule in cited))


def _texts(row: Row) -> list[str]:
    return [cell.text if cell else "-" for cell in row.cells]


def under_each_rulebook(case: Case, seed: int | None = None) -> list[Part]:
    """With a seed, missing dice are rolled, and fall the same in every column."""
    adapted = [comparing.adapted(situation, seed) for situation in comparing.under_each(case)]
    columns = [(situation, outcome) for situation, outcome, _ in adapted]
    rows, ruled = _rows(columns)
    names = tuple("house" if s.rules.path else s.rules.name for s, _ in columns)
    compared = tuple(
        ComparedRow(
            row.section,
            row.label,
            tuple(text if n in ruled else "" for n, text in enumerate(_texts(row))),
            row.differs(ruled),
            _sources(row),
        )
        for row in rows
    )
    critical = any(text.endswith("!") for row in rows for text in _texts(row))
    key = Text(_KEY + " ! is a critical." * critical, "dim")
    parts: list[Part] = [Comparison("rulebooks", names, compared), BREAK, key] if rows else []
    for situation, refusal, left_out in adapted:
        rules = situation.rules
        for rule in (rules.rules[note.rule] for note in left_out):
            text = f"Not part of the {rules.name} rules, so left out there: {rule.name}."
            parts.append(Text(text, "warn", wording.cite(rule)))
        if not isinstance(refusal, Ruling):
            why = wording.refusal(rules, refusal)
            parts.append(changed(why, text=f"Refused under {rules.name}. {why.text}"))
    others = (situation for situation, outcome in columns if isinstance(outcome, Ruling))
    return parts + ruling_words.left_out(case.situation, *others)


def what_changed(before: Column, after: Column) -> Comparison | None:
    """The figures that a change has moved, if any."""
    moved = []
    for row in (row for row in _rows([before, after])[0] if row.differs((0, 1))):
        source = next((cell.rule.cite for cell in reversed(row.cells) if cell and cell.rule), "")
        moved.append(ComparedRow(row.section, row.label, tuple(_texts(row)), True, source))
    return Comparison("change", ("before", "now"), tuple(moved)) if moved else None
