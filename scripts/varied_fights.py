"""Fights made from a seed, for fitting the coach and for trying it on ones that it hasn't seen."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Rulebook
from tutor.fights.loading import open_scenario

Entry = dict[str, Any]
_HAND_WEAPONS: list[Entry] = [
    {"name": "broadsword", "damage": "1d+3 cut", "swung": True},
    {"name": "shortsword", "damage": "1d+1 cut", "swung": True},
    {"name": "axe", "damage": "2d cut", "swung": True, "unbalanced": True},
    {"name": "mace", "damage": "2d+1 cr", "swung": True, "unbalanced": True},
    {"name": "club", "damage": "1d+2 cr", "swung": True},
    {"name": "spear", "damage": "1d+2 imp", "reach": "1-2*"},
    {"name": "rapier", "damage": "1d+1 imp", "reach": [1, 2], "fencing": True},
    {"name": "staff", "damage": "1d+3 cr", "reach": [1, 2], "parry": 2, "swung": True},
    {"name": "knife", "damage": "1d imp", "reach": ["C", 1], "parry": -1},
]
_FAR = {"half_damage": 150, "max_range": 900}
_MISSILES: list[Entry] = [
    {"name": "bow", "kind": "bow", "damage": "1d+2 imp", "acc": 2, "bulk": -6, "reload": 2},
    {"name": "crossbow", "kind": "crossbow", "damage": "1d+4 imp", "acc": 4, "reload": 4},
    {"name": "pistol", "kind": "gun", "damage": "2d pi", "acc": 2, "shots": 6, "reload": 3},
    {"name": "automatic", "kind": "gun", "damage": "2d+2 pi", "acc": 2, "shots": 12, "rof": 3},
]
_CREATURES = ("skeleton", "zombie", "wolf")
_SIZES = ((1, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 3), (2, 2), (2, 3), (2, 1))
_TACTICS = ("cautious", "cautious", "cautious", "reckless", "skirmisher")


def _fighter(dice: Random, name: str, level: int, shoots: bool) -> Entry:
    """`level` is about how far their skill is above 12."""
    skill = 12 + level + dice.randint(-1, 1)
    weapons = [dice.choice(_HAND_WEAPONS) | {"skill": skill - shoots}]
    if shoots:
        weapons.insert(0, dice.choice(_MISSILES) | _FAR | {"skill": skill})
    entry: Entry = {
        "name": name,
        "ST": dice.randint(10, 13) + (level > 2),
        "DX": 11 + level // 2 + dice.randint(0, 1),
        "HT": dice.randint(10, 12),
        "weapons": [*weapons, {"name": "punch", "kind": "unarmed", "damage": "1d-2 cr"}],
        "traits": ["combat reflexes"] * (dice.random() < 0.25),
        "tactic": dice.choice(_TACTICS),
    }
    if dr := dice.choice((0, 1, 2, 2, 4)):
        covers = ["torso", "arm", "groin", *["skull", "neck", "leg"] * (dice.random() < 0.3)]
        entry["armor"] = [{"name": "armor", "DR": dr, "covers": covers}]
    if not shoots and weapons[0].get("reach") is None and dice.random() < 0.35:
        entry["shield"] = {"skill": skill - 1, "bonus": dice.randint(1, 2)}
    if dice.random() < (0.8 if name == "Hero" else 0.2):
        entry |= {"wildcards": {"Fighter!": dice.randint(0, 1)}, "aspects": ["Stubborn"]}
    return entry


def document(seed: int) -> Entry:
    dice = Random(f"varied/{seed}")
    (ours, theirs), shooting = dice.choice(_SIZES), dice.random() < 0.3
    width, gap = (26, dice.randint(8, 22)) if shooting else (13, dice.randint(2, 8))
    clutter = dice.choice((".", ".", "#", "#", ",", "+" if shooting else "~"))
    rows = [[clutter if dice.random() < 0.14 else "." for _ in range(width)] for _ in range(7)]
    level, fighters = dice.randint(0, 4), []
    for side, count, column in (("you", ours, 2), ("foes", theirs, 2 + gap)):
        for n, row in enumerate((3, 1, 5)[:count]):
            name = "Hero" if (side, n) == ("you", 0) else f"{side.title()} {n + 1}"
            edge = level if side == "you" else level + 1 + round(2.5 * (ours - theirs) / ours)
            entry = _fighter(dice, name, max(-2, edge), shooting and dice.random() < 0.7)
            if side == "foes" and theirs > ours and dice.random() < 0.15:
                entry = {"sheet": dice.choice(_CREATURES), "name": name}
            rows[row][column] = "."
            fighters.append(entry | {"side": side, "at": [column, row]})
    rows[3] = ["." if mark == "#" else mark for mark in rows[3]]
    return {
        "title": f"Varied {seed}",
        "map": "".join(" " * (n % 2) + " ".join(row) + "\n" for n, row in enumerate(rows)),
        "darkness": dice.choice((0, 0, 0, -2)),
        "fighters": fighters,
    }


def scenario(seed: int, rules: Rulebook) -> Scenario:
    with TemporaryDirectory() as folder:
        path = Path(folder, f"varied-{seed}.yaml")
        path.write_text(yaml.safe_dump(document(seed)))
        return open_scenario(path, rules)
