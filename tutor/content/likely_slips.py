"""What a file may hold and yet is probably a slip. These are pointed out, and never refused."""

from collections.abc import Iterator
from difflib import get_close_matches

from tutor.content.rules import adjustable, houses
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.rules.derived_scores import UNARMED_SKILLS
from tutor.engine.state.sheet import Sheet
from tutor.engine.state.world import World

_USED_SKILLS = ("acrobatics", *UNARMED_SKILLS)
_LOOKALIKES = ("aerobatics", "aquabatics")
_LIKELY_A_SCORE = 7


def of_sheet(sheet: Sheet) -> Iterator[str]:
    for name in sheet.skills.keys() - {*_USED_SKILLS, *_LOOKALIKES}:
        for close in get_close_matches(name, _USED_SKILLS, 1, 0.85):
            yield f"The skill '{name}' isn't used. Did you mean '{close}'?"
    for weapon in sheet.weapons:
        if not weapon.ranged and (weapon.acc or weapon.max_range or weapon.half_damage):
            yield f"The {weapon.name} has a range or Acc, but is played in melee. Give it a kind."
        if weapon.parry >= _LIKELY_A_SCORE:
            yield f"'parry' adds {weapon.parry} to Parry with the {weapon.name}. It is usually 0."
    for name, level in sheet.wildcards.items():
        if level >= _LIKELY_A_SCORE:
            yield f"{name} is taken as {level} above its attribute. Give its relative level."


def of_scenario(world: World) -> Iterator[str]:
    sides = list(dict.fromkeys(fighter.side for fighter in world.fighters))
    if len(sides) > 2:
        yield f"There are {len(sides)} sides, each against all the rest: {', '.join(sides)}."
    for fighter in world.fighters:
        yield from (f"{fighter.name}: {doubt}" for doubt in of_sheet(fighter.sheet))


def of_house(rules: Rulebook) -> Iterator[str]:
    for id in filter(rules.has, houses.changes(rules)):
        ours, usual = rules.rules[id].value, [rule.value for rule in adjustable.versions(id)]
        if ours and usual and all(value and value * ours < 0 for value in usual):
            turn = "a penalty into a bonus" if ours > 0 else "a bonus into a penalty"
            yield f"'{id}: {ours}' turns {turn}. Check its sign."
