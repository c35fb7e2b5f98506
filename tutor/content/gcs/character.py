"""A whole file to a fighter's keys."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tutor.content.gcs import abilities, defenses, document, rows
from tutor.content.gcs.armor import armor
from tutor.content.gcs.attributes import Attributes, scores
from tutor.content.gcs.load import encumbrance
from tutor.content.gcs.modes import modes
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import gather
from tutor.content.gcs.rows import Row, Wrong
from tutor.content.gcs.weapons import weapons
from tutor.content.reading.errors import BadInput

_LONGEST_NAME = 60


@dataclass(frozen=True)
class Imported:
    data: dict[str, Any]
    """What `FighterForm` takes, without the keys that go without saying."""
    left_out: list[str]


def read(path: Path) -> Imported:
    try:
        return _convert(document.load(path), rows.tidy(path.stem))
    except Wrong as wrong:
        raise BadInput(f"{path}: {wrong}") from wrong


def _convert(root: Row, usual_name: str) -> Imported:
    rows.check_count(root)
    omitted, stored, owned = Omissions(), Attributes(root), gather(root)
    name = root.part("profile").text("name") or usual_name or "Unnamed"
    data = {"name": name[:_LONGEST_NAME].strip(), **scores(stored, omitted)}
    omitted.name("Spells are left out", [spell.name or "unnamed" for spell in owned.spells])
    found = modes(owned, omitted)
    filled: dict[str, Any] = {
        "encumbrance": encumbrance(root, stored, owned, omitted),
        "traits": abilities.traits(root, owned, omitted),
        **abilities.skills(owned, omitted),
    }
    filled |= defenses.settle(root, stored, owned, found, data | filled, omitted)
    filled["weapons"] = weapons(found, "shield" in filled, omitted)
    filled["armor"] = armor(root, omitted)
    fences = any(weapon.get("fencing") for weapon in filled["weapons"])
    if filled["encumbrance"] and (fences or filled["skills"].keys() & {"judo", "karate"}):
        filled["skills_count_load"] = True
        omitted.add("Fencing, Judo and Karate keep GCS's penalty for load, under every rulebook.")
    if not filled["weapons"]:
        omitted.add("The sheet has no attack that the tutor can play, not even a punch.")
    return Imported(
        data | {key: value for key, value in filled.items() if value}, omitted.sentences()
    )
