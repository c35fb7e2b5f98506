"""gurps-tutor progress"""

import json
from argparse import Namespace

from tutor.activities.progress_report import ProgressReport, View
from tutor.terminal import flags
from tutor.terminal.console import Console
from tutor.terminal.driver import drive


def run(args: Namespace, console: Console) -> int:
    player = flags.player_for(args, flags.rules_for(args))
    if not args.json:
        view: View = "card" if args.card else "every rule" if args.all else "summary"
        drive(console, ProgressReport(player, view))
        return 0
    attainment, totals = player.attainment, player.progress.totals(player.rules.name)
    order = {lesson.id: n for n, lesson in enumerate(player.course.shipped)}
    report = {
        "profile": player.progress.profile,
        "rules": player.rules.name,
        "ready": attainment.ready,
        "lessons_done": sorted(attainment.done, key=lambda id: (order.get(id, len(order)), id)),
        "answers": totals.answers,
        "correct": totals.correct,
    }
    print(json.dumps(report))
    return 0
