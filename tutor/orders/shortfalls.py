"""A legal move that would end somewhere other than the place that was asked for."""

from itertools import takewhile
from typing import Any

from tutor.engine.asking import Need
from tutor.engine.core.terms import Arc
from tutor.engine.state.declarations import Action
from tutor.orders.menus import Menu, Phrase, piece
from tutor.orders.order import Order

_TOPICS = {Arc.SIDE: "only_the_side", Arc.FRONT: "not_around"}


def _goes(said: Phrase) -> bool:
    return any(one.slot == "go" for one in said.meanings)


def is_turned_down(menu: Menu, reply: Phrase) -> bool:
    """Any other reply to a warning begins a new choice."""
    return menu.topic in _TOPICS.values() and not _goes(reply)


def warning(need: Need[Any], said: Phrase, order: Order) -> Menu | None:
    """A last question, for a move behind a foe that doesn't get there."""
    action = order.answer
    if not isinstance(action, Action) or _goes(said):
        return None
    first = [
        (slot, value) for slot, value, _ in takewhile(lambda m: m.slot != "then", said.meanings)
    ]
    if ("route", "behind") not in first:
        return None
    after = first[first.index(("route", "behind")) :]
    named = (value for slot, value in (*after, *first) if slot == "fighter")
    nearest = (foe.id for foe in need.world.foes(need.who))
    if (who := next(named, next(nearest, None))) is None:
        return None
    foe, end = need.world.fighters[who], (need.me.at, *action.path)[-1]
    arc = foe.at.arc_of(foe.facing, end) if end.distance(foe.at) else Arc.FRONT
    return (
        Menu(_TOPICS[arc], (piece("go", text="go anyway"),), so_far=said)
        if arc in _TOPICS
        else None
    )
