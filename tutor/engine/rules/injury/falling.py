"""Being knocked off one's feet, and the roll to stay on them."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import Step
from tutor.engine.core.terms import LYING, Posture, RollName
from tutor.engine.rules.derived_scores import clumsiness
from tutor.engine.rules.wildcards.roll_spends import attempt


def fall(play: Play, who: int, key: str, **facts: object) -> None:
    if play[who].posture not in LYING:
        play.set(who, posture=Posture.PRONE)
    play.note(who, key, **facts)


def stay_up(play: Play, who: int, key: str, *steps: Step) -> None:
    """Roll not to fall."""
    test = Test(RollName.BALANCE, who, steps, criticals=()).plus(*clumsiness(play.rules, play[who]))
    if not attempt(play, test).succeeded:
        fall(play, who, key)
