"""One way of attacking, from a row of GCS to the keys of a weapon."""

import re
from dataclasses import dataclass
from typing import Any

from tutor.content.equipment_form import WeaponForm
from tutor.content.gcs import strings
from tutor.content.gcs.abilities import Training
from tutor.content.gcs.attributes import MOST_SCORE
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, modifiers
from tutor.content.gcs.rows import Row, Wrong
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill
from tutor.content.reading.reader import Document
from tutor.content.reading.spelling import fold
from tutor.engine.core.terms import BARE, FIREARMS, STRUNG, WeaponKind

MOST_MODES = 500
PAST_LIMITS = "Attacks with a figure past the tutor's limits are left out"
_DAMAGED = "Attacks that can't be read are left out"
_BY_SKILL = {
    WeaponKind.BOW: ("bow", "sling", "blowpipe"),
    WeaponKind.CROSSBOW: ("crossbow",),
    WeaponKind.GUN: ("guns", "gunner", "artillery"),
    WeaponKind.BEAM: ("beam weapons",),
    WeaponKind.THROWN: ("thrown weapon", "throwing", "spear thrower", "bolas"),
}
_KINDS = {skill: kind for kind, skills in _BY_SKILL.items() for skill in skills}
_SECONDS = {"acc": ("scope", r" ?\+ ?(\d{1,3})"), "rof": ("pellets", r" ?[xX\u00d7] ?(\d{1,4})")}
"""The second figures of Acc 5+2 and RoF 3x9."""
_ORNAMENT = re.compile("inla|trim|hilt|handle|pommel|decor|ornate|filigree")
_AMMUNITION = re.compile(r"\b(ammo|ammunition|arrow|bolt|bullet|shot|slug)s?\b")
_COATING = re.compile("coat|plat|edge|tip|silvered")


@dataclass(eq=False)
class Mode:
    owner: Row
    row: Row
    usage: str
    label: str
    """What the sheet calls it."""
    skill: int
    kind: WeaponKind
    parry: strings.Score | None
    block: strings.Score | None
    skills: tuple[str, ...] = ()
    """The learned skills that are its own."""
    keys: dict[str, Any] | None = None
    """None if it is no attack that the tutor can play, though it may still block."""


def modes(owned: Owned, omitted: Omissions) -> list[Mode]:
    count = 0
    for row in (*owned.active, *owned.spells, *owned.stowed):
        count += len(listed) if isinstance(listed := row.data.get("weapons"), list) else 0
    if count > MOST_MODES:
        raise Wrong(f"has more than the limit of {MOST_MODES} weapon modes.")
    training, gear, spells, found = Training(owned), set(owned.gear), set(owned.spells), []
    for owner in (*owned.active, *filter(_is_missile, owned.spells)):
        if not isinstance(listed := owner.data.get("weapons") or [], list):
            listed = [None]
        for data in listed:
            try:
                if not isinstance(data, dict):
                    raise Wrong
                if (row := Row(data, "")).flag("hide"):
                    continue
                if owner in spells:
                    found += _cast(owner, row, training, omitted)
                else:
                    found.append(_mode(owner, row, owner in gear, training, omitted))
            except Wrong:
                omitted.add(_DAMAGED, owner.name or "unnamed")
    cast = {mode.owner for mode in found if mode.keys}
    omitted.name(
        "Spells are left out", [s.name or "unnamed" for s in owned.spells if s not in cast]
    )
    stowed = [item.name or "unnamed" for item in owned.stowed if item.data.get("weapons")]
    omitted.name("Weapons that aren't equipped are left out", stowed)
    return found


def _is_missile(spell: Row) -> bool:
    return "missile" in (spell.text("spell_class").lower() or "missile")


def _is_ranged(row: Row) -> bool:
    return row.text("type") == "ranged_weapon" if row.has("type") else row.text("id")[:1] == "W"


def _cast(spell: Row, row: Row, training: Training, omitted: Omissions) -> list[Mode]:
    if not _is_ranged(row):
        return []
    least = row.calc.data | {"damage": strings.least_energy(row.calc.text("damage"))}
    mode = _mode(spell, Row(row.data | {"calc": least}, ""), False, training, omitted)
    if mode.keys:
        omitted.add("These spells are thrown at their least energy, with no casting", spell.name)
    return [mode]


