"""Opening a lesson, with its names and its prose checked against its scenario."""

from collections.abc import Iterable, Iterator

from tutor.content import scenarios
from tutor.content.lessons import Lesson
from tutor.content.prose import Conditional, Paragraph
from tutor.content.question_form import QuestionForm
from tutor.content.reading.errors import BadInput, Place, one_of
from tutor.content.reading.filling import problem
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebooks
from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Rulebook
from tutor.fights.loading import open_scenario, prose_problems
from tutor.language.words_out import templates
from tutor.learning.lessons import predictions, quiz


def open_lesson(lesson: Lesson, rules: Rulebook) -> Scenario:
    """Read a lesson's scenario, and check the lesson against it."""
    scenario, form = open_scenario(lesson.scenario, rules), lesson.form
    names = [fighter.name for fighter in scenario.world.fighters]
    items: list[tuple[Place, Conditional]] = []
    found: list[str] = []
    owners = [(("steps", name), step.ask) for name, step in form.steps.items()]
    for place, asks in [((), form.ask), *owners]:
        for kind, ask in asks.items():
            items += [((*place, "ask", kind, "say", n), p) for n, p in enumerate(ask.say)]
            items += [((*place, "ask", kind, "hint", n), p) for n, p in enumerate(ask.hint)]
    for name, step in form.steps.items():
        items += [(("steps", name, "say", n), p) for n, p in enumerate(step.say)]
        items += [(("steps", name, "card", n), row) for n, row in enumerate(step.card)]
        items += [(("steps", name, "next", n), b) for n, b in enumerate(step.next)]
        for n, prediction in enumerate(step.predict):
            items += [(("steps", name, "predict", n), p) for p in predictions.prose(prediction)]
        asked = [("practice", step.practice), ("test", step.test)]
        asked += [("predict", (one.again,)) for one in step.predict if one.again]
        asked += [("ask", (one.again,)) for one in step.ask.values() if one.again]
        for key, entries in asked:
            found += _unknown_questions(lesson, entries, ("steps", name, key))
        if step.scene and step.scene not in scenario.form.scenes:
            message = one_of(step.scene, scenario.form.scenes, "scene")
            found.append(problem(lesson.document, ("steps", name, "scene"), message))
        if step.beat and step.beat not in scenario.beats:
            message = one_of(step.beat, scenario.beats, "beat")
            found.append(problem(lesson.document, ("steps", name, "beat"), message))
        if step.turn and fold(step.turn) not in map(fold, names):
            message = one_of(step.turn, names, "fighter")
            found.append(problem(lesson.document, ("steps", name, "turn"), message))
    again = [ask.again for ask in form.ask.values() if ask.again]
    found += _unknown_questions(lesson, again, ("ask",))
    for name, question in form.questions.items():
        items += [(("questions", name), item) for item in _checkable(question)]
    found += _head_problems(lesson)
    for scene in scenario.form.scenes:
        scenarios.scene(scenario, scene, rules)
    for key, ids in (("needs", form.needs), ("assumes", form.assumes)):
        items.append(((key,), Conditional(when=tuple(f"has {id}" for id in ids))))
    if found := found + prose_problems(
        lesson.document, scenario.form, rules, items, bool(form.rules)
    ):
        raise BadInput(*found)
    return scenario


def _unknown_questions(lesson: Lesson, entries: Iterable[str], place: Place) -> list[str]:
    names = (name for entry in entries for name in quiz.alternatives(entry))
    return [
        problem(lesson.document, place, one_of(name, lesson.form.questions, "question"))
        for name in names
        if quiz.source_of(lesson, name) is None
    ]


def _checkable(question: QuestionForm) -> Iterator[Conditional]:
    """A blank with a drawn figure in it can be checked only by asking."""
    whether = Conditional(when=tuple(words for words in question.whether if words != "allowed"))
    for item in (question, whether, *question.cases, *question.ask, *question.teach):
        drawn = isinstance(item, Paragraph) and any("$" in b for b in templates.blanks(item.text))
        yield Conditional(when=item.when, unless=item.unless) if drawn else item


def _head_problems(lesson: Lesson) -> Iterator[str]:
    head, ids = lesson.head, rulebooks.every_id()
    for pattern in head.teaches:
        if not pattern.startswith("house.") and not rulebooks.matching([pattern], ids):
            yield problem(lesson.document, ("teaches",), one_of(pattern, ids, "rule"))
