"""A simulation's results, as charts and as JSON."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from tutor.engine.core.terms import Out
from tutor.engine.state.fighter import Fighter
from tutor.fights.referee import ROUND_CAP
from tutor.simulation.intervals import Estimate, gain, share
from tutor.simulation.trial import Tally
from tutor.simulation.variants import Variant
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import BLANK, Line

Result = tuple[Variant, Tally]
_MOST_BARS = 8
_NAME = 22
_COLUMN = 28


def _cast(variant: Variant) -> list[Fighter]:
    return [one for one in variant.scenario.world.fighters if one.out is not Out.ABSENT]


def _sides(variant: Variant) -> dict[str, str]:
    """Each side with what to call it, the player's first."""
    you = variant.scenario.world.fighters[variant.scenario.you]
    sides = dict.fromkeys(one.side for one in (you, *_cast(variant)))
    members = {side: [one for one in _cast(variant) if one.side == side] for side in sides}
    return {
        side: ones[0].name
        if len(ones) == 1
        else f"{you.name}'s side"
        if side == you.side
        else side.capitalize()
        for side, ones in members.items()
    }


def _lost(tally: Tally, who: int) -> dict[int, int]:
    return dict(sorted((hp, n) for (fighter, hp), n in tally.injuries.items() if fighter == who))


def _mean(counts: Mapping[int, int]) -> float:
    return sum(value * n for value, n in counts.items()) / max(1, sum(counts.values()))


def _estimate(count: int, tally: Tally) -> dict[str, object]:
    found = share(count, tally.fights)
    return {"count": count, "chance": found.value, "interval": [found.low, found.high]}


def as_json(result: Result) -> dict[str, object]:
    variant, tally = result
    fighters = [
        {"name": one.name, "side": one.side, "tactic": variant.scenario.roles[one.id].tactic}
        | {fate: _estimate(tally.fates[one.id, fate], tally) for fate in ("down", "dead", "left")}
        | {"injury": _lost(tally, one.id)}
        for one in _cast(variant)
    ]
    return {
        "label": variant.label,
        "rules": variant.rules.name,
        "fights": tally.fights,
        "attacks": tally.attacks,
        "wins": {side: _estimate(tally.wins[side], tally) for side in _sides(variant)},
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


def _wins(results: Sequence[Result]) -> list[Line]:
    lines = [_row("Who wins", [variant.label for variant, _ in results], "title")]
    names = _sides(max((variant for variant, _ in results), key=lambda v: len(_cast(v))))
    first, you = results[0][0].scenario, next(iter(names))
    if len({_sides(variant)[you] for variant, _ in results}) > 1:
        names[you] = "Your side"
    counts = {side: [tally.wins[side] for _, tally in results] for side in names}
    others = {"Nobody": [t.fights - t.stalemates - t.wins.total() for _, t in results]}
    others |= {"Stalemate": [tally.stalemates for _, tally in results]}
    rows = [(names[side], found) for side, found in counts.items()]
    rows += [(label, found) for label, found in others.items() if any(found)]
    rows += [("Your goal is met", [t.goals for _, t in results])] * (
        first.form.escape or first.ward is not None
    )
    for label, found in rows:
        shares = (share(n, tally.fights) for n, (_, tally) in zip(found, results, strict=True))
        lines.append(_row(f"  {label}", list(map(_chance, shares))))
    return lines


def _fates(results: Sequence[Result]) -> list[Line]:
    lines = [BLANK, _row("Each fighter", ["  down  dead  left  HP lost"] * len(results), "title")]
    casts = [{one.id: one for one in _cast(variant)} for variant, _ in results]
    for who in sorted({id for cast in casts for id in cast}):
        cells = [
            "".join(f"{tally.fates[who, f] / tally.fights:>6.0%}" for f in ("down", "dead", "left"))
            + f"{_mean(_lost(tally, who)):>9.1f}"
            if who in cast
            else "     -"
            for cast, (_, tally) in zip(casts, results, strict=True)
        ]
        names = dict.fromkeys(cast[who].name for cast in casts if who in cast)
        lines.append(_row(f"  {'You' if len(names) > 1 else next(iter(names))}", cells))
    return lines


def _chart(title: str, columns: Sequence[Mapping[int, int]], first: int) -> list[Line]:
    """Equal bins, of which the last takes in the long tail. No injury is a bin of its own."""
    merged = sum(map(Counter, columns), Counter[int]())
    left, usual = merged.total() / 20, first
    for usual in sorted(merged, reverse=True):
        if (left := left - merged[usual]) < 0:
            break
    size = max(1, -(-usual // (_MOST_BARS - 1)))
    starts = [*range(first, 1), *range(1, usual + size + 1, size)]
    starts = [start for start in starts if start <= max(merged)]
    spans = list(zip(starts, [*(start - 1 for start in starts[1:]), max(merged)], strict=True))
    shares = [
        [
            Fraction(sum(n for v, n in one.items() if a <= v <= b), sum(one.values()))
            for one in columns
        ]
        for a, b in spans
    ]
    most = max(map(max, shares))
    lines = [BLANK, _row(title, [f"average {_mean(one):.1f}" for one in columns], "title")]
    for (a, b), row in zip(spans, shares, strict=True):
        cells = [
            f"{layout.bar(one / most, 16)} {'<1%' if 0 < one < 0.005 else f'{float(one):.0%}':>4}"
            for one in row
        ]
        lines.append(_row(f"  {a}" if a == b else f"  {a}-{b}", cells))
    return lines


def _verdict(results: Sequence[Result]) -> str:
    before, after = (share(tally.goals, tally.fights) for _, tally in results)
    change = gain(before, after)
    span = f"{100 * change.low:+.1f} to {100 * change.high:+.1f}"
    text = f"In the variant ({results[1][0].label}), your chance of meeting the goal changes by "
    text += f"{100 * change.value:+.1f} points ({span})."
    return text + " That could be luck: run more fights to tell." * (change.low < 0 < change.high)


def lines(results: Sequence[Result]) -> list[Line]:
    injuries = [_lost(tally, variant.scenario.you) for variant, tally in results]
    labels = [variant.label for variant, _ in results]
    found = [
        *([BLANK, _row("", labels, "title")] if len(results) > 1 else ()),
        *_chart("Length in seconds", [t.rounds for _, t in results], 1),
        *_chart("HP that you lose", injuries, 0),
    ]
    found += [*_fates(results), BLANK, *_wins(results)]
    scenario = results[0][0].scenario
    you = scenario.world.fighters[scenario.you].name
    key = (
        f"The tutor played everyone, and {you} as {scenario.roles[scenario.you].tactic}. Brackets "
        "hold 95% intervals. Down includes dead, which includes dying; left is fled or yielded."
    )
    if any(tally.stalemates for _, tally in results):
        key += f" A fight is a stalemate after {ROUND_CAP} seconds."
    found += [BLANK, *layout.paragraph(key, "dim")]
    return found + (layout.paragraphs([_verdict(results)], "title") if len(results) > 1 else [])
