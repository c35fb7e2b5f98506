"""What a player knows and what to do next, on one screen. Or every rule, or the recap card."""

from typing import Literal

from tutor.activities.activity import Activity, unsuited
from tutor.activities.player import Player
from tutor.activities.protocol import Prompt, Reply
from tutor.coach.slices import Slices
from tutor.content.lessons import READY_CHECK
from tutor.fights.narration import Narrator
from tutor.fights.referee import Referee
from tutor.language.words_out import wording
from tutor.language.words_out.parts import BREAK, Bar, Bars, Heading, Part, Terms, Text
from tutor.learning.course import TRACKS
from tutor.learning.drills import selection
from tutor.storage.progress import WEAK, Mastery

_MOST_TO_GO_OVER = 3
_MOST_PROFILES = 5
View = Literal["summary", "every rule", "card"]


class ProgressReport(Activity):
    def __init__(self, player: Player, view: View = "summary") -> None:
        super().__init__()
        self._player, self._view, self._attainment = player, view, player.attainment
        if view == "card":
            self._card()
        else:
            self.work(self._report())

    def go_on(self) -> None:
        self.finish()

    def take(self, prompt: Prompt, reply: Reply) -> None:
        raise unsuited(reply)

    def _card(self) -> None:
        from tutor.learning.lessons.lesson_checks import open_lesson
        from tutor.learning.lessons.lesson_runner import card_of

        rules = self._player.rules
        if not self._attainment.ready:
            self.say("The card comes with passing the readiness check.")
            self.tell(Text(f"To take it: gurps-tutor learn {READY_CHECK}", keyboard=True))
            return
        check = next(one for one in self._player.course.shipped if one.id == READY_CHECK)
        narrator = Narrator(Referee(open_lesson(check, rules), rules, seed=1))
        cards = (card_of(step, narrator) for step in check.form.steps.values() if step.card)
        self.tell(BREAK, Heading("Your card", f"{rules.name} rules"), Terms(next(cards).rows))

    def _report(self) -> Slices[None]:
        rules, progress, course = self._player.rules, self._player.progress, self._player.course
        command, why = yield from course.next_thing(progress)
        done, offered, tracks = self._attainment.done, course.offered(), []
        for track, title in TRACKS.items():
            if ids := [lesson.id for lesson in offered if lesson.head.track is track]:
                count = len(done.intersection(ids))
                tracks.append(Bar(title, count / len(ids), f"{count} of {len(ids)}"))
        parts: list[Part] = [
            BREAK,
            Heading(
                f"Progress: {progress.profile}".removesuffix(": default"), f"{rules.name} rules"
            ),
        ]
        parts += [
            *self._known(),
            Text(f"Next: gurps-tutor {command}, for {why}", "title", keyboard=True),
        ]
        parts += [BREAK, Text("Lessons done", "title"), Bars(tuple(tracks))]
        asked = [found for found in progress.mastery(rules.name) if found.rule in rules.rules]
        parts += self._mastery(asked) if self._view == "every rule" else self._to_go_over(asked)
        if others := [name for name in progress.profiles() if name != progress.profile]:
            named = ", ".join(others[:_MOST_PROFILES]) + " and more" * (
                len(others) > _MOST_PROFILES
            )
            parts += [Text(f"Other profiles, for --profile: {named}", "dim", keyboard=True)]
        self.tell(*parts)

    def _known(self) -> list[Part]:
        rules, attainment = self._player.rules, self._attainment
        known = [lesson for lesson in attainment.known if lesson.id != READY_CHECK]
        totals, told = self._player.progress.totals(rules.name), list[str]()
        if attainment.ready:
            told.append("You are ready for tonight.")
        if known:
            count = len({rule for lesson in known for rule in lesson.taught(rules)})
            told.append(f"You have met {count} rules, most lately in '{known[-1].head.title}'.")
        if totals.answers:
            told.append(f"You have {totals.correct} right of {totals.answers} answered.")
        return [
            BREAK,
            Text(" ".join(told) or "Fifteen minutes will make you ready for a game.", "good"),
        ]

    def _to_go_over(self, asked: list[Mastery]) -> list[Part]:
        rules = self._player.rules
        shaky = sorted(
            (one for one in asked if one.mistakes and one.strength < WEAK),
            key=lambda one: -one.mistakes,
        )
        parts: list[Part] = [BREAK, Text("Worth another look", "title")] if shaky else []
        for found in shaky[:_MOST_TO_GO_OVER]:
            rule = rules.rules[found.rule]
            parts.append(Text(rule.name, citation=wording.cite(rule), level="detail"))
        more = Text("'gurps-tutor progress --all' shows every rule.", "dim", keyboard=True)
        return parts + [BREAK, more] * bool(asked)

    def _mastery(self, asked: list[Mastery]) -> list[Part]:
        rules, progress = self._player.rules, self._player.progress
        drillable = selection.needy(rules, progress, self._player.unmet)
        bars = tuple(
            Bar(
                rules.rules[found.rule].name,
                found.strength,
                f"{found.strength:.0%}",
                "due" * (found.due and found.rule in drillable),
            )
            for found in sorted(asked, key=lambda found: -found.strength)
        )
        title = Text("The rules that you have been asked, strongest first:", "title")
        return [BREAK, title, Bars(bars)] if bars else []
