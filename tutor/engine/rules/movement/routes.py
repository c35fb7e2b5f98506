"""Paths from intents: toward someone, behind them, away, or off the map."""

import heapq
from collections.abc import Callable, Container, Iterator

from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Arc, Footing
from tutor.engine.rules.movement.legal_moves import obstacles
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import TERRAIN, WALL, World

Path = tuple[Hex, ...]
_NEARBY = 20


def _search(
    world: World, who: int, limit: int, guide: Callable[[Hex], tuple[int, int]]
) -> Iterator[tuple[Hex, Path]]:
    """Yield each hex where the fighter could stop, best first.

    `guide` gives a least number of hexes still to go, and a tie-break.
    """
    field, start = world.field, world.fighters[who].at
    assert field is not None
    foes, friends = obstacles(world, who)
    heap: list[tuple[int, int, Hex, Path]] = [(0, 0, start, ())]
    shortest = {start: 0}
    while heap:
        *_, here, path = heapq.heappop(heap)
        if len(path) > shortest[here]:
            continue
        if not path or here not in friends:
            yield here, path
        if len(path) >= limit or (path and here in foes) or field.terrain(here) is None:
            continue
        length = len(path) + 1
        for spot in here.neighbors():
            if length < shortest.get(spot, limit + 1) and field.terrain(spot) != WALL:
                shortest[spot] = length
                to_go, tie = guide(spot)
                heapq.heappush(heap, (length + to_go, tie, spot, (*path, spot)))


def _cut(world: World, who: int, path: Path, limit: int) -> Path:
    _, friends = obstacles(world, who)
    path = path[:limit]
    while path and path[-1] in friends:
        path = path[:-1]
    return path


def _on_map(world: World, spot: Hex) -> bool:
    return world.field is not None and world.field.terrain(spot) is not None


def _whole_map(world: World) -> int:
    return sum(map(len, world.field.rows)) if world.field else 0


def _walled_off(world: World, who: int, goal: Hex, yards: int) -> bool:
    """Whether walls keep a fighter from every hex near a goal, which a search is slow to find."""
    if world.field is None or not world.field.walled or yards > _NEARBY:
        return False
    regions, span = world.field.regions, range(-yards, yards + 1)
    mine = regions.get(world.fighters[who].at)
    near = (Hex(goal.q + q, goal.r + r) for q in span for r in span if abs(q + r) <= yards)
    return all(regions.get(spot) != mine for spot in near)


def to_reach(
    world: World,
    who: int,
    goal: Hex,
    reach: Container[int],
    longest: int,
    limit: int,
    fits: Callable[[Hex], bool] = lambda _: True,
) -> Path | None:
    """The shortest path of at most `limit` hexes to a spot at one of some distances from `goal`."""
    here = world.fighters[who].at
    if here.distance(goal) > longest + limit:
        return None
    if here.distance(goal) in reach and fits(here):
        return ()
    if limit > _NEARBY and _walled_off(world, who, goal, longest):
        return None

    def guide(spot: Hex) -> tuple[int, int]:
        return max(0, spot.distance(goal) - longest), spot.crow_flies(goal)

    for spot, path in _search(world, who, limit, guide):
        if spot.distance(goal) in reach and _on_map(world, spot) and fits(spot):
            return path
    return None


def within(world: World, who: int, limit: int) -> Iterator[Path]:
    """The shortest path to each hex of the map that is at most `limit` hexes' walk away."""
    found = _search(world, who, limit, lambda _: (0, 0))
    return (path for spot, path in found if path and _on_map(world, spot))


def to_hex(world: World, who: int, goal: Hex) -> Path:
    """The whole way to one hex. Raises `Refused` if there is none."""
    if (path := to_reach(world, who, goal, (0,), 0, _whole_map(world))) is None:
        taken = any(friend.at == goal for friend in world.friends(who))
        raise Refused("field.map:taken" if taken else "field.map:wall")
    return path


def toward(world: World, who: int, goal: Hex, limit: int, stop_at: int = 1) -> Path:
    """As far along the way to `goal` as `limit` allows. From `stop_at`, one hex closer."""
    stop_at = max(0, min(stop_at, world.fighters[who].at.distance(goal) - 1))
    for distance in range(stop_at, stop_at + 3):
        path = to_reach(world, who, goal, (distance,), distance, _whole_map(world))
        if path is not None:
            return _cut(world, who, path, limit)
    return ()


