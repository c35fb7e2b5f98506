"""gurps-tutor, with no command: the home menu."""

from argparse import Namespace
from contextlib import suppress

from tutor.activities.protocol import Request
from tutor.coach.slices import finished
from tutor.content.reading.errors import BadInput
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.storage.settings import load_settings
from tutor.terminal import flags
from tutor.terminal.commands import learn
from tutor.terminal.console import Back, Console
from tutor.terminal.driver import drive

_HOME = Request("home")


def run(args: Namespace, console: Console) -> int:
    first_use = load_settings().rules is None
    player = flags.player_for(args, flags.rules_for(args, console))
    if first_use and (lesson := finished(player.course.next_lesson(player.progress))):
        with suppress(Back):
            learn.teach(console, player, lesson, flags.seed_for(args))
    # These come after lesson one, which a newcomer shouldn't have to wait for.
    from tutor.activities import catalog
    from tutor.terminal.commands import settings

    own_ways = {
        "settings": settings.converse,
        "profile": settings.ask_profile,
        "character": settings.ask_character,
    }
    request = _HOME
    while True:
        try:
            if request.activity in own_ways:
                with suppress(Back):
                    own_ways[request.activity](console)
                    args.profile = None if request.activity == "profile" else args.profile
                player, request = flags.player_for(args, flags.rules_for(args)), _HOME
            plays = request.activity in ("lesson", "fight", "drill")
            own = _character(console, player.rules) if plays else None
            activity = catalog.opened(request, player, flags.seed_for(args), own)
            paged = request.activity != "ruling"
            request = drive(console, activity, paged) or _HOME
        except (Back, BadInput) as stop:
            if request is _HOME:
                raise
            if isinstance(stop, BadInput):
                console.complain_of(stop)
            request = _HOME


def _character(console: Console, rules: Rulebook) -> Data | None:
    from tutor.terminal.own_character import prepared

    chosen = load_settings().character
    try:
        return prepared(Namespace(sheet=chosen, hold=None), rules, console) if chosen else None
    except BadInput as error:
        console.say(f"Going on without your character. {error.problems[0]}", "warn")
        return None
