"""A modifier's conditions as people write them."""

from collections.abc import Sequence

from tutor.content.reading.errors import one_of
from tutor.content.reading.spelling import fold, plain_dashes
from tutor.content.rules import rulebooks
from tutor.engine.core.terms import DamageType
from tutor.engine.rules import conditions
from tutor.engine.rules.conditions import COUNTS, HAS, MARKED, WORDS, terms, word_for

_PARTS = {"foe": "a foe", "blow": "a blow", "defense": "a defense"}


def clause(text: str) -> str:
    """A clause in the vocabulary's own spelling."""
    # Folding would make 'pi-' the same as 'pi'.
    plain = " ".join(plain_dashes(text).lower().split())
    return " or ".join("not " * (not wanted) + _word(one) for one, wanted in terms(plain))


def _word(text: str) -> str:
    if text in list(DamageType):
        return DamageType(text).word
    head, _, rule = text.rpartition(" ")
    if f"{head} " in (HAS, MARKED, f"foe {MARKED}"):
        if rule not in rulebooks.every_id():
            raise ValueError(one_of(rule, rulebooks.every_id(), "rule"))
        return text
    known = {fold(word): word for word in WORDS}
    if fold(text) not in known:
        raise ValueError(one_of(text, WORDS, "condition"))
    return known[fold(text)]


def check(roll: str, when: Sequence[str], per: str | None) -> None:
    """Raises `ValueError` for conditions that could never hold on a roll."""
    words = [(text, word_for(text)) for one in when for text, _ in terms(one)]
    for text, word in words + ([(per, COUNTS[per])] if per else []):
        if word.about in _PARTS and word.about not in conditions.ROLLS[roll]:
            raise ValueError(
                f"'{text}' is about {_PARTS[word.about]}, and the {roll} roll has none."
            )
    required = [WORDS[text] for text in set(when) if text in WORDS and WORDS[text].fact]
    clash = len({(word.about, word.fact) for word in required}) < len(required)
    if clash or any(f"not {text}" in when for text in when):
        raise ValueError(
            "all of 'when' must hold at once, and these never do. Join them with 'or'."
        )
