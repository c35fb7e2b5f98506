"""What a lesson's demonstration puts on the screen: how much, and in which words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tutor.activities.fight.lesson import LessonActivity
from tutor.activities.player import Player
from tutor.activities.protocol import Proceed, Prompt, Words
from tutor.content.lessons import Lesson
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import changed
from tutor.language.words_out.parts import Citation, Heading, Part, Sum, Terms, Text, Throw
from tutor.learning import terms
from tutor.learning.lessons.proving import by_luck
from tutor.storage.progress import Progress
from tutor.storage.settings import Settings
from tutor.terminal.console import complain
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import Drawer, prompt_lines
from tutor.terminal.drawing.layout import Line
from tutor.terminal.flags import DEMO_SEED

_MOST_PROMPTS = 300


@dataclass
class Stretch:
    """What comes between two prompts."""

    step: str
    lines: int
    """At 80 columns, not counting blank ones."""
    by_luck: bool
    """Unscripted dice have fallen, so the author can't tell what it will hold."""


@dataclass
class Screens:
    words: int = 0
    stretches: list[Stretch] = field(default_factory=list)
    first_uses: dict[str, tuple[str, bool]] = field(default_factory=dict)
    """For each term, the step where it first appears, and whether the lesson's prose has it."""
    cited: dict[str, str] = field(default_factory=dict)
    """For each rule that is cited, the first such step."""


def _uncited(part: Part) -> Part:
    if isinstance(part, Throw):
        return _uncited(part.told)
    if isinstance(part, Sum):
        return Sum(tuple(changed(line, citation=None) for line in part.lines))
    return changed(part, citation=None) if isinstance(part, Text) else part


def _citations(part: Part) -> Iterator[Citation]:
    told = part.told if isinstance(part, Throw) else part
    cited = told.lines if isinstance(told, Sum) else [told] if isinstance(told, Text) else []
    return (one.citation for one in cited if one.citation)


def _text(lines: Sequence[Line]) -> str:
    return " ".join(layout.plain(line).strip() for line in lines)


class _Watcher:
    def __init__(self, activity: LessonActivity) -> None:
        self._runner, self.screens = activity.runner, Screens()
        self._drawers = Drawer(), Drawer()
        self._lines, self._lucky = 0, False

    def see(self, parts: Sequence[Part]) -> None:
        self._lucky = any(map(by_luck, self._runner.referee.fight.log))
        for part in parts:
            prose = isinstance(part, Terms) or (isinstance(part, Text) and part.tone == "teach")
            whole, bare = self._drawers[0].lines([part]), self._drawers[1].lines([_uncited(part)])
            # A title may name what its lesson is about to explain.
            self._take(whole, bare, None if isinstance(part, Heading) else prose)
            for citation in () if self._lucky else _citations(part):
                self.screens.cited.setdefault(citation.rule, self._runner.step)

    def _take(self, whole: Sequence[Line], bare: Sequence[Line], prose: bool | None) -> None:
        self._lines += sum(bool(layout.plain(row)) for line in whole for row in layout.fitted(line))
        self.screens.words += sum(bool(re.search(r"\w", word)) for word in _text(bare).split())
        if prose or (prose is not None and not self._lucky):
            for term in terms.used_in(_text(whole)):
                self.screens.first_uses.setdefault(term, (self._runner.step, prose))

    def ask(self, prompt: Prompt) -> None:
        self.see(prompt.lead)
        lines = prompt_lines(prompt)
        self._take(lines, lines, prose=prompt.topic == "exercise")
        self.end_stretch()
        self.screens.words += len((prompt.demo or "").split())

    def end_stretch(self) -> None:
        self.screens.stretches.append(Stretch(self._runner.step, self._lines, self._lucky))
        self._lines = 0


def watched(lesson: Lesson, rules: Rulebook) -> Screens:
    """Raises `BadInput`."""
    player = Player(rules, Settings(), Progress(complain), complain)
    activity = LessonActivity(player, lesson, DEMO_SEED, demo=True)
    watcher, update = _Watcher(activity), activity.start()
    with layout.at_full_width():
        while True:
            watcher.see([part for passage in update.told for part in passage.parts])
            if update.state in ("done", "left") or len(watcher.screens.stretches) > _MOST_PROMPTS:
                watcher.end_stretch()
                return watcher.screens
            if update.prompt is not None:
                watcher.ask(update.prompt)
            update = activity.answer(
                Words(update.prompt.demo or "") if update.prompt else Proceed()
            )
