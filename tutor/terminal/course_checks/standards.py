"""The standard that lessons are held to: few words, short screens, and nothing untaught."""

from collections.abc import Iterator, Mapping

from tutor.content.lessons import Lesson
from tutor.content.reading.errors import Place, one_of
from tutor.content.reading.filling import problem
from tutor.engine.core.rulebook import Rulebook
from tutor.learning import attainment, terms
from tutor.learning.drills.questions import Kind
from tutor.learning.lessons.proving import Findings
from tutor.terminal.course_checks.screens import Screens

WORDS_A_MINUTE = 200
SHORT_PATH_WORDS = 15 * WORDS_A_MINUTE
LESSON_WORDS = 5 * WORDS_A_MINUTE
USUAL_LINES = 12
MOST_LINES = 20
"""About one screen."""
_STRETCHES_FOR_EACH_LONG_ONE = 5


class Standard:
    """For one lesson under one rulebook. `screens` may hold the lessons before it too."""

    def __init__(
        self, lesson: Lesson, rules: Rulebook, found: Findings, screens: Mapping[Lesson, Screens]
    ) -> None:
        self._lesson, self._rules, self._found, self._screens = lesson, rules, found, screens
        self._seen, self._earlier = screens[lesson], attainment.earlier(lesson, rules)

    def lapses(self) -> list[str]:
        found = [*self._length(), *self._terms(), *self._untaught()]
        found += self._idle_questions() if self._lesson.head.teaches else ()
        return [
            problem(self._lesson.document, place, f"under {self._rules.name}, {message}")
            for place, message in found
        ]

    def _length(self) -> Iterator[tuple[Place, str]]:
        if (words := self._seen.words) > LESSON_WORDS:
            yield (), f"it takes {words} words, and five minutes is {LESSON_WORDS}."
        planned = [one for one in self._seen.stretches if not one.by_luck]
        long = [one for one in planned if one.lines > USUAL_LINES]
        too_many = len(long) > max(1, len(planned) // _STRETCHES_FOR_EACH_LONG_ONE)
        for one in long:
            if too_many or one.lines > MOST_LINES:
                most = MOST_LINES if one.lines > MOST_LINES else f"{USUAL_LINES} as a rule"
                yield (
                    ("steps", one.step),
                    f"{one.lines} lines come before a prompt, against {most}.",
                )

    def _explained(self, lesson: Lesson) -> set[str]:
        """A lesson that wasn't played is taken at its word."""
        seen = next((seen for one, seen in self._screens.items() if one.id == lesson.id), None)
        if seen is None:
            return set(lesson.head.terms)
        uses = seen.first_uses
        return {term for term in lesson.head.terms if term in uses and uses[term][1]}

    def _terms(self) -> Iterator[tuple[Place, str]]:
        for term in self._lesson.head.terms:
            if term not in terms.patterns():
                yield ("terms",), one_of(term, terms.patterns(), "term")
        known = set[str]().union(*map(self._explained, (*self._earlier, self._lesson)))
        for term, (step, _) in self._seen.first_uses.items():
            if term not in known:
                yield ("steps", step), f"'{term}' is used before it is explained."
        known.update(self._seen.first_uses)
        for text in sorted(self._found.prose):
            for term in (term for term in terms.used_in(text) if term not in known):
                yield (), f"'{term}' is used and never explained, in '{text[:40]}'."
                known.add(term)

    def _untaught(self) -> Iterator[tuple[Place, str]]:
        taught = {
            rule for one in (*self._earlier, self._lesson) for rule in one.taught(self._rules)
        }
        for rule, step in self._seen.cited.items():
            if rule not in taught and not self._rules.rules[rule].own:
                yield ("steps", step), f"{rule} comes up, and no lesson so far teaches it."
        for kind in self._lesson.head.drills:
            if kind not in list(Kind):
                yield ("drills",), one_of(kind, map(str, Kind), "kind of drill")

    def _idle_questions(self) -> Iterator[tuple[Place, str]]:
        if not self._found.questions and any(one.turn for one in self._lesson.form.steps.values()):
            yield (), "it has no questions, so nobody can try again or test out."
        for name, step in self._lesson.form.steps.items():
            if any(one.answer and not one.again for one in step.predict):
                yield ("steps", name, "predict"), "a wrong number has no question to try 'again'."
