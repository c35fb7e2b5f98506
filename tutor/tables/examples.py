"""For each change that a house makes, one exchange of blows in which it shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.coach.slices import Slices
from tutor.content import ruling_files
from tutor.content.reading.errors import BadInput
from tutor.content.reading.reader import Document
from tutor.content.rules import adjustable, houses, rulebooks
from tutor.engine.core.rulebook import DEFENSES, Note, Rule, Rulebook
from tutor.engine.core.terms import Guard
from tutor.engine.core.values import changed
from tutor.engine.rules.conditions import terms
from tutor.engine.ruling import Ruling, Situation
from tutor.engine.state.events import cited
from tutor.rulings import figures
from tutor.rulings.case import outcome_of
from tutor.tables import example_facts
from tutor.tables.example_facts import ATTACKER, DEFENDER, Fact

Column = tuple[Situation, Ruling | Note]
_SEED = 1
_VERBS = {Guard.DODGE: "dodges", Guard.PARRY: "parries", Guard.BLOCK: "blocks"}
_THE_VICTIMS = (*DEFENSES, "resist", "acrobatics", "stun", "consciousness", "death", "health")


class Example(NamedTuple):
    words: str
    usual: Column
    ours: Column
    as_the_base: bool
    """False if another of the house's changes bears on it too, and so is in both columns."""


def changes(rules: Rulebook) -> list[str]:
    """Without those that only come or go along with another. The house's own are first."""
    every = houses.changes(rules)
    led = {one for id in every if _switched(rules, id) for one in adjustable.followers(id)}
    found = [id for id in every if id not in led or not _switched(rules, id)]
    return sorted(found, key=lambda id: not rules.rules[id].own)


def _switched(rules: Rulebook, id: str) -> bool:
    return rules.uses(id) != rulebooks.load(rules.base).uses(id)


def _column(facts: Sequence[Fact], guard: Guard, rules: Rulebook) -> Column:
    data = example_facts.plain(guard)
    for key, keys in (pair for fact in facts for pair in fact.data.items()):
        data[key] = (
            data[key] | keys if isinstance(keys, dict) and data.get(key) is not None else keys
        )
    given = {key: value for key, value in data.items() if value is not None}
    situation = ruling_files.build(Document.of(given), rules, visiting=True)
    return situation, outcome_of(situation, _SEED)


def _cites(column: Column, ids: set[str]) -> bool:
    outcome = column[1]
    if isinstance(outcome, Note):
        return outcome.rule in ids
    return any(ids.intersection(cited(event)) for event in outcome.events)


def _differ(usual: Column, ours: Column) -> bool:
    ruled = [(s, r) if isinstance(r, Ruling) else None for s, r in (usual, ours)]
    if None in ruled:
        return ruled != [None, None]
    return any(row.differs((0, 1)) for row in figures.rows(ruled))


def _its_own_facts(rule: Rule) -> list[Fact]:
    """What it takes for one of a house's own rules to apply."""
    defends = rule.defends if rule.effects else rule.roll in _THE_VICTIMS
    me, foe = ("defender", "attacker") if defends else ("attacker", "defender")
    found = []
    for word in (word for clause in rule.when for word, wanted in terms(clause)[:1] if wanted):
        blow = {"higher": "lower", "lower": "higher"}.get(word, word) if defends else word
        whose = foe if word.startswith("foe ") else me
        state = example_facts.of_a_fighter(word.removeprefix("foe "), whose)
        of_the_blow = blow.removeprefix("foe ") if whose == "attacker" else blow
        found.append(state or example_facts.OF_THE_BLOW.get(of_the_blow))
    if rule.effects or not (rule.when or rule.per):
        how = f"{'he' if defends else 'she'} uses" if rule.effects else "the GM gives"
        found.append(Fact(f"{how} {rule.name}", {"modifiers": [rule.name]}))
    return list(filter(None, found))


def _tries(rule: Rule) -> Iterator[tuple[list[Fact], Guard]]:
    words = (rule.id, rule.roll or "", *(roll for roll, _ in rule.effects))
    guard = next((one for one in (Guard.PARRY, Guard.BLOCK) if one in " ".join(words)), Guard.DODGE)
    start = _its_own_facts(rule) if rule.own else []
    yield from ((start, one) for one in dict.fromkeys((guard, *Guard)))
    yield from (([*start, fact], guard) for fact in example_facts.every())


def _undone(rules: Rulebook, base: Rulebook, ids: set[str]) -> Rulebook:
    """The house with every change but these."""
    restored = {
        id: base.rules.get(id) or changed(rule, enabled=False)
        for id, rule in rules.rules.items()
        if id in ids
    }
    return changed(rules, rules={**rules.rules, **restored})


def example(rules: Rulebook, id: str) -> Slices[Example | None]:
    """None where no single exchange shows it, as for a rule about moving or one of words alone."""
    base, rule = rulebooks.load(rules.base), rules.rules[id]
    ids = {id, *(adjustable.followers(id) if _switched(rules, id) else ())}
    if rule.own and not (rule.roll or rule.effects):
        return None
    without = _undone(rules, base, ids)
    for facts, guard in _tries(rule):
        yield
        try:
            ours, usual = _column(facts, guard, rules), _column(facts, guard, without)
        except BadInput:
            continue
        refused = isinstance(ours[1], Note) and rules.uses(id) and not _cites(ours, ids)
        if not refused and (_cites(ours, ids) or _cites(usual, ids)) and _differ(usual, ours):
            defended = "" if ours[0].defense is None else f", who {_VERBS[guard]}"
            told = ", and ".join(fact.words for fact in facts)
            words = (
                f"{ATTACKER} attacks {DEFENDER}{defended}."
                + f" {told[:1].upper()}{told[1:]}." * bool(told)
            )
            return Example(words, usual, ours, not _differ(usual, _column(facts, guard, base)))
    return None
