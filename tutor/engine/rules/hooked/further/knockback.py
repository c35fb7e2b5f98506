"""Being driven back by a blow."""

from collections.abc import Sequence

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import LYING, DamageType, Feat, Trait
from tutor.engine.rules import holds, hooks
from tutor.engine.rules.attack import exchange
from tutor.engine.rules.derived_scores import best_of
from tutor.engine.rules.injury import falling, hazards
from tutor.engine.rules.movement.sliding import slide
from tutor.engine.state.declarations import Blow
from tutor.engine.state.events import Damaged
from tutor.engine.state.sheet import Weapon
from tutor.engine.state.world import WALL, Field

_WALL = "knockback.wall"


def _pushes(hit: Damaged) -> bool:
    blunted = hit.type is DamageType.CUTTING and not hit.penetrating
    return blunted or hit.type is DamageType.CRUSHING


@hooks.after_hits("knockback.distance")
def _knocked_back(play: Play, blow: Blow, hits: Sequence[Damaged]) -> None:
    who, rules = hits[0].who, play.rules
    st = play[who].sheet.st
    per = max(1, st - rules.number("knockback.distance"))
    pushing = [hit.basic for hit in hits if _pushes(hit) and hit.basic >= per]
    if not pushing or not blow.drives:
        if blow.weapon.feat is Feat.SHOVE:
            play.note(who, "shove.attack", basic=hits[0].basic)
        return
    yards = sum(basic // per for basic in pushing)
    play.note(who, "knockback.distance", basic=sum(pushing), per=per, st=st, yards=yards)
    holds.end_all(play, who)
    if play.world.field is not None:
        _drive(play, play.world.field, blow, who, yards)
    if (me := play[who]).active and me.posture not in LYING:
        name, level = best_of(me, "acrobatics", "judo")
        steps = [step("knockback.fall", level, score=name)]
        steps += rules.steps("knockback.far", yards - 1, yards=yards)
        steps += rules.steps("knockback.balance", me.has(Trait.PERFECT_BALANCE))
        falling.stay_up(play, who, "knockback.fall", *steps)


def _drive(play: Play, field: Field, blow: Blow, who: int, yards: int) -> None:
    me, attacker = play[who], play[blow.attacker]
    # In one hex, a blow drives the way that its attacker faces, and a rebound the other way.
    within = me.facing + 3 if blow.returned else attacker.facing
    way = within if me.at == attacker.at else attacker.at.direction_to(me.at)
    if (gone := slide(play, field, who, way, yards)) == yards:
        return
    if field.terrain(play[who].at.neighbor(way)) != WALL or not play.rules.has(_WALL):
        play.note(who, "knockback.distance:stopped", yards=gone)
    elif me.active:
        dice = hazards.impact_dice(me.sheet.hp, yards, soft=False)
        play.note(who, _WALL, gone=gone, hp=me.sheet.hp, velocity=yards, dice=dice)
        exchange.inflict(play, Blow(attacker.id, who, Weapon("wall", 0, dice), crushes=True))
