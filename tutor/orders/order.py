"""A whole choice, ready to be given to the engine."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tutor.coach.outlook import Choice
from tutor.engine.asking import Answer, Need
from tutor.engine.core.dice import Test
from tutor.engine.core.terms import SpendKind
from tutor.engine.rules.attack import struggles
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.engine.rules.wildcards.roll_spends import boost_steps
from tutor.engine.state.declarations import Action, Defense, FreeAction, Spend
from tutor.orders.menus import Meaning, Unreadable


class Intent(Struct, frozen=True):
    """A boost declared ahead of the roll that it is for."""

    hinder: bool
    on: int | None = None
    """Whose roll. None is the player's own or, for a hindrance, any foe's."""
    aspect: str | None = None
    with_choice: bool = False
    by: int | None = None
    """Whose point it is, where several people play."""


class Order(Struct, frozen=True):
    answer: Answer
    intents: tuple[Intent, ...] = ()


def choice_of(order: Order) -> Choice:
    """A maneuver or a defense, as the coach weighs it."""
    answer = order.answer
    assert isinstance(answer, Action | Defense | None)
    return Choice(answer, any(not intent.hinder for intent in order.intents))


def free_order(who: int, meanings: Sequence[Meaning]) -> Order | None:
    found = [meaning for meaning in meanings if meaning.slot in ("free", "story")]
    if not found:
        return None
    if len(meanings) > 1:
        raise Unreadable(
            f"Type '{found[0].phrase}' on a line of its own. It doesn't use your turn."
        )
    kind = found[0].value
    return Order(FreeAction(kind) if found[0].slot == "free" else Spend(who, kind))


def take_intents(meanings: Sequence[Meaning]) -> tuple[tuple[Meaning, ...], tuple[Intent, ...]]:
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
    return tuple(rest), tuple(intents)


def tests_for(need: Need[Any], order: Order) -> list[Test]:
    """The rolls that an order would lead to, with its boosts."""
    answer = order.answer
    tests = []
    if isinstance(need, TurnNeed) and isinstance(answer, Action) and strikes(answer):
        tests = [test for _, test in need.preview(answer)]
    elif isinstance(need, TurnNeed) and isinstance(answer, Action) and answer.feat:
        foe = need.world.fighters[answer.target or 0]
        tests = [struggles.tests(need.rules, need.me, foe, answer.feat)[0]]
    elif isinstance(need, DefenseNeed) and isinstance(answer, Defense):
        tests = [need.test(answer)]
    aspects = iter(need.me.sheet.aspects)
    for intent in order.intents:
        if tests and not intent.hinder:
            boost = Spend(need.who, SpendKind.BOOST, intent.aspect or next(aspects, None))
            tests[0] = tests[0].plus(*boost_steps(need.rules, boost))
    return tests
