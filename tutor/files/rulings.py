"""Reading a ruling file: one exchange, as a GM describes it."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from tutor.engine.attack import usual_location
from tutor.engine.choices import Blow, Defense, Spend
from tutor.engine.fighter import Fighter, changed
from tutor.engine.rules import Rulebook
from tutor.engine.ruling import Situation, roller
from tutor.engine.terms import (
    ATTACKS,
    Arc,
    Critical,
    Effort,
    Extra,
    Guard,
    Maneuver,
    Option,
    Pace,
    RollName,
    SpendKind,
    Term,
)
from tutor.engine.world import World
from tutor.files import reader, rulebooks
from tutor.files.errors import BadInput
from tutor.files.fighters import Count, FighterForm, LocationWord, Name
from tutor.files.forms import Form, Several, Version, Whole, fill, problem, term
from tutor.files.spelling import fold


class Role(Term):
    ATTACKER = "attacker"
    DEFENDER = "defender"


_OPTIONS = (
    Option.DETERMINED,
    Option.STRONG,
    Option.DOUBLE,
    Option.FEINT,
    Option.LONG,
    Option.SUPPRESSION,
)
_SPENDS = (SpendKind.BOOST, SpendKind.NUDGE, SpendKind.SAVE, SpendKind.CRITICAL, SpendKind.EFFECT)
_NOT_HERE = (RollName.SACRIFICE, RollName.RECOVERY, RollName.WILL, RollName.FEINT, RollName.ORDER)
_ROLLS = [name for name in RollName if name not in _NOT_HERE]
_NO_TARGET = (RollName.DAMAGE, RollName.LOCATION, RollName.CRITICAL)


class AttackForm(Form):
    maneuver: Annotated[Maneuver, term(ATTACKS)] = Maneuver.ATTACK
    option: Annotated[Option, term(_OPTIONS)] | None = None
    distance: Annotated[Whole, Field(ge=0, le=1_000_000)] | None = None
    location: LocationWord | None = None
    chinks: bool = False
    arc: Annotated[Arc, term(Arc, rear=Arc.BACK, behind=Arc.BACK), Field(alias="from")] = Arc.FRONT
    darkness: Annotated[Whole, Field(le=0, ge=-100)] = 0
    off_hand: bool = False
    unfamiliar: bool = False
    wild_swing: bool = False
    evaluate: Count = 0
    aim: Count = 0
    braced: bool = False
    pace: Annotated[Pace, term(Pace, walking=Pace.WALK, running=Pace.RUN)] = Pace.RUN
    speed: Count = 0
    feint: Count = 0
    deceptive: Count = 0
    rapid_strike: bool = False
    shots: Annotated[Whole, Field(ge=1, le=1000)] = 1
    charge: Count = 0
    additional: Count = 0
    effort: Several[Annotated[Effort, term(Effort, mighty_blows=Effort.MIGHTY_BLOW)]] = ()

    @model_validator(mode="after")
    def _option_fits(self) -> Self:
        if self.option and self.maneuver is not Maneuver.ALL_OUT_ATTACK:
            raise ValueError(f"the option '{self.option}' goes with 'maneuver: all-out attack'.")
        if self.maneuver is Maneuver.ALL_OUT_ATTACK and not self.option:
            raise ValueError(f"an all-out attack needs an option: {', '.join(_OPTIONS)}.")
        return self


def _type_alone(value: object) -> object:
    return {"type": value} if isinstance(value, str) else value


class GuardForm(Form):
    type: Annotated[Guard, term(Guard)]
    options: Several[Annotated[Extra, term(Extra)]] = ()

    def defense(self) -> Defense:
        return Defense(self.type, tuple(dict.fromkeys(self.options)))


class DefenseForm(GuardForm):
    backup: Annotated[GuardForm, BeforeValidator(_type_alone)] | None = None


class SpendForm(Form):
    by: Annotated[Role, term(Role)]
    roll: Annotated[RollName, term(name for name in _ROLLS if name not in _NO_TARGET)]
    spend: Annotated[SpendKind, term(_SPENDS)]
    aspect: Name | None = None
    reason: str = ""


class RulingForm(Form):
    format: Version = 1
    rules: str | None = None
    attacker: FighterForm = FighterForm.model_construct()
    defender: FighterForm = FighterForm.model_construct()
    attack: AttackForm = AttackForm.model_construct()
    defense: Annotated[DefenseForm, BeforeValidator(_type_alone)] | None = None
    spends: Several[SpendForm] = ()
    dice: dict[
        Annotated[RollName, term(_ROLLS, knockdown=RollName.STUN)], Several[Whole] | None
    ] = {}
    critical: Annotated[Critical, term(Critical)] | None = None


def read(path: Path, rules: Rulebook | None, usual_rules: str) -> Situation:
    """`rules` overrides the file's own rulebook, and `usual_rules` serves if it names none."""
    document = _with_linked_fighters(reader.read(path), path.parent)
    form = fill(RulingForm, document)
    try:
        rules = rules or rulebooks.load(form.rules or usual_rules)
    except BadInput as error:
        raise BadInput(problem(document, ("rules",), str(error))) from error
    return _situation(document, form, rules)


