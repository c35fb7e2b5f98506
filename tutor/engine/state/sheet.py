"""A character sheet: what stays the same through a fight."""

from fractions import Fraction

from msgspec import Struct, field

from tutor.engine.core.terms import (
    BARE,
    MISSILES,
    RIGHT,
    DamageType,
    Feat,
    Guard,
    Location,
    Trait,
    WeaponKind,
)

CLOSE = 0
"""Reach C, as a distance."""


class DamageDice(Struct, frozen=True):
    """With no dice, the add is a basic damage that has already been rolled."""

    count: int
    add: int
    type: DamageType
    times: int = 1
    divisor: Fraction = Fraction(1)

    def __str__(self) -> str:
        add = f"{self.add:+}" if self.add else ""
        times = f"x{self.times}" if self.times != 1 else ""
        divisor = f"({float(self.divisor):g})" if self.divisor != 1 else ""
        amount = f"{self.count}d{add}" if self.count else self.add
        return f"{amount}{times}{divisor} {self.type}"


class Weapon(Struct, frozen=True, cache_hash=True):
    name: str
    skill: int
    damage: DamageDice | None
    kind: WeaponKind = WeaponKind.MELEE
    reach: tuple[int, ...] = (1,)
    parry: int = 0
    unbalanced: bool = False
    fencing: bool = False
    swung: bool = False
    grip: bool = False
    unfamiliar: bool = False
    trained: bool = True
    additional: int = 0
    acc: int = 0
    bulk: int = 0
    half_damage: int | None = None
    max_range: int | None = None
    rof: int = 1
    recoil: int = 1
    shots: int | None = None
    reload: int = 1
    mode_of: int | None = None
    """The weapon of which this is another use, such as a sword's thrust."""
    two_handed: bool = False
    grip_of: int | None = None
    """The weapon of which this is another hold, which takes a Ready to change to."""
    pellets: int = 1
    scope: int = 0
    material: str | None = None
    """What a Vulnerability could name, such as silver."""
    coated: bool = False
    second: bool = False
    """It is carried in the off hand, beside another."""
    mastered: bool = False
    fast_draw: int | None = None
    """The skill for drawing it, or for a bow or crossbow its arrows."""
    stretch: int = 0
    """The yards of its reach that come from its user's size."""
    feat: Feat | None = None
    """What it stands for, where the weapon is the fighter's own body."""

    @property
    def bare(self) -> bool:
        return self.kind in BARE

    @property
    def ranged(self) -> bool:
        return self.kind in MISSILES

    @property
    def takes_both_hands(self) -> bool:
        return self.two_handed or self.kind is WeaponKind.BOW

    @property
    def bites(self) -> bool:
        return self.bare and "bite" in self.name.lower()

    @property
    def top_heavy(self) -> bool:
        """Unbalanced, where that matters: in a hand weapon."""
        return self.unbalanced and self.kind is WeaponKind.MELEE

    @property
    def thrusts(self) -> bool:
        cuts = self.damage is not None and self.damage.type is DamageType.CUTTING
        return self.kind is WeaponKind.MELEE and not (self.swung or cuts)


class Shield(Struct, frozen=True):
    skill: int
    bonus: int = 0
    name: str = "shield"


_COVERED_AS = {Location.VITALS: Location.TORSO, **RIGHT}
_ALONE = {one.part: one for one in Location if one.part is not one}


class Armor(Struct, frozen=True):
    dr: int = 0
    ep: int = 0
    covers: tuple[Location, ...] | None = None
    name: str = "armor"
    against: tuple[DamageType, ...] | None = None
    spares: tuple[Location, ...] = ()
    front_only: bool = False
    flexible: bool = False
    natural: bool = False

    def protects(self, location: Location, kind: DamageType | None = None) -> bool:
        """With no damage type, whether it protects against them all."""
        if self.against is not None and kind not in self.against:
            return False
        if {location, location.sideless, _ALONE.get(location)} & {*self.spares}:
            return False
        if self.covers is None:
            return location is not Location.EYE
        return bool({location, _COVERED_AS.get(location), _ALONE.get(location)} & {*self.covers})


class Sheet(Struct, frozen=True):
    name: str
    st: int
    dx: int
    iq: int
    ht: int
    hp: int
    fp: int
    will: int
    basic_speed: float
    basic_move: int
    encumbrance: int = 0
    toughness: int = 0
    turn_sequence: float = 0
    initiative: int | None = None
    traits: tuple[Trait, ...] = ()
    skills: dict[str, int] = field(default_factory=dict)
    weapons: tuple[Weapon, ...] = ()
    shield: Shield | None = None
    armor: tuple[Armor, ...] = ()
    wildcards: dict[str, int] = field(default_factory=dict)
    aspects: tuple[str, ...] = ()
    modifiers: tuple[str, ...] = ()
    """The ids of the house's or the GM's modifiers that this fighter has."""
    defense_bonus: dict[Guard, int] = field(default_factory=dict)
    given_scores: dict[Guard, int] = field(default_factory=dict)
    """Defenses that a GM has given ready-made, with every lasting bonus already in them."""
    skills_count_load: bool = False
    """Its fencing, Judo and Karate levels already have encumbrance taken off."""
    left_out: tuple[str, ...] = ()
    """What the sheet that it came from says, and the tutor doesn't play."""
    sm: int = 0
    per: int | None = None
    thrust: DamageDice | None = None
    levels: dict[Trait, int] = field(default_factory=dict)
    """For the traits that have them. Berserk's is its self-control number."""
    vulnerability: dict[str, int] = field(default_factory=dict)
    """By damage type or material."""
    damage_counts_mastery: bool = False
    parries: bool = True

    def __hash__(self) -> int:
        return hash(self.name)
