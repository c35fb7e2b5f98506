"""What is kept up from turn to turn: an Aim, an Evaluate, a feint won, a long task."""

from tutor.engine.asking import Play
from tutor.engine.state.declarations import Action
from tutor.engine.state.fighter import Fighter, Focus
from tutor.engine.state.world import Task, World


def task_of(world: World, who: int, action: Action) -> Task | None:
    wanted = (who, action.task, action.maneuver)
    return next((t for t in world.gm.tasks if (t.who, t.name, t.maneuver) == wanted), None)


def sustain(play: Play, who: int, action: Action) -> None:
    """Begin an Aim, an Evaluate or a task, or go on with it."""
    old = play[who].focus
    same = old and (old.maneuver, old.target, old.task) == (
        action.maneuver,
        action.target,
        action.task,
    )
    turns = old.turns + 1 if old and same else 1
    braced = action.braced or bool(old and same and old.braced and not action.path)
    play.set(who, focus=Focus(action.maneuver, turns, action.target, action.task, braced))
    rule = action.maneuver.rule
    if action.target is not None:
        play.note(who, f"{rule}:kept", foe=play[action.target].name, turns=turns)
    elif (task := task_of(play.world, who, action)) is None:
        play.note(who, f"{rule}:idle", turns=turns)
    elif turns < task.turns:
        play.note(who, f"{rule}:task", task=task.name, turns=turns, needed=task.turns)
    else:
        play.set(who, focus=None)
        play.note(who, f"{rule}:done", task=task.name)
        if task.wins:
            play.set_world(winner=play[who].side)


def lapse(play: Play, before: Fighter, used_on: int | None = None) -> None:
    """End whatever the fighter had before this maneuver and has not just renewed."""
    me = play[before.id]
    if me.focus is not None and me.focus is before.focus:
        play.set(me.id, focus=None)
        if used_on is None or used_on != me.focus.target:
            play.note(me.id, f"{me.focus.maneuver.rule}:lapsed")
    if me.opening is not None and me.opening is before.opening:
        play.set(me.id, opening=None)
        if used_on != me.opening.target:
            play.note(me.id, "feint.lasts:lapsed")
