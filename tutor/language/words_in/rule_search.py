"""Finding a rule from loose words, and knowing when it has only found something near."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.engine.core.values import changed
from tutor.language.words_in import table_talk
from tutor.language.words_in.table_talk import Stems, Topic, stems

_MOST_WORDS = 30
_LEAST_TO_CORRECT = 5


class Match(NamedTuple):
    rule: Rule
    sure: bool


class Finding(NamedTuple):
    matches: list[Match]
    """Best first."""
    beyond: Topic | None = None
    """What the words ask for, if no rulebook here has it. No match is then sure."""


class _Entry(NamedTuple):
    rule: Rule
    phrases: list[Stems]
    """Its name first."""
    keywords: Stems
    text: Stems

    @staticmethod
    def of(rule: Rule) -> "_Entry":
        names = (rule.name, *rule.also, *table_talk.phrases_for(rule.id))
        phrases = [stems(name) for name in names]
        return _Entry(rule, phrases, stems(rule.id).union(*phrases), stems(rule.text))

    def named(self, wanted: Stems) -> int:
        """The length of the longest of its phrases that the words hold."""
        return max((len(phrase) for phrase in self.phrases if phrase <= wanted), default=0)

    def is_sure(self, wanted: Stems) -> bool:
        """The words name it and say little else, or are all among those that name it."""
        strange = [word for word in wanted - self.keywords - self.text if word.isalpha()]
        return (len(wanted) > 1 and wanted <= self.keywords) or len(strange) < self.named(wanted)

    def rank(self, wanted: Stems) -> tuple[int, bool, bool, bool, int, int]:
        score = 3 * self.named(wanted) + 3 * len(wanted & self.keywords)
        score += len(wanted & self.text - self.keywords)
        name, rule = self.phrases[0], self.rule
        return score, name == wanted, wanted <= name, rule.enabled, -rule.id.count("."), -len(name)


def _resembles(one: str, other: str) -> bool:
    return one[0] == other[0] and abs(len(one) - len(other)) < 2


def _corrected(text: str, known: Stems) -> Stems:
    """The stems of some words, with slips of the finger and mere beginnings put right."""
    spelled = sorted(known | table_talk.spelled_words())

    def right(found: re.Match[str]) -> str:
        word = found[0]
        if word in spelled or stems(word) <= known:
            return word
        if begun := [one for one in sorted(known) if one.startswith(word) and len(word) > 3]:
            return min(begun, key=len)
        forms = (word, table_talk.stem(word)) if len(word) >= _LEAST_TO_CORRECT else ()
        alike = [(form, [one for one in spelled if _resembles(one, form)]) for form in forms]
        swapped = [one for form, some in alike for one in some if sorted(one) == sorted(form)]
        close = [one for form, some in alike for one in get_close_matches(form, some, 1, 0.85)]
        return next(iter(swapped + close), word)

    return stems(re.sub("[a-z']+", right, " ".join(text.lower().split()[:_MOST_WORDS])))


def find(rules: Rulebook, text: str) -> Finding:
    """Among a rulebook's rules, and those that only others have."""
    every = with_the_rest(rules).rules
    if text.strip().lower() in every:
        return Finding([Match(every[text.strip().lower()], True)])
    # A GM's own rule is often about the very thing that no rulebook covers.
    if own := [rule for rule in every.values() if rule.own and fold(rule.name) == fold(text)]:
        return Finding([Match(own[0], True)])
    entries, topics = list(map(_Entry.of, every.values())), table_talk.not_covered()
    vocabulary = [part for one in entries for part in (one.keywords, one.text)]
    wanted = _corrected(
        text, frozenset().union(*vocabulary, *(p for t in topics for p in t.phrases))
    )
    near = [one for one in entries if wanted & one.keywords or (wanted and wanted <= one.text)]
    near.sort(key=lambda one: (one.is_sure(wanted), one.rank(wanted)), reverse=True)
    length, topic = _topic(wanted)
    named = max((one.named(wanted) for one in near if one.is_sure(wanted)), default=0)
    beyond = topic if length >= named else None
    best = max((one.rank(wanted)[0] for one in near), default=0)
    kept = (one for n, one in enumerate(near) if not n or 2 * one.rank(wanted)[0] >= best)
    return Finding([Match(one.rule, not beyond and one.is_sure(wanted)) for one in kept], beyond)


def _topic(wanted: Stems) -> tuple[int, Topic | None]:
    held = ((len(p), one) for one in table_talk.not_covered() for p in one.phrases if p <= wanted)
    return max(held, key=lambda found: found[0], default=(0, None))


def with_the_rest(rules: Rulebook) -> Rulebook:
    """A rulebook with the rules that only others have, marked as off."""
    rest = {
        id: changed(rule, enabled=False)
        for other in reversed(rulebooks.every())
        for id, rule in other.rules.items()
        if id not in rules.rules
    }
    return changed(rules, rules={**rules.rules, **rest})


def to_open(rules: Rulebook, words: str) -> Rule:
    """The rule whose source some words ask for."""
    if not (sure := [match.rule for match in find(rules, words).matches if match.sure]):
        raise BadInput(f"no rule matches '{words}'." if words else "say which rule to open.")
    return sure[0]
