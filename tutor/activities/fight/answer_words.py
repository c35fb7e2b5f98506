"""An answer as a player could type it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import Any

from tutor.engine.asking import Answer, Need
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Arc, Chore, Effort, Maneuver, Option, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.blows_on_map import weapon_index, weapon_of
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.movement.legal_moves import only_steps
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, full_burst, strikes
from tutor.engine.state.declarations import Action, Defense, FreeAction, Spend
from tutor.engine.state.hexes import DIRECTIONS, Hex
from tutor.language.words_in.order_reader import Reader
from tutor.orders.menus import Unreadable
from tutor.orders.order import Order

_MOST_FOES = 3


def as_words(need: Need[Any], answer: Answer, boost: bool = False) -> str:
    if isinstance(answer, Defense):
        words = " ".join((answer.guard, *answer.extras, *_own(need, answer.own)))
    elif isinstance(answer, FreeAction | Spend):
        words = str(answer.kind)
    elif isinstance(answer, Action):
        assert isinstance(need, TurnNeed)
        words = _action(need, answer)
    else:
        declining = {TurnNeed: "pass", DefenseNeed: "take it"}.get(type(need), "accept")
        words = "yes" if answer else "no" if answer is False else declining
    return words + " boost" * boost


def _action(need: TurnNeed, action: Action) -> str:
    words = " ".join(filter(None, _but_the_movement(need, action)))
    implied = need.closing(changed(action, path=())).path
    if action.path != implied and action.chore is not Chore.PICK_UP:
        words = _with_the_path(need, action, words)
    if action.path_after:
        words += f" then step {_legs((need.me.at, *action.path)[-1], action.path_after)}"
    return words


def _with_the_path(need: TurnNeed, action: Action, words: str) -> str:
    """By what it is for, if that gives the very same path, and otherwise by the compass."""
    if not action.path:
        return f"{words} in place"
    legs = _legs(need.me.at, action.path)
    if len(action.path) == 1 and only_steps(need.rules, action):
        return f"step {legs} {words}"
    aims = (f"{words} {aim}" for aim in _aims(need, action.path[-1]))
    spelled = f"{words} {legs}" + " 1" * (len(action.path) == 1)
    return next((text for text in aims if _path_of(need, text) == action.path), spelled)


def _aims(need: TurnNeed, end: Hex) -> Iterator[str]:
    foes = need.world.foes(need.who)[:_MOST_FOES]
    yield from (f"toward {foe.name}" for foe in foes)
    apart = (foe for foe in foes if foe.at != end)
    yield from (f"behind {foe.name}" for foe in apart if foe.at.arc_of(foe.facing, end) is Arc.BACK)
    yield from ("away", "flee")


def _path_of(need: TurnNeed, text: str) -> tuple[Hex, ...] | None:
    with suppress(Refused, Unreadable):
        order = Reader(need, need.who).read(text)
        if isinstance(order, Order) and isinstance(order.answer, Action):
            return order.answer.path
    return None


def _legs(start: Hex, path: Sequence[Hex]) -> str:
    ways = [DIRECTIONS[here.direction_to(there)] for here, there in pairwise((start, *path))]
    if len(ways) == 1:
        return ways[0]
    return " ".join(f"{way} {len(list(run))}" for way, run in groupby(ways))


def _but_the_movement(need: TurnNeed, action: Action) -> list[str | None]:
    me, weapon = need.me, action.weapon
    named = action.target is not None and len(need.world.enemies(need.who)) > 1
    other_weapon = weapon is not None and (weapon != me.held or len(me.modes()) > 1)
    if strikes(action) and not action.feat and weapon_of(me, action).kind is WeaponKind.KICK:
        weapon, other_weapon = weapon_index(me, action), True
    thrust = action.option is Option.STOP_THRUST
    shots = "burst" if action.shots == full_burst(me) else f"{action.shots} shots"
    return [
        None if action.feat and action.maneuver is Maneuver.ATTACK else action.maneuver,
        action.option and action.option.removeprefix("increased ").removesuffix(" defense"),
        action.feat,
        need.world.fighters[action.target].name if named and action.target is not None else None,
        action.chore,
        None if action.grip is None else str(action.grip),
        me.sheet.weapons[weapon].name if other_weapon and weapon is not None else None,
        action.task or (None if thrust else action.trigger),
        None if action.chore is Chore.PICK_UP else action.posture,
        action.location,
        "braced" * action.braced or "chinks" * action.chinks,
        shots * (action.shots > 1),
        "rapid strike" * (action.rapid and Effort.FLURRY not in action.effort),
        f"deceptive {action.deceptive}" * bool(action.deceptive),
        "both hands" * action.dual or "telegraphic" * action.telegraphic,
        *action.effort,
        *_own(need, action.own),
    ]


def _own(need: Need[Any], options: Sequence[str]) -> list[str]:
    return [need.rules.rules[id].name.lower() for id in options]
