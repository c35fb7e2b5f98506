"""Playing a lesson with the player's own character, where it still goes as it was written."""

from tutor.content import scenarios
from tutor.content.fighter_form import STATE_KEYS
from tutor.content.lessons import Lesson
from tutor.content.reading.errors import BadInput
from tutor.content.scenarios import Scenario
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import RollName
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.events import Rolled
from tutor.fights.outputs import Happened, Output, Prediction
from tutor.fights.referee import Referee
from tutor.language.words_in.order_reader import Reader
from tutor.learning.lessons.lesson_runner import LessonRunner
from tutor.orders.menus import Unreadable
from tutor.orders.order import Order

_MOST_CHOICES = 100


def scenario_for(
    lesson: Lesson, usual: Scenario, character: Data, rules: Rulebook, unmet: frozenset[str]
) -> Scenario | None:
    if not lesson.head.any_character:
        return None
    fresh = {key: value for key, value in character.items() if key not in STATE_KEYS}
    if "wildcard.boost" in unmet.difference(lesson.taught(rules)):
        fresh["current_WP"] = 0
    try:
        own = scenarios.with_stand_in(usual, fresh, rules)
        ours, theirs = (_plot(lesson, one, rules, unmet) for one in (own, usual))
    except (BadInput, Refused, Unreadable):
        return None
    return own if ours == theirs else None


def _plot(
    lesson: Lesson, scenario: Scenario, rules: Rulebook, unmet: frozenset[str]
) -> list[object]:
    """What the lesson's prose rests on, down its intended answers."""
    runner, plot = LessonRunner(lesson, Referee(scenario, rules, 1), unmet), list[object]()
    for _ in range(_MOST_CHOICES):
        plot += [point for output in runner.advance() for point in _turning_points(output)]
        if not runner.asking or (need := runner.referee.fight.need) is None:
            break
        if isinstance(need, SpendNeed) and not runner.intended():
            runner.answer(Order(None))
            continue
        plot += [runner.step, runner.kind, bool(runner.preamble())]
        order = Reader(need, runner.referee.you).read(runner.intended() or "")
        if not isinstance(order, Order):
            raise Unreadable
        runner.answer(order)
    return [*plot, runner.branches_taken, runner.dropped]


def _turning_points(output: Output) -> list[object]:
    if isinstance(output, Prediction):
        return [Prediction]
    events = output.events if isinstance(output, Happened) else ()
    return [
        (event.test.who, event.result.outcome)
        for event in events
        if isinstance(event, Rolled) and event.test.name in (RollName.ATTACK, RollName.DEFENSE)
    ]
