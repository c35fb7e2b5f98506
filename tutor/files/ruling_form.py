"""The form of a ruling file: one exchange, as a GM describes it."""

from typing import Annotated, Self

from pydantic import Field, PlainValidator, model_validator

from tutor.engine.choices import Defense
from tutor.engine.fighter import DamageDice
from tutor.engine.modifiers import CONDITIONS
from tutor.engine.ruling import Subject
from tutor.engine.terms import (
    ATTACKS,
    TRICKS,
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
from tutor.files import notation
from tutor.files.fighters import (
    AS_TEXT,
    MOST_FIGHTERS,
    Count,
    FighterForm,
    LocationWord,
    Name,
    Shift,
)
from tutor.files.forms import AlsoAs, Form, Several, Version, Whole, at_most, shorthand, term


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
_NOT_HERE = (RollName.SACRIFICE, RollName.RECOVERY, RollName.WILL)
ROLLS = [name for name in RollName if name not in _NOT_HERE]
_NO_TARGET = (RollName.DAMAGE, RollName.LOCATION, RollName.CRITICAL, RollName.ORDER)


class AttackForm(Form):
    maneuver: Annotated[Maneuver, term((*ATTACKS, *TRICKS))] = Maneuver.ATTACK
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
    same_foe: bool = False
    effort: Several[Annotated[Effort, term(Effort, mighty_blows=Effort.MIGHTY_BLOW)]] = ()

    @model_validator(mode="after")
    def _option_fits(self) -> Self:
        if self.option and self.maneuver is not Maneuver.ALL_OUT_ATTACK:
            raise ValueError(f"the option '{self.option}' goes with 'maneuver: all-out attack'.")
        if self.maneuver is Maneuver.ALL_OUT_ATTACK and not self.option:
            raise ValueError(f"an all-out attack needs an option: {', '.join(_OPTIONS)}.")
        return self


class GuardForm(Form):
    type: Annotated[Guard, term(Guard)]
    options: Several[Annotated[Extra, term(Extra)]] = ()

    def defense(self) -> Defense:
        return Defense(self.type, tuple(dict.fromkeys(self.options)))


class DefenseForm(GuardForm):
    backup: Annotated[GuardForm, shorthand("type"), AlsoAs("string")] | None = None


class SpendForm(Form):
    by: Annotated[Role, term(Role)]
    roll: Annotated[RollName, term(name for name in ROLLS if name not in _NO_TARGET)]
    spend: Annotated[SpendKind, term(_SPENDS)]
    aspect: Name | None = None
    reason: str = ""


class ModifierForm(Form):
    """The GM's own, or by `name` one of the house's."""

    name: Name | None = None
    roll: Annotated[str, term(CONDITIONS, knockdown="stun")] | None = None
    value: Shift | None = None
    reason: Name | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        own = [part is not None for part in (self.roll, self.value, self.reason)]
        if any(own) if self.name else not all(own):
            raise ValueError(
                "give a roll, a value and a reason, or else just a house's name for it."
            )
        return self


class RulingForm(Form):
    format: Version = 1
    rules: str | None = None
    only: Annotated[Subject, term(Subject, turn_order=Subject.ORDER)] | None = None
    attacker: FighterForm = FighterForm.model_construct()
    defender: FighterForm = FighterForm.model_construct()
    attack: AttackForm = AttackForm.model_construct()
    defense: Annotated[DefenseForm, shorthand("type"), AlsoAs("string")] | None = None
    basic_damage: (
        Annotated[
            DamageDice, PlainValidator(notation.basic_damage, json_schema_input_type=str), AS_TEXT
        ]
        | None
    ) = None
    fighters: Annotated[tuple[FighterForm, ...], at_most(MOST_FIGHTERS)] = ()
    modifiers: Several[Annotated[ModifierForm, shorthand("name"), AlsoAs("string")]] = ()
    spends: Several[SpendForm] = ()
    dice: dict[
        Annotated[RollName, term(ROLLS, knockdown=RollName.STUN)], Several[Whole | None] | None
    ] = {}
    critical: Annotated[Critical, term(Critical)] | None = None

    @property
    def subject(self) -> Subject:
        if self.only is None and self.attack.maneuver in TRICKS:
            return Subject.FEINT
        return self.only or (Subject.DAMAGE if self.basic_damage else Subject.ATTACK)
