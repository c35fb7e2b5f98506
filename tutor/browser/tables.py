"""The pages of a table: the GM's packing and party, and the player's joining and report."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from tutor.activities import table_words
from tutor.browser import table, titles
from tutor.browser.editors import drafts, house
from tutor.browser.fields import YES, Field, Section, Values, choice, switch
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill
from tutor.content.reading.reader import Document
from tutor.content.reading.spelling import fold, slug
from tutor.content.rules import rulebooks
from tutor.content.table_form import TableForm
from tutor.engine.core.values import changed
from tutor.language.words_out.parts import Part, Portable, Text
from tutor.storage.file_kinds import Kind
from tutor.storage.progress import Progress
from tutor.storage.settings import load_settings
from tutor.storage.writing import write_whole
from tutor.tables import joined, pack, packing, parcels, reports
from tutor.tables.pack import FOLDERS, Pack
from tutor.tables.reports import Report

_OFFERED = {
    Kind.FIGHTER: "Characters and foes",
    Kind.SCENARIO: "Your fights",
    Kind.LESSON: "Your lessons",
}
_SHEET_USES = {"": "leave out", "character": "a player may pick it", "foe": "only for your fights"}
_USES = {"": "leave out", "practice": "to do before the game", "included": "there if wanted"}
_DRILLS = {"drill": "A mixed drill", "tactics": "Tactics puzzles"}


class Parcel(Portable, frozen=True):
    """Something to send."""

    file_name: str
    text: str
    link: str | None
    """The part of a link that holds it, unless it is too large for one."""
    told: tuple[Part, ...]


class Seat(Portable, frozen=True):
    """A table, as a player sees it."""

    name: str
    about: str
    note: str
    characters: dict[str, str]
    """Each one's own name, by its file's."""
    character: str | None = None
    current: bool = False


class Player(Portable, frozen=True):
    name: str
    told: tuple[Part, ...]


class Party(Portable, frozen=True):
    summary: str
    players: tuple[Player, ...]
    to_go_over: tuple[Part, ...]


def _draft_path() -> Path:
    return folders.data_folder() / "table-draft.json"


def _draft() -> Values:
    with suppress(OSError, ValueError):
        return msgspec.json.decode(_draft_path().read_bytes(), type=Values)
    return {}


def form(changes: Values) -> tuple[Section, ...]:
    values = _draft() | changes
    if changes:
        write_whole(_draft_path(), json.dumps(values))
    rulebook_names = {one: one for one in rulebooks.NAMES} | titles.among(
        folders.personal("houses")
    )
    cover = (
        Field("name", "The table's name", "text", values.get("name", ""), wide=True),
        choice("rules", "Rules", _rules_in(values), rulebook_names, True),
        Field("note", "A note to your players", "text", values.get("note", ""), wide=True),
    )
    sections = [Section("", cover)]
    for kind, title in _OFFERED.items():
        uses = _SHEET_USES if kind is Kind.FIGHTER else _USES
        own = titles.among(folders.personal(FOLDERS[kind]))
        ids = {f"{kind}/{stem}": name for stem, name in own.items()}
        fields = (choice(id, name, values.get(id, ""), uses, True) for id, name in ids.items())
        sections += [Section(title, tuple(fields))] if ids else []
    drills = (switch(id, label, values.get(id) == YES) for id, label in _DRILLS.items())
    fights = {"": "none", **{path.stem: path.stem for path in _free_fights()}}
    fight = choice("fight", "A ready-made fight", values.get("fight", ""), fights, True)
    return (*sections, Section("After the course", (*drills, fight)))


def _free_fights() -> Iterator[Path]:
    return (
        path
        for path in folders.shipped("scenarios").values()
        if path.parent != folders.lesson_fights()
    )


def _rules_in(values: Values) -> str:
    usual = load_settings().rules
    known = (*rulebooks.NAMES, *folders.personal("houses"))
    return (
        next((one for one in (values.get("rules"), usual) if one in known), None)
        or rulebooks.DEFAULT
    )


def _houses_under(name: str) -> Iterator[Path]:
    """A house file and those that it extends."""
    known = {fold(stem): path for stem, path in folders.personal("houses").items()}
    while not pack.is_shipped(name) and (path := known.pop(fold(Path(name).stem), None)):
        yield path
        name = str(drafts.load(path).get("extends", ""))


def _sheets_in(fight: Path) -> Iterator[Path]:
    known = {fold(stem): path for stem, path in folders.personal("sheets").items()}
    for entry in drafts.load(fight).get("fighters") or ():
        named = entry if isinstance(entry, str) else drafts.keyed(entry).get("sheet", "")
        yield from filter(None, [known.get(fold(Path(str(named)).stem))])


def share() -> Parcel:
    values = _draft()
    if not values.get("name", "").strip():
        raise BadInput("Give the table a name.")
    house.name_after(name := _rules_in(values), values["name"])
    rules = table.rules_named(name)
    sources, uses = dict.fromkeys(_houses_under(name), Kind.HOUSE), dict[str, list[str]]()
    for kind in _OFFERED:
        for stem, path in folders.personal(FOLDERS[kind]).items():
            if use := values.get(f"{kind}/{stem}"):
                sources[path] = kind
                uses.setdefault(use, []).append(stem)
    fights = [path for path, kind in sources.items() if kind is Kind.SCENARIO]
    sources |= {sheet: Kind.FIGHTER for path in fights for sheet in _sheets_in(path)}
    practice = [*uses.get("practice", []), *filter(None, [values.get("fight")])]
    practice += [id for id in _DRILLS if values.get(id) == YES]
    given = {"name": values["name"], "rules": name, "note": values.get("note") or None}
    cover = fill(TableForm, Document.of({key: value for key, value in given.items() if value}))
    cover = cover.but(characters=tuple(uses.get("character", ())), practice=tuple(practice))
    made = packing.packed(cover, rules, sources)
    told = (Text(f"{made.name}, with {table_words.contents(made)}."),)
    return Parcel(
        f"{slug(made.name) or 'table'}.json", parcels.text_of(made), parcels.link_part(made), told
    )


def in_link(link: str) -> Pack:
    return parcels.from_link(link, Pack, pack.WHAT)


def invitation(link: str) -> Seat:
    given = in_link(link)
    with pack.laid_out(given) as root:
        seat = _seat(joined.Table(root, given))
    return changed(seat, about=" ".join((seat.about, *joined.beside_the_earlier(given))))


def _seat(at: joined.Table) -> Seat:
    cover, chosen = at.cover, load_settings().character
    mine = (
        one for one in cover.characters if at.is_current and at.known_as("sheets", one) == chosen
    )
    about = f"Played by the {at.rules.name} rules."
    return Seat(cover.name, about, cover.note, at.characters, next(mine, None), at.is_current)


def join(given: Pack, character: str = "") -> str:
    at, news = joined.install(given, Progress(table.warn))
    if character:
        joined.play_as(at, character)
    return " ".join((f"You are at {given.name}.", *news))


def seats(name: str = "", character: str = "", leaving: bool = False) -> tuple[Seat, ...]:
    """After taking up or leaving the table that is named, if any is."""
    if name and leaving:
        joined.leave(joined.named(name))
    elif name:
        joined.take_up(at := joined.named(name))
        if character:
            joined.play_as(at, character)
    return tuple(map(_seat, joined.every()))


def _signature_path() -> Path:
    return folders.data_folder() / "report-name.txt"


def report(name: str) -> Parcel:
    player, at = table.player(), joined.current()
    if name.strip():
        write_whole(_signature_path(), name)
    elif _signature_path().is_file():
        name = _signature_path().read_text("utf-8")
    character = titles.of_character(player.settings.character)
    name = reports.name_for(name, player.progress.profile, character)
    made = reports.of(name, at and at.cover.name, player.rules, player.progress)
    told = tuple(table_words.report(made))
    return Parcel(
        f"{slug(name) or 'my'}-report.json", parcels.text_of(made), parcels.link_part(made), told
    )


def _kept_reports() -> dict[Path, Report]:
    paths = (path for path in folders.listed("reports") if path.suffix == ".json")
    found = folders.readable(
        paths, lambda path: (path, parcels.from_file(path, Report, reports.WHAT)), table.warn
    )
    return dict(found)


def keep(new: Report) -> None:
    kept = {fold(one.name): (path, one) for path, one in _kept_reports().items()}
    if earlier := kept.get(fold(new.name)):
        path, old = earlier
        if reports.latest([old, new]) != [new]:
            table.warn(f"A later report from {old.name} is here already, and it stands.")
            return
    else:
        taken = set(folders.listed("reports"))
        names = (folders.data_folder() / "reports" / f"{n:04}.json" for n in range(len(taken) + 1))
        path = next(one for one in names if one not in taken)
    write_whole(path, parcels.text_of(new))


def party(link: str, forgetting: str) -> Party:
    if link:
        keep(parcels.from_link(link, Report, reports.WHAT))
    for path, one in _kept_reports().items():
        if forgetting and one.name == forgetting:
            path.unlink()
    found, rules = list(_kept_reports().values()), table.rules_named(_rules_in(_draft()))
    players = tuple(Player(one.name, tuple(table_words.player(one, rules, found))) for one in found)
    return Party(
        table_words.summary(found).note, players, tuple(table_words.to_go_over(found, rules))
    )
