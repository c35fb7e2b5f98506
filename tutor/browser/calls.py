"""All that the page can ask, and what comes back. Its types are made from these."""

from typing import Any, Literal

from msgspec import Struct

from tutor.activities.protocol import Answer, Request
from tutor.browser.fields import Values
from tutor.language.words_out.parts import Tagged


class Home(Tagged, frozen=True):
    pass


class Fights(Tagged, frozen=True):
    pass


class Drills(Tagged, frozen=True):
    pass


class Open(Tagged, frozen=True):
    """It brings nothing if the rules haven't been chosen."""

    request: Request
    seed: int


class Rejoin(Tagged, frozen=True):
    sitting: str


class Send(Tagged, frozen=True):
    sitting: str
    answer: Answer
    said: str = ""


class Think(Tagged, frozen=True):
    sitting: str


class Scan(Tagged, frozen=True):
    sitting: str


class Consider(Tagged, frozen=True):
    sitting: str
    column: int
    row: int


class Weigh(Tagged, frozen=True):
    """The options of the prompt in hand, as they would be with some of its extras."""

    sitting: str
    extras: tuple[str, ...]


class Standing(Tagged, frozen=True):
    view: Literal["summary", "every rule", "card"]


class Search(Tagged, frozen=True):
    words: str


class Explain(Tagged, frozen=True):
    """A rule, as the fight of a sitting has it, or a rulebook by name, or else the table's."""

    rule: str
    sitting: str = ""
    rules: str = ""


class Configure(Tagged, frozen=True):
    changes: Values


class Check(Tagged, frozen=True):
    values: Values
    seed: int
    compare: bool


class Handout(Tagged, frozen=True):
    with_character: bool


class Setup(Tagged, frozen=True):
    values: Values


class Simulate(Tagged, frozen=True):
    """The same values and seed again go on from where the last call stopped."""

    values: Values
    seed: int


class Files(Tagged, frozen=True):
    pass


class Bring(Tagged, frozen=True):
    name: str
    content: bytes
    for_the_table: bool = False
    """A character that a GM brings isn't one that they play."""


class Fetch(Tagged, frozen=True):
    folder: str
    name: str


class Discard(Tagged, frozen=True):
    folder: str
    name: str


class Backup(Tagged, frozen=True):
    pass


class Equip(Tagged, frozen=True):
    name: str
    changes: Values


class Draft(Tagged, frozen=True):
    """The GM's own table."""

    changes: Values


class Share(Tagged, frozen=True):
    pass


class Invite(Tagged, frozen=True):
    """A look at the table in a link, which keeps nothing."""

    link: str


class Join(Tagged, frozen=True):
    link: str
    character: str = ""


class Seats(Tagged, frozen=True):
    name: str = ""
    character: str = ""
    leaving: bool = False


class Tell(Tagged, frozen=True):
    """A report for the GM."""

    name: str


class Muster(Tagged, frozen=True):
    """The party, with any report in a link added to it."""

    link: str = ""
    forgetting: str = ""


class Begin(Tagged, frozen=True):
    """A new file for an editor."""

    what: Literal["house", "fight"]


class Amend(Tagged, frozen=True):
    house: str
    changes: Values
    words: str = ""
    """To search the rules for."""


class Illustrate(Tagged, frozen=True):
    house: str
    rule: str


class Devise(Tagged, frozen=True):
    """The form for a rule of the GM's own. With a house, the rule is added to that."""

    values: Values
    house: str = ""


class Arrange(Tagged, frozen=True):
    fight: str
    changes: Values
    brush: str = ""
    at: tuple[int, int] | None = None


Call = (
    Home
    | Fights
    | Drills
    | Open
    | Rejoin
    | Send
    | Think
    | Scan
    | Consider
    | Weigh
    | Standing
    | Search
    | Explain
    | Configure
    | Check
    | Handout
    | Setup
    | Simulate
    | Files
    | Bring
    | Fetch
    | Discard
    | Backup
    | Equip
    | Draft
    | Share
    | Invite
    | Join
    | Seats
    | Tell
    | Muster
    | Begin
    | Amend
    | Illustrate
    | Devise
    | Arrange
)


class Outcome(Struct, frozen=True):
    value: Any
    problems: tuple[str, ...]
    """If there are any, the call failed."""
    warnings: tuple[str, ...]
