"""The coach's words: a hint, a verdict on a choice, and the review of a fight."""

from fractions import Fraction

from tutor.activities.fight.answer_words import as_words
from tutor.coach import comparing
from tutor.coach.comparing import Asked
from tutor.coach.slices import Slices
from tutor.coach.winning.reasons import Cause, Reason
from tutor.coach.winning.verdicts import Advice, Grade, Verdict
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.fights.coaching import Graded, Review
from tutor.fights.made_choice import MadeChoice
from tutor.language.words_out import wording
from tutor.language.words_out.parts import BREAK, Citation, Part, Plot, PlotPoint, Text

_SAID = {
    # What is wrong with the worse choice, and what is right with the better.
    Cause.LIKELIER: (
        "You needed {worse} or less, and could have had {better}.",
        "It needs {better} or less.",
    ),
    Cause.UNDEFENDED: ("That lets the blow land.", "It stops the blow on {better} or less."),
    Cause.LIKELIER_BY_ODDS: (
        "That works {worse} of the time, and you could have had {better}.",
        "It works {better} of the time.",
    ),
    Cause.UNDEFENDED_BY_ODDS: ("That lets the blow land.", "It works {better} of the time."),
    Cause.KEEPS_AIM: ("Defending ends your {better}.", "Defending would end your {better}."),
    Cause.STAYS_UP: ("That leaves you on the ground.", "It keeps you on your feet."),
    Cause.KEEPS_FP: ("That tires you for too little.", "It saves your FP."),
    Cause.KEEPS_WP: ("That point was worth more later.", "It keeps your point for later."),
    Cause.BOOSTS: ("That roll was worth a point.", "This roll is worth a point."),
    Cause.KEEPS_GUARD: (
        "You will want that {better} for {who}.",
        "It saves your {better} for {who}.",
    ),
    Cause.BEHIND: ("That lets {who} get behind you.", "It keeps {who} from getting behind you."),
    Cause.BESIDE: ("That lets {who} at your side.", "It keeps {who} from your side."),
    Cause.OPEN: ("That leaves you no defense against {who}.", "It keeps your defenses for {who}."),
    Cause.GANGED: ("That lets {who} at you together.", "Fewer of them can get at you."),
    Cause.REACHED: (
        "That lets {who} strike before your next turn.",
        "It denies {who} a blow at you.",
    ),
    Cause.STEPS_OFF: (
        "If {who} retreats, a step back would have left you out of reach.",
        "If {who} retreats, the step leaves you out of reach.",
    ),
    Cause.SHOT_AT: ("That gives {who} a shot at you.", "It denies {who} a shot at you."),
    Cause.GUARDED: (
        "That makes you easier for {who} to hit.",
        "It makes you harder for {who} to hit.",
    ),
    Cause.FRIEND: ("That lets {first} get at {last}.", "It keeps {first} off {last}."),
    Cause.DRAWS_OFF: (
        "That lets {first} get at {last}, and not you.",
        "It draws {first} onto you, and off {last}.",
    ),
    Cause.AIMS: (
        "By aiming first you could have hit on {better} or less.",
        "Next turn you can hit {who} on {better} or less.",
    ),
    Cause.STUDIES: (
        "By evaluating first you could have hit on {better} or less.",
        "It adds to your next blow at {who}.",
    ),
    Cause.FEINTS: (
        "A feint could have lowered {who}'s defense first.",
        "Win it, and {who} defends worse against your next blow.",
    ),
    Cause.WAITS: ("You could have struck as {who} came in.", "You strike as {who} comes in."),
    Cause.STRIKES: ("That passes up a blow at {who}.", "You have a blow at {who} now."),
    Cause.HELPLESS: ("That lets {who} off, who couldn't defend.", "{who} can't defend."),
    Cause.TARGET: ("A blow at {who} would have settled more.", "A blow at {who} settles most."),
    Cause.FLANKS: ("You could have been at {who}'s {better}.", "It puts you at {who}'s {better}."),
    Cause.UNANSWERED: (
        "Nobody could hit back, so there was no need for care.",
        "Nobody can hit back before your next turn.",
    ),
    Cause.BOLD: (
        "This blow at {who} was worth your defenses.",
        "This blow at {who} is worth your defenses.",
    ),
    Cause.CRIPPLES: (
        "You could have crippled {who}'s {better}.",
        "A hit may well cripple {who}'s {better}.",
    ),
    Cause.HURTS: ("A hit could have hurt {who} more.", "A hit hurts {who} more."),
    Cause.SURER: (
        "You needed {worse} or less to hit, and could have had {better}.",
        "It hits on {better} or less.",
    ),
    Cause.DECEIVES: (
        "You could have cut {who}'s defense from {worse} to {better}.",
        "It cuts {who}'s defense from {worse} to {better}.",
    ),
    Cause.TWICE: (
        "You could have had another blow at {who}.",
        "It gives you another blow at {who}.",
    ),
    Cause.ARMS: ("You needed the {better} ready.", "You need the {better} ready."),
    Cause.SWAPS: (
        "The {better} would serve you better than the {worse} now.",
        "The {better} will serve you better than the {worse} now.",
    ),
    Cause.LOADS: ("Your {better} needed loading.", "Your {better} needs loading."),
    Cause.REGRIPS: (
        "Your {better} needed a grip for reach {worse}.",
        "It lets your {better} strike at reach {worse}.",
    ),
    Cause.GETS_UP: ("On the ground you are easy to hit.", "On the ground you are easy to hit."),
    Cause.GETS_FREE: ("That leaves you in {who}'s grip.", "It may get you out of {who}'s grip."),
    Cause.WRESTLES: (
        "You could have had the better of {who} at grips.",
        "You may get the better of {who} at grips.",
    ),
    Cause.NARROWS: (
        "That leaves you where they can surround you.",
        "Walls keep them from surrounding you.",
    ),
    Cause.FIRM: ("That leaves you on bad ground.", "It puts you on firm ground."),
    Cause.ESCAPES: ("That leaves you further from a way out.", "It takes you toward a way out."),
    Cause.CLOSES: ("That leaves you too far from {who}.", "It brings you closer to {who}."),
    Cause.WORKS: ("That puts off the {better}.", "It gets on with the {better}."),
    Cause.PLACED: (
        "That leaves you worse placed for what comes next.",
        "It leaves you better placed for what comes next.",
    ),
    Cause.FREE: ("It is free, so you still have your turn.",) * 2,
    Cause.TIED: ("Nothing else that you know does better.",) * 2,
}
_COMPARATIVE = (
    *(Cause.STAYS_UP, Cause.KEEPS_FP, Cause.KEEPS_GUARD, Cause.BEHIND, Cause.BESIDE, Cause.OPEN),
    *(Cause.GANGED, Cause.REACHED, Cause.SHOT_AT, Cause.GUARDED, Cause.FRIEND, Cause.HURTS),
    Cause.PLACED,
)
"""Praise that would puzzle or mislead, if it didn't name what the choice is set against."""
_VERDICTS = {Grade.GOOD: "good", Grade.SLIP: "a slip", Grade.BLUNDER: "a blunder"}
_MARKS = ("losing", "even", "winning")


