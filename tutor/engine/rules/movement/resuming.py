"""Going on with the movement that is left, after a Wait has interrupted it."""

from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import ATTACKS, TRICKS, Arc, Maneuver
from tutor.engine.rules import hooks
from tutor.engine.rules.attack.blows_on_map import weapon_of
from tutor.engine.rules.attack.legal_blows import extra_reach, reach_of
from tutor.engine.rules.movement import routes
from tutor.engine.state.declarations import Action
from tutor.engine.state.world import World


def path_onward(rules: Rulebook, world: World, who: int, action: Action, left: int) -> routes.Path:
    """The way to where a maneuver was meant to bring its fighter, if that can still be reached."""
    me, path = world.fighters[who], None
    if (
        action.target is not None
        and action.maneuver in (*ATTACKS, *TRICKS)
        and (me.usable() or action.feat)
    ):
        weapon, foe = weapon_of(me, action), world.fighters[action.target]
        if not weapon.ranged:
            reach = reach_of(me, weapon, extra_reach(rules, action.option, action.effort))
            path = routes.to_reach(world, who, foe.at, reach, max(reach), left * foe.active)
    elif action.path:
        path = routes.to_reach(world, who, action.path[-1], (0,), 0, left)
    if not path:
        return ()
    forward = (
        action.maneuver is Maneuver.ALL_OUT_ATTACK and rules.method("move.all_out") == "forward"
    )
    if forward and me.at.arc_of(me.facing, path[-1]) is not Arc.FRONT:
        return ()
    try:
        hooks.checking_step.run(rules, world, me, path)
    except Refused:
        return ()
    return path
