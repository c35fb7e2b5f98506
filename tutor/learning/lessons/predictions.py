"""Asking for a figure before it is shown, and working out why a wrong one was given."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import floor

from tutor.content.lessons import Asking, Cue, PredictForm
from tutor.content.prose import Conditional, Paragraph
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rulebook, Step, total
from tutor.engine.core.terms import RollName
from tutor.engine.core.values import changed
from tutor.engine.state.events import Damaged, Event, Noted, Rolled, Tallied
from tutor.fights.narration import Narrator, Unavailable
from tutor.fights.outputs import Happened, Output, Prediction
from tutor.language.words_out.templates import with_rule

_ROLLS = {
    Cue.ATTACK_ROLL: (RollName.ATTACK,),
    Cue.DEFENSE_ROLL: (RollName.DEFENSE,),
    Cue.STUN_ROLL: (RollName.STUN,),
    Cue.ANY_ROLL: tuple(RollName),
}


def prose(form: PredictForm) -> Iterator[Conditional]:
    """Every part of a prediction that has a figure or a condition to be checked."""
    yield from (form, *form.ask, *form.because, Conditional(when=form.whether))
    for answer in (form.answer, *(trap.answer for trap in form.traps)):
        if answer:
            yield Paragraph(text=f"{{{answer}}}")
    for trap in form.traps:
        yield from trap.say


def _cues(event: Event, cue: Cue) -> bool:
    if isinstance(event, Rolled):
        return event.test.name in _ROLLS.get(cue, ())
    if isinstance(event, Tallied):
        return cue is Cue.SHOCK and event.what == "shock"
    if isinstance(event, Noted):
        return cue is Cue.INJURY and event.note.rule == "injury.hp"
    return cue is Cue.DAMAGE and isinstance(event, Damaged)


def place(
    form: PredictForm, news: list[Output], narrator: Narrator, asking: Asking | None
) -> list[Output] | None:
    """The news with a prediction put in at its cue, or None if that hasn't come."""
    if not narrator.holds(form):
        return None
    if form.before.value == asking:
        prediction = _prediction(form, narrator, show_sum=True)
        return [*news, prediction] if prediction else None
    for n, output in enumerate(news):
        events = output.events if isinstance(output, Happened) else ()
        for k, event in enumerate(events):
            if not _cues(event, form.before):
                continue
            # A figure is that of the cue itself. A yes or no is about what follows it.
            known = list(narrator.events)
            upto = next(i for i, other in enumerate(known) if other is event) + 1
            about = narrator if form.whether else changed(narrator, events=known[:upto])
            if (prediction := _prediction(form, about, show_sum=False)) is None:
                return None
            split = k + (form.before is Cue.INJURY)
            parts = Happened(events[:split], False), prediction, Happened(events[split:], False)
            return [*news[:n], *parts, *news[n + 1 :]]
    return None


def _prediction(form: PredictForm, narrator: Narrator, show_sum: bool) -> Prediction | None:
    ask, because = narrator.tell(form.ask), narrator.tell(form.because)
    if form.answer is None:
        seen = [words[4:].partition(":")[0] for words in form.whether if words.startswith("saw ")]
        rules = list(filter(narrator.referee.rules.has, seen))
        return Prediction(ask, all(map(narrator.true, form.whether)), (), {}, because, rules)
    try:
        answer, steps = narrator.figure(form.answer), narrator.steps(form.answer)
    except Unavailable:
        return None
    if not ask or not isinstance(answer, int):
        return None
    causes: dict[int, str | Step] = {}
    for guess, cause in _causes(form, narrator, steps):
        causes.setdefault(guess, cause)
    causes.pop(answer, None)
    rules = [step.rule for step in steps]
    return Prediction(ask, answer, steps if show_sum else (), causes, because, rules)


def _causes(
    form: PredictForm, narrator: Narrator, steps: Sequence[Step]
) -> Iterator[tuple[int, str | Step]]:
    """Wrong answers with their reasons, the likeliest reason first."""
    assert form.answer is not None
    rules = narrator.referee.rules
    for trap in form.traps:
        with suppress(Unavailable):
            if isinstance(guess := narrator.figure(trap.answer), int):
                yield guess, " ".join(changed(narrator, dropped=[]).tell(trap.say))
    yield from _damage_slips(form.answer, narrator, steps)
    # A question about injury gives the basic damage, so no slip can be in that.
    given = (
        len(narrator.steps("last: basic")) if form.answer.endswith(("injury", "penetrating")) else 1
    )
    for step in steps[given:]:
        if step.value:
            yield total(steps) - step.value, step
    for name in reversed(rulebooks.NAMES):
        yield from _by_other_rules(form.answer, narrator, steps, rulebooks.load(name))
    if len(steps) > 1 and given == 1:
        yield steps[0].value, "That is where the sum starts, before its modifiers."
    for step in steps[given:]:
        name = rules.rules[step.rule].name
        yield total(steps) - 2 * step.value, f"Check which way this one goes: {name}."


def _damage_slips(
    blank: str, narrator: Narrator, steps: Sequence[Step]
) -> Iterator[tuple[int, str]]:
    if not blank.endswith("injury") or not steps:
        return
    rules = narrator.referee.rules
    basic, through = (total(narrator.steps(f"last: {part}")) for part in ("basic", "penetrating"))
    wounding = next((step for step in steps if step.rule.startswith("wound.")), None)
    if basic != through:
        yield basic, "That is the basic damage, before armor has taken its share."
    if wounding is not None:
        times = rules.ratio(wounding.rule)
        yield through, "That is the penetrating damage. It still has to be turned into injury."
        yield (
            floor(basic * times) - (basic - through),
            "Take the armor off first, and then multiply.",
        )
        if through * times % 1:
            yield total(steps) + 1, "Round down, not up."


def _by_other_rules(
    blank: str, narrator: Narrator, steps: Sequence[Step], other: Rulebook
) -> Iterator[tuple[int, str]]:
    rules = narrator.referee.rules

    def differs(step: Step) -> bool:
        ours, theirs = rules.rules[step.rule], other.rules.get(step.rule)
        same = theirs and (theirs.value, theirs.method) == (ours.value, ours.method)
        return not (other.has(step.rule) and same)

    if not (differing := [step for step in steps if differs(step)]):
        return
    rule = differing[0].rule
    whose = f"the {other.name} rules"
    cause = (
        f"That is the figure under {whose}. Here: {with_rule(rules.rules[rule].text, rules, rule)}"
    )
    with suppress(Unavailable):
        if blank.startswith("target"):
            yield total(changed(narrator, under=other).steps(blank)), cause
        elif rule.startswith("wound.") and other.has(rule):
            through = total(narrator.steps("last: penetrating"))
            yield floor(through * other.ratio(rule)), cause
