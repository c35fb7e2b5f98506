"""Why one choice does better than another, read off the two lines that follow them."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from tutor.coach.winning import blows, ground
from tutor.coach.winning.blows import Guarding
from tutor.coach.winning.judging import Asked, Judged
from tutor.coach.winning.lines import Line, Swing
from tutor.engine.core.terms import (
    LYING,
    Arc,
    Chore,
    Extra,
    Footing,
    Location,
    Maneuver,
    Option,
    option_rule,
)
from tutor.engine.rules.defense.legal_defenses import LIMITS, DefenseNeed
from tutor.engine.state.declarations import Action, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex

_LIKELY_TO_CRIPPLE = 0.3
_LEAST_ROLL = 3
_CLEARLY = 1.15
_MUCH_NARROWER = 0.5
_HURRIED = (Maneuver.MOVE_AND_ATTACK, Maneuver.COMMITTED_ATTACK)
_UPKEEP = (Maneuver.READY, Maneuver.CHANGE_POSTURE)


class Cause(StrEnum):
    LIKELIER = auto()
    LIKELIER_BY_ODDS = auto()
    UNDEFENDED = auto()
    UNDEFENDED_BY_ODDS = auto()
    KEEPS_AIM = auto()
    STAYS_UP = auto()
    KEEPS_FP = auto()
    KEEPS_WP = auto()
    BOOSTS = auto()
    KEEPS_GUARD = auto()
    BEHIND = auto()
    BESIDE = auto()
    OPEN = auto()
    GANGED = auto()
    REACHED = auto()
    STEPS_OFF = auto()
    SHOT_AT = auto()
    GUARDED = auto()
    FRIEND = auto()
    DRAWS_OFF = auto()
    AIMS = auto()
    STUDIES = auto()
    FEINTS = auto()
    WAITS = auto()
    STRIKES = auto()
    HELPLESS = auto()
    TARGET = auto()
    FLANKS = auto()
    UNANSWERED = auto()
    BOLD = auto()
    CRIPPLES = auto()
    HURTS = auto()
    SURER = auto()
    DECEIVES = auto()
    TWICE = auto()
    ARMS = auto()
    SWAPS = auto()
    LOADS = auto()
    REGRIPS = auto()
    GETS_UP = auto()
    GETS_FREE = auto()
    WRESTLES = auto()
    NARROWS = auto()
    FIRM = auto()
    ESCAPES = auto()
    CLOSES = auto()
    WORKS = auto()
    PLACED = auto()
    FREE = auto()
    TIED = auto()


class Reason(NamedTuple):
    cause: Cause
    rule: str
    who: tuple[int, ...] = ()
    better: object = None
    """A target, a body part or a weapon that the better choice has."""
    worse: object = None
    rival: tuple[Action | Defense | None, ...] = ()
    """The worse choice, since much that is said is true only beside that."""


def why(need: Asked, better: Judged, worse: Judged) -> Reason:
    """The first true thing to be said of whichever part of the gap is widest."""
    good, bad = better.line, worse.line
    standing = (_standing(good) + _standing(bad)) / 2
    gaps = (
        ((bad.lost - good.lost) * standing, _safer),
        ((good.gained - bad.gained) * (1 - standing), _stronger),
        ((_standing(good) - _standing(bad)) * (1 - good.gained - good.lost), _better_placed),
    )
    kinds = [kind for gap, kind in sorted(gaps, key=lambda pair: -pair[0]) if gap > 0]
    runs = better.runs and isinstance(better.choice, Action) and bool(better.choice.path)
    if isinstance(need, DefenseNeed):
        kinds = [_surer_defense, _safer, _better_placed]
    elif isinstance(better.choice, Action) and (better.choice.maneuver in _UPKEEP or runs):
        kinds.insert(0, _better_placed)
    elif isinstance(better.choice, Action) and better.choice.maneuver is Maneuver.WAIT:
        kinds.insert(0, _stronger)
    found = (reason for kind in (_spent_better, *kinds) for reason in kind(need, better, worse))
    reason = next(found, Reason(Cause.PLACED, rule_of(better.choice)))
    return reason._replace(rival=(worse.choice,))


def _standing(line: Line) -> float:
    return (line.chance - line.gained) / max(1e-9, 1 - line.gained - line.lost)


def rule_of(choice: Action | Defense | None) -> str:
    if isinstance(choice, Action):
        if choice.own:
            return choice.own[0]
        if choice.option and choice.maneuver is not Maneuver.ALL_OUT_DEFENSE:
            return option_rule(choice.maneuver, choice.option)
        return (choice.feat or choice.maneuver).rule
    return f"defense.{choice.guard}" if choice else "defense.choice"


def _spent_better(need: Asked, better: Judged, worse: Judged) -> Iterator[Reason]:
    if better.choice == worse.choice and better.boost != worse.boost:
        yield Reason(Cause.BOOSTS if better.boost else Cause.KEEPS_WP, "wildcard.boost")


def _target_says_it(guard: Guarding) -> bool:
    """Not one that Acrobatics will move, nor one that only a critical success can make."""
    defense = guard.defense
    return not defense or (Extra.ACROBATIC not in defense.extras and guard.target >= _LEAST_ROLL)


def _surer_defense(need: Asked, better: Judged, worse: Judged) -> Iterator[Reason]:
    mine, theirs = better.line.swings[0].guard, worse.line.swings[0].guard
    good, bad = mine.defense, theirs.defense
    if good is None:
        aims = [one.line.start.fighters[need.who].focus for one in (better, worse)]
        if aims[0] and not aims[1]:
            yield Reason(Cause.KEEPS_AIM, "focus.defense", (), aims[0].maneuver)
        elif bad and Extra.DROP in bad.extras:
            yield Reason(Cause.STAYS_UP, Extra.DROP.rule)
        return
    plain = all(map(_target_says_it, (mine, theirs)))
    figures = [one.target if plain else f"{one.stops:.0%}" for one in (mine, theirs)]
    if bad is None:
        cause = Cause.UNDEFENDED if plain else Cause.UNDEFENDED_BY_ODDS
        yield Reason(cause, rule_of(good), (), figures[0])
        return
    added = [extra for extra in good.extras if extra not in bad.extras]
    spent = [extra for extra in bad.extras if extra not in good.extras]
    if mine.stops > theirs.stops and figures[0] != figures[1]:
        gains = [*(id for id in good.own if id not in bad.own), *(extra.rule for extra in added)]
        rule = gains[0] if gains and good.guard is bad.guard else rule_of(good)
        yield Reason(
            Cause.LIKELIER if plain else Cause.LIKELIER_BY_ODDS, rule, (), figures[0], figures[1]
        )
    if Extra.DROP in spent:
        yield Reason(Cause.STAYS_UP, Extra.DROP.rule)
    later = [swing for swing in _on(need.who, better.line)[1:] if not swing.turn]
    if later and (spent or good.guard is not bad.guard):
        limits = (rule for rule in LIMITS[bad.guard] if need.rules.has(rule))
        kept = next((extra for extra in spent if not extra.tires), None)
        if limit := (
            kept.rule if kept else next(limits, None) if good.guard != bad.guard else None
        ):
            yield Reason(Cause.KEEPS_GUARD, limit, (later[0].blow.attacker,), kept or bad.guard)
    if any(extra.tires for extra in spent):
        yield Reason(Cause.KEEPS_FP, "effort.cost")


def _on(who: int, line: Line) -> list[Swing]:
    return [swing for swing in line.swings if swing.blow.defender == who]


def _safer(need: Asked, better: Judged, worse: Judged) -> Iterator[Reason]:
    fighters = need.world.fighters
    ours = [s for s in worse.line.swings if fighters[s.blow.defender].side == need.me.side]
    attackers = [
        dict.fromkeys(s.blow.attacker for s in _on(need.who, one.line)) for one in (better, worse)
    ]
    soon = dict.fromkeys(s.blow.attacker for s in _on(need.who, worse.line) if not s.turn)
    for swing in sorted(ours, key=lambda swing: -swing.decides):
        blow, who = swing.blow, (swing.blow.attacker,)
        like = [
            other
            for other in _on(blow.defender, better.line)
            if (other.blow.attacker, other.turn) == (blow.attacker, swing.turn)
        ]
        if blow.defender != need.who:
            if not like:
                cause = Cause.DRAWS_OFF if blow.attacker in attackers[0] else Cause.FRIEND
                yield Reason(cause, "attack.reach", (blow.attacker, blow.defender))
        elif blow.arc is not Arc.FRONT and all(other.blow.arc is Arc.FRONT for other in like):
            # On the line a retreat may have turned a back into a side, but nobody has to retreat.
            me, foe = (worse.line.start.fighters[one] for one in (need.who, blow.attacker))
            at_my_back = me.at != foe.at and me.at.arc_of(me.facing, foe.at) is Arc.BACK
            arc = Arc.BACK if at_my_back else blow.arc
            rule = "field.circling" if blow.circled else f"defense.{arc}"
            yield Reason(
                Cause.BEHIND if arc is Arc.BACK or blow.circled else Cause.BESIDE, rule, who
            )
        elif _all_out(worse.choice) and not swing.turn and not _all_out(better.choice):
            yield Reason(Cause.OPEN, Maneuver.ALL_OUT_ATTACK.rule, tuple(soon))
        elif len(attackers[1]) > max(1, len(attackers[0])):
            yield Reason(Cause.GANGED, "attack.reach", tuple(attackers[1]))
        elif not like and _drives_back(need.who, better.line, blow.attacker):
            if _steps_after(better.choice) and not _steps_after(worse.choice):
                yield Reason(Cause.STEPS_OFF, "attack.reach", who)
        elif not like and not swing.turn:
            cause = Cause.SHOT_AT if blow.weapon.ranged else Cause.REACHED
            yield Reason(cause, "attack.range" if blow.weapon.ranged else "attack.reach", who)
        elif like and not swing.turn and like[0].guard.stops > swing.guard.stops + 0.05:
            hurried = isinstance(worse.choice, Action) and worse.choice.maneuver in _HURRIED
            yield Reason(Cause.GUARDED, rule_of(worse.choice if hurried else better.choice), who)


def _drives_back(who: int, line: Line, foe: int) -> bool:
    """Then the line's distances hold only if the blow is on target and the foe does retreat."""
    defenses = (one.guard.defense for one in _by(who, line, 0) if one.blow.defender == foe)
    return any(one and Extra.RETREAT in one.extras for one in defenses)


