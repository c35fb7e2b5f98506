"""The chance of winning a feint or a struggle."""

from functools import lru_cache

from tutor.engine.core.dice import Result, Roll, judge, plain_test, ways
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import REMEMBERED
from tutor.engine.rules.attack import contests, struggles
from tutor.engine.rules.attack.blows_on_map import weapon_of
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Action


def _pairs(rules: Rulebook, mine: int, theirs: int) -> list[tuple[float, Result, Result]]:
    def results(target: int) -> list[tuple[float, Result]]:
        rolls = ways(3).items()
        return [(n / 6**3, judge(rules, plain_test(target), Roll(total))) for total, n in rolls]

    return [(p * q, a, b) for p, a in results(mine) for q, b in results(theirs)]


def of_feint(need: TurnNeed, action: Action) -> tuple[float, int]:
    """The chance of any opening, and the usual size of one."""
    assert action.target is not None
    foe, weapon = need.world.fighters[action.target], weapon_of(need.me, action)
    mine, theirs = contests.trick_tests(need.rules, need.me, foe, action.maneuver, weapon, False)
    return _feint(need.rules, mine.target, theirs.target)


@lru_cache(REMEMBERED)
def _feint(rules: Rulebook, mine: int, theirs: int) -> tuple[float, int]:
    margins = [(p, contests.opening(a, b)) for p, a, b in _pairs(rules, mine, theirs)]
    chance = sum(p for p, margin in margins if margin > 0)
    return chance, round(sum(p * margin for p, margin in margins if margin > 0) / (chance or 1))


def of_struggle(need: TurnNeed, action: Action) -> float:
    assert action.target is not None and action.feat is not None
    foe = need.world.fighters[action.target]
    mine, theirs = struggles.tests(need.rules, need.me, foe, action.feat)
    return _struggle(need.rules, mine.target, theirs.target)


@lru_cache(REMEMBERED)
def _struggle(rules: Rulebook, mine: int, theirs: int) -> float:
    return sum(p for p, a, b in _pairs(rules, mine, theirs) if struggles.victory(a, b) > 0)
