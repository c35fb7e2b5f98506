"""Rulings as rows of figures, so that several can be set side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from tutor.engine.core.rulebook import Rule, Rulebook, Step, total
from tutor.engine.core.terms import RollName
from tutor.engine.core.values import changed
from tutor.engine.ruling import Ruling, Situation, rule_on
from tutor.engine.state.events import Noted, Spent, Tallied

Key = tuple[str, str, int]
LOST = ("injury.dismember", "body.brittle:breaks")
"""The notes that tell of a part destroyed."""
_AGAINST_A_WOUND = (RollName.STUN, RollName.CONSCIOUSNESS, RollName.DEATH)
_LATE = (*_AGAINST_A_WOUND, RollName.BALANCE, RollName.SELF_CONTROL)
_BEST_ROLL = 3


class Cell(NamedTuple):
    text: str
    rule: Rule | None = None


class Row(NamedTuple):
    section: str
    label: str
    cells: list[Cell | None]

    def differs(self, among: Sequence[int]) -> bool:
        return len({cell and cell.text for cell in map(self.cells.__getitem__, among)}) > 1


def knockback(situation: Situation, ruling: Ruling) -> int:
    """In yards. It is told after the rolls against a wound, but doesn't depend on them."""
    if ruling.hits and ruling.next_roll and ruling.next_roll.name in _AGAINST_A_WOUND:
        made = dict.fromkeys(_AGAINST_A_WOUND, (_BEST_ROLL,))
        spends = tuple(one for one in situation.spends if one[0] not in made)
        ruling = rule_on(changed(situation, dice={**situation.dice, **made}, spends=spends))
    return sum(cast("int", note.facts["yards"]) for note in ruling.befell("knockback.distance")[:1])


def _sum(rules: Rulebook, section: str, steps: Sequence[Step]) -> Iterator[tuple[str, str, Cell]]:
    for n, step in enumerate(steps):
        rule = rules.rules[step.rule]
        yield (
            section,
            rule.name,
            Cell(str(step.value) if not n else f"{step.value:+}", rule),
        )


def _figures(situation: Situation, ruling: Ruling) -> Iterator[tuple[str, str, Cell]]:
    rules, fighters = situation.rules, ruling.world.fighters

    def rolls(early: bool) -> Iterator[tuple[str, str, Cell]]:
        for name, verdict in ruling.verdicts.items():
            if name is not RollName.LUCK and (name not in _LATE) == early:
                section = f"{name.capitalize()} roll"
                yield from _sum(rules, section, verdict.test.steps)
                yield section, "Target", Cell(str(verdict.test.target))
                if outcome := verdict.outcome:
                    word = "success" if outcome.succeeded else "failure"
                    yield section, "Outcome", Cell(word + "!" * outcome.critical)

    yield from rolls(early=True)
    blow = situation.blow
    if blow.dice and blow.dice.count and (blow.hazard or blow.slam or blow.packed > 1):
        yield "Damage", "Dice", Cell(str(blow.dice).split()[0])
    for n, hit in enumerate(ruling.hits):
        section = f"Damage, hit {n + 1}" if n else "Damage"
        yield from _sum(rules, section, hit.steps)
        yield section, "Injury", Cell(str(hit.injury))
    yield from rolls(early=False)
    for event in ruling.events:
        if isinstance(event, Tallied) and event.what == "pool":
            pool = Cell(str(total(event.steps)), rules.rules["wildcard.pool"])
            yield "Wildcard pool", fighters[event.who].name, pool
        elif isinstance(event, Spent):
            name = f"{fighters[event.spend.by].name}: {event.spend.kind}"
            yield "Wildcard points spent", name, Cell(str(event.cost), rules.rules[event.rule])
        elif isinstance(event, Noted) and event.note.rule == "feint.margin":
            penalty = Cell(str(event.note.facts.get("penalty", 0)), rules.rules["defense.feint"])
            yield "Result", "Penalty to defend", penalty
    for place, who in enumerate(ruling.world.order, 1):
        yield "Turn order", fighters[who].name, Cell(str(place), rules.rules["turn.order"])
    if ruling.won is not None:
        yield "Result", "Contest", Cell("won" if ruling.won else "not won")
    if ruling.defender.holds_on:
        grip = "pinned" if ruling.defender.pinned else "yes"
        yield "Result", "Held", Cell(grip, rules.rules["grapple.attack"])
    if ruling.hits:
        yield "Result", "HP left", Cell(str(ruling.defender.hp), rules.rules["injury.hp"])
        if ruling.shock:
            yield "Result", "Shock", Cell(str(-ruling.shock), rules.rules["injury.shock"])
        if ruling.noted("injury.major"):
            yield "Result", "Major wound", Cell("yes", rules.rules["injury.major"])
        for event in ruling.events:
            if isinstance(event, Noted) and event.note.key.startswith("injury.cripple."):
                yield "Result", "Crippled", Cell("yes", rules.rules[event.note.rule])
        for note in ruling.befell(*LOST):
            yield "Result", "Part lost", Cell("yes", rules.rules[note.rule])
        if yards := knockback(situation, ruling):
            pushed = Cell(str(yards), rules.rules["knockback.distance"])
            yield "Result", "Yards of knockback", pushed
        status = str(ruling.defender.status)
        short = {"unconscious": "out", "knocked out": "out", "ok": "up"}.get(status, status)
        yield "Result", "State", Cell("to roll" if ruling.next_roll else short)


def rows(columns: Sequence[tuple[Situation, Ruling] | None]) -> list[Row]:
    """One row for each figure that any column has. None is a column that was refused."""
    order: list[Key] = []
    cells: dict[Key, list[Cell | None]] = {}
    for n, column in enumerate(columns):
        seen, place = Counter[tuple[str, str]](), 0
        for section, label, cell in _figures(*column) if column else ():
            seen[section, label] += 1
            key = (section, label, seen[section, label])
            if key not in cells:
                order.insert(place, key)
                cells[key] = [None] * len(columns)
            cells[key][n], place = cell, order.index(key) + 1
    sections = sorted(dict.fromkeys(key[0] for key in order), key=lambda name: name == "Result")
    order.sort(key=lambda key: sections.index(key[0]))
    return [Row(key[0], key[1], cells[key]) for key in order]
