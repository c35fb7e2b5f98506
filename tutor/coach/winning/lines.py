"""Looking a round and a half ahead of a choice, along the line where no blow lands.

The engine plays the line, with everyone else following their tactic. Each attack on the way is
made to fail, and what it would have been worth is counted by its odds.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.coach.likeliest_defense import penned
from tutor.coach.plain import habits
from tutor.coach.stakes import Role, Tactic
from tutor.coach.winning import blows
from tutor.coach.winning.blows import Guarding, Harm, Landing
from tutor.coach.winning.prices import Prices
from tutor.engine.asking import Answer, DiceNeed, Need, Play
from tutor.engine.core.dice import Roll, Test, judge, plain_test
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Outcome, RollName
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules import own_options
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.turns.turn_order import begin_round, next_turn
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.state.declarations import Blow
from tutor.engine.state.events import Attacked
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_MOST_FOLLOWED = 5
"""In a larger crowd, those furthest off stand still."""
_LAST_REPLY = 0.5
"""The foes' second turn counts by half, so that neither side has had the last word."""
_RESTLESS_AFTER = 8
_RESTLESSNESS = 0.012
"""From then on each round takes this much from a line that settles nothing, so that fights end."""
_MIDDLING = Roll(10)
_PLAINLY_MADE = 7
_DEFENSES = (RollName.DEFENSE, RollName.BACKUP)
_FAINT = ((1.0, Harm(down=True)),)


class Swing(NamedTuple):
    """An attack on the line."""

    blow: Blow
    target: int
    guard: Guarding
    decides: float
    turn: int
    """0 until the chooser's next turn, and 1 from then on."""


class Line(NamedTuple):
    chance: float
    gained: float
    """By blows that the chooser's side strikes."""
    lost: float
    swings: tuple[Swing, ...]
    start: World
    """As the choice itself leaves it."""
    end: World


@lru_cache(REMEMBERED)
def _plain_roll(rules: Rulebook, target: int, succeeds: bool) -> Roll:
    """No critical, and if it can be helped no near miss."""
    wanted = Outcome.SUCCESS if succeeds else Outcome.FAILURE
    rolls = (Roll(total) for total in range(3, 19))
    plain = [roll for roll in rolls if judge(rules, plain_test(target), roll).outcome is wanted]
    return min(plain or [_MIDDLING], key=lambda roll: abs(roll.total - target - 2))


def setting(world: World, who: int) -> World:
    """A world to look ahead in: nobody spends, the GM is silent, and only the nearest act."""
    me, fighters = world.fighters[who], world.fighters
    active = sorted((one for one in fighters if one.active), key=lambda f: f.at.distance(me.at))
    acting = {who, *(one.id for one in active[:_MOST_FOLLOWED])}
    return changed(
        world,
        fighters=tuple(changed(one, wp=0) if one.wp else one for one in fighters),
        gm=changed(world.gm, compels=(), refresh=()),
        order=tuple(id for id in world.order if id in acting),
        queue=tuple(id for id in world.queue if id in acting),
        unseen=(),
    )


