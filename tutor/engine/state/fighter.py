"""A fighter: a sheet, with its state just now."""

from msgspec import Struct

from tutor.engine.core.memory import Watchable, glance
from tutor.engine.core.terms import (
    LOWER_PARTS,
    DamageType,
    Footing,
    Guard,
    Location,
    Maneuver,
    Option,
    Out,
    Posture,
    Trait,
    Trigger,
)
from tutor.engine.state.hexes import ORIGIN, Hex
from tutor.engine.state.sheet import Sheet, Shield, Weapon


class Wound(Struct, frozen=True):
    location: Location
    type: DamageType
    injury: int


class Focus(Struct, frozen=True):
    """Something kept up from turn to turn: an Aim, an Evaluate, or a long task."""

    maneuver: Maneuver
    turns: int
    target: int | None = None
    task: str | None = None
    braced: bool = False


class Opening(Struct, frozen=True):
    """A feint won against `target`."""

    target: int
    margin: int


class Watch(Struct, frozen=True):
    trigger: Trigger
    foe: int | None = None


class Zone(Struct, frozen=True):
    """Ground under suppression fire."""

    center: Hex
    shots: int
    hits_left: int


class Lost(Struct, frozen=True):
    """A weapon out of its owner's keeping: on the ground, or broken if it is nowhere."""

    weapon: int
    at: Hex | None
    unready: int = 0
    """The Readies that it was still owed."""


class Mark(Struct, frozen=True):
    """What a hooked rule keeps about a fighter, so that it needs no field of its own."""

    rule: str
    other: int | None = None


class Hold(Struct, frozen=True):
    """A grapple, as its victim has it."""

    by: int
    location: Location = Location.TORSO
    hands: int = 2
    pinned: bool = False
    choked: bool = False
    rest: int = 0
    """The turns until a pinned fighter may try again to break free."""


class Surprise(Struct, frozen=True):
    """What makes a stun a mental one."""

    total: bool = False
    frozen: int | None = None
    """The turns left before any roll to recover. None is yet to be rolled."""
    tries: int = 0


