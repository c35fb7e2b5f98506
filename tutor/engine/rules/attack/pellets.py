"""How a shotgun's pellets fly."""

from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.values import changed
from tutor.engine.state.declarations import Blow


def patterned(rules: Rulebook, blow: Blow) -> Blow:
    weapon = blow.weapon
    if weapon.pellets == 1 or not rules.has("shotgun.spread"):
        return blow
    if blow.distance * rules.number("shotgun.close") < (weapon.half_damage or 0):
        return changed(blow, packed=weapon.pellets // 2)
    return changed(blow, spread=weapon.pellets)
