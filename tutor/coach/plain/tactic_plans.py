"""What each tactic tries on its turn, in order. The first that is legal is taken."""

from collections.abc import Callable, Iterator
from itertools import chain, takewhile

from tutor.coach.plain import armament, shooting, striking, wrestling
from tutor.coach.plain.armament import GOOD_SHOT, to_hit
from tutor.coach.stakes import Role
from tutor.engine.asking import Answer
from tutor.engine.core.terms import (
    LYING,
    Chore,
    Free,
    Maneuver,
    Option,
    Posture,
    Trait,
    Trigger,
    WeaponKind,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.derived_scores import low_hp
from tutor.engine.rules.injury import bodies
from tutor.engine.rules.movement import routes
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, full_burst
from tutor.engine.state.declarations import Action, FreeAction
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex

Tries = Iterator[Action | FreeAction]
_PATIENT_ROUNDS = 3
"""After this many rounds nobody holds back, so that two careful fighters still meet."""
_GUARDING_ROUNDS = 6
_CRAWLING_ROUNDS = 30
_REASONING_IQ = 6
_LONGEST_CLIMB = 20
_CROWD = 3
_AT_HAND = 3
"""Within this many yards a foe is a threat, and a friend is a help."""


def first_legal(need: TurnNeed, role: Role) -> Answer:
    nearest, guards = need.world.nearest_foe(need.who), role.guards
    if nearest is None:
        return None if need.optional else Action(Maneuver.DO_NOTHING)
    if need.cutting_in:
        return None
    foe = _quarry(need, nearest, role.hunts)
    plans = [_PLANS[role.tactic](need, foe)]
    if guards is not None and need.world.fighters[guards].active:
        plans = [_close_to(need, need.world.fighters[guards], plans[0])]
    if need.me.raging:
        plans = [_reckless(need, foe)]
    if need.me.holds_on or need.me.holding is not None:
        plans.insert(0, wrestling.in_a_grapple(need, yields=_would_yield(need.me)))
    if need.triggered_by is not None:
        foe = need.world.fighters[need.triggered_by]
        plans = [iter([need.serving(Action(Maneuver.ATTACK, target=foe.id))])]
    elif need.compel and need.compel.maneuver:
        plans.insert(0, need.actions(need.compel.maneuver))
    for plan in plans:
        if (choice := next(filter(need.allows, plan), None)) is not None:
            return choice
    return None if need.optional else _last_resort(need)


def _close_to(need: TurnNeed, ward: Fighter, plan: Tries) -> Tries:
    """A plan without the parts that would stray from a friend, while the foes may yet come."""
    me, move = need.me, Action(Maneuver.MOVE)
    if need.world.past_round(_GUARDING_ROUNDS):
        yield from plan
    for choice in plan:
        path = choice.path + choice.path_after if isinstance(choice, Action) else ()
        if not path or path[-1].distance(ward.at) <= 2:
            yield choice
    if me.at.distance(ward.at) > 1:
        yield need.fitted(
            changed(move, path=routes.toward(need.world, me.id, ward.at, need.budget(move)))
        )
    yield Action(Maneuver.WAIT, trigger=Trigger.APPROACHES)


def _quarry(need: TurnNeed, nearest: Fighter, hunts: int | None) -> Fighter:
    me, hunted = need.me, None if hunts is None else need.world.fighters[hunts]
    if hunted is None or not hunted.active or hunted.side == me.side:
        foes = need.world.foes(me.id) if shooting.has_missile(me) else []
        clear = (foe for foe in foes if len(foes) > 1 and shooting.is_open(need, me.at, foe))
        return next(clear, nearest)
    in_the_way = me.at.distance(nearest.at) <= 1 and me.at.distance(hunted.at) > 2
    return nearest if in_the_way else hunted


def _reasons(me: Fighter) -> bool:
    """Beasts, the walking dead and the berserk neither size a foe up nor ask for quarter."""
    return me.sheet.iq >= _REASONING_IQ and not me.has(Trait.UNNATURAL) and not me.raging


def _last_resort(need: TurnNeed) -> Action:
    """Hold on for an opening, or give up if there is nothing left to fight with."""
    me = need.me
    helpless = not me.usable() or me.armless
    if not (me.raging or me.to_the_end) and (
        helpless or (me.lame and need.world.past_round(_CRAWLING_ROUNDS))
    ):
        return Action(Maneuver.SURRENDER)
    guarded = Action(Maneuver.ALL_OUT_DEFENSE, Option.INCREASED_DODGE)
    tries = chain((guarded, Action(Maneuver.DO_NOTHING)), need.actions(Maneuver.ALL_OUT_ATTACK))
    return next(filter(need.allows, tries))


def _reckless(need: TurnNeed, foe: Fighter) -> Tries:
    yield from _recover(need, foe)
    me = need.me
    sprayed = [f for f in need.world.fighters if f.active and f.at.distance(foe.at) <= 1]
    if len(sprayed) > 1 and all(one.side != me.side for one in sprayed):
        yield Action(Maneuver.ALL_OUT_ATTACK, Option.SUPPRESSION, foe.id, shots=full_burst(me))
    options = [Option.DETERMINED]
    if me.weapon is not None and me.weapon.skill - me.shock > GOOD_SHOT:
        options.insert(0, Option.DOUBLE if bodies.is_diffuse(need.rules, foe) else Option.STRONG)
    if me.second is not None:
        blows = striking.strikes(need, foe, Maneuver.ALL_OUT_ATTACK, Option.DETERMINED)
        pairs = (changed(blow, dual=True) for blow in blows)
        yield from (pair for pair in pairs if to_hit(need, pair) >= GOOD_SHOT)
    for option in options:
        yield from striking.strikes(need, foe, Maneuver.ALL_OUT_ATTACK, option)
    yield from armament.regrips(need, foe)
    yield from wrestling.slams(need, foe)
    yield from striking.strikes(need, foe, Maneuver.MOVE_AND_ATTACK)
    yield from _advance(need, foe)


def _novice(need: TurnNeed, foe: Fighter) -> Tries:
    """Walks up and swings, and gives up sooner than most."""
    if need.me.out_of_hp() and _would_yield(need.me):
        yield Action(Maneuver.SURRENDER)
    yield from _recover(need, foe)
    yield from striking.strikes(need, foe, Maneuver.ATTACK)
    yield from armament.regrips(need, foe)
    yield from _advance(need, foe)


def _grappler(need: TurnNeed, foe: Fighter) -> Tries:
    yield from _get_up(need, foe)
    yield from wrestling.grabs(need, foe)
    yield from _cautious(need, foe)


def _cautious(need: TurnNeed, foe: Fighter) -> Tries:
    me, early = need.me, not need.world.past_round(_PATIENT_ROUNDS)
    if me.out_of_hp() and not need.world.friends(me.id) and _would_yield(me):
        yield Action(Maneuver.SURRENDER)
    yield from _prepare(need, foe)
    if me.shock > 2:
        yield Action(Maneuver.ALL_OUT_DEFENSE, Option.DOUBLE_DEFENSE)
    yield from shooting.take_aim(need, foe)
    attacks = striking.measured(need, striking.strikes(need, foe, Maneuver.ATTACK))
    if _holds_the_high_ground(need, foe):
        yield from (one for one in attacks if striking.height(need, striking.end_of(me, one)))
        yield Action(Maneuver.WAIT, trigger=Trigger.APPROACHES)
    else:
        yield from attacks
    yield from armament.regrips(need, foe)
    if not _reasons(me) or _is_wide_open(foe):
        yield from striking.strikes(need, foe, Maneuver.MOVE_AND_ATTACK)
    elif early and foe.watch is None and me.at.distance(foe.at) <= foe.sheet.basic_move + 1:
        yield Action(Maneuver.WAIT, Option.STOP_THRUST, trigger=Trigger.APPROACHES)
        if me.focus is None and not shooting.has_missile(me):
            yield Action(Maneuver.EVALUATE, target=foe.id)
    yield from _with_friends(need, _advance(need, foe))


def _holds_the_high_ground(need: TurnNeed, foe: Fighter) -> bool:
    """It is worth keeping for a while, against a foe who has to come to it."""
    me = need.me
    if striking.height(need, me.at) <= striking.height(need, foe.at) or not need.rules.has(
        "height.defense"
    ):
        return False
    if shooting.has_missile(me) or shooting.has_missile(foe) or not _reasons(me):
        return False
    reach = max((max(way.reach) for way in foe.ways()), default=0)
    return me.at.distance(foe.at) > reach and not need.world.past_round(_GUARDING_ROUNDS)


def _skirmisher(need: TurnNeed, foe: Fighter) -> Tries:
    me, world = need.me, need.world
    if low_hp(need.rules, me) is not None or me.out_of_hp():
        yield from _get_up(need, foe)
        yield from _run(need)
    yield from _prepare(need, foe)
    yield from shooting.take_aim(need, foe)
    if me.weapon and not me.weapon.ranged:
        reach = max(me.reach(me.weapon))
        step = routes.behind(world, me.id, foe.id, 1, reach)
        if not step or foe.at.arc_of(foe.facing, step[-1]) != "front":
            yield from striking.measured(
                need, iter([Action(Maneuver.ATTACK, target=foe.id, path=step)])
            )
    for attack in striking.measured(need, striking.strikes(need, foe, Maneuver.ATTACK)):
        if not attack.path:
            yield changed(attack, path_after=routes.away(world, me.id, 1))
        yield attack
    yield from armament.regrips(need, foe)
    if _is_wide_open(foe):
        yield from striking.strikes(need, foe, Maneuver.MOVE_AND_ATTACK)
    yield from _with_friends(need, chain(_circle(need, foe), _advance(need, foe)))


def _is_wide_open(foe: Fighter) -> bool:
    """Even a blow on the run is worth trying at someone who can't defend."""
    return foe.maneuver is Maneuver.ALL_OUT_ATTACK


def _circle(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    me, move = need.me, Action(Maneuver.MOVE)
    if me.weapon and not me.weapon.ranged:
        reach = max(me.reach(me.weapon))
        if path := routes.behind(need.world, me.id, foe.id, need.budget(move), reach):
            yield need.fitted(changed(move, path=path))


def _with_friends(need: TurnNeed, moves: Iterator[Action]) -> Tries:
    """Moves cut short of where they would leave a fighter alone among a crowd of foes."""
    me, world = need.me, need.world
    early = not world.past_round(_GUARDING_ROUNDS)
    if not (early and _reasons(me) and (friends := world.friends(me.id))):
        yield from moves
        return

    def exposed(spot: Hex) -> bool:
        if any(friend.at.distance(spot) <= _AT_HAND for friend in friends):
            return False
        return sum(foe.at.distance(spot) <= _AT_HAND for foe in world.enemies(me.id)) >= _CROWD

    for move in moves:
        if not move.path or not exposed(move.path[-1]) or exposed(me.at):
            yield move
        else:
            safe = tuple(takewhile(lambda spot: not exposed(spot), move.path))
            yield from [need.fitted(changed(move, path=safe))] * bool(safe)
            yield Action(Maneuver.WAIT, trigger=Trigger.APPROACHES)


def _fleeing(need: TurnNeed, foe: Fighter) -> Tries:
    yield from _get_up(need, foe)
    yield from _run(need)
    yield from _cautious(need, foe)


def _busy(need: TurnNeed, foe: Fighter) -> Tries:
    for task in need.world.gm.tasks:
        if task.who == need.who:
            yield Action(task.maneuver, task=task.name)
    if need.world.friends(need.who):
        yield Action(Maneuver.ALL_OUT_DEFENSE, Option.INCREASED_DODGE)
    yield from _cautious(need, foe)


_PLANS: dict[str, Callable[[TurnNeed, Fighter], Tries]] = {
    "reckless": _reckless,
    "cautious": _cautious,
    "skirmisher": _skirmisher,
    "expert": _cautious,
    "fleeing": _fleeing,
    "busy": _busy,
    "grappler": _grappler,
    "novice": _novice,
}


def _get_up(need: TurnNeed, foe: Fighter) -> Tries:
    me = need.me
    if me.posture is Posture.CROUCHING and not (me.lost and me.weapon is None):
        yield FreeAction(Free.RISE)
    elif me.posture in LYING and not shooting.can_stay_prone(need, foe):
        yield Action(Maneuver.CHANGE_POSTURE, posture=Posture.KNEELING)
    elif me.posture not in (Posture.STANDING, Posture.CROUCHING, *LYING):
        if me.weapon is None:
            yield from (need.picking_up(lost.weapon) for lost in me.lost)
        if not shooting.has_missile(me) or not shooting.endangers(need, me.at, foe):
            yield Action(Maneuver.ATTACK, target=foe.id, posture=Posture.STANDING)
        if me.at.distance(foe.at) > 2:
            yield from shooting.reloads(need, Posture.STANDING)
        yield Action(Maneuver.CHANGE_POSTURE, posture=Posture.STANDING)


def _prepare(need: TurnNeed, foe: Fighter) -> Tries:
    """What a thinking fighter sees to before attacking."""
    yield from shooting.use_cover(need, foe)
    yield from _recover(need, foe)
    yield from armament.changes(need, foe)


def _recover(need: TurnNeed, foe: Fighter) -> Tries:
    """Get back on one's feet with a working weapon."""
    me, ready = need.me, Maneuver.READY
    yield from _get_up(need, foe)
    draws = [Action(ready, chore=Chore.DRAW, weapon=n) for n in range(len(me.sheet.weapons))]
    if me.weapon is None:
        yield from (need.picking_up(lost.weapon) for lost in me.lost)
        yield from draws
        yield FreeAction(Free.RISE)
        for spot in _worth_fetching(need):
            move = Action(Maneuver.MOVE)
            if path := routes.toward(need.world, me.id, spot, need.budget(move)):
                yield need.fitted(changed(move, path=path))
    elif me.loaded() == 0:
        if me.at.distance(foe.at) <= 2:
            yield from (draw for n, draw in enumerate(draws) if not me.sheet.weapons[n].ranged)
        yield from shooting.reloads(need)
    yield Action(ready, chore=Chore.RECOVER)


def _worth_fetching(need: TurnNeed) -> Iterator[Hex]:
    """Where dropped weapons lie. Someone who can still punch goes only for one close by."""
    me, foes = need.me, need.world.enemies(need.who)
    for lost in me.lost:
        if (spot := lost.at) is None:
            continue
        near = 1 < me.at.distance(spot) <= me.sheet.basic_move
        thrown = me.sheet.weapons[lost.weapon].kind is WeaponKind.THROWN
        if not me.usable() or (near and not thrown and all(foe.at != spot for foe in foes)):
            yield spot


def _advance(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    """Move to where the weapon reaches, which may be further off."""
    me, move = need.me, Action(Maneuver.MOVE)
    if not me.usable():
        yield from _run(need)
        return
    weapon = me.sheet.weapons[me.usable()[0]]
    if weapon.ranged:
        yield from shooting.find_a_line(need, foe)
    elif striking.height(need, foe.at) > striking.height(need, me.at):
        if climb := striking.level_path(need, foe, me.reach(weapon), _LONGEST_CLIMB):
            yield need.fitted(changed(move, path=climb))
    reach = max(1, me.at.distance(foe.at) // 2) if weapon.ranged else max(me.reach(weapon))
    if me.at.distance(foe.at) < reach and not weapon.ranged:
        path = routes.to_reach(need.world, me.id, foe.at, (reach,), reach, need.budget(move))
    else:
        path = routes.toward(need.world, me.id, foe.at, need.budget(move), reach)
    if path:
        yield need.fitted(changed(move, path=path))


def _would_yield(me: Fighter) -> bool:
    return _reasons(me) and not me.to_the_end


def _run(need: TurnNeed) -> Iterator[Action]:
    if need.me.to_the_end:
        return
    move = Action(Maneuver.MOVE)
    if path := routes.escape(need.world, need.who, need.budget(move)):
        yield need.fitted(changed(move, path=path))
