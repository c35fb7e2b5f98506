"""Skills, techniques and wildcard skills."""

import re
from typing import Any

from tutor.content.equipment_form import fast_draw_for
from tutor.content.gcs.attributes import MOST_SCORE
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned
from tutor.content.gcs.rows import Row
from tutor.content.reading.spelling import fold
from tutor.engine.core.terms import STRUNG
from tutor.engine.rules.derived_scores import UNARMED_SKILLS

_USED = ("acrobatics", "wrestling", "sumo wrestling", *UNARMED_SKILLS)
_FAST_DRAW = "fast draw"
_TECHNIQUES = {"kicking": "kicking", "dual weapon attack": "dual-weapon attack"}


def _stem(name: str) -> str:
    return fold(name.partition("(")[0])


def skills(owned: Owned, reflexes: bool, omitted: Omissions) -> dict[str, Any]:
    levels: dict[str, int] = {}
    wildcards: dict[str, int] = {}
    for row in owned.skills:
        name, level = row.name, int(row.calc.number("level"))
        difficulty = row.text("difficulty").lower()
        if not name or level < 1 or row.number("points") <= 0:
            continue
        if row.has("default") or (difficulty and "/" not in difficulty):
            _technique(row, levels, omitted)
        elif difficulty.endswith("/w"):
            if relative := re.fullmatch(r".*?([+-]\d\d?)|[^\d+-]+", row.calc.text("rsl")):
                wildcards[name[:60]] = int(relative[1] or 0)
            else:
                omitted.add("Wildcard skills with no relative level are left out", name)
        elif level > MOST_SCORE:
            omitted.add("Skills past the tutor's limits are left out", name)
        else:
            # The sheet's level has Combat Reflexes in it, which the engine adds itself.
            level = max(1, level - (reflexes and _stem(name) == _FAST_DRAW))
            special = row.filled("specialization")
            name = _stem(name) if _stem(name) in _USED else name + f" ({special})" * bool(special)
            levels[name.lower()] = max(level, levels.get(name.lower(), 0))
    return {"skills": levels, "wildcards": wildcards}


def _technique(row: Row, levels: dict[str, int], omitted: Omissions) -> None:
    name, level = _TECHNIQUES.get(_stem(row.name)), int(row.calc.number("level"))
    if name is None or level > MOST_SCORE:
        omitted.add("Techniques count only where they raise a weapon's skill", row.name)
        return
    levels[name] = max(level, levels.get(name, 0))
    if name != "kicking":
        omitted.add("Dual-Weapon Attack is for one skill, but the tutor uses its level with any.")


def fast_draws(skills: dict[str, int], weapons: list[dict[str, Any]], omitted: Omissions) -> None:
    """Name each Fast-Draw that is for none of the weapons."""
    for skill, level in skills.items():
        if _stem(skill) == _FAST_DRAW and not any(
            one.get("fast_draw") == level
            or fast_draw_for(one["name"], one.get("kind") in STRUNG, {fold(skill): level})
            for one in weapons
        ):
            omitted.add("These are for no weapon here", skill.title())


class Training:
    """Which skills have points in them."""

    def __init__(self, owned: Owned) -> None:
        rows = [row for row in owned.skills if row.number("points") > 0]
        self._known = {(fold(row.name), fold(row.filled("specialization"))) for row in rows}
        self._known |= {(name, "") for name, _ in self._known}

    def covers(self, name: str, specialization: str) -> bool:
        return (name, specialization) in self._known
