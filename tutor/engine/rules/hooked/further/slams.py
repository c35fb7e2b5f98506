"""What a slam or a shove adds to its damage, what comes back, and who falls."""

from collections.abc import Sequence

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Step, step
from tutor.engine.core.terms import LYING, Feat, Location, RollName
from tutor.engine.rules import hooks
from tutor.engine.rules.attack import exchange, feats
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.derived_scores import over_dx
from tutor.engine.rules.injury import falling
from tutor.engine.state.declarations import Blow
from tutor.engine.state.events import Damaged
from tutor.engine.state.sheet import Weapon


@hooks.modifier("slam.skill")
def _trained(now: Circumstances) -> list[Step]:
    assert now.blow is not None and now.blow.dice is not None
    sumo, brawling = over_dx(now.me, "sumo wrestling"), over_dx(now.me, "brawling")
    each, skill, over = min(2, sumo), "Sumo Wrestling", sumo
    if not each and brawling >= 2 and now.blow.slam:
        each, skill, over = 1, "Brawling", brawling
    bonus = each * now.blow.dice.count * (now.blow.weapon.feat is not Feat.SHIELD_RUSH)
    return [step("slam.skill", bonus, skill=skill, over=over)] if bonus else []


@hooks.modifier("slam.shield_rush")
def _with_the_shield(now: Circumstances) -> list[Step]:
    return [step("slam.shield_rush", now.me.sheet.shield.bonus)] if now.me.sheet.shield else []


@hooks.modifier("shove.one_hand")
def _one_handed(now: Circumstances) -> list[Step]:
    assert now.blow is not None and now.blow.dice is not None
    return now.rules.steps("shove.one_hand", now.blow.dice.count * (now.me.free_hands < 2))


@hooks.after_hits("slam.fall")
def _collide(play: Play, blow: Blow, hits: Sequence[Damaged]) -> None:
    if not blow.slam:
        return
    rules, who, victim = play.rules, blow.attacker, hits[0].who
    dice = feats.slam_dice(rules, play[victim], blow.velocity)
    play.note(victim, "slam.damage", hp=play[victim].sheet.hp, velocity=blow.velocity, dice=dice)
    back = Blow(victim, who, Weapon("body", 0, dice), distance=0, returned=True)
    if blow.weapon.feat is Feat.SHIELD_RUSH:
        theirs = max(0, play.dice(victim, RollName.RETURN, dice.count).total + dice.add)
        play.note(who, "slam.shield_rush", basic=theirs)
    else:
        hit = exchange.land(play, back, who, Location.TORSO, False)
        theirs = hit.basic if hit else 0
    ours, times = hits[0].basic, rules.number("slam.fall")
    if theirs and theirs >= times * ours:
        _fell(play, who, theirs, ours)
    elif ours and ours >= times * theirs:
        _fell(play, victim, ours, theirs)
    elif not ours or ours < theirs:
        play.note(who, "slam.fall:nobody", ours=ours, theirs=theirs)
    elif play[victim].active and play[victim].posture not in LYING:
        play.note(victim, "slam.fall:due", theirs=ours, ours=theirs)
        falling.stay_up(play, victim, "slam.fall:falls", step("slam.fall", play[victim].sheet.dx))


def _fell(play: Play, who: int, taken: int, dealt: int) -> None:
    falling.fall(play, who, "slam.fall", theirs=taken, ours=dealt)
