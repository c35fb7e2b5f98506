"""No stepping toward a foe whom you have dodged in the same turn."""

from collections.abc import Sequence

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Guard
from tutor.engine.rules import hooks
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import World

_RULE = "defense.dodge.step"


@hooks.after_defense(_RULE)
def _dodged(play: Play, blow: Blow, defense: Defense) -> None:
    if defense.guard is Guard.DODGE:
        play.mark(blow.defender, _RULE, blow.attacker)


@hooks.turn_start(_RULE)
def _free_again(play: Play, who: int) -> None:
    play.unmark(who, _RULE)


@hooks.checking_step(_RULE)
def _barred(world: World, me: Fighter, path: Sequence[Hex]) -> None:
    for foe in (world.fighters[n] for n in me.marked(_RULE) if n is not None):
        if min(map(foe.at.distance, path)) < me.at.distance(foe.at):
            raise Refused("defense.dodge.step:barred", who=me.name, foe=foe.name)
