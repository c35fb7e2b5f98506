"""What a ruling file says that plays no part, though its writer may think so."""

from collections.abc import Iterator

from tutor.content.fighter_form import FighterForm, modifier_id
from tutor.content.reading.forms import plain
from tutor.content.ruling_form import ACTIONS, AttackForm, RulingForm
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import MEASURED, Feat, Guard, RollName, Trait, WeaponKind
from tutor.engine.rules.attack.attack_target import is_heroic
from tutor.engine.ruling import Subject, roller
from tutor.engine.state.declarations import Blow
from tutor.engine.state.fighter import Fighter

_RESTS_ON = {
    "close": "close.defense",
    "into_close_combat": "close.tangle",
    "cover": "cover.half",
    "in_the_way": "line.occupied",
    "quick_shot": "trait.heroic_archer",
}
_FOR_SHOTS = ("cover", "cover_DR", "pop_up", "quick_shot")
_ONLY_TO_HIT = ("in_the_way", "into_close_combat", "pop_up", "quick_shot", "two_steps", "skill")
_OF_TRAITS = {
    **{one: f"body.{one.slug}" for one in (Trait.UNLIVING, Trait.HOMOGENOUS, Trait.DIFFUSE)},
    **{one: f"body.{one.slug}" for one in (Trait.NO_BRAIN, Trait.NO_VITALS)},
    **{one: f"body.{one.slug}" for one in (Trait.UNNATURAL, Trait.BRITTLE)},
    **dict.fromkeys((Trait.NO_EYES, Trait.NO_NECK, Trait.NO_HEAD), "body.missing"),
    **{one: f"trait.{one.slug}" for one in (Trait.HARD_TO_KILL, Trait.HARD_TO_SUBDUE, Trait.FIT)},
    **{one: f"trait.{one.slug}" for one in (Trait.VERY_FIT, Trait.NIGHT_VISION, Trait.LUCK)},
    **{one: f"trait.{one.slug}" for one in (Trait.HEROIC_ARCHER, Trait.BERSERK)},
    **dict.fromkeys((Trait.PERIPHERAL_VISION, Trait.ALL_ROUND_VISION), "trait.wide_sight"),
    Trait.PERFECT_BALANCE: "knockback.balance",
    Trait.WEAPON_MASTER: "trait.master.damage",
    Trait.TRAINED_BY_A_MASTER: "trait.master.parry",
}


def sentences(
    rules: Rulebook, form: RulingForm, both: tuple[Fighter, Fighter], blow: Blow
) -> tuple[str, ...]:
    found = list(_of_the_attack(rules, form, both[0], blow))
    if form.subject.is_blow or form.subject is Subject.STRUGGLE:
        found += _of_the_weapon(rules, form, both[0], blow)
        for given, fighter in zip((form.attacker, form.defender), both, strict=True):
            found += _of_a_fighter(rules, given, fighter)
        found += _of_the_defender(rules, form, both[1], blow)
    return (*found, *_of_luck(rules, form, both, blow), *_of_modifiers(rules, form))


def _lacking(rules: Rulebook, what: str, rule: str) -> Iterator[str]:
    if not rules.has(rule):
        yield f"{what} plays no part. The {rules.name} rules lack: {rules.rules[rule].name}."


def _stated(attack: AttackForm) -> list[str]:
    usual = {"maneuver": "attack", "from": "front", "pace": "run", "shots": 1}
    return [key for key, value in plain(attack).items() if value and value != usual.get(key)]


def _of_the_attack(rules: Rulebook, form: RulingForm, me: Fighter, blow: Blow) -> Iterator[str]:
    stated, subject, ranged = _stated(form.attack), form.subject, blow.weapon.ranged
    if blow.hazard or subject is Subject.STRUGGLE:
        what = blow.weapon.name if blow.hazard else "grapple's contest"
        sheltering = ("cover", "cover_DR") if blow.cover_dr else ()
        counted = ("location", *(sheltering if blow.hazard else ("action", "close")))
        yield from (f"'{key}' plays no part in a {what}." for key in stated if key not in counted)
        return
    if blow.flank and not rules.has("defense.flank"):
        yield (
            f"From the {blow.flank} counts as from the side. The {rules.name} rules don't have "
            "the book's limits on the shield side and the weapon side (B390)."
        )
    for key in stated:
        after_the_roll = subject is not Subject.ATTACK and (
            key in _ONLY_TO_HIT or (key == "cover" and not blow.cover_dr and not blow.may_hit_cover)
        )
        if key in _RESTS_ON and not rules.has(_RESTS_ON[key]):
            yield from _lacking(rules, f"'{key}'", _RESTS_ON[key])
        elif after_the_roll or (key == "higher" and ranged and subject is not Subject.ATTACK):
            yield f"'{key}' changes only the attack roll, which this ruling doesn't make."
        elif key in _FOR_SHOTS and not ranged and subject is not Subject.DAMAGE:
            yield f"'{key}' is for a ranged attack, and this is melee."
        elif key == "quick_shot" and not is_heroic(rules, me, blow.weapon):
            yield "'quick_shot' is for a Heroic Archer with a bow."
        elif key == "hands" and (form.attack.hands or 0) > me.free_hands:
            yield f"'hands' can't be {form.attack.hands}: {me.name} hasn't that many free."
        elif key == "higher":
            yield from _of_height(rules, subject, blow)


