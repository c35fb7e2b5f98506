"""The prompt words that only look: why, hint, rule, sheet, map and help."""

from collections.abc import Callable
from typing import Any

from tutor.coach import advice, tactics
from tutor.engine.asking import DiceNeed, Need
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Maneuver, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.declarations import Action, Defense
from tutor.engine.state.events import Attacked, Declared, Event, Rolled, Spent
from tutor.engine.state.fighter import Fighter
from tutor.fights.runner import Game
from tutor.language.words_in.vocabulary import Unreadable
from tutor.orders.builders import loose_spend, reader_for
from tutor.orders.menus import Intent, Menu, Misplaced, choice_of, common_vocabulary
from tutor.terminal import board, character, coaching, digest, help, layout, lookup
from tutor.terminal.layout import BLANK
from tutor.terminal.screen import Screen

_UNAIDED = "No hints and no odds in this one. You know enough, and 'why' and 'rule' still work."


class Inquiries:
    def __init__(self, game: Game, screen: Screen) -> None:
        self.game, self.referee, self.screen = game, game.referee, screen
        self.console = screen.console
        self.words: dict[str, Callable[[str], None]] = {
            "why": self.why,
            "hint": self.hint,
            "rule": self.rule,
            "sheet": self.sheet,
            "map": self.map,
            "help": lambda _: self.console.write(help.lines(self.referee.rules)),
            "odds": self.odds,
        }

    def why(self, rest: str) -> None:
        first, _, choice = rest.partition(" ")
        if first.lower() == "not":
            self.why_not(choice)
            return
        events = list(self.screen.recent)
        if rest:
            if (fighter := self._fighter(rest)) is None:
                self.why_not(rest)
                return
            theirs = (turn for turn in digest.turns(events) if digest.involves(turn, fighter.id))
            events = [event for turn in theirs for event in turn]
        elif not any(isinstance(event, Rolled | Declared | Spent) for event in events):
            events = self._last_ruling() or events
        if not events:
            self.console.say("Nothing of that kind has happened since your last choice.")
        self.screen.in_depth(events)

    def _last_ruling(self) -> list[Event]:
        log = self.referee.fight.log[: self.game.shown]
        turns = [turn for turn in digest.turns(log) if any(isinstance(e, Declared) for e in turn)]
        return turns[-1] if turns else []

    def why_not(self, choice: str) -> None:
        choice = choice.strip()
        if not choice:
            self.console.say("Name the choice, as in 'why not parry'.")
            return
        if beyond := lookup.outside(choice):
            self.console.say(beyond)
            return
        misplaced = None
        for need, preface in self._needs():
            try:
                self._judge(need, choice, preface)
            except Unreadable as error:
                misplaced = error if isinstance(error, Misplaced) else misplaced
                continue
            except Refused as refusal:
                self.console.write(layout.paragraph(preface) if preface else [])
                self.screen.refusal(refusal.note)
            return
        if misplaced is not None:
            self.console.say(str(misplaced))
        else:
            self.rule(choice)

    def _needs(self) -> list[tuple[Need[Any], str]]:
        """The question in hand, and then the last blow that the player had to meet."""
        referee = self.referee
        need, you = referee.fight.need, referee.you
        found: list[tuple[Need[Any], str]] = [(need, "")] if need and self.game.asking else []
        asked = (moment.fight.need for moment, _ in reversed(referee.history))
        past = next((n for n in asked if isinstance(n, DefenseNeed)), None)
        log = reversed(referee.fight.log)
        blow = next(
            (e.blow for e in log if isinstance(e, Attacked) and e.blow.defender == you), None
        )
        if blow is not None and (past is None or past.blow != blow):
            # The player wasn't asked. What closed every defense then was their maneuver.
            actions = (
                o.answer for _, o in reversed(referee.history) if isinstance(o.answer, Action)
            )
            world, action = referee.fight.world, next(actions, Action(Maneuver.DO_NOTHING))
            me = changed(world.fighters[you], maneuver=action.maneuver, option=action.option)
            past = DefenseNeed(referee.rules, world.with_fighter(me), you, blow)
        if past is not None:
            found.append((past, f"Against {self.screen.names[past.blow.attacker]}'s last attack:"))
        return found

    def _judge(self, need: Need[Any], choice: str, preface: str) -> None:
        referee = self.referee
        loose = None if isinstance(need, SpendNeed) else loose_spend(need, referee.you, choice)
        if isinstance(loose, SpendKind):
            referee.window_for(choice)
        elif isinstance(loose, Intent):
            referee.check_intents([loose])
        if loose is not None:
            self.console.say(f"You may: type '{choice}'.")
            return
        found = reader_for(need, referee.you).read(choice)
        answer = None if isinstance(found, Menu) else found.answer
        if not isinstance(found, Menu):
            need.check(answer)
            referee.check_intents(found.intents)
        self.console.say(f"{preface} Nothing forbids that.".strip())
        if isinstance(need, DefenseNeed) and isinstance(answer, Defense):
            self.console.write(self.screen.explainer.target(need.test(answer)))
        elif isinstance(need, TurnNeed) and isinstance(answer, Action) and strikes(answer):
            self.console.write(self.screen.explainer.target(need.preview(answer)[0][1]))

    def hint(self, _: str) -> None:
        need, you = self.referee.fight.need, self.referee.you
        if need is None or not self.game.asking:
            told = ["The fight is over. 'undo' takes you back into it."]
        elif isinstance(need, DiceNeed):
            told = ["Add up your dice and type the total. Or type 'roll', and the tutor will."]
        elif not self.game.hints:
            told = [_UNAIDED]
        elif not (told := self.game.hint()):
            tactic = self.referee.scenario.roles[you].tactic
            answer = tactics.decide(need, "expert" if tactic == "cautious" else tactic, None, None)
            if isinstance(need, SpendNeed):
                answer = next(iter(need.rescues(you)), None)
            told = [f"Left to the tutor, it would be this: {coaching.as_words(need, answer)}."]
        self.console.write(layout.paragraphs(told, "teach")[1:])

    def rule(self, words: str) -> None:
        if not words:
            self.console.say("Say which, as in 'rule dodge'. 'gurps-tutor rule' lists them all.")
            return
        lines = lookup.answer(self.referee.rules, words)
        self.console.write(lines or layout.paragraph(f"No rule matches '{words}'."))

    def sheet(self, name: str) -> None:
        fighter = self._fighter(name) if name else self.screen.seen.fighters[self.referee.you]
        if fighter is None:
            self.console.say(f"The fighters are: {', '.join(self.screen.names)}.")
        else:
            self.console.write(character.sheet(self.referee.rules, fighter))

    def map(self, _: str) -> None:
        self.console.write(
            [*self.screen.board(even_if_same=True), BLANK, *layout.paragraph(board.KEY)]
        )

    def odds(self, choice: str) -> None:
        need = self.referee.fight.need
        if not self.game.hints:
            self.console.say(_UNAIDED)
        elif not isinstance(need, TurnNeed | DefenseNeed) or not self.game.asking:
            self.console.say("Odds are for when you are choosing a maneuver or a defense.")
        elif not choice:
            self.screen.show(coaching.table(need, self.game.rivals()))
        else:
            self._odds_of(need, choice)

    def _odds_of(self, need: TurnNeed | DefenseNeed, choice: str) -> None:
        try:
            found = reader_for(need, need.who).read(choice)
            if isinstance(found, Menu):
                raise Unreadable(f"Say more. Add one of: {', '.join(found.entries)}.")
            self.referee.check(found)
        except Unreadable as error:
            self.console.say(str(error), "warn")
        except Refused as refusal:
            self.screen.refusal(refusal.note)
        else:
            if advice.gradable(need, found.answer):
                self.screen.show(coaching.detail(need, choice_of(found)))
            else:
                self.console.say("That pays off on a later turn, and the odds look one turn ahead.")

    def _fighter(self, name: str) -> Fighter | None:
        world = self.screen.seen
        try:
            meanings = common_vocabulary(world, self.referee.you).read(name)
        except Unreadable:
            return None
        only = len(meanings) == 1 and meanings[0].slot == "fighter"
        return world.fighters[meanings[0].value] if only else None
