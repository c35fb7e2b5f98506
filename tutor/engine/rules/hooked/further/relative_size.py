"""Size Modifier in melee, counted from the attacker's own."""

from tutor.engine.core.rulebook import Step, step
from tutor.engine.rules import hooks
from tutor.engine.rules.conditions import Circumstances


@hooks.modifier("size.relative")
def _difference(now: Circumstances) -> list[Step]:
    assert now.foe is not None
    own, sm = now.me.sheet.sm, now.foe.sheet.sm
    gap = min(sm - own, now.rules.number("size.relative"))
    return [step("size.relative", gap, sm=sm, own=own)] if sm or own else []
