"""For each thing that the engine can ask: its menu, and the order that some pieces come to."""

from collections.abc import Sequence
from typing import Any, Protocol

from tutor.engine.asking import Answer, DiceNeed, Need
from tutor.engine.core.terms import Extra, Guard, SpendKind
from tutor.engine.rules.attack.criticals import CriticalNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.luck import LuckNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed, can_boost
from tutor.engine.rules.wildcards.story_spends import CompelNeed
from tutor.engine.state.declarations import Defense, Spend
from tutor.engine.state.world import World
from tutor.orders.maneuvers import ManeuverBuilder
from tutor.orders.menus import (
    BOOST,
    Meaning,
    Menu,
    Misplaced,
    Phrase,
    Unreadable,
    own_option,
    piece,
    pieces,
)
from tutor.orders.order import Intent, Order, free_order, take_intents

AFTER_ROLL = (SpendKind.NUDGE, SpendKind.SAVE, SpendKind.CRITICAL, SpendKind.EFFECT)
TAKE_IT = piece("take", text="take it")


class Builder(Protocol):
    def menu(self) -> Menu: ...

    def build(self, said: Phrase, staged: bool = False) -> Order | Menu:
        """Raises `Unreadable`, or `Refused` if the pieces can't be made into an answer."""


def builder_for(need: Need[Any], you: int) -> Builder:
    if isinstance(need, TurnNeed):
        return ManeuverBuilder(need)
    if isinstance(need, DefenseNeed):
        return _DefenseBuilder(need)
    if isinstance(need, SpendNeed):
        return _SpendBuilder(need, you)
    if isinstance(need, DiceNeed):
        return _DiceBuilder(need)
    return _ListBuilder(need)


def _only(meanings: Sequence[Meaning], slot: str) -> Any:
    found = list(dict.fromkeys(meaning for meaning in meanings if meaning.slot == slot))
    if len(found) > 1:
        raise Unreadable(f"Choose one: '{found[0].phrase}' or '{found[1].phrase}'.")
    return found[0].value if found else None


def _only_slots(meanings: Sequence[Meaning], what: str, *slots: str) -> None:
    for meaning in meanings:
        if meaning.slot not in slots:
            raise Unreadable(f"'{meaning.phrase}' doesn't go with {what}.")


def _boosts(meanings: Sequence[Meaning]) -> bool:
    return any(meaning.slot in ("boost", "assist") for meaning in meanings)


def _hinders(meanings: Sequence[Meaning], on_a_foe: bool) -> bool:
    """A spend on a foe's roll works against them, unless the player says to assist."""
    return not _only(meanings, "assist") and (on_a_foe or bool(_only(meanings, "boost")))


def spend_at(need: SpendNeed, by: int, kind: SpendKind, hinder: bool, aspect: str | None) -> Spend:
    """A spend with the aspect named, or else the first that will do."""
    offers = [Spend(by, kind, aspect, hinder)] if aspect else need.offers(by, kind, hinder)
    return next(filter(need.allows, offers), offers[0])


def defense_phrase(defense: Defense | None) -> Phrase:
    if defense is None:
        return TAKE_IT
    return sum(pieces("extra", defense.extras), piece("guard", defense.guard))


