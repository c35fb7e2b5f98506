"""A ruling file's data, edited in place."""

from contextlib import suppress
from typing import Any

from tutor.files.spelling import fold

Data = dict[str, Any]
_LISTED_TWICE = ("used",)


def _keys(place: str) -> list[str]:
    role, _, rest = place.partition(".")
    # The attacker's maneuver is part of the attack, and the defender's is part of their state.
    own_turn = role == "attacker" and rest in ("maneuver", "option")
    return (f"attack.{rest}" if own_turn else place).rstrip(".").split(".")


def _bare_layer(fighter: Data, figure: str, make: bool) -> Data:
    """A DR or an EP given outright takes the place of that figure in every layer."""
    layers: list[Data] = fighter.get("armor", [])
    bare = next((layer for layer in layers if layer.keys() <= {"DR", "EP"}), {})
    if make:
        others = [
            {k: v for k, v in one.items() if k != figure} for one in layers if one is not bare
        ]
        fighter["armor"] = [*(one for one in others if one.keys() & {"DR", "EP"}), bare]
    return bare


def _holder(data: Data, keys: list[str], make: bool) -> Data:
    for key in keys[:-1]:
        if key == "weapon" and data.get("weapons"):
            data = data["weapons"][0]
        elif key == "armor":
            data = _bare_layer(data, keys[-1], make)
        else:
            data = data.setdefault(key, {}) if make else data.get(key, {})
    return data


def get(data: Data, place: str) -> Any:
    keys = _keys(place)
    return _holder(data, keys, make=False).get(keys[-1])


def put(data: Data, place: str, value: object) -> None:
    """None takes the fact away."""
    keys = _keys(place)
    if value is None:
        _holder(data, keys, make=False).pop(keys[-1], None)
        return
    if keys[1:] == ["weapon", "name"] and take_up(data[keys[0]], str(value)):
        return
    holder = _holder(data, keys, make=True)
    if not place.endswith("."):
        holder[keys[-1]] = value
    elif value not in holder.setdefault(keys[-1], []) or keys[-1] in _LISTED_TWICE:
        holder[keys[-1]].append(value)


def remove(data: Data, place: str, value: object) -> None:
    if place.endswith(".") and value is not None:
        with suppress(ValueError):
            (get(data, place) or []).remove(value)
    elif value in (None, get(data, place)):
        put(data, place, None)


def take_up(fighter: Data, name: str) -> bool:
    """Put one of a fighter's weapons in hand, if they have one of that name."""
    weapons = fighter.get("weapons", [])
    fits = [one for one in weapons if fold(name) in fold(one.get("name", ""))]
    if fits:
        chosen = min(fits, key=lambda one: len(one["name"]))
        weapons.sort(key=lambda one: one is not chosen)
    return bool(fits)


def pruned(data: Any) -> Any:
    """The data without the empty parts that editing leaves."""
    if isinstance(data, list):
        return list(map(pruned, data))
    if not isinstance(data, dict):
        return data
    kept = {key: pruned(value) for key, value in data.items()}
    return {key: value for key, value in kept.items() if value not in ({}, []) or key == "shield"}
