"""A free fight: its briefing, its debrief, and saving it."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.activities.fight.conversation import Conversation
from tutor.activities.player import Player
from tutor.coach.slices import Slices
from tutor.coach.stakes import Opponents
from tutor.content import scenarios
from tutor.content.reading.errors import BadInput
from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import changed
from tutor.fights.loading import listed_scenarios
from tutor.fights.made_choice import MadeChoice
from tutor.fights.narration import Narrator
from tutor.fights.referee import ROUND_CAP, Dice, Referee
from tutor.fights.runner import Runner
from tutor.language.words_out import sheet_words
from tutor.language.words_out.parts import BREAK, Heading, Saved, Text
from tutor.storage import blunders, saves
from tutor.storage.keeper import Keeper
from tutor.storage.settings import USUAL_PROFILE, Detail

if TYPE_CHECKING:
    from tutor.coach.winning.verdicts import Verdict

WHICH_FIGHT = "Which fight?"
_ADVICE = "'rule 3' explains entry 3 of a menu, and 'hint' and 'odds' give advice."
_DIVERGED = (
    "The fight no longer replays as it was played, perhaps because a rule was corrected. "
    "It goes on from the saved position, and the choices before that can't be undone."
)


def fights_on_offer(rules: Rulebook, warn: Callable[[str], None]) -> dict[str, str]:
    return {one.id: one.form.summary or one.form.title for one in listed_scenarios(rules, warn)}


class FreeFight(Conversation):
    def __init__(
        self,
        runner: Runner,
        detail: Detail,
        opening: list[str],
        path: Path | None = None,
        profile: str = USUAL_PROFILE,
    ) -> None:
        referee = runner.referee
        form = referee.scenario.form
        super().__init__(runner, form.title, detail)
        self._profile = profile
        self._keeper, self._unsaved, self._warned = Keeper(referee, path), False, False
        lead, names = referee.players[0], self.story.names
        you = names[lead]
        if form.stand_in:
            you += f", in place of {form.fighters[lead].name}, whom the story was written for"
        foes = f", {form.opponents} foes" * (form.opponents is not Opponents.USUAL)
        self.tell(
            BREAK, Heading(form.title, f"{referee.rules.name} rules{foes}, seed {referee.seed}")
        )
        cast = f"You are {you}. Your goal: {form.goal}"
        if len(referee.players) > 1:
            played = ", ".join(names[one] for one in referee.players)
            cast = f"At this screen you play {played}. The goal for {names[lead]}: {form.goal}"
        self.story.prose([*opening, cast])
        for one in referee.fight.world.fighters:
            # Whoever brought their own character has been told already.
            if not (form.stand_in and one.id == lead):
                self.tell(*sheet_words.left_out(one.sheet))
        self.tell(self.story.look() if referee.unattended else Text(_ADVICE, "dim", keyboard=True))

    @staticmethod
    def begun(player: Player, scenario: Scenario, seed: int, demo: bool = False) -> "FreeFight":
        """In a `demo` the tutor plays both sides."""
        settings = player.settings
        scenario = scenarios.with_opponents(scenario, settings.opponents, player.rules)
        referee = Referee(
            scenario, player.rules, seed, settings.dice, settings.critical_tables, demo
        )
        runner = Runner(referee, settings.coach, unmet=player.unmet)
        opening = Narrator(referee).tell(scenario.form.intro)
        fight = FreeFight(runner, settings.detail, opening, None, player.progress.profile)
        fight.caution(Path(scenario.document.name))
        return fight

    @staticmethod
    def resumed(player: Player, path: Path, dice: Dice | None = None) -> "FreeFight":
        settings = player.settings
        referee, whole = saves.resume(path, settings.critical_tables)
        referee.dice = dice or referee.dice
        runner = Runner(referee, settings.coach, unmet=changed(player, rules=referee.rules).unmet)
        runner.catch_up(but_this_turn=True)
        opening = ["Back where you left off.", *[_DIVERGED] * (not whole)]
        return FreeFight(runner, settings.detail, opening, path, player.progress.profile)

    def tell_verdict(self, made: MadeChoice, verdict: "Verdict") -> None:
        super().tell_verdict(made, verdict)
        if verdict.is_blunder and len(self.referee.players) == 1:
            # Whoever can't save has been told so, and only misses a puzzle.
            _trouble_with(partial(blunders.keep, self._profile, self.referee, made.index))

    def close(self) -> Slices[None]:
        referee = self.referee
        world, scenario = referee.fight.world, referee.scenario
        if world.over:
            _trouble_with(self._keeper.let_go)
        verdict = (
            "You met your goal." if scenario.stakes.met(world) else "You didn't meet your goal."
        )
        if len(referee.players) > 1:
            verdict = verdict.replace("You", self.story.names[scenario.you]).replace("your", "the")
        if referee.called_off:
            verdict = f"After {ROUND_CAP} rounds nobody has won, and the fight is called off."
        self.story.tell(self.story.look(), BREAK, Text(verdict, "title"))
        self.story.prose(Narrator(referee, referee.fight.log).tell(scenario.form.debrief))
        if referee.unattended:
            self.finish()
        else:
            keys = "Press Enter to finish, or type 'undo' to try another way."
            yield from self.offer_to_go_on("", keys, review=True)

    @property
    def kept_in(self) -> Path | None:
        return self._keeper.path

    def after_choice(self) -> None:
        self._unsaved = True
        if (trouble := _trouble_with(self._keeper.follow)) and not self._warned:
            self.say(f"This fight isn't being saved as you play: {trouble}", "warn")
            self._warned = True

    def leave(self) -> None:
        if self._unsaved and not self.referee.fight.world.over:
            self._tell_of(self._keeper.follow)
        super().leave()

    def save(self, name: str) -> None:
        self._tell_of(partial(self._keeper.save, re.sub(r"(?i)^game\b", "", name).strip()))

    def _tell_of(self, saving: Callable[[], Path]) -> None:
        def save() -> None:
            path = saving()
            self._unsaved = False
            self.tell(Saved(path.stem if path.parent == saves.folder() else str(path)))

        if trouble := _trouble_with(save):
            self.say(f"Not saved: {trouble}", "warn")


def _trouble_with(work: Callable[[], object]) -> str | None:
    try:
        work()
    except BadInput as error:
        return str(error)
    except OSError as error:
        return f"{error.filename or saves.folder()}: {error.strerror}."
    return None
