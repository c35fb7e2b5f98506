"""Reading a line as the answer to whatever the engine is asking."""

from collections.abc import Collection
from typing import Any, Protocol

from tutor.content.reading import notation
from tutor.engine.asking import Answer, DiceNeed, Need
from tutor.engine.core.terms import Extra, Guard, Maneuver, SpendKind
from tutor.engine.rules.attack.criticals import CriticalNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed, can_boost
from tutor.engine.rules.wildcards.story_spends import CompelNeed
from tutor.engine.state.declarations import Defense, Spend
from tutor.language.words_in.vocabulary import Meaning, Unreadable, Vocabulary
from tutor.orders.maneuvers import TurnReader
from tutor.orders.menus import (
    Intent,
    Menu,
    Misplaced,
    Order,
    add_asides,
    add_directions,
    aside,
    common_vocabulary,
    take_intents,
)

_AFTER_ROLL = (SpendKind.NUDGE, SpendKind.SAVE, SpendKind.CRITICAL, SpendKind.EFFECT)


class Reader(Protocol):
    words: Vocabulary

    def menu(self) -> Menu: ...

    def read(self, text: str, favored: Collection[str] = (), staged: bool = False) -> Order | Menu:
        """Raises `Unreadable`, or `Refused` if the words can't be made into an answer."""


def reader_for(need: Need[Any], you: int) -> Reader:
    if isinstance(need, TurnNeed):
        return TurnReader(need)
    if isinstance(need, DefenseNeed):
        return DefenseReader(need)
    if isinstance(need, SpendNeed):
        return SpendReader(need, you)
    if isinstance(need, DiceNeed):
        return DiceReader(need)
    if isinstance(need, CriticalNeed):
        effects = {str(effect): effect for effect in need.options() if effect}
        return ListReader(need, "critical", effects | {"skip": None})
    if isinstance(need, CompelNeed):
        return ListReader(need, "compel", {"accept": True, "resist": False})
    return ListReader(need, "sacrifice", {"stay": False, "sacrificial dodge": True})


def _only(meanings: list[Meaning], slot: str) -> Any:
    found = list(dict.fromkeys(meaning for meaning in meanings if meaning.slot == slot))
    if len(found) > 1:
        raise Unreadable(f"Choose one: '{found[0].phrase}' or '{found[1].phrase}'.")
    return found[0].value if found else None


def _only_slots(meanings: list[Meaning], what: str, *slots: str) -> None:
    for meaning in meanings:
        if meaning.slot not in slots:
            raise Unreadable(f"'{meaning.phrase}' doesn't go with {what}.")


class DefenseReader:
    def __init__(self, need: DefenseNeed) -> None:
        self.need = need
        self.words = words = common_vocabulary(need.world, need.who)
        words.add_each("guard", Guard)
        words.add_each("extra", Extra)
        words.add("extra", Extra.ACROBATIC, "acrobatic", "acrobatics")
        words.add("take", True, "take it", "none", "no defense", "nothing", "pass")
        words.add("turn", True, "attack", Maneuver.ALL_OUT_ATTACK, Maneuver.ALL_OUT_DEFENSE)
        add_directions(words)
        add_asides(words)

    def menu(self) -> Menu:
        need, me = self.need, self.need.me
        guards = [" ".join((d.guard, *d.extras)) for d in need.guards()]
        used = {extra for d in need.options() if d for extra in d.extras} - {Extra.RAPID_RECOVER}
        extras = [str(extra) for extra in Extra if extra in used]
        boost = ["boost"] if guards and can_boost(need.rules, me) else []
        return Menu("defense", (*guards, "take it"), (*extras, *boost))

    def read(self, text: str, favored: Collection[str] = (), staged: bool = False) -> Order | Menu:
        meanings = self.words.read(text, favored)
        if order := aside(self.need.who, meanings):
            return order
        meanings, intents = take_intents(meanings)
        if _only(meanings, "turn"):
            raise Misplaced("That is a maneuver, for your own turn. Now a blow is coming at you.")
        if _only(meanings, "take"):
            _only_slots(meanings, "taking the blow", "take")
            return Order(None)
        _only_slots(meanings, "a defense", "guard", "extra", "direction")
        extras = tuple(dict.fromkeys(m.value for m in meanings if m.slot == "extra"))
        direction, guard = _only(meanings, "direction"), _only(meanings, "guard")
        if direction is not None and not {Extra.RETREAT, Extra.DROP} & set(extras):
            raise Unreadable("A direction goes with retreat or drop.")
        if guard is None:
            if not extras and not intents:
                raise Unreadable("Name a defense: dodge, parry or block. Or take it.")
            fits = [g for g in Guard if self.need.allows(Defense(g, extras, direction))]
            if len(fits) > 1:
                return Menu("guard", tuple(map(str, fits)), so_far=text)
            guard = fits[0] if fits else Guard.DODGE
        return Order(Defense(guard, extras, direction), intents)