def _steps_after(choice: object) -> bool:
    return isinstance(choice, Action) and bool(choice.path_after)


def _all_out(choice: object) -> bool:
    return isinstance(choice, Action) and choice.maneuver is Maneuver.ALL_OUT_ATTACK


def _by(who: int, line: Line, turn: int) -> list[Swing]:
    return [one for one in line.swings if (one.blow.attacker, one.turn) == (who, turn)]


def _stronger(need: Asked, better: Judged, worse: Judged) -> Iterator[Reason]:
    action, who = better.choice, need.who
    assert isinstance(action, Action)
    now, theirs = _by(who, better.line, 0), _by(who, worse.line, 0)
    rule = rule_of(action)
    if not now:
        if not (later := _by(who, better.line, 1)):
            return
        blow, foe = later[0].blow, (later[0].blow.defender,)
        if blow.feint:
            yield Reason(Cause.FEINTS, rule, foe)
        elif action.maneuver in (Maneuver.AIM, Maneuver.EVALUATE) and (blow.aim or blow.evaluate):
            yield Reason(Cause.AIMS if blow.aim else Cause.STUDIES, rule, foe, later[0].target)
        elif action.maneuver is Maneuver.MOVE and blow.arc is not Arc.FRONT:
            yield Reason(Cause.FLANKS, f"defense.{blow.arc}", foe, blow.arc)
        return
    mine, foe = now[0], (now[0].blow.defender,)
    if action.maneuver is Maneuver.WAIT:
        yield Reason(Cause.WAITS, rule, foe)
    elif not theirs or theirs[0].blow.defender != mine.blow.defender:
        open_ = mine.guard.defense is None
        if not open_ and mine.blow.arc is not Arc.FRONT:
            yield Reason(Cause.FLANKS, f"defense.{mine.blow.arc}", foe, mine.blow.arc)
        cause = Cause.HELPLESS if open_ else Cause.TARGET if theirs else Cause.STRIKES
        yield Reason(cause, "attack.sequence" if open_ else rule, foe)
    else:
        yield from _better_blow(need, better, now, theirs)


