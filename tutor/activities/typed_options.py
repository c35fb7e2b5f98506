"""Reading a typed line as a number, or as one or more of a prompt's numbered options."""

import re

from tutor.activities.protocol import Number, Pick, Prompt
from tutor.content.reading.spelling import plain_dashes
from tutor.language.words_in.vocabulary import split
from tutor.orders.menus import Unreadable

_NUMBER = re.compile(r"([+-]?[0-9]{1,6})\.?( or (less|under|lower)| ?hp| [a-z]+ing| cut| cr| imp)?")


def _option(prompt: Prompt, text: str) -> str | None:
    ids = [offer.id for offer in prompt.listed]
    if re.fullmatch(r"[0-9]{1,3}", text):
        fits = ids[int(text) - 1 : int(text)] if int(text) else []
    else:
        typed, labels = split(text), {offer.id: split(offer.label) for offer in prompt.listed}
        fits = [
            id
            for id, words in labels.items()
            if typed and all(any(word.startswith(start) for word in words) for start in typed)
        ]
        fits = [id for id in fits if len(labels[id]) == len(typed)] or fits
    return fits[0] if len(fits) == 1 else None


def _several(prompt: Prompt, text: str) -> Pick:
    if text == "none":
        return Pick(())
    if text == "all":
        return Pick(tuple(offer.id for offer in prompt.listed))
    numbered = re.fullmatch(r"([0-9,\s]|and)+", text)
    items = re.findall("[0-9]", text) if numbered else re.split(r",|\band\b|\bor\b", text)
    found = [_option(prompt, item.strip()) for item in items if item.strip()]
    if not numbered and None in found:
        found = [_option(prompt, word) for word in split(text)]
    if not found or None in found or len(set(found)) < len(found):
        raise Unreadable("Type numbers, such as 1 3.")
    return Pick(tuple(filter(None, found)))


def typed_reply(prompt: Prompt, text: str) -> Pick | Number:
    text = plain_dashes(text).lower()
    if "number" in prompt.takes:
        if found := _NUMBER.fullmatch(text):
            return Number(int(found[1]))
        raise Unreadable("Type a whole number.")
    if "picks" in prompt.takes:
        return _several(prompt, text)
    if (id := _option(prompt, text)) is None:
        raise Unreadable(f"Type a number from 1 to {len(prompt.listed)}, or one choice's words.")
    return Pick((id,))
