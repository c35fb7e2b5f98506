"""Who is playing, and by which rules."""

from collections.abc import Callable, Iterable
from functools import cached_property

from msgspec import Struct

from tutor.engine.core.rulebook import Rulebook
from tutor.learning.attainment import Attainment
from tutor.learning.course import Course
from tutor.storage.progress import Progress
from tutor.storage.settings import Settings


class Player(Struct, frozen=True, dict=True):
    rules: Rulebook
    settings: Settings
    progress: Progress
    warn: Callable[[str], None]
    """Is told of trouble that doesn't stop play, such as a file that can't be read."""
    each: Callable[..., Iterable[str]] = map
    """A `map` for checking lessons against a house file, which may use more cores than one."""

    @cached_property
    def course(self) -> Course:
        return Course(self.rules, self.warn, self.each)

    @property
    def attainment(self) -> Attainment:
        return Attainment(self.rules, self.progress)

    @property
    def unmet(self) -> frozenset[str]:
        """The rules to leave out of free fights and drills."""
        return frozenset() if self.settings.everything else self.attainment.unmet
