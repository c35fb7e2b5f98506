"""What a typed line comes to in a fight: a command, or the pieces of a choice."""

import re
from collections.abc import Collection

from tutor.activities.activity import command_name
from tutor.activities.fight import prompts
from tutor.activities.fight.open_choice import OpenChoice
from tutor.activities.protocol import Command
from tutor.engine.asking import DiceNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.language.words_in.order_reader import Reader, spend_phrase
from tutor.orders.menus import Menu, Phrase, Unreadable
from tutor.orders.order import Order


def command_in(text: str, names: Collection[str], exact: bool = False) -> Command | None:
    """Unless `exact`, the start of a command's name will do."""
    word, _, rest = re.sub(r"(?i)^(what( is|'s| are)|help(?= \S))", "rule", text).partition(" ")
    word = command_name(word)
    named = [name for name in names if name == word]
    if not named and not exact and len(word) > (2 if rest else 0):
        named = [name for name in names if name.startswith(word)]
    return Command(named[0], rest.strip()) if len(named) == 1 else None


def spelled_out(text: str, menu: Menu) -> str:
    """A question about a menu entry, such as 'why not 2', with the entry in place of its number."""
    found = re.fullmatch(r"(?i)(why|why not|rule|odds|help) ([0-9]{1,2})", text)
    if found is None or not 1 <= int(found[2]) <= len(menu.entries):
        return text
    return f"{found[1]} {(menu.so_far + menu.entries[int(found[2]) - 1]).text}"


def spend_in(question: OpenChoice, you: int, text: str) -> Phrase:
    """The line as a spend on some other roll than one in hand. It has no pieces if it isn't."""
    need, menu = question.need, question.menu
    on_menu = menu.so_far.meanings and text.lower() in ("boost", *(e.text for e in menu.entries))
    shortest = 3 if need.rules.has("wildcard.pool") else len("boost")
    if isinstance(need, SpendNeed) or on_menu or len(text) < shortest:
        return Phrase(text)
    return spend_phrase(need.world, you, text)


def menu_number(text: str) -> tuple[int, str] | None:
    found = re.fullmatch(r"([0-9]{1,9})[.)]?(\s.*)?", text)
    return (int(found[1]), (found[2] or "").strip()) if found else None


def answer_with(question: OpenChoice, you: int, text: str) -> Order | None:
    """The order, if the line completes one. Raises `Refused` or `Unreadable`."""
    need, menu = question.need, question.menu
    if isinstance(need, DiceNeed) and text.lower() in ("r", "roll"):
        return question.add(prompts.ROLL_FOR_ME)
    reader, entry = Reader(need, you), Phrase()
    if menu.entries and (numbered := menu_number(text)):
        if not 1 <= numbered[0] <= len(menu.entries):
            raise Unreadable(f"The menu's numbers go from 1 to {len(menu.entries)}.")
        entry, text = menu.entries[numbered[0] - 1], numbered[1]
    favored = [one.text for one in (*menu.entries, *menu.extras)]
    said = entry + reader.phrase(text, favored) if text else entry
    try:
        return question.add(said, from_the_menu=not text)
    except Unreadable:
        if not menu.so_far.meanings:
            raise
        # Not more of the same choice, so perhaps a whole new one.
        return question.settle(said, reader.builder.build(said))
