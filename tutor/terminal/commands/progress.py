"""gurps-tutor progress"""

import json
from argparse import Namespace

from tutor.activities.player import Player
from tutor.activities.progress_report import ProgressReport, View
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.storage import backup
from tutor.storage.progress import Progress
from tutor.storage.settings import USUAL_PROFILE
from tutor.storage.writing import write_new
from tutor.terminal import flags
from tutor.terminal.console import Console, complain
from tutor.terminal.drawing.drawer import Drawer
from tutor.terminal.driver import drive


def _export(args: Namespace, console: Console, player: Player) -> None:
    from tutor.activities import table_words
    from tutor.tables import joined, parcels, reports

    table, path = joined.current(), folders.path_of(args.export)
    name = reports.name_for(args.name or "", player.progress.profile, player.settings.character)
    made = reports.of(name, table and table.cover.name, player.rules, player.progress)
    write_new(path, parcels.text_of(made), replacing=parcels.holds(path, reports.SIGNATURE))
    console.say(f"Wrote {path}, for you to send to your GM. This is all that is in it:")
    console.write(Drawer().lines(table_words.report(made)))
    if name == USUAL_PROFILE:
        console.say("Add --name, so that your GM can tell whose it is.", "warn")


def run(args: Namespace, console: Console) -> int:
    if args.name is not None and args.export is None:
        raise BadInput("--name goes with --export.")
    if args.backup is not None:
        write_new(folders.path_of(args.backup), backup.text_of(Progress(complain)))
        console.say(f"Wrote {args.backup}. The site's Files page takes it, and so does --restore.")
        return 0
    if args.restore is not None:
        console.say(backup.restore(Progress(complain), folders.path_of(args.restore)))
        return 0
    player = flags.player_for(args, flags.rules_for(args))
    if args.export is not None:
        _export(args, console, player)
        return 0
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
