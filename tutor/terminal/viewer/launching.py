"""Opening the user's own copy of a source in their viewer."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from urllib.parse import quote

from tutor.content.reading.errors import BadInput
from tutor.engine.core.rulebook import Rule
from tutor.storage.settings import load_settings
from tutor.terminal.console import Console
from tutor.terminal.viewer import cited_places
from tutor.terminal.viewer.cited_places import Spot

_PDF_VIEWERS = (
    "okular --page {page} {file}",
    "evince --page-index {page} {file}",
    "papers --page-index {page} {file}",
    "xreader --page-index {page} {file}",
    "atril --page-index {page} {file}",
    "zathura --page {page} {file}",
    "mupdf {file} {page}",
    "SumatraPDF -page {page} {file}",
)
_BROWSERS = (
    *("firefox", "chromium", "google-chrome", "msedge"),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_SECONDS_TO_FAIL = 0.5


def words_of(viewer: str) -> list[str]:
    """A viewer's command, split into arguments before any file name goes near it."""
    try:
        words = [word.strip('"') for word in shlex.split(viewer, posix=os.name != "nt")]
    except ValueError as error:
        raise BadInput(f"the viewer's command can't be read: {error}.") from error
    if not words:
        raise BadInput("the viewer's command is empty.")
    return words if re.search(r"\{(file|url)\}", viewer) else [*words, "{file}"]


def _url(spot: Spot) -> str:
    scroll = f"#:~:text={quote(spot.words)}" if spot.words else ""
    return spot.path.as_uri() + (f"#page={spot.page}" if spot.page else scroll)


def _usual(spot: Spot) -> list[str] | None:
    """The first program on this computer that can go to the place, or else just open the file."""
    ending, known = spot.path.suffix.lower(), list[list[str]]()
    if ending == ".pdf":
        known += map(str.split, _PDF_VIEWERS)
    if ending in (".pdf", ".html", ".htm"):
        known += [[browser, "{url}"] for browser in _BROWSERS]
    elif ending in cited_places.TEXT_ENDINGS and sys.stdout.isatty():
        known += [[pager, "+{line}", "{file}"] for pager in ("less", "more") if os.name != "nt"]
    known.append([{"darwin": "open", "win32": "explorer"}.get(sys.platform, "xdg-open"), "{file}"])
    return next((words for words in known if shutil.which(words[0])), None)


def _launch(arguments: list[str], in_terminal: bool) -> None:
    quiet = None if in_terminal else subprocess.DEVNULL
    try:
        viewer = subprocess.Popen(
            arguments, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=not in_terminal
        )
    except OSError as error:
        raise BadInput(
            f"the viewer '{arguments[0]}' can't be started: {error.strerror}."
        ) from error
    with suppress(subprocess.TimeoutExpired):
        # Windows Explorer reports failure even when it has worked.
        if viewer.wait(None if in_terminal else _SECONDS_TO_FAIL) and arguments[0] != "explorer":
            raise BadInput(f"the viewer '{arguments[0]}' stopped with status {viewer.returncode}.")


def open_source(console: Console, rule: Rule) -> None:
    settings = load_settings()
    if (spot := cited_places.find(rule, settings.copies)) is None:
        if not (names := cited_places.wanted(rule)):
            raise BadInput(f"'{rule.name}' is a ruling of the tutor's own, with no page to open.")
        raise BadInput(
            f"no copy of that source is registered. Run: gurps-tutor settings --copy "
            f"{shlex.quote(names[0])} FILE"
        )
    paged = spot.path.suffix.lower() == ".pdf"
    # A viewer that asks for a line is for text, and one that asks for a page is for PDFs.
    unsuited = ("{line}" if paged else "{page}") in (settings.viewer or "")
    command = words_of(settings.viewer) if settings.viewer and not unsuited else _usual(spot)
    place = f", page {spot.page}" if spot.page else f", line {spot.line}" if spot.line else ""
    console.say(f"{spot.citation}{'' if place else ' is somewhere'} in {spot.path}{place}.")
    if spot.citation != rule.cite:
        console.say(f"That is the page beside it. The rule itself comes from: {rule.cite}.")
    if command is None:
        raise BadInput("no viewer was found. Name one with: gurps-tutor settings --viewer COMMAND")
    values = {"file": spot.path, "url": _url(spot), "page": spot.page or 1, "line": spot.line or 1}
    arguments = [
        re.sub(r"\{(file|url|page|line)\}", lambda m: str(values[m[1]]), w) for w in command
    ]
    _launch(arguments, in_terminal=sys.stdout.isatty() and any("{line}" in w for w in command))
