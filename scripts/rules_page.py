"""Prints docs/rules.md from the rulebooks."""

import sys

from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.language.words_out import rule_cards, wording

_INTRO = """\
# All rules and rulings

Generated from `tutor/rulebooks/` by `scripts/regenerate`, so edit those files and not this one.
Each rule is followed by its versions and the rulebooks that use them. A rulebook that isn't named
doesn't have the rule. [Sources](sources.md) explains the citations.
"""


def _version(rules: Rulebook, id: str) -> str | None:
    rule = rules.rules.get(id)
    if rule is None or not (rule.enabled or rule.ruling):
        return None
    parts = ["Not used."] * (not rule.enabled) + [wording.explanation(rules, id)]
    if rule.enabled and rule.table:
        parts.append(f"Table: {', '.join(map(': '.join, wording.rows(rule)))}.")
    parts.append(f"[{wording.citation(rule)}]")
    return " ".join(parts + [f"*Ruling: {rule.ruling}*"] * bool(rule.ruling))


def page() -> str:
    books = [rulebooks.load(name) for name in ("book", "simple", "primer", "combined")]
    names: dict[str, str] = {}
    for rules in books:
        names = {rule.id: rule.name for rule in rule_cards.by_family(rules)} | names
    order = list(dict.fromkeys(id for rules in books for id in rules.rules if id in names))
    lines = [_INTRO]
    for family in dict.fromkeys(id.split(".")[0] for id in order):
        lines += [f"## {family.capitalize()}", ""]
        for id in (id for id in order if id.split(".")[0] == family):
            users: dict[str, list[str]] = {}
            for rules in books:
                if version := _version(rules, id):
                    users.setdefault(version, []).append(rules.name)
            lines += [f"**{names[id]}** `{id}`", ""]
            lines += [f"- {', '.join(used)}: {version}" for version, used in users.items()] + [""]
    return "\n".join(lines)


if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
