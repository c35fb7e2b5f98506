"""One exchange with everything declared beforehand, taken as far as its dice go."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.attack import attack_test, check_blow
from tutor.engine.body import coming_shock
from tutor.engine.choices import Blow, Defense, Spend
from tutor.engine.criticals import CriticalNeed
from tutor.engine.defense import DefenseNeed
from tutor.engine.dice import Roll, Test
from tutor.engine.events import Damaged, Event, Noted, Rolled, Spent
from tutor.engine.exchange import exchange
from tutor.engine.fighter import Fighter, changed
from tutor.engine.play import Answer, DiceNeed, Need, Play, Unanswered
from tutor.engine.rules import Refused, Rulebook, total
from tutor.engine.terms import Critical, Option, Outcome, RollName, SpendKind
from tutor.engine.wildcards import SpendNeed, boost_steps
from tutor.engine.world import World

_ATTACKERS_ROLLS = (RollName.ATTACK, RollName.DISARM)


@dataclass(frozen=True)
class Situation:
    rules: Rulebook
    world: World
    blow: Blow
    defense: Defense | None = None
    backup: Defense | None = None
    spends: tuple[tuple[RollName, Spend], ...] = ()
    dice: Mapping[RollName, tuple[int, ...]] = field(default_factory=dict)
    """Each roll's totals in order. A single total serves however often the roll is made."""
    critical: Critical | None = None


@dataclass(frozen=True)
class Verdict:
    """A roll as it stands: its test with any boosts, and its outcome after all spends."""

    test: Test
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Ruling:
    events: tuple[Event, ...]
    verdicts: Mapping[RollName, Verdict]
    world: World
    defender: Fighter
    shock: int
    next_roll: DiceNeed | None

    @property
    def hits(self) -> list[Damaged]:
        return [event for event in self.events if isinstance(event, Damaged)]

    def noted(self, prefix: str) -> bool:
        return any(isinstance(e, Noted) and e.note.key.startswith(prefix) for e in self.events)


def roller(blow: Blow, name: RollName) -> int:
    return blow.attacker if name in _ATTACKERS_ROLLS else blow.defender


def rule_on(situation: Situation, roll: Callable[[DiceNeed], Roll] | None = None) -> Ruling:
    """`roll` supplies missing dice. Raises `Refused` for an illegal declaration or spend."""
    rules, blow = situation.rules, situation.blow
    verdicts = {test.name: Verdict(test) for test in _declared_tests(situation)}
    play = Play(rules, situation.world, (), _Declarations(situation, roll))
    need = play.run(lambda play: exchange(play, blow))
    for event in play.events:
        if isinstance(event, Rolled | Spent) and event.test and event.result:
            verdicts[event.test.name] = Verdict(event.test, event.result.outcome)
    if isinstance(need, DiceNeed) and need.test is not None:
        verdicts[need.name] = Verdict(need.test)
    _check_unoffered_spends(situation, play)
    defender = play[blow.defender]
    shock = total(coming_shock(rules, defender))
    waiting = need if isinstance(need, DiceNeed) else None
    return Ruling(tuple(play.events), verdicts, play.world, defender, shock, waiting)


def _declared_tests(situation: Situation) -> list[Test]:
    """Check what was declared before any die, and return its rolls with their boosts."""
    rules, world, blow = situation.rules, situation.world, situation.blow
    check_blow(rules, world, blow)
    tests = {RollName.ATTACK: attack_test(rules, world, blow)}
    if (defense := situation.defense) is not None:
        need = DefenseNeed(rules, world, blow.defender, blow)
        need.check(defense)
        tests[RollName.DEFENSE] = need.test(defense)
        if situation.backup is not None:
            if need.me.option is not Option.DOUBLE_DEFENSE:
                raise Refused("option.double_defense:not_taken", who=need.me.name)
            spent = [str(extra) for extra in defense.extras if not extra.tires]
            after = world.with_fighter(changed(need.me, used=(*need.me.used, *spent)))
            need = DefenseNeed(rules, after, blow.defender, blow, False, defense.guard)
            need.check(situation.backup)
            tests[RollName.BACKUP] = need.test(situation.backup)
    made: dict[RollName, tuple[Spend, ...]] = {}
    for name, spend in situation.spends:
        if spend.kind is SpendKind.BOOST:
            test = tests.get(name, Test(name, roller(blow, name), ()))
            window = SpendNeed(rules, world, test.who, test, None, made.get(name, ()))
            window.check(spend)
            made[name] = (*made.get(name, ()), spend)
            spender = world.fighters[spend.by]
            world = world.with_fighter(changed(spender, wp=spender.wp - window.cost(spend)))
            if name in tests:
                tests[name] = test.plus(*boost_steps(rules, spend))
    return list(tests.values())


def _check_unoffered_spends(situation: Situation, play: Play) -> None:
    """With every pool empty the engine offers no spend, so a declared one is refused here."""
    left = list(situation.spends)
    for event in play.events:
        if isinstance(event, Spent) and event.test is not None:
            left.remove((event.test.name, event.spend))
    for event in play.events:
        for name, spend in left:
            if isinstance(event, Rolled) and event.test.name is name:
                SpendNeed(play.rules, play.world, event.test.who, event.test).check(spend)


class _Declarations:
    """Answers the engine from a situation."""

    def __init__(self, situation: Situation, roll: Callable[[DiceNeed], Roll] | None) -> None:
        self._situation, self._roll = situation, roll
        self._spends = list(situation.spends)

    def __call__(self, need: Need[Any]) -> Answer | Unanswered:
        situation = self._situation
        if isinstance(need, DefenseNeed):
            return situation.backup if need.failed else situation.defense
        if isinstance(need, CriticalNeed):
            return situation.critical
        if isinstance(need, SpendNeed):
            for entry in self._spends:
                name, spend = entry
                if name is need.test.name and (spend.kind is SpendKind.BOOST) == (not need.result):
                    self._spends.remove(entry)
                    return spend
            return None
        assert isinstance(need, DiceNeed)
        totals = situation.dice.get(need.name, ())
        if len(totals) == 1 or need.nth < len(totals):
            return Roll(totals[min(need.nth, len(totals) - 1)])
        if self._roll is not None:
            return self._roll(need)
        return None if need.optional else Unanswered.YET
