"""Two fighters rolling against each other: feints, ruses, beats and disarms."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Result, Test
from tutor.engine.core.rulebook import Rulebook, step, total
from tutor.engine.core.terms import Maneuver, Outcome, RollName
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.attack.attack_target import evaluated
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.derived_scores import melee_skill, shocked
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.fighter import Fighter, Opening
from tutor.engine.state.hexes import Hex
from tutor.engine.state.sheet import Weapon
from tutor.engine.state.world import TERRAIN, World


def _test(
    rules: Rulebook, name: RollName, rule: str, me: Fighter, foe: Fighter, *scores: tuple[str, int]
) -> Test:
    """A roll on the best of some scores. Shock lowers them all but ST."""
    choices = [
        (step(rule, level, score=score), *([] if score == "ST" else shocked(rules, me)))
        for score, level in scores
    ]
    untrained = [weapon.name for weapon in me.sheet.weapons if not weapon.trained]
    tests = [
        Test(
            name,
            me.id,
            steps,
            skilled=score not in ("ST", "DX", "IQ"),
            against=foe.id,
            trained=score not in untrained,
            cuts=None,
        )
        for (score, _), steps in zip(scores, choices, strict=True)
    ]
    modifiers = Modifiers(Circumstances(rules, me, foe), name)
    return max(tests, key=lambda test: test.target).plus(*modifiers.rest)


def _attribute(fighter: Fighter, trick: Maneuver) -> tuple[str, int]:
    sheet = fighter.sheet
    by_trick = {Maneuver.RUSE: ("IQ", sheet.iq), Maneuver.BEAT: ("ST", sheet.st)}
    return by_trick.get(trick, ("DX", sheet.dx))


def trick_tests(
    rules: Rulebook, me: Fighter, foe: Fighter, trick: Maneuver, weapon: Weapon, strong: bool
) -> tuple[Test, Test]:
    mine = (weapon.name, weapon.skill) if trick is Maneuver.FEINT else _attribute(me, trick)
    test = _test(rules, RollName.FEINT, "feint.score", me, foe, mine)
    test = test.plus(*rules.steps("option.beat", strong))
    focus = me.focus
    studied = focus and (focus.maneuver, focus.target) == (Maneuver.EVALUATE, foe.id)
    if focus and studied and rules.method("attack.evaluate") == "attack or feint":
        test = test.plus(*evaluated(rules, focus.turns))
    theirs = [melee_skill(foe), _attribute(foe, trick)]
    if foe.shield and foe.shield_ready and rules.method("feint.resist") == "or shield":
        theirs.append((foe.shield.name, foe.shield.skill))
    return test, _test(rules, RollName.RESIST, "feint.resist", foe, me, *theirs)


def feint(
    play: Play, who: int, target: int, trick: Maneuver, weapon: Weapon, strong: bool = False
) -> None:
    test, resistance = trick_tests(play.rules, play[who], play[target], trick, weapon, strong)
    mine = attempt(play, test)
    margin = opening(mine, attempt(play, resistance)) if mine.succeeded else 0
    play.set(who, opening=Opening(target, margin) if margin > 0 else None)
    if margin > 0:
        penalty = margin * play.rules.number("defense.feint")
        play.note(who, "feint.margin", foe=play[target].name, margin=margin, penalty=penalty)
    else:
        play.note(who, "feint.margin:nothing", foe=play[target].name)


def opening(mine: Result, theirs: Result) -> int:
    """What a feint is won by, if that is more than 0."""
    return mine.margin - (theirs.margin if theirs.succeeded else 0) if mine.succeeded else 0


def _standing(result: Result) -> tuple[bool, int]:
    return result.succeeded, result.margin


def disarm(play: Play, who: int, target: int, weapon: Weapon) -> None:
    rules, me, foe = play.rules, play[who], play[target]
    if foe.weapon is None:
        return
    rule = "location.weapon.disarm"
    play.note(who, f"{rule}:contest", foe=foe.name, weapon=foe.weapon.name)
    hold = rules.steps("location.weapon.two_hands", foe.weapon.takes_both_hands)
    mine = attempt(play, _wrench(rules, RollName.DISARM, me, foe, weapon))
    theirs = attempt(play, _wrench(rules, RollName.RESIST, foe, me, foe.weapon).plus(*hold))
    graded = rules.has("location.weapon.jarred")
    if graded and mine.outcome is Outcome.CRITICAL_FAILURE:
        play.note(target, f"{rule}:kept", weapon=foe.weapon.name)
        if not weapon.bare:
            weapon_handling.drop_weapon(play, who, rule)
    elif _standing(mine) > _standing(theirs):
        lands = _knocked_to(play.world, me, foe) if graded else foe.at
        weapon_handling.lose_weapon(play, target, rule, lands)
    elif graded and theirs.margin - mine.margin < rules.number("location.weapon.jarred"):
        play.set(target, unready=max(1, foe.unready))
        play.note(target, "location.weapon.jarred", weapon=foe.weapon.name)
    else:
        play.note(target, f"{rule}:kept", weapon=foe.weapon.name)


def _wrench(rules: Rulebook, name: RollName, me: Fighter, foe: Fighter, weapon: Weapon) -> Test:
    by_strength = rules.has("location.weapon.strength")
    score = ("DX", me.sheet.dx) if by_strength and weapon.ranged else (weapon.name, weapon.skill)
    test = _test(rules, name, "location.weapon.disarm", me, foe, score)
    # Shock lowers what rests on DX, and not what rests on ST.
    gain = me.sheet.st - me.sheet.dx - total(shocked(rules, me))
    return test.plus(step("location.weapon.strength", gain)) if by_strength and gain > 0 else test


def _knocked_to(world: World, me: Fighter, foe: Fighter) -> Hex:
    """The open hex beside the foe that is furthest from the blow."""
    ground = world.field
    near = (spot for spot in foe.at.neighbors() if ground and ground.terrain(spot) in TERRAIN)
    return max(near, key=me.at.crow_flies, default=foe.at)
