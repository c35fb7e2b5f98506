"""The form of a ruling file: one exchange, as a GM describes it."""

from typing import Annotated

from tutor.content.fighter_form import MOST_FIGHTERS, FighterForm
from tutor.content.form_values import Count, LocationWord, Name, PartWord, Score, Shift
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
    OPTIONS,
    SLAMS,
    STRUGGLES,
    TRICKS,
    Arc,
    Cover,
    Critical,
    Effort,
    Extra,
    Feat,
    Flank,
    Guard,
    Maneuver,
    Option,
    Pace,
    RollName,
    SpendKind,
    Term,
)
from tutor.engine.rules import conditions
from tutor.engine.rules.luck import ROLLS as LUCKY_ROLLS
from tutor.engine.ruling import Subject
from tutor.engine.state.declarations import Defense
from tutor.engine.state.sheet import DamageDice


class Role(Term):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Role":
        return Role.DEFENDER if self is Role.ATTACKER else Role.ATTACKER


ANOTHER = "another"
"""Someone who holds one of the two, and has no other part in the ruling."""
ACTIONS = tuple(feat for feat in Feat if feat not in STRUGGLES)
HANDED = (Feat.SHOVE, Feat.GRAPPLE)

_OPTIONS = (
    Option.DETERMINED,
    Option.STRONG,
    Option.DOUBLE,
    Option.FEINT,
    Option.LONG,
    Option.SUPPRESSION,
    Option.INCREASED_PARRY,
    Option.INCREASED_BLOCK,
)
_SPENDS = (SpendKind.BOOST, SpendKind.NUDGE, SpendKind.SAVE, SpendKind.CRITICAL, SpendKind.EFFECT)
FLANKS = tuple(map(str, Flank))
_NOT_HERE = (
    RollName.SACRIFICE,
    RollName.RECOVERY,
    RollName.WILL,
    RollName.HANDLING,
    RollName.FREEZE,
)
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
    effort: Several[
        Annotated[Effort, term(Effort, mighty_blows=Effort.MIGHTY_BLOW, flurry=Effort.FLURRY)]
    ] = ()
    action: Annotated[Feat, term(Feat)] | None = None
    skill: Score | None = None
    hands: Annotated[int, Within(1, 2)] | None = None
    velocity: Count | None = None
    close: bool = False
    into_close_combat: bool = False
    cover: Annotated[Cover, term(Cover)] | None = None
    cover_DR: Annotated[int, Within(0, notation.MOST_DR)] = 0
    pop_up: bool = False
    in_the_way: Count = 0
    higher: Annotated[int, Within(-100_000, 100_000)] = 0
    dual: bool = False
    quick_shot: bool = False
    telegraphic: bool = False
    two_steps: bool = False

    def check(self) -> None:
        options = [one for one in OPTIONS.get(self.maneuver, ()) if one in _OPTIONS]
        if self.option and self.option not in options:
            owner = next(one for one in ATTACKS if self.option in OPTIONS.get(one, ()))
            raise ValueError(f"the option '{self.option}' goes with 'maneuver: {owner}'.")
        if options and not self.option:
            article = "an" if self.maneuver is Maneuver.ALL_OUT_ATTACK else "a"
            raise ValueError(f"{article} {self.maneuver} needs an option: {', '.join(options)}.")
        for key, fits, owner_words in (
            ("velocity", self.action in SLAMS, "'action: slam'"),
            ("skill", self.action in ACTIONS, "a slam, a shove or a grapple"),
            ("hands", self.action in HANDED, "a shove or a grapple"),
            (
                "cover_DR",
                self.cover in (Cover.THROUGH, Cover.HIDDEN),
                "'cover: through' or 'hidden'",
            ),
            ("two_steps", self.maneuver is Maneuver.COMMITTED_ATTACK, "a committed attack"),
            ("close", not self.distance, "a distance of 0"),
        ):
            if getattr(self, key) and not fits:
                raise ValueError(f"this goes with {owner_words}.", key)


class HoldForm(Form):
    by: Annotated[str, term((*Role, ANOTHER))]
    of: Annotated[Role, term(Role)] | None = None
    location: PartWord | None = None
    hands: Annotated[int, Within(1, 2)] | None = None
    pinned: bool = False
    choked: bool = False
    rest: Count = 0

    @property
    def held(self) -> Role:
        return self.of or (Role.ATTACKER if self.by == Role.DEFENDER else Role.DEFENDER)

    def check(self) -> None:
        if self.by == self.of:
            raise ValueError(f"the {self.by} can't be on both ends of one hold.", "of")


class FallForm(Form):
    yards: Annotated[int, Within(1, 1_000_000)]
    surface: Annotated[str, term(("hard", "soft"))] = "hard"
    controlled: bool = False


class BlastForm(Form):
    yards: Annotated[int, Within(0, 1_000_000)] = 0
    dice: Score | None = None
    contact: bool = False
    inside: bool = False

    def check(self) -> None:
        if bool(self.yards) + self.contact + self.inside > 1:
            raise ValueError("give only one of yards, contact and inside.")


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
    hold: Several[Annotated[HoldForm, shorthand("by")]] = ()
    fall: Annotated[FallForm, shorthand("yards")] | None = None
    blast: Annotated[BlastForm, shorthand("yards")] | None = None
    luck: Annotated[RollName, term(LUCKY_ROLLS, knockdown=RollName.STUN)] | None = None

    def check(self) -> None:
        holders = [one.by for one in self.hold if one.by != ANOTHER]
        if len(holders) > len(set(holders)):
            raise ValueError("a fighter has only one hold at a time.", "hold")

    @property
    def subject(self) -> Subject:
        if self.only is None and self.attack.maneuver in TRICKS:
            return Subject.FEINT
        if self.only is None and self.attack.action in STRUGGLES:
            return Subject.STRUGGLE
        harm = self.basic_damage or self.fall or self.blast
        return self.only or (Subject.DAMAGE if harm else Subject.ATTACK)
