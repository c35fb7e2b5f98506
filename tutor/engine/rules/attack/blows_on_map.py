"""Reading the facts of an attack off the map."""

from tutor.engine.core.rulebook import Refused, Rulebook, total
from tutor.engine.core.terms import Arc, Maneuver, Option, Pace, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.legal_blows import part_meant, usual_location
from tutor.engine.rules.derived_scores import move_steps
from tutor.engine.rules.movement.legal_moves import STILL
from tutor.engine.state.declarations import Action, Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.sheet import Weapon
from tutor.engine.state.world import World


def weapon_index(me: Fighter, action: Action) -> int:
    if action.weapon is not None:
        return action.weapon
    if not me.usable():
        raise Refused("maneuver.attack:unarmed", who=me.name)
    return me.usable()[0]


def weapon_of(me: Fighter, action: Action) -> Weapon:
    return me.sheet.weapons[weapon_index(me, action)]


def facing_after(world: World, who: int, action: Action) -> int:
    """Which way a fighter faces at the end of some movement."""
    me = world.fighters[who]
    if action.facing is not None:
        return action.facing
    if action.maneuver in STILL:
        return me.facing
    foes = world.foes(who) if action.target is None else [world.fighters[action.target]]
    if not foes or foes[0].at == me.at:
        return me.facing
    return me.at.direction_to(foes[0].at)


def arrived(world: World, who: int, action: Action) -> World:
    """The world as it will be once the movement before the action is over."""
    me = world.fighters[who]
    if action.path and world.field is not None:
        me = changed(me, at=action.path[-1], footing=world.field.footing(action.path[-1]))
    if action.posture is not None:
        me = changed(me, posture=action.posture)
    world = world.with_fighter(me)
    return world.with_fighter(changed(me, facing=facing_after(world, who, action)))


def strokes(action: Action) -> list[tuple[int, bool]]:
    """Each blow of an attack: its target, and whether it is half of a Rapid Strike."""
    assert action.target is not None
    rapid = [True, True] if action.rapid else [False]
    if action.option is Option.DOUBLE:
        rapid.append(False)
    second = action.target if action.second_target is None else action.second_target
    return [(second if nth else action.target, fast) for nth, fast in enumerate(rapid)]


def read_blows(rules: Rulebook, world: World, who: int, action: Action, start: Hex) -> list[Blow]:
    """Every blow of an attack, read at once: a retreat from the first doesn't escape the second."""
    if action.target is not None and not action.rapid and action.option is not Option.DOUBLE:
        return [read_blow(rules, world, who, action, action.target, start)]
    blows: list[Blow] = []
    targets = [target for target, _ in strokes(action)]
    for nth, (target, rapid) in enumerate(strokes(action)):
        blow = read_blow(rules, world, who, action, target, start)
        spent = target in targets[:nth] and rules.method("feint.lasts") == "one attack"
        follows = targets[nth + 1 :].count(target)
        blows.append(changed(blow, rapid=rapid, feint=0 if spent else blow.feint, follows=follows))
    return blows


def read_blow(
    rules: Rulebook, world: World, who: int, action: Action, target: int, start: Hex
) -> Blow:
    """The blow that `who`, having come from `start`, would strike from where they stand."""
    me, foe, field = world.fighters[who], world.fighters[target], world.field
    assert field is not None
    weapon = weapon_of(me, action)
    arc = foe.at.arc_of(foe.facing, me.at)
    circled = arc is Arc.BACK and foe.at.arc_of(foe.facing, start) is not Arc.BACK
    focus = me.focus if me.focus and me.focus.target == target else None
    aiming = focus if focus and focus.maneuver is Maneuver.AIM and weapon.ranged else None
    yards = len(action.path) + len(action.path_after)
    walking = not yards or 2 * yards <= total(move_steps(rules, me))
    wrong_hand = action.off_hand or me.off_hand
    return Blow(
        who,
        target,
        weapon,
        action.maneuver,
        action.option,
        distance=me.at.distance(foe.at),
        location=part_meant(action.location or usual_location(rules, weapon, foe), foe),
        chinks=action.chinks,
        arc=Arc.SIDE if circled else arc,
        circled=circled,
        darkness=field.darkness + foe.unseen,
        off_hand=wrong_hand and weapon.kind is not WeaponKind.KICK,
        unfamiliar=weapon.unfamiliar,
        wild=me.at.arc_of(me.facing, foe.at) is not Arc.FRONT,
        evaluate=focus.turns if focus and focus.maneuver is Maneuver.EVALUATE else 0,
        aim=aiming.turns if aiming else 0,
        braced=bool(aiming and aiming.braced and not action.path),
        pace=Pace.WALK if walking else Pace.RUN,
        speed=foe.speed,
        feint=me.opening.margin if me.opening and me.opening.target == target else 0,
        deceptive=action.deceptive,
        rapid=action.rapid,
        shots=action.shots,
        additional=weapon.additional,
        effort=action.effort,
    )
