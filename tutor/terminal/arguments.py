"""The commands and their flags."""

import sys
from argparse import SUPPRESS, ArgumentParser
from contextlib import suppress
from typing import TYPE_CHECKING

from tutor import __version__

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

_KINDS = ("scenario", "lesson", "house", "fighter", "ruling", "table")
_OPPONENTS = ("easy", "usual", "expert")
_DICE = ("tutor", "mine", "all")
FACT_FLAGS = {
    "skill": ("attacker", "attack", "skill _", "the attacker's skill"),
    "damage": ("attacker", "damage", "_", "'2d+1 cut', or as rolled: '9 cutting to the arm'"),
    "location": ("attacker", "attack", "_", "where it is aimed"),
    "attack": (
        "attacker",
        "attack",
        "_",
        "such as 'all-out strong', 'slam velocity 5' or 'bow 20 yards, cover, -2 for smoke'",
    ),
    "defense": (
        "defender",
        "defense",
        "_",
        "such as 'dodge retreat, speed 6' or 'parry, skill 14'",
    ),
    "dr": ("defender", "damage", "DR _", "the defender's DR: 4, or as printed, '4/2*'"),
    "ep": ("defender", "damage", "EP _", "their Edge Protection"),
    "hp": ("defender", "damage", "HP _", "their HP: 12, or 7/12 if already hurt"),
    "ht": ("defender", "damage", "HT _", "their HT"),
    "facts": (None, None, "_", "any others, such as 'fall 5 yards' or 'blast 2 yards'"),
}
"""For flags of `check`: whose fact, its roll, the desk's words with _ for the value, and help."""


def _check_flags(check: ArgumentParser) -> None:
    check.add_argument("files", nargs="*", metavar="FILE", help="ruling files")
    shown = check.add_mutually_exclusive_group()
    shown.add_argument("--json", action="store_true", help="one object for each ruling")
    shown.add_argument("--markdown", action="store_true", help="text to paste into chat")
    shown.add_argument("--ask", action="store_true", help="go on from here in the guided check")
    check.add_argument("--roll", action="store_true", help="roll any dice that are left out")
    check.add_argument("--compare", action="store_true", help="under each rulebook, side by side")
    check.add_argument(
        "--save", metavar="FILE", help="as a ruling file, or Markdown if it ends .md"
    )
    facts = check.add_argument_group("facts, which also change those of a file")
    who = "a sheet, a scenario and a name, or facts such as 'skill 14, kneeling, SM 1'"
    for flag, about in (
        ("attacker", who),
        ("defender", "likewise"),
        *((flag, about) for flag, (*_, about) in FACT_FLAGS.items()),
        ("dice", "totals in order, as 9,12,4, or by name, as defense=12"),
        ("only", "start in the middle: defense, damage or feint"),
        ("order", "who goes first, of 'Maren 6, Orc 5.75' or a scenario"),
        ("pool", "the wildcard pool of 'Sword! -1, Thief! +2' or a sheet"),
    ):
        facts.add_argument(f"--{flag}", action="append", metavar="TEXT", help=about)


class _Paged(ArgumentParser):
    def print_help(self, file: "SupportsWrite[str] | None" = None) -> None:
        if file or not sys.stdout or not sys.stdout.isatty():
            super().print_help(file)
            return
        from tutor.terminal.console import Console, Quit
        from tutor.terminal.drawing.layout import WHOLE

        with suppress(Quit):
            Console().page([(WHOLE, row)] for row in self.format_help().splitlines())


