"""gurps-tutor join"""

import os
import sys
from argparse import Namespace
from contextlib import suppress

from tutor.activities import table_words
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.rules import houses
from tutor.learning.course import DIFFERENCES
from tutor.storage.progress import Progress
from tutor.storage.settings import load_settings
from tutor.tables import joined, pack, parcels
from tutor.tables.joined import Table
from tutor.tables.pack import Pack
from tutor.terminal import asking
from tutor.terminal.console import Back, Console, complain
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import command_lines, quoted

_COMMANDS = {"lesson": "learn ", "fight": "fight ", "drill": "drill --kind "}
_IN_A_LINK = "#/join/"


def run(args: Namespace, console: Console) -> int:
    if args.table is None:
        if args.leave or args.character:
            raise BadInput("name the table.")
        _list(console)
    elif args.leave:
        joined.leave(table := joined.named(args.table))
        console.say(f"You have left {table.cover.name}. Your progress is kept.")
        if joined.current() is None:
            console.say(f"Your rules are now {load_settings().rules}, which 'settings' changes.")
    else:
        table = _taken_up(args, console)
        if args.character:
            joined.play_as(table, args.character)
        elif table.cover.characters and load_settings().character is None and sys.stdin.isatty():
            with suppress(Back):
                choices = table.characters
                joined.play_as(table, asking.choose(console, "Which is your character?", choices))
        _welcome(console, table)
    return 0


def _given(text: str) -> Pack | None:
    if _IN_A_LINK in text:
        return parcels.from_link(text.partition(_IN_A_LINK)[2], Pack, pack.WHAT)
    path = folders.path_of(text)
    if not os.path.isdir(path):  # noqa: PTH112 - it never raises
        return pack.read(path) if os.path.lexists(path) or path.suffix == ".json" else None
    if all(fold(text) != fold(one.cover.name) for one in joined.every()):
        raise BadInput(f"{path}: is a folder. 'pack' makes it into a file that can be joined.")
    return None


def _taken_up(args: Namespace, console: Console) -> Table:
    """A character who isn't there is refused before anything has changed."""
    if (given := _given(args.table)) is None:
        table = joined.named(args.table)
        if args.character:
            table.character_named(args.character)
        joined.take_up(table)
        return table
    if args.character:
        with pack.laid_out(given) as root:
            Table(root, given).character_named(args.character)
    table, news = joined.install(given, Progress(complain))
    console.write(layout.paragraphs(news))
    return table


def _welcome(console: Console, table: Table) -> None:
    cover, character = table.cover, load_settings().character
    console.say(f"You are at {cover.name}, and play by the {table.rules.name} rules.", "title")
    console.write(layout.paragraphs(cover.note.splitlines()) if cover.note else [])
    own = f" --as {quoted(character)}" if character else ""
    if cover.characters and not character:
        names = table.characters
        cast = names.values() if len(set(names.values())) == len(names) else names
        console.say(f"To pick a character, join again with --as and one of: {', '.join(cast)}.")
    console.write(command_lines("To get ready:", f"gurps-tutor learn{own}"))
    if table.rules.path and houses.changes(table.rules):
        console.write(command_lines("If you know GURPS:", f"gurps-tutor learn {DIFFERENCES}"))
    for task in cover.practice:
        request = table_words.request_for(table, task)
        words = _COMMANDS[request.activity] + quoted(request.name) if request.name else "drill"
        console.write(command_lines("To practice:", f"gurps-tutor {words}{own}"))
    console.write(command_lines("To tell your GM:", "gurps-tutor progress --export report.json"))


def _list(console: Console) -> None:
    tables = joined.every()
    for table in tables:
        console.say(
            f"{table.cover.name}{', in use' * table.is_current}: the {table.rules.name} rules"
        )
    if not tables:
        console.say("You are at no table. Give 'join' the file or the link that your GM sent.")
