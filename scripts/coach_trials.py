"""Playing fights with one fighter's tactic changed, for the benchmark and for fitting the coach."""

import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from scripts import varied_fights
from tutor.coach import tactics
from tutor.coach.slices import finished
from tutor.coach.stakes import Stakes, Tactic
from tutor.coach.winning import judging
from tutor.content.rules import rulebooks
from tutor.content.scenarios import Scenario
from tutor.engine.asking import Answer, Need
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import changed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.world import World
from tutor.fights.loading import open_scenario
from tutor.simulation.trial import play_out

SHIPPED = Path(__file__).parent.parent / "scenarios"
PLAIN = (Tactic.CAUTIOUS, Tactic.RECKLESS, Tactic.SKIRMISHER, Tactic.GRAPPLER, Tactic.FLEEING)
FITTED_SEEDS = range(200)
UNSEEN_SEEDS = range(1000, 1030)


class Pairing(NamedTuple):
    fight: str | int
    """A shipped fight's id, or a varied one's seed."""
    rules: str

    def opened(self, tactic: Tactic) -> tuple[Scenario, Rulebook]:
        rules = rulebooks.load(self.rules)
        if isinstance(self.fight, int):
            scenario = varied_fights.scenario(self.fight, rules)
        else:
            scenario = open_scenario(SHIPPED / f"{self.fight}.yaml", rules)
        roles = list(scenario.roles)
        roles[scenario.you] = changed(roles[scenario.you], tactic=tactic)
        return changed(scenario, roles=tuple(roles)), rules


def shipped(*rules: str) -> list[Pairing]:
    return [Pairing(path.stem, one) for path in sorted(SHIPPED.glob("*.yaml")) for one in rules]


def best_plain(pairing: Pairing, fights: int) -> float:
    played = (play_out(*pairing.opened(tactic), 1, range(fights)) for tactic in PLAIN)
    return max(tally.goals for tally in played) / fights


class Forecast(NamedTuple):
    world: World
    chance: float
    won: bool


@dataclass
class Record:
    """Of the expert's fights."""

    pairing: Pairing
    wins: int = 0
    choices: int = 0
    seconds: float = 0.0
    forecasts: list[list[Forecast]] = field(default_factory=list)
    """For each fight, one from each of the expert's turns."""


def expert_record(pairing: Pairing, fights: int) -> Record:
    scenario, rules = pairing.opened(Tactic.EXPERT)
    record, turns = Record(pairing), list[tuple[World, float]]()

    def decide(need: Need[Any], stakes: Stakes) -> Answer:
        if need.who != stakes.you or not isinstance(need, judging.Asked):
            return tactics.decide(need, stakes)
        start = time.process_time()
        if not judging.can_judge(need):
            return tactics.decide(need, stakes)
        judge = judging.Judge(need, stakes)
        answer = finished(judging.best_answer(judge))
        record.choices += 1
        record.seconds += time.process_time() - start
        if isinstance(need, TurnNeed) and not need.optional and (chance := judge.forecast()):
            turns.append((need.world, chance))
        return answer

    for number in range(fights):
        won = play_out(scenario, rules, 1, range(number, number + 1), decide=decide).goals
        record.wins += won
        record.forecasts.append([Forecast(*turn, bool(won)) for turn in turns])
        turns.clear()
    return record
