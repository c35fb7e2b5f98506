"""How far a maneuver lets a fighter go, and which paths are open."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor

from tutor.engine.core.rulebook import Refused, Rulebook, Step, step, total
from tutor.engine.core.terms import LYING, SLAMS, UPRIGHT, Arc, Effort, Maneuver, Option, Posture
from tutor.engine.rules import hooks
from tutor.engine.rules.derived_scores import move_steps, step_length
from tutor.engine.state.declarations import Action
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import WALL, World

STILL = (Maneuver.DO_NOTHING, Maneuver.CHANGE_POSTURE, Maneuver.WAIT, Maneuver.SURRENDER)
_RUNNING = (Maneuver.MOVE, Maneuver.MOVE_AND_ATTACK)


def only_steps(rules: Rulebook, action: Action) -> bool:
    """Whether the maneuver's movement is a step, and not a share of Move."""
    if action.option is Option.INCREASED_DODGE and rules.has("move.dodging"):
        return False
    return action.maneuver not in (*STILL, *_RUNNING, Maneuver.ALL_OUT_ATTACK)


def allowance(rules: Rulebook, me: Fighter, action: Action, sprinting: bool = False) -> list[Step]:
    """The hexes that an action may cross, as steps."""
    planted = action.option is Option.SUPPRESSION and rules.method(action.option.rule) == "still"
    if action.maneuver in STILL or planted:
        return [step(action.maneuver.rule, 0)]
    if only_steps(rules, action):
        steps = [step("move.step", step_length(rules, me))]
        if action.maneuver is Maneuver.COMMITTED_ATTACK:
            steps.append(step(action.maneuver.rule, total(steps)))
        if Effort.GIANT_STEP in action.effort:
            steps.append(step("effort.giant_step", steps[0].value))
        if me.posture is Posture.SITTING:
            steps.append(step("move.posture", -total(steps), posture=me.posture))
        return steps
    steps = move_steps(rules, me)
    move = total(steps)
    if action.maneuver is Maneuver.ALL_OUT_ATTACK and action.feat not in SLAMS:
        half = max(ceil(move / 2), min(move, rules.number("move.all_out")))
        steps.append(step("move.all_out", half - move))
    elif action.maneuver is Maneuver.ALL_OUT_DEFENSE:
        steps.append(step("move.dodging", ceil(move / 2) - move))
    elif sprinting:
        steps.append(step("move.sprint", max(1, floor(move * rules.ratio("move.sprint")))))
    if me.posture is not Posture.STANDING:
        upright = total(steps)
        slowed = min(upright, _in_posture(me.posture, upright))
        steps.append(step("move.posture", slowed - upright, posture=me.posture))
    return steps


def _in_posture(posture: Posture, move: int) -> int:
    if posture is Posture.SITTING:
        return 0
    if posture in LYING:
        return 1
    return max(1, floor(move * Fraction(2 if posture is Posture.CROUCHING else 1, 3)))


def heading_of(start: Hex, path: Sequence[Hex]) -> int | None:
    """The way that a path runs, if it is as short as a straight line."""
    if not path or start.distance(path[-1]) != len(path):
        return None
    return start.direction_to(path[-1])


def sprints(rules: Rulebook, me: Fighter, action: Action) -> bool:
    if action.maneuver is not Maneuver.MOVE or me.heading is None or not rules.has("move.sprint"):
        return False
    heading = heading_of(me.at, action.path)
    straight = heading is not None and (heading - me.heading) % 6 in (0, 1, 5)
    return straight and me.posture is Posture.STANDING


def obstacles(world: World, who: int) -> tuple[set[Hex], set[Hex]]:
    """The hexes that a fighter can't pass through, and those where they can't stop."""
    standing = {f.at for f in world.enemies(who) if f.posture in UPRIGHT and f.holding != who}
    return standing, {friend.at for friend in world.friends(who)}


def check_movement(rules: Rulebook, world: World, who: int, action: Action) -> None:
    me = world.fighters[who]
    path = action.path + action.path_after
    if Effort.GIANT_STEP in action.effort:
        rules.require("effort.giant_step")
        if not only_steps(rules, action):
            raise Refused("effort.giant_step:maneuver")
    if action.facing is not None and action.facing != me.facing and action.maneuver in STILL:
        raise Refused(f"{action.maneuver.rule}:still")
    if not path:
        return
    steps = allowance(rules, me, action, sprints(rules, me, action))
    if action.maneuver in STILL:
        raise Refused(f"{action.maneuver.rule}:still")
    if len(path) > total(steps):
        raise Refused(f"{steps[-1].rule}:far", who=me.name, most=total(steps), wanted=len(path))
    if action.path_after and action.maneuver is Maneuver.ALL_OUT_ATTACK:
        raise Refused("move.all_out:after")
    if action.maneuver is Maneuver.ALL_OUT_ATTACK and rules.method("move.all_out") == "forward":
        if me.at.arc_of(me.facing, path[-1]) is not Arc.FRONT:
            raise Refused("move.all_out:forward")
    if action.evading:
        rules.require("move.evade")
    _check_path(world, me, path, (len(action.path), len(path)), action.evading)
    if action.path and action.target is not None and _off_map(world, action.path[-1]):
        raise Refused("field.escape:gone")
    hooks.checking_step.run(rules, world, me, path)


def _off_map(world: World, spot: Hex) -> bool:
    return world.field is not None and world.field.terrain(spot) is None


def _check_path(
    world: World, me: Fighter, path: Sequence[Hex], stops: tuple[int, int], evading: bool
) -> None:
    assert world.field is not None
    foes, friends = obstacles(world, me.id)
    here = me.at
    for nth, spot in enumerate(path, 1):
        if here.distance(spot) != 1 or world.field.terrain(spot) == WALL:
            raise Refused("field.map:wall")
        if nth < len(path) and _off_map(world, spot):
            raise Refused("field.escape:gone")
        if nth < len(path) and spot in foes and path[nth] != here and not evading:
            raise Refused("field.close_combat:through")
        if nth in stops and spot in friends and spot != me.at:
            raise Refused("field.map:taken")
        here = spot
