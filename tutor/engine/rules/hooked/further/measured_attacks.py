"""Committed Attack and Defensive Attack, which lie on either side of a plain one."""

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused, Step, step
from tutor.engine.core.terms import Extra, Feat, Guard, Maneuver, Option, WeaponKind
from tutor.engine.rules import hooks
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Blow, Defense

_COMMITTED = "maneuver.committed_attack"
_DEFENSIVE = "maneuver.defensive_attack"
_SPENT: dict[WeaponKind | None, Guard] = {
    WeaponKind.KICK: Guard.DODGE,
    WeaponKind.BASH: Guard.BLOCK,
}


def _dice(now: Circumstances) -> int:
    return now.blow.dice.count if now.blow and now.blow.dice else 0


@hooks.modifier(f"{_COMMITTED}.strong")
def _harder(now: Circumstances) -> list[Step]:
    rule = f"{_COMMITTED}.strong"
    return [step(rule, max(now.rules.number(rule), _dice(now) // 2))]


@hooks.modifier(_DEFENSIVE)
def _softer(now: Circumstances) -> list[Step]:
    return [step(_DEFENSIVE, min(now.rules.number(_DEFENSIVE), -_dice(now)))]


@hooks.modifier(f"{_DEFENSIVE}.increased")
def _guarded(now: Circumstances) -> list[Step]:
    bought_the_parry = now.me.overswung and now.me.option is Option.INCREASED_PARRY
    return now.rules.steps(f"{_DEFENSIVE}.increased", not bought_the_parry)


@hooks.after_blow(_COMMITTED)
def _remember_the_limb(play: Play, blow: Blow) -> None:
    if blow.maneuver is Maneuver.COMMITTED_ATTACK:
        kind = WeaponKind.BASH if blow.weapon.feat is Feat.SHIELD_RUSH else blow.weapon.kind
        play.mark(blow.attacker, _COMMITTED, _guard_spent(kind))


def _guard_spent(kind: WeaponKind | None) -> int:
    return list(Guard).index(_SPENT.get(kind, Guard.PARRY))


@hooks.turn_start(_COMMITTED)
def _recovered(play: Play, who: int) -> None:
    play.unmark(who, _COMMITTED)


@hooks.checking_defense(_COMMITTED)
def _overextended(need: DefenseNeed, defense: Defense) -> None:
    me = need.me
    if me.maneuver is Maneuver.COMMITTED_ATTACK:
        spent = me.marked(_COMMITTED) or [_guard_spent(me.weapon.kind if me.weapon else None)]
        if list(Guard).index(defense.guard) in spent:
            raise Refused(f"{_COMMITTED}:spent", who=me.name, what=defense.guard)
        if Extra.RETREAT in defense.extras:
            raise Refused(f"{_COMMITTED}:spent", who=me.name, what=Extra.RETREAT)
