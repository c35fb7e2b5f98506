"""Which defenses are open."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations

from tutor.engine.asking import Answer, Need
from tutor.engine.core.dice import Test
from tutor.engine.core.rulebook import Refused, step
from tutor.engine.core.terms import (
    FIREARMS,
    LYING,
    Arc,
    Extra,
    Footing,
    Guard,
    Maneuver,
    Posture,
    RollName,
    Trait,
    WeaponKind,
)
from tutor.engine.core.values import REMEMBERED, changed
from tutor.engine.rules import hooks, own_options
from tutor.engine.rules.attack.weapon_handling import check_limbs
from tutor.engine.rules.conditions import Circumstances
from tutor.engine.rules.defense import off_hand
from tutor.engine.rules.defense.defense_target import defense_test, out_of_the_shields_way
from tutor.engine.rules.derived_scores import bare_handed, shocked
from tutor.engine.rules.modifiers import Modifiers
from tutor.engine.rules.turns import free_actions
from tutor.engine.state.declarations import Blow, Defense, FreeAction, Spend
from tutor.engine.state.hexes import DIRECTIONS, Hex
from tutor.engine.state.world import TERRAIN, Field

LIMITS = {
    Guard.DODGE: ("defense.dodge.repeat",),
    Guard.PARRY: ("defense.parry.once", "defense.parry.repeat"),
    Guard.BLOCK: ("defense.block.once",),
}
"""The rules that can make a defense worse, or forbid it, the second time."""


class DefenseNeed(Need[Defense | FreeAction | Spend | None], frozen=True):
    """How to meet a blow. None takes it without a defense."""

    blow: Blow
    early: bool = False
    """The defense must be named before the attack's dice are rolled."""
    failed: Guard | None = None
    """The defense that has just failed, when this is the second of a Double Defense."""
    hits: int = 1
    """How many shots of a burst are on target."""

    def check(self, answer: Answer) -> None:
        if isinstance(answer, Defense):
            self.check_any()
            need = self._parrying() if answer.guard is Guard.PARRY else self
            need._check_guard(answer)
            hooks.checking_defense.run(self.rules, need, answer)
            for extra in answer.extras:
                self._check_extra(answer, extra)
            if answer.own:
                foe = self.world.fighters[self.blow.attacker]
                now = Circumstances(self.rules, self.me, foe, self.blow, answer)
                own_options.check(now, answer.own)
                own_options.check_points(self.rules, self.me, answer.own)
                self._check_it_counts(answer)
        elif isinstance(answer, FreeAction | Spend):
            free_actions.check(self, answer, own_turn=False)
        elif answer is not None:
            raise Refused("turn.declare:defense")

    def _check_it_counts(self, defense: Defense) -> None:
        for rule in map(self.rules.rules.__getitem__, defense.own):
            guards = [roll for roll, _ in rule.effects]
            if RollName.DEFENSE not in guards and defense.guard not in guards:
                raise Refused(f"{rule.id}:goes_with", what=f"a {' or a '.join(guards)}")

    def _parrying(self) -> "DefenseNeed":
        if self.me.second is None:
            return self
        me = off_hand.parrying(self.rules, self.me, self.blow)
        return changed(self, world=self.world.with_fighter(me))

    def check_any(self) -> None:
        """Refuse if this blow allows no defense at all."""
        me = self.me
        if not me.active:
            raise Refused("defense.choice:out", who=me.name, state=me.status)
        if me.maneuver is Maneuver.ALL_OUT_ATTACK:
            raise Refused("maneuver.all_out_attack:defense", who=me.name)
        if not me.aware:
            raise Refused("defense.unaware:no", who=me.name)
        if me.pinned:
            raise Refused("grapple.pin:helpless", who=me.name)
        sees = me.has(Trait.PERIPHERAL_VISION) or me.has(Trait.ALL_ROUND_VISION)
        if self.blow.arc is Arc.BACK and not (sees and self.rules.has("trait.wide_sight")):
            raise Refused("defense.back:no", who=me.name)

    def _check_guard(self, defense: Defense) -> None:
        rules, me, guard = self.rules, self.me, defense.guard
        coming = self.blow.weapon
        rules.require(f"defense.{guard}")
        if guard is self.failed:
            raise Refused("option.double_defense:same", guard=guard)
        if guard is not Guard.DODGE and guard in me.used and rules.has(f"defense.{guard}.once"):
            raise Refused(f"defense.{guard}.once:used", who=me.name)
        if guard is not Guard.DODGE and rules.method("defense.parry.once") == "parry or block":
            if Guard.PARRY in me.used or Guard.BLOCK in me.used:
                raise Refused("defense.parry.once:either", who=me.name)
        if guard is Guard.BLOCK:
            if me.shield is None:
                raise Refused("defense.block:shield", who=me.name)
            if not me.shield_ready:
                raise Refused("weapon.unready:no", who=me.name, weapon=me.shield.name)
            if out_of_the_shields_way(rules, self.blow):
                raise Refused("location.weapon.guard:block")
            if coming.kind in FIREARMS and rules.has("defense.block.firearm"):
                raise Refused("defense.block.firearm:no", weapon=coming.name)
        elif guard is Guard.PARRY:
            if not me.sheet.parries:
                raise Refused("defense.parry:never", who=me.name)
            if coming.kind is WeaponKind.INNATE:
                raise Refused("attack.innate:parry", weapon=coming.name)
            shot = coming.ranged and coming.kind is not WeaponKind.THROWN
            if shot and rules.has("defense.parry.missile"):
                raise Refused("defense.parry.missile:no", weapon=coming.name)
            if (
                me.maneuver is Maneuver.MOVE_AND_ATTACK
                and Extra.RAPID_RECOVER not in defense.extras
            ):
                raise Refused("maneuver.move_and_attack:parry", who=me.name)
            if me.armless:
                raise Refused("injury.crippled.arm:both", who=me.name)
            if not bare_handed(me) and not any(map(me.has_hands_for, me.ways())):
                check_limbs(me, me.ways()[0])
            if me.weapon and me.unready:
                raise Refused("weapon.unready:no", who=me.name, weapon=me.weapon.name)

    def _check_extra(self, defense: Defense, extra: Extra) -> None:
        me, rule, ranged = self.me, extra.rule, self.blow.weapon.ranged
        self.rules.require(rule)
        if extra in (Extra.DROP, Extra.ACROBATIC) and defense.guard is not Guard.DODGE:
            raise Refused(f"{rule}:dodge", guard=defense.guard)
        if extra in me.used:
            raise Refused(f"{rule}:again", who=me.name)
        if extra is Extra.RETREAT:
            if ranged:
                raise Refused("defense.retreat:ranged")
            if me.maneuver is Maneuver.MOVE_AND_ATTACK:
                raise Refused("maneuver.move_and_attack:retreat", who=me.name)
            if me.stunned or me.recovered:
                raise Refused("defense.retreat.able:no", who=me.name, state="stunned")
            if me.posture in (Posture.KNEELING, Posture.SITTING):
                raise Refused("defense.retreat.able:no", who=me.name, state=me.posture)
            if self.world.field is not None and self.room(defense.direction) is None:
                way = "behind" if defense.direction is None else DIRECTIONS[defense.direction]
                raise Refused("defense.retreat.room:none", who=me.name, way=way)
        elif extra is Extra.DROP:
            if not ranged:
                raise Refused("defense.drop:melee")
            if me.posture in LYING:
                raise Refused("defense.drop:down", who=me.name)
        elif extra is Extra.ACROBATIC and "acrobatics" not in me.sheet.skills:
            raise Refused("defense.acrobatic:skill", who=me.name)
        elif extra is Extra.RAPID_RECOVER and (
            defense.guard is not Guard.PARRY or me.maneuver is not Maneuver.MOVE_AND_ATTACK
        ):
            raise Refused("effort.rapid_recover:needless")

    def room(self, direction: int | None) -> Hex | None:
        """A free hex further from the attacker: the one named, or else the best."""
        field, fighters = self.world.field, self.world.fighters
        if field is None:
            return None
        me, foe = fighters[self.who], fighters[self.blow.attacker]
        ways = _ways_back(field, me.at, me.facing, foe.at, direction)
        taken = [fighter.at for fighter in fighters if fighter.out is None]
        return next((spot for spot in ways if spot not in taken), None)

    def guards(self) -> list[Defense]:
        """The plainest legal form of each defense."""
        plain = [Defense(guard) for guard in Guard] + [Defense(Guard.PARRY, (Extra.RAPID_RECOVER,))]
        return [defense for defense in plain if self.allows(defense)]

    def options(self, without: Collection[Extra] = ()) -> Sequence[Defense | None]:
        found: list[Defense | None] = []
        for plain in self.guards():
            if any(extra in without for extra in plain.extras):
                continue
            extras = [
                extra
                for extra in Extra
                if extra not in (*plain.extras, *without)
                and self.allows(Defense(plain.guard, (*plain.extras, extra)))
            ]
            for size in range(len(extras) + 1):
                found += [
                    Defense(plain.guard, plain.extras + more) for more in combinations(extras, size)
                ]
        return [*found, *self._with_own(found, free=Extra.FEVERISH in without), None]

    def _with_own(self, defenses: Sequence[Defense | None], free: bool) -> list[Defense]:
        """With each of the house's options. Whoever would spare FP is offered none that costs."""
        options = (rule for rule in self.rules.own_options if rule.defends)
        ids = [rule.id for rule in options if not (free and (rule.fp or rule.wp))]
        more = (changed(one, own=(id,)) for id in ids for one in defenses if one)
        return list(filter(self.allows, more))

    def test(self, defense: Defense) -> Test:
        """The defense roll, without the figure that an acrobatic dodge has yet to earn."""
        foe, backup = self.world.fighters[self.blow.attacker], self.failed is not None
        return defense_test(self.rules, self.me, foe, self.blow, defense, backup)

    def acrobatics(self) -> Test:
        skill = step("defense.acrobatic.skill", self.me.sheet.skills["acrobatics"])
        foe = self.blow.attacker
        now = Circumstances(self.rules, self.me, self.world.fighters[foe], self.blow)
        steps = (skill, *shocked(self.rules, self.me), *Modifiers(now, RollName.ACROBATICS).rest)
        return Test(RollName.ACROBATICS, self.who, steps, skilled=True, against=foe, criticals=())


@lru_cache(REMEMBERED)
def _ways_back(field: Field, here: Hex, facing: int, foe: Hex, direction: int | None) -> list[Hex]:
    """Firm ground first, and then the straightest. A foe in the same hex counts as in front."""
    threat = here.neighbor(facing) if foe == here else foe
    near = here.neighbors() if direction is None else [here.neighbor(direction)]
    further = (
        h for h in near if field.terrain(h) in TERRAIN and h.distance(foe) > here.distance(foe)
    )
    return sorted(
        further, key=lambda h: (field.footing(h) is not Footing.GOOD, -h.crow_flies(threat))
    )
