"""A ruling as JSON."""

from tutor.coach.hit_odds import Depth
from tutor.coach.odds import Odds
from tutor.engine.core.rulebook import Note, Rulebook, Step, total
from tutor.engine.core.terms import LEFT, RIGHT, Location, RollName
from tutor.engine.rules.derived_scores import pool_steps
from tutor.engine.ruling import Ruling, Situation, Subject, Verdict
from tutor.engine.state.fighter import Fighter
from tutor.language.words_out import wording
from tutor.rulings.figures import LOST, knockback
from tutor.rulings.odds import chance_to_win, dice_to_roll, exact_odds

Json = dict[str, object]


def _source(rules: Rulebook, id: str) -> Json:
    rule = rules.rules[id]
    return {"rule": id, "source": rule.cite, "page": rule.page, "ruling": rule.ruling}


def _refusal(rules: Rulebook, note: Note) -> Json:
    return {"reason": wording.sentence(rules, note), **_source(rules, note.rule)}


def _steps(rules: Rulebook, steps: tuple[Step, ...]) -> list[Json]:
    return [
        {"label": wording.label(rules, step), "value": step.value, **_source(rules, step.rule)}
        for step in steps
    ]


def _roll(rules: Rulebook, verdict: Verdict | None) -> Json | None:
    if verdict is None:
        return None
    test = verdict.test
    return {"target": test.target, "outcome": verdict.outcome, "steps": _steps(rules, test.steps)}


def _side(part: Location) -> str | None:
    return "left" if part in RIGHT else "right" if part in LEFT else None


def _odds(odds: Odds | None) -> Json | None:
    if odds is None:
        return None
    return {
        "injury": {str(lost): str(chance) for lost, chance in odds.injury.items()},
        "hit": str(odds.on_target),
        "past_defense": str(odds.lands),
        "expected_injury": str(odds.expected),
        "stun": str(odds.stunned) if odds.depth is Depth.ALL else None,
        "down": str(odds.down) if odds.depth is Depth.ALL else None,
    }


def _bearing(me: Fighter) -> Json:
    return {"FP": me.fp, "posture": me.posture, "held": bool(me.holds_on), "pinned": me.pinned}


def as_json(situation: Situation, ruling: Ruling | Note) -> Json:
    if not isinstance(ruling, Ruling):
        left_out = {"left_out": situation.left_out} if situation.left_out else {}
        return {"refused": _refusal(situation.rules, ruling), **left_out}
    rules, hits, verdicts = situation.rules, ruling.hits, dict(ruling.verdicts)
    attacker = ruling.world.fighters[situation.blow.attacker]
    damage = {
        "basic": sum(hit.basic for hit in hits),
        "penetrating": sum(hit.penetrating for hit in hits),
        "injury": sum(hit.injury for hit in hits),
        "steps": [step for hit in hits for step in _steps(rules, hit.steps)],
        "location": hits[0].location.sideless if hits else None,
        "side": _side(hits[0].location) if hits else None,
        "hits": len(hits),
    }
    return {
        "rules": rules.name,
        "attack": _roll(rules, verdicts.pop(RollName.ATTACK, None)),
        "defense": _roll(rules, verdicts.pop(RollName.DEFENSE, None)),
        "damage": damage if hits else None,
        "result": {
            "HP": ruling.defender.hp,
            "shock": ruling.shock,
            "major_wound": bool(ruling.befell("injury.major")),
            "crippled": bool(ruling.befell("injury.cripple.")),
            "status": ruling.defender.status,
            "knockback": knockback(situation, ruling),
            "destroyed": bool(ruling.befell(*LOST)),
            **_bearing(ruling.defender),
        },
        "attacker_result": {"HP": attacker.hp, "status": attacker.status, **_bearing(attacker)},
        "to_roll": dice_to_roll(situation),
        "odds": _odds(exact_odds(situation)),
        "other_rolls": {name: _roll(rules, verdict) for name, verdict in verdicts.items()},
        "next_roll": ruling.next_roll.name if ruling.next_roll else None,
        "left_out": situation.left_out,
        **_particulars(situation, ruling),
    }


def _particulars(situation: Situation, ruling: Ruling) -> Json:
    rules, fighters = situation.rules, ruling.world.fighters
    if situation.subject is Subject.ORDER:
        return {"order": [fighters[who].name for who in ruling.world.order] or None}
    if situation.subject is Subject.POOL:
        pools = ((one.name, tuple(pool_steps(rules, one.sheet))) for one in fighters)
        return {"pools": [{"name": n, "WP": total(s), "steps": _steps(rules, s)} for n, s in pools]}
    if situation.subject is Subject.FEINT:
        margin = opening.margin if (opening := fighters[0].opening) else 0
        won = {"margin": margin, "penalty": total(rules.steps("defense.feint", margin))}
        return {"feint": None if ruling.next_roll else won}
    if situation.subject is Subject.STRUGGLE:
        return {"struggle": {"won": ruling.won, "chance": str(chance_to_win(situation))}}
    return {}
