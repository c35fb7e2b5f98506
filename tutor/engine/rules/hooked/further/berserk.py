"""Going berserk, and coming out of it."""

from collections.abc import Sequence

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import Maneuver, RollName, Trait
from tutor.engine.rules import hooks
from tutor.engine.rules.injury import consequences
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.declarations import Action, Blow
from tutor.engine.state.events import Damaged
from tutor.engine.state.fighter import Fighter

_RULE = "trait.berserk"


def _could_rage(me: Fighter) -> bool:
    return me.has(Trait.BERSERK) and me.active and not me.raging


def _rage(play: Play, who: int) -> None:
    play.set(who, raging=True, shock=0, focus=None, watch=None)
    # The wound that brings the rage on may have just stunned.
    play.set(who, stunned=False, stun_served=False, recovered=False, surprise=None)
    play.note(who, _RULE)


@hooks.after_hits(_RULE)
def _provoked(play: Play, _: Blow, hits: Sequence[Damaged]) -> None:
    if not _could_rage(me := play[hits[0].who]):
        return
    share, earlier = play.rules.number(_RULE), me.hurt - sum(hit.injury for hit in hits)
    if earlier * share <= me.sheet.hp < me.hurt * share:
        number = step(_RULE, me.level(Trait.BERSERK))
        if not attempt(play, Test(RollName.SELF_CONTROL, me.id, (number,), criticals=())).succeeded:
            _rage(play, me.id)


@hooks.before_acting(_RULE)
def _at_will(play: Play, who: int, action: Action) -> None:
    if action.maneuver is Maneuver.CONCENTRATE and action.task is None and _could_rage(play[who]):
        will = step(_RULE, play[who].sheet.will, phrase="will")
        if attempt(play, Test(RollName.WILL, who, (will,), criticals=())).succeeded:
            _rage(play, who)


@hooks.fight_end(_RULE)
def _spent(play: Play) -> None:
    for me in (one for one in play.world.fighters if one.raging and one.active):
        play.set(me.id, raging=False)
        play.note(me.id, f"{_RULE}:ends")
        if me.hp <= 0:
            consequences.stay_conscious(play, me.id)
        if me.hp <= (limit := consequences.death_checks(play.rules, me)[0]):
            consequences.cheat_death(play, me.id, limit)
