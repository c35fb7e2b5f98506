"""Traits as people write them: 'fit', 'hard to kill 2', 'Injury Tolerance (Unliving)'."""

import re
from typing import Annotated, NamedTuple

from tutor.content.reading.forms import Read, Several, Short, term_reader
from tutor.engine.core.terms import Trait

_LEVELS = {
    Trait.HARD_TO_KILL: (1, 100),
    Trait.HARD_TO_SUBDUE: (1, 100),
    Trait.NIGHT_VISION: (1, 9),
    Trait.EXTRA_ATTACK: (1, 9),
    Trait.BERSERK: (12, 18),
}
"""The level that goes without saying, and the highest."""
_named = term_reader(
    Trait,
    ambidextrous=Trait.AMBIDEXTERITY,
    homogeneous=Trait.HOMOGENOUS,
    extra_attacks=Trait.EXTRA_ATTACK,
    extraordinary_luck=Trait.LUCK,
    ridiculous_luck=Trait.LUCK,
)
_FAMILY = re.compile(r"(?i)(?:injury tolerance|fragile)\s*(?:\(([^()]*)\)|:(.*))")


class Had(NamedTuple):
    trait: Trait
    level: int = 0

    def __str__(self) -> str:
        usual = self.trait not in _LEVELS or self == (Trait.BERSERK, _LEVELS[Trait.BERSERK][0])
        return str(self.trait) if usual else f"{self.trait} {self.level}"


def trait(given: object) -> Had:
    """Raises `ValueError`."""
    text = given.replace("\N{DEGREE SIGN}", "").strip() if isinstance(given, str) else None
    name, number = given, None
    if text and (found := re.fullmatch(r"(.*?)(?:\s+\(?\+?(\d{1,3})\)?)?", text)):
        name, number = found.groups()
    named = _named(name)
    usual, most = _LEVELS.get(named, (0, 0))
    if number is not None and not 1 <= int(number) <= most:
        raise ValueError(f"{named} takes {f'a level from 1 to {most}' if most else 'no level'}.")
    return Had(named, usual if number is None else int(number))


def one_by_one(given: object) -> object:
    """A line of traits as a list, with the members of a family set out on their own."""
    spread: list[object] = []
    for item in given if isinstance(given, list) else [given]:
        if isinstance(item, str):
            members = _FAMILY.sub(lambda found: found[1] or found[2] or "", item)
            spread += [part.strip() for part in re.split("[,;]", members)]
        else:
            spread.append(item)
    return spread


Traits = Annotated[
    Several[Annotated[Had, Read(trait, type="string", examples=list(map(str, Trait)))]],
    Short(one_by_one, "string"),
]
