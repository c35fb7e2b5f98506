"""The handout as HTML. Whatever came from a file goes through `_text`."""

import html
import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.handout import entries, outline
from tutor.handout.character import Character, Fact, Table
from tutor.handout.entries import Block, Entry, Run
from tutor.language.words_out import wording
from tutor.language.words_out.printable import printable

TOO_LONG = "These rules are too long for two sides, even in small type."
SIGNATURE = '<meta name="generator" content="gurps-tutor handout">'
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_MARK = '<span class="mark">&#9658;&#8288;</span>'
# Sizes are counted in characters, and were measured on Letter, which holds less than A4.
_CROWDED = 22_000
_FITS_AT_ONE_POINT = 1_040_000
"""What two sides hold goes down as the square of the type's size."""
_LARGEST_TYPE, _SMALLEST_TYPE = 8.5, 5.5
_CHARACTER_FRAME = 1500
_KEY = (
    "A line comes from the source in its heading unless it names another, or another § of it. "
    "B is a page of the Basic Set, 4th edition; cf. is its page on the same subject, where the "
    "rule may differ; (3e) is the third edition; (R) rests on a ruling of ours. For any rule in "
    "full: gurps-tutor rule NAME."
)
NOTICE = (
    "GURPS is a trademark of Steve Jackson Games, who own the game and its rules. gurps-tutor is "
    "a free, unofficial aid. It is not endorsed by Steve Jackson Games, and it does not replace "
    "the books."
)


class Page(NamedTuple):
    html: str
    """In ASCII, so that no pipe or console can garble it."""
    fits: bool
    """On two sides, in type that can still be read."""


def _length(markup: Iterable[str]) -> int:
    return len(html.unescape(re.sub("<[^>]*>", "", "".join(markup))))


def render(rules: Rulebook, character: Character | None = None) -> Page:
    title = _text(f"GURPS combat: the {rules.name} rules")
    # Its tables have more space in them than running text has.
    above = len(title + rules.about)
    above += _CHARACTER_FRAME + 2 * _length(_character(character)) if character else 0
    blocks = entries.blocks(rules)
    if above + _length(map(_block, blocks)) > _CROWDED:
        blocks = entries.blocks(rules, crowded=True)
    points = sqrt(_FITS_AT_ONE_POINT / (above + _length(map(_block, blocks))))
    size = min(_LARGEST_TYPE, max(_SMALLEST_TYPE, points))
    marked = any(entry.differs for block in blocks for entry in block.entries())
    legend = f" {_MARK} differs from the book, whose own rule, if any, is in <i>[brackets]</i>."
    lines = [
        "<!DOCTYPE html>",
        '<html lang="en">',
        "<head>",
        '<meta charset="utf-8">',
        SIGNATURE,
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        f"<style>\n{Path(__file__).with_name('handout.css').read_text('utf-8')}</style>",
        f"<style>body {{ --type: {size:.2f}pt; }}</style>",
        "</head>",
        "<body>",
        f"<header><h1>{title}</h1> <p>{_text(rules.about)}{legend * marked}</p></header>",
        *([_character(character)] if character else []),
        "<main>",
        *map(_block, blocks),
        f"<footer><h2>Reading a citation</h2><p>{_KEY}</p><p>{NOTICE}</p></footer>",
        "</main>",
        "</body>",
        "</html>\n",
    ]
    text = "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()
    return Page(text, points >= _SMALLEST_TYPE)


def _text(text: str) -> str:
    return html.escape(printable(" ".join(text.split())))


def _prose(text: str) -> str:
    """Text with true minus signs, which a line can't break after as it can after a hyphen."""
    signed = _text(re.sub(r"(?<![^\s(/])-(?=\d)", "\N{MINUS SIGN}", text))
    return re.sub(r"(?<=\d) (?=[HFW]P\b)", "&nbsp;", signed)


