"""The stored totals, shared out among layers with the outermost first."""

from collections import defaultdict
from typing import Any

from tutor.content.gcs.armor import totals
from tutor.content.gcs.armor.sources import EVERYWHERE, RIGID, Amounts, Make, sources
from tutor.content.gcs.armor.totals import PARTS, Protection
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned
from tutor.content.gcs.rows import Row, Wrong
from tutor.engine.core.terms import Location

Body = dict[Location, Protection]
_SKULL = 2
"""The skull's own DR, which is in the sheet's total and which the engine adds itself."""


def armor(root: Row, owned: Owned, omitted: Omissions) -> list[dict[str, Any]]:
    try:
        if not (places := totals.places(root, omitted)):
            omitted.add("The sheet has no hit locations, so it has no DR.")
            return []
        given = sources(owned, omitted)
        around, ahead = (_shared(places, given, omitted, front) for front in (False, True))
    except Wrong as wrong:
        omitted.add(f"All DR is left out, since the body plan can't be read: {wrong}")
        return []
    found = []
    for make in sorted(around):
        marks: dict[str, Any] = {key: True for key, so in make._asdict().items() if so}
        marks |= {"name": "natural armor"} if make.natural else {}
        gain = {
            part: {kind: max(0, dr - around[make][part][kind]) for kind, dr in own.items()}
            for part, own in ahead[make].items()
        }
        found += [layer | marks for layer in _layers(around[make])]
        found += [layer | marks | {"front_only": True} for layer in _layers(gain)]
    return found


def _shared(
    places: dict[Location, Row],
    given: dict[Make, dict[str, Amounts]],
    omitted: Omissions,
    front: bool,
) -> dict[Make, Body]:
    """The total is never exceeded, and what nothing else accounts for is rigid and worn."""
    left = {part: totals.stored(place, omitted, front) for part, place in places.items()}
    if min(left[Location.SKULL].values()) < _SKULL:
        omitted.add(f"The skull has less than DR {_SKULL}, but the tutor gives every skull that.")
    left[Location.SKULL] = {k: max(0, dr - _SKULL) for k, dr in left[Location.SKULL].items()}
    found = {RIGID: left}
    for make in sorted(given.keys() - {RIGID}, reverse=True):
        found[make] = {}
        for part, place in places.items():
            own, all_over = (given[make].get(id, {}) for id in (totals.id_of(place), EVERYWHERE))
            amounts = {key: own.get(key, 0) + all_over.get(key, 0) for key in own | all_over}
            claimed = totals.protection(amounts, Omissions(), front)
            share = found[make][part] = {k: min(dr, left[part][k]) for k, dr in claimed.items()}
            left[part] = {kind: dr - share[kind] for kind, dr in left[part].items()}
    return found


def _layers(parts: Body) -> list[dict[str, Any]]:
    """For each part, what stops every type, and then what stops only some."""
    covered: dict[tuple[int, tuple[str, ...]], list[str]] = defaultdict(list)
    for part in PARTS:
        least = min(parts[part].values())
        if least:
            covered[least, ()].append(str(part))
        for dr in sorted(set(parts[part].values()) - {least}):
            against = tuple(str(kind) for kind, own in parts[part].items() if own == dr)
            covered[dr - least, against].append(str(part))
    layers = []
    for (dr, against), covers in sorted(covered.items(), key=lambda layer: bool(layer[0][1])):
        layer: dict[str, Any] = {"DR": dr}
        if set(covers) != set(PARTS) - {Location.EYE}:
            layer["covers"] = [p for p in covers if p != "vitals" or "torso" not in covers]
        if "torso" in covers and "vitals" not in covers:
            layer["spares"] = ["vitals"]
        layers.append(layer | ({"against": list(against)} if against else {}))
    return layers
