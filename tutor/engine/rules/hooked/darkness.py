"""Poor light, or a foe who can't be seen."""

from tutor.engine.core.rulebook import Step, step
from tutor.engine.rules import hooks
from tutor.engine.rules.conditions import Circumstances


@hooks.modifier("attack.darkness")
def _penalty(now: Circumstances) -> list[Step]:
    assert now.blow is not None
    return [step("attack.darkness", max(now.blow.darkness, now.rules.number("attack.darkness")))]
