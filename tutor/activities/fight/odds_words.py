"""The exact odds of one turn in words: side by side, in full, or by a lesson's measure."""

from collections.abc import Sequence
from fractions import Fraction

from tutor.activities.fight.answer_words import as_words
from tutor.coach import comparing, outlook
from tutor.coach.comparing import Asked
from tutor.coach.outlook import Choice, Outlook
from tutor.content.lessons import Measure
from tutor.engine.core.terms import Extra
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.engine.state.declarations import Action, Defense
from tutor.fights.made_choice import MadeChoice
from tutor.language.words_out import wording
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import BREAK, OddsRow, OddsTable, Pairs, Part, Text
from tutor.language.words_out.templates import percent

_ASSUMED = "assumes one plain Attack from each foe who can reach you, as they stand now"


def _name(need: Asked, choice: Choice) -> str:
    return as_words(need, choice.answer, choice.boost)


def _hp(amount: Fraction) -> str:
    return f"{float(amount):.1f}"


def _cost(found: Outlook) -> str:
    answer = found.choice.answer
    gives_ground = isinstance(answer, Defense) and Extra.RETREAT in answer.extras
    parts = [f"{found.fp} FP" * bool(found.fp), f"{found.wp} WP" * bool(found.wp)]
    return " ".join(filter(None, [*parts, found.position or "1 yd" * gives_ground]))


def odds_table(need: Asked, choices: Sequence[Choice] | None) -> list[Part]:
    if not comparing.weighable(need):
        return [wording.odds_in_brief(None)]
    found = comparing.compared(need, choices or comparing.candidates(need))
    attacks = isinstance(need, TurnNeed)
    rows = tuple(
        OddsRow(
            _name(need, one.choice),
            float(one.chance),
            tuple(map(float, (one.dealt, one.taken) if attacks else (one.taken, one.later))),
            float(one.stops),
            _cost(one),
        )
        for one in found
    )
    if attacks:
        table = OddsTable("lands", ("dealt", "taken"), rows)
        key = "Lands: gets past the foe's best defense. Dealt, taken: HP, on average. "
        key += "Stops: stuns, cripples or fells. " * any(row.stops for row in rows)
        key += f"Taken {_ASSUMED}."
    else:
        table = OddsTable("works", ("taken", "later"), rows)
        key = (
            "Works: the chance of stopping the blow. Taken: the HP that you can expect to lose to "
            f"it. Later: to other blows before your turn, which {_ASSUMED}."
        )
    return [BREAK, table, Text(key, "dim")]


def detail(need: Asked, choice: Choice) -> list[Part]:
    """One choice's row, and for an attack the chance of each amount of injury."""
    parts, action = odds_table(need, [choice]), choice.answer
    if (
        isinstance(need, TurnNeed)
        and isinstance(action, Action)
        and strikes(action)
        and comparing.weighable(need)
    ):
        odds = outlook.attack_odds(need, choice)
        spread = odds.injury.items() if odds else ()
        amounts = tuple((f"{lost} HP", percent(share)) for lost, share in spread)
        parts += [BREAK, wording.odds_in_brief(odds), Pairs(amounts)]
    return parts


def on_the_measure(made: MadeChoice, explainer: Explainer) -> list[Part]:
    """For a choice that a lesson judges by one thing, with the sum that was better."""
    chosen, best = made.measured.chosen, made.measured.better
    if best is None:
        luck = "unlucky, but " * (made.defends and made.went_well is False)
        return [Text(f"Coach: {luck}the best choice.", "good", level="item")]
    targets = [one.test.target for one in (best, chosen) if one.test and made.defends]
    if made.measure is Measure.CHANCE and len(targets) == 2 and targets[0] > targets[1]:
        gap = "needs {} or less, and yours {}".format(*targets)
    elif made.measure is Measure.CHANCE:
        gap = f"works {percent(best.chance)} of the time, and yours {percent(chosen.chance)}"
    elif made.measure is Measure.DEALT:
        gap = f"deals {_hp(best.dealt)} HP on average, and yours {_hp(chosen.dealt)}"
    else:
        theirs, yours = (_hp(one.taken + one.later) for one in (best, chosen))
        gap = f"lets in {theirs} HP on average, and yours {yours}"
    told = Text(
        f"Coach: '{_name(made.need, best.choice)}' was better. It {gap}.", "warn", level="item"
    )
    return (
        [told, explainer.target(best.test)]
        if best.test and made.measure is Measure.CHANCE
        else [told]
    )
