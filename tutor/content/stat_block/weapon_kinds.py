"""A stat block never says what kind of weapon an attack is, so its name and figures must."""

import re

from tutor.engine.core.terms import WeaponKind

_RANGED = {
    WeaponKind.CROSSBOW: "crossbow|arbalest|prodd",
    WeaponKind.BOW: "(?:long|short|great)?bow|sling|arrow",
    WeaponKind.BEAM: "laser|blaster",
    WeaponKind.GUN: r"\w*gun|pistol|revolver|rifle|musket|carbine|smg|blunderbuss|derringer",
    WeaponKind.THROWN: "thrown|throwing|hurled|javelin|dart|shuriken|bolas",
    WeaponKind.INNATE: r"breath|spit|spray|\w*bolt|\w+ball|jet|gaze|ray|blast|missile",
}
_THROWABLE = "spear|axe|hatchet|knife|dagger|rock|stone|boulder|harpoon"
_BLOWS = "attack|strike|bash|rush|slap|lash|swipe|sweep|smash|slam|slash"
_BODILY = {
    WeaponKind.BASH: "shield",
    WeaponKind.KICK: "kick|hoof|hooves|stomp|trample",
    WeaponKind.UNARMED: (
        "punch|fist|bite|fang|teeth|jaw|maw|beak|peck|mandible|claw|talon|paw|pincer|rake|swipe"
        "|horn|antler|tusk|gore|butt|headbutt|tail|sting|stinger|tentacle|tendril|pseudopod|wing"
        "|touch|slam|tongue|vine|branch|limb|unarmed|brawling|karate|boxing|elbow|knee"
    ),
}


def _named(name: str, words: str) -> bool:
    return bool(re.search(rf"\b(?:{words})(?:e?s)?\b", name))


def kind_of(name: str, figures: str, has_reach: bool) -> WeaponKind:
    if not has_reach:
        shoots = re.search(r"(?i)\b(?:ranged|(?:acc|range|rof|1/2d)\W+x?\d)", figures)
        for kind, words in _RANGED.items():
            if _named(name, words) and (shoots or not _named(name, "butt|whip|bash")):
                return kind
        if re.search(r"(?i)\b(?:rcl|recoil)\b", figures) and re.search(r"(?i)\bbulk\b", figures):
            return WeaponKind.GUN
        if shoots and re.search(r"\d", name) and re.search(r"(?i)\bpi(?:ercing)?\b", figures):
            return WeaponKind.GUN
        if shoots:
            return WeaponKind.THROWN if _named(name, _THROWABLE) else WeaponKind.INNATE
    # The last word says what it is: a claw hammer is no claw.
    last = re.split(r" (?:or|and|of|with) ", name)[0].split()[-1]
    bodily = (
        kind
        for kind, words in _BODILY.items()
        if _named(last, words) or (_named(name, words) and _named(last, _BLOWS))
    )
    return next(bodily, WeaponKind.MELEE)
