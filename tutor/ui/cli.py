"""The command line."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from tutor.files.errors import BadInput
from tutor.ui.arguments import parser_for_all
from tutor.ui.console import Console, Quit, complain


def main(argv: Sequence[str] | None = None) -> int:
    parser = parser_for_all()
    args = parser.parse_args(argv)
    if not getattr(args, "list", True) and args.json:
        parser.error("--json goes with --list")
    if getattr(args, "hold", None) and not getattr(args, "sheet", True):
        parser.error("--hold goes with --as")
    for name in ("rules", "seed", "profile"):
        vars(args).setdefault(name, None)
    try:
        command = import_module(f"tutor.ui.commands.{args.command or 'menu'}")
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
