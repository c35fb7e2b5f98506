"""Which weapons a Weapon Master has mastered, and whether their damage has the bonus."""

import re
from typing import Any

from tutor.content.gcs import strings
from tutor.content.gcs.modes import Mode
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, features, modifiers
from tutor.content.gcs.rows import Row
from tutor.content.gcs.traits import parts
from tutor.content.reading import notation
from tutor.content.reading.spelling import fold
from tutor.engine.core.terms import Trait, WeaponKind

_BY_MUSCLE = (WeaponKind.MELEE, WeaponKind.THROWN, WeaponKind.BOW, WeaponKind.BASH)
_MOST_A_DIE = 2
_EVERY = re.compile(r"all( muscle powered)?( weapon)?")
_SIZE = re.compile(r"(a )?(one|two|single|small|medium|large) (specific )?(weapon|class)\b.*")
"""What the trait costs by, which names no weapon."""


def settle(
    root: Row, owned: Owned, modes: list[Mode], data: dict[str, Any], omitted: Omissions
) -> dict[str, Any]:
    """The fighter's keys that change. Each mastered mode is marked."""
    if Trait.WEAPON_MASTER not in data["traits"]:
        return {}
    rows = [row for row in owned.traits if parts(row)[0] == Trait.WEAPON_MASTER]
    if not (mastered := _covered(rows, modes, omitted)):
        # With no weapon marked, the form would take them all as mastered.
        omitted.name(
            "Weapon Master is left out, since it is for no weapon here that has a skill",
            [row.name for row in rows],
        )
        return {"traits": [one for one in data["traits"] if one != Trait.WEAPON_MASTER]}
    surplus, lacking = [], []
    for mode in mastered:
        assert mode.keys is not None
        mode.keys["mastered"] = True
        each = min(_MOST_A_DIE, mode.skill - data.get("DX", 10))
        if each > 0 and (found := _surplus(root, mode)):
            extra, dice = found
            surplus.append(extra)
            # Turning adds into dice loses half a point.
            lacking += [mode.label] * (extra < each * dice - 0.5)
    promised = any(any(features(row, "weapon_bonus")) for row in rows)
    promised = promised or any(map(_is_marked, mastered))
    counted = len(lacking) < len(surplus) or (promised and (not surplus or any(surplus)))
    if counted:
        omitted.name("The sheet's damage seems to lack Weapon Master's bonus for these", lacking)
    return {"damage_counts_mastery": counted}


def _is_marked(mode: Mode) -> bool:
    return any(Trait.WEAPON_MASTER in fold(name) for name in modifiers(mode.owner))


def _covered(rows: list[Row], modes: list[Mode], omitted: Omissions) -> list[Mode]:
    trained = [mode for mode in modes if mode.keys and mode.keys["trained"]]
    usual = [mode for mode in trained if mode.kind in _BY_MUSCLE]
    scope = _phrases([detail for row in rows for detail in parts(row)[1]])
    if any(map(_EVERY.fullmatch, scope)):
        return usual
    hints = [row.notes for row in rows]
    for row in rows:
        tests = (feature.part("name") for feature, _ in features(row, "weapon_bonus"))
        hints += [row.fill(one.text("qualifier")) for one in tests if one.text("compare") == "is"]
    able = usual + [mode for mode in trained if mode.kind is WeaponKind.CROSSBOW]
    for phrases in (scope, _phrases(hints)):
        if named := [m for m in able if _is_marked(m) or any(_fits(p, m) for p in phrases)]:
            return named
    if all(phrase.endswith("weapon") for phrase in scope):
        omitted.name(
            "Weapon Master doesn't list its weapons, so it is taken to cover these",
            [mode.owner.name for mode in usual],
        )
        return usual
    return []


def _phrases(texts: list[str]) -> list[str]:
    """In the singular."""
    split = (fold(one) for text in texts for one in re.split(r"[,;/&]|\band\b", text))
    single = (one.replace("knives", "knife").replace("staves", "staff") for one in split)
    return [one.removesuffix("s") for one in single if len(one) > 2 and not _SIZE.fullmatch(one)]


def _fits(phrase: str, mode: Mode) -> bool:
    if phrase == "fencing weapon":
        return bool(mode.parry and mode.parry.fencing)
    # A broadsword is a sword, but a crossbow is no bow.
    wanted = rf"(?<!cross){re.escape(phrase.removeprefix('all '))}\b"
    return any(re.search(wanted, name) for name in (fold(mode.owner.name), *mode.skills))


def _surplus(root: Row, mode: Mode) -> tuple[float, int] | None:
    """How far a melee weapon's damage is above what ST and the item give, and ST's dice."""
    assert mode.keys is not None
    damage = mode.row.part("damage")
    source = {"thr": "thrust", "sw": "swing"}.get(damage.text("st"))
    basic = strings.dice(root.calc.text(source)) if source else None
    add = damage.text("base") or "0"
    if mode.kind is not WeaponKind.MELEE or not basic or not re.fullmatch(r"[+-]?\d+", add):
        return None
    flat = sum(
        amount
        for feature, amount in features(mode.owner, "weapon_bonus")
        if not (feature.flag("per_die") or feature.flag("per_level"))
    )
    stored = notation.damage_dice(mode.keys["damage"])
    extra = (stored.count - basic.count) * 3.5 + stored.add - basic.add - int(add) - flat
    return extra, basic.count
