"""One unattended fight, and the counts that many of them add up to."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from tutor.coach import tactics
from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Out
from tutor.engine.state.events import Attacked
from tutor.engine.state.world import World
from tutor.fights import unattended

_DOWN = (Out.KNOCKED_OUT, Out.UNCONSCIOUS, Out.DYING, Out.DEAD)
FATES = {
    "down": _DOWN,
    "dead": (Out.DYING, Out.DEAD),
    "yielded": (Out.SURRENDERED,),
    "fled": (Out.FLED,),
    "left": (Out.FLED, Out.SURRENDERED),
}


@dataclass
class Tally:
    """Only counts, so that its size doesn't grow with the fights, nor its sum depend on order."""

    fights: int = 0
    attacks: int = 0
    stalemates: int = 0
    goals: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    fates: Counter[tuple[int, str]] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    injuries: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By fighter and HP lost."""

    def add(self, other: "Tally") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def count(self, scenario: Scenario, end: World) -> None:
        self.fights += 1
        self.stalemates += not end.over
        self.goals += scenario.stakes.met(end)
        self.rounds[end.round] += 1
        if end.winner is not None:
            self.wins[end.winner] += 1
        for before, after in zip(scenario.world.fighters, end.fighters, strict=True):
            self.injuries[after.id, before.hp - after.hp] += 1
            for fate, ways in FATES.items() if after.out else ():
                self.fates[after.id, fate] += after.out in ways


def play_out(
    scenario: Scenario,
    rules: Rulebook,
    seed: int,
    numbers: range,
    checked: bool = False,
    decide: unattended.Decider = tactics.decide,
) -> Tally:
    """Each fight's dice come from the seed and its number, whoever plays it.

    With `checked`, the engine checks again each answer that the tactics give.
    """
    tally, dice = Tally(), Random()
    supply = unattended.supplier(scenario.stakes, dice, decide)
    for number in numbers:
        dice.seed(f"{seed}/{number}")
        world = scenario.world
        for play in unattended.turns(rules, world, supply, checked=checked):
            tally.attacks += list(map(type, play.events)).count(Attacked)
            world = play.world
        tally.count(scenario, world)
    return tally
