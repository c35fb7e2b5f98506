"""Finding a rule from loose words."""

from difflib import get_close_matches

from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.engine.core.values import changed
from tutor.language.words_in.vocabulary import split

_NOISE = {"the", "a", "an", "of", "how", "do", "does", "i", "what", "is", "to", "can", "when"}
_NOISE |= {"my", "in", "on", "for", "work", "works", "with", "and", "at", "rule", "rules"}


def _stem(word: str) -> str:
    for ending in ("ning", "ping", "ing", "ned", "ed", "es", "s", "e"):
        if word.endswith(ending) and len(word) - len(ending) > 2:
            return word.removesuffix(ending).rstrip("e")
    return word


def _stems(*texts: str) -> set[str]:
    return {_stem(word) for text in texts for word in split(text) if word not in _NOISE}


def search(rules: Rulebook, text: str) -> list[Rule]:
    """The rules that the words could mean, best first."""
    if text.strip().lower() in rules.rules:
        return [rules.rules[text.strip().lower()]]
    fields = {
        rule.id: (_stems(rule.name), _stems(*rule.also, *rule.id.split(".")), _stems(rule.text))
        for rule in rules.rules.values()
    }
    known = set().union(*(stems for three in fields.values() for stems in three))

    typed = split(text)

    def corrected(word: str) -> str:
        if word in known or (word in typed and any(stem.startswith(word) for stem in known)):
            return word
        return _stem(next(iter(get_close_matches(word, known, 1, 0.86)), word))

    wanted = set(map(corrected, _stems(text)))

    # Only what was typed can be the start of a word: "healing" is not short for "health".
    starts = (wanted - known) & set(typed)

    def has(word: str, stems: set[str]) -> bool:
        return word in stems or (word in starts and any(s.startswith(word) for s in stems))

    def rank(rule: Rule) -> tuple[int, bool, bool, int, int]:
        name, keywords, body = fields[rule.id]
        weights = [
            max(4 * has(word, name), 3 * has(word, keywords), has(word, body)) for word in wanted
        ]
        known_as = name == wanted or any(_stems(words) == wanted for words in rule.also)
        return (
            sum(weights) + 2 * known_as,
            name == wanted,
            rule.enabled,
            -rule.id.count("."),
            -len(name),
        )

    def fits(rule: Rule) -> bool:
        """Every word is somewhere in the rule, or most are and one is in its name."""
        name, keywords, body = fields[rule.id]
        found = sum(has(word, name | keywords | body) for word in wanted)
        named = any(has(word, name) for word in wanted)
        return found == len(wanted) or (named and 2 * found > len(wanted) - (len(wanted) == 2))

    ranked = sorted(filter(fits, rules.rules.values()), key=rank, reverse=True)
    best = rank(ranked[0])[0] if ranked else 0
    return [rule for rule in ranked if best and 2 * rank(rule)[0] >= best]


def with_the_rest(rules: Rulebook) -> Rulebook:
    """A rulebook with the rules that only others have, marked as off."""
    rest = {
        id: changed(rule, enabled=False)
        for other in reversed(rulebooks.every())
        for id, rule in other.rules.items()
        if id not in rules.rules
    }
    return changed(rules, rules={**rules.rules, **rest})


def names(rule: Rule, text: str) -> bool:
    """Whether some words are a rule's id or its very name."""
    return rule.id == text.strip() or _stems(rule.name) == _stems(text)


def to_open(rules: Rulebook, words: str) -> Rule:
    """The rule whose source some words ask for."""
    if (rule := next(iter(search(with_the_rest(rules), words)), None)) is None:
        raise BadInput(f"no rule matches '{words}'." if words else "say which rule to open.")
    return rule
