"""What several commands need: the table's rules, the player and a seed, as the flags give them."""

import random
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from tutor.activities.rules_question import RulesQuestion
from tutor.coach.stakes import Opponents
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.fights import named_rules
from tutor.fights.referee import Dice
from tutor.storage import settings
from tutor.storage.settings import Detail, Settings, load_settings
from tutor.terminal.console import Console, complain
from tutor.terminal.driver import drive

if TYPE_CHECKING:
    from tutor.activities.player import Player

DEMO_SEED = 1
_WORTH_A_POOL = 4


def ask_rules(console: Console, settings: Settings, welcome: bool = False) -> str:
    question = RulesQuestion(settings, welcome)
    drive(console, question)
    return question.rules


def usual_rules(settings: Settings) -> Rulebook:
    return rulebook_finder.rulebook(settings.rules or rulebooks.DEFAULT, folders.data_folder())


def rules_for(args: Namespace, console: Console | None = None) -> Rulebook:
    """The rulebook named, or the table's. With a console to ask at, a newcomer is asked."""
    if args.rules:
        return rulebook_finder.rulebook(args.rules)
    settings = load_settings()
    if settings.rules is None and console is not None:
        return rulebook_finder.rulebook(ask_rules(console, settings, welcome=True))
    try:
        return usual_rules(settings)
    except BadInput as error:
        advice = "Those are the rules in your settings. To choose others, run: gurps-tutor settings"
        raise BadInput(*error.problems, advice) from error


def rules_to_play(args: Namespace, named: Rulebook | None, usual: Rulebook) -> Rulebook:
    return named_rules.settled(named, usual, bool(args.rules), complain)


def profile_name(name: str) -> str:
    try:
        return settings.profile_name(name)
    except ValueError as error:
        raise BadInput(str(error)) from error


def player_for(args: Namespace, rules: Rulebook) -> "Player":
    from tutor.activities.player import Player
    from tutor.storage.progress import Progress

    settings = load_settings()
    profile = settings.profile if args.profile is None else profile_name(args.profile)
    for_this_run = {
        "detail": args.detail and Detail(args.detail),
        "dice": getattr(args, "dice", None) and Dice(args.dice),
        "opponents": getattr(args, "opponents", None) and Opponents(args.opponents),
        "everything": getattr(args, "everything", None),
    }
    settings = settings.but(**{key: value for key, value in for_this_run.items() if value})
    return Player(rules, settings, Progress(complain, profile), complain, _on_every_core)


def _on_every_core(
    work: Callable[..., str], items: Sequence[object], *more: Iterable[object]
) -> list[str]:
    if len(items) < _WORTH_A_POOL:
        return list(map(work, items, *more))
    from concurrent.futures import ProcessPoolExecutor

    with ProcessPoolExecutor() as workers:
        return list(workers.map(work, items, *more))


def seed_for(args: Namespace) -> int:
    if args.seed is not None:
        return int(args.seed)
    return DEMO_SEED if getattr(args, "demo", False) else random.randrange(1_000_000)
