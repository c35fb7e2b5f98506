"""The maneuvers that a grapple rules out."""

from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import IDLE, TRICKS, Chore, Feat, Maneuver
from tutor.engine.state.declarations import Action
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_NEEDS_ROOM = (Maneuver.AIM, Maneuver.CONCENTRATE, Maneuver.WAIT, *TRICKS)
_DRAGS_AT = 2


def check(rules: Rulebook, world: World, me: Fighter, action: Action) -> None:
    if me.pinned and action.maneuver not in IDLE and action.feat is not Feat.BREAK_FREE:
        raise Refused("grapple.pin:helpless", who=me.name)
    wrestling = me.holding is not None and not world.fighters[me.holding].pinned
    if action.maneuver in _NEEDS_ROOM and (me.holds_on or wrestling):
        raise Refused("grapple.held:maneuver", what=rules.rules[action.maneuver.rule].name)
    if action.path or action.path_after or action.maneuver is Maneuver.MOVE:
        if is_held_fast(world, me):
            raise Refused("grapple.held:move", who=me.name)
    if action.chore in (Chore.DRAW, Chore.PICK_UP) and rules.has("close.ready"):
        if (me.holds_on or me.holding is not None) and not me.free_hands:
            raise Refused("close.ready:hand", who=me.name)


def is_held_fast(world: World, me: Fighter) -> bool:
    return any(me.sheet.st < _DRAGS_AT * world.fighters[hold.by].sheet.st for hold in me.holds_on)
