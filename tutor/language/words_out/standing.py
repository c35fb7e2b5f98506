"""How the fighters stand: the board, and what is so of each of them."""

from tutor.engine.core.rulebook import HOUSE, own_name
from tutor.engine.core.terms import Footing, Maneuver, Out, Posture
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import ORIGIN
from tutor.engine.state.world import World
from tutor.language.words_out.parts import Board, Token


def _marks(world: World) -> list[str]:
    """One character for each fighter: the last digit of a numbered name, or a letter of it."""
    taken: list[str] = []
    for fighter in world.fighters:
        name = fighter.name.upper()
        wishes = name[-1] * name[-1].isdigit() + name + "ABCDEFGHIJKLMNOPQRSTUVWYZ"
        taken.append(
            next((c for c in wishes if c.isascii() and c.isalnum() and c not in taken), "?")
        )
    return taken


def states(fighter: Fighter) -> list[str]:
    if fighter.out:
        return [fighter.out]
    weapon = fighter.weapon
    flags = {
        "surprised" if fighter.surprise else "stunned": fighter.stunned or fighter.recovered,
        "berserk": fighter.raging,
        "pinned" if fighter.pinned else "held": fighter.holds_on,
        "holding": fighter.holding is not None,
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
        "shield dropped": fighter.shield_dropped_at is not None,
        "off balance": fighter.off_balance,
        f"footing {fighter.footing}": fighter.footing is not Footing.GOOD,
    }
    own = (own_name(mark.rule) for mark in fighter.marks if mark.rule.startswith(HOUSE))
    crippled = (f"{part} crippled" for part in fighter.crippled)
    return [*(flag for flag, on in flags.items() if on), *own, *crippled]


def _spending(fighter: Fighter) -> list[str]:
    tired = [f"FP {fighter.fp}"] if fighter.fp < fighter.sheet.fp else []
    return tired + ([f"WP {fighter.wp}"] if fighter.wp else [])


def status(world: World, you: int) -> str:
    me = world.fighters[you]
    parts = [f"{me.name} HP {me.hp}/{me.sheet.hp}", *_spending(me), *states(me)]
    return "  ".join([*parts, f"round {max(1, world.round)}"])


def board(world: World, you: int, lead: int | None = None) -> Board:
    """The side of `lead` is ours, whoever is being played just now."""
    me = world.fighters[you]
    side = world.fighters[you if lead is None else lead].side
    assert world.field is not None
    tokens = tuple(
        Token(
            one.id,
            one.name,
            mark,
            ours=one.side == side,
            presence="up"
            if one.active
            else "down"
            if one.on_map
            else "fled"
            if one.out is Out.FLED
            else "absent",
            at=(one.at.column, one.at.r),
            facing=one.facing,
            hp=one.hp,
            full_hp=one.sheet.hp,
            tags=tuple(map(str, (*_spending(one), *states(one)))),
            distance=me.at.distance(one.at) if one.active and one.id != you else None,
        )
        for one, mark in zip(world.fighters, _marks(world), strict=True)
    )
    spots = (lost.at for one in world.fighters for lost in one.lost if lost.at is not None)
    dropped = tuple((at.column, at.r) for at in spots)
    arcs = tuple(str(ORIGIN.arc_of(0, spot)) for spot in ORIGIN.neighbors())
    return Board(world.field.rows, tokens, dropped, you, world.round, arcs)
