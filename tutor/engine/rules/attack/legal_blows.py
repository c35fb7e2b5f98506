"""Whether a blow may be struck."""

from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import Refused, Rulebook, total
from tutor.engine.core.terms import (
    HANDLESS,
    LEFT,
    MEASURED,
    UPRIGHT,
    Arc,
    Effort,
    Location,
    Maneuver,
    Option,
    WeaponKind,
    option_rule,
)
from tutor.engine.rules import hooks, own_options
from tutor.engine.rules.attack import feats, levels, sight_lines
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.injury import bodies
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE, Weapon
from tutor.engine.state.world import World

_RANGED_OPTIONS = (None, Option.DETERMINED, Option.SUPPRESSION)


def usual_location(rules: Rulebook, weapon: Weapon, defender: Fighter) -> Location:
    low = weapon.kind is WeaponKind.KICK and defender.posture in UPRIGHT
    return Location.LEG if low and rules.has("location.kick") else Location.TORSO


def part_meant(location: Location, defender: Fighter) -> Location:
    """A leg or a foot whose side isn't named is one that still works."""
    if location in (Location.LEG, Location.FOOT) and location in defender.crippled:
        return LEFT[location]
    return location.part


def reach_of(attacker: Fighter, weapon: Weapon, extra_yards: int = 0) -> tuple[int, ...]:
    reach = attacker.reach(weapon)
    return reach + tuple(max(reach) + n + 1 for n in range(extra_yards))


def extra_reach(rules: Rulebook, option: Option | None, effort: tuple[Effort, ...]) -> int:
    steps = rules.steps("option.long", option is Option.LONG)
    return total(steps + rules.steps("effort.great_lunge", Effort.GREAT_LUNGE in effort))


def check_reach(attacker: Fighter, weapon: Weapon, distance: int, extra_yards: int = 0) -> None:
    reach = reach_of(attacker, weapon, extra_yards)
    if distance in reach:
        return
    words = " or ".join("C" if yards == CLOSE else str(yards) for yards in reach)
    wrong_grip = distance in weapon.reach
    key = "weapon.grip:wrong" if wrong_grip else "attack.reach:out"
    raise Refused(key, weapon=weapon.name, reach=words, distance=distance)


def check_blow(rules: Rulebook, world: World, blow: Blow) -> None:
    """Refuse a blow that can't be struck, whatever its target number."""
    attacker, weapon = world.fighters[blow.attacker], blow.weapon
    rules.require(blow.maneuver.rule)
    if attacker.stunned:
        raise Refused("injury.stun:acts", who=attacker.name)
    if blow.option is not None:
        rules.require(option_rule(blow.maneuver, blow.option))
    for effort in blow.effort:
        rules.require(effort.rule)
    if blow.deceptive:
        rules.require("attack.deceptive")
    if blow.rapid:
        rules.require("attack.rapid_strike")
    if blow.dual:
        rules.require("attack.dual")
        if blow.rapid:
            raise Refused("attack.dual:one")
        if weapon.takes_both_hands or weapon.kind in HANDLESS:
            raise Refused("attack.dual:hands", who=attacker.name)
    if blow.telegraphic:
        rules.require("attack.telegraphic")
        if blow.deceptive:
            raise Refused("attack.telegraphic:deceptive")
    if weapon.feat is not None:
        feats.check(rules, attacker, world.fighters[blow.defender], blow, weapon.feat)
    if blow.own:
        now = Circumstances(rules, attacker, world.fighters[blow.defender], blow)
        own_options.check(now, blow.own)
    hooks.checking_blow.run(rules, world, blow)
    if weapon.ranged:
        _check_shot(rules, blow)
        sight_lines.check(rules, world, blow)
    else:
        _check_swing(rules, attacker, blow)
        levels.check(rules, blow)
    _check_location(rules, world.fighters[blow.defender], blow)
    # A ruling may leave the damage unsaid, and is then given the benefit of the doubt.
    broad = weapon.damage.type.word if weapon.damage and not weapon.damage.type.precise else None
    if broad and blow.location in (Location.VITALS, Location.EYE):
        raise Refused(f"{blow.location.rule}:type", type=broad)
    if blow.chinks:
        rules.require("attack.chinks")
        if broad and rules.method("attack.chinks") == "precise":
            raise Refused("attack.chinks:type", type=broad)


