"""A rule as it is shown when someone looks it up."""

from itertools import groupby

from tutor.content.rules import adjustable, rulebooks
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.language.words_in import rule_search
from tutor.language.words_in.rule_search import Match
from tutor.language.words_in.table_talk import Topic
from tutor.language.words_out import wording
from tutor.language.words_out.parts import BREAK, Citation, Heading, Pairs, Part, Text
from tutor.language.words_out.templates import fill

_ALSO_SHOWN = 6


_BOOKS = {"B": "the Basic Set", "MA": "Martial Arts", "M": "Magic"}


def not_covered(topic: Topic) -> str:
    book = _BOOKS.get(topic.page.rstrip("0123456789-"))
    return (
        f"That is not covered, and outside every rulebook here: {topic.name}. It isn't forbidden, "
        "but the tutor can't run it, so at the table it is the GM's call."
    ) + f" See {topic.page}, in {book}." * bool(book)


def outside(rules: Rulebook, text: str) -> str | None:
    topic = rule_search.find(rules, text).beyond
    return not_covered(topic) if topic else None


def show(rules: Rulebook, rule: Rule) -> list[Part]:
    parts: list[Part] = [BREAK, Text(rule.name, "title", wording.cite(rule))]
    if not rule.enabled:
        parts.append(Text(f"Not part of the {rules.name} rules.", "warn"))
    parts += [Text(wording.explanation(rules, rule.id)), *table_of(rule)]
    return parts + [Text(f"(R) Our ruling: {rule.ruling}", "teach")] * bool(rule.ruling)


def table_of(rule: Rule) -> list[Part]:
    rows = tuple((f"{start}:", entry) for start, entry in wording.rows(rule))
    return [Pairs(rows)] if rows and rule.enabled else []


def _for_a_house(rule: Rule) -> Text:
    ways = ["be switched on or off"] * adjustable.is_optional(rule.id)
    ways += [f"take the method {' or '.join(map(repr, rule.methods))}"] * bool(rule.methods)
    figure = fill(", figure {v}", lambda _: rule.value) * (rule.enabled and bool(rule.value))
    text = f"Rule id {rule.id}{figure}" + f". In a house file it can {', or '.join(ways)}." * bool(
        ways
    )
    return Text(text, "dim")


def versions_of(rules: Rulebook, id: str) -> list[Part]:
    """The rule as the other rulebooks have it, with those that agree taken together."""

    def version(book: Rulebook) -> tuple[str, str, object] | None:
        if not book.uses(id):
            return None
        return wording.explanation(book, id), wording.citation(book.rules[id]), book.rules[id].table

    groups: dict[tuple[str, str, object] | None, list[Rulebook]] = {}
    for book in rulebooks.every():
        groups.setdefault(version(book), []).extend([book] * (book.name != rules.name))
    own, parts = version(rules), list[Part]([BREAK])
    for found, books in ((found, books) for found, books in groups.items() if books):
        names = ", ".join(book.name for book in books)
        if found is None:
            parts.append(Text(f"Under {names}: not used.", level="item"))
        elif own and (found[0], found[2]) == (own[0], own[2]):
            parts.append(Text(f"Under {names}: the same.", citation=Citation(id, found[1])))
        else:
            parts.append(Text(f"Under {names}: {found[0]}", "teach", Citation(id, found[1])))
            parts += table_of(books[0].rules[id])
    return parts


def best_for(rules: Rulebook, text: str, versions: bool = False) -> list[Part]:
    """The rule that some words name, or that none is sure to. Nothing, if none is even near."""
    found, beyond = rule_search.find(rules, text)
    if beyond or (found and not found[0].sure):
        none = f"No rule here is known as '{text}', so it may be something that is not covered."
        return [Text(not_covered(beyond) if beyond else none)]
    if not found:
        return []
    rules, rule = rule_search.with_the_rest(rules), found[0].rule
    return show(rules, rule) + (
        [_for_a_house(rule), *versions_of(rules, rule.id)] if versions else []
    )


def looked_up(rules: Rulebook, text: str, versions: bool = False) -> list[Part] | None:
    """What to show for some words, or None if they match nothing."""
    parts, found = best_for(rules, text, versions), rule_search.find(rules, text)[0]
    if found and found[0].sure:
        return parts + _named("See also", [match for match in found[1:] if match.rule.enabled])
    return parts + _named("Near matches only", found) or None


def _named(lead: str, matches: list[Match]) -> list[Part]:
    names = "; ".join(match.rule.name for match in matches[:_ALSO_SHOWN])
    return [BREAK, Text(f"{lead}: {names}.")] if matches else []


def index(rules: Rulebook) -> list[Part]:
    parts: list[Part] = [Heading(f"The {rules.name} rules", "(R) marks a ruling of ours")]
    for family, members in groupby(by_family(rules), lambda rule: rule.id.split(".")[0]):
        parts += [BREAK, Text(family.capitalize(), "title")]
        parts += [Text(rule.name, citation=wording.cite(rule), level="detail") for rule in members]
    return parts


def by_family(rules: Rulebook) -> list[Rule]:
    families = list(dict.fromkeys(id.split(".")[0] for id in rules.rules))
    in_force = (rule for rule in rules.rules.values() if rule.enabled)
    return sorted(in_force, key=lambda rule: families.index(rule.id.split(".")[0]))
