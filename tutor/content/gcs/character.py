"""A whole file to a fighter's keys."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutor.content.gcs import abilities, defenses, document, mastery, rows
from tutor.content.gcs.armor import armor
from tutor.content.gcs.attributes import Attributes, scores
from tutor.content.gcs.load import encumbrance
from tutor.content.gcs.modes import Mode, modes
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import gather
from tutor.content.gcs.rows import Row, Wrong
from tutor.content.gcs.traits import traits
from tutor.content.gcs.weapons import weapons
from tutor.content.reading import notation
from tutor.content.reading.errors import BadInput
from tutor.engine.core.terms import Trait

_LONGEST_NAME = 60
_HUMAN_REACH = {"punch": 0, "bite": 0, "kick": 1}


@dataclass(frozen=True)
class Imported:
    data: dict[str, Any]
    """What `FighterForm` takes, without the keys that go without saying."""
    left_out: list[str]


def read(path: Path) -> Imported:
    try:
        return convert(document.load(path), rows.tidy(path.stem), Omissions())
    except Wrong as wrong:
        raise BadInput(f"{path}: {wrong}") from wrong


def convert(root: Row, usual_name: str, omitted: Omissions, load: int | None = None) -> Imported:
    """A `load` is the encumbrance level of a sheet that stores one, and keeps it out of skills."""
    rows.check_count(root)
    stored, owned = Attributes(root), gather(root)
    name = root.part("profile").text("name") or usual_name or "Unnamed"
    data = {"name": name[:_LONGEST_NAME].strip(), **scores(root, stored, owned, omitted)}
    found = modes(owned, omitted)
    filled: dict[str, Any] = {
        "encumbrance": encumbrance(root, stored, owned, omitted) if load is None else load,
        **traits(owned, omitted),
    }
    filled |= abilities.skills(owned, Trait.COMBAT_REFLEXES in filled["traits"], omitted)
    filled |= defenses.settle(root, stored, owned, found, data | filled, omitted)
    filled |= mastery.settle(root, owned, found, data | filled, omitted)
    filled["weapons"] = weapons(found, filled["skills"], "shield" in filled, omitted)
    abilities.fast_draws(filled["skills"], filled["weapons"], omitted)
    filled["armor"] = armor(root, owned, omitted)
    if data.get("SM", 0) > 0 and any(map(_is_stretched, found)):
        filled["reach_counts_size"] = True
        omitted.add("A punch, bite or kick has a long reach already, so size adds to no reach.")
    fences = any(weapon.get("fencing") for weapon in filled["weapons"])
    hampered = fences or filled["skills"].keys() & {"judo", "karate"}
    if load is None and filled["encumbrance"] and hampered:
        filled["skills_count_load"] = True
        omitted.add("Fencing, Judo and Karate keep GCS's penalty for load, under every rulebook.")
    if not filled["weapons"]:
        omitted.add("The sheet has no attack that the tutor can play, not even a punch.")
    return Imported(
        data | {key: value for key, value in filled.items() if value}, omitted.sentences()
    )


def _is_stretched(mode: Mode) -> bool:
    """GCS adds nothing to reach for size, but whoever made a giant's sheet may have."""
    usual = _HUMAN_REACH.get(mode.usage.lower())
    reach = mode.keys and mode.keys.get("reach")
    return usual is not None and bool(reach) and max(notation.reach(reach).yards) > usual
