"""A lesson: its questions, what it adds to the record, and what follows it."""

from random import Random
from typing import TYPE_CHECKING

from tutor.activities.activity import as_text
from tutor.activities.fight import exercise_words, prompts, quizzing
from tutor.activities.fight.conversation import Conversation
from tutor.activities.fight.open_choice import OpenChoice
from tutor.activities.fight.quizzing import Quizzing
from tutor.activities.player import Player
from tutor.activities.protocol import Offer, Prompt, Reply, Request, Words
from tutor.coach.slices import Slices
from tutor.content.lessons import READY_CHECK, Lesson
from tutor.content.sheets import Data
from tutor.fights.made_choice import MadeChoice
from tutor.fights.outputs import Exercise, Practice, Prediction
from tutor.fights.referee import Referee
from tutor.fights.runner import Phase
from tutor.language.words_out.parts import Board, Heading, Text
from tutor.learning import attainment
from tutor.learning.lessons import stand_in
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.learning.lessons.lesson_runner import LessonRunner
from tutor.learning.lessons.quiz import Bank, Quiz, Stakes

if TYPE_CHECKING:
    from tutor.coach.winning.verdicts import Verdict

_AGAIN = Offer("again", "again", about="Try again now", listed=False)


class LessonActivity(Conversation):
    """A `demo` suggests the author's answer to each prompt, and keeps no progress."""

    runner: LessonRunner

    def __init__(
        self,
        player: Player,
        lesson: Lesson,
        seed: int,
        demo: bool = False,
        character: Data | None = None,
    ) -> None:
        rules, scenario = player.rules, open_lesson(lesson, player.rules)
        known = attainment.earlier(lesson, rules) + ([] if demo else player.attainment.known)
        unmet = attainment.untaught_by(known, rules)
        own = character and stand_in.scenario_for(lesson, scenario, character, rules, unmet)
        runner = LessonRunner(lesson, Referee(own or scenario, rules, seed), unmet)
        super().__init__(runner, player.course.place_of(lesson), player.settings.detail)
        self._player, self._lesson, self._demo = player, lesson, demo
        self._bank = Bank(lesson, self.referee, Random(f"{seed}/{lesson.id}"), runner.unmet)
        self._quizzing: Quizzing | None = None
        self._answered: Exercise | None = None
        """The last exercise, while it is what `why` is about."""
        self._failed: Quiz | None = None
        self._next: Lesson | None = None
        plays = self._plays = any(step.fights for step in lesson.form.steps.values())
        note = f"{rules.name} rules" + ", scripted dice" * bool(scenario.beats and plays)
        self.story.heading = [Heading(f"{self.title}: {lesson.head.title}", note)]
        self.caution(lesson.path)
        if character and not own and plays:
            name = scenario.form.fighters[scenario.you].name
            text = f"This lesson's scenes don't suit your character, so you play {name}."
            self.story.heading.append(Text(text, "dim"))
        if lesson.form.questions and plays and not demo:
            self.story.heading.append(Text("Know this already? Type test.", "dim", keyboard=True))
        self._why, self._hint = self.commands["why"], self.commands["hint"]
        self.commands |= {"test": self._test_out, "why": self._why_here, "hint": self._hint_here}

    def go_on(self) -> Prompt | None:
        if self._quizzing is None and self.runner.phase is Phase.PREDICTING:
            self._begin(self._quiz_in_hand())
            return None if self._quizzing is None else self.go_on()
        if self._quizzing is not None:
            return self.put(self._quizzing.prompt(), self._quizzing.status)
        return super().go_on()

    def board(self) -> Board | None:
        return super().board() if self._plays else None

    @property
    def choice_in_hand(self) -> OpenChoice | None:
        return None if self._quizzing else super().choice_in_hand

    def _quiz_in_hand(self) -> Quiz:
        due, bank = self.runner.untold[0], self._bank
        if isinstance(due, Prediction):
            again = bank.practice([due.again] if due.again else [])
            return Quiz(bank, again, Stakes.PRACTICE, due.exercise)
        assert isinstance(due, Practice)
        if not due.test:
            return Quiz(bank, bank.practice(due.names), Stakes.PRACTICE)
        checked = set() if self._demo else self._player.attainment.already_checked
        if checked and self._lesson.id == READY_CHECK:
            self.story.prose(["You passed under other rules, so this asks only what differs."])
            return Quiz(bank, bank.test(due.names, checked) or bank.test(due.names), Stakes.TEST)
        return Quiz(bank, bank.test(due.names), Stakes.TEST)

    def _begin(self, quiz: Quiz) -> None:
        self._quizzing = Quizzing(quiz, self.story, self._record)
        self._end_quiz_if_over()

    def _end_quiz_if_over(self) -> None:
        assert self._quizzing is not None
        if (quiz := self._quizzing.quiz).exercise is not None:
            return
        self._quizzing = None
        if quiz.stakes is Stakes.TEST_OUT and quiz.failed:
            self.story.prose(["Then this lesson has something for you. Back to it."])
            self.ask_again()
        elif quiz.stakes is Stakes.TEST_OUT or quiz.failed:
            self._failed = quiz if quiz.failed else None
            self.runner.trigger("cut_short")
            self.moved()
        else:
            digressed = isinstance(self.runner.dismiss(), Prediction) and quiz.missed
            if digressed and self.runner.untold:
                self.story.prose(["Back to the fight."])

    def _test_out(self, _: str) -> None:
        asked = self._bank.test_out()
        if self._quizzing and self._quizzing.quiz.stakes is not Stakes.PRACTICE:
            self.say("This is the test.")
        elif self.runner.phase is Phase.OVER or not asked:
            self.say("There is no test to take here.")
        else:
            self.drop_work()
            self.say(f"Get all {len(asked)} right, and the lesson counts as done.", "teach")
            self._begin(Quiz(self._bank, asked, Stakes.TEST_OUT))

    def take(self, prompt: Prompt, reply: Reply) -> None:
        if self._failed and prompt.topic == "end" and as_text(prompt, reply).lower() == _AGAIN.id:
            self.finish(Request("lesson", self._lesson.id))
        elif self._quizzing is None:
            super().take(prompt, reply)
        elif not (isinstance(reply, Words) and self.typed_command(reply.text.strip(), exact=True)):
            answered = self._quizzing.exercise
            self._quizzing.take(prompt, reply)
            self._answered = answered
            self._end_quiz_if_over()

    def after_choice(self) -> None:
        self._quizzing = self._answered = None

    def _why_here(self, about: str) -> None:
        if self._answered is None or about:
            self._why(about)
        else:
            self.tell(*quizzing.in_depth(self._answered, self.story))
            if self.story.recent():
                self._why(about)

    def _hint_here(self, about: str) -> None:
        if self._quizzing is None:
            self._hint(about)
        else:
            self.tell(self._quizzing.hint())

    def tell_measure(self, made: MadeChoice) -> None:
        chosen, better, rule = made.measured
        if rule is not None:
            self._record(False, [rule])
        elif better is None and chosen.test is not None:
            self._record(True, [step.rule for step in chosen.test.steps])
        super().tell_measure(made)
        if better is not None:
            self._practice()

    def tell_verdict(self, made: MadeChoice, verdict: "Verdict") -> None:
        """The coach speaks only to the lesson's point."""
        runner, reason = self.runner, verdict.reason
        assert reason is not None
        if runner.wide_coaching or (verdict.is_fault and reason.rule in runner.spotlight):
            super().tell_verdict(made, verdict)
            if verdict.is_fault:
                self._practice()

    def _practice(self) -> None:
        if self.runner.again:
            self.runner.untold.appendleft(Practice((self.runner.again,)))

    def demo(self, prompt: Prompt) -> str | None:
        if not self._demo:
            return None
        if self._quizzing is not None:
            return exercise_words.right_answer(self._quizzing.exercise)
        assert self._question is not None
        menu, order = self._question.menu, self._question.wanting_words
        if order is not None:
            return prompts.demo_words(order.answer)
        return (None if menu.so_far.meanings else self.runner.intended()) or menu.entries[0].text

    def _record(self, correct: bool, rules: list[str]) -> None:
        if not self._demo:
            kind = f"lesson {self._lesson.id}"
            self._player.progress.record(self._player.rules.name, kind, correct, rules)

    def save(self, name: str) -> None:
        self.say("A lesson is short, and isn't saved midway. Free fights can be.")

    def _count_as_done(self) -> None:
        if not self._demo and self._failed is None:
            self._player.attainment.finish(self._lesson)

    def close(self) -> Slices[None]:
        self._count_as_done()
        if self._demo:
            self.story.tell(Text("Lesson complete.", "title"))
            self.finish()
        elif self._failed is not None:
            yield from self._send_back(self._failed)
        else:
            yield from self._offer_the_next()

    def _send_back(self, quiz: Quiz) -> Slices[None]:
        weak = list(dict.fromkeys(asked.source for asked in quiz.missed))
        titles = " and ".join(f"'{lesson.head.title}'" for lesson in weak)
        self._next = weak[0]
        news = f"Not yet: that is {len(quiz.missed)} misses. Go over {titles}, then try again."
        keys = f"Press Enter for '{weak[0].head.title}', or type 'again' or 'quit'."
        yield from self.offer_to_go_on(news, keys, False, self._onward, _AGAIN)

    def _offer_the_next(self) -> Slices[None]:
        course, news, keys = self._player.course, "Lesson complete.", "Press Enter to finish."
        if self._lesson.id == READY_CHECK:
            news = "You are ready for tonight!"
            keys = "'gurps-tutor progress --card' shows the card again. Press Enter to finish."
        elif self._lesson in course.shipped:
            self._next = yield from course.next_lesson(self._player.progress, self._lesson)
            if self._next is None:
                news += " That was the last."
                keys = "Press Enter, then try a free fight: gurps-tutor fight"
            else:
                keys = f"Press Enter for '{self._next.head.title}', or type 'quit'."
        yield from self.offer_to_go_on(news, keys, not self.runner.hints, self._onward)

    @property
    def _onward(self) -> str:
        return f"Next: {self._next.head.title}" if self._next else "Finish"

    def go_past_the_end(self) -> None:
        self.finish(Request("lesson", self._next.id) if self._next else None)

    def leave(self) -> None:
        # Leaving during the recap still counts.
        unanswered = any(isinstance(output, Practice) for output in self.runner.advance())
        if self.runner.phase is Phase.OVER and not unanswered:
            self._count_as_done()
        super().leave()
