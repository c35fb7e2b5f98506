"""A drill's situation in words, and its questions as JSON."""

from collections.abc import Sequence

from tutor.engine.core.terms import Arc, Footing, Guard, Maneuver, Posture
from tutor.engine.rules.defense.defense_target import score
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import melee_skill
from tutor.engine.state.declarations import Defense
from tutor.engine.state.sheet import CLOSE
from tutor.learning.drills.planning import Outnumbered
from tutor.learning.drills.questions import (
    BestDefense,
    Kind,
    Legal,
    Pick,
    Question,
    SpotTheError,
    Target,
)
from tutor.terminal import layout
from tutor.terminal.layout import Line

_MANEUVERS = {
    Maneuver.ATTACK: "You attacked on your turn.",
    Maneuver.MOVE_AND_ATTACK: "You took Move and Attack on your turn.",
}
_TIMES = {1: "once", 2: "twice"}
_PAST = {"dodge": "dodged", "parry": "parried", "block": "blocked", "retreat": "retreated"}


def named(defense: Defense | None) -> str:
    return " ".join((defense.guard, *defense.extras)) if defense else "take it"


def defender(need: DefenseNeed, scores: bool) -> list[Line]:
    """With `scores`, the three defenses are given worked out, before any modifier."""
    me, sheet, rules = need.me, need.me.sheet, need.rules
    gear = [f"Basic Speed {sheet.basic_speed:g}", f"Basic Move {sheet.basic_move}"]
    if weapon := me.weapon:
        marks = ["unbalanced"] * weapon.unbalanced + ["fencing"] * weapon.fencing
        marks += [f"Parry {weapon.parry:+}"] * bool(weapon.parry)
        gear.append(f"{weapon.name} {weapon.skill}" + f" ({', '.join(marks)})" * bool(marks))
    if weapon is None or weapon.ranged:
        gear.append("bare hands, with {} {}".format(*melee_skill(me)))
    shield = me.shield
    gear.append(f"{shield.name} {shield.skill} (bonus {shield.bonus})" if shield else "no shield")
    gear += [
        f"{name.title()} {level}" for name, level in sheet.skills.items() if name == "acrobatics"
    ]
    gear += [trait.title() for trait in sheet.traits if trait.startswith("combat")]
    gear += [f"{bonus:+} to {guard}" for guard, bonus in sheet.defense_bonus.items() if bonus]
    gear += [f"encumbrance level {sheet.encumbrance}"] * bool(sheet.encumbrance)
    kind = need.blow.weapon.damage.type if need.blow.weapon.damage else None
    dr = sum(layer.dr for layer in sheet.armor if layer.protects(need.blow.location, kind))
    gear += [f"DR {dr}"] * bool(dr)
    text = f"You are {me.name}: {', '.join(gear)}."
    if scores:
        guards = [guard for guard in Guard if guard is not Guard.BLOCK or shield]
        figures = (f"{guard} {score(rules, me, guard)[0].value}" for guard in guards)
        text += f" Before any modifier: {', '.join(figures)}."
    return layout.paragraph(text) + (layout.paragraph(now, "warn") if (now := _state(need)) else [])


def _state(need: DefenseNeed) -> str:
    me = need.me
    states = ["stunned"] * me.stunned + [str(me.posture)] * (me.posture is not Posture.STANDING)
    states += ["on bad footing"] * (me.footing is not Footing.GOOD)
    states += [f"at {me.hp} of {me.sheet.hp} HP"] * (me.hp < me.sheet.hp)
    states += [f"at {me.fp} of {me.sheet.fp} FP"] * (me.fp < me.sheet.fp)
    states += [f"in shock, at -{me.shock}"] * bool(me.shock)
    used = [
        f"{_PAST[word]} {_TIMES.get(me.used.count(word), f'{me.used.count(word)} times')}"
        for word in dict.fromkeys(me.used)
    ]
    told = [
        f"You are {' and '.join(states)}." * bool(states),
        f"You took All-Out Defense ({me.option})." if me.option else _MANEUVERS.get(me.maneuver),
        f"You have already {' and '.join(used)}." * bool(used),
    ]
    return " ".join(filter(None, told))


def blow(need: DefenseNeed) -> str:
    coming, weapon = need.blow, need.blow.weapon
    name = need.world.fighters[coming.attacker].name.lower()
    reach = "/".join("C" if yards == CLOSE else str(yards) for yards in weapon.reach)
    how = ("thrown" if weapon.kind == "thrown" else "shot") if weapon.ranged else f"reach {reach}"
    text = f"The {name}'s {weapon.name} ({weapon.damage}, {how}) is on target"
    text += f" from {coming.distance} {'yard' if coming.distance == 1 else 'yards'}"
    text += ", at your side" * (coming.arc is Arc.SIDE)
    text += f", after a feint won by {coming.feint}" * bool(coming.feint)
    return text + f", as a level {coming.deceptive} Deceptive Attack" * bool(coming.deceptive) + "."


def _defense(defense: Defense | None) -> dict[str, object] | None:
    return {"type": defense.guard, "options": list(defense.extras)} if defense else None


def _option(pick: Pick) -> dict[str, object]:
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
