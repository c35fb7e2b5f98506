"""A boxer's guard, which is for fists."""

from tutor.engine.core.rulebook import Step, step
from tutor.engine.rules import hooks
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.derived_scores import UNARMED_SKILLS, unarmed_skill


@hooks.modifier("defense.parry.kick")
def _too_high(now: Circumstances) -> list[Step]:
    """Someone who has another art parries with that, once it is the better."""
    best, skills = unarmed_skill(now.me)[1], now.me.sheet.skills
    other = max(skills.get(art, 0) for art in UNARMED_SKILLS if art != "boxing")
    gap = other // 2 - best // 2 if now.rules.method("defense.parry") == "half" else other - best
    return (
        [step("defense.parry.kick", loss)]
        if (loss := max(gap, now.rules.number("defense.parry.kick")))
        else []
    )
