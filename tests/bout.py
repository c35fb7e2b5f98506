"""A short fight in which a test types every choice, as a player would, and gives every roll."""

import atexit
import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.content import ruling_files, scenarios
from tutor.content.reading import notation, reader
from tutor.content.rules.rulebook_finder import rulebook as load
from tutor.engine.asking import DiceNeed
from tutor.engine.core.rulebook import Refused
from tutor.engine.fight import Fight
from tutor.engine.rules.attack.criticals import CriticalNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.ruling import rule_on
from tutor.engine.state.events import Damaged, Noted, Rolled, Spent, Tallied, cited
from tutor.language.words_in.order_reader import Reader
from tutor.language.words_out.explain import Explainer
from tutor.orders.order import Order
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import Drawer

OPEN_GROUND = "\n".join(["." * 40] * 9)
CHECK_WORDING = True
EXERCISED = set()
"""Each (rulebook, rule id) that has been cited since this was last cleared."""


def sword(skill=14, **more):
    return {"name": "sword", "skill": skill, "damage": "1d+2 cut", **more}


def exercise(rules, names, events=(), refusal=None):
    """Record the rules cited, and check that all of it can be put into words that fit."""
    if CHECK_WORDING:
        explainer = Explainer(rules, names, deep=True)
        lines = Drawer().lines(
            explainer.parts(events) + (explainer.note(refusal) if refusal else [])
        )
        assert all(len(layout.plain(line)) < 80 for line in lines)
    ids = [id for event in events for id in cited(event)] + ([refusal.rule] if refusal else [])
    EXERCISED.update((rules.reference, id) for id in ids)


@cache
def _scratch():
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    return Path(folder.name)


@cache
def house_with(base, *ids):
    """The path of a house file that only switches some rules on."""
    path = _scratch() / f"{len(list(_scratch().iterdir()))}.yaml"
    form = {"name": "Ours", "extends": base, "rules": dict.fromkeys(ids, True)}
    path.write_text(json.dumps(form), "utf-8")
    return str(path)


def situation(rules, **keys):
    return ruling_files.build(reader.parse(json.dumps(keys), "test"), load(rules))


def ruled(rules, **keys):
    """The ruling on a file with these keys. Raises `Refused`."""
    given = situation(rules, **keys)
    names = [fighter.name for fighter in given.world.fighters]
    try:
        ruling = rule_on(given)
    except Refused as refusal:
        exercise(given.rules, names, refusal=refusal.note)
        raise
    exercise(given.rules, names, ruling.events)
    return ruling


def target_or_refusal(roll, rules, **keys):
    """The target of a ruling's roll, or else the id of the rule that refuses the ruling."""
    try:
        return ruled(rules, **keys).verdicts[roll].test.target
    except Refused as refusal:
        return refusal.note.rule


