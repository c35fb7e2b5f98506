"""Being driven back by a blow."""

from collections.abc import Sequence

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import step
from tutor.engine.core.terms import LYING, DamageType, Feat, Trait
from tutor.engine.rules import holds, hooks
from tutor.engine.rules.derived_scores import best_of
from tutor.engine.rules.injury import falling
from tutor.engine.state.declarations import Blow, Fall
from tutor.engine.state.events import Damaged
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import TERRAIN


def _pushes(hit: Damaged) -> bool:
    blunted = hit.type is DamageType.CUTTING and not hit.penetrating
    return blunted or hit.type is DamageType.CRUSHING


@hooks.after_hits("knockback.distance")
def _knocked_back(play: Play, blow: Blow, hits: Sequence[Damaged]) -> None:
    me, rules = play[hits[0].who], play.rules
    per = max(1, me.sheet.st - rules.number("knockback.distance"))
    pushing = [hit.basic for hit in hits if _pushes(hit) and hit.basic >= per]
    if not pushing or isinstance(blow.hazard, Fall):
        if blow.weapon.feat is Feat.SHOVE:
            play.note(me.id, "shove.attack", basic=hits[0].basic)
        return
    yards = sum(basic // per for basic in pushing)
    play.note(me.id, "knockback.distance", basic=sum(pushing), per=per, yards=yards)
    holds.end_all(play, me.id)
    _slide(play, me.id, play[blow.attacker], yards)
    if me.active and me.posture not in LYING:
        name, level = best_of(me, "acrobatics", "judo")
        steps = [step("knockback.fall", level, score=name)]
        steps += rules.steps("knockback.far", yards - 1, yards=yards)
        steps += rules.steps("knockback.balance", me.has(Trait.PERFECT_BALANCE))
        falling.stay_up(play, me.id, "knockback.fall", *steps)


def _slide(play: Play, who: int, attacker: Fighter, yards: int) -> None:
    if (field := play.world.field) is None:
        return
    at = play[who].at
    way = attacker.facing if at == attacker.at else attacker.at.direction_to(at)
    taken = {one.at for one in play.world.fighters if one.active}
    for gone in range(yards):
        if field.terrain(at.neighbor(way)) not in TERRAIN or at.neighbor(way) in taken:
            play.note(who, "knockback.distance:stopped", yards=gone)
            break
        at = at.neighbor(way)
    play.set(who, at=at, footing=field.footing(at))
