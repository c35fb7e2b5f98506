"""Opening a lesson, with its names and its prose checked against its scenario."""

from tutor.content import scenarios
from tutor.content.lessons import Lesson
from tutor.content.prose import Conditional
from tutor.content.reading.errors import BadInput, Place, one_of
from tutor.content.reading.filling import problem
from tutor.content.reading.spelling import fold
from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Rulebook
from tutor.fights.loading import open_scenario, prose_problems
from tutor.learning.lessons import predictions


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
        items += [(("steps", name, "next", n), b) for n, b in enumerate(step.next)]
        for n, prediction in enumerate(step.predict):
            items += [(("steps", name, "predict", n), p) for p in predictions.prose(prediction)]
        if step.scene and step.scene not in scenario.form.scenes:
            message = one_of(step.scene, scenario.form.scenes, "scene")
            found.append(problem(lesson.document, ("steps", name, "scene"), message))
        if step.beat and step.beat not in scenario.beats:
            message = one_of(step.beat, scenario.beats, "beat")
            found.append(problem(lesson.document, ("steps", name, "beat"), message))
        if step.turn and fold(step.turn) not in map(fold, names):
            message = one_of(step.turn, names, "fighter")
            found.append(problem(lesson.document, ("steps", name, "turn"), message))
    for scene in scenario.form.scenes:
        scenarios.scene(scenario, scene, rules)
    for key, ids in (("needs", form.needs), ("assumes", form.assumes)):
        items.append(((key,), Conditional(when=tuple(f"has {id}" for id in ids))))
    if found := found + prose_problems(lesson.document, scenario.form, rules, items):
        raise BadInput(*found)
    return scenario
