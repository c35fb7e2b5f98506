"""What a grapple stops its two fighters from doing, and what it does from turn to turn."""

from collections.abc import Collection

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import (
    LEFT,
    LOWER_PARTS,
    WEAPON_ARM,
    Extra,
    Feat,
    Guard,
    Location,
    WeaponKind,
)
from tutor.engine.rules import holds, hooks
from tutor.engine.rules.defense import off_hand
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import bare_handed
from tutor.engine.rules.injury import consequences
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Weapon
from tutor.engine.state.world import World

_LEFT_ARMS = tuple(LEFT[part] for part in WEAPON_ARM)


def _arms_for(weapon: Weapon, left: bool) -> tuple[Location, ...]:
    return WEAPON_ARM + _LEFT_ARMS if weapon.two_handed else _LEFT_ARMS if left else WEAPON_ARM


def _check_limb(me: Fighter, parts: Collection[Location]) -> None:
    for hold in me.holds_on:
        if hold.location in parts:
            raise Refused("grapple.held:limb", who=me.name, location=hold.location)


@hooks.checking_blow("grapple.held")
def _limbs_for_a_blow(world: World, blow: Blow) -> None:
    me, weapon = world.fighters[blow.attacker], blow.weapon
    if not me.holds_on and me.holding is None:
        return
    if me.pinned:
        raise Refused("grapple.pin:helpless", who=me.name)
    wrestling = me.holding == blow.defender and not world.fighters[blow.defender].pinned
    if weapon.ranged and (me.holds_on or wrestling):
        raise Refused("grapple.held:maneuver", what="shooting")
    if weapon.kind is WeaponKind.KICK:
        _check_limb(me, LOWER_PARTS)
    elif weapon.kind is WeaponKind.BASH or weapon.feat is Feat.SHIELD_RUSH:
        _check_limb(me, _LEFT_ARMS)
    elif not weapon.bites:
        _check_limb(me, _arms_for(weapon, blow.off_hand))
        if weapon.kind is WeaponKind.UNARMED and me.holding is not None and not me.free_hands:
            raise Refused("grapple.attack:busy", who=me.name)


@hooks.checking_defense("grapple.held")
def _limbs_for_a_defense(need: DefenseNeed, defense: Defense) -> None:
    me = need.me
    if not me.holds_on and me.holding is None:
        return
    if Extra.RETREAT in defense.extras or Extra.DROP in defense.extras:
        raise Refused("grapple.held:retreat")
    if defense.guard is Guard.BLOCK:
        _check_limb(me, _LEFT_ARMS)
    elif defense.guard is Guard.PARRY and me.weapon and not bare_handed(me):
        _check_limb(me, _arms_for(me.weapon, off_hand.is_used(me)))
    elif defense.guard is Guard.PARRY and me.holding is not None and not me.free_hands:
        raise Refused("grapple.attack:busy", who=me.name)


@hooks.turn_start("grapple.held")
def _time_passes(play: Play, who: int) -> None:
    for hold in play[who].holds_on:
        if hold.rest:
            holds.amend(play, who, hold, rest=hold.rest - 1)
    if any(hold.choked for hold in play[who].holds_on):
        consequences.lose_fp(play, who, "grapple.choke.breath")
        consequences.faint_if_spent(play, who)
