"""The risks of fighting unarmed: a kick that misses, and a parry with an edge."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import UPRIGHT, Feat, Guard, Location, Maneuver, RollName, WeaponKind
from tutor.engine.rules import hooks
from tutor.engine.rules.attack import exchange
from tutor.engine.rules.conditions import Circumstances, is_karate
from tutor.engine.rules.derived_scores import bare_handed, best_of, clumsiness
from tutor.engine.rules.injury import falling
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Weapon

_WOUNDS = "defense.parry.wounds"


@hooks.after_miss("attack.missed_kick")
def _overbalanced(play: Play, blow: Blow) -> None:
    me = play[blow.attacker]
    if blow.weapon.kind is WeaponKind.KICK and me.active and me.posture in UPRIGHT:
        name, level = best_of(me, "kicking")
        careful = blow.maneuver is Maneuver.DEFENSIVE_ATTACK
        bonus = play.rules.steps("maneuver.defensive_attack.kick", careful)
        base = step("attack.missed_kick", level, score=name)
        falling.stay_up(play, me.id, "attack.missed_kick", base, *bonus)


def _limb(weapon: Weapon, attacker: Fighter) -> Location:
    if weapon.kind is WeaponKind.KICK:
        return Location.LEG
    if "bite" in weapon.name.lower():
        return Location.FACE
    return Location.SHIELD_ARM if attacker.off_hand else Location.ARM


@hooks.after_stop(_WOUNDS)
def _caught_on_the_blade(play: Play, blow: Blow, defense: Defense) -> None:
    rules, unarmed = play.rules, blow.weapon.kind in (WeaponKind.UNARMED, WeaponKind.KICK)
    if defense.guard is not Guard.PARRY or not unarmed or blow.slam:
        return
    me, foe = play[blow.defender], play[blow.attacker]
    if (weapon := me.weapon) is None or bare_handed(me) or weapon.damage is None:
        return
    limb = _limb(blow.weapon, foe) if rules.has("location.choice") else Location.TORSO
    judo = blow.weapon.feat is Feat.GRAPPLE and foe.sheet.skills.get("judo") == blow.weapon.skill
    trained = judo or is_karate(blow, Circumstances(rules, foe, me))
    steps = (
        step(_WOUNDS, weapon.skill, weapon=weapon.name),
        *rules.steps(f"{_WOUNDS}.trained", trained),
    )
    test = Test(
        RollName.COUNTER,
        me.id,
        (*steps, *clumsiness(rules, me)),
        skilled=True,
        against=foe.id,
        criticals=(),
    )
    play.note(me.id, f"{_WOUNDS}:due", weapon=weapon.name, foe=foe.name, location=limb)
    if attempt(play, test).succeeded:
        cut = Blow(
            me.id, foe.id, weapon, location=limb, additional=weapon.additional, returned=True
        )
        exchange.land(play, cut, foe.id, limb, False)
