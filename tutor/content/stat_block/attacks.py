"""Attacks: where each begins, and its figures as a weapon's keys."""

import re
from itertools import count

from tutor.content.reading import notation
from tutor.content.reading.spelling import fold
from tutor.content.stat_block import weapon_kinds
from tutor.content.stat_block.findings import GAP, Data, Findings, fits, trimmed
from tutor.content.stat_block.scores import LABEL
from tutor.engine.core.terms import MISSILES, DamageType, WeaponKind

_LONGEST_NAME = 45
_TYPES = {str(kind): kind for kind in DamageType} | notation.TYPE_WORDS
_TYPES |= {"corrosive": DamageType.CORROSION, "pierce": DamageType.PIERCING}
_TYPE = "|".join(re.escape(word).replace(r"\ ", r"[\s-]") for word in sorted(_TYPES, key=len)[::-1])
_DICE = r"\b\d+d6?(?:\s?[+-]\s?\d+(?![\dd]))?(?:\s?x\s?\d+)?(?![a-z]{2}\b(?<!cr)(?<!pi))"
_DIVISOR = r"\(\d*\.?\d+\)"
_HOW = r"(?:sw(?:ing|ung)?|thr(?:ust)?)\b"
_DAMAGE = re.compile(
    rf"(?i)(?:\b(?P<how>{_HOW})(?: for)?:?\s*)?(?P<dice>{_DICE})\s*(?P<divisor>{_DIVISOR})?\s*"
    rf"(?P<type>{_TYPE})(?![a-z+])(?: ?(?P<late>{_DIVISOR}))?"
    rf"(?: \(?(?P<after>{_HOW})(?!:? ?\d)\)?)?"
)
_YARDS = r"(?:C|\d\d?)(?:\s?[,/-]\s?\d\d?(?![\dd]|\s?[a-z]{3}))*\*?(?![\w/])"
_REACH = re.compile(rf"(?i)\breach\s*:?\s*({_YARDS})")
_BARE_REACH = re.compile(rf"[ ,]*\(?({_YARDS})(?! ?(?:[a-z]|%))\)?")
_WORD = r"(?:[^\W\d]|['/&]|-(?=[^\W\d]))+"
_NO_NAME = rf"(?!(?i:reach|range|acc|dmg|damage|skill|follow-up|linked|none|or|and|{_HOW})\b|C\b)"
_MODEL = rf"^(?!{LABEL}\b)[A-Z][\w.-]*(?:,? [\w.-]+){{0,3}}(?= \(\d\d?\):)"
"""Any few words will do where a line starts with them and a skill, as in 'Glock 17 (14):'."""
_NAME = (
    rf"(?:^|(?<=; )|(?<![\w/'-])(?=[A-Z])){_NO_NAME}"
    rf"(?P<name>{_MODEL}|(?:\.?\d+(?:mm)? (?=[A-Z]))?{_WORD}(?: {_WORD}){{0,4}}?"
    r"(?:,? (?:\.\d+[A-Z]*|\d[\d.x]*(?:mm|G)))?)"
    r"(?: ?\((?P<note>(?!\d+d)[^()\n]{1,30})\))??"
)
_SOON = rf"(?=[\s:,;(.-]*(?i:(?:damage|dmg|for|{_HOW}):?\s*)*{_DICE})"
HEAD = re.compile(
    rf"(?m){_NAME}(?:"
    rf" ?\((?i:skill:? ?|[a-z ]+-)?(?P<bracketed>\d\d?)(?P<more>[ ,;/][^()]{{0,40}})?\)"
    rf"(?: ?:| -(?= )|{_SOON})"
    rf"|(?: ?[:,(-] ?| )(?i:skill):?[ -]?(?P<labeled>\d\d?)\b"
    rf"|(?: ?[:-] ?| )(?P<dashed>\d\d?)\b{_SOON}"
    rf"|(?: ?[:(]| -| (?=\d)){_SOON})"
)
_RANGED = {
    r"\bAcc(?:uracy)?\s*:?\s*\+?(\d+)(?:\+(\d+))?": ("acc", "scope"),
    r"\bRange\s*:?\s*(?:(\d+(?:,\d{3})*)\s*/\s*)?(\d+(?:,\d{3})*)(?:\s(?:yards|yds?))?": (
        "half_damage",
        "max_range",
    ),
    r"\b1/2D\s*:?\s*(\d+(?:,\d{3})*)": ("half_damage",),
    r"\bMax\s*:?\s*(\d+(?:,\d{3})*)": ("max_range",),
    r"\bRoF\s*:?\s*(\d+)(?:\s?x\s?(\d+))?": ("rof", "pellets"),
    r"\bShots\s*:?\s*(\d+(?:\+1)?)(?: ?\((\d+)\))?": ("shots", "reload"),
    r"\bBulk\s*:?\s*(-\d+|0)": ("bulk",),
    r"\b(?:Rcl|Recoil)\s*:?\s*(\d+)": ("recoil",),
}
_FLAGS = {"unbalanced": r"unbalanced", "fencing": r"fencing", "two_handed": r"two[- ]hand(?:ed|s)"}
FIGURE = re.compile(r"(?i)(?:reach|range|acc|rof|shots|bulk|rcl|damage|dmg|skill|swing|thrust)\b")
_FILLER = (
    r"(?i)\b(?:at|or|and|for|with|does|deals|delivers|damage|dmg|(?:ranged|melee)(?: attack)?)\b"
)


def skill_in(head: re.Match[str]) -> str | None:
    return head["bracketed"] or head["labeled"] or head["dashed"]


