"""Keeping one person's fight: who answers each need, and the way back."""

import random
from collections.abc import Collection, Sequence
from itertools import product
from typing import Any

from msgspec import Struct

from tutor.coach import tactics
from tutor.content.scenario_form import Margin
from tutor.content.scenarios import Beat, Scenario
from tutor.engine.asking import Answer, DiceNeed, Need, Unanswered
from tutor.engine.core.dice import Roll, Test, judge, ways
from tutor.engine.core.rulebook import Note, Refused, Rulebook
from tutor.engine.core.terms import Outcome, RollName, SpendKind, Term
from tutor.engine.core.values import changed
from tutor.engine.fight import Fight
from tutor.engine.rules.attack.criticals import CriticalNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.declarations import Spend
from tutor.engine.state.world import World
from tutor.language.words_in.order_reader import Reader
from tutor.orders.builders import builder_for, spend_at
from tutor.orders.menus import Phrase, Unreadable
from tutor.orders.met_rules import is_met
from tutor.orders.order import Intent, Order, tests_for

ROUND_CAP = 60
"""A fight that the tutor plays alone is called off after this many rounds."""
_CHOSEN_ROLLS = (
    RollName.ATTACK,
    RollName.FEINT,
    RollName.DEFENSE,
    RollName.BACKUP,
    RollName.RESIST,
)


class Dice(Term):
    """Whose rolls the player makes with real dice."""

    TUTOR = "tutor"
    MINE = "mine"
    ALL = "all"


class Moment(Struct, frozen=True):
    fight: Fight
    answers: tuple[Answer, ...] = ()
    intents: tuple[Intent, ...] = ()


class Window(Struct, frozen=True):
    """A moment when the player could have spent, and wasn't stopped to be asked."""

    index: int
    need: SpendNeed


def seeded_roll(seed: int, need: DiceNeed) -> Roll:
    """Each roll has its own stream, so that one choice can't change the dice of another."""
    dice = random.Random(f"{seed}/{need.world.turn}/{need.who}/{need.name}/{need.nth}")
    faces = tuple(1 + int(6 * dice.random()) for _ in range(need.count))
    return Roll(sum(faces), faces)


