"""A duel small enough to solve exactly, to see how much the coach gives up against perfect play.

Two fighters stand in a cell with no room to move. Every position that can arise is listed by
running the engine down each way that the dice can fall, for each maneuver and each defense.
"""

from collections import defaultdict
from collections.abc import Callable
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tutor.coach.plain import habits
from tutor.coach.stakes import Stakes
from tutor.coach.winning import judging
from tutor.content.rules import rulebook_finder
from tutor.engine.asking import Answer, DiceNeed, Need, Play, Unanswered
from tutor.engine.core.dice import likelihoods
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Maneuver, Posture
from tutor.engine.core.values import changed
from tutor.engine.rules.turns.turn_order import next_turn
from tutor.engine.state.declarations import Action, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World
from tutor.fights.loading import open_scenario

_CELL = """
title: Cell
map: "####\\n#..#\\n####"
fighters:
  - {name: A, side: a, at: [1, 1], HP: 6, DX: 12, HT: 10, weapon: {skill: SKILL, damage: 1d cr}}
  - {name: B, side: b, at: [2, 1], HP: 6, DX: 11, HT: 10, weapon: {skill: 13, damage: 1d cr}}
"""
_HOUSE = """
name: Cell
extends: simple
rules: {maneuver.feint: false, option.feint: false, maneuver.wait: false}
"""
"""Each of these would multiply the positions many times over."""
_POINTLESS = (Maneuver.SURRENDER, Maneuver.MOVE, Maneuver.CHANGE_POSTURE, Maneuver.CONCENTRATE)
_SETTLED = 1e-7
_LONGEST_EVALUATE = 3
_ROUND = 4
"""Past the rounds in which a cautious fighter holds back, so that the round doesn't matter."""
Outcomes = dict[int, float]


def _between_turns(one: Fighter, acts_next: bool) -> Fighter:
    """To keep the positions few, HP stops at 0, and a fall or a dropped weapon doesn't last."""
    focus = one.focus and changed(one.focus, turns=min(one.focus.turns, _LONGEST_EVALUATE))
    kept = changed(one, hp=max(0, one.hp), focus=focus, wounds=(), struck_by=None, hurt=0, used=())
    kept = changed(kept, posture=Posture.STANDING, held=0, lost=(), off_balance=False)
    return changed(kept, maneuver=Maneuver.DO_NOTHING, option=None) if acts_next else kept


class _Game:
    """Each node is a list of choices, and each choice has the chance of every node that follows."""

    def __init__(self, rules: Rulebook, stakes: Stakes) -> None:
        self._rules, self._stakes = rules, stakes
        self.choices: list[list[Outcomes]] = [[], []]
        self._numbers: dict[World, int] = {}
        self._waiting: list[tuple[int, World]] = []

    def explore(self, world: World) -> int:
        first = self._node(world)
        while self._waiting:
            number, world = self._waiting.pop()
            self.choices[number] = [self._outcomes(world, ())]
        return first

    def _node(self, world: World) -> int:
        """Nodes 0 and 1 are a loss and a win."""
        if world.over:
            return int(self._stakes.met(world))
        acts = (world.queue or world.order)[0]
        fighters = tuple(_between_turns(one, one.id == acts) for one in world.fighters)
        world = changed(world, fighters=fighters, round=min(world.round, _ROUND), turn=1)
        if world not in self._numbers:
            self._numbers[world] = len(self.choices)
            self.choices.append([])
            self._waiting.append((self._numbers[world], world))
        return self._numbers[world]

    def _supply(self, need: Need[Any]) -> Answer | Unanswered:
        if isinstance(need, DiceNeed):
            return None if need.optional else Unanswered.YET
        if need.who == self._stakes.you and isinstance(need, judging.Asked):
            return Unanswered.YET
        return habits.decide(need, self._stakes.roles[need.who])

    def _outcomes(self, world: World, answers: tuple[Answer, ...]) -> Outcomes:
        play = Play(self._rules, world, answers, self._supply, trusted=True)
        need = play.run(next_turn)
        if need is None:
            return {self._node(play.world): 1.0}
        if not isinstance(need, DiceNeed):
            assert isinstance(need, judging.Asked)
            return {self._decision(need, world, tuple(play.answers)): 1.0}
        found: Outcomes = defaultdict(float)
        for roll, odds in likelihoods(self._rules, need.count, need.test):
            for node, chance in self._outcomes(world, (*play.answers, roll)).items():
                found[node] += float(odds) * chance
        return found

    def _decision(self, need: judging.Asked, world: World, answers: tuple[Answer, ...]) -> int:
        advised = judging.expert_answer(need, self._stakes)
        legal = [
            one
            for one in need.options()
            if isinstance(one, Defense)
            or (isinstance(one, Action) and one.maneuver not in _POINTLESS and not one.path)
        ]
        usual = habits.decide(need, self._stakes.roles[need.who])
        options = dict.fromkeys([advised, usual, *legal])
        outcomes = {one: self._outcomes(world, (*answers, one)) for one in options}
        self.choices.append([outcomes[advised], *outcomes.values(), outcomes[usual]])
        return len(self.choices) - 1


def _value(game: _Game, first: int, pick: Callable[[list[float]], float]) -> float:
    values, change = [0.0, 1.0, *[0.0] * (len(game.choices) - 2)], 1.0
    while change > _SETTLED:
        change = 0.0
        for node in range(len(values) - 1, 1, -1):
            worths = [sum(p * values[n] for n, p in one.items()) for one in game.choices[node]]
            change, values[node] = max(change, pick(worths) - values[node]), pick(worths)
    return values[first]


def solved(skill: int) -> list[float]:
    """The chance of winning with perfect play, with the coach's, and with `cautious`."""
    with TemporaryDirectory() as folder:
        (house := Path(folder, "house.yaml")).write_text(_HOUSE)
        rules = rulebook_finder.rulebook(str(house))
        path = Path(folder, "cell.yaml")
        path.write_text(_CELL.replace("SKILL", str(skill)))
        scenario = open_scenario(path, rules)
    game = _Game(rules, scenario.stakes)
    first = game.explore(changed(scenario.world, round=_ROUND, order=(0, 1)))
    # The coach's choice is always listed first, and the cautious one last.
    return [_value(game, first, pick) for pick in (max, itemgetter(0), itemgetter(-1))]
