"""Two fighters rolling against each other: feints, ruses, beats and disarms."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Result, Test
from tutor.engine.core.rulebook import Rulebook, step
from tutor.engine.core.terms import Maneuver, RollName
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.attack.attack_target import evaluated
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.derived_scores import melee_skill, shocked
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.fighter import Fighter, Opening
from tutor.engine.state.sheet import Weapon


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
    margin = 0
    if mine.succeeded:
        theirs = attempt(play, resistance)
        margin = mine.margin - (theirs.margin if theirs.succeeded else 0)
    play.set(who, opening=Opening(target, margin) if margin > 0 else None)
    if margin > 0:
        penalty = margin * play.rules.number("defense.feint")
        play.note(who, "feint.margin", foe=play[target].name, margin=margin, penalty=penalty)
    else:
        play.note(who, "feint.margin:nothing", foe=play[target].name)


def _standing(result: Result) -> tuple[bool, int]:
    return result.succeeded, result.margin


def disarm(play: Play, who: int, target: int, weapon: Weapon) -> None:
    rules, me, foe = play.rules, play[who], play[target]
    if foe.weapon is None:
        return
    rule = "location.weapon.disarm"
    play.note(who, f"{rule}:contest", foe=foe.name, weapon=foe.weapon.name)
    mine = _test(rules, RollName.DISARM, rule, me, foe, (weapon.name, weapon.skill))
    theirs = _test(rules, RollName.RESIST, rule, foe, me, (foe.weapon.name, foe.weapon.skill))
    if _standing(attempt(play, mine)) > _standing(attempt(play, theirs)):
        weapon_handling.drop_weapon(play, target, rule)
    else:
        play.note(target, f"{rule}:kept", weapon=foe.weapon.name)
