"""Carrying out a declared maneuver, with whatever interrupts it."""

from collections.abc import Callable, Sequence

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused, total
from tutor.engine.core.terms import (
    ATTACKS,
    FULL_TURN,
    TRICKS,
    Arc,
    Effort,
    Maneuver,
    Option,
    Out,
    Posture,
    Trigger,
)
from tutor.engine.core.values import changed
from tutor.engine.rules import holds, hooks
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.attack.attack_target import QUICK_SHOT
from tutor.engine.rules.attack.blows_on_map import (
    facing_after,
    weapon_index,
)
from tutor.engine.rules.injury import consequences
from tutor.engine.rules.movement import evading
from tutor.engine.rules.movement.legal_moves import (
    allowance,
    heading_of,
    obstacles,
    only_steps,
    sprints,
)
from tutor.engine.rules.movement.resuming import path_onward
from tutor.engine.rules.turns import free_actions, quick_hands, restraints, sustained
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.engine.rules.turns.quick_hands import Haste
from tutor.engine.rules.turns.striking import Charge, engage, in_zone, spray
from tutor.engine.state.declarations import Action, FreeAction
from tutor.engine.state.events import Declared, Tallied
from tutor.engine.state.fighter import Fighter, Watch
from tutor.engine.state.hexes import DIRECTIONS, Hex


def declare(play: Play, who: int, action: Action) -> None:
    play.emit(Declared(who, action))
    play.set(who, maneuver=action.maneuver, option=action.option, watch=None)


def carry_out(
    play: Play,
    who: int,
    action: Action,
    again: Callable[[], TurnNeed],
    charge: Charge | None = None,
) -> None:
    """`again` is the question to ask after a Ready that takes no time."""
    haste = quick_hands.tried(play, who, action)
    if haste is Haste.USUAL:
        _perform(play, who, action, charge)
    elif haste is Haste.INSTANT:
        following: Action | None = free_actions.ask_past(play, again)
        if following is not None:
            declare(play, who, following)
            carry_out(play, who, following, again)
        play.unmark(who, QUICK_SHOT)


def _perform(play: Play, who: int, action: Action, charge: Charge | None) -> None:
    before = play[who]
    if action.maneuver is Maneuver.WAIT:
        assert action.trigger is not None
        play.set(who, watch=Watch(action.trigger, action.target), heading=None)
        foe = "a foe" if action.target is None else play[action.target].name
        play.note(who, "maneuver.wait:set", foe=foe, trigger=action.trigger)
        _free_after(play, who, action)
        return
    if action.posture is not None:
        play.set(who, posture=action.posture)
        key = "free.action:crouch" if action.posture is Posture.CROUCHING else "move.kneel"
        if action.maneuver is Maneuver.CHANGE_POSTURE:
            key = "maneuver.change_posture:now"
        play.note(who, key, posture=action.posture)
    if action.path or action.path_after:
        steps = allowance(play.rules, before, action, sprints(play.rules, before, action))
        if len(steps) > 1:
            play.emit(Tallied(who, "move", tuple(steps)))
    if Effort.GIANT_STEP in action.effort:
        consequences.tire(play, who, Effort.GIANT_STEP.rule)
    stepping, yards = only_steps(play.rules, action), 0
    run = () if stepping else action.path + action.path_after
    # Only a slam asks which way anything went but a finished Move.
    tracked = play.rules.has("slam.attack")
    _set_pace(play, who, len(run), heading_of(before.at, run) if tracked else before.heading)
    watched = any(one.watch for one in play.world.fighters)
    if action.path:
        yards = _travel(play, who, action, action.path)
    else:
        _turn(play, who, action)
    if watched:
        yards = _past_waiters(play, before, action, yards)
    try:
        if play[who].able:
            _act(play, who, action, before.at, charge)
        if action.path_after and stepping and play[who].able:
            hooks.checking_step.run(play.rules, play.world, play[who], action.path_after)
    except Refused as refusal:
        # Legal when declared, but events have overtaken it.
        play.note(who, refusal.note.key, **refusal.note.facts)
        play.note(who, "turn.declare:overtaken")
    else:
        unshaken = play[who].posture is (action.posture or before.posture)
        if action.path_after and unshaken and yards <= len(action.path):
            yards += _travel(play, who, action, action.path_after)
    tracked |= action.maneuver is Maneuver.MOVE and yards > 1
    heading = heading_of(before.at, run[:yards]) if tracked else None
    _set_pace(play, who, 0 if stepping else yards, heading)
    play.unmark(who, evading.RULE)
    if before.focus or before.opening:
        studied_feint = play.rules.method("attack.evaluate") == "attack or feint"
        spent = strikes(action) or (studied_feint and action.maneuver in TRICKS)
        sustained.lapse(play, before, action.target if spent else None)
    consequences.faint_if_spent(play, who)
    _free_after(play, who, action)


