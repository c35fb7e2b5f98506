"""Which maneuvers a fighter may declare."""

from collections.abc import Iterator, Sequence
from itertools import islice

from tutor.engine.asking import Answer, Need, Play, Unanswered
from tutor.engine.core.dice import Roll, Test
from tutor.engine.core.rulebook import Refused, total
from tutor.engine.core.terms import (
    ATTACKS,
    FULL_TURN,
    LYING,
    OPTIONS,
    SLAMS,
    STRUGGLES,
    TARGETED,
    TRICKS,
    UPRIGHT,
    Arc,
    Chore,
    Effort,
    Feat,
    Free,
    Maneuver,
    Option,
    Posture,
    WeaponKind,
    option_rule,
)
from tutor.engine.core.values import changed
from tutor.engine.rules import own_options
from tutor.engine.rules.attack import struggles, weapon_handling
from tutor.engine.rules.attack.attack_target import attack_test
from tutor.engine.rules.attack.blows_on_map import (
    arrived,
    read_blows,
    strokes,
    weapon_of,
)
from tutor.engine.rules.attack.legal_blows import (
    check_blow,
    check_reach,
    check_target,
    extra_reach,
    reach_of,
)
from tutor.engine.rules.movement import routes
from tutor.engine.rules.movement.legal_moves import allowance, check_movement, only_steps
from tutor.engine.rules.turns import free_actions, maneuver_forms, restraints
from tutor.engine.rules.turns.sustained import task_of
from tutor.engine.rules.wildcards.roll_spends import can_boost
from tutor.engine.state.declarations import Action, Blow, FreeAction, Spend
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import WALL, Compel, World

_CUTTING_IN = (Maneuver.READY, Maneuver.ALL_OUT_DEFENSE)
_CLOSING_IN = (
    Maneuver.MOVE,
    Maneuver.MOVE_AND_ATTACK,
    Maneuver.READY,
    Maneuver.CHANGE_POSTURE,
    Maneuver.DO_NOTHING,
)


