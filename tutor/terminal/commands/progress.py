"""gurps-tutor progress"""

import json
from argparse import Namespace

from tutor.activities.progress_report import ProgressReport, View
from tutor.content import folders
from tutor.storage import backup
from tutor.storage.progress import Progress
from tutor.storage.writing import write_new
from tutor.terminal import flags
from tutor.terminal.console import Console, complain
from tutor.terminal.driver import drive


def run(args: Namespace, console: Console) -> int:
    if args.backup is not None:
        write_new(folders.path_of(args.backup), backup.text_of(Progress(complain)))
        console.say(f"Wrote {args.backup}. The site's Files page takes it, and so does --restore.")
        return 0
    if args.restore is not None:
        console.say(backup.restore(Progress(complain), folders.path_of(args.restore)))
        return 0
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
