"""The modifiers that apply to a roll: those that are only data, and those with a hook."""

from collections.abc import Callable
from functools import lru_cache
from typing import cast

from msgspec import Struct

from tutor.engine.core.rulebook import Rule, Rulebook, Step
from tutor.engine.rules import hooks
from tutor.engine.rules.conditions import COUNTS, Circumstances, Clause, Word, facts_if, parsed

FOE = "foe "
"""Before a defense in an option's effects: that of whoever the blow is aimed at."""


class _Entry(Struct, frozen=True):
    rule: Rule
    clauses: tuple[Clause, ...]
    count: Word | None
    hook: Callable[[Circumstances], list[Step]] | None

    def steps(self, now: Circumstances) -> list[Step]:
        rule = self.rule
        given = rule.own and rule.id in now.me.sheet.modifiers
        by_itself = bool(self.clauses or self.count or self.hook)
        facts = {} if given else facts_if(self.clauses, now) if by_itself else None
        if facts is None:
            return []
        if self.hook is not None:
            return self.hook(now)
        times = 1
        if self.count is not None:
            subject = getattr(now, self.count.about)
            times = 0 if subject is None else cast(int, self.count.read(subject, now))
            facts[str(self.count.fact)] = times
        facts |= {} if now.blow is None else {"weapon": now.blow.weapon.name}
        facts |= {} if now.defense is None else {"guard": now.defense.guard}
        return now.rules.steps(rule.id, times, **facts)


@lru_cache(256)
def _entries(rules: Rulebook, rolls: tuple[str, ...]) -> list[_Entry]:
    return [
        _Entry(
            rule,
            parsed(rule.when),
            COUNTS[rule.per] if rule.per else None,
            hooks.modifier.of(rule.id),
        )
        for rule in rules.rules.values()
        if rule.enabled and rule.roll in rolls
    ]


def _of_options(now: Circumstances, rolls: tuple[str, ...]) -> list[Step]:
    blow, steps = now.blow, []
    striking = blow is not None and blow.attacker == now.me.id
    for rule in now.rules.own_options:
        in_the_blow = blow is not None and rule.id in blow.own
        mine = (in_the_blow and striking) or bool(now.me.marked(rule.id))
        mine |= now.defense is not None and rule.id in now.defense.own
        for roll, value in rule.effects:
            theirs = roll.startswith(FOE)
            applies = in_the_blow and not striking if theirs else mine
            # A mark is for its owner's defenses, and not for a second blow that lacks the option.
            if applies and roll.removeprefix(FOE) in rolls and (in_the_blow or not striking):
                steps.append(Step(rule.id, value, {}))
    return steps


class Modifiers:
    """A sum takes those that have a set place in it, and ends with the rest."""

    def __init__(self, now: Circumstances, *rolls: str) -> None:
        steps = [step for entry in _entries(now.rules, rolls) for step in entry.steps(now)]
        if now.rules.own_options:
            steps += _of_options(now, rolls)
        replaced = {now.rules.rules[step.rule].replaces for step in steps}
        self.rest = [step for step in steps if step.rule not in replaced]

    def take(self, *families: str) -> list[Step]:
        """The steps whose ids are each of these in turn, or go on from it."""
        taken: list[Step] = []
        for family in families if self.rest else ():
            taken += [step for step in self.rest if f"{step.rule}.".startswith(f"{family}.")]
            self.rest = [step for step in self.rest if step not in taken]
        return taken
