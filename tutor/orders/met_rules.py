"""Keeping menus and advice to the rules that a player has met."""

from collections.abc import Collection, Iterator, Set

from tutor.coach import comparing
from tutor.coach.outlook import Choice
from tutor.engine.asking import Answer
from tutor.engine.core.terms import STRUGGLES, Location, Maneuver
from tutor.engine.core.values import changed
from tutor.engine.state.declarations import Action, Defense, Spend
from tutor.orders.menus import Menu, Phrase

_BY_SLOT = {
    "pick_location": "location.choice",
    "chinks": "attack.chinks",
    "deceptive": "attack.deceptive",
    "rapid": "attack.rapid_strike",
    "shots": "attack.burst",
    "braced": "attack.braced",
    "boost": "wildcard.boost",
    "then": "move.step",
    "dual": "attack.dual",
    "telegraphic": "attack.telegraphic",
}
_OWN_RULE = ("maneuver", "option", "extra", "effort", "feat")


def _rules_of_phrase(phrase: Phrase) -> Iterator[str]:
    for slot, value, _ in phrase.meanings:
        if slot == "feat" and value in STRUGGLES:
            # Whoever is in a grapple has to be shown the ways on and out.
            continue
        if slot in _OWN_RULE:
            yield value.rule
        elif slot in _BY_SLOT:
            yield _BY_SLOT[slot]
        elif (slot, value) == ("route", "behind"):
            yield "defense.back"
        elif (slot, value) == ("route", "past"):
            yield "move.evade"


def _rules_of(answer: Answer) -> Iterator[str]:
    if isinstance(answer, Defense):
        yield from (extra.rule for extra in answer.extras)
    elif isinstance(answer, Spend):
        yield from (answer.kind.rule, *["wildcard.hinder"] * answer.hinder)
    elif isinstance(answer, Action):
        named = (answer.maneuver, answer.option, answer.feat, *answer.effort)
        # Whoever has lost or emptied a weapon has to be told the way back.
        yield from (one.rule for one in named if one and one is not Maneuver.READY)
        used = {
            "pick_location": answer.location not in (None, Location.TORSO),
            "chinks": answer.chinks,
            "deceptive": answer.deceptive,
            "rapid": answer.rapid,
            "braced": answer.braced,
            "dual": answer.dual,
            "telegraphic": answer.telegraphic,
        }
        yield from (_BY_SLOT[slot] for slot, so in used.items() if so)


def is_met(answer: Answer, unmet: Set[str]) -> bool:
    return unmet.isdisjoint(_rules_of(answer))


def narrowed(menu: Menu, unmet: Set[str]) -> Menu:
    """Without what hasn't been met, unless that would leave nothing."""

    def met(phrases: Collection[Phrase]) -> tuple[Phrase, ...]:
        return tuple(one for one in phrases if unmet.isdisjoint(_rules_of_phrase(one)))

    return changed(menu, entries=met(menu.entries) or menu.entries, extras=met(menu.extras))


def rivals_met(need: comparing.Asked, unmet: Set[str]) -> list[Choice] | None:
    """The coach's candidates that have been met, or None if that is all of them."""
    if not unmet:
        return None
    every, boosts = comparing.candidates(need), "wildcard.boost" not in unmet
    met = [one for one in every if is_met(one.answer, unmet) and (boosts or not one.boost)]
    return met if len(met) < len(every) else None
