"""Traits and skills, one entry of a list at a time."""

import re
from contextlib import suppress

from tutor.content.reading.spelling import fold
from tutor.content.stat_block.findings import ASIDE, GAP, Findings, fits, items, trimmed
from tutor.content.trait_form import trait
from tutor.engine.core.terms import Trait

UNPLAYED = "These traits count only as far as they changed a printed score"
_FAMILY = re.compile(r"(?i)(injury tolerance|fragile)\s*(?:\((.*)\)|[:-](.*))")
_TIMES = r"\(?x ?(\d)\)?"
_SKILL = re.compile(
    r"(?P<name>[^\W\d](?:[^\W\d]|[ '/!-]|(?<=TL)\d+)*?(?: ?\((?![EAHV]+\))[^()]*[^\W\d]\))?)"
    r"(?: \([EAHV]+\))?(?: (?:DX|IQ|HT|ST|Per|Will)(?:[+-]\d+)?(?= ?[-=]))?"
    r"(?: ?[-:=] ?| \(?)(?P<level>\d\d?)\)?\*?"
)
_NAMES = "|".join(one.title().replace(" ", r"\s") for one in sorted(Trait, key=len, reverse=True))
_RUN_ON_TRAIT = re.compile(
    rf"(?<!No )\b(?=[A-Z\d])(?i:(?:{_NAMES})\b(?: \d\b)?(?: ?{ASIDE})?"
    rf"|(?:injury\stolerance|fragile|vulnerability) ?{ASIDE})"
)
_RUN_ON_SKILL = re.compile(
    rf"\b(?:[A-Z][a-z]+[/-]|(?:Sumo|Innate|Thrown|Handed|Weapon) ){{0,3}}"
    rf"[A-Z][a-z]+!?(?: ?{ASIDE})?-\d\d?\b"
)


def read_trait(item: str, found: Findings) -> bool:
    """Whether it was one that the tutor knows."""
    if family := _FAMILY.fullmatch(item):
        for member in items(family[2] or family[3] or ""):
            if not _had(member, found):
                found.unread(f"{family[1]} ({member})", UNPLAYED)
        return True
    if weakness := re.fullmatch(r"(?i)vulnerab(?:ility|le)(?: to|:)? ?(.+)", item):
        banes = items(trimmed(weakness[1])) if weakness[1].count("x") > 1 else []
        several = all(re.search(_TIMES, bane) for bane in banes) and banes
        for bane in several or [weakness[1]]:
            if not _vulnerable(bane, found):
                found.unread(f"Vulnerability ({trimmed(bane)})", UNPLAYED)
        return True
    if _had(item, found):
        return True
    name, _, details = item.partition("(")
    level = re.match(r"(?i)(?:(?:CR|SC):? ?)?(\d+)\b", details)
    if not (details and _had(f"{name}{level[1] if level else ''}", found)):
        return False
    if fold(name) == Trait.WEAPON_MASTER:
        found.mastered += map(fold, re.split(r", | and | & ", details.rstrip(")")))
        found.unread(item, "This counts for the weapons that it names, or else for all")
    elif not (level and level.end() == len(details) - 1):
        found.unread(item, "These traits are played in their plain form")
    return True


def _had(words: str, found: Findings) -> bool:
    with suppress(ValueError):
        had, known = trait(words.rstrip("*")), found.data.get("traits", [])
        if had.trait not in (trait(one).trait for one in known):
            if not fits({"traits": [*known, str(had)]}):
                return False
            found.data["traits"] = [*known, str(had)]
        return str(had) in found.data["traits"]
    return False


def _vulnerable(words: str, found: Findings) -> bool:
    if not (times := re.search(_TIMES, words)):
        return False
    bane = fold(
        re.sub(rf"(?i){_TIMES}|\b(?:attacks?|damage|weapons?|wounding)\b|[(),;]", " ", words)
    )
    bane = "burn" if set(re.split("/| and | or ", bane)) <= {"fire", "heat"} else bane
    known = found.data.get("vulnerability", {}) | {bane: times[1]}
    if not re.fullmatch(r"[a-z+]+(?: [a-z]+)?", bane) or not fits({"vulnerability": known}):
        return False
    found.data["vulnerability"] = known
    return True


def read_skill(item: str, found: Findings) -> bool:
    if not (skill := _SKILL.fullmatch(item)) or not int(skill["level"]):
        return False
    name, skills = (
        re.sub(r"/tl\d*", "", skill["name"].strip().lower()),
        found.data.setdefault("skills", {}),
    )
    if name.endswith("!"):
        found.unread(item, "A wildcard skill adds to the pool only by its relative level, in YAML")
    same = next((one for one in skills if fold(one) == fold(name)), name)
    if skills.setdefault(same, skill["level"]) != skill["level"]:
        found.unread(item, "Only the first figure of each kind is used, and not")
    return True


def read_unlabeled(text: str, found: Findings, run_on: bool) -> None:
    """With `run_on`, as on a line of scores, entries may have nothing but spaces between them."""
    if run_on:
        text = _RUN_ON_TRAIT.sub(
            lambda one: GAP if read_trait(trimmed(one[0]), found) else one[0], text
        )
        text = _RUN_ON_SKILL.sub(lambda one: GAP if read_skill(one[0], found) else one[0], text)
    entries = items(text)
    unread = [
        item
        for item in entries
        if not (item[0].isupper() or item[0].isdigit() or run_on or text.islower())
        or not (
            read_trait(item, found) or (_RUN_ON_SKILL.fullmatch(item) and read_skill(item, found))
        )
    ]
    found.unread(GAP.join(unread) if run_on or len(unread) < len(entries) else text)
