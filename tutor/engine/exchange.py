"""One blow, from the attack roll to the injury. It needs no map."""

from tutor.engine import contests, criticals, defending, focus, gear, injury
from tutor.engine.attack import attack_test, check_blow, check_target, scatters
from tutor.engine.choices import Blow, Defense
from tutor.engine.damage import damage
from tutor.engine.dice import Result, always_fails
from tutor.engine.events import Attacked, Threw
from tutor.engine.play import Play
from tutor.engine.terms import HEAD, Critical, Effort, Location, Outcome, RollName
from tutor.engine.wildcards import boosted, thrown

_NEAR_TORSO = (*HEAD, Location.NECK, Location.GROIN, Location.VITALS)


def exchange(play: Play, blow: Blow, name_defense_first: bool = False) -> int:
    """Resolve a blow and return how many times it hit. Raises `Refused` before any die."""
    rules, who = play.rules, blow.attacker
    check_blow(rules, play.world, blow)
    play.emit(Attacked(blow))
    if blow.circled:
        play.note(who, "field.circling", foe=play[blow.defender].name)
    test = attack_test(rules, play.world, blow)
    named = defending.name_defense(play, blow, early=True) if name_defense_first else None
    test = boosted(play, test)
    check_target(rules, blow, test)
    for effort in blow.effort:
        if effort is Effort.GREAT_LUNGE:
            play.note(who, effort.rule)
        if effort is not Effort.GIANT_STEP:
            injury.tire(play, who, effort.rule)
    result = thrown(play, test)
    hits = _follow_through(play, blow, result, named, name_defense_first)
    gear.after_blow(play, blow)
    for fighter in (who, blow.defender):
        injury.faint_if_spent(play, fighter)
    return hits


def _follow_through(
    play: Play, blow: Blow, attack: Result, named: Defense | None, asked: bool
) -> int:
    who, victim, location = blow.attacker, blow.defender, blow.location
    if _grazes_torso(play, blow, attack):
        play.note(who, "location.near_miss", location=location)
        location = Location.TORSO
    elif not attack.succeeded:
        play.note(who, "attack.sequence:miss", foe=play[victim].name)
        if named:
            defending.waste(play, blow, named)
        if attack.outcome is Outcome.CRITICAL_FAILURE:
            criticals.critical_miss(play, who, not blow.weapon.bare)
        return 0
    hits = _burst_hits(play, blow, attack)
    critical = attack.outcome is Outcome.CRITICAL_SUCCESS
    martyr = None
    if critical:
        play.note(who, "critical.no_defense", foe=play[victim].name)
    else:
        play.note(who, "attack.sequence:on_target", foe=play[victim].name)
        martyr = defending.find_martyr(play, blow) if location is not Location.WEAPON else None
    if critical or martyr is not None:
        if named:
            defending.waste(play, blow, named)
    else:
        defense = named if asked else defending.name_defense(play, blow)
        hits = _past_defense(play, blow, hits, defending.defend(play, blow, defense))
    for nth in range(hits):
        _land(play, blow, victim if martyr is None else martyr, location, critical and not nth)
    return hits


def _grazes_torso(play: Play, blow: Blow, attack: Result) -> bool:
    return (
        attack.outcome is Outcome.FAILURE
        and attack.margin == -1
        and blow.location in _NEAR_TORSO
        and play.rules.has("location.near_miss")
        and not always_fails(play.rules, attack.roll)
    )


def _burst_hits(play: Play, blow: Blow, attack: Result) -> int:
    if blow.shots == 1:
        return 1
    recoil, margin = blow.weapon.recoil, max(0, attack.margin)
    hits = min(1 + margin // recoil, blow.most_hits or blow.shots)
    play.note(blow.attacker, "attack.recoil", hits=hits, margin=margin, recoil=recoil)
    return hits


def _past_defense(play: Play, blow: Blow, hits: int, defense: Result | None) -> int:
    if defense is None:
        return hits
    if not defense.succeeded:
        play.note(blow.defender, "attack.sequence:lands")
        return hits
    if hits > 1 and defense.outcome is not Outcome.CRITICAL_SUCCESS:
        avoided = min(hits, 1 + defense.margin)
        play.note(blow.defender, "defense.dodge.burst", avoided=avoided, hits=hits)
        return hits - avoided
    play.note(blow.defender, "attack.sequence:stopped")
    return 0


def _land(play: Play, blow: Blow, victim: int, location: Location, critical: bool) -> None:
    rules, who, dice = play.rules, blow.attacker, blow.weapon.damage
    assert dice is not None
    if location is Location.WEAPON:
        contests.disarm(play, who, victim, blow.weapon)
        return
    if scatters(rules, blow):
        roll = play.dice(who, RollName.LOCATION)
        location = Location(rules.row("location.random", roll.total))
        play.emit(Threw(who, RollName.LOCATION, roll))
        play.note(who, "location.random", row=roll.total, location=location)
    effect = None
    if critical:
        table = "critical.head_blow" if location in HEAD else "critical.hit"
        effect = criticals.consult(play, who, table, Critical.NORMAL_DAMAGE)
    roll = play.dice(who, RollName.DAMAGE, dice.count)
    hit = damage(rules, play[victim], blow, location, roll, effect)
    play.emit(hit)
    play.set(victim, struck_by=who)
    injury.suffer(play, hit, dice.type, effect is Critical.MAJOR_WOUND)
    criticals.mishap(play, victim, effect)
    focus.after_hit(play, victim, hit.injury)
