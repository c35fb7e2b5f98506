"""Shaking off the stun of being surprised."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import RollName, Trait
from tutor.engine.core.values import changed
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.fighter import Surprise


def recovers(play: Play, who: int, surprise: Surprise) -> bool:
    rules, me = play.rules, play[who]
    alert = me.has(Trait.COMBAT_REFLEXES)
    frozen = surprise.total and not alert and rules.has("surprise.total")
    if frozen and surprise.frozen is None:
        surprise = changed(surprise, frozen=play.dice(who, RollName.FREEZE, 1).total)
    if frozen and surprise.frozen:
        play.set(who, surprise=changed(surprise, frozen=surprise.frozen - 1))
        play.note(who, "surprise.total", turns=surprise.frozen)
        return False
    steps = [step("surprise.partial", me.sheet.iq), *rules.steps("surprise.reflexes", alert)]
    steps += rules.steps("surprise.dawning", 0 if frozen else surprise.tries, tries=surprise.tries)
    shaken_off = attempt(play, Test(RollName.RECOVERY, who, tuple(steps))).succeeded
    play.set(who, surprise=None if shaken_off else changed(surprise, tries=surprise.tries + 1))
    return shaken_off
