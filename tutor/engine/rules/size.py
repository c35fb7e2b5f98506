"""What Size Modifier does for reach."""

from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import changed
from tutor.engine.state.sheet import CLOSE, Sheet, Weapon


def stretched(rules: Rulebook, sm: int, weapon: Weapon) -> Weapon:
    if sm < 1 or weapon.ranged or not rules.has("size.reach"):
        return weapon
    longest = max(weapon.reach)
    yards = max(int(rules.row("size.reach", sm)), int(longest == CLOSE))
    further = range(longest + 1, longest + yards + 1)
    return changed(weapon, reach=(*weapon.reach, *further), stretch=yards)


def with_reach(rules: Rulebook, sheet: Sheet) -> Sheet:
    return changed(sheet, weapons=tuple(stretched(rules, sheet.sm, one) for one in sheet.weapons))
