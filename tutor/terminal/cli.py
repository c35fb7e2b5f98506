"""The command line."""

import os
import re
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from tutor.content.reading.errors import BadInput, Doubt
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
    args = parser.parse_args(words := _with_negatives(sys.argv[1:] if argv is None else argv))
    if any(re.match(r"(--\w+=)?-(,|$)", word) for word in words):
        from tutor.terminal.own_character import offer_standard_input

        offer_standard_input()
    if not getattr(args, "list", True) and args.json:
        parser.error("--json goes with --list")
    if getattr(args, "hold", None) and not getattr(args, "sheet", True):
        parser.error("--hold goes with --as")
    for name in ("rules", "seed", "profile", "detail"):
        vars(args).setdefault(name, None)
    try:
        if sys.stdout is None:
            raise BadInput("there is nowhere to write: standard output is closed.")
        command = import_module(f"tutor.terminal.commands.{args.command or 'menu'}")
        with warnings.catch_warnings(action="default", category=Doubt):
            warnings.showwarning = lambda doubt, *_, **__: complain(f"gurps-tutor: {doubt}")
            status = int(command.run(args, Console()))
        sys.stdout.flush()
        return status
    except BadInput as error:
        for problem in error.problems:
            complain(f"gurps-tutor: {problem}")
        return 2
    except (Quit, KeyboardInterrupt):
        return 0
    except OSError as error:
        if error.filename is None:
            # It was the output that failed. Give the flush at exit somewhere to go.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        complain(f"gurps-tutor: {error.filename or 'the output'}: {error.strerror or error}.")
        return 2
