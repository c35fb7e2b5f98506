"""From a ruling file to a situation that the engine can rule on."""

from functools import partial
from pathlib import Path

from tutor.content import sheets
from tutor.content.fighter_form import modifier_id, unknown_modifiers
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.filling import fill_and, problem
from tutor.content.reading.reader import Document
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.content.ruling_form import DefenseForm, Role, RulingForm, SpendForm
from tutor.content.rulings import blows, unplayed
from tutor.engine.core.rulebook import Rule, Rulebook
from tutor.engine.core.terms import (
    ONE_DIE,
    STRUGGLES,
    TRICKS,
    Extra,
    Feat,
    Guard,
    Maneuver,
    RollName,
)
from tutor.engine.core.values import changed
from tutor.engine.rules import own_options
from tutor.engine.rules.attack import feats
from tutor.engine.ruling import Situation, Subject, roller
from tutor.engine.state.declarations import Blow, Spend
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import DamageDice, Shield
from tutor.engine.state.world import World

_UNUSED = {
    Subject.ATTACK: ("basic_damage", "fighters"),
    Subject.DEFENSE: ("basic_damage", "fighters"),
    Subject.DAMAGE: ("defense", "fighters"),
    Subject.FEINT: ("defense", "basic_damage", "fighters"),
    Subject.ORDER: ("defense", "basic_damage", "spends"),
    Subject.POOL: ("defense", "basic_damage", "spends"),
    Subject.STRUGGLE: ("defense", "basic_damage", "fighters"),
}
_THRUST = "its thrust damage for a shove, such as 'thrust: 1d-1'"


def read(path: Path) -> Document:
    """The file, with any fighters that it names by path put in their places."""
    if sheets.format_of(path) is not sheets.Format.YAML:
        raise BadInput(
            f"{path}: is a character, not a ruling. Give it as --attacker or --defender."
        )
    return sheets.linked(reader.read(path), path.parent, (*Role, "fighters"))


def rules_of(document: Document) -> Rulebook | None:
    """The rulebook that a file names, if it names one."""
    data = document.data if isinstance(document.data, dict) else {}
    named = next((value for key, value in data.items() if fold(key) == "rules"), None)
    try:
        return (
            rulebook_finder.rulebook(named, Path(document.name).parent)
            if isinstance(named, str)
            else None
        )
    except BadInput as error:
        wrong = tuple(problem(document, ("rules",), text) for text in error.problems)
        # Any rulebook will do for finding the file's other mistakes, and this raises them all.
        build(changed(document, problems=document.problems + wrong), rulebooks.load("book"), True)
        raise


def build(document: Document, rules: Rulebook, visiting: bool = False) -> Situation:
    """With `visiting`, the file was written for other rules, whose named modifiers are left out."""
    return fill_and(RulingForm, document, partial(_situation, document, rules, visiting))


def _situation(document: Document, rules: Rulebook, visiting: bool, form: RulingForm) -> Situation:
    attacker = form.attacker.fighter(rules, 0, "The GM" if form.fall or form.blast else "Attacker")
    defender = form.defender.fighter(rules, 1, "Defender")
    defender = _with_given_scores(defender, form.defense)
    if form.attack.charge:
        attacker = changed(attacker, held=_point_of(attacker))
    if form.attack.action:
        attacker = blows.for_an_action(form, attacker)
    attacker, defender = blows.in_their_grapple(form, attacker, defender)
    blow = blows.blow_of(rules, form, attacker, defender)
    problems = _problems(document, form, attacker, blow)
    problems += _dice_problems(document, form, blow, _returned_dice(rules, defender, blow))
    if problems := problems + ([] if visiting else _modifier_problems(document, form, rules)):
        raise BadInput(*problems)
    if form.subject is Subject.FEINT and blow.maneuver not in TRICKS:
        blow = changed(blow, maneuver=Maneuver.FEINT)
    attacker = changed(attacker, side="attack", maneuver=blow.maneuver, option=blow.option)
    if form.attack.same_foe:
        defender = changed(defender, **_lasting(rules, defender, attacker.id))
    rules, world = _modified(
        form, rules, World((attacker, changed(defender, side="defense"))), blow
    )
    if form.fighters:
        named = (one.fighter(rules, n, f"Fighter {n + 1}") for n, one in enumerate(form.fighters))
        world, blow = World(tuple(named)), changed(blow, defender=0)
    defense = form.defense
    ids = (modifier_id(one.name) for one in form.modifiers if one.name)
    options = [
        rules.rules[id] for id in dict.fromkeys(ids) if rules.uses(id) and rules.rules[id].effects
    ]
    guarding = tuple(one.id for one in options if one.defends)
    blow = changed(blow, own=tuple(one.id for one in options if not one.defends))
    for who, given, declared in ((0, form.attacker, blow.own), (1, form.defender, guarding)):
        # Of someone whose points aren't told, naming an option says that they can pay for it.
        if (cost := own_options.wp(rules, declared)) and not form.fighters:
            if given.current_WP is None and not given.wildcards:
                world = world.with_fighter(changed(world.fighters[who], wp=cost))
    return Situation(
        rules,
        world,
        blow,
        changed(defense.defense(), own=guarding) if defense else None,
        defense.backup.defense() if defense and defense.backup else None,
        tuple((spend.roll, _spend(world, blow, spend)) for spend in form.spends),
        {name: totals for name, totals in form.dice.items() if totals},
        form.critical,
        form.subject,
        unplayed.sentences(rules, form, (attacker, defender), blow),
        form.luck,
    )


