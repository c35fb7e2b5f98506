"""A scenario as it is to be simulated: with other rules, tactics, a stand-in or more foes."""

from pathlib import Path

from msgspec import Struct

from tutor.coach.stakes import Tactic
from tutor.content import scenarios
from tutor.content.fighter_form import MOST_FIGHTERS
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.forms import term_reader
from tutor.content.reading.spelling import fold
from tutor.content.scenarios import Scenario
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Out
from tutor.engine.core.values import changed
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import TERRAIN, World
from tutor.fights.loading import open_scenario

EVERYONE = "everyone"


class Variant(Struct, frozen=True):
    label: str
    scenario: Scenario
    rules: Rulebook


def build(
    label: str,
    path: Path,
    rules: Rulebook,
    character: Data | None,
    foes: int | None,
    tactics: list[str],
    to_the_end: list[str],
) -> Variant:
    scenario = open_scenario(path, rules)
    if character is not None:
        scenario = scenarios.with_stand_in(scenario, character, rules)
    if foes is not None:
        scenario = _with_foes(scenario, foes)
    for words in tactics:
        scenario = _with_tactic(scenario, words)
    for whose in to_the_end:
        scenario = _fighting_on(scenario, whose)
    return Variant(label, scenario, rules)


def _named(scenario: Scenario, whose: str) -> list[int]:
    """A fighter or a side, or else 'you' or 'everyone'."""
    fighters = scenario.world.fighters
    words = {"you": [scenario.you], EVERYONE: [one.id for one in fighters]}
    named = [one.id for one in fighters if fold(one.name) == fold(whose)]
    sided = [one.id for one in fighters if one.side == fold(whose)]
    if not (ids := named or sided or words.get(fold(whose))):
        known = dict.fromkeys(name for one in fighters for name in (one.name, one.side))
        raise BadInput(one_of(whose, (*known, EVERYONE), "fighter or side"))
    return ids


def _fighting_on(scenario: Scenario, whose: str) -> Scenario:
    world = scenario.world
    for who in _named(scenario, whose):
        world = world.with_fighter(changed(world.fighters[who], to_the_end=True))
    return changed(scenario, world=world)


def _with_tactic(scenario: Scenario, words: str) -> Scenario:
    """'reckless' is the player's, and 'Orc reckless' or 'bandits reckless' is someone else's."""
    whose, _, word = words.replace("=", " ").strip().rpartition(" ")
    try:
        tactic = term_reader(Tactic)(word)
    except ValueError as error:
        raise BadInput(one_of(word, map(str, Tactic), "tactic")) from error
    ids = _named(scenario, whose) if whose else [scenario.you]
    roles = (changed(r, tactic=tactic) if n in ids else r for n, r in enumerate(scenario.roles))
    return changed(scenario, roles=tuple(roles))


def _with_foes(scenario: Scenario, count: int) -> Scenario:
    """The last foes are left out, or the very last is copied onto the nearest free hexes."""
    world, roles = scenario.world, scenario.roles
    side = world.fighters[scenario.you].side
    foes = [one for one in world.fighters if one.side != side and one.active]
    most = MOST_FIGHTERS - len(world.fighters) + len(foes)
    if not 1 <= count <= most:
        raise BadInput(f"this scenario can have 1 to {most} foes, not {count}.")
    for foe in foes[count:]:
        world = world.with_fighter(changed(foe, out=Out.ABSENT))
    last = foes[-1]
    for number in range(len(foes) + 1, count + 1):
        sheet = changed(last.sheet, name=f"{last.name.rstrip('0123456789 ')} {number}")
        at = _room(world, last)
        footing = world.field.footing(at) if world.field else last.footing
        copy = changed(last, id=len(world.fighters), sheet=sheet, at=at, footing=footing)
        world, roles = changed(world, fighters=(*world.fighters, copy)), (*roles, roles[last.id])
    return changed(scenario, world=world, roles=roles)


def _room(world: World, near: Fighter) -> Hex:
    assert world.field is not None
    taken, enemy = {one.at for one in world.fighters}, world.foes(near.id)[0].at
    marks = world.field.marks.items()
    if not (free := [spot for spot, mark in marks if mark in TERRAIN and spot not in taken]):
        raise BadInput("the map has no room for so many foes.")
    return min(free, key=lambda spot: (spot.distance(near.at), -spot.distance(enemy)))
