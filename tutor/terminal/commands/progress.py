"""gurps-tutor progress"""

from argparse import Namespace

from tutor.activities.progress_report import ProgressReport
from tutor.terminal import flags
from tutor.terminal.console import Console
from tutor.terminal.driver import drive


def run(args: Namespace, console: Console) -> int:
    player = flags.player_for(args, flags.rules_for(args))
    drive(console, ProgressReport(player, args.all), paged=False)
    return 0
