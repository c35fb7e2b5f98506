"""Reading a lesson: a graph of steps over a scenario."""

import os
import re
from collections.abc import Callable
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Annotated

from tutor.content import folders
from tutor.content.form_values import Name, Score
from tutor.content.prose import Conditional, Paragraph, Passage
from tutor.content.question_form import QuestionForm, TrapForm
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.filling import fill, fill_and, problem
from tutor.content.reading.forms import (
    Codes,
    Form,
    Label,
    Length,
    PathText,
    Phrases,
    Several,
    Version,
    shorthand,
    term,
)
from tutor.content.reading.reader import Document
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Term

END = "end"
READY_CHECK = "ready-check"


class Asking(Term):
    """The kinds of question that a lesson can dress."""

    MANEUVER = "maneuver"
    DEFENSE = "defense"
    SPEND = "spend"
    COMPEL = "compel"
    SACRIFICE = "sacrifice"


class Track(Term):
    TONIGHT = "tonight"
    CORE = "core"
    REFERENCE = "reference"


class Measure(Term):
    CHANCE = "highest chance"
    DEALT = "most injury dealt"
    TAKEN = "least injury taken"


class Cue(Term):
    """What a prediction comes just before: a question, or something about to be shown."""

    MANEUVER = "maneuver"
    DEFENSE = "defense"
    SPEND = "spend"
    ATTACK_ROLL = "attack roll"
    DEFENSE_ROLL = "defense roll"
    DAMAGE = "damage"
    INJURY = "injury"
    SHOCK = "shock"
    STUN_ROLL = "stun roll"
    ANY_ROLL = "any roll"


class PredictForm(Conditional):
    before: Annotated[Cue, term(Cue)]
    ask: Passage
    answer: str | None = None
    whether: Codes = ()
    traps: Several[TrapForm] = ()
    because: Passage = ()
    again: Label | None = None

    def check(self) -> None:
        if bool(self.answer) == bool(self.whether):
            raise ValueError("give either answer, for a number, or whether, for a yes or no.")


class AskForm(Form):
    say: Passage = ()
    offer: Phrases = ()
    add: Phrases = ()
    intended: Phrases = ()
    hint: Passage = ()
    tempt: Phrases = ()
    best: Annotated[Measure, term(Measure)] | None = None
    odds: bool = False
    targets: bool | None = None
    again: Label | None = None


class BranchForm(Conditional):
    go: Label


Asks = dict[Annotated[Asking, term(Asking)], AskForm]


class CardRow(Paragraph):
    label: Name


class StepForm(Form):
    restart: bool = False
    scene: Label | None = None
    say: Passage = ()
    beat: Label | None = None
    turn: Name | None = None
    rounds: Score | None = None
    ask: Asks = {}
    predict: Several[PredictForm] = ()
    coach: bool | None = None
    brief: bool = False
    map: bool | None = None
    practice: Several[Label] = ()
    test: Several[Label] = ()
    card: Several[CardRow] = ()
    next: Annotated[Several[Annotated[BranchForm, shorthand("go")]], Length(1)]

    @property
    def fights(self) -> bool:
        return self.turn is not None or self.rounds is not None


class HeadForm(Form):
    """What it takes to list a lesson."""

    format: Version = 1
    id: Name
    order: Score = 1000
    title: Name
    scenario: PathText
    rules: PathText | None = None
    track: Annotated[Track, term(Track)] = Track.CORE
    needs: Codes = ()
    assumes: Codes = ()
    teaches: Codes = ()
    terms: Phrases = ()
    drills: Codes = ()
    any_character: bool = False
    targets: bool = True
    map: bool = True
    coach: bool = True
    hints: bool = True
    if_over: Label = END


class LessonForm(HeadForm):
    ask: Asks = {}
    steps: Annotated[dict[Label, StepForm], Length(1)]
    questions: dict[Label, QuestionForm] = {}


