"""Which hand parries, for someone with a weapon in each."""

from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import ATTACKS, LEFT, WEAPON_ARM, Flank, Option
from tutor.engine.core.values import changed
from tutor.engine.rules.derived_scores import bare_handed
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter, Mark
from tutor.engine.state.sheet import CLOSE

RULE = "defense.parry.off_hand"


def parrying(rules: Rulebook, me: Fighter, blow: Blow) -> Fighter:
    """The fighter as if holding only the second weapon, where the first can't parry and it can."""
    if not rules.has(RULE) or (second := me.second) is None or _can_parry(rules, me, blow):
        return me
    # Which hand struck isn't kept, so an unbalanced second weapon is taken to have.
    swung = me.sheet.weapons[second].top_heavy and me.maneuver in ATTACKS
    marks = (*me.marks, Mark(RULE))
    other = changed(me, held=second, unready=0, grip=None, overswung=swung, marks=marks)
    return other if _can_parry(rules, other, blow) else me


def is_used(me: Fighter) -> bool:
    """Whether the weapon that is held is in the off hand."""
    return me.off_hand or bool(me.marked(RULE))


def is_wrong_side(me: Fighter, blow: Blow) -> bool:
    one_handed = me.weapon is not None and not (bare_handed(me) or me.weapon.two_handed)
    return one_handed and blow.flank is (Flank.RIGHT if is_used(me) else Flank.LEFT)


def is_too_long(me: Fighter, blow: Blow) -> bool:
    return blow.close and not (bare_handed(me) or any(CLOSE in way.reach for way in me.ways()))


def _can_parry(rules: Rulebook, me: Fighter, blow: Blow) -> bool:
    arm = [LEFT[part] for part in WEAPON_ARM] if is_used(me) else WEAPON_ARM
    overswung = me.overswung and me.option is not Option.INCREASED_PARRY
    return not (
        bare_handed(me)
        or me.unready
        or any(hold.location in arm for hold in me.holds_on)
        or (overswung and rules.has("weapon.unbalanced"))
        or (is_wrong_side(me, blow) and rules.has("defense.flank"))
        or (is_too_long(me, blow) and rules.has("close.defense"))
    )