def behind(world: World, who: int, target: int, limit: int, reach: int = 1) -> Path:
    """Around to the target's back, or to their side if that is all that `limit` allows."""
    foe = world.fighters[target]
    distances = range(1, reach + 1)
    if world.fighters[who].at.distance(foe.at) > limit + reach + _NEARBY:
        return toward(world, who, foe.at, limit, reach)

    def way(most: int, *arcs: Arc) -> Path | None:
        def fits(spot: Hex) -> bool:
            return foe.at.arc_of(foe.facing, spot) in arcs

        return to_reach(world, who, foe.at, distances, reach, most, fits)

    for most, arcs in (
        (limit, (Arc.BACK,)),
        (limit, (Arc.SIDE,)),
        (_whole_map(world), (Arc.BACK, Arc.SIDE)),
    ):
        if (path := way(most, *arcs)) is not None:
            return _cut(world, who, path, limit)
    return ()


def past(world: World, who: int, target: int, limit: int) -> Path | None:
    """Through a foe's hex and out on the far side."""
    me, foe = world.fighters[who], world.fighters[target]
    into = to_reach(world, who, foe.at, (0,), 0, limit - 1)
    if not into or world.field is None:
        return None
    way = (me.at, *into)[-2].direction_to(foe.at)
    taken = {one.at for one in world.fighters if one.active}
    exits = (foe.at.neighbor(way + turn) for turn in (0, 1, -1))
    open_ones = (
        spot for spot in exits if world.field.terrain(spot) in TERRAIN and spot not in taken
    )
    return next(((*into, spot) for spot in open_ones), None)


def away(world: World, who: int, limit: int, threat: int | None = None) -> Path:
    """As far from one foe, or from all of them, as the map allows."""
    field = world.field
    assert field is not None
    threats = [f.at for f in world.foes(who)] if threat is None else [world.fighters[threat].at]

    def safety(found: tuple[Hex, Path]) -> tuple[int, bool, int, int]:
        spot, path = found
        nearest = min(map(spot.distance, threats), default=0)
        firm = field.footing(spot) is Footing.GOOD
        return nearest, firm, sum(map(spot.crow_flies, threats)), -len(path)

    spots = _search(world, who, limit, lambda _: (0, 0))
    return max((found for found in spots if _on_map(world, found[0])), key=safety)[1]


def escape(world: World, who: int, limit: int) -> Path:
    """Toward the nearest way off the map, keeping clear of foes where there is a choice."""
    assert world.field is not None
    threats, rows = [foe.at for foe in world.foes(who)], world.field.rows
    narrowest = min(map(len, rows))

    def guide(spot: Hex) -> tuple[int, int]:
        edge = min(spot.r + 1, len(rows) - spot.r, spot.column + 1, narrowest - spot.column)
        return max(0, edge - _NEARBY), -min(map(spot.crow_flies, threats), default=0)

    def danger(path: Path) -> int:
        return len(path) + 2 * sum(spot.distance(foe) <= 1 for spot in path for foe in threats)

    best: tuple[tuple[bool, int], Path] | None = None
    for spot, path in _search(world, who, _whole_map(world), guide):
        if best and (len(path) > limit, len(path)) >= best[0]:
            break
        if not _on_map(world, spot) and (not best or (len(path) > limit, danger(path)) < best[0]):
            best = (len(path) > limit, danger(path)), path
    return _cut(world, who, best[1] if best else (), limit)


def cover(world: World, who: int, limit: int) -> Path | None:
    """Toward the nearest hex that no foe has a line to, if there is one nearby."""
    field, threats = world.field, [foe.at for foe in world.foes(who)]
    assert field is not None
    for spot, path in _search(world, who, max(limit, _NEARBY) * field.walled, lambda _: (0, 0)):
        if _on_map(world, spot) and not any(field.clear_line(spot, foe) for foe in threats):
            return _cut(world, who, path, limit)
    return None


def straight(start: Hex, direction: int, length: int) -> Path:
    path = []
    for _ in range(length):
        start = start.neighbor(direction)
        path.append(start)
    return tuple(path)
