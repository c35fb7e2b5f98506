"""Whether a blow may be struck, and what it needs to hit."""

from functools import lru_cache

from tutor.engine.body import shocked
from tutor.engine.choices import Blow
from tutor.engine.dice import Test
from tutor.engine.fighter import CLOSE, Fighter, Weapon
from tutor.engine.modifiers import own_modifiers
from tutor.engine.rules import Refused, Rulebook, Step, step, total
from tutor.engine.terms import (
    HEAD,
    UPRIGHT,
    Effort,
    Footing,
    Guard,
    Location,
    Maneuver,
    Option,
    Posture,
    RollName,
    Trait,
    WeaponKind,
)
from tutor.engine.values import REMEMBERED
from tutor.engine.world import World

_UNSHIELDED = {Location.SHIELD_ARM: Location.ARM, Location.SHIELD_HAND: Location.HAND}
_RANGED_OPTIONS = (None, Option.DETERMINED, Option.SUPPRESSION)


def usual_location(rules: Rulebook, weapon: Weapon, defender: Fighter) -> Location:
    low = weapon.kind is WeaponKind.KICK and defender.posture in UPRIGHT
    return Location.LEG if low and rules.has("location.kick") else Location.TORSO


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
        rules.require(blow.option.rule)
    for effort in blow.effort:
        rules.require(effort.rule)
    if blow.deceptive:
        rules.require("attack.deceptive")
    if blow.rapid:
        rules.require("attack.rapid_strike")
    if weapon.ranged:
        _check_shot(rules, blow)
    else:
        _check_swing(rules, attacker, blow)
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
        ("option.stop_thrust", blow.charge),
        *((effort.rule, effort is not Effort.GIANT_STEP) for effort in blow.effort),
    ):
        if wanted:
            raise Refused(f"{rule}:melee", weapon=weapon.name)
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
    twice = blow.option is Option.DOUBLE or blow.rapid
    if twice and weapon.unbalanced and rules.has("weapon.unbalanced.double"):
        raise Refused("weapon.unbalanced.double:no", weapon=weapon.name)
    if weapon.unbalanced and Guard.PARRY in attacker.used and rules.has("weapon.unbalanced"):
        raise Refused("weapon.unbalanced:attack", who=attacker.name, weapon=weapon.name)
    like_strong = rules.method("effort.mighty_blow") == "as strong"
    if Effort.MIGHTY_BLOW in blow.effort and like_strong and blow.maneuver is not Maneuver.ATTACK:
        raise Refused("effort.mighty_blow:maneuver")
    if blow.charge and not weapon.thrusts:
        raise Refused("option.stop_thrust:weapon", who=attacker.name)
    check_reach(attacker, weapon, blow.distance, extra_reach(rules, blow.option, blow.effort))


def _check_location(rules: Rulebook, defender: Fighter, blow: Blow) -> None:
    if blow.location is not Location.TORSO:
        rules.require("location.choice")
        rules.require(blow.location.rule)
        if scatters(rules, blow):
            raise Refused("location.random:chosen")
    if blow.location is Location.WEAPON and (defender.weapon is None or defender.weapon.bare):
        raise Refused("location.weapon:none", who=defender.name)


def scatters(rules: Rulebook, blow: Blow) -> bool:
    """Whether dice pick the location."""
    wild = blow.wild and rules.method("attack.wild_swing") == "random location"
    return (wild or blow.option is Option.SUPPRESSION) and rules.has("location.random")


def may_graze(rules: Rulebook, blow: Blow) -> bool:
    """Whether a near miss would still hit the torso."""
    near = blow.location in (*HEAD, Location.NECK, Location.GROIN, Location.VITALS)
    return near and rules.has("location.near_miss")


def check_target(rules: Rulebook, blow: Blow, test: Test) -> None:
    if blow.deceptive and test.target < rules.number("attack.deceptive.floor"):
        raise Refused("attack.deceptive.floor:under", target=test.target)
    if test.target < rules.number("attack.minimum"):
        raise Refused("attack.minimum:under", target=test.target)