class Fighter(Watchable, frozen=True):
    id: int
    sheet: Sheet
    hp: int
    fp: int
    wp: int = 0
    side: str = ""
    player: bool = False
    at: Hex = ORIGIN
    facing: int = 0
    posture: Posture = Posture.STANDING
    footing: Footing = Footing.GOOD
    aware: bool = True
    unseen: int = 0
    """The GM's penalty to attack someone who is invisible or hidden."""

    out: Out | None = None
    stunned: bool = False
    stun_served: bool = False
    """The first stunned turn has been lost."""
    recovered: bool = False
    """Stun has been shaken off, though its penalty lasts until the next turn."""
    shock: int = 0
    hurt: int = 0
    """Injury taken since the last turn began, which is the next turn's shock."""
    hurt_doubly: int = 0
    struck_by: int | None = None
    """Who dealt the last of that injury, and so has a part in the rolls that it calls for."""
    wounds: tuple[Wound, ...] = ()
    crippled: tuple[Location, ...] = ()
    off_balance: bool = False
    resting: bool = False
    """Excused this turn's consciousness roll, unless there is a blow to defend against."""

    held: int | None = None
    unready: int = 0
    grip: int | None = None
    fired: tuple[tuple[int, int], ...] = ()
    """Each weapon that has been fired since it was loaded, with its shots."""
    reloading: int = 0
    lost: tuple[Lost, ...] = ()
    shield_ready: bool = True
    shield_dropped_at: Hex | None = None

    maneuver: Maneuver = Maneuver.DO_NOTHING
    option: Option | None = None
    overswung: bool = False
    """Has struck this turn with an unbalanced mode of the weapon in hand."""
    used: tuple[str, ...] = ()
    retreated_from: int | None = None
    dropped_from: int | None = None
    speed: int = 0
    heading: int | None = None
    """The way that the last maneuver ran. It lasts into the next only if a sprint can go on."""
    focus: Focus | None = None
    opening: Opening | None = None
    watch: Watch | None = None
    zone: Zone | None = None
    marks: tuple[Mark, ...] = ()
    holds_on: tuple[Hold, ...] = ()
    """The grapples that others have on this fighter."""
    holding: int | None = None
    hands_holding: int = 0
    surprise: Surprise | None = None
    raging: bool = False
    to_the_end: bool = False
    """Played by the tutor, they never yield or run."""
    shock_left: int = 0
    """The turns after this one that the shock goes on for, where a house makes it last."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def active(self) -> bool:
        return self.out is None

    @property
    def able(self) -> bool:
        return self.out is None and not self.stunned

    @property
    def on_map(self) -> bool:
        return self.out not in (Out.ABSENT, Out.FLED)

    @property
    def weapon(self) -> Weapon | None:
        return None if self.held is None else self.sheet.weapons[self.held]

    @property
    def status(self) -> str:
        return self.out or ("stunned" if self.stunned else "ok")

    @property
    def off_hand(self) -> bool:
        return Location.ARM in self.crippled or Location.HAND in self.crippled

    @property
    def shield_arm_crippled(self) -> bool:
        return Location.SHIELD_ARM in self.crippled or Location.SHIELD_HAND in self.crippled

    @property
    def shield(self) -> Shield | None:
        """The shield, if there is an arm for it that isn't needed for the weapon."""
        weapon = self.weapon
        busy = weapon is not None and not weapon.bare and (self.off_hand or weapon.two_handed)
        gone = self.shield_arm_crippled or self.shield_dropped_at is not None
        return None if busy or gone else self.sheet.shield

    @property
    def armless(self) -> bool:
        return self.off_hand and self.shield_arm_crippled

    @property
    def lame(self) -> bool:
        return any(part in LOWER_PARTS for part in self.crippled)

    @glance
    def hp_below(self, share: int) -> int | None:
        """The HP left, if that is under one part in `share` of the full."""
        return self.hp if self.hp * share < self.sheet.hp else None

    @glance
    def out_of_hp(self) -> bool:
        return self.hp <= 0

    @glance
    def wounded(self) -> bool:
        return self.hp < self.sheet.hp

    def marked(self, rule: str) -> list[int | None]:
        """Whom each of a rule's marks is about."""
        return [mark.other for mark in self.marks if mark.rule == rule]

    def has(self, trait: Trait) -> bool:
        return trait in self.sheet.traits

    @property
    def guards(self) -> list[Guard]:
        """The defenses that there is a score for."""
        lacks = {Guard.PARRY: not self.sheet.parries, Guard.BLOCK: self.shield is None}
        return [guard for guard in Guard if not lacks.get(guard)]

    def level(self, trait: Trait) -> int:
        return self.sheet.levels.get(trait, 0)

    def held_by(self, who: int) -> Hold | None:
        return next((hold for hold in self.holds_on if hold.by == who), None)

    @property
    def pinned(self) -> bool:
        return any(hold.pinned for hold in self.holds_on)

    @property
    def second(self) -> int | None:
        """The weapon in the off hand."""
        for index, weapon in enumerate(self.sheet.weapons):
            if weapon.second and index != self.held:
                busy = self.shield or (self.weapon and self.weapon.takes_both_hands)
                gone = any(lost.weapon == index for lost in self.lost)
                return None if busy or gone or self.shield_arm_crippled or self.off_hand else index
        return None

    @property
    def free_hands(self) -> int:
        weapon, hands = self.weapon, 2 - self.off_hand - self.shield_arm_crippled
        hands -= 0 if weapon is None or weapon.bare else 1 + weapon.takes_both_hands
        hands -= self.shield is not None or self.second is not None
        return max(0, hands - self.hands_holding)

    def has_hands_for(self, weapon: Weapon) -> bool:
        if weapon.takes_both_hands:
            return not (self.off_hand or self.shield_arm_crippled)
        return not self.armless

    def item(self, index: int) -> int:
        """The weapon of which one may be only a mode."""
        owner = self.sheet.weapons[index].mode_of
        return index if owner is None else owner

    def same_object(self, one: int, other: int) -> bool:
        items = (self.item(one), self.item(other))
        grips = (self.sheet.weapons[n].grip_of for n in items)
        return len({n if grip is None else grip for n, grip in zip(items, grips, strict=True)}) == 1

    def modes(self) -> list[int]:
        """Each way to use the weapon in hand. The first is the usual one, or a set point."""
        if (held := self.held) is None:
            return []
        weapons, item = self.sheet.weapons, self.item(held)
        found = [held, *(n for n in range(len(weapons)) if n != held and self.item(n) == item)]
        if len(found) > 1 and self.option is Option.STOP_THRUST:
            found.sort(key=lambda n: -max(self.reach(weapons[n])) if weapons[n].thrusts else 1)
        return found

    def ways(self) -> list[Weapon]:
        return [self.sheet.weapons[n] for n in self.modes()]

    def usable(self) -> list[int]:
        """The weapons that take no Ready: the one in hand first, then fists and feet."""
        modes = self.modes()
        others = enumerate(self.sheet.weapons)
        at_hand = (n for n, w in others if w.bare or (w.second and n == self.second))
        return modes + [n for n in at_hand if n not in modes]

    def holds(self, weapon: Weapon) -> bool:
        if weapon == self.weapon or weapon in self.ways():
            return True
        return weapon.second and self.second is not None

    def grips(self) -> list[int]:
        """The reaches that the weapon in hand can be held for, if that takes a change of grip."""
        return sorted({yards for mode in self.ways() if mode.grip for yards in mode.reach})

    def reach(self, weapon: Weapon) -> tuple[int, ...]:
        return (self.grip,) if weapon.grip and self.grip is not None else weapon.reach

    def loaded(self) -> int | None:
        """Shots left in the weapon in hand, or None if nobody is counting."""
        if self.held is None or self.weapon is None or self.weapon.shots is None:
            return None
        return self.weapon.shots - dict(self.fired).get(self.held, 0)
