"""Opponents' choices. A tactic sees only the need, which holds no dice yet to be rolled."""

from typing import Any

from tutor.coach import advice, tactic_plans
from tutor.coach.likeliest_defense import best_defense
from tutor.engine.asking import Answer, Need
from tutor.engine.core.memory import remembered
from tutor.engine.core.values import changed
from tutor.engine.rules import luck
from tutor.engine.rules.defense.defense_roll import SacrificeNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.rules.wildcards.story_spends import CompelNeed
from tutor.engine.state.declarations import Spend
from tutor.engine.state.fighter import Fighter

_FEW = 4
"""With more fighters than this a moment seldom comes twice, and isn't worth remembering."""


def decide(need: Need[Any], tactic: str, guards: int | None, hunts: int | None) -> Answer:
    if isinstance(need, TurnNeed):
        if tactic == "expert" or len(need.world.fighters) > _FEW:
            return tactic_plans.first_legal(need, tactic, guards, hunts)
        return _maneuver(need, need.me, tactic, guards, hunts)
    if isinstance(need, DefenseNeed):
        return (
            advice.safest(need)
            if tactic == "expert" and advice.weighable(need)
            else best_defense(need)
        )
    if isinstance(need, SacrificeNeed):
        return need.blow.defender == guards
    if isinstance(need, luck.LuckNeed):
        return need.test.name in luck.SAVING
    return True if isinstance(need, CompelNeed) else None


def first_spend(need: SpendNeed, but: int | None = None) -> Spend | None:
    """Fighters spend only to reverse a roll that they are part of. `but` is left to a person."""
    if need.result is None:
        return None
    roller, foe = need.who, need.test.against
    for who in (roller,) if foe is None else (roller, foe) if roller < foe else (foe, roller):
        if who != but and need.could_rescue(who):
            few = len(need.world.fighters) <= _FEW
            if spends := _rescues(need, who) if few else need.rescues(who):
                return spends[0]
    return None


@remembered
def _rescues(need: SpendNeed, who: int) -> list[Spend]:
    return need.rescues(who)


@remembered
def _maneuver(
    need: TurnNeed, me: Fighter, tactic: str, guards: int | None, hunts: int | None
) -> Answer:
    """The fighter is given apart, so that what is read only of them isn't asked of everyone."""
    need = changed(need, world=need.world.with_fighter(me))
    return tactic_plans.first_legal(need, tactic, guards, hunts)
