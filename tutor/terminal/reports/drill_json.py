"""Drill questions as JSON."""

from collections.abc import Sequence

from tutor.engine.state.declarations import Defense
from tutor.learning.drills.planning import Outnumbered
from tutor.learning.drills.questions import (
    BestDefense,
    Kind,
    Legal,
    Question,
    SpotTheError,
    Target,
    WeighedDefense,
)


def _defense(defense: Defense | None) -> dict[str, object] | None:
    return {"type": defense.guard, "options": [*defense.extras, *defense.own]} if defense else None


def _option(pick: WeighedDefense) -> dict[str, object]:
    if pick.refusal is not None:
        return {"defense": _defense(pick.defense), "refused": pick.refusal.rule}
    return {"defense": _defense(pick.defense), "target": pick.target, "chance": str(pick.chance)}


def _positions(among: Sequence[object], chosen: Sequence[object]) -> list[int]:
    return [n for n, item in enumerate(among) if item in chosen]


def as_json(kind: Kind, question: Question) -> dict[str, object]:
    found: dict[str, object] = {"kind": kind, "situation": question.scene.data}
    if isinstance(question, BestDefense):
        return found | {
            "may_spend": {"FP": question.fatigue, "WP": 0},
            "options": list(map(_option, question.legal)),
            "best": _positions(question.legal, question.best),
            "forbidden": [_option(pick) for pick in question.picks if pick.refusal],
        }
    if isinstance(question, Target):
        return found | _option(question.pick)
    if isinstance(question, Legal):
        legal = [n for n, pick in enumerate(question.picks) if pick.refusal is None]
        return found | {"options": list(map(_option, question.picks)), "legal": legal}
    if isinstance(question, SpotTheError):
        lines = [{"rule": step.rule, "value": step.value} for step in question.pick.steps]
        lines[question.line]["value"] = question.shown
        wrong = {"wrong": question.line, "should_be": question.pick.steps[question.line].value}
        return found | {"defense": _defense(question.pick.defense), "lines": lines} | wrong
    found["situations"] = [scene.data for scene in question.scenes]
    if isinstance(question, Outnumbered):
        best = [list(map(_defense, plan)) for plan in question.best]
        return found | {"best": best, "injury": str(min(question.plans.values()))}
    return found | {
        "defenses": [_defense(defense) for _, defense in question.meetings],
        "options": [{"spend": way, "injury": str(hp)} for way, hp in question.injuries.items()],
        "best": _positions(list(question.injuries), question.best),
    }
