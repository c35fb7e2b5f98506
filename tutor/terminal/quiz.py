"""A prediction's question, and the reply to a guess."""

import re

from tutor.content.reading.spelling import plain_dashes
from tutor.engine.core.rulebook import Step
from tutor.fights.runner import Prediction
from tutor.language.words_out import wording
from tutor.terminal import layout
from tutor.terminal.explain import Explainer
from tutor.terminal.layout import BLANK, Line

_YES_NO = {"y": True, "yes": True, "1": True, "n": False, "no": False, "2": False}


def _is_yes_or_no(prediction: Prediction) -> bool:
    return isinstance(prediction.answer, bool)


def question(prediction: Prediction) -> list[Line]:
    how = "1 yes   2 no" if _is_yes_or_no(prediction) else "Type a number."
    *lead, last = prediction.ask
    asked = layout.paragraph(f"Predict: {last}", "title")
    return [*layout.paragraphs(lead, "teach"), BLANK, *asked, *layout.paragraph(how)]


def right_answer(prediction: Prediction) -> str:
    if _is_yes_or_no(prediction):
        return "yes" if prediction.answer else "no"
    return str(prediction.answer)


def wanted(prediction: Prediction) -> str:
    kind = "yes or no" if _is_yes_or_no(prediction) else "a whole number"
    return f"Answer with {kind}, or press Enter to be told."


def _guess(prediction: Prediction, text: str) -> int | None:
    text = plain_dashes(text.lower())
    if _is_yes_or_no(prediction):
        return _YES_NO.get(text)
    number = re.fullmatch(r"([+-]?[0-9]{1,6})( or less| hp)?", text)
    return int(number[1]) if number else None


def evidence(prediction: Prediction, text: str) -> tuple[bool, list[str]] | None:
    """Whether a guess was right, and the rules that this shows to be known or not."""
    if (guess := _guess(prediction, text)) is None:
        return None
    cause = prediction.causes.get(guess)
    return guess == prediction.answer, [cause.rule] if isinstance(cause, Step) else prediction.rules


def reply(prediction: Prediction, text: str, explainer: Explainer) -> list[Line] | None:
    """None if the text is no answer at all."""
    guess, right = _guess(prediction, text), right_answer(prediction)
    if guess is None and text.lower() not in ("", "skip"):
        return None
    if guess == prediction.answer:
        lines = layout.paragraph("Right.", "good")
    elif guess is None:
        lines = layout.paragraph(f"The answer is {right}.")
    else:
        cause = prediction.causes.get(guess, "")
        if isinstance(cause, Step):
            cause = f"You left out: {wording.label(explainer.rules, cause)} ({cause.value:+})."
        lines = layout.paragraph(f"Not quite: the answer is {right}. {cause}", "warn")
    lines += [line for told in prediction.because for line in layout.paragraph(told, "teach")]
    return [*lines, *(explainer.sum(prediction.steps, "Target") if prediction.steps else ()), BLANK]
