"""gurps-tutor rule"""

import json
from argparse import Namespace

from tutor.content.reading.errors import BadInput
from tutor.engine.core.rulebook import Rulebook
from tutor.language.words_in import rule_search
from tutor.language.words_in.rule_search import Finding, Match
from tutor.language.words_out import rule_cards
from tutor.terminal import flags
from tutor.terminal.console import Console, complain
from tutor.terminal.drawing.layout import BLANK


def run(args: Namespace, console: Console) -> int:
    rules, words = flags.rules_for(args), " ".join(args.words)
    if args.open and not words.strip():
        raise BadInput("say which rule to open, as in: gurps-tutor rule retreat --open")
    if args.json:
        if args.open:
            raise BadInput("give --json or --open, not both.")
        _as_json(rules, words)
        return 0
    parts = (
        rule_cards.looked_up(rules, words, versions=True)
        if words.strip()
        else rule_cards.index(rules)
    )
    if parts is None:
        raise BadInput(
            f"no rule matches '{words}', so it isn't covered. 'gurps-tutor rule' lists all."
        )
    console.show(parts)
    if args.open:
        from tutor.terminal.viewer.launching import open_source

        console.write([BLANK])
        open_source(console, rule_search.to_open(rules, words))
    return 0


def _as_json(rules: Rulebook, words: str) -> None:
    every = Finding([Match(rule, True) for rule in rule_cards.by_family(rules)])
    matches, beyond = rule_search.find(rules, words) if words.strip() else every
    if beyond:
        complain(rule_cards.not_covered(beyond))
    for rule, sure in matches:
        cited = {"source": rule.cite, "page": rule.page, "in_force": rule.enabled}
        print(json.dumps({"id": rule.id, "name": rule.name, **cited, "sure": sure}))
