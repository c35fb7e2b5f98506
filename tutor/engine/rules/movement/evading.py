"""Passing through the hex of a foe who would rather you didn't."""

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import UPRIGHT, Arc
from tutor.engine.rules.attack import struggles
from tutor.engine.rules.derived_scores import clumsiness
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.hexes import Hex

RULE = "move.evade"


def gets_past(play: Play, who: int, came_from: Hex) -> bool:
    """A failure leaves a mark, which bars any more movement in that maneuver."""
    rules, me = play.rules, play[who]
    for foe in play.world.enemies(who):
        if foe.at != me.at or foe.posture not in UPRIGHT or not foe.aware:
            continue
        arc = foe.at.arc_of(foe.facing, came_from)
        mine = [step(RULE, me.sheet.dx), *rules.steps("move.evade.standing")]
        mine += [] if arc is Arc.FRONT else rules.steps(f"move.evade.{arc}")
        theirs = [step(RULE, foe.sheet.dx), *clumsiness(rules, foe)]
        tests = struggles.contest(rules, me, foe, mine + clumsiness(rules, me), theirs)
        ours, other = (attempt(play, test) for test in tests)
        if struggles.victory(ours, other) <= 0:
            play.note(who, "move.evade:stopped", foe=foe.name)
            play.mark(who, RULE)
            return False
        play.note(who, RULE, foe=foe.name)
    return True
