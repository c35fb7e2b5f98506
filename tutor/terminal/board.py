"""The map, and the fighters beside it."""

from fractions import Fraction
from itertools import zip_longest

from tutor.engine.core.terms import Footing, Maneuver, Out, Posture
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import World
from tutor.terminal import layout
from tutor.terminal.layout import WIDTH, Line

# By direction: the mark, with a stroke on the side that it faces.
_FACING = ("{}>", "{}\\", "/{}", "<{}", "\\{}", "{}/")
_MOST_ROWS = 15
_PANEL_WIDTH = 34
"""What the list of fighters needs beside the map, not counting their names."""
KEY = (
    "On the map each mark is a hex, one yard across, and north is up. A fighter is a letter, "
    "with a stroke on the side that they face: M> faces east and M/ northeast. x is someone "
    "down and ! a dropped weapon. The ground is . firm, a comma bad footing, ~ shallow water "
    "or stairs, = deep water, and # a wall."
)


def marks(world: World) -> list[str]:
    """One character for each fighter: the last digit of a numbered name, or a letter of it."""
    taken: list[str] = []
    for fighter in world.fighters:
        name = fighter.name.upper()
        wishes = name[-1] * name[-1].isdigit() + name + "ABCDEFGHIJKLMNOPQRSTUVWYZ"
        taken.append(
            next((c for c in wishes if c.isascii() and c.isalnum() and c not in taken), "?")
        )
    return taken


def conditions(fighter: Fighter) -> list[str]:
    if fighter.out:
        return [fighter.out]
    weapon = fighter.weapon
    flags = {
        "stunned": fighter.stunned or fighter.recovered,
        f"shock -{fighter.shock}": fighter.shock,
        str(fighter.posture): fighter.posture is not Posture.STANDING,
        f"unseen {fighter.unseen}": fighter.unseen,
        "unaware": not fighter.aware,
        "no defense": fighter.maneuver is Maneuver.ALL_OUT_ATTACK,
        "waiting": fighter.watch,
        f"{fighter.focus.maneuver if fighter.focus else ''}": fighter.focus,
        "unready": fighter.unready,
        "unloaded": fighter.loaded() == 0,
        "disarmed": weapon is None and fighter.lost,
        "off balance": fighter.off_balance,
        f"footing {fighter.footing}": fighter.footing is not Footing.GOOD,
    }
    return [flag for flag, on in flags.items() if on] + [f"{p} crippled" for p in fighter.crippled]


def _spending(fighter: Fighter) -> list[str]:
    tired = [f"FP {fighter.fp}"] if fighter.fp < fighter.sheet.fp else []
    return tired + ([f"WP {fighter.wp}"] if fighter.wp else [])


def status(world: World, you: int) -> str:
    me = world.fighters[you]
    parts = [f"{me.name} HP {me.hp}/{me.sheet.hp}", *_spending(me), *conditions(me)]
    return "  ".join([*parts, f"round {max(1, world.round)}"])


def _tone(world: World, you: int, fighter: Fighter) -> str:
    return "you" if fighter.side == world.fighters[you].side else "foe"


def _panel(world: World, you: int, room: int) -> list[Line]:
    me, longest = world.fighters[you], max(len(f.name) for f in world.fighters)
    cells, lines = 10 if len(world.fighters) < 5 else 6, []
    for fighter, mark in zip(world.fighters, marks(world), strict=True):
        if fighter.out is Out.ABSENT:
            continue
        share = Fraction(fighter.hp, fighter.sheet.hp)
        tags = [*_spending(fighter), *conditions(fighter)]
        if fighter.id != you and fighter.active:
            tags.insert(0, f"{me.at.distance(fighter.at)} yd")
        lines.append(
            [
                (_tone(world, you, fighter), mark),
                ("", f" {fighter.name:<{longest}} HP "),
                ("good" if 2 * share > 1 else "warn", layout.bar(share, cells)),
                ("", f" {fighter.hp:>2}/{fighter.sheet.hp:<2} "),
            ]
        )
        for n, tag in enumerate(tags, 1):
            if layout.width(lines[-1]) + len(tag) + (2 if n < len(tags) else 1) > room:
                lines.append([("", "   ")])
            lines[-1].append(("", f" {tag}{',' * (n < len(tags))}"))
    return lines


def _window(size: int, most: int, center: int) -> range:
    start = max(0, min(center - most // 2, size - most))
    return range(start, min(size, start + most))


def _map(world: World, you: int, cell: int) -> list[Line]:
    field, here = world.field, world.fighters[you].at
    assert field is not None
    shown: dict[Hex, tuple[str, str]] = {}
    for fighter in world.fighters:
        shown |= {lost.at: ("warn", "!") for lost in fighter.lost if lost.at is not None}
    shown |= {f.at: ("dim", "x") for f in world.fighters if f.on_map and not f.active}
    standing: dict[Hex, str] = {}
    for fighter, mark in zip(world.fighters, marks(world), strict=True):
        if fighter.active:
            shared = standing.get(fighter.at)
            text = shared + mark if shared else _FACING[fighter.facing].format(mark)
            shown[fighter.at] = (_tone(world, you, fighter), text)
            standing.setdefault(fighter.at, mark)
    columns = _window(max(map(len, field.rows)), (WIDTH - 3) // cell, here.column)
    lines: list[Line] = []
    for r in _window(len(field.rows), _MOST_ROWS, here.r):
        line = [("", " " * (1 + cell // 2 * (r % 2)))]
        for column in columns:
            spot = Hex.at(column, r)
            style, text = shown.get(spot, ("dim", field.terrain(spot) or " "))
            # With room to spare, the letter sits on the hex and its stroke beside it.
            lead = "" if cell == 2 or text[0] in "</\\" else " "
            line.append((style, (lead + text).ljust(cell)))
        lines.append(line)
    return lines


def board(world: World, you: int) -> list[Line]:
    """The layout depends on the map and the names alone, so it holds still through a fight."""
    room = WIDTH - _PANEL_WIDTH - max(len(fighter.name) for fighter in world.fighters)
    for cell in (4, 2):
        drawn = _map(world, you, cell)
        wide = max(map(layout.width, drawn)) + 1
        if wide <= room:
            pairs = zip_longest(drawn, _panel(world, you, WIDTH - wide), fillvalue=layout.BLANK)
            return [
                [*left, ("", " " * (wide - layout.width(left))), *right] for left, right in pairs
            ]
    return [*drawn, layout.BLANK, *([("", " "), *line] for line in _panel(world, you, WIDTH - 1))]
