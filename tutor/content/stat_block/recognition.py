"""Telling a stat block from our YAML. Either may parse as YAML, so each is known by its habits."""

import re

from tutor.content.stat_block.tidying import tidied

_LOOKED_AT = 40_000
_OURS = (
    r"(?m)^[ -]*(?:format|name|id|title|rules|extends|fighters|attacker|defender|weapons?|sheet"
    r"|[a-z]+_\w+):|^[ -]+(?:skill|damage|kind|covers|bonus):"
    r"|^[\w ]+: *(?:\{|\[(?![\d\[/-]|[biu]\]))|\A\s*\{(?![{|])"
)
_ATTRIBUTE = r"(?i:ST|DX|IQ|HT|Strength|Dexterity|Intelligence|Health)"
_SCORE = rf"(?:{_ATTRIBUTE}|(?i:HP|FP|Will|Per|Speed|Move|Dodge|Parry|DR|SM))"
_SURE_SIGNS = (
    rf"\b{_SCORE}[ :=]*\d[^#\n]{{0,30}}\b{_SCORE}[ :=]*[+-]?\d",
    rf"\b{_SCORE}[ ,;]+{_SCORE}[ ,;]+{_SCORE}\b",
    rf"(?:^\W?{_SCORE}(?: ?[ =,;] ?\d.*|:?\n+\d.*|)\n+){{3}}",
    r"\w ?\(\d\d?\) ?:",
    r"^\W?\w[^:#\n]{0,60}\b\d+d\b[^:\n]*$",
)
_LIKELY_SIGNS = (
    r"\A\s*(?!(?i:name)\b)[^\W\d][^:\n]*\n",
    r"^(?i:skills):.*[a-z)]-\d",
    r"^(?i:advantages|disadvantages|attacks?|notes?|class|quirks):",
    r"^Traits: [A-Z].*(?:;|\.$)",
    r"^(?!(?i:damage|thrust|weapon))\w[\w ]*: .*\b\d+d\b",
    rf"^{_SCORE}: (?i:n/a|\d+ [\[(])",
)


def is_stat_block(text: str, named_as_yaml: bool) -> bool:
    """Without a sign either way it is YAML, whose reader will point at any mistake."""
    text = text[:_LOOKED_AT]
    if re.search(_OURS, text):
        return False
    # A comment in YAML may say anything.
    plain = tidied(re.sub(r"(?m)(?:^| )#.*", "", text)) + "\n"
    attributes = {word.lower() for word in re.findall(rf"\b{_ATTRIBUTE}(?![A-Za-z])", plain)}
    if len(attributes) < 2:
        return False
    signs = _SURE_SIGNS if named_as_yaml else _SURE_SIGNS + _LIKELY_SIGNS
    return any(re.search(sign, plain, re.MULTILINE) for sign in signs)