def _figure(row: Row, key: str) -> str:
    return row.calc.text(key) or row.text(key)


def _defaults(owner: Row, row: Row) -> list[tuple[str, str, float]]:
    """The skills that a mode can be used with, the closest first."""

    def word(default: Row, key: str) -> str:
        tested = isinstance(default.data.get(key), dict)
        return fold(
            owner.fill(default.part(key).text("qualifier") if tested else default.text(key))
        )

    found = [
        (word(default, "name"), word(default, "specialization"), default.number("modifier"))
        for default in row.rows("defaults")
        if default.text("type").lower() == "skill"
    ]
    return sorted(found, key=lambda default: -default[2])


def _kicks(row: Row, parry: strings.Score | None) -> bool:
    """In any language, a kick is a crushing thrust at DX-2 with reach C,1 that can't parry."""
    damage, defaults = row.part("damage"), row.rows("defaults")
    shape = damage.text("st"), damage.text("type"), strings.reach(_figure(row, "reach")), parry
    awkward = any((one.text("type"), one.number("modifier")) == ("dx", -2) for one in defaults)
    return awkward and shape == ("thr", "cr", "C,1", None)


def _mode(owner: Row, row: Row, carried: bool, training: Training, omitted: Omissions) -> Mode:
    usage, defaults = owner.fill(row.text("usage")), _defaults(owner, row)
    label = f"{owner.name or 'unnamed'} {usage.lower()}".strip()
    ranged = _is_ranged(row)
    # The plain parry and block are modifiers, so they are never a fallback for these scores.
    parry, block = (None if ranged else strings.score(row.calc.text(k)) for k in ("parry", "block"))
    kind = WeaponKind.MELEE if carried else WeaponKind.UNARMED
    if block and not parry:
        kind = WeaponKind.BASH
    elif re.search(r"\bkick", usage.lower() if carried else label.lower()) or _kicks(row, parry):
        kind = WeaponKind.KICK
    mode = Mode(owner, row, usage, label, int(row.calc.number("level")), kind, parry, block)
    written = row.calc.text("damage")
    if (damage := strings.damage(written)) is None:
        shown = f"{label} ({written or 'no damage'})"
        omitted.add("Attacks that aren't dice of a damage type known here are left out", shown)
        return mode
    if mode.skill < 1:
        omitted.add("Attacks with no usable skill are left out", label)
        return mode
    lost = [damage[1]]
    if ranged:
        mode.kind = _ranged_kind(row, carried, defaults, damage[0], label, omitted)
        own = _ranged(row, mode.kind, lost)
        if _is_narrow(defaults, damage):
            own["damage"] = damage[0].replace("burn", "tbb")
            omitted.add("Burning beams are taken as tight beams", label)
    elif (reach := _figure(row, "reach")) and not strings.reach(reach):
        omitted.add("Attacks with a reach that the tutor can't use are left out", label)
        return mode
    else:
        own = _melee(row, mode, omitted)
    bare = mode.kind in BARE
    # A kick is at a penalty even to its own skill. For a weapon, that marks another's.
    learned = (d[:2] for d in defaults if training.covers(*d[:2]) and (d[2] >= 0 or bare))
    mode.skills = tuple(" ".join(skill).strip() for skill in learned)
    keys = {"kind": str(mode.kind), "skill": mode.skill, "damage": damage[0], **own}
    keys["two_handed"] = not bare and bool(re.search("[\u2020\u2021]", _figure(row, "strength")))
    keys["trained"] = bool(mode.skills)
    keys |= _silver(mode)
    try:
        fill(WeaponForm, Document.of(keys))
    except BadInput:
        omitted.add(PAST_LIMITS, label)
        return mode
    if "\u2021" in _figure(row, "strength"):
        lost.append("unready after a blow")
    if lost := list(filter(None, lost)):
        omitted.add("These are played without what is in brackets", f"{label} [{', '.join(lost)}]")
    mode.keys = keys
    return mode


