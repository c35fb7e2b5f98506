"""Fighters and short questions that the tests of these rules share."""

from tests.bout import Bout, ruled, sword, target_or_refusal

PUNCH = {"name": "punch", "kind": "unarmed", "skill": 12, "damage": "1d-1 cr"}
KICK = {"name": "kick", "kind": "kick", "skill": 12, "damage": "1d cr"}
KNIFE = {"name": "knife", "skill": 12, "damage": "1d-1 imp", "reach": ["C", 1], "second": True}
SHIELD = {"skill": 12, "bonus": 2}
GUN = {"name": "gun", "kind": "gun", "skill": 14, "damage": "1d pi"}
BOW = {"name": "bow", "kind": "bow", "skill": 14, "damage": "1d imp", "acc": 2, "reload": 2}
DODGE = 6 + 3
"""In the book, for anyone in a `Bout`."""


def duel(ann=None, bob=None, rules="book", scenario=None, **others):
    """Ann and Bob have swords at 14 unless they are given other weapons."""
    ann, bob = (
        one if "weapons" in one else {"weapon": sword()} | one for one in (ann or {}, bob or {})
    )
    return Bout(rules, scenario, Ann=ann, Bob=bob, **others)


def ground(*marks, **keys):
    """The keys of a scenario on open ground, but for each (column, row, mark)."""
    rows = [["."] * 40 for _ in range(9)]
    for column, row, mark in marks:
        rows[row][column] = mark
    return {"map": "\n".join(map("".join, rows)), **keys}


def struck(basic, where="torso", rules="book", dice=None, **defender):
    """The ruling on basic damage such as '7 imp', against 30 HP unless told otherwise."""
    keys = {"attack": {"location": where}, "dice": dice or {}, "defender": {"HP": 30} | defender}
    return ruled(rules, basic_damage=basic, **keys)


def injury(basic, where="torso", rules="book", **defender):
    return struck(basic, where, rules, **defender).hits[0].injury


def to_hit(attacker=None, defender=None, rules="book", **attack):
    """The target of an attack, or the id of the rule that refuses it."""
    attacker = {"weapon": sword()} | (attacker or {})
    return target_or_refusal(
        "attack",
        rules,
        attacker=attacker,
        defender=defender or {},
        attack=attack,
        dice={"attack": 16},
    )


def to_defend(guard, defender=None, attacker=None, rules="book", **attack):
    """As `to_hit`. The defender has Basic Speed 6 and a sword at 14."""
    return target_or_refusal(
        "defense",
        rules,
        only="defense",
        attacker={"weapon": sword()} | (attacker or {}),
        defender={"basic_speed": 6, "weapon": sword()} | (defender or {}),
        attack=attack,
        defense=guard,
        dice={"defense": 16},
    )
