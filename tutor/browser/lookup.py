"""Finding a rule, and its card."""

from collections.abc import Iterable
from itertools import groupby

from tutor.content.reading.errors import BadInput, one_of
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.language.words_in import rule_search
from tutor.language.words_out import rule_cards, wording
from tutor.language.words_out.parts import Citation, Part, Portable, Text

_MOST_FOUND = 12


class RuleName(Portable, frozen=True):
    name: str
    citation: Citation
    in_force: bool


class Family(Portable, frozen=True):
    title: str
    rules: tuple[RuleName, ...]


class Found(Portable, frozen=True):
    told: tuple[Part, ...]
    families: tuple[Family, ...]


def _family(title: str, rules: Iterable[Rule]) -> Family:
    return Family(title, tuple(RuleName(one.name, wording.cite(one), one.enabled) for one in rules))


def search(rules: Rulebook, words: str) -> Found:
    """With no words, every rule."""
    if not words.strip():
        families = groupby(rule_cards.by_family(rules), lambda rule: rule.id.split(".")[0])
        return Found((), tuple(_family(name.capitalize(), ones) for name, ones in families))
    told = rule_cards.best_for(rules, words, versions=True)
    matches = rule_search.find(rules, words)[0][:_MOST_FOUND]
    sure = bool(matches) and matches[0].sure
    others = [match.rule for match in matches[sure:]]
    related = _family("See also" if sure else "Near matches", others)
    return Found(tuple(told or [Text("No rule matches.")]), (related,) * bool(others))


def card(rules: Rulebook, id: str) -> tuple[Part, ...]:
    rules = rule_search.with_the_rest(rules)
    if id not in rules.rules:
        raise BadInput(one_of(id, rules.rules, "rule"))
    return (*rule_cards.show(rules, rules.rules[id]), *rule_cards.versions_of(rules, id))
