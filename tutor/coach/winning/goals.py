"""Goals other than beating every foe: getting away, finishing a task, and keeping a ward safe."""

from math import pow
from typing import NamedTuple

from tutor.coach.stakes import Stakes
from tutor.coach.winning import ground
from tutor.coach.winning.weights import WEIGHTS as W
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Out
from tutor.engine.rules.derived_scores import low_hp
from tutor.engine.state.world import World

SURE = 0.999
_NOT_HUNTING = 0.4
"""How much of their time a foe who hunts someone else still spends on the ward."""


class Figure(NamedTuple):
    power: float
    """A fighter's rate, less what must be done before they can use it."""
    life: float


def _holds_out(life: float, loss: float) -> float:
    return 1 / (1 + pow(loss / life, 1.3))


class Prospects(NamedTuple):
    """Of the player's side."""

    rules: Rulebook
    stakes: Stakes
    world: World
    figures: dict[int, Figure]
    turns: float
    """That the fight is likely to last."""
    idle: float
    """The turns before the player is up and about."""

    def of_the_goal(self, fight: float) -> float:
        """`fight` is the chance of beating the foes."""
        world, figures = self.world, self.figures
        side = world.fighters[self.stakes.you].side
        foes = {id: one for id, one in figures.items() if world.fighters[id].side != side}
        fire, turns = sum(one.power for one in foes.values()), self.turns
        chance = max(fight, self._of_escape(fire)) if self.stakes.escape else fight
        for task in world.gm.tasks if foes and world.winner is None else ():
            doer = world.fighters[task.who]
            if task.wins and doer.side == side and doer.id in figures:
                done = doer.focus.turns if doer.focus and doer.focus.task == task.name else 0
                turns = min(turns, task.turns - done)
                life = sum(one.life for id, one in figures.items() if id not in foes)
                chance += (1 - chance) * SURE * _holds_out(life, fire * (task.turns - done))
        return chance * self._of_the_ward(foes, turns)

    def _of_escape(self, fire: float) -> float:
        you, field = self.world.fighters[self.stakes.you], self.world.field
        if you.out is Out.FLED:
            return 1.0
        if (
            you.id not in self.figures
            or not field
            or not (steps := ground.steps_out(field, you.at))
        ):
            return 0.0
        move = max(1, you.sheet.basic_move - you.sheet.encumbrance)
        turns = steps / move * (1 + (low_hp(self.rules, you) is not None) + 4 * you.lame)
        return SURE * _holds_out(self.figures[you.id].life, W.chase * fire * (turns + self.idle))

    def _of_the_ward(self, foes: dict[int, Figure], turns: float) -> float:
        stakes, world = self.stakes, self.world
        if stakes.ward is None or world.fighters[stakes.ward].out is Out.FLED:
            return 1.0
        if stakes.ward not in self.figures:
            return 0.0
        hunt = sum(
            one.power * (1.0 if stakes.roles[id].hunts == stakes.ward else _NOT_HUNTING)
            for id, one in foes.items()
        )
        hunt *= W.hunted * (0.5 if stakes.you in self.figures else 1.0) * (world.winner is None)
        return _holds_out(self.figures[stakes.ward].life, hunt * turns)
