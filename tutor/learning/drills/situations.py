"""Plausible moments in a fight, made up by seed. Each is a ruling file's data."""

from collections.abc import Callable
from functools import cached_property
from itertools import product
from random import Random
from typing import Any

from msgspec import Struct

from tutor.content import ruling_files, sheets
from tutor.content.fighter_form import STATE_KEYS
from tutor.content.reading.reader import Document
from tutor.content.ruling_form import FLANKS
from tutor.engine.core.rulebook import DEFENSES, Rulebook
from tutor.engine.rules.conditions import terms
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.sheet import Sheet

Data = dict[str, Any]
_NAMES = ("Maren", "Ilse", "Tam", "Wynn", "Odo", "Sefa", "Bram", "Kit")
FOES = ("Orc", "Bandit", "Cultist", "Pirate", "Guard", "Raider")
_OWN_WEAPONS: tuple[Data, ...] = (
    {"name": "broadsword", "damage": "1d+2 cut", "swung": True},
    {"name": "shortsword", "damage": "1d imp"},
    {"name": "spear", "damage": "1d+2 imp"},
    {"name": "rapier", "damage": "1d imp", "reach": [1, 2], "fencing": True},
)
_AXE: Data = {"name": "axe", "damage": "1d+3 cut", "swung": True, "unbalanced": True}
_BLOWS: tuple[Data, ...] = (
    {"name": "club", "damage": "1d cr", "swung": True},
    {"name": "sword", "damage": "1d+2 cut", "swung": True},
    {"name": "spear", "damage": "1d+2 imp"},
    {"name": "axe", "damage": "2d+1 cut", "swung": True},
    {"name": "cudgel", "damage": "1d-1 cr", "swung": True},
)


class Character(Struct, frozen=True):
    """A player's own fighter, which a drill never changes."""

    data: Data
    sheet: Sheet

    @staticmethod
    def of(data: Data) -> "Character":
        own = {key: value for key, value in data.items() if key not in STATE_KEYS}
        return Character(own, sheets.form_of(own).sheet("You"))


class Scene(Struct, frozen=True, dict=True):
    data: Data
    rules: Rulebook
    focus: str | None = None
    """The rule that the scene was made to review."""
    unmet: frozenset[str] = frozenset()
    """The rules that the player hasn't been taught."""

    @cached_property
    def need(self) -> DefenseNeed:
        built = ruling_files.build(Document.of(self.data), self.rules)
        return DefenseNeed(self.rules, built.world, built.blow.defender, built.blow)


class _Twist(Struct, frozen=True):
    rule: str
    slot: str
    """Two twists with the same slot can't both be so."""
    apply: Callable[[Data, Random], object]
    fits: Callable[[Sheet | None], bool] = lambda _: True
    """Whether it can befall this character. None is one that the drill makes up."""
    weight: int = 1


def _state(**facts: object) -> Callable[[Data, Random], object]:
    return lambda data, _: data["defender"].update(facts)


def _attack(**facts: object) -> Callable[[Data, Random], object]:
    return lambda data, _: data["attack"].update(facts)


def _used(what: str, most: int = 1) -> Callable[[Data, Random], object]:
    return lambda data, pick: (
        data["defender"].setdefault("used", []).extend([what] * pick.randint(1, most))
    )


def _against(distance: int, **weapon: object) -> Callable[[Data, Random], object]:
    def apply(data: Data, _: Random) -> None:
        data["attacker"]["weapon"] = {"skill": 16, **weapon}
        data["attack"]["distance"] = distance

    return apply


def _all_out_defense(data: Data, pick: Random) -> None:
    guards = [
        "dodge",
        "parry",
        *["block"] * any(key.lower() == "shield" for key in data["defender"]),
    ]
    data["defender"].update(maneuver="all-out defense", option=f"increased {pick.choice(guards)}")


def _in_close_combat(data: Data, pick: Random) -> None:
    _against(0, name="knife", damage="1d-1 imp", reach=["C"])(data, pick)
    data["attack"]["close"] = True


def _grappled(data: Data, pick: Random) -> None:
    _in_close_combat(data, pick)
    data["hold"] = "attacker"


def _seen_coming(data: Data, pick: Random) -> None:
    data["defender"]["traits"] = ["peripheral vision"]
    data["attack"]["from"] = pick.choice(("side", "back"))


def _masters_second_parry(data: Data, pick: Random) -> None:
    data["defender"]["traits"] = ["weapon master"]
    _used("parry", 2)(data, pick)


def _made_up(sheet: Sheet | None) -> bool:
    return sheet is None


def _shielded(sheet: Sheet | None) -> bool:
    if sheet is None:
        return True
    return sheet.shield is not None and not any(w.two_handed for w in sheet.weapons[:1])


def _unbalanced(sheet: Sheet | None) -> bool:
    return sheet is None or any(weapon.unbalanced for weapon in sheet.weapons[:1])


