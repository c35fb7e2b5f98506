"""Seeing in the dark, and seeing all round."""

from tutor.engine.core.rulebook import Refused, Step, step
from tutor.engine.core.terms import Arc, Guard, Trait
from tutor.engine.rules import hooks
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Defense


@hooks.modifier("trait.night_vision")
def _less_dark(now: Circumstances) -> list[Step]:
    assert now.blow is not None
    if not now.rules.has("attack.darkness"):
        return []
    blind, level = now.rules.number("attack.darkness"), now.me.level(Trait.NIGHT_VISION)
    whole, dim = now.blow.darkness, now.blow.darkness - now.blow.unseen
    gain = max(blind, whole + min(level, -dim)) - max(blind, whole) if dim > blind else 0
    return [step("trait.night_vision", gain, level=level)] if gain else []


@hooks.modifier("trait.wide_sight")
def _no_blind_side(now: Circumstances) -> list[Step]:
    name = (
        "360\N{DEGREE SIGN} Vision" if now.me.has(Trait.ALL_ROUND_VISION) else "Peripheral Vision"
    )
    return [step("trait.wide_sight", -now.rules.number("defense.side"), trait=name)]


@hooks.checking_defense("trait.wide_sight")
def _no_block_behind(need: DefenseNeed, defense: Defense) -> None:
    if defense.guard is Guard.BLOCK and need.blow.arc is Arc.BACK:
        raise Refused("trait.wide_sight:block", who=need.me.name)
