"""The facts of a ruling as a GM names them, and where each goes in a ruling file."""

from collections.abc import Iterator

from msgspec import Struct

from tutor.content.ruling_form import FLANKS, ROLLS, Role
from tutor.engine.core.terms import (
    OPTIONS,
    TRICKS,
    Arc,
    Critical,
    Effort,
    Extra,
    Guard,
    Location,
    Maneuver,
    Option,
    Pace,
    Posture,
    Trait,
    WeaponKind,
)
from tutor.engine.core.values import changed

NUMBER = r"[+-]?\d+(?:[.,]\d\d?(?!\d))?"
TOTALS = r"\d+(?: \d+)*"
TEXT = r"[^,;]+"
WEAPON_NAME = r"(?:(?!\s(?:to|at|from)\s)[^,;])+"
_REACH = r"(?:c|\d+)(?:[,-]\d+)*\*?"
_USE = "|".join((*Guard, Extra.RETREAT, Extra.DROP, Extra.ACROBATIC))
_SIDED = {"left arm": Location.SHIELD_ARM, "left hand": Location.SHIELD_HAND}
_SIDED |= {"left shield arm": Location.SHIELD_ARM, "left shield hand": Location.SHIELD_HAND}
PART = "|".join(sorted((*Location, *_SIDED), key=len, reverse=True))


class Fact(Struct, frozen=True):
    words: str
    place: str
    """Keys with dots between. A leading dot is within a fighter, and a trailing one a list."""
    value: object = None
    takes: str | None = None
    """The pattern of the value that follows the words, if it isn't fixed."""
    usually: Role | None = None
    """Whose it is when nobody is named and no question suggests whose."""
    also: tuple[tuple[str, object], ...] = ()
    firmly: bool = False
    """It is the usual fighter's even in a question about the other."""


def _figures(role: Role | None, *pairs: tuple[str, str]) -> Iterator[Fact]:
    return (Fact(words, place, takes=NUMBER, usually=role) for words, place in pairs)


def _same(role: Role | None, prefix: str, *keys: str) -> Iterator[Fact]:
    return _figures(role, *((key.replace("_", " "), prefix + key) for key in keys))


def _of_fighters() -> Iterator[Fact]:
    yield from _same(None, ".", "ST", "DX", "IQ", "FP", "Will", "current_FP", "shock")
    yield from _same(Role.DEFENDER, ".", "HT", "HP", "current_HP", "basic_speed", "basic_move")
    yield from _same(Role.DEFENDER, ".", "encumbrance", "toughness")
    yield from _same(Role.DEFENDER, ".armor.", "DR", "EP")
    yield from _figures(None, ("WP", ".current_WP"))
    yield from _figures(
        Role.DEFENDER,
        ("speed", ".basic_speed"),
        ("armor", ".armor.DR"),
        ("DB", ".shield.bonus"),
        ("PD", ".shield.bonus"),
        ("move", ".basic_move"),
        ("acrobatics", ".skills.acrobatics"),
        ("shield", ".shield.skill"),
        ("shield skill", ".shield.skill"),
        ("shield bonus", ".shield.bonus"),
        ("bonus", ".shield.bonus"),
        ("parry figure", ".weapon.parry"),
    )
    yield Fact("name", ".name", takes=TEXT)
    yield Fact("aspect", ".aspects.", takes=TEXT)
    yield Fact("used", ".used.", takes=_USE, usually=Role.DEFENDER)
    yield Fact("crippled", ".crippled.", takes=PART, usually=Role.DEFENDER)
    yield Fact("unaware", ".aware", False, usually=Role.DEFENDER)
    for key in ("stunned", "off_balance", "disarmed", "unready", "shield_unready"):
        yield Fact(key.replace("_", " "), f".{key}", True, usually=Role.DEFENDER)
    yield from (Fact(posture, ".posture", str(posture)) for posture in Posture)
    for words, footing in (("bad footing", "bad"), ("wading", "wading"), ("deep water", "deep")):
        yield Fact(words, ".footing", footing)
    for trait in Trait:
        whose = Role.ATTACKER if trait is Trait.AMBIDEXTERITY else Role.DEFENDER
        yield Fact(trait, ".traits.", str(trait), usually=whose)
    for option in OPTIONS[Maneuver.ALL_OUT_DEFENSE]:
        maneuver = ("defender.maneuver", str(Maneuver.ALL_OUT_DEFENSE))
        for words in (option, f"{Maneuver.ALL_OUT_DEFENSE} {option}"):
            yield Fact(words, "defender.option", str(option), also=(maneuver,))


