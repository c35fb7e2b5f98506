"""YAML text to plain data, remembering the line of every value.

Every scalar stays a string, and the forms decide what it means. So a fighter named No keeps
that name, and 010 is ten.
"""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import yaml

from tutor.files.errors import BadInput

MOST_BYTES = 1_000_000
MOST_VALUES = 50_000
MOST_DEPTH = 30
Place = tuple[str | int, ...]

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOTHING = ("", "~", "null", "Null", "NULL")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Document:
    name: str
    data: object
    lines: dict[Place, int]

    @staticmethod
    def of(data: object, name: str = "") -> "Document":
        """Data that no file holds."""
        return Document(name, data, {(): 1})


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: can't be read: {error.strerror}.") from error
    if len(raw) > most_bytes:
        raise BadInput(f"{path}: is larger than the limit of {most_bytes:,} bytes.")
    encodings = [name for bom, name in _BOMS if raw.startswith(bom)][:1]
    for encoding in encodings or ["utf-8-sig", "cp1252"]:
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise BadInput(f"{path}: isn't a text file. Save it as UTF-8.")


def read(path: Path) -> Document:
    return parse(read_text(path), str(path))


def parse(text: str, name: str) -> Document:
    text = unicodedata.normalize("NFC", text).replace("\u00a0", " ").rstrip("\x1a")
    # The fence around something pasted from a chat is blanked, which keeps the line numbers.
    text = re.sub(r"(?m)^```\w*(?=\r?$)", "", text)
    try:
        _check_depth(text, name)
        root = yaml.compose(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        tabbed = any("\t" in row for row in text.splitlines()[line - 1 : line])
        problem = "use spaces, not tabs" if tabbed else f"{error.context or ''} {error.problem}"
        raise BadInput(f"{name}:{line}: isn't valid YAML: {problem.strip()}.") from error
    except yaml.YAMLError as error:
        raise BadInput(f"{name}: holds a control character. Save it as UTF-8 text.") from error
    if root is None:
        raise BadInput(f"{name}: is empty.")
    walk = _Walk(name)
    data = walk.value(root, ())
    if walk.problems:
        raise BadInput(*walk.problems)
    return Document(name, data, walk.lines)


def _check_depth(text: str, name: str) -> None:
    """Composing recurses, so find out first, without recursion, that it is safe to."""
    depth = 0
    for event in yaml.parse(text, Loader=_Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH:
            raise BadInput(f"{name}: nests deeper than the limit of {MOST_DEPTH} levels.")


class _Walk:
    def __init__(self, name: str) -> None:
        self.name = name
        self.lines: dict[Place, int] = {}
        self.problems: list[str] = []
        self._values = 0

    def value(self, node: yaml.Node, place: Place) -> object:
        self._values += 1
        if self._values > MOST_VALUES or len(place) > MOST_DEPTH:
            raise BadInput(f"{self.name}: expands past the limit of {MOST_VALUES:,} values.")
        self.lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            return [self.value(item, (*place, n)) for n, item in enumerate(node.value)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        assert isinstance(node, yaml.ScalarNode)
        return None if not node.style and node.value in _NOTHING else str(node.value)

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, object]:
        found: dict[str, object] = {}
        merged: dict[str, object] = {}
        for key, item in node.value:
            where = f"{self.name}:{key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarNode):
                self.problems.append(f"{where}: a key must be a word, not a list or a mapping.")
            elif key.value == "<<":
                for part in item.value if isinstance(item, yaml.SequenceNode) else [item]:
                    shared = self.value(part, (*place, "<<"))
                    if not isinstance(shared, dict):
                        self.problems.append(f"{where}: only a mapping can be merged in.")
                        continue
                    merged = shared | merged
            elif key.value in found:
                self.problems.append(f"{where}: '{key.value}' is given twice.")
            else:
                self.lines[(*place, key.value)] = key.start_mark.line + 1
                found[key.value] = self.value(item, (*place, key.value))
        return merged | found
