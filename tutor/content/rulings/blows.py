"""The blow that a ruling file describes, and the grapple that it may be struck in."""

from tutor.content.ruling_form import ANOTHER, FLANKS, AttackForm, HoldForm, Role, RulingForm
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import (
    HANDLESS,
    LYING,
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

OUTSIDER = 2
"""The id of whoever else has a hold, which no fighter of a ruling has."""


def for_an_action(form: RulingForm, attacker: Fighter) -> Fighter:
    """A weapon that is no more than a skill takes up no hand.

    For a shove without 'thrust', a bare or nameless crushing weapon is taken to give it.
    """
    weapon, given, sheet = attacker.weapon, form.attacker.weapon, attacker.sheet
    if given and vars(given).keys() == {"skill"}:
        return changed(attacker, held=None, sheet=changed(sheet, weapons=()))
    if form.attack.action is not Feat.SHOVE or sheet.thrust or not (weapon and weapon.damage):
        return attacker
    if weapon.damage.type is DamageType.CRUSHING and (
        weapon.bare or weapon.name in ("weapon", "shove")
    ):
        return changed(attacker, held=None, sheet=changed(sheet, thrust=weapon.damage))
    return attacker


def _holds(form: RulingForm) -> tuple[HoldForm, ...]:
    """A takedown, a pin, a choke or breaking free implies the hold that it needs."""
    implied = form.attack.action in STRUGGLES and not form.hold
    by = Role.DEFENDER if form.attack.action is Feat.BREAK_FREE else Role.ATTACKER
    return (HoldForm(by=by),) if implied else form.hold


def in_their_grapple(
    form: RulingForm, attacker: Fighter, defender: Fighter
) -> tuple[Fighter, Fighter]:
    feat, both = form.attack.action, {Role.ATTACKER: attacker, Role.DEFENDER: defender}
    struggler = Role.DEFENDER if feat is Feat.BREAK_FREE else Role.ATTACKER
    for given in _holds(form):
        held, by, hands = both[given.held], OUTSIDER, given.hands or 2
        if given.by != ANOTHER:
            holder = both[Role(given.by)]
            by, hands = holder.id, given.hands or max(1, holder.free_hands)
            both[Role(given.by)] = changed(holder, holding=held.id, hands_holding=hands)
        contested, part = feat in STRUGGLES and given.by == struggler, given.location
        if contested:
            part = part or form.attack.location or (Location.NECK if feat is Feat.CHOKE else None)
        hold = Hold(
            by, (part or Location.TORSO).part, hands, given.pinned, given.choked, given.rest
        )
        unsaid = contested and feat is Feat.PIN and "posture" not in vars(form.defender)
        if (given.pinned or unsaid) and held.posture not in LYING:
            held = changed(held, posture=Posture.PRONE)
        both[given.held] = changed(held, holds_on=(*held.holds_on, hold))
    attacker = both[Role.ATTACKER]
    if form.attack.hands == 1 and attacker.free_hands > 1:
        # The engine uses every free hand, so the other one is kept busy.
        attacker = changed(attacker, hands_holding=1)
    return attacker, both[Role.DEFENDER]


def _is_close(form: RulingForm) -> bool:
    return form.attack.close or any(one.by != ANOTHER for one in form.hold)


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
        reach = (CLOSE,) if _is_close(form) else (1,)
        return attacker.weapon or Weapon("weapon", attacker.sheet.dx, None, reach=reach)
    weapon, velocity = feats.as_weapon(attacker, feat), form.attack.velocity
    weapon = changed(weapon, skill=form.attack.skill or weapon.skill)
    return (
        weapon
        if velocity is None
        else changed(weapon, damage=feats.slam_dice(rules, attacker, velocity))
    )


def blow_of(rules: Rulebook, ruling: RulingForm, attacker: Fighter, defender: Fighter) -> Blow:
    form, weapon = ruling.attack, _weapon(rules, ruling, attacker, defender)
    weapon = changed(weapon, damage=ruling.basic_damage or weapon.damage)
    hazard = _hazard(ruling)
    if hazard is not None:
        # Nobody strikes it, so of the attack only a part of the body and what shelters it count.
        form = AttackForm(location=form.location, cover=form.cover, cover_DR=form.cover_DR)
    close = _is_close(ruling) and hazard is None
    usual_distance = CLOSE if close else max(weapon.reach)
    held_by_another = any(one.by == ANOTHER and one.held is Role.DEFENDER for one in ruling.hold)
    rolled = ruling.fall and RollName.LOCATION in ruling.dice and rules.has("location.random")
    usual_part = Location.RANDOM if rolled else usual_location(rules, weapon, defender)
    sheltered = weapon.ranged or ruling.subject is Subject.DAMAGE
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
        close=close,
        into_tangle=form.into_close_combat or (held_by_another and not close),
        dual=form.dual,
        paired=form.dual,
        telegraphic=form.telegraphic,
        two_steps=form.two_steps,
        velocity=form.velocity or 0,
        cover=form.cover if sheltered else None,
        cover_dr=form.cover_DR * sheltered,
        pop_up=form.pop_up and weapon.ranged,
        quick=form.quick_shot,
        in_the_way=form.in_the_way,
        higher=form.higher,
        hazard=hazard,
    )
    return pellets.patterned(rules, blow)
