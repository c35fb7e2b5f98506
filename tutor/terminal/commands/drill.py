"""gurps-tutor drill"""

import json
from argparse import Namespace

from tutor.activities.drill.drill import USUAL_COUNT, Drill
from tutor.content.reading.errors import BadInput
from tutor.learning.drills import questions, selection
from tutor.learning.drills.situations import Character
from tutor.terminal import flags, own_character
from tutor.terminal.console import Console, complain
from tutor.terminal.driver import drive
from tutor.terminal.reports import drill_json


def run(args: Namespace, console: Console) -> int:
    if args.count is not None and args.count < 1:
        raise BadInput(f"--count must be 1 or more, not {args.count}.")
    rules = flags.rules_for(args)
    own = own_character.prepared(args, rules, None if args.json else console) if args.sheet else {}
    if args.kind and selection.means_tactics(args.kind):
        from tutor.terminal import tactics_drill

        return tactics_drill.run(args, console, rules, own or None)
    character, count = Character.of(own) if args.sheet else None, args.count or USUAL_COUNT
    kinds = questions.kinds(rules, character)
    if args.kind:
        if (named := selection.kind_named(args.kind)) not in kinds:
            complain(selection.why_no_spending(rules, character))
            return 1
        kinds = [named]
    seed = flags.seed_for(args)
    if not args.json:
        drive(
            console,
            Drill(
                flags.player_for(args, rules),
                seed,
                kinds if args.kind else None,
                count,
                character,
            ),
        )
        return 0
    for number in range(count):
        question = selection.unsteered(rules, seed, number, kinds, character)
        print(json.dumps(drill_json.as_json(*question) | {"left_out": own.get("left_out", [])}))
    return 0