class TurnNeed(Need[Action | FreeAction | Spend | None], frozen=True):
    """A maneuver is wanted. Only a fighter who is cutting in or was waiting may decline."""

    cutting_in: bool = False
    triggered_by: int | None = None
    compel: Compel | None = None

    @property
    def optional(self) -> bool:
        return self.cutting_in or self.triggered_by is not None

    def check(self, answer: Answer) -> None:
        if isinstance(answer, Action):
            self._check_moment(answer)
            self.check_action(answer)
        elif isinstance(answer, FreeAction | Spend):
            free_actions.check(self, answer, own_turn=self.triggered_by is None)
            self._check_keeps_compel(answer)
        elif isinstance(answer, Roll):
            raise Refused("turn.declare:dice")
        elif answer is not None or not self.optional:
            raise Refused("turn.declare:maneuver")

    def _check_moment(self, action: Action) -> None:
        if self.cutting_in and action.maneuver not in _CUTTING_IN:
            raise Refused("turn.opening:limited")
        if self.triggered_by is not None and action.maneuver in (*FULL_TURN, Maneuver.WAIT):
            raise Refused("maneuver.wait:full_turn", maneuver=action.maneuver)
        if self.me.raging and not self._is_wild_enough(action):
            raise Refused("trait.berserk:binds", who=self.me.name)
        # A compel binds only as far as it can be obeyed.
        if self.compel and not self._obeys(action) and self._could_obey(self.world):
            raise Refused("wildcard.compel:binds", maneuver=self.compel.maneuver)

    def _is_wild_enough(self, action: Action) -> bool:
        if action.maneuver is Maneuver.ALL_OUT_ATTACK or action.feat in STRUGGLES:
            return True
        if action.maneuver not in _CLOSING_IN:
            return False
        foes, me = self.world.foes(self.who), self.me
        if action.maneuver is Maneuver.MOVE and action.path and foes:
            if (
                min(foe.at.distance(action.path[-1]) for foe in foes)
                > me.at.distance(foes[0].at) + 1
            ):
                return False
        return all(one.path for one in self.actions(Maneuver.ALL_OUT_ATTACK))

    def _check_keeps_compel(self, aside: FreeAction | Spend) -> None:
        if self.compel and isinstance(aside, FreeAction) and self._could_obey(self.world):
            trial = Play(self.rules, self.world, (), lambda _: Unanswered.YET)
            trial.run(lambda play: free_actions.perform(play, self.who, aside))
            if not self._could_obey(trial.world):
                raise Refused("wildcard.compel:void", maneuver=self.compel.maneuver)

    def _could_obey(self, world: World) -> bool:
        if self.compel is None or self.compel.maneuver is None:
            return False
        free = changed(self, compel=None, world=world)
        return any(map(self._obeys, free.actions(self.compel.maneuver)))

    def _obeys(self, action: Action) -> bool:
        assert self.compel is not None
        right_option = self.compel.option in (None, action.option)
        return action.maneuver is self.compel.maneuver and right_option

    def check_action(self, action: Action) -> None:
        rules, maneuver = self.rules, action.maneuver
        rules.require(maneuver.rule)
        if action.option is not None:
            if action.option not in OPTIONS.get(maneuver, ()):
                raise Refused(f"{maneuver.rule}:option", option=action.option)
            rules.require(option_rule(maneuver, action.option))
        elif maneuver in OPTIONS and maneuver is not Maneuver.WAIT:
            raise Refused(f"{maneuver.rule}:needs_option")
        for effort in action.effort:
            rules.require(effort.rule)
            if effort is not Effort.GIANT_STEP and not strikes(action):
                raise Refused("effort.cost:no_attack", effort=effort)
        if action.own and not strikes(action):
            raise Refused(f"{action.own[0]}:goes_with", what="an attack")
        if action.feat is not None:
            rules.require(action.feat.rule)
            if maneuver not in ATTACKS or action.option is Option.BEAT:
                raise Refused("grapple.attack:plain", feat=action.feat)
        if self.me.holds_on or self.me.holding is not None:
            restraints.check(rules, self.world, self.me, action)
        self._check_posture(action)
        check_movement(rules, self.world, self.who, action)
        world = arrived(self.world, self.who, action)
        me = world.fighters[self.who]
        if action.free_after is not None:
            free_actions.check(
                changed(self, world=world), FreeAction(action.free_after), own_turn=False
            )
        if maneuver in TARGETED:
            self._check_targeted(world, action)
        elif action.task is not None:
            if task_of(world, self.who, action) is None:
                raise Refused(f"{maneuver.rule}:no_task", task=action.task)
        elif maneuver is Maneuver.READY:
            weapon_handling.check_chore(me, action)
        elif maneuver is Maneuver.WAIT:
            _check_wait(me, action)
        if action.option is Option.INCREASED_BLOCK and me.shield is None:
            raise Refused("defense.block:shield", who=me.name)

    def _check_posture(self, action: Action) -> None:
        me, posture = self.me, action.posture
        if posture is None:
            if action.maneuver is Maneuver.CHANGE_POSTURE:
                raise Refused("maneuver.change_posture:which")
            return
        if posture is me.posture:
            raise Refused("free.action:posture", who=me.name, posture=posture)
        if posture in UPRIGHT and me.lame:
            raise Refused("injury.crippled.leg:stand", who=me.name)
        if action.maneuver is Maneuver.CHANGE_POSTURE:
            if me.posture in LYING and posture in UPRIGHT:
                raise Refused("maneuver.change_posture:lying", who=me.name)
            return
        if action.chore is Chore.PICK_UP and posture is Posture.CROUCHING:
            free_actions.check(self, FreeAction(Free.CROUCH), own_turn=True)
            return
        kneels_or_rises = {me.posture, posture} == {Posture.STANDING, Posture.KNEELING}
        if not (kneels_or_rises and only_steps(self.rules, action)):
            raise Refused("move.kneel:only")
        if len(action.path + action.path_after) > (Effort.GIANT_STEP in action.effort):
            raise Refused("move.kneel:step")

    def _check_targeted(self, world: World, action: Action) -> None:
        me, field = world.fighters[self.who], world.field
        assert field is not None
        if action.target is None:
            raise Refused("maneuver.attack:target")
        for target in (action.target, action.second_target):
            if target is not None:
                foe = world.fighters[target]
                if foe.side == me.side or not foe.active:
                    raise Refused("maneuver.attack:foe", foe=foe.name)
                if me.at.distance(foe.at) > 1 and not field.clear_line(me.at, foe.at):
                    raise Refused("field.map:line", foe=foe.name)
        if action.maneuver is Maneuver.EVALUATE:
            return
        weapon, foe = weapon_of(me, action), world.fighters[action.target]
        if action.feat is not None and action.feat in STRUGGLES:
            if action != Action(
                Maneuver.ATTACK, target=foe.id, feat=action.feat, boosted=action.boosted
            ):
                raise Refused("grapple.attack:plain", feat=action.feat)
            struggles.check(self.rules, me, foe, action.feat)
            return
        if action.feat in SLAMS and not action.path:
            raise Refused("slam.attack:run")
        if action.feat is Feat.SHOVE and weapon.damage is None:
            raise Refused("shove.attack:thrust", who=me.name)
        weapon_handling.check_usable(me, weapon, action.shots)
        ahead = me.at.arc_of(me.facing, foe.at) is Arc.FRONT
        if not ahead and (weapon.ranged or not strikes(action)):
            raise Refused("field.facing:ahead", foe=foe.name)
        if action.maneuver is Maneuver.AIM:
            if action.braced:
                self.rules.require("attack.braced")
            _check_aim(world, me, action)
        elif not strikes(action):
            if weapon.ranged:
                raise Refused("maneuver.feint:melee", weapon=weapon.name)
            check_reach(me, weapon, me.at.distance(foe.at))
        else:
            self._check_strokes(action)

    def _check_strokes(self, action: Action) -> None:
        if action.second_target is not None and action.target is not None:
            if len(strokes(self.rules, self.me, action)) == 1:
                raise Refused("maneuver.attack:one")
            first, second = (
                self.world.fighters[n].at for n in (action.target, action.second_target)
            )
            if action.dual and first.distance(second) > 1:
                raise Refused("attack.dual:apart")
        blows = self.preview(action)
        own_options.check_points(self.rules, self.me, action.own, len(blows))
        for blow, test in blows:
            if action.boosted and can_boost(self.rules, self.me):
                test = test.plus(*self.rules.steps("wildcard.boost.bonus"))
            check_target(self.rules, blow, test)

    def preview(self, action: Action) -> list[tuple[Blow, Test]]:
        """Each blow that an attack would strike, with its roll."""
        world = arrived(self.world, self.who, action)
        blows = read_blows(self.rules, world, self.who, action, self.me.at)
        for blow in blows:
            if blow.weapon.damage is None and not blow.weapon.feat:
                raise Refused("damage.dice:none", weapon=blow.weapon.name)
            check_blow(self.rules, world, blow)
        return [(blow, attack_test(self.rules, world, blow)) for blow in blows]

    def budget(self, action: Action) -> int:
        """The most hexes that an action could cross."""
        sprinting = action.maneuver is Maneuver.MOVE and self.me.heading is not None
        sprinting = sprinting and self.rules.has("move.sprint")
        return total(allowance(self.rules, self.me, action, sprinting))

    def moves(self, action: Action) -> bool:
        """Whether an action's movement is legal, whatever the rest of it is."""
        try:
            check_movement(self.rules, self.world, self.who, action)
        except Refused:
            return False
        return True

    def fitted(self, action: Action) -> Action:
        """A Move cut short, if it counted on a sprint that its path doesn't earn."""
        while action.maneuver is Maneuver.MOVE and len(action.path) > 1 and not self.moves(action):
            action = changed(action, path=action.path[:-1])
        return action

    def closing(self, action: Action) -> Action:
        """An action with whatever movement it takes to bring its target within reach."""
        me = self.me
        if action.maneuver not in (*ATTACKS, *TRICKS) or action.target is None:
            return action
        if action.feat in STRUGGLES or not (me.usable() or action.feat):
            return action
        weapon = weapon_of(me, action)
        if weapon.ranged or action.posture is not None:
            return action
        reach = reach_of(me, weapon, extra_reach(self.rules, action.option, action.effort))
        goal = self.world.fighters[action.target].at
        path = routes.to_reach(self.world, self.who, goal, reach, max(reach), self.budget(action))
        return changed(action, path=path or ())

    def serving(self, action: Action) -> Action:
        """A closing attack, in the first mode of the weapon in hand that can make it."""
        usual = self.closing(action)
        if len(modes := self.me.modes()) < 2 or self.allows(usual):
            return usual
        others = (self.closing(changed(action, weapon=mode)) for mode in modes[1:])
        return next(filter(self.allows, others), usual)

    def picking_up(self, weapon: int) -> Action:
        """A Ready to pick a weapon up, with the step and the crouch that it takes."""
        me = self.me
        near = (lost.at for lost in me.lost if lost.weapon == weapon and lost.at is not None)
        path = tuple(spot for spot in near if spot.distance(me.at) == 1)
        stoop = Posture.CROUCHING if me.posture is Posture.STANDING else None
        return Action(Maneuver.READY, chore=Chore.PICK_UP, weapon=weapon, path=path, posture=stoop)

    def actions(self, maneuver: Maneuver) -> Iterator[Action]:
        """The legal forms of a maneuver, without the trimmings of location and effort."""
        return filter(self.allows, maneuver_forms.of(self, maneuver, full_burst(self.me)))

    def feats(self, feat: Feat) -> Iterator[Action]:
        """Its legal forms, each with the least of a maneuver that will get there."""
        for foe in self.world.foes(self.who) if self.rules.has(feat.rule) else ():
            ways = (Maneuver.ATTACK, *[Maneuver.MOVE_AND_ATTACK] * (feat in SLAMS))
            forms = (self.closing(Action(one, target=foe.id, feat=feat)) for one in ways)
            yield from islice(filter(self.allows, forms), 1)

    def options(self) -> Sequence[Action | FreeAction | Spend | None]:
        actions = [action for maneuver in Maneuver for action in self.actions(maneuver)]
        actions += [action for feat in Feat for action in self.feats(feat)]
        return [*actions, *free_actions.options(self), *([None] if self.optional else [])]


