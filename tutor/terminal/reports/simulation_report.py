"""A simulation's results, as charts and as JSON."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.simulation.findings import (
    Chart,
    Findings,
    Result,
    cast_of,
    injuries_of,
    sides_of,
)
from tutor.simulation.intervals import Estimate, share
from tutor.simulation.trial import FATES, Tally
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import BLANK, Line

_NAME = 22
_COLUMN = 28


def _estimate(count: int, tally: Tally) -> dict[str, object]:
    found = share(count, tally.fights)
    return {"count": count, "chance": found.value, "interval": [found.low, found.high]}


def as_json(result: Result) -> dict[str, object]:
    variant, tally = result
    fighters = [
        {"name": one.name, "side": one.side, "tactic": variant.scenario.roles[one.id].tactic}
        | {"to_the_end": one.to_the_end}
        | {fate: _estimate(tally.fates[one.id, fate], tally) for fate in FATES}
        | {"injury": injuries_of(tally, one.id)}
        for one in cast_of(variant)
    ]
    return {
        "label": variant.label,
        "rules": variant.rules.name,
        "fights": tally.fights,
        "attacks": tally.attacks,
        "wins": {side: _estimate(tally.wins[side], tally) for side in sides_of(variant)},
        "goal": _estimate(tally.goals, tally),
        "stalemates": tally.stalemates,
        "draws": tally.fights - tally.stalemates - tally.wins.total(),
        "fighters": fighters,
        "rounds": dict(sorted(tally.rounds.items())),
        "left_out": variant.scenario.world.left_out,
    }


def _row(label: str, cells: Sequence[str], style: str = "") -> Line:
    text = "".join(f"{cell[: _COLUMN - 1]:<{_COLUMN}}" for cell in cells)
    return [(style, f" {label[: _NAME - 1]:<{_NAME}}{text}".rstrip())]


def _chance(found: Estimate) -> str:
    bar = layout.bar(Fraction(found.value), 6)
    return f"{bar} {found.value:>6.1%} ({100 * found.low:.1f}-{100 * found.high:.1f})"


def _fates(found: Findings, variant: int) -> list[Line]:
    def row(label: str, cells: Sequence[str], style: str = "") -> Line:
        return [(style, f" {label[: _NAME - 1]:<{_NAME}}" + "".join(f"{c:>9}" for c in cells))]

    title = found.variants[variant] if found.verdict else "Each fighter"
    return [
        BLANK,
        row(title, [*found.fates, "HP lost"], "title"),
        *(
            row(f"  {one.name}", [*(f"{part:.0%}" for part in fate.shares), f"{fate.lost:.1f}"])
            for one in found.fighters
            if (fate := one.fates[variant])
        ),
    ]


def _chart(chart: Chart) -> list[Line]:
    most = max(max(one.shares) for one in chart.bins)
    lines = [BLANK, _row(chart.title, [f"average {mean:.1f}" for mean in chart.means], "title")]
    for row in chart.bins:
        cells = [
            f"{layout.bar(one / most, 16)} {'<1%' if 0 < one < 0.005 else f'{one:.0%}':>4}"
            for one in row.shares
        ]
        lines.append(_row(f"  {row.label}", cells))
    return lines


def lines(found: Findings) -> list[Line]:
    return [
        *([BLANK, _row("", found.variants, "title")] if found.verdict else ()),
        *(line for chart in found.charts for line in _chart(chart)),
        *(line for variant in range(len(found.variants)) for line in _fates(found, variant)),
        BLANK,
        _row("Who wins", found.variants, "title"),
        *(_row(f"  {one.label}", list(map(_chance, one.estimates))) for one in found.wins),
        BLANK,
        *layout.paragraph(found.key, "dim"),
        *layout.paragraphs([found.verdict] * bool(found.verdict), "title"),
    ]
