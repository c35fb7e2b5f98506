"""What passes between an activity and a front end: answers in, updates out."""

from typing import Literal

import msgspec

from tutor.content.reading.errors import BadInput
from tutor.language.words_out.parts import BREAK, Board, Part, Portable, Tagged, Text

Takes = Literal["pick", "picks", "number", "hex", "foe", "words"]


class Offer(Portable, frozen=True):
    """One of a prompt's options."""

    id: str
    label: str
    kind: str = "choice"
    """What it is, such as a maneuver, a fighter, a location or a guard."""
    about: str = ""
    target: int | None = None
    """What its roll would need."""
    location: str | None = None
    """Where an attack would go, if that isn't the torso and wasn't chosen."""
    cost: str = ""
    fighter: int | None = None
    refusal: Text | None = None
    """Why it is forbidden. It can still be picked, which tells this and asks again."""
    listed: bool = True
    """It has a number on the menu."""


class Prompt(Portable, frozen=True):
    topic: str
    question: str
    options: tuple[Offer, ...] = ()
    extras: tuple[Offer, ...] = ()
    """Any of these can be picked along with an option."""
    free: tuple[Offer, ...] = ()
    """What can be done first, without using the turn. Each is given by its label, as `Words`."""
    takes: tuple[Takes, ...] = ("pick",)
    """The kinds of answer that suit it. Typed words are always understood."""
    lead: tuple[Part, ...] = (BREAK,)
    """What to show along with the question."""
    more: int = 0
    """How many choices the player hasn't met, which the command `more` adds."""
    partway: bool = False
    """It is a later stage of one choice, which the command `back` starts over."""
    tip: str = ""
    default: str = ""
    """What an empty answer means."""
    keys: str = ""
    """How to answer at a keyboard."""
    words: tuple[str, ...] = ()
    """More that can be typed, for completion."""
    status: tuple[str, ...] = ()
    unchanged: bool = False
    """It still stands from the last update, and needn't be shown again."""
    demo: str | None = None
    """In a demonstration, what the player would type."""

    @property
    def listed(self) -> list[Offer]:
        return [offer for offer in self.options if offer.listed]


class Passage(Portable, frozen=True):
    """Parts that belong together, and shouldn't be split between two screens."""

    number: int
    parts: tuple[Part, ...]


class Request(Portable, frozen=True):
    """Another activity to go on to. `catalog` opens all but the last three."""

    activity: Literal[
        "home",
        "lesson",
        "fight",
        "resume",
        "drill",
        "ruling",
        "rule",
        "progress",
        "card",
        "settings",
        "profile",
        "character",
    ]
    name: str = ""


class Update(Portable, frozen=True):
    told: tuple[Passage, ...]
    state: Literal["asking", "thinking", "reading", "done", "left"]
    """Thinking wants `Proceed`. Reading answers an `Interjection`: go on with the last update."""
    prompt: Prompt | None = None
    board: Board | None = None
    title: str = ""
    commands: tuple[str, ...] = ()
    """What can be given as a `Command` at any time."""
    opens: Request | None = None


class Pick(Tagged, frozen=True):
    """An option and then any extras, by id. Where a prompt takes picks, any of its options."""

    ids: tuple[str, ...]


class Number(Tagged, frozen=True):
    value: int


class Spot(Tagged, frozen=True):
    column: int
    row: int
    doing: str | None = None
    """The id of an option, to be done there."""
    foe: int | None = None


class Foe(Tagged, frozen=True):
    id: int
    doing: str | None = None
    """The id of an option. A plain Attack is the usual one."""


class Words(Tagged, frozen=True):
    text: str


class Command(Tagged, frozen=True):
    name: str
    about: str = ""


class Interjection(Tagged, frozen=True):
    """A command typed by someone who hasn't yet read the passage numbered `unread`."""

    text: str
    unread: int


class Proceed(Tagged, frozen=True):
    pass


class Leave(Tagged, frozen=True):
    pass


Reply = Pick | Number | Spot | Foe | Words
"""An answer to the prompt itself."""
Answer = Reply | Command | Interjection | Proceed | Leave


def to_json(value: Update | Answer) -> str:
    return msgspec.json.encode(value).decode()


def update_from(text: str) -> Update:
    return msgspec.json.decode(text, type=Update)


def answer_from(text: str) -> Answer:
    try:
        return msgspec.json.decode(text, type=Answer)
    except msgspec.DecodeError as error:
        raise BadInput(f"that isn't an answer: {error}.") from error