class Bout:
    """Fighters are keyword arguments, named by their keyword, in the scenario file's form.

    Unless told otherwise the first is on one side and the rest on the other, they stand in a row
    from [10, 4] eastward facing the nearest foe, and they act in the order given: the first has
    Basic Speed 6.75, the next 6.5, then 6.25 and 6. `scenario` adds top-level keys.
    """

    def __init__(self, rules, scenario=None, **fighters):
        self.rules = load(rules)
        self.names = list(fighters)
        listed = [
            {"name": name, "side": "them" if n else "us", "at": [10 + n, 4]}
            | {"basic_speed": 6.75 - n / 4}
            | fighter
            for n, (name, fighter) in enumerate(fighters.items())
        ]
        data = {"title": "Test", "map": OPEN_GROUND, "fighters": listed} | (scenario or {})
        built = scenarios.build("test", reader.parse(json.dumps(data), "test"), self.rules)
        self.fight = Fight.begin(self.rules, built.world)
        exercise(self.rules, self.names, self.fight.log)

    def say(self, who, words):
        """`who` types an answer to the question that the engine has for them."""
        order = self._order(who, words)
        assert not order.intents, "spend with Bout.spend, once the choice is made"
        return self._answer(order.answer)

    def roll(self, name, total, target=None, who=None):
        """Give the next roll, which must be the one named, and check its target if one is given."""
        need = self.need
        assert isinstance(need, DiceNeed), f"expected the {name} roll, not {type(need).__name__}"
        assert need.name == name
        assert who in (None, need.me.name)
        assert target is None or need.test.target == target, need.test.steps
        return self._answer(notation.rolled(str(total)))

    def spend(self, who, words):
        """`who` spends on the roll that is about to be made, or has just been."""
        return self._answer(self._spend(who, words))

    def misses(self, target=None):
        """The attack roll fails, as narrowly as keeps it from grazing."""
        assert self.asked[1] == "attack"
        return self.roll("attack", min(16, self.need.test.target + 2), target)

    def lands(self, damage=None, target=None):
        """The attack roll is made exactly, and isn't defended against."""
        assert self.asked[1] == "attack"
        self.roll("attack", min(16, self.need.test.target), target)
        if self.asked[1] == "defense" and not isinstance(self.need, DiceNeed):
            self.say(self.asked[0], "take it")
        return self if damage is None else self.roll("damage", damage)

    def pick(self, effect):
        """Say what the row just rolled on a critical table does."""
        assert isinstance(self.fight.need, CriticalNeed)
        return self._answer(Reader(self.fight.need, 0).read(effect).answer)

    def refused(self, who, words):
        """The id of the rule that forbids a choice. Nothing changes."""
        return self._refusal(lambda: self.fight.answer(self._order(who, words).answer))

    def refused_spend(self, who, words):
        return self._refusal(lambda: self.fight.answer(self._spend(who, words)))

    @property
    def need(self):
        """What the engine wants next, after declining any spend or critical pick."""
        while isinstance(self.fight.need, SpendNeed | CriticalNeed):
            self._answer(None)
        return self.fight.need

    @property
    def asked(self):
        """Who is wanted next, and for what: turn, defense, sacrifice, compel or a roll's name."""
        need = self.need
        if need is None:
            return None
        kind = type(need).__name__.removesuffix("Need").lower()
        return need.me.name, need.name if isinstance(need, DiceNeed) else kind

    def __getitem__(self, name):
        """A fighter as they truly are, once any pending spend is declined."""
        _ = self.need
        return self.fight.world.fighters[self.names.index(name)]

    def at(self, name):
        """Where a fighter is, as a scenario would give it."""
        return [self[name].at.column, self[name].at.r]

    @property
    def hit(self):
        """The last damage done."""
        return [event for event in self.fight.log if isinstance(event, Damaged)][-1]

    @property
    def outcome(self):
        """The last success roll's outcome, after any spends so far."""
        results = [e.result for e in self.fight.log if isinstance(e, Rolled | Spent) and e.result]
        return results[-1].outcome

    def tally(self, what):
        """The total of the last 'move', 'shock' or 'pool' that was worked out."""
        tallies = [e for e in self.fight.log if isinstance(e, Tallied) and e.what == what]
        return sum(step.value for step in tallies[-1].steps)

    def notes(self, key):
        """The facts of each note with this key."""
        _ = self.need
        return [e.note.facts for e in self.fight.log if isinstance(e, Noted) and e.note.key == key]

    def _order(self, who, words):
        need = self.need
        assert need is not None, "the fight is over"
        assert not isinstance(need, DiceNeed), f"the {need.name} roll comes first"
        assert need.me.name == who, f"{need.me.name} is being asked"
        order = Reader(need, need.who).read(words)
        assert isinstance(order, Order), f"'{words}' is only part of a choice: {order}"
        return order

    def _spend(self, who, words):
        assert isinstance(self.fight.need, SpendNeed), "nobody has a point to spend just now"
        return Reader(self.fight.need, self.names.index(who)).read(words).answer

    def _answer(self, answer):
        told = len(self.fight.log)
        self.fight = self.fight.answer(answer)
        exercise(self.rules, self.names, self.fight.log[told:])
        return self

    def _refusal(self, attempt):
        try:
            attempt()
        except Refused as refusal:
            exercise(self.rules, self.names, refusal=refusal.note)
            return refusal.note.rule
        raise AssertionError("that was allowed")
