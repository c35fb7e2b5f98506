"""Taking and losing the hold of a grapple."""

from tutor.engine.asking import Play
from tutor.engine.core.terms import Location
from tutor.engine.core.values import changed
from tutor.engine.state.fighter import Hold


def take(play: Play, who: int, victim: int, location: Location) -> None:
    hands, foe = play[who].free_hands, play[victim]
    if not (foe.active and play[who].active):
        # The effort of the grab, or of defending against it, has put one of them out.
        return
    play.set(victim, holds_on=(*foe.holds_on, Hold(who, location, hands)), watch=None, zone=None)
    play.set(who, holding=victim, hands_holding=hands)
    play.note(who, "grapple.attack", foe=foe.name, location=location, hands=hands)
    if play.world.field is not None:
        # A retreat that failed doesn't part them. Someone who is held can't follow it.
        moved, stays = (victim, play[who]) if play[who].holds_on else (who, foe)
        play.set(moved, at=stays.at, footing=stays.footing)


def amend(play: Play, victim: int, hold: Hold, **changes: object) -> None:
    holds = (changed(one, **changes) if one.by == hold.by else one for one in play[victim].holds_on)
    play.set(victim, holds_on=tuple(holds))


def release(play: Play, who: int, told: bool = True) -> None:
    if (victim := play[who].holding) is None:
        return
    play.set(who, holding=None, hands_holding=0)
    # The odds of a blow are worked with only its two fighters there.
    if victim < len(play.world.fighters):
        play.set(victim, holds_on=tuple(one for one in play[victim].holds_on if one.by != who))
        if told:
            play.note(who, "grapple.attack:released", foe=play[victim].name)


def end_all(play: Play, who: int) -> None:
    """A fighter's own hold, and every hold on them."""
    release(play, who)
    for hold in play[who].holds_on:
        if hold.by < len(play.world.fighters):
            release(play, hold.by)
