"""Finding a citation in the user's own copy of the document."""

import logging
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec import Struct

from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.engine.core.rulebook import Rule
from tutor.storage.settings import Copy

KINDS = {
    "book": "the Basic Set, 4th edition, as one PDF",
    "characters": "its first volume",
    "campaigns": "its second volume",
    "revised": "the Basic Set Revised",
    "third": "the Basic Set, 3rd edition",
    "compendium": "Compendium II, 3rd edition",
    "primer": "the Combat Primer",
    "sheet": "the Sheet",
}
TEXT_ENDINGS = (".txt", ".md", ".markdown", ".rst", ".text", "")
_LAST_OF_CHARACTERS = 336
_MOST_BYTES = 20_000_000


class Spot(Struct, frozen=True):
    path: Path
    citation: str
    page: int | None = None
    line: int | None = None
    words: str | None = None
    """A heading for a browser to scroll to."""


def name_of(cite: str) -> str:
    """What a house's document is registered as: its citation without the page or section."""
    return fold(re.split(r",|§|\bpp?\.|\bpage\b", cite)[0])


def _candidates(cite: str) -> Iterator[tuple[str, int | str | None]]:
    """Each copy that could hold a citation, with the PDF page or the heading in it."""
    if found := re.fullmatch(r"(B|CII )(\d+)(?:-\d+)?( \(3e\))?", cite):
        page = int(found[2])
        if found[3]:
            yield ("third" if found[1] == "B" else "compendium"), page
            return
        first_half = page <= _LAST_OF_CHARACTERS
        yield "book", page if first_half else page + 2
        yield ("characters", page) if first_half else ("campaigns", page - 335)
        yield "revised", page
    elif cite not in ("Tutor ruling", "GM's call"):
        numbered = re.search(r"\b(?:pp?\.|page)\s*(\d{1,4})", cite)
        section = re.search(r"[,§]\s*§?\s*(.+)", cite)
        yield name_of(cite), int(numbered[1]) if numbered else section[1] if section else None


def wanted(rule: Rule) -> list[str]:
    """The names under which a copy would serve for a rule."""
    cites = filter(None, (rule.cite, rule.page))
    return list(dict.fromkeys(name for cite in cites for name, _ in list(_candidates(cite))[:1]))


def find(rule: Rule, copies: Mapping[str, Copy]) -> Spot | None:
    """The rule's own source if there is a copy of it, and otherwise the book page beside it."""
    for cite in filter(None, (rule.cite, rule.page)):
        for name, place in _candidates(cite):
            if (copy := copies.get(name)) is None:
                continue
            path = Path(copy.file)
            if not path.is_file():
                raise BadInput(f"your copy of '{name}' is no longer at {path}.")
            if isinstance(place, int):
                paged = path.suffix.lower() == ".pdf"
                return Spot(path, cite, max(1, place + copy.offset) if paged else None)
            return _at_heading(path, cite, place) if place else Spot(path, cite)
    return None


def _at_heading(path: Path, cite: str, heading: str) -> Spot:
    words = re.escape(heading)
    # A numbered heading starts its line, and a named one is all of it. The last is taken, since
    # a table of contents comes first.
    pattern = re.compile(
        rf"(?im)^[#*_ \t]*{words}"
        + (r"\.?[ \t]+[A-Za-z]" if heading[0].isdigit() else r"[:*_ \t\r]*$")
    )
    ending = path.suffix.lower()
    if ending not in (".pdf", *TEXT_ENDINGS):
        return Spot(path, cite, words=heading)
    parts = _pages(path) if ending == ".pdf" else reader.read_text(path, _MOST_BYTES).split("\n")
    number = max((n for n, part in enumerate(parts, 1) if pattern.search(part)), default=None)
    return Spot(path, cite, page=number) if ending == ".pdf" else Spot(path, cite, line=number)


def _pages(path: Path) -> list[str]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        return [page.extract_text() for page in PdfReader(path).pages]
    except Exception:  # noqa: BLE001 - a PDF that we can't search may still open in a viewer
        return []
