"""The prompt words that only look: why, hint, rule, sheet, map and help."""

from collections.abc import Callable
from typing import Any

from tutor.activities.activity import Activity
from tutor.activities.fight import help_words, odds_words
from tutor.activities.fight.storyteller import Storyteller
from tutor.coach import comparing
from tutor.coach.comparing import Asked
from tutor.coach.slices import Slices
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
from tutor.fights.runner import Phase, Runner
from tutor.language.words_in.order_reader import Reader, spend_phrase
from tutor.language.words_in.order_words import common_vocabulary
from tutor.language.words_out import digest, rule_cards, sheet_words
from tutor.language.words_out.parts import BREAK, Part, Text, paragraphs
from tutor.orders.builders import loose_spend
from tutor.orders.menus import Menu, Misplaced, Unreadable
from tutor.orders.order import Intent, choice_of

_UNAIDED = "No hints and no odds in this one. You know enough, and 'why' and 'rule' still work."


def _teaching(texts: list[str]) -> list[Part]:
    return paragraphs(texts, "teach")[1:]


class Inquiries:
    def __init__(
        self,
        activity: Activity,
        runner: Runner,
        story: Storyteller,
        advice: Callable[[], Slices[list[Part]]],
    ) -> None:
        self._advice = advice
        self.activity, self.runner, self.referee, self.story = (
            activity,
            runner,
            runner.referee,
            story,
        )
        self.words: dict[str, Callable[[str], None]] = {
            "why": self.why,
            "hint": self.hint,
            "rule": self.rule,
            "sheet": self.sheet,
            "map": self.map,
            "help": lambda _: activity.tell(
                *help_words.help_parts(self.referee.rules, runner.unmet)
            ),
            "odds": self.odds,
        }

    def why(self, rest: str) -> None:
        first, _, choice = rest.partition(" ")
        if first.lower() == "not":
            self.why_not(choice)
            return
        events = self.story.recent()
        if rest:
            if (fighter := self._fighter(rest)) is None:
                self.why_not(rest)
                return
            theirs = (turn for turn in digest.turns(events) if digest.involves(turn, fighter.id))
            events = [event for turn in theirs for event in turn]
        elif not any(isinstance(event, Rolled | Declared | Spent) for event in events):
            events = self._last_ruling() or events
        if not events:
            self.activity.say("Nothing of that kind has happened since your last choice.")
        self.story.in_depth(events)

    def _last_ruling(self) -> list[Event]:
        log = self.referee.fight.log[: self.runner.shown]
        turns = [turn for turn in digest.turns(log) if any(isinstance(e, Declared) for e in turn)]
        return turns[-1] if turns else []

    def why_not(self, choice: str) -> None:
        choice = choice.strip()
        if not choice:
            self.activity.say("Name the choice, as in 'why not parry'.")
            return
        misplaced = None
        for need, preface in self._needs():
            try:
                self._judge(need, choice, preface)
            except Unreadable as error:
                misplaced = error if isinstance(error, Misplaced) else misplaced
                continue
            except Refused as refusal:
                self.activity.tell(*[Text(preface)] * bool(preface))
                self.story.refusal(refusal.note)
            return
        if misplaced is not None:
            self.activity.say(str(misplaced))
        else:
            self.rule(choice)

    def _needs(self) -> list[tuple[Need[Any], str]]:
        """The question in hand, and then the last blow that the player had to meet."""
        referee = self.referee
        need, you = referee.fight.need, referee.you
        found: list[tuple[Need[Any], str]] = [(need, "")] if need and self.runner.asking else []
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
            found.append((past, f"Against {self.story.names[past.blow.attacker]}'s last attack:"))
        return found

    def _judge(self, need: Need[Any], choice: str, preface: str) -> None:
        referee = self.referee
        spend = spend_phrase(need.world, referee.you, choice)
        loose = None if isinstance(need, SpendNeed) else loose_spend(need.world, referee.you, spend)
        if isinstance(loose, SpendKind):
            referee.window_for(spend)
        elif isinstance(loose, Intent):
            referee.check_intents([loose])
        if loose is not None:
            self.activity.say(f"You may: type '{choice}'.")
            return
        found = Reader(need, referee.you).read(choice)
        answer = None if isinstance(found, Menu) else found.answer
        if not isinstance(found, Menu):
            need.check(answer)
            referee.check_intents(found.intents)
        self.activity.say(f"{preface} Nothing forbids that.".strip())
        if isinstance(need, DefenseNeed) and isinstance(answer, Defense):
            self.activity.tell(self.story.explainer.target(need.test(answer)))
        elif isinstance(need, TurnNeed) and isinstance(answer, Action) and strikes(answer):
            self.activity.tell(self.story.explainer.target(need.preview(answer)[0][1]))

    def hint(self, _: str) -> None:
        need = self.referee.fight.need
        if need is None or self.runner.phase is Phase.OVER:
            told = ["The fight is over. 'undo' takes you back into it."]
        elif not self.runner.asking:
            told = ["Read on. A hint comes with a question."]
        elif isinstance(need, DiceNeed):
            told = ["Add up your dice and type the total. Or type 'roll', and the tutor will."]
        elif not self.runner.hints:
            told = [_UNAIDED]
        else:
            self.activity.work(self.advise())
            return
        self.activity.tell(*_teaching(told))

    def advise(self) -> Slices[None]:
        """On the question in hand."""
        parts = _teaching(self.runner.hint()) or (yield from self._advice())
        self.activity.tell(*parts)

    def rule(self, words: str) -> None:
        if not words:
            self.activity.say("Say which, as in 'rule dodge'. 'gurps-tutor rule' lists them all.")
            return
        found = rule_cards.looked_up(self.referee.rules, words)
        self.activity.tell(*(found or [Text(f"No rule matches '{words}'.")]))

    def sheet(self, name: str) -> None:
        fighter = self._fighter(name) if name else self.story.seen.fighters[self.referee.you]
        if fighter is None:
            self.activity.say(f"The fighters are: {', '.join(self.story.names)}.")
        else:
            self.activity.tell(*sheet_words.sheet(self.referee.rules, fighter))

    def map(self, _: str) -> None:
        self.activity.tell(
            self.story.look(insist=True), BREAK, Text(help_words.MAP_KEY, keyboard=True)
        )

    def odds(self, choice: str) -> None:
        need = self.referee.fight.need
        if not self.runner.hints:
            self.activity.say(_UNAIDED)
        elif not isinstance(need, TurnNeed | DefenseNeed) or not self.runner.asking:
            self.activity.say("Odds are for when you are choosing a maneuver or a defense.")
        elif not choice:
            self.activity.work(self._compared(need))
        else:
            self._odds_of(need, choice)

    def _compared(self, need: Asked) -> Slices[None]:
        rivals = self.runner.rivals()
        yield from comparing.weighing(need, rivals)
        self.activity.tell(*odds_words.odds_table(need, rivals))

    def _odds_of(self, need: TurnNeed | DefenseNeed, choice: str) -> None:
        try:
            found = Reader(need, need.who).read(choice)
            if isinstance(found, Menu):
                raise Unreadable(
                    f"Say more. Add one of: {', '.join(entry.text for entry in found.entries)}."
                )
            self.referee.check(found)
        except Unreadable as error:
            self.activity.say(str(error), "warn")
        except Refused as refusal:
            self.story.refusal(refusal.note)
        else:
            if comparing.has_outlook(need, found.answer):
                self.activity.tell(*odds_words.detail(need, choice_of(found)))
            else:
                self.activity.say(
                    "That pays off on a later turn, and the odds look one turn ahead."
                )

    def _fighter(self, name: str) -> Fighter | None:
        world = self.story.seen
        try:
            meanings = common_vocabulary(world, self.referee.you).read(name)
        except Unreadable:
            return None
        only = len(meanings) == 1 and meanings[0].slot == "fighter"
        return world.fighters[meanings[0].value] if only else None
