"""Proving a lesson by playing it: every choice that it offers, under one rulebook."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from tutor.coach import comparing
from tutor.content.lessons import END, Lesson
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import problem
from tutor.engine.asking import Need
from tutor.engine.core.rulebook import Note, Refused, Rulebook
from tutor.engine.core.terms import Location, RollName
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.events import (
    Attacked,
    Damaged,
    Defended,
    Event,
    Noted,
    Rolled,
    Threw,
    cited,
)
from tutor.fights.made_choice import score
from tutor.fights.outputs import Exercise, Happened, Output, Practice, Prediction, Prose, Restarted
from tutor.fights.referee import Referee
from tutor.language.words_in.order_reader import Reader
from tutor.learning import attainment
from tutor.learning.lessons import questions
from tutor.learning.lessons.lesson_checks import open_lesson
from tutor.learning.lessons.lesson_runner import Branch, LessonRunner
from tutor.orders.builders import TAKE_IT, builder_for
from tutor.orders.menus import Menu, Unreadable
from tutor.orders.order import Order, choice_of

MOST_PROSE = 700
"""Characters of prose between two things that the player does: about nine lines."""
_MOST_QUESTIONS = 150
_MOST_SEARCHED = 200
_UNPLANNED = ("do nothing", "surrender", "take it")
_SEED = 1
_DRAWS_OF_A_CASE = 8


Upshot = tuple[str, str]
"""Something that the script decides, and how it came out."""
_TURNING_POINTS = (
    "injury.major",
    "injury.stun",
    "injury.cripple.",
    "injury.knockout",
    "injury.death",
    "injury.certain",
    "injury.low_hp",
    "injury.hp:none",
    "injury.consciousness:from_now",
    "critical.no_defense",
)


@dataclass
class Findings:
    problems: list[str] = field(default_factory=list)
    taught: set[str] = field(default_factory=set)
    """The rules shown on some branch that the menus offer, before any unscripted die."""
    branches: set[Branch] = field(default_factory=set)
    unsearched: set[str] = field(default_factory=set)
    """The steps that can end in more ways than were tried, for luck or for their number."""
    asked_after_luck: set[str] = field(default_factory=set)
    """The steps that ask for a maneuver once an unscripted die has fallen."""
    predictions: int = 0
    questions: int = 0
    prose: set[str] = field(default_factory=set)
    """All that the lesson itself can say, on the paths that its menus offer."""
    stories: dict[tuple[str, ...], list[Upshot]] = field(default_factory=dict)
    """For each run of answers, what the scripted dice then brought about."""


def by_luck(event: Event) -> bool:
    if isinstance(event, Rolled):
        return not event.result.roll.scripted
    if isinstance(event, Threw):
        return event.name is RollName.LOCATION and not event.roll.scripted
    return isinstance(event, Damaged) and not event.roll.scripted


def _on_screen(event: Event) -> list[str]:
    """The rules that an event is sure to show, without the player asking why."""
    if by_luck(event):
        return [step.rule for step in event.test.steps] if isinstance(event, Rolled) else []
    usual_spot = isinstance(event, Attacked) and event.blow.location is Location.TORSO
    return [] if usual_spot or (isinstance(event, Defended) and event.defense) else cited(event)


def prove(lesson: Lesson, rules: Rulebook, scripted_only: bool = False) -> Findings:
    """With `scripted_only`, a line of play is left where a free fight begins."""
    return _Prover(lesson, rules, scripted_only).prove()


def search(lesson: Lesson, rules: Rulebook) -> Findings:
    """A slower look for branches, down every run of answers, since each may leave its mark."""
    return _Prover(lesson, rules, False, _MOST_SEARCHED).prove()


class _Prover:
    """Goes down the intended answers, and tries each other answer once at each question."""

    def __init__(
        self, lesson: Lesson, rules: Rulebook, scripted_only: bool, searches: int = 0
    ) -> None:
        self._searches, self._searching = searches, bool(searches)
        self._lesson, self._rules, self._scripted_only = lesson, rules, scripted_only
        unmet = attainment.untaught_by(attainment.earlier(lesson, rules), rules)
        referee = Referee(open_lesson(lesson, rules), rules, _SEED)
        self._runner = LessonRunner(lesson, referee, unmet)
        self._found = Findings()
        self._tried: set[object] = set()
        self._said: list[str] = []

    def prove(self) -> Findings:
        sure = self._read(self._runner.advance(), sure=True, planned=True, intended=True)
        if not sure:
            self._found.unsearched |= self._lesson.form.steps.keys()
        self._explore(0, sure, planned=True, intended=True)
        self._found.taught |= self._runner.quoted
        if not self._searching:
            self._try_questions()
        self._found.problems = list(dict.fromkeys(self._found.problems))
        return self._found

    def _try_questions(self) -> None:
        referee, pick = self._runner.referee, Random(_SEED)
        for name, form in self._lesson.form.questions.items():
            drawn: list[Exercise] = []
            try:
                for case in questions.cases(form, referee) * _DRAWS_OF_A_CASE:
                    drawn.append(questions.draw(form, case, referee, pick, self._runner.unmet))
                if drawn and len({one.answer for one in drawn}) == 1:
                    raise BadInput("its answer is always the same. Give it more figures or cases.")
            except BadInput as error:
                message = f"under {self._rules.name}, {error.problems[0]}"
                self._found.problems.append(
                    problem(self._lesson.document, ("questions", name), message)
                )
            self._found.questions += bool(drawn)
            self._found.taught.update(rule for one in drawn for rule in one.rules)
            self._found.prose.update(text for one in drawn for text in (*one.ask, *one.teach))

    def _complain(self, message: str) -> None:
        state = self._runner.step
        place = () if state == END else ("steps", state)
        self._found.problems.append(
            problem(self._lesson.document, place, f"under {self._rules.name}, {message}")
        )

    def _explore(self, depth: int, sure: bool, planned: bool, intended: bool) -> None:
        """`sure` is that no unscripted die has fallen, and `planned` that menus led here."""
        runner = self._runner
        self._found.branches |= runner.branches_taken
        need = runner.referee.fight.need
        if not runner.asking or need is None:
            return
        scripted = runner.lesson.form.steps[runner.step].rounds is None
        if self._scripted_only and not (sure or scripted):
            return
        if planned and not sure and isinstance(need, TurnNeed):
            self._found.asked_after_luck.add(runner.step)
        if depth > _MOST_QUESTIONS:
            self._complain("the lesson doesn't come to an end.")
            return
        offered = runner.menu()
        menu = offered or builder_for(need, runner.referee.you).menu()
        entries = tuple(entry.text for entry in menu.entries)
        # The same question, reached another way, is the same to the lesson if its menu is too.
        key: tuple[object, ...] = (
            runner.step,
            runner.kind,
            runner.first_asking,
            entries,
            planned and sure,
        )
        if self._searching and planned and sure:
            key += (need.world, need.who, str(runner.referee.fight.recent))
            self._searches -= 1
            if self._searches < 0:
                self._found.unsearched |= runner.lesson.form.steps.keys()
                self._found.asked_after_luck |= runner.lesson.form.steps.keys()
                return
        fresh = key not in self._tried
        if not fresh and not intended:
            return
        self._tried.add(key)
        answer = runner.intended()
        self._found.prose.update((*runner.preamble(), *runner.hint()) if planned else ())
        if intended:
            self._check_question(need, answer, sure)
        answers = [answer or entries[0]]
        if fresh and (offered or menu.topic != "maneuver") and (sure or scripted):
            answers += entries
            base = next((words for words in answers if words != TAKE_IT.text), "")
            answers += [f"{base} {extra.text}" for extra in offered.extras] if offered else []
        odd = [words for words in _UNPLANNED if fresh and planned and words not in answers]
        if self._searching and fresh and planned and sure:
            whole = builder_for(need, runner.referee.you).menu().entries
            odd += [entry.text for entry in whole if entry.text not in answers + odd]
        odd = [] if self._scripted_only else odd
        for n, words in enumerate([*dict.fromkeys(answers), *odd]):
            by_menu = planned and words not in odd
            if (order := self._order(need, words, by_menu and sure, by_menu)) is not None:
                step = runner.step
                runner.answer(order)
                self._said.append(words)
                now_sure = self._read(runner.advance(), sure, by_menu, intended and not n)
                if by_menu and not now_sure:
                    self._found.unsearched |= {step, runner.step}
                self._explore(depth + 1, now_sure, by_menu, intended and not n)
                runner.undo()
                self._said.pop()

    def _order(self, need: Need[Any], words: str, teaches: bool, by_menu: bool) -> Order | None:
        referee = self._runner.referee
        reader = Reader(need, referee.you)
        try:
            found = reader.read(words)
            while isinstance(found, Menu):
                found = reader.builder.build(found.so_far + found.entries[0])
            referee.check(found)
        except Refused as refusal:
            if teaches:
                self._found.taught.add(refusal.note.rule)
            return None
        except Unreadable as error:
            if by_menu:
                self._complain(f"'{words}' can't be read: {error}")
            return None
        return found

    def _check_question(self, need: Need[Any], answer: str | None, sure: bool) -> None:
        runner = self._runner
        written = runner.ask_form("intended").intended
        if sure and answer is None and (written or runner.kind):
            self._complain(
                f"no intended {runner.kind} is legal: {', '.join(written) or 'none given'}."
            )
        if sure and runner.hints and runner.kind and not runner.hint():
            self._complain(f"the {runner.kind} question has no hint.")
        for words in runner.ask_form("offer").offer:
            self._order(need, words, teaches=False, by_menu=True)
        self._check_prose(runner.preamble())
        measure = runner.measure
        if measure and answer and isinstance(need, TurnNeed | DefenseNeed):
            order = self._order(need, answer, teaches=False, by_menu=True)
            rivals = runner.rivals() or comparing.candidates(need)
            scores = [score(comparing.outlook_of(need, rival), measure) for rival in rivals]
            ours = choice_of(order) if order and comparing.has_outlook(need, order.answer) else None
            if ours is None or score(comparing.outlook_of(need, ours), measure) < max(scores):
                self._complain(f"'{answer}' isn't the choice with the {measure}.")

    def _check_prose(self, paragraphs: list[str]) -> None:
        if (length := sum(map(len, paragraphs))) > MOST_PROSE:
            opening = paragraphs[0][:30]
            self._complain(f"{length} characters of prose come at once, from '{opening}'.")
        for text in self._runner.dropped:
            self._complain(f"a figure is missing for '{text[:50]}'.")
        self._runner.dropped.clear()

    def _upshots(self, event: Event) -> list[Upshot]:
        fighters = self._runner.referee.fight.world.fighters
        if isinstance(event, Rolled):
            roll = f"{fighters[event.test.who].name}'s {event.test.name} roll"
            return [(roll, event.result.outcome)]
        if isinstance(event, Noted) and event.note.key.startswith(_TURNING_POINTS):
            return [(self._rules.rules[event.note.rule].name, event.note.key)]
        return []

    def _read(
        self,
        outputs: list[Output],
        sure: bool,
        planned: bool,
        intended: bool,
    ) -> bool:
        """Take in what the player would be shown, and return whether it was all certain."""
        paragraphs: list[str] = []
        story = self._found.stories[tuple(self._said)] = []
        for output in outputs:
            sure = sure or isinstance(output, Restarted)
            if isinstance(output, Prose):
                paragraphs += output.paragraphs
                self._found.prose.update(output.paragraphs if planned else ())
                continue
            if isinstance(output, Happened | Prediction | Practice):
                if intended and sure:
                    self._check_prose(paragraphs)
                paragraphs = []
            self._found.predictions += intended and isinstance(output, Prediction | Practice)
            shown = [output.rule] if isinstance(output, Note) else []
            for event in output.events if isinstance(output, Happened) else ():
                if sure and not (isinstance(output, Happened) and output.brief):
                    shown += _on_screen(event)
                sure = sure and not by_luck(event)
                story += self._upshots(event) if sure and planned else []
            if planned:
                self._found.taught.update(shown)
        if intended and sure:
            self._check_prose(paragraphs)
        self._runner.dropped.clear()
        return sure
