"""Attributes, defenses and DR, wherever on a line they stand."""

import re

from tutor.content.stat_block.findings import ASIDE, GAP, Findings, fits, trimmed

_LABELS = {
    "ST": "ST|Strength",
    "DX": "DX|Dexterity",
    "IQ": "IQ|Intelligence",
    "HT": "HT|Health",
    "HP": r"HPs?|Hit\sPoints",
    "FP": r"FP|Fatigue(?:\sPoints)?",
    "Will": "Will(?:power)?",
    "Per": "Per(?:ception)?",
    "basic_speed": r"(?:Basic\s)?(?:Speed|Spd)|BS",
    "basic_move": r"(?:Basic\s|Ground\s)?Move|BM|Mv",
    "SM": r"SM|Size(?:\sMod(?:ifier)?)?",
    "dodge": "Dodge",
    "parry": "Parry",
    "block": "Block",
    "DR": r"DR|Damage\sResistance",
}
LABEL = f"(?i:{'|'.join(_LABELS.values())})"
_OF_ANOTHER = "".join(
    rf"(?<!\b{word}\s)"
    for word in (
        *("water", "air", "swim", "swimming", "flying", "flight", "climbing", "top", "enhanced"),
        *("striking", "lifting", "arm", "min", "effective", "extra", "acrobatic", "reduced"),
    )
)
"""Words that make a label the name of something else, such as Water Move."""
_NONE = r"n/?a\b|none\b|no\b(?!\s(?-i:[A-Z][a-z]+)(?![\w ]*[:(\d-]))|-+(?![\d-])"
_NUMBER = r"[+-]?(?:\d{1,3}(?:,000|,\d00)\b|\d+(?:\.\d+|,(?:[27]5|50?|00?)\b)?)(?!\d|d\b|d6)"
_VALUE = rf"(?i:{_NUMBER}(?:[UF]\b|\*)?(?:/\d+\*?)*|{_NONE})"
SCORE = re.compile(
    rf"(?i){_OF_ANOTHER}(?<![\w/-])(?P<label>{LABEL})\.?\s*[:=]?\s*(?P<value>{_VALUE})"
    rf"(?P<aside> ?{ASIDE}| (?:vs\.?|against|on) [a-z ]+)?"
)
PLACE = r"(?i:torso|body|chest|vitals|groin|skull|face|neck|arms?|legs?|hands?|feet|limbs|head)"
_PLACES = rf"{PLACE}(?:(?:, ?and |, ?|/| and | & ){PLACE})*"
_LAYER = re.compile(
    rf"(?P<DR>\d+\*?(?:/\d+\*?)?) (?:\((?:(?!{PLACE})[a-z ]+, )?|on (?:the )?)"
    rf"({_PLACES})(?i: only)?(?:\)|(?=[,;.\n]|$))"
)
_LAYERS = re.compile(
    rf"\b(?i:DR)\s*:?\s*{_LAYER.pattern}(?:[,;]?\s(?:DR )?{_LAYER.pattern.replace('?P<DR>', '')})*"
)
_SPREAD = {"limbs": ["arm", "leg"], "head": ["skull", "face"]}
_THRUST = re.compile(
    r"(?i)\b(?:(?:basic )?(?:damage|dmg)\s*:?\s*(?:thr(?:ust)? )?|thr(?:ust)?\s*:?\s*)"
    r"(\d+d(?:[+-]\d+)?)(?=\s*(?:thr\w*)?\s*[/,;]?\s*(?:sw(?:ing)?\s*:?\s*\d|(?<=[/ ])\d+d))"
    r"\s*(?:thr\w*)?\s*[/,;]?\s*(?:sw(?:ing)?\s*:?\s*)?(\d+d(?:[+-]\d+)?)(?: sw\w*)?"
)
_WORN = r"(?i)armou?r|mail|leather|(?<![a-z] )plate\b|vest|cloth|helm"
_LIMITED = r"(?i)\bvs\b|against|limited|only|partial|directional|^on "


def untabled(text: str) -> str:
    """With each row of labels that stands over a row of figures turned into pairs."""

    def paired(table: re.Match[str]) -> str:
        labels, figures = re.findall(rf"{LABEL}\b", table[1]), list(re.finditer(_VALUE, table[2]))
        if len(labels) != len(figures):
            return table[0]
        return "; ".join(f"{a} {b[0]}" for a, b in zip(labels, figures, strict=True)) + "\n"

    labels = rf"{LABEL}:?(?:[\s,;/]+{LABEL}:?){{1,20}}"
    text = re.sub(rf"(?m)^({labels})\n+((?:{_VALUE}(?:[\s,;]+|$)){{2,21}}(?<![ ,;]))", paired, text)
    return re.sub(rf"(?m)^({LABEL})[,;](?={_VALUE}$)", r"\1 ", text)


def read_scores(text: str, found: Findings) -> str:
    """Returns the text that is left."""

    def layers(printed: re.Match[str]) -> str:
        if "DR" in found.data:
            return printed[0]
        for figure, places in _LAYER.findall(printed[0]):
            parts = re.findall(PLACE, places.lower())
            layer = {"DR": figure, "covers": [p for one in parts for p in _SPREAD.get(one, [one])]}
            if not fits({"armor": layer}):
                found.unread(f"DR {figure} ({places})", "Figures that the tutor can't play")
            elif layer not in found.data.setdefault("armor", []):
                found.data["armor"].append(layer)
        return GAP

    def thrust(printed: re.Match[str]) -> str:
        found.put("thrust", printed[1], printed[0])
        return f"{GAP}swing {printed[2]}{GAP}"

    text = _THRUST.sub(thrust, _LAYERS.sub(layers, text))
    return SCORE.sub(lambda printed: _score(printed, found), text)


def _score(printed: re.Match[str], found: Findings) -> str:
    key = next(key for key, words in _LABELS.items() if re.fullmatch(words, printed["label"], re.I))
    value, aside, whole = printed["value"], trimmed(printed["aside"] or ""), trimmed(printed[0])
    if value[0] in "+-" and value[1:2].isdigit() and key != "SM":
        # HT-2 is a roll, and Dodge +1 a bonus.
        return printed[0]
    if not value[-1].isdigit() and not re.search(r"\d", value):
        _lacking(key, whole, found)
        return GAP + aside + GAP
    if key == "DR":
        if re.search(_LIMITED, aside) or ("armor" in found.data and not aside):
            found.unread(whole, "DR that holds only in part is left out")
            return GAP
        first = "DR" not in found.data
        if found.put(key, value, whole) and first and not re.search(_WORN, aside):
            found.data["DR_is_natural"] = True
    else:
        value, _, second = value.replace("*", "").partition("/")
        aside = aside or second or "*" * ("*" in printed["value"])
        thousands = key != "basic_speed" and re.fullmatch(r"\d+,\d{3}", value)
        if not found.put(key, value.replace(",", "") if thousands else value.upper(), whole):
            return GAP
    if aside:
        found.unread(whole, "Read without the remark or second figure")
    return GAP


def _lacking(key: str, printed: str, found: Findings) -> None:
    if key == "parry":
        found.data["parries"] = False
    elif key == "dodge":
        if found.put(key, "0", printed):
            found.unread(printed, "A defense that it lacks is played as a score of 0")
    elif key not in ("block", "DR"):
        found.unread(printed, "Every fighter here has these, so the usual figure stands in for")