def split(text: str) -> tuple[str, list[tuple[re.Match[str], str]]]:
    """What comes before any attack, and each attack's head with the words that follow it."""
    heads, start = list[re.Match[str]](), 0
    while head := HEAD.search(text, start):
        start = head.end()
        # Among an attack's own words, damage with no skill is only more about that attack.
        if heads and not skill_in(head) and not re.search(r"[;.\n]\s*$", text[: head.start()]):
            continue
        heads.append(head)
        damage = _DAMAGE.search(text, start)
        if damage and not re.search(r"[^\W\d]{4}", text[start : damage.start()]):
            start = damage.end()
    ends = [*(head.start() for head in heads), len(text)]
    return text[: ends[0]], [
        (h, text[h.end() : end]) for h, end in zip(heads, ends[1:], strict=True)
    ]


def read_attack(head: re.Match[str], body: str, found: Findings) -> str:
    """Returns the words that are left, of an attack that could be read."""
    name, whole = (
        " ".join(head["name"].lower().replace(",", "").split())[:_LONGEST_NAME],
        head[0] + body,
    )
    damages = _modes(body)
    if not damages:
        found.unread(whole, "Attacks without dice and a type of damage are left out")
        return ""
    starts = [0, *(one.start() for one in damages[1:]), len(body)]
    modes, rest = [], ""
    for damage, start, end in zip(damages, starts, starts[1:], strict=False):
        keys, left = _mode(damage, body[start : damage.start()], body[damage.end() : end])
        modes.append(keys)
        rest += left + GAP
    reach = next((one["reach"] for one in modes if "reach" in one), None)
    kind = weapon_kinds.kind_of(name, body, has_reach=reach is not None)
    shared: Data = {"kind": str(kind)} | ({"skill": skill_in(head)} if skill_in(head) else {})
    shared |= {"reach": reach} if reach else {}
    rest = _figures(rest, shared, kind in MISSILES, found)
    earlier, weapons = found.data.get("weapons", []), list[Data]()
    taken, owner = {fold(one["name"]) for one in earlier}, None
    for keys in modes:
        how = keys.pop("how")
        own = _free(name if owner is None else f"{name} {how}", taken)
        mode: Data = {"mode_of": owner} if owner and kind is WeaponKind.MELEE else {}
        weapons, owner = [*weapons, {"name": own} | shared | keys | mode], owner or own
    if not fits({"weapons": weapons}):
        found.unread(whole, "Figures that the tutor can't play")
        return ""
    found.data["weapons"] = earlier + weapons
    found.unread(GAP.join(filter(None, head.group("note", "more"))), remarks_on(head))
    parts = rest.split(GAP)
    return GAP.join(part for part in parts if trimmed(re.sub(_FILLER, "", part)))


def remarks_on(head: re.Match[str]) -> str:
    return f"Not read of {trimmed(head['name'])}"


def _free(name: str, taken: set[str]) -> str:
    names = (f"{name} {n}" if n > 1 else name for n in count(1))
    free = next(one for one in names if fold(one) not in taken)
    taken.add(fold(free))
    return free


def _modes(body: str) -> list[re.Match[str]]:
    """The first damage and its alternatives. Any other is a follow-up, or part of a remark."""
    found: list[re.Match[str]] = []
    for damage in _DAMAGE.finditer(body):
        before = body[found[-1].end() if found else 0 : damage.start()]
        if re.search(r"(?i)follow|linked|\bplus\b|\+\s*$|resist|\bif\b|\bthen\b", before):
            break
        own_reach = _REACH.search(before) and _REACH.search(body, damage.end())
        if found and not (damage["how"] or own_reach or re.search(r"(?i)(?:\bor|/)\s*$", before)):
            break
        found.append(damage)
    return found


def _mode(damage: re.Match[str], before: str, after: str) -> tuple[Data, str]:
    kind = _TYPES.get(damage["type"].lower()) or _TYPES[fold(damage["type"])]
    dice = "".join(damage["dice"].lower().split()) + (damage["divisor"] or damage["late"] or "")
    keys: Data = {"damage": f"{dice} {kind}", "how": kind.word}
    if how := (damage["how"] or damage["after"] or "").lower():
        keys |= {"how": "swing", "swung": True} if how.startswith("sw") else {"how": "thrust"}
    rest = before + GAP + after
    if reach := _REACH.search(rest) or _BARE_REACH.match(rest, len(before) + 1):
        keys["reach"] = "".join(reach[1].split()).replace("/", ",")
        rest = rest[: reach.start()] + GAP + rest[reach.end() :]
    return keys, rest


def _figures(rest: str, keys: Data, ranged: bool, found: Findings) -> str:
    for pattern, names in _RANGED.items() if ranged else ():
        if printed := re.search(pattern, rest, re.IGNORECASE):
            for name, figure in zip(names, printed.groups(), strict=True):
                if figure:
                    keys[name] = sum(map(int, figure.replace(",", "").split("+")))
            rest = rest.replace(printed[0], GAP, 1)
    for key, words in _FLAGS.items():
        rest, times = re.subn(rf"(?i)(?<!not )\b{words}\b", GAP, rest)
        keys |= {key: True} if times else {}
    if not ranged and (parry := re.search(r"(?i)\bParry\s*:?\s*([+-]?\d\d?)([UF]?)\b", rest)):
        keys |= {{"U": "unbalanced", "F": "fencing"}[parry[2].upper()]: True} if parry[2] else {}
        # A small figure is the weapon's own, as in an equipment table, and a larger one a score.
        if int(parry[1]) <= 2:
            keys["parry"] = parry[1]
        elif str(found.data.setdefault("parry", parry[1])).rstrip("UF") != parry[1]:
            return rest
        rest = rest.replace(parry[0], GAP, 1)
    return rest
