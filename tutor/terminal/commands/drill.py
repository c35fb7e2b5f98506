"""gurps-tutor drill"""

import json
from argparse import Namespace
from random import Random

from tutor.content import sheets
from tutor.content.fighter_form import STATE_KEYS
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold
from tutor.engine.core.rulebook import Rulebook
from tutor.learning.drills import questions, situations
from tutor.learning.drills.questions import Kind
from tutor.learning.drills.situations import Character
from tutor.storage.progress import HARDEST, WEAK, Progress
from tutor.terminal import drill_text, flags, layout, own_character
from tutor.terminal.console import Console, complain
from tutor.terminal.drilling import Examiner
from tutor.terminal.layout import BLANK

USUAL_COUNT = 10
_WEIGHTS = {Kind.BEST_DEFENSE: 4, Kind.TARGET: 3, Kind.LEGAL: 2}


def run(args: Namespace, console: Console) -> int:
    if args.count < 1:
        raise BadInput(f"--count must be 1 or more, not {args.count}.")
    rules, character = flags.rules_for(args), None
    if args.sheet:
        character = character_of(
            own_character.prepared(args, rules, None if args.json else console)
        )
    kinds = questions.kinds(rules, character)
    if args.kind:
        named = [kind for kind in Kind if fold(kind).startswith(fold(args.kind))]
        if len(named) != 1:
            raise BadInput(one_of(args.kind, map(str, Kind), "kind of drill"))
        if named[0] not in kinds:
            why = f"the {rules.name} rules have no one-point boost and nudge to choose between"
            if not rules.has("wildcard.pool") or Kind.SPEND in questions.kinds(rules):
                whose = "this fighter has" if character else f"the {rules.name} rules have"
                why = f"{whose} no wildcard points to spend"
            complain(f"There is no '{named[0]}' drill, since {why}.")
            return 1
        kinds = named
    seed = flags.seed_for(args)
    if not args.json:
        practice(console, rules, flags.progress_for(args), seed, kinds, args.count, character)
        return 0
    for number in range(args.count):
        pick = Random(f"{seed}/{number}")
        kind, level = _kind(pick, kinds), pick.randint(1, HARDEST)
        print(
            json.dumps(drill_text.as_json(kind, questions.ask(kind, rules, pick, level, character)))
        )
    return 0


def _kind(pick: Random, kinds: list[Kind]) -> Kind:
    return pick.choices(kinds, [_WEIGHTS.get(kind, 1) for kind in kinds])[0]


def needy(rules: Rulebook, progress: Progress) -> list[str]:
    """The rules that are due or weak and that a drill can bring up, most pressing first."""
    return [
        found.rule
        for found in progress.mastery(rules.name)
        if (found.due or found.strength < WEAK) and rules.uses(found.rule)
        if situations.can_practice(found.rule) or found.rule in questions.SPEND_RULES
    ]


def practice(
    console: Console,
    rules: Rulebook,
    progress: Progress,
    seed: int,
    kinds: list[Kind] | None = None,
    count: int = USUAL_COUNT,
    character: Character | None = None,
) -> None:
    examiner, right, kinds = Examiner(console, rules), 0, kinds or questions.kinds(rules, character)
    # At most two questions in three are set by the record, so that new rules still come up.
    waiting = needy(rules, progress)[: -(-2 * count // 3)]
    console.write([BLANK, *layout.heading("Defense drill", f"{rules.name} rules, seed {seed}")])
    for number in range(count):
        pick, focus = Random(f"{seed}/{number}"), waiting[number] if number < len(waiting) else None
        suited = [
            kind for kind in kinds if (kind is Kind.SPEND) == (focus in questions.SPEND_RULES)
        ]
        suited = [kind for kind in suited if kind is not Kind.OUTNUMBERED]
        focus = focus if suited else None
        kind = _kind(pick, suited if focus else kinds)
        level = int(progress.totals(rules.name).level)
        question = questions.ask(kind, rules, pick, level, character, focus)
        examiner.status = f" Drill | question {number + 1} of {count} | {right} right | help"
        examiner.make_room()
        reviewing = f"reviewing: {rules.rules[focus].name}" if focus else f"level {level}"
        console.write([BLANK, *layout.heading(f"Question {number + 1} of {count}", reviewing)])
        graded = examiner.put(question)
        known = [rule for rule in graded.rules if rules.has(rule)]
        progress.record(rules.name, kind, graded.correct, known, drilled=True)
        right += graded.correct
        console.write(graded.lines)
    console.write([BLANK, *layout.paragraph(f"{right} of {count} right.", "title")])
    console.say("For what you know so far, run: gurps-tutor progress")


def character_of(data: sheets.Data) -> Character:
    own = {key: value for key, value in data.items() if key not in STATE_KEYS}
    return Character(own, sheets.form_of(own).sheet("You"))
