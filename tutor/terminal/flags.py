"""What several commands need: the table's rules, a seed, and simple questions."""

import random
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.storage import settings
from tutor.storage.settings import Settings, load_settings, save_settings
from tutor.terminal import asking, layout
from tutor.terminal.console import Console, complain

if TYPE_CHECKING:
    from tutor.storage.progress import Progress

T = TypeVar("T")
DEMO_SEED = 1
_TABLES = {
    "not sure": "I don't know, or I have no game yet",
    "simple": "My GM gave me a short sheet: simplified combat and wildcard points",
    "primer": "My GM gave me a long letter called the Combat Primer",
    "combined": "My GM uses that Primer, and wildcard points too",
    "book": "We play GURPS 4th edition straight from the books",
    "house file": "My GM gave me a house file for this tutor",
}
_UNSURE = (
    "Then we will use the combined rules, which have the most in them. They are house rules: "
    "two GMs' own changes to GURPS, and some numbers differ from the published game.",
    'Before your game, ask your GM: "Do we fight by the book, by a short rules sheet, or by '
    'the Combat Primer?" If the answer is news, run: gurps-tutor settings',
)


def store(console: Console, settings: Settings) -> bool:
    try:
        save_settings(settings)
    except OSError as error:
        console.say(f"Settings can't be kept in {folders.data_folder()}: {error.strerror}.", "warn")
        return False
    return True


def ask_rules(console: Console, settings: Settings) -> str:
    name = asking.choose(console, "Which rules does your table play?", _TABLES)
    if name == "house file":
        console.say("Type the file's path, or press Enter to go back.", "title")
        try:
            name = (
                rulebook_finder.rulebook(path).reference
                if (path := console.ask().strip("'\""))
                else ""
            )
        except BadInput as error:
            console.write(layout.paragraphs(error.problems, "warn"))
            name = ""
        if not name:
            return ask_rules(console, settings)
    elif name not in rulebooks.NAMES:
        name = rulebooks.DEFAULT
        console.write(layout.paragraphs(_UNSURE, "teach"))
    if settings.rules not in (None, name):
        console.say(
            "Each rulebook has its own numbers, so each keeps its own lessons and progress."
        )
    store(console, settings.but(rules=name))
    return name


def usual_rules(settings: Settings) -> Rulebook:
    return rulebook_finder.rulebook(settings.rules or rulebooks.DEFAULT, folders.data_folder())


def rules_for(args: Namespace, console: Console | None = None) -> Rulebook:
    """The rulebook named, or the table's. With a console to ask at, a newcomer is asked."""
    if args.rules:
        return rulebook_finder.rulebook(args.rules)
    settings = load_settings()
    if settings.rules is None and console is not None:
        console.write(layout.heading("Welcome to gurps-tutor", "a free, unofficial aid"))
        console.say("Groups play GURPS combat in different ways, so first one question.")
        return rulebook_finder.rulebook(ask_rules(console, settings))
    try:
        return usual_rules(settings)
    except BadInput as error:
        advice = "Those are the rules in your settings. To choose others, run: gurps-tutor settings"
        raise BadInput(*error.problems, advice) from error


def readable(paths: Iterable[Path], read: Callable[[Path], T]) -> list[T]:
    """What can be read of some files. One that is wrong is passed over with a warning."""
    found = []
    for path in paths:
        try:
            found.append(read(path))
        except BadInput as error:
            complain(f"Passing over a file with a mistake: {error.problems[0]}")
    return found


def profile_name(name: str) -> str:
    try:
        return settings.profile_name(name)
    except ValueError as error:
        raise BadInput(str(error)) from error


def progress_for(args: Namespace) -> "Progress":
    from tutor.storage.progress import Progress

    named = args.profile is not None
    return Progress(complain, profile_name(args.profile) if named else load_settings().profile)


def seed_for(args: Namespace) -> int:
    if args.seed is not None:
        return int(args.seed)
    return DEMO_SEED if getattr(args, "demo", False) else random.randrange(1_000_000)
