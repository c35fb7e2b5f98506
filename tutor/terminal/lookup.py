"""Finding a rule from loose words, and showing it."""

from difflib import get_close_matches

from tutor.content.rules import adjustable, rulebooks
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.engine.core.values import changed
from tutor.language.words_in.vocabulary import outside_topic, split
from tutor.language.words_out import wording
from tutor.language.words_out.templates import fill
from tutor.terminal import layout
from tutor.terminal.layout import BLANK, Line

_NOISE = {"the", "a", "an", "of", "how", "do", "does", "i", "what", "is", "to", "can", "when"}
_NOISE |= {"my", "in", "on", "for", "work", "works", "with", "and", "at", "rule", "rules"}
_ALSO_SHOWN = 6


def outside(text: str) -> str | None:
    if (topic := outside_topic(text)) is None:
        return None
    return (
        f"That is outside every rulebook here: {topic}. It isn't forbidden, but the tutor can't "
        "run it, so at the table it is the GM's call."
    )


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


def show(rules: Rulebook, rule: Rule) -> list[Line]:
    lines = [BLANK, *layout.cited(rule.name, wording.citation(rule), "title")]
    if not rule.enabled:
        lines += layout.paragraph(f"Not part of the {rules.name} rules.", "warn")
    lines += layout.paragraph(wording.explanation(rules, rule.id))
    lines += _table(rule)
    if rule.ruling:
        lines += layout.paragraph(f"(R) Our ruling: {rule.ruling}", "teach")
    return lines


def _table(rule: Rule) -> list[Line]:
    rows = rule.table if rule.enabled else ()
    return layout.flowed([("", f"{start}: {entry}")] for start, entry in rows)


def _with_the_rest(rules: Rulebook) -> Rulebook:
    """A rulebook with the rules that only others have, marked as off."""
    rest = {
        id: changed(rule, enabled=False)
        for other in reversed(rulebooks.every())
        for id, rule in other.rules.items()
        if id not in rules.rules
    }
    return changed(rules, rules={**rules.rules, **rest})


def _for_a_house(rule: Rule) -> list[Line]:
    ways = ["be switched on or off"] * adjustable.is_optional(rule.id)
    ways += [f"take the method {' or '.join(map(repr, rule.methods))}"] * bool(rule.methods)
    figure = fill(", figure {v}", lambda _: rule.value) * (rule.enabled and bool(rule.value))
    text = f"Rule id {rule.id}{figure}" + f". In a house file it can {', or '.join(ways)}." * bool(
        ways
    )
    return layout.paragraph(text, "dim")


def _versions(rules: Rulebook, id: str) -> list[Line]:
    """The rule as the other rulebooks have it, with those that agree taken together."""

    def version(book: Rulebook) -> tuple[str, str, object] | None:
        if not book.has(id):
            return None
        return wording.explanation(book, id), wording.citation(book.rules[id]), book.rules[id].table

    groups: dict[tuple[str, str, object] | None, list[Rulebook]] = {}
    for book in rulebooks.every():
        groups.setdefault(version(book), []).extend([book] * (book.name != rules.name))
    own, lines = version(rules), [BLANK]
    for found, books in ((found, books) for found, books in groups.items() if books):
        names = ", ".join(book.name for book in books)
        if found is None:
            lines += layout.paragraph(f"Under {names}: not used.", hang=2)
        elif own and (found[0], found[2]) == (own[0], own[2]):
            lines += layout.cited(f"Under {names}: the same.", found[1])
        else:
            lines += layout.cited(f"Under {names}: {found[0]}", found[1], "teach")
            lines += _table(books[0].rules[id])
    return lines


def best(rules: Rulebook, text: str) -> Rule | None:
    return next(iter(search(_with_the_rest(rules), text)), None)


def answer(rules: Rulebook, text: str, versions: bool = False) -> list[Line] | None:
    """What to show for some words, or None if they match nothing."""
    rules = _with_the_rest(rules)
    found = search(rules, text)
    exact = found and (found[0].id == text.strip() or _stems(found[0].name) == _stems(text))
    if not exact and (beyond := outside(text)):
        return layout.paragraph(beyond)
    if not found:
        return None
    lines = show(rules, found[0])
    lines += _for_a_house(found[0]) + _versions(rules, found[0].id) if versions else []
    others = [rule for rule in found[1:] if rule.enabled][:_ALSO_SHOWN]
    if others:
        lines += [BLANK, *layout.paragraph("See also: " + "; ".join(r.name for r in others) + ".")]
    return lines


def index(rules: Rulebook) -> list[Line]:
    lines = layout.heading(f"The {rules.name} rules", "(R) marks a ruling of ours")
    family = ""
    for rule in by_family(rules):
        if rule.id.split(".")[0] != family:
            family = rule.id.split(".")[0]
            lines += [BLANK, *layout.paragraph(family.capitalize(), "title")]
        lines += layout.cited(rule.name, wording.citation(rule), indent=3)
    return lines


def by_family(rules: Rulebook) -> list[Rule]:
    families = list(dict.fromkeys(id.split(".")[0] for id in rules.rules))
    in_force = (rule for rule in rules.rules.values() if rule.enabled)
    return sorted(in_force, key=lambda rule: families.index(rule.id.split(".")[0]))
