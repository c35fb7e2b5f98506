"""Quick odds of one blow, put together from the engine's own targets and damage.

They leave out critical misses and spends, and take large damage rolls in a few bands. They choose
among plans, and are never shown.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from tutor.coach import anonymous
from tutor.coach.dice_branches import Plan, every_way
from tutor.coach.likeliest_defense import likeliest, works
from tutor.engine.asking import Play
from tutor.engine.core.dice import Roll, judge, plain_test, ways
from tutor.engine.core.memory import remembered
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import LYING, Feat, Location, Option, Outcome, RollName
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules.attack import exchange
from tutor.engine.rules.attack.attack_target import may_graze
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_TAKEN_AS_MADE = (RollName.WILL, RollName.CONSCIOUSNESS, RollName.DEATH, RollName.SELF_CONTROL)
_DAMAGE_BANDS = 6
_MOST_HITS = 6


class Harm(NamedTuple):
    """What a hit does, whatever its victim had suffered before."""

    lost: int = 0
    tired: int = 0
    stunned: bool = False
    felled: bool = False
    disarmed: bool = False
    crippled: tuple[Location, ...] = ()
    down: bool = False
    held: bool = False


Harms = tuple[tuple[float, Harm], ...]


class Aim(NamedTuple):
    """The chances of an attack roll."""

    unstoppable: float
    hits: float
    """And may be defended against."""
    near_miss: float

    def past(self, stopped: float) -> float:
        return self.unstoppable + self.hits * (1 - stopped)


class Guarding(NamedTuple):
    stops: float = 0.0
    target: int = 0
    defense: Defense | None = None


@lru_cache(REMEMBERED)
def aim_at(rules: Rulebook, target: int) -> Aim:
    unstoppable = hits = near = 0.0
    for total, count in ways(3).items():
        result, share = judge(rules, plain_test(target), Roll(total)), count / 6**3
        if result.outcome is Outcome.CRITICAL_SUCCESS and rules.has("critical.no_defense"):
            unstoppable += share
        elif result.succeeded:
            hits += share
        elif result.outcome is Outcome.FAILURE and result.margin == -1:
            near += share
    return Aim(unstoppable, hits, near)


def guarding(rules: Rulebook, me: Fighter, foe: Fighter, blow: Blow, no_room: bool) -> Guarding:
    """How the likeliest free defense would do, with any second one behind it."""
    foe, me, blow = anonymous.pair(foe, me, blow)
    return _guarding(rules, me, foe, blow, no_room)


@remembered
def _guarding(rules: Rulebook, me: Fighter, foe: Fighter, blow: Blow, no_room: bool) -> Guarding:
    if (defense := likeliest(rules, me, foe, blow, None, no_room)) is None:
        return Guarding()
    need = DefenseNeed(rules, World.off_the_map(me, foe), me.id, blow)
    stops = float(works(need, defense))
    if me.option is Option.DOUBLE_DEFENSE:
        spent = changed(me, used=me.used + defense.uses)
        if second := likeliest(rules, spent, foe, blow, defense.guard, no_room):
            need = DefenseNeed(
                rules, World.off_the_map(spent, foe), me.id, blow, False, defense.guard
            )
            stops += (1 - stops) * float(works(need, second))
    return Guarding(stops, need.test(defense).target, defense)


def harms_of(rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow) -> Harms:
    """For one hit that has got through."""
    half = blow.weapon.half_damage
    yards = 1 if half is None or blow.distance < half else min(blow.distance, half + 1)
    return _harms(
        rules, *anonymous.pair(attacker, victim, changed(blow, distance=yards, follows=0))
    )


@remembered
def _harms(rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow) -> Harms:
    if blow.weapon.feat is Feat.GRAPPLE:
        return ((1.0, Harm(held=True)),)
    if blow.location is Location.WEAPON or blow.dice is None:
        return ()
    # Built afresh, so that one answer serves however many HP the two have lost.
    before = Fighter(victim.id, victim.sheet, victim.sheet.hp, victim.sheet.fp, held=victim.held)
    before = changed(before, crippled=victim.crippled)
    striker = Fighter(attacker.id, attacker.sheet, attacker.sheet.hp, attacker.sheet.fp)

    def land(play: Play) -> None:
        exchange.land(play, blow, before.id, blow.location, False)

    found: dict[Harm, float] = defaultdict(float)
    scene = World.off_the_map(striker, before)
    for odds, play, _ in every_way(rules, scene, land, Plan(), _TAKEN_AS_MADE, bands=_DAMAGE_BANDS):
        now = play[before.id]
        harm = Harm(
            before.hp - now.hp,
            before.fp - now.fp,
            now.stunned,
            now.posture in LYING,
            now.held != before.held,
            now.crippled[len(before.crippled) :],
        )
        found[harm if now.active else Harm(down=True)] += float(odds)
    return tuple((share, harm) for harm, share in found.items() if harm != Harm())


Landing = tuple[float, Harms]


def landings(
    rules: Rulebook, attacker: Fighter, victim: Fighter, blow: Blow, target: int, guard: Guarding
) -> list[Landing]:
    """The chance of each hit that a blow might score, with what that hit would do."""
    aim, harms = aim_at(rules, target), harms_of(rules, attacker, victim, blow)
    found = [(aim.past(guard.stops), harms)]
    if may_graze(rules, blow):
        torso = changed(blow, location=Location.TORSO, chinks=False)
        found.append((aim.near_miss * (1 - guard.stops), harms_of(rules, attacker, victim, torso)))
    for nth in range(1, min(blow.most_hits or blow.missiles, _MOST_HITS)):
        if (further := aim_at(rules, target - nth * blow.recoil).past(guard.stops)) > 0.05:
            found.append((further, harms))
    return found


@lru_cache(REMEMBERED)
def toll(harms: Harms, full_hp: int) -> float:
    """The share of an unhurt fighter's life that a hit takes, stun and maiming included."""
    taken = 0.0
    for share, harm in harms:
        left = 0.0 if harm.down else max(0.0, 1 - (harm.lost + harm.tired / 2) / (1.15 * full_hp))
        left *= 0.25 if harm.stunned and harm.felled else 0.6 if harm.stunned else 1.0
        left *= 0.4 if harm.crippled else 0.7 if harm.held else 1.0
        taken += share * (1 - left)
    return taken
