"""Fighting and shooting between different heights."""

from math import ceil

from tutor.engine.core.rulebook import Refused, Rulebook, Step
from tutor.engine.core.terms import HEAD, LOWER_PARTS, WeaponKind
from tutor.engine.state.declarations import Blow

_FEET_A_YARD = 3
_NOTICED, _OVER_THE_LEGS, _UNDER_THE_HEAD = 2, 4, 5


def in_melee(blow: Blow) -> int:
    """The attacker's height in feet, less what a long weapon makes up for."""
    made_up = _FEET_A_YARD * max(0, max(blow.weapon.reach) - 1)
    feet = max(0, abs(blow.higher) - made_up)
    return feet if blow.higher > 0 else -feet


def check(rules: Rulebook, blow: Blow) -> None:
    if not blow.higher or not rules.has("height.reach"):
        return
    feet, most, part = in_melee(blow), rules.number("height.reach"), blow.location
    facts = {"feet": abs(blow.higher), "weapon": blow.weapon.name, "location": part}
    if abs(feet) > most:
        raise Refused("height.reach:none", **facts)
    far = (feet >= _OVER_THE_LEGS and part in LOWER_PARTS) or (
        feet <= -_UNDER_THE_HEAD and part in HEAD
    )
    only = abs(feet) == most and part not in (HEAD if feet > 0 else LOWER_PARTS)
    if (far or only) and rules.has("location.choice"):
        raise Refused("height.reach:part", **facts)


def to_hit(rules: Rulebook, blow: Blow) -> list[Step]:
    feet, part = in_melee(blow), blow.location
    if not rules.has("height.location") or not _NOTICED <= abs(feet) < rules.number("height.reach"):
        return []
    if feet > 0 and part in HEAD:
        return rules.steps("height.location")
    sign = -1 if part in HEAD else (-1 if feet > 0 else 1) if part in LOWER_PARTS else 0
    return rules.steps("height.location.low", sign, way="down" if feet > 0 else "up", location=part)


def effective_range(rules: Rulebook, blow: Blow) -> int:
    yards = abs(blow.higher) // _FEET_A_YARD
    if not yards or blow.weapon.kind is WeaponKind.BEAM or not rules.has("height.range"):
        return blow.distance
    if blow.higher < 0:
        return blow.distance + yards
    return max(blow.distance - yards // 2, ceil(blow.distance / 2))
