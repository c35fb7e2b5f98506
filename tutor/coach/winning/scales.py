"""The chance of meeting the goal from a position, without playing on from it.

A fight is taken as a race. Each fighter has some life left and wears the other side down at some
rate, and the side that can do more before it falls is likelier to win.
"""

from collections.abc import Sequence
from math import exp, inf, log, pow, sqrt

from tutor.coach.stakes import Stakes, Tactic
from tutor.coach.winning import ground
from tutor.coach.winning.blows import aim_at
from tutor.coach.winning.goals import SURE, Figure, Prospects
from tutor.coach.winning.rates import Rate, Style, range_band, rate
from tutor.coach.winning.weights import WEIGHTS as W
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import LYING, Footing, Posture, WeaponKind
from tutor.engine.rules.derived_scores import is_low, low_hp
from tutor.engine.rules.injury.consequences import fatal_limit
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.world import World

_SAMPLED_FOES = 3
_FEEBLE = 0.002
"""The least rate, since a critical hit is always possible."""
_LEAST_TURNS, _MOST_TURNS = 1.5, 12.0
_CLOSING_YARDS = 6
"""How fast two fighters who both want to meet come together."""
_NARROWS = 0.75
"""How much of a crowd's edge is lost in a passage. Too few of the fitted fights have one."""
_DIEHARDS = (Tactic.RECKLESS, Tactic.EXPERT)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _shoots(one: Fighter) -> bool:
    return one.weapon is not None and one.weapon.ranged


def _turns_to_take_up(me: Fighter, index: int) -> float:
    if me.sheet.weapons[index].bare:
        return 0.0
    lost = next((one for one in me.lost if me.same_object(one.weapon, index)), None)
    if lost is None:
        return 1.0
    return inf if lost.at is None else 1.3 + me.at.distance(lost.at) / 3


def _loaded_share(me: Fighter, index: int, turns: float) -> float:
    """How many of some turns a weapon could shoot for, with a reload under way counted in part."""
    weapon = me.sheet.weapons[index]
    if weapon.kind is WeaponKind.THROWN:
        return 1 / turns
    if weapon.shots is None:
        return 1.0
    left = weapon.shots - dict(me.fired).get(index, 0)
    return min(1.0, (left or (index == me.held) * me.reloading / weapon.reload) / turns)


