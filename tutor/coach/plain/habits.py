"""A plain tactic's answers. It sees only the need, which holds no dice yet to be rolled."""

from typing import Any

from tutor.coach.likeliest_defense import best_defense
from tutor.coach.plain import tactic_plans
from tutor.coach.stakes import Role, Tactic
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


def decide(need: Need[Any], role: Role) -> Answer:
    if isinstance(need, TurnNeed):
        if len(need.world.fighters) > _FEW:
            return tactic_plans.first_legal(need, role)
        return _maneuver(need, need.me, role)
    if isinstance(need, DefenseNeed):
        return best_defense(need, stands=role.tactic is Tactic.NOVICE)
    if isinstance(need, SacrificeNeed):
        return need.blow.defender == role.guards
    if isinstance(need, luck.LuckNeed):
        return need.test.name in luck.SAVING
    return True if isinstance(need, CompelNeed) else None


def rescue(need: SpendNeed, who: int) -> Spend | None:
    """A spend that would reverse the roll."""
    if not need.could_rescue(who):
        return None
    spends = _rescues(need, who) if len(need.world.fighters) <= _FEW else need.rescues(who)
    return spends[0] if spends else None


@remembered
def _rescues(need: SpendNeed, who: int) -> list[Spend]:
    return need.rescues(who)


@remembered
def _maneuver(need: TurnNeed, me: Fighter, role: Role) -> Answer:
    """The fighter is given apart, so that what is read only of them isn't asked of everyone."""
    return tactic_plans.first_legal(changed(need, world=need.world.with_fighter(me)), role)
