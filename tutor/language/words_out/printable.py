"""Users' text, made safe to print."""

import unicodedata
from functools import lru_cache

_STAND_INS = {"█": "#", "░": "-", "§": ""}


def printable(text: str, encoding: str = "utf-8") -> str:
    """Text that can't act as a terminal escape, in characters that the console has."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(_safe(character, encoding) for character in text)


@lru_cache(1024)
def _safe(character: str, encoding: str) -> str:
    if unicodedata.category(character) in ("Cc", "Cs") or character in "\u202d\u202e":
        return "?"
    try:
        character.encode(encoding)
    except UnicodeEncodeError:
        unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        return _STAND_INS.get(character, unaccented or "?")
    return character
