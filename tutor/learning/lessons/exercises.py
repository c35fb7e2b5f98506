"""Making an exercise of a figure or a fact, for a prediction or for one of a lesson's questions."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress

from tutor.content.question_form import TrapForm
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Refused, Rulebook, Step, total
from tutor.engine.core.values import changed
from tutor.fights.narration import Narrator, Unavailable
from tutor.fights.outputs import YES_OR_NO, Exercise, Slip
from tutor.language.words_out import wording
from tutor.learning import slips

_TOTALS = {
    "basic": "Basic damage",
    "penetrating": "Past the armor",
    "injury": "Injury",
    "shock": "Shock",
    "move": "Yards",
    "pool": "Points",
}


def yes_or_no(ask: list[str], whether: Sequence[str], narrator: Narrator) -> Exercise:
    seen = [words[4:].partition(":")[0] for words in whether if words.startswith("saw ")]
    answer = YES_OR_NO[not all(map(narrator.true, whether))]
    return Exercise(
        ask, frozenset([answer]), list(filter(narrator.referee.rules.has, seen)), YES_OR_NO
    )


def _elsewhere(
    under: Callable[[Rulebook], Sequence[Step]], ours: str
) -> Iterator[tuple[int, Slip]]:
    for name in (name for name in ("book", "primer", "simple") if name != ours):
        with suppress(Unavailable, Refused, BadInput):
            if steps := under(rulebooks.load(name)):
                yield total(steps), slips.under_other_rules(name)


def number(
    ask: list[str],
    answer: int,
    steps: Sequence[Step],
    blank: str,
    traps: Sequence[TrapForm],
    narrator: Narrator,
    under: Callable[[Rulebook], Sequence[Step]],
    unmet: Collection[str],
) -> Exercise:
    """`under` gives the same sum by another rulebook. Any rule in `unmet` is told, not asked."""
    rules, what = narrator.referee.rules, blank.rpartition(" ")[2]
    # A question about injury states the basic damage, so no slip can be in that.
    given = len(narrator.steps("last: basic")) if what in ("injury", "penetrating") else 1
    causes = slips.of_sum(rules, steps, given, _elsewhere(under, rules.base))
    for trap in reversed(traps):
        with suppress(Unavailable):
            if isinstance(guess := narrator.figure(trap.answer), int) and guess != answer:
                causes[guess] = Slip(" ".join(changed(narrator, dropped=[]).tell(trap.say)))
    news = [
        f"{wording.label(rules, step)} ({step.value:+})"
        for step in steps[given:]
        if step.value and (step.rule in unmet or rules.rules[step.rule].own)
    ]
    if news:
        ask = [*ask[:-1], f"This counts too: {'; '.join(news)}.", ask[-1]]
    used = [step.rule for step in steps if step.rule not in unmet]
    if not steps and rules.uses(blank):
        used = [blank]
    return Exercise(
        ask, answer, used, steps=tuple(steps), total=_TOTALS.get(what, "Target"), slips=causes
    )
