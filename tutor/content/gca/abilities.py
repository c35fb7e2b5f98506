"""GCA's advantages, skills and spells, as GCS's rows."""

import re

from tutor.content.gca import attacks
from tutor.content.gca.attacks import Data
from tutor.content.gca.document import Node


def row(trait: Node) -> Data:
    """What every kind has."""
    tags = {tag.text("tagname"): tag.text("tagvalue") for tag in trait.all("extended/extendedtag")}
    listed = [one for one in trait.all("modifiers/modifier") if not _is_self_control(one)]
    return {
        "name": trait.full_name,
        "disabled": tags.get("inactive", "").lower() not in ("", "no", "0"),
        "tags": trait.listed("cat"),
        "modifiers": [{"name": _modifier(one)} for one in listed],
        "weapons": [attacks.weapon(mode) for mode in attacks.modes(trait)] or None,
    }


def _is_self_control(modifier: Node) -> bool:
    return modifier.text("group") == "Self-Control"


def _modifier(modifier: Node) -> str:
    details = (modifier.name, modifier.text("nameext"), modifier.text("levelname"))
    return ", ".join(filter(None, details))


def advantage(trait: Node) -> Data:
    """Or a disadvantage. GCA gives level 1 to those that have no levels."""
    found, level = row(trait), trait.number("level")
    grades = trait.listed("calcs/levelnames")
    if level and 1 <= level <= len(grades) and not grades[0].startswith("["):
        found["modifiers"].insert(0, {"name": grades[int(level) - 1]})
    elif level != 1:
        found["levels"] = level
    for modifier in filter(_is_self_control, trait.all("modifiers/modifier")):
        if number := re.search("[0-9]{1,2}", modifier.text("shortname") or modifier.name):
            found["cr"] = float(number[0])
    return found


def skill(trait: Node) -> Data:
    kind = trait.text("type").lower()
    technique = kind.startswith(("tech", "combo"))
    return row(trait) | {
        "name": trait.name,
        "specialization": "" if technique else trait.text("nameext"),
        "default": {"name": trait.text("nameext")} if technique else None,
        "difficulty": re.sub("/wc$", "/w", kind),
        "points": trait.number("points"),
        "calc": {"level": trait.number("level"), "rsl": trait.text("stepoff") + trait.text("step")},
    }


def spell(trait: Node) -> Data:
    return row(trait) | {"name": trait.name, "spell_class": trait.text("ref/class")}
