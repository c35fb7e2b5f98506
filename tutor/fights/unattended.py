"""Playing a fight to its end with nobody watching, as fast as can be."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from tutor.coach import tactics
from tutor.coach.stakes import Stakes, Tactic
from tutor.engine.asking import Answer, DiceNeed, Need, Play, Supplier
from tutor.engine.core.dice import Roll
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.rules.turns.turn_order import next_turn
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.world import World
from tutor.fights.referee import ROUND_CAP

Decider = Callable[[Need[Any], Stakes], Answer]
_ROLLS = [Roll(total) for total in range(601)]


def supplier(stakes: Stakes, dice: Random, decide: Decider = tactics.decide) -> Supplier:
    die, boosts = dice.random, any(role.tactic is Tactic.EXPERT for role in stakes.roles)

    def supply(need: Need[Any]) -> Answer:
        if type(need) is SpendNeed:
            return tactics.first_spend(need, stakes) if need.result or boosts else None
        if type(need) is DiceNeed:
            total = need.count
            for _ in range(need.count):
                total += int(6 * die())
            return _ROLLS[total]
        return decide(need, stakes)

    return supply


def turns(
    rules: Rulebook,
    world: World,
    supply: Supplier,
    answers: Sequence[Answer] = (),
    checked: bool = False,
) -> Iterator[Play]:
    """Each turn once it is played. `answers` are those already given in the first.

    With `checked`, the engine checks again each answer that is supplied.
    """
    while not world.over and (world.queue or world.round < ROUND_CAP):
        play = Play(rules, world, answers, supply, trusted=not checked)
        play.run(next_turn)
        world, answers = play.world, ()
        yield play
