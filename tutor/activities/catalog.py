"""Opening the activity that a request names."""

from tutor.activities.activity import Activity
from tutor.activities.drill.drill import Drill
from tutor.activities.fight.free_fight import FreeFight
from tutor.activities.fight.lesson import LessonActivity
from tutor.activities.home import Home
from tutor.activities.player import Player
from tutor.activities.progress_report import ProgressReport
from tutor.activities.protocol import Request
from tutor.activities.rule_lookup import RuleLookup
from tutor.activities.ruling.guided import GuidedRuling
from tutor.coach.slices import finished
from tutor.content import folders, scenarios
from tutor.content.reading.errors import BadInput
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import changed
from tutor.fights import named_rules
from tutor.fights.loading import FIRST_FIGHT, open_scenario
from tutor.learning.drills import selection
from tutor.learning.drills.situations import Character
from tutor.rulings.case import Case
from tutor.storage import saves


def _playing(player: Player, named: Rulebook | None) -> Player:
    rules = named_rules.settled(named, player.rules, False, player.warn)
    return player if rules is player.rules else changed(player, rules=rules)


def opened(request: Request, player: Player, seed: int, character: Data | None = None) -> Activity:
    """`character` is the player's own, for a lesson, a fight or a drill. Raises `BadInput`."""
    rules, name = player.rules, request.name
    match request.activity:
        case "home":
            return Home(player)
        case "lesson" if player.course.means_differences(name):
            from tutor.activities.differences import Differences

            return Differences(player)
        case "lesson":
            course = player.course
            lesson = course.find(name) if name else finished(course.next_lesson(player.progress))
            if lesson is None:
                raise BadInput("the course is finished. Name a lesson to play it again.")
            player = _playing(player, named_rules.of_lesson(lesson))
            if refusal := finished(player.course.refusal(lesson)):
                raise BadInput(refusal)
            return LessonActivity(player, lesson, seed, character=character)
        case "fight":
            path = folders.find("scenario", name or FIRST_FIGHT)
            player = _playing(player, named_rules.of_file(path))
            scenario = open_scenario(path, player.rules)
            if character is not None and len(scenario.players) == 1:
                scenario = scenarios.with_stand_in(scenario, character, player.rules)
            return FreeFight.begun(player, scenario, seed)
        case "resume":
            return FreeFight.resumed(player, saves.find(name))
        case "drill" if selection.means_tactics(name):
            from tutor.activities.drill.tactics import TacticsDrill

            return TacticsDrill(player, seed, character=character)
        case "drill":
            own = None if character is None else Character.of(character)
            kinds = [selection.kind_named(name)] if name else None
            return Drill(player, seed, kinds, character=own)
        case "ruling":
            return GuidedRuling(Case({}, rules), seed, player.settings.critical_tables)
        case "rule":
            return RuleLookup(rules, name)
        case "progress":
            return ProgressReport(player)
        case "card":
            return ProgressReport(player, "card")
    raise BadInput(f"each front end has its own way to change the {request.activity}.")
