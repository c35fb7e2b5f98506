"""Which lessons count as done under one rulebook, and so which rules a player has met."""

from functools import cached_property

from tutor.content import lessons
from tutor.content.lessons import READY_CHECK, Lesson, Track
from tutor.content.rules import houses, rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.storage.progress import Progress

_TAKEN_AS_READ = ("first-swing", "three-defenses")
"""No fight or drill can do with less than these teach."""
_PLAIN_ENOUGH = ("maneuver.move",)


def offered(rules: Rulebook) -> list[Lesson]:
    return [lesson for lesson in lessons.shipped() if not lesson.missing(rules)]


def short_path(rules: Rulebook) -> list[Lesson]:
    return [lesson for lesson in offered(rules) if lesson.head.track is Track.TONIGHT]


def carries_over(lesson: Lesson, old: Rulebook, new: Rulebook) -> bool:
    """Whether all that a lesson teaches under one rulebook was the same under another."""
    if lesson.id == READY_CHECK:
        return all(carries_over(one, old, new) for one in short_path(new) if one is not lesson)
    if lesson.missing(old) or lesson not in lessons.shipped():
        return False
    ids = {*lesson.taught(old), *lesson.taught(new), *lesson.head.assumes}
    return all(houses.substance(old, id) == houses.substance(new, id) for id in ids)


def earlier(lesson: Lesson, rules: Rulebook) -> list[Lesson]:
    """The lessons that one builds on. Reference lessons, and anyone's own, follow the course."""
    course = [one for one in offered(rules) if one.head.track is not Track.REFERENCE]
    place = list(Track).index(lesson.head.track), lesson.head.order
    return [
        one
        for one in course
        if one.id != lesson.id and (list(Track).index(one.head.track), one.head.order) < place
    ]


def untaught_by(known: list[Lesson], rules: Rulebook) -> frozenset[str]:
    """The rules that the course teaches, and these lessons don't."""
    every = {rule for lesson in offered(rules) for rule in lesson.taught(rules)}
    return frozenset(every.difference(*(lesson.taught(rules) for lesson in known)))


class Attainment:
    """As it stands when it is first asked."""

    def __init__(self, rules: Rulebook, progress: Progress) -> None:
        self._rules, self._progress = rules, progress

    @cached_property
    def _elsewhere(self) -> list[tuple[Rulebook, set[str]]]:
        others = (name for name in rulebooks.NAMES if name != self._rules.name)
        done = ((name, self._progress.done(name)) for name in others)
        return [(rulebooks.load(name), ids) for name, ids in done if ids]

    @cached_property
    def done(self) -> set[str]:
        """With those done under another rulebook that teach the same here."""
        carried = (
            lesson.id
            for old, ids in self._elsewhere
            for lesson in offered(self._rules)
            if lesson.id in ids and carries_over(lesson, old, self._rules)
        )
        return self._progress.done(self._rules.name).union(carried)

    @property
    def ready(self) -> bool:
        return READY_CHECK in self.done

    @property
    def already_checked(self) -> set[str]:
        """The lessons that a readiness check under another rulebook has covered."""
        return {
            lesson.id
            for old, ids in self._elsewhere
            for lesson in short_path(self._rules)
            if READY_CHECK in ids and not self.ready and carries_over(lesson, old, self._rules)
        }

    @cached_property
    def known(self) -> list[Lesson]:
        """Whoever has passed the readiness check knows the short path, however they came by it."""
        return [
            lesson
            for lesson in offered(self._rules)
            if lesson.id in self.done or (self.ready and lesson.head.track is Track.TONIGHT)
        ]

    @property
    def unmet(self) -> frozenset[str]:
        """What free fights and drills leave out."""
        basics = [lesson for lesson in offered(self._rules) if lesson.id in _TAKEN_AS_READ]
        return untaught_by([*self.known, *basics], self._rules).difference(_PLAIN_ENOUGH)

    @property
    def unmet_drills(self) -> set[str]:
        ahead = (lesson for lesson in offered(self._rules) if lesson not in self.known)
        return {kind for lesson in ahead for kind in lesson.head.drills}

    def finish(self, lesson: Lesson) -> None:
        """A house that changes none of it keeps it for the rulebook beneath too."""
        rules = self._rules
        self._progress.finish(rules.name, lesson.id)
        if rules.path and carries_over(lesson, rules, rulebooks.load(rules.base)):
            self._progress.finish(rules.base, lesson.id)