def _of_weapons() -> Iterator[Fact]:
    yield Fact("skill", ".weapon.skill", takes=NUMBER, usually=Role.ATTACKER)
    yield Fact("weapon", ".weapon.name", takes=WEAPON_NAME, usually=Role.ATTACKER)
    yield Fact("unbalanced", ".weapon.unbalanced", True)
    yield Fact("fencing", ".weapon.fencing", True, usually=Role.DEFENDER)
    offensive = (
        Fact("swung", ".weapon.swung", True),
        Fact("reach", ".weapon.reach", takes=_REACH),
        *_same(None, ".weapon.", "acc", "bulk", "half_damage", "rof", "recoil"),
        *(Fact(kind, ".weapon.kind", str(kind)) for kind in WeaponKind),
    )
    yield from (changed(fact, usually=Role.ATTACKER, firmly=True) for fact in offensive)


def _of_attacks() -> Iterator[Fact]:
    keys = ("distance", "darkness", "evaluate", "aim", "deceptive", "shots", "charge", "additional")
    yield from _same(None, "attack.", *keys)
    yield from _figures(
        None,
        ("range", "attack.distance"),
        ("dark", "attack.darkness"),
        ("target speed", "attack.speed"),
        ("feint won by", "attack.feint"),
        ("feint", "attack.feint"),
    )
    flags = ("chinks", "off_hand", "unfamiliar", "wild_swing", "braced", "rapid_strike", "same_foe")
    yield from (Fact(key.replace("_", " "), f"attack.{key}", True) for key in flags)
    for part in Location:
        yield Fact("disarm" if part is Location.WEAPON else part, "attack.location", str(part))
    for words, same in (
        ("head", "skull"),
        ("weapon arm", "arm"),
        ("weapon hand", "hand"),
        ("chest", "torso"),
        ("body", "torso"),
        ("random location", "random"),
        ("other leg", "left leg"),
        ("other foot", "left foot"),
        *((words, str(part)) for words, part in _SIDED.items()),
    ):
        yield Fact(words, "attack.location", same)
    yield from (Fact(arc, "attack.from", str(arc)) for arc in Arc)
    for flank in FLANKS:
        ways: tuple[str, ...] = (
            f"from {flank}",
            f"from the {flank}",
            f"{flank} side",
            f"{flank} flank",
        )
        ways += (f"from the {flank} side", f"from {flank} side")
        yield from (Fact(words, "attack.from", flank) for words in ways)
        yield Fact(f"{flank} eye", "attack.location", "eye")
    yield Fact("aimed", "attack.aim", 1)
    yield Fact("behind", "attack.from", str(Arc.BACK))
    yield from (Fact(pace, "attack.pace", str(pace)) for pace in Pace)
    efforts = (Effort.MIGHTY_BLOW, Effort.GREAT_LUNGE)
    yield from (Fact(effort, "attack.effort.", str(effort)) for effort in efforts)
    plain = dict.fromkeys(("plain attack", "attacked"), Maneuver.ATTACK)
    for words, maneuver in (plain | {m: m for m in (Maneuver.MOVE_AND_ATTACK, *TRICKS)}).items():
        yield Fact(words, ".maneuver", str(maneuver), None, Role.ATTACKER, ((".option", None),))
    all_out = str(Maneuver.ALL_OUT_ATTACK)
    for words in (all_out, "all-out", "aoa"):
        yield Fact(words, ".maneuver", all_out, usually=Role.ATTACKER)
        yield Fact(
            f"{words} feint", ".option", "feint", None, Role.ATTACKER, ((".maneuver", all_out),)
        )
    for option in (
        Option.DETERMINED,
        Option.STRONG,
        Option.DOUBLE,
        Option.LONG,
        Option.SUPPRESSION,
    ):
        yield Fact(option, ".option", str(option), None, Role.ATTACKER, ((".maneuver", all_out),))
    yield from (Fact(effect, "critical", str(effect)) for effect in Critical)


def _of_defenses() -> Iterator[Fact]:
    yield from (Fact(guard, "defense.type", str(guard)) for guard in Guard)
    yield from (Fact(extra, "defense.options.", str(extra)) for extra in Extra)
    yield Fact("retreating", "defense.options.", str(Extra.RETREAT))
    for guard in map(str, Guard):
        yield Fact(f"second {guard}", "defense.type", guard, also=(("defender.used.", guard),))
    yield Fact("backup", "defense.backup", takes="|".join(Guard))
    yield from (Fact(words, "defense") for words in ("defense", "none", "take it"))
    yield from (Fact(f"{name} roll", f"dice.{name}", takes=TOTALS) for name in ROLLS)
    yield from (Fact(key, key) for key in ("modifiers", "spends", "dice"))


FACTS = (*_of_fighters(), *_of_weapons(), *_of_attacks(), *_of_defenses())
