"""The maneuvers that a grapple rules out."""

from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import ATTACKS, IDLE, TRICKS, Chore, Feat, Maneuver, Option
from tutor.engine.rules.attack.blows_on_map import weapon_of
from tutor.engine.state.declarations import Action
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_NEEDS_ROOM = (Maneuver.AIM, Maneuver.CONCENTRATE, Maneuver.WAIT, *TRICKS)
_DRAGS_AT = 2


def check(rules: Rulebook, world: World, me: Fighter, action: Action) -> None:
    if me.pinned and action.maneuver not in IDLE and action.feat is not Feat.BREAK_FREE:
        raise Refused("grapple.pin:helpless", who=me.name)
    wrestling = me.holding is not None and not world.fighters[me.holding].pinned
    if (me.holds_on or wrestling) and (what := _needing_room(rules, me, action)):
        raise Refused("grapple.held:maneuver", what=what)
    if action.path or action.path_after or action.maneuver is Maneuver.MOVE:
        if is_held_fast(world, me):
            raise Refused("grapple.held:move", who=me.name)
    if action.chore in (Chore.DRAW, Chore.PICK_UP) and not me.free_hands:
        if me.holding is not None:
            raise Refused("grapple.attack:busy", who=me.name)
        if rules.has("close.ready"):
            raise Refused("close.ready:hand", who=me.name)


def _needing_room(rules: Rulebook, me: Fighter, action: Action) -> str | None:
    if action.maneuver in _NEEDS_ROOM:
        return rules.rules[action.maneuver.rule].name
    if action.option in (Option.FEINT, Option.BEAT):
        return action.option.title()
    if action.maneuver in ATTACKS and not action.feat and weapon_of(me, action).ranged:
        return "shooting"
    return "evading" if action.evading and me.holds_on else None


def is_held_fast(world: World, me: Fighter) -> bool:
    return any(me.sheet.st < _DRAGS_AT * world.fighters[hold.by].sheet.st for hold in me.holds_on)
