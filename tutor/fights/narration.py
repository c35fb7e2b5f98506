"""A lesson's or scenario's prose, with its conditions decided and its figures from the engine."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct, field

from tutor.coach import comparing
from tutor.content.prose import Conditional, Paragraph
from tutor.content.reading.errors import one_of
from tutor.content.reading.spelling import american, fold
from tutor.content.rules import adjustable, rulebooks
from tutor.engine.asking import Need
from tutor.engine.core.dice import Result, Test, chance, plain_test
from tutor.engine.core.rulebook import Refused, Rulebook, Step, total
from tutor.engine.core.terms import (
    Extra,
    Guard,
    Location,
    Maneuver,
    Option,
    Out,
    Posture,
    RollName,
    SpendKind,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.weapon_handling import armed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import melee_skill
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.events import (
    Damaged,
    Declared,
    Defended,
    Event,
    Noted,
    Rolled,
    Spent,
    Tallied,
    cited,
)
from tutor.engine.state.fighter import Fighter
from tutor.fights.referee import Referee
from tutor.language.words_in.order_reader import Reader
from tutor.language.words_out import templates
from tutor.orders.menus import Unreadable
from tutor.orders.order import Order, choice_of, tests_for

_CHOICES = (*Maneuver, *Option, *Guard, *Extra, *SpendKind, "take it")
_HAPPENINGS = ("hit", "hurt", "missed", "defended", "foe missed", "foe defended", "won", "over")
_STATES = ("ok", "stunned", *Out, *Posture, "armed", "unarmed", "shielded")
_OF_A_FIGHTER: dict[str, Callable[[Fighter], object]] = {
    "name": lambda f: f.name,
    "weapon": lambda f: f.weapon and f.weapon.name,
    "move": lambda f: f.sheet.basic_move,
    "aspect": lambda f: next(iter(f.sheet.aspects), None),
    "hp": lambda f: f.hp,
    "full hp": lambda f: f.sheet.hp,
    "wp": lambda f: f.wp,
    "skill": lambda f: f.weapon.skill if f.weapon else melee_skill(f)[1],
    "shield skill": lambda f: f.sheet.shield and f.sheet.shield.skill,
    "shield bonus": lambda f: f.sheet.shield and f.sheet.shield.bonus,
    "damage": lambda f: f.weapon and f.weapon.damage,
    "basic speed": lambda f: f.sheet.basic_speed,
    "fp": lambda f: f.fp,
    **{name: attrgetter(f"sheet.{name}") for name in ("st", "dx", "iq", "ht", "will", "sm")},
    "acc": lambda f: f.weapon and f.weapon.acc,
    "ep": lambda f: sum(a.ep for a in f.sheet.armor if a.protects(Location.TORSO)),
    "dr": lambda f: sum(a.dr for a in f.sheet.armor if a.protects(Location.TORSO)),
}
_OF_A_ROLL: dict[str, Callable[[Test, Result], object]] = {
    "target": lambda test, _: test.target,
    "roll": lambda _, result: result.roll.total,
    "margin": lambda _, result: abs(result.margin),
}
_OF_A_HIT = ("basic", "penetrating", "injury")
_LAST = [f"{name} {part}" for name in RollName for part in _OF_A_ROLL] + [
    *_OF_A_HIT,
    "dice",
    "shock",
    "move",
    "pool",
]
_OF_AN_OUTLOOK = {"works": "chance", "dealt": "dealt", "stops": "stops", "taken": "taken"}
_CRITICALS = {"critical at": "roll.critical_success", "fumble at": "roll.critical_failure"}
_WHOLE = re.compile(r"[+-]?\d{1,9}")
_RULEBOOKS = {f"in {name}": name for name in rulebooks.NAMES}


def _states(fighter: Fighter) -> list[str]:
    shielded = ["shielded"] * bool(fighter.shield)
    return [fighter.status, fighter.posture, "armed" if armed(fighter) else "unarmed", *shielded]


def _parts(blank: str) -> tuple[str, str]:
    kind, _, what = american(blank).partition(":")
    return kind.strip(), what.strip()


class Unavailable(Exception):
    """The fight has gone a way that leaves no such figure."""


class Narrator(Struct, frozen=True):
    referee: Referee
    events: Sequence[Event] = ()
    """What has just happened, which conditions and {last: ...} are about."""
    under: Rulebook | None = None
    """Another rulebook to take the figures from, for comparing."""
    need: Need[Any] | None = None
    """What targets are about, if not the question that the fight is asking."""
    dropped: list[str] = field(default_factory=list)
    """The paragraphs that were left out for want of a figure."""
    quoted: set[str] = field(default_factory=set)
    """The rules whose figures or sources have been given."""

    def holds(self, item: Conditional) -> bool:
        return all(map(self.true, item.when)) and not any(map(self.true, item.unless))

    def tell(self, passage: Iterable[Paragraph]) -> list[str]:
        """A paragraph whose figure can't be had is left out: it would not be true."""
        told = []
        for paragraph in filter(self.holds, passage):
            try:
                told.append(templates.fill(paragraph.text, self.figure))
            except Unavailable:
                self.dropped.append(paragraph.text)
        return told

    def true(self, condition: str) -> bool:
        verb, _, rest = condition.partition(" ")
        if verb == "has":
            return self.referee.rules.has(rest)
        if verb == "reads":
            rule, _, method = rest.partition(" ")
            return (self.referee.rules.method(rule) or "").lower() == method
        if verb == "saw":
            keys = (event.note.key for event in self.events if isinstance(event, Noted))
            return rest in keys or any(rest in cited(event) for event in self.events)
        if verb == "is":
            cast = zip(
                self.referee.scenario.form.fighters, self.referee.fight.world.fighters, strict=True
            )
            states = (f"{entry.name} {state}" for entry, f in cast for state in _states(f))
            return fold(rest) in map(fold, states)
        return fold(rest) in self._choices() if verb == "chose" else condition in self._happenings()

    def _choices(self) -> set[str]:
        you, chosen = self.referee.scenario.you, list[str | None]()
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
        you, world, found = self.referee.scenario.you, self.referee.fight.world, set[str]()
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
            found |= {"over", "won"} if self.referee.scenario.stakes.met(world) else {"over"}
        return found

    def figure(self, blank: str) -> object:
        """Raises `Unavailable` if there is no such figure just now."""
        kind, what = _parts(blank)
        if kind in _RULEBOOKS:
            return changed(self, under=rulebooks.load(_RULEBOOKS[kind])).figure(what)
        rules = self.under or self.referee.rules
        self.quoted.update([what or kind] if kind == "cite" or not what else ())
        if not what:
            value: object = rules.ratio(kind) if rules.has(kind) else None
        elif kind == "cite":
            value = rules.rules[what].cite if what in rules.rules else None
        elif kind == "odds":
            value = templates.percent(chance(rules, plain_test(int(what))))
        elif kind in _CRITICALS:
            self.quoted.add(_CRITICALS[kind])
            value = int(rules.row(_CRITICALS[kind], int(what)))
        elif kind == "row":
            rule, _, key = what.partition(" ")
            self.quoted.add(rule)
            entry = rules.row(rule, int(key)) if rules.has(rule) else None
            value = int(entry) if entry and _WHOLE.fullmatch(entry) else entry
        elif kind == "target":
            value = self._test(what).target
        elif kind == "chance":
            value = templates.percent(chance(rules, self._test(what)))
        elif kind in _OF_AN_OUTLOOK:
            value = self._outlook(kind, what)
        elif kind == "last":
            value = self._last(what)
        else:
            fighter = self.referee.scenario.fighter_named(kind, self.referee.fight.world)
            value = _OF_A_FIGHTER[fold(what)](fighter)
        if value is None:
            raise Unavailable
        return value

    def steps(self, blank: str) -> tuple[Step, ...]:
        """The sum behind a figure, if it is one."""
        kind, what = _parts(blank)
        if kind == "target":
            return self._test(what).steps
        event = self._last_event(what) if kind == "last" else None
        if isinstance(event, Damaged) and what != "dice":
            runs = (event.force, event.armor, event.harm)[: _OF_A_HIT.index(what) + 1]
            return tuple(step for run in runs for step in run)
        if isinstance(event, Rolled):
            return event.test.steps if what.endswith("target") else ()
        return event.steps if isinstance(event, Tallied) else ()

    def _order(self, choice: str) -> tuple[Need[Any], Order]:
        referee, need = self.referee, self.need or self.referee.fight.need
        if need is None:
            raise Unavailable
        need = changed(need, rules=self.under or referee.rules)
        try:
            order = Reader(need, need.who if self.need else referee.you).read(choice)
            if not isinstance(order, Order):
                raise Unavailable
            need.check(order.answer)
            referee.check_intents(order.intents)
        except (Refused, Unreadable) as error:
            raise Unavailable from error
        return need, order

    def _test(self, choice: str) -> Test:
        if not (tests := tests_for(*self._order(choice))):
            raise Unavailable
        return tests[0]

    def _outlook(self, kind: str, choice: str) -> str:
        need, order = self._order(choice)
        if not isinstance(need, TurnNeed | DefenseNeed) or not comparing.has_outlook(
            need, order.answer
        ):
            raise Unavailable
        outlook = comparing.outlook_of(need, choice_of(order))
        value = getattr(outlook, _OF_AN_OUTLOOK[kind])
        return templates.percent(value) if kind in ("works", "stops") else f"{float(value):.1f}"

    def _last_event(self, what: str) -> Event | None:
        name = what.rpartition(" ")[0]
        for event in reversed(self.events):
            hit = isinstance(event, Damaged) and what in (*_OF_A_HIT, "dice")
            tally = isinstance(event, Tallied) and event.what == what
            if hit or tally or (isinstance(event, Rolled) and event.test.name == name):
                return event
        return None

    def _last(self, what: str) -> object:
        event = self._last_event(what)
        if isinstance(event, Rolled):
            return _OF_A_ROLL[what.rpartition(" ")[2]](event.test, event.result)
        if isinstance(event, Damaged) and what == "dice":
            return event.roll.total
        return total(self.steps(f"last: {what}")) if event else None