class Scales:
    """For one side, and for positions close to the one that it was made from."""

    def __init__(self, rules: Rulebook, stakes: Stakes, world: World, who: int) -> None:
        self.rules, self.stakes, self.world, self.who = rules, stakes, world, who
        self.side = world.fighters[who].side
        active = [one for one in world.fighters if one.active]
        self._rates: dict[tuple[int, bool], list[Rate]] = {}
        self._styles = {one.id: self._style(one) for one in active}
        self._foes = {one.id: self._nearest(one) for one in active}
        self._softness, hits = self._measure(active)
        self._turns = {True: _MOST_TURNS, False: _MOST_TURNS}
        """For our side and theirs, how long a fighter lasts. A lost turn is a share of that."""
        self._pace({one.id: self.figure(one, world) for one in active}, hits)
        self.figures = {one.id: self.figure(one, world) for one in active}
        self.now = self.chance(world, self.figures)

    def _style(self, one: Fighter) -> Style:
        tactic = Tactic.EXPERT if one.id == self.who else self.stakes.roles[one.id].tactic
        usual = next((n for n, _ in enumerate(one.sheet.weapons)), None)
        held = usual if one.held is None else one.held
        return Style(one.sheet, Tactic.RECKLESS if one.raging else tactic, held)

    def _nearest(self, me: Fighter) -> list[Fighter]:
        ours = me.side == self.side
        foes = [f for f in self.world.fighters if f.active and (f.side == self.side) != ours]
        return sorted(foes, key=lambda foe: me.at.distance(foe.at))[:_SAMPLED_FOES]

    def _rates_against(self, me: Fighter, foe: Fighter, charged: bool) -> list[Rate]:
        """With each weapon. A foe who charges is shot at, on average, from halfway."""
        field, mine, theirs = self.world.field, self._styles[me.id], self._styles[foe.id]
        yards = range_band(me.at.distance(foe.at) // (1 + charged))
        darkness = (field.darkness if field else 0) + foe.unseen
        return [
            rate(self.rules, Style(me.sheet, mine.tactic, n), theirs, yards * one.ranged, darkness)
            for n, one in enumerate(me.sheet.weapons)
        ]

    def _rates_of(self, who: int, charged: bool) -> list[Rate]:
        if (who, charged) not in self._rates:
            me = self.world.fighters[who]
            tables = [self._rates_against(me, foe, charged) for foe in self._foes[who]]
            by_weapon = zip(*tables, strict=True)
            means = [Rate(*map(_mean, zip(*rates, strict=True))) for rates in by_weapon]
            self._rates[who, charged] = means
        return self._rates[who, charged]

    def _measure(self, active: list[Fighter]) -> tuple[dict[int, float], dict[bool, list[float]]]:
        """How soft each fighter is beside their friends, and how hard each side's hits are."""
        shares: dict[int, list[float]] = {one.id: [] for one in active}
        hits: dict[bool, list[float]] = {True: [], False: []}
        for me in active:
            foes = self._foes[me.id] if me.sheet.weapons else []
            best = [max(self._rates_against(me, foe, not _shoots(foe))) for foe in foes]
            for foe, one in zip(foes, best, strict=True):
                usual = _mean([max(_FEEBLE, other.steady) for other in best])
                shares[foe.id].append(max(_FEEBLE, one.steady) / usual)
                hits[me.side == self.side].append(one.hit)
        return {id: _mean(found or [1.0]) for id, found in shares.items()}, hits

    def _pace(self, figures: dict[int, Figure], hits: dict[bool, list[float]]) -> None:
        """Settle how long the fight is, in turns and in hits."""
        lasts, per_hit = {}, 0.0
        for ours in (True, False):
            life = sum(one.life for id, one in figures.items() if self._is_foe(id) != ours)
            fire = sum(one.power for id, one in figures.items() if self._is_foe(id) == ours)
            lasts[ours] = min(100.0, life / max(fire, _FEEBLE))
            per_hit += min(1.0, max(0.05, _mean(hits[not ours] or [0.0]) / max(life, _FEEBLE)))
        for ours in (True, False):
            turns = W.patience * pow(lasts[ours], 0.7) * pow(lasts[not ours], 0.3)
            self._turns[ours] = min(_MOST_TURNS, max(_LEAST_TURNS, turns))
        self._slope = W.slope * pow(2 / per_hit, W.length)

    def figure(self, me: Fighter, world: World) -> Figure:
        idle, power, life = self._idle(me), self._power(me, world), self._life(me)
        idle /= self._turns[me.side == self.side]
        power *= exp(-idle)
        life *= exp(-W.exposure * idle)
        hampered = 1.0
        if me.crippled:
            hampered *= (W.wrong_hand if me.off_hand else 1.0) * (W.lame if me.lame else 1.0)
        if me.holds_on:
            hampered *= W.pinned if me.pinned else W.held
        if me.footing is not Footing.GOOD:
            hampered *= W.footing
        return Figure(max(_FEEBLE, power) * hampered, life * sqrt(hampered) / self._softness[me.id])

    def _idle(self, me: Fighter) -> float:
        """The turns before a fighter is up and about."""
        turns = 0.0 if me.aware else 1.0
        if me.stunned:
            score = me.sheet.iq if me.surprise else me.sheet.ht
            turns += W.stun * ((not me.stun_served) + 1 / max(0.2, self._makes(score)) - 0.5)
        if me.posture in LYING and not me.lame:
            turns += W.lying * (0.3 if _shoots(me) else 1.0)
        elif me.posture is not Posture.STANDING and not me.lame:
            turns += W.lying / 4
        return turns

    def _makes(self, target: int) -> float:
        return aim_at(self.rules, target).past(0.0)

    def _life(self, me: Fighter) -> float:
        rules, full = self.rules, me.sheet.hp
        tactic = self._styles[me.id].tactic
        quits = tactic not in _DIEHARDS and not me.to_the_end and me.sheet.iq > 5
        if me.hp > 0:
            least = W.last_point - W.yielding * quits
            life = least + (1 - least) * me.hp / full
        else:
            awake = self._makes(me.sheet.ht)
            floor = min(-1, fatal_limit(rules, me, "injury.certain_death")[1])
            life = W.on_grit * min(2.0, sqrt(awake / (1 - awake))) * (0.4 if quits else 1.0)
            life = min(life, W.last_point) * max(0.05, 1 - me.hp / floor) / (1 - me.hp / full / 2)
        if low_hp(rules, me) is not None:
            life *= W.slowed
        if is_low(rules, "fatigue.low_fp", me.fp, me.sheet.fp):
            life *= W.spent
        if me.weapon is None and me.lost:
            life *= W.disarmed
        if tactic is Tactic.EXPERT:
            life *= W.expert
        return life * exp(W.fp * (me.fp - me.sheet.fp) + W.wp * min(me.wp, 12))

    def _power(self, me: Fighter, world: World) -> float:
        nearest, yards = me, 1000
        for one in world.fighters:
            if one.out is None and one.side != me.side and me.at.distance(one.at) < yards:
                nearest, yards = one, me.at.distance(one.at)
        charged, turns = not _shoots(nearest), self._turns[me.side == self.side]
        per_yard = W.approach / _CLOSING_YARDS
        if not charged:
            per_yard = W.under_fire / max(1, me.sheet.basic_move)
        best, modes = 0.0, me.modes()
        for index, found in enumerate(self._rates_of(me.id, charged)):
            weapon, power = me.sheet.weapons[index], found.steady
            if me.crippled and not me.has_hands_for(weapon):
                continue
            delay = me.unready if index in modes else _turns_to_take_up(me, index)
            if weapon.ranged:
                power += W.loaded * (found.shot - found.steady) * _loaded_share(me, index, turns)
                power *= W.charged if charged else W.shooting
            else:
                reach = max(me.reach(weapon))
                delay += per_yard * max(0, yards - reach - 1)
                power *= W.reach if reach > 1 else W.close if not reach else 1.0
            best = max(best, pow(power, W.rates) * exp(-delay / turns))
        tactic = self._styles[me.id].tactic
        if tactic is Tactic.SKIRMISHER:
            return best * W.skirmisher
        return best * W.reckless if tactic is Tactic.RECKLESS else best

    def chance(self, world: World, figures: dict[int, Figure] | None = None) -> float:
        """`figures` are those of everyone still in the fight, if they are already known."""
        stakes, fighters = self.stakes, world.fighters
        if figures is None:
            still_in = (fighters[id] for id in self.figures)
            figures = {one.id: self.figure(one, world) for one in still_in if one.active}
        ours = [figure for id, figure in figures.items() if fighters[id].side == self.side]
        theirs = [figure for id, figure in figures.items() if fighters[id].side != self.side]
        if world.winner is not None:
            fight = float(world.winner == self.side)
        elif not ours or not theirs:
            fight = float(bool(ours))
        else:
            fight = self._race(world, ours, theirs, figures)
        plain = not (stakes.escape or world.gm.tasks) and stakes.ward is None
        if plain or fighters[stakes.you].side != self.side:
            return fight
        idle = self._idle(fighters[stakes.you])
        ahead = Prospects(self.rules, stakes, world, figures, 2 * self._turns[False], idle)
        return ahead.of_the_goal(fight)

    def _race(
        self, world: World, ours: list[Figure], theirs: list[Figure], figures: dict[int, Figure]
    ) -> float:
        crowd = 1.0
        if len(theirs) > len(ours) and world.field and self.who in figures:
            narrow = ground.narrowness(world.field, world.fighters[self.who].at)
            crowd -= _NARROWS * narrow / len(ours)
        lead = log(_strength(ours, 1.0) / _strength(theirs, crowd))
        lead += log(W.first_move) + crowd * log(W.numbers) * log(len(ours) / len(theirs))
        return min(SURE, max(1 - SURE, 1 / (1 + exp(-self._slope * lead))))

    def _is_foe(self, id: int) -> bool:
        return self.world.fighters[id].side != self.side

    def with_changed(self, one: Fighter) -> float:
        """The chance if one fighter were otherwise, and all else as it is."""
        figures = self.figures.copy()
        if one.active:
            figures[one.id] = self.figure(one, self.world)
        else:
            figures.pop(one.id, None)
        return self.chance(self.world, figures)


def _strength(side: list[Figure], crowd: float) -> float:
    """Each fights on while those who are more worth killing fall first."""
    strength = before = 0.0
    for power, life in sorted(side, key=lambda figure: figure.life / figure.power):
        strength += power * (life + crowd * before)
        before += life
    return strength
