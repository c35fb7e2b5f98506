"""gurps-tutor fight"""

import json
from argparse import Namespace

from tutor.activities.fight.free_fight import WHICH_FIGHT, FreeFight, fights_on_offer
from tutor.content import folders, scenarios
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.fights import named_rules
from tutor.fights.loading import FIRST_FIGHT, listed_scenarios, open_scenario
from tutor.fights.referee import Dice
from tutor.storage import saves
from tutor.terminal import asking, flags
from tutor.terminal.console import Console, complain
from tutor.terminal.drawing import layout
from tutor.terminal.driver import drive


def run(args: Namespace, console: Console) -> int:
    if args.list:
        _list(console, flags.rules_for(args), args.json)
    elif args.resume is not None:
        settled = (args.scenario, args.rules, args.demo, args.sheet, args.opponents, args.you)
        if any(settled) or args.seed is not None:
            raise BadInput(
                "a saved fight has its own scenario, rules and seed: give --resume alone."
            )
        dice = Dice(args.dice) if args.dice else None
        # The save has its own rules, so it opens even if those in the settings have gone.
        player = flags.player_for(args, rulebooks.load(rulebooks.DEFAULT))
        drive(console, FreeFight.resumed(player, saves.find(args.resume), dice))
    else:
        path = folders.find("scenario", args.scenario or FIRST_FIGHT)
        rules = flags.rules_for(args)
        if not args.scenario and not args.demo:
            name = asking.choose(console, WHICH_FIGHT, fights_on_offer(rules, complain))
            path = folders.find("scenario", name)
        try:
            rules = flags.rules_to_play(args, named_rules.of_file(path), rules)
            scenario = open_scenario(path, rules)
        except BadInput as error:
            from tutor.storage import file_kinds

            if (kind := file_kinds.of(path)) is file_kinds.Kind.SCENARIO:
                raise
            advice = " To play as it, use --as." * (kind is file_kinds.Kind.FIGHTER)
            raise BadInput(
                f"{path}: looks like a {kind} file, and not a scenario.{advice}"
            ) from error
        if args.you:
            scenario = scenarios.with_players(scenario, args.you, rules)
        if args.sheet:
            from tutor.terminal.own_character import prepared

            own = prepared(args, rules, None if args.demo else console)
            scenario = scenarios.with_stand_in(scenario, own, rules)
        fight = FreeFight.begun(
            flags.player_for(args, rules), scenario, flags.seed_for(args), args.demo
        )
        drive(console, fight, paged=not args.demo)
    return 0


def _list(console: Console, rules: Rulebook, as_json: bool) -> None:
    offered = listed_scenarios(rules, complain)
    longest = max(len(scenario.id) for scenario in offered)
    for scenario in offered:
        form = scenario.form
        if as_json:
            about = {"title": form.title, "summary": form.summary, "goal": form.goal}
            print(json.dumps({"id": scenario.id, **about}))
        else:
            text = f"{scenario.id:<{longest}}  {form.summary or form.title}"
            console.page(layout.paragraph(text, hang=longest + 2))
    if not as_json and (kept := saves.saved()):
        names = ", ".join(path.stem for path in kept)
        console.page(layout.paragraphs([f"Saved fights, for --resume: {names}"]))