class Follower:
    """Follows one line. `next_choice` gives the chooser's own later maneuvers."""

    def __init__(
        self, prices: Prices, world: World, next_choice: Callable[[TurnNeed], Answer]
    ) -> None:
        scales = prices.scales
        self._prices, self._scales, self._next_choice = prices, scales, next_choice
        self.rules, self.who, self.world = scales.rules, scales.who, world
        self.rigged: dict[int, bool] = {}
        """Who is to win any contest, and who to lose it."""
        self._doubt, self._gained, self._lost = 1.0, 0.0, 0.0
        self._swings: list[Swing] = []
        self._able: dict[int, list[float]] = defaultdict(lambda: [1.0, 1.0])
        """How much of each fighter's next two turns is left."""
        self._struck: dict[int, float] = {}
        self._turn, self._weight = 0, 1.0

    def play(self, procedure: Callable[[Play], object]) -> None:
        self._play = Play(self.rules, self.world, (), self._supply, trusted=True)
        self._play.run(procedure)
        self.world = self._play.world

    def finish(self) -> Line:
        """Play on from whatever has been done so far."""
        root, start = self._scales.world, self.world
        while self._goes_on() and self._next() != self.who:
            self._take_turn()
        if self._goes_on():
            self._turn = 1
            self._take_turn()
        points = [one.wp for one in root.fighters]
        for swing in self._swings:
            points[swing.blow.attacker] -= own_options.wp(self.rules, swing.blow.own)
        pairs = zip(self.world.fighters, points, strict=True)
        end = changed(self.world, fighters=tuple(changed(one, wp=wp) for one, wp in pairs))
        standing = self._scales.chance(end)
        if 0 < standing < 1:
            standing *= 1 - min(0.5, _RESTLESSNESS * max(0, root.round - _RESTLESS_AFTER))
            self._weight = _LAST_REPLY
            me = self.world.fighters[self.who]
            ahead = [*self.world.queue, *self.world.order]
            for id in ahead[: ahead.index(self.who)] if me.active else ():
                queue = self.world.queue or self.world.order
                if _threatens(self.world.fighters[id], me) and self._goes_on():
                    self._take_turn()
                elif self.world.queue:
                    self.world = changed(self.world, queue=queue[1:])
                else:
                    self._skip_into_round()
        chance = self._gained + self._doubt * standing
        return Line(chance, self._gained, self._lost, tuple(self._swings), start, end)

    def _skip_into_round(self) -> None:
        self.play(begin_round)
        self.world = changed(self.world, queue=self.world.queue[1:])

    def _goes_on(self) -> bool:
        world = self.world
        return not world.over and world.winner is None and world.fighters[self.who].active

    def _next(self) -> int:
        return (self.world.queue or self.world.order)[0]

    def _take_turn(self) -> None:
        who, self._struck = self._next(), {}
        self.play(next_turn)
        self._able[who] = [self._able[who][1]] * 2

    def _supply(self, need: Need[Any]) -> Answer:
        if isinstance(need, DiceNeed):
            return self._roll(need)
        if isinstance(need, SpendNeed):
            return None
        if need.who == self.who and isinstance(need, TurnNeed):
            return self._next_choice(need)
        role = self._scales.stakes.roles[need.who]
        if role.tactic is Tactic.EXPERT:
            role = Role(Tactic.CAUTIOUS, role.guards, role.hunts)
        return habits.decide(need, role)

    def _roll(self, need: DiceNeed) -> Roll | None:
        rules, test, name = self.rules, need.test, need.name
        if test is None:
            return None if need.optional else Roll(need.count)
        target = test.target
        if name is RollName.ATTACK:
            return self._attack(need, test)
        makes = blows.aim_at(rules, target).past(0.0)
        if name is RollName.CONSCIOUSNESS:
            self.count(need.who, [(1 - makes, _FAINT)], 1.0)
        elif name is RollName.RECOVERY:
            self._able[need.who][0] *= makes
            return _plain_roll(rules, target, makes >= 0.5)
        elif need.who in self.rigged:
            return Roll(min(16, max(5, target + (-3 if self.rigged[need.who] else 1))))
        elif name not in (*_DEFENSES, RollName.STUN, RollName.DEATH):
            return _MIDDLING
        return _plain_roll(rules, target, True)

    def _attack(self, need: DiceNeed, test: Test) -> Roll:
        blow = next(e.blow for e in reversed(self._play.events) if isinstance(e, Attacked))
        guard = self.meet(need.world, blow, test.target)
        # A foe who will likely have to defend is made to, since that spends the defense.
        defended = not blow.weapon.ranged and guard.target >= _PLAINLY_MADE
        return _plain_roll(self.rules, test.target, defended and test.target >= _MIDDLING.total)

    def meet(
        self, world: World, blow: Blow, target: int, guard: Guarding | None = None
    ) -> Guarding:
        """Count a blow, against a given defense or else the likeliest."""
        rules, fighters = self.rules, world.fighters
        attacker, victim = fighters[blow.attacker], fighters[blow.defender]
        if guard is None:
            no_room = self._scales.stakes.roles[victim.id].tactic is Tactic.NOVICE
            no_room = no_room or penned(DefenseNeed(rules, world, victim.id, blow))
            guard = blows.guarding(rules, victim, attacker, blow, no_room)
        landings = blows.landings(rules, attacker, victim, blow, target, guard)
        decides = self.count(victim.id, landings, self._able[attacker.id][0])
        self._swings.append(Swing(blow, target, guard, decides, self._turn))
        return guard

    def count(self, victim: int, landings: list[Landing], weight: float) -> float:
        """Settle the share of the fights still in doubt that some hits would."""
        prices = self._prices
        if victim not in self._scales.figures:
            return 0.0
        effect = prices.of_landings(victim, landings, weight * self._weight)
        most, before = (
            prices.of_harm(victim, Harm(down=True)).decides,
            self._struck.get(victim, 0.0),
        )
        share = effect.decides * (1 - before) / max(1 - most * before, 1e-9)
        self._struck[victim] = before + (1 - before) * effect.decides / max(most, 1e-9)
        able = self._able[victim]
        able[:] = able[0] * effect.next_turn, able[1] * effect.turn_after
        settled = self._doubt * share
        self._doubt -= settled
        if self.world.fighters[victim].side == self._scales.side:
            self._lost += settled
        else:
            self._gained += settled
        return settled


def _threatens(one: Fighter, me: Fighter) -> bool:
    if one.side == me.side or not one.active:
        return False
    shoots = one.weapon is not None and one.weapon.ranged
    return shoots or one.at.distance(me.at) <= one.sheet.basic_move + 2
