"""A house's own options, which are declared with an attack or a defense and may have a cost."""

from collections.abc import Iterable

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.rules.conditions import Circumstances, facts_if, parsed
from tutor.engine.rules.injury import consequences
from tutor.engine.state.fighter import Fighter, Mark


def fp(rules: Rulebook, declared: Iterable[str]) -> int:
    return sum(rules.rules[id].fp for id in declared)


def wp(rules: Rulebook, declared: Iterable[str]) -> int:
    return sum(rules.rules[id].wp for id in declared)


def check(now: Circumstances, declared: Iterable[str]) -> None:
    """With a defense among the circumstances, they are declared by the defender."""
    for id in declared:
        now.rules.require(id)
        rule = now.rules.rules[id]
        if rule.defends != (now.defense is not None):
            raise Refused(f"{id}:goes_with", what="a defense" if rule.defends else "an attack")
        if facts_if(parsed(rule.when), now) is None:
            raise Refused(f"{id}:only_when", when=", ".join(rule.when))


def check_points(rules: Rulebook, me: Fighter, declared: tuple[str, ...], times: int = 1) -> None:
    if declared and (cost := wp(rules, declared) * times) > me.wp:
        dearest = max(declared, key=lambda id: rules.rules[id].wp)
        raise Refused(f"{dearest}:costs", who=me.name, cost=cost, left=me.wp)


def marked(rules: Rulebook, me: Fighter, declared: Iterable[str]) -> tuple[Mark, ...]:
    """A fighter's marks, with one for each option whose effect on their own defense lasts."""
    lasting = (id for id in declared if rules.rules[id].lasts and not me.marked(id))
    return (*me.marks, *map(Mark, lasting))


def pay(play: Play, who: int, declared: tuple[str, ...]) -> None:
    for id in declared:
        rule = play.rules.rules[id]
        play.note(who, f"{id}:declared")
        if rule.fp:
            consequences.lose_fp(play, who, f"{id}:tires", rule.fp)
        if rule.wp:
            play.set(who, wp=max(0, play[who].wp - rule.wp))
            play.note(who, f"{id}:paid", cost=rule.wp)
    if (marks := marked(play.rules, play[who], declared)) != play[who].marks:
        play.set(who, marks=marks)


def lapse(play: Play, who: int) -> None:
    for rule in play.rules.own_options:
        play.unmark(who, rule.id)
