"""The list of weapons: which modes go together, their order, and their names."""

from collections import defaultdict
from typing import Any

from tutor.content.equipment_form import WeaponForm, fast_draw_for
from tutor.content.gcs import names
from tutor.content.gcs.modes import Mode
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.rows import Row
from tutor.content.reading import notation
from tutor.content.reading.spelling import fold
from tutor.engine.core.terms import BARE, STRUNG, WeaponKind

Grip = list[Mode]
"""The modes that are at hand together, without a Ready. The first is the one held."""
_LAST = (WeaponKind.THROWN, WeaponKind.BASH, WeaponKind.UNARMED, WeaponKind.KICK)
_NATURAL = ("punch", "kick", "bite", "claw", "claws")
_WAYS = {"swung": "swing", "thrusting": "thrust"}


def weapons(
    modes: list[Mode], skills: dict[str, int], shielded: bool, omitted: Omissions
) -> list[dict[str, Any]]:
    grips = _grips([mode for mode in modes if mode.keys])
    grips.sort(key=lambda grip: _rank(grip, shielded))
    stems, taken = _stems([grip[0].owner for grip in grips]), names.Names()
    # Fists choose first, so that a plain "punch" is never some weapon's.
    heads: dict[Mode, str] = {}
    firsts: dict[Row, Mode] = {}
    for head, *_ in sorted(grips, key=lambda grip: grip[0].kind not in BARE):
        first = head if head.kind in BARE else firsts.setdefault(head.owner, head)
        heads[head] = taken.claim(_choices(head, first, stems[head.owner]))
    found = []
    for head, *others in grips:
        name = heads[head]
        first = firsts.get(head.owner, head)
        regripped = first is not head and first.kind is head.kind is WeaponKind.MELEE
        entry = _entry(head, name) | _fast_draw(head, name, skills)
        found.append(entry | ({"grip_of": heads[first]} if regripped else {}))
        for mode in others:
            ways = [_way(mode, head), names.words(mode.usage), _keys(mode)["damage"].split()[-1]]
            named = taken.claim(f"{name} {way}" for way in ways if way)
            found.append(_entry(mode, named) | {"mode_of": name})
        if head.kind is WeaponKind.MELEE and not head.parry:
            omitted.add(
                "The sheet gives these no Parry, but the tutor lets any melee weapon parry", name
            )
        if shielded and _keys(head)["two_handed"]:
            omitted.add(
                "The shield and its bonus don't count while using these two-handed weapons", name
            )
    return found


def _keys(mode: Mode) -> dict[str, Any]:
    assert mode.keys is not None
    return mode.keys


def _entry(mode: Mode, name: str) -> dict[str, Any]:
    given = {k: v for k, v in _keys(mode).items() if v is not None and v != getattr(WeaponForm, k)}
    return {"name": name} | given


def _fast_draw(mode: Mode, name: str, skills: dict[str, int]) -> dict[str, int]:
    """The form goes by a weapon's name, but a gun's is often only its maker's."""
    folded = {fold(skill): level for skill, level in skills.items()}
    if mode.kind in (*BARE, *STRUNG) or fast_draw_for(name, False, folded):
        return {}
    level = fast_draw_for(" ".join(mode.skills), False, folded)
    return {"fast_draw": level} if level else {}


def _grips(modes: list[Mode]) -> list[Grip]:
    """Only the mode that is held parries, so one with another Parry is a weapon of its own."""
    grips: list[Grip] = []
    melee: dict[tuple[Row, bool], list[Grip]] = defaultdict(list)
    for mode in sorted(modes, key=lambda mode: mode.parry is None):
        if mode.kind is not WeaponKind.MELEE:
            grips.append([mode])
            continue
        rivals = melee[mode.owner, _keys(mode)["two_handed"]]
        if grip := next(
            (g for g in rivals if not mode.parry or _parry(g[0]) == _parry(mode)), None
        ):
            grip.append(mode)
        else:
            rivals.append([mode])
            grips.append(rivals[-1])
    return grips


def _parry(mode: Mode) -> tuple[int, bool] | None:
    return (mode.parry.value, mode.parry.fencing) if mode.parry else None


def _rank(grip: Grip, shielded: bool) -> tuple[float, ...]:
    head = grip[0]
    if head.kind is WeaponKind.INNATE:
        return 2, -_worth(head)
    if head.kind in BARE:
        return 3, head.kind is not WeaponKind.BASH, not head.parry, _LAST.index(head.kind)
    # The sheet's own scores count the shield, so what is first in hand must leave an arm for it.
    unshielded = shielded and _keys(head)["two_handed"]
    return head.kind is WeaponKind.THROWN, unshielded, -max(map(_worth, grip))


def _worth(mode: Mode) -> float:
    """A rough injury a turn. It only orders the list, so it needs no rulebook."""
    keys = _keys(mode)
    dice = notation.damage_dice(keys["damage"])
    harm = max(0.5, dice.count * 3.5 + dice.add) * dice.times
    harm *= 1.5 if dice.type in ("cut", "imp", "pi+", "pi++") else 1
    turns = 1 + (keys.get("reload") or 0) / (keys.get("shots") or 1)
    hits = min(20, max(1, mode.skill - 6))
    return float(harm * hits / turns)


def _stems(owners: list[Row]) -> dict[Row, str]:
    """Short names, unless the details are what tells two items apart."""
    alike: dict[str, set[str]] = defaultdict(set)
    for owner in owners:
        alike[names.short(owner.name)].add(names.words(owner.name))
    stems, taken = {}, names.Names()
    for owner in dict.fromkeys(owners):
        short = names.short(owner.name)
        stems[owner] = taken.claim([short if len(alike[short]) == 1 else names.words(owner.name)])
    return stems


def _way(mode: Mode, beside: Mode) -> str:
    """The words of a mode's usage that another's lacks."""
    common = names.words(beside.usage).split()
    own = [word for word in names.words(mode.usage).split() if word not in common]
    return " ".join(_WAYS.get(word, word) for word in own)


def _choices(head: Mode, first: Mode, stem: str) -> list[str]:
    """Names for a mode that is held. `first` is the one that gets its item's plain name."""
    usage = names.words(head.usage)
    if head.kind is WeaponKind.BASH:
        return [usage or "shield bash", f"{stem} {usage}"]
    if head.kind in BARE:
        plain = usage in _NATURAL or stem.startswith("natural attacks")
        return [usage if plain else stem, f"{stem} {usage}"]
    if head is first:
        return [stem, f"{stem} {usage}"]
    way = _way(head, first)
    if head.kind is WeaponKind.THROWN:
        way = "thrown"
    elif head.kind is first.kind and _keys(head)["two_handed"] != _keys(first)["two_handed"]:
        way = "two-handed" if _keys(head)["two_handed"] else "one-handed"
    return [f"{stem} {way or usage or head.kind}", f"{stem} {usage}"]
