"""gurps-tutor learn"""

import json
from argparse import Namespace

from tutor.activities.fight.lesson import LessonActivity
from tutor.activities.player import Player
from tutor.coach.slices import finished
from tutor.content import lessons
from tutor.content.lessons import Lesson
from tutor.content.rules import rulebooks
from tutor.content.sheets import Data
from tutor.engine.core.values import changed
from tutor.fights import named_rules
from tutor.learning.course import DIFFERENCES, DIFFERENCES_TITLE, TRACKS
from tutor.terminal import flags
from tutor.terminal.console import Console, complain
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.layout import BLANK
from tutor.terminal.driver import drive


def run(args: Namespace, console: Console) -> int:
    player = flags.player_for(args, flags.rules_for(args))
    if args.list:
        _list(console, player, args.json)
        return 0
    if args.lesson and player.course.means_differences(args.lesson):
        from tutor.activities.differences import Differences

        drive(console, Differences(player, args.demo), paged=not args.demo)
        return 0
    if args.lesson:
        # Before any question, so that a mistyped name is the first thing said.
        player.course.find(args.lesson)
    rules = flags.rules_for(args, None if args.demo else console)
    player = changed(player, rules=rules)
    course = player.course
    lesson = (
        course.find(args.lesson) if args.lesson else finished(course.next_lesson(player.progress))
    )
    if lesson is None and not args.demo:
        console.say("You have finished the course. Name a reference lesson, or any to replay it.")
        _list(console, player, as_json=False)
        return 0
    lesson = lesson or course.shipped[0]
    rules = flags.rules_to_play(args, named_rules.of_lesson(lesson), rules)
    player = player if rules is player.rules else changed(player, rules=rules)
    if refusal := finished(player.course.refusal(lesson)):
        complain(refusal)
        return 1
    own = None
    if args.sheet:
        from tutor.terminal.own_character import prepared

        own = prepared(args, rules, None if args.demo else console)
    teach(console, player, lesson, flags.seed_for(args), args.demo, own)
    return 0


def teach(
    console: Console,
    player: Player,
    lesson: Lesson,
    seed: int,
    demo: bool = False,
    own: Data | None = None,
) -> None:
    """Play a lesson, and then the next while the player wants to."""
    while onward := drive(console, LessonActivity(player, lesson, seed, demo, own), paged=not demo):
        # A check that is taken again has new questions.
        lesson, seed = player.course.find(onward.name), seed + 1


def _list(console: Console, player: Player, as_json: bool) -> None:
    rules, course = player.rules, player.course
    done, every, track = player.attainment.done, course.listed, None
    longest, held_back = max(len(lesson.id) for lesson in every), finished(course.withheld(every))
    for n, lesson in enumerate(every, 1):
        form, is_done = lesson.head, lesson.id in done
        if lesson.id in held_back:
            continue
        if as_json:
            print(
                json.dumps(
                    {"id": form.id, "title": form.title, "track": form.track, "done": is_done}
                )
            )
            continue
        title = TRACKS[form.track] if n <= len(course.shipped) else "Your own"
        if title != track:
            track = title
            console.page([BLANK, *layout.paragraph(title, "title")])
        entry = f"{n:>2} {lesson.id:<{longest}}  {form.title}{' (done)' * is_done}"
        console.page(layout.paragraph(entry))
    if course.has_differences:
        about = {"id": DIFFERENCES, "title": DIFFERENCES_TITLE, "track": "reference"}
        entry = f"   {DIFFERENCES}  {DIFFERENCES_TITLE}{' (done)' * (DIFFERENCES in done)}"
        if as_json:
            print(json.dumps(about | {"done": DIFFERENCES in done}))
        else:
            console.page([BLANK, *layout.paragraph("Made from your house file", "title")])
            console.page(layout.paragraph(entry, indent=4))
    for lesson in lessons.shipped() if rules.path else ():
        if (missing := lesson.missing(rules)) and not lesson.missing(rulebooks.load(rules.base)):
            held_back[lesson.id] = f"This table has switched off: {rules.rules[missing[0]].name}."
    if held_back and not as_json:
        console.page([BLANK, *layout.paragraph(f"Withheld under {rules.name}", "title")])
        for id, why in held_back.items():
            console.page(layout.paragraph(f"{id}: {why}", indent=4, hang=2))