def _of_height(rules: Rulebook, subject: Subject, blow: Blow) -> Iterator[str]:
    if subject not in (Subject.ATTACK, Subject.DEFENSE):
        yield f"'higher' plays no part in a ruling on the {subject}."
    elif blow.weapon.kind is WeaponKind.BEAM:
        yield "'higher' makes no difference to a beam (B407)."
    elif blow.weapon.ranged:
        yield from _lacking(rules, "'higher'", "height.range")
    else:
        yield from _lacking(rules, "For the defense, 'higher'", "height.defense")


def _of_the_weapon(rules: Rulebook, form: RulingForm, me: Fighter, blow: Blow) -> Iterator[str]:
    weapon, given = blow.weapon, form.attacker.weapon
    idle = given and not given.name and (given.skill or (given.damage and me.weapon))
    if (
        weapon.feat is Feat.SHOVE
        and weapon.damage
        and not (form.attacker.thrust or form.basic_damage)
    ):
        yield (
            f"{me.name} has no 'thrust', so the weapon's {weapon.damage} stands in. "
            "A plain punch is 1 less than thrust (B271)."
        )
    elif weapon.feat and idle:
        what = f"a {weapon.feat}" if weapon.feat in ACTIONS else "a grapple's contest"
        yield f"{me.name}'s weapon plays no part in {what}. Name any skill, as in 'judo 14'."
    if weapon.pellets > 1:
        yield from _lacking(rules, "'pellets'", "shotgun.spread")
        if blow.spread > 1 and not weapon.half_damage:
            yield "Without the gun's 'half_damage', the pellets spread however close it is."
    if weapon.scope and form.subject is Subject.ATTACK:
        yield from _lacking(rules, "'scope'", "attack.scope")
        if rules.has("attack.scope") and not blow.aim:
            yield "A scope counts only after Aim."
    if me.has(Trait.EXTRA_ATTACK) and form.subject is Subject.ATTACK:
        yield f"{me.name}'s Extra Attack isn't counted: a ruling is one blow."


def _of_a_fighter(rules: Rulebook, given: FighterForm, me: Fighter) -> Iterator[str]:
    for trait in (one for one in me.sheet.traits if one in _OF_TRAITS):
        yield from _lacking(rules, f"{me.name}'s '{trait}'", _OF_TRAITS[trait])
    for key, rule in (("surprised", "surprise.partial"), ("raging", "trait.berserk")):
        if getattr(given, key):
            yield from _lacking(rules, f"{me.name}'s '{key}'", rule)


def _of_the_defender(rules: Rulebook, form: RulingForm, me: Fighter, blow: Blow) -> Iterator[str]:
    if me.sheet.sm and form.subject is Subject.ATTACK and not rules.has("size.relative"):
        yield from _lacking(rules, f"{me.name}'s SM", "size.target")
    if me.maneuver in MEASURED:
        yield from _lacking(rules, f"{me.name}'s {me.maneuver}", me.maneuver.rule)
    if me.sheet.vulnerability:
        yield from _lacking(rules, f"{me.name}'s vulnerability", "body.vulnerability")
    if blow.dice and not form.fall and any(layer.flexible for layer in me.sheet.armor):
        yield from _lacking(rules, f"That {me.name}'s armor is flexible", "damage.blunt_trauma")
    bare = blow.weapon.kind in (WeaponKind.UNARMED, WeaponKind.KICK) and not blow.slam
    parries = (
        form.defense and form.defense.type is Guard.PARRY and rules.has("defense.parry.wounds")
    )
    if bare and parries and me.weapon and not (me.weapon.bare or me.weapon.damage):
        yield f"A weapon's parry can wound the bare limb (B376), but {me.name}'s has no damage."
    if blow.weapon.feat is Feat.SHOVE:
        yield from _lacking(rules, "The shove's force", "knockback.distance")


def _of_luck(
    rules: Rulebook, form: RulingForm, both: tuple[Fighter, Fighter], blow: Blow
) -> Iterator[str]:
    never = {
        RollName.ATTACK: form.subject is not Subject.ATTACK,
        RollName.DEFENSE: form.defense is None,
        RollName.BACKUP: not (form.defense and form.defense.backup),
    }
    if form.luck and never.get(form.luck) and rules.has("trait.luck"):
        lucky = both[roller(blow, form.luck)]
        yield f"{lucky.name}'s Luck is for the {form.luck} roll, which this ruling doesn't make."


def _of_modifiers(rules: Rulebook, form: RulingForm) -> Iterator[str]:
    declared = [one.type for one in (form.defense, form.defense and form.defense.backup) if one]
    unrolled = form.fall or form.blast or form.subject is Subject.STRUGGLE
    for given in form.modifiers:
        rule = rules.rules.get(modifier_id(given.name)) if given.name else None
        roll, name = rule.roll if rule else given.roll, given.reason or given.name
        if rule and rule.effects:
            roll = RollName.DEFENSE if rule.defends else RollName.ATTACK
        undefended = roll == RollName.DEFENSE and not declared
        if undefended or (roll in list(Guard) and roll not in declared):
            yield f"'{name}' is for a {roll}, and none is declared."
        elif unrolled and roll in (RollName.ATTACK, RollName.FEINT, RollName.RESIST):
            yield f"'{name}' is for the {roll} roll of a blow or a feint, and this is neither."
    for name in (*form.attacker.modifiers, *form.defender.modifiers):
        if not rules.has(modifier_id(name)):
            yield f"The {rules.name} rules have no modifier called '{name}'."
