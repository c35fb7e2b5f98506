"""The attacks that a plain tactic tries, and from where."""

from collections.abc import Iterator

from tutor.coach.likeliest_defense import WET
from tutor.coach.plain import armament, shooting
from tutor.coach.plain.armament import GOOD_SHOT, to_hit
from tutor.engine.core.terms import (
    Location,
    Maneuver,
    Option,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.blows_on_map import weapon_of
from tutor.engine.rules.conditions import is_master
from tutor.engine.rules.injury import bodies
from tutor.engine.rules.movement import routes
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, full_burst
from tutor.engine.state.declarations import Action
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex


def strikes(
    need: TurnNeed, foe: Fighter, maneuver: Maneuver, option: Option | None = None
) -> Iterator[Action]:
    """Attacks on the chosen foe, or failing that on one who is at hand."""
    me = need.me

    def targets() -> Iterator[Fighter]:
        yield foe
        yield from (other for other in need.world.foes_within(me.id, 2) if other.id != foe.id)

    for weapon in armament.at_hand(need, foe):
        ranged = me.sheet.weapons[weapon].ranged
        if ranged and maneuver is Maneuver.MOVE_AND_ATTACK:
            continue
        if armament.has_better(need, weapon, foe):
            continue
        shots = full_burst(me) if ranged and weapon == me.held else 1
        for target in targets():
            attack = need.closing(Action(maneuver, option, target.id, weapon=weapon, shots=shots))
            if ranged:
                yield from shooting.clear_shots(need, attack, target)
            elif not attack.path and me.at.distance(target.at) > max(
                me.sheet.weapons[weapon].reach
            ):
                continue
            elif height(need, end_of(me, attack)) != height(need, target.at):
                yield from _between_levels(need, attack, target)
            else:
                yield from _on_firm_ground(need, attack, target)


def height(need: TurnNeed, spot: Hex) -> int:
    return need.world.field.height(spot) if need.world.field else 0


def end_of(me: Fighter, action: Action) -> Hex:
    return action.path[-1] if action.path else me.at


def level_path(
    need: TurnNeed, foe: Fighter, reach: tuple[int, ...], limit: int
) -> routes.Path | None:
    """To within reach of a foe, on ground as high as theirs."""
    level = height(need, foe.at)
    return routes.to_reach(
        need.world,
        need.who,
        foe.at,
        reach,
        max(reach),
        limit,
        lambda spot: height(need, spot) == level,
    )


def _between_levels(need: TurnNeed, attack: Action, foe: Fighter) -> Iterator[Action]:
    """Strike down, but climb before striking up. Last comes whatever part is in reach."""
    me = need.me
    above = height(need, end_of(me, attack)) > height(need, foe.at)
    path = level_path(need, foe, me.reach(weapon_of(me, attack)), need.budget(attack))
    level = [] if path is None else [changed(attack, path=path)]
    yield from (attack, *level) if above else (*level, attack)
    yield changed(attack, location=Location.FACE if above else Location.LEG)


def _on_firm_ground(need: TurnNeed, attack: Action, foe: Fighter) -> Iterator[Action]:
    """An attack from out of the water if that can be managed, and then as it was."""
    me, field = need.me, need.world.field
    if field and field.footing(end_of(me, attack)) in WET:
        reach = me.reach(weapon_of(me, attack))
        path = routes.to_reach(
            need.world,
            me.id,
            foe.at,
            reach,
            max(reach),
            need.budget(attack),
            lambda spot: field.footing(spot) not in WET,
        )
        yield changed(attack, path=path or attack.path)
    yield attack


def measured(need: TurnNeed, attacks: Iterator[Action]) -> Iterator[Action]:
    """Each attack, with two blows or at the vitals where there is skill to spare."""
    me = need.me
    for attack in attacks:
        assert attack.target is not None
        weapon = weapon_of(me, attack)
        better = [changed(attack, dual=True)] * (me.second is not None)
        foe = need.world.fighters[attack.target]
        diffuse = bodies.is_diffuse(need.rules, foe)
        if diffuse or is_master(me, weapon):
            better.append(changed(attack, rapid=True))
        pointed = weapon.damage is not None and weapon.damage.type.precise and not diffuse
        if pointed and bodies.felt_as(need.rules, foe, Location.VITALS)[0] is Location.VITALS:
            better.append(changed(attack, location=Location.VITALS))
        yield next((one for one in better if to_hit(need, one) >= GOOD_SHOT), attack)
