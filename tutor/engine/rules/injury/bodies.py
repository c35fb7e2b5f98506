"""How an unusual body takes a hit."""

from fractions import Fraction

from tutor.engine.core.rulebook import Refused, Rulebook, Step, step
from tutor.engine.core.terms import BRAIN, DamageType, Location, Trait
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import Weapon

_SIZES = {DamageType.SMALL_PIERCING: 1, DamageType.PIERCING: 2, DamageType.LARGE_PIERCING: 3}
_LARGEST = 4
_MISSING = {
    Trait.NO_HEAD: (Location.SKULL, Location.FACE),
    Trait.NO_NECK: (Location.NECK,),
    Trait.NO_EYES: (Location.EYE,),
}


def _is(rules: Rulebook, victim: Fighter, trait: Trait) -> bool:
    return victim.has(trait) and rules.has(f"body.{trait.slug}")


def is_diffuse(rules: Rulebook, victim: Fighter) -> bool:
    return _is(rules, victim, Trait.DIFFUSE)


def is_unnatural(rules: Rulebook, victim: Fighter) -> bool:
    return _is(rules, victim, Trait.UNNATURAL)


def is_brittle(rules: Rulebook, victim: Fighter) -> bool:
    return _is(rules, victim, Trait.BRITTLE)


def lacks(rules: Rulebook, victim: Fighter, location: Location) -> bool:
    gone = any(location in parts and victim.has(trait) for trait, parts in _MISSING.items())
    return gone and rules.has("body.missing")


def check_has(rules: Rulebook, victim: Fighter, location: Location) -> None:
    if lacks(rules, victim, location):
        raise Refused("body.missing:aim", who=victim.name, location=location)


def felt_as(rules: Rulebook, victim: Fighter, location: Location) -> tuple[Location, list[Step]]:
    """The part whose multiplier and stun a hit has, with any step that says so."""
    if victim.sheet.traits and location is not Location.TORSO:
        if _is(rules, victim, Trait.HOMOGENOUS):
            return Location.TORSO, []
        brainless = victim.has(Trait.NO_BRAIN) or victim.has(Trait.NO_HEAD)
        if location in BRAIN and brainless and rules.has("body.no_brain"):
            return Location.FACE, [step("body.no_brain", 0, location=location)]
        if location in (Location.VITALS, Location.GROIN) and _is(rules, victim, Trait.NO_VITALS):
            return Location.TORSO, [step("body.no_vitals", 0, location=location)]
    return location, []


def tolerance(
    rules: Rulebook, victim: Fighter, kind: DamageType, felt: Location
) -> tuple[str, Fraction] | None:
    """The rule and the multiplier that replace the usual ones."""
    if not kind.pointed or felt in (*BRAIN, Location.VITALS):
        return None
    for trait in (Trait.HOMOGENOUS, Trait.UNLIVING):
        if _is(rules, victim, trait):
            rule = f"body.{trait.slug}"
            return rule, Fraction(rules.row(rule, _SIZES.get(kind, _LARGEST)))
    return None


def weakness(
    rules: Rulebook, victim: Fighter, weapon: Weapon, kind: DamageType
) -> tuple[Fraction, str, str] | None:
    """The worst Vulnerability's multiplier, its rule, and what it is to."""
    if not (weaknesses := victim.sheet.vulnerability) or not rules.has("body.vulnerability"):
        return None
    family = DamageType.BURNING if kind is DamageType.TIGHT_BEAM_BURNING else kind
    found = [
        (Fraction(weaknesses[one]), "body.vulnerability", one.word)
        for one in (kind, family)
        if one in weaknesses
    ]
    if weapon.material in weaknesses:
        times, rule = weaknesses[weapon.material], "body.vulnerability" + ".coated" * weapon.coated
        found.append(
            (Fraction(rules.row(rule, times) if weapon.coated else times), rule, weapon.material)
        )
    return max(found, default=None)


def diffusion(rules: Rulebook, kind: DamageType, wound: int) -> list[Step]:
    rule = "body.diffuse.pointed" if kind.pointed else "body.diffuse"
    return [step(rule, rules.number(rule) - wound)] if wound > rules.number(rule) else []
