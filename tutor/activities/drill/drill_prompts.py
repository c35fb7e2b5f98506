"""How each kind of drill question is put, and how a typed answer to it is read."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from tutor.activities.drill import situation_words
from tutor.activities.drill.situation_words import named
from tutor.activities.protocol import Offer, Prompt
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Defense
from tutor.language.words_out.parts import Part, Text
from tutor.learning.drills.grading import Sharing
from tutor.learning.drills.planning import Outnumbered, Spending, Timing, harm
from tutor.learning.drills.questions import BestDefense, Kind, Legal, Question, SpotTheError, Target
from tutor.orders.builders import defense_phrase

_TIMINGS = {
    Timing.BOOST: "on this defense",
    Timing.NUDGE: "only if this roll needs it",
    Timing.KEEP: "whatever this roll does",
}


def setting(question: Question) -> list[Part]:
    """Who the player is, and what is coming."""
    need = question.scene.need
    parts = situation_words.defender(need, scores=not isinstance(question, Target | SpotTheError))

    def coming(blow: DefenseNeed, hp: Fraction, more: str = "") -> Text:
        text = f"{situation_words.blow(blow)} Unstopped, it averages {float(hp):.1f} HP.{more}"
        return Text(text, level="subitem")

    if isinstance(question, Outnumbered):
        blows = map(coming, (scene.need for scene in question.scenes), question.harms)
        intro = "These blows come in order, before any of your defenses come back:"
        return [*parts, Text(intro), *blows]
    if isinstance(question, Spending):
        met = (
            coming(one, harm(one), f" Your {named(defense)} needs {one.test(defense).target}.")
            for one, defense in question.meetings
        )
        return [
            *parts,
            Text("You have one wildcard point and an aspect. Two blows are coming:"),
            *met,
        ]
    return [*parts, Text(situation_words.blow(need))]


def _defenses(defenses: Iterable[Defense | None]) -> tuple[Offer, ...]:
    """With no word of which are forbidden, since that is being asked."""
    return tuple(Offer(phrase.id, phrase.text, "guard") for phrase in map(defense_phrase, defenses))


def prompt_for(kind: Kind, question: Question, plan: Sharing) -> Prompt:
    """`plan` holds the defenses chosen so far, where there are several blows."""
    asked = partial(Prompt, str(kind))
    match question:
        case BestDefense(fatigue=fatigue):
            spend = f"at most {fatigue} FP" if fatigue else "no points"
            text = f"Which is likeliest to work? You have room to move, and may spend {spend}."
            return asked(text, _defenses(pick.defense for pick in question.picks))
        case Target(pick=pick):
            text = f"You choose '{named(pick.defense)}'. What do you need to roll, or less?"
            return asked(text, takes=("number",))
        case Legal():
            options = _defenses(pick.defense for pick in question.picks)
            keys = "Type all their numbers."
            return asked("Which of these may you use now?", options, takes=("picks",), keys=keys)
        case SpotTheError():
            return asked(*_with_an_error(question))
        case Outnumbered():
            foe = question.scenes[len(plan)].need.world.fighters[0].name.lower()
            text = f"For the least injury in all, how do you meet the {foe}?"
            return asked(text, _defenses(question.options(plan)))
    text = "What takes least injury in all? A point that you keep boosts the second defense."
    return asked(text, tuple(Offer(str(way), f"{way}, {_TIMINGS[way]}", "spend") for way in Timing))


def _with_an_error(question: SpotTheError) -> tuple[str, tuple[Offer, ...]]:
    steps, rules = question.pick.steps, question.scene.rules.rules
    values = [question.shown if n == question.line else step.value for n, step in enumerate(steps)]
    # Names, and not the usual labels, which would spell the sum out.
    lines = tuple(
        Offer(f"line:{n}", f"{rules[step.rule].name}: {value:{'+' if n else ''}}", "line")
        for n, (step, value) in enumerate(zip(steps, values, strict=True))
    )
    defense = named(question.pick.defense)
    return f"The GM makes '{defense}' come to {sum(values)}. Which part is wrong?", lines
