"""The exact odds of a ruling, before any of its dice."""

from tutor.coach.dice_branches import Plan
from tutor.coach.odds import Odds, blow_odds
from tutor.engine.core.terms import RollName, SpendKind
from tutor.engine.ruling import Ruling, Situation, Subject

_MOST_DICE = 300
"""The odds of a burst that could roll more damage dice than this would take minutes."""


def exact_odds(situation: Situation, ruling: Ruling) -> Odds | None:
    blow, dice, subject = situation.blow, situation.blow.weapon.damage, situation.subject
    if not subject.is_blow or dice is None or not dice.count:
        return None
    hits = blow.shots if subject is Subject.DEFENSE else 1
    if subject is Subject.ATTACK:
        hits = min(
            blow.shots, 1 + ruling.verdicts[RollName.ATTACK].test.target // blow.weapon.recoil
        )
    if hits * dice.count > _MOST_DICE:
        return None
    boosts = tuple(entry for entry in situation.spends if entry[1].kind is SpendKind.BOOST)
    given = 0 if subject is Subject.ATTACK else hits
    plan = Plan(situation.defense, situation.backup, boosts=boosts, on_target=given)
    return blow_odds(situation.rules, situation.world, [blow], plan)