_TWISTS = (
    _Twist("defense.parry.once", "parry", _used("parry"), weight=3),
    _Twist("defense.parry.repeat", "parry", _used("parry", 2), weight=3),
    _Twist("defense.block.once", "block", _used("block"), _shielded, weight=3),
    _Twist("defense.dodge.repeat", "dodge", _used("dodge", 3), weight=2),
    _Twist("defense.retreat", "retreat", _used("retreat"), weight=2),
    _Twist("maneuver.move_and_attack", "maneuver", _state(maneuver="move and attack"), weight=2),
    _Twist("option.increased", "maneuver", _all_out_defense, weight=3),
    _Twist("weapon.unbalanced", "maneuver", _state(maneuver="attack"), _unbalanced),
    _Twist(
        "defense.parry.missile",
        "weapon",
        _against(7, name="bow", kind="bow", damage="1d+1 imp"),
        weight=2,
    ),
    _Twist(
        "defense.block.firearm",
        "weapon",
        _against(5, name="pistol", kind="gun", damage="2d pi"),
        weight=2,
    ),
    _Twist(
        "defense.parry.thrown",
        "weapon",
        _against(4, name="javelin", kind="thrown", damage="1d+1 imp"),
    ),
    _Twist(
        "defense.reach.short",
        "weapon",
        _against(1, name="knife", damage="1d-1 cut", reach=["C", 1]),
    ),
    _Twist("defense.reach", "weapon", _against(2, name="halberd", damage="2d+2 cut", reach=[2, 3])),
    _Twist("defense.posture.low", "posture", _state(posture="kneeling")),
    _Twist("defense.posture.down", "posture", _state(posture="prone")),
    _Twist("defense.stunned", "maneuver", _state(stunned=True)),
    _Twist(
        "injury.shock",
        "shock",
        lambda data, pick: data["defender"].update(shock=pick.randint(1, 4)),
    ),
    _Twist("injury.low_hp", "hp", _state(current_HP=1), weight=2),
    _Twist(
        "fatigue.low_fp", "fp", _state(current_FP=2), lambda sheet: sheet is None or sheet.fp > 6
    ),
    _Twist("defense.side", "side", lambda data, _: data["attack"].update({"from": "side"})),
    _Twist(
        "defense.feint", "feint", lambda data, pick: data["attack"].update(feint=pick.randint(1, 2))
    ),
    _Twist("defense.deceptive", "feint", _attack(deceptive=1)),
    _Twist("defense.footing", "footing", _state(footing="bad")),
    _Twist("defense.acrobatic", "skill", _state(skills={"acrobatics": 13}), _made_up),
    _Twist("defense.combat_reflexes", "trait", _state(traits=["combat reflexes"]), _made_up),
    _Twist(
        "move.encumbrance",
        "load",
        lambda data, pick: data["defender"].update(encumbrance=pick.randint(1, 2)),
        _made_up,
    ),
    _Twist(
        "defense.flank",
        "side",
        lambda data, pick: data["attack"].update({"from": pick.choice(FLANKS)}),
    ),
    _Twist("close.defense", "weapon", _in_close_combat),
    _Twist("grapple.held", "weapon", _grappled),
    _Twist(
        "height.defense",
        "angle",
        lambda data, pick: data["attack"].update(higher=pick.choice((-4, -3, 3, 4))),
    ),
    _Twist("defense.dual", "angle", _attack(dual=True)),
    _Twist("defense.telegraphic", "feint", _attack(telegraphic=True)),
    _Twist(
        "attack.innate", "weapon", _against(6, name="fireball", kind="innate", damage="2d burn")
    ),
    _Twist("trait.wide_sight", "side", _seen_coming, _made_up),
    _Twist("trait.master.parry", "parry", _masters_second_parry, _made_up),
)
_CLASHES = (
    {"feint", "weapon"},
    {"angle", "weapon"},
    {"close.defense", "side"},
    {"grapple.held", "side"},
    {"grapple.held", "maneuver"},
    {"trait.wide_sight", "trait"},
    {"trait.master.parry", "trait"},
    {"trait.master.parry", "trait.wide_sight"},
    {"posture", "maneuver"},
    {"posture", "retreat"},
    {"maneuver.move_and_attack", "parry"},
    {"maneuver.move_and_attack", "retreat"},
    {"weapon.unbalanced", "parry"},
    {"defense.stunned", "retreat"},
)
"""Slots or rules that make an unlikely pair, such as a feint with a bow."""
_PRACTICED_BY = {
    "defense.shock": "injury.shock",
    "defense.retreat.able": "defense.posture.low",
    "defense.dodge.encumbrance": "move.encumbrance",
    "defense.drop": "defense.parry.missile",
    "defense.reach.missile": "defense.parry.missile",
    "defense.parry.repeat.fencing": "defense.parry.repeat",
    "defense.acrobatic.failed": "defense.acrobatic",
    "grapple.held.dodge": "grapple.held",
    "grapple.held.guard": "grapple.held",
    "trait.wide_sight.back": "trait.wide_sight",
    "trait.wide_sight.parry": "trait.wide_sight",
}
_TAUGHT_WITH = {"injury.shock": "attack.shock", "injury.low_hp": "injury.death"}
"""Where another rule than a twist's own marks the lesson that works it through."""
OWN_SHARE = 0.35
_BROUGHT_ON_BY = {
    **dict.fromkeys(("wounded", "badly hurt"), "injury.low_hp"),
    **dict.fromkeys(("higher", "lower"), "height.defense"),
    **dict.fromkeys(("ranged", "bow"), "defense.parry.missile"),
    "kneeling": "defense.posture.low",
    "prone": "defense.posture.down",
    "stunned": "defense.stunned",
    "shocked": "injury.shock",
    "tired": "fatigue.low_fp",
    "side": "defense.side",
    "bad footing": "defense.footing",
    "gun": "defense.block.firearm",
    "thrown": "defense.parry.thrown",
    "close combat": "close.defense",
    "grappled": "grapple.held",
    "feinted": "defense.feint",
    "deceptive": "defense.deceptive",
    "encumbered": "move.encumbrance",
    "all-out defense": "option.increased",
    "move and attack": "maneuver.move_and_attack",
}
"""The twist that makes a word of a house's conditions hold."""
_FENCING = {"defense.retreat.fencing", "defense.parry.repeat.fencing"}
_EVER_PRESENT = ("defense.dodge", "defense.parry", "defense.block", "defense.shield")


