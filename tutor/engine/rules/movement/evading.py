"""Passing through the hex of a foe who would rather you didn't."""

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import LYING, UPRIGHT, Arc
from tutor.engine.rules.attack import struggles
from tutor.engine.rules.derived_scores import clumsiness
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex

RULE = "move.evade"


def _barring(play: Play, who: int) -> list[Fighter]:
    me = play[who]
    here = (one for one in play.world.fighters if one.at == me.at and not me.held_by(one.id))
    return [one for one in here if one.active and one.aware and one.side != me.side]


def is_needed(play: Play, who: int) -> bool:
    """To go on from this hex. A foe who is down bars no route, but can still try to stop it."""
    return play.rules.has(RULE) and bool(_barring(play, who))


def gets_past(play: Play, who: int, came_from: Hex) -> bool:
    """A failure leaves a mark, which bars any more movement in that maneuver."""
    rules, me = play.rules, play[who]
    for foe in _barring(play, who):
        arc = foe.at.arc_of(foe.facing, came_from)
        low = "move.evade.lying" if foe.posture in LYING else "move.evade.kneeling"
        posture = "move.evade.standing" if foe.posture in UPRIGHT else low
        mine = [step(RULE, me.sheet.dx), *rules.steps(posture)]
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