def attack_test(rules: Rulebook, world: World, blow: Blow) -> Test:
    me, foe = world.fighters[blow.attacker], world.fighters[blow.defender]
    # Only what bears on the roll is passed on, so that a like blow is worked out just once.
    attacker = Fighter(
        me.id, me.sheet, 0, 0, posture=me.posture, footing=me.footing, shock=me.shock
    )
    defender = Fighter(foe.id, foe.sheet, 0, 0, posture=foe.posture, held=foe.held, grip=foe.grip)
    return _attack_test(rules, attacker, defender, blow)


@lru_cache(REMEMBERED)
def _attack_test(rules: Rulebook, attacker: Fighter, defender: Fighter, blow: Blow) -> Test:
    weapon = blow.weapon
    moving = blow.maneuver is Maneuver.MOVE_AND_ATTACK
    steps = [
        step("attack.skill", weapon.skill, weapon=weapon.name),
        *_surroundings(rules, attacker, blow),
        *_personal(rules, attacker, blow),
    ]
    caps = rules.steps("attack.wild_swing.cap", blow.wild)
    if weapon.ranged:
        steps += _missile(rules, defender, blow) + _aim(rules, blow)
    elif blow.evaluate:
        steps += evaluated(rules, blow.evaluate)
    steps += _location(rules, defender, blow)
    if blow.option is Option.DETERMINED:
        steps += rules.steps("option.determined.ranged" if weapon.ranged else "option.determined")
    if moving and not weapon.ranged:
        steps += rules.steps("attack.moving")
        caps += rules.steps("attack.moving.cap")
    steps += rules.steps("attack.rapid_strike", blow.rapid)
    steps += rules.steps("attack.deceptive", blow.deceptive, levels=blow.deceptive)
    steps += own_modifiers(rules, (RollName.ATTACK,), attacker, defender.posture, weapon)
    if blow.option is Option.SUPPRESSION:
        limit = rules.number("option.suppression.cap") + total(_burst(rules, blow))
        caps.append(step("option.suppression.cap", limit))
    return Test(
        RollName.ATTACK,
        blow.attacker,
        tuple(steps),
        tuple((cap.rule, cap.value) for cap in caps),
        gentle="roll.wide_miss.ranged" if weapon.ranged else None,
        skilled=True,
        against=blow.defender,
        trained=weapon.trained,
        cuts=None if blow.shots > 1 or may_graze(rules, blow) else (),
    )


def evaluated(rules: Rulebook, turns: int) -> list[Step]:
    counted = min(turns, rules.number("maneuver.evaluate"))
    return rules.steps("attack.evaluate", counted, turns=turns)


def _aimed(rules: Rulebook, blow: Blow) -> bool:
    if not (blow.weapon.ranged and blow.aim):
        return False
    if blow.maneuver is not Maneuver.MOVE_AND_ATTACK:
        return True
    return blow.weapon.kind is not WeaponKind.BOW and rules.number("attack.aim.moving") > 0


def _surroundings(rules: Rulebook, attacker: Fighter, blow: Blow) -> list[Step]:
    steps = []
    if attacker.footing is not Footing.GOOD:
        steps += rules.steps(f"attack.footing.{attacker.footing.slug}")
        if _aimed(rules, blow) and rules.has("attack.footing.aimed"):
            steps.append(step("attack.footing.aimed", -total(steps)))
    if blow.darkness and rules.has("attack.darkness"):
        steps.append(step("attack.darkness", max(blow.darkness, rules.number("attack.darkness"))))
    return steps


def _personal(rules: Rulebook, attacker: Fighter, blow: Blow) -> list[Step]:
    weapon = blow.weapon
    clumsy = blow.off_hand and not attacker.has(Trait.AMBIDEXTERITY)
    cramped = blow.distance == CLOSE and weapon.kind is WeaponKind.MELEE
    steps = [
        *rules.steps("attack.off_hand", clumsy),
        *rules.steps("attack.unfamiliar", blow.unfamiliar, weapon=weapon.name),
        *rules.steps("attack.wild_swing", blow.wild),
        *rules.steps("attack.close_combat", cramped),
    ]
    posture = attacker.posture
    if posture is not Posture.STANDING and (
        not weapon.ranged or rules.has("attack.posture.ranged")
    ):
        low = posture in (Posture.CROUCHING, Posture.KNEELING, Posture.SITTING)
        penalty = rules.steps(f"attack.posture.{'low' if low else 'down'}", posture=posture)
        steps += penalty
        if posture is Posture.PRONE and weapon.kind in (WeaponKind.GUN, WeaponKind.CROSSBOW):
            steps.append(step("attack.posture.ranged", -total(penalty), weapon=weapon.name))
    return steps + shocked(rules, attacker)


