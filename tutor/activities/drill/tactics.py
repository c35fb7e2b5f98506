"""A run of puzzles: find the choice that wins most often."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from tutor.activities.activity import Activity, picked, unsuited
from tutor.activities.fight import coach_words, help_words
from tutor.activities.fight.answer_words import as_words
from tutor.activities.player import Player
from tutor.activities.protocol import Offer, Pick, Prompt, Reply, Words
from tutor.activities.typed_options import typed_reply
from tutor.coach.slices import Slices
from tutor.coach.winning.judging import Choice
from tutor.content.reading.errors import BadInput
from tutor.content.sheets import Data
from tutor.engine.core.terms import Maneuver
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.fighter import Fighter
from tutor.language.words_out import rule_cards, sheet_words, standing
from tutor.language.words_out.parts import BREAK, Board, Heading, Look, Part, Text
from tutor.learning.drills import puzzles
from tutor.learning.drills.puzzles import Finder, Puzzle
from tutor.learning.drills.selection import TACTICS
from tutor.orders.met_rules import is_met
from tutor.orders.order import choice_of
from tutor.storage import blunders, saves

USUAL_COUNT = 5
_HELP = "Pick an answer, or type 'sheet' and a name, 'map', 'rule' and a word, or 'quit'."
NO_MORE = (
    "No more puzzles were found. In these fights, no one choice changes much for this fighter."
)


def _described(one: Fighter, you: int) -> str:
    weapon = one.weapon
    arms = f"{weapon.name} {weapon.skill} ({weapon.damage})" if weapon else "no weapon in hand"
    worn = [f"DR {piece.dr} {piece.name}" for piece in one.sheet.armor if piece.dr]
    shield = [one.shield.name] if one.shield else []
    wild = one.maneuver is Maneuver.ALL_OUT_ATTACK and one.id != you
    facts = ", ".join([arms, *shield, *worn, *["has just gone all out"] * wild])
    return f"{one.name}{' (you)' * (one.id == you)}: {facts}."


class TacticsDrill(Activity):
    title = "Tactics"

    def __init__(
        self, player: Player, seed: int, count: int = USUAL_COUNT, character: Data | None = None
    ) -> None:
        super().__init__()
        self._player, self._count, self._dice = player, count, Random(seed)
        self._known = partial(is_met, unmet=player.unmet)
        self._finder = Finder(player.rules, seed, self._known, character)
        kept = blunders.kept(player.progress.profile, player.rules.name)
        self._blunders = kept[: (count + 1) // 2]
        self._found: list[tuple[Puzzle, Path | None]] = []
        """With the file of the blunder that it came from."""
        self._search: Iterator[None] = self._searching()
        self._searched, self._shown = False, 0
        self._marks: list[bool] = []
        self.commands |= {"rule": self._rule, "sheet": self._sheet, "map": self._map}
        self.commands["help"] = lambda _: self.say(_HELP)
        self.tell(BREAK, Heading("Tactics drill", f"{player.rules.name} rules, seed {seed}"))
        self.say("The coach plays each fight out many times first, which takes a moment.", "dim")

    def _searching(self) -> Slices[None]:
        for path in self._blunders:
            if found := (yield from self._from_a_blunder(path)):
                self._found.append((found, path))
            else:
                _forget(path)
        while len(self._found) < self._count and (found := (yield from self._finder.next_puzzle())):
            self._found.append((found, None))
        self._searched = True

    def _from_a_blunder(self, path: Path) -> Slices[Puzzle | None]:
        try:
            referee, whole = saves.resume(path)
        except BadInput as error:
            self._player.warn(f"{error.problems[0]} It won't be a puzzle.")
            return None
        if not whole or not referee.history:
            return None
        moment, order = referee.history[-1]
        blunder = [choice_of(order).answer]
        found = puzzles.puzzle_at(referee.scenario, moment.fight, self._known, self._dice, blunder)
        return (yield from found)

    @property
    def _puzzle(self) -> Puzzle | None:
        """The one on the screen."""
        return self._found[self._shown - 1][0] if self._shown else None

    def think(self) -> bool:
        wanted = len(self._found) <= self._shown
        return wanted and next(self._search, False) is None

    def board(self) -> Board | None:
        puzzle = self._puzzle
        return puzzle and standing.board(puzzle.need.world, puzzle.need.who)

    def go_on(self) -> Prompt | None:
        number = len(self._marks) + 1
        while len(self._found) < number and not self._searched:
            next(self._search, None)
            if len(self._found) < number and not self._searched:
                return None
        if len(self._found) < number:
            if number <= self._count:
                self.say(NO_MORE, "warn")
            if self._marks:
                self.tell(BREAK, Text(f"{sum(self._marks)} of {number - 1} right.", "title"))
            self.finish()
            return None
        fresh, self._shown = self._shown < number, number
        puzzle, path = self._found[number - 1]
        place = f"Puzzle {number} of {self._count}"
        note = "from one of your fights" if path else puzzle.scenario.form.title
        lead = (BREAK, Heading(place, note), *self._setting(puzzle)) if fresh else (BREAK,)
        words = (as_words(puzzle.need, one) for one in puzzle.options)
        offers = tuple(Offer(str(n), text) for n, text in enumerate(words, 1))
        status = (self.title, place.lower(), f"{sum(self._marks)} right", "help")
        return Prompt("puzzle", "Which wins most often?", offers, lead=lead, status=status)

    def _setting(self, puzzle: Puzzle) -> list[Part]:
        need, board = puzzle.need, self.board()
        assert board is not None
        nearest = [need.me, *need.world.foes(need.who)[:3]]
        parts: list[Part] = [Look(board, insist=True)]
        parts += [Text(_described(one, need.who), level="item") for one in nearest]
        if isinstance(need, DefenseNeed):
            attacker = need.world.fighters[need.blow.attacker]
            parts.append(Text(f"{attacker.name} attacks you with the {need.blow.weapon.name}."))
        elif need.world.round and (puzzle.scenario.ward is not None or puzzle.scenario.form.escape):
            parts.append(Text(f"Your goal: {puzzle.scenario.form.goal}"))
        return parts

    def take(self, prompt: Prompt, reply: Reply) -> None:
        if isinstance(reply, Words):
            if self.typed_command(reply.text.strip()):
                return
            reply = typed_reply(prompt, reply.text.strip())
        if not isinstance(reply, Pick):
            raise unsuited(reply)
        puzzle, path = self._found[self._shown - 1]
        self._grade(puzzle, puzzle.options[prompt.options.index(picked(prompt, reply)[0])], path)

    def _grade(self, puzzle: Puzzle, choice: Choice, path: Path | None) -> None:
        right, need = choice == puzzle.best, puzzle.need
        reason = puzzle.merit if right else puzzle.faults[choice]
        text, citation = coach_words.because(need, reason, fault=not right)
        if right:
            self.tell(Text(f"Right. {text}", "good", citation))
        else:
            best = Text(f"Best is '{as_words(need, puzzle.best)}'.")
            self.tell(Text(f"No. {text}", "bad", citation), best)
        # It shows judgment, and not whether a rule is known, so no rule's record changes.
        self._player.progress.record(self._player.rules.name, TACTICS, right, ())
        self._marks.append(right)
        if right and path:
            _forget(path)

    def _rule(self, words: str) -> None:
        self.tell(*(rule_cards.looked_up(self._player.rules, words) or [Text("No rule matches.")]))

    def _sheet(self, name: str) -> None:
        if puzzle := self._puzzle:
            fighters = puzzle.need.world.fighters
            named = [one for one in fighters if name and name.lower() in one.name.lower()]
            if name and not named:
                self.say(f"The fighters are: {', '.join(one.name for one in fighters)}.")
            else:
                self.tell(*sheet_words.sheet(puzzle.need.rules, (*named, puzzle.need.me)[0]))

    def _map(self, _: str) -> None:
        if board := self.board():
            self.tell(Look(board, insist=True), BREAK, Text(help_words.MAP_KEY, keyboard=True))


def _forget(path: Path) -> None:
    """One that can't be deleted only comes up again."""
    with suppress(OSError):
        path.unlink()
