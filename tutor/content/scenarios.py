"""Reading a scenario: a map, the fighters on it, the GM's decisions, and any script."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from tutor.coach.stakes import Opponents, Role, Stakes
from tutor.content import sheets
from tutor.content.fighter_form import unknown_modifiers
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, Place, one_of
from tutor.content.reading.filling import fill_and, problem
from tutor.content.reading.reader import Document
from tutor.content.reading.spelling import fold
from tutor.content.scenario_form import GmForm, LinesForm, Margin, ScenarioForm
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import NO_TARGET, ONE_DIE, Footing, Out, RollName
from tutor.engine.core.values import changed
from tutor.engine.rules.injury.consequences import from_the_start
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import TERRAIN, WALL, Compel, Gm, Task, Twist, World
from tutor.engine.state.world import Field as Ground

Beat = Mapping[int, LinesForm]


class Scenario(Struct, frozen=True):
    id: str
    document: Document
    form: ScenarioForm
    world: World
    you: int
    ward: int | None
    roles: tuple[Role, ...]
    beats: Mapping[str, Beat]
    others: tuple[int, ...] = ()
    """Those besides `you` whom people at the screen play."""

    @property
    def players(self) -> tuple[int, ...]:
        return self.you, *self.others

    def fighter_named(self, name: str, world: World) -> Fighter:
        """By the name in the file, which a stand-in doesn't go by."""
        return world.fighters[[fold(entry.name) for entry in self.form.fighters].index(fold(name))]

    @property
    def stakes(self) -> Stakes:
        return Stakes(self.roles, self.you, self.ward, self.form.escape)


def document_of(path: Path) -> Document:
    return sheets.linked(reader.read(path), path.parent, ("fighters", "stand in"))


def build(id: str, document: Document, rules: Rulebook) -> Scenario:
    return fill_and(ScenarioForm, document, partial(from_form, id, document, rules))


def _rewritten(scenario: Scenario, key: str, value: object, rules: Rulebook) -> Scenario:
    """In its document, so that a saved fight keeps the change."""
    assert isinstance(scenario.document.data, dict)
    data = {k: v for k, v in scenario.document.data.items() if fold(k) != fold(key)}
    return build(scenario.id, changed(scenario.document, data=data | {key: value}), rules)


def with_stand_in(scenario: Scenario, character: sheets.Data, rules: Rulebook) -> Scenario:
    return _rewritten(scenario, "stand_in", character, rules)


def with_players(scenario: Scenario, words: str, rules: Rulebook) -> Scenario:
    """`words` name fighters or whole sides, with commas between, or are 'everyone'."""
    cast, names = scenario.form.fighters, list[str]()
    whole = any(fold(words) in (fold(one.name), fold(one.side)) for one in cast)
    for word in filter(None, map(fold, [words] if whole else re.split(r",| and ", words))):
        named = [one.name for one in cast if fold(one.name) == word]
        sided = [
            one.name for one in cast if word in (fold(one.side), "everyone") and not one.absent
        ]
        if not named and not sided:
            known = dict.fromkeys(name for one in cast for name in (one.name, one.side))
            raise BadInput(one_of(word, (*known, "everyone"), "fighter or side"))
        names += named or sided
    lead = cast[scenario.you].name
    return _rewritten(scenario, "you", sorted(names, key=lambda name: name != lead), rules)


def with_opponents(scenario: Scenario, opponents: Opponents, rules: Rulebook) -> Scenario:
    if opponents is Opponents.USUAL:
        return scenario
    return _rewritten(scenario, "opponents", opponents.value, rules)


