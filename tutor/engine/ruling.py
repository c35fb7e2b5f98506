"""One exchange with everything declared beforehand, taken as far as its dice go."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct, field

from tutor.engine.asking import Answer, DiceNeed, Need, Play, Unanswered
from tutor.engine.core.dice import Roll, Test
from tutor.engine.core.rulebook import Note, Refused, Rulebook, total
from tutor.engine.core.terms import Critical, Option, Outcome, RollName, SpendKind, Term
from tutor.engine.core.values import changed
from tutor.engine.rules import luck, own_options
from tutor.engine.rules.attack import contests, struggles
from tutor.engine.rules.attack.attack_target import attack_test
from tutor.engine.rules.attack.criticals import CriticalNeed
from tutor.engine.rules.attack.exchange import Hits, exchange, follow_up
from tutor.engine.rules.attack.legal_blows import check_blow
from tutor.engine.rules.attack.weapon_handling import check_limbs
from tutor.engine.rules.defense import defense_roll
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import coming_shock
from tutor.engine.rules.injury import hazards
from tutor.engine.rules.turns import turn_order
from tutor.engine.rules.wildcards import story_spends
from tutor.engine.rules.wildcards.roll_spends import SpendNeed, boost_steps
from tutor.engine.state.declarations import Blow, Defense, Fall, Spend
from tutor.engine.state.events import Damaged, Event, Noted, Rolled, Spent
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_ATTACKERS_ROLLS = (
    RollName.ATTACK,
    RollName.DISARM,
    RollName.FEINT,
    RollName.DAMAGE,
    RollName.CONTEST,
)


class Subject(Term):
    """What is in question. The first three are where an exchange starts."""

    ATTACK = "attack"
    DEFENSE = "defense"
    DAMAGE = "damage"
    FEINT = "feint"
    ORDER = "order"
    POOL = "pool"
    STRUGGLE = "struggle"

    @property
    def is_blow(self) -> bool:
        return self in (Subject.ATTACK, Subject.DEFENSE, Subject.DAMAGE)


class Situation(Struct, frozen=True):
    rules: Rulebook
    world: World
    blow: Blow
    defense: Defense | None = None
    backup: Defense | None = None
    spends: tuple[tuple[RollName, Spend], ...] = ()
    dice: Mapping[RollName, tuple[int | None, ...]] = field(default_factory=dict)
    """Each roll's totals in order, with None for one yet to come. A lone total serves for all."""
    critical: Critical | None = None
    subject: Subject = Subject.ATTACK
    unplayed: tuple[str, ...] = ()
    """Facts that were stated, and that play no part."""
    luck: RollName | None = None
    """The roll that Luck is used on, if it fails."""

    @property
    def left_out(self) -> list[str]:
        return [*self.world.left_out, *self.unplayed]


class Verdict(Struct, frozen=True):
    """A roll as it stands: its test with any boosts, and its outcome after all spends."""

    test: Test
    outcome: Outcome | None = None


class Ruling(Struct, frozen=True):
    events: tuple[Event, ...]
    verdicts: Mapping[RollName, Verdict]
    world: World
    defender: Fighter
    shock: int
    next_roll: DiceNeed | None
    won: bool | None = None
    """How a struggle came out for the attacker."""

    @property
    def hits(self) -> list[Damaged]:
        return [e for e in self.events if isinstance(e, Damaged) and e.who == self.defender.id]

    def befell(self, *prefixes: str) -> list[Note]:
        """The notes about the defender that start in one of some ways."""
        notes = (e.note for e in self.events if isinstance(e, Noted) and e.who == self.defender.id)
        return [note for note in notes if note.key.startswith(prefixes)]

    def noted(self, prefix: str) -> bool:
        return any(isinstance(e, Noted) and e.note.key.startswith(prefix) for e in self.events)


def roller(blow: Blow, name: str) -> int:
    return blow.attacker if name in _ATTACKERS_ROLLS else blow.defender


def rule_on(situation: Situation, roll: Callable[[DiceNeed], Roll] | None = None) -> Ruling:
    """`roll` supplies missing dice. Raises `Refused` for an illegal declaration or spend."""
    rules, blow = situation.rules, situation.blow
    verdicts = {test.name: Verdict(test) for test in _declared_tests(situation)}
    declarations, results = _Declarations(situation, roll), list[bool | None]()
    play = Play(rules, situation.world, (), declarations)
    need = play.run(lambda play: results.append(resolve(play, situation)))
    for event in play.events:
        if isinstance(event, Rolled | Spent) and event.test and event.result:
            verdicts[event.test.name] = Verdict(event.test, event.result.outcome)
    if isinstance(need, DiceNeed) and need.test is not None:
        verdicts[need.name] = Verdict(need.test)
    _check_unoffered_spends(situation, play)
    defender = play[blow.defender]
    shock = total(coming_shock(rules, defender))
    waiting = None
    if isinstance(need, DiceNeed):
        waiting = changed(need, nth=declarations.asked[need.name] - 1)
    won = next(iter(results), None)
    return Ruling(tuple(play.events), verdicts, play.world, defender, shock, waiting, won)


