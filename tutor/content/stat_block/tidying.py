"""Pasted text without the marks of where it came from. Every line keeps its number."""

import re
from html import unescape
from unicodedata import normalize

from tutor.content.reading.spelling import plain_dashes

BULLET = "\N{BULLET}"
_CHANGES = (
    (r"\x1b\[[\d;]*m", ""),
    (r"[\u00ad\u200b-\u200f\u2060\ufeff\x00-\x08\x0e-\x1f\x7f]", ""),
    (r"\u2044", "/"),
    (r"\u00d7", "x"),
    (r"[\u2018\u2019]", "'"),
    (r"[\u201c\u201d\"]", ""),
    # HTML, BBCode, links, and the emphasis of Markdown and wikis. A star after a figure stays.
    (r"(?i)</?(?:br|td|th|tr|p|li|div)\b[^<>\n]{0,200}>", " "),
    (r"(?i)</?[a-z][^<>\n]{0,200}>|\[/?(?:[biu]|code|quote|size|color)(?:=[^\]\n]{0,40})?\]", ""),
    (r"\[\[(?:[^\[\]|\n]*\|)?([^\[\]\n]*)\]\]", r"\1"),
    (r"\[([^\[\]\n]*)\]\((?:https?:|/|#)[^()\n]*\)", r"\1"),
    (r"\*\*|__|''+|^```\w*|`|\\(?=[*\[\]+-])", ""),
    (r"(?<![\w*])([*_])([A-Za-z][^*_\n]*)\1", r"\2"),
    (r"\{\|.*|\|\}|^[-=_|:+*~ \t]{3,}$|^\|-.*", ""),
    (r"^[ \t]*(?:[#>=!]+[ \t]*)+|(?<![ =])[ ]*={2,}[ ]*$", ""),
    (r"[|\t]|!!", " "),
    (r"[\u2022\u2023\u2043\u25a0-\u25ff\u2666\u27a2\u27a4\u00b7\uf0a7\uf0b7]", BULLET),
    (r" +", " "),
    (r"^ | $", ""),
    (rf"^(?:[*+-] |\*(?=[A-Z])|{BULLET} ?|\d\d?[.)] (?=[A-Z]))", BULLET),
    (rf"(?<=.){BULLET}", ";"),
)


def tidied(text: str) -> str:
    text = plain_dashes(normalize("NFKC", unescape("\n".join(text.splitlines()))))
    for pattern, replacement in _CHANGES:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return text
