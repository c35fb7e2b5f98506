"""gurps-tutor learn"""

import json
from argparse import Namespace
from functools import partial

from tutor.content import folders, lessons
from tutor.content.lessons import Lesson, Track
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Note, Rulebook
from tutor.fights.referee import Referee
from tutor.language.words_out import wording
from tutor.learning.lessons.lesson_runner import LessonRunner, open_lesson
from tutor.storage.progress import Progress
from tutor.terminal import flags, layout
from tutor.terminal.console import Console, complain
from tutor.terminal.layout import BLANK
from tutor.terminal.table import Table

TRACKS = {
    Track.TONIGHT: "Ready for tonight",
    Track.CORE: "The rest of the course",
    Track.REFERENCE: "Reference, for when it comes up",
}
_LEFT_OVER = (
    "Moving, the other maneuvers and what happens at 0 HP are in the rest of the course, and on "
    "the page that 'gurps-tutor handout' makes."
)


def course(rules: Rulebook) -> list[Lesson]:
    return [lesson for lesson in lessons.shipped() if not lesson.missing(rules)]


def _own() -> list[Lesson]:
    return flags.readable(folders.own("lessons").values(), lessons.read)


def _listed(rules: Rulebook) -> list[Lesson]:
    return course(rules) + [lesson for lesson in _own() if not lesson.missing(rules)]


def withheld(rules: Rulebook, among: list[Lesson]) -> dict[str, str]:
    """Why each lesson whose point a house file has undone isn't offered, by id."""
    if rules.path is None:
        return {}
    from tutor.learning.lessons import house_fit

    return house_fit.reasons(among, rules)


def offered(rules: Rulebook) -> list[Lesson]:
    held_back = withheld(rules, every := _listed(rules))
    return [lesson for lesson in every if lesson.id not in held_back]


def next_lesson(rules: Rulebook, progress: Progress, after: Lesson | None = None) -> Lesson | None:
    """The first lesson of the course that isn't done, looking onward from `after` first."""
    done = progress.done(rules.name)
    wanted = [one for one in course(rules) if one.head.track is not Track.REFERENCE]
    start = wanted.index(after) if after in wanted else 0
    left = (one for one in wanted[start:] + wanted[:start] if one.id not in done)
    return next((one for one in left if not withheld(rules, [one])), None)


def _find(name: str, rules: Rulebook) -> Lesson:
    if folders.looks_like_path(name):
        return lessons.read(folders.path_of(name), partial(open_lesson, rules=rules))
    if own := [path for stem, path in folders.own("lessons").items() if fold(stem) == fold(name)]:
        return lessons.read(own[0], partial(open_lesson, rules=rules))
    every = _own() + lessons.shipped()
    numbered = (
        {str(n): lesson for n, lesson in enumerate(_listed(rules), 1)} if name.isdecimal() else {}
    )
    exact = [lesson for lesson in every if fold(lesson.id) == fold(name)]
    close = exact or [lesson for lesson in every if fold(lesson.id).startswith(fold(name))]
    if name.isdecimal() and name not in numbered:
        raise BadInput(f"the {rules.name} rules have lessons 1 to {len(numbered)}. Try --list.")
    if name not in numbered and not exact and len(close) != 1:
        raise BadInput(one_of(name, (lesson.id for lesson in every), "lesson"))
    return numbered.get(name) or close[0]


