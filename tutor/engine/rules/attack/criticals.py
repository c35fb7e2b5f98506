"""The critical tables. They are the publisher's, so only a house's own can be looked up."""

from collections.abc import Sequence

from tutor.engine.asking import Answer, Need, Play
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Critical, RollName
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.injury import falling
from tutor.engine.state.events import Threw
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Weapon

MISHAPS = (
    Critical.WEAPON_DROPPED,
    Critical.WEAPON_UNREADY,
    Critical.WEAPON_BROKEN,
    Critical.FALL,
    Critical.OFF_BALANCE,
)


class CriticalNeed(Need[Critical | None], frozen=True):
    """What the row says. None leaves it to the rulebook."""

    table: str
    row: int | None

    def check(self, answer: Answer) -> None:
        if answer not in self.options():
            raise Refused("critical.effect:wrong", table=self.rules.rules[self.table].name)

    def options(self) -> Sequence[Critical | None]:
        return [None, *(MISHAPS if self.table == "critical.miss" else Critical)]


def consult(play: Play, who: int, table: str, commonest: Critical) -> Critical:
    own = bool(play.rules.rules[table].table)
    roll = play.ask(play.dice_need(who, RollName.CRITICAL, 3, None, optional=not own))
    if roll is None:
        play.note(who, f"{table}:unrolled")
    else:
        play.emit(Threw(who, RollName.CRITICAL, roll))
        play.note(who, table, row=roll.total)
    picked = play.ask(
        CriticalNeed(play.rules, play.world, who, table, roll.total if roll else None)
    )
    if picked is None and own and roll is not None:
        picked = Critical(play.rules.row(table, roll.total))
        play.note(who, f"{table}:read", effect=picked)
        return picked
    if picked is None:
        play.note(who, "critical.commonest", effect=commonest)
        return commonest
    play.note(who, "critical.effect", effect=picked)
    return picked


def is_in_hand(me: Fighter, weapon: Weapon) -> bool:
    """Whether a blow is with the weapon that a critical miss would cost."""
    return not weapon.bare and (not weapon.second or weapon == me.weapon)


def critical_miss(play: Play, who: int, with_weapon: bool) -> None:
    with_weapon = with_weapon and weapon_handling.armed(play[who])
    commonest = Critical.WEAPON_DROPPED if with_weapon else Critical.OFF_BALANCE
    mishap(play, who, consult(play, who, "critical.miss", commonest))


def mishap(play: Play, who: int, effect: Critical | None) -> None:
    """Apply an effect that is not about damage."""
    me = play[who]
    if effect is Critical.WEAPON_DROPPED:
        weapon_handling.drop_weapon(play, who, "weapon.dropped")
    elif effect is Critical.WEAPON_BROKEN:
        weapon_handling.lose_weapon(play, who, "critical.effect:broken", None)
    elif effect is Critical.WEAPON_UNREADY and me.weapon and weapon_handling.armed(me):
        play.set(who, unready=max(1, me.unready))
        play.note(who, "weapon.unready", weapon=me.weapon.name)
    elif effect is Critical.FALL:
        falling.fall(play, who, "critical.effect:fall")
    elif effect is Critical.OFF_BALANCE:
        play.set(who, off_balance=True)
        play.note(who, "defense.off_balance")
