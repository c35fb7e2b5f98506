"""The maneuvers that are worth looking ahead from."""

from collections.abc import Iterable, Iterator

from tutor.coach.plain import habits, shooting
from tutor.coach.stakes import Role, Tactic
from tutor.coach.winning import ground
from tutor.coach.winning.attacks import Dressed, Known, dressed
from tutor.coach.winning.prices import Prices
from tutor.engine.asking import Answer
from tutor.engine.core.terms import (
    MEASURED,
    OPTIONS,
    SLAMS,
    STRUGGLES,
    Arc,
    Chore,
    Feat,
    Footing,
    Maneuver,
    Option,
    Posture,
    Trigger,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.blows_on_map import weapon_index, weapon_of
from tutor.engine.rules.attack.feats import GRAPPLING
from tutor.engine.rules.movement import routes
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, full_burst, strikes
from tutor.engine.state.declarations import Action
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import TERRAIN

_MOST_FOES = 3
_MOST_STEPS = 3
_PATIENCE = 3
_ALL_OUT = (Option.DETERMINED, Option.STRONG, Option.DOUBLE)


class Planner:
    def __init__(self, prices: Prices, known: Known) -> None:
        self._prices, self._known = prices, known
        scales = prices.scales
        stakes, who = scales.stakes, scales.who
        self.runs = runs = stakes.escape and who == stakes.you
        busy = any(task.who == who for task in scales.world.gm.tasks)
        tactic = Tactic.FLEEING if runs else Tactic.BUSY if busy else Tactic.CAUTIOUS
        self._role = changed(stakes.roles[who], tactic=tactic)

    def by_habit(self, need: TurnNeed, role: Role | None = None) -> Answer:
        """What a plain tactic would do, if it never gave up."""
        role = role or self._role
        if role.tactic is not Tactic.FLEEING and not need.me.to_the_end:
            need = changed(need, world=need.world.with_fighter(changed(need.me, to_the_end=True)))
        return habits.decide(need, role)

    def follow_up(self, need: TurnNeed) -> Answer:
        """A quick choice for a later turn, which cashes in whatever this one prepares."""
        me, habit = need.me, self.by_habit(need)
        if not isinstance(habit, Action) or habit.feat or self._role.tactic is not Tactic.CAUTIOUS:
            return habit
        if strikes(habit):
            attack = bare(habit)
        elif me.focus and me.focus.maneuver is Maneuver.AIM:
            attack = Action(Maneuver.ATTACK, target=me.focus.target, shots=full_burst(me))
        elif habit.maneuver in (Maneuver.AIM, Maneuver.ALL_OUT_DEFENSE) and me.usable():
            foe = need.world.foes(me.id)[0].id if habit.target is None else habit.target
            attack = need.serving(Action(Maneuver.ATTACK, target=foe, shots=full_burst(me)))
        else:
            return habit
        attacks = [attack]
        prepared = me.opening or me.focus
        if prepared and prepared.target not in (None, attack.target):
            attacks.append(need.closing(changed(attack, target=prepared.target, path=())))
        best = self._best(need, attacks)
        return best.action if best else habit

    def _best(self, need: TurnNeed, attacks: Iterable[Action]) -> Dressed | None:
        found = (dressed(need, attack, self._prices, self._known) for attack in attacks)
        return max(filter(None, found), key=lambda one: one.worth, default=None)

    def candidates(self, need: TurnNeed) -> list[Action]:
        """In the order that settles a tie."""
        found = dict.fromkeys(self._candidates(need))
        return [one for one in found if self._known(one) and need.allows(one)]

    def _candidates(self, need: TurnNeed) -> Iterator[Action]:
        me, foes = need.me, need.world.foes(need.who)[:_MOST_FOES]
        if need.triggered_by is not None:
            foes = [need.world.fighters[need.triggered_by]]
        aimed = (self._best(need, _attacks(need, foe, Maneuver.ATTACK)) for foe in foes)
        attacks = sorted(filter(None, aimed), key=lambda one: -one.worth)
        yield from (one.action for one in attacks[:2])
        if need.triggered_by is not None:
            return
        yield from self._habits(need, bool(attacks))
        if attacks:
            yield from self._with_own_options(need, attacks[0].action)
            yield from self._footwork(need, attacks[0].action)
            yield from _preparations(need, attacks[0].action)
        elif shooting.has_missile(me) and me.loaded() != 0:
            yield from _preparations(need, Action(Maneuver.ATTACK, target=foes[0].id))
        yield from self._bolder(need, foes, attacks)
        yield from _chores(need)
        if need.compel and need.compel.maneuver:
            yield from need.actions(need.compel.maneuver)
        if me.holds_on or me.holding is not None:
            yield from (action for feat in STRUGGLES for action in need.feats(feat))
        elif any(skill in me.sheet.skills for skill in GRAPPLING):
            yield from list(need.feats(Feat.GRAPPLE))[:1]
        if self._must_come_on(need, foes[0]):
            return
        if me.posture is Posture.STANDING or me.lame:
            yield from _waits(need, foes[0], bool(attacks))
        if me.posture is Posture.STANDING:
            yield from _moves(need, foes, bool(attacks))

    def _must_come_on(self, need: TurnNeed, foe: Fighter) -> bool:
        """Two who each expect the other to come would wait forever. The player's foe gives way."""
        stakes, world = self._prices.scales.stakes, need.world
        if self.runs:
            return False
        ours = need.me.side == world.fighters[stakes.you].side
        clever = not ours or stakes.roles[foe.id].tactic is Tactic.EXPERT
        patience = _PATIENCE * (2 if ours else 1) * (1 if foe.watch else 2)
        return clever and world.past_round(patience)

    def _habits(self, need: TurnNeed, in_reach: bool) -> Iterator[Action]:
        tactics = [self._role.tactic, *[Tactic.CAUTIOUS, Tactic.SKIRMISHER] * (not in_reach)]
        for tactic in dict.fromkeys(tactics):
            habit = self.by_habit(need, changed(self._role, tactic=tactic))
            if not isinstance(habit, Action) or habit.feat in SLAMS:
                continue
            if strikes(habit) and not habit.feat:
                named = _named(need.me, weapon_index(need.me, habit))
                best = self._best(need, [changed(bare(habit), weapon=named)])
                yield best.action if best else habit
            elif habit.maneuver is not Maneuver.SURRENDER:
                yield habit

    def _with_own_options(self, need: TurnNeed, attack: Action) -> Iterator[Action]:
        """Each gets a line of its own, since its cost or its effect on a defense may come later."""
        for rule in need.rules.own_options:
            if not rule.defends and (
                best := self._best(need, [changed(bare(attack), own=(rule.id,))])
            ):
                yield best.action

    def _footwork(self, need: TurnNeed, attack: Action) -> Iterator[Action]:
        """The same attack with each step that would change how things stand."""
        me, field = need.me, need.world.field
        assert attack.target is not None and field is not None
        if attack.posture or me.holds_on or me.holding is not None:
            return
        foe, weapon = need.world.fighters[attack.target], weapon_of(me, attack)
        seen = {_standpoint(need, foe, attack.path[-1] if attack.path else me.at)}
        open_spots = (at for at in me.at.neighbors() if field.terrain(at) in TERRAIN)
        spots = sorted(open_spots, key=lambda at: _standpoint(need, foe, at), reverse=True)
        tried = 0
        for spot in spots:
            if (how := _standpoint(need, foe, spot)) in seen or tried == _MOST_STEPS:
                continue
            reaches = weapon.ranged or spot.distance(foe.at) in me.reach(weapon)
            better = foe.at.arc_of(foe.facing, spot) is not Arc.FRONT
            step: Action | None = None
            if reaches and (attack.path or better or weapon.ranged):
                best = self._best(need, [changed(bare(attack), path=(spot,))])
                step = best.action if best else None
            elif not attack.path and spot.distance(foe.at) >= me.at.distance(foe.at):
                step = changed(attack, path_after=(spot,))
            if step is not None and need.allows(step):
                seen.add(how)
                tried += 1
                yield step

    def _bolder(
        self, need: TurnNeed, foes: list[Fighter], attacks: list[Dressed]
    ) -> Iterator[Action]:
        me, rules = need.me, need.rules
        if attacks:
            first = attacks[0].action
            assert first.target is not None
            foes = [need.world.fighters[first.target]]
            forms = [changed(bare(first), maneuver=Maneuver.ALL_OUT_ATTACK)]
        else:
            forms = [
                one for foe in foes[:2] for one in _attacks(need, foe, Maneuver.ALL_OUT_ATTACK)
            ]
        if forms and not weapon_of(me, forms[0]).ranged:
            reach = max(me.reach(weapon_of(me, forms[0])))
            path = routes.behind(need.world, me.id, foes[0].id, need.budget(forms[0]), reach)
            forms += [changed(forms[0], path=path, target=foes[0].id)] * bool(path)
        wild = (changed(form, option=option) for form in forms for option in _ALL_OUT)
        kinds: list[Iterable[Action]] = [wild]
        if attacks:
            measured = (one for one in MEASURED if rules.has(one.rule))
            plain = bare(attacks[0].action)
            kinds += [[changed(plain, maneuver=m, option=o) for o in OPTIONS[m]] for m in measured]
        else:
            kinds.append(_attacks(need, foes[0], Maneuver.MOVE_AND_ATTACK))
        for kind in kinds:
            if best := self._best(need, kind):
                yield best.action


def bare(attack: Action) -> Action:
    return changed(
        attack,
        location=None,
        chinks=False,
        deceptive=0,
        telegraphic=False,
        rapid=False,
        effort=(),
        own=(),
    )


def _named(me: Fighter, weapon: int) -> int | None:
    """The usual weapon goes unnamed, so that one attack has one form."""
    return None if weapon == me.usable()[0] and len(me.modes()) < 2 else weapon


def _attacks(need: TurnNeed, foe: Fighter, maneuver: Maneuver) -> Iterator[Action]:
    """One with each weapon at hand that can reach."""
    me = need.me
    option = Option.DETERMINED if maneuver is Maneuver.ALL_OUT_ATTACK else None
    for index in me.usable():
        weapon = me.sheet.weapons[index]
        if weapon.ranged and (maneuver is Maneuver.MOVE_AND_ATTACK or me.loaded() == 0):
            continue
        shots = full_burst(me) if weapon.ranged and index == me.held else 1
        attack = need.closing(
            Action(maneuver, option, foe.id, weapon=_named(me, index), shots=shots)
        )
        if weapon.ranged and shooting.is_open(need, me.at, foe):
            yield attack
        elif weapon.ranged:
            yield from list(shooting.clear_shots(need, attack, foe))[:1]
        elif (attack.path or (me.at,))[-1].distance(foe.at) in me.reach(weapon):
            yield attack
            if me.second is not None and index == me.held:
                yield changed(attack, dual=True)


def _standpoint(need: TurnNeed, foe: Fighter, spot: Hex) -> tuple[float, ...]:
    """What makes one hex differ from another, with more as better."""
    field = need.world.field
    assert field is not None
    others = [one for one in need.world.enemies(need.who) if one.id != foe.id]
    facing = spot.direction_to(foe.at)
    near = [one for one in others if spot.distance(one.at) <= 3]
    return (
        list(Arc).index(foe.at.arc_of(foe.facing, spot)),
        field.footing(spot) is Footing.GOOD,
        field.height(spot),
        -sum(spot.arc_of(facing, one.at) is not Arc.FRONT for one in near),
        ground.narrowness(field, spot) * bool(others),
        -sum(spot.distance(one.at) <= 2 for one in near),
        spot.distance(foe.at),
    )


def _preparations(need: TurnNeed, attack: Action) -> Iterator[Action]:
    me, target = need.me, attack.target
    if weapon_of(me, attack).ranged:
        braced = Action(Maneuver.AIM, target=target, braced=True)
        yield braced if need.allows(braced) else Action(Maneuver.AIM, target=target)
        return
    if me.opening is None:
        yield Action(Maneuver.FEINT, target=target, weapon=attack.weapon, path=attack.path)
    yield Action(Maneuver.EVALUATE, target=target)


def _chores(need: TurnNeed) -> Iterator[Action]:
    me = need.me
    for action in need.actions(Maneuver.READY):
        if action.chore is Chore.RELOAD and me.loaded() != 0 and not me.reloading:
            continue
        if action.weapon is None or not _wastes_a_shot(need, action.weapon):
            yield action


def _wastes_a_shot(need: TurnNeed, taken_up: int) -> bool:
    """A loaded weapon isn't put by for an empty one, nor for a blade with time left to shoot."""
    me, foe = need.me, need.world.foes(need.who)[0]
    if not shooting.has_missile(me) or me.loaded() == 0:
        return False
    if me.sheet.weapons[taken_up].ranged:
        return changed(me, held=taken_up).loaded() == 0
    return not shooting.has_missile(foe) and me.at.distance(foe.at) > 2 * foe.sheet.basic_move


def _waits(need: TurnNeed, foe: Fighter, in_reach: bool) -> Iterator[Action]:
    me, yards = need.me, need.me.at.distance(foe.at)
    if yards > foe.sheet.basic_move + 4 and not shooting.has_missile(foe):
        return
    if yards > 1 and not shooting.has_missile(me):
        thrust = Action(Maneuver.WAIT, Option.STOP_THRUST, trigger=Trigger.APPROACHES)
        yield thrust if need.allows(thrust) else changed(thrust, option=None)
        yield from [Action(Maneuver.EVALUATE, target=foe.id)] * (not in_reach)
    if me.shock or not in_reach or foe.hp <= 0 or need.world.friends(me.id):
        double = Action(Maneuver.ALL_OUT_DEFENSE, Option.DOUBLE_DEFENSE)
        dodging = changed(double, option=Option.INCREASED_DODGE)
        yield dodging if shooting.has_missile(foe) or not need.allows(double) else double


def _moves(need: TurnNeed, foes: list[Fighter], in_reach: bool) -> Iterator[Action]:
    me, world, move = need.me, need.world, Action(Maneuver.MOVE)
    budget, foe, field = need.budget(move), foes[0], world.field
    assert field is not None
    reach = max((max(me.reach(way)) for way in me.ways() if not way.ranged), default=1)
    paths = []
    if not in_reach or shooting.has_missile(me):
        paths += [routes.toward(world, me.id, foe.at, budget, stop) for stop in (reach, reach + 2)]
    if not shooting.has_missile(me) and (world.friends(me.id) or foe.stunned):
        paths.append(routes.behind(world, me.id, foe.id, budget, reach))
    outnumbered = len(world.enemies(me.id)) > len(world.friends(me.id)) + 1
    if outnumbered or shooting.has_missile(me) or foe.hp <= 0:
        paths.append(routes.away(world, me.id, budget))
    if (outnumbered and field.walled) or me.footing is not Footing.GOOD:

        def shelter(path: routes.Path) -> tuple[bool, float, int]:
            firm = field.footing(path[-1]) is Footing.GOOD
            return firm, ground.narrowness(field, path[-1]), min(3, path[-1].distance(foe.at))

        paths.append(max(routes.within(world, me.id, budget), key=shelter, default=()))
    yield from (need.fitted(changed(move, path=path)) for path in paths if path)
