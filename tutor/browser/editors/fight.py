"""A scenario, as a map to paint and fighters to place on it."""

from functools import partial
from itertools import count
from pathlib import Path

from tutor.activities.fight.help_words import GROUND
from tutor.browser import table, titles
from tutor.browser.editors import drafts
from tutor.browser.editors.drafts import Data
from tutor.browser.fields import YES, Field, Section, Values, choice, switch
from tutor.coach.stakes import Tactic
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.scenarios import Scenario
from tutor.engine.state.world import WALL
from tutor.fights.loading import open_scenario
from tutor.language.words_out import standing
from tutor.language.words_out.parts import Board, Portable

_WIDEST = 30
_GUARD = "guard"
_PLAIN_FIGHTER = {
    **{"ST": 11, "DX": 11, "HT": 11, "DR": 2},
    "weapon": {"name": "sword", "skill": 12, "damage": "1d+2 cut", "swung": True},
}
_SIDES = {"us": "the players'", "them": "the foes'"}


class FightPage(Portable, frozen=True):
    file: str
    cover: tuple[Section, ...]
    caution: str
    board: Board
    grounds: dict[str, str]
    """What each mark of the map is."""
    fighters: tuple[Section, ...]
    recruits: dict[str, str]
    """Who can be added."""
    played: str
    """How a player's own character comes into it."""
    stand_ins: dict[str, str]
    """The characters that it can be tried with."""


def _keep(path: Path, data: Data) -> None:
    drafts.keep(path, data, partial(open_scenario, rules=table.rules_named()))


def create() -> str:
    path = drafts.new_path("scenarios", "our fight")
    fighters = [
        {"name": name, "side": side, "at": [column, 3], **_PLAIN_FIGHTER}
        for name, side, column in (("Hero", "us", 2), ("Guard", "them", 8))
    ]
    title = path.stem.replace("-", " ").capitalize()
    _keep(
        path, {"format": 1, "title": title, "map": _drawn([["."] * 11] * 7), "fighters": fighters}
    )
    return path.stem


def _drawn(rows: list[list[str]]) -> str:
    return "".join(" " * (n % 2) + " ".join(row) + "\n" for n, row in enumerate(rows))


def _whole(text: str, what: str, least: int, most: int) -> int:
    if not text.strip().isdecimal() or len(text) > 4 or not least <= int(text) <= most:
        raise BadInput(f"{what} is from {least} to {most}.")
    return int(text)


