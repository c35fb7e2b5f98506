"""The damage of a point that is set to meet a charge."""

from tutor.engine.core.rulebook import Step
from tutor.engine.rules import hooks
from tutor.engine.rules.conditions import Circumstances


@hooks.modifier("option.stop_thrust")
def _bonus(now: Circumstances) -> list[Step]:
    assert now.blow is not None
    return now.rules.steps("option.stop_thrust", now.blow.charge // 2, yards=now.blow.charge)
