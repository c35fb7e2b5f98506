"""The facts of a ruling as a GM names them, and where each goes in a ruling file."""

from collections.abc import Iterator

from msgspec import Struct

from tutor.content.ruling_form import FLANKS, ROLLS, Role
from tutor.engine.core.terms import (
    OPTIONS,
    SLAMS,
    TRICKS,
    Arc,
    Cover,
    Critical,
    Effort,
    Extra,
    Feat,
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
LEVEL = r"\d{1,3}(?!\s*(?:yards?|yds?)\b)"
"""A trait's, which may be left out."""
PROTECTION = r"\d{1,6}(?:\*?/\d{1,6}\*?|\*)"
THRUST = r"\d+d6?(?:\s*[+-]\s*\d+)?(?:\s*cr(?:ushing)?)?(?!\s*(?:imp|cut|pi))"
_REACH = r"(?:c|\d+)(?:[,-]\d+)*\*?"
_USE = "|".join((*Guard, Extra.RETREAT, Extra.DROP, Extra.ACROBATIC))
_SIDED = {"left arm": Location.SHIELD_ARM, "left hand": Location.SHIELD_HAND}
_SIDED |= {"left shield arm": Location.SHIELD_ARM, "left shield hand": Location.SHIELD_HAND}
PART = "|".join(sorted((*Location, *_SIDED), key=len, reverse=True))
_LEVELED = (Trait.HARD_TO_KILL, Trait.HARD_TO_SUBDUE, Trait.NIGHT_VISION, Trait.EXTRA_ATTACK)
_TO_STRIKE = (Trait.NIGHT_VISION, Trait.EXTRA_ATTACK, Trait.HEROIC_ARCHER)
_MASTERY = (Trait.AMBIDEXTERITY, Trait.WEAPON_MASTER, Trait.TRAINED_BY_A_MASTER)
_EITHER_WAY = (
    *(Trait.COMBAT_REFLEXES, Trait.COMBAT_PARALYSIS, Trait.BERSERK, Trait.LUCK),
    *(Trait.HIGH_PAIN_THRESHOLD, Trait.LOW_PAIN_THRESHOLD, *_MASTERY),
)
UNARMED = ("wrestling", "sumo wrestling", "judo", "karate", "boxing", "brawling")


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
    mostly: bool = False
    """It is the usual fighter's unless the words are expressly about the other."""
    implies: tuple[tuple[str, object], ...] = ()
    """Facts that go with it where nothing else has been said."""
    clears: tuple[str, ...] = ()
    """What goes when it is taken away."""


def _figures(role: Role | None, *pairs: tuple[str, str]) -> Iterator[Fact]:
    return (Fact(words, place, takes=NUMBER, usually=role) for words, place in pairs)


def _same(role: Role | None, prefix: str, *keys: str) -> Iterator[Fact]:
    return _figures(role, *((key.replace("_", " "), prefix + key) for key in keys))


def _of_fighters() -> Iterator[Fact]:
    yield from _same(None, ".", "ST", "DX", "IQ", "FP", "Will", "current_FP", "shock")
    yield from _same(Role.DEFENDER, ".", "HT", "HP", "current_HP", "basic_speed", "basic_move")
    yield from _same(Role.DEFENDER, ".", "encumbrance", "toughness")
    yield from _same(Role.DEFENDER, ".armor.", "EP")
    for words in ("DR", "armor"):
        yield Fact(words, ".armor.DR", takes=f"{PROTECTION}|{NUMBER}", usually=Role.DEFENDER)
    yield from _same(None, ".skills.", "kicking")
    for words, skill in (*((one, one) for one in UNARMED), ("sumo", "sumo wrestling")):
        yield from _figures(Role.ATTACKER, (words, f".skills.{skill}"))
    yield Fact("thrust", ".thrust", takes=THRUST, usually=Role.ATTACKER, mostly=True)
    yield from _figures(None, ("WP", ".current_WP"))
    yield from _figures(
        Role.DEFENDER,
        ("speed", ".basic_speed"),
        ("DB", ".shield.bonus"),
        ("PD", ".shield.bonus"),
        ("move", ".basic_move"),
        ("acrobatics", ".skills.acrobatics"),
        ("shield", ".shield.skill"),
        ("shield skill", ".shield.skill"),
        ("shield bonus", ".shield.bonus"),
        ("bonus", ".shield.bonus"),
        ("parry figure", ".weapon.parry"),
        *((f"printed {guard}", f".{guard}") for guard in Guard),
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
    for words, how in (("surprised", "partial"), ("totally surprised", "total")):
        yield Fact(words, ".surprised", how, usually=Role.DEFENDER, clears=(".surprised",))
    for option in OPTIONS[Maneuver.ALL_OUT_DEFENSE]:
        maneuver = ("defender.maneuver", str(Maneuver.ALL_OUT_DEFENSE))
        for words in (option, f"{Maneuver.ALL_OUT_DEFENSE} {option}"):
            yield Fact(words, "defender.option", str(option), also=(maneuver,))


def _of_traits() -> Iterator[Fact]:
    for words, trait in (*((str(one), one) for one in Trait), ("homogeneous", Trait.HOMOGENOUS)):
        whose = Role.ATTACKER if trait in (*_TO_STRIKE, *_MASTERY) else Role.DEFENDER
        level = LEVEL if trait in (*_LEVELED, Trait.BERSERK) else None
        yield Fact(words, ".traits.", str(trait), level, whose, mostly=trait not in _EITHER_WAY)
    yield Fact("raging", ".raging", True, usually=Role.DEFENDER)
    of_the_target = (
        *_figures(None, ("SM", ".SM"), ("size", ".SM"), ("size modifier", ".SM")),
        *(Fact(words, ".armor.flexible", True) for words in ("flexible", "flexible armor")),
        *(Fact(words, ".armor.natural", True) for words in ("natural", "natural armor")),
    )
    yield from (changed(fact, usually=Role.DEFENDER, mostly=True) for fact in of_the_target)


def _of_weapons() -> Iterator[Fact]:
    yield Fact("skill", ".weapon.skill", takes=NUMBER, usually=Role.ATTACKER)
    yield Fact("weapon", ".weapon.name", takes=WEAPON_NAME, usually=Role.ATTACKER)
    yield Fact("unbalanced", ".weapon.unbalanced", True)
    yield Fact("fencing", ".weapon.fencing", True, usually=Role.DEFENDER)
    yield Fact("two-handed", ".weapon.two_handed", True, usually=Role.DEFENDER)
    silver = (".weapon.material", "silver")
    offensive = (
        Fact("silver", *silver, clears=(".weapon.coated",)),
        *(
            Fact(words, ".weapon.coated", True, also=(silver,))
            for words in ("silver coated", "silvered")
        ),
        Fact("material", ".weapon.material", takes=r"[a-z]+"),
        Fact("pellets", ".weapon.pellets", takes=NUMBER, implies=((".weapon.kind", "gun"),)),
        Fact("spell", ".weapon.kind", str(WeaponKind.INNATE)),
        Fact("swung", ".weapon.swung", True),
        Fact("reach", ".weapon.reach", takes=_REACH),
        *_same(None, ".weapon.", "acc", "bulk", "half_damage", "rof", "recoil", "scope"),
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


def _of_options() -> Iterator[Fact]:
    for key, *ways in (
        ("dual", "dual", "dual weapon", "dual-weapon attack"),
        ("telegraphic", "telegraphic", "telegraphic attack"),
        ("pop_up", "pop-up", "popup", "pop-up attack"),
        ("quick_shot", "quick shot"),
        ("two_steps", "two steps"),
        ("close", "close", "close combat"),
        ("into_close_combat", "into close combat", "into a close combat"),
    ):
        yield from (Fact(words, f"attack.{key}", True) for words in ways)
    yield from (Fact(w, "attack.effort.", str(Effort.FLURRY)) for w in ("flurry", Effort.FLURRY))
    for maneuver in (Maneuver.COMMITTED_ATTACK, Maneuver.DEFENSIVE_ATTACK):
        for words in (str(maneuver), maneuver.split()[0]):
            # A Defensive Attack's option changes nothing in the blow itself, so it needn't be said.
            unsaid = ((".option", "increased parry"),) * (maneuver is Maneuver.DEFENSIVE_ATTACK)
            yield Fact(words, ".maneuver", str(maneuver), None, Role.ATTACKER, unsaid)
            for option in map(str, OPTIONS[maneuver]):
                also = ((".maneuver", str(maneuver)),)
                yield Fact(f"{words} {option}", ".option", option, None, Role.ATTACKER, also)
    others = {"grab": Feat.GRAPPLE, "strangle": Feat.CHOKE, "breaks free": Feat.BREAK_FREE}
    others |= {f"{one}s": one for one in (Feat.SLAM, Feat.SHOVE, Feat.GRAPPLE, Feat.CHOKE)}
    for words, feat in ({str(one): one for one in Feat} | others).items():
        yield Fact(words, "attack.action", str(feat), clears=("attack.velocity",) * (feat in SLAMS))
    yield Fact("velocity", "attack.velocity", takes=NUMBER, implies=(("attack.action", "slam"),))


def _of_the_ground() -> Iterator[Fact]:
    for cover, *ways in (
        (Cover.HALF, "cover", "half cover", "partial cover", "behind cover"),
        (Cover.THROUGH, "through cover"),
        (Cover.HIDDEN, "hidden", "hidden by cover"),
    ):
        gone = ("attack.cover", "attack.cover_DR")
        yield from (Fact(words, "attack.cover", str(cover), clears=gone) for words in ways)
    through = (("attack.cover", str(Cover.THROUGH)),)
    yield Fact("cover DR", "attack.cover_DR", takes=NUMBER, implies=through)
    yield Fact("through cover DR", "attack.cover_DR", takes=NUMBER, also=through)
    for words, key in (("in the way", "in_the_way"), ("higher", "higher"), ("lower", "higher")):
        yield Fact(words, f"attack.{key}", takes=NUMBER, clears=(f"attack.{key}",))
    yield Fact("blast dice", "blast.dice", takes=NUMBER)
    yield Fact("fall", "fall.yards", takes=r"\d+", clears=("fall",))
    for surface in ("hard", "soft"):
        ways = [surface, f"{surface} ground", f"{surface} surface"]
        yield from (Fact(words, "fall.surface", surface) for words in ways)
    yield Fact("controlled", "fall.controlled", True)
    for key, *ways in (("contact", "contact", "lying on it"), ("inside", "inside")):
        others = tuple(
            (f"blast.{one}", None) for one in ("yards", "contact", "inside") if one != key
        )
        yield from (Fact(words, f"blast.{key}", True, also=others) for words in ways)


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


FACTS = (
    *(*_of_fighters(), *_of_traits(), *_of_weapons(), *_of_attacks()),
    *(*_of_options(), *_of_the_ground(), *_of_defenses()),
)
