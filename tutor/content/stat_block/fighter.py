"""A whole stat block to a fighter's keys."""

import re
from collections import Counter

from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.stat_block import abilities, attacks, scores
from tutor.content.stat_block.findings import Data, Findings, items, trimmed
from tutor.content.stat_block.passages import Passage, Topic, passages
from tutor.content.stat_block.tidying import tidied
from tutor.engine.core.terms import MISSILES, WeaponKind

MOST_CHARACTERS = 20_000
_LONGEST_NAME = 60
_ATTRIBUTES = ("ST", "DX", "IQ", "HT")
_BYLINE = r"(?i)(?:posted|by|from|source|https?|page)\b|.*\b(?:19|20)\d\d\b"
_LOADS = ("none", "light", "medium", "heavy", "extra-heavy")
_LOAD = re.compile(
    r"(?i)\bEncumbrance(?: level)?:? (none|light|medium|heavy|(?:x|extra)[ -]?heavy)\b"
    r"(?: \(\d\))?\.?"
)
_COST = r" ?\[[+-]?\d+(?: ?(?:pts?|points?))?\]"


def read(text: str, source: str, usual_name: str) -> Data:
    """`source` is what a message calls the text."""
    if len(text) > MOST_CHARACTERS:
        raise BadInput(
            f"{source}: is longer than the limit of {MOST_CHARACTERS:,} characters for a stat "
            "block. Copy just the one that you want."
        )
    found = Findings()
    text, costs = re.subn(_COST, "", tidied(text))
    load = _LOAD.search(text)
    parts = passages(text.replace(load[0], "", 1) if load else text)
    _check_single(parts, source)
    name = _name(parts) or usual_name[:_LONGEST_NAME]
    # The scores come first, so that a figure in a list or a remark can't take one's place.
    for part in sorted(parts, key=lambda one: one.topic is not Topic.SCORES):
        _read_passage(part, found)
    if not found.data.keys() & _ATTRIBUTES:
        raise BadInput(
            f"{source}: looks like a stat block, but none of ST, DX, IQ and HT could be read. "
            "Put each figure after its name, as in 'ST 12; DX 11'."
        )
    _settle(found)
    _settle_shield(text, found)
    if load:
        _settle_load(load, text, found)
    if costs:
        found.omitted.add("Point costs are left out.")
    if re.search(r"\bPD:? ?\d|\bPD/DR", text):
        found.omitted.add(
            "PD is from Third Edition, but its defenses are read as Fourth Edition's."
        )
    final = {"reach_counts_size": True, "damage_counts_mastery": True}
    return {"name": name} | found.data | final | {"left_out": found.omitted.sentences() or None}


def _check_single(parts: list[Passage], source: str) -> None:
    lines = "\n".join(part.text for part in parts if part.topic is Topic.SCORES)
    counts = Counter(re.findall(r"\b(ST|DX|IQ|HT)[ :=]*\d", re.sub(r"\([^()]{0,40}\)", "", lines)))
    if (blocks := sorted(counts[key] for key in _ATTRIBUTES)[1]) > 1:
        raise BadInput(f"{source}: holds {blocks} stat blocks. Give one at a time.")


def _name(parts: list[Passage]) -> str:
    """Taken out of its passage: the one so labeled, or else the first title above the scores."""
    for part in parts:
        if labeled := re.match(r"(?i)name ?: ?([^\n;,(]{1,60}?)(?= ST\b|[\n;,(]|$)", part.text):
            part.text = part.text[labeled.end() :]
            return trimmed(labeled[1])
    for part in parts:
        score = scores.SCORE.search(part.text) if part.topic is Topic.SCORES else None
        title = re.match(r"[^\n(\[]*", part.text[: score.start() if score else None])
        name = trimmed(title[0].rstrip(" -")) if title else ""
        sentence = not score and part.text.endswith(".") and len(name.split()) > 4
        sentence = sentence or bool(re.match(_BYLINE, name))
        if title and 0 < len(name) <= _LONGEST_NAME and not (part.heading or sentence):
            if part.topic is not Topic.ATTACK:
                part.text = part.text[title.end() :]
                return name
        if score:
            break
    return ""


def _read_passage(part: Passage, found: Findings) -> None:
    if part.topic is Topic.NOTES:
        found.unread(f"{part.heading}: {trimmed(part.text)}")
    elif part.topic in (Topic.TRAITS, Topic.SKILLS, Topic.GEAR):
        for item in items(part.text):
            _read_item(item, part.topic, found)
    elif part.topic is Topic.UNLABELED and not part.heading:
        abilities.read_unlabeled(part.text, found, run_on=False)
    else:
        run_on = part.topic is Topic.SCORES
        before, listed = attacks.split(
            scores.read_scores(part.text, found) if run_on else part.text
        )
        abilities.read_unlabeled(before, found, run_on)
        for head, body in listed:
            rest = attacks.read_attack(head, body, found)
            if run_on:
                abilities.read_unlabeled(rest, found, run_on)
            else:
                found.unread(rest, attacks.remarks_on(head))


