"""Reading the facts of an attack off the map."""

from tutor.engine.core.rulebook import Refused, Rulebook, total
from tutor.engine.core.terms import (
    HANDLESS,
    UPRIGHT,
    Arc,
    Cover,
    Effort,
    Maneuver,
    Option,
    Pace,
    Trait,
    WeaponKind,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.attack import feats, pellets, sight_lines
from tutor.engine.rules.attack.legal_blows import part_meant, usual_location
from tutor.engine.rules.derived_scores import bare_handed, move_steps, step_length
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
    if action.feat is not None:
        return feats.as_weapon(me, action.feat)
    return me.sheet.weapons[weapon_index(me, action)]


def other_hand(me: Fighter, weapon: Weapon) -> Weapon:
    """What a Dual-Weapon Attack strikes its second blow with."""
    if not weapon.ranged and weapon.kind in (WeaponKind.MELEE, WeaponKind.UNARMED):
        if me.weapon and me.weapon != weapon and weapon.second and not bare_handed(me):
            return me.weapon
        if me.second is not None and not weapon.second:
            return me.sheet.weapons[me.second]
        fists = (one for one in me.sheet.weapons if one.kind is WeaponKind.UNARMED)
        if me.free_hands > weapon.bare and (fist := next(fists, None)):
            return fist
    raise Refused("attack.dual:hands", who=me.name)


def facing_after(world: World, who: int, action: Action) -> int:
    """Which way a fighter faces at the end of some movement."""
    me = world.fighters[who]
    if action.facing is not None:
        return action.facing
    if action.maneuver in STILL:
        return me.facing
    foe = world.nearest_foe(who) if action.target is None else world.fighters[action.target]
    return me.facing if foe is None or foe.at == me.at else me.at.direction_to(foe.at)


def arrived(world: World, who: int, action: Action) -> World:
    """The world as it will be once the movement before the action is over."""
    me = world.fighters[who]
    if action.path and world.field is not None:
        me = changed(me, at=action.path[-1], footing=world.field.footing(action.path[-1]))
    if action.posture is not None:
        me = changed(me, posture=action.posture)
    world = world.with_fighter(me)
    return world.with_fighter(changed(me, facing=facing_after(world, who, action)))


def extra_attacks(rules: Rulebook, me: Fighter, action: Action) -> int:
    level = me.level(Trait.EXTRA_ATTACK)
    if not level or action.feat or not rules.has("trait.extra_attack"):
        return 0
    return 0 if weapon_of(me, action).ranged else level


def strokes(rules: Rulebook, me: Fighter, action: Action) -> list[int]:
    """The target of each blow. If one attack is split in two, those are the first."""
    assert action.target is not None
    more = (action.rapid or action.dual) + (action.option is Option.DOUBLE)
    second = action.target if action.second_target is None else action.second_target
    return [action.target, *[second] * (more + extra_attacks(rules, me, action))]


def read_blows(rules: Rulebook, world: World, who: int, action: Action, start: Hex) -> list[Blow]:
    """Every blow of an attack, read at once: a retreat from the first doesn't escape the second."""
    me = world.fighters[who]
    targets = strokes(rules, me, action)
    if len(targets) == 1:
        return [read_blow(rules, world, who, action, targets[0], start)]
    blows: list[Blow] = []
    for nth, target in enumerate(targets):
        blow, split = read_blow(rules, world, who, action, target, start), nth < 2
        spent = target in targets[:nth] and rules.method("feint.lasts") == "one attack"
        rapid, dual = action.rapid and split, action.dual and split
        blow = changed(
            blow, feint=0 if spent else blow.feint, follows=targets[nth + 1 :].count(target)
        )
        effort = tuple(one for one in blow.effort if rapid or one is not Effort.FLURRY)
        blow = changed(
            blow, rapid=rapid, dual=dual, paired=dual and targets[0] == targets[1], effort=effort
        )
        if dual and nth:
            weapon = other_hand(me, blow.weapon)
            blow = changed(
                blow,
                weapon=weapon,
                off_hand=weapon.second or not blow.off_hand,
                unfamiliar=weapon.unfamiliar,
                additional=weapon.additional,
            )
        blows.append(blow)
    return blows


def placed(rules: Rulebook, world: World, blow: Blow, start: Hex) -> Blow:
    """A blow with what follows from where its two fighters stand."""
    me, foe, field = world.fighters[blow.attacker], world.fighters[blow.defender], world.field
    assert field is not None
    arc, ranged = foe.at.arc_of(foe.facing, me.at), blow.weapon.ranged
    circled = arc is Arc.BACK and foe.at.arc_of(foe.facing, start) is not Arc.BACK
    covers = ranged and field.covered and rules.has("cover.half")
    screened = covers and sight_lines.is_behind_cover(field, foe, me)
    ducking = covers and me.posture not in UPRIGHT and sight_lines.is_behind_cover(field, me, foe)
    lined = rules.has("line.occupied") and blow.option is not Option.SUPPRESSION
    return changed(
        blow,
        distance=me.at.distance(foe.at),
        arc=Arc.SIDE if circled else arc,
        circled=circled,
        flank=foe.at.flank_of(foe.facing, me.at) if arc is Arc.SIDE else None,
        darkness=field.darkness + foe.unseen,
        unseen=foe.unseen,
        speed=foe.speed,
        close=me.at == foe.at == start,
        into_tangle=rules.has("close.tangle") and bool(sight_lines.tangled_with(world, me, foe)),
        cover=Cover.HALF if screened and blow.location in sight_lines.HALF_COVERED else None,
        pop_up=ducking,
        in_the_way=len(sight_lines.in_the_way(world, me, foe, ranged)) if lined else 0,
        higher=field.height(me.at) - field.height(foe.at),
    )


def _sees(rules: Rulebook, me: Fighter, arc: Arc) -> bool:
    sideways = arc is Arc.SIDE and me.has(Trait.PERIPHERAL_VISION)
    return rules.has("trait.wide_sight") and (sideways or me.has(Trait.ALL_ROUND_VISION))


def read_blow(
    rules: Rulebook, world: World, who: int, action: Action, target: int, start: Hex
) -> Blow:
    """The blow that `who`, having come from `start`, would strike from where they stand."""
    me, foe = world.fighters[who], world.fighters[target]
    weapon = weapon_of(me, action)
    focus = me.focus if me.focus and me.focus.target == target else None
    aiming = focus if focus and focus.maneuver is Maneuver.AIM and weapon.ranged else None
    yards = len(action.path) + len(action.path_after)
    walking = not yards or 2 * yards <= total(move_steps(rules, me))
    wrong_hand = action.off_hand or me.off_hand or (weapon.second and weapon != me.weapon)
    toward = me.at.arc_of(me.facing, foe.at)
    askance = toward is not Arc.FRONT and _sees(rules, me, toward)
    committed = action.maneuver is Maneuver.COMMITTED_ATTACK
    blow = Blow(
        who,
        target,
        weapon,
        action.maneuver,
        action.option,
        location=part_meant(action.location or usual_location(rules, weapon, foe), foe),
        chinks=action.chinks,
        off_hand=wrong_hand and weapon.kind not in HANDLESS and not weapon.feat,
        unfamiliar=weapon.unfamiliar,
        wild=toward is not Arc.FRONT and not askance,
        askance=askance,
        evaluate=focus.turns if focus and focus.maneuver is Maneuver.EVALUATE else 0,
        aim=aiming.turns if aiming else 0,
        braced=bool(aiming and aiming.braced and not action.path),
        pace=Pace.WALK if walking else Pace.RUN,
        feint=me.opening.margin if me.opening and me.opening.target == target else 0,
        deceptive=action.deceptive,
        rapid=action.rapid,
        shots=action.shots,
        additional=weapon.additional,
        effort=action.effort,
        telegraphic=action.telegraphic,
        own=action.own,
        two_steps=committed and yards > step_length(rules, me),
    )
    blow = pellets.patterned(rules, placed(rules, world, blow, start))
    if not blow.slam:
        return blow
    # After a Wait has moved either of them, the path that was declared isn't the one run.
    run = len(action.path) if action.path[-1:] == (me.at,) else start.distance(me.at)
    velocity = feats.closing_speed(foe, run, start.direction_to(foe.at))
    return feats.at_velocity(rules, me, blow, velocity)
