"""gurps-tutor handout"""

import errno
import os
import sys
from argparse import Namespace
from pathlib import Path

from tutor.content import sheets
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import slug
from tutor.handout import character, page
from tutor.storage.writing import write_whole
from tutor.terminal import flags, own_character
from tutor.terminal.console import Console, complain


def run(args: Namespace, console: Console) -> int:
    rules, mine = flags.rules_for(args), None
    if args.sheet is not None:
        mine = character.describe(
            rules, sheets.form_of(own_character.prepared(args, rules, None)).sheet("You")
        )
    text, fits = page.render(rules, mine)
    if not fits:
        complain(page.TOO_LONG)
    if args.output == "-" or (args.output is None and not sys.stdout.isatty()):
        sys.stdout.write(text)
        sys.stdout.flush()
        return 0
    path = Path(
        f"handout-{slug(rules.name) or 'house'}.html" if args.output is None else args.output
    )
    try:
        _write(path, text)
    except OSError as error:
        raise BadInput(f"{path}: can't be written: {error.strerror}.") from error
    console.say(f"Wrote {path}. Open it in a browser to read it or print it.")
    return 0


def _write(path: Path, text: str) -> None:
    if path.is_dir():
        raise BadInput(f"{path}: is a folder. Give -o the name of a file.")
    if path.exists():
        if not _is_handout(path):
            raise BadInput(
                f"{path}: already exists and isn't a handout, so it was left alone. "
                "Name another file with -o."
            )
        # Replacing a file asks only for its folder's permission, and not for its own.
        if not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    elif not path.parent.is_dir():
        raise BadInput(f"{path}: can't be written: there is no folder {path.parent}.")
    write_whole(Path(os.path.realpath(path)), text)


def _is_handout(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(500)
    # Windows PowerShell saves redirected output as UTF-16.
    return page.SIGNATURE.encode() in start.replace(b"\0", b"")
