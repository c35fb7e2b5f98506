"""YAML text to plain data, remembering the line of every value.

Every scalar stays a string, and the forms decide what it means. So a fighter named No keeps
that name, and 010 is ten.
"""

import marshal
import re
import warnings
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import yaml
from ftfy import guess_bytes
from msgspec import Struct

from tutor.content.reading import foreign
from tutor.content.reading.errors import BadInput, Doubt, Place, Problem
from tutor.content.reading.spelling import fold

MOST_BYTES = 1_000_000
MOST_SAVED_BYTES = 50_000_000
MOST_VALUES = 20_000
MOST_KEYS = 500
MOST_DEPTH = 30
_SENTENCE = 4
STANDARD_INPUT = Path("standard input")
"""Stands for a file, and is known by identity, so that a real one may have that name."""
piped: ContextVar[Callable[[], bytes] | None] = ContextVar("piped", default=None)
"""Gives all of standard input, where a front end has one to offer."""

_BACKSLASHES = (
    "between double quotes a backslash is special. Write the path with / or in single quotes"
)
_SLIPS = {
    r'"[^"]*\\': _BACKSLASHES,
    r"\t": "use spaces, not tabs",
    r"^[ -]*[\w ]+:[^\s]": "put a space after the colon",
    r"^[ -]*[\w ]+: +[^\"'\[{#][^#]*: ": "text that holds a colon goes in quotes",
    r"^[ -]*(?:[\w ]+: +)?\{[^{}]*\} *\w": "text that starts with a brace goes in quotes",
}
_LAYOUT = re.compile(r"(?m)(?:^|[:,{\[-])[ \u00a0]+|(?<![ \u00a0])[ \u00a0]+(?=[#}\]\r\n])")
"""Where a space is part of YAML, and a web page's no-break one must stand for it."""
_NOTHING = ("", "~", "null", "Null", "NULL")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
parsed_ahead: dict[str, bytes] = {}
"""Shipped text with its data and lines, marshaled, for where YAML has no parser in C."""


class Document(Struct, frozen=True):
    name: str
    data: object
    lines: dict[Place, int]
    problems: tuple[Problem, ...] = ()
    """Mistakes that reading could go on past, to be reported along with the form's."""

    @staticmethod
    def of(data: object, name: str = "") -> "Document":
        """Data that no file holds."""
        return Document(name, data, {(): 1})


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    try:
        if path is STANDARD_INPUT:
            if (source := piped.get()) is None:
                raise BadInput("'-' stands for standard input only on the command line.")
            raw = source()
        else:
            with path.open("rb") as file:
                raw = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: can't be read: {getattr(error, 'strerror', error)}.") from error
    if what := foreign.binary(raw):
        raise BadInput(f"{path}: {what}")
    if len(raw) > most_bytes:
        raise BadInput(f"{path}: is larger than the limit of {most_bytes:,} bytes.")
    try:
        return guess_bytes(raw)[0].removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise BadInput(f"{path}: isn't a text file. Save it as UTF-8.") from error


def read_own(path: Path) -> Any:
    """One of the program's own files, which the tests check, and so needs no guard or lines."""
    text = path.read_text("utf-8")
    return (
        marshal.loads(parsed_ahead[text])[0] if text in parsed_ahead else yaml.load(text, _Loader)
    )


def read(path: Path) -> Document:
    return parse(read_text(path), str(path))


def parse(text: str, name: str) -> Document:
    if text in parsed_ahead:
        return Document(name, *marshal.loads(parsed_ahead[text]))
    if "\u00a0" in text:
        text = _LAYOUT.sub(lambda found: found[0].replace("\u00a0", " "), text)
    text = text.rstrip("\x1a")
    # The fence around something pasted from a chat is blanked, which keeps the line numbers.
    text = re.sub(r"(?m)^```\w*(?=\r?$)", "", text)
    try:
        # A path's undecodable byte is written as a lone surrogate, which libyaml turns down.
        loader = yaml.BaseLoader if "\\uDC" in text else _Loader
        _check_depth(text, name, loader)
        root = yaml.compose(text, Loader=loader)
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error):
            raise BadInput(
                f"{name}: nests deeper than the limit of {MOST_DEPTH} levels."
            ) from error
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        line, advice = _slip(text.splitlines(), line)
        problem = advice or f"{error.context or ''} {error.problem}. Check the indents near it"
        raise BadInput(f"{name}:{line}: isn't valid YAML: {problem.strip()}.") from error
    except yaml.YAMLError as error:
        raise BadInput(f"{name}: holds a control character. Save it as UTF-8 text.") from error
    if root is None:
        raise BadInput(f"{name}: is empty.")
    walk = _Walk(name, text.splitlines())
    data = walk.value(root, ())
    return Document(name, data, walk.lines, tuple(walk.problems))


