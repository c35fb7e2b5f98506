"""Fit the coach's weights to how its own fights ended, and write them back.

Run as `python -m scripts.fit_coach`. It takes about twenty minutes on two cores.
"""

import re
from collections.abc import Sequence
from functools import cache, partial
from math import exp, log
from multiprocessing import Pool
from pathlib import Path
from random import Random

from scripts import coach_trials
from scripts.coach_trials import Forecast, Pairing, Record
from tutor.coach.stakes import Stakes, Tactic
from tutor.coach.winning import weights
from tutor.coach.winning.scales import Scales
from tutor.engine.core.rulebook import Rulebook

_RULEBOOKS = ("combined", "book", "combined", "book", "primer", "book", "simple")
_FIGHTS = 16
_TURNS_KEPT = 3
_STEPS = 3
_NUDGE = 0.05
_STIFFNESS = 25.0
"""How hard each weight is held to where it was, so that a rare case can't run away with one."""
_HANDICAPS = ("slowed", "disarmed", "wrong_hand", "lame", "held", "pinned", "spent")
_MILDEST = 0.9
"""A handicap comes with other hurts that the fit can't tell it from, but is never a help."""
Sample = tuple[Pairing, Forecast]


@cache
def _setting(pairing: Pairing) -> tuple[Rulebook, Stakes]:
    scenario, rules = pairing.opened(Tactic.EXPERT)
    return rules, scenario.stakes


def _logit(pairing: Pairing, forecast: Forecast, values: dict[str, float]) -> float:
    vars(weights.WEIGHTS).update(values)
    rules, stakes = _setting(pairing)
    chance = min(0.999, max(0.001, Scales(rules, stakes, forecast.world, stakes.you).now))
    return log(chance / (1 - chance))


def _gradient(sample: Sample, values: dict[str, float]) -> tuple[float, list[float]]:
    base = _logit(*sample, values)
    nudged = (values | {name: value * exp(_NUDGE)} for name, value in values.items())
    return base, [(_logit(*sample, one) - base) / _NUDGE for one in nudged]


def _solved(rows: list[list[float]], sums: list[float]) -> list[float]:
    answer = [0.0] * len(sums)
    for _ in range(2000):
        for n, row in enumerate(rows):
            answer[n] += (sums[n] - sum(a * x for a, x in zip(row, answer, strict=True))) / row[n]
    return answer


def _step(
    samples: Sequence[Sample], values: dict[str, float], start: dict[str, float]
) -> dict[str, float]:
    """One Gauss-Newton step of a logistic fit, in the weights' logarithms."""
    with Pool() as workers:
        found = workers.map(partial(_gradient, values=values), samples, chunksize=200)
    base, slopes = [one[0] for one in found], list(zip(*(one[1] for one in found), strict=True))
    chances = [1 / (1 + exp(-logit)) for logit in base]
    misses = [sample[1].won - chance for sample, chance in zip(samples, chances, strict=True)]
    print(f"mean squared miss {sum(miss * miss for miss in misses) / len(misses):.4f}", flush=True)
    rows = [
        [sum(a * b * p * (1 - p) for a, b, p in zip(x, y, chances, strict=True)) for y in slopes]
        for x in slopes
    ]
    sums = [sum(a * miss for a, miss in zip(x, misses, strict=True)) for x in slopes]
    for n, (name, value) in enumerate(values.items()):
        rows[n][n] += _STIFFNESS
        sums[n] -= _STIFFNESS * log(value / start[name])
    steps = _solved(rows, sums)
    moved = {name: values[name] * exp(step) for name, step in zip(values, steps, strict=True)}
    return moved | {name: min(moved[name], _MILDEST) for name in _HANDICAPS}


def fitted(records: Sequence[Record]) -> dict[str, float]:
    dice = Random(1)
    samples = [
        (record.pairing, forecast)
        for record in records
        for fight in record.forecasts
        for forecast in dice.sample(fight, min(len(fight), _TURNS_KEPT))
    ]
    values = start = dict(vars(weights.WEIGHTS))
    for _ in range(_STEPS):
        values = _step(samples, values, start)
    return values


def write(values: dict[str, float]) -> None:
    path = Path(weights.__file__)
    source = path.read_text()
    for name, value in values.items():
        source = re.sub(rf"(?m)(?<=^    {name}: float = ).*", repr(float(f"{value:.3g}")), source)
    path.write_text(source)


if __name__ == "__main__":
    varied = [Pairing(seed, _RULEBOOKS[seed % 7]) for seed in coach_trials.FITTED_SEEDS]
    pairings = varied + coach_trials.shipped("combined", "book")
    with Pool() as workers:
        write(fitted(workers.starmap(coach_trials.expert_record, [(p, _FIGHTS) for p in pairings])))
