"""Putting a quiz to the player, and replying to each answer."""

from collections.abc import Callable

from tutor.activities.fight import exercise_words
from tutor.activities.fight.storyteller import Storyteller
from tutor.activities.protocol import Prompt, Reply
from tutor.engine.core.values import changed
from tutor.fights.outputs import Exercise
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import Part, Text
from tutor.learning.lessons.quiz import Quiz, Stakes

_TRIES_BEFORE_A_WAY_OUT = 2


class Quizzing:
    def __init__(
        self, quiz: Quiz, story: Storyteller, record: Callable[[bool, list[str]], None]
    ) -> None:
        self.quiz, self._story, self._record = quiz, story, record
        self._puzzled = False
        """The last reply made no sense, so the question still stands."""

    @property
    def exercise(self) -> Exercise:
        assert self.quiz.exercise is not None
        return self.quiz.exercise

    def prompt(self) -> Prompt:
        quiz, puzzled, self._puzzled = self.quiz, self._puzzled, False
        opening = f"{quiz.number}/{quiz.count}. " * (quiz.stakes is not Stakes.PRACTICE)
        asked = exercise_words.prompt_for(self.exercise, "Try another. " if quiz.tries else opening)
        if quiz.stakes is Stakes.PRACTICE and quiz.tries >= _TRIES_BEFORE_A_WAY_OUT:
            asked = changed(asked, tip=f"{asked.tip} Or 'skip' moves on.".strip())
        return changed(asked, unchanged=puzzled)

    @property
    def status(self) -> str:
        how = "type a number" if not self.exercise.options else "type a choice"
        return f"{how}; 'hint' helps" if self.quiz.stakes is Stakes.PRACTICE else how

    def hint(self) -> Text:
        if self.quiz.stakes is not Stakes.PRACTICE:
            return Text("No hints in a test. A miss is explained.", "teach")
        usual = "Try 'sheet' for the figures, or 'rule' and a word. Guessing is free."
        return Text(" ".join(self.exercise.teach) or usual, "teach")

    def take(self, prompt: Prompt, reply: Reply) -> None:
        exercise, quiz, self._puzzled = self.exercise, self.quiz, True
        guess = exercise_words.guess_in(prompt, reply)
        self._puzzled, right = False, guess == exercise.answer
        if guess is not None:
            self._record(*exercise.evidence(guess))
        parts: list[Part] = [exercise_words.verdict(exercise, guess)]
        if not right:
            parts += [Text(text, "teach") for text in (*exercise.because, *exercise.teach)]
        if not right or not self._story.brief:
            parts += exercise_words.worked(
                exercise, self._story.explainer, None if right else guess
            )
        self._story.tell(*parts)
        if guess is None and quiz.stakes is Stakes.PRACTICE:
            quiz.move_on()
        else:
            quiz.mark(right)


def in_depth(exercise: Exercise, story: Storyteller) -> list[Part]:
    deep = Explainer(story.explainer.rules, story.names, deep=True)
    return exercise_words.worked(exercise, deep) or [
        Text(text, "teach") for text in (*exercise.because, *exercise.teach)
    ]
