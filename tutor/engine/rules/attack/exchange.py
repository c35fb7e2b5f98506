"""One blow, from the attack roll to the injury. It needs no map."""

from typing import NamedTuple

from tutor.engine.asking import Play
from tutor.engine.core.dice import Result, Roll, always_fails
from tutor.engine.core.terms import HEAD, Critical, Effort, Feat, Location, Outcome, RollName
from tutor.engine.core.values import changed
from tutor.engine.rules import holds, hooks, own_options
from tutor.engine.rules.attack import contests, criticals, feats, weapon_handling
from tutor.engine.rules.attack.attack_target import attack_test, may_graze
from tutor.engine.rules.attack.legal_blows import check_blow, check_target
from tutor.engine.rules.attack.random_location import part_hit
from tutor.engine.rules.defense import defense_roll
from tutor.engine.rules.injury import consequences
from tutor.engine.rules.injury.damage import damage
from tutor.engine.rules.wildcards.roll_spends import boosted, thrown
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.events import Attacked, Damaged


class Hits(NamedTuple):
    """What got past the defense. Only the first hit of a burst can be the critical one."""

    victim: int
    location: Location
    number: int = 0
    critical: bool = False
    on_target: bool = False


def exchange(play: Play, blow: Blow, name_defense_first: bool = False) -> int:
    """Resolve a blow and return how many times it hit. Raises `Refused` before any die."""
    return follow_up(play, blow, strike(play, blow, name_defense_first))


def follow_up(play: Play, blow: Blow, hits: Hits) -> int:
    """The second half of an exchange."""
    landed = [
        land(play, blow, hits.victim, hits.location, hits.critical and not nth)
        for nth in range(hits.number)
    ]
    if done := list(filter(None, landed)):
        consequences.faint_if_spent(play, blow.defender)
        hooks.after_hits.run(play.rules, play, blow, done)
    if not blow.stray:
        finish(play, blow)
    return hits.number


def inflict(play: Play, blow: Blow) -> Damaged | None:
    """A hit that takes no attack roll and allows no defense, with all that follows from it."""
    if hit := land(play, blow, blow.defender, blow.location, False):
        hooks.after_hits.run(play.rules, play, blow, [hit])
    return hit


def finish(play: Play, blow: Blow) -> None:
    """What a blow costs those in it, whether or not it hit."""
    weapon_handling.after_blow(play, blow)
    for fighter in (blow.attacker, blow.defender):
        consequences.faint_if_spent(play, fighter)


def strike(play: Play, blow: Blow, name_defense_first: bool = False) -> Hits:
    """The first half of an exchange: the attack roll and the defense."""
    rules, who = play.rules, blow.attacker
    check_blow(rules, play.world, blow)
    play.emit(Attacked(blow))
    if blow.circled:
        play.note(who, "field.circling", foe=play[blow.defender].name)
    _introduce(play, blow)
    test = attack_test(rules, play.world, blow)
    named = defense_roll.name_defense(play, blow, early=True) if name_defense_first else None
    if name_defense_first and (blow.location is not Location.WEAPON or play[blow.defender].weapon):
        # The defender may have dropped or crouched along with naming it.
        test = attack_test(rules, play.world, blow)
    test = boosted(play, test)
    check_target(rules, blow, test)
    if blow.own:
        own_options.pay(play, who, blow.own)
    for effort in blow.effort:
        if effort is Effort.GREAT_LUNGE:
            play.note(who, effort.rule)
        if effort is not Effort.GIANT_STEP:
            consequences.tire(play, who, effort.rule)
    return _follow_through(play, blow, thrown(play, test), named, name_defense_first)


def _introduce(play: Play, blow: Blow) -> None:
    who, weapon = blow.attacker, blow.weapon
    if weapon.stretch and blow.distance > max(weapon.reach) - weapon.stretch:
        play.note(who, "size.reach", weapon=weapon.name, yards=weapon.stretch)
    if blow.spread > 1:
        play.note(
            who, "shotgun.spread", shells=blow.shots, pellets=blow.spread, shots=blow.missiles
        )
    elif blow.packed > 1 and blow.dice:
        play.note(who, "shotgun.close", dice=blow.dice)


