"""The command line."""

import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.content.reading.errors import BadInput
from tutor.terminal.arguments import parser_for_all
from tutor.terminal.console import Console, Quit, complain


def _with_negatives(words: Sequence[str]) -> list[str]:
    """Join a value such as -3/12 to its flag, or argparse would take it for another."""
    joined: list[str] = []
    for word in words:
        if re.match(r"-\d", word) and joined and re.fullmatch(r"--[a-z]+", joined[-1]):
            word = f"{joined.pop()}={word}"
        joined.append(word)
    return joined


def main(argv: Sequence[str] | None = None) -> int:
    parser = parser_for_all()
    args = parser.parse_args(_with_negatives(sys.argv[1:] if argv is None else argv))
    if not getattr(args, "list", True) and args.json:
        parser.error("--json goes with --list")
    if getattr(args, "hold", None) and not getattr(args, "sheet", True):
        parser.error("--hold goes with --as")
    for name in ("rules", "seed", "profile"):
        vars(args).setdefault(name, None)
    try:
        command = import_module(f"tutor.terminal.commands.{args.command or 'menu'}")
        return int(command.run(args, Console()))
    except BadInput as error:
        for problem in error.problems:
            complain(f"gurps-tutor: {problem}")
        return 2
    except (Quit, KeyboardInterrupt):
        return 0
    except BrokenPipeError:
        # Whoever was reading has gone. Give the flush at exit somewhere to go too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