def _cite(rule: Rule | None, heading: str = "", always: bool = False) -> str:
    if rule is None:
        return ""
    citation = wording.citation(rule)
    # A page that the source itself gives would look like the source if it stood alone.
    if rule.cite == heading and not rule.quoted and (rule.page or not always):
        citation = citation.removeprefix(heading)
    elif "§" in heading and rule.cite.startswith(heading[: heading.index("§") + 1]):
        citation = citation[citation.index("§") :]
    unbroken = _text(citation).replace("cf. ", "cf.&nbsp;").replace(" (", "&nbsp;(")
    return f" <cite>{unbroken}</cite>" if citation else ""


def _instead(entry: Entry) -> str:
    return f" <i>[book: {_prose(entry.book)}]</i>" if entry.book else ""


def _entry(entry: Entry, heading: str) -> str:
    mark, name = _MARK * entry.differs, entry.rule.name
    if entry.text.startswith(f"{name} ") and not entry.figure:
        lead, text = _text(name), entry.text.removeprefix(name)
    else:
        lead, text = f"{_text(name)} {_prose(entry.figure)}".strip() + ".", entry.text
    rows = "; ".join(f"<b>{_text(start)}:</b>&nbsp;{_prose(row)}" for start, row in entry.rows)
    words = " ".join(filter(None, (_prose(text), rows)))
    return f"<b>{mark}{lead}</b> {words}{_instead(entry)}{_cite(entry.rule, heading)}"


def _brief(entry: Entry) -> str:
    figure = f"&nbsp;<b>{_prose(entry.figure)}</b>" * bool(entry.figure)
    return f"{_MARK * entry.differs}{_text(entry.rule.name)}{figure}{_instead(entry)}"


def _run(run: Run, heading: str) -> str:
    # Left uncited, a group would seem to belong with the next.
    mixed = len({wording.citation(entry.rule) for entry in run.entries}) > 1
    groups = groupby(run.entries, lambda entry: _cite(entry.rule, heading, always=mixed))
    text = "; ".join(", ".join(map(_brief, alike)) + cite for cite, alike in groups)
    return f"<b>{run.lead}:</b> {text}" if run.lead else text


def _item(part: Entry | Run, heading: str) -> str:
    if isinstance(part, Run):
        return f'<li class="run">{_run(part, heading)}</li>'
    kind = ' class="option"' * part.rule.id.startswith(outline.OPTION)
    return f"<li{kind}>{_entry(part, heading)}</li>"


def _block(block: Block) -> str:
    sources = Counter(e.rule.cite for e in block.entries() if e.rule.cite != e.rule.page)
    heading = next((cite for cite, n in sources.most_common(1) if n > 2), "")
    tag = "ol" if block.numbered else "ul"
    cite = f" <cite>{_text(heading)}</cite>" * bool(heading)
    items = "\n".join(_item(part, heading) for part in block.parts)
    return f"<section><h2>{block.title}{cite}</h2><{tag}>\n{items}\n</{tag}></section>"


def _table(table: Table) -> str:
    head = "".join(f'<th scope="col">{_text(title)}</th>' for title in table.head)
    rows = [f"<tr>{head}</tr>"]
    for name, *figures in table.rows:
        cells = "".join(f"<td>{_prose(figure)}</td>" for figure in figures)
        rows.append(f'<tr><th scope="row">{_text(name)}</th>{cells}</tr>')
    return "\n".join(["<table>", *rows, f"</table><p>{_text(table.note)}</p>"])


def _thresholds(facts: list[Fact]) -> str:
    return "; ".join(
        ", ".join(f"{fact.name}&nbsp;<b>{_prose(fact.text)}</b>" for fact in alike) + cite
        for cite, alike in groupby(facts, lambda fact: _cite(fact.rule))
    )


def _fact(fact: Fact) -> str:
    return f"<b>{fact.name}:</b> {_text(fact.text)}{_cite(fact.rule)}"


def _character(character: Character) -> str:
    lines = [
        f"<aside><h2><bdi>{_text(character.name)}</bdi> <span>{character.scores}</span></h2>",
        f"<div>{_table(character.defenses)}\n<p>{_fact(character.armor)}</p></div>",
        f"<div>{_table(character.weapons)}</div>" * bool(character.weapons.rows),
        f"<p>{_thresholds(character.thresholds)}</p>",
        f"<p>{'. '.join(map(_fact, character.traits))}</p>",
        "</aside>",
    ]
    return "\n".join(lines)
