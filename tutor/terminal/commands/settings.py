"""gurps-tutor settings"""

from argparse import Namespace
from contextlib import suppress

from tutor.activities.settings_words import CRITICAL_TABLES, DETAIL, DICE, OPPONENTS
from tutor.coach.stakes import Opponents
from tutor.content import folders, sheets
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.filling import fill
from tutor.content.reading.reader import Document
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder
from tutor.fights.referee import Dice
from tutor.storage.settings import (
    USUAL_PROFILE,
    Copy,
    Detail,
    Settings,
    load_settings,
    save_settings,
)
from tutor.terminal import asking, flags
from tutor.terminal.console import Console
from tutor.terminal.drawing import layout
from tutor.terminal.viewer import cited_places, launching


def run(args: Namespace, console: Console) -> int:
    changes: dict[str, object] = {}
    if args.rules:
        changes["rules"] = rulebook_finder.rulebook(args.rules).reference
    if args.dice:
        changes["dice"] = Dice(args.dice)
    if args.critical_tables:
        changes["critical_tables"] = args.critical_tables == "yes"
    if args.coach:
        changes["coach"] = args.coach == "yes"
    if args.opponents:
        changes["opponents"] = Opponents(args.opponents)
    if args.detail:
        changes["detail"] = Detail(args.detail)
    if args.everything:
        changes["everything"] = args.everything == "yes"
    if args.profile is not None:
        changes["profile"] = flags.profile_name(args.profile)
    if args.offset is not None and not args.copy:
        raise BadInput("--offset goes with --copy.")
    if args.copy:
        changes["copies"] = _with_copy(args.copy[0], args.copy[1], args.offset)
    if args.viewer is not None:
        automatic = fold(args.viewer) in ("", "none", "auto")
        changes["viewer"] = None if automatic else launching.words_of(args.viewer) and args.viewer
    if not changes:
        converse(console)
        return 0
    settings = load_settings().but(**changes)
    if not _store(console, settings):
        return 2
    for name, value in _summary(settings).items():
        console.write(layout.paragraph(f"{name}: {value}", hang=2))
    return 0


def _sources(settings: Settings) -> dict[str, str]:
    """What a copy can be registered of, which includes whatever the table's house file cites."""
    cited: list[str] = []
    with suppress(BadInput):
        cited = [
            name
            for rule in flags.usual_rules(settings).rules.values()
            for name in cited_places.wanted(rule)
        ]
    own = [name for name in (*cited, *settings.copies) if name not in cited_places.KINDS]
    return cited_places.KINDS | dict.fromkeys(own, "a document of your table's")


def _with_copy(source: str, file: str, offset: int | None) -> dict[str, Copy]:
    settings, name = load_settings(), cited_places.name_of(source)
    if name not in (known := _sources(settings)):
        raise BadInput(one_of(source, known, "source") + " For a house's own, set --rules first.")
    kept = {other: copy for other, copy in settings.copies.items() if other != name}
    if fold(file) == "none":
        return kept
    if not (path := folders.path_of(file).resolve()).is_file():
        raise BadInput(f"{file}: there is no such file.")
    return kept | {name: fill(Copy, Document.of({"file": str(path), "offset": offset}))}


def _ask_copy(console: Console, settings: Settings) -> None:
    source = asking.choose(console, "A copy of which?", _sources(settings))
    console.say("Type the file's path, or 'none' to forget it.", "title")
    try:
        if file := console.ask().strip("'\""):
            kept = _with_copy(source, file, None)
            _store(console, settings.but(copies=kept))
    except BadInput as error:
        console.say(str(error), "warn")


def _summary(settings: Settings) -> dict[str, str]:
    try:
        rules = flags.usual_rules(settings)
        about = f"{rules.name}. {rules.about}"
    except BadInput as error:
        about = error.problems[0]
    registered = ", ".join(settings.copies) or "none"
    return {
        "rules": about,
        "dice": f"in free fights, {DICE[settings.dice]}",
        "critical tables": CRITICAL_TABLES["yes" if settings.critical_tables else "no"],
        "profile": f"progress is kept for '{settings.profile or USUAL_PROFILE}'",
        "opponents": OPPONENTS[settings.opponents],
        "coach": f"in free fights, {'weighs each choice' if settings.coach else 'keeps quiet'}",
        "copies": f"for 'rule --open': {registered}"
        + f", in {settings.viewer}" * bool(settings.viewer),
        "detail": DETAIL[settings.detail],
        "everything": "fights and drills use "
        + ("every rule" if settings.everything else "only the rules that lessons have taught you"),
    }


def ask_profile(console: Console) -> None:
    console.say("Who is playing? Type a name, old or new, or press Enter to leave it.", "title")
    if not (name := console.ask()):
        return
    try:
        profile = flags.profile_name(name)
    except BadInput as error:
        console.say(str(error).capitalize(), "warn")
    else:
        _store(console, load_settings().but(profile=profile))


def ask_character(console: Console) -> None:
    def read(text: str) -> str | None:
        if not text:
            return None
        sheets.load(path := sheets.find(text.strip("'\"")))
        return str(path.resolve())

    settings = load_settings()
    tip = "A YAML or GCS file, or 'none'. 'gurps-tutor sheet' makes one from a paper sheet."
    chosen = asking.until_read(
        console, "Your character's file?", read, settings.character or "", tip
    )
    _store(console, settings.but(character=chosen))


def converse(console: Console) -> None:
    while True:
        settings = load_settings()
        choices = _summary(settings) | {"done": "keep these"}
        match asking.choose(console, "Settings. Change which?", choices):
            case "rules":
                flags.ask_rules(console, settings)
            case "dice":
                dice = Dice(asking.choose(console, "Who rolls in free fights?", DICE))
                _store(console, settings.but(dice=dice))
            case "critical tables":
                owned = (
                    asking.choose(console, "Do you have the critical tables?", CRITICAL_TABLES)
                    == "yes"
                )
                _store(console, settings.but(critical_tables=owned))
            case "profile":
                ask_profile(console)
            case "copies":
                _ask_copy(console, settings)
            case "opponents":
                level = Opponents(asking.choose(console, "How well should foes play?", OPPONENTS))
                _store(console, settings.but(opponents=level))
            case "coach":
                _store(console, settings.but(coach=not settings.coach))
            case "detail":
                other = next(detail for detail in Detail if detail is not settings.detail)
                _store(console, settings.but(detail=other))
            case "everything":
                _store(console, settings.but(everything=not settings.everything))
            case _:
                return


def _store(console: Console, settings: Settings) -> bool:
    try:
        save_settings(settings)
    except BadInput as error:
        console.complain_of(error)
        return False
    return True