def spend_vocabulary(need: Need[Any], you: int) -> Vocabulary:
    words = common_vocabulary(need.world, you)
    for kind in _AFTER_ROLL:
        words.add("spend", kind, kind, f"spend {kind}")
    words.add("boost", False, "boost", "spend boost")
    words.add("assist", True, "assist")
    return words


class SpendReader:
    def __init__(self, need: SpendNeed, you: int) -> None:
        self.need, self.you = need, you
        self.words = spend_vocabulary(need, you)
        self.words.add("accept", True, "accept", "no", "pass", "keep")

    def menu(self) -> Menu:
        spends = self.need.rescues(self.you) or self.need.spends(self.you)
        return Menu("spend", ("accept", *(str(spend.kind) for spend in spends)))

    def read(self, text: str, favored: Collection[str] = (), staged: bool = False) -> Order:
        need, meanings = self.need, self.words.read(text, favored)
        if _only(meanings, "accept"):
            _only_slots(meanings, "accepting the roll", "accept")
            return Order(None)
        _only_slots(meanings, "a spend", "spend", "boost", "assist", "aspect", "fighter")
        if _only(meanings, "fighter") not in (None, need.who):
            raise Unreadable(f"This roll is {need.me.name}'s.")
        hinder = _hinders(meanings, need.world.fighters[self.you].side != need.me.side)
        kind = _only(meanings, "spend") or (SpendKind.BOOST if _boosts(meanings) else None)
        if kind is None:
            raise Unreadable("Name a spend, or accept the roll.")
        return Order(spend_at(need, self.you, kind, hinder, _only(meanings, "aspect")))


def _boosts(meanings: list[Meaning]) -> bool:
    return any(meaning.slot in ("boost", "assist") for meaning in meanings)


def _hinders(meanings: list[Meaning], on_a_foe: bool) -> bool:
    """A spend on a foe's roll works against them, unless the player says to assist."""
    return not _only(meanings, "assist") and (on_a_foe or bool(_only(meanings, "boost")))


def spend_at(need: SpendNeed, by: int, kind: SpendKind, hinder: bool, aspect: str | None) -> Spend:
    """A spend with the aspect named, or else the first that will do."""
    offers = [Spend(by, kind, aspect, hinder)] if aspect else need.offers(by, kind, hinder)
    return next(filter(need.allows, offers), offers[0])


def loose_spend(need: Need[Any], you: int, text: str) -> Intent | SpendKind | None:
    """A spend typed on its own: a boost for a roll to come, or one for a roll gone by."""
    try:
        meanings = spend_vocabulary(need, you).read(text)
    except Unreadable:
        return None
    if any(meaning.slot == "number" for meaning in meanings):
        return None
    if kind := _only(meanings, "spend"):
        return SpendKind(kind)
    if not _boosts(meanings):
        return None
    on, fighters = _only(meanings, "fighter"), need.world.fighters
    foe = on is not None and fighters[on].side != fighters[you].side
    return Intent(_hinders(meanings, foe), on, _only(meanings, "aspect"))


class DiceReader:
    def __init__(self, need: DiceNeed) -> None:
        self.need = need
        self.words = Vocabulary()
        self.words.add("roll", True, "roll")

    def menu(self) -> Menu:
        return Menu("dice", ())

    def read(self, text: str, favored: Collection[str] = (), staged: bool = False) -> Order:
        count = self.need.count
        try:
            roll = notation.rolled(text)
        except ValueError as error:
            raise Unreadable(f"{str(error).capitalize()} Or type 'roll' and I will.") from error
        if len(roll.faces) not in (0, count):
            raise Unreadable(f"This roll takes {count}d, and you gave {len(roll.faces)} dice.")
        return Order(roll)


class ListReader:
    def __init__(self, need: Need[Any], topic: str, answers: dict[str, Answer]) -> None:
        self._menu = Menu(topic, tuple(w for w, answer in answers.items() if need.allows(answer)))
        self.words = Vocabulary()
        for phrase, answer in answers.items():
            plainly = {True: ("yes",), False: ("no",)}[answer] if isinstance(answer, bool) else ()
            self.words.add("answer", (answer,), phrase, *plainly)

    def menu(self) -> Menu:
        return self._menu

    def read(self, text: str, favored: Collection[str] = (), staged: bool = False) -> Order:
        if (found := _only(self.words.read(text, favored), "answer")) is None:
            raise Unreadable(f"Choose one of: {', '.join(self._menu.entries)}.")
        return Order(found[0])
