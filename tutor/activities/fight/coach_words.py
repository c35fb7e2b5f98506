"""The coach's words: odds side by side, a comment on each choice, and the review."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from tutor.coach import advice, outlook
from tutor.coach.advice import Asked, Grade
from tutor.coach.outlook import Choice, Outlook
from tutor.content.lessons import Measure
from tutor.engine.asking import Answer, Need
from tutor.engine.core.rulebook import Rulebook, Step
from tutor.engine.core.terms import Extra, Guard, Maneuver
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.engine.state.declarations import Action, Defense, FreeAction, Spend
from tutor.engine.state.hexes import DIRECTIONS
from tutor.fights.review import MadeChoice, Review
from tutor.language.words_out import wording
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import BREAK, OddsRow, OddsTable, Pairs, Part, Text
from tutor.language.words_out.templates import percent, with_rule

_ASSUMED = "assumes one plain Attack from each foe who can reach you, as they stand now"


def as_words(need: Need[Any], answer: Answer) -> str:
    """An answer as a player could type it."""
    if isinstance(answer, Defense):
        return " ".join((answer.guard, *answer.extras))
    if isinstance(answer, FreeAction | Spend):
        return str(answer.kind)
    if isinstance(answer, Action):
        return " ".join(filter(None, _action_words(need, answer)))
    declining = {TurnNeed: "pass", DefenseNeed: "take it"}.get(type(need), "accept")
    return "yes" if answer else "no" if answer is False else declining


def _action_words(need: Need[Any], action: Action) -> list[str | None]:
    me, foes = need.me, need.world.foes(need.who)
    named = action.target is not None and len(foes) > 1
    other_weapon = action.weapon is not None and (action.weapon != me.held or len(me.modes()) > 1)
    words = [
        None if action.feat and action.maneuver is Maneuver.ATTACK else action.maneuver,
        action.option and action.option.removeprefix("increased ").removesuffix(" defense"),
        need.world.fighters[action.target].name if named and action.target is not None else None,
        action.chore,
        me.sheet.weapons[action.weapon].name
        if other_weapon and action.weapon is not None
        else None,
        action.task or action.trigger or action.posture or action.location,
        "braced" * action.braced or "chinks" * action.chinks or "burst" * (action.shots > 1),
        "rapid strike" * action.rapid or f"deceptive {action.deceptive}" * bool(action.deceptive),
        "both hands" * action.dual or "telegraphic" * action.telegraphic,
        action.feat,
        *action.effort,
    ]
    if action.maneuver is Maneuver.MOVE and action.path:
        field, end = need.world.field, action.path[-1]
        away = field is not None and field.terrain(end) is None
        words.append(
            "flee" if away else f"{DIRECTIONS[me.at.direction_to(end)]} {me.at.distance(end)}"
        )
    elif isinstance(need, TurnNeed) and len(action.path) == 1 and action.target is not None:
        if action.path != need.closing(changed(action, path=())).path:
            words.insert(0, f"step {DIRECTIONS[me.at.direction_to(action.path[0])]}")
    return words


def _name(need: Asked, choice: Choice) -> str:
    return as_words(need, choice.answer) + " boost" * choice.boost


def _hp(amount: Fraction) -> str:
    return f"{float(amount):.1f}"


def _cost(found: Outlook) -> str:
    answer = found.choice.answer
    gives_ground = isinstance(answer, Defense) and Extra.RETREAT in answer.extras
    parts = [f"{found.fp} FP" * bool(found.fp), f"{found.wp} WP" * bool(found.wp)]
    return " ".join(filter(None, [*parts, found.position or "1 yd" * gives_ground]))


def odds_table(need: Asked, choices: Sequence[Choice] | None) -> list[Part]:
    if not advice.weighable(need):
        return [wording.odds_in_brief(None)]
    found = advice.compared(need, choices or advice.candidates(need))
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
        and advice.weighable(need)
    ):
        odds = outlook.attack_odds(need, choice)
        spread = odds.injury.items() if odds else ()
        amounts = tuple((f"{lost} HP", percent(share)) for lost, share in spread)
        parts += [BREAK, wording.odds_in_brief(odds), Pairs(amounts)]
    return parts


def _gaps(made: MadeChoice, one: Outlook, other: Outlook) -> list[str]:
    """Where one outlook is clearly ahead of another, as figures."""
    found = []
    if advice.clearly(one.dealt, other.dealt):
        found.append(f"deals {_hp(one.dealt)} HP against {_hp(other.dealt)}")
    if advice.clearly(other.taken, one.taken):
        if made.defends:
            odds = f"{percent(one.chance)} of the time against {percent(other.chance)}"
            early = isinstance(made.need, DefenseNeed) and made.need.early
            found.append(f"works {odds}{', counting critical hits' * early}")
        else:
            found.append(f"risks {_hp(one.taken)} HP against {_hp(other.taken)}")
    if advice.clearly(other.later, one.later):
        found.append(f"lets later blows do {_hp(one.later)} HP against {_hp(other.later)}")
    if advice.clearly(one.stops, other.stops) and not found:
        found.append(
            f"stops the foe {percent(one.stops)} of the time against {percent(other.stops)}"
        )
    saved = [f"{other.fp - one.fp} FP"] * (one.fp < other.fp)
    saved += ["your last WP" if made.need.me.wp == other.wp else "a WP"] * (one.wp < other.wp)
    saved += ["your footing"] * (bool(other.position) > bool(one.position))
    return found + [f"keeps {' and '.join(saved)}"] * bool(saved)


def _judgment(made: MadeChoice) -> str:
    verdict, well = made.verdict, made.went_well
    chosen, other = verdict.chosen, verdict.other
    if verdict.grade is Grade.BEST or other is None:
        luck = "bad dice, but " if well is False else ""
        measure = "lets less through" if made.defends else "deals more for less risk"
        if not made.defends and chosen.test is None:
            measure = "is safer"
        alike = "on the menu" if made.rivals is not None else "at that price"
        return f"{luck}the best there was. Nothing {alike} {measure}."
    theirs = f"'{_name(made.need, other.choice)}'"
    ahead, behind = (
        " and ".join(_gaps(made, other, chosen)),
        " and ".join(_gaps(made, chosen, other)),
    )
    if verdict.grade is Grade.CLOSE:
        luck = "bad dice, but a good choice. It was " if well is False else ""
        return f"{luck}close to the best, with {theirs} a shade ahead."
    if verdict.grade is Grade.MISTAKE:
        opening = "it worked, but it was a mistake" if well else "that was a mistake"
        return f"{opening}. {theirs} {ahead or 'does as much'}."
    yours = "Yours" if made.defends else "On average yours"
    return f"a trade-off. {yours} {behind or 'does as much'}, but {theirs} {ahead}."


def _reason(made: MadeChoice, rules: Rulebook) -> list[Part]:
    reason = made.verdict.reason
    if reason is None or made.verdict.grade is Grade.BEST:
        return []
    rule = rules.rules[reason.rule if isinstance(reason, Step) else reason]
    words = rule.name
    if isinstance(reason, Step):
        base = rule.id in ["attack.skill", *(f"defense.{guard}" for guard in Guard)]
        figure = str(reason.value) if base else f"{reason.value:+}"
        label = rule.name if rule.id.startswith("defense.retreat") else wording.label(rules, reason)
        if rule.id.startswith("wound."):
            label, figure = rule.name, with_rule("x{value}", rules, rule.id)
        words = f"{label} ({figure})"
    return [Text(f"The difference: {words}.", "warn", wording.cite(rule), "detail")]


def on_the_measure(made: MadeChoice, explainer: Explainer) -> list[Part]:
    """For a choice that a lesson judges by one thing, with the sum that was better."""
    chosen, best = made.verdict.chosen, made.verdict.other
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


def comment(made: MadeChoice, rules: Rulebook) -> list[Part]:
    text = _judgment(made)
    if made.emptied_pool and not made.choice.boost:
        text += " Your last WP went on it, which trades help now for none later."
    return [Text(f"Coach: {text}", "warn", level="item"), *_reason(made, rules)]


def review(found: Review, rules: Rulebook) -> list[Part]:
    if not found.choices:
        return []
    counts = ", ".join(f"{grade} {found.count(grade)}" for grade in Grade)
    parts: list[Part] = [BREAK, Text("The coach's review", "title")]
    parts.append(Text(f"Skill, over the choices that it could weigh: {counts}."))
    luck = [
        f"{what} {actual} HP, where the odds said {_hp(expected)}"
        for what, defending in (("your attacks dealt", False), ("your defenses let in", True))
        if (figures := found.luck(defending))
        for actual, expected in [figures]
    ]
    parts += [Text(f"Luck: {'; '.join(luck)}.")] if luck else []
    for n, made in enumerate(found.costliest, 1):
        verdict = made.verdict
        assert verdict.other is not None
        text = (
            f"{n} Round {made.need.world.round}: '{_name(made.need, made.choice)}' gave up "
            f"{_hp(verdict.gave_up)} HP against '{_name(made.need, verdict.other.choice)}'."
        )
        parts += [Text(text, level="item"), *_reason(made, rules)]
    return parts
