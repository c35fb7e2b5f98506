"""What there isn't room or an angle for: close combat, the two flanks, and different levels."""

from tutor.engine.core.rulebook import Refused, Step, step
from tutor.engine.core.terms import Flank, Guard
from tutor.engine.rules import hooks
from tutor.engine.rules.attack import levels
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import bare_handed
from tutor.engine.state.declarations import Defense
from tutor.engine.state.sheet import CLOSE


@hooks.checking_defense("close.defense")
def _too_close(need: DefenseNeed, defense: Defense) -> None:
    if need.blow.close and defense.guard is not Guard.DODGE:
        short = bare_handed(need.me) or any(CLOSE in way.reach for way in need.me.ways())
        if defense.guard is Guard.BLOCK or not short:
            raise Refused(f"close.defense:{defense.guard}")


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
    if defense.guard is Guard.PARRY and flank is (Flank.RIGHT if me.off_hand else Flank.LEFT):
        if me.weapon and not (bare_handed(me) or me.weapon.two_handed or me.second is not None):
            raise Refused("defense.flank:parry", who=me.name)


@hooks.modifier("height.defense")
def _higher_or_lower(now: Circumstances) -> list[Step]:
    assert now.blow is not None
    feet = levels.in_melee(now.blow)
    edge, way = int(now.rules.row("height.defense", abs(feet))), "below" if feet > 0 else "above"
    return [step("height.defense", -edge if feet > 0 else edge, feet=abs(feet), way=way)] * bool(
        edge
    )
