"""Facts that can be added to a plain exchange of blows, each with its words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tutor.engine.core.terms import DamageType, Effort, Location, Posture, Trait

Data = dict[str, Any]
ATTACKER, DEFENDER = "Ann", "Bram"
_SWORD = {"name": "sword", "skill": 18, "damage": "1d+4 cut", "swung": True}
_SPEAR = {"name": "spear", "skill": 18, "damage": "1d+4 imp"}


class Fact(NamedTuple):
    words: str
    data: Data
    """Keys of a ruling, each with keys to set under it."""


def plain(guard: str) -> Data:
    shield = {"skill": 13, "bonus": 2}
    return {
        "attacker": {"name": ATTACKER, "weapon": _SWORD},
        "defender": {
            "name": DEFENDER,
            **{"DX": 12, "HT": 12, "HP": 12, "armor": [{"DR": 2, "EP": 1}], "shield": shield},
            "weapon": _SWORD | {"skill": 13},
        },
        "attack": {},
        "defense": {"type": guard},
        "dice": {"attack": 9, "defense": 16},
    }


def _armed(words: str, yards: int, **weapon: object) -> Fact:
    held = {"weapon": {"skill": 18, **weapon}}
    return Fact(f"she uses {words}", {"attacker": held, "attack": {"distance": yards}})


def _attack(words: str, **keys: object) -> Fact:
    return Fact(words, {"attack": keys})


def _defense(words: str, extra: str) -> Fact:
    return Fact(
        words, {"defense": {"options": [extra]}, "defender": {"skills": {"acrobatics": 13}}}
    )


_BOW = _armed("a bow at 10 yards", 10, name="bow", kind="bow", damage="1d+2 imp", acc=2)
_GUN = _armed("a pistol at 10 yards", 10, name="pistol", kind="gun", damage="2d+2 pi", acc=2, rof=3)
_PRECISE = (Location.VITALS, Location.EYE)
_SPOTS = (
    *_PRECISE,
    *map(Location, ("arm", "leg", "groin", "hand", "foot", "face", "neck", "skull")),
)
OF_THE_BLOW = {
    "retreat": _defense("he retreats", "retreat"),
    "feverish": _defense("he defends feverishly", "feverish"),
    "acrobatic": _defense("he tumbles", "acrobatic"),
    "drop": Fact(f"{_BOW.words}, and he drops", _BOW.data | {"defense": {"options": ["drop"]}}),
    **{
        str(spot): Fact(
            f"she strikes at the {spot}" + " with a spear" * (spot in _PRECISE),
            {"attack": {"location": str(spot)}}
            | ({"attacker": {"weapon": _SPEAR}} if spot in _PRECISE else {}),
        )
        for spot in _SPOTS
    },
    "side": Fact("she is at his side", {"attack": {"from": "side"}}),
    "back": Fact("she is behind him", {"attack": {"from": "back"}, "defense": None}),
    "higher": _attack("she stands 4 feet higher", higher=4),
    "lower": _attack("she stands 4 feet lower", higher=-4),
    "dark": _attack("it is dark, at -3", darkness=-3),
    "chinks": Fact(
        "she stabs at a chink", {"attack": {"chinks": True}, "attacker": {"weapon": _SPEAR}}
    ),
    "deceptive": _attack("it is a Deceptive Attack", deceptive=1),
    "feinted": _attack("she has won a feint by 2", feint=2),
    "evaluated": _attack("she has evaluated for 2 turns", evaluate=2),
    "rapid strike": _attack("it is a Rapid Strike", rapid_strike=True),
    "telegraphic": _attack("it is a Telegraphic Attack", telegraphic=True),
    "off hand": _attack("she uses her off hand", off_hand=True),
    "wild swing": _attack("it is a Wild Swing", wild_swing=True),
    "all-out attack": _attack(
        "she goes all out, Determined", maneuver="all-out attack", option="determined"
    ),
    "strong": _attack("she goes all out, Strong", maneuver="all-out attack", option="strong"),
    "move and attack": _attack("she attacks on the run", maneuver="move and attack"),
    "committed attack": _attack(
        "it is a Committed Attack", maneuver="committed attack", option="determined"
    ),
    "mighty blow": _attack("it is a Mighty Blow", effort=[str(Effort.MIGHTY_BLOW)]),
    **dict.fromkeys(("ranged", "bow"), _BOW),
    "gun": _GUN,
    "aimed": Fact(
        f"{_BOW.words}, aimed for 2 turns", _BOW.data | {"attack": {"distance": 10, "aim": 2}}
    ),
    "burst": Fact(
        f"{_GUN.words}, for 3 shots", _GUN.data | {"attack": {"distance": 10, "shots": 3}}
    ),
    "thrown": _armed("a javelin at 4 yards", 4, name="javelin", kind="thrown", damage="1d+2 imp"),
    "close combat": _armed("a knife, in his hex", 0, name="knife", damage="1d+1 imp", reach=["C"]),
    "unarmed": _armed("her fist", 0, name="punch", kind="unarmed", damage="1d+1 cr"),
    "kick": _armed("a kick", 1, name="kick", kind="kick", damage="1d+2 cr", reach=["C", 1]),
    **{
        kind.word: _armed(f"a weapon that does 2d {kind}", 1, name="weapon", damage=f"2d {kind}")
        for kind in DamageType
    },
}
OF_THE_BLOW["determined"] = OF_THE_BLOW["all-out attack"]
_STATES: dict[str, tuple[str, Data]] = {
    **{
        str(one): (f"is {one}", {"posture": str(one)})
        for one in Posture
        if one is not Posture.STANDING
    },
    "stunned": ("is stunned", {"stunned": True}),
    "shocked": ("is in shock, at -2", {"shock": 2}),
    "wounded": ("is down to 8 HP", {"current_HP": 8}),
    "badly hurt": ("is down to 2 HP", {"current_HP": 2}),
    "out of HP": ("is down to -3 HP", {"current_HP": -3}),
    "tired": ("is down to 2 FP", {"current_FP": 2}),
    "bad footing": ("is on bad footing", {"footing": "bad"}),
    "wading": ("is wading", {"footing": "wading"}),
    "encumbered": ("has a medium load", {"encumbrance": 2}),
    "parried": ("has already parried", {"used": ["parry"]}),
    "dodged": ("has already dodged", {"used": ["dodge"]}),
    "blocked": ("has already blocked", {"used": ["block"]}),
    "all-out defense": (
        "is on All-Out Defense",
        {"maneuver": "all-out defense", "option": "increased dodge"},
    ),
    **{str(one): (f"has {one.title()}", {"traits": [str(one)]}) for one in Trait},
}


def of_a_fighter(word: str, role: str) -> Fact | None:
    if word not in _STATES:
        return None
    words, keys = _STATES[word]
    return Fact(f"{'she' if role == 'attacker' else 'he'} {words}", {role: keys})


def every() -> Iterator[Fact]:
    yield from OF_THE_BLOW.values()
    for word in _STATES:
        yield from filter(None, (of_a_fighter(word, role) for role in ("defender", "attacker")))
