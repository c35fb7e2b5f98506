"""Skills, wildcard skills and traits."""

import re
from typing import Any

from tutor.content.gcs.attributes import MOST_SCORE
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, bonus
from tutor.content.gcs.rows import Row, enabled
from tutor.content.reading.spelling import fold
from tutor.engine.core.terms import Trait
from tutor.engine.rules.derived_scores import UNARMED_SKILLS

_USED = ("acrobatics", *UNARMED_SKILLS)
_OUT_OF_COMBAT = {"social", "quirk", "language"}
"""Tags of the traits that can't bear on a fight. Every other trait is named."""
_TAGS = ("tags", "categories")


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


def _modifiers(trait: Row) -> list[str]:
    return [one.name for one in trait.tree("modifiers", enabled) if one.name and not one.container]


def _in_full(trait: Row) -> str:
    levels, modifiers = trait.number("levels"), ", ".join(_modifiers(trait))
    return trait.name + f" {levels:g}" * bool(levels) + f" ({modifiers})" * bool(modifiers)


def traits(root: Row, owned: Owned, omitted: Omissions) -> list[str]:
    known = {fold(trait): str(trait) for trait in Trait}
    rows = [row for row in owned.traits if not row.container and row.name]
    stems = [_stem(row.name) for row in owned.traits]
    others = [
        _in_full(row)
        for row in rows
        if (_stem(row.name) not in known or _modifiers(row))
        and not row.has("weapons")
        and not _OUT_OF_COMBAT & {fold(str(tag)) for key in _TAGS for tag in row.items(key)}
    ]
    omitted.name("These traits count only as far as they changed a score on the sheet", others)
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
