"""Splitting a typed line into known phrases, in any case and by any unambiguous start."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from tutor.content.reading.errors import suggestion
from tutor.content.reading.spelling import fold
from tutor.orders.menus import Ambiguous, Meaning, Unreadable

_FILLER = {"the", "a", "an", "at", "with", "to", "and", "him", "her", "them", "it", "from", "on"}
_FILLER |= {"my", "his", "their", "as", "in", "for", "i", "of", "until", "if", "when", "step"}


@lru_cache(4096)
def split(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", fold(text.replace("'", ""))))


class Vocabulary:
    def __init__(self) -> None:
        self._shown: list[str] = []
        self._by_initial: dict[str, list[tuple[tuple[str, ...], Meaning]]] = {}

    def add(self, slot: str, value: object, *phrases: str) -> None:
        """The first phrase is the one shown to the user, and the rest mean the same."""
        meaning = Meaning(slot, value, phrases[0])
        self._shown.append(phrases[0])
        for words in filter(None, map(split, phrases)):
            self._by_initial.setdefault(words[0][0], []).append((words, meaning))

    def add_each(self, slot: str, terms: Iterable[str]) -> None:
        for term in terms:
            self.add(slot, term, str(term))

    def shown(self) -> list[str]:
        return list(dict.fromkeys(self._shown))

    def read(self, text: str, favored: Collection[str] = ()) -> list[Meaning]:
        """`favored` holds what is on the menu, which wins where a start could be two things."""
        words, found = split(text), list[Meaning]()
        on_menu = [f" {' '.join(split(entry))} " for entry in favored]
        while words:
            length, meaning = self._match(words, on_menu, not found, fold(text))
            if meaning is not None:
                found.append(meaning)
            words = words[length:]
        return found

    def _match(
        self, words: tuple[str, ...], on_menu: list[str], first: bool, line: str
    ) -> tuple[int, Meaning | None]:
        ranked: dict[tuple[int, bool, bool, bool], list[Meaning]] = {}
        for phrase, meaning in self._by_initial.get(words[0][0], ()):
            length = 0
            for typed, whole in zip(words, phrase, strict=False):
                if not whole.startswith(typed) or (typed.isdigit() and typed != whole):
                    break
                length += 1
            if length:
                favored = any(f" {' '.join(phrase)} " in entry for entry in on_menu)
                rank = (length, words[:length] == phrase, favored, length == len(phrase))
                ranked.setdefault(rank, []).append(meaning)
        word = words[0]
        length, exact, *_ = best = max(ranked, default=(0, False, False, False))
        if length < 2 and not exact:
            if word.isdecimal() and len(word) < 6:
                return 1, Meaning("number", int(word), word)
            if word in _FILLER and not (first and len(words) == 1 and length):
                return 1, None
        if not length:
            advice = suggestion(word, self.shown()) or " Pick a number, or type 'help'."
            raise Unreadable(f"I don't know '{word}' here.{advice}")
        meanings = list(dict.fromkeys(ranked[best]))
        if len(meanings) > 1 and not exact:
            names = ", ".join(meaning.phrase for meaning in meanings)
            raise Ambiguous(f"'{' '.join(words[:length])}' could be any of: {names}.")
        # Names that differ only in punctuation are told apart by the line as it was typed.
        literal = [
            one for one in meanings if one.slot == meanings[0].slot and fold(one.phrase) in line
        ]
        return length, max(literal, key=lambda one: len(one.phrase), default=meanings[0])
