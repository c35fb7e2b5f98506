"""A lesson: what it adds to the record, and what follows it."""

from tutor.activities.fight import prediction_words, prompts
from tutor.activities.fight.conversation import Conversation
from tutor.activities.player import Player
from tutor.activities.protocol import Prompt, Request
from tutor.coach.slices import Slices
from tutor.content.lessons import Lesson, Track
from tutor.fights.referee import Referee
from tutor.fights.runner import Phase
from tutor.language.words_out.parts import Heading
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.learning.lessons.lesson_runner import LessonRunner

_LEFT_OVER = (
    "Moving, the other maneuvers and what happens at 0 HP are in the rest of the course, and on "
    "the page that 'gurps-tutor handout' makes."
)


class LessonActivity(Conversation):
    """A `demo` suggests the author's answer to each prompt, and keeps no progress."""

    runner: LessonRunner

    def __init__(self, player: Player, lesson: Lesson, seed: int, demo: bool = False) -> None:
        rules = player.rules
        runner = LessonRunner(lesson, Referee(open_lesson(lesson, rules), rules, seed))
        super().__init__(runner, player.course.place_of(lesson))
        self._player, self._lesson, self._demo = player, lesson, demo
        self._next: Lesson | None = None
        self.story.heading = [Heading(f"{self.title}: {lesson.head.title}", f"{rules.name} rules")]

    def demo(self, prompt: Prompt) -> str | None:
        if not self._demo:
            return None
        if self.runner.phase is Phase.PREDICTING:
            return prediction_words.right_answer(self.prediction)
        assert self._question is not None
        menu, order = self._question.menu, self._question.wanting_words
        if order is not None:
            return prompts.demo_words(order.answer)
        return (None if menu.so_far.meanings else self.runner.intended()) or menu.entries[0].text

    def record(self, correct: bool, rules: list[str]) -> None:
        if not self._demo:
            kind = f"lesson {self._lesson.id}"
            self._player.progress.record(self._player.rules.name, kind, correct, rules)

    def save(self, name: str) -> None:
        self.say("A lesson is short, and isn't saved midway. Free fights can be.")

    def _count_as_done(self) -> None:
        if not self._demo:
            self._player.progress.finish(self._player.rules.name, self._lesson.id)

    def close(self) -> Slices[None]:
        self._count_as_done()
        if self._demo:
            self.say("Lesson complete.", "title")
            self.finish()
            return
        course, news, keys = self._player.course, "Lesson complete.", "Press Enter to finish."
        if self._lesson in course.shipped:
            self._next = yield from course.next_lesson(self._player.progress, self._lesson)
            if self._next is None:
                news += " That was the last."
                keys = "Press Enter, then try a free fight: gurps-tutor fight"
            else:
                keys = f"Press Enter for the next, '{self._next.head.title}', or type 'quit'."
                if self._lesson.head.track is Track.TONIGHT is not self._next.head.track:
                    news += f" You are ready for tonight! {_LEFT_OVER}"
        yield from self.offer_to_go_on(news, keys, review=not self.runner.hints)

    def go_past_the_end(self) -> None:
        self.finish(Request("lesson", self._next.id) if self._next else None)

    def leave(self) -> None:
        # Leaving during the recap still counts.
        self.runner.advance()
        if self.runner.phase is Phase.OVER:
            self._count_as_done()
        super().leave()
