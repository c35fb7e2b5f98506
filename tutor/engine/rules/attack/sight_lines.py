"""What lies between an attacker and a target on the map: other fighters, and low cover."""

from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import LOWER_PARTS, UPRIGHT, Location, Maneuver, Posture, WeaponKind
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import LOW_COVER, WALL, Field, World

_TOO_BIG = 2
HALF_COVERED = (Location.TORSO, Location.VITALS, Location.GROIN, Location.RANDOM)


def _standing_on(world: World, line: list[Hex]) -> list[Fighter]:
    found = [one for one in world.fighters if one.at in line and one.active]
    return sorted(
        (one for one in found if one.posture in UPRIGHT), key=lambda one: line.index(one.at)
    )


def in_the_way(world: World, me: Fighter, foe: Fighter, ranged: bool) -> list[Fighter]:
    """Nearest first. A line along the edge between two hexes takes the emptier."""
    if len(world.fighters) < 3 or me.at.distance(foe.at) < 2:
        return []
    found = _standing_on(world, me.at.between(foe.at))
    if found:
        found = min(found, _standing_on(world, foe.at.between(me.at)[::-1]), key=len)
    return found if ranged else [one for one in found if one.side != me.side]


def tangled_with(world: World, me: Fighter, foe: Fighter) -> list[Fighter]:
    """Whoever shares a foe's hex, for an attacker who is outside it."""
    if len(world.fighters) < 3 or me.at == foe.at:
        return []
    return [one for one in world.fighters if one.at == foe.at and one.id != foe.id and one.active]


def beyond(world: World, me: Fighter, foe: Fighter) -> list[Fighter]:
    """Those on the line of a shot past its target, up to the first wall."""
    field, yards = world.field, me.at.distance(foe.at)
    if field is None or not yards:
        return []
    times = max(me.at.distance(one.at) for one in world.fighters) // yards + 1
    far = Hex(me.at.q + (foe.at.q - me.at.q) * times, me.at.r + (foe.at.r - me.at.r) * times)
    line = me.at.between(far)[yards:]
    wall = next((n for n, spot in enumerate(line) if field.terrain(spot) == WALL), len(line))
    return _standing_on(world, line[:wall])


def is_behind_cover(field: Field, one: Fighter, other: Fighter) -> bool:
    """Whether low cover is next to a fighter, on the line to another."""
    line = one.at.between(other.at) if field.covered else []
    return bool(line) and field.terrain(line[0]) == LOW_COVER


def check(rules: Rulebook, world: World, blow: Blow) -> None:
    """For a ranged attack."""
    me, foe, field = world.fighters[blow.attacker], world.fighters[blow.defender], world.field
    if blow.pop_up:
        rules.require("cover.pop_up")
        plain = blow.maneuver is Maneuver.ATTACK and me.posture in (*UPRIGHT, Posture.KNEELING)
        if not plain or blow.aim or blow.weapon.kind is WeaponKind.BOW:
            raise Refused("cover.pop_up:limits")
    if field is None:
        return
    if rules.has("cover.half") and is_behind_cover(field, foe, me):
        if foe.posture not in UPRIGHT:
            raise Refused("cover.half:hidden", foe=foe.name)
        if blow.location in LOWER_PARTS:
            raise Refused("cover.half:part", foe=foe.name, location=blow.location)
    for one in in_the_way(world, me, foe, True) if blow.in_the_way else ():
        if one.sheet.sm >= foe.sheet.sm + _TOO_BIG:
            raise Refused("line.occupied:blocked", who=one.name)
