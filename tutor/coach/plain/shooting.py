"""Where a tactic shoots from: clear of its friends, around a foe's cover, and behind its own."""

from collections.abc import Iterator

from tutor.coach.plain.armament import GOOD_SHOT, to_hit
from tutor.engine.core.terms import UPRIGHT, Chore, Footing, Maneuver, Posture, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.rules.attack import sight_lines
from tutor.engine.rules.movement import routes
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, full_burst
from tutor.engine.state.declarations import Action
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex

_WASTED_SHOT = 7
"""At this target or less it is better to get closer."""
_FAIR_POP_UP = 9
"""At this target or more, a pop-up is better than standing up to be shot at."""
_POINT_BLANK = 3
_SETTLING_ROUNDS = 6
"""After this many rounds nobody runs for cover or clings to it, so that two shooters meet."""
_HOLDING_ROUNDS = 20
"""After this many rounds nobody waits for a friend to get out of the way."""
_FURTHEST_DETOUR = 15
_FAIR_DRAW = 10
"""Below this skill, Fast-Draw loses more arrows than it saves turns."""


def has_missile(one: Fighter) -> bool:
    return one.weapon is not None and one.weapon.ranged


def _any_friend(me: Fighter, ones: list[Fighter]) -> bool:
    return any(one.side == me.side and one.id != me.id for one in ones)


def endangers(need: TurnNeed, spot: Hex, foe: Fighter) -> bool:
    """Whether a shot from a spot would have to pass a friend."""
    world, rules = need.world, need.rules
    if len(world.fighters) < 3:
        return False
    me = changed(need.me, at=spot)
    near = sight_lines.in_the_way(world, me, foe, True) if rules.has("line.stray") else []
    near += sight_lines.tangled_with(world, me, foe) if rules.has("close.tangle") else []
    return _any_friend(me, near)


def _friend_beyond(need: TurnNeed, spot: Hex, foe: Fighter) -> bool:
    me, world = need.me, need.world
    strays = len(world.fighters) > 2 and need.rules.has("line.stray")
    return strays and _any_friend(me, sight_lines.beyond(world, changed(me, at=spot), foe))


def _covered(need: TurnNeed, one: Fighter, other: Fighter) -> bool:
    field = need.world.field
    if field is None or not field.covered or not need.rules.has("cover.half"):
        return False
    return sight_lines.is_behind_cover(field, one, other)


def _hidden(need: TurnNeed, spot: Hex, foe: Fighter) -> bool:
    return foe.posture not in UPRIGHT and _covered(need, foe, changed(need.me, at=spot))


def is_open(need: TurnNeed, spot: Hex, foe: Fighter) -> bool:
    """Whether a foe can be shot from a spot, with no friend in the way."""
    field = need.world.field
    seen = field is not None and field.clear_line(spot, foe.at)
    return seen and not _hidden(need, spot, foe) and not endangers(need, spot, foe)


def clear_shots(need: TurnNeed, attack: Action, foe: Fighter) -> Iterator[Action]:
    """From here or a step away, and with no friend behind the target if that can be managed."""
    here = need.me.at
    blocked = endangers(need, here, foe) or _hidden(need, here, foe)
    spots = [here]
    if blocked or _friend_beyond(need, here, foe):
        spots = [spot for spot in (here, *here.neighbors()) if is_open(need, spot, foe)]
        spots.sort(key=lambda spot: _friend_beyond(need, spot, foe))
    for spot in spots:
        shot = changed(attack, path=() if spot == here else (spot,))
        if spot.distance(foe.at) <= _POINT_BLANK or to_hit(need, shot) > _WASTED_SHOT:
            yield shot