def range_penalty(rules: Rulebook, yards: int) -> int:
    """The first row of the table at or past `yards`. Beyond its end the pattern repeats."""
    table = rules.rules["attack.range"].table
    for limit, penalty in table:
        if yards <= limit:
            return int(penalty)
    last, penalty = table[-1]
    tenfold = int(penalty) - range_penalty(rules, last // 10)
    return range_penalty(rules, -(-yards // 10)) + tenfold


def _missile(rules: Rulebook, defender: Fighter, blow: Blow) -> list[Step]:
    yards, speed = blow.distance, blow.speed
    if yards == CLOSE:
        steps = [step("attack.bulk", blow.weapon.bulk, weapon=blow.weapon.name)]
    else:
        steps = [step("attack.range", range_penalty(rules, yards), yards=yards)]
    if speed and yards != CLOSE and rules.has("attack.speed"):
        if rules.method("attack.speed") == "summed":
            penalty = range_penalty(rules, yards + speed) - total(steps)
        else:
            penalty = range_penalty(rules, speed)
        steps.append(step("attack.speed", penalty, speed=speed, sum=yards + speed))
    if defender.posture is not Posture.STANDING and blow.location not in (*HEAD, Location.NECK):
        steps += rules.steps("attack.low_target", posture=defender.posture)
    if blow.maneuver is Maneuver.MOVE_AND_ATTACK:
        steps += _shooting_on_the_move(rules, blow)
    return steps + _burst(rules, blow)


def _shooting_on_the_move(rules: Rulebook, blow: Blow) -> list[Step]:
    weapon = blow.weapon
    if rules.has("attack.moving.ranged"):
        penalty = min(rules.number("attack.moving.ranged"), weapon.bulk)
        return [step("attack.moving.ranged", penalty, bulk=weapon.bulk)]
    steps = rules.steps(f"attack.moving.{blow.pace.slug}")
    if rules.has(rule := f"attack.moving.{weapon.kind.slug}"):
        steps.append(step(rule, total(steps) * (rules.number(rule) - 1)))
    return steps


def _burst(rules: Rulebook, blow: Blow) -> list[Step]:
    if blow.shots == 1:
        return []
    return [step("attack.burst", int(rules.row("attack.burst", blow.shots)), shots=blow.shots)]


def _aim(rules: Rulebook, blow: Blow) -> list[Step]:
    if not blow.aim:
        return []
    steps = [step("attack.aim", blow.weapon.acc, weapon=blow.weapon.name)]
    if blow.aim > 1:
        bonus = int(rules.row("attack.aim.longer", blow.aim))
        steps.append(step("attack.aim.longer", bonus, turns=blow.aim))
    steps += rules.steps("attack.braced", blow.braced)
    if blow.maneuver is Maneuver.MOVE_AND_ATTACK:
        limit = rules.number("attack.aim.moving") if _aimed(rules, blow) else 0
        if total(steps) > limit:
            steps.append(step("attack.aim.moving", limit - total(steps), limit=limit))
    return steps


def _location(rules: Rulebook, defender: Fighter, blow: Blow) -> list[Step]:
    location = blow.location
    if location is Location.WEAPON:
        assert defender.weapon is not None
        reach = max(defender.reach(defender.weapon))
        penalty = int(rules.row("location.weapon", reach))
        return [step("location.weapon", penalty, weapon=defender.weapon.name)]
    if blow.chinks:
        torso = location is Location.TORSO
        return rules.steps("attack.chinks" if torso else "attack.chinks.other", location=location)
    if location is Location.TORSO:
        return []
    if defender.sheet.shield is None:
        location = _UNSHIELDED.get(location, location)
    kicked = blow.weapon.kind is WeaponKind.KICK and rules.has("location.kick")
    return rules.steps("location.kick" if kicked and location is Location.GROIN else location.rule)
