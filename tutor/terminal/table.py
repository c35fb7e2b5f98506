"""The conversation: show what happened, ask, and act on the answer."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from tutor.engine.asking import DiceNeed, Need
from tutor.engine.core.rulebook import Note, Refused
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.declarations import FreeAction, Spend
from tutor.fights.referee import Dice, seeded_roll
from tutor.fights.review import Made, Review
from tutor.fights.runner import Game, Prediction
from tutor.language.words_in.vocabulary import Unreadable
from tutor.orders.builders import Reader, loose_spend, reader_for
from tutor.orders.menus import Intent, Menu, Order
from tutor.terminal import board, coaching, help, layout, lookup, questions, quiz
from tutor.terminal.console import Console, Quit
from tutor.terminal.inquiries import Inquiries
from tutor.terminal.layout import BLANK, Line
from tutor.terminal.screen import Screen


def _spelled_out(text: str, menu: Menu) -> str:
    """A question about a menu entry, such as 'why not 2', with the entry in place of its number."""
    found = re.fullmatch(r"(?i)(why|why not|rule|odds|help) ([0-9]{1,2})", text)
    if found is None or not 1 <= int(found[2]) <= len(menu.entries):
        return text
    return f"{found[1]} {menu.so_far} {menu.entries[int(found[2]) - 1]}"


class Rewound(Exception):
    """The game has gone back to an earlier question."""


class Table:
    """`script` answers for the player in a demonstration, and `save` stores the game."""

    def __init__(
        self,
        console: Console,
        game: Game,
        title: str,
        script: Callable[[], str | None] | None = None,
        save: Callable[[str], None] | None = None,
    ) -> None:
        self.console, self.game, self.referee = console, game, game.referee
        self._title, self._script, self._save = title, script, save
        watched = script is not None or game.referee.unattended
        self.screen = Screen(console, game.referee, None if watched else self._pause, self._predict)
        self._inquiries = Inquiries(game, self.screen)
        self._commands = self._inquiries.words | {
            "undo": self._undo,
            "quit": self._quit,
            "save": self._save_game,
        }
        self._pausing = False

    def play(self, heading: Sequence[Line] = ()) -> None:
        """Play until there is nothing left to ask. Raises `Quit` if the player leaves."""
        self.screen.heading = list(heading)
        while True:
            try:
                self.screen.tell(self.game.advance())
                if not self.game.asking:
                    return
                self.console.meanwhile = coaching.ahead(self.referee.fight.need, self.game.rivals)
                self._converse()
            except Rewound:
                self.screen.recent = []
            finally:
                self.console.meanwhile = iter(())

    def linger(self, question: str, closing: Callable[[], None] | None, review: bool) -> bool:
        """Close the game and offer the prompt words once more. Say if it was taken back."""
        try:
            if closing is not None:
                closing()
            replays = self._review() if review else []
            offer = "Type 'replay 1' to go back to that choice. " if replays else ""
            while True:
                self.screen.show([BLANK, *layout.paragraph(offer + question, "title")])
                text = self.console.ask(list(help.PROMPT_WORDS), self._status())
                if text.lower() in ("n", "no"):
                    raise Quit
                if replays and (found := re.fullmatch(r"(?i)replay\s*([0-9]{1,2})?", text)):
                    self._replay(replays, int(found[1] or 1))
                elif not self._command(text):
                    return False
        except Rewound:
            return True

    def _review(self) -> list[Made]:
        review = Review.of(self.referee)
        self.screen.show(coaching.review(review, self.screen.explainer))
        return review.costliest

    def _replay(self, choices: Sequence[Made], number: int) -> None:
        if 1 <= number <= len(choices):
            self._undo(str(len(self.referee.history) - choices[number - 1].index))
        else:
            self.console.say(f"The choices above go from 1 to {len(choices)}.", "warn")

    def _status(self) -> str:
        text = f" {self._title} | {board.status(self.screen.seen, self.referee.you)}"
        return f"{text} | help" if len(text) < layout.WIDTH - 7 else text[-layout.WIDTH :]

    def _pause(self) -> None:
        while True:
            # The fight is ahead of the screen here, so its state would give away what is coming.
            status = f" {self._title} | Enter goes on, and 'why' explains what is above"
            text = self.console.pause(list(help.PROMPT_WORDS), status)
            word = text.lower().partition(" ")[0]
            # While `why` is itself being paged, only leaving makes sense.
            if word not in self._commands or (self._pausing and word != "quit"):
                if text:
                    self.console.say(
                        f"(There was more to read first, so '{text}' wasn't taken.)", "dim"
                    )
                return
            self.console.echo(text)
            self._pausing = True
            try:
                self._command(text)
            finally:
                self._pausing = False

    def _predict(self, prediction: Prediction) -> None:
        self.screen.show(quiz.question(prediction))
        while True:
            if self._script is not None:
                self.console.echo(text := quiz.right_answer(prediction))
            else:
                text = self.console.ask(list(help.PROMPT_WORDS), f" {self._title} | Enter skips")
            if text.lower() == "hint":
                self.console.say(
                    "Try 'sheet' for the figures, or 'rule' and a word. Guessing is free."
                )
            elif not self._command(text, exact=True):
                if (reply := quiz.reply(prediction, text, self.screen.explainer)) is not None:
                    if (evidence := quiz.evidence(prediction, text)) is not None:
                        self.screen.record(*evidence)
                    self.screen.show(reply)
                    return
                self.console.say(quiz.wanted(prediction), "warn")
            else:
                self.screen.show(quiz.question(prediction))

    def _converse(self) -> None:
        need = self.referee.fight.need
        assert need is not None
        reader = reader_for(need, self.referee.you)
        first = menu = self.game.menu() or reader.menu()
        self.screen.show(self._opening(need) + self._question(need, reader, menu))
        while True:
            text = self._listen(reader, menu)
            word = text.lower()
            if word == "menu" or (word == "back" and menu.so_far):
                menu = reader.menu() if word == "menu" else first
            elif word == "back":
                self.console.say("This is the first menu. 'undo' takes back your last choice.")
            elif text and not self._command(_spelled_out(text, menu), exact=True):
                try:
                    found = self._read(need, reader, menu, text)
                    if isinstance(found, Order):
                        self._give(found)
                        return
                    menu = found
                except Refused as refusal:
                    self.screen.refusal(refusal.note)
                except Unreadable as error:
                    if not self._command(text):
                        self.console.say(lookup.outside(text) or str(error), "warn")
            self.screen.show(self._question(need, reader, menu))

    def _give(self, order: Order) -> None:
        self.referee.check(order)
        self.game.answer(self._with_words(order))
        self.screen.recent = []
        self.console.write([BLANK])

    def _opening(self, need: Need[Any]) -> list[Line]:
        lines = self.screen.board() if isinstance(need, TurnNeed) else []
        if isinstance(need, DiceNeed) and need.test is not None:
            lines += self.screen.explainer.before_roll(need.test)
            self.screen.explainer.already_shown = need.test
        lines += layout.paragraphs(self.game.preamble(), "teach")
        if self.game.shows_odds and isinstance(need, TurnNeed | DefenseNeed):
            self.screen.show(lines)
            return coaching.table(need, self.game.rivals())
        return lines

    def _question(self, need: Need[Any], reader: Reader, menu: Menu) -> list[Line]:
        asked = questions.question(need, menu)
        if menu.so_far:
            asked = f"{menu.so_far[0].upper()}{menu.so_far[1:]}. {asked} ('back' starts over.)"
        lines = layout.paragraph(asked, "title")
        return [BLANK, *lines, *questions.menu_lines(self.referee, reader, menu)]

    def _listen(self, reader: Reader, menu: Menu) -> str:
        if self._script is None:
            words = [*menu.entries, *menu.extras, *help.PROMPT_WORDS]
            return self.console.ask(words, self._status(), reader.words.shown())
        text = (None if menu.so_far else self._script()) or menu.entries[0]
        self.console.echo(text)
        return text

    def _read(self, need: Need[Any], reader: Reader, menu: Menu, text: str) -> Order | Menu:
        """What the line so far comes to with these words on the end."""
        so_far = menu.so_far
        if isinstance(need, DiceNeed) and text.lower() in ("r", "roll"):
            return Order(seeded_roll(self.referee.seed, need))
        loose = not so_far or text.lower() not in ("boost", *menu.entries)
        if loose and not isinstance(need, SpendNeed) and self._spent_loosely(need, text):
            return menu
        picked = re.fullmatch(r"([0-9]{1,9})[.)]?(\s.*)?", text) if menu.entries else None
        if picked:
            if not 1 <= int(picked[1]) <= len(menu.entries):
                by_hand = self.referee.dice is not Dice.TUTOR and 3 <= int(picked[1]) <= 18
                if by_hand and isinstance(need, TurnNeed) and not so_far:
                    self.screen.refusal(Note("turn.declare:dice", {}))
                raise Unreadable(f"The menu's numbers go from 1 to {len(menu.entries)}.")
            text = menu.entries[int(picked[1]) - 1] + (picked[2] or "")
        # The trimmings are for someone finding their way by the full menus.
        staged = bool(picked and not picked[2]) and self.game.menu() is None
        try:
            return reader.read(f"{so_far} {text}".strip(), (*menu.entries, *menu.extras), staged)
        except Unreadable:
            if not so_far:
                raise
            # Not more of the same choice, so perhaps a whole new one.
            return reader.read(text)

    def _spent_loosely(self, need: Need[Any], text: str) -> bool:
        if not self.referee.rules.has("wildcard.pool") and len(text) < len("boost"):
            return False
        spend = loose_spend(need, self.referee.you, text) if len(text) > 2 else None
        if spend is None:
            return False
        if isinstance(spend, Intent):
            self.referee.intend(spend)
            whose = "a foe's" if spend.hinder else "your"
            whose = whose if spend.on is None else f"{self.screen.names[spend.on]}'s"
            self.console.say(f"Noted: you will spend on {whose} next roll.")
            return True
        self.game.reopen(self.referee.window_for(text))
        window = self.referee.fight.need
        assert isinstance(window, SpendNeed)
        self.console.say(f"Back to {window.me.name}'s {window.test.name} roll, then.")
        order = reader_for(window, self.referee.you).read(text)
        assert isinstance(order, Order)
        self._give(order)
        raise Rewound

    def _with_words(self, order: Order) -> Order:
        answer = order.answer
        if (wanted := questions.words_wanted(answer)) is None:
            return order
        assert isinstance(answer, Spend | FreeAction)
        words = ""
        while not words:
            self.console.say(wanted, "title")
            if self._script is None:
                words = self.console.ask((), self._status())
            else:
                self.console.echo(words := questions.demo_words(answer))
            if words.lower() in ("undo", "back"):
                raise Rewound
            if words.lower() in self._commands and self._command(words):
                words = ""
        return changed(order, answer=changed(answer, words=words[:200]))

    def _command(self, text: str, exact: bool = False) -> bool:
        word, _, rest = re.sub(r"(?i)^(what( is|'s| are)|help(?= \S))", "rule", text).partition(" ")
        word = {"?": "help", "exit": "quit", "q": "quit"}.get(word.lower(), word.lower()).rstrip(
            "?"
        )
        named = [name for name in self._commands if name == word]
        if not named and not exact and len(word) > (2 if rest else 0):
            named = [name for name in self._commands if name.startswith(word)]
        spend = isinstance(self.referee.fight.need, SpendNeed) and not rest.lower().startswith(
            "game"
        )
        if len(named) != 1 or (named == ["save"] and spend):
            return False
        self._commands[named[0]](rest.strip())
        return True

    def _undo(self, count: str) -> None:
        if count and not (count.isdecimal() and len(count) < 6) and count.lower() != "all":
            self.console.say("Say how many choices, as in 'undo 3', or 'undo all'.")
            return
        wanted = len(self.referee.history) if count.lower() == "all" else int(count or 1)
        undone = sum(self.game.undo() is not None for _ in range(wanted))
        if not undone:
            self.console.say("There is no choice to take back.")
            return
        self.console.say(f"Taken back: {undone} {'choice' if undone == 1 else 'choices'}.")
        self.console.write(self.screen.board(even_if_same=True))
        raise Rewound

    def _save_game(self, rest: str) -> None:
        if self._save is None:
            self.console.say("A lesson is short, and isn't saved midway. Free fights can be.")
        else:
            self._save(re.sub(r"(?i)^game\b", "", rest).strip())

    def _quit(self, _: str) -> None:
        raise Quit
