"""The form of a ruling file: one exchange, as a GM describes it."""

from typing import Annotated

from tutor.content.fighter_form import MOST_FIGHTERS, Count, FighterForm, LocationWord, Name, Shift
from tutor.content.reading import notation
from tutor.content.reading.forms import (
    Form,
    Key,
    Length,
    PathText,
    Read,
    Several,
    Version,
    Within,
    shorthand,
    term,
)
from tutor.engine.core.terms import (
    ATTACKS,
    NO_TARGET,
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
from tutor.engine.rules import conditions
from tutor.engine.ruling import Subject
from tutor.engine.state.declarations import Defense
from tutor.engine.state.sheet import DamageDice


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
FLANKS = ("left", "right")
_NOT_HERE = (RollName.SACRIFICE, RollName.RECOVERY, RollName.WILL)
ROLLS = [name for name in RollName if name not in _NOT_HERE]


class AttackForm(Form):
    maneuver: Annotated[Maneuver, term((*ATTACKS, *TRICKS))] = Maneuver.ATTACK
    option: Annotated[Option, term(_OPTIONS)] | None = None
    distance: Annotated[int, Within(0, 1_000_000)] | None = None
    location: LocationWord | None = None
    chinks: bool = False
    arc: Annotated[str, term((*Arc, *FLANKS), rear=Arc.BACK, behind=Arc.BACK), Key("from")] = (
        Arc.FRONT
    )
    darkness: Annotated[int, Within(-100, 0)] = 0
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
    shots: Annotated[int, Within(1, 1000)] = 1
    charge: Count = 0
    additional: Count = 0
    same_foe: bool = False
    effort: Several[Annotated[Effort, term(Effort, mighty_blows=Effort.MIGHTY_BLOW)]] = ()

    def check(self) -> None:
        if self.option and self.maneuver is not Maneuver.ALL_OUT_ATTACK:
            raise ValueError(f"the option '{self.option}' goes with 'maneuver: all-out attack'.")
        if self.maneuver is Maneuver.ALL_OUT_ATTACK and not self.option:
            raise ValueError(f"an all-out attack needs an option: {', '.join(_OPTIONS)}.")


class GuardForm(Form):
    type: Annotated[Guard, term(Guard)]
    options: Several[Annotated[Extra, term(Extra)]] = ()
    score: Annotated[int, Within(0, 100)] | None = None

    def defense(self) -> Defense:
        return Defense(self.type, tuple(dict.fromkeys(self.options)))


class DefenseForm(GuardForm):
    backup: Annotated[GuardForm, shorthand("type")] | None = None


class SpendForm(Form):
    by: Annotated[Role, term(Role)]
    roll: Annotated[RollName, term(name for name in ROLLS if name not in NO_TARGET)]
    spend: Annotated[SpendKind, term(_SPENDS)]
    aspect: Name | None = None
    reason: str = ""


class ModifierForm(Form):
    """The GM's own, or by `name` one of the house's."""

    name: Name | None = None
    roll: Annotated[str, term(conditions.ROLLS, knockdown="stun")] | None = None
    value: Shift | None = None
    reason: Name | None = None

    def check(self) -> None:
        own = [part is not None for part in (self.roll, self.value, self.reason)]
        if any(own) if self.name else not all(own):
            raise ValueError(
                "give a roll, a value and a reason, or else just a house's name for it."
            )


class RulingForm(Form):
    format: Version = 1
    rules: PathText | None = None
    only: Annotated[Subject, term(Subject, turn_order=Subject.ORDER)] | None = None
    attacker: FighterForm = FighterForm()
    defender: FighterForm = FighterForm()
    attack: AttackForm = AttackForm()
    defense: Annotated[DefenseForm, shorthand("type")] | None = None
    basic_damage: (
        Annotated[
            DamageDice,
            Read(notation.basic_damage, type="string"),
        ]
        | None
    ) = None
    fighters: Annotated[tuple[FighterForm, ...], Length(0, MOST_FIGHTERS)] = ()
    modifiers: Several[Annotated[ModifierForm, shorthand("name")]] = ()
    spends: Several[SpendForm] = ()
    dice: dict[
        Annotated[RollName, term(ROLLS, knockdown=RollName.STUN)], Several[int | None] | None
    ] = {}
    critical: Annotated[Critical, term(Critical)] | None = None

    @property
    def subject(self) -> Subject:
        if self.only is None and self.attack.maneuver in TRICKS:
            return Subject.FEINT
        return self.only or (Subject.DAMAGE if self.basic_damage else Subject.ATTACK)