class Referee:
    def __init__(
        self,
        scenario: Scenario,
        rules: Rulebook,
        seed: int,
        dice: Dice = Dice.TUTOR,
        critical_tables: bool = False,
        unattended: bool = False,
    ) -> None:
        self.scenario, self.rules, self.seed = scenario, rules, seed
        self.dice, self.critical_tables, self.unattended = dice, critical_tables, unattended
        self.players = scenario.players
        self.origin = Moment(Fight.begin(rules, scenario.world))
        self.now = self.origin
        self.history: list[tuple[Moment, Order]] = []
        self.windows: list[Window] = []
        self.notices: list[Note] = []
        self.beat: Beat = {}
        self.pause_for: Collection[str] = ()
        """Spends that stop the fight whenever they are open on the player's own roll."""
        self.pause_at: int | None = None
        self.unmet: frozenset[str] = frozenset()
        """The player isn't stopped for a spend by these rules, and may still type it."""

    @property
    def fight(self) -> Fight:
        return self.now.fight

    @property
    def you(self) -> int:
        """The player's fighter. Of several, the one who is asked, or else who chose last."""
        if len(self.players) == 1:
            return self.players[0]
        needs = (self.fight.need, *(moment.fight.need for moment, _ in reversed(self.history)))
        seats = (self._seat(need) for need in needs if need is not None)
        return next((seat for seat in seats if seat is not None), self.players[0])

    def _seat(self, need: Need[Any]) -> int | None:
        if isinstance(need, SpendNeed):
            nearest = sorted(
                self.players, key=lambda one: (one != need.who, one != need.test.against)
            )
            rescuers = (
                one for one in nearest if any(is_met(s, self.unmet) for s in need.rescues(one))
            )
            return next(rescuers, None)
        return need.who if need.who in self.players else None

    def _unwatched(self, world: World) -> bool:
        return self.unattended or not any(world.fighters[one].active for one in self.players)

    @property
    def called_off(self) -> bool:
        world = self.fight.world
        return not world.over and self._unwatched(world) and world.round > ROUND_CAP

    def run(self, most: int | None = None) -> bool:
        """Answer needs until one is the player's, or `most` of them. Say if any was answered."""
        start = self.now
        answers, intents = list(start.answers), list(start.intents)

        def supply(need: Need[Any]) -> Answer | Unanswered:
            if len(answers) - len(start.answers) == most or len(answers) == self.pause_at:
                return Unanswered.YET
            answer = self._supply(need, intents, len(answers))
            if answer is not Unanswered.YET:
                answers.append(answer)
            return answer

        self.now = Moment(start.fight.play_on(supply), tuple(answers), tuple(intents))
        return len(answers) > len(start.answers)

    def check(self, order: Order) -> None:
        need = self.fight.need
        assert need is not None
        need.check(order.answer)
        roll = RollName.DEFENSE if isinstance(need, DefenseNeed) else RollName.ATTACK
        self.check_intents(order.intents, roll)

    def check_choice(self, said: Phrase) -> None:
        """Raise `Refused` or `Unreadable` unless some pieces are, or can begin, a legal answer."""
        assert self.fight.need is not None
        if isinstance(found := builder_for(self.fight.need, self.you).build(said), Order):
            self.check(found)

    def is_open(self, text: str) -> bool:
        assert self.fight.need is not None
        try:
            self.check_choice(Reader(self.fight.need, self.you).phrase(text))
        except (Refused, Unreadable):
            return False
        return True

    def answer(self, order: Order) -> None:
        self.check(order)
        now = self.now
        fresh_choice = isinstance(now.fight.need, TurnNeed | DefenseNeed)
        by = self.you if len(self.players) > 1 else None
        order = changed(order, intents=tuple(changed(one, by=by) for one in order.intents))
        kept = tuple(i for i in now.intents if not (fresh_choice and i.with_choice and i.by == by))
        self.history.append((now, order))
        answers = (*now.answers, order.answer)
        self.now = Moment(now.fight.answer(order.answer), answers, kept + order.intents)
        self.windows, self.pause_at = [], None

    def intend(self, intent: Intent) -> None:
        intent = changed(intent, by=self.you if len(self.players) > 1 else None)
        self.check_intents([*(one for one in self.now.intents if one.by == intent.by), intent])
        self.now = changed(self.now, intents=(*self.now.intents, intent))

    def undo(self) -> Order | None:
        """Go back to the player's last question, and return what they had answered."""
        if not self.history:
            return None
        self.now, order = self.history.pop()
        self.windows, self.pause_at = [], None
        return order

    def window_for(self, spend: Phrase) -> Window:
        """The latest roll since the player's last choice that a spend could go on."""
        refusals = []
        windows = [window for window in reversed(self.windows) if window.need.result]
        for window in sorted(windows, key=lambda window: window.need.who != self.you):
            try:
                order = builder_for(window.need, self.you).build(spend)
                assert isinstance(order, Order)
                window.need.check(order.answer)
            except Unreadable:
                continue
            except Refused as refusal:
                refusals.append(refusal)
            else:
                return window
        self.rules.require("wildcard.pool")
        you = self.fight.world.fighters[self.you]
        if not you.wp:
            raise Refused("wildcard.pool:empty", who=you.name)
        raise refusals[0] if refusals else Refused("wildcard.pool:moment")

    def check_intents(self, intents: Sequence[Intent], roll: RollName | None = None) -> None:
        """Refuse boosts now that would be refused when their rolls came."""
        world, made = self.fight.world, dict[int, tuple[Spend, ...]]()
        for intent in intents:
            foe = next((foe.id for foe in world.foes(self.you)), self.you)
            who = intent.on if intent.on is not None else foe if intent.hinder else self.you
            attacker = getattr(getattr(self.fight.need, "blow", None), "attacker", self.you)
            against = self.you if who in (foe, attacker) else None
            refusals = []
            for name in [roll] if roll and not intent.hinder else RollName:
                test = Test(name, who, (), against=against)
                need = SpendNeed(self.rules, world, who, test, None, made.get(who, ()))
                spend = spend_at(need, self.you, SpendKind.BOOST, intent.hinder, intent.aspect)
                try:
                    need.check(spend)
                except Refused as refusal:
                    refusals.append(refusal)
                    continue
                made[who] = (*made.get(who, ()), spend)
                you = world.fighters[self.you]
                world = world.with_fighter(changed(you, wp=you.wp - need.cost(spend)))
                break
            else:
                raise refusals[0]

    def _supply(self, need: Need[Any], intents: list[Intent], index: int) -> Answer | Unanswered:
        world, lines = need.world, self.beat.get(need.who)
        if world.round > ROUND_CAP and self._unwatched(world):
            return Unanswered.YET
        if isinstance(need, DiceNeed):
            rolls = lines.dice.get(need.name, ()) if lines else ()
            if need.nth < len(rolls) and need.allows(roll := self._dice(need, rolls[need.nth])):
                return changed(roll, scripted=True)
            real = self.dice is Dice.ALL or (self.dice is Dice.MINE and need.who in self.players)
            by_hand = real and not self.unattended and need.name is not RollName.ORDER
            return Unanswered.YET if by_hand else seeded_roll(self.seed, need)
        if isinstance(need, SpendNeed):
            return self._spend(need, intents, index)
        if isinstance(need, CriticalNeed):
            if lines and lines.critical and need.allows(lines.critical):
                return lines.critical
            in_a_book = self.critical_tables and not self.rules.rules[need.table].table
            return Unanswered.YET if in_a_book and not self.unattended else None
        if need.who in self.players and not self.unattended:
            return Unanswered.YET
        if lines and isinstance(need, TurnNeed | DefenseNeed):
            # No script keeps a fighter swinging at 0 HP who would rather give up.
            maneuver = lines.maneuver if need.me.hp > 0 else None
            scripted = maneuver if isinstance(need, TurnNeed) else lines.defense
            if scripted and (order := _legal_order(need, scripted)):
                return order.answer
        return tactics.decide(need, self.scenario.stakes)

    def _dice(self, need: DiceNeed, scripted: Roll | Margin) -> Roll:
        if isinstance(scripted, Roll):
            return scripted
        assert need.test is not None
        target = need.test.target
        if scripted.choice and need.who == self.you:
            asked = (moment.fight.need for moment, _ in reversed(self.history))
            last = next((one for one in asked if isinstance(one, TurnNeed | DefenseNeed)), None)
            if last and (order := _legal_order(last, scripted.choice)):
                target = next((test.target for test in tests_for(last, order)), target)
        return _plain_dice(self.rules, need.test, target + scripted.over)

    def _spend(self, need: SpendNeed, intents: list[Intent], index: int) -> Answer | Unanswered:
        you = self.you
        if spend := tactics.first_spend(
            need, self.scenario.stakes, () if self.unattended else self.players
        ):
            return spend
        if self.unattended:
            return None
        if need.result is None:
            return self._intended_boost(need, intents)
        wanted = need.who == you and any(s.kind in self.pause_for for s in need.spends(you))
        if (wanted and not need.made) or self._seat(need) is not None:
            return Unanswered.YET
        if self.history and need.world.fighters[you].wp:
            self.windows.append(Window(index, need))
        return None

    def _intended_boost(self, need: SpendNeed, intents: list[Intent]) -> Spend | None:
        for intent in list(intents):
            you = need.world.fighters[self.players[0] if intent.by is None else intent.by]
            usual = need.me.side != you.side if intent.hinder else need.who == you.id
            if not (usual if intent.on is None else intent.on == need.who):
                continue
            if intent.with_choice and need.test.name not in _CHOSEN_ROLLS:
                continue
            intents.remove(intent)
            spend = spend_at(need, you.id, SpendKind.BOOST, intent.hinder, intent.aspect)
            try:
                need.check(spend)
            except Refused as refusal:
                self.notices.append(refusal.note)
                continue
            if need.matters(spend):
                return spend
            self.notices.append(Note("wildcard.boost.bonus:capped", {}))
        return None


def _plain_dice(rules: Rulebook, test: Test, wanted: int) -> Roll:
    """The three dice nearest to a total, on its side of the target and not critical."""
    plain = Outcome.SUCCESS if wanted <= test.target else Outcome.FAILURE
    alike = [n for n in ways(3) if judge(rules, test, Roll(n)).outcome is plain]
    total = min(alike or ways(3), key=lambda n: abs(n - wanted))
    throws = [faces for faces in product(range(1, 7), repeat=3) if sum(faces) == total]
    return Roll(total, throws[5 * test.target % len(throws)])


def _legal_order(need: Need[Any], text: str) -> Order | None:
    """A scripted choice, unless the player has made it impossible."""
    try:
        order = Reader(need, need.who).read(text)
    except (Refused, Unreadable):
        return None
    return order if isinstance(order, Order) and need.allows(order.answer) else None