def from_form(id: str, document: Document, rules: Rulebook, form: ScenarioForm) -> Scenario:
    cast = _Cast(document, form)
    field = Ground(form.map, form.darkness, form.ground_damage, form.rise)
    for mark in sorted(set("".join(form.map)) - {*TERRAIN, WALL})[:5]:
        cast.complain(f"'{mark}' isn't a map mark. They are: {' '.join(TERRAIN)} {WALL}", "map")
    players = tuple(dict.fromkeys(cast.find(name, "you") or 0 for name in form.you)) or (0,)
    you = players[0]
    fighters = [_place(cast, rules, field, n, n == you) for n in range(len(form.fighters))]
    fighters = [
        changed(one, player=True) if one.id in players and one.side == fighters[you].side else one
        for one in fighters
    ]
    roles = tuple(
        Role(
            entry.tactic
            if fighters[n].side == fighters[you].side
            else form.opponents.tactic(entry.tactic),
            cast.find(entry.guards, "fighters", n, "guards"),
            cast.find(entry.hunts, "fighters", n, "hunts"),
        )
        for n, entry in enumerate(form.fighters)
    )
    opener = cast.find(form.opener, "opener")
    gm = _gm(cast, form.gm) if form.gm else Gm()
    if form.stand_in:
        # A compel is about the aspects of the fighter who has been replaced.
        gm = changed(gm, compels=tuple(one for one in gm.compels if one.who != you))
    ward = cast.find(form.protect, "protect")
    beats = {
        name: {cast.find(who, "script", name, who) or 0: lines for who, lines in beat.items()}
        for name, beat in form.script.items()
    }
    _check_script(cast, form)
    if len({fighter.side for fighter in fighters if fighter.on_map}) < 2:
        cast.complain("a fight needs fighters on two sides.", "fighters")
    if cast.problems:
        raise BadInput(*cast.problems)
    world = World(tuple(fighters), field, gm, you if opener is None else opener)
    for fighter, entry in zip(fighters, form.fighters, strict=True):
        if entry.facing is None and fighter.active and (foes := world.foes(fighter.id)):
            facing = fighter.at.direction_to(foes[0].at)
            world = world.with_fighter(changed(fighter, facing=facing))
    return Scenario(id, document, form, world, you, ward, roles, beats, players[1:])


def scene(scenario: Scenario, name: str, rules: Rulebook) -> Scenario:
    """The scenario with a scene's changes: its keys, and for each fighter named, theirs."""
    document = scenario.document
    changes = {fold(key): value for key, value in (scenario.form.scenes[name] or {}).items()}
    assert isinstance(document.data, dict)

    def overlaid(old: object, new: object, *place: str) -> dict[str, Any]:
        if not isinstance(old, dict) or not isinstance(new, dict):
            raise BadInput(
                problem(document, ("scenes", name, *place), "expected keys with values.")
            )
        replaced = {fold(key) for key in new}
        replaced |= {"weapon", "weapons"} if replaced & {"weapon", "weapons"} else set()
        return {key: value for key, value in old.items() if fold(key) not in replaced} | new

    cast = _Cast(document, scenario.form)
    fighters = list(next(v for key, v in document.data.items() if fold(key) == "fighters"))
    for who, theirs in overlaid({}, changes.get("fighters", {}), "fighters").items():
        if (n := cast.find(who, "scenes", name, "fighters", who)) is not None:
            fighters[n] = overlaid(fighters[n], theirs, "fighters", who)
    data = overlaid(document.data, changes | {"fighters": fighters, "scenes": {}})
    if cast.problems:
        raise BadInput(*cast.problems)
    line = problem(document, ("scenes", name), "").line
    staged = build(
        scenario.id, Document(f"{document.name} (scene {name})", data, {(): line}), rules
    )
    if staged.you != scenario.you:
        raise BadInput(problem(document, ("scenes", name), "a scene can't change who 'you' are."))
    return staged


