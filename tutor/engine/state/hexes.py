"""Hex geometry. Hexes are axial and lie in rows; odd rows are drawn half a hex to the right."""

from functools import lru_cache
from typing import NamedTuple

from tutor.engine.core.terms import Arc, Flank
from tutor.engine.core.values import REMEMBERED

DIRECTIONS = ("east", "southeast", "southwest", "west", "northwest", "northeast")
COMPASS = ("e", "se", "sw", "w", "nw", "ne")
_OFFSETS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


class Hex(NamedTuple):
    q: int
    r: int

    @staticmethod
    def at(column: int, row: int) -> "Hex":
        return Hex(column - row // 2, row)

    @property
    def column(self) -> int:
        return self.q + self.r // 2

    def neighbor(self, direction: int) -> "Hex":
        dq, dr = _OFFSETS[direction % 6]
        return Hex(self.q + dq, self.r + dr)

    def neighbors(self) -> tuple["Hex", ...]:
        return _neighbors(self)

    def distance(self, other: "Hex") -> int:
        dq, dr = other[0] - self[0], other[1] - self[1]
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def crow_flies(self, other: "Hex") -> int:
        """The square of the straight-line distance, which tells apart hexes of one ring."""
        dq, dr = other.q - self.q, other.r - self.r
        return dq * dq + dq * dr + dr * dr

    def direction_to(self, other: "Hex") -> int:
        return _direction(other[0] - self[0], other[1] - self[1])

    def arc_of(self, facing: int, other: "Hex") -> Arc:
        """Where `other` lies for someone standing here. A border goes to the better arc."""
        along = self._along(facing, other)
        if along >= 0:
            return Arc.FRONT
        # More than 150 degrees off: the cosine squared is over 3/4.
        return Arc.BACK if along * along > 3 * self.crow_flies(other) else Arc.SIDE

    def flank_of(self, facing: int, other: "Hex") -> Flank:
        rightward = self._along((facing + 1) % 6, other) + self._along((facing + 2) % 6, other)
        return Flank.RIGHT if rightward > 0 else Flank.LEFT

    def between(self, other: "Hex") -> list["Hex"]:
        """The hexes that a straight line crosses, without its ends."""
        return _between(self, other)

    def _line_to(self, other: "Hex") -> list["Hex"]:
        length = self.distance(other)
        line = [self]
        for n in range(1, length):
            # Scaled by the length, each point of the line is itself a whole hex.
            point = Hex(
                self.q * length + (other.q - self.q) * n, self.r * length + (other.r - self.r) * n
            )
            nearer = (h for h in line[-1].neighbors() if h.distance(other) == length - n)
            line.append(
                min(nearer, key=lambda h: point.crow_flies(Hex(h.q * length, h.r * length)))
            )
        return line[1:]

    def _along(self, direction: int, other: "Hex") -> int:
        """Twice the dot product of a direction and the way to `other`."""
        fq, fr = _OFFSETS[direction]
        dq, dr = other.q - self.q, other.r - self.r
        return 2 * (fq * dq + fr * dr) + fq * dr + fr * dq


ORIGIN = Hex(0, 0)
_between = lru_cache(REMEMBERED)(Hex._line_to)


@lru_cache(REMEMBERED)
def _direction(q: int, r: int) -> int:
    return max(range(6), key=lambda direction: ORIGIN._along(direction, Hex(q, r)))


@lru_cache(REMEMBERED)
def _neighbors(spot: Hex) -> tuple[Hex, ...]:
    return tuple(map(spot.neighbor, range(6)))
