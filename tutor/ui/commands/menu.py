"""gurps-tutor, with no command: the home menu."""

from argparse import Namespace

from tutor.files import home
from tutor.files.errors import BadInput
from tutor.ui import layout, lookup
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
        choices |= {"profile": f"someone other than '{progress.profile}' is playing"}
        choices |= {"settings": "rules, dice and the coach", "quit": "leave"}
        match shared.choose(console, f"gurps-tutor, {rules.name} rules. What now?", choices):
            case "learn" if lesson:
                learn.teach(console, rules, lesson, shared.seed_for(args), progress)
            case "lessons":
                offered = {one.id: one for one in learn.offered(rules)}
                titles = {id: one.head.title for id, one in offered.items()}
                lesson = offered[shared.choose(console, "Which lesson?", titles)]
                learn.teach(console, rules, lesson, shared.seed_for(args), progress)
            case "fight":
                fight.start(console, fight.pick(console, rules), rules, shared.seed_for(args))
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
                drill.practice(console, rules, progress, shared.seed_for(args))
            case "progress":
                progress_command.show(console, rules, progress)
            case other:
                (settings.ask_profile if other == "profile" else settings.converse)(console)
                args.profile = None if other == "profile" else args.profile
                rules = shared.rules_for(args)
                progress.profile = shared.progress_for(args).profile