class _Cast:
    """Looks fighters up by name, and gathers every mistake on the way."""

    def __init__(self, document: Document, form: ScenarioForm) -> None:
        self.document, self.form = document, form
        self.problems: list[str] = []
        self._names = [fold(entry.name) for entry in form.fighters]
        for n, entry in enumerate(form.fighters):
            if self._names.index(fold(entry.name)) != n:
                self.complain(f"two fighters are named '{entry.name}'.", "fighters", n, "name")

    def complain(self, message: str, *place: str | int) -> None:
        self.problems.append(problem(self.document, place, message))

    def find(self, name: str | None, *place: str | int) -> int | None:
        if name is None:
            return None
        if fold(name) in self._names:
            return self._names.index(fold(name))
        self.complain(one_of(name, (entry.name for entry in self.form.fighters), "fighter"), *place)
        return None


def _place(cast: _Cast, rules: Rulebook, field: Ground, n: int, yours: bool) -> Fighter:
    entry = cast.form.fighters[n]
    at = Hex.at(*entry.at)
    if field.terrain(at) in (None, WALL):
        where = "in a wall" if field.terrain(at) else "off the map"
        cast.complain(
            f"{list(entry.at)} is {where}. Count [column, row] from 0.", "fighters", n, "at"
        )
    for message in unknown_modifiers(entry.modifiers, rules):
        cast.complain(message, "fighters", n, "modifiers")
    fighter = entry.fighter(rules, n, entry.name)
    if yours and (own := cast.form.stand_in):
        fighter = own.fighter(rules, n, "You")
        if any(
            fold(other.name) == fold(fighter.name)
            for other in cast.form.fighters
            if other is not entry
        ):
            fighter = changed(fighter, sheet=changed(fighter.sheet, name=f"{fighter.name} (you)"))
    placed = changed(
        fighter,
        side=fold(entry.side),
        player=yours or entry.player,
        at=at,
        facing=entry.facing or 0,
        footing=field.footing(at) if entry.footing is Footing.GOOD else entry.footing,
        unseen=entry.unseen,
        to_the_end=entry.to_the_end,
        out=Out.ABSENT if entry.absent else None,
        grip=max(fighter.grips(), default=None),
    )
    return from_the_start(rules, placed)


def _gm(cast: _Cast, form: GmForm) -> Gm:
    aspects = {fold(aspect): aspect for entry in cast.form.fighters for aspect in entry.aspects}

    def aspect(name: str, place: Place) -> str:
        if fold(name) not in aspects:
            cast.complain(one_of(name, aspects.values(), "aspect"), *place)
        return aspects.get(fold(name), name)

    return Gm(
        {aspect(name, ("gm", "aspects", name)): rolls for name, rolls in form.aspects.items()},
        form.vetoes,
        {
            kind: Twist(
                twist.text,
                twist.darkness,
                cast.find(twist.surrenders, "gm", "twists", kind, "surrenders"),
                twist.off_balance,
                twist.recovers_weapon,
            )
            for kind, twist in form.twists.items()
        },
        tuple(
            Compel(
                cast.find(c.who, "gm", "compels", n, "who") or 0,
                c.round,
                aspect(c.aspect, ("gm", "compels", n, "aspect")),
                c.offer,
                c.text,
                c.maneuver,
                c.option,
            )
            for n, c in enumerate(form.compels)
        ),
        form.refresh,
        tuple(
            Task(
                cast.find(t.who, "gm", "tasks", n, "who") or 0, t.name, t.maneuver, t.turns, t.wins
            )
            for n, t in enumerate(form.tasks)
        ),
    )


def _check_script(cast: _Cast, form: ScenarioForm) -> None:
    for beat, parts in form.script.items():
        for who, lines in parts.items():
            for name, rolls in lines.dice.items():
                count = 1 if name in ONE_DIE else 3
                place = ("script", beat, who, "dice", name)
                for roll in rolls:
                    if isinstance(roll, Margin):
                        if name in NO_TARGET:
                            cast.complain("this roll has no target to be under or over.", *place)
                    elif name not in (RollName.DAMAGE, RollName.RETURN) and not (
                        count <= roll.total <= 6 * count and len(roll.faces) in (0, count)
                    ):
                        cast.complain(f"this roll takes {count}d, which can't give that.", *place)
