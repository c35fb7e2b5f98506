"""Which of a sheet's DR is flexible, and which is natural."""

import re
from collections import defaultdict
from typing import NamedTuple

from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, features, modifiers
from tutor.content.gcs.rows import Row

Amounts = dict[str, float]
"""DR as GCS stores it: `all`, and what is added to that against some attacks."""
EVERYWHERE = "all"
YIELDING = re.compile(r"(?i)\b(?P<denied>not |non-?|in)?(flexible|tough skin)\b")
_MAIL = re.compile(r"(?i)(?!.*(plate|band|splint|scale)).*\b(chain ?)?mail\b")


class Make(NamedTuple):
    natural: bool
    flexible: bool


RIGID = Make(natural=False, flexible=False)


def sources(owned: Owned, omitted: Omissions) -> dict[Make, dict[str, Amounts]]:
    """What the traits and items of each make give to each location's id."""
    found: dict[Make, dict[str, Amounts]] = defaultdict(lambda: defaultdict(dict))
    for natural, rows in ((True, owned.traits), (False, owned.gear)):
        for row in rows:
            if not (given := list(features(row, "dr_bonus"))):
                continue
            places = found[Make(natural, _is_flexible(row))]
            covered = {id for feature, _ in given for id in _ids(feature)}
            for feature, amount in given:
                against = feature.filled("specialization").lower() or "all"
                # A modifier that names no location adds to whatever its armor covers.
                for id in _ids(feature) or covered:
                    places[id][against] = places[id].get(against, 0) + amount
            if "DR vs" in row.notes and not any(one.text("specialization") for one, _ in given):
                omitted.add("DR against one kind of attack is only in the notes of these", row.name)
    return found


def _ids(feature: Row) -> set[str]:
    return {str(id).lower() for id in (*feature.items("locations"), feature.text("location")) if id}


def _is_flexible(row: Row) -> bool:
    """GCS has no field for it."""
    words = (row.name, row.notes, *row.tags, *modifiers(row))
    if said := [found for found in map(YIELDING.search, words) if found]:
        return not said[0]["denied"]
    return bool(_MAIL.match(row.name))
