"""The encumbrance level, which GCS doesn't store."""

import re
from fractions import Fraction
from math import floor

from tutor.content.gcs.attributes import Attributes
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, bonus, quantity
from tutor.content.gcs.rows import Row, Wrong, enabled

_LIMITS = (1, 2, 3, 6)
_POUNDS = {"lb": "1", "#": "1", "oz": "1/16", "kg": "2", "g": "1/500", "tn": "2000", "t": "2000"}


def encumbrance(root: Row, stored: Attributes, owned: Owned, omitted: Omissions) -> int:
    weight = sum(_weight(item, omitted) for item in root.rows("equipment"))
    lift = _basic_lift(root, stored, owned, omitted) if weight else 0
    return sum(weight > lift * limit for limit in _LIMITS)


def _pounds(row: Row, key: str) -> Fraction:
    text = row.text(key).lower().replace(",", "") or "0"
    found = re.fullmatch(r"([+-]?\d{0,15}\.?\d{1,15}) ?(lb|#|oz|kg|g|tn|t)?s?", text)
    if found is None:
        raise Wrong(f"{row.place}{key}: expected a weight such as '3 lb', not '{text[:40]}'.")
    return Fraction(found[1]) * Fraction(_POUNDS[found[2] or "lb"])


def _weight(item: Row, omitted: Omissions) -> Fraction:
    if item.calc.has("extended_weight"):
        return _pounds(item.calc, "extended_weight")
    if any(modifier.text("weight") for modifier in item.tree("modifiers", enabled)):
        omitted.add("Weighed without their modifiers, since the file has no totals", item.name)
    inside = sum(_weight(child, omitted) for child in item.rows("children"))
    own = _pounds(item, "weight" if item.has("weight") else "base_weight")
    return (own + inside) * Fraction(f"{quantity(item):.4f}")


def _basic_lift(root: Row, stored: Attributes, owned: Owned, omitted: Omissions) -> Fraction:
    extra = root.calc.number("lifting_st_bonus", bonus(owned.active, "st", "lifting_only"))
    st = stored.value("st")
    usual = Fraction(max(0, int((10 if st is None else st) + extra)) ** 2, 5)
    usual = usual if usual < 10 else Fraction(floor(usual + Fraction(1, 2)))
    if root.calc.has("basic_lift"):
        lift = _pounds(root.calc, "basic_lift")
        # Past a threshold that each sheet sets by its own formula, GCS stores the figure for half
        # the ST, which is about a quarter as much.
        drained = not (stored.is_full("fp") and stored.is_full("hp"))
        if not (stored.is_low("fp") or (drained and 2 * lift < usual)):
            return lift
    if root.part("settings").text("damage_progression") == "knowing_your_own_strength":
        omitted.add("Encumbrance is by the usual Basic Lift, and not by the sheet's variant.")
    return usual
