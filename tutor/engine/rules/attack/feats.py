"""Slams, shoves and grapples as blows: the fighter's own body stands in for a weapon."""

from fractions import Fraction

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import SLAMS, Feat, Location, Option, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.rules.derived_scores import best_of
from tutor.engine.rules.injury import bodies, hazards
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE, DamageDice, Weapon

GRAPPLING = ("judo", "sumo wrestling", "wrestling")
_SKILLS = {Feat.SLAM: ("brawling", "sumo wrestling"), Feat.SHOVE: ("sumo wrestling",)}
_UNGRIPPABLE = (Location.VITALS, Location.EYE, Location.WEAPON, Location.RANDOM)


def score(me: Fighter, feat: Feat) -> tuple[str, int]:
    if feat is Feat.SHIELD_RUSH and me.sheet.shield:
        return "Shield", me.sheet.shield.skill
    return best_of(me, *_SKILLS.get(feat, GRAPPLING))


def as_weapon(me: Fighter, feat: Feat) -> Weapon:
    """A slam's damage is set later, with its velocity."""
    name, skill = score(me, feat)
    damage = me.sheet.thrust if feat is Feat.SHOVE else None
    kind = WeaponKind.UNARMED
    return Weapon(str(feat), skill, damage, kind, (CLOSE,), trained=name != "DX", feat=feat)


def slam_dice(rules: Rulebook, who: Fighter, velocity: int) -> DamageDice:
    return hazards.collision_dice(Fraction(who.sheet.hp * velocity, rules.number("slam.damage")))


def tell_dice(play: Play, who: int, velocity: int, dice: DamageDice) -> None:
    hp = play[who].sheet.hp
    play.note(who, "slam.damage", hp=hp, velocity=velocity, dice=dice, count=dice.count)


def at_velocity(rules: Rulebook, me: Fighter, blow: Blow, velocity: int) -> Blow:
    weapon = changed(blow.weapon, damage=slam_dice(rules, me, velocity))
    return changed(blow, weapon=weapon, velocity=velocity)


def closing_speed(foe: Fighter, yards: int, direction: int) -> int:
    """A foe who last ran this way adds their own yards, and one who ran away takes them off."""
    turn = None if foe.heading is None else (foe.heading - direction) % 6
    return max(0, yards + foe.speed * (1 if turn in (2, 3, 4) else -1 if turn == 0 else 0))


def check(rules: Rulebook, me: Fighter, foe: Fighter, blow: Blow, feat: Feat) -> None:
    rules.require(feat.rule)
    if feat is not Feat.SHOVE and bodies.is_diffuse(rules, foe):
        raise Refused("body.diffuse:hold", who=foe.name)
    several = blow.rapid or blow.dual or blow.option is Option.DOUBLE
    if feat is Feat.GRAPPLE:
        if several or blow.chinks:
            raise Refused("grapple.attack:plain", feat=feat)
        if blow.location in _UNGRIPPABLE:
            raise Refused("grapple.attack:part", location=blow.location)
        if me.holding is not None:
            raise Refused("grapple.attack:already", who=me.name)
    elif several or blow.chinks or blow.location is not Location.TORSO:
        raise Refused(f"{feat.rule}:plain", feat=feat)
    if feat is Feat.SHIELD_RUSH and not (me.shield and me.shield_ready):
        raise Refused("slam.shield_rush:none", who=me.name)
    if feat not in SLAMS and not me.free_hands:
        raise Refused(f"{feat.rule}:hand", who=me.name, feat=feat)
