"""The free text in which GCS keeps a weapon's figures."""

import re
from typing import NamedTuple

from tutor.content.reading import notation
from tutor.content.reading.spelling import plain_dashes
from tutor.engine.core.terms import DamageType
from tutor.engine.state.sheet import DamageDice

_TYPES = "|".join(map(re.escape, DamageType))
_DAMAGE = re.compile(
    rf"(?P<whole>\d+d6?(?:[+-]\d+)?(?:[x\u00d7]\d+)? ?(?:\([\d.]+\))? ?(?:{_TYPES}))"
    r"(?:[ ,]+(?P<rest>.*))?"
)
_YARDS = r"\d{1,9}(?:\.\d+)?"
_RANGE = re.compile(rf"(?:(?P<half>{_YARDS})/)?(?:{_YARDS}-)?(?P<most>{_YARDS})(?P<unit>mi|yd)?")
_MILE = 1760


class Score(NamedTuple):
    """A stored Parry or Block."""

    value: int
    unbalanced: bool
    fencing: bool


def leading(text: str) -> int | None:
    found = re.match(r"[+-]?\d{1,9}", plain_dashes(text).replace(",", ""))
    return int(found[0]) if found else None


def score(text: str) -> Score | None:
    found = re.match(r"\+?(\d{1,5}) ?([UF]*)", text.upper())
    if found is None or not int(found[1]):
        return None
    return Score(int(found[1]), "U" in found[2], "F" in found[2])


def damage(text: str) -> tuple[str, str] | None:
    """The dice and type as the form takes them, and any words that follow."""
    found = _DAMAGE.fullmatch(plain_dashes(text).lower())
    if found is None or re.search(r"(/|per )[\d ]*point", text.lower()):
        return None
    try:
        return str(notation.damage_dice(found["whole"])), found["rest"] or ""
    except ValueError:
        return None


def least_energy(text: str) -> str:
    """A spell's damage without the words that multiply it, unless they add other dice."""
    found = re.fullmatch(r"(\d+d[^+]*(?:\+\d+(?![d\d])[^+]*)?\+*?) ?(?:/|per )[\d ]*points?", text)
    return found[1].strip() if found else text


def dice(text: str) -> DamageDice | None:
    """A thrust or a swing."""
    try:
        return notation.thrust(text)
    except ValueError:
        return None


def reach(text: str) -> str | None:
    try:
        return str(notation.reach(text))
    except ValueError:
        return None


def ranges(text: str) -> tuple[int | None, int] | None:
    """The half-damage range, if there is one, and the maximum."""
    found = _RANGE.fullmatch(re.sub("[ ,]", "", plain_dashes(text).lower()))
    if found is None or not float(found["most"]):
        return None
    unit = _MILE if found["unit"] == "mi" else 1
    half, most = (int(float(found[part] or 0) * unit) for part in ("half", "most"))
    return half if 0 < half < most else None, max(1, most)


def shots(text: str) -> tuple[int, int] | None:
    """The shots held, with any in the chamber, and the Readies to load them all."""
    pattern = r"(\d{1,9})(?:\+(\d{1,3}))?(?:x\d+s)?(?:\((\d{1,6})(i)?\))?"
    found = re.fullmatch(pattern, re.sub("[ ,]", "", text.lower()))
    if found is None or not int(found[1]):
        return None
    held = int(found[1]) + int(found[2] or 0)
    return held, max(1, int(found[3] or 1) * (held if found[4] else 1))