def because(need: Asked, reason: Reason, fault: bool = False) -> tuple[str, Citation | None]:
    names = [need.world.fighters[who].name for who in reason.who] or [""]
    listed = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    text = _SAID[reason.cause][not fault].format(
        who=listed, first=names[0], last=names[-1], better=reason.better, worse=reason.worse
    )
    if not fault and reason.rival and reason.cause in _COMPARATIVE:
        text = f"Next to '{as_words(need, reason.rival[0])}', {text[0].lower()}{text[1:]}"
    rules = need.rules
    return text, wording.cite(rules.rules[reason.rule]) if rules.has(reason.rule) else None


def hint(need: Asked, advice: Advice) -> list[Part]:
    text, citation = because(need, advice.reason) if advice.reason else ("", None)
    words = as_words(need, advice.answer, advice.boost)
    return [Text(f"Try '{words}'. {text}".strip(), "teach", citation)]


def verdict(made: MadeChoice, found: Verdict) -> list[Part]:
    if found.grade is None or found.reason is None:
        return []
    text, citation = because(made.need, found.reason, found.is_fault)
    if not found.is_fault:
        luck = "bad dice, but " * (made.went_well is False)
        return [Text(f"Coach: {luck}good. {text}", "good", citation, "item")]
    luck = "it worked, but it was " * bool(made.went_well)
    better = as_words(made.need, found.best, found.boost)
    return [
        Text(f"Coach: {luck}{_VERDICTS[found.grade]}. {text}", "warn", citation, "item"),
        Text(f"Better was '{better}'.", "warn", level="detail"),
    ]


def _plot(found: Review) -> Plot:
    numbers = {one.made.index: str(n) for n, one in enumerate(found.costliest, 1)}
    points = []
    for place, (made, graded) in enumerate(found.choices):
        round = made.need.world.round
        points.append(PlotPoint(round, graded.best_chance, "*" * (place - 1 == found.turn_of_luck)))
        if graded.is_fault:
            points.append(PlotPoint(round, graded.chance, numbers.get(made.index, "")))
    last = len(found.choices) - 1 == found.turn_of_luck
    return Plot((*points, PlotPoint(points[-1].round, found.end or 0.0, "*" * last)), _MARKS)


def _luck(choices: list[Graded]) -> Slices[list[Part]]:
    """From the exact odds of each blow. One that was met twice counts once."""
    told = []
    for what, defending in (("your attacks dealt", False), ("your defenses let in", True)):
        actual, expected, uncounted = 0, Fraction(0), 0
        for made, _ in choices:
            twice = isinstance(made.need, DefenseNeed) and made.need.failed
            if made.defends != defending or twice:
                continue
            if made.has_exact_odds:
                yield
                actual += made.injury
                expected += comparing.expected_injury(made.need, made.choice)
            else:
                uncounted += made.injury
        if expected:
            apart = f" (and {uncounted} more, in blows with no exact odds)" * bool(uncounted)
            told.append(f"{what} {actual} HP, where the odds said {float(expected):.1f}{apart}")
    return [Text(f"Luck: {'; '.join(told)}.")] if told else []


def review(found: Review, shared: bool = False) -> Slices[list[Part]]:
    if not found.choices:
        return []
    parts: list[Part] = [BREAK, Text("The coach's review", "title"), _plot(found)]
    for n, (made, graded) in enumerate(found.costliest, 1):
        assert graded.grade is not None and graded.reason is not None
        need, (text, citation) = made.need, because(made.need, graded.reason, fault=True)
        chosen = as_words(need, made.choice.answer, made.choice.boost)
        when = f"Round {need.world.round}{f', {need.me.name}' * shared}"
        told = f"{n} {when}: '{chosen}' was {_VERDICTS[graded.grade]}. {text}"
        better = f"Better was '{as_words(need, graded.best, graded.boost)}'."
        parts += [Text(told, citation=citation, level="item"), Text(better, level="detail")]
    if not found.costliest:
        parts.append(Text("You made no slip that mattered.", "good"))
    if (place := found.turn_of_luck) is not None:
        way = "your way" if found.swings[place] > 0 else "against you"
        round = found.choices[place].made.need.world.round
        parts.append(Text(f"* Round {round}: the dice turned {way}.", level="item"))
    return parts + (yield from _luck(found.choices))
