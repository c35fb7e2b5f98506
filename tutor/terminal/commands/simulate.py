"""gurps-tutor simulate"""

import json
import re
import sys
from argparse import Namespace
from copy import copy
from fractions import Fraction

from tutor.content import folders
from tutor.content.reading.errors import BadInput, one_of
from tutor.fights import named_rules
from tutor.language.words_out.printable import printable
from tutor.simulation import findings, running, variants
from tutor.simulation.variants import Variant
from tutor.terminal import flags, own_character
from tutor.terminal.console import Console
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import BLANK
from tutor.terminal.reports import simulation_report

_CHANGES = {
    "tactic": "tactic",
    "rules": "rules",
    "as": "sheet",
    "sheet": "sheet",
    "hold": "hold",
    "foes": "foes",
    "to-the-end": "to_the_end",
}
_MOST_JOBS = 256


def run(args: Namespace, console: Console) -> int:
    if args.fights < 1:
        raise BadInput(f"--fights must be 1 or more, not {args.fights}.")
    if args.jobs is not None and not 1 <= args.jobs <= _MOST_JOBS:
        raise BadInput(f"--jobs must be from 1 to {_MOST_JOBS}, not {args.jobs}.")
    every = [_variant("as it is" if args.vs else "chance", args)]
    if args.vs:
        every.append(_variant(", ".join(args.vs).replace("=", " "), _changed(args)))
    seed, wanted = flags.seed_for(args), args.fights * len(every)
    jobs = args.jobs or min(running.cores(), wanted)
    tallies = running.run(every, args.fights, seed, jobs, lambda done: _progress(done, wanted))
    if sys.stderr.isatty():
        print("\r" + " " * layout.columns(), end="\r", file=sys.stderr, flush=True)
    results, done = list(zip(every, tallies, strict=True)), sum(tally.fights for tally in tallies)
    if args.json:
        found = list(map(simulation_report.as_json, results))
        totals = {"fights": done, "attacks": sum(tally.attacks for tally in tallies)}
        run = {"scenario": every[0].scenario.id, "seed": seed, "interrupted": done < wanted}
        print(json.dumps(run | totals | {"variants": found}))
    elif not all(tally.fights for tally in tallies):
        console.say("Stopped before there was anything to report.")
    else:
        count = f"{tallies[0].fights:,} fights{' each' * bool(args.vs)}"
        facts = f"{every[0].rules.name} rules, {count}, seed {seed}"
        console.write(
            [
                BLANK,
                *layout.heading(every[0].scenario.form.title, facts),
                *simulation_report.lines(findings.of(results)),
            ]
        )
        console.show(findings.left_out(every))
        if done < wanted:
            console.say(f"Stopped early, after {done:,} of {wanted:,} fights.", "warn")
    return 0


def _variant(label: str, args: Namespace) -> Variant:
    rules, path = flags.rules_for(args), folders.find("scenario", args.scenario)
    rules = flags.rules_to_play(args, named_rules.of_file(path), rules)
    character = own_character.quietly(args) if args.sheet else None
    return variants.build(
        label, path, rules, character, args.foes, args.tactic or [], args.to_the_end or []
    )


def _changed(args: Namespace) -> Namespace:
    other = copy(args)
    for change in args.vs:
        key, value = [*re.split(r"[\s=]+", change.strip(), maxsplit=1), ""][:2]
        if key.lower() not in _CHANGES or not value:
            advice = one_of(key, _CHANGES, "change") if value else f"'{change}' has no value."
            raise BadInput(f"--vs takes a change such as tactic=reckless: {advice}")
        name = _CHANGES[key.lower()]
        if name == "foes" and not re.fullmatch(r"[0-9]{1,6}", value):
            raise BadInput(f"--vs foes takes a number, not '{value}'.")
        if name in ("tactic", "to_the_end"):
            setattr(other, name, [*(getattr(other, name) or ()), value])
        else:
            setattr(other, name, int(value) if name == "foes" else value)
    if other.hold and not other.sheet:
        raise BadInput("--vs hold goes with --as.")
    return other


def _progress(done: int, wanted: int) -> None:
    if sys.stderr.isatty():
        bar = layout.bar(Fraction(done, wanted), max(1, layout.columns() - 49))
        text = f" {bar} {done:,} of {wanted:,}. Ctrl-C stops."[: layout.columns()]
        print("\r" + printable(text, sys.stderr.encoding), end="", file=sys.stderr, flush=True)
