"""What any tactic tries in a grapple, and how a grappler gets into one."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.coach.plain import armament
from tutor.engine.core.dice import chance
from tutor.engine.core.terms import (
    LYING,
    UPRIGHT,
    Chore,
    Feat,
    Free,
    Location,
    Maneuver,
    Option,
    WeaponKind,
)
from tutor.engine.rules.attack import struggles
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Action, FreeAction
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE

_HOPELESS = 6
"""At this much worse than the holder, it is better to hit back than to struggle."""
_OUTMATCHED = 4
"""At this much worse than the foe, a takedown or a choke isn't worth a turn."""
_FAIR_PIN = Fraction(1, 10)


def _feat(feat: Feat, foe: Fighter) -> Action:
    return Action(Maneuver.ATTACK, target=foe.id, feat=feat)


def _behind_by(need: TurnNeed, foe: Fighter, feat: Feat) -> int:
    mine, theirs = struggles.tests(need.rules, need.me, foe, feat)
    return theirs.target - mine.target


def _could_pin(need: TurnNeed, foe: Fighter) -> bool:
    """It takes a success against a failure, so two strong fighters can try all day."""
    mine, theirs = (
        chance(need.rules, test) for test in struggles.tests(need.rules, need.me, foe, Feat.PIN)
    )
    return mine * (1 - theirs) >= _FAIR_PIN


def _blows(need: TurnNeed, foe: Fighter, all_out: bool) -> Iterator[Action]:
    """With what can hurt a foe in the same hex, the best first."""
    weapons = need.me.sheet.weapons
    short = (n for n in need.me.usable() if CLOSE in weapons[n].reach or weapons[n].ranged)
    worths = {n: worth for n in short if (worth := armament.worth(need, n, foe))}
    maneuver = Maneuver.ALL_OUT_ATTACK if all_out else Maneuver.ATTACK
    for weapon in sorted(worths, key=lambda n: -worths[n]):
        yield Action(maneuver, Option.STRONG if all_out else None, foe.id, weapon=weapon)


def _against_a_hold(need: TurnNeed, holder: Fighter) -> Iterator[Action]:
    me = need.me
    knives = [
        n
        for n, one in enumerate(me.sheet.weapons)
        if one.kind is WeaponKind.MELEE and CLOSE in one.reach
    ]
    armed = any(n in knives for n in me.usable())
    if armed or me.raging or _behind_by(need, holder, Feat.BREAK_FREE) >= _HOPELESS:
        if not armed:
            yield from (Action(Maneuver.READY, chore=Chore.DRAW, weapon=n) for n in knives)
        yield from _blows(need, holder, me.raging)
    yield _feat(Feat.BREAK_FREE, holder)


def in_a_grapple(need: TurnNeed, yields: bool) -> Iterator[Action | FreeAction]:
    me, world = need.me, need.world
    if me.holding is None or me.pinned:
        for hold in me.holds_on:
            yield from _against_a_hold(need, world.fighters[hold.by])
    if me.pinned:
        gives_up = yields and not world.friends(me.id)
        yield Action(Maneuver.SURRENDER if gives_up else Maneuver.DO_NOTHING)
    if me.holding is not None:
        foe = world.fighters[me.holding]
        mine = foe.held_by(me.id)
        if mine and mine.location is Location.NECK:
            yield _feat(Feat.CHOKE, foe)
        yield _feat(Feat.TAKEDOWN, foe)
        if _could_pin(need, foe):
            yield _feat(Feat.PIN, foe)
        if _behind_by(need, foe, Feat.CHOKE) < _OUTMATCHED:
            yield _feat(Feat.CHOKE, foe)
        unopposed = foe.pinned and len(world.enemies(me.id)) == 1
        yield from _blows(need, foe, unopposed or me.raging)
        # With no way to hurt a helpless foe, the neck is the next thing to try.
        yield FreeAction(Free.RELEASE)


def grabs(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    """By the torso to throw a foe, and by the neck once they are off their feet."""
    if not need.rules.has(Feat.GRAPPLE.rule):
        return
    upright = foe.posture in UPRIGHT
    if upright and _behind_by(need, foe, Feat.TAKEDOWN) >= _OUTMATCHED:
        return
    me, parts = need.me, []
    resists = max(foe.sheet.st, foe.sheet.ht)
    if not upright and me.free_hands == 2 and resists - me.sheet.st < _OUTMATCHED:
        parts.append(Location.NECK)
    if upright or (foe.posture in LYING and _could_pin(need, foe)):
        parts.append(Location.TORSO)
    for maneuver in (Maneuver.ATTACK, Maneuver.MOVE_AND_ATTACK):
        for part in parts:
            yield need.closing(Action(maneuver, target=foe.id, feat=Feat.GRAPPLE, location=part))


def slams(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    """For someone much the heavier, who has some way to come."""
    if 2 * need.me.sheet.hp >= 3 * foe.sheet.hp and foe.posture in UPRIGHT:
        yield from (
            one for one in need.feats(Feat.SLAM) if one.target == foe.id and len(one.path) > 2
        )