def run(args: Namespace, console: Console) -> int:
    progress = flags.progress_for(args)
    if args.list:
        _list(console, flags.rules_for(args), progress, args.json)
        return 0
    if args.lesson:
        # Before any question, so that a mistyped name is the first thing said.
        _find(args.lesson, flags.rules_for(args))
    rules = flags.rules_for(args, None if args.demo else console)
    lesson = _find(args.lesson, rules) if args.lesson else next_lesson(rules, progress)
    if lesson is None and not args.demo:
        console.say("You have finished the course. Name a reference lesson, or any to replay it.")
        _list(console, rules, progress, as_json=False)
        return 0
    lesson = lesson or course(rules)[0]
    if missing := lesson.missing(rules):
        known = missing[0] in rules.rules
        why = wording.sentence(rules, Note(f"{missing[0]}:off", {})) if known else ""
        complain(f"The lesson '{lesson.id}' isn't for the {rules.name} rules. {why}".strip())
        return 1
    if held_back := withheld(rules, [lesson]):
        complain(f"The lesson '{lesson.id}' is withheld under {rules.name}. {held_back[lesson.id]}")
        return 1
    teach(console, rules, lesson, flags.seed_for(args), None if args.demo else progress)
    return 0


def teach(
    console: Console, rules: Rulebook, first: Lesson, seed: int, progress: Progress | None
) -> None:
    """Play a lesson, and then the next while the player wants to. No progress is a demo."""
    lesson: Lesson | None = first
    while lesson is not None:
        number = _numbered(lesson, rules)
        runner = LessonRunner(lesson, Referee(open_lesson(lesson, rules), rules, seed))
        table = Table(console, runner, number, None if progress else runner.intended)
        if progress is not None:
            table.screen.record = partial(progress.record, rules.name, f"lesson {lesson.id}")
        title = layout.heading(f"{number}: {lesson.head.title}", f"{rules.name} rules")
        try:
            table.play(heading=title)
        finally:
            # Leaving during the recap still counts.
            if progress is not None and not runner.asking:
                progress.finish(rules.name, lesson.id)
        if progress is None:
            console.say("Lesson complete.", "title")
            return
        if lesson not in course(rules):
            while table.linger("Lesson complete. Press Enter to finish.", None, not runner.hints):
                table.play()
            return
        finished, lesson = lesson, next_lesson(rules, progress, lesson)
        onward = "That was the last. Press Enter, then try a free fight: gurps-tutor fight"
        if lesson is not None:
            onward = f"Press Enter for the next, '{lesson.head.title}', or type 'quit'."
            if finished.head.track is Track.TONIGHT and lesson.head.track is not Track.TONIGHT:
                onward = f"You are ready for tonight! {_LEFT_OVER} {onward}"
        while table.linger(f"Lesson complete. {onward}", None, review=not runner.hints):
            table.play()


def _numbered(lesson: Lesson, rules: Rulebook) -> str:
    ids = [one.id for one in course(rules) if one.head.track is not Track.REFERENCE]
    if lesson.id in ids and lesson in course(rules):
        return f"Lesson {ids.index(lesson.id) + 1} of {len(ids)}"
    return "Reference lesson" if lesson.head.track is Track.REFERENCE else "Lesson"


def _list(console: Console, rules: Rulebook, progress: Progress, as_json: bool) -> None:
    done, every, track = progress.done(rules.name), _listed(rules), None
    longest, held_back = max(len(lesson.id) for lesson in every), withheld(rules, every)
    for n, lesson in enumerate(every, 1):
        form, finished = lesson.head, lesson.id in done
        if lesson.id in held_back:
            continue
        if as_json:
            print(
                json.dumps(
                    {"id": form.id, "title": form.title, "track": form.track, "done": finished}
                )
            )
            continue
        title = TRACKS[form.track] if n <= len(course(rules)) else "Your own"
        if title != track:
            track = title
            console.write([BLANK, *layout.paragraph(title, "title")])
        console.say(f"{n:>2} {lesson.id:<{longest}}  {form.title}{' (done)' * finished}")
    for lesson in lessons.shipped() if rules.path else ():
        if (missing := lesson.missing(rules)) and not lesson.missing(rulebooks.load(rules.base)):
            held_back[lesson.id] = f"This table has switched off: {rules.rules[missing[0]].name}."
    if held_back and not as_json:
        console.write([BLANK, *layout.paragraph(f"Withheld under {rules.name}", "title")])
        for id, why in held_back.items():
            console.write(layout.paragraph(f"{id}: {why}", indent=4, hang=2))
