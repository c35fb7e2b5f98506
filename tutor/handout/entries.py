"""A rulebook's words and figures for the outline, set beside the book's."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import HOUSE, Rule, Rulebook
from tutor.handout import outline
from tutor.handout.outline import Figures
from tutor.language.words_out import wording
from tutor.language.words_out.templates import blanks, fill

_CUT = "\N{HORIZONTAL ELLIPSIS}"
_CONTEXT = 2
"""How many shared words are kept beside a difference."""


class Entry(NamedTuple):
    rule: Rule
    text: str = ""
    figure: str = ""
    rows: tuple[tuple[str, str], ...] = ()
    differs: bool = False
    book: str = ""
    """What the book has instead, where it has the rule at all."""


class Run(NamedTuple):
    """Short entries that share a paragraph."""

    lead: str
    entries: list[Entry]


class Block(NamedTuple):
    title: str
    parts: list[Entry | Run]
    numbered: bool = False

    def entries(self) -> Iterator[Entry]:
        for part in self.parts:
            yield from part.entries if isinstance(part, Run) else [part]


def blocks(rules: Rulebook, crowded: bool = False) -> list[Block]:
    spare = [id for id in outline.SPARE if crowded and not _differs(rules, _book(), id)]
    found = []
    for title, parts, numbered in outline.SECTIONS:
        kept = (part for part in parts if part not in spare)
        found.append(Block(title, list(_parts(rules, kept)), numbered))
    tables = [id for id in outline.CRITICAL_TABLES if rules.has(id) and rules.rules[id].table]
    house = [id for id in rules.rules if id.startswith(HOUSE) and rules.has(id)]
    # A table's own text is about the publisher's, so only the rows are shown.
    found.append(Block("Critical tables", [_told(rules, id)._replace(text="") for id in tables]))
    only_modifiers = all(rules.rules[id].roll for id in house)
    title = "House modifiers" if only_modifiers else "House rules"
    found.append(Block(title, [_modifier(rules, id) for id in house]))
    shown = {entry.rule.id for block in found for entry in block.entries()}
    found.append(Block("Other differences", _differences(rules, shown)))
    return [block for block in found if block.parts]


def _book() -> Rulebook:
    return rulebooks.load("book")


def _workings(rules: Rulebook, id: str) -> tuple[object, ...] | None:
    if not rules.has(id):
        return None
    rule = rules.rules[id]
    return rule.value, rule.method, rule.table


def _differs(rules: Rulebook, other: Rulebook, id: str) -> bool:
    return _workings(rules, id) != _workings(other, id)


def _reworded(rules: Rulebook, id: str) -> bool:
    """Whether a GM has put the rule in their own words."""
    shipped = rulebooks.load(rules.base).rules.get(id)
    return shipped is None or shipped.text != rules.rules[id].text


def _figure(rule: Rule, style: str = "{v}") -> str:
    return "" if rule.value is None else fill(style, lambda _: rule.value)


def _style(rule: Rule) -> str:
    """How the rule's own text writes its figure."""
    return next((f"{{{mark}v}}" for mark in "+%" if f"{{{mark}value}}" in rule.text), "{v}")


def _instead(rules: Rulebook, id: str, style: str) -> str:
    book = _book()
    if not book.has(id) or not _differs(rules, book, id):
        return ""
    ours, theirs = rules.rules[id], book.rules[id]
    if ours.table != theirs.table:
        return ", ".join(f"{start}: {entry}" for start, entry in wording.rows(theirs))
    if ours.method == theirs.method and theirs.value:
        return _figure(theirs, style)
    words = _contrast(wording.explanation(rules, id), wording.explanation(book, id))
    return words or f"'{theirs.method or _figure(theirs)}', not '{ours.method or _figure(ours)}'"


