"""DR by location and damage type, as the body plan stores it."""

import re
from collections.abc import Iterator

from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.rows import Row, Wrong, tidy
from tutor.content.reading import notation
from tutor.engine.core.terms import LOCATIONS, DamageType, Location

Protection = dict[DamageType, int]
PARTS = [part for part in LOCATIONS if not part.startswith(("weapon", "shield"))]
_IDS = {str(part): part for part in PARTS} | {f"{part}s": part for part in PARTS}
_IDS |= {"feet": Location.FOOT}
_STAND_INS = {Location.TORSO: ("chest", "body", "abdomen"), Location.SKULL: ("brain", "head")}
_PIERCING = [kind for kind in DamageType if kind.startswith("pi")]
_BURNING = [DamageType.BURNING, DamageType.TIGHT_BEAM_BURNING]
_TYPES = {word: [kind] for word, kind in notation.TYPE_WORDS.items()}
_TYPES |= {str(kind): [kind] for kind in DamageType}
_TYPES |= {"piercing": _PIERCING, "pi": _PIERCING, "burning": _BURNING, "burn": _BURNING}
_TYPES |= {"fire": [DamageType.BURNING]}
_TYPE_WORD = re.compile(
    rf"(?<!\w)({'|'.join(map(re.escape, sorted(_TYPES, key=len, reverse=True)))})(?![\w+])"
)
_FILLER = {"and", "or", "all", "damage", "type", "types", "attacks", "vs", "against", "only"}
_NEGATIONS = {"non", "not", "except", "but"}


def places(root: Row, omitted: Omissions) -> dict[Location, Row]:
    """The location of the body plan that stands for each of the tutor's."""
    settings = root.part("settings")
    plan = settings.part("body_type" if settings.has("body_type") else "hit_locations")
    listed = list(_locations(plan))
    return _by_part(listed, omitted) if listed else {}


def id_of(place: Row) -> str:
    return place.text("id").lower() or "unnamed"


def _locations(plan: Row) -> Iterator[Row]:
    for place in plan.rows("locations"):
        yield place
        yield from _locations(place.part("sub_table"))


def types_in(words: str) -> list[DamageType] | None:
    """The damage types that a key such as "non-crushing" means, if that is all that it says."""
    named = [kind for word in _TYPE_WORD.findall(words) for kind in _TYPES[word]]
    rest = set(re.findall(r"\w+", _TYPE_WORD.sub(" ", words))) - _FILLER
    if rest - _NEGATIONS:
        return None
    if rest or not named:
        return [kind for kind in DamageType if kind not in named]
    return list(dict.fromkeys(named))


def stored(place: Row, omitted: Omissions, front: bool) -> Protection:
    if not isinstance(place.calc.data.get("dr"), dict):
        return protection({"all": place.calc.number("dr")}, omitted, front)
    amounts = place.calc.part("dr")
    return protection({key: amounts.number(key) for key in amounts.data}, omitted, front)


def protection(amounts: dict[str, float], omitted: Omissions, front: bool) -> Protection:
    found = dict.fromkeys(DamageType, int(amounts.get("all", 0)))
    for key, amount in amounts.items():
        if key == "all" or not (more := int(amount)):
            continue
        words, frontal = re.subn(r"\bfront(al)?\b", "", tidy(key).lower())
        if (kinds := types_in(words)) is None:
            omitted.add("DR against these is left out", tidy(key).lower())
        elif "fire" in words:
            omitted.add("DR against fire is counted against all plain burning damage.")
        for kind in kinds or ():
            found[kind] += more * (front or not frontal)
    if max(found.values()) > notation.MOST_DR:
        raise Wrong(f"a DR is past the limit of {notation.MOST_DR:,}.")
    return {kind: max(0, dr) for kind, dr in found.items()}


def _by_part(listed: list[Row], omitted: Omissions) -> dict[Location, Row]:
    by_id: dict[str, Row] = {}
    for place in listed:
        first = by_id.setdefault(id_of(place), place)
        if any(stored(first, omitted, f) != stored(place, omitted, f) for f in (False, True)):
            omitted.add("Where parts of one kind differ in DR, the first is used", id_of(place))
    parts = {_IDS[id]: by_id.pop(id) for id in list(by_id) if id in _IDS}
    for part, ids in _STAND_INS.items():
        if part not in parts and (id := next((id for id in ids if id in by_id), "")):
            parts[part] = by_id.pop(id)
            omitted.add(f"The {id} stands in for the {part}.")
    if Location.TORSO not in parts:
        largest = max(listed, key=lambda place: place.number("slots"))
        parts[Location.TORSO] = by_id.pop(id_of(largest), largest)
        omitted.add(f"The {id_of(largest)} stands in for the torso.")
    omitted.name("Hit locations that the tutor lacks are left out", list(by_id))
    for part in PARTS:
        if part not in parts:
            parts[part] = parts[Location.TORSO]
            omitted.add("The body has none of these, so a hit there meets the torso's DR", part)
    return parts
