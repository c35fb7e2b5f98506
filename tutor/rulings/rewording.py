"""The many ways that a GM says a thing, each put into the one way that is read."""

import re
from collections.abc import Callable

from tutor.content.reading.spelling import plain_dashes
from tutor.rulings.facts import PART

HAND = r"(?:with\s+)?(?:(?:the|his|her|their|my)\s+)?"
_LAST = r"(?=\s*(?:[,;.]|and\b|$))"
_START = r"(?<![\w+-])"
_UNIT = r"(?:\s*-?\s*(yards?|yds?|feet|foot|ft)\b)"
_FALLS = r"(?:falls?|falling|fell)"
_COUNTS = {"two": 2, "three": 3, "four": 4}
_FIGURES = r"(?:figures?|people|persons?|friends?|all(?:y|ies)|foes?|someone|man|men)"
_FEET_A_YARD = 3


def _in_feet(unit: str | None) -> bool:
    return (unit or "").lower().startswith("f")


def _fall(found: re.Match[str]) -> str:
    length = int(found[1])
    return f"fall {round(length / _FEET_A_YARD) if _in_feet(found[2]) else length}"


def _height(way: str, length: str, unit: str | None) -> str:
    feet = int(length) * (_FEET_A_YARD if unit and not _in_feet(unit) else 1)
    return f"{'higher' if way.lower() in ('higher', 'above', 'up') else 'lower'} {feet}"


def _in_the_way(found: re.Match[str]) -> str:
    count = (found[1] or "1").lower()
    return f"in the way {count if count.isdigit() else _COUNTS.get(count, 1)}"


_REWORDINGS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\bHP\s*(-?\d+)\s*(?:/|of)\s*(\d+)", r"HP \2 current HP \1"),
    (rf"{_START}(-?\d+)\s+(HP|FP)\s+left{_LAST}", r"current \2 \1"),
    (rf"\b(?:current\s+)?(HP|FP)\s+(-?\d+)\s+left{_LAST}", r"current \1 \2"),
    (rf"\b(WP|WP \d+)\s+left{_LAST}", r"\1"),
    (rf"{_START}(\d+)\s+(HP|DR|EP|HT|WP|FP|shots|pellets)\b(?!\s*-?\d)", r"\2 \1"),
    (rf"\b(crippled\s+(?:{PART}))\s+and\s+(?=(?:{PART})\b)", r"\1 crippled "),
    (rf"\bwith\s+{HAND}left hand\b", "with off hand"),
    # A ruling has no map, so the way that someone goes has no part in it.
    (rf"\b(dodge|retreat(?:ing)?)\s+(?:to the\s+)?(?:left|right|back(?:wards?)?){_LAST}", r"\1"),
    (r"\bSM(?=[+-]\d)", "SM "),
    (r"\b360\N{DEGREE SIGN}", "360"),
    (r"\b1/2\s*D\b", "half damage"),
    (r"\bRoF\s*(\d+)\s*x\s*(\d+)", r"rof \1 pellets \2"),
    (rf"\b{_FALLS}(?:\s+of)?\s+(\d{{1,9}}){_UNIT}?(?![\w+-])", _fall),
    (rf"{_START}(\d{{1,9}}){_UNIT}\s+(?:fall|drop)\b", _fall),
    (
        rf"\b(higher|lower|above|below)(?:\s+by)?\s+(\d{{1,6}}){_UNIT}?(?![\w+-])",
        lambda found: _height(found[1], found[2], found[3]),
    ),
    (
        rf"{_START}(\d{{1,6}}){_UNIT}\s+(higher|lower|above|below|up|down)\b",
        lambda found: _height(found[3], found[1], found[2]),
    ),
    (
        rf"{_START}(?:(\d+|one|two|three|four)\s+)?(?:{_FIGURES}\s+)?in the way{_LAST}",
        _in_the_way,
    ),
)


def plainer(text: str) -> str:
    text = plain_dashes(text)
    for pattern, instead in _REWORDINGS:
        text = re.sub(pattern, instead, text, flags=re.IGNORECASE)
    return text
