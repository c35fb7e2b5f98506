"""The traits that the tutor plays, with their levels, and the names of the rest."""

import re
from contextlib import suppress
from typing import Any

from tutor.content import trait_form
from tutor.content.gcs.armor.sources import YIELDING
from tutor.content.gcs.armor.totals import types_in
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.owned import Owned, features, modifiers
from tutor.content.gcs.rows import Row
from tutor.content.reading.spelling import fold
from tutor.engine.core.terms import BODIES, Trait

_KNOWN = {fold(trait): trait for trait in Trait}
_KNOWN |= {"homogeneous": Trait.HOMOGENOUS, "extra attacks": Trait.EXTRA_ATTACK}
_KNOWN |= {"extraordinary luck": Trait.LUCK, "ridiculous luck": Trait.LUCK}
_FAMILIES = ("injury tolerance", "fragile")
_GRADES = ("normal", "extraordinary", "ridiculous")
_OUT_OF_COMBAT = {"social", "quirk", "language"}
"""Tags of the traits that can't bear on a fight. Every other trait is named."""
_UNPLAYED = "These traits count only as far as they changed a score on the sheet"
_HIGHEST = 100
_TIMES = re.compile(r"(?<![a-z])[x\u00d7*] ?(\d+)\b")
_NO_BANE = re.compile(
    r"\b(wounding|modifier|multiplier|attacks?|weapons?|damage|to|from"
    r"|rare|occasional|(very )?common)\b|[^\w +]"
)


def parts(row: Row) -> tuple[str, list[str]]:
    """A trait's plain name, and the details that follow it or are among its modifiers."""
    stem, *details = re.split(r"[(),;:]", row.name)
    stem = re.sub(r" \+?\d{1,3}$", "", fold(stem.replace("\N{DEGREE SIGN}", "")))
    return stem, [one.strip() for one in (*details, *modifiers(row)) if one.strip()]


def traits(owned: Owned, omitted: Omissions) -> dict[str, Any]:
    levels: dict[Trait, int] = {}
    weaknesses: dict[str, int] = {}
    for row in (row for row in owned.traits if row.name and not row.container):
        stem, details = parts(row)
        if stem in _FAMILIES and (members := [one for one in details if fold(one) in _KNOWN]):
            levels |= {_KNOWN[fold(one)]: 0 for one in members}
            _name_details(stem.title(), [one for one in details if one not in members], omitted)
        elif stem in _KNOWN:
            _take(_KNOWN[stem], row, details, levels, omitted)
        elif stem == "vulnerability" and (banes := _banes(row, details, omitted)):
            weaknesses |= {bane: max(n, weaknesses.get(bane, 0)) for bane, n in banes.items()}
        elif not _says_no_more(row) and not _OUT_OF_COMBAT & set(map(fold, row.tags)):
            omitted.add(_UNPLAYED, _in_full(row))
    for body in [body for body in BODIES if body in levels][:-1]:
        del levels[body]
        omitted.add("A fighter has one kind of body, so these are left out", body.title())
    listed = [_written(trait, level, omitted) for trait, level in levels.items()]
    return {"traits": listed, "vulnerability": weaknesses}


def _says_no_more(row: Row) -> bool:
    """Whether a trait is only its attacks or its DR, which are read elsewhere."""
    if row.has("weapons"):
        return not modifiers(row)
    return any(features(row, "dr_bonus")) and all(map(YIELDING.fullmatch, modifiers(row)))


def _in_full(row: Row) -> str:
    levels, listed = row.number("levels"), ", ".join(modifiers(row))
    return row.name + f" {levels:g}" * bool(levels) + f" ({listed})" * bool(listed)


def _name_details(name: str, details: list[str], omitted: Omissions) -> None:
    if details:
        omitted.add(
            "These traits are played without what is in brackets", f"{name} [{', '.join(details)}]"
        )


def _take(
    trait: Trait, row: Row, details: list[str], levels: dict[Trait, int], omitted: Omissions
) -> None:
    usual, level = trait_form.trait(str(trait)).level, 0
    if trait is Trait.BERSERK:
        named = [one for one in details if re.fullmatch(r"\d\d?", one)]
        level = int(row.number("cr")) or int(named[0] if named else usual)
        details = [one for one in details if one not in named]
    elif usual:
        written = re.search(r" \+?(\d{1,3})\b", row.name)
        unstated = int(written[1]) if written else usual * (not row.flag("can_level"))
        if (own := int(row.calc.number("current_level", row.number("levels", unstated)))) < 1:
            omitted.add(_UNPLAYED, f"{row.name} {own}")
            return
        # A race's levels and one's own are listed apart.
        level = levels.get(trait, 0) + own
    elif trait is Trait.LUCK:
        if re.search("(?i)extraordinary|ridiculous", " ".join((row.name, *details))):
            omitted.add("A higher grade of Luck is played as plain Luck.")
        details = [one for one in details if fold(one).removesuffix(" luck") not in _GRADES]
    elif trait is Trait.WEAPON_MASTER:
        details = []
    levels[trait] = level
    _name_details(trait.title(), details, omitted)


def _written(trait: Trait, level: int, omitted: Omissions) -> str:
    """With the highest level that the form takes, up to the sheet's."""
    for taken in range(min(level, _HIGHEST), 0, -1):
        with suppress(ValueError):
            had = str(trait_form.trait(f"{trait} {taken}"))
            if taken != level:
                omitted.add("Outside the tutor's range", f"{trait} {level} is taken as {taken}")
            return had
    return str(trait)


def _banes(row: Row, details: list[str], omitted: Omissions) -> dict[str, int]:
    """What a Vulnerability is to, with its multiplier. Nothing, if either isn't plain."""
    listed, notes = ",".join(details).lower(), row.notes.lower()
    times = _TIMES.search(f"{listed},{notes}")
    if not times or times[1] not in ("2", "3", "4") or "fatigue only" in listed:
        return {}
    found: list[str] = []
    for phrase in _phrases(listed) or _phrases(notes):
        if kinds := types_in("fire" if phrase == "heat" else phrase):
            found += map(str, kinds)
            continue
        found.append(phrase)
        if phrase != "silver":
            omitted.add("Vulnerability to these needs a weapon with that `material`", phrase)
    return dict.fromkeys(found, int(times[1]))


def _phrases(text: str) -> list[str]:
    split = re.split(r"[,;/]|\b(?:and|or)\b", _TIMES.sub("", text))
    return [words for one in split if (words := fold(_NO_BANE.sub(" ", one)))]
