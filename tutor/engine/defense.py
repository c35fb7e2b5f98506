"""Which defenses are open, and what each needs to work."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations
from math import floor

from tutor.engine import asides
from tutor.engine.body import encumbered, halved, melee_skill, shocked
from tutor.engine.choices import Blow, Defense, FreeAction, Spend
from tutor.engine.dice import Test
from tutor.engine.fighter import CLOSE, Fighter
from tutor.engine.hexes import DIRECTIONS, Hex
from tutor.engine.modifiers import own_modifiers
from tutor.engine.play import Answer, Need
from tutor.engine.rules import Refused, Rulebook, Step, step
from tutor.engine.terms import (
    FIREARMS,
    LYING,
    UPRIGHT,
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
from tutor.engine.values import REMEMBERED, changed
from tutor.engine.world import TERRAIN, Field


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
            self._check_guard(answer)
            for extra in answer.extras:
                self._check_extra(answer, extra)
        elif isinstance(answer, FreeAction | Spend):
            asides.check(self, answer, own_turn=False)
        elif answer is not None:
            raise Refused("turn.declare:defense")

    def check_any(self) -> None:
        """Refuse if this blow allows no defense at all."""
        me = self.me
        if not me.active:
            raise Refused("defense.choice:out", who=me.name, state=me.status)
        if me.maneuver is Maneuver.ALL_OUT_ATTACK:
            raise Refused("maneuver.all_out_attack:defense", who=me.name)
        if not me.aware:
            raise Refused("defense.unaware:no", who=me.name)
        if self.blow.arc is Arc.BACK:
            raise Refused("defense.back:no", who=me.name)

    def _check_guard(self, defense: Defense) -> None:
        rules, me, guard = self.rules, self.me, defense.guard
        coming = self.blow.weapon
        rules.require(f"defense.{guard}")
        if guard is self.failed:
            raise Refused("option.double_defense:same", guard=guard)
        if guard in me.used and rules.has(f"defense.{guard}.once"):
            raise Refused(f"defense.{guard}.once:used", who=me.name)
        if guard is not Guard.DODGE and rules.method("defense.parry.once") == "parry or block":
            if Guard.PARRY in me.used or Guard.BLOCK in me.used:
                raise Refused("defense.parry.once:either", who=me.name)
        if guard is Guard.BLOCK:
            if me.shield is None:
                raise Refused("defense.block:shield", who=me.name)
            if not me.shield_ready:
                raise Refused("weapon.unready:no", who=me.name, weapon=me.shield.name)
            if coming.kind in FIREARMS and rules.has("defense.block.firearm"):
                raise Refused("defense.block.firearm:no", weapon=coming.name)
        elif guard is Guard.PARRY:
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
            if me.weapon and me.unready:
                raise Refused("weapon.unready:no", who=me.name, weapon=me.weapon.name)
            if (
                me.weapon
                and me.weapon.unbalanced
                and me.attacked
                and rules.has("weapon.unbalanced")
            ):
                raise Refused("weapon.unbalanced:parry", who=me.name, weapon=me.weapon.name)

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
        ways = _ways_back(field, fighters[self.who].at, fighters[self.blow.attacker].at, direction)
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
        return [*found, None]

    def test(self, defense: Defense) -> Test:
        """The defense roll, without the figure that an acrobatic dodge has yet to earn."""
        me, foe = changed(self.me.unplaced(), wp=0), self.world.fighters[self.blow.attacker]
        return _test(self.rules, me, foe.posture, self.blow, defense, self.failed is not None)

    def acrobatics(self) -> Test:
        skill = step("defense.acrobatic.skill", self.me.sheet.skills["acrobatics"])
        own = own_modifiers(self.rules, (RollName.ACROBATICS,), self.me)
        steps = (skill, *shocked(self.rules, self.me), *own)
        foe = self.blow.attacker
        return Test(RollName.ACROBATICS, self.who, steps, skilled=True, against=foe, criticals=())


@lru_cache(REMEMBERED)
def _ways_back(field: Field, here: Hex, foe: Hex, direction: int | None) -> list[Hex]:
    """Firm ground first, and then the straightest."""
    near = here.neighbors() if direction is None else [here.neighbor(direction)]
    further = (
        h for h in near if field.terrain(h) in TERRAIN and h.distance(foe) > here.distance(foe)
    )
    return sorted(further, key=lambda h: (field.footing(h) is not Footing.GOOD, -h.crow_flies(foe)))


@lru_cache(REMEMBERED)
def _test(
    rules: Rulebook, me: Fighter, foe: Posture, blow: Blow, defense: Defense, backup: bool
) -> Test:
    guard = defense.guard
    steps = score(rules, me, guard, reach_figure(rules, blow))
    steps += _weapons(rules, me, guard, blow)
    steps += _condition(rules, me)
    steps += _pressure(rules, me, guard, blow)
    steps += _extras(rules, me, defense, blow)
    steps += own_modifiers(rules, (RollName.DEFENSE, guard), me, foe, blow.weapon)
    return Test(
        RollName.BACKUP if backup else RollName.DEFENSE,
        me.id,
        tuple(steps),
        gentle="roll.wide_miss.defense",
        skilled=guard is not Guard.DODGE,
        against=blow.attacker,
        trained=guard is not Guard.PARRY or _trained_parry(me),
        cuts=None if blow.shots > 1 else (),
    )


def score(rules: Rulebook, me: Fighter, guard: Guard, reach: Sequence[Step] = ()) -> list[Step]:
    """A fighter's own figure for a defense, with the attacker's reach where that goes into it."""
    reflexes = rules.steps("defense.combat_reflexes", me.has(Trait.COMBAT_REFLEXES))
    if bonus := me.sheet.defense_bonus.get(guard):
        reflexes.append(step("defense.bonus", bonus, guard=guard))
    paralysis = rules.steps("defense.combat_paralysis", me.has(Trait.COMBAT_PARALYSIS))
    if guard is not Guard.DODGE:
        return [*_skill_score(rules, me, guard), *reach, *reflexes, *paralysis]
    steps = [*_dodge_score(rules, me), *reach]
    if rules.method("injury.low_hp") == "with reflexes":
        return halved(rules, me, steps + reflexes) + paralysis
    return halved(rules, me, steps) + reflexes + paralysis


def _dodge_score(rules: Rulebook, me: Fighter) -> list[Step]:
    sheet, figure = me.sheet, rules.ratio("defense.dodge")
    match rules.method("defense.dodge"):
        case "move plus":
            base = step("defense.dodge", sheet.basic_move + int(figure), move=sheet.basic_move)
            return [base, *encumbered(rules, me)]
        case "speed times":
            value = floor(sheet.basic_speed * figure)
        case _:
            value = floor(sheet.basic_speed + figure)
    burden = rules.steps("defense.dodge.encumbrance", sheet.encumbrance, level=sheet.encumbrance)
    return [step("defense.dodge", value, speed=sheet.basic_speed), *burden]


def _skill_score(rules: Rulebook, me: Fighter, guard: Guard) -> list[Step]:
    rule, shield, weapon = f"defense.{guard}", me.sheet.shield, me.weapon
    steps = []
    if guard is Guard.BLOCK:
        assert shield is not None
        name, skill = shield.name, shield.skill
    else:
        name, skill = melee_skill(me)
        if _bare_handed(me):
            steps.append(step("defense.parry.unarmed", 0, name=name))
            fists = (w for w in me.sheet.weapons if w.kind is WeaponKind.UNARMED and w.parry)
            weapon = max(
                (w for w in fists if w.skill == skill), key=lambda w: w.parry, default=None
            )
        if weapon and weapon.parry and rules.has("defense.parry.weapon"):
            steps.append(step("defense.parry.weapon", weapon.parry, weapon=weapon.name))
    value = (skill // 2 if rules.method(rule) == "half" else skill) + rules.number(rule)
    return [step(rule, value, name=name, skill=skill), *steps]


def _bare_handed(me: Fighter) -> bool:
    return me.weapon is None or me.weapon.kind is not WeaponKind.MELEE


def reach_figure(rules: Rulebook, blow: Blow) -> list[Step]:
    if not rules.has("defense.reach"):
        return []
    weapon = blow.weapon
    if weapon.ranged:
        return rules.steps("defense.reach.missile", weapon=weapon.name)
    if CLOSE in weapon.reach:
        return rules.steps("defense.reach.short", weapon=weapon.name)
    yards = min(blow.distance, max(weapon.reach))
    rule = "defense.reach" if yards < 3 else "defense.reach.long"
    return [step(rule, yards + rules.number("defense.reach"), weapon=weapon.name, yards=yards)]


def shield_bonus(rules: Rulebook, me: Fighter, guard: Guard) -> list[Step]:
    shield, method = me.shield, rules.method("defense.shield")
    if shield is None or not shield.bonus or not me.shield_ready:
        return []
    if method == "all" or (method == "block" and guard is Guard.BLOCK):
        return [step("defense.shield", shield.bonus, shield=shield.name)]
    return []


def _weapons(rules: Rulebook, me: Fighter, guard: Guard, blow: Blow) -> list[Step]:
    coming = blow.weapon
    steps = [] if coming.kind in FIREARMS else shield_bonus(rules, me, guard)
    if guard is Guard.PARRY:
        steps += rules.steps("defense.parry.thrown", coming.kind is WeaponKind.THROWN)
        untrained = _bare_handed(me) and not _parries_with(me, "judo", "karate")
        steps += rules.steps("defense.parry.swung", coming.swung and untrained)
    return steps


def _condition(rules: Rulebook, me: Fighter) -> list[Step]:
    steps = rules.steps("defense.stunned", me.stunned or me.recovered)
    if me.posture not in UPRIGHT:
        low = me.posture in (Posture.KNEELING, Posture.SITTING)
        steps += rules.steps(f"defense.posture.{'low' if low else 'down'}", posture=me.posture)
    steps += rules.steps("defense.footing", me.footing is not Footing.GOOD)
    steps += rules.steps("defense.off_balance", me.off_balance)
    return steps + shocked(rules, me, "defense.shock")


def _pressure(rules: Rulebook, me: Fighter, guard: Guard, blow: Blow) -> list[Step]:
    earlier = me.used.count(guard)
    repeat = f"defense.{guard}.repeat"
    if guard is Guard.PARRY and me.weapon and me.weapon.fencing and rules.has(f"{repeat}.fencing"):
        repeat += ".fencing"
    return [
        *rules.steps(repeat, earlier, earlier=earlier),
        *rules.steps("defense.side", blow.arc is Arc.SIDE),
        *rules.steps("defense.feint", blow.feint, margin=blow.feint),
        *rules.steps("defense.deceptive", blow.deceptive, levels=blow.deceptive),
    ]


def _extras(rules: Rulebook, me: Fighter, defense: Defense, blow: Blow) -> list[Step]:
    guard, extras, ranged = defense.guard, defense.extras, blow.weapon.ranged
    steps = rules.steps("option.increased", me.option == f"increased {guard}", guard=guard)
    if Extra.RETREAT in extras or (me.retreated_from == blow.attacker and not ranged):
        rule = f"defense.retreat.{guard}"
        if guard is Guard.PARRY and _nimble(me) and rules.has("defense.retreat.fencing"):
            rule = "defense.retreat.fencing"
        steps += rules.steps(rule)
    still_down = me.dropped_from == blow.attacker and ranged and guard is Guard.DODGE
    steps += rules.steps("defense.drop", Extra.DROP in extras or still_down)
    return steps + rules.steps("effort.feverish", Extra.FEVERISH in extras)


def _trained_parry(me: Fighter) -> bool:
    name, _ = melee_skill(me)
    return name != "DX" and all(w.trained for w in me.sheet.weapons if w.name == name)


def _parries_with(me: Fighter, *arts: str) -> bool:
    name, best = melee_skill(me)
    return name.lower() in arts or any(me.sheet.skills.get(art) == best for art in arts)


def _nimble(me: Fighter) -> bool:
    if _bare_handed(me):
        return _parries_with(me, "boxing", "judo", "karate")
    return me.weapon is not None and me.weapon.fencing
