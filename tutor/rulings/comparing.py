"""One ruling under every rulebook."""

from tutor.content import ruling_files
from tutor.content.reading.reader import Document
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Note
from tutor.engine.core.terms import MEASURED, Location, Maneuver
from tutor.engine.core.values import changed
from tutor.engine.ruling import Ruling, Situation
from tutor.engine.state.declarations import Defense
from tutor.rulings.case import Case, outcome_of


def under_each(case: Case) -> list[Situation]:
    """The shipped rulebooks, and then the table's own."""
    books = rulebooks.every() + [case.rules] * bool(case.rules.path)
    return [ruling_files.build(Document.of(case.data), rules, visiting=True) for rules in books]


def adapted(
    situation: Situation, seed: int | None = None
) -> tuple[Situation, Ruling | Note, list[Note]]:
    """The ruling without the choices that its rulebook lacks, and the refusal of each of those."""
    left_out: list[Note] = []
    while isinstance(outcome := outcome_of(situation, seed), Note) and outcome.key.endswith(":off"):
        if (simpler := _without(situation, outcome.rule)) == situation:
            break
        situation = simpler
        left_out.append(outcome)
    return situation, outcome, left_out


def _without(situation: Situation, rule: str) -> Situation:
    def plainer(defense: Defense | None) -> Defense | None:
        return defense and changed(
            defense, extras=tuple(e for e in defense.extras if e.rule != rule)
        )

    blow = situation.blow
    plain: dict[str, dict[str, object]] = {
        "location.choice": {"location": Location.TORSO},
        "attack.chinks": {"chinks": False},
        "attack.deceptive": {"deceptive": 0},
        "attack.rapid_strike": {"rapid": False},
        "attack.dual": {"dual": False, "paired": False},
        "attack.telegraphic": {"telegraphic": False},
        "cover.pop_up": {"pop_up": False},
        **{
            one.rule: {"maneuver": Maneuver.ATTACK, "option": None, "two_steps": False}
            for one in MEASURED
        },
    }
    return changed(
        situation,
        blow=changed(
            blow, effort=tuple(e for e in blow.effort if e.rule != rule), **plain.get(rule, {})
        ),
        defense=plainer(situation.defense),
        backup=plainer(situation.backup),
        spends=() if rule == "wildcard.pool" else situation.spends,
        luck=None if rule == "trait.luck" else situation.luck,
    )