def can_practice(rule: str) -> bool:
    """Whether drills can be steered to a rule, or are bound to meet it."""
    plain = rule in _EVER_PRESENT or rule.startswith("defense.retreat.")
    return plain or any(twist.rule == _PRACTICED_BY.get(rule, rule) for twist in _TWISTS)


def _for_the_house(rules: Rulebook, pick: Random) -> list[str]:
    """Now and then, the twists that bring up one of a house's own rules of defense."""
    own = [
        rule
        for rule in rules.own_modifiers
        if rule.roll in DEFENSES or (rule.effects and rule.defends)
    ]
    if not own or pick.random() > OWN_SHARE:
        return []
    words = (terms(clause)[0] for clause in pick.choice(own).when)
    return [_BROUGHT_ON_BY[word] for word, wanted in words if wanted and word in _BROUGHT_ON_BY]


def _clash(one: _Twist, other: _Twist) -> bool:
    marks = product((one.slot, one.rule), (other.slot, other.rule))
    return any(set(pair) in _CLASHES for pair in marks)


def _stranger(pick: Random, unmet: frozenset[str]) -> Data:
    weapons = [one for one in _OWN_WEAPONS if not (unmet & _FENCING and "fencing" in one)]
    fighter: Data = {
        "name": pick.choice(_NAMES),
        "ST": pick.randint(10, 13),
        "DX": pick.randint(10, 14),
        "HT": pick.randint(10, 13),
        "weapon": pick.choice(weapons) | {"skill": pick.randint(12, 17)},
    }
    if pick.random() < 0.85:
        fighter["shield"] = {"skill": pick.randint(11, 16), "bonus": pick.randint(1, 2)}
    if pick.random() < 0.5:
        fighter["armor"] = [{"DR": pick.randint(1, 3)}]
    return fighter


def attacker(pick: Random, name: str) -> Data:
    return {"name": name, "weapon": pick.choice(_BLOWS) | {"skill": pick.randint(14, 16)}}


def invent(
    rules: Rulebook,
    pick: Random,
    level: int,
    character: Character | None = None,
    focus: str | None = None,
    without: tuple[str, ...] = (),
    unmet: frozenset[str] = frozenset(),
) -> Scene:
    """A scene with `level` complications, the first for the rule in `focus` if there is one."""
    data: Data = {
        "rules": rules.reference,
        "attacker": attacker(pick, pick.choice(FOES)),
        "defender": dict(character.data) if character else _stranger(pick, unmet),
        "attack": {},
    }
    sheet = character.sheet if character else None
    if not _shielded(sheet):
        data["defender"].pop("shield", None)
    open_now = [t for t in _TWISTS if rules.has(t.rule) and t.fits(sheet) and t.slot not in without]
    open_now = [t for t in open_now if _TAUGHT_WITH.get(t.rule, t.rule) not in unmet]
    wanted = [_PRACTICED_BY.get(focus, focus)] if focus else _for_the_house(rules, pick)
    chosen = list[_Twist]()
    while open_now and len(chosen) < max(level, len(wanted)):
        twist = next((t for t in open_now if t.rule in wanted), None)
        twist = twist or pick.choices(open_now, [t.weight for t in open_now])[0]
        if twist.slot == "block" and not character:
            data["defender"].setdefault("shield", {"skill": 13, "bonus": 2})
        if twist.rule == "weapon.unbalanced" and not character:
            data["defender"]["weapon"] = _AXE | {"skill": data["defender"]["weapon"]["skill"]}
        twist.apply(data, pick)
        chosen.append(twist)
        open_now = [t for t in open_now if t.slot != twist.slot and not _clash(t, twist)]
    return Scene(data, rules, focus, unmet)
