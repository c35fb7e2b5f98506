"""A lesson's or scenario's prose, with its conditions decided and its figures from the engine."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tutor.engine.actions import TurnNeed, strikes
from tutor.engine.body import melee_skill
from tutor.engine.choices import Action, Defense, Spend
from tutor.engine.defense import DefenseNeed
from tutor.engine.dice import Result, Test, chance
from tutor.engine.events import Damaged, Declared, Defended, Event, Noted, Rolled, Spent, cited
from tutor.engine.fighter import Fighter
from tutor.engine.rules import Refused, Rulebook, step
from tutor.engine.terms import Extra, Guard, Maneuver, Option, RollName, SpendKind
from tutor.engine.wildcards import boost_steps
from tutor.files.errors import one_of
from tutor.files.prose import Conditional, Paragraph
from tutor.files.spelling import fold
from tutor.play import templates
from tutor.play.orders import Order
from tutor.play.reading import reader_for
from tutor.play.session import Session
from tutor.play.words import Unreadable

_CHOICES = (*Maneuver, *Option, *Guard, *Extra, *SpendKind, "take it")
_HAPPENINGS = ("hit", "hurt", "missed", "defended", "foe missed", "foe defended", "won", "over")
_OF_A_FIGHTER: dict[str, Callable[[Fighter], object]] = {
    "hp": lambda f: f.hp,
    "full hp": lambda f: f.sheet.hp,
    "wp": lambda f: f.wp,
    "skill": lambda f: f.weapon.skill if f.weapon else melee_skill(f)[1],
    "shield skill": lambda f: f.sheet.shield and f.sheet.shield.skill,
    "damage": lambda f: f.weapon and f.weapon.damage,
    "basic speed": lambda f: f.sheet.basic_speed,
    "dr": lambda f: sum(layer.dr for layer in f.sheet.armor),
}
_OF_A_ROLL: dict[str, Callable[[Test, Result], object]] = {
    "target": lambda test, _: test.target,
    "roll": lambda _, result: result.roll.total,
    "margin": lambda _, result: abs(result.margin),
}
_OF_A_HIT = ("basic", "penetrating", "injury")
_LAST = [f"{name} {part}" for name in RollName for part in _OF_A_ROLL] + list(_OF_A_HIT)


class _Unavailable(Exception):
    """The fight has gone a way that leaves no such figure."""


def tests_for(session: Session, order: Order) -> list[Test]:
    """The rolls that an order would lead to, with its boosts."""
    need, answer = session.fight.need, order.answer
    tests = []
    if isinstance(need, TurnNeed) and isinstance(answer, Action) and strikes(answer):
        tests = [test for _, test in need.preview(answer)]
    elif isinstance(need, DefenseNeed) and isinstance(answer, Defense):
        tests = [need.test(answer)]
    aspects = iter(session.fight.world.fighters[session.you].sheet.aspects)
    for intent in order.intents:
        if tests and not intent.hinder:
            boost = Spend(session.you, SpendKind.BOOST, intent.aspect or next(aspects, None))
            tests[0] = tests[0].plus(*boost_steps(session.rules, boost))
    return tests


@dataclass(frozen=True)
class Narrator:
    session: Session
    events: Sequence[Event] = ()
    """What has just happened, which conditions and {last: ...} are about."""

    def holds(self, item: Conditional) -> bool:
        return all(map(self._true, item.when)) and not any(map(self._true, item.unless))

    def tell(self, passage: Iterable[Paragraph]) -> list[str]:
        """A paragraph whose figure can't be had is left out: it would not be true."""
        told = []
        for paragraph in filter(self.holds, passage):
            try:
                told.append(templates.fill(paragraph.text, self._figure))
            except _Unavailable:
                continue
        return told

    def _true(self, condition: str) -> bool:
        verb, _, rest = condition.partition(" ")
        if verb == "has":
            return self.session.rules.has(rest)
        if verb == "saw":
            keys = (event.note.key for event in self.events if isinstance(event, Noted))
            return rest in keys or any(rest in cited(event) for event in self.events)
        return fold(rest) in self._choices() if verb == "chose" else condition in self._happenings()

    def _choices(self) -> set[str]:
        you, chosen = self.session.you, list[str | None]()
        for event in self.events:
            if isinstance(event, Declared) and event.who == you:
                chosen += [event.action.maneuver, event.action.option]
            elif isinstance(event, Defended) and event.who == you:
                defense = event.defense
                chosen += [defense.guard, *defense.extras] if defense else ["take it"]
            elif isinstance(event, Spent) and event.spend.by == you:
                chosen.append(event.spend.kind)
        return {fold(word) for word in chosen if word}

    def _happenings(self) -> set[str]:
        you, world, found = self.session.you, self.session.fight.world, set[str]()
        final: dict[tuple[int, RollName], Result] = {}
        for event in self.events:
            if isinstance(event, Damaged) and event.injury:
                found.add("hurt" if event.who == you else "hit")
            elif isinstance(event, Rolled | Spent) and event.test and event.result:
                final[event.test.who, event.test.name] = event.result
        for (who, name), result in final.items():
            whose = "" if who == you else "foe "
            if name is RollName.ATTACK and not result.succeeded:
                found.add(f"{whose}missed")
            elif name in (RollName.DEFENSE, RollName.BACKUP) and result.succeeded:
                found.add(f"{whose}defended")
        if world.over:
            found |= {"over", "won"} if self.session.scenario.goal_met(world) else {"over"}
        return found

    def _figure(self, blank: str) -> object:
        rules = self.session.rules
        kind, _, what = (part.strip() for part in blank.partition(":"))
        if not what:
            value: object = rules.ratio(kind) if rules.has(kind) else None
        elif kind == "cite":
            value = rules.rules[what].cite if what in rules.rules else None
        elif kind == "odds":
            plain = Test(RollName.ATTACK, 0, (step("roll.success", int(what)),))
            value = templates.percent(chance(rules, plain))
        elif kind in ("target", "chance"):
            test = self._test(what)
            value = test.target if kind == "target" else templates.percent(chance(rules, test))
        elif kind == "last":
            value = self._last(what)
        else:
            fighters = self.session.fight.world.fighters
            fighter = next(f for f in fighters if fold(f.name) == fold(kind))
            value = _OF_A_FIGHTER[fold(what)](fighter)
        if value is None:
            raise _Unavailable
        return value

    def _test(self, choice: str) -> Test:
        session = self.session
        try:
            if session.fight.need is not None:
                order = reader_for(session.fight.need, session.you).read(choice)
                if isinstance(order, Order):
                    session.check(order)
                    if tests := tests_for(session, order):
                        return tests[0]
        except (Refused, Unreadable) as error:
            raise _Unavailable from error
        raise _Unavailable

    def _last(self, what: str) -> object:
        name, _, part = what.rpartition(" ")
        for event in reversed(self.events):
            if isinstance(event, Damaged) and what in _OF_A_HIT:
                return getattr(event, what)
            if isinstance(event, Rolled) and event.test.name == name:
                return _OF_A_ROLL[part](event.test, event.result)
        return None


