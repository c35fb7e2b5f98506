"""Players' own words for things, brought down to the stems that a search compares."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tutor.content.reading import reader
from tutor.language.words_in.vocabulary import split

Stems = frozenset[str]
_SIGNS = {"pi++": "huge piercing", "pi+": "large piercing", "pi-": "small piercing"}


class Topic(NamedTuple):
    """Something that no rulebook here covers."""

    name: str
    page: str
    phrases: tuple[Stems, ...]


@cache
def _talk() -> dict[str, Any]:
    return dict(reader.read_own(Path(__file__).with_name("table_talk.yaml")))


@cache
def _rewording() -> tuple[re.Pattern[str], dict[str, str], set[str]]:
    same = {" ".join(split(one)): usual for usual, all in _talk()["same"].items() for one in all}
    longest_first = "|".join(sorted(same, key=len, reverse=True))
    return re.compile(rf"\b({longest_first})s?\b"), same, set(_talk()["idle"].split())


def stem(word: str) -> str:
    for ending in ("ing", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) > 2:
            word = word.removesuffix(ending).rstrip("e")
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


@lru_cache(4096)
def stems(text: str) -> Stems:
    pattern, same, idle = _rewording()
    text = re.sub(r"\bpi(\+\+|\+|-(?!\w))", lambda found: _SIGNS[found[0]], text.lower())
    words = pattern.sub(lambda found: same[found[1]], " ".join(split(text))).split()
    return frozenset(stem(word) for word in words if word not in idle)


def phrases_for(rule: str) -> list[str]:
    return list(_talk()["rules"].get(rule, ()))


def spelled_words() -> set[str]:
    """Those that are reworded or passed over, and so are no rule's own."""
    _, same, idle = _rewording()
    return {word for phrase in same for word in phrase.split()} | idle


@cache
def not_covered() -> list[Topic]:
    return [
        Topic(name, page, tuple(filter(None, map(stems, (name, *others)))))
        for name, (page, *others) in _talk()["not covered"].items()
    ]
