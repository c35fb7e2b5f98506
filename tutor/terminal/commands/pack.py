"""gurps-tutor pack"""

from argparse import Namespace

from tutor.activities import table_words
from tutor.content import folders
from tutor.storage.writing import write_new
from tutor.tables import pack, packing, parcels
from tutor.terminal.console import Console
from tutor.terminal.drawing.drawer import command_lines, quoted


def run(args: Namespace, console: Console) -> int:
    made, out = packing.of_folder(folders.path_of(args.folder)), folders.path_of(args.out)
    write_new(out, parcels.text_of(made), replacing=parcels.holds(out, pack.SIGNATURE))
    console.say(f"Wrote {out}: {made.name}, with {table_words.contents(made)}.")
    console.write(
        command_lines(
            "A player takes it to the site, or runs:", f"gurps-tutor join {quoted(args.out)}"
        )
    )
    return 0