def strikes(action: Action) -> bool:
    """Whether it has blows that are rolled to hit."""
    return (
        action.maneuver in ATTACKS
        and action.option is not Option.BEAT
        and action.feat not in STRUGGLES
    )


def full_burst(me: Fighter) -> int:
    """The most shots that the weapon in hand can fire this turn."""
    return 1 if me.weapon is None else max(1, min(me.weapon.rof, me.loaded() or me.weapon.rof))


def _check_wait(me: Fighter, action: Action) -> None:
    if action.trigger is None:
        raise Refused("maneuver.wait:trigger")
    if action.option is Option.STOP_THRUST and (
        me.unready or not any(me.sheet.weapons[n].thrusts for n in me.usable())
    ):
        raise Refused("option.stop_thrust:weapon", who=me.name)


def _check_aim(world: World, me: Fighter, action: Action) -> None:
    weapon, field = weapon_of(me, action), world.field
    assert field is not None
    if not weapon.ranged:
        raise Refused("maneuver.aim:ranged", weapon=weapon.name)
    if not action.braced:
        return
    if weapon.kind not in (WeaponKind.CROSSBOW, WeaponKind.GUN):
        raise Refused("attack.braced:kind", weapon=weapon.name)
    by_wall = any(field.terrain(spot) == WALL for spot in me.at.neighbors())
    if not by_wall and me.posture is not Posture.PRONE:
        raise Refused("attack.braced:rest", who=me.name)
