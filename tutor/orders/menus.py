"""The typed pieces of a choice, and the menu of those that could come next."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec import Struct

from tutor.engine.core.rulebook import Rule
from tutor.engine.state.fighter import Fighter


class Unreadable(Exception):
    """The words can't be understood, which is not the same as the rules refusing them."""


class Ambiguous(Unreadable):
    pass


class Meaning(NamedTuple):
    """One piece of a choice, such as the maneuver or its target."""

    slot: str
    value: Any
    phrase: str


class Misplaced(Unreadable):
    """A real choice, at a moment that isn't for it."""


class Phrase(Struct, frozen=True):
    """Some pieces of a choice, with the words that stand for them."""

    text: str = ""
    meanings: tuple[Meaning, ...] = ()

    def __add__(self, more: "Phrase") -> "Phrase":
        return Phrase(f"{self.text} {more.text}".strip(), self.meanings + more.meanings)

    @property
    def id(self) -> str:
        pieces = (slot if value is True else f"{slot}:{value}" for slot, value, _ in self.meanings)
        return "+".join(pieces) or self.text


def piece(slot: str, value: object = True, text: str | None = None) -> Phrase:
    text = text or (slot if value is True else str(value))
    return Phrase(text, (Meaning(slot, value, text),))


def pieces(slot: str, values: Iterable[object]) -> list[Phrase]:
    return [piece(slot, value) for value in values]


def naming(fighter: Fighter) -> Phrase:
    return piece("fighter", fighter.id, fighter.name)


def own_option(rule: Rule) -> Phrase:
    return piece("own", rule.id, rule.name.lower())


BOOST = piece("boost", False, "boost")


class Menu(Struct, frozen=True):
    """Each entry goes on the end of the choice so far. Extras can be added to any of them."""

    topic: str
    entries: tuple[Phrase, ...]
    extras: tuple[Phrase, ...] = ()
    so_far: Phrase = Phrase()
    """With any pieces that went without saying."""
