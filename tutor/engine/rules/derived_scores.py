"""Figures that follow from a fighter's sheet and condition."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, floor

from tutor.engine.core.rulebook import Rulebook, Step, step, total
from tutor.engine.core.terms import Location, Trait, WeaponKind
from tutor.engine.core.values import REMEMBERED
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Sheet

UNARMED_SKILLS = ("boxing", "brawling", "judo", "karate")


def encumbered(rules: Rulebook, fighter: Fighter) -> list[Step]:
    sheet = fighter.sheet
    if not sheet.encumbrance or not rules.has("move.encumbrance"):
        return []
    share = Fraction(rules.row("move.encumbrance", sheet.encumbrance))
    slowed = min(sheet.basic_move, max(1, floor(sheet.basic_move * share)))
    return [step("move.encumbrance", slowed - sheet.basic_move, level=sheet.encumbrance)]


def is_low(rules: Rulebook, rule: str, now: int, full: int) -> bool:
    return rules.has(rule) and now * rules.number(rule) < full


def low_hp(rules: Rulebook, fighter: Fighter) -> int | None:
    """The HP of someone who is badly hurt."""
    slows = rules.has("injury.low_hp") and not fighter.raging
    return fighter.hp_below(rules.number("injury.low_hp")) if slows else None


def halved(rules: Rulebook, fighter: Fighter, steps: list[Step]) -> list[Step]:
    """The steps so far, halved once for bad wounds and once for exhaustion."""
    sheet = fighter.sheet
    tired = is_low(rules, "fatigue.low_fp", fighter.fp, sheet.fp)
    for rule, now, full in (
        ("injury.low_hp", low_hp(rules, fighter), sheet.hp),
        ("fatigue.low_fp", fighter.fp if tired else None, sheet.fp),
    ):
        if now is not None:
            whole = total(steps)
            steps = [*steps, step(rule, min(0, ceil(whole / 2) - whole), now=now, full=full)]
    return steps


def move_steps(rules: Rulebook, fighter: Fighter) -> list[Step]:
    basic = step("move.basic", fighter.sheet.basic_move)
    return halved(rules, fighter, [basic, *encumbered(rules, fighter)])


def shocked(rules: Rulebook, fighter: Fighter) -> list[Step]:
    return rules.steps("attack.shock", fighter.shock)


def coming_shock(rules: Rulebook, fighter: Fighter) -> list[Step]:
    """The shock that this turn's wounds will cause, as a positive number."""
    if not fighter.hurt or not rules.has("injury.shock"):
        return []
    per_point = 1
    steps = [step("injury.shock", fighter.hurt, injury=fighter.hurt)]
    if rules.has("injury.shock.bulk"):
        per_point = max(1, fighter.sheet.hp // rules.number("injury.shock.bulk"))
    if per_point > 1:
        less = fighter.hurt // per_point - fighter.hurt
        steps.append(step("injury.shock.bulk", less, per=per_point, hp=fighter.sheet.hp))
    most = rules.number("injury.shock.cap")
    if total(steps) > most:
        steps.append(step("injury.shock.cap", most - total(steps)))
    if fighter.raging:
        steps.append(step("trait.berserk", -total(steps), phrase="unshaken"))
    elif fighter.has(Trait.HIGH_PAIN_THRESHOLD):
        steps.append(step("injury.shock.high_pain", -total(steps)))
    elif fighter.has(Trait.LOW_PAIN_THRESHOLD):
        steps.append(step("injury.shock.low_pain", total(steps)))
    elif fighter.hurt_doubly:
        steps.append(step("injury.shock.groin", min(most, fighter.hurt_doubly // per_point)))
    return steps


@lru_cache(REMEMBERED)
def pool_steps(rules: Rulebook, sheet: Sheet) -> tuple[Step, ...]:
    """The wildcard pool. Half points are carried from skill to skill and dropped only once."""
    if not rules.has("wildcard.pool"):
        return ()
    steps: list[Step] = []
    exact = Fraction(0)
    for skill, level in sheet.wildcards.items():
        worth = max(Fraction(0), rules.ratio("wildcard.pool") + Fraction(level, 2))
        exact += worth
        gain = floor(exact) - total(steps)
        steps.append(
            step("wildcard.pool", gain, skill=skill, level=level, worth=worth, so_far=exact)
        )
    return tuple(steps)


def unarmed_skill(fighter: Fighter) -> tuple[str, int]:
    """The better of DX and an unarmed skill, by name."""
    sheet = fighter.sheet
    scores = [("DX", sheet.dx)]
    scores += [(name, sheet.skills[name]) for name in UNARMED_SKILLS if name in sheet.skills]
    scores += [(w.name, w.skill) for w in sheet.weapons if w.kind == "unarmed"]
    return max(scores, key=lambda score: score[1])


def best_of(fighter: Fighter, *skills: str) -> tuple[str, int]:
    """The best of DX and some skills, by name."""
    known = fighter.sheet.skills
    scores = [
        ("DX", fighter.sheet.dx),
        *((one.title(), known[one]) for one in skills if one in known),
    ]
    return max(scores, key=lambda score: score[1])


def over_dx(fighter: Fighter, skill: str) -> int:
    """How far a skill is above DX, or 0."""
    return max(0, fighter.sheet.skills.get(skill, 0) - fighter.sheet.dx)


def clumsiness(rules: Rulebook, fighter: Fighter) -> list[Step]:
    """What lowers DX and its skills just now."""
    held = any(hold.location is Location.TORSO for hold in fighter.holds_on)
    return shocked(rules, fighter) + rules.steps("grapple.held", held)


def melee_skill(fighter: Fighter) -> tuple[str, int]:
    """The skill of the melee weapon in hand, or else of bare hands."""
    weapon = fighter.weapon
    if weapon is None or weapon.ranged or weapon.bare:
        return unarmed_skill(fighter)
    weapon = next(filter(fighter.has_hands_for, fighter.ways()), weapon)
    return weapon.name, weapon.skill


def step_length(rules: Rulebook, fighter: Fighter) -> int:
    if rules.method("move.step") == "yards":
        return rules.number("move.step")
    return max(1, ceil(total(move_steps(rules, fighter)) / rules.number("move.step")))


def bare_handed(me: Fighter) -> bool:
    return me.weapon is None or me.weapon.kind is not WeaponKind.MELEE


def parries_with(me: Fighter, *arts: str) -> bool:
    name, best = melee_skill(me)
    return name.lower() in arts or any(me.sheet.skills.get(art) == best for art in arts)
