"""A prediction's question, and the reply to a guess."""

import re

from tutor.activities.protocol import Offer, Prompt
from tutor.content.reading.spelling import plain_dashes
from tutor.engine.core.rulebook import Step
from tutor.engine.core.values import changed
from tutor.fights.outputs import Prediction
from tutor.language.words_out import wording
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import BREAK, Part, Text, paragraphs
from tutor.orders.menus import Unreadable

_YES_NO = {"y": True, "yes": True, "1": True, "n": False, "no": False, "2": False}
_SKIP = Offer("skip", "skip", listed=False)


def _is_yes_or_no(prediction: Prediction) -> bool:
    return isinstance(prediction.answer, bool)


def prediction_prompt(prediction: Prediction) -> Prompt:
    *lead, last = prediction.ask
    asked = Prompt("prediction", f"Predict: {last}", lead=(*paragraphs(lead, "teach"), BREAK))
    if _is_yes_or_no(prediction):
        return changed(asked, options=(Offer("yes", "yes"), Offer("no", "no"), _SKIP))
    return changed(asked, options=(_SKIP,), takes=("number", "pick"), tip="Type a number.")


def right_answer(prediction: Prediction) -> str:
    if _is_yes_or_no(prediction):
        return "yes" if prediction.answer else "no"
    return str(prediction.answer)


def guess_in(prediction: Prediction, text: str) -> int | None:
    """None is to be told the answer."""
    text = plain_dashes(text.lower())
    if text in ("", _SKIP.label):
        return None
    if _is_yes_or_no(prediction) and text in _YES_NO:
        return _YES_NO[text]
    number = re.fullmatch(r"([+-]?[0-9]{1,6})( or less| hp)?", text)
    if number and not _is_yes_or_no(prediction):
        return int(number[1])
    kind = "yes or no" if _is_yes_or_no(prediction) else "a whole number"
    raise Unreadable(f"Answer with {kind}, or press Enter to be told.")


def reply_to(prediction: Prediction, guess: int | None, explainer: Explainer) -> list[Part]:
    right = right_answer(prediction)
    if guess == prediction.answer:
        verdict = Text("Right.", "good")
    elif guess is None:
        verdict = Text(f"The answer is {right}.")
    else:
        cause = prediction.causes.get(guess, "")
        if isinstance(cause, Step):
            cause = wording.left_out(explainer.rules, cause)
        verdict = Text(f"Not quite: the answer is {right}. {cause}".strip(), "warn")
    worked = [explainer.sum(prediction.steps, "Target")] if prediction.steps else []
    return [verdict, *(Text(told, "teach") for told in prediction.because), *worked, BREAK]