def mistakes(
    item: Conditional, rules: Rulebook, known_rules: set[str], names: list[str]
) -> list[str]:
    """What is wrong with the conditions and figures of a paragraph or a branch."""
    found = []

    def expect(word: str, known: Iterable[str], what: str) -> None:
        if word not in (known := list(known)):
            found.append(one_of(word, known, what))

    for condition in (*item.when, *item.unless):
        verb, _, rest = condition.partition(" ")
        if verb in ("has", "saw"):
            expect(rest.partition(":")[0], known_rules, "rule")
        elif verb == "chose":
            expect(fold(rest), map(fold, _CHOICES), "choice")
        else:
            expect(condition, _HAPPENINGS, "condition")
    for blank in templates.blanks(item.text) if isinstance(item, Paragraph) else ():
        kind, _, what = (part.strip() for part in blank.partition(":"))
        if not what or kind == "cite":
            expect(what or kind, known_rules, "rule")
            if not what and rules.has(kind) and rules.rules[kind].value is None:
                found.append(f"the rule '{kind}' has no figure.")
        elif kind == "odds":
            expect(what, map(str, range(3, 19)), "target")
        elif kind == "last":
            expect(what, _LAST, "figure")
        elif kind not in ("target", "chance"):
            expect(fold(kind), map(fold, names), "fighter")
            expect(fold(what), _OF_A_FIGHTER, "figure")
    return found
