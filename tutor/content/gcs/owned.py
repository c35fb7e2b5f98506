"""The rows that are in effect, and the bonuses that their features give."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tutor.content.gcs.rows import Row, enabled
from tutor.engine.core.terms import Guard


@dataclass(frozen=True)
class Owned:
    traits: list[Row]
    skills: list[Row]
    spells: list[Row]
    gear: list[Row]
    stowed: list[Row]
    """Carried, but not equipped."""

    @property
    def active(self) -> list[Row]:
        return [*self.traits, *self.skills, *self.gear]


def quantity(item: Row) -> float:
    return item.number("quantity", item.text("type").endswith("_container"))


def _equipped(item: Row) -> bool:
    return item.flag("equipped") and quantity(item) > 0


def gather(root: Row) -> Owned:
    traits = list(root.tree("traits" if root.has("traits") else "advantages", enabled))
    skills = [row for row in root.tree("skills") if not row.container]
    spells = [row for row in root.tree("spells") if not row.container]
    carried = list(root.tree("equipment"))

    def with_gear(gear: list[Row]) -> Owned:
        places = {item.place for item in gear}
        return Owned(traits, skills, spells, gear, [i for i in carried if i.place not in places])

    def adds_up(owned: Owned) -> bool:
        return all(bonus(owned.active, g) == root.calc.number(f"{g}_bonus") for g in Guard)

    old = with_gear(list(filter(_equipped, carried)))
    if root.number("version") < 5:
        return old
    # Containers came to matter partway through version 5. Only the stored bonuses show which.
    new = with_gear(list(root.tree("equipment", _equipped)))
    return old if len(old.gear) != len(new.gear) and adds_up(old) and not adds_up(new) else new


def modifiers(row: Row) -> list[str]:
    return [one.name for one in row.tree("modifiers", enabled) if one.name and not one.container]


def features(row: Row, kind: str) -> Iterator[tuple[Row, float]]:
    """The features of a row and its modifiers that are switched on, each with its amount."""
    for source in (row, *row.tree("modifiers", enabled)):
        for feature in source.rows("features"):
            if feature.text("type") != kind:
                continue
            if feature.flag("switchable") and not (
                source.flag("switched_on") or row.flag("switched_on")
            ):
                continue
            times = 1.0
            if feature.flag("per_level"):
                times = source.number("levels") or row.number("levels")
            yield feature, feature.number("amount") * times


def bonus(rows: Iterable[Row], attribute: str, limitation: str = "") -> int:
    return int(
        sum(
            amount
            for row in rows
            for feature, amount in features(row, "attribute_bonus")
            if feature.text("attribute").lower() == attribute
            and (not limitation or feature.text("limitation") == limitation)
        )
    )
