"""One question of the engine's, from its first menu to a whole order."""

from collections.abc import Collection

from tutor.activities.activity import picked, unsuited
from tutor.activities.fight import prompts
from tutor.activities.protocol import Foe, Number, Offer, Pick, Prompt, Spot
from tutor.engine.asking import DiceNeed
from tutor.engine.core.dice import Roll
from tutor.engine.core.terms import Maneuver
from tutor.engine.core.values import changed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import FreeAction, Spend
from tutor.engine.state.hexes import Hex
from tutor.fights.referee import seeded_roll
from tutor.fights.runner import Runner
from tutor.orders import shortfalls
from tutor.orders.builders import builder_for
from tutor.orders.menus import Menu, Phrase, Unreadable, naming, piece
from tutor.orders.met_rules import narrowed
from tutor.orders.order import Order


class OpenChoice:
    def __init__(self, runner: Runner) -> None:
        self._runner, self._referee = runner, runner.referee
        assert runner.referee.fight.need is not None
        self.need = runner.referee.fight.need
        self.builder = builder_for(self.need, self._referee.you)
        self._short = runner.menu()
        self.unmet = runner.unmet
        self._unnarrowed = self._short or self.builder.menu()
        self.menu = self._first = self._short or narrowed(self._unnarrowed, self.unmet)
        self._first_whole = self._unnarrowed
        self.wanting_words: Order | None = None
        """An order that isn't whole until the player has said something in character."""
        self._put: tuple[Menu, Prompt] | None = None
        """The last prompt, since trying every option takes a while."""

    @property
    def curated(self) -> bool:
        """The menu in hand is a lesson's own."""
        return self.menu is self._short

    @property
    def _hidden(self) -> int:
        """How many entries and extras are behind `more`."""
        whole, shown = self._unnarrowed, self.menu
        return len(whole.entries + whole.extras) - len(shown.entries + shown.extras)

    def _choices(self) -> dict[str, Phrase]:
        whole = not self.curated and not self.menu.so_far.meanings and not self._hidden
        return prompts.choices(self.need, self.menu, whole)

    def prompt(self) -> Prompt:
        if self.wanting_words is not None:
            wanted = prompts.words_wanted(self.wanting_words.answer)
            return Prompt("words", wanted or "", takes=("words",), lead=(), partway=True)
        if self._put is None or self._put[0] is not self.menu:
            self._put = self.menu, self._prompt_for(self.menu)
        return self._put[1]

    def _prompt_for(self, menu: Menu) -> Prompt:
        prompt = prompts.choice_prompt(self._referee, menu, self._choices().values())
        options = prompt.options
        if not self._runner.shows_targets:
            options = tuple(changed(offer, target=None) for offer in options)
        if isinstance(self.need, TurnNeed) and not (self.curated or menu.so_far.meanings):
            prompt = changed(prompt, free=prompts.free_offers(self.need, self.unmet))
        return changed(prompt, options=options, more=self._hidden, partway=bool(menu.so_far.text))

    def options_with(self, extras: Collection[str]) -> tuple[Offer, ...]:
        added = (phrase for id, phrase in self._choices().items() if id in extras)
        return self._prompt_for(changed(self.menu, so_far=sum(added, self.menu.so_far))).options

    def show_all(self) -> None:
        self.unmet, self.wanting_words = frozenset(), None
        self.menu = self._unnarrowed = self.builder.menu()

    def show_the_rest(self) -> bool:
        """Put back what was left off the menu in hand, if anything was."""
        hidden, self.menu, self.unmet = self._hidden, self._unnarrowed, frozenset()
        return bool(hidden)

    def start_over(self) -> bool:
        began = bool(self.menu.so_far.meanings or self.wanting_words)
        if began:
            self.menu, self._unnarrowed, self.wanting_words = self._first, self._first_whole, None
        return began

    def reply(self, prompt: Prompt, reply: Pick | Number | Spot | Foe) -> Order | None:
        """The order, if this completes one. Raises `Refused` or `Unreadable`."""
        kind = {Pick: "pick", Number: "number", Spot: "hex", Foe: "foe"}[type(reply)]
        if kind not in prompt.takes:
            raise unsuited(reply)
        if isinstance(reply, Pick):
            choices = self._choices()
            first, *more = (choices[offer.id] for offer in picked(prompt, reply))
            return self.add(sum(more, first), from_the_menu=not more)
        if isinstance(reply, Number):
            return self.add(piece("dice", Roll(reply.value)))
        return self.add(self._phrase_for(reply), from_the_menu=isinstance(reply, Foe))

    def _phrase_for(self, reply: Spot | Foe) -> Phrase:
        fighters, choices = self.need.world.fighters, self._choices()
        foe = reply.id if isinstance(reply, Foe) else reply.foe
        if foe is not None and not 0 <= foe < len(fighters):
            raise Unreadable(f"There is no fighter {foe}.")
        if reply.doing is not None and reply.doing not in choices:
            raise Unreadable(f"There is no option '{reply.doing}' here.")
        phrase = Phrase() if reply.doing is None else choices[reply.doing]
        if isinstance(reply, Foe) and not (phrase.meanings or self.menu.so_far.meanings):
            phrase = piece("maneuver", Maneuver.ATTACK)
        if foe is not None and naming(fighters[foe]).meanings[0] not in phrase.meanings:
            phrase += naming(fighters[foe])
        if isinstance(reply, Spot):
            spot = Hex.at(reply.column, reply.row)
            phrase += piece("spot", spot, f"to {reply.column},{reply.row}")
        return phrase

    def trial(self, reply: Spot | Foe) -> Order | Menu:
        """What a reply would come to. Raises `Refused` or `Unreadable`."""
        found = self.builder.build(self.menu.so_far + self._phrase_for(reply))
        if isinstance(found, Order):
            self._referee.check(found)
        return found

    def add(self, phrase: Phrase, from_the_menu: bool = False) -> Order | None:
        if phrase == prompts.ROLL_FOR_ME and isinstance(self.need, DiceNeed):
            return Order(seeded_roll(self._referee.seed, self.need))
        # The trimmings are for someone finding their way by the full menus.
        staged = from_the_menu and self._short is None
        said = phrase if shortfalls.is_turned_down(self.menu, phrase) else self.menu.so_far + phrase
        return self.settle(said, self.builder.build(said, staged))

    def settle(self, said: Phrase, found: Order | Menu) -> Order | None:
        if isinstance(found, Order):
            self._referee.check(found)
            # A lesson's own choices are meant as they are.
            found = (self._short is None and shortfalls.warning(self.need, said, found)) or found
        if isinstance(found, Menu):
            met = narrowed(found, self.unmet)
            if found.topic == "trimmings" and len(met.entries) == 1:
                said = found.so_far + met.entries[0]
                return self.settle(said, self.builder.build(said))
            self.menu, self._unnarrowed = met, found
            return None
        if prompts.words_wanted(found.answer) is None:
            return found
        self.wanting_words = found
        return None

    def with_words(self, words: str) -> Order:
        order = self.wanting_words
        assert order is not None and isinstance(order.answer, Spend | FreeAction)
        return changed(order, answer=changed(order.answer, words=words[:200]))
