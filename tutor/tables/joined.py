"""The tables that a player has joined. One at a time is taken up."""

import shutil
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from tutor.content import folders
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold, slug
from tutor.content.rules import houses, rulebook_finder
from tutor.engine.core.rulebook import Rulebook
from tutor.fights import named_rules
from tutor.storage.progress import Progress
from tutor.storage.settings import Settings, load_settings, save_settings
from tutor.storage.writing import as_yaml, write_whole
from tutor.tables import pack
from tutor.tables.pack import Pack

_PICKED = ".character"


class Table(NamedTuple):
    root: Path
    cover: Pack
    """Without its files."""

    @property
    def rules(self) -> Rulebook:
        return pack.rules_at(self.root, self.cover)

    @property
    def is_current(self) -> bool:
        return self.root == folders.current_table()

    @property
    def characters(self) -> dict[str, str]:
        """Each one's own name, by its file's."""
        sheets = {one: self.root / "sheets" / f"{one}.yaml" for one in self.cover.characters}
        data = {stem: reader.read(path).data for stem, path in sheets.items()}
        return {
            stem: str((isinstance(found, dict) and found.get("name")) or stem)
            for stem, found in data.items()
        }

    @property
    def picked(self) -> str | None:
        """The character that was last played here."""
        path = self.root / _PICKED
        return path.read_text("utf-8") if path.is_file() else None

    def character_named(self, name: str) -> str:
        names = self.characters
        known = {fold(own): stem for stem, own in names.items()} | {fold(one): one for one in names}
        if fold(name) not in known:
            raise BadInput(one_of(name, [*names.values(), *names], "character at this table"))
        return known[fold(name)]

    def known_as(self, folder: str, name: str) -> str:
        """What one of its files goes by, which differs if the player has one of that name."""
        path = self.root / folder / f"{name}.yaml"
        return next((key for key, found in folders.own(folder).items() if found == path), name)


def _at(root: Path) -> Table:
    return Table(root, pack.read(root / folders.TABLE_MARK))


def every() -> list[Table]:
    return [_at(root) for root in folders.listed(folders.TABLES) if folders.is_table(root)]


def current() -> Table | None:
    root = folders.current_table()
    return None if root is None else _at(root)


def named(name: str) -> Table:
    known = {table.cover.name: table for table in every()}
    found = [table for title, table in known.items() if fold(title) == fold(name)]
    if not found:
        raise BadInput(one_of(name, known, "file, or table that you have joined"))
    return found[0]


def beside_the_earlier(given: Pack) -> list[str]:
    """What there is to say of a pack, to someone who is at a table of its name."""
    earlier = [one.cover for one in every() if fold(one.cover.name) == fold(given.name)]
    if not earlier:
        return []
    if given.written < earlier[0].written:
        return ["This pack is older than the one that it replaces. Your progress is kept."]
    return ["This takes the place of the earlier pack. Your progress is kept."]


def install(given: Pack, progress: Progress) -> tuple[Table, list[str]]:
    """Keep a pack and take it up. Also says what has become of an earlier one of its name."""
    (folder := folders.data_folder() / folders.TABLES).mkdir(parents=True, exist_ok=True)
    stem = slug(given.name.encode("ascii", "ignore").decode())[:20]
    root = folder / f"{stem}-{crc32(fold(given.name).encode()):08x}".lstrip("-")
    news = beside_the_earlier(given)
    with pack.laid_out(given, folder) as fresh:
        before, settings = _at(root).rules if folders.is_table(root) else None, load_settings()
        _set_apart(Table(fresh, given), root, before)
        save_settings(theirs := _own_choices(settings))
        picked = _at(root).picked if before else None
        if picked and picked in given.characters:
            write_whole(fresh / _PICKED, picked)
        if root.exists():
            root.rename(fresh.with_name("earlier"))
        fresh.rename(root)
    table = _at(root)
    after = table.rules
    if before and before.path and after.path and before.base == after.base:
        progress.carry_over(before.name, after.name)
    _point_at(table, theirs)
    if picked and not table.picked:
        news.append(f"Your character, {picked}, is no longer in it.")
    return table, news


def _set_apart(new: Table, root: Path, before: Rulebook | None) -> None:
    """Progress is kept by the name of the rules, so two different houses can't share one."""
    rules = new.rules
    if not rules.path:
        return
    apart = f"{rules.name[:30]} at {new.cover.name[:26]}".strip()
    own = folders.readable(
        folders.personal("houses").values(), rulebook_finder.house, lambda _: None
    )
    others = [*own, *(table.rules for table in every() if table.root != root)]
    namesakes = (one for one in others if one.name == rules.name)
    if (before and before.name == apart) or any(_differ(one, rules) for one in namesakes):
        data = reader.read(path := Path(rules.path)).data
        assert isinstance(data, dict)
        rest = {key: value for key, value in data.items() if fold(key) != "name"}
        write_whole(path, as_yaml({"name": apart, **rest}))


def _differ(one: Rulebook, other: Rulebook) -> bool:
    ids = {*one.rules, *other.rules}
    return any(houses.substance(one, id) != houses.substance(other, id) for id in ids)


def _own_choices(settings: Settings) -> Settings:
    """Without whatever names a file of the table in use, which remembers the character."""
    table = current()
    if table is None:
        return settings

    def of_the_table(folder: str, name: str | None) -> Path | None:
        path = folders.own(folder).get(name or "")
        return path if path and path.is_relative_to(table.root) else None

    if of_the_table("houses", settings.rules):
        settings = settings.but(rules=table.rules.base)
    if sheet := of_the_table("sheets", settings.character):
        write_whole(table.root / _PICKED, sheet.stem)
        settings = settings.but(character=None)
    return settings


def _point_at(table: Table, settings: Settings) -> None:
    write_whole(folders.current_table_pointer(), table.root.name)
    rules = table.rules
    house = table.known_as("houses", Path(rules.path).stem) if rules.path else rules.name
    character = table.known_as("sheets", table.picked) if table.picked else settings.character
    save_settings(settings.but(rules=house, character=character))


def take_up(table: Table) -> None:
    settings = _own_choices(load_settings())
    save_settings(settings)
    _point_at(table, settings)


def play_as(table: Table, character: str) -> None:
    """At the table in use."""
    stem = table.character_named(character)
    save_settings(load_settings().but(character=table.known_as("sheets", stem)))


def leave(table: Table) -> None:
    """Its files go. Progress stays, and is there again on rejoining."""
    if table.is_current:
        save_settings(_own_choices(load_settings()))
        folders.current_table_pointer().unlink()
    shutil.rmtree(table.root)


def caution(path: Path, rules: Rulebook) -> str | None:
    """For a table's fight or lesson that is about to be played by other rules than the table's."""
    table = _at(path.parent.parent)
    theirs = table.rules
    if (theirs.name, theirs.path) == (rules.name, rules.path) or named_rules.of_file(path):
        return None
    return f"{table.cover.name} wrote this for the {theirs.name} rules, and these are {rules.name}."
