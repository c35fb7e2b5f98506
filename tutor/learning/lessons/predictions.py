"""Asking for a figure before it is shown, and working out why a wrong one was given."""

from collections.abc import Collection, Iterator, Sequence

from tutor.content.lessons import Asking, Cue, PredictForm
from tutor.content.prose import Conditional, Paragraph
from tutor.engine.core.rulebook import Rulebook, Step
from tutor.engine.core.terms import RollName
from tutor.engine.core.values import changed
from tutor.engine.state.events import Damaged, Event, Noted, Rolled, Tallied
from tutor.fights.narration import Narrator, Unavailable
from tutor.fights.outputs import Exercise, Happened, Output, Prediction
from tutor.learning.lessons import exercises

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
    form: PredictForm,
    news: list[Output],
    narrator: Narrator,
    asking: Asking | None,
    unmet: Collection[str],
) -> list[Output] | None:
    """The news with a prediction put in at its cue, or None if that hasn't come."""
    if not narrator.holds(form):
        return None
    if form.before.value == asking:
        exercise = _exercise(form, narrator, unmet)
        return [*news, Prediction(exercise, form.again)] if exercise else None
    for n, output in enumerate(news):
        events = output.events if isinstance(output, Happened) else ()
        for k, event in enumerate(events):
            if not _cues(event, form.before):
                continue
            # A figure is that of the cue itself. A yes or no is about what follows it.
            known = list(narrator.events)
            upto = next(i for i, other in enumerate(known) if other is event) + 1
            about = narrator if form.whether else changed(narrator, events=known[:upto])
            if (exercise := _exercise(form, about, unmet)) is None:
                return None
            split = k + (form.before is Cue.INJURY)
            before, after = Happened(events[:split], False), Happened(events[split:], False)
            return [*news[:n], before, Prediction(exercise, form.again), after, *news[n + 1 :]]
    return None


def _exercise(form: PredictForm, narrator: Narrator, unmet: Collection[str]) -> Exercise | None:
    ask, because = narrator.tell(form.ask), narrator.tell(form.because)
    if not ask:
        return None
    if form.answer is None:
        return changed(exercises.yes_or_no(ask, form.whether, narrator), because=because)
    try:
        answer, steps = narrator.figure(form.answer), narrator.steps(form.answer)
    except Unavailable:
        return None
    if not isinstance(answer, int):
        return None
    blank = form.answer

    def under(other: Rulebook) -> Sequence[Step]:
        return changed(narrator, under=other).steps(blank) if blank.startswith("target") else ()

    exercise = exercises.number(ask, answer, steps, blank, form.traps, narrator, under, unmet)
    return changed(exercise, because=because)
