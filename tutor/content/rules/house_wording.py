"""Keeping our words true where a house has changed a rule that they speak of."""

import re

from tutor.content.rules import adjustable
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.engine.core.values import changed

_LEAD = "This table doesn't use:"


def brought_up_to_date(rules: Rulebook, base: Rulebook, changes: list[str]) -> dict[str, Rule]:
    """The rules whose text needs it, by id. A GM's own wording is left alone."""
    plainer = adjustable.plainer_texts(changes)
    gone = [base.rules[id] for id in changes if base.uses(id) and not rules.uses(id)]
    found = {}
    for rule in (rule for rule in rules.rules.values() if rule.enabled and not rule.own):
        ours = [one.text for one in adjustable.versions(rule.id)]
        # What a house that this one extends has added is kept.
        if any(rule.text == text or rule.text.startswith(f"{text} {_LEAD}") for text in ours):
            text = _without(plainer.get(rule.id, rule.text), gone)
            found[rule.id] = changed(rule, text=text)
    return found


def _without(text: str, gone: list[Rule]) -> str:
    """Less any sentence that gives the figure of a rule that is off, and naming the others."""
    sentences = re.split(r"(?<=\.) ", text)
    kept = [one for one in sentences if not any(f"{rule.id}}}" in one for rule in gone)]
    text = " ".join(kept if kept[:1] == sentences[:1] else sentences)
    named = [
        rule.name
        for rule in gone
        if f"{rule.id}}}" in text or re.search(rf"(?i)\b{re.escape(_subject(rule))}", text)
    ]
    return text + f" {_LEAD} {'; '.join(named)}." * bool(named)


def _subject(rule: Rule) -> str:
    """Its name as a sentence would have it."""
    return re.sub(r"^(The|An?) |s$", "", rule.name)
