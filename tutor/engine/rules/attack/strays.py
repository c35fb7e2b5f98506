"""Where a blow that misses its target may land instead."""

from tutor.engine.asking import Play
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import Guard, Location
from tutor.engine.core.values import changed
from tutor.engine.rules.attack import exchange, sight_lines
from tutor.engine.rules.attack.attack_target import attack_test
from tutor.engine.rules.attack.blows_on_map import placed
from tutor.engine.rules.attack.legal_blows import check_blow, check_target
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World


def _was_caught(before: Fighter, after: Fighter) -> bool:
    """For a blow that didn't land, which the last defense made is then the one to have stopped."""
    guards = [use for use in after.used[len(before.used) :] if use in list(Guard)]
    return bool(guards) and guards[-1] != Guard.DODGE


def _at_risk(rules: Rulebook, world: World, blow: Blow, dodged: bool) -> list[Fighter]:
    me, foe = world.fighters[blow.attacker], world.fighters[blow.defender]
    found = sight_lines.tangled_with(world, me, foe) if blow.into_tangle else []
    if not blow.weapon.ranged:
        return found
    nearer = [] if dodged else sight_lines.in_the_way(world, me, foe, True)
    return nearer + found + sight_lines.beyond(world, me, foe)


def fly_on(play: Play, before: World, blow: Blow, defended: bool) -> None:
    """`before` is the world as the blow was struck."""
    rules, me = play.rules, before.fighters[blow.attacker]
    if not rules.has("line.stray") or blow.location is Location.WEAPON or blow.weapon.feat:
        return
    if defended and _was_caught(before.fighters[blow.defender], play[blow.defender]):
        return
    for one in _at_risk(rules, before, blow, defended):
        aimless = Blow(
            me.id,
            one.id,
            blow.weapon,
            blow.maneuver,
            blow.option,
            pace=blow.pace,
            off_hand=blow.off_hand,
            unfamiliar=blow.unfamiliar,
            additional=blow.additional,
            stray=True,
        )
        stray = changed(placed(rules, before, aimless, me.at), in_the_way=0, into_tangle=False)
        try:
            check_blow(rules, play.world, stray)
            check_target(rules, stray, attack_test(rules, play.world, stray))
        except Refused:
            continue
        play.note(one.id, "line.stray")
        unhurt, hits = play[one.id], exchange.strike(play, stray)
        if exchange.follow_up(play, stray, hits) or _was_caught(unhurt, play[one.id]):
            return
