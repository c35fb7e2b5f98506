"""Checking a lesson's script, where a slip would otherwise just fall to the tactic and the seed."""

from tutor.content import scenarios
from tutor.content.lessons import Lesson
from tutor.content.reading.filling import problem
from tutor.engine.core.dice import Roll
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import RollName
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Blow
from tutor.engine.state.sheet import Weapon
from tutor.engine.state.world import World
from tutor.fights.loading import open_scenario
from tutor.language.words_in.order_reader import Reader
from tutor.orders.menus import Unreadable


def script_problems(lesson: Lesson, rules: Rulebook) -> list[str]:
    """A line need only make sense in one scene."""
    scenario, found = open_scenario(lesson.scenario, rules), list[str]()
    scenes = (scenarios.scene(scenario, name, rules) for name in scenario.form.scenes)
    worlds = [scenario.world, *(scene.world for scene in scenes)]
    for beat, parts in scenario.beats.items():
        for who, lines in parts.items():
            place = ("script", beat, scenario.form.fighters[who].name)
            for key, text in (("maneuver", lines.maneuver), ("defense", lines.defense)):
                slips = [text and _unread(rules, world, who, key, text) for world in worlds]
                if all(slips):
                    found.append(problem(scenario.document, (*place, key), str(slips[0])))
            dice = {
                w.damage.count * times
                for one in worlds
                for w in one.fighters[who].sheet.weapons
                if w.damage
                # Up close, a shotgun's pellets hit as one.
                for times in (1, max(1, w.pellets // 2))
            }
            for roll in lines.dice.get(RollName.DAMAGE, ()):
                if isinstance(roll, Roll) and not any(
                    count <= roll.total <= 6 * count for count in dice
                ):
                    message = f"none of their weapons can roll {roll.total}. Give the dice alone."
                    found.append(problem(scenario.document, (*place, "dice", "damage"), message))
    return found


def _unread(rules: Rulebook, world: World, who: int, key: str, text: str) -> str | None:
    blow = Blow(who, who, Weapon("", 0, None))
    need = (
        TurnNeed(rules, world, who) if key == "maneuver" else DefenseNeed(rules, world, who, blow)
    )
    try:
        Reader(need, who).words.read(text)
    except Unreadable as error:
        return str(error).removesuffix(" Pick a number, or type 'help'.")
    return None
