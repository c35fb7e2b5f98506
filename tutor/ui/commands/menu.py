"""gurps-tutor, with no command: the home menu."""

from argparse import Namespace
from pathlib import Path

from tutor.engine.rules import Rulebook
from tutor.files import home, scenarios
from tutor.files.errors import BadInput
from tutor.files.sheets import Data
from tutor.ui import asking, layout, lookup
from tutor.ui.commands import learn, shared
from tutor.ui.console import Console


def run(args: Namespace, console: Console) -> int:
    progress = shared.progress_for(args)
    first_use = home.load_settings().rules is None
    rules = shared.rules_for(args, console)
    if first_use and (lesson := learn.next_lesson(rules, progress)):
        learn.teach(console, rules, lesson, shared.seed_for(args), progress)
    # These come after lesson one, which a newcomer shouldn't have to wait for.
    from tutor.play import saves
    from tutor.ui.commands import drill, fight, settings
    from tutor.ui.commands import progress as progress_command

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
                learn.teach(console, rules, lesson, shared.seed_for(args), progress)
            case "lessons":
                offered = {one.id: one for one in learn.offered(rules)}
                titles = {id: one.head.title for id, one in offered.items()}
                lesson = offered[asking.choose(console, "Which lesson?", titles)]
                learn.teach(console, rules, lesson, shared.seed_for(args), progress)
            case "fight":
                scenario = fight.pick(console, rules)
                if (own := _character(console, rules)) is not None:
                    scenario = scenarios.with_stand_in(scenario, own, rules)
                fight.start(console, scenario, rules, shared.seed_for(args))
            case "character":
                settings.ask_character(console)
            case "resume":
                try:
                    fight.resume(console, kept[0])
                except BadInput as error:
                    console.say(str(error), "warn")
            case "check":
                from tutor.desk.case import Case
                from tutor.ui.commands import check

                check.guide(console, Case({}, rules), shared.seed_for(args))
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
                drill.practice(console, rules, progress, shared.seed_for(args), character=character)
            case "progress":
                progress_command.show(console, rules, progress)
            case other:
                (settings.ask_profile if other == "profile" else settings.converse)(console)
                args.profile = None if other == "profile" else args.profile
                rules = shared.rules_for(args)
                progress.profile = shared.progress_for(args).profile


def _playing() -> str:
    chosen = home.load_settings().character
    return f"; now {Path(chosen).name}" if chosen else ""


def _character(console: Console, rules: Rulebook) -> Data | None:
    from tutor.ui.own_character import prepared

    chosen = home.load_settings().character
    try:
        return prepared(Namespace(sheet=chosen, hold=None), rules, console) if chosen else None
    except BadInput as error:
        console.say(f"Going on without your character. {error.problems[0]}", "warn")
        return None