def _better_blow(
    need: Asked, better: Judged, now: list[Swing], theirs: list[Swing]
) -> Iterator[Reason]:
    rules, fighters = need.rules, need.world.fighters
    mine, other, foe = now[0], theirs[0], (now[0].blow.defender,)
    blow, victim = mine.blow, fighters[mine.blow.defender]
    if blow.arc is not Arc.FRONT and other.blow.arc is Arc.FRONT:
        yield Reason(Cause.FLANKS, f"defense.{blow.arc}", foe, blow.arc)
    bolder = _all_out(better.choice) and other.blow.maneuver is not Maneuver.ALL_OUT_ATTACK
    at_risk = need.me.holds_on or need.me.holding is not None
    at_risk = at_risk or _drives_back(need.who, better.line, victim.id)
    if bolder and not at_risk and all(swing.turn for swing in _on(need.who, better.line)):
        yield Reason(Cause.UNANSWERED, Maneuver.ALL_OUT_ATTACK.rule)
    if len(now) > len(theirs):
        extra = "attack.rapid_strike" if blow.rapid else "attack.dual" if blow.dual else None
        yield Reason(Cause.TWICE, extra or rule_of(better.choice), foe)
    harms = [blows.harms_of(rules, need.me, victim, one) for one in (blow, other.blow)]
    cripples = [sum(share for share, harm in one if harm.crippled) for one in harms]
    if cripples[0] > max(_LIKELY_TO_CRIPPLE, cripples[1]):
        yield Reason(Cause.CRIPPLES, blow.location.rule, foe, blow.location)
    if blow.deceptive > other.blow.deceptive and mine.guard.target < other.guard.target:
        yield Reason(Cause.DECEIVES, "attack.deceptive", foe, mine.guard.target, other.guard.target)
    tolls = [blows.toll(one, victim.sheet.hp) for one in harms]
    if tolls[0] > _CLEARLY * tolls[1]:
        yield Reason(Cause.HURTS, _what_hurts(mine, other), foe)
    if mine.target > other.target:
        aimed = other.blow.location is not Location.TORSO and other.blow.location != blow.location
        rule = other.blow.location.rule if aimed else rule_of(better.choice)
        yield Reason(Cause.SURER, rule, foe, mine.target, other.target)
    if bolder:
        yield Reason(Cause.BOLD, rule_of(better.choice), foe)


