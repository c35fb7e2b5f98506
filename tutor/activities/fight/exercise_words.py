"""An exercise's question, the reading of an answer to it, and the reply."""

from tutor.activities.activity import picked, unsuited
from tutor.activities.protocol import Number, Offer, Pick, Prompt, Reply, Words
from tutor.activities.typed_options import typed_reply
from tutor.engine.core.rulebook import Note
from tutor.engine.core.values import changed
from tutor.fights.outputs import Exercise, Guess
from tutor.language.words_out import wording
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import BREAK, Part, Text, paragraphs
from tutor.orders.menus import Unreadable

SKIP = Offer("skip", "skip", about="Tell me", listed=False)


def prompt_for(exercise: Exercise, opening: str = "") -> Prompt:
    *lead, last = [f"{opening}{exercise.ask[0]}", *exercise.ask[1:]]
    asked = Prompt("exercise", last, lead=tuple(paragraphs(lead, "teach")) or (BREAK,))
    if not exercise.options:
        return changed(asked, options=(SKIP,), takes=("number", "pick"))
    options = (*(Offer(one, one) for one in exercise.options), SKIP)
    if exercise.several:
        return changed(
            asked, options=options, takes=("picks",), tip="Choose all that fit, or none."
        )
    return changed(asked, options=options)


def right_answer(exercise: Exercise) -> str:
    if isinstance(exercise.answer, int):
        return str(exercise.answer)
    return ", ".join(one for one in exercise.options if one in exercise.answer) or "none"


def guess_in(prompt: Prompt, reply: Reply) -> Guess | None:
    """None is to be told the answer."""
    if isinstance(reply, Words):
        if reply.text.strip().lower() in ("", SKIP.label):
            return None
        try:
            reply = typed_reply(prompt, reply.text.strip())
        except Unreadable as error:
            raise Unreadable(f"{error} Or press Enter to be told.") from error
    if isinstance(reply, Number) and "number" in prompt.takes:
        return reply.value
    if not isinstance(reply, Pick):
        raise unsuited(reply)
    offers = picked(prompt, reply)
    return None if SKIP in offers else frozenset(offer.id for offer in offers)


def worked(exercise: Exercise, explainer: Explainer, about: Guess | None = None) -> list[Part]:
    """Its sum, or the rules and targets of its options. `about` picks those that were misjudged."""
    if exercise.steps:
        return [explainer.sum(exercise.steps, exercise.total)]
    targets = [f"{one} {n}" for one, n in exercise.remarks.items() if isinstance(n, int)]
    parts: list[Part] = [Text(f"Targets: {', '.join(targets)}.")] if targets else []
    wanted = frozenset(exercise.remarks)
    if isinstance(about, frozenset) and isinstance(exercise.answer, frozenset):
        wanted = about ^ exercise.answer
    for option, note in exercise.remarks.items():
        if isinstance(note, Note) and option in wanted:
            parts.append(changed(wording.refusal(explainer.rules, note), tone="plain"))
    return list(dict.fromkeys(parts))


def verdict(exercise: Exercise, guess: Guess | None) -> Text:
    if guess == exercise.answer:
        return Text(" ".join(["Right.", *exercise.because]), "good")
    right = right_answer(exercise)
    if guess is None:
        return Text(f"The answer is {right}.")
    slip = exercise.slips.get(guess) if isinstance(guess, int) else None
    return Text(f"Not quite. {slip.text + ' ' if slip else ''}The answer is {right}.", "warn")