def build(document: reader.Document, rules: Rulebook) -> Situation:
    return _situation(document, fill(RulingForm, document), rules)


def _situation(document: reader.Document, form: RulingForm, rules: Rulebook) -> Situation:
    attacker = form.attacker.fighter(rules, 0, "Attacker")
    defender = form.defender.fighter(rules, 1, "Defender")
    if problems := _problems(document, form, attacker):
        raise BadInput(*problems)
    blow = _blow(rules, form.attack, attacker, defender)
    attacker = changed(attacker, side="attack", maneuver=blow.maneuver, option=blow.option)
    world = World((attacker, changed(defender, side="defense")))
    defense = form.defense
    return Situation(
        rules,
        world,
        blow,
        defense.defense() if defense else None,
        defense.backup.defense() if defense and defense.backup else None,
        tuple((spend.roll, _spend(world, blow, spend)) for spend in form.spends),
        {name: totals for name, totals in form.dice.items() if totals},
        form.critical,
    )


def _with_linked_fighters(document: reader.Document, folder: Path) -> reader.Document:
    if not isinstance(document.data, dict):
        return document
    data = dict(document.data)
    for key, value in data.items():
        if fold(key) in list(Role) and isinstance(value, str):
            path = folder / value
            if path.suffix.lower() == ".gcs":
                raise BadInput(problem(document, (key,), "reading GCS files isn't built yet."))
            linked = reader.read(path)
            # Checked on its own first, so that a mistake is reported in the file that has it.
            fill(FighterForm, linked)
            data[key] = linked.data
    return reader.Document(document.name, data, document.lines)


def _problems(document: reader.Document, form: RulingForm, attacker: Fighter) -> list[str]:
    weapon = attacker.weapon
    if weapon is None or weapon.damage is None:
        advice = "needs a weapon with its damage, such as 'weapon: {skill: 14, damage: 1d+2 cut}'."
        return [problem(document, ("attacker",), advice)]
    found = []
    if weapon.ranged and form.attack.distance is None:
        found.append(problem(document, ("attack", "distance"), "a ranged attack needs one."))
    for name, totals in form.dice.items():
        count = weapon.damage.count if name is RollName.DAMAGE else 3
        for rolled in totals or ():
            if not count <= rolled <= 6 * count:
                message = f"{count}d can't roll {rolled}: expected {count} to {6 * count}."
                if name is RollName.DAMAGE:
                    message += " Give the dice alone, before adds."
                found.append(problem(document, ("dice", name), message))
    return found


def _blow(rules: Rulebook, form: AttackForm, attacker: Fighter, defender: Fighter) -> Blow:
    weapon = attacker.weapon
    assert weapon is not None
    return Blow(
        attacker.id,
        defender.id,
        weapon,
        form.maneuver,
        form.option,
        distance=max(weapon.reach) if form.distance is None else form.distance,
        location=form.location or usual_location(rules, weapon, defender),
        chinks=form.chinks,
        arc=form.arc,
        darkness=form.darkness,
        off_hand=form.off_hand,
        unfamiliar=form.unfamiliar or weapon.unfamiliar,
        wild=form.wild_swing,
        evaluate=form.evaluate,
        aim=form.aim,
        braced=form.braced,
        pace=form.pace,
        speed=form.speed,
        feint=form.feint,
        deceptive=form.deceptive,
        rapid=form.rapid_strike,
        shots=form.shots,
        charge=form.charge,
        additional=form.additional or weapon.additional,
        effort=tuple(dict.fromkeys(form.effort)),
    )


def _spend(world: World, blow: Blow, form: SpendForm) -> Spend:
    by = blow.attacker if form.by is Role.ATTACKER else blow.defender
    on_sheet = {fold(aspect): aspect for aspect in world.fighters[by].sheet.aspects}
    aspect = form.aspect and on_sheet.get(fold(form.aspect), form.aspect)
    return Spend(by, form.spend, aspect, by != roller(blow, form.roll), form.reason)
