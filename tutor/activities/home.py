"""The home menu. It ends with a request for whatever was chosen."""

from pathlib import Path

import msgspec

from tutor.activities.activity import Activity
from tutor.activities.choosing import chosen, list_prompt
from tutor.activities.fight.free_fight import WHICH_FIGHT, fights_on_offer
from tutor.activities.player import Player
from tutor.activities.protocol import Prompt, Reply, Request
from tutor.coach.slices import Slices
from tutor.storage import saves


class Home(Activity):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self._menu: Prompt | None = None
        self.work(self._main())

    def go_on(self) -> Prompt | None:
        return self._menu

    def _main(self) -> Slices[None]:
        player, kept = self._player, saves.saved()
        lesson = yield from player.course.next_lesson(player.progress)
        first, why = yield from player.course.next_thing(player.progress)
        choices = {first: why}
        if lesson:
            choices.setdefault("learn", f"the next lesson: {lesson.head.title}")
        choices.setdefault("drill", "ten questions on defending")
        choices |= {"fight": "a free fight", "lessons": "pick any lesson"}
        choices |= {"resume": f"go on with the fight {kept[0].stem}"} if kept else {}
        own = player.settings.character
        choices |= {
            "check": "settle a ruling, step by step",
            "rule": "look a rule up",
            "progress": "what you know so far",
            **({"card": "your recap for the table"} if player.attainment.ready else {}),
            "character": "play your own" + (f"; now {Path(own).name}" if own else ""),
            "profile": f"someone other than '{player.progress.profile}' is playing",
            "settings": "rules, dice and the coach",
            "quit": "leave",
        }
        self._menu = list_prompt(
            "home", f"gurps-tutor, {player.rules.name} rules. What now?", choices
        )

    def _lessons(self) -> Slices[None]:
        course = self._player.course
        held_back = yield from course.withheld(course.listed)
        titles = {one.id: one.head.title for one in course.listed if one.id not in held_back}
        self._menu = list_prompt("lesson", "Which lesson?", titles)

    def take(self, prompt: Prompt, reply: Reply) -> None:
        choice, player = chosen(prompt, reply), self._player
        if choice == "quit" and prompt.topic != "home":
            self.work(self._main())
        elif choice == "quit":
            self.leave()
        elif prompt.topic != "home":
            self.finish(Request("lesson" if prompt.topic == "lesson" else "fight", choice))
        elif choice == "lessons":
            self.work(self._lessons())
        elif choice == "fight":
            self._menu = list_prompt(
                "fight", WHICH_FIGHT, fights_on_offer(player.rules, player.warn)
            )
        else:
            activity = {"learn": "lesson", "check": "ruling"}.get(choice, choice)
            self.finish(msgspec.convert({"activity": activity}, Request))