def _contrast(ours: str, theirs: str) -> str:
    """A sentence of theirs that ours lacks, less any long start or end that the two share."""
    own, other = (
        [sentence.split() for sentence in text.removesuffix(".").split(". ")]
        for text in (ours, theirs)
    )
    new = [words for words in other if words not in own]
    if not new:
        return ""
    words = max(new, key=lambda words: any(map(str.isdigit, "".join(words))))
    start = max(_needless(words, sentence) for sentence in own)
    end = max(_needless(words[start:][::-1], sentence[::-1]) for sentence in own)
    return _CUT * bool(start) + " ".join(words[start : len(words) - end]) + _CUT * bool(end)


def _needless(words: list[str], others: list[str]) -> int:
    shared = 0
    while shared < min(len(words), len(others)) and words[shared] == others[shared]:
        shared += 1
    return shared - _CONTEXT if shared > 2 * _CONTEXT else 0


def _unsaid(rules: Rulebook, rule: Rule) -> str:
    """A figure or method that a GM has changed, and that the rule's words don't give."""
    shipped = rulebooks.load(rules.base).rules.get(rule.id)
    if shipped is None or _reworded(rules, rule.id):
        return ""
    changes = []
    if rule.value != shipped.value and "value" not in blanks(rule.text):
        changes.append(f"figure {_figure(rule)}")
    if rule.method != shipped.method:
        changes.append(f"method '{rule.method}'")
    return f" Changed at this table: {', '.join(changes)}." if changes else ""


def _told(rules: Rulebook, id: str) -> Entry:
    rule = rules.rules[id]
    return Entry(
        rule,
        wording.explanation(rules, id) + _unsaid(rules, rule),
        rows=wording.rows(rule),
        differs=_differs(rules, _book(), id),
        book=_instead(rules, id, _style(rule)),
    )


def _modifier(rules: Rulebook, id: str) -> Entry:
    rule = rules.rules[id]
    return _told(rules, id)._replace(figure=_figure(rule, outline.SIGNED) if rule.roll else "")


def _parts(rules: Rulebook, parts: Iterable[str | Figures]) -> Iterator[Entry | Run]:
    for part in parts:
        if isinstance(part, Figures):
            yield from _figures(rules, part)
        elif rules.has(part):
            yield _told(rules, part)


def _figures(rules: Rulebook, figures: Figures) -> Iterator[Entry | Run]:
    book, brief, told = _book(), [], []
    for id in filter(rules.has, figures.ids):
        rule = rules.rules[id]
        if _reworded(rules, id) or (book.has(id) and rule.method != book.method(id)):
            told.append(_told(rules, id))
        else:
            figure, instead = _figure(rule, figures.style), _instead(rules, id, figures.style)
            named = replace(rule, name=rule.name.removesuffix(" damage"))
            brief.append(Entry(named, "", figure, (), _differs(rules, book, id), instead))
    if figures.style == outline.TIMES:
        brief.sort(key=lambda entry: entry.rule.value or 0)
    if brief:
        yield Run(figures.lead, brief)
    yield from told


def _differences(rules: Rulebook, shown: set[str]) -> list[Entry | Run]:
    """Every difference that has no place higher up. Additions and losses are only named."""
    book, shipped = _book(), rulebooks.load(rules.base)
    changed: list[Entry | Run] = []
    added, off = [], []
    for id in dict.fromkeys([*rules.rules, *book.rules]):
        if id in shown:
            continue
        if not rules.has(id):
            if book.has(id):
                off.append(rules.rules.get(id, book.rules[id]))
        elif _differs(rules, shipped, id) or _reworded(rules, id):
            changed.append(_told(rules, id))
        elif not book.has(id):
            added.append(rules.rules[id])
        elif _differs(rules, book, id):
            changed.append(_told(rules, id))
    lists = {"Also added": added, "Book rules not used": off}
    return changed + [Run(lead, _named(found)) for lead, found in lists.items() if found]


def _named(found: list[Rule]) -> list[Entry]:
    """Names alone, gathered by source so that each source is cited once."""
    ordered = sorted(found, key=lambda rule: (rule.cite, bool(rule.ruling)))
    return [Entry(replace(rule, page=None)) for rule in ordered]