def parser_for_all() -> ArgumentParser:
    shared = _Paged(add_help=False)
    # Suppressed defaults let these come before the command as well as after it.
    shared.add_argument(
        "--rules",
        metavar="NAME",
        default=SUPPRESS,
        help="combined, simple, primer, book, or a house file",
    )
    shared.add_argument(
        "--seed", type=int, metavar="N", default=SUPPRESS, help="repeat the same dice"
    )
    shared.add_argument(
        "--profile", metavar="NAME", default=SUPPRESS, help="whose progress to keep"
    )
    shared.add_argument(
        "--detail",
        choices=("brief", "full"),
        default=SUPPRESS,
        help="in lessons and fights, only your own sums or everyone's",
    )
    parser = _Paged(
        prog="gurps-tutor",
        parents=[shared],
        description="Learn GURPS combat by playing it. With no command, opens the home menu.",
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
    fight.add_argument(
        "--you", metavar="NAMES", help="the fighters or sides that people at this screen play"
    )
    fight.add_argument("--opponents", choices=_OPPONENTS, help="how well your foes play")
    fight.add_argument("--dice", choices=_DICE, help="whose rolls you make with real dice")
    fight.add_argument(
        "--resume",
        nargs="?",
        const="",
        metavar="SAVE",
        help="go on with a save, by default the newest",
    )

    drill = command("drill", "practice defenses, or tactics")
    drill.add_argument(
        "--kind", help="best-defense, target, legal, outnumbered, spend, spot-the-error or tactics"
    )
    drill.add_argument("--count", type=int, metavar="N", help="10 questions, or 5 puzzles")
    drill.add_argument("--json", action="store_true", help="print questions with their answers")
    for sub in (fight, drill):
        sub.add_argument(
            "--all", dest="everything", action="store_true", help="use rules not yet taught too"
        )
    progress = command("progress", "what you have done and know, and what to do next")
    shown = progress.add_mutually_exclusive_group()
    shown.add_argument("--all", action="store_true", help="show every rule")
    shown.add_argument("--card", action="store_true", help="show the recap card for the table")
    shown.add_argument("--json", action="store_true", help="print one object")
    shown.add_argument(
        "--backup", metavar="FILE", help="write it all to a file, for another device"
    )
    shown.add_argument("--restore", metavar="FILE", help="add such a file to what is here")
    shown.add_argument("--export", metavar="FILE", help="write a short report for your GM")
    progress.add_argument("--name", help="with --export, what your GM calls you")

    join = command("join", "take up a GM's table, or list yours")
    join.add_argument("table", nargs="?", metavar="TABLE", help="its file or link, or its name")
    how = join.add_mutually_exclusive_group()
    how.add_argument("--as", dest="character", metavar="NAME", help="which of its characters")
    how.add_argument("--leave", action="store_true", help="remove it, and keep your progress")
    pack = command("pack", "check a table's folder, and write it as one file for your players")
    pack.add_argument("folder", metavar="FOLDER", help="it holds table.yaml")
    pack.add_argument("-o", "--out", required=True, metavar="FILE", help="where to")
    party = command("party", "see who is ready, from your players' reports")
    party.add_argument("reports", nargs="+", metavar="FILE", help="a report's file or link")
    party.add_argument("--json", action="store_true", help="one object for each player")

    _check_flags(command("check", "settle a ruling step by step: guided, from flags or from files"))
    rule = command("rule", "look a rule up, or list them all")
    rule.add_argument("words", nargs="*")
    rule.add_argument("--json", action="store_true", help="one line for each match, best first")
    rule.add_argument("--open", action="store_true", help="open your own copy at the cited place")
    handout = command("handout", "write the rules as a page to print")
    handout.add_argument("-o", "--output", metavar="FILE", help="where to; - is standard output")
    simulate = command("simulate", "play a scenario many times, to see who would win")
    simulate.add_argument("scenario", metavar="SCENARIO", help="its name or file")
    simulate.add_argument("--fights", type=int, default=1000, metavar="N", help="by default, 1000")
    simulate.add_argument("--jobs", type=int, metavar="N", help="processes; by default, one a core")
    simulate.add_argument("--json", action="store_true", help="print one object")
    simulate.add_argument("--tactic", action="append", help="yours, or as 'orc=reckless' another's")
    simulate.add_argument("--foes", type=int, metavar="N", help="fewer foes, or copies of the last")
    simulate.add_argument(
        "--to-the-end",
        action="append",
        metavar="WHO",
        help="a fighter, a side or everyone, who never yields or runs",
    )
    simulate.add_argument(
        "--vs",
        action="append",
        metavar="CHANGE",
        help="compare with a variant: tactic=reckless, rules=book, as=SHEET, hold=axe or foes=9",
    )
    sheet = command("sheet", "show a character, or with no file copy one from paper")
    which = sheet.add_mutually_exclusive_group()
    which.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="YAML, GCS, GCA5, a stat block or a creature; - is standard input",
    )
    which.add_argument("--list", dest="listing", action="store_true", help="list those with names")
    sheet.add_argument("--json", action="store_true", help="print it in the form of a fighter")
    sheet.add_argument("--ask", action="store_true", help="ask again about a GCS sheet")
    sheet.add_argument("-o", "--output", metavar="FILE", help="also write it as YAML")
    for sub in (learn, fight, drill, handout, simulate):
        sub.add_argument(
            "--as", dest="sheet", metavar="SHEET", help="your character, in YAML or GCS"
        )
    for sub in (learn, fight, drill, handout, simulate, sheet):
        sub.add_argument("--hold", metavar="WEAPON", help="what is in hand, as 'axe and shield'")
    new = command("new", "write a commented starter file")
    new.add_argument("kind", choices=_KINDS)
    new.add_argument("name", nargs="?", metavar="NAME", help="the file's name")
    new.add_argument("--mine", action="store_true", help="in your data folder, to use by name")
    settings = command("settings", "the table's rules and your preferences")
    settings.add_argument("--dice", choices=_DICE, help="whose rolls you make with real dice")
    settings.add_argument("--critical-tables", choices=("yes", "no"), help="whether you own them")
    settings.add_argument("--opponents", choices=_OPPONENTS, help="how well foes play in fights")
    settings.add_argument(
        "--coach", choices=("yes", "no"), help="whether it comments in free fights"
    )
    settings.add_argument(
        "--everything", choices=("yes", "no"), help="whether fights and drills use untaught rules"
    )
    settings.add_argument(
        "--copy",
        nargs=2,
        metavar=("SOURCE", "FILE"),
        help="register your own copy of: book (one PDF), characters, campaigns, revised, third, "
        "compendium, primer, sheet, or a document that a house file cites. FILE 'none' forgets it",
    )
    settings.add_argument("--offset", type=int, metavar="N", help="with --copy, pages to add")
    settings.add_argument(
        "--viewer", metavar="COMMAND", help="opens a copy, with {file} or {url}, {page} or {line}"
    )
    validate = command("validate", "check any of our files, and prove lessons by playing them")
    validate.add_argument(
        "paths", nargs="*", metavar="PATH", help="by default, those shipped and your own"
    )
    validate.add_argument("--taught", action="store_true", help="list the rules that they teach")
    validate.add_argument("--mermaid", action="store_true", help="print a lesson's graph")
    validate.add_argument("--schema", choices=(*_KINDS, "settings"), help="print a JSON Schema")
    return parser
