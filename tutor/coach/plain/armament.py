"""A tactic's rough measure of an attack, and which weapon and grip suit a foe."""

from collections.abc import Iterator
from fractions import Fraction

from tutor.engine.core.dice import Roll, ways
from tutor.engine.core.terms import BODIES, Chore, Location, Maneuver, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.rules.injury.damage import damage
from tutor.engine.rules.movement import routes
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Action, Blow
from tutor.engine.state.fighter import Fighter

GOOD_SHOT = 12
"""A target worth shooting at without more aim, and worth trading down to for the vitals."""
_WORTH_A_TURN = Fraction(3, 2)
"""How much better another weapon must be, for a turn to go on drawing it."""


def to_hit(need: TurnNeed, attack: Action) -> int:
    """What an attack's hardest blow needs, or 0 if it is illegal."""
    return min(test.target for _, test in need.preview(attack)) if need.allows(attack) else 0


def worth(need: TurnNeed, index: int, foe: Fighter) -> int:
    """The injury from a poor, a fair and a good roll, weighted by skill. 0 can't hurt the foe."""
    me = need.me
    weapon = me.sheet.weapons[index]
    if weapon.damage is None:
        return 0
    blow, dice = Blow(me.id, foe.id, weapon), weapon.damage.count
    hits = (
        damage(need.rules, me, foe, blow, Location.TORSO, Roll(total), None)
        for total in (2 * dice, 7 * dice // 2, 5 * dice)
    )
    lands = sum(count for total, count in ways(3).items() if total <= weapon.skill)
    return lands * sum(hit.injury + hit.fatigue for hit in hits)


def _is_odd(foe: Fighter) -> bool:
    return bool(foe.sheet.vulnerability) or any(map(foe.has, BODIES))


def at_hand(need: TurnNeed, foe: Fighter) -> list[int]:
    """The weapons that take no Ready, in the order to try them."""
    me = need.me
    if not _is_odd(foe):
        return me.usable()
    return sorted(me.usable(), key=lambda n: (me.sheet.weapons[n].bare, -worth(need, n, foe)))


def changes(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    """From one hand weapon to another that hurts this foe far more."""
    me = need.me
    if not _is_odd(foe) or me.weapon is None or me.weapon.ranged:
        return

    def best_with(index: int | None) -> int:
        return max(worth(need, mode, foe) for mode in changed(me, held=index).modes())

    others = (n for n, one in enumerate(me.sheet.weapons) if one.kind is WeaponKind.MELEE)
    for index in sorted(others, key=best_with, reverse=True):
        if best_with(index) > _WORTH_A_TURN * best_with(me.held):
            yield Action(Maneuver.READY, chore=Chore.DRAW, weapon=index)


def _shorter_grip(me: Fighter, foe: Fighter) -> int | None:
    """The grip for a foe who has got inside the reach of a long weapon."""
    yards = max(1, me.at.distance(foe.at))
    return yards if me.grip is not None and yards < me.grip and yards in me.grips() else None


def regrips(need: TurnNeed, foe: Fighter) -> Iterator[Action]:
    me = need.me
    if (grip := _shorter_grip(me, foe)) is not None:
        ready = Action(Maneuver.READY, chore=Chore.GRIP, grip=grip)
        if me.at == foe.at:
            yield changed(ready, path=routes.away(need.world, me.id, 1))
        yield ready


def has_better(need: TurnNeed, index: int, foe: Fighter) -> bool:
    """Whether this is a punch or a kick from someone with a weapon that could serve instead."""
    me = need.me
    if me.sheet.weapons[index].kind not in (WeaponKind.UNARMED, WeaponKind.KICK):
        return False
    if me.weapon is None or me.weapon.bare or me.loaded() == 0:
        return False
    return me.at != foe.at or any(map(need.allows, regrips(need, foe)))
