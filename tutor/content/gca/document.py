"""A file to its characters, if it is GCA5's and within the limits."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.content.gcs.rows import Wrong, tidy
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import plain_dashes

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

MOST_BYTES = 40_000_000
MOST_TAGS = 1_000_000
MOST_TRAITS = 5_000
_WAY_OUT = "Open the character in GCA5, and use the .gca5 file that it saves."


@dataclass(frozen=True)
class Node:
    element: "Element"

    def all(self, path: str) -> list["Node"]:
        return [Node(one) for one in self.element.iterfind(path)]

    def text(self, path: str) -> str:
        return tidy(self.element.findtext(path, "").strip())

    def listed(self, path: str) -> list[str]:
        items = (tidy(one.strip()) for one in self.element.findtext(path, "").split(","))
        return [item for item in items if item]

    def number(self, path: str) -> float | None:
        if not (text := plain_dashes(self.text(path))):
            return None
        if not re.fullmatch(r"[+-]?\d{1,9}([.,]\d+)?", text):
            raise Wrong(f"{self.name or 'unnamed'}: {path}: expected a number, not '{text[:40]}'.")
        return float(text.replace(",", "."))

    @property
    def name(self) -> str:
        return self.text("name")

    @property
    def full_name(self) -> str:
        return self.name + f" ({self.text('nameext')})" * bool(self.text("nameext"))

    @property
    def key(self) -> str:
        return self.element.get("idkey", "")


def load(path: Path) -> list[Node]:
    root = _parsed(reader.read_text(path, MOST_BYTES).rstrip("\x1a"), path)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag != "gca5":
        raise Wrong(f"is XML, but an export or another program's file. {_WAY_OUT}")
    if not (characters := Node(root).all("character")):
        raise Wrong("holds no character.")
    if len(characters[0].all("traits/*/trait")) > MOST_TRAITS:
        raise Wrong(f"has more than the limit of {MOST_TRAITS:,} traits.")
    return characters


def _parsed(text: str, path: Path) -> "Element":
    from xml.etree import ElementTree
    from xml.parsers.expat import ErrorString

    if not (body := text.lstrip()):
        raise Wrong("is empty.")
    if not body.startswith("<"):
        raise Wrong(f"isn't a GCA5 file, which is XML. It may be from GCA4, or zipped. {_WAY_OUT}")
    # Both are looked for before parsing, which is where they would do their harm.
    if re.search("<!(DOCTYPE|ENTITY)", body):
        raise Wrong(f"has a DOCTYPE or an entity, which GCA5 never writes. {_WAY_OUT}")
    if body.count("<") > MOST_TAGS:
        raise Wrong(f"holds more than the limit of {MOST_TAGS:,} tags.")
    try:
        return ElementTree.fromstring(body)
    except UnicodeEncodeError as error:
        raise Wrong(f"holds a broken character. {_WAY_OUT}") from error
    except ElementTree.ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(body))
        whole = body.rstrip().endswith("gca5>")
        problem = ErrorString(error.code) if whole else "it is cut short, or has text after its end"
        raise BadInput(f"{path}:{line}: isn't valid XML: {problem}. {_WAY_OUT}") from error
