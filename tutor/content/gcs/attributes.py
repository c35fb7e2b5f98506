"""The scores at the top of the sheet."""

from math import floor
from typing import Any

from tutor.content.gcs import strings
from tutor.content.gcs.document import RESAVE
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, bonus
from tutor.content.gcs.rows import Row, Wrong

MOST_SCORE = 10_000
_MOST_SPEED = 100
_MOST_SM = 30
_PRIMARY = ("ST", "DX", "IQ", "HT")
_USUAL = 10


class Attributes:
    def __init__(self, root: Row) -> None:
        rows = (row for row in reversed(root.rows("attributes")) if row.calc.has("value"))
        self._rows = {row.text("attr_id").lower(): row for row in rows}
        if not any(name.lower() in self._rows for name in _PRIMARY):
            raise Wrong(RESAVE)

    def value(self, id: str) -> float | None:
        return self._rows[id].calc.number("value") if id in self._rows else None

    def current(self, id: str) -> float:
        row = self._rows[id]
        return row.calc.number("current", row.calc.number("value") - row.number("damage"))

    def is_full(self, id: str) -> bool:
        full = self.value(id)
        return full is None or 0 < full <= self.current(id)

    def is_low(self, id: str) -> bool:
        """Whether every version of GCS has halved the figures that follow from this pool."""
        full = self.value(id)
        return full is not None and (full <= 0 or self.current(id) * 3 < full)


def speed_of(data: dict[str, Any]) -> float:
    return float(data.get("basic_speed", (data.get("DX", _USUAL) + data.get("HT", _USUAL)) / 4))


def scores(root: Row, stored: Attributes, owned: Owned, omitted: Omissions) -> dict[str, Any]:
    """The fighter's keys, without those that the form would work out the same."""
    data: dict[str, Any] = {}

    def take(key: str, value: float | None, usual: float, least: int, most: int) -> float:
        taken = max(least, min(most, usual if value is None else value))
        taken = int(taken) if key != "basic_speed" or taken == int(taken) else taken
        label = key.replace("_", " ")
        if value is None:
            omitted.add("The sheet lacks these, so the tutor supplies them", f"{label} {taken}")
        elif not least <= value <= most:
            omitted.add("Outside the tutor's range", f"{label} {value:g} is taken as {taken}")
        if taken != usual:
            data[key] = taken
        return taken

    st, dx, iq, ht = (take(k, stored.value(k.lower()), _USUAL, 1, MOST_SCORE) for k in _PRIMARY)
    pools = {}
    for key, usual in (("HP", st), ("FP", ht)):
        full = stored.value(key.lower())
        if full is not None and full >= 1:
            pools[key] = take(key, full, usual, 1, MOST_SCORE)
            continue
        # Undead and spirits have a maximum of 0, which would start them exhausted or dying.
        given = take(key, usual if usual > 1 else _USUAL, usual, 1, MOST_SCORE)
        omitted.add(f"The sheet has no {key}. Every fighter here needs some, so it gets {given}.")
    take("Will", stored.value("will"), iq, 1, MOST_SCORE)
    if stored.value("per") is not None:
        take("Per", stored.value("per"), iq, 1, MOST_SCORE)
    take(
        "SM", root.part("profile").number("SM") + bonus(owned.active, "sm"), 0, -_MOST_SM, _MOST_SM
    )
    if thrust := strings.dice(written := root.calc.text("thrust")):
        data["thrust"] = str(thrust).removesuffix(" cr")
    elif written:
        omitted.add(f"A thrust of {written} is left out.")
    speed = take("basic_speed", stored.value("basic_speed"), (dx + ht) / 4, 0, _MOST_SPEED)
    move = stored.value("basic_move" if stored.value("move") is None else "move")
    take("basic_move", move, floor(speed), 0, _MOST_SPEED)
    for key, full in pools.items():
        take(f"current_{key}", stored.current(key.lower()), full, -MOST_SCORE, int(full))
    return data
