"""The blow that a ruling file describes, and the grapple that it may be struck in."""

from collections.abc import Iterator

from tutor.content.ruling_form import FLANKS, HoldForm, Role, RulingForm
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import (
    HANDLESS,
    STRUGGLES,
    Arc,
    DamageType,
    Effort,
    Feat,
    Flank,
    Location,
    Posture,
    RollName,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.attack import feats, pellets
from tutor.engine.rules.attack.legal_blows import usual_location
from tutor.engine.rules.injury import hazards
from tutor.engine.ruling import Subject
from tutor.engine.state.declarations import Blast, Blow, Fall
from tutor.engine.state.fighter import Fighter, Hold
from tutor.engine.state.sheet import CLOSE, Weapon

_RESTS_ON = {
    "close": "close.defense",
    "into_close_combat": "close.tangle",
    "cover": "cover.half",
    "in_the_way": "line.occupied",
    "higher": "height.reach",
    "quick_shot": "trait.heroic_archer",
}
_FOR_SHOTS = ("cover", "pop_up", "quick_shot")


def for_a_shove(attacker: Fighter) -> Fighter:
    """Without 'thrust', a bare or nameless crushing weapon is taken to give it."""
    weapon = attacker.weapon
    if attacker.sheet.thrust or not (weapon and weapon.damage):
        return attacker
    if weapon.damage.type is DamageType.CRUSHING and (
        weapon.bare or weapon.name in ("weapon", "shove")
    ):
        return changed(attacker, held=None, sheet=changed(attacker.sheet, thrust=weapon.damage))
    return attacker


def in_their_grapple(
    form: RulingForm, attacker: Fighter, defender: Fighter
) -> tuple[Fighter, Fighter]:
    """A takedown, a pin, a choke or breaking free implies the hold that it needs."""
    feat, given = form.attack.action, form.hold
    if given is None and feat in STRUGGLES:
        given = HoldForm(by=Role.DEFENDER if feat is Feat.BREAK_FREE else Role.ATTACKER)
    if given is None:
        return attacker, defender
    holder, held = (attacker, defender) if given.by is Role.ATTACKER else (defender, attacker)
    part = given.location or (Location.NECK if feat is Feat.CHOKE else Location.TORSO)
    hands = given.hands or max(1, holder.free_hands)
    holder = changed(holder, holding=held.id, hands_holding=hands)
    held = changed(held, holds_on=(Hold(holder.id, part.part, hands, given.pinned),))
    if given.pinned or (feat is Feat.PIN and "posture" not in vars(form.defender)):
        held = changed(held, posture=Posture.PRONE)
    return (holder, held) if given.by is Role.ATTACKER else (held, holder)


def _hazard(form: RulingForm) -> Fall | Blast | None:
    if fall := form.fall:
        return Fall(fall.yards, fall.surface == "soft", fall.controlled)
    if blast := form.blast:
        return Blast(blast.yards, blast.dice, blast.contact, blast.inside)
    return None


def _weapon(rules: Rulebook, form: RulingForm, attacker: Fighter, defender: Fighter) -> Weapon:
    hazard, feat = _hazard(form), form.attack.action
    if isinstance(hazard, Fall):
        return Weapon("fall", 0, hazards.fall_dice(rules, defender.sheet.hp, hazard))
    if hazard is not None:
        return Weapon("blast", 0, attacker.weapon.damage if attacker.weapon else None)
    if feat is None:
        reach = (CLOSE,) if form.attack.close else (1,)
        return attacker.weapon or Weapon("weapon", attacker.sheet.dx, None, reach=reach)
    weapon, velocity = feats.as_weapon(attacker, feat), form.attack.velocity
    return (
        weapon
        if velocity is None
        else changed(weapon, damage=feats.slam_dice(rules, attacker, velocity))
    )


def blow_of(rules: Rulebook, ruling: RulingForm, attacker: Fighter, defender: Fighter) -> Blow:
    form, weapon = ruling.attack, _weapon(rules, ruling, attacker, defender)
    weapon = changed(weapon, damage=ruling.basic_damage or weapon.damage)
    usual_distance = CLOSE if form.close else max(weapon.reach)
    rolled = ruling.fall and RollName.LOCATION in ruling.dice and rules.has("location.random")
    usual_part = Location.RANDOM if rolled else usual_location(rules, weapon, defender)
    handed = weapon.kind not in HANDLESS and not weapon.feat
    blow = Blow(
        attacker.id,
        defender.id,
        weapon,
        form.maneuver,
        form.option,
        distance=usual_distance if form.distance is None else form.distance,
        location=(form.location or usual_part).part,
        chinks=form.chinks,
        arc=Arc.SIDE if form.arc in FLANKS else Arc(form.arc),
        darkness=form.darkness,
        off_hand=form.off_hand or (attacker.off_hand and handed),
        unfamiliar=form.unfamiliar or weapon.unfamiliar,
        wild=form.wild_swing,
        evaluate=form.evaluate,
        aim=form.aim,
        braced=form.braced,
        pace=form.pace,
        speed=form.speed,
        feint=form.feint,
        deceptive=form.deceptive,
        rapid=form.rapid_strike or Effort.FLURRY in form.effort,
        shots=form.shots,
        charge=form.charge,
        additional=form.additional or weapon.additional,
        effort=tuple(dict.fromkeys(form.effort)),
        flank=Flank(form.arc) if form.arc in FLANKS else None,
        close=form.close or ruling.hold is not None,
        into_tangle=form.into_close_combat,
        dual=form.dual,
        paired=form.dual,
        telegraphic=form.telegraphic,
        two_steps=form.two_steps,
        velocity=form.velocity or 0,
        cover=form.cover if weapon.ranged or ruling.subject is Subject.DAMAGE else None,
        cover_dr=form.cover_DR,
        pop_up=form.pop_up and weapon.ranged,
        quick=form.quick_shot,
        in_the_way=form.in_the_way,
        higher=form.higher,
        hazard=_hazard(ruling),
    )
    if ruling.hold is not None and form.distance is None and CLOSE in weapon.reach:
        blow = changed(blow, distance=CLOSE)
    return pellets.patterned(rules, blow)


def unplayed(rules: Rulebook, form: RulingForm, blow: Blow) -> Iterator[str]:
    """What the file says of the attack that these rules, or this weapon, make nothing of."""
    if blow.flank and not rules.has("defense.flank"):
        yield (
            f"From the {blow.flank} counts as from the side. The {rules.name} rules don't have "
            "the book's limits on the shield side and the weapon side (B390)."
        )
    for key, rule in _RESTS_ON.items():
        if getattr(form.attack, key) and not rules.has(rule):
            yield f"'{key}' plays no part. The {rules.name} rules lack: {rules.rules[rule].name}."
    for key in _FOR_SHOTS:
        if getattr(form.attack, key) and not blow.weapon.ranged and form.subject is Subject.ATTACK:
            yield f"'{key}' is for a ranged attack, and this is melee."
