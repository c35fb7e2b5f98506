"""The answers of fighters whom the tutor plays: by habit, or as an expert would."""

from collections.abc import Container
from typing import Any

from tutor.coach.plain import habits
from tutor.coach.stakes import Stakes, Tactic
from tutor.engine.asking import Answer, Need
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.declarations import Spend


def decide(need: Need[Any], stakes: Stakes) -> Answer:
    role = stakes.roles[need.who]
    if role.tactic is Tactic.EXPERT and isinstance(need, TurnNeed | DefenseNeed):
        from tutor.coach.winning import judging

        return judging.expert_answer(need, stakes)
    return habits.decide(need, role)


def first_spend(need: SpendNeed, stakes: Stakes, but: Container[int] = ()) -> Spend | None:
    """Fighters spend only on a roll that they are part of. Those in `but` are left to people."""
    roller, foe = need.who, need.test.against
    for who in (roller,) if foe is None else (roller, foe) if roller < foe else (foe, roller):
        if (
            who in but
            or not need.world.fighters[who].wp
            or stakes.roles[who].tactic is Tactic.NOVICE
        ):
            continue
        if stakes.roles[who].tactic is Tactic.EXPERT:
            from tutor.coach.winning import spending

            spend = spending.best_spend(need, stakes, who)
        else:
            spend = habits.rescue(need, who)
        if spend:
            return spend
    return None