def _with_given_scores(defender: Fighter, defense: DefenseForm | None) -> Fighter:
    guards = [defense, defense.backup] if defense else []
    scores = {one.type: one.score for one in guards if one and one.score is not None}
    implied = Shield(defender.sheet.dx) if Guard.BLOCK in scores else None
    sheet = changed(defender.sheet, given_scores=scores, shield=defender.sheet.shield or implied)
    return changed(defender, sheet=sheet)


def _point_of(attacker: Fighter) -> int | None:
    """The mode that a Stop Thrust is made with."""
    weapons = attacker.sheet.weapons
    return next((n for n in attacker.modes() if weapons[n].thrusts), attacker.held)


def _lasting(rules: Rulebook, defender: Fighter, foe: int) -> dict[str, int]:
    """What is left of an earlier retreat or drop from the same attacker."""
    lasts = {
        "retreated_from": (Extra.RETREAT, "against that foe"),
        "dropped_from": (Extra.DROP, "in place"),
    }
    return {
        field: foe
        for field, (extra, method) in lasts.items()
        if extra in defender.used and rules.method(extra.rule) == method
    }


def _modified(
    form: RulingForm, rules: Rulebook, world: World, blow: Blow
) -> tuple[Rulebook, World]:
    """Each of the GM's modifiers becomes a rule of its own, so it is cited like any other."""
    every = dict(rules.rules)
    for n, given in enumerate(form.modifiers, 1):
        id = modifier_id(given.name) if given.name else f"gm.modifier.{n}"
        if given.reason and given.roll:
            text = "The GM's own modifier, for something that the rules leave to them."
            name = given.reason[0].upper() + given.reason[1:]
            every[id] = Rule(id, name, text, "GM's call", value=given.value, roll=str(given.roll))
        if id in every and every[id].roll:
            me = world.fighters[roller(blow, every[id].roll or "")]
            sheet = changed(me.sheet, modifiers=(*me.sheet.modifiers, id))
            world = world.with_fighter(changed(me, sheet=sheet))
    return changed(rules, rules=every) if len(every) > len(rules.rules) else rules, world


def _modifier_problems(document: Document, form: RulingForm, rules: Rulebook) -> list[str]:
    known = [rule.name.lower() for rule in rules.own_modifiers]
    found: list[str] = [
        problem(document, ("modifiers", n), one_of(given.name, known, "named modifier"))
        for n, given in enumerate(form.modifiers)
        if given.name and modifier_id(given.name) not in [rule.id for rule in rules.own_modifiers]
    ]
    return found + [
        problem(document, (role, "modifiers"), message)
        for role in Role
        for message in unknown_modifiers(getattr(form, role).modifiers, rules)
    ]


