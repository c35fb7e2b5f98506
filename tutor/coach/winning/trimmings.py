"""The best ways to dress an attack: where to aim it, and what to trade skill for."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.coach.winning.blows import Guarding, Landing, aim_at, guarding, landings, toll
from tutor.engine.core.memory import remembered
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import LEFT, Effort, Location, Maneuver, Option
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.attack_target import attack_test
from tutor.engine.rules.attack.legal_blows import check_blow
from tutor.engine.state.declarations import Action, Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_SPOTS = (
    Location.TORSO,
    Location.VITALS,
    Location.NECK,
    Location.FACE,
    Location.SKULL,
    Location.EYE,
    Location.GROIN,
    Location.LEG,
    Location.ARM,
    Location.HAND,
)
_HOPELESS = 7
"""No spot is tried at a lower target, unless the torso itself is nearly as hard."""
_DEEPEST_DECEPTION = 5
_FLURRY = (Effort.FLURRY,)


class Trimming(NamedTuple):
    toll: float
    """The share of an unhurt foe's life that it takes, on average."""
    location: Location
    chinks: bool
    deceptive: int
    telegraphic: bool
    rapid: bool
    effort: tuple[Effort, ...]
    landings: tuple[Landing, ...]

    def on(self, action: Action) -> Action:
        usual = self.location is Location.TORSO and action.location is None
        return changed(
            action,
            location=None if usual else self.location,
            chinks=self.chinks,
            deceptive=self.deceptive,
            telegraphic=self.telegraphic,
            rapid=self.rapid,
            effort=action.effort + self.effort,
        )


class _Trick(NamedTuple):
    """A trade of the chance to hit against the foe's chance to defend."""

    deceptive: int
    telegraphic: bool
    change: int
    guards: tuple[Guarding, Guarding]
    """Against the first blow, and against any later one."""


class _Scene(NamedTuple):
    rules: Rulebook
    me: Fighter
    foe: Fighter
    world: World
    no_room: bool

    def target(self, blow: Blow) -> int | None:
        try:
            check_blow(self.rules, self.world, blow)
        except Refused:
            return None
        return attack_test(self.rules, self.world, blow).target

    def guards(self, blow: Blow) -> tuple[Guarding, Guarding]:
        rules, foe = self.rules, self.foe
        first = guarding(rules, foe, self.me, blow, self.no_room)
        if first.defense is None or blow.weapon.ranged:
            return first, first
        spent = changed(foe, used=foe.used + first.defense.uses)
        if first.defense.extras and rules.method("defense.retreat") == "against that foe":
            spent = changed(spent, retreated_from=self.me.id)
        return first, guarding(rules, spent, self.me, blow, self.no_room)

    def tricks(self, blow: Blow, base: int) -> Iterator[_Trick]:
        plain = self.guards(blow)
        yield _Trick(0, False, 0, plain)
        obvious = changed(blow, telegraphic=True)
        if self.rules.has("attack.telegraphic") and (target := self.target(obvious)) is not None:
            yield _Trick(0, True, target - base, self.guards(obvious))
        for level in range(1, _DEEPEST_DECEPTION + 1) if plain[0].defense else ():
            target = self.target(sly := changed(blow, deceptive=level))
            if target is None or target < self.rules.number("attack.deceptive.floor"):
                break
            yield _Trick(level, False, target - base, self.guards(sly))

    def spots(self, blow: Blow, base: int) -> Iterator[tuple[Blow, int]]:
        places = [(spot, False) for spot in _SPOTS] + [(Location.TORSO, True)]
        for spot, chinks in places if self.rules.has("location.choice") else places[:1]:
            whole = LEFT.get(spot, spot) if spot in self.foe.crippled else spot
            aimed = changed(blow, location=whole.part, chinks=chinks)
            target = self.target(aimed)
            if target is not None and target >= min(_HOPELESS, base):
                yield aimed, target

    def exertions(self, blow: Blow, base: int) -> Iterator[tuple[bool, tuple[Effort, ...], int]]:
        yield False, (), 0
        for rapid, effort in ((False, (Effort.MIGHTY_BLOW,)), (True, ()), (True, _FLURRY)):
            target = self.target(changed(blow, rapid=rapid, effort=effort))
            if target is not None and not (rapid and blow.dual):
                yield rapid, effort, target - base


@remembered
def trimmings(
    rules: Rulebook, me: Fighter, foe: Fighter, blow: Blow, no_room: bool
) -> tuple[Trimming, ...]:
    """For a blow at the torso, the best first. Whether each is legal on the map isn't checked."""
    scene = _Scene(rules, me, foe, World.off_the_map(me, foe), no_room)
    if (base := scene.target(blow)) is None:
        return ()
    tricks, spots = list(scene.tricks(blow, base)), list(scene.spots(blow, base))
    floor = rules.number("attack.deceptive.floor") if len(tricks) > 1 else 0
    found = []
    for rapid, effort, strain in scene.exertions(blow, base):
        strokes = 1 + blow.follows + rapid
        for aimed, target in spots:
            target += strain
            if target < min(_HOPELESS, base):
                continue
            aimed = changed(aimed, effort=effort if effort != _FLURRY else ())
            open_ones = (t for t in tricks if not t.deceptive or target + t.change >= floor)
            best = max(
                open_ones, key=lambda t: aim_at(rules, target + t.change).past(t.guards[0].stops)
            )
            for trick in dict.fromkeys((tricks[0], best)):
                hits: list[Landing] = []
                for nth in range(strokes):
                    guard = trick.guards[bool(nth)]
                    hits += landings(rules, me, foe, aimed, target + trick.change, guard)
                left = 1.0
                for chance, harms in hits:
                    left *= 1 - chance * toll(harms, foe.sheet.hp)
                how = (aimed.location, aimed.chinks, trick.deceptive, trick.telegraphic)
                found.append(Trimming(1 - left, *how, rapid, effort, tuple(hits)))
    return tuple(sorted(found, key=lambda one: -round(one.toll, 9)))


def wildest(blow: Blow) -> Blow:
    return changed(blow, maneuver=Maneuver.ALL_OUT_ATTACK, option=Option.DETERMINED)
