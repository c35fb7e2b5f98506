"""One spelling for words that people type in many ways."""

import re
from functools import lru_cache
from unicodedata import normalize

_BRITISH = {"defence": "defense", "manoeuvre": "maneuver", "armour": "armor", "colour": "color"}
_BRITISH_WORD = re.compile("|".join(_BRITISH))
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)


def as_typed(text: str) -> str:
    """Text as a keyboard gives it, whatever program it has been through."""
    return normalize("NFC", text).replace("\u00a0", " ")


@lru_cache(4096)
def fold(text: str) -> str:
    """Lower case and American, with single spaces for hyphens and underscores."""
    spaced = " ".join(
        re.split(r"[\s_-]+", plain_dashes(normalize("NFKC", text)).casefold())
    ).strip()
    return american(spaced)


def american(text: str) -> str:
    """In lower case, with its hyphens and underscores left as they are."""
    return _BRITISH_WORD.sub(lambda found: _BRITISH[found[0]], text.lower())


def slug(name: str) -> str:
    """Any name as part of a file's name: just its letters and digits."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:40].rstrip("-")
