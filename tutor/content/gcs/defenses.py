"""Taking GCS's Dodge, Parry and Block apart, so that any rulebook can put them together."""

from dataclasses import dataclass
from math import floor
from typing import Any

from tutor.content.gcs import names
from tutor.content.gcs.attributes import MOST_SCORE, Attributes, speed_of
from tutor.content.gcs.modes import PAST_LIMITS, Mode
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, bonus, features
from tutor.content.gcs.rows import Row, Wrong
from tutor.engine.core.terms import Guard, Trait, WeaponKind
from tutor.engine.rules.derived_scores import UNARMED_SKILLS

_BASE = 3
"""GCS adds this to half a skill, or to Basic Speed, whatever the table's rulebook does."""
_MOST_SHIFT = 100


@dataclass(frozen=True)
class _Shield:
    mode: Mode
    block: int
    inside: int
    """The Defense Bonus that is in the stored scores."""
    outside: int

    @property
    def bonus(self) -> int:
        return min(_MOST_SHIFT, self.inside + self.outside)


def _shields(modes: list[Mode]) -> list[_Shield]:
    """One for each item that can block, the best first."""
    best: dict[Row, tuple[int, Mode]] = {}
    for mode in modes:
        if mode.block and 1 <= mode.skill <= MOST_SCORE:
            if mode.owner not in best or mode.block.value > best[mode.owner][0]:
                best[mode.owner] = mode.block.value, mode
    found = []
    for item, (block, mode) in best.items():
        outside = sum(
            amount
            for feature, amount in features(item, "conditional_modifier")
            if all(guard in feature.text("situation").lower() for guard in Guard)
        )
        inside = min(bonus([item], guard) for guard in Guard)
        found.append(_Shield(mode, block, max(0, inside), max(0, int(outside))))
    return sorted(found, key=lambda shield: (-shield.bonus, -shield.block))


def _half(skill: int) -> int:
    return skill // 2 + _BASE


def settle(
    root: Row,
    stored: Attributes,
    owned: Owned,
    modes: list[Mode],
    data: dict[str, Any],
    omitted: Omissions,
) -> dict[str, Any]:
    """The shield and the sheet's own bonuses. Each mode is given its Parry figure."""
    whole = {
        guard: int(root.calc.number(f"{guard}_bonus"))
        if root.has("calc")
        else bonus(owned.active, guard)
        for guard in Guard
    }
    shields = _shields(modes)
    counted = sum(shield.inside for shield in shields) + (Trait.COMBAT_REFLEXES in data["traits"])
    own = {guard: whole[guard] - counted for guard in Guard}
    own[Guard.DODGE] += _odd_dodge(root, stored, speed_of(data), whole[Guard.DODGE])
    found: dict[str, Any] = {}
    if shields:
        first = shields[0]
        own[Guard.BLOCK] = first.block - _half(first.mode.skill) - counted
        shield = {"name": names.short(first.mode.owner.name) or "shield", "skill": first.mode.skill}
        found["shield"] = shield | ({"bonus": first.bonus} if first.bonus else {})
        spares = [other.mode.owner.name or "unnamed" for other in shields[1:]]
        omitted.name("A fighter has one shield, so these are left out", spares)
    for mode in modes:
        if mode.kind is WeaponKind.BASH and not (shields and mode.owner is shields[0].mode.owner):
            mode.keys = None
        if mode.keys and mode.parry:
            mode.keys["parry"] = mode.parry.value - _half(mode.skill) - whole[Guard.PARRY]
            if abs(mode.keys["parry"]) > _MOST_SHIFT:
                omitted.add(PAST_LIMITS, mode.label)
                mode.keys = None
    for guard, figure in own.items():
        if abs(figure) > _MOST_SHIFT:
            raise Wrong(f"has {figure:+} to {guard}, which is past the limit of {_MOST_SHIFT}.")
    _check_bare_hands(modes, data, whole[Guard.PARRY], omitted)
    return found | {"defense_bonus": {str(guard): n for guard, n in own.items() if n}}


def _odd_dodge(root: Row, stored: Attributes, speed: float, whole_bonus: int) -> int:
    """How far a sheet with its own way of finding Dodge is from the usual one."""
    usual, listed = floor(speed) + _BASE, root.calc.items("dodge")
    # The stored Dodge is halved for someone badly hurt or tired, and is never below 1.
    if listed and stored.is_full("hp") and stored.is_full("fp"):
        dodge = int(Row({"dodge": listed[0]}, "calc.").number("dodge"))
        if dodge > 1:
            return dodge - whole_bonus - usual
    base = stored.value("dodge")
    return 0 if base is None else floor(base) - usual


def _check_bare_hands(
    modes: list[Mode], data: dict[str, Any], whole_bonus: int, omitted: Omissions
) -> None:
    """The engine parries on the best unarmed skill, where GCS gives each attack its own Parry."""
    bare = [mode for mode in modes if mode.kind is WeaponKind.UNARMED]
    theirs = max((mode.parry.value for mode in bare if mode.parry), default=None)
    if theirs is None:
        omitted.add("The sheet has no bare-handed Parry, but the tutor allows everyone one.")
        return
    played = [(mode.skill, mode.keys.get("parry", 0)) for mode in bare if mode.keys]
    levels = [data["skills"].get(name, 0) for name in UNARMED_SKILLS]
    best = max(data.get("DX", 10), *levels, *(skill for skill, _ in played))
    figure = max((figure for skill, figure in played if skill == best and figure), default=0)
    if gap := _half(best) + figure + whole_bonus - theirs:
        omitted.add(
            f"The bare-handed Parry is {gap:+} from the sheet's, since the tutor always uses "
            "the best of DX and the unarmed skills."
        )
