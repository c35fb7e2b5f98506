"""The forms that a maneuver could take just now, legal or not."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tutor.engine.core.terms import OPTIONS, TARGETED, Chore, Maneuver, Option, Posture, Trigger
from tutor.engine.rules.movement import routes
from tutor.engine.state.declarations import Action

if TYPE_CHECKING:
    from tutor.engine.rules.turns.legal_maneuvers import TurnNeed


def of(need: "TurnNeed", maneuver: Maneuver, burst: int) -> Iterator[Action]:
    """`burst` is the shots that suppression would fire."""
    me, world, plain = need.me, need.world, Action(maneuver)
    options: Sequence[Option | None] = OPTIONS.get(maneuver) or (None,)
    if not need.rules.has(maneuver.rule):
        return
    if maneuver is Maneuver.EVALUATE:
        yield from (Action(maneuver, target=foe.id) for foe in world.foes(need.who))
    elif maneuver in TARGETED:
        for foe in world.foes(need.who):
            for option in options:
                for weapon in me.usable():
                    shots = burst if option is Option.SUPPRESSION else 1
                    yield need.closing(Action(maneuver, option, foe.id, weapon=weapon, shots=shots))
    elif maneuver is Maneuver.MOVE:
        budget = need.budget(plain)
        paths = [routes.toward(world, need.who, foe.at, budget) for foe in world.foes(need.who)]
        paths += [routes.away(world, need.who, budget), routes.escape(world, need.who, budget)]
        yield from (need.fitted(Action(maneuver, path=path)) for path in dict.fromkeys(paths))
    elif maneuver is Maneuver.CHANGE_POSTURE:
        yield from (Action(maneuver, posture=posture) for posture in Posture)
    elif maneuver is Maneuver.WAIT:
        yield Action(maneuver, Option.STOP_THRUST, trigger=Trigger.APPROACHES)
        yield from (Action(maneuver, trigger=trigger) for trigger in Trigger)
    elif maneuver is Maneuver.READY:
        yield from _chores(need)
    else:
        yield from (Action(maneuver, option) for option in options)
    for task in world.gm.tasks:
        if (task.who, task.maneuver) == (need.who, maneuver):
            yield Action(maneuver, task=task.name)


def _chores(need: "TurnNeed") -> Iterator[Action]:
    me, ready = need.me, Maneuver.READY
    yield from (Action(ready, chore=c) for c in (Chore.RECOVER, Chore.RELOAD, Chore.SHIELD))
    for reach in me.grips():
        yield Action(ready, chore=Chore.GRIP, grip=reach)
    yield from (need.picking_up(lost.weapon) for lost in me.lost)
    for index in range(len(me.sheet.weapons)):
        yield Action(ready, chore=Chore.DRAW, weapon=index)