def _read_item(item: str, topic: Topic, found: Findings) -> None:
    head = attacks.HEAD.match(item)
    if head and (attacks.skill_in(head) or topic is Topic.GEAR):
        rest = attacks.read_attack(head, item[head.end() :], found)
        found.unread(rest, attacks.remarks_on(head))
    elif topic is Topic.GEAR:
        _read_gear(item, found)
    elif scores.SCORE.match(item):
        found.unread(scores.read_scores(item, found))
    elif topic is Topic.SKILLS:
        if not abilities.read_skill(item, found):
            found.unread(item, "Skills with no level are left out")
    elif item.lower() != "none" and not abilities.read_trait(item, found):
        found.unread(item, abilities.UNPLAYED)


def _read_gear(item: str, found: Findings) -> None:
    """Armor counts only where no DR is printed, since a printed one has it in already."""
    armor = re.search(r"\bDR:? ?\d[\d/*]*", item)
    if armor and "DR" not in found.data and not re.search(r"(?i)shield|buckler", item):
        places = re.findall(scores.PLACE, item[armor.end() :]) or ["torso"]
        scores.read_scores(f"{armor[0]} ({', '.join(places)})", found)
        found.unread(item, "Armor is taken to cover the parts named after its DR, or the torso")
    else:
        found.unread(item, "Gear counts only as far as it changed a printed score")


def _settle(found: Findings) -> None:
    """Fill in what one part of the block leaves to another, and say what had to be assumed."""
    data, omitted = found.data, found.omitted
    skills = {fold(name): level for name, level in data.get("skills", {}).items()}
    omitted.name("Taken as 10, for want of a figure", [k for k in _ATTRIBUTES if k not in data])
    for weapon in data.get("weapons", ()):
        name, kind = weapon["name"], weapon["kind"]
        if "skill" not in weapon:
            stem = fold(weapon.get("mode_of", name))
            fitting = [stem, *stem.split()[::-1], *["brawling"] * (kind == WeaponKind.UNARMED)]
            if skill := next((one for one in fitting if one in skills), None):
                weapon["skill"] = skills[skill]
            else:
                omitted.add("No skill is printed, so DX stands in, for", name)
        if kind in MISSILES and "max_range" not in weapon:
            omitted.add("No range was read, so there is no limit, for", name)
        elif kind not in MISSILES and "reach" not in weapon:
            usual = "C" if kind == WeaponKind.UNARMED else "1"
            omitted.add(f"No reach is printed, so it is taken as {usual}, for", name)
    _settle_parry(found)
    _mark_mastered(found)
    if "weapons" not in data:
        omitted.add("No attack was read. Write one as: Bite (12): 1d+1 cut, Reach C.")


def _settle_shield(text: str, found: Findings) -> None:
    data = found.data
    if "block" not in data and all(w["kind"] != WeaponKind.BASH for w in data.get("weapons", ())):
        return
    stated = re.search(r"\bDB:? ?\+?([1-4])\b|\+?([1-4]) DB\b", text)
    bonus = int(stated[1] or stated[2]) if stated else 0
    data["shield"] = {"name": "shield"} | ({"bonus": bonus} if bonus else {})
    if not bonus:
        found.omitted.add("The shield's bonus is taken to be in the printed defenses.")
    elif not re.search(r"(?i)(?:not includ\w+|without|plus|before)[^.;\n]{0,20}\bDB", text):
        # It is put back by the rules, wherever the shield counts.
        for guard in data.keys() & {"dodge", "parry", "block"}:
            data[guard] = re.sub(r"\d+", lambda n: str(max(0, int(n[0]) - bonus)), data[guard])
        found.omitted.add(f"The printed defenses are taken to include the shield's DB {bonus}.")


def _settle_load(load: re.Match[str], text: str, found: Findings) -> None:
    """A plain Move is printed with the load already in it, and so can't take it again."""
    level = _LOADS.index(re.sub(r"^(?:x|extra)\W?", "extra-", load[1].lower()))
    if "basic_move" in found.data and not re.search(r"(?i)\bbasic move", text):
        found.unread(load[0] * bool(level), "Counted only as far as it changed a printed score")
    elif level:
        found.data |= {"encumbrance": level, "skills_count_load": True}


def _settle_parry(found: Findings) -> None:
    parry, kinds = found.data.get("parry", ""), [w["kind"] for w in found.data.get("weapons", ())]
    if parry.endswith(("U", "F")) and WeaponKind.MELEE not in kinds:
        found.data["parry"] = parry[:-1]
        found.unread(f"Parry {parry}", "With no weapon for it, the letter is left out of")


def _mark_mastered(found: Findings) -> None:
    """Where Weapon Master names some of the weapons, it is for those alone."""
    for weapon in found.data.get("weapons", ()):
        if fold(weapon["name"]) in found.mastered:
            weapon["mastered"] = True
