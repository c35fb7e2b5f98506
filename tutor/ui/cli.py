"""The command line."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser
from collections.abc import Sequence
from importlib import import_module

from tutor import __version__
from tutor.files.errors import BadInput
from tutor.ui.console import Console, Quit, complain

NOT_BUILT = ("simulate", "sheet", "handout")
_DICE = ("tutor", "mine", "all")


def _parser() -> ArgumentParser:
    shared = ArgumentParser(add_help=False)
    # Suppressed defaults let these come before the command as well as after it.
    shared.add_argument(
        "--rules", metavar="NAME", default=SUPPRESS, help="combined, simple, primer or book"
    )
    shared.add_argument(
        "--seed", type=int, metavar="N", default=SUPPRESS, help="repeat the same dice"
    )
    shared.add_argument(
        "--profile", metavar="NAME", default=SUPPRESS, help="whose progress to keep"
    )
    parser = ArgumentParser(
        prog="gurps-tutor",
        parents=[shared],
        description="Learn GURPS combat by playing it. With no command, opens the home menu.",
        epilog=f"Not built yet: {', '.join(NOT_BUILT)}.",
    )
    parser.add_argument("--version", action="version", version=f"gurps-tutor {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str) -> ArgumentParser:
        return commands.add_parser(name, parents=[shared], help=about, description=about)

    learn = command("learn", "play a lesson, by default the next")
    learn.add_argument("lesson", nargs="?", metavar="LESSON", help="its name, number or file")
    fight = command("fight", "play a scenario freely")
    fight.add_argument("scenario", nargs="?", metavar="SCENARIO", help="its name or file")
    for sub in (learn, fight):
        sub.add_argument("--list", action="store_true", help="list them")
        sub.add_argument("--json", action="store_true", help="with --list, one object a line")
        sub.add_argument("--demo", action="store_true", help="play it unattended")
    fight.add_argument("--dice", choices=_DICE, help="whose rolls you make with real dice")
    fight.add_argument(
        "--resume",
        nargs="?",
        const="",
        metavar="SAVE",
        help="go on with a save, by default the newest",
    )
    fight.add_argument("--as", dest="sheet", help=SUPPRESS)

    drill = command("drill", "practice choosing a defense")
    drill.add_argument(
        "--kind", help="best-defense, target, legal, outnumbered, spend or spot-the-error"
    )
    drill.add_argument("--count", type=int, default=10, metavar="N", help="how many questions")
    drill.add_argument("--as", dest="sheet", metavar="SHEET", help="your own fighter, in YAML")
    drill.add_argument("--json", action="store_true", help="print questions with their answers")
    progress = command("progress", "what you have done and know, and what to do next")
    progress.add_argument("--all", action="store_true", help="show every rule")

    check = command("check", "resolve ruling files step by step")
    check.add_argument("files", nargs="*", metavar="FILE")
    check.add_argument("--json", action="store_true", help="one object for each file")
    check.add_argument("--roll", action="store_true", help="roll any dice that a file leaves out")
    check.add_argument("--compare", action="store_true", help=SUPPRESS)
    command("rule", "look a rule up, or list them all").add_argument("words", nargs="*")
    settings = command("settings", "the table's rules and your preferences")
    settings.add_argument("--dice", choices=_DICE, help="whose rolls you make with real dice")
    settings.add_argument("--critical-tables", choices=("yes", "no"), help="whether you own them")
    settings.add_argument(
        "--coach", choices=("yes", "no"), help="whether it comments in free fights"
    )
    validate = command("validate", "prove lessons and scenarios by playing them")
    validate.add_argument(
        "paths", nargs="*", metavar="PATH", help="by default, all that are shipped"
    )
    validate.add_argument("--taught", action="store_true", help="list the rules that they teach")
    for name in NOT_BUILT:
        commands.add_parser(name, add_help=False)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    args, unknown = parser.parse_known_args(argv)
    if args.command in NOT_BUILT:
        complain(f"gurps-tutor: '{args.command}' isn't built yet.")
        return 2
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if not getattr(args, "list", True) and args.json:
        parser.error("--json goes with --list")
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