class _Editing:
    def __init__(self, path: Path, scenario: Scenario) -> None:
        self.data, self._scenario = drafts.load(path), scenario
        self.rows = [list(row) for row in scenario.form.map]
        self.fighters = self.data["fighters"] = list(map(drafts.keyed, self.data["fighters"]))
        self.people = [scenario.form.fighters[n].name for n in scenario.players]
        self._places = {one.name: tuple(one.at) for one in scenario.form.fighters if not one.absent}

    def change(self, field: str, value: str) -> None:
        place, _, key = field.partition("/")
        if key:
            self._of_a_fighter(
                _whole(place, "A fighter's number", 0, len(self.fighters) - 1), key, value
            )
        elif field == "width":
            width = _whole(value, "The width", 2, _WIDEST)
            self.rows = [(row + ["."] * width)[:width] for row in self.rows]
        elif field == "height":
            fresh = (["."] * len(self.rows[0]) for _ in range(_WIDEST))
            self.rows = [*self.rows, *fresh][: _whole(value, "The height", 1, _WIDEST)]
        elif field == "add":
            self._add(value)
        elif field in ("title", "goal", "intro", "darkness"):
            self.data[field] = value or None
        else:
            raise BadInput(f"a fight has no '{field}' to change here.")

    def _of_a_fighter(self, n: int, key: str, value: str) -> None:
        name = self._scenario.form.fighters[n].name
        if key == "person":
            self.people = [one for one in self.people if one != name] + [name] * (value == YES)
        elif key == "remove":
            del self.fighters[n]
            self.people = [one for one in self.people if one != name]
        elif key in ("name", "side", "tactic"):
            self.fighters[n][key] = value
            self.people = [value if (key, one) == ("name", name) else one for one in self.people]
        if not self.people:
            raise BadInput("Someone must be played by a person. Pick another first.")

    def _add(self, sheet: str) -> None:
        world = self._scenario.world
        taken = {(one.at.column, one.at.r) for one in world.fighters}
        spots = [
            (c, r) for r, row in enumerate(self.rows) for c, mark in enumerate(row) if mark != WALL
        ]
        free = [spot for spot in spots if spot not in taken]
        if not free:
            raise BadInput("The map is full. Make it larger first.")
        ours = world.fighters[self._scenario.you].side
        foe = next(one for one in world.fighters if one.side != ours)
        spot = min(free, key=lambda at: abs(at[0] - foe.at.column) + abs(at[1] - foe.at.r))
        own = folders.personal("sheets").get(sheet)
        title = titles.of(own)[:50] if own else sheet.capitalize()
        names = (f"{title} {n}".removesuffix(" 1") for n in count(1))
        name = next(one for one in names if fold(one) not in (fold(f.name) for f in world.fighters))
        body = _PLAIN_FIGHTER if sheet == _GUARD else {"sheet": sheet}
        self.fighters.append({"name": name, "side": foe.side, "at": list(spot), **body})

    def touch(self, brush: str, column: int, row: int) -> None:
        """A brush is a mark of the map, or a fighter's number."""
        if not (0 <= row < len(self.rows) and 0 <= column < len(self.rows[row])):
            raise BadInput("That is off the map.")
        if brush in GROUND:
            self.rows[row][column] = brush
        else:
            n = _whole(brush, "A fighter's number", 0, len(self.fighters) - 1)
            self.fighters[n]["at"] = [column, row]
            self._places[self._scenario.form.fighters[n].name] = (column, row)

    def _check_footing(self) -> None:
        for name, (column, row) in self._places.items():
            if row >= len(self.rows) or column >= len(self.rows[row]):
                raise BadInput(f"That would leave {name} off the map. Move them first.")
            if self.rows[row][column] == WALL:
                raise BadInput(f"That would put {name} in a wall.")

    def done(self) -> Data:
        self._check_footing()
        data = self.data | {"map": _drawn(self.rows), "you": self.people}
        return {key: value for key, value in data.items() if value is not None}


def page(
    name: str, changes: Values, brush: str = "", at: tuple[int, int] | None = None
) -> FightPage:
    path, rules = drafts.path_of("scenarios", name), table.rules_named()
    if changes or at:
        editing = _Editing(path, open_scenario(path, rules))
        for field, value in changes.items():
            editing.change(field, value)
        if at:
            editing.touch(brush, *at)
        _keep(path, editing.done())
    scenario = open_scenario(path, rules)
    form, own = scenario.form, titles.among(folders.personal("sheets"))
    alone = len(scenario.players) == 1
    cover = (
        Field("title", "Title", "text", form.title, wide=True),
        Field("goal", "The players' goal", "text", form.goal, wide=True),
        Field("width", f"Width, up to {_WIDEST}", "number", str(max(map(len, form.map)))),
        Field("height", "Height", "number", str(len(form.map))),
        choice("darkness", "Darkness", str(form.darkness), map(str, range(0, -10, -1))),
    )
    return FightPage(
        name,
        (Section("", cover),),
        drafts.caution(path),
        standing.board(scenario.world, scenario.you),
        dict(GROUND),
        tuple(_fighter(scenario, n) for n in range(len(form.fighters))),
        own | {one: one for one in (_GUARD, *folders.shipped("creatures")) if one not in own},
        f"Each player's own character takes the place of {form.fighters[scenario.you].name}."
        if alone
        else "People share one screen, and play these fighters, not their own characters.",
        own if alone else {},
    )


def _fighter(scenario: Scenario, n: int) -> Section:
    entry = scenario.form.fighters[n]
    sides = {one.side: _SIDES.get(one.side, one.side) for one in scenario.form.fighters}
    fields = (
        Field(f"{n}/name", "Name", "text", entry.name),
        choice(f"{n}/side", "Side", entry.side, sides),
        choice(f"{n}/tactic", "Tactic", entry.tactic.value, Tactic),
        switch(f"{n}/person", "A person plays", n in scenario.players),
    )
    return Section(entry.name, fields)