class Lesson:
    """Its steps are read when they are first wanted, so that listing the course is quick."""

    def __init__(self, path: Path, head: HeadForm) -> None:
        self.path, self.head, self.id = path, head, head.id

    @cached_property
    def document(self) -> Document:
        return reader.read(self.path)

    @cached_property
    def form(self) -> LessonForm:
        return fill(LessonForm, self.document)

    @property
    def is_shipped(self) -> bool:
        return self.path.parent == folders.folder("lessons")

    @property
    def scenario(self) -> Path:
        return _scenario_of(self.path, self.head.scenario)

    def taught(self, rules: Rulebook) -> list[str]:
        """The rules that it teaches, of those that a rulebook has."""
        return list(filter(rules.uses, self._teaches))

    @cached_property
    def _teaches(self) -> list[str]:
        patterns = self.head.teaches
        if any("*" in pattern for pattern in patterns):
            return rulebooks.matching(patterns, sorted(rulebooks.every_id()))
        return list(patterns)

    def missing(self, rules: Rulebook) -> list[str]:
        """The rules that this lesson needs and a rulebook lacks."""
        return [rule for rule in self.head.needs if not rules.uses(rule)]


def read(path: Path, check: Callable[[Lesson], object] = id) -> Lesson:
    """Whatever `check` finds wrong is reported along with the file's own mistakes."""
    document = reader.read(path)
    return fill_and(LessonForm, document, partial(_lesson, path, document, check))


def _scenario_of(path: Path, named: str) -> Path:
    """Beside the lesson, or else the user's own or a shipped one."""
    if path.parent == folders.folder("lessons"):
        return folders.lesson_fights() / f"{named}.yaml"
    if found := folders.in_a_table(path.parent, "scenario", named, folders.shipped("scenarios")):
        return found
    beside = path.parent / f"{named}.yaml"
    if not folders.looks_like_path(named) and beside != path and os.path.isfile(beside):  # noqa: PTH113 - it never raises
        return beside
    kept = (one for one in folders.own("scenarios").values() if one.name == named)
    if not os.path.exists(path.parent / named) and (own := next(kept, None)):  # noqa: PTH110 - nor does this
        return own
    return path.parent / folders.find("scenario", named)


def _lesson(
    path: Path, document: Document, check: Callable[[Lesson], object], form: LessonForm
) -> Lesson:
    problems = _graph_problems(document, form)
    try:
        _scenario_of(path, form.scenario)
    except BadInput as error:
        raise BadInput(problem(document, ("scenario",), str(error)), *problems) from error
    lesson = Lesson(path, form)
    lesson.document, lesson.form = document, form
    try:
        check(lesson)
    except BadInput as error:
        problems += error.problems
    if problems:
        raise BadInput(*problems)
    return lesson


def head_of(path: Path) -> str:
    """A shipped lesson has the keys of its head before its longer ones."""
    return re.split(r"(?m)^(?:ask|steps|questions):", path.read_text("utf-8"), maxsplit=1)[0]


@cache
def shipped() -> list[Lesson]:
    """In the order of the course."""
    found = []
    for path in folders.shipped("lessons").values():
        found.append(Lesson(path, fill(HeadForm, reader.parse(head_of(path), str(path)))))
    return sorted(found, key=lambda one: (list(Track).index(one.head.track), one.head.order))


def _graph_problems(document: Document, form: LessonForm) -> list[str]:
    """Check that every step is reached, and that every way through comes to the end."""
    steps, known, found = form.steps, [*form.steps, END], list[str]()

    def complain(message: str, *place: str | int) -> None:
        found.append(problem(document, place, message))

    if END in steps:
        complain(f"'{END}' is where a lesson stops, so no step can have that name.", "steps", END)
    if form.if_over not in known:
        complain(one_of(form.if_over, known, "step"), "if_over")
    for name, step in steps.items():
        if step.turn and step.rounds:
            complain("give either turn or rounds, not both.", "steps", name)
        if step.next[-1].when or step.next[-1].unless:
            complain("the last branch must have no condition.", "steps", name, "next")
        for n, branch in enumerate(step.next):
            if branch.go not in known:
                complain(one_of(branch.go, known, "step"), "steps", name, "next", n)
    if found:
        return found
    reached = list(dict.fromkeys([next(iter(steps)), form.if_over]))
    for name in reached:
        onward = [branch.go for branch in steps[name].next] if name != END else []
        reached += [step for step in dict.fromkeys(onward) if step not in reached]
    for name in steps:
        if name not in reached:
            complain("no branch leads to this step.", "steps", name)
        trail = [name]
        while trail[-1] != END and trail[-1] not in trail[:-1]:
            trail.append(steps[trail[-1]].next[-1].go)
        if trail[-1] == name:
            complain(f"these last branches loop forever: {' > '.join(trail)}.", "steps", name)
    return found
