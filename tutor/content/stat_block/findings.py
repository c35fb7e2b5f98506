"""What has been read of a stat block so far, and what has been passed over."""

import re
from itertools import pairwise
from typing import Any

from tutor.content.fighter_form import FighterForm
from tutor.content.gcs.omissions import WIDTH, Omissions
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill
from tutor.content.reading.reader import Document

Data = dict[str, Any]
GAP = "\0"
"""Stands where something has been read, so that what was on either side stays apart."""
ASIDE = r"\((?:[^()]|\([^()]*\))*\)"


def fits(keys: Data) -> bool:
    """Whether a fighter could have these, so that one odd figure doesn't cost the whole block."""
    try:
        fill(FighterForm, Document.of(keys))
    except BadInput:
        return False
    return True


def trimmed(text: str) -> str:
    """On one line, without the punctuation that joined it to its neighbors."""
    text = " ".join(text.replace(GAP, " ").split()).strip(" ,;:.")
    if text.count("(") != text.count(")") or re.fullmatch(r"\([^()]*\)|\).*\(", text):
        text = text.strip(" ,;:.()")
    return text if re.search(r"[^\W_]", text) else ""


def items(text: str) -> list[str]:
    """The entries of a list. A line's end parts them only where it can't be a wrap."""
    hidden = re.sub(ASIDE, lambda aside: f"({'_' * (len(aside[0]) - 2)})", text)
    line_end = r"(?<=[\d)])\n(?=[A-Z])" if re.search("[,;]", hidden) else r"\n(?![a-z\d(])"
    marks = re.finditer(rf"[;{GAP}]|,(?!\d{{3}})|(?<!\bvs)\.(?=\s+[A-Z])|{line_end}", hidden)
    cuts = [-1, *(mark.start() for mark in marks), len(text)]
    found = (trimmed(text[start + 1 : end]) for start, end in pairwise(cuts))
    return [re.sub(r"^and ", "", item) for item in found if item]


class Findings:
    def __init__(self) -> None:
        self.data: Data = {}
        self.omitted = Omissions()
        self.mastered: list[str] = []

    def unread(self, text: str, why: str = "Not read") -> None:
        """A long passage is named by its parts, since a long name would be cut short."""
        wholes = filter(None, map(trimmed, text.split(GAP)))
        parts = ([one] if len(one) <= WIDTH else items(one) for one in wholes)
        self.omitted.name(why, [part for some in parts for part in some])

    def put(self, key: str, value: object, printed: str) -> bool:
        """The first figure for a key stands."""
        # A Parry's letter needs a weapon, which may be further down.
        if not fits({key: value, "weapon": {}}):
            self.unread(printed, "Figures that the tutor can't play")
        elif self.data.setdefault(key, value) != value:
            self.unread(printed, "Only the first figure of each kind is used, and not")
        else:
            return True
        return False