def mistakes(
    item: Conditional, rules: Rulebook, known_rules: Collection[str], names: list[str]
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
        elif verb == "reads":
            rule, _, method = rest.partition(" ")
            expect(rule, known_rules, "rule")
            expect(
                method,
                [m.lower() for v in adjustable.versions(rule)[:1] for m in v.methods],
                "method",
            )
        elif verb == "is":
            expect(fold(rest), (fold(f"{n} {state}") for n in names for state in _STATES), "state")
        elif verb == "chose":
            expect(fold(rest), map(fold, _CHOICES), "choice")
        else:
            expect(condition, _HAPPENINGS, "condition")
    for blank in templates.blanks(item.text) if isinstance(item, Paragraph) else ():
        kind, what = _parts(blank)
        if kind in _RULEBOOKS:
            kind, what = _parts(what)
        if not what or kind == "cite":
            expect(what or kind, known_rules, "rule")
            if not what and rules.uses(kind) and rules.rules[kind].value is None:
                found.append(f"the rule '{kind}' has no figure.")
        elif kind == "odds" or kind in _CRITICALS:
            expect(what, map(str, range(3, 19)), "target")
        elif kind == "row":
            rule, _, key = what.partition(" ")
            expect(rule, known_rules, "rule")
            if rules.uses(rule) and not rules.rules[rule].table:
                found.append(f"the rule '{rule}' has no table.")
            if not _WHOLE.fullmatch(key):
                found.append(f"a row needs a whole number after its rule, as in '{rule} 2'.")
        elif kind == "last":
            expect(what, _LAST, "figure")
        elif kind not in ("target", "chance", *_OF_AN_OUTLOOK):
            others = ("target", "chance", "last", "odds", "cite", "row", *_OF_AN_OUTLOOK)
            expect(fold(kind), (*map(fold, names), *others), "fighter or kind of figure")
            if fold(kind) in map(fold, names):
                expect(fold(what), _OF_A_FIGHTER, "figure")
    return found