def _slip(rows: list[str], line: int) -> tuple[int, str | None]:
    """The line and the cure of a common slip, at or just before where the parser gave up."""
    for number in (line, line - 1):
        for pattern, advice in _SLIPS.items():
            if 0 < number <= len(rows) and re.search(pattern, rows[number - 1]):
                return number, advice
    return line, None


def _check_depth(text: str, name: str, loader: Any) -> None:
    """Composing recurses, so find out first, without recursion, that it is safe to."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, Loader=loader)):
        if count > 3 * MOST_VALUES:
            raise BadInput(f"{name}: holds more than the limit of {MOST_VALUES:,} values.")
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_DEPTH:
            raise BadInput(f"{name}: nests deeper than the limit of {MOST_DEPTH} levels.")


def _runs_together(node: yaml.Node) -> bool:
    """Without a bar, YAML joins lines into one, and takes a line of walls for a comment."""
    if not isinstance(node, yaml.ScalarNode) or node.style in ("|", '"', "'"):
        return False
    return not node.value or node.end_mark.line > node.start_mark.line


class _Walk:
    def __init__(self, name: str, rows: list[str]) -> None:
        self.name, self._rows = name, rows
        self.lines: dict[Place, int] = {}
        self.problems: list[Problem] = []
        self._values = self._characters = 0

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
        self._count(node.value)
        if node.style == '"' and re.fullmatch(
            r"(?s)(?=.*[\x00-\x1f]).*\.(gcs|gca5|ya?ml|json|txt)", node.value
        ):
            self._complain(node, f"{_BACKSLASHES}.")
        if node.style:
            return str(node.value)
        self._doubt_comment(node)
        # A word processor curls the quotes around a value, and YAML takes them for part of it.
        curled = node.value[:1] == "\u201c" and node.value.find("\u201d") == len(node.value) - 1
        return None if node.value in _NOTHING else str(node.value[1:-1] if curled else node.value)

    def _doubt_comment(self, node: yaml.ScalarNode) -> None:
        """A comment that looks like the rest of a name or a sentence."""
        end, kept = node.end_mark, node.value
        rest = self._rows[end.line][end.column :] if end.line < len(self._rows) else ""
        joined = re.match(r" +#[^\s#]", rest) and not re.fullmatch(r"[\d.+-]+", kept)
        if joined or (rest.startswith(" #") and len(kept.split()) >= _SENTENCE):
            advice = "If it is part of the text, put all the text in quotes."
            text = f"'{rest.strip()[:40]}' is read as a comment, and left out. {advice}"
            warnings.warn(Doubt(f"{self.name}:{end.line + 1}: {text}"), stacklevel=1)

    def _count(self, text: str) -> None:
        self._characters += len(text)
        if self._characters > MOST_BYTES:
            raise BadInput(f"{self.name}: expands past the limit of {MOST_BYTES:,} characters.")

    def _complain(self, key: yaml.Node, message: str) -> None:
        line = key.start_mark.line + 1
        self.problems.append(Problem.at(f"{self.name}:{line}: {message}", line))

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, object]:
        if len(node.value) > MOST_KEYS:
            line = node.start_mark.line + 1
            raise BadInput(f"{self.name}:{line}: has more than the limit of {MOST_KEYS} keys.")
        found: dict[str, object] = {}
        merged: dict[str, object] = {}
        spelled: dict[str, str] = {}
        for key, item in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self._complain(key, "a key must be a word, not a list or a mapping.")
            elif key.value == "<<":
                for part in item.value if isinstance(item, yaml.SequenceNode) else [item]:
                    if isinstance(shared := self.value(part, (*place, "<<")), dict):
                        merged = shared | merged
                    else:
                        self._complain(key, "only a mapping can be merged in.")
            elif node.flow_style and item.value == "" and not item.style:
                self._after_a_comma(key, found)
            elif fold(key.value) == "map" and _runs_together(item):
                self._complain(key, "write 'map: |', with the bar, so that its rows stay apart.")
            elif (earlier := spelled.get(fold(key.value))) is not None:
                first = self.lines[(*place, earlier)]
                self._complain(key, f"'{key.value}' is given twice. The first is on line {first}.")
            else:
                self._count(key.value)
                spelled[fold(key.value)] = key.value
                self.lines[(*place, key.value)] = key.start_mark.line + 1
                found[key.value] = self.value(item, (*place, key.value))
        return {key: value for key, value in merged.items() if fold(key) not in spelled} | found

    def _after_a_comma(self, key: yaml.ScalarNode, found: dict[str, object]) -> None:
        """Between braces a comma ends a value, which splits a reach of C,1 or a speed of 5,75."""
        last = next(reversed(found), "")
        if re.fullmatch(r"[\d*-]+", key.value) and re.fullmatch(r"[Cc\d,-]+", str(found.get(last))):
            found[last] = f"{found[last]},{key.value}"
        else:
            advice = "Give it one, or if it belongs to the text before it, put that text in quotes."
            self._complain(key, f"'{key.value}' has no value. {advice}")
