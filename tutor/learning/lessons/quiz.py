"""A run of a lesson's questions, in which a miss brings another with new figures."""

from collections.abc import Collection, Sequence
from enum import Enum
from itertools import cycle, islice
from random import Random

from tutor.content import lessons
from tutor.content.lessons import Lesson, Track
from tutor.content.question_form import CaseForm, QuestionForm
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import problem
from tutor.content.rules import houses
from tutor.fights.outputs import Exercise
from tutor.fights.referee import Referee
from tutor.learning.lessons import questions

_LEAST_TESTED = 3
_MOST_TO_TEST_OUT = 5
_ASKED_FOR_EACH_MISS = 3
"""A test forgives one miss for every so many of its questions."""


class Stakes(Enum):
    PRACTICE = "practice"
    """A question comes back until it is answered or skipped."""
    TEST = "test"
    """The same, until there have been too many misses."""
    TEST_OUT = "test out"
    """One miss ends it."""


def source_of(lesson: Lesson, name: str) -> Lesson | None:
    """The lesson that has a question: this one, or else one on the short path."""
    if name in lesson.form.questions:
        return lesson
    short_path = (one for one in lessons.shipped() if one.head.track is Track.TONIGHT)
    return next((one for one in short_path if name in one.form.questions), None)


def alternatives(entry: str) -> list[str]:
    return entry.split(" or ")


class Asked:
    """One question of a quiz, through all its tries."""

    def __init__(self, source: Lesson, name: str, case: CaseForm) -> None:
        self.source, self.name, self.case = source, name, case
        self.tries: list[Exercise] = []

    @property
    def form(self) -> QuestionForm:
        return self.source.form.questions[self.name]


class Bank:
    """The questions that a lesson can put under one rulebook."""

    def __init__(
        self, lesson: Lesson, referee: Referee, pick: Random, unmet: Collection[str] = ()
    ) -> None:
        self._lesson, self._referee, self._pick, self._unmet = lesson, referee, pick, unmet
        self._put: list[Exercise] = []

    def find(self, entry: str, but: Collection[str] = ()) -> Asked | None:
        """One of an entry's questions that these rules have, outside the lessons in `but`."""
        found = []
        for name in alternatives(entry):
            source = source_of(self._lesson, name)
            if source and source.id not in but and not source.missing(self._referee.rules):
                if cases := questions.cases(source.form.questions[name], self._referee):
                    found.append(Asked(source, name, self._pick.choice(cases)))
        found = list(filter(self._still_holds, found))
        return self._pick.choice(found) if found else None

    def _still_holds(self, asked: Asked) -> bool:
        """A house may have undone another lesson's question, and not this lesson."""
        rules = self._referee.rules
        if rules.path is None or asked.source is self._lesson:
            return True
        if set(asked.source.head.assumes) & set(houses.changes(rules)):
            return False
        try:
            self._draw(asked, [])
        except BadInput:
            return False
        return True

    def practice(self, entries: Sequence[str]) -> list[Asked]:
        return list(filter(None, map(self.find, entries)))

    def test(self, entries: Sequence[str], but: Collection[str] = ()) -> list[Asked]:
        """Never so few that a guess could pass."""
        wanted = [entry for entry in entries if self.find(entry, but)]
        asked = islice(cycle(wanted), max(len(wanted), _LEAST_TESTED))
        return list(filter(None, (self.find(entry, but) for entry in asked)))

    def test_out(self) -> list[Asked]:
        names = [name for name in self._lesson.form.questions if self.find(name)]
        kept = self._pick.sample(names, min(len(names), _MOST_TO_TEST_OUT))
        return self.test(sorted(kept, key=names.index))

    def put(self, asked: Asked) -> Exercise:
        """Raises `BadInput` if the lesson's file is at fault."""
        earlier = [*self._put, *asked.tries]
        try:
            exercise = self._draw(asked, earlier)
            if asked.tries and exercise.ask == asked.tries[-1].ask:
                # This case has no other figures, so try another.
                others = [c for c in questions.cases(asked.form, self._referee) if c != asked.case]
                asked.case = self._pick.choice(others or [asked.case])
                exercise = self._draw(asked, earlier)
        except BadInput as error:
            place, document = ("questions", asked.name), asked.source.document
            raise BadInput(*(problem(document, place, one) for one in error.problems)) from error
        asked.tries.append(exercise)
        self._put.append(exercise)
        return exercise

    def _draw(self, asked: Asked, earlier: list[Exercise]) -> Exercise:
        return questions.draw(
            asked.form, asked.case, self._referee, self._pick, self._unmet, earlier
        )


class Quiz:
    def __init__(
        self, bank: Bank, asked: list[Asked], stakes: Stakes, first: Exercise | None = None
    ) -> None:
        """With `first`, that is put first, and `asked` only if it is missed."""
        self._bank, self._asked, self.stakes = bank, asked, stakes
        self.count, self.number, self.tries = len(asked), 0 if first else 1, 0
        if first and asked:
            asked[0].tries.append(first)
        self.missed: list[Asked] = []
        self.failed = False
        self.exercise = first or (bank.put(asked[0]) if asked else None)
        """None once it is over."""

    def mark(self, right: bool) -> None:
        if right:
            self.move_on()
            return
        self.number, self.tries = self.number or 1, self.tries + 1
        self.missed += self._asked[self.number - 1 : self.number]
        forgiven = {Stakes.TEST: self.count // _ASKED_FOR_EACH_MISS, Stakes.TEST_OUT: 0}
        self.failed = len(self.missed) > forgiven.get(self.stakes, len(self.missed))
        self._put()

    def move_on(self) -> None:
        self.number, self.tries = self.number + 1 if self.number else self.count + 1, 0
        self._put()

    def _put(self) -> None:
        over = self.failed or self.number > self.count
        self.exercise = None if over else self._bank.put(self._asked[self.number - 1])
