"""gurps-tutor fight"""

import json
from argparse import Namespace
from functools import partial
from pathlib import Path

from tutor.content import folders, scenarios
from tutor.content.reading.errors import BadInput
from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Rulebook
from tutor.fights.loading import open_scenario
from tutor.fights.narration import Narrator
from tutor.fights.referee import ROUND_CAP, Dice, Referee
from tutor.fights.runner import Game, Prose
from tutor.storage import saves
from tutor.storage.settings import load_settings
from tutor.terminal import asking, flags, layout
from tutor.terminal.console import Console, Quit, quoted
from tutor.terminal.layout import BLANK
from tutor.terminal.table import Table

_FIRST = "duel"
_ADVICE = "'rule 3' explains entry 3 of a menu, and 'hint' and 'odds' give advice."


def listed(rules: Rulebook) -> list[Scenario]:
    every = flags.readable(
        folders.available("scenarios").values(), partial(open_scenario, rules=rules)
    )
    return sorted((one for one in every if one.form.listed), key=lambda one: one.id != _FIRST)


def run(args: Namespace, console: Console) -> int:
    if args.list:
        _list(console, flags.rules_for(args), args.json)
    elif args.resume is not None:
        if args.scenario or args.rules or args.seed is not None or args.demo or args.sheet:
            raise BadInput(
                "a saved fight has its own scenario, rules and seed: give --resume alone."
            )
        resume(console, saves.find(args.resume), args.dice)
    else:
        path = folders.find("scenario", args.scenario or _FIRST)
        rules = flags.rules_for(args)
        try:
            scenario = open_scenario(path, rules)
        except BadInput as error:
            from tutor.terminal import file_kinds

            if (kind := file_kinds.of(path)) is file_kinds.Kind.SCENARIO:
                raise
            advice = " To play as it, use --as." * (kind is file_kinds.Kind.FIGHTER)
            raise BadInput(
                f"{path}: looks like a {kind} file, and not a scenario.{advice}"
            ) from error
        if not args.scenario and not args.demo:
            scenario = pick(console, rules)
        if args.sheet:
            from tutor.terminal.own_character import prepared

            own = prepared(args, rules, None if args.demo else console)
            scenario = scenarios.with_stand_in(scenario, own, rules)
        start(console, scenario, rules, flags.seed_for(args), args.dice, args.demo)
    return 0


def pick(console: Console, rules: Rulebook) -> Scenario:
    offered = {scenario.id: scenario for scenario in listed(rules)}
    choices = {id: scenario.form.summary or scenario.form.title for id, scenario in offered.items()}
    return offered[asking.choose(console, "Which fight?", choices)]


def start(
    console: Console,
    scenario: Scenario,
    rules: Rulebook,
    seed: int,
    dice: str | None = None,
    demo: bool = False,
) -> None:
    settings = load_settings()
    rolled_by = Dice(dice or settings.dice)
    referee = Referee(scenario, rules, seed, rolled_by, settings.critical_tables, unattended=demo)
    _Sitting(console, Game(referee, settings.coach), None).play(
        Narrator(referee).tell(scenario.form.intro)
    )


def resume(console: Console, path: Path, dice: str | None = None) -> None:
    settings = load_settings()
    referee, whole = saves.resume(path, settings.critical_tables)
    referee.dice = Dice(dice or referee.dice)
    game = Game(referee, settings.coach)
    game.catch_up(but_this_turn=True)
    told = ["Back where you left off."]
    if not whole:
        told.append(
            "The fight no longer replays as it was played, perhaps because a rule was corrected. "
            "It goes on from the saved position, and the choices before that can't be undone."
        )
    _Sitting(console, game, path).play(told)


class _Sitting:
    def __init__(self, console: Console, game: Game, path: Path | None) -> None:
        self.console, self.referee = console, game.referee
        self.table = Table(console, game, game.referee.scenario.form.title, save=self._save)
        self._path, self._saved = path, game.referee.now.answers

    def play(self, opening: list[str]) -> None:
        referee, screen = self.referee, self.table.screen
        form, you = referee.scenario.form, screen.names[referee.you]
        facts = f"{referee.rules.name} rules, seed {referee.seed}"
        screen.show([BLANK, *layout.heading(form.title, facts)])
        if form.stand_in:
            you += (
                f", in place of {form.fighters[referee.you].name}, whom the story was written for"
            )
        screen.tell([Prose([*opening, f"You are {you}. Your goal: {form.goal}"])])
        if referee.unattended:
            screen.show(screen.board())
        else:
            screen.show(layout.paragraph(_ADVICE, "dim"))
        try:
            self.table.play()
            again = "Press Enter to finish, or type 'undo' to try another way."
            while not referee.unattended and self.table.linger(again, self._debrief, review=True):
                self.table.play()
            if referee.unattended:
                self._debrief()
        except (Quit, KeyboardInterrupt):
            unsaved = referee.history and referee.now.answers != self._saved
            if unsaved and not referee.fight.world.over:
                self._save("", on_leaving=True)
            raise

    def _debrief(self) -> None:
        referee, screen = self.referee, self.table.screen
        world, scenario = referee.fight.world, referee.scenario
        verdict = "You met your goal." if scenario.goal_met(world) else "You didn't meet your goal."
        if referee.called_off:
            verdict = f"After {ROUND_CAP} rounds nobody has won, and the fight is called off."
        screen.show([*screen.board(), BLANK, *layout.paragraph(verdict, "title")])
        screen.tell([Prose(Narrator(referee, referee.fight.log).tell(scenario.form.debrief))])

    def _save(self, name: str, on_leaving: bool = False) -> None:
        referee = self.referee
        usual = saves.folder() / f"{referee.scenario.id}-{referee.rules.name}-{referee.seed}.json"
        try:
            # Leaving never writes over a save that the player named, and may want to return to.
            path = saves.path_for(name) if name else usual if on_leaving else self._path or usual
            saves.write(referee, path)
        except BadInput as error:
            self.console.say(f"Not saved: {error}", "warn")
        except OSError as error:
            self.console.say(f"Not saved: {path}: {error.strerror}.", "warn")
        else:
            self._path, self._saved = path, referee.now.answers
            known_as = path.stem if path.parent == saves.folder() else str(path)
            resuming = f"gurps-tutor fight --resume {quoted(known_as)}"
            self.console.show_command("Saved. To go on:", resuming)


def _list(console: Console, rules: Rulebook, as_json: bool) -> None:
    offered = listed(rules)
    longest = max(len(scenario.id) for scenario in offered)
    for scenario in offered:
        form = scenario.form
        if as_json:
            about = {"title": form.title, "summary": form.summary, "goal": form.goal}
            print(json.dumps({"id": scenario.id, **about}))
        else:
            text = f"{scenario.id:<{longest}}  {form.summary or form.title}"
            console.write(layout.paragraph(text, hang=longest + 2))
    if not as_json and (kept := saves.saved()):
        names = ", ".join(path.stem for path in kept)
        console.write(layout.paragraphs([f"Saved fights, for --resume: {names}"]))
