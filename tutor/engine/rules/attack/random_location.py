"""Where a hit lands when dice pick the place."""

from tutor.engine.asking import Play
from tutor.engine.core.terms import LOWER_PARTS, Cover, Location, RollName
from tutor.engine.rules.attack.legal_blows import scatters
from tutor.engine.rules.attack.sight_lines import HALF_COVERED
from tutor.engine.rules.injury import bodies
from tutor.engine.state.declarations import Blow
from tutor.engine.state.events import Threw


def part_hit(play: Play, blow: Blow, victim: int, aimed_at: Location) -> Location | None:
    """None if the cover takes it."""
    rules, who = play.rules, blow.attacker
    if not scatters(rules, blow):
        return aimed_at
    roll = play.dice(who, RollName.LOCATION)
    location = Location(rules.row("location.random", roll.total)).part
    play.emit(Threw(who, RollName.LOCATION, roll))
    play.note(who, "location.random", row=roll.total, location=location)
    if bodies.lacks(rules, play[victim], location):
        play.note(victim, "body.missing", location=location)
        location = Location.TORSO
    if blow.cover is Cover.HALF and rules.has("cover.random") and _is_hidden(play, who, location):
        play.note(victim, "cover.random", location=location)
        return None
    return location


def _is_hidden(play: Play, who: int, location: Location) -> bool:
    if location not in HALF_COVERED:
        return location in LOWER_PARTS
    roll = play.dice(who, RollName.COVER, 1)
    play.emit(Threw(who, RollName.COVER, roll))
    hidden = roll.total >= play.rules.number("cover.random")
    play.note(who, "cover.random:" + ("low" if hidden else "clear"), roll=roll.total)
    return hidden
