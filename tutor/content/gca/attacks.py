"""GCA's attack modes, as GCS's."""

import re
from typing import Any

from tutor.content.gca.document import Node

Data = dict[str, Any]
_SKILL = re.compile(r'"?SK:(.+?)(?: \((.*)\))?"?(?: ?([+-]) ?(\d{1,3}))?"?')
_FIGURES = {"rate_of_fire": "charrof", "shots": "charshots", "bulk": "charbulk"}
_FIGURES |= {"recoil": "charrcl", "strength": "charminst"}


def modes(trait: Node) -> list[Node]:
    """Without the plain rolls, such as one to hear, and the counters of uses."""
    listed = trait.all("attackmodes/attackmode")
    return [mode for mode in listed if mode.text("chardamage") or mode.text("damage")]


def skills(written: list[str]) -> list[Data]:
    """A wildcard comes last, since it doesn't tell what kind of weapon this is."""
    found = [
        {"type": "skill", "name": one[1], "specialization": one[2]}
        | {"modifier": float(one[3] + one[4]) if one[3] else 0.0}
        for one in map(_SKILL.fullmatch, written)
        if one
    ]
    return sorted(found, key=lambda skill: str(skill["name"]).endswith("!"))


def weapon(mode: Node) -> Data:
    reach = _figure(mode, "charreach") or _figure(mode, "reach")
    ranged = not reach and bool(_figure(mode, "charrangemax") or _figure(mode, "characc"))
    add = re.fullmatch(r"(?:thr|sw)(.*)", mode.text("damage").replace(" ", ""))
    level = mode.text("charskillscore")
    half, most = _figure(mode, "charrangehalfdam"), _figure(mode, "charrangemax")
    acc, scope = _figure(mode, "characc"), _figure(mode, "charscopeacc").lstrip("+0")
    return {
        "type": "ranged_weapon" if ranged else "melee_weapon",
        "usage": "" if mode.name.startswith("[") else mode.name,
        "damage": {"st": mode.text("dmg"), "base": add[1]} if add else {"st": _by_st(mode)},
        "defaults": skills([mode.text("charskillused"), *mode.listed("skillused")]),
        "reach": reach,
        "accuracy": f"{acc or 0}+{scope}" if scope and "+" not in acc[1:] else acc,
        "range": "" if most in ("", "0") else f"{half}/" * bool(half) + most,
        **{key: _figure(mode, tag) for key, tag in _FIGURES.items()},
        "calc": {
            "level": float(level) if re.fullmatch("[0-9]{1,9}", level) else 0.0,
            "damage": _damage(mode),
            "parry": _parry(mode),
        },
    }


def _figure(mode: Node, tag: str) -> str:
    return "" if (text := mode.text(tag)) in ("-", "\N{EN DASH}", "\N{EM DASH}") else text


def _by_st(mode: Node) -> str:
    return mode.text("dmg") if mode.text("dmg") in ("thr", "sw") else ""


def _damage(mode: Node) -> str:
    """GCA marks with a tilde the dice that are for each point of energy."""
    dice, divisor = mode.text("chardamage"), _figure(mode, "chararmordivisor").strip("()")
    divided = f"({divisor})" * (divisor not in ("", "0", "1"))
    each = "/point" * dice.startswith("~")
    return f"{dice.removeprefix('~')}{divided} {mode.text('chardamtype')}{each}".strip()


def _parry(mode: Node) -> str:
    score, figure = mode.text("charparryscore"), mode.text("charparry").upper()
    return score + "".join(mark for mark in "UF" if mark in figure and score.isdigit())


def without_repeats(rows: list[Data]) -> None:
    """Each unarmed skill repeats the punch, bite and kick, and then has their true reach."""
    seen: dict[tuple[object, ...], Data] = {}
    for row in rows:
        kept = []
        for mode in row["weapons"] or []:
            name = mode["usage"] if mode["usage"] in ("Punch", "Bite", "Kick") else id(mode)
            first = seen.setdefault((name, *mode["calc"].values()), mode)
            first["reach"] = mode["reach"]
            kept += [mode] * (first is mode)
        row["weapons"] = kept or None
