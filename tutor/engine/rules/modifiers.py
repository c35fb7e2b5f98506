"""Modifiers that no shipped rulebook has: a house's named ones, and a GM's own."""

from collections.abc import Collection

from tutor.engine.core.rulebook import Rulebook, Step
from tutor.engine.core.terms import Guard, Posture, RollName
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Weapon

ALWAYS = "always"
_BY_WEAPON = (ALWAYS, "melee", "ranged")
_BY_POSTURE = (*_BY_WEAPON, *map(str, Posture), *(f"foe {posture}" for posture in Posture))
CONDITIONS: dict[str, tuple[str, ...]] = {
    RollName.ATTACK: _BY_POSTURE,
    RollName.DEFENSE: _BY_POSTURE,
    **dict.fromkeys(Guard, _BY_POSTURE),
    RollName.DAMAGE: _BY_WEAPON,
    RollName.FEINT: (ALWAYS,),
    RollName.RESIST: (ALWAYS,),
    RollName.ACROBATICS: (ALWAYS,),
    RollName.STUN: (ALWAYS,),
    RollName.CONSCIOUSNESS: (ALWAYS,),
    RollName.DEATH: (ALWAYS,),
}
"""Each roll that takes such modifiers, with what they can depend on."""


def own_modifiers(
    rules: Rulebook,
    rolls: Collection[str],
    me: Fighter,
    foe: Posture | None = None,
    weapon: Weapon | None = None,
) -> list[Step]:
    """The steps for one of `me`'s rolls. `weapon` is the one that is attacking."""
    if not rules.modifiers:
        return []
    facts = {ALWAYS, str(me.posture)}
    facts |= {f"foe {foe}"} if foe else set()
    facts |= {"ranged" if weapon.ranged else "melee"} if weapon else set()
    return [
        Step(rule.id, rules.number(rule.id), {})
        for rule in rules.modifiers
        if rule.roll in rolls
        and (rule.id in me.sheet.modifiers or (rule.when and facts.issuperset(rule.when)))
    ]
