"""What fighters declare."""

from functools import cached_property

from msgspec import Struct

from tutor.engine.core.memory import Watchable
from tutor.engine.core.terms import (
    Arc,
    Chore,
    Effort,
    Extra,
    Free,
    Guard,
    Location,
    Maneuver,
    Option,
    Pace,
    Posture,
    SpendKind,
    Trigger,
)
from tutor.engine.state.hexes import Hex
from tutor.engine.state.sheet import Weapon


class Action(Struct, frozen=True):
    """A maneuver, with everything that goes into it."""

    maneuver: Maneuver
    option: Option | None = None
    target: int | None = None
    second_target: int | None = None
    path: tuple[Hex, ...] = ()
    path_after: tuple[Hex, ...] = ()
    facing: int | None = None
    """None faces the target, or else the nearest foe."""
    posture: Posture | None = None
    weapon: int | None = None
    location: Location | None = None
    chinks: bool = False
    off_hand: bool = False
    deceptive: int = 0
    rapid: bool = False
    shots: int = 1
    effort: tuple[Effort, ...] = ()
    boosted: bool = False
    """A boost is coming, and may lift a target that would be too low to try."""
    braced: bool = False
    chore: Chore | None = None
    grip: int | None = None
    task: str | None = None
    trigger: Trigger | None = None
    free_after: Free | None = None


class FreeAction(Struct, frozen=True):
    kind: Free
    words: str = ""


class Defense(Struct, frozen=True, dict=True):
    guard: Guard
    extras: tuple[Extra, ...] = ()
    direction: int | None = None
    """Which way to retreat or drop. None goes as straight away as there is room to."""

    @cached_property
    def uses(self) -> tuple[str, ...]:
        """What it uses up of the things that are counted until the next turn."""
        return str(self.guard), *(str(extra) for extra in self.extras if not extra.tires)


class Spend(Struct, frozen=True):
    by: int
    kind: SpendKind
    aspect: str | None = None
    hinder: bool = False
    words: str = ""


class Blow(Watchable, frozen=True):
    """The facts of one attack. A fight reads them off its map; a ruling file states them."""

    attacker: int
    defender: int
    weapon: Weapon
    maneuver: Maneuver = Maneuver.ATTACK
    option: Option | None = None
    distance: int = 1
    location: Location = Location.TORSO
    chinks: bool = False
    arc: Arc = Arc.FRONT
    circled: bool = False
    darkness: int = 0
    off_hand: bool = False
    unfamiliar: bool = False
    wild: bool = False
    evaluate: int = 0
    aim: int = 0
    braced: bool = False
    pace: Pace = Pace.RUN
    speed: int = 0
    feint: int = 0
    deceptive: int = 0
    rapid: bool = False
    shots: int = 1
    follows: int = 0
    """How many more blows of the same attack are coming at this defender."""
    most_hits: int | None = None
    charge: int = 0
    additional: int = 0
    effort: tuple[Effort, ...] = ()
