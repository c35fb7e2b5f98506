"""What a player has done and knows, and what to do next."""

from tutor.activities.activity import Activity, unsuited
from tutor.activities.player import Player
from tutor.activities.protocol import Prompt, Reply
from tutor.coach.slices import Slices
from tutor.language.words_out import wording
from tutor.language.words_out.parts import BREAK, Bar, Bars, Heading, Part, Text
from tutor.learning.course import TRACKS
from tutor.learning.drills import selection
from tutor.storage.progress import Mastery

_MOST_MISTAKES = 3
_MOST_RULES = 10


class ProgressReport(Activity):
    def __init__(self, player: Player, every_rule: bool = False) -> None:
        super().__init__()
        self._player, self._every_rule = player, every_rule
        self.work(self._report())

    def go_on(self) -> None:
        self.finish()

    def take(self, prompt: Prompt, reply: Reply) -> None:
        raise unsuited(reply)

    def _report(self) -> Slices[None]:
        rules, progress, course = self._player.rules, self._player.progress, self._player.course
        done, offered, tracks = progress.done(rules.name), (yield from course.offered()), []
        for track, title in TRACKS.items():
            if ids := [lesson.id for lesson in offered if lesson.head.track is track]:
                count = len(done.intersection(ids))
                tracks.append(Bar(title, count / len(ids), f"{count} of {len(ids)}"))
        heading = Heading(f"Progress: {progress.profile}", f"{rules.name} rules")
        parts: list[Part] = [BREAK, heading, BREAK, Bars(tuple(tracks))]
        known = [found for found in progress.mastery(rules.name) if found.rule in rules.rules]
        parts += self._mastery(known) + self._mistakes(known)
        command, why = yield from course.next_thing(progress)
        parts += [BREAK, Text(f"Next: gurps-tutor {command}, for {why}", "title")]
        if others := [name for name in progress.profiles() if name != progress.profile]:
            parts.append(Text(f"Other profiles, for --profile: {', '.join(others)}", "dim"))
        self.tell(*parts)

    def _mastery(self, known: list[Mastery]) -> list[Part]:
        if not known:
            return []
        rules, progress = self._player.rules, self._player.progress
        totals, drillable = progress.totals(rules.name), selection.needy(rules, progress)
        weakest = sorted(known, key=lambda found: found.strength)
        shown = weakest if self._every_rule else weakest[:_MOST_RULES]
        bars = tuple(
            Bar(
                rules.rules[found.rule].name,
                found.strength,
                f"{found.strength:.0%}",
                "due" * (found.due and found.rule in drillable),
            )
            for found in shown
        )
        title = f"Mastery, with {totals.correct} right of {totals.answers} answered. Weakest first:"
        rest = Text(f"and {len(known) - len(shown)} more, which --all shows", "dim", level="detail")
        return [BREAK, Text(title, "title"), Bars(bars), *[rest] * (len(known) > len(shown))]

    def _mistakes(self, known: list[Mastery]) -> list[Part]:
        rules = self._player.rules
        missed = sorted((one for one in known if one.mistakes), key=lambda one: -one.mistakes)
        parts: list[Part] = [BREAK, Text("Commonest mistakes", "title")] if missed else []
        for found in missed[:_MOST_MISTAKES]:
            rule = rules.rules[found.rule]
            text = f"{rule.name} ({found.mistakes}). {wording.explanation(rules, rule.id)}"
            parts.append(Text(text, citation=wording.cite(rule), level="detail"))
        return parts
