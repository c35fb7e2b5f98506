"""Positions with one clearly best choice, found by playing."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any, NamedTuple

from tutor.coach.slices import Slices
from tutor.coach.stakes import Stakes
from tutor.coach.winning import judging, reasons, verdicts
from tutor.coach.winning.attacks import Known
from tutor.coach.winning.judging import Asked, Choice, Judge, Judged
from tutor.coach.winning.plans import bare
from tutor.coach.winning.reasons import Reason
from tutor.content import folders, scenarios
from tutor.content.scenarios import Scenario
from tutor.content.sheets import Data
from tutor.engine.asking import Answer, Need, Unanswered
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.fight import Fight
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Action
from tutor.fights import unattended
from tutor.fights.loading import open_scenario
from tutor.learning.drills import rollouts

_SMALL_FIGHTS = ("duel", "spear-and-knife", "archer", "brawl", "ogre-ford", "wrestler", "gunfight")
_CLEAR_GAP = 0.1
_MOST_WRONG = 3
_MOST_TURNS = 8
_MOST_FIGHTS = 60
"""For one puzzle. A character who can't lose, or can't win, has none."""


class Puzzle(NamedTuple):
    scenario: Scenario
    need: Asked
    options: tuple[Choice, ...]
    best: Choice
    merit: Reason
    faults: dict[Choice, Reason]


def _kind(choice: Choice) -> object:
    return (choice.maneuver, choice.target, choice.feat) if isinstance(choice, Action) else choice


def _tempting(judge: Judge, ranked: list[Judged], blunder: Sequence[Choice]) -> list[Judged]:
    """Clearly worse choices, each of another kind, the least bad first."""
    best = ranked[0]
    plain = [bare(best.choice)] if isinstance(best.choice, Action) else []
    others = [judge.judged(one) for one in (*blunder, *filter(judge.need.allows, plain))]
    kinds: dict[object, Judged] = {}
    for one in (*others, *ranked):
        if best.chance - one.chance >= _CLEAR_GAP:
            kinds.setdefault(_kind(one.choice), one)
    return list(kinds.values())[:_MOST_WRONG]


def puzzle_at(
    scenario: Scenario, fight: Fight, known: Known, dice: Random, blunder: Sequence[Choice] = ()
) -> Slices[Puzzle | None]:
    """With a `blunder` that the player once made here, it must be among the wrong answers."""
    need, stakes = fight.need, scenario.stakes
    if not isinstance(need, Asked) or not judging.can_judge(need):
        return None
    judge = Judge(need, stakes, known)
    if not (ranked := (yield from judge.ranking())):
        return None
    best, tempting = ranked[0], _tempting(judge, ranked, blunder)
    least = 1 if blunder else 2
    if len(tempting) < least or not verdicts.can_grade(need, best.choice):
        return None
    choices = [one.choice for one in tempting]
    beaten = yield from rollouts.confirmed(fight, stakes, known, best.choice, choices)
    wrong = [one for one in tempting if one.choice in beaten]
    if len(wrong) < least or not all(one in beaten for one in blunder):
        return None
    options = [best.choice, *(one.choice for one in wrong)]
    dice.shuffle(options)
    faults = {one.choice: reasons.why(need, best, one) for one in wrong}
    return Puzzle(scenario, need, tuple(options), best.choice, faults[wrong[0].choice], faults)


class Finder:
    """The same seed, rules and character give the same puzzles."""

    def __init__(self, rules: Rulebook, seed: int, known: Known, character: Data | None) -> None:
        self._rules, self._known, self._character = rules, known, character
        self._dice = Random(f"puzzles/{seed}")
        self._names = (name for _ in count() for name in self._dice.sample(_SMALL_FIGHTS, 7))
        self._seen: set[tuple[str, Choice]] = set()

    def next_puzzle(self) -> Slices[Puzzle | None]:
        for _ in range(_MOST_FIGHTS):
            yield
            scenario = self._opened(next(self._names))
            positions = list(self._positions(scenario))
            for fight in self._dice.sample(positions, min(3, len(positions))):
                found = yield from puzzle_at(scenario, fight, self._known, self._dice)
                if found and (scenario.id, found.best) not in self._seen:
                    self._seen.add((scenario.id, found.best))
                    return found
        return None

    def _opened(self, name: str) -> Scenario:
        scenario = open_scenario(folders.shipped("scenarios")[name], self._rules)
        if self._character is None:
            return scenario
        return scenarios.with_stand_in(scenario, self._character, self._rules)

    def _positions(self, scenario: Scenario) -> Iterator[Fight]:
        """The player's first turns in one fight, played by habit."""
        stakes: Stakes = scenario.stakes.without_experts()
        supply = unattended.supplier(stakes, self._dice)

        def all_but_mine(need: Need[Any]) -> Answer | Unanswered:
            mine = need.who == stakes.you and isinstance(need, TurnNeed) and not need.optional
            return Unanswered.YET if mine or need.world.past_round(_MOST_TURNS) else supply(need)

        fight = Fight.begin(self._rules, scenario.world).play_on(all_but_mine)
        while fight.need is not None and not fight.world.past_round(_MOST_TURNS):
            yield fight
            answer = supply(fight.need)
            assert not isinstance(answer, Unanswered)
            fight = fight.answer(answer).play_on(all_but_mine)
