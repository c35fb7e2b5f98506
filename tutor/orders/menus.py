"""What a typed line comes to: a whole order, or a menu for the part still missing."""

from collections.abc import Sequence

from msgspec import Struct

from tutor.coach.outlook import Choice
from tutor.engine.asking import Answer
from tutor.engine.core.terms import STORY_SPENDS, Free, SpendKind
from tutor.engine.state.declarations import Action, Defense, FreeAction, Spend
from tutor.engine.state.hexes import COMPASS, DIRECTIONS
from tutor.engine.state.world import World
from tutor.language.words_in.vocabulary import Meaning, Unreadable, Vocabulary


class Intent(Struct, frozen=True):
    """A boost declared ahead of the roll that it is for."""

    hinder: bool
    on: int | None = None
    """Whose roll. None is the player's own or, for a hindrance, any foe's."""
    aspect: str | None = None
    with_choice: bool = False


class Order(Struct, frozen=True):
    answer: Answer
    intents: tuple[Intent, ...] = ()


def choice_of(order: Order) -> Choice:
    """A maneuver or a defense, as the coach weighs it."""
    answer = order.answer
    assert isinstance(answer, Action | Defense | None)
    return Choice(answer, any(not intent.hinder for intent in order.intents))


class Menu(Struct, frozen=True):
    """Each entry is words that go on the end of the line so far."""

    topic: str
    entries: tuple[str, ...]
    extras: tuple[str, ...] = ()
    so_far: str = ""
    """The line as read, with any words that went without saying."""


class Misplaced(Unreadable):
    """A real choice, at a moment that isn't for it."""


def common_vocabulary(world: World, you: int) -> Vocabulary:
    return named_vocabulary([f.name for f in world.fighters], world.fighters[you].sheet.aspects)


def named_vocabulary(names: Sequence[str], aspects: Sequence[str]) -> Vocabulary:
    """Names first, so that they win over any word of the game that is spelled the same."""
    words, last_words = Vocabulary(), ["".join(name.split()[-1:]) for name in names]
    for id, (name, last) in enumerate(zip(names, last_words, strict=True)):
        enough = last_words.count(last) == 1 and not last.isdigit()
        words.add("fighter", id, name, *[last] * enough)
    words.add_each("aspect", aspects)
    words.add("boost", False, "boost")
    words.add("boost", True, "hinder")
    return words


def add_directions(words: Vocabulary) -> None:
    for direction, name in enumerate(DIRECTIONS):
        spaced = name.replace("th", "th ")
        words.add("direction", direction, name, spaced, COMPASS[direction])


def add_asides(words: Vocabulary) -> None:
    words.add("free", Free.TALK, "talk", "say", "shout")
    words.add("free", Free.DROP_WEAPON, "drop weapon", "drop item", "let go")
    words.add("free", Free.CROUCH, "crouch")
    words.add("free", Free.RISE, "rise")
    words.add("free", Free.DROP_PRONE, "drop prone")
    for kind in STORY_SPENDS:
        # A bare "hint" is the prompt word, which is free.
        bare = () if kind is SpendKind.HINT else (str(kind),)
        words.add("story", kind, f"spend {kind}", f"buy {kind}", *bare)


def aside(who: int, meanings: list[Meaning]) -> Order | None:
    found = [meaning for meaning in meanings if meaning.slot in ("free", "story")]
    if not found:
        return None
    if len(meanings) > 1:
        raise Unreadable(
            f"Type '{found[0].phrase}' on a line of its own. It doesn't use your turn."
        )
    kind = found[0].value
    return Order(FreeAction(kind) if found[0].slot == "free" else Spend(who, kind))


def take_intents(meanings: list[Meaning]) -> tuple[list[Meaning], tuple[Intent, ...]]:
    """Split the boosts, with their aspects, off a choice."""
    rest: list[Meaning] = []
    intents: list[Intent] = []
    for meaning in meanings:
        if meaning.slot == "boost":
            intents.append(Intent(meaning.value, with_choice=True))
        elif meaning.slot == "aspect" and intents:
            intents[-1] = Intent(intents[-1].hinder, None, meaning.value, with_choice=True)
        else:
            rest.append(meaning)
    return rest, tuple(intents)