def _what_hurts(mine: Swing, other: Swing) -> str:
    blow = mine.blow
    if blow.own and not other.blow.own and blow.location is other.blow.location:
        return blow.own[0]
    if blow.chinks and not other.blow.chinks:
        return "attack.chinks"
    if blow.location is not other.blow.location:
        return blow.location.rule
    if blow.option is Option.STRONG and other.blow.option is not Option.STRONG:
        return option_rule(blow.maneuver, blow.option)
    return blow.effort[0].rule if blow.effort else "damage.dice"


def _better_placed(need: Asked, better: Judged, worse: Judged) -> Iterator[Reason]:
    action, me, field = better.choice, need.me, need.world.field
    good, bad = (one.line.end.fighters[need.who] for one in (better, worse))
    assert field is not None
    if isinstance(action, Action):
        if action.task is not None:
            yield Reason(Cause.WORKS, rule_of(action), (), action.task)
        elif action.maneuver is Maneuver.READY and action.chore is not Chore.SHIELD:
            yield _readies(me, action)
        elif action.posture is not None and me.posture in LYING:
            yield Reason(Cause.GETS_UP, "defense.posture.down")
        elif action.feat and action.target is not None:
            cause = Cause.GETS_FREE if me.holds_on and not good.holds_on else Cause.WRESTLES
            yield Reason(cause, rule_of(action), (action.target,))
    here, there = (_spot(need, one.choice) for one in (better, worse))
    steps = [ground.steps_out(field, at) or 0 for at in (here, there)]
    if better.runs and steps[0] < steps[1]:
        yield Reason(Cause.ESCAPES, "field.escape")
    if field.footing(here) is Footing.GOOD and field.footing(there) is not Footing.GOOD:
        yield Reason(Cause.FIRM, f"attack.footing.{field.footing(there)}")
    narrower = ground.narrowness(field, here) - ground.narrowness(field, there)
    if need.world.is_outnumbered(need.who) and narrower >= _MUCH_NARROWER:
        yield Reason(Cause.NARROWS, "defense.back")
    if good.fp > bad.fp:
        yield Reason(Cause.KEEPS_FP, "effort.cost")
    foe = need.world.foes(need.who)[0]
    if isinstance(action, Action) and here.distance(foe.at) < there.distance(foe.at):
        yield Reason(Cause.CLOSES, rule_of(action), (foe.id,))


def _readies(me: Fighter, action: Action) -> Reason:
    rule, held = rule_of(action), me.weapon and me.weapon.name
    if action.chore is Chore.GRIP:
        return Reason(Cause.REGRIPS, rule, (), held, action.grip)
    if action.weapon is None:
        return Reason(Cause.LOADS if action.chore is Chore.RELOAD else Cause.ARMS, rule, (), held)
    armed = me.weapon is not None and not me.weapon.bare
    taken = me.sheet.weapons[action.weapon].name
    return Reason(Cause.SWAPS if armed else Cause.ARMS, rule, (), taken, held)


def _spot(need: Asked, choice: Action | Defense | None) -> Hex:
    """Where a choice leaves whoever makes it."""
    if isinstance(choice, Action):
        return (need.me.at, *choice.path, *choice.path_after)[-1]
    if isinstance(need, DefenseNeed) and choice and Extra.RETREAT in choice.extras:
        return need.room(choice.direction) or need.me.at
    return need.me.at
