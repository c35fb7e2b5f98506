"""The exact odds of a ruling, before any of its dice."""

from tutor.coach.dice_branches import Plan
from tutor.coach.odds import Odds, fullest_odds
from tutor.engine.core.terms import SpendKind
from tutor.engine.ruling import Situation, Subject


def has_odds(situation: Situation) -> bool:
    dice = situation.blow.weapon.damage
    return situation.subject.is_blow and dice is not None and dice.count > 0


def exact_odds(situation: Situation) -> Odds | None:
    """None too where there are too many ways to count."""
    if not has_odds(situation):
        return None
    given = {Subject.ATTACK: 0, Subject.DEFENSE: situation.blow.shots}.get(situation.subject, 1)
    boosts = tuple(entry for entry in situation.spends if entry[1].kind is SpendKind.BOOST)
    plan = Plan(situation.defense, situation.backup, boosts=boosts, on_target=given)
    return fullest_odds(situation.rules, situation.world, [situation.blow], plan)
