"""Reading typed words as the answer to whatever the engine is asking."""

import re
from collections.abc import Collection
from typing import Any

from tutor.content.reading import notation
from tutor.engine.asking import DiceNeed, Need
from tutor.engine.core.rulebook import Refused
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.world import World
from tutor.language.words_in.order_words import spend_vocabulary, vocabulary_for
from tutor.orders.builders import builder_for
from tutor.orders.menus import Menu, Phrase, Unreadable, piece
from tutor.orders.order import Order

_DICE = re.compile(r"roll( (the )?dice| first)?|\d(\s*\+\s*\d)+(\s*=\s*\d+)?", re.IGNORECASE)
_OWN_LEFT_HAND = re.compile(r"\bwith (my |the )?left hand\b", re.IGNORECASE)


class Reader:
    def __init__(self, need: Need[Any], you: int) -> None:
        self._need = need
        self.words, self.builder = vocabulary_for(need, you), builder_for(need, you)

    def phrase(self, text: str, favored: Collection[str] = ()) -> Phrase:
        """Raises `Unreadable`, or `Refused` for dice that come before their declaration."""
        if isinstance(self._need, DiceNeed):
            try:
                return piece("dice", notation.rolled(text), text)
            except ValueError as error:
                advice = "Or type 'roll' and I will."
                raise Unreadable(f"{str(error).capitalize()} {advice}") from error
        if isinstance(self._need, TurnNeed) and _DICE.fullmatch(text.strip()):
            raise Refused("turn.declare:dice")
        return Phrase(text, tuple(self.words.read(_OWN_LEFT_HAND.sub("off hand", text), favored)))

    def read(self, text: str) -> Order | Menu:
        return self.builder.build(self.phrase(text))


def spend_phrase(world: World, you: int, text: str) -> Phrase:
    """Words as a spend, whatever is being asked. It has no pieces if they aren't one."""
    try:
        return Phrase(text, tuple(spend_vocabulary(world, you).read(text)))
    except Unreadable:
        return Phrase(text)
