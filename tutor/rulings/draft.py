"""A ruling file's data, edited in place."""

import re
from contextlib import suppress
from typing import Any

from tutor.content import sheets
from tutor.content.reading.errors import BadInput, one_of

Data = dict[str, Any]
_LISTED_TWICE = ("used",)
_MAKES = ("flexible", "natural")


def _keys(place: str) -> list[str]:
    role, _, rest = place.partition(".")
    # The attacker's maneuver is part of the attack, and the defender's is part of their state.
    own_turn = role == "attacker" and rest in ("maneuver", "option")
    return (f"attack.{rest}" if own_turn else place).rstrip(".").split(".")


def _layers(fighter: Data) -> list[Data]:
    """Their armor, with any DR that is given outside it moved in."""
    layers: list[Data] = fighter.setdefault("armor", [])
    layers += [{"DR": fighter.pop("DR")}] if "DR" in fighter else []
    return layers


def _bare_layer(fighter: Data, figure: str, make: bool) -> Data:
    """A DR or an EP given outright takes the place of that figure in every layer."""
    layers = _layers(fighter) if make else fighter.get("armor", [])
    bare: Data = next((layer for layer in layers if layer.keys() <= {"DR", "EP", *_MAKES}), {})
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
    if keys[1:2] == ["armor"] and keys[-1] in _MAKES:
        fighter = data.setdefault(keys[0], {})
        fighter["armor"] = [layer | {keys[-1]: bool(value)} for layer in _layers(fighter) or [{}]]
        return
    if value is None:
        if keys[1:] == ["armor", "DR"]:
            data.get(keys[0], {}).pop("DR", None)
        _holder(data, keys, make=False).pop(keys[-1], None)
        return
    if keys[1:2] == ["weapon"] and _picks_a_weapon(data.get(keys[0], {}), keys[-1], str(value)):
        return
    if keys[-1] == "traits":
        remove(data, place, value)
    holder = _holder(data, keys, make=True)
    if not place.endswith("."):
        holder[keys[-1]] = value
    elif value not in holder.setdefault(keys[-1], []) or keys[-1] in _LISTED_TWICE:
        holder[keys[-1]].append(value)


def _unleveled(trait: object) -> str:
    return re.sub(r" \d+$", "", str(trait))


def remove(data: Data, place: str, value: object) -> None:
    if place.endswith(".traits."):
        traits = get(data, place) or []
        traits[:] = [one for one in traits if _unleveled(one) != _unleveled(value)]
    elif place.endswith(_MAKES):
        put(data, place, None)
    elif place.endswith(".") and value is not None:
        with suppress(ValueError):
            (get(data, place) or []).remove(value)
    elif value in (None, get(data, place)):
        put(data, place, None)


def _picks_a_weapon(fighter: Data, key: str, value: str) -> bool:
    """For a fighter with a list of weapons, a name or a kind chooses among them."""
    if not (weapons := fighter.get("weapons")) or key not in ("name", "kind"):
        return False
    if key == "name":
        sheets.take_up(weapons, value)
    elif any(one.get("kind", "melee") == value for one in weapons):
        weapons.sort(key=lambda one: one.get("kind", "melee") != value)
    else:
        raise BadInput(one_of(value, (one.get("name", "") for one in weapons), "weapon"))
    return True


def pruned(data: Any) -> Any:
    """The data without the empty parts that editing leaves."""
    if isinstance(data, list):
        return list(map(pruned, data))
    if not isinstance(data, dict):
        return data
    kept = {key: pruned(value) for key, value in data.items()}
    telling = ("shield", "blast")
    return {key: value for key, value in kept.items() if value not in ({}, []) or key in telling}
