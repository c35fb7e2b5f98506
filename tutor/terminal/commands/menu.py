"""gurps-tutor, with no command: the home menu."""

from argparse import Namespace
from pathlib import Path

from tutor.content import scenarios
from tutor.content.reading.errors import BadInput
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.storage.settings import load_settings
from tutor.terminal import asking, flags, layout, lookup
from tutor.terminal.commands import learn
from tutor.terminal.console import Console


def run(args: Namespace, console: Console) -> int:
    progress = flags.progress_for(args)
    first_use = load_settings().rules is None
    rules = flags.rules_for(args, console)
    if first_use and (lesson := learn.next_lesson(rules, progress)):
        learn.teach(console, rules, lesson, flags.seed_for(args), progress)
    # These come after lesson one, which a newcomer shouldn't have to wait for.
    from tutor.storage import saves
    from tutor.terminal.commands import drill, fight, settings
    from tutor.terminal.commands import progress as progress_command

    while True:
        lesson, kept = learn.next_lesson(rules, progress), saves.saved()
        first, why = progress_command.next_thing(rules, progress)
        choices = {first: why}
        if lesson:
            choices.setdefault("learn", f"the next lesson: {lesson.head.title}")
        choices.setdefault("drill", "ten questions on defending")
        choices |= {"fight": "a free fight", "lessons": "pick any lesson"}
        choices |= {"resume": f"go on with the fight {kept[0].stem}"} if kept else {}
        choices |= {
            "check": "settle a ruling, step by step",
            "rule": "look a rule up",
            "progress": "what you know so far",
        }
        choices |= {"character": f"play your own in fights and drills{_playing()}"}
        choices |= {"profile": f"someone other than '{progress.profile}' is playing"}
        choices |= {"settings": "rules, dice and the coach", "quit": "leave"}
        match asking.choose(console, f"gurps-tutor, {rules.name} rules. What now?", choices):
            case "learn" if lesson:
                learn.teach(console, rules, lesson, flags.seed_for(args), progress)
            case "lessons":
                offered = {one.id: one for one in learn.offered(rules)}
                titles = {id: one.head.title for id, one in offered.items()}
                lesson = offered[asking.choose(console, "Which lesson?", titles)]
                learn.teach(console, rules, lesson, flags.seed_for(args), progress)
            case "fight":
                scenario = fight.pick(console, rules)
                if (own := _character(console, rules)) is not None:
                    scenario = scenarios.with_stand_in(scenario, own, rules)
                fight.start(console, scenario, rules, flags.seed_for(args))
            case "character":
                settings.ask_character(console)
            case "resume":
                try:
                    fight.resume(console, kept[0])
                except BadInput as error:
                    console.say(str(error), "warn")
            case "check":
                from tutor.rulings.case import Case
                from tutor.terminal.commands import check

                check.guide(console, Case({}, rules), flags.seed_for(args))
            case "rule":
                console.say("Which rule? A word or two will do.", "title")
                words = console.ask()
                console.write(
                    lookup.answer(rules, words, versions=True)
                    or layout.paragraph("No rule matches.")
                )
            case "drill":
                own = _character(console, rules)
                character = None if own is None else drill.character_of(own)
                drill.practice(console, rules, progress, flags.seed_for(args), character=character)
            case "progress":
                progress_command.show(console, rules, progress)
            case other:
                (settings.ask_profile if other == "profile" else settings.converse)(console)
                args.profile = None if other == "profile" else args.profile
                rules = flags.rules_for(args)
                progress.profile = flags.progress_for(args).profile


def _playing() -> str:
    chosen = load_settings().character
    return f"; now {Path(chosen).name}" if chosen else ""


def _character(console: Console, rules: Rulebook) -> Data | None:
    from tutor.terminal.own_character import prepared

    chosen = load_settings().character
    try:
        return prepared(Namespace(sheet=chosen, hold=None), rules, console) if chosen else None
    except BadInput as error:
        console.say(f"Going on without your character. {error.problems[0]}", "warn")
        return None
