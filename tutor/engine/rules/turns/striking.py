"""Attacks and feints in a fight, where there is a map, and others to see them."""

from msgspec import Struct

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import (
    STRUGGLES,
    TRICKS,
    Location,
    Maneuver,
    Option,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.attack import contests, exchange, strays, struggles, weapon_handling
from tutor.engine.rules.attack.attack_target import attack_test
from tutor.engine.rules.attack.blows_on_map import (
    extra_attacks,
    read_blow,
    read_blows,
    weapon_index,
    weapon_of,
)
from tutor.engine.rules.attack.legal_blows import check_blow, check_reach, check_target
from tutor.engine.rules.turns.legal_maneuvers import strikes
from tutor.engine.state.declarations import Action, Blow
from tutor.engine.state.fighter import Fighter, Zone
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import Unseen


class Charge(Struct, frozen=True):
    """A foe running onto a Stop Thrust."""

    foe: int
    yards: int


def engage(
    play: Play, who: int, action: Action, target: int, start: Hex, charge: Charge | None
) -> None:
    me = play[who]
    if action.feat is not None and action.feat in STRUGGLES:
        struggles.struggle(play, who, target, action.feat)
        return
    weapon_handling.check_usable(me, weapon_of(me, action), action.shots)
    if action.feat is None:
        # Fixed now, so that a weapon lost to the first blow doesn't turn the second into a punch.
        action = changed(action, weapon=weapon_index(me, action))
    if action.maneuver in TRICKS or action.option in (Option.FEINT, Option.BEAT):
        trick = Maneuver(action.option or action.maneuver)
        check_reach(me, weapon_of(me, action), me.at.distance(play[target].at))
        if play[target].active:
            strong = action.option is Option.BEAT
            contests.feint(play, who, target, trick, weapon_of(me, action), strong)
            _alert(play, who, target)
        elif not strikes(action):
            _note_spent(play, who, target)
    if action.option is Option.SUPPRESSION:
        _suppress(play, who, action, target)
    elif strikes(action):
        _strike(play, who, action, start, charge)


def _strike(play: Play, who: int, action: Action, start: Hex, charge: Charge | None) -> None:
    blows = read_blows(play.rules, play.world, who, action, start)
    if extra_attacks(play.rules, play[who], action):
        play.note(who, "trait.extra_attack", blows=len(blows))
    for read in blows:
        me = play[who]
        if not me.able:
            return
        weapon_handling.check_usable(me, read.weapon, action.shots)
        thrust = charge and charge.foe == read.defender and read.weapon.thrusts
        blow = changed(read, charge=charge.yards) if charge and thrust else read
        if action.location is None and blow.location.sideless is Location.LEG:
            play.note(who, "location.kick")
        if blow.wild:
            play.note(who, "field.facing", foe=play[blow.defender].name)
        _deliver(play, blow)
        if blow.weapon.ranged and not blow.weapon.bare:
            weapon_handling.fire(play, who, blow.shots)
    if action.option is Option.FEINT:
        play.set(who, opening=None)


def _deliver(play: Play, blow: Blow) -> int:
    """Resolve a blow in a fight, where there may be bystanders and more foes than one."""
    rules, before = play.rules, play.world
    who, victim = blow.attacker, play[blow.defender]
    if not victim.active:
        _note_spent(play, who, victim.id)
        weapon_handling.after_blow(play, blow)
        return 0
    crowded = len(before.fighters) > 2
    outnumbered = before.seen_by(victim.id).is_outnumbered(victim.id)
    hits = exchange.strike(play, blow, outnumbered and rules.has("defense.declared"))
    exchange.follow_up(play, blow, hits)
    if crowded and not hits.number and blow.option is not Option.SUPPRESSION:
        strays.fly_on(play, before, blow, hits.on_target)
    _alert(play, who, victim.id)
    if crowded and rules.has("turn.bystanders"):
        news = [
            Unseen(who, old.id, old.hp, old.stunned, old.out, len(old.wounds), old.crippled)
            for old, new in zip(before.fighters, play.world.fighters, strict=True)
            if old is not new and old.id != who and (old.hp, old.status) != (new.hp, new.status)
        ]
        play.set_world(unseen=(*play.world.unseen, *news))
    return hits.number


def _note_spent(play: Play, who: int, target: int) -> None:
    unknown = play.world.seen_by(who).fighters[target].active
    key = "turn.bystanders:spent" if unknown else "attack.sequence:down"
    play.note(who, key, foe=play[target].name)


def _alert(play: Play, who: int, target: int) -> None:
    """An attack wakes its target, and anyone with no wall between them and either of the two."""
    field = play.world.field
    for one in play.world.fighters:
        if one.aware or not one.active or field is None:
            continue
        if one.id == target or any(field.clear_line(one.at, play[n].at) for n in (who, target)):
            play.set(one.id, aware=True)
            play.note(one.id, "defense.unaware:alerted")


def _suppress(play: Play, who: int, action: Action, target: int) -> None:
    center = play[target].at
    play.set(who, zone=Zone(center, action.shots, action.shots))
    play.note(who, "option.suppression:zone", foe=play[target].name, shots=action.shots)
    weapon_handling.fire(play, who, action.shots)
    for fighter in play.world.fighters:
        if fighter.id != who and in_zone(play[who], fighter.at):
            spray(play, who, fighter.id)


def in_zone(gunner: Fighter, spot: Hex) -> bool:
    return gunner.zone is not None and gunner.zone.center.distance(spot) <= 1


def spray(play: Play, who: int, victim: int) -> None:
    me, field = play[who], play.world.field
    zone = me.zone
    if (
        zone is None
        or not zone.hits_left
        or not play[victim].active
        or not weapon_handling.armed(me)
    ):
        return
    if field is not None and not field.clear_line(me.at, play[victim].at):
        return
    action = Action(Maneuver.ALL_OUT_ATTACK, Option.SUPPRESSION, victim, shots=zone.shots)
    blow = read_blow(play.rules, play.world, who, action, victim, me.at)
    blow = changed(blow, most_hits=zone.hits_left, wild=False, askance=False)
    try:
        check_blow(play.rules, play.world, blow)
        check_target(play.rules, blow, attack_test(play.rules, play.world, blow))
        hits = _deliver(play, blow)
    except Refused as refusal:
        play.note(who, refusal.note.key, **refusal.note.facts)
        return
    if play[who].zone is not None:
        play.set(who, zone=changed(zone, hits_left=zone.hits_left - hits))
