"""gurps-tutor check"""

import json
import re
from argparse import Namespace
from pathlib import Path

from tutor.activities.ruling import ruling_words, side_by_side
from tutor.activities.ruling.guided import GuidedRuling, save_ruling
from tutor.content import folders, ruling_files
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebook_finder
from tutor.content.ruling_form import Role
from tutor.engine.core.values import changed
from tutor.engine.ruling import Ruling
from tutor.language.words_out.parts import BREAK, Heading, Part, Verbatim
from tutor.rulings import comparing, fighter_sources, typed_answers
from tutor.rulings.case import Case, outcome_of
from tutor.rulings.draft import Data
from tutor.storage.settings import load_settings
from tutor.terminal import flags
from tutor.terminal.arguments import FACT_FLAGS
from tutor.terminal.console import Console, complain
from tutor.terminal.drawing.layout import BLANK
from tutor.terminal.driver import drive
from tutor.terminal.reports import ruling_json

_MISSING = {
    "attack.reach:out": "If it shoots or is thrown, give it a kind, such as bow.",
    "defense.block:shield": "If there is a shield, give its skill, as in 'shield 12'.",
    "attack.burst:rate": "If it fires faster, give its rate, as in 'RoF 3'.",
}
_TOO_CLOSE = (
    "If it can be used in close combat, say 'reach C'. "
    "If someone else has hold of the defender, say 'held by another'."
)
_SHAPING = (*Role, *FACT_FLAGS, "only", "order", "pool", "dice")


def run(args: Namespace, console: Console) -> int:
    if len(args.files) > 1 and (args.ask or args.save):
        raise BadInput("--ask and --save take one ruling at a time.")
    given = args.files or any(getattr(args, flag) for flag in _SHAPING)
    if not given and (args.json or args.compare or args.markdown or args.save):
        raise BadInput("give a ruling file or some facts, such as: --skill 14 --defense dodge")
    if args.ask or not given:
        case = _case(args, next(iter(args.files), None))
        case = changed(case, asked=case.asked | {"subject", "attack"}) if given else case
        desk = GuidedRuling(case, flags.seed_for(args), load_settings().critical_tables)
        drive(console, desk, paged=False)
        return 0
    seed = flags.seed_for(args) if args.roll else None
    return max(_check(args, console, name, seed) for name in args.files or [None])


def _only_one(fighters: list[Data]) -> Data:
    names = ", ".join(fighter["name"] for fighter in fighters)
    raise BadInput(f"add a fighter's name after the scenario's: {names}.")


def _case(args: Namespace, name: str | None) -> Case:
    """A file's ruling or a blank one, with the facts that the flags give."""
    if name is None:
        case = Case({}, flags.rules_for(args))
    elif " " in name and not folders.looks_like_path(name) and not Path(name).exists():
        raise BadInput(
            f"'{name}' is no file. Give facts with --facts, or try: gurps-tutor rule WORDS"
        )
    else:
        document = ruling_files.read(Path(name))
        rules = (
            rulebook_finder.rulebook(args.rules) if args.rules else ruling_files.rules_of(document)
        )
        case = Case.of(document, rules or flags.rules_for(args))
    for flag in _SHAPING[:-1]:
        for words in getattr(args, flag) or ():
            try:
                case = _with_flag(case, flag, words)
            except BadInput as error:
                raise BadInput(*(f"--{flag}: {text}" for text in error.problems)) from error
    case = case if name or args.only else typed_answers.infer_subject(case)
    return _with_dice(case, ",".join(args.dice or ()))


def _with_flag(case: Case, flag: str, words: str) -> Case:
    if flag in ("order", "pool"):
        fighters = (
            fighter_sources.by_speed(words)
            if flag == "order"
            else fighter_sources.by_wildcards(words)
        )
        return case.edited(lambda data: data.update(only=flag, fighters=fighters))
    if flag == "only":
        return case.edited(lambda data: data.update(only=words))
    if flag in list(Role):
        own_roll = "attack" if flag == Role.ATTACKER else "defense"
        words = f"skill {words}" if re.match(r"\d+(,|$)", words) else words
        return typed_answers.told(case, words, _only_one, Role(flag), own_roll, expressly=True)
    role, roll, template, _ = FACT_FLAGS[flag]
    return case.told(template.replace("_", words), Role(role) if role else None, roll)


def _with_dice(case: Case, dice: str) -> Case:
    """Totals by name, or else in the order that they are needed."""
    totals = [part.strip().rpartition("=") for part in dice.split(",") if part.strip()]
    try:
        for name, _, total in totals:
            case = case.told(f"{name} roll {total}") if name else case
        for name, _, total in totals:
            case = case.rolled(total) if not name and case.next_roll else case
    except BadInput as error:
        raise BadInput(*(f"--dice: {text}" for text in error.problems)) from error
    return case


def _check(args: Namespace, console: Console, name: str | None, seed: int | None) -> int:
    try:
        case = _case(args, name)
        situation = case.situation
    except BadInput as error:
        for problem in error.problems:
            complain(problem if name else f"gurps-tutor: {problem}")
        if args.json:
            # Still one line for each file, so that a script can pair them up.
            print(json.dumps({"error": list(error.problems)}))
        return 2
    situations = comparing.under_each(case) if args.compare else [situation]
    columns = [(one, outcome_of(one, seed)) for one in situations]
    title = Path(name).name if name else "Ruling"
    if args.json:
        found = {one.rules.name: ruling_json.as_json(one, outcome) for one, outcome in columns}
        print(json.dumps({"compare": found} if args.compare else found[situation.rules.name]))
    elif args.markdown:
        text = "\n".join(ruling_words.as_markdown(*column) for column in columns)
        console.show([Verbatim(text)])
    elif args.compare:
        heading = Heading(title, "under each rulebook")
        console.show([BREAK, heading, *side_by_side.under_each_rulebook(case, seed)])
    else:
        _tell(console, title, columns[0], from_file=name is not None)
    if args.save:
        save_ruling(case if seed is None else case.rolled_out(seed), Path(args.save))
    return 0 if any(isinstance(outcome, Ruling) for _, outcome in columns) else 1


def _tell(console: Console, title: str, column: side_by_side.Column, from_file: bool) -> None:
    situation, ruling = column
    parts: list[Part] = [BREAK, Heading(title, f"{situation.rules.name} rules"), BREAK]
    if odds := ruling_words.odds(*column):
        parts += [*odds, BREAK]
    console.show(parts + ruling_words.working(*column) + ruling_words.summary(*column))
    if not isinstance(ruling, Ruling):
        if ruling.key == "attack.reach:out" and situation.blow.close:
            console.say(_TOO_CLOSE)
        elif ruling.key in _MISSING:
            console.say(_MISSING[ruling.key])
    elif ruling.next_roll is not None:
        how = f"'{ruling.next_roll.name}:' under 'dice:'" if from_file else "its total to --dice"
        console.write([BLANK])
        console.say(f"Next: {ruling_words.next_roll(ruling)} Add {how}, or use --roll.")
