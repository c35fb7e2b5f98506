"""The form of a lesson's question, which is put with new figures each time."""

import re
from typing import Annotated, Any

from tutor.content.prose import Conditional, Passage
from tutor.content.reading.forms import Codes, Form, Key, Length, Phrases, Read, Several
from tutor.content.reading.spelling import plain_dashes


class TrapForm(Form):
    answer: str
    say: Passage


def _values(given: object) -> tuple[object, ...]:
    """A list to draw from, a range such as 11-16, or one value."""
    if isinstance(given, list):
        if not given:
            raise ValueError("this can't be empty.")
        return tuple(given)
    if found := re.fullmatch(r"(-?\d{1,3}) ?(?:-|to) ?(-?\d{1,3})", plain_dashes(str(given))):
        least, most = sorted(map(int, found.groups()))
        return tuple(map(str, range(least, most + 1)))
    return (given,)


_ANYTHING = ["array", "string", "number", "boolean", "object", "null"]
Figures = dict[str, Annotated[object, Read(_values, type=_ANYTHING)]]


class CaseForm(Conditional):
    """One way for a question to go, with figures that replace the question's own."""

    figures: Annotated[Figures, Key("with")] = {}


class QuestionForm(Conditional):
    figures: Annotated[Figures, Key("with")] = {}
    cases: Several[CaseForm] = ()
    ruling: dict[str, Any] = {}
    ask: Annotated[Passage, Length(1)]
    answer: str | None = None
    whether: Codes = ()
    options: Phrases = ()
    traps: Several[TrapForm] = ()
    teach: Annotated[Passage, Length(1)]

    def check(self) -> None:
        if bool(self.answer) == bool(self.whether):
            raise ValueError("give either answer, or whether for a yes or no.")
        if (self.answer in ("allowed", "best")) != bool(self.options):
            raise ValueError("options go with the answers 'allowed' and 'best', which need them.")
