"""What a map offers: narrow places, and ways out."""

from collections import deque
from functools import lru_cache

from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import TERRAIN, Field

_MAPS = 16
_NARROWNESS = (1.0, 1.0, 1.0, 0.35, 0.1, 0.0, 0.0)
"""By how many of a hex's neighbors can be stood in."""


@lru_cache(_MAPS)
def _steps_out(field: Field) -> dict[Hex, int]:
    edge = (at for at, mark in field.marks.items() if mark in TERRAIN)
    found = {at: 1 for at in edge if any(field.terrain(near) is None for near in at.neighbors())}
    waiting = deque(found)
    while waiting:
        here = waiting.popleft()
        for near in here.neighbors():
            if near not in found and field.terrain(near) in TERRAIN:
                found[near] = found[here] + 1
                waiting.append(near)
    return found


def steps_out(field: Field, at: Hex) -> int | None:
    return _steps_out(field).get(at)


def narrowness(field: Field, at: Hex) -> float:
    """From 0 in the open to 1 in a passage."""
    return _NARROWNESS[sum(field.terrain(near) in TERRAIN for near in at.neighbors())]
