"""Names for weapons that are short, distinct and easy to type."""

import re
from collections.abc import Iterable

from tutor.content.reading.spelling import fold, plain_dashes

_LONGEST = 60
_LONGEST_STEM = 36


def words(text: str, longest: int = _LONGEST_STEM) -> str:
    found = " ".join(
        re.findall(r"\.?\w+(?:[-.']\w+)*", plain_dashes(text).lower().replace("_", " "))
    )
    return found if len(found) <= longest else found[: longest + 1].rsplit(" ", 1)[0][:longest]


def short(name: str) -> str:
    """Without the details that follow a comma or stand in brackets."""
    return words(re.split(r"[,(\[]", name)[0]) or words(name)


class Names:
    def __init__(self) -> None:
        self._taken: set[tuple[str, ...]] = set()

    def claim(self, choices: Iterable[str]) -> str:
        """The first choice that is free, or else the first with a number."""
        names = [name for choice in choices if (name := words(choice, _LONGEST - 4))] or ["weapon"]
        number = 1
        while True:
            for name in names if number == 1 else [f"{names[0]} {number}"]:
                # Told apart as a prompt would, which sees only the words.
                typed = tuple(re.findall(r"\w+", fold(name.replace("'", ""))))
                if typed not in self._taken:
                    self._taken.add(typed)
                    return name
            number += 1
