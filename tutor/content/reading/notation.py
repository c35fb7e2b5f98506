"""The game's shorthand for damage, reach and rolled dice."""

import re
from fractions import Fraction
from typing import NamedTuple

from tutor.content.reading.errors import one_of
from tutor.content.reading.spelling import fold, plain_dashes
from tutor.engine.core.dice import Roll
from tutor.engine.core.terms import DamageType
from tutor.engine.core.values import changed
from tutor.engine.state.sheet import CLOSE, DamageDice

MOST_DICE = 100
MOST_DR = 100_000
LONGEST_REACH = 20
_DAMAGE = re.compile(
    r"(?P<count>\d{1,6})\s*d6?\s*(?P<add>[+-]\s*\d{1,4})?\s*(?:[x*\u00d7]\s*(?P<times>\d{1,4}))?"
    r"\s*(?:\(\s*(?P<divisor>\d{0,3}[.,]?\d{1,3})\s*\))?\s*(?P<type>[a-z].*)?"
)
TYPE_WORDS = {kind.word: kind for kind in DamageType}
TYPE_WORDS |= {"crush": DamageType.CRUSHING, "impale": DamageType.IMPALING}


def basic_damage(text: object) -> DamageDice:
    """Damage that has already been rolled: 9 cut, or 7(2) pi."""
    found = re.fullmatch(r"\s*(\d{1,4})\s*(\([\d., ]+\))?\s*([A-Za-z][A-Za-z +-]+)", str(text))
    if found is None:
        raise ValueError(f"expected an amount and a type, such as '9 cut', not '{text}'.")
    return changed(damage_dice(f"1d{found[2] or ''} {found[3]}"), count=0, add=int(found[1]))


class Reach(NamedTuple):
    yards: tuple[int, ...]
    starred: bool
    """Changing from one distance to another takes a change of grip."""

    def __str__(self) -> str:
        return ",".join("C" if n == CLOSE else str(n) for n in self.yards) + "*" * self.starred


def damage_type(text: object) -> DamageType:
    word = plain_dashes(str(text)).strip().lower()
    kind = DamageType(word) if word in list(DamageType) else TYPE_WORDS.get(fold(word))
    if kind is None:
        raise ValueError(one_of(word, map(str, DamageType), "damage type"))
    return kind


def damage_dice(text: object) -> DamageDice:
    found = _DAMAGE.fullmatch(plain_dashes(text).strip().lower()) if isinstance(text, str) else None
    if found is None:
        raise ValueError(f"expected damage such as '1d+2 cut' or '2d-1(2) pi+', not '{text}'.")
    if found["type"] is None:
        raise ValueError(f"'{text}' needs a damage type: {', '.join(DamageType)}.")
    kind = damage_type(found["type"])
    count, times = int(found["count"]), int(found["times"] or 1)
    divisor = Fraction((found["divisor"] or "1").replace(",", "."))
    if not 1 <= count <= MOST_DICE:
        raise ValueError(f"damage takes 1 to {MOST_DICE} dice, not {count}.")
    if not divisor or not times:
        raise ValueError(f"'{text}' can't multiply or divide by 0.")
    return DamageDice(count, int("".join((found["add"] or "0").split())), kind, times, divisor)


def reach(given: object) -> Reach:
    text = ",".join(map(str, given)) if isinstance(given, list) else str(given)
    yards: set[int] = set()
    for part in plain_dashes(text).lower().replace("*", "").replace(" ", "").split(","):
        if not (found := re.fullmatch(r"(c|\d\d?)(?:-(\d\d?))?", part)):
            raise ValueError(f"expected a reach such as 1, [C, 1] or 1-2*, not '{text}'.")
        near = CLOSE if found[1] == "c" else int(found[1])
        far = int(found[2] or near)
        if not near <= far <= LONGEST_REACH:
            raise ValueError(f"a reach runs from C up to {LONGEST_REACH}, not '{part}'.")
        yards.update(range(near, far + 1))
    return Reach(tuple(sorted(yards)), "*" in text)


def figure(text: object) -> Fraction:
    """A rule's figure: 2, -1, 1.5 or 1/3."""
    tidy = plain_dashes(str(text)).replace(",", ".").replace(" ", "")
    if not re.fullmatch(r"[+-]?(\d{1,6}(/[1-9]\d{0,5})?|\d{0,6}\.\d{1,6})", tidy):
        raise ValueError(f"expected a figure such as 2, -1, 1.5 or 1/3, not '{text}'.")
    return Fraction(tidy)


def rolled(text: object) -> Roll:
    """A total, or the faces that make it: 10, or 4+3+3."""
    if not isinstance(text, str) or not re.fullmatch(r"\d{1,4}([\s+,]+\d{1,4})*", text.strip()):
        raise ValueError(f"expected a total such as 10, or dice such as 4+3+3, not '{text}'.")
    numbers = tuple(int(number) for number in re.findall(r"\d+", text))
    if len(numbers) == 1:
        return Roll(numbers[0])
    if not all(1 <= face <= 6 for face in numbers):
        raise ValueError(f"a die shows 1 to 6, so '{text}' can't be rolled.")
    return Roll(sum(numbers), numbers)


def thrust(text: object) -> DamageDice:
    """Dice that need no type."""
    return damage_dice(f"{str(text).strip().removesuffix('cr')} cr")


class Parry(NamedTuple):
    """A printed Parry with its weapon's letter: U for unbalanced, or F for fencing."""

    score: int
    letter: str

    def __str__(self) -> str:
        return f"{self.score}{self.letter}"


def parry(given: object) -> Parry | int:
    found = re.fullmatch(r"\+?(\d\d?|100)(?:\.0*)? ?([UF]?)", str(given).strip().upper())
    if not found:
        raise ValueError(f"expected a Parry from 0 to 100, such as 11, 10U or 11F, not '{given}'.")
    return Parry(int(found[1]), found[2]) if found[2] else int(found[1])


class Protection(NamedTuple):
    """DR as it is printed: 4, or 4/2* for flexible armor that is weaker against crushing."""

    most: int
    crushing: int
    flexible: bool

    def __str__(self) -> str:
        return (
            str(self.most)
            + f"/{self.crushing}" * (self.crushing != self.most)
            + "*" * self.flexible
        )


def protection(given: object) -> Protection | int:
    found = re.fullmatch(
        r"\+?(\d{1,6})(?:\.0*)?(\*?)(?:/(\d{1,6})(\*?))?", str(given).replace(" ", "")
    )
    if not found or max(int(found[1]), int(found[3] or 0)) > MOST_DR:
        raise ValueError(
            f"expected a DR from 0 to {MOST_DR}, such as 4, 3* or 4/2*, not '{given}'."
        )
    most, flexible = int(found[1]), bool(found[2] or found[4])
    if int(found[3] or 0) > most:
        raise ValueError(
            f"in '{given}' the second figure is for crushing, and can't be the larger."
        )
    return Protection(most, int(found[3] or most), flexible) if flexible or found[3] else most
