"""The form of a scenario file."""

import re
from typing import Annotated, Any, NamedTuple

from tutor.coach.stakes import Opponents, Tactic
from tutor.content.fighter_form import MOST_FIGHTERS, FighterForm
from tutor.content.form_values import Count, ManeuverWord, Name, OptionWord, Score
from tutor.content.prose import Passage
from tutor.content.reading import notation
from tutor.content.reading.errors import one_of
from tutor.content.reading.forms import (
    Form,
    Label,
    Length,
    PathText,
    Read,
    Several,
    Version,
    Within,
    term,
)
from tutor.content.reading.spelling import fold
from tutor.engine.core.dice import Roll
from tutor.engine.core.terms import Critical, Maneuver, RollName, SpendKind
from tutor.engine.state.hexes import COMPASS, DIRECTIONS

WIDEST_MAP = 200
Penalty = Annotated[int, Within(-10, 0)]
RollWord = Annotated[RollName, term(RollName)]
SpendWord = Annotated[SpendKind, term(SpendKind)]


def _rows(text: object) -> tuple[str, ...]:
    if not isinstance(text, str):
        raise ValueError("expected rows of map marks under 'map: |'.")
    rows = tuple("".join(row.split()) for row in text.splitlines() if row.strip())
    if not rows or max(len(rows), *map(len, rows)) > WIDEST_MAP:
        raise ValueError(f"a map has 1 to {WIDEST_MAP} rows and columns.")
    return rows


def _direction(word: object) -> int:
    name = fold(str(word)).replace(" ", "")
    if name in COMPASS:
        return COMPASS.index(name)
    if name not in DIRECTIONS:
        raise ValueError(one_of(str(word), DIRECTIONS, "direction"))
    return DIRECTIONS.index(name)


class CombatantForm(FighterForm):
    name: Name
    side: Name
    at: tuple[int, int]
    facing: Annotated[int, Read(_direction, type="string")] | None = None
    tactic: Annotated[Tactic, term(Tactic)] = Tactic.CAUTIOUS
    guards: Name | None = None
    hunts: Name | None = None
    player: bool = False
    unseen: Penalty = 0
    absent: bool = False
    to_the_end: bool = False


class TwistForm(Form):
    text: str
    darkness: Penalty | None = None
    surrenders: Name | None = None
    off_balance: bool = False
    recovers_weapon: bool = False


class CompelForm(Form):
    who: Name
    round: Score
    aspect: Name
    offer: Score
    text: str
    maneuver: ManeuverWord | None = None
    option: OptionWord | None = None


class TaskForm(Form):
    who: Name
    name: Name
    maneuver: Annotated[Maneuver, term((Maneuver.READY, Maneuver.CONCENTRATE))]
    turns: Score
    wins: bool = False


class GmForm(Form):
    aspects: dict[str, Several[RollWord]] = {}
    vetoes: dict[SpendWord, str] = {}
    twists: dict[SpendWord, TwistForm] = {}
    compels: Several[CompelForm] = ()
    refresh: Several[Score] = ()
    tasks: Several[TaskForm] = ()


class Margin(NamedTuple):
    """Dice that fall so far from a target, whoever is rolling."""

    over: int
    choice: str
    """The choice whose target is meant, if not the one that was made."""


def _scripted(given: object) -> Roll | Margin:
    if found := re.fullmatch(r"(?i)(\d\d?) (under|over)(?: (.+))?", str(given).strip()):
        return Margin(int(found[1]) * (1 if found[2].lower() == "over" else -1), found[3] or "")
    return notation.rolled(given)


class LinesForm(Form):
    """One fighter's part in a beat."""

    maneuver: str | None = None
    defense: str | None = None
    critical: Annotated[Critical, term(Critical)] | None = None
    dice: dict[
        RollWord,
        Several[Annotated[Roll | Margin, Read(_scripted, type=["integer", "string"])]],
    ] = {}


class ScenarioForm(Form):
    format: Version = 1
    title: Name
    summary: str = ""
    listed: bool = True
    intro: Passage = ()
    goal: str = "Win the fight."
    escape: bool = False
    protect: Name | None = None
    debrief: Passage = ()
    map: Annotated[tuple[str, ...], Read(_rows, type="string")]
    darkness: Penalty = 0
    ground_damage: Count = 0
    rise: Score = 3
    rules: PathText | None = None
    you: Annotated[Several[Name], Length(0, MOST_FIGHTERS)] = ()
    stand_in: FighterForm | None = None
    opener: Name | None = None
    opponents: Annotated[Opponents, term(Opponents)] = Opponents.USUAL
    fighters: Annotated[tuple[CombatantForm, ...], Length(0, MOST_FIGHTERS)]
    gm: GmForm | None = None
    script: dict[Label, dict[str, LinesForm]] = {}
    scenes: dict[Label, dict[str, Any] | None] = {}
