"""The course under one rulebook: its order, what is on offer, and what comes next."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from tutor.coach.slices import Slices
from tutor.content import folders, lessons
from tutor.content.lessons import Lesson, Track
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold
from tutor.content.rules import houses
from tutor.engine.core.rulebook import Note, Rulebook
from tutor.fights import named_rules
from tutor.language.words_out import wording
from tutor.learning import attainment
from tutor.learning.attainment import Attainment
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.storage.progress import Progress

TRACKS = {
    Track.TONIGHT: "Ready for tonight",
    Track.CORE: "The rest of the course",
    Track.REFERENCE: "Reference, for when it comes up",
}


DIFFERENCES = "differences"
DIFFERENCES_TITLE = "What is different at this table"


class Course:
    def __init__(
        self, rules: Rulebook, warn: Callable[[str], None], each: Callable[..., Iterable[str]] = map
    ) -> None:
        self.rules, self._warn, self._each = rules, warn, each
        self.shipped = attainment.offered(rules)
        self._numbered = [one for one in self.shipped if one.head.track is not Track.REFERENCE]

    @cached_property
    def _own(self) -> list[Lesson]:
        return folders.readable(folders.own("lessons").values(), lessons.read, self._warn)

    @property
    def listed(self) -> list[Lesson]:
        return self.shipped + [lesson for lesson in self._own if not lesson.missing(self.rules)]

    @property
    def has_differences(self) -> bool:
        """Whether a lesson is made from the house file. One of the user's own can take its name."""
        taken = any(lesson.id == DIFFERENCES for lesson in self._own)
        return bool(self.rules.path and houses.changes(self.rules)) and not taken

    def means_differences(self, name: str) -> bool:
        return fold(name) == DIFFERENCES and not any(one.id == DIFFERENCES for one in self._own)

    def withheld(self, among: list[Lesson]) -> Slices[dict[str, str]]:
        """Why each lesson whose point a house file has undone isn't offered, by id."""
        if self.rules.path is None:
            return {}
        from tutor.learning.lessons import house_fit

        return (yield from house_fit.reasons(among, self.rules, self._each))

    def refusal(self, lesson: Lesson) -> Slices[str | None]:
        """Why a lesson can't be played under these rules."""
        rules = self.rules
        if missing := lesson.missing(rules):
            known = missing[0] in rules.rules
            why = wording.sentence(rules, Note(f"{missing[0]}:off", {})) if known else ""
            return f"The lesson '{lesson.id}' isn't for the {rules.name} rules. {why}".strip()
        if held_back := (yield from self.withheld([lesson])):
            return (
                f"The lesson '{lesson.id}' is withheld under {rules.name}. {held_back[lesson.id]}"
            )
        return None

    def offered(self) -> list[Lesson]:
        """Playing them all would keep a phone waiting, so each stays until it is found withheld."""
        if self.rules.path is None:
            return self.listed
        from tutor.learning.lessons import house_fit

        held_back = house_fit.found_withheld(self.listed, self.rules)
        return [lesson for lesson in self.listed if lesson.id not in held_back]

    def next_lesson(self, progress: Progress, after: Lesson | None = None) -> Slices[Lesson | None]:
        """The first lesson that isn't done, looking onward from `after` first."""
        standing, wanted = Attainment(self.rules, progress), self._numbered
        done = standing.done.union(lesson.id for lesson in standing.known)
        start = wanted.index(after) if after in wanted else 0
        for lesson in wanted[start:] + wanted[:start]:
            if lesson.id not in done and not (yield from self.withheld([lesson])):
                return lesson
        return None

    def next_thing(self, progress: Progress) -> Slices[tuple[str, str]]:
        """What to do next, and why: the short path first, then reviews, then the course."""
        from tutor.learning.drills import selection

        lesson = yield from self.next_lesson(progress)
        due = {found.rule for found in progress.mastery(self.rules.name) if found.due}
        unmet = Attainment(self.rules, progress).unmet
        reviews = [rule for rule in selection.needy(self.rules, progress, unmet) if rule in due]
        if lesson and (lesson.head.track is Track.TONIGHT or not reviews):
            return "learn", f"the next lesson: {lesson.head.title}"
        if reviews:
            return "drill", f"a review of the rules that are due ({len(reviews)})"
        return "drill", "ten questions, to keep sharp"

    def place_of(self, lesson: Lesson) -> str:
        if place := next(
            (n for n, one in enumerate(self._numbered, 1) if one.path == lesson.path), 0
        ):
            short = lesson.head.track is Track.TONIGHT
            count = len(attainment.short_path(self.rules) if short else self._numbered)
            return f"Lesson {place} of {count}"
        return "Reference lesson" if lesson.head.track is Track.REFERENCE else "Lesson"

    def find(self, name: str) -> Lesson:
        """By its path, its number, or its id or the start of that. The user's own come first."""
        rules = self.rules
        own = [path for stem, path in folders.own("lessons").items() if fold(stem) == fold(name)]
        if folders.looks_like_path(name) or own:
            path = folders.path_of(name) if folders.looks_like_path(name) else own[0]
            return lessons.read(
                path, partial(open_lesson, rules=named_rules.of_file(path) or rules)
            )
        if name.isdecimal():
            numbered = {str(n): lesson for n, lesson in enumerate(self.listed, 1)}
            if name not in numbered:
                raise BadInput(
                    f"the {rules.name} rules have lessons 1 to {len(numbered)}. Try --list."
                )
            return numbered[name]
        every = self._own + lessons.shipped()
        exact = [lesson for lesson in every if fold(lesson.id) == fold(name)]
        close = exact or [lesson for lesson in every if fold(lesson.id).startswith(fold(name))]
        if not exact and len(close) != 1:
            raise BadInput(one_of(name, (lesson.id for lesson in every), "lesson"))
        return close[0]
