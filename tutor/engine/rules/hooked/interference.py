"""How defending, or being hit, breaks off an Aim, an Evaluate or a Concentrate."""

from tutor.engine.asking import Play
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import FULL_TURN, Maneuver, RollName
from tutor.engine.rules import hooks
from tutor.engine.rules.wildcards.roll_spends import attempt
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.events import Damaged
from tutor.engine.state.fighter import Fighter, Focus


def _kept_up(who: Fighter) -> Focus | None:
    return who.focus if who.focus is not None and who.focus.maneuver in FULL_TURN else None


@hooks.after_defense("focus.defense")
def _ended(play: Play, blow: Blow, _: Defense) -> None:
    who = blow.defender
    if (focus := _kept_up(play[who])) is not None:
        if play.rules.method("focus.defense") == "any" or focus.maneuver is Maneuver.AIM:
            play.set(who, focus=None)
            play.note(who, "focus.defense", maneuver=focus.maneuver)


@hooks.after_defense("focus.concentrate")
def _distracted(play: Play, blow: Blow, _: Defense) -> None:
    focus = _kept_up(play[blow.defender])
    if focus is not None and focus.maneuver is Maneuver.CONCENTRATE:
        _hold_on(play, blow.defender, focus, distracted=True)


@hooks.after_hit("focus.hit")
def _jolted(play: Play, _: Blow, hit: Damaged) -> None:
    if (focus := _kept_up(play[hit.who])) is None or not play[hit.who].active:
        return
    if play.rules.method("focus.hit") == "any" or (hit.injury and focus.maneuver is Maneuver.AIM):
        _hold_on(play, hit.who, focus, distracted=False)


def _hold_on(play: Play, who: int, focus: Focus, distracted: bool) -> None:
    will = step("focus.hit", play[who].sheet.will)
    steps = (will, *play.rules.steps("focus.concentrate", distracted))
    if attempt(play, Test(RollName.WILL, who, steps)).succeeded:
        play.note(who, "focus.hit:kept", maneuver=focus.maneuver)
    else:
        play.set(who, focus=None)
        play.note(who, "focus.hit:lost", maneuver=focus.maneuver)
