"""Bringing an older save's data up to today's form, one format at a time."""

from typing import Any

Json = dict[str, Any]


def migrated(data: Json) -> Json:
    """Raises `LookupError`, `TypeError` or `AttributeError` for data that isn't a save's."""
    while data["format"] in _STEPS:
        _STEPS[data["format"]](data)
        data["format"] += 1
    return data


def _from_format_1(data: Json) -> None:
    used = {rule["id"] for rule in data["rulebook"]["rules"] if rule.get("enabled", True)}
    for world in (data["start"], data["state"]["turn_start"], data["state"]["world"]):
        for fighter in world["fighters"]:
            if isinstance(fired := fighter.get("fired"), dict):
                fighter["fired"] = [
                    [int(weapon), shots] for weapon, shots in fired.items() if shots
                ]
            held, weapons = fighter.get("held"), fighter["sheet"].get("weapons")
            unbalanced = held is not None and weapons[held].get("unbalanced", False)
            fighter["overswung"] = fighter.pop("attacked", False) and unbalanced
            dodged = fighter.pop("dodged", ()) if "defense.dodge.step" in used else ()
            fighter["marks"] = [{"rule": "defense.dodge.step", "other": foe} for foe in dodged]


_STEPS = {1: _from_format_1}