def _past_waiters(play: Play, before: Fighter, action: Action, yards: int) -> int:
    """Meet any Wait for an attack, go on after each interruption, and return the yards in all."""
    who, rules = before.id, play.rules
    posture = action.posture or before.posture

    def go_on(yards: int) -> int:
        while _can_go(play, who, posture):
            me = changed(play[who], posture=before.posture)
            left = total(allowance(rules, me, action, sprints(rules, before, action))) - yards
            if not (path := path_onward(rules, play.world, who, action, left)):
                break
            play.note(who, "maneuver.wait:goes_on")
            if not (further := _travel(play, who, action, path)):
                break
            yards += further
        return yards

    yards = go_on(yards)
    if action.target is not None and action.maneuver in (*TRICKS, *ATTACKS) and play[who].able:
        for watcher in _watchers(play, who, Trigger.ATTACKS, play[who].at):
            _react(play, watcher, who, play[who].at)
        yards = go_on(yards)
    return yards


def _can_go(play: Play, who: int, posture: Posture) -> bool:
    """Whether someone who set out in a posture is still free to move."""
    me = play[who]
    if me.holds_on and restraints.is_held_fast(play.world, me):
        return False
    return me.able and me.posture is posture and not (me.marks and me.marked(evading.RULE))


def _set_pace(play: Play, who: int, speed: int, heading: int | None) -> None:
    me = play[who]
    if me.speed != speed or me.heading != heading:
        play.set(who, speed=speed, heading=heading)


def _turn(play: Play, who: int, action: Action) -> None:
    me, known = play[who], play.world.seen_by(who) if action.target is None else play.world
    if me.able and (facing := facing_after(known, who, action)) != me.facing:
        play.set(who, facing=facing)


def _free_after(play: Play, who: int, action: Action) -> None:
    if action.free_after is not None and play[who].active:
        aside = FreeAction(action.free_after)
        if TurnNeed(play.rules, play.world, who).allows(aside):
            free_actions.perform(play, who, aside)


def _act(play: Play, who: int, action: Action, start: Hex, charge: Charge | None) -> None:
    maneuver = action.maneuver
    if maneuver is Maneuver.SURRENDER:
        consequences.put_out(play, who, Out.SURRENDERED, "maneuver.surrender:done")
    elif maneuver in FULL_TURN or action.task is not None:
        sustained.sustain(play, who, action)
    elif maneuver is Maneuver.READY:
        weapon_handling.check_chore(play[who], action)
        weapon_handling.do_chore(play, who, action)
    elif action.target is not None and maneuver in (*TRICKS, *ATTACKS):
        engage(play, who, action, action.target, start, charge)


