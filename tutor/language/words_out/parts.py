"""What the tutor says, in words and figures but not laid out. Text is never markup."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

Tone = Literal["plain", "title", "teach", "good", "bad", "warn", "dim"]
Level = Literal["body", "item", "detail", "subitem", "gloss"]
"""A paragraph; one of a list; a remark under something; one of a list of those; a rule in full."""


class Portable(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Goes to JSON and back without loss."""


class Tagged(Portable, frozen=True, tag_field="kind", tag=str.lower):
    """One of several kinds, which its JSON names."""


class Citation(Portable, frozen=True):
    rule: str
    text: str


class Break(Tagged, frozen=True):
    """What follows is a new thought."""


class Heading(Tagged, frozen=True):
    text: str
    note: str = ""


class Round(Tagged, frozen=True):
    number: int


class Text(Tagged, frozen=True):
    text: str
    tone: Tone = "plain"
    citation: Citation | None = None
    level: Level = "body"
    keyboard: bool = False
    """It tells what to type, and is of no use where there are buttons."""


class Throw(Tagged, frozen=True):
    """A roll of the dice, with the sentence that tells of it."""

    told: Text
    total: int
    faces: tuple[int, ...] = ()
    target: int | None = None
    chance: float | None = None
    """That the target is made."""


class SumLine(Portable, frozen=True):
    label: str
    value: int
    role: Literal["start", "modifier", "subtotal", "total"]
    citation: Citation | None = None
    chance: float | None = None
    """For a target, that it is made."""
    gloss: tuple[str, ...] = ()
    """Its rule in full, where that was asked for."""

    @property
    def figure(self) -> str:
        return f"{self.value:+}" if self.role == "modifier" else str(self.value)


class Sum(Tagged, frozen=True):
    lines: tuple[SumLine, ...]


class Bar(Portable, frozen=True):
    label: str
    share: float
    figure: str
    note: str = ""


class Bars(Tagged, frozen=True):
    bars: tuple[Bar, ...]


class PlotPoint(Portable, frozen=True):
    round: int
    height: float
    """From 0 to 1."""
    mark: str = ""


class Plot(Tagged, frozen=True):
    """How a fight stood from choice to choice."""

    points: tuple[PlotPoint, ...]
    levels: tuple[str, str, str]
    """What the bottom, the middle and the top mean."""


class Terms(Tagged, frozen=True):
    """Words, each with what it means."""

    entries: tuple[tuple[str, str], ...]


class Pairs(Tagged, frozen=True):
    """A small table, such as range against penalty."""

    entries: tuple[tuple[str, str], ...]


class OddsRow(Portable, frozen=True):
    choice: str
    chance: float
    amounts: tuple[float, ...]
    """HP on average, one for each of the table's `amounts`."""
    stops: float
    cost: str


class OddsTable(Tagged, frozen=True):
    chance: str
    amounts: tuple[str, ...]
    rows: tuple[OddsRow, ...]


class ComparedRow(Portable, frozen=True):
    section: str
    label: str
    cells: tuple[str, ...]
    differs: bool
    source: str


class Comparison(Tagged, frozen=True):
    of: Literal["rulebooks", "change"]
    columns: tuple[str, ...]
    rows: tuple[ComparedRow, ...]


class Token(Portable, frozen=True):
    """A fighter, as the player knows them."""

    id: int
    name: str
    mark: str
    ours: bool
    presence: Literal["up", "down", "fled", "absent"]
    at: tuple[int, int]
    """Column and row. Odd rows lie half a hex to the east."""
    facing: int
    """From 0, east, clockwise to 5."""
    hp: int
    full_hp: int
    tags: tuple[str, ...]
    distance: int | None


class Board(Portable, frozen=True):
    terrain: tuple[str, ...]
    tokens: tuple[Token, ...]
    dropped: tuple[tuple[int, int], ...]
    you: int
    round: int
    arcs: tuple[str, ...]
    """Front, side or back: for the hex that a fighter faces, and then the others clockwise."""


class Look(Tagged, frozen=True):
    """A moment for the board to be seen, if it has changed or is asked for."""

    board: Board
    insist: bool = False


class Verbatim(Tagged, frozen=True):
    """Text to be copied."""

    text: str


class Saved(Tagged, frozen=True):
    """The fight is saved, and can be resumed by this name."""

    name: str


class OpenSource(Tagged, frozen=True):
    """The user wants their own copy of a rule's source opened."""

    rule: str
    rules: str


Part = (
    Break
    | Heading
    | Round
    | Text
    | Throw
    | Sum
    | Bars
    | Plot
    | Terms
    | Pairs
    | OddsTable
    | Comparison
    | Look
    | Verbatim
    | Saved
    | OpenSource
)
BREAK = Break()


def paragraphs(texts: Iterable[str], tone: Tone = "plain") -> list[Part]:
    return [part for text in texts for part in (BREAK, Text(text, tone))]
