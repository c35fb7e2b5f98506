"""GCA's DR and shields, as GCS's."""

import re

from tutor.content.gca import attacks
from tutor.content.gca.attacks import Data
from tutor.content.gca.document import Node
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.rows import Wrong

MOST_PARTS = 200
_IDS = {name: name for name in ("skull", "face", "neck", "torso", "vitals", "groin")}
_IDS |= {"eyes": "eye", "arms": "arm", "hands": "hand", "legs": "leg", "feet": "foot"}
_SIDES = {f"{side} {id}": id for id in _IDS.values() for side in ("left", "right")}
_DR = re.compile(r"(\d{1,9})(?:/(\d{1,9}))?")
_SHIELD_SKILLS = ("Shield", "Cloak")


def _amounts(written: str) -> dict[str, float] | None:
    """Layers are joined by plus signs, and the second figure of each is against crushing."""
    layers = [_DR.fullmatch(one) for one in re.sub(r"[* ]", "", written or "0").split("+")]
    if not all(layers):
        return None
    most = sum(float(one[1]) for one in layers if one)
    crushing = sum(float(one[2] or one[1]) for one in layers if one)
    return {"all": most} | ({"crushing": crushing - most} if crushing != most else {})


class Body:
    def __init__(self, holder: Node) -> None:
        parts = holder.all("body/bodyitem")
        if len(parts) > MOST_PARTS:
            raise Wrong(f"has more than the limit of {MOST_PARTS} body parts.")
        named = [(part.name.lower(), part) for part in parts]
        # The parts that aren't displayed are groups, such as the whole skin.
        self._parts = [
            (_IDS.get(name, name), part)
            for name, part in named
            if name in _IDS or (name not in _SIDES and part.text("display") != "0")
        ]
        self._sides = [(_SIDES[name], part) for name, part in named if name in _SIDES]

    def locations(self, omitted: Omissions) -> list[Data]:
        found = []
        for id, part in (*self._parts, *self._sides):
            if (amounts := _amounts(written := part.text("dr"))) is None:
                omitted.add("DR that can't be read is left out", f"{part.name} {written}")
            elif "crushing" in amounts:
                omitted.add("The second figure of a split DR is taken to be against crushing.")
            found.append({"id": id, "calc": {"dr": amounts or 0.0}})
        return found

    def keys_of(self, trait: Node) -> Data:
        """The DR that a trait or item gives. A flexible one counts where the total is starred."""
        written = trait.text("armordata/chardr")
        if not (places := {place.lower() for place in trait.listed("armordata/charlocation")}):
            return {}
        flexible = "*" in written
        ids = [
            id
            for id, part in self._parts
            if places & {group.lower() for group in (part.name, *part.listed("group"))}
            and (not flexible or "*" in part.text("dr"))
        ]
        features = [
            {"type": "dr_bonus", "locations": ids, "specialization": against, "amount": amount}
            for against, amount in (_amounts(written) or {}).items()
            if ids and amount
        ]
        return {"features": features, "notes": "flexible" if flexible else "not flexible"}


def shield_modes(item: Node, character: Node) -> list[Data]:
    """An item's modes with their Block, if it is a shield."""
    for mode in item.all("attackmodes/attackmode"):
        skills = attacks.skills(mode.listed("skillused"))
        if skills and skills[0]["name"] in _SHIELD_SKILLS and item.text("armordata/chardb"):
            found = [attacks.weapon(one) for one in attacks.modes(item) or [mode]]
            block = _block(mode, character)
            for one in found:
                one["calc"] |= {"parry": "", "block": block}
            return found
    return []


def _block(mode: Node, character: Node) -> str:
    """The mode's own score, or else that of the skill that it is used with."""
    used = attacks.skills([mode.text("charskillused")])
    levels = (
        skill.text("blocklevel")
        for skill in character.all("traits/skills/trait")
        if used and (skill.name, skill.text("nameext")) == _named(used[0], skill)
    )
    own = mode.text("charblockscore")
    return own if own.isdigit() else next(levels, "") or character.text("basicdefense/blockscore")


def _named(used: Data, skill: Node) -> tuple[str, str]:
    return used["name"], used["specialization"] or skill.text("nameext")