def _travel(play: Play, who: int, action: Action, path: Sequence[Hex]) -> int:
    """Move hex by hex for as long as nothing stops it, and return how far that was."""
    field, start, posture = play.world.field, play[who].at, play[who].posture
    assert field is not None
    trail, yards = [start], 0

    def tell() -> None:
        """Report the ground covered so far, before whatever interrupts it."""
        first, last, length = trail[0], trail[-1], len(trail) - 1
        key = "field.map:moved" if first.distance(last) == length else "field.map:winding"
        if length:
            key = "move.step:moved" if only_steps(play.rules, action) else key
            play.note(who, key, yards=length, way=DIRECTIONS[first.direction_to(last)])
        del trail[:-1]

    for spot in path:
        me = play[who]
        if not _can_go(play, who, posture) or me.at.distance(spot) != 1:
            break
        foes, friends = obstacles(play.world, who)
        if spot == path[-1] and spot in friends:
            break
        if yards and me.at in foes and not action.evading:
            break
        if yards and evading.is_needed(play, who):
            came_from = path[yards - 2] if yards > 1 else start
            tell()
            if not evading.gets_past(play, who, came_from):
                break
        holds.release(play, who)
        yards += 1
        if field.terrain(spot) is None:
            tell()
            consequences.put_out(play, who, Out.FLED, "field.escape")
            return yards
        facing = me.at.direction_to(spot) if len(path) > 1 or action.feat else me.facing
        play.set(who, at=spot, facing=facing, footing=field.footing(spot))
        for hold in me.holds_on:
            play.set(hold.by, at=spot, footing=field.footing(spot))
            if yards == 1:
                play.note(who, "grapple.held:drags", foe=play[hold.by].name)
        trail.append(spot)
        for gunner in play.world.fighters:
            if (
                gunner.zone
                and gunner.id != who
                and in_zone(gunner, spot)
                and not in_zone(gunner, me.at)
            ):
                tell()
                play.note(who, "option.suppression:enters", foe=gunner.name)
                spray(play, gunner.id, who)
        if any(foe.watch for foe in play.world.fighters):
            for watcher in _watchers(play, who, Trigger.MOVES, me.at):
                tell()
                _react(play, watcher, who, start)
    tell()
    _turn(play, who, action)
    here = play[who].at
    for foe in play.world.enemies(who) if yards else ():
        if foe.at == here:
            play.note(who, "field.close_combat", foe=foe.name)
    return yards


def _watchers(play: Play, who: int, doing: Trigger, came_from: Hex) -> list[int]:
    """The foes whose Wait is set off by what a fighter has just done, in turn order."""
    mover, found = play[who], []
    for watcher in map(play.world.fighters.__getitem__, play.world.order):
        watch = watcher.watch
        if watch is None or watcher.side == mover.side or watch.foe not in (None, who):
            continue
        if watcher.at.arc_of(watcher.facing, mover.at) is Arc.BACK:
            continue
        if watch.trigger is Trigger.APPROACHES and doing is Trigger.MOVES:
            distance = watcher.at.distance(mover.at)
            if distance <= _guarded_yards(watcher) and distance < watcher.at.distance(came_from):
                found.append(watcher.id)
        elif watch.trigger is doing:
            found.append(watcher.id)
    return found


def _guarded_yards(watcher: Fighter) -> int:
    thrusting = watcher.option is Option.STOP_THRUST
    serving = (one for one in watcher.ways() if (one.thrusts if thrusting else not one.ranged))
    return max((max(watcher.reach(mode)) for mode in serving), default=1)


def _react(play: Play, who: int, mover: int, start: Hex) -> None:
    me = play[who]
    if me.watch is None or not me.able or not play[mover].active:
        return
    play.note(who, "maneuver.wait:triggered", foe=play[mover].name, trigger=me.watch.trigger)

    def need() -> TurnNeed:
        return TurnNeed(play.rules, play.world.seen_by(who), who, triggered_by=mover)

    action: Action | None = free_actions.ask_past(play, need)
    if action is None:
        play.note(who, "maneuver.wait:holds")
        return
    closed = me.at.distance(start) - me.at.distance(play[mover].at)
    charge = Charge(mover, max(0, closed)) if me.option is Option.STOP_THRUST else None
    if charge and strikes(action) and not action.feat:
        # Which mode is the usual one changes once the point is no longer set.
        action = changed(action, weapon=weapon_index(play[who], action))
    declare(play, who, action)
    carry_out(play, who, action, need, charge)
