"""gurps-tutor rule"""

from argparse import Namespace

from tutor.content.reading.errors import BadInput
from tutor.terminal import flags, lookup
from tutor.terminal.console import Console
from tutor.terminal.layout import BLANK


def run(args: Namespace, console: Console) -> int:
    rules, words = flags.rules_for(args), " ".join(args.words)
    if args.open and not words.strip():
        raise BadInput("say which rule to open, as in: gurps-tutor rule retreat --open")
    lines = lookup.answer(rules, words, versions=True) if words.strip() else lookup.index(rules)
    if lines is None:
        raise BadInput(
            f"no rule matches '{words}', so it isn't covered. 'gurps-tutor rule' lists all."
        )
    console.write(lines)
    if args.open:
        from tutor.terminal.viewer.launching import open_rule

        console.write([BLANK])
        open_rule(console, rules, words)
    return 0