def _silver(mode: Mode) -> dict[str, Any]:
    """What a launcher is made of never touches the foe."""
    launches = mode.kind in (*STRUNG, *FIREARMS)
    for words in map(str.lower, (*modifiers(mode.owner), mode.usage, mode.owner.name)):
        if re.search(r"\bsilver(ed)?\b", words) and not _ORNAMENT.search(words):
            if not launches or _AMMUNITION.search(words):
                return {"material": "silver", "coated": bool(_COATING.search(words))}
    return {}


def _is_narrow(defaults: list[tuple[str, str, float]], damage: tuple[str, str]) -> bool:
    """GCS writes a laser's damage as it does a flamer's."""
    skill, specialty, _ = defaults[0] if defaults else ("", "", 0)
    spreads = specialty == "projector" or re.search(r"\b(ex|cone|jet)", damage[1])
    return skill == "beam weapons" and damage[0].endswith("burn") and not spreads


def _melee(row: Row, mode: Mode, omitted: Omissions) -> dict[str, Any]:
    usual = "C" if mode.kind is WeaponKind.UNARMED else "1"
    reach = strings.reach(_figure(row, "reach"))
    if reach is None:
        omitted.add("No reach is given for these", f"{mode.label} (taken as {usual})")
    return {
        "reach": None if reach == usual else reach,
        "swung": row.part("damage").text("st").lower().removesuffix("_leveled").endswith("sw"),
        "unbalanced": bool(mode.parry and mode.parry.unbalanced),
        "fencing": bool(mode.parry and mode.parry.fencing),
    }


def _ranged_kind(
    row: Row,
    carried: bool,
    defaults: list[tuple[str, str, float]],
    damage: str,
    label: str,
    omitted: Omissions,
) -> WeaponKind:
    if _figure(row, "shots").upper().startswith("T"):
        return WeaponKind.THROWN
    if known := next((_KINDS[name] for name, *_ in defaults if name in _KINDS), None):
        return known
    if not carried:
        return WeaponKind.INNATE
    kind = (
        WeaponKind.BEAM if damage.endswith(("burn", "tbb", "cor", "tox", "fat")) else WeaponKind.GUN
    )
    loading = strings.shots(_figure(row, "shots"))
    if row.part("damage").text("st") and loading and loading[0] == 1:
        kind = WeaponKind.BOW if loading[1] <= 2 else WeaponKind.CROSSBOW
    omitted.add(f"The tutor has no such kind of missile, so these are played as a {kind}", label)
    return kind


def _ranged(row: Row, kind: WeaponKind, lost: list[str]) -> dict[str, Any]:
    """Adds to `lost` each figure that says more than the tutor can use."""
    keys: dict[str, Any] = {}
    for key, stored, name in (
        ("acc", "accuracy", "Acc"),
        ("bulk", "bulk", "Bulk"),
        ("rof", "rate_of_fire", "RoF"),
        ("recoil", "recoil", "Recoil"),
    ):
        text = _figure(row, stored)
        keys[key] = strings.leading(text) or None
        rest = re.sub(r"^[+-]?[\d,]*", "", text)
        if key in _SECONDS and (second := re.match(_SECONDS[key][1], rest)):
            keys[_SECONDS[key][0]], rest = int(second[1]) or None, rest[second.end() :]
        if rest:
            lost.append(f"the '{rest}' of {name} {text}" if rest != text else f"{name} {text}")
    if ranges := strings.ranges(text := _figure(row, "range")):
        half, keys["max_range"] = ranges
        keys["half_damage"] = half if half and half <= MOST_SCORE else None
        lost += ["a minimum range"] * ("-" in text)
    else:
        lost.append(f"range {text}" if text else "a limit to its range")
    if kind is not WeaponKind.THROWN and (text := _figure(row, "shots")):
        shots = None if kind is WeaponKind.INNATE else strings.shots(text)
        if shots and max(shots) <= MOST_SCORE:
            strung = kind in (WeaponKind.BOW, WeaponKind.CROSSBOW)
            keys["shots"] = None if strung and shots[0] == 1 else shots[0]
            keys["reload"] = shots[1] if shots[1] > 1 else None
        elif text not in ("0", "-"):
            lost.append(f"shots {text}")
    return keys
