"""What a wound does to the part that it cripples, and to what that part held."""

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import total
from tutor.engine.core.terms import EXTREMITIES, LIMBS, LOWER_PARTS, DamageType
from tutor.engine.rules import holds
from tutor.engine.rules.attack import weapon_handling
from tutor.engine.rules.injury import bodies, falling
from tutor.engine.rules.injury.damage import cripple_rule, cripples, cripples_at
from tutor.engine.state.events import Damaged


def cripple(play: Play, hit: Damaged) -> bool:
    """Say whether it does."""
    who, location = hit.who, hit.location
    if not cripples(play.rules, play[who], hit):
        return False
    before = play[who]
    least = cripples_at(play.rules, before, location)
    if location not in before.crippled:
        play.set(who, crippled=(*before.crippled, location))
    play.note(who, f"{cripple_rule(location)}", location=location, least=least)
    if location in LIMBS + EXTREMITIES and least is not None:
        _dismember(play, hit, least)
    if location in LOWER_PARTS:
        falling.fall(play, who, "injury.crippled.leg")
    now = play[who]
    if now.off_hand > before.off_hand or now.shield_arm_crippled > before.shield_arm_crippled:
        holds.release(play, who)
    if now.off_hand > before.off_hand or not any(map(now.has_hands_for, now.ways())):
        weapon_handling.drop_weapon(play, who, "injury.crippled.arm")
    if before.shield and now.shield_arm_crippled:
        play.set(who, shield_ready=False)
        play.note(who, "injury.crippled.arm", weapon=before.shield.name)
    return True


def _dismember(play: Play, hit: Damaged, cripples_at: int) -> None:
    rules = play.rules
    wound = hit.wound - total(one for one in hit.harm if one.rule == "damage.limb_limit")
    if bodies.is_brittle(rules, play[hit.who]):
        play.note(hit.who, "body.brittle:breaks", location=hit.location)
    elif rules.has("injury.dismember"):
        if wound >= (least := cripples_at * rules.number("injury.dismember")):
            key = "injury.dismember" + ":severed" * (hit.type is DamageType.CUTTING)
            play.note(hit.who, key, location=hit.location, wound=wound, least=least)
