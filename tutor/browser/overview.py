"""What the pages that list things show: the course, the fights and the drills."""

from contextlib import suppress

from tutor.activities import rules_question, table_words
from tutor.activities.player import Player
from tutor.activities.protocol import Request
from tutor.browser import table, titles
from tutor.coach.slices import finished
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.fights.loading import listed_scenarios, open_scenario
from tutor.language.words_out.parts import Portable
from tutor.learning.course import DIFFERENCES, DIFFERENCES_TITLE, TRACKS
from tutor.learning.drills import questions
from tutor.learning.drills.questions import Kind
from tutor.learning.drills.selection import TACTICS
from tutor.storage import saves
from tutor.tables import joined

_DRILLS = {
    Kind.BEST_DEFENSE: ("Best defense", "Which is likeliest to work?"),
    Kind.TARGET: ("Work it out", "What do you need to roll?"),
    Kind.LEGAL: ("What is allowed", "Which defenses may you use?"),
    Kind.SPOT_THE_ERROR: ("Spot the error", "Which part of the GM's sum is wrong?"),
    Kind.OUTNUMBERED: ("Outnumbered", "Share your defenses among several blows."),
    Kind.SPEND: ("Spend or keep", "When is a wildcard point worth most?"),
}


class Listed(Portable, frozen=True):
    title: str
    request: Request
    about: str = ""
    done: bool = False


class Group(Portable, frozen=True):
    title: str
    entries: tuple[Listed, ...]


class Welcome(Portable, frozen=True):
    """For someone who hasn't yet said which rules they play."""

    text: str
    question: str
    tables: dict[str, str]
    """Each answer, by the name of its rulebook."""
    unsure: str
    advice: tuple[str, ...]
    usual: str
    house: str


class AtTable(Portable, frozen=True):
    name: str
    note: str
    practice: tuple[Listed, ...]


class Overview(Portable, frozen=True):
    rules: str
    profile: str
    ready: bool
    next: Listed
    tracks: tuple[Group, ...]
    saves: tuple[Listed, ...]
    welcome: Welcome | None = None
    character: str | None = None
    table: AtTable | None = None


def _welcome() -> Welcome:
    tables = dict(rules_question.TABLES)
    unsure, house = tables.pop("not sure"), tables.pop("house file")
    return Welcome(
        rules_question.WELCOME,
        rules_question.QUESTION,
        tables,
        unsure,
        rules_question.UNSURE,
        rulebooks.DEFAULT,
        house,
    )


def overview() -> Overview:
    player = table.player()
    course, attainment, settings = player.course, player.attainment, player.settings
    done = attainment.done.union(lesson.id for lesson in attainment.known)
    groups: dict[str, list[Listed]] = {}
    command, why = finished(course.next_thing(player.progress))
    for lesson in course.offered():
        title = TRACKS[lesson.head.track] if lesson in course.shipped else "Your own"
        entry = Listed(lesson.head.title, Request("lesson", lesson.id), done=lesson.id in done)
        groups.setdefault(title, []).append(entry)
    if course.has_differences:
        entry = Listed(DIFFERENCES_TITLE, Request("lesson", DIFFERENCES), done=DIFFERENCES in done)
        groups = {"If you already know GURPS": [entry], **groups}
    coming = Listed("A drill", Request("drill"), f"{why[0].upper()}{why[1:]}")
    if command == "learn" and (due := finished(course.next_lesson(player.progress))):
        coming = Listed(due.head.title, Request("lesson", due.id), course.place_of(due))
    return Overview(
        player.rules.name,
        player.progress.profile,
        attainment.ready,
        coming,
        tuple(Group(title, tuple(entries)) for title, entries in groups.items()),
        tuple(
            Listed(saves.title_of(one), Request("resume", one.stem), one.stem)
            for one in saves.saved()
        ),
        None if settings.rules else _welcome(),
        titles.of_character(settings.character),
        _at_table(player),
    )


def _at_table(player: Player) -> AtTable | None:
    if (at := joined.current()) is None:
        return None
    requests = [table_words.request_for(at, task) for task in at.cover.practice]
    if player.course.has_differences:
        requests = list(dict.fromkeys((*requests, Request("lesson", DIFFERENCES))))
    entries = [*drills()] if any(one.activity == "drill" for one in requests) else []
    practice = []
    for request in requests:
        listed = next((one for one in entries if one.request == request), None)
        with suppress(BadInput):
            if request == Request("lesson", DIFFERENCES):
                listed = Listed(DIFFERENCES_TITLE, request, "Your GM's own rules")
            elif request.activity == "lesson":
                listed = Listed(player.course.find(request.name).head.title, request, "A lesson")
            elif request.activity == "fight":
                form = open_scenario(folders.find("scenario", request.name), player.rules).form
                listed = Listed(form.title, request, "A fight")
        practice.append(listed or Listed(request.name, request))
    return AtTable(at.cover.name, at.cover.note, tuple(practice))


def fights() -> tuple[Listed, ...]:
    return tuple(
        Listed(one.form.title, Request("fight", one.id), one.form.summary or "")
        for one in listed_scenarios(table.rules_named(), table.warn)
    )


def drills() -> tuple[Listed, ...]:
    player = table.player()
    unmet = set() if player.settings.everything else player.attainment.unmet_drills
    kinds = (kind for kind in questions.kinds(player.rules) if kind not in unmet)
    return (
        Listed("Mixed drill", Request("drill"), "Ten questions, steered to what you get wrong."),
        *(
            Listed(_DRILLS[kind][0], Request("drill", kind.value), _DRILLS[kind][1])
            for kind in kinds
        ),
        Listed(
            "Tactics", Request("drill", TACTICS), "Find the winning move. Your blunders come back."
        ),
    )
