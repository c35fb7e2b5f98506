"""How far a simulated chance can be trusted."""

from math import hypot, sqrt

from msgspec import Struct

_Z = 1.959964
"""For 95%."""


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float


def share(count: int, of: int) -> Estimate:
    """With Wilson's interval, which holds up near 0 and 1."""
    if not of:
        return Estimate(0, 0, 1)
    seen, spread = count / of, _Z**2 / of
    center = (seen + spread / 2) / (1 + spread)
    half = sqrt(spread * seen * (1 - seen) + spread**2 / 4) / (1 + spread)
    return Estimate(seen, max(0.0, min(seen, center - half)), min(1.0, max(seen, center + half)))


def gain(before: Estimate, after: Estimate) -> Estimate:
    """The difference of two shares, with Newcombe's interval."""
    change = after.value - before.value
    below = hypot(after.value - after.low, before.high - before.value)
    above = hypot(after.high - after.value, before.value - before.low)
    return Estimate(change, change - below, change + above)
