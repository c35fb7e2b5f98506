"""gurps-tutor rule"""

from argparse import Namespace

from tutor.files.errors import BadInput
from tutor.ui import lookup
from tutor.ui.commands import shared
from tutor.ui.console import Console


def run(args: Namespace, console: Console) -> int:
    rules, words = shared.rules_for(args), " ".join(args.words)
    lines = lookup.answer(rules, words) if words.strip() else lookup.index(rules)
    if lines is None:
        raise BadInput(
            f"no rule matches '{words}', so it isn't covered. 'gurps-tutor rule' lists all."
        )
    console.write(lines)
    return 0