def _follow_through(
    play: Play, blow: Blow, attack: Result, named: Defense | None, asked: bool
) -> Hits:
    who, victim, location = blow.attacker, blow.defender, blow.location
    if _grazes_torso(play, blow, attack):
        play.note(who, "location.near_miss", location=location)
        location = Location.TORSO
    elif not attack.succeeded:
        play.note(who, "attack.sequence:miss", foe=play[victim].name)
        if named:
            defense_roll.waste(play, blow, named)
        if not blow.stray:
            if attack.outcome is Outcome.CRITICAL_FAILURE:
                criticals.critical_miss(play, who, criticals.is_in_hand(play[who], blow.weapon))
            hooks.after_miss.run(play.rules, play, blow)
        return Hits(victim, location)
    hits = _burst_hits(play, blow, attack)
    critical = attack.outcome is Outcome.CRITICAL_SUCCESS
    unstoppable = critical and play.rules.has("critical.no_defense")
    martyr = None
    if unstoppable:
        play.note(who, "critical.no_defense", foe=play[victim].name)
    else:
        play.note(who, "attack.sequence:on_target", foe=play[victim].name)
        if location is not Location.WEAPON and not blow.weapon.feat:
            martyr = defense_roll.find_martyr(play, blow)
    if unstoppable or martyr is not None:
        if named:
            defense_roll.waste(play, blow, named)
    else:
        coming = (
            blow if location is blow.location else changed(blow, location=location, chinks=False)
        )
        defense = named if asked else defense_roll.name_defense(play, coming, hits=hits)
        hits = defense_roll.meet(play, blow, hits, defense)
    return Hits(victim if martyr is None else martyr, location, hits, critical, on_target=True)


def _grazes_torso(play: Play, blow: Blow, attack: Result) -> bool:
    return (
        attack.outcome is Outcome.FAILURE
        and attack.margin == -1
        and may_graze(play.rules, blow)
        and not always_fails(play.rules, attack.roll)
    )


def _burst_hits(play: Play, blow: Blow, attack: Result) -> int:
    if blow.missiles == 1:
        return 1
    recoil, margin = blow.recoil, max(0, attack.margin)
    hits = min(1 + margin // recoil, blow.most_hits or blow.missiles)
    play.note(blow.attacker, "attack.recoil", hits=hits, margin=margin, recoil=recoil)
    return hits


def land(play: Play, blow: Blow, victim: int, location: Location, critical: bool) -> Damaged | None:
    """Resolve one hit that got through."""
    who, feat = blow.attacker, blow.weapon.feat
    if location is Location.WEAPON:
        contests.disarm(play, who, victim, blow.weapon)
    elif feat is Feat.GRAPPLE:
        holds.take(play, who, victim, location)
    elif blow.dice is None:
        play.note(who, "damage.dice:unsaid" + "_thrust" * (feat is Feat.SHOVE))
    elif (part := part_hit(play, blow, victim, location)) is not None:
        hit, effect = roll_damage(play, blow, victim, part, critical)
        if feat is not Feat.SHOVE:
            apply(play, blow, hit, effect)
        return hit
    return None


def apply(play: Play, blow: Blow, hit: Damaged, effect: Critical | None = None) -> None:
    play.set(hit.who, struck_by=blow.attacker)
    consequences.suffer(play, hit, effect is Critical.MAJOR_WOUND)
    criticals.mishap(play, hit.who, effect)
    hooks.after_hit.run(play.rules, play, blow, hit)


def roll_damage(
    play: Play, blow: Blow, victim: int, location: Location, critical: bool
) -> tuple[Damaged, Critical | None]:
    """Find what a hit does, and what any critical table adds, without yet applying it."""
    rules, who, dice = play.rules, blow.attacker, blow.dice
    assert dice is not None
    if blow.slam and dice.count:
        feats.tell_dice(play, who, blow.velocity, dice)
    effect = None
    if critical:
        to_the_head = location in HEAD and rules.has("critical.head_blow")
        table = "critical.head_blow" if to_the_head else "critical.hit"
        effect = criticals.consult(play, who, table, Critical.NORMAL_DAMAGE)
    name = RollName.RETURN if blow.returned else RollName.DAMAGE
    roll = play.dice(who, name, blow.rolled) if blow.rolled else Roll(0)
    hit = damage(rules, play[who], play[victim], blow, location, roll, effect)
    play.emit(hit)
    return hit, effect
