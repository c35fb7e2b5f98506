"""Top-heavy weapons, which are slow to bring back."""

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Guard, Maneuver, Option
from tutor.engine.rules import hooks
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.sheet import Weapon
from tutor.engine.state.world import World


@hooks.checking_blow("weapon.unbalanced.double")
def _one_blow(_: World, blow: Blow) -> None:
    if _unbalanced(blow.weapon) and (blow.option is Option.DOUBLE or blow.rapid):
        raise Refused("weapon.unbalanced.double:no", weapon=blow.weapon.name)


@hooks.checking_blow("weapon.unbalanced")
def _no_attack_after_a_parry(world: World, blow: Blow) -> None:
    me = world.fighters[blow.attacker]
    if _unbalanced(blow.weapon) and Guard.PARRY in me.used:
        raise Refused("weapon.unbalanced:attack", who=me.name, weapon=blow.weapon.name)


@hooks.checking_defense("weapon.unbalanced")
def _no_parry_after_an_attack(need: DefenseNeed, defense: Defense) -> None:
    me = need.me
    guarded = (me.maneuver, me.option) == (Maneuver.DEFENSIVE_ATTACK, Option.INCREASED_PARRY)
    if defense.guard is Guard.PARRY and me.weapon and me.overswung and not guarded:
        raise Refused("weapon.unbalanced:parry", who=me.name, weapon=me.weapon.name)


@hooks.after_blow("weapon.unbalanced.recover")
def _left_unready(play: Play, blow: Blow) -> None:
    who, weapon = blow.attacker, blow.weapon
    if weapon.top_heavy and weapon in play[who].ways():
        if turns := int(play.rules.row("weapon.unbalanced.recover", blow.distance)):
            play.set(who, unready=turns)
            play.note(who, "weapon.unbalanced.recover", weapon=weapon.name, turns=turns)


def _unbalanced(weapon: Weapon) -> bool:
    return weapon.unbalanced and not weapon.ranged
