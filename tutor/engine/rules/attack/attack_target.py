"""What a blow needs to hit, as steps."""

from tutor.engine.core.dice import Test
from tutor.engine.core.memory import remembered
from tutor.engine.core.rulebook import Rulebook, Step, step, total
from tutor.engine.core.terms import (
    HEAD,
    RIGHT,
    STRUNG,
    Feat,
    Location,
    Maneuver,
    Option,
    Posture,
    RollName,
    Trait,
    WeaponKind,
)
from tutor.engine.rules.attack import feats, levels
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE, Weapon
from tutor.engine.state.world import World

QUICK_SHOT = "trait.heroic_archer.quick"


def may_graze(rules: Rulebook, blow: Blow) -> bool:
    """Whether a near miss would still hit the torso."""
    near = blow.location in (*HEAD, Location.NECK, Location.GROIN, Location.VITALS)
    return near and rules.has("location.near_miss") and not blow.weapon.feat


def attack_test(rules: Rulebook, world: World, blow: Blow) -> Test:
    return _attack_test(rules, world.fighters[blow.attacker], world.fighters[blow.defender], blow)


@remembered
def _attack_test(rules: Rulebook, attacker: Fighter, defender: Fighter, blow: Blow) -> Test:
    weapon = blow.weapon
    modifiers = Modifiers(Circumstances(rules, attacker, defender, blow), RollName.ATTACK)
    steps = [
        _skill(attacker, weapon),
        *_footing(rules, blow, modifiers.take("attack.footing")),
        *modifiers.take(
            "attack.darkness", "trait.night_vision", "attack.off_hand", "attack.unfamiliar"
        ),
        *modifiers.take("attack.wild_swing", "attack.close_combat"),
        *_posture(attacker, blow, modifiers.take("attack.posture")),
        *modifiers.take("attack.shock"),
    ]
    if weapon.ranged:
        heroic = is_heroic(rules, attacker, weapon)
        steps += _distance(rules, blow) + modifiers.take("attack.low_target")
        steps += _shooting_on_the_move(rules, blow) + _burst(rules, blow)
        steps += _heroics(rules, attacker, blow, steps) if heroic else _aim(rules, blow)
    else:
        steps += evaluated(rules, blow.evaluate * (not blow.telegraphic)) + levels.to_hit(
            rules, blow
        )
    place = _location(rules, defender, blow)
    if weapon.feat is Feat.GRAPPLE and place:
        whole = total(place)
        place = [step("grapple.location", whole // 2, location=blow.location, whole=whole)]
    steps += place
    steps += modifiers.take("location.weapon")
    steps += modifiers.take("option.determined", "attack.moving", "attack.rapid_strike")
    steps += modifiers.rest
    caps = rules.steps("attack.wild_swing.cap", blow.wild)
    caps += rules.steps("line.stray", blow.stray)
    if blow.maneuver is Maneuver.MOVE_AND_ATTACK and not (weapon.ranged or blow.slam):
        caps += rules.steps("attack.moving.cap")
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
        cuts=None if blow.missiles > 1 or may_graze(rules, blow) else (),
        unearned=total(rules.steps("attack.telegraphic", blow.telegraphic)),
    )


def _skill(attacker: Fighter, weapon: Weapon) -> Step:
    if weapon.feat is None:
        return step("attack.skill", weapon.skill, weapon=weapon.name)
    name, level = feats.score(attacker, weapon.feat)
    return step(
        weapon.feat.rule,
        weapon.skill,
        phrase="score",
        score=name if level == weapon.skill else "skill",
    )


def is_heroic(rules: Rulebook, archer: Fighter, weapon: Weapon) -> bool:
    bow = weapon.kind is WeaponKind.BOW
    return bow and archer.has(Trait.HEROIC_ARCHER) and rules.has("trait.heroic_archer")


def quickness(rules: Rulebook, weapon: Weapon) -> list[Step]:
    """The penalty on both rolls of a quick shot."""
    return rules.steps("trait.heroic_archer.master" if weapon.mastered else QUICK_SHOT)


def _heroics(rules: Rulebook, archer: Fighter, blow: Blow, so_far: list[Step]) -> list[Step]:
    rule, weapon = "trait.heroic_archer", blow.weapon
    steps = quickness(rules, weapon) if archer.marked(QUICK_SHOT) or blow.quick else []
    if blow.maneuver is Maneuver.MOVE_AND_ATTACK or blow.distance == CLOSE:
        bulk = total(one for one in so_far if one.rule in ("attack.bulk", "attack.moving.ranged"))
        return steps + [step(rule, -bulk, phrase="bulk")] * bool(bulk)
    aimed = min(blow.aim, rules.number(f"{rule}.aim"))
    longer = [step(f"{rule}.aim", aimed, turns=blow.aim)] * bool(aimed)
    return [*steps, step(rule, weapon.acc, weapon=weapon.name), *longer]


def evaluated(rules: Rulebook, turns: int) -> list[Step]:
    counted = min(turns, rules.number("maneuver.evaluate"))
    return rules.steps("attack.evaluate", counted, turns=turns)


def _aimed(rules: Rulebook, blow: Blow) -> bool:
    if not (blow.weapon.ranged and blow.aim):
        return False
    if blow.maneuver is not Maneuver.MOVE_AND_ATTACK:
        return True
    return blow.weapon.kind is not WeaponKind.BOW and rules.number("attack.aim.moving") > 0


def _footing(rules: Rulebook, blow: Blow, penalty: list[Step]) -> list[Step]:
    if penalty and _aimed(rules, blow) and rules.has("attack.footing.aimed"):
        return [*penalty, step("attack.footing.aimed", -total(penalty))]
    return penalty


def _posture(attacker: Fighter, blow: Blow, penalty: list[Step]) -> list[Step]:
    if blow.pop_up:
        return []
    weapon = blow.weapon
    rested = weapon.kind in (WeaponKind.GUN, WeaponKind.CROSSBOW)
    if penalty and rested and attacker.posture is Posture.PRONE:
        return [*penalty, step("attack.posture.ranged", -total(penalty), weapon=weapon.name)]
    return penalty


def range_penalty(rules: Rulebook, yards: int) -> int:
    """The first row of the table at or past `yards`. Beyond its end the pattern repeats."""
    table = rules.rules["attack.range"].table
    for limit, penalty in table:
        if yards <= limit:
            return int(penalty)
    last, penalty = table[-1]
    tenfold = int(penalty) - range_penalty(rules, last // 10)
    return range_penalty(rules, -(-yards // 10)) + tenfold


def _distance(rules: Rulebook, blow: Blow) -> list[Step]:
    yards, speed = blow.distance, blow.speed
    if yards == CLOSE:
        steps = [step("attack.bulk", blow.weapon.bulk, weapon=blow.weapon.name)]
    else:
        steps = [step("attack.range", range_penalty(rules, yards), yards=yards)]
        if (yards := levels.effective_range(rules, blow)) != blow.distance:
            way, change = (
                "down" if blow.higher > 0 else "up",
                range_penalty(rules, yards) - total(steps),
            )
            steps.append(step("height.range", change, way=way, yards=yards))
    if speed and yards != CLOSE and rules.has("attack.speed"):
        if rules.method("attack.speed") == "summed":
            penalty = range_penalty(rules, yards + speed) - total(steps)
        else:
            penalty = range_penalty(rules, speed)
        steps.append(step("attack.speed", penalty, speed=speed, sum=yards + speed))
    return steps


def _shooting_on_the_move(rules: Rulebook, blow: Blow) -> list[Step]:
    weapon = blow.weapon
    if blow.maneuver is not Maneuver.MOVE_AND_ATTACK:
        return []
    if rules.has("attack.moving.ranged"):
        penalty = min(rules.number("attack.moving.ranged"), weapon.bulk)
        return [step("attack.moving.ranged", penalty, bulk=weapon.bulk)]
    steps = rules.steps(f"attack.moving.{blow.pace.slug}")
    strung = weapon.kind in STRUNG
    if strung and rules.has(rule := f"attack.moving.{weapon.kind.slug}"):
        steps.append(step(rule, total(steps) * (rules.number(rule) - 1)))
    return steps


def _burst(rules: Rulebook, blow: Blow) -> list[Step]:
    if (shots := blow.missiles) == 1:
        return []
    return [step("attack.burst", int(rules.row("attack.burst", shots)), shots=shots)]


def _aim(rules: Rulebook, blow: Blow) -> list[Step]:
    if not blow.aim:
        return []
    steps = [step("attack.aim", blow.weapon.acc, weapon=blow.weapon.name)]
    if blow.aim > 1:
        bonus = int(rules.row("attack.aim.longer", blow.aim))
        steps.append(step("attack.aim.longer", bonus, turns=blow.aim))
    if blow.weapon.scope and rules.has("attack.scope"):
        steps.append(step("attack.scope", min(blow.weapon.scope, blow.aim), turns=blow.aim))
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
        reach = max(max(defender.reach(mode)) for mode in defender.ways())
        penalty = int(rules.row("location.weapon", reach))
        return [step("location.weapon", penalty, weapon=defender.weapon.name)]
    if blow.chinks:
        torso = location is Location.TORSO
        return rules.steps("attack.chinks" if torso else "attack.chinks.other", location=location)
    if location in (Location.TORSO, Location.RANDOM):
        return []
    if defender.sheet.shield is None or defender.shield_dropped_at is not None:
        location = RIGHT.get(location, location)
    kicked = blow.weapon.kind is WeaponKind.KICK and rules.has("location.kick")
    return rules.steps("location.kick" if kicked and location is Location.GROIN else location.rule)
