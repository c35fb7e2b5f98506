"""The conversation that a free fight and a lesson share: tell what happened, ask, and act."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.activities.activity import Activity, as_text
from tutor.activities.fight import odds_words, typed_words
from tutor.activities.fight.inquiries import Inquiries
from tutor.activities.fight.open_choice import OpenChoice
from tutor.activities.fight.storyteller import Storyteller
from tutor.activities.protocol import Offer, Prompt, Reply, Words
from tutor.coach import comparing
from tutor.coach.slices import Slices
from tutor.content import folders
from tutor.engine.asking import DiceNeed
from tutor.engine.core.rulebook import Note, Refused
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.events import Noted
from tutor.fights.made_choice import MadeChoice
from tutor.fights.outputs import Happened, Restarted
from tutor.fights.referee import Dice
from tutor.fights.runner import Phase, Runner
from tutor.language.words_out import rule_cards, standing
from tutor.language.words_out.parts import BREAK, Board, Part, Text, paragraphs
from tutor.orders.builders import loose_spend
from tutor.orders.menus import Phrase, Unreadable
from tutor.orders.order import Intent, Order
from tutor.storage.settings import Detail

if TYPE_CHECKING:
    from tutor.activities.fight.coach_talk import CoachTalk
    from tutor.coach.winning.verdicts import Verdict

_RETRY = "retry"
_ALONE = ("menu", "more", "back", "test")


class Conversation(Activity):
    def __init__(self, runner: Runner, title: str, detail: Detail) -> None:
        super().__init__()
        self.runner, self.referee, self.title = runner, runner.referee, title
        self.story = Storyteller(self, runner, detail)
        self._inquiries = Inquiries(self, runner, self.story, lambda: self.coach.advice())
        self.commands |= self._inquiries.words
        self.commands |= {"undo": self._undo, "save": self.save}
        self.commands |= {"menu": self._whole_menu, "more": self._more, "back": self._first_menu}
        self._question: OpenChoice | None = None
        self._lead: list[Part] = []
        """What goes with the next prompt, the first time that it is put."""
        self._ahead: Iterator[None] = iter(())
        self._closing: tuple[Prompt, list[MadeChoice]] | None = None
        """The last prompt, with the choices that can be played again from it."""

    @cached_property
    def coach(self) -> "CoachTalk":
        # Loaded on first use, since a lesson's first prompt has no need of it.
        from tutor.activities.fight.coach_talk import CoachTalk

        return CoachTalk(self.runner)

    @abstractmethod
    def close(self) -> Slices[None]:
        """Tell how it ended, and then `offer_to_go_on` or finish."""

    @abstractmethod
    def save(self, name: str) -> None: ...

    def caution(self, path: Path) -> None:
        """Say so if this is a table's own, and the rules aren't the table's."""
        if folders.is_table(path.parent.parent):
            from tutor.tables import joined

            if told := joined.caution(path, self.referee.rules):
                self.say(told, "warn")

    def go_past_the_end(self) -> None:
        self.finish()

    def after_choice(self) -> None:
        """Is told whenever the player has chosen, or has taken a choice back."""

    def demo(self, prompt: Prompt) -> str | None:
        return None

    def board(self) -> Board | None:
        """None while the fight is ahead of its telling, which the board would give away."""
        if any(isinstance(output, Happened | Restarted) for output in self.runner.untold):
            return None
        return self.story.board()

    @property
    def choice_in_hand(self) -> OpenChoice | None:
        return self._question if self._question and not self._question.wanting_words else None

    def think(self) -> bool:
        return next(self._ahead, False) is None

    def go_on(self) -> Prompt | None:
        runner = self.runner
        while runner.phase in (Phase.RESOLVING, Phase.TELLING):
            if runner.phase is Phase.RESOLVING:
                if not runner.resolve():
                    if (news := runner.early_news()) is not None:
                        self.work(self.story.output(news))
                    return None
            elif (output := runner.next_output()) is not None:
                self.work(self.story.output(output))
                return None
        if runner.phase is Phase.REVIEWING:
            self.work(self._review_choice())
        elif runner.phase is Phase.PREDICTING:
            return None
        elif runner.asking and self._question is None:
            self.work(self._open_question())
        elif self._question is not None:
            return self.put(self._question.prompt())
        elif self._closing is None:
            self.work(self.close())
        else:
            return self.put(self._closing[0])
        return None

    def put(self, prompt: Prompt, status: str = "") -> Prompt:
        # A question follows straight on from the prose that leads to it.
        joined = self.story.brief and self._lead and isinstance(self._lead[-1], Text)
        own = () if joined and prompt.lead == (BREAK,) else prompt.lead
        lead, self._lead = self.story.headed(*self._lead, *own), []
        facts = (
            (status,) if status else (standing.status(self.story.seen, self.referee.you), "help")
        )
        return changed(prompt, lead=lead, status=(self.title, *facts), demo=self.demo(prompt))

    def _review_choice(self) -> Slices[None]:
        made = self.runner.untold[0]
        assert isinstance(made, MadeChoice)
        measured = made.contested and made.measure and made.has_exact_odds
        verdict = None
        if measured:
            yield from comparing.weighing(made.need, made.rivals)
        elif made.contested:
            # What happened is shown first, since the coach's first look at a fight is slow.
            yield
            verdict = yield from self.coach.verdict(made)
        self.runner.dismiss()
        if measured:
            self.tell_measure(made)
        elif verdict and verdict.grade:
            self.tell_verdict(made, verdict)

    def tell_measure(self, made: MadeChoice) -> None:
        gap = [BREAK] * (not self.story.brief)
        self.story.tell(*gap, *odds_words.on_the_measure(made, self.story.explainer))

    def tell_verdict(self, made: MadeChoice, verdict: "Verdict") -> None:
        parts = [*[BREAK] * (not self.story.brief), *self.coach.words_for(made, verdict)]
        if verdict.is_fault:
            self.commands[_RETRY] = lambda _: self._go_back_to(made)
            parts.append(Text(f"'{_RETRY}' takes it back.", "dim", level="detail", keyboard=True))
        self.story.tell(*parts)

    def _go_back_to(self, made: MadeChoice) -> None:
        self._undo(str(len(self.referee.history) - made.index))

    def _open_question(self) -> Slices[None]:
        runner, explainer = self.runner, self.story.explainer
        question = OpenChoice(runner)
        need = question.need
        self._lead = self.story.look_before_turn() if isinstance(need, TurnNeed) else []
        if isinstance(need, DiceNeed) and need.test is not None:
            self._lead += explainer.before_roll(need.test)
            explainer.already_shown = need.test
        self._lead += paragraphs(runner.preamble(), "teach")
        if isinstance(need, TurnNeed | DefenseNeed):
            rivals = runner.rivals()
            self._ahead = chain(self._look_ahead(), comparing.weighing(need, rivals))
            if runner.shows_odds:
                self.story.tell(*self._lead)
                yield from comparing.weighing(need, rivals)
                self._lead = odds_words.odds_table(need, rivals)
        if any(
            isinstance(e, Noted) and e.note.key == "wildcard.hint:coach"
            for e in self.story.recent()
        ):
            yield from self._inquiries.advise()
        self._question = question

    def _look_ahead(self) -> Slices[None]:
        """While the player reads, the coach gets ready for a hint or a verdict."""
        if self.runner.whole_fight:
            yield from self.coach.advice()

    def offer_to_go_on(
        self, news: str, keys: str, review: bool, onward: str = "Finish", *others: Offer
    ) -> Slices[None]:
        replays: list[MadeChoice] = []
        if review:
            parts, replays = yield from self.coach.review()
            self.story.tell(*parts)
        again = (
            Offer(f"replay {n}", f"replay {n}", about=f"Play choice {n} again", listed=False)
            for n in range(1, len(replays) + 1)
        )
        keys = "Type 'replay 1' to go back to that choice. " * bool(replays) + keys
        go_on = Offer("go on", "go on", about=onward, listed=False)
        self._closing = Prompt("end", news, (go_on, *others, *again), keys=keys), replays

    def take(self, prompt: Prompt, reply: Reply) -> None:
        try:
            if self._question is None:
                self._at_the_end(as_text(prompt, reply))
            elif self._question.wanting_words is not None:
                self._in_character(self._question, as_text(prompt, reply))
            elif isinstance(reply, Words):
                self._typed(self._question, reply.text.strip())
            else:
                self._give(self._question.reply(prompt, reply))
        except Refused as refusal:
            self.story.refusal(refusal.note)

    def typed_command(self, text: str, exact: bool = False) -> bool:
        # These are commands only when they stand alone, since each can begin a choice.
        moves = () if text.lower() in _ALONE else _ALONE
        if text.lower() == _RETRY and _RETRY not in self.commands:
            self.say("There is nothing to retry. 'undo' takes back your last choice.")
            return True
        command = typed_words.command_in(text, [n for n in self.commands if n not in moves], exact)
        # While a spend is being asked about, 'save' is the name of one.
        spends = isinstance(self.referee.fight.need, SpendNeed) and "game" not in text.lower()
        if command is None or (command.name == "save" and spends):
            return False
        self.commands[command.name](command.about)
        return True

    def _at_the_end(self, text: str) -> None:
        assert self._closing is not None
        replays = self._closing[1]
        if text.lower() in ("n", "no"):
            self.leave()
        elif replays and (found := re.fullmatch(r"(?i)replay\s*([0-9]{1,2})?", text)):
            if not 1 <= (number := int(found[1] or 1)) <= len(replays):
                raise Unreadable(f"The choices above go from 1 to {len(replays)}.")
            self._go_back_to(replays[number - 1])
        elif not self.typed_command(text):
            self.go_past_the_end()

    def _in_character(self, question: OpenChoice, words: str) -> None:
        if words.lower() == "undo":
            question.start_over()
        elif words and not (words.lower() in self.commands and self.typed_command(words)):
            self._give(question.with_words(words))

    def _typed(self, question: OpenChoice, text: str) -> None:
        you = self.referee.you
        if not text or self.typed_command(typed_words.spelled_out(text, question.menu), exact=True):
            return
        try:
            if not self._spend_loosely(typed_words.spend_in(question, you, text)):
                self._warn_of_early_dice(question, text)
                self._give(typed_words.answer_with(question, you, text))
        except Unreadable as error:
            if not self.typed_command(text):
                raise Unreadable(
                    rule_cards.outside(self.referee.rules, text) or str(error)
                ) from error

    def _warn_of_early_dice(self, question: OpenChoice, text: str) -> None:
        number, menu = (typed_words.menu_number(text) or (0,))[0], question.menu
        could_be_dice = (
            self.referee.dice is not Dice.TUTOR and max(3, len(menu.entries) + 1) <= number <= 18
        )
        if could_be_dice and isinstance(question.need, TurnNeed) and not menu.so_far.meanings:
            self.story.refusal(Note("turn.declare:dice", {}))

    def _spend_loosely(self, said: Phrase) -> bool:
        referee = self.referee
        spend = loose_spend(referee.fight.world, referee.you, said)
        if isinstance(spend, Intent):
            referee.intend(spend)
            whose = "a foe's" if spend.hinder else "your"
            whose = whose if spend.on is None else f"{self.story.names[spend.on]}'s"
            self.say(f"Noted: you will spend on {whose} next roll.")
            self.after_choice()
        elif spend is not None:
            window = referee.window_for(said)
            self.runner.reopen(window)
            self.say(f"Back to {window.need.me.name}'s {window.need.test.name} roll, then.")
            self._question = OpenChoice(self.runner)
            self._give(self._question.add(said))
        return spend is not None

    def _give(self, order: Order | None) -> None:
        if order is not None:
            self.runner.answer(order)
            self.moved()
            self.tell(*[BREAK] * (not self.story.brief))

    def moved(self) -> None:
        self._question, self._closing, self._ahead, self._lead = None, None, iter(()), []
        self.commands.pop(_RETRY, None)
        self.story.forget()
        self.drop_work()
        self.after_choice()

    def ask_again(self) -> None:
        """Put the choice in hand afresh, with what led up to it."""
        self._question = None

    def _whole_menu(self, _: str) -> None:
        if self._question is None:
            self.say("There is no choice to make just now.")
        else:
            self._question.show_all()

    def _more(self, _: str) -> None:
        if self._question is None or not self._question.show_the_rest():
            self._whole_menu("")

    def _first_menu(self, _: str) -> None:
        if self._question is None or not self._question.start_over():
            self.say("This is the first menu. 'undo' takes back your last choice.")

    def _undo(self, count: str) -> None:
        if count and not (count.isdecimal() and len(count) < 6) and count.lower() != "all":
            self.say("Say how many choices, as in 'undo 3', or 'undo all'.")
            return
        wanted = len(self.referee.history) if count.lower() == "all" else int(count or 1)
        undone = sum(self.runner.undo() is not None for _ in range(wanted))
        if not undone:
            self.say("There is no choice to take back.")
            return
        self.moved()
        self.story.heading = []
        told = f"Taken back: {undone} {'choice' if undone == 1 else 'choices'}."
        self.tell(Text(told), self.story.look(insist=True))