class _DefenseBuilder:
    def __init__(self, need: DefenseNeed) -> None:
        self.need = need

    def menu(self) -> Menu:
        need = self.need
        guards = list(map(defense_phrase, need.guards()))
        used = {extra for d in need.options() if d for extra in d.extras} - {Extra.RAPID_RECOVER}
        extras = pieces("extra", (extra for extra in Extra if extra in used))
        boost = [BOOST] if guards and can_boost(need.rules, need.me) else []
        own = dict.fromkeys(id for d in need.options() if d for id in d.own)
        extras += [own_option(need.rules.rules[id]) for id in own]
        return Menu("defense", (*guards, TAKE_IT), (*extras, *boost))

    def build(self, said: Phrase, staged: bool = False) -> Order | Menu:
        if order := free_order(self.need.who, said.meanings):
            return order
        meanings, intents = take_intents(said.meanings)
        if _only(meanings, "turn"):
            raise Misplaced("That is a maneuver, for your own turn. Now a blow is coming at you.")
        if _only(meanings, "take"):
            _only_slots(meanings, "taking the blow", "take")
            return Order(None)
        _only_slots(meanings, "a defense", "guard", "extra", "direction", "spot", "own")
        own = tuple(dict.fromkeys(m.value for m in meanings if m.slot == "own"))
        extras = tuple(dict.fromkeys(m.value for m in meanings if m.slot == "extra"))
        direction, guard = _only(meanings, "direction"), _only(meanings, "guard")
        gives_ground = {Extra.RETREAT, Extra.DROP} & set(extras)
        if (spot := _only(meanings, "spot")) is not None:
            if self.need.me.at.distance(spot) != 1:
                raise Unreadable("A retreat or a drop goes to a hex next to yours.")
            direction = self.need.me.at.direction_to(spot)
            usual = Extra.DROP if self.need.blow.weapon.ranged else Extra.RETREAT
            extras += () if gives_ground else (usual,)
        elif direction is not None and not gives_ground:
            raise Unreadable("A direction goes with retreat or drop.")
        if guard is None:
            if not (extras or intents or own):
                raise Unreadable("Name a defense: dodge, parry or block. Or take it.")
            fits = [g for g in Guard if self.need.allows(Defense(g, extras, direction, own))]
            if len(fits) > 1:
                return Menu("guard", tuple(pieces("guard", fits)), so_far=said)
            guard = fits[0] if fits else Guard.DODGE
        return Order(Defense(guard, extras, direction, own), intents)


class _SpendBuilder:
    def __init__(self, need: SpendNeed, you: int) -> None:
        self.need, self.you = need, you

    def menu(self) -> Menu:
        spends = self.need.rescues(self.you) or self.need.spends(self.you)
        return Menu("spend", (piece("accept"), *pieces("spend", (one.kind for one in spends))))

    def build(self, said: Phrase, staged: bool = False) -> Order:
        need, meanings = self.need, said.meanings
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


def loose_spend(world: World, you: int, said: Phrase) -> Intent | SpendKind | None:
    """A spend made on its own: a boost for a roll to come, or one for a roll gone by."""
    meanings = said.meanings
    if any(meaning.slot == "number" for meaning in meanings):
        return None
    if kind := _only(meanings, "spend"):
        return SpendKind(kind)
    if not _boosts(meanings):
        return None
    on, fighters = _only(meanings, "fighter"), world.fighters
    foe = on is not None and fighters[on].side != fighters[you].side
    return Intent(_hinders(meanings, foe), on, _only(meanings, "aspect"))


class _DiceBuilder:
    def __init__(self, need: DiceNeed) -> None:
        self.need = need

    def menu(self) -> Menu:
        return Menu("dice", ())

    def build(self, said: Phrase, staged: bool = False) -> Order:
        _only_slots(said.meanings, "a roll", "dice")
        roll, count = _only(said.meanings, "dice"), self.need.count
        if len(roll.faces) not in (0, count):
            raise Unreadable(f"This roll takes {count}d, and you gave {len(roll.faces)} dice.")
        return Order(roll)


def listed_answers(need: Need[Any]) -> tuple[str, dict[str, Answer]]:
    """For a question whose answers are a short list: its topic, and each answer by name."""
    if isinstance(need, CriticalNeed):
        effects: dict[str, Answer] = {str(effect): effect for effect in need.options() if effect}
        return "critical", effects | {"skip": None}
    if isinstance(need, CompelNeed):
        return "compel", {"accept": True, "resist": False}
    if isinstance(need, LuckNeed):
        return "luck", {"keep it": False, "use luck": True}
    return "sacrifice", {"stay": False, "sacrificial dodge": True}


class _ListBuilder:
    def __init__(self, need: Need[Any]) -> None:
        self._topic, self._answers = listed_answers(need)
        self._open = [name for name, answer in self._answers.items() if need.allows(answer)]

    def menu(self) -> Menu:
        return Menu(self._topic, tuple(pieces("answer", self._open)))

    def build(self, said: Phrase, staged: bool = False) -> Order:
        if (name := _only(said.meanings, "answer")) is None:
            raise Unreadable(f"Choose one of: {', '.join(self._open)}.")
        return Order(self._answers[name])
