"""Skills, wildcard skills and traits."""

import re
from typing import Any

from tutor.content.gcs.attributes import MOST_SCORE
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, bonus
from tutor.content.gcs.rows import Row
from tutor.content.reading.spelling import fold
from tutor.engine.core.terms import Trait
from tutor.engine.rules.derived_scores import UNARMED_SKILLS

_USED = ("acrobatics", *UNARMED_SKILLS)
_MISSED = re.compile(
    r"injury tolerance|weapon master|trained by a master|extra attack|vulnerability|hard to"
    r"|unkillable|regeneration|berserk|peripheral vision|flight|one (hand|arm|eye)|no manip|luck"
)
"""Traits that a player would miss in a fight, which are named."""


def _stem(name: str) -> str:
    return fold(name.partition("(")[0])


def skills(owned: Owned, omitted: Omissions) -> dict[str, Any]:
    levels: dict[str, int] = {}
    wildcards: dict[str, int] = {}
    for row in owned.skills:
        name, level = row.name, int(row.calc.number("level"))
        difficulty = row.text("difficulty").lower()
        if not name or level < 1 or row.number("points") <= 0:
            continue
        if row.has("default") or (difficulty and "/" not in difficulty):
            omitted.add("Techniques count only where they raise a weapon's skill", name)
        elif difficulty.endswith("/w"):
            if relative := re.fullmatch(r".*?([+-]\d\d?)|[^\d+-]+", row.calc.text("rsl")):
                wildcards[name[:60]] = int(relative[1] or 0)
            else:
                omitted.add("Wildcard skills with no relative level are left out", name)
        elif level > MOST_SCORE:
            omitted.add("Skills past the tutor's limits are left out", name)
        else:
            special = row.filled("specialization")
            name = _stem(name) if _stem(name) in _USED else name + f" ({special})" * bool(special)
            levels[name.lower()] = max(level, levels.get(name.lower(), 0))
    return {"skills": levels, "wildcards": wildcards}


def traits(root: Row, owned: Owned, omitted: Omissions) -> list[str]:
    known = {fold(trait): str(trait) for trait in Trait}
    rows = [row for row in owned.traits if not row.container and row.name]
    stems = [_stem(row.name) for row in owned.traits]
    others = [row.name for row in rows if _stem(row.name) not in known and not row.has("weapons")]
    missed = [name for name in others if _MISSED.search(name.lower())]
    omitted.name("The tutor has no rules for these traits", missed)
    if len(others) > len(missed):
        omitted.add("Other traits count only as far as they changed a score on the GCS sheet.")
    if size := int(root.part("profile").number("SM")) + bonus(owned.active, "sm"):
        omitted.add(f"The Size Modifier of {size:+} is left out.")
    return list(dict.fromkeys(known[stem] for stem in stems if stem in known))


class Training:
    """Which skills have points in them."""

    def __init__(self, owned: Owned) -> None:
        rows = [row for row in owned.skills if row.number("points") > 0]
        self._known = {(fold(row.name), fold(row.filled("specialization"))) for row in rows}
        self._known |= {(name, "") for name, _ in self._known}

    def covers(self, name: str, specialization: str) -> bool:
        return (name, specialization) in self._known
