"""Typed reading of GCS's JSON, which leaves out whatever is zero, false or empty."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from unicodedata import normalize

MOST_ROWS = 30_000
_LISTS = {"attributes", "traits", "advantages", "skills", "spells", "equipment", "children"}
_LISTS |= {"modifiers", "features", "defaults", "locations"}
_LONGEST_TEXT = 200
_LARGEST = 10**12


class Wrong(Exception):
    """Something that GCS or GCA would not have written. The message lacks only the file's name."""


def tidy(text: str) -> str:
    """One short line that is safe to print."""
    kept = normalize("NFC", text[:_LONGEST_TEXT])
    return " ".join("".join(c if c.isprintable() else " " for c in kept).split())


@dataclass(frozen=True, eq=False)
class Row:
    data: dict[str, object]
    place: str

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def text(self, key: str) -> str:
        value = self.data.get(key)
        if isinstance(value, float):
            return f"{value:g}"
        if value is not None and not isinstance(value, str):
            raise self._wrong(key, "text")
        return tidy(value or "")

    def number(self, key: str, usual: float = 0) -> float:
        value = self.data.get(key)
        if value is None:
            return usual
        if isinstance(value, str) and re.fullmatch(r"[+-]?\d{1,12}(\.\d{1,12})?", value):
            return float(value)
        if not isinstance(value, float) or not abs(value) < _LARGEST:
            raise self._wrong(key, "a number")
        return value

    def flag(self, key: str) -> bool:
        value = self.data.get(key)
        if value is not None and not isinstance(value, bool):
            raise self._wrong(key, "true or false")
        return bool(value)

    def part(self, key: str) -> "Row":
        value = self.data.get(key)
        if value is not None and not isinstance(value, dict):
            raise self._wrong(key, "keys with values")
        return Row(value or {}, f"{self.place}{key}.")

    def items(self, key: str) -> list[object]:
        value = self.data.get(key)
        if value is not None and not isinstance(value, list):
            raise self._wrong(key, "a list")
        return value or []

    def rows(self, key: str) -> list["Row"]:
        found = []
        for n, item in enumerate(self.items(key)):
            if not isinstance(item, dict):
                raise self._wrong(f"{key}[{n}]", "keys with values")
            found.append(Row(item, f"{self.place}{key}[{n}]."))
        return found

    def tree(self, key: str, enter: Callable[["Row"], bool] = lambda _: True) -> Iterator["Row"]:
        """The rows of a list and all below them, passing over any that can't be entered."""
        for row in filter(enter, self.rows(key)):
            yield row
            yield from row.tree("children", enter)

    @property
    def calc(self) -> "Row":
        return self.part("calc")

    @property
    def name(self) -> str:
        return self.filled("name" if self.has("name") else "description")

    @property
    def notes(self) -> str:
        return self.filled("local_notes" if self.has("local_notes") else "notes")

    @property
    def tags(self) -> list[str]:
        return [str(tag) for key in ("tags", "categories") for tag in self.items(key)]

    @property
    def container(self) -> bool:
        if self.has("type"):
            return self.text("type").endswith("_container") or self.has("children")
        return self.text("id")[:1] in tuple("TSPEMF") or self.has("children")

    def filled(self, key: str) -> str:
        """Text with its @placeholders@ filled in, where the row says how."""
        return self.fill(self.text(key))

    def fill(self, text: str) -> str:
        given = self.part("replacements")
        return tidy(re.sub("@([^@]+)@", lambda m: given.text(m[1]) or m[1], text))

    def _wrong(self, key: str, expected: str) -> Wrong:
        return Wrong(f"{self.place}{tidy(key)}: expected {expected}.")


def enabled(row: Row) -> bool:
    return not row.flag("disabled")


def check_count(root: Row) -> None:
    """Refuse too many rows, before any work is done on them."""
    count, waiting = 0, [root.data]
    while waiting:
        for key, value in waiting.pop().items():
            if isinstance(value, dict):
                waiting.append(value)
            elif isinstance(value, list):
                count += len(value) * (key in _LISTS)
                waiting += [item for item in value if isinstance(item, dict)]
    if count > MOST_ROWS:
        raise Wrong(f"has more than the limit of {MOST_ROWS:,} rows.")
