"""How each kind of drill question is put, and how a typed answer to it is read."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from tutor.activities.drill import situation_words
from tutor.activities.drill.situation_words import named
from tutor.activities.protocol import Offer, Prompt
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Defense
from tutor.language.words_out import wording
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
    scores = isinstance(question, Outnumbered | Spending)
    parts = situation_words.defender(need, not isinstance(question, Legal), scores)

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
    return [*parts, Text(situation_words.blow(need)), *_news(question)]


def _news(question: BestDefense | Target | Legal | SpotTheError) -> list[Part]:
    """What the player's own character brings up, and no lesson has taught them."""
    scene = question.scene
    picks = question.picks if isinstance(question, BestDefense | Legal) else [question.pick]
    steps = (
        step for pick in picks for step in pick.steps if step.value and step.rule in scene.unmet
    )
    news = dict.fromkeys(f"{wording.label(scene.rules, step)} ({step.value:+})" for step in steps)
    shown = news and not isinstance(question, Legal)
    return [Text(f"This counts too: {'; '.join(news)}.")] if shown else []


def _defenses(defenses: Iterable[Defense | None]) -> tuple[Offer, ...]:
    """With no word of which are forbidden, since that is being asked."""
    return tuple(Offer(phrase.id, phrase.text, "guard") for phrase in map(defense_phrase, defenses))


def prompt_for(kind: Kind, question: Question, plan: Sharing) -> Prompt:
    """`plan` holds the defenses chosen so far, where there are several blows."""
    asked = partial(Prompt, str(kind))
    match question:
        case BestDefense(fatigue=fatigue):
            text = "Which is likeliest to work?" + f" You may spend {fatigue} FP." * bool(fatigue)
            return asked(text, _defenses(pick.defense for pick in question.picks))
        case Target(pick=pick):
            text = f"You choose '{named(pick.defense)}'. What do you need to roll, or less?"
            return asked(text, takes=("number",))
        case Legal():
            options = _defenses(pick.defense for pick in question.picks)
            keys = "Type all their numbers, or none."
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
