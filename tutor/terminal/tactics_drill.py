"""gurps-tutor drill --kind tactics"""

import json
from argparse import Namespace

from tutor.activities.drill.tactics import NO_MORE, USUAL_COUNT, TacticsDrill
from tutor.activities.fight import coach_words
from tutor.activities.fight.answer_words import as_words
from tutor.coach.slices import finished
from tutor.coach.winning.judging import everything
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.learning.drills.puzzles import Finder, Puzzle
from tutor.learning.drills.selection import TACTICS
from tutor.terminal import flags
from tutor.terminal.console import Console, complain
from tutor.terminal.driver import drive


def run(args: Namespace, console: Console, rules: Rulebook, character: Data | None) -> int:
    seed, count = flags.seed_for(args), args.count or USUAL_COUNT
    if not args.json:
        drive(console, TacticsDrill(flags.player_for(args, rules), seed, count, character))
        return 0
    finder, left_out = Finder(rules, seed, everything, character), (character or {}).get("left_out")
    for _ in range(count):
        if (puzzle := finished(finder.next_puzzle())) is None:
            complain(NO_MORE)
            return 1
        print(json.dumps(_as_json(puzzle) | {"left_out": left_out or []}), flush=True)
    return 0


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    need = puzzle.need
    fighters = [
        {
            "name": one.name,
            "side": one.side,
            "at": [one.at.column, one.at.r],
            "hp": one.hp,
            "status": one.status,
            "posture": one.posture,
        }
        for one in need.world.fighters
    ]
    situation = {"scenario": puzzle.scenario.id, "round": need.world.round, "you": need.me.name}
    return {
        "kind": TACTICS,
        "situation": situation | {"fighters": fighters},
        "options": [{"choice": as_words(need, one)} for one in puzzle.options],
        "best": [puzzle.options.index(puzzle.best)],
        "reason": coach_words.because(need, puzzle.merit)[0],
        "rule": puzzle.merit.rule,
    }
