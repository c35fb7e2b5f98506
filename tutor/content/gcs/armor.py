"""DR by location and damage type, from a body plan to layers of armor."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.rows import Row, Wrong, tidy
from tutor.content.reading import notation
from tutor.engine.core.terms import LOCATIONS, DamageType, Location

Protection = dict[DamageType, int]
_MOST_DR = 100_000
_SKULL = 2
"""The skull's own DR, which is in GCS's total and which the engine adds itself."""
_PARTS = [part for part in LOCATIONS if not part.startswith(("weapon", "shield"))]
_IDS = {str(part): part for part in _PARTS} | {f"{part}s": part for part in _PARTS}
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


def armor(root: Row, omitted: Omissions) -> list[dict[str, Any]]:
    try:
        settings = root.part("settings")
        plan = settings.part("body_type" if settings.has("body_type") else "hit_locations")
        places = list(_locations(plan))
        if not places:
            omitted.add("The sheet has no hit locations, so it has no DR.")
            return []
        around, ahead = (_by_part(places, omitted, front) for front in (False, True))
        gain = {p: {k: max(0, dr - around[p][k]) for k, dr in ahead[p].items()} for p in ahead}
        return _layers(around) + [layer | {"front_only": True} for layer in _layers(gain)]
    except Wrong as wrong:
        omitted.add(f"All DR is left out, since the body plan can't be read: {wrong}")
        return []


def _locations(plan: Row) -> Iterator[Row]:
    for place in plan.rows("locations"):
        yield place
        yield from _locations(place.part("sub_table"))


def _types_in(words: str) -> list[DamageType] | None:
    """The damage types that a key such as "non-crushing" means, if that is all that it says."""
    named = [kind for word in _TYPE_WORD.findall(words) for kind in _TYPES[word]]
    rest = set(re.findall(r"\w+", _TYPE_WORD.sub(" ", words))) - _FILLER
    if rest - _NEGATIONS:
        return None
    if rest or not named:
        return [kind for kind in DamageType if kind not in named]
    return list(dict.fromkeys(named))


def _protection(place: Row, omitted: Omissions, front: bool) -> Protection:
    if not isinstance(place.calc.data.get("dr"), dict):
        found = dict.fromkeys(DamageType, int(place.calc.number("dr")))
    else:
        stored = place.calc.part("dr")
        found = dict.fromkeys(DamageType, int(stored.number("all")))
        for key in stored.data:
            if key == "all" or not (more := int(stored.number(key))):
                continue
            words, frontal = re.subn(r"\bfront(al)?\b", "", tidy(key).lower())
            if (kinds := _types_in(words)) is None:
                omitted.add("DR against these is left out", tidy(key).lower())
            elif "fire" in words:
                omitted.add("DR against fire is counted against all plain burning damage.")
            for kind in kinds or ():
                found[kind] += more * (front or not frontal)
    if max(found.values()) > _MOST_DR:
        raise Wrong(f"a DR is past the limit of {_MOST_DR:,}.")
    return {kind: max(0, dr) for kind, dr in found.items()}


def _by_part(places: list[Row], omitted: Omissions, front: bool) -> dict[Location, Protection]:
    by_id: dict[str, Protection] = {}
    for place in places:
        id, own = place.text("id").lower() or "unnamed", _protection(place, omitted, front)
        if by_id.setdefault(id, own) != own:
            omitted.add("Where parts of one kind differ in DR, the first is used", id)
    parts = {_IDS[id]: by_id.pop(id) for id in list(by_id) if id in _IDS}
    largest = max(places, key=lambda place: place.number("slots"))
    for part, ids in _STAND_INS.items():
        if part not in parts and (id := next((id for id in ids if id in by_id), "")):
            parts[part] = by_id.pop(id)
            omitted.add(f"The {id} stands in for the {part}.")
    if Location.TORSO not in parts:
        id = largest.text("id").lower() or "unnamed"
        parts[Location.TORSO] = (
            by_id.pop(id) if id in by_id else _protection(largest, omitted, front)
        )
        omitted.add(f"The {id} stands in for the torso.")
    omitted.name("Hit locations that the tutor lacks are left out", list(by_id))
    for part in _PARTS:
        if part not in parts:
            parts[part] = parts[Location.TORSO]
            omitted.add("The body has none of these, so a hit there meets the torso's DR", part)
    if min(parts[Location.SKULL].values()) < _SKULL:
        omitted.add(f"The skull has less than DR {_SKULL}, but the tutor gives every skull that.")
    parts[Location.SKULL] = {k: max(0, dr - _SKULL) for k, dr in parts[Location.SKULL].items()}
    return parts


def _layers(parts: dict[Location, Protection]) -> list[dict[str, Any]]:
    """For each part, what stops every type, and then what stops only some."""
    covered: dict[tuple[int, tuple[str, ...]], list[str]] = defaultdict(list)
    for part in _PARTS:
        least = min(parts[part].values())
        if least:
            covered[least, ()].append(str(part))
        for dr in sorted(set(parts[part].values()) - {least}):
            against = tuple(str(kind) for kind, own in parts[part].items() if own == dr)
            covered[dr - least, against].append(str(part))
    layers = []
    for (dr, against), covers in sorted(covered.items(), key=lambda layer: bool(layer[0][1])):
        layer: dict[str, Any] = {"DR": dr}
        if set(covers) != set(_PARTS) - {Location.EYE}:
            layer["covers"] = [p for p in covers if p != "vitals" or "torso" not in covers]
        if "torso" in covers and "vitals" not in covers:
            layer["spares"] = ["vitals"]
        layers.append(layer | ({"against": list(against)} if against else {}))
    return layers