def resolve(play: Play, situation: Situation) -> bool | None:
    """For a struggle, say whether it was won."""
    blow = situation.blow
    match situation.subject:
        case Subject.ATTACK:
            exchange(play, blow)
        case Subject.DEFENSE:
            defense = defense_roll.name_defense(play, blow, hits=blow.shots)
            count = defense_roll.meet(play, blow, blow.shots, defense)
            follow_up(play, blow, Hits(blow.defender, blow.location, count))
        case Subject.STRUGGLE:
            assert blow.weapon.feat is not None
            return struggles.struggle(play, blow.attacker, blow.defender, blow.weapon.feat)
        case Subject.DAMAGE:
            if isinstance(blow.hazard, Fall) and not hazards.tell_fall(
                play, blow.defender, blow.hazard
            ):
                return None
            critical = situation.critical is not None or RollName.CRITICAL in situation.dice
            follow_up(play, blow, Hits(blow.defender, blow.location, 1, critical))
        case Subject.FEINT:
            play.rules.require(blow.maneuver.rule)
            if blow.weapon.ranged:
                raise Refused("maneuver.feint:melee", weapon=blow.weapon.name)
            contests.feint(play, blow.attacker, blow.defender, blow.maneuver, blow.weapon)
        case Subject.ORDER:
            turn_order.set_order(play)
        case Subject.POOL:
            play.rules.require("wildcard.pool")
            story_spends.show_pools(play)
    return None


def _declared_tests(situation: Situation) -> list[Test]:
    """Check what was declared before any die, and return its rolls with their boosts."""
    rules, world, blow = situation.rules, situation.world, situation.blow
    tests = {}
    if blow.hazard is not None:
        rules.require("fall.damage" if isinstance(blow.hazard, Fall) else "blast.damage")
    if any(one.holds_on for one in world.fighters):
        rules.require("grapple.attack")
    if situation.luck is not None:
        rules.require(luck.RULE)
        if not luck.is_left(rules, lucky := world.fighters[roller(blow, situation.luck)]):
            raise Refused("trait.luck:none", who=lucky.name)
    if situation.subject.is_blow:
        check_blow(rules, world, blow)
    if situation.subject is Subject.ATTACK:
        attacker = world.fighters[blow.attacker]
        check_limbs(attacker, blow.weapon)
        own_options.check_points(rules, attacker, blow.own)
        if attacker.unready and not blow.weapon.bare:
            raise Refused("weapon.unready:no", who=attacker.name, weapon=blow.weapon.name)
        tests[RollName.ATTACK] = attack_test(rules, world, blow)
    if (defense := situation.defense) is not None:
        need = DefenseNeed(rules, world, blow.defender, blow)
        need.check(defense)
        tests[RollName.DEFENSE] = need.test(defense)
        if situation.backup is not None:
            if need.me.option is not Option.DOUBLE_DEFENSE:
                raise Refused("option.double_defense:not_taken", who=need.me.name)
            after = world.with_fighter(changed(need.me, used=need.me.used + defense.uses))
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
        self.asked: Counter[RollName] = Counter()
        """A file lists the totals of one name in order, whoever rolls them."""

    def __call__(self, need: Need[Any]) -> Answer | Unanswered:
        situation = self._situation
        if isinstance(need, DefenseNeed):
            return situation.backup if need.failed else situation.defense
        if isinstance(need, CriticalNeed):
            return situation.critical
        if isinstance(need, luck.LuckNeed):
            return need.test.name is situation.luck
        if isinstance(need, SpendNeed):
            for entry in self._spends:
                name, spend = entry
                if name is need.test.name and (spend.kind is SpendKind.BOOST) == (not need.result):
                    self._spends.remove(entry)
                    return spend
            return None
        assert isinstance(need, DiceNeed)
        totals = situation.dice.get(need.name, ())
        shared = len(totals) == 1 and need.name is not RollName.ORDER
        nth = 0 if shared else self.asked[need.name]
        self.asked[need.name] += 1
        given = totals[nth] if nth < len(totals) else None
        if given is not None:
            return Roll(given)
        if self._roll is not None:
            return self._roll(need)
        return None if need.optional else Unanswered.YET
