"""An explanation as Markdown. It uses no tables, which most chat programs can't show."""

import re
from collections.abc import Iterable, Iterator

from tutor.language.words_out.parts import Break, Part, Sum, Text, Throw
from tutor.language.words_out.printable import printable
from tutor.language.words_out.templates import percent

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&@]|^[-+=]|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )|(?<=\w):(?=//)")


def _text(text: str, strong: bool = False) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", printable(text.strip()))
    return f"**{escaped}**" if strong else escaped


def _source(note: str | None) -> str:
    return f" *({_text(note)})*" if note else ""


def _rows(part: Part) -> Iterator[str]:
    if isinstance(part, Throw):
        yield from _rows(part.told)
    elif isinstance(part, Text):
        source = _source(part.citation.text if part.citation else None)
        yield from ("", _text(part.text, part.tone == "title") + source, "")
    elif isinstance(part, Sum):
        for line in part.lines:
            odds = None if line.chance is None else percent(line.chance)
            figure = _text(f"{line.label}: {line.figure}", line.role == "total")
            yield f"- {figure}{_source(line.citation.text if line.citation else odds)}"
            yield from (row for text in line.gloss for row in _rows(Text(text)))
    else:
        assert isinstance(part, Break), part
        yield ""


def document(parts: Iterable[Part]) -> str:
    rows = (row for part in parts for row in _rows(part))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(rows)).strip() + "\n"
