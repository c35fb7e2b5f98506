"""Acting with no FP left."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import IDLE, Out, RollName
from tutor.engine.rules import hooks
from tutor.engine.rules.injury import consequences
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.declarations import Action


@hooks.before_acting("fatigue.spent")
def _will_to_act(play: Play, who: int, action: Action) -> None:
    me = play[who]
    if me.fp <= 0 and action.maneuver not in IDLE:
        play.note(who, "fatigue.spent:due", now=me.fp)
        test = Test(RollName.WILL, who, (step("fatigue.spent", me.sheet.will),))
        if not attempt(play, test).succeeded:
            consequences.put_out(play, who, Out.KNOCKED_OUT, "fatigue.spent")
