"""Benefits kept up from turn to turn, and what breaks them."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import FULL_TURN, Maneuver, RollName
from tutor.engine.rules.wildcards.roll_spends import attempt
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


def after_defense(play: Play, who: int) -> None:
    focus = play[who].focus
    if focus is None or focus.maneuver not in FULL_TURN:
        return
    method = play.rules.method("focus.defense")
    if method == "any" or (method and focus.maneuver is Maneuver.AIM):
        play.set(who, focus=None)
        play.note(who, "focus.defense", maneuver=focus.maneuver)
    elif focus.maneuver is Maneuver.CONCENTRATE and play.rules.has("focus.concentrate"):
        _hold_on(play, who, focus, distracted=True)


def after_hit(play: Play, who: int, injury: int) -> None:
    focus = play[who].focus
    if focus is None or focus.maneuver not in FULL_TURN or not play[who].active:
        return
    method = play.rules.method("focus.hit")
    if method == "any" or (method and injury and focus.maneuver is Maneuver.AIM):
        _hold_on(play, who, focus, distracted=False)


def _hold_on(play: Play, who: int, focus: Focus, distracted: bool) -> None:
    will = step("focus.hit", play[who].sheet.will)
    steps = (will, *play.rules.steps("focus.concentrate", distracted))
    if attempt(play, Test(RollName.WILL, who, steps)).succeeded:
        play.note(who, "focus.hit:kept", maneuver=focus.maneuver)
    else:
        play.set(who, focus=None)
        play.note(who, "focus.hit:lost", maneuver=focus.maneuver)