def take_aim(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    me, shot = need.me, Action(Maneuver.ATTACK, target=foe.id)
    if me.weapon and me.weapon.ranged and me.focus is None and me.at.distance(foe.at) > 2:
        if _WASTED_SHOT - me.weapon.acc < to_hit(need, shot) < GOOD_SHOT:
            if not endangers(need, me.at, foe):
                yield Action(Maneuver.AIM, target=foe.id, braced=True)
                yield Action(Maneuver.AIM, target=foe.id)


def find_a_line(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    """Go around a friend or a foe's cover. With no way around a friend, hold fire."""
    me, world = need.me, need.world
    crowded = endangers(need, me.at, foe)
    if not crowded and not _hidden(need, me.at, foe):
        return
    above = world.field is not None and world.field.height(me.at) > world.field.height(foe.at)
    if not crowded and (above or _covered(need, me, foe)):
        # A good place is worth keeping for a while, to see if the foe comes up.
        yield from [Action(Maneuver.AIM, target=foe.id)] * (not world.past_round(_SETTLING_ROUNDS))
    for path in routes.within(world, me.id, _FURTHEST_DETOUR):
        if path[-1].distance(foe.at) > 1 and is_open(need, path[-1], foe):
            yield need.fitted(Action(Maneuver.MOVE, path=path))
            break
    if crowded:
        waited = world.past_round(_HOLDING_ROUNDS)
        yield Action(Maneuver.ATTACK if waited else Maneuver.AIM, target=foe.id)


def can_stay_prone(need: TurnNeed, foe: Fighter) -> bool:
    """With a gun or a crossbow, for as long as there is something to do from there."""
    me = need.me
    if me.weapon is None or me.weapon.kind not in (WeaponKind.GUN, WeaponKind.CROSSBOW):
        return False
    if me.loaded() == 0:
        return True
    target = to_hit(need, Action(Maneuver.ATTACK, target=foe.id))
    in_range = target > _WASTED_SHOT - me.weapon.acc or me.at.distance(foe.at) <= _POINT_BLANK
    return bool(target) and in_range and is_open(need, me.at, foe)


def reloads(need: TurnNeed, posture: Posture | None = None) -> Iterator[Action]:
    """For an empty weapon. A loaded gun is quicker than a long reload."""
    me, ready = need.me, Maneuver.READY
    if me.weapon is None or me.loaded() != 0:
        return
    if me.weapon.kind is WeaponKind.GUN and me.weapon.reload - me.reloading > 2:
        for index, spare in enumerate(me.sheet.weapons):
            if spare.kind is WeaponKind.GUN and changed(me, held=index).loaded() != 0:
                yield Action(ready, chore=Chore.DRAW, weapon=index, posture=posture)
    clumsy = me.weapon.fast_draw is not None and me.weapon.fast_draw < _FAIR_DRAW
    yield Action(ready, chore=Chore.RELOAD, posture=posture, slowly=clumsy)


def use_cover(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    """Against another shooter: get behind low cover, duck to reload, and pop up to shoot."""
    me, world, field = need.me, need.world, need.world.field
    if not (field and field.covered and me.weapon and me.weapon.ranged):
        return
    if not has_missile(foe) or me.at.distance(foe.at) <= _POINT_BLANK:
        return
    if _covered(need, me, foe):
        ducks = me.posture is Posture.STANDING and me.weapon.kind is not WeaponKind.BOW
        yield from reloads(need, Posture.KNEELING if ducks else None)
        pop_up = Action(Maneuver.ATTACK, target=foe.id, shots=full_burst(me))
        if me.posture is Posture.KNEELING and not endangers(need, me.at, foe):
            yield from [pop_up] * (to_hit(need, pop_up) >= _FAIR_POP_UP)
    elif foe.able and me.focus is None and not world.past_round(_SETTLING_ROUNDS):
        move = Action(Maneuver.MOVE)
        for path in routes.within(world, me.id, need.budget(move)):
            spot = path[-1]
            sound = field.footing(spot) is Footing.GOOD and field.height(spot) >= field.height(
                me.at
            )
            if sound and _POINT_BLANK < spot.distance(foe.at) <= me.at.distance(foe.at):
                if _covered(need, changed(me, at=spot), foe) and is_open(need, spot, foe):
                    yield changed(move, path=path)
