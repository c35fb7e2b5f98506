"""What any tactic tries in a grapple, and how a grappler gets into one."""

from collections.abc import Iterator

from tutor.engine.core.terms import LYING, UPRIGHT, Feat, Free, Location, Maneuver
from tutor.engine.rules.attack import struggles
from tutor.engine.rules.attack.blows_on_map import weapon_of
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Action, FreeAction
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE

_HOPELESS = 6
"""At this much worse than the holder, it is better to hit back than to struggle."""


def _feat(feat: Feat, foe: Fighter) -> Action:
    return Action(Maneuver.ATTACK, target=foe.id, feat=feat)


def in_a_grapple(need: TurnNeed) -> Iterator[Action | FreeAction]:
    me, fighters = need.me, need.world.fighters
    for holder in (fighters[hold.by] for hold in me.holds_on):
        mine, theirs = struggles.tests(need.rules, me, holder, Feat.BREAK_FREE)
        blows = (Action(Maneuver.ATTACK, target=holder.id, weapon=n) for n in me.usable())
        if me.holding is None and theirs.target - mine.target >= _HOPELESS:
            yield from (one for one in blows if CLOSE in weapon_of(me, one).reach)
        if me.holding is None or me.pinned:
            yield _feat(Feat.BREAK_FREE, holder)
    if me.pinned:
        yield Action(Maneuver.DO_NOTHING if need.world.friends(me.id) else Maneuver.SURRENDER)
    if me.holding is not None:
        foe = fighters[me.holding]
        yield from (_feat(feat, foe) for feat in (Feat.TAKEDOWN, Feat.PIN, Feat.CHOKE))
        yield from (Action(Maneuver.ATTACK, target=foe.id, weapon=n) for n in me.usable())
        # With no way to hurt a helpless foe, the neck is the next thing to try.
        yield FreeAction(Free.RELEASE)


def grabs(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    """By the torso to throw a foe, and by the neck once they are down."""
    parts = (Location.NECK, Location.TORSO) if foe.posture in LYING else (Location.TORSO,)
    for maneuver in (Maneuver.ATTACK, Maneuver.MOVE_AND_ATTACK):
        for part in parts:
            yield need.closing(Action(maneuver, target=foe.id, feat=Feat.GRAPPLE, location=part))


def slams(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    """For someone much the heavier, who has some way to come."""
    if 2 * need.me.sheet.hp >= 3 * foe.sheet.hp and foe.posture in UPRIGHT:
        yield from (
            one for one in need.feats(Feat.SLAM) if one.target == foe.id and len(one.path) > 2
        )
