"""Everything that is true of a fight at one moment."""

from collections.abc import Callable
from functools import cached_property
from itertools import islice

from msgspec import Struct, field

from tutor.engine.core.memory import Watchable, glance
from tutor.engine.core.terms import Footing, Location, Maneuver, Option, Out, RollName, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import ORIGIN, Hex

_CROWD = 12
_AT_HAND = 6
WALL = "#"
LOW_COVER = "+"
HIGH_GROUND = "^"
TERRAIN = {".": Footing.GOOD, ",": Footing.BAD, "~": Footing.WADING, "=": Footing.DEEP}
TERRAIN |= {LOW_COVER: Footing.BAD, HIGH_GROUND: Footing.GOOD}


class Field(Struct, frozen=True, cache_hash=True, dict=True):
    rows: tuple[str, ...]
    darkness: int = 0
    ground_damage: int = 0
    rise: int = 3
    """The feet that high ground stands above the rest."""

    @cached_property
    def marks(self) -> dict[Hex, str]:
        return {Hex.at(c, r): mark for r, row in enumerate(self.rows) for c, mark in enumerate(row)}

    @cached_property
    def terrain(self) -> Callable[[Hex], str | None]:
        """The map's mark for a hex, or None off the map."""
        return self.marks.get

    @cached_property
    def walled(self) -> bool:
        return any(WALL in row for row in self.rows)

    @cached_property
    def covered(self) -> bool:
        return any(LOW_COVER in row for row in self.rows)

    @cached_property
    def regions(self) -> dict[Hex, Hex]:
        """For each open hex, one that stands for all those that can be walked to from it."""
        found: dict[Hex, Hex] = {}
        for start in self.marks:
            edge = [start]
            while edge:
                if (spot := edge.pop()) not in found and self.terrain(spot) in TERRAIN:
                    found[spot] = start
                    edge += map(spot.neighbor, range(6))
        return found

    def footing(self, at: Hex) -> Footing:
        return TERRAIN.get(self.terrain(at) or ".", Footing.GOOD)

    def height(self, at: Hex) -> int:
        return self.rise if self.terrain(at) == HIGH_GROUND else 0

    def clear_line(self, start: Hex, end: Hex) -> bool:
        if not self.walled:
            return True
        # Either direction will do, so that a line along a wall's edge is the same for both ends.
        return any(
            all(self.terrain(h) != WALL for h in a.between(b))
            for a, b in ((start, end), (end, start))
        )


class Twist(Struct, frozen=True):
    """What the GM says, and changes, in return for a spend."""

    text: str
    darkness: int | None = None
    surrenders: int | None = None
    off_balance: bool = False
    recovers_weapon: bool = False


class Compel(Struct, frozen=True):
    who: int
    round: int
    aspect: str
    offer: int
    text: str
    maneuver: Maneuver | None = None
    option: Option | None = None


class Task(Struct, frozen=True):
    who: int
    name: str
    maneuver: Maneuver
    turns: int
    wins: bool = False


class Gm(Struct, frozen=True):
    """The decisions that the rules leave to the GM, made beforehand."""

    aspects: dict[str, tuple[RollName, ...]] = field(default_factory=dict)
    """The rolls that an aspect fits. One that isn't listed fits them all."""
    vetoes: dict[SpendKind, str] = field(default_factory=dict)
    twists: dict[SpendKind, Twist] = field(default_factory=dict)
    compels: tuple[Compel, ...] = ()
    refresh: tuple[int, ...] = ()
    tasks: tuple[Task, ...] = ()

    def __hash__(self) -> int:
        return len(self.tasks)


class Unseen(Struct, frozen=True):
    """How a victim still looks to bystanders, until the attacker's next turn."""

    attacker: int
    victim: int
    hp: int
    stunned: bool
    out: Out | None
    wounds: int = 0
    crippled: tuple[Location, ...] = ()


class World(Watchable, frozen=True):
    fighters: tuple[Fighter, ...]
    field: Field | None = None
    """None for a single exchange, which needs no map."""
    gm: Gm = Gm()
    opener: int = 0
    round: int = 0
    turn: int = 0
    order: tuple[int, ...] = ()
    queue: tuple[int, ...] = ()
    unseen: tuple[Unseen, ...] = ()
    over: bool = False
    winner: str | None = None

    @staticmethod
    def off_the_map(one: Fighter, other: Fighter) -> "World":
        """Two fighters and nothing else, as in a ruling. Each keeps their id."""
        pair = {f.id: changed(f, at=ORIGIN, facing=0) for f in (one, other)}
        nobody = Fighter(0, one.sheet, 0, 0, out=Out.ABSENT)
        return World(tuple(pair.get(id, nobody) for id in range(max(pair) + 1)))

    @property
    def left_out(self) -> list[str]:
        return [f"{one.name}: {text}" for one in self.fighters for text in one.sheet.left_out]

    @glance
    def past_round(self, number: int) -> bool:
        return self.round > number

    def enemies(self, who: int) -> list[Fighter]:
        """Those still in the fight, in no order."""
        side = self.fighters[who].side
        return [f for f in self.fighters if f.out is None and f.side != side]

    def foes(self, who: int) -> list[Fighter]:
        """The enemies, nearest first."""
        me, foes = self.fighters[who], self.enemies(who)
        return sorted(foes, key=lambda foe: me.at.distance(foe.at)) if len(foes) > 1 else foes

    def foes_within(self, who: int, yards: int) -> list[Fighter]:
        """The start of `foes`, which in a crowd is found far sooner than the whole."""
        me = self.fighters[who]
        rows = range(me.at.r - yards, me.at.r + yards + 1)
        near = [f for f in self.fighters if f.at.r in rows and f.out is None and f.side != me.side]
        found = sorted((me.at.distance(foe.at), n) for n, foe in enumerate(near))
        return [near[n] for distance, n in found if distance <= yards]

    def nearest_foe(self, who: int) -> Fighter | None:
        near = self.foes_within(who, _AT_HAND) if len(self.fighters) > _CROWD else None
        return next(iter(near or self.foes(who)), None)

    def is_outnumbered(self, who: int) -> bool:
        side = self.fighters[who].side
        aware = (f for f in self.fighters if f.out is None and f.side != side and f.aware)
        return len(self.fighters) > 2 and len(list(islice(aware, 2))) > 1

    def friends(self, who: int) -> list[Fighter]:
        side = self.fighters[who].side
        return [f for f in self.fighters if f.side == side and f.out is None and f.id != who]

    def with_fighter(self, fighter: Fighter) -> "World":
        fighters = list(self.fighters)
        fighters[fighter.id] = fighter
        return changed(self, fighters=tuple(fighters))

    def seen_by(self, who: int) -> "World":
        """The world as one fighter knows it, which is all that they may choose on."""
        if not self.unseen:
            return self
        fighters = list(self.fighters)
        known = {news.victim for news in self.unseen if news.attacker == who} | {who}
        for news in reversed(self.unseen):
            victim = fighters[news.victim]
            if news.victim not in known and victim.out not in (Out.FLED, Out.SURRENDERED):
                fighters[news.victim] = changed(
                    victim,
                    hp=news.hp,
                    stunned=news.stunned,
                    out=news.out,
                    hurt=0,
                    shock=0,
                    wounds=victim.wounds[: news.wounds],
                    crippled=news.crippled,
                )
        return changed(self, fighters=tuple(fighters))
