"""What a simulation found, in words and figures but not laid out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from tutor.engine.core.terms import Out
from tutor.engine.state.fighter import Fighter
from tutor.fights.referee import ROUND_CAP
from tutor.language.words_out import sheet_words
from tutor.language.words_out.parts import Part
from tutor.simulation.intervals import Estimate, gain, share
from tutor.simulation.trial import Tally
from tutor.simulation.variants import Variant

Result = tuple[Variant, Tally]
_SHOWN = ("down", "dead", "yielded", "fled")
_MOST_BARS = 8


class Chance(Struct, frozen=True):
    label: str
    estimates: tuple[Estimate, ...]
    """One for each variant, as in all that follows."""


class Fate(Struct, frozen=True):
    shares: tuple[float, ...]
    """For each of the fates that are shown."""
    lost: float
    """HP, on average."""


class Fates(Struct, frozen=True):
    name: str
    fates: tuple[Fate | None, ...]


class Bin(Struct, frozen=True):
    label: str
    shares: tuple[float, ...]


class Chart(Struct, frozen=True):
    title: str
    means: tuple[float, ...]
    bins: tuple[Bin, ...]


class Findings(Struct, frozen=True):
    variants: tuple[str, ...]
    wins: tuple[Chance, ...]
    fates: tuple[str, ...]
    fighters: tuple[Fates, ...]
    charts: tuple[Chart, ...]
    key: str
    verdict: str
    """What the change did, where there are two variants."""


def cast_of(variant: Variant) -> list[Fighter]:
    return [one for one in variant.scenario.world.fighters if one.out is not Out.ABSENT]


def sides_of(variant: Variant) -> dict[str, str]:
    """Each side with what to call it, the player's first."""
    you = variant.scenario.world.fighters[variant.scenario.you]
    sides = dict.fromkeys(one.side for one in (you, *cast_of(variant)))
    members = {side: [one for one in cast_of(variant) if one.side == side] for side in sides}
    return {
        side: ones[0].name
        if len(ones) == 1
        else f"{you.name}'s side"
        if side == you.side
        else side.capitalize()
        for side, ones in members.items()
    }


def injuries_of(tally: Tally, who: int) -> dict[int, int]:
    return dict(sorted((hp, n) for (fighter, hp), n in tally.injuries.items() if fighter == who))


def _mean(counts: Mapping[int, int]) -> float:
    return sum(value * n for value, n in counts.items()) / max(1, sum(counts.values()))


def _verdict(results: Sequence[Result]) -> str:
    before, after = (share(tally.goals, tally.fights) for _, tally in results)
    change = gain(before, after)
    span = f"{100 * change.low:+.1f} to {100 * change.high:+.1f}"
    text = f"In the variant ({results[1][0].label}), your chance of meeting the goal changes by "
    text += f"{100 * change.value:+.1f} points ({span})."
    return text + " That could be luck: run more fights to tell." * (change.low < 0 < change.high)


def _wins(results: Sequence[Result]) -> tuple[Chance, ...]:
    names = sides_of(max((variant for variant, _ in results), key=lambda v: len(cast_of(v))))
    first, you = results[0][0].scenario, next(iter(names))
    if len({sides_of(variant)[you] for variant, _ in results}) > 1:
        names[you] = "Your side"
    counts = {side: [tally.wins[side] for _, tally in results] for side in names}
    others = {"Nobody": [t.fights - t.stalemates - t.wins.total() for _, t in results]}
    others |= {"Stalemate": [tally.stalemates for _, tally in results]}
    rows = [(names[side], found) for side, found in counts.items()]
    rows += [(label, found) for label, found in others.items() if any(found)]
    rows += [("Your goal is met", [t.goals for _, t in results])] * (
        first.form.escape or first.ward is not None
    )
    fights = [tally.fights for _, tally in results]
    return tuple(Chance(label, tuple(map(share, found, fights))) for label, found in rows)


def _fighters(results: Sequence[Result]) -> Iterator[Fates]:
    casts = [{one.id: one for one in cast_of(variant)} for variant, _ in results]
    for who in sorted({id for present in casts for id in present}):
        fates = tuple(
            Fate(
                tuple(tally.fates[who, one] / tally.fights for one in _SHOWN),
                _mean(injuries_of(tally, who)),
            )
            if who in present
            else None
            for present, (_, tally) in zip(casts, results, strict=True)
        )
        names = dict.fromkeys(present[who].name for present in casts if who in present)
        yield Fates("You" if len(names) > 1 else next(iter(names)), fates)


def _chart(title: str, columns: Sequence[Mapping[int, int]], first: int) -> Chart:
    """Equal bins, of which the last takes in the long tail. No injury is a bin of its own."""
    merged = sum(map(Counter, columns), Counter[int]())
    left, usual = merged.total() / 20, first
    for usual in sorted(merged, reverse=True):
        if (left := left - merged[usual]) < 0:
            break
    size = max(1, -(-usual // (_MOST_BARS - 1)))
    starts = [*range(first, 1), *range(1, usual + size + 1, size)]
    starts = [start for start in starts if start <= max(merged)]
    spans = zip(starts, [*(start - 1 for start in starts[1:]), max(merged)], strict=True)
    bins = tuple(
        Bin(
            str(a) if a == b else f"{a}-{b}",
            tuple(
                sum(n for v, n in one.items() if a <= v <= b) / sum(one.values()) for one in columns
            ),
        )
        for a, b in spans
    )
    return Chart(title, tuple(map(_mean, columns)), bins)


def of(results: Sequence[Result]) -> Findings:
    injuries = [injuries_of(tally, variant.scenario.you) for variant, tally in results]
    scenario = results[0][0].scenario
    you = scenario.world.fighters[scenario.you].name
    key = (
        f"The tutor played everyone, and {you} as {scenario.roles[scenario.you].tactic}. Brackets "
        "hold 95% intervals. Down includes dead, which includes dying."
    )
    if any(tally.fates[variant.scenario.you, "left"] for variant, tally in results):
        key += f" {you} sometimes yields or runs, and is then spared."
    if any(tally.stalemates for _, tally in results):
        key += f" A fight is a stalemate after {ROUND_CAP} seconds."
    return Findings(
        tuple(variant.label for variant, _ in results),
        _wins(results),
        _SHOWN,
        tuple(_fighters(results)),
        (
            _chart("Length in seconds", [tally.rounds for _, tally in results], 1),
            _chart("HP that you lose", injuries, 0),
        ),
        key,
        _verdict(results) if len(results) > 1 else "",
    )


def left_out(variants: Sequence[Variant]) -> list[Part]:
    every = (one.sheet for variant in variants for one in variant.scenario.world.fighters)
    different = {sheet.left_out: sheet for sheet in every}.values()
    return [part for sheet in different for part in sheet_words.left_out(sheet)]
