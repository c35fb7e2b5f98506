"""The exact odds of a ruling, before any of its dice."""

from fractions import Fraction

from tutor.coach.dice_branches import Plan, every_way
from tutor.coach.odds import Odds, fullest_odds
from tutor.engine.core.terms import Feat, RollName, SpendKind
from tutor.engine.rules.attack import feats
from tutor.engine.rules.injury import damage
from tutor.engine.ruling import Situation, Subject, resolve


def has_odds(situation: Situation) -> bool:
    dice, grapples = situation.blow.dice, situation.blow.weapon.feat is Feat.GRAPPLE
    return situation.subject.is_blow and (grapples or (dice is not None and dice.count > 0))


def exact_odds(situation: Situation) -> Odds | None:
    """None too where there are too many ways to count."""
    if not has_odds(situation):
        return None
    given = {Subject.ATTACK: 0, Subject.DEFENSE: situation.blow.shots}.get(situation.subject, 1)
    boosts = tuple(entry for entry in situation.spends if entry[1].kind is SpendKind.BOOST)
    plan = Plan(
        situation.defense, situation.backup, boosts=boosts, lucky=situation.luck, on_target=given
    )
    return fullest_odds(situation.rules, situation.world, [situation.blow], plan)


def chance_to_win(situation: Situation) -> Fraction | None:
    """For a struggle."""
    if situation.subject is not Subject.STRUGGLE:
        return None
    plan = Plan(boosts=tuple(one for one in situation.spends if one[1].kind is SpendKind.BOOST))
    aside = set(RollName) - {RollName.CONTEST, RollName.RESIST}
    ways = every_way(
        situation.rules, situation.world, lambda play: resolve(play, situation), plan, aside
    )
    return sum((odds for odds, _, won in ways if won), Fraction(0))


def dice_to_roll(situation: Situation) -> dict[str, str | None]:
    """For the damage, with its bonuses, and for what a slam's target rolls back."""
    rules, blow = situation.rules, situation.blow
    attacker, victim = (situation.world.fighters[n] for n in (blow.attacker, blow.defender))
    found = {
        "damage": damage.dice_to_roll(rules, attacker, victim, blow)
        if situation.subject.is_blow
        else None,
        "return": feats.slam_dice(rules, victim, blow.velocity)
        if blow.slam and blow.dice
        else None,
    }
    return {name: str(dice).split()[0] if dice else None for name, dice in found.items()}