def _problems(document: Document, form: RulingForm, attacker: Fighter, blow: Blow) -> list[str]:
    weapon = blow.weapon if blow.weapon.feat or blow.hazard else attacker.weapon
    subject, found = form.subject, list[str]()

    def complain(message: str, *place: str) -> None:
        found.append(problem(document, place, message))

    for key in (*_UNUSED[subject], *("fall", "blast") * (subject is not Subject.DAMAGE)):
        if key == "defense" and form.defense and form.blast:
            complain("if they dive for cover, give the distance at which they end up.", key)
        elif getattr(form, key):
            complain(f"this has no part in a ruling on the {subject}.", key)
    if subject is not Subject.FEINT and form.attack.maneuver in TRICKS:
        complain(f"a {form.attack.maneuver} is a ruling of its own.", "attack", "maneuver")
    if subject in (Subject.ORDER, Subject.POOL) and not form.fighters:
        complain(f"a ruling on the {subject} needs a list of them.", "fighters")
    if subject is Subject.ATTACK and weapon is None:
        complain(
            "needs a weapon in hand, such as 'weapon: {skill: 14, damage: 1d+2 cut}'.", "attacker"
        )
    if subject is Subject.STRUGGLE and form.attack.action not in STRUGGLES:
        complain(f"expected one of: {', '.join(STRUGGLES)}.", "attack", "action")
    elif subject is not Subject.STRUGGLE and form.attack.action in STRUGGLES:
        complain(f"a {form.attack.action} is a ruling of its own.", "attack", "action")
    if form.fall and (form.blast or form.basic_damage):
        complain("a fall has dice of its own. Give their total under 'dice'.", "fall")
    hurts = subject is Subject.DAMAGE or form.dice.get(RollName.DAMAGE)
    if blow.slam and form.attack.velocity is None and hurts:
        complain("a slam needs one: the yards moved this turn.", "attack", "velocity")
    if form.hold and form.attack.distance and blow.close:
        complain("two fighters in a grapple are at a distance of 0.", "attack", "distance")
    if blow.hazard and form.attack.action:
        complain("this has no part in a fall or a blast.", "attack", "action")
    if form.blast and form.attack.location:
        complain("a blast hits the whole body.", "attack", "location")
    if form.blast and form.blast.contact and form.basic_damage:
        complain(
            "this takes the dice, as the attacker's 'weapon: {damage: 3d cr}'.", "blast", "contact"
        )
    dice = blow.dice
    needed = subject is Subject.DAMAGE or form.dice.get(RollName.DAMAGE)
    harmless = form.attack.action in (Feat.GRAPPLE, *STRUGGLES)
    if harmless and subject is Subject.DAMAGE:
        complain(f"a {form.attack.action} has no damage to give.", "attack", "action")
    elif needed and not (dice or form.fall or blow.slam or harmless):
        wanted = "a weapon with its damage, such as 'damage: 1d+2 cut'"
        if form.blast:
            complain("needs its damage, such as '24 cr' as rolled, or '6d cr'.", "blast")
        else:
            shoves = form.attack.action is Feat.SHOVE
            complain(f"needs {_THRUST if shoves else wanted}.", "attacker")
    if weapon and weapon.ranged and form.attack.distance is None and subject is Subject.ATTACK:
        complain("a ranged attack needs one.", "attack", "distance")
    return found


def _returned_dice(rules: Rulebook, defender: Fighter, blow: Blow) -> DamageDice | None:
    """What a slam's target rolls back, or else what their weapon would do in a parry."""
    if blow.slam:
        return feats.slam_dice(rules, defender, blow.velocity)
    return defender.weapon.damage if defender.weapon else None


def _dice_problems(
    document: Document, form: RulingForm, blow: Blow, back: DamageDice | None
) -> list[str]:
    harm = {RollName.DAMAGE: blow.dice, RollName.RETURN: back}
    counts = {name: dice.count if dice else 0 for name, dice in harm.items()}
    counts |= dict.fromkeys(ONE_DIE, 1)
    found: list[str] = []
    for name, totals in form.dice.items():
        count = counts.get(name, 3)
        for rolled in totals or ():
            if count and rolled is not None and not count <= rolled <= 6 * count:
                message = f"{count}d can't roll {rolled}: expected {count} to {6 * count}."
                if name in harm:
                    message += " Give the dice alone, before adds."
                found.append(problem(document, ("dice", name), message))
    return found


def _spend(world: World, blow: Blow, form: SpendForm) -> Spend:
    by = blow.attacker if form.by is Role.ATTACKER else blow.defender
    on_sheet = {fold(aspect): aspect for aspect in world.fighters[by].sheet.aspects}
    aspect = form.aspect and on_sheet.get(fold(form.aspect), form.aspect)
    return Spend(by, form.spend, aspect, by != roller(blow, form.roll), form.reason)
