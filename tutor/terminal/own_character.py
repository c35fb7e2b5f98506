"""Getting a player's own character ready: what is in hand, and what a builder has no place for."""

import sys
from argparse import Namespace
from functools import cache
from pathlib import Path

from tutor.content import folders, sheets
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill
from tutor.content.reading.reader import Document
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.language.words_out import sheet_words
from tutor.storage import additions
from tutor.storage.additions import Additions
from tutor.terminal import asking
from tutor.terminal.console import Console, complain
from tutor.terminal.drawing.drawer import quoted


def offer_standard_input() -> None:
    """It is kept once read, since a sheet is looked at more than once."""

    @cache
    def whole() -> bytes:
        if sys.stdin is None:
            return b""
        if sys.stdin.isatty():
            complain("Paste it, then press Ctrl-D on an empty line (on Windows, Ctrl-Z and Enter).")
        return sys.stdin.buffer.read(reader.MOST_SAVED_BYTES + 1)

    reader.piped.set(whole)


def complain_of_omissions(data: Data) -> None:
    for text in data.get("left_out", ()):
        complain(f"Left out: {text}")


def with_hold(data: Data, hold: str | None) -> Data:
    try:
        return sheets.holding(data, sheets.names_in(hold)) if hold else data
    except BadInput as error:
        raise BadInput(f"--hold: {error}") from error


def prepared(args: Namespace, rules: Rulebook, console: Console | None) -> Data:
    """The character that `--as` names. With a console, a GCS or GCA5 sheet is asked about, once."""
    path = sheets.given_as(args.sheet)
    data = sheets.load(path)
    if console is None:
        complain_of_omissions(data)
        return _ready(path, data, args.hold)
    console.show(sheet_words.left_out(sheets.form_of(data).sheet("your character")))
    added = additions.recall(path) if additions.can_keep(path) else Additions()
    if added is None:
        added = ask(console, rules, data, Additions(), hand=not args.hold)
        keep(console, path, added)
    elif added.in_hand and not args.hold:
        lead = f"In hand: {' and '.join(added.in_hand)}. To change that:"
        console.show_command(lead, f"gurps-tutor sheet {quoted(args.sheet)} --ask")
    return _ready(path, data, args.hold, added)


def quietly(args: Namespace) -> Data:
    """For a command whose own report says what was left out."""
    path = sheets.given_as(args.sheet)
    return _ready(path, sheets.load(path), args.hold)


def _ready(path: Path, data: Data, hold: str | None, added: Additions | None = None) -> Data:
    return with_hold(additions.for_play(path, data, added, with_hand=not hold), hold)


def ask(
    console: Console, rules: Rulebook, data: Data, old: Additions, hand: bool = True
) -> Additions:
    given = dict(vars(old))

    def taken(key: str, value: object) -> None:
        given[key] = getattr(fill(Additions, Document.of({key: value})), key)

    if hand:
        given["in_hand"] = _in_hand(console, data, old)
    if rules.has("damage.ep") and data.get("armor"):
        question, tip = "What is your armor's EP?", additions.EP_TIP
        asking.until_read(console, question, lambda text: taken("EP", text or 0), str(old.EP), tip)
    if rules.has("wildcard.pool") and data.get("wildcards"):
        asking.until_read(
            console,
            "What are your aspects?",
            lambda text: taken("aspects", additions.aspects_in(text)),
            "; ".join(old.aspects),
            additions.ASPECTS_TIP,
        )
    return Additions(**given)


def keep(console: Console, path: Path, added: Additions) -> bool:
    try:
        additions.keep(path, added)
    except OSError as error:
        console.say(
            f"Your answers can't be kept in {folders.data_folder()}: {error.strerror}.", "warn"
        )
        return False
    return True


def _in_hand(console: Console, data: Data, old: Additions) -> tuple[str, ...]:
    weapons = additions.holdable(data)
    names = [one["name"] for one in weapons]
    held = names[:1]

    def pick(text: str) -> str:
        numbered = {str(n): name for n, name in enumerate(names, 1)}
        if text.isdecimal() and text not in numbered:
            raise BadInput(f"the numbers go from 1 to {len(names)}.")
        chosen = sheets.holding({"weapons": weapons}, [numbered.get(text, text or "punch")])
        return str(chosen["weapons"][0]["name"])

    if len(names) > 1:
        usual = next((name for name in old.in_hand if name in names), names[0])
        held = [asking.until_read(console, "Which weapon is in hand?", pick, usual, menu=names)]

    def agreed(text: str) -> bool:
        if text.lower() not in ("y", "yes", "1", "n", "no", "2", ""):
            raise BadInput("answer yes or no.")
        return text.lower() in ("y", "yes", "1")

    both_hands = any(one.get("two_handed") for one in weapons if [one["name"]] == held)
    if "shield" in data and both_hands:
        held.append("shield")
        console.say("That takes both hands, so the shield counts only if you change weapons.")
    elif "shield" in data:
        usual = "yes" if "shield" in old.in_hand or not old.in_hand else "no"
        question = f"Is the {data['shield'].get('name', 'shield')} on your arm?"
        held += ["shield"] * asking.until_read(console, question, agreed, usual)
    return tuple(held)
