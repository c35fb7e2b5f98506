"""Two fighters without their names and numbers, so that like pairs share remembered results."""

from functools import lru_cache

from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Sheet

_STRIKER, _STRUCK = 0, 1


@lru_cache(REMEMBERED)
def _first_like(sheet: Sheet) -> Sheet:
    """One object for all equal sheets, since that is what makes comparing them quick."""
    return sheet


@lru_cache(REMEMBERED)
def _nameless(sheet: Sheet) -> Sheet:
    return _first_like(changed(sheet, name=f"{sheet.st} {sheet.dx} {sheet.hp}"))


def pair(attacker: Fighter, victim: Fighter, blow: Blow) -> tuple[Fighter, Fighter, Blow]:
    """Left as they are if either has a hold or a mark, which would name somebody."""
    for one in (attacker, victim):
        if one.marks or one.holds_on or one.holding is not None:
            return attacker, victim, blow
    struck = changed(
        victim,
        id=_STRUCK,
        sheet=_nameless(victim.sheet),
        retreated_from=_STRIKER if victim.retreated_from == attacker.id else None,
        dropped_from=_STRIKER if victim.dropped_from == attacker.id else None,
    )
    striker = changed(attacker, id=_STRIKER, sheet=_nameless(attacker.sheet))
    return striker, struck, changed(blow, attacker=_STRIKER, defender=_STRUCK)