def _check_shot(rules: Rulebook, blow: Blow) -> None:
    weapon = blow.weapon
    for rule, wanted in (
        (blow.option.rule if blow.option else "", blow.option not in _RANGED_OPTIONS),
        ("attack.deceptive", blow.deceptive),
        ("attack.rapid_strike", blow.rapid),
        ("attack.wild_swing", blow.wild),
        ("attack.telegraphic", blow.telegraphic),
        (blow.maneuver.rule, blow.maneuver in MEASURED),
        ("option.stop_thrust", blow.charge),
        *((effort.rule, effort is not Effort.GIANT_STEP) for effort in blow.effort),
    ):
        if wanted:
            raise Refused(f"{rule}:melee", weapon=weapon.name)
    if weapon.kind is WeaponKind.INNATE:
        rules.require("attack.innate")
    if weapon.max_range is not None and blow.distance > weapon.max_range:
        raise Refused("attack.max_range:past", weapon=weapon.name, most=weapon.max_range)
    if blow.shots > weapon.rof:
        raise Refused("attack.burst:rate", weapon=weapon.name, most=weapon.rof)
    if blow.option is Option.SUPPRESSION and blow.shots < rules.number("option.suppression"):
        raise Refused("option.suppression:rate", weapon=weapon.name)
    if blow.braced and weapon.kind not in (WeaponKind.CROSSBOW, WeaponKind.GUN):
        raise Refused("attack.braced:kind", weapon=weapon.name)


def _check_swing(rules: Rulebook, attacker: Fighter, blow: Blow) -> None:
    weapon = blow.weapon
    if blow.option is Option.SUPPRESSION:
        raise Refused("option.suppression:rate", weapon=weapon.name)
    if blow.shots > 1:
        raise Refused("attack.burst:rate", weapon=weapon.name, most=1)
    if blow.rapid and blow.maneuver is Maneuver.MOVE_AND_ATTACK:
        raise Refused("attack.rapid_strike:moving")
    if Effort.FLURRY in blow.effort and (not blow.rapid or Effort.MIGHTY_BLOW in blow.effort):
        raise Refused("effort.flurry_of_blows:rapid")
    like_strong = rules.method("effort.mighty_blow") == "as strong"
    if Effort.MIGHTY_BLOW in blow.effort and like_strong and blow.maneuver is not Maneuver.ATTACK:
        raise Refused("effort.mighty_blow:maneuver")
    if Effort.GREAT_LUNGE in blow.effort and weapon.kind in (WeaponKind.UNARMED, WeaponKind.KICK):
        raise Refused("effort.great_lunge:unarmed", weapon=weapon.name)
    if blow.charge and not weapon.thrusts:
        raise Refused("option.stop_thrust:weapon", who=attacker.name)
    check_reach(attacker, weapon, blow.distance, extra_reach(rules, blow.option, blow.effort))


def _check_location(rules: Rulebook, defender: Fighter, blow: Blow) -> None:
    if blow.location is not Location.TORSO:
        rules.require("location.choice")
        rules.require(blow.location.rule)
        bodies.check_has(rules, defender, blow.location)
        if scatters(rules, blow) and (blow.location is not Location.RANDOM or blow.chinks):
            raise Refused("location.random:chosen")
    if blow.location is Location.EYE and (blow.arc is Arc.BACK or blow.circled):
        raise Refused("location.eye:behind")
    if blow.location is Location.WEAPON and (defender.weapon is None or defender.weapon.bare):
        raise Refused("location.weapon:none", who=defender.name)


def scatters(rules: Rulebook, blow: Blow) -> bool:
    """Whether dice pick the location."""
    wild = blow.wild and rules.method("attack.wild_swing") == "random location"
    asked = blow.location is Location.RANDOM
    return (asked or wild or blow.option is Option.SUPPRESSION) and rules.has("location.random")


def check_target(rules: Rulebook, blow: Blow, test: Test) -> None:
    if blow.deceptive and test.target < rules.number("attack.deceptive.floor"):
        raise Refused("attack.deceptive.floor:under", target=test.target)
    if test.target < rules.number("attack.minimum"):
        raise Refused("attack.minimum:under", target=test.target)
