"""What there isn't room or an angle for: close combat, the two flanks, and different levels."""

from tutor.engine.core.rulebook import Refused, Step, step
from tutor.engine.core.terms import Flank, Guard
from tutor.engine.rules import hooks
from tutor.engine.rules.attack import levels
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.defense import off_hand
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Defense


@hooks.checking_defense("close.defense")
def _too_close(need: DefenseNeed, defense: Defense) -> None:
    if defense.guard is Guard.BLOCK and need.blow.close:
        raise Refused("close.defense:block")
    if defense.guard is Guard.PARRY and off_hand.is_too_long(need.me, need.blow):
        raise Refused("close.defense:parry")


@hooks.modifier("close.shield")
def _shield_in_the_way(now: Circumstances) -> list[Step]:
    shield = now.me.shield
    return (
        [step("close.shield", -shield.bonus, shield=shield.name)] if shield and shield.bonus else []
    )


@hooks.checking_defense("defense.flank")
def _wrong_side(need: DefenseNeed, defense: Defense) -> None:
    me, flank = need.me, need.blow.flank
    if defense.guard is Guard.BLOCK and flank is Flank.RIGHT:
        raise Refused("defense.flank:block", who=me.name)
    if defense.guard is Guard.PARRY and off_hand.is_wrong_side(me, need.blow):
        raise Refused("defense.flank:parry", who=me.name)


@hooks.modifier("height.defense")
def _higher_or_lower(now: Circumstances) -> list[Step]:
    assert now.blow is not None
    feet = levels.in_melee(now.blow)
    edge, way = int(now.rules.row("height.defense", abs(feet))), "below" if feet > 0 else "above"
    return [step("height.defense", -edge if feet > 0 else edge, feet=abs(feet), way=way)] * bool(
        edge
    )
