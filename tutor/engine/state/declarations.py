"""What fighters declare."""

from functools import cached_property

from msgspec import Struct

from tutor.engine.core.memory import Watchable
from tutor.engine.core.terms import (
    SLAMS,
    Arc,
    Chore,
    Cover,
    Effort,
    Extra,
    Feat,
    Flank,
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
from tutor.engine.core.values import changed
from tutor.engine.state.hexes import Hex
from tutor.engine.state.sheet import DamageDice, Weapon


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
    feat: Feat | None = None
    dual: bool = False
    telegraphic: bool = False
    evading: bool = False
    """Its path may go through a standing foe's hex."""
    slowly: bool = False
    """A Ready that doesn't risk Fast-Draw."""
    own: tuple[str, ...] = ()
    """The ids of the house's own options that go with it."""


class FreeAction(Struct, frozen=True):
    kind: Free
    words: str = ""


class Defense(Struct, frozen=True, dict=True):
    guard: Guard
    extras: tuple[Extra, ...] = ()
    direction: int | None = None
    """Which way to retreat or drop. None goes as straight away as there is room to."""
    own: tuple[str, ...] = ()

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


class Fall(Struct, frozen=True):
    yards: int
    soft: bool = False
    controlled: bool = False
    """An Acrobatics roll has been made."""


class Blast(Struct, frozen=True):
    yards: int
    dice: int | None = None
    """How many its damage has, where that is given as already rolled."""
    contact: bool = False
    inside: bool = False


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
    flank: Flank | None = None
    """For a blow from the side. None is whichever side allows the defense."""
    unseen: int = 0
    """The part of the darkness that isn't for want of light."""
    askance: bool = False
    """It would be a wild swing, but for the attacker's wide sight."""
    close: bool = False
    """The two were in one hex before this turn."""
    into_tangle: bool = False
    """The defender shares a hex with someone else."""
    dual: bool = False
    paired: bool = False
    """Both blows of the Dual-Weapon Attack are at this defender."""
    telegraphic: bool = False
    two_steps: bool = False
    velocity: int = 0
    cover: Cover | None = None
    cover_dr: int = 0
    pop_up: bool = False
    quick: bool = False
    """A Heroic Archer has drawn the bow in this same turn."""
    in_the_way: int = 0
    stray: bool = False
    """It was meant for someone else."""
    higher: int = 0
    """The feet that the attacker stands above the defender."""
    hazard: Fall | Blast | None = None
    spread: int = 1
    """The pellets that each shot flies as."""
    packed: int = 1
    """What multiplies the damage and the DR, where pellets hit as one."""
    returned: bool = False
    """It is what a slam's target or a parry does to the attacker."""
    crushes: bool = False
    """It is a choke or a wall, which drives nobody anywhere."""
    own: tuple[str, ...] = ()

    @property
    def may_hit_cover(self) -> bool:
        """A shot at no part in particular takes that chance, in place of half cover's penalty."""
        return self.cover is Cover.HALF and self.location is Location.RANDOM

    @property
    def missiles(self) -> int:
        return self.shots * self.spread

    @property
    def recoil(self) -> int:
        return 1 if self.spread > 1 else self.weapon.recoil

    @property
    def dice(self) -> DamageDice | None:
        dice = self.weapon.damage
        if dice is None or self.packed == 1 or not dice.count:
            return dice
        return changed(dice, count=dice.count * self.packed, add=dice.add * self.packed)

    @property
    def rolled(self) -> int:
        """How many dice its damage takes. Lying on a blast takes the most, with no roll."""
        smothered = isinstance(self.hazard, Blast) and self.hazard.contact
        return 0 if smothered or self.dice is None else self.dice.count

    @property
    def drives(self) -> bool:
        """Whether it can cause knockback."""
        return not (self.crushes or isinstance(self.hazard, Fall))

    @property
    def slam(self) -> bool:
        return self.weapon.feat in SLAMS
