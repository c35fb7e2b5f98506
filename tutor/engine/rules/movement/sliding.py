"""Being carried along in a straight line, by a blow or by one's own rush."""

from tutor.engine.asking import Play
from tutor.engine.state.world import TERRAIN, Field


def slide(play: Play, field: Field, who: int, way: int, yards: int) -> int:
    """Return how far it goes before a wall, a fighter or the map's edge stops it."""
    at, gone = play[who].at, 0
    taken = {one.at for one in play.world.fighters if one.active}
    while (
        gone < yards
        and field.terrain(at.neighbor(way)) in TERRAIN
        and at.neighbor(way) not in taken
    ):
        at, gone = at.neighbor(way), gone + 1
    play.set(who, at=at, footing=field.footing(at))
    return gone
