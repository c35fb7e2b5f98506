"""gurps-tutor settings"""

from argparse import Namespace

from tutor.files import home, rulebooks
from tutor.files.errors import BadInput
from tutor.files.home import Dice
from tutor.ui import layout
from tutor.ui.commands import shared
from tutor.ui.console import Console

_DICE = {
    Dice.TUTOR.value: "the tutor rolls everything",
    Dice.MINE.value: "I roll real dice for my own fighter",
    Dice.ALL.value: "I roll real dice for everyone",
}
_TABLES = {
    "no": "apply the commonest result of a critical",
    "yes": "I have the Basic Set: ask me what the row says",
}


def run(args: Namespace, console: Console) -> int:
    changes: dict[str, object] = {}
    if args.rules:
        changes["rules"] = rulebooks.load(args.rules).name
    if args.dice:
        changes["dice"] = Dice(args.dice)
    if args.critical_tables:
        changes["critical_tables"] = args.critical_tables == "yes"
    if args.coach:
        changes["coach"] = args.coach == "yes"
    if args.profile is not None:
        changes["profile"] = shared.profile_name(args.profile)
    if not changes:
        converse(console)
        return 0
    settings = home.load_settings().model_copy(update=changes)
    if not shared.store(console, settings):
        return 2
    for name, value in _summary(settings).items():
        console.write(layout.paragraph(f"{name}: {value}", hang=2))
    return 0


def _summary(settings: home.Settings) -> dict[str, str]:
    rules = rulebooks.load(settings.rules or rulebooks.DEFAULT)
    return {
        "rules": f"{rules.name}. {rules.about}",
        "dice": f"in free fights, {_DICE[settings.dice]}",
        "critical tables": _TABLES["yes" if settings.critical_tables else "no"],
        "profile": f"progress is kept for '{settings.profile or home.USUAL_PROFILE}'",
        "coach": f"in free fights, {'weighs each choice' if settings.coach else 'keeps quiet'}",
    }


def ask_profile(console: Console) -> None:
    console.say("Who is playing? Type a name, old or new, or press Enter to leave it.", "title")
    if not (name := console.ask()):
        return
    try:
        profile = shared.profile_name(name)
    except BadInput as error:
        console.say(str(error).capitalize(), "warn")
    else:
        shared.store(console, home.load_settings().model_copy(update={"profile": profile}))


def converse(console: Console) -> None:
    while True:
        settings = home.load_settings()
        choices = _summary(settings) | {"done": "keep these"}
        match shared.choose(console, "Settings. Change which?", choices):
            case "rules":
                shared.ask_rules(console, settings)
            case "dice":
                dice = Dice(shared.choose(console, "Who rolls in free fights?", _DICE))
                shared.store(console, settings.model_copy(update={"dice": dice}))
            case "critical tables":
                owned = shared.choose(console, "Do you have the critical tables?", _TABLES) == "yes"
                shared.store(console, settings.model_copy(update={"critical_tables": owned}))
            case "profile":
                ask_profile(console)
            case "coach":
                shared.store(console, settings.model_copy(update={"coach": not settings.coach}))
            case _:
                return
