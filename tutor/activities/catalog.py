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
from tutor.fights.loading import FIRST_FIGHT, open_scenario
from tutor.learning.drills import selection
from tutor.learning.drills.situations import Character
from tutor.rulings.case import Case
from tutor.storage import saves


def opened(request: Request, player: Player, seed: int, character: Data | None = None) -> Activity:
    """`character` is the player's own, for a lesson, a fight or a drill. Raises `BadInput`."""
    rules, name = player.rules, request.name
    match request.activity:
        case "home":
            return Home(player)
        case "lesson":
            course = player.course
            lesson = course.find(name) if name else finished(course.next_lesson(player.progress))
            if lesson is None:
                raise BadInput("the course is finished. Name a lesson to play it again.")
            if refusal := finished(course.refusal(lesson)):
                raise BadInput(refusal)
            return LessonActivity(player, lesson, seed, character=character)
        case "fight":
            scenario = open_scenario(folders.find("scenario", name or FIRST_FIGHT), rules)
            if character is not None:
                scenario = scenarios.with_stand_in(scenario, character, rules)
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
