"""The one form of a fighter, for scenarios and ruling files alike."""

from math import floor
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from tutor.engine.body import pool_steps
from tutor.engine.fighter import CLOSE, Armor, DamageDice, Fighter, Sheet, Shield, Weapon
from tutor.engine.rules import Rulebook, total
from tutor.engine.terms import (
    ATTACKS,
    OPTIONS,
    Extra,
    Footing,
    Guard,
    Location,
    Maneuver,
    Option,
    Posture,
    Trait,
    WeaponKind,
)
from tutor.files import notation
from tutor.files.forms import Decimal, Form, Several, Version, Whole, term
from tutor.files.spelling import fold

Score = Annotated[Whole, Field(ge=1, le=10_000)]
Count = Annotated[Whole, Field(ge=0, le=1000)]
Shift = Annotated[Whole, Field(ge=-100, le=100)]
Name = Annotated[str, Field(min_length=1, max_length=60)]
LocationWord = Annotated[
    Location,
    term(
        Location,
        arms=Location.ARM,
        legs=Location.LEG,
        hands=Location.HAND,
        feet=Location.FOOT,
        eyes=Location.EYE,
    ),
]
ManeuverWord = Annotated[Maneuver, term(Maneuver)]
OptionWord = Annotated[Option, term(Option)]
STATE_KEYS = {"current hp", "current fp", "current wp", "posture", "footing", "shock", "stunned"}
STATE_KEYS |= {"aware", "crippled", "maneuver", "option", "used"}
"""The keys that tell of a moment, and not of the character."""
_USES = (*Guard, Extra.RETREAT, Extra.DROP, Extra.ACROBATIC)


class WeaponForm(Form):
    name: Name | None = None
    kind: Annotated[WeaponKind, term(WeaponKind)] = WeaponKind.MELEE
    skill: Score | None = None
    damage: Annotated[DamageDice, PlainValidator(notation.damage_dice)] | None = None
    reach: Annotated[tuple[tuple[int, ...], bool], BeforeValidator(notation.reach)] | None = None
    parry: Shift = 0
    unbalanced: bool = False
    fencing: bool = False
    swung: bool = False
    grip: bool = False
    unfamiliar: bool = False
    trained: bool = True
    additional: Count = 0
    acc: Count = 0
    bulk: Annotated[Whole, Field(ge=-100, le=0)] = 0
    half_damage: Score | None = None
    max_range: Annotated[Whole, Field(ge=1)] | None = None
    rof: Annotated[Whole, Field(ge=1, le=1000)] = 1
    recoil: Score = 1
    shots: Score | None = None
    reload: Score | None = None
    mode_of: Name | None = None

    def weapon(self, dx: int, names: list[str]) -> Weapon:
        reach, starred = self.reach or ((CLOSE if self.kind is WeaponKind.UNARMED else 1,), False)
        strung = self.kind in (WeaponKind.BOW, WeaponKind.CROSSBOW)
        usual_name = {WeaponKind.MELEE: "weapon", WeaponKind.UNARMED: "punch"}
        given: dict[str, Any] = dict(self) | {
            "name": self.name or usual_name.get(self.kind, str(self.kind)),
            "skill": self.skill or dx,
            "reach": reach,
            "grip": self.grip or starred,
            "shots": self.shots or (1 if strung else None),
            "reload": self.reload or 1,
            "mode_of": names.index(fold(self.mode_of)) if self.mode_of else None,
        }
        return Weapon(**given)


class ShieldForm(Form):
    name: Name = "shield"
    skill: Score | None = None
    bonus: Count = 0


class ArmorForm(Form):
    name: Name = "armor"
    DR: Annotated[Whole, Field(ge=0, le=100_000)] = 0
    EP: Count = 0
    covers: Several[LocationWord] | None = None


class FighterForm(Form):
    format: Version = 1
    name: Name | None = None
    ST: Score = 10
    DX: Score = 10
    IQ: Score = 10
    HT: Score = 10
    HP: Score | None = None
    FP: Score | None = None
    Will: Score | None = None
    basic_speed: Annotated[Decimal, Field(ge=0, le=100)] | None = None
    basic_move: Annotated[Whole, Field(ge=0, le=100)] | None = None
    encumbrance: Annotated[Whole, Field(ge=0, le=4)] = 0
    toughness: Count = 0
    turn_sequence: Annotated[Decimal, Field(ge=-100, le=100)] = 0
    initiative: Score | None = None
    traits: Several[Annotated[Trait, term(Trait, ambidextrous=Trait.AMBIDEXTERITY)]] = ()
    skills: dict[str, Score] = {}
    weapon: WeaponForm | None = None
    weapons: Several[WeaponForm] = ()
    shield: ShieldForm | None = None
    armor: Several[ArmorForm] = ()
    wildcards: dict[str, Shift] = {}
    aspects: Several[Name] = ()

    current_HP: Annotated[Whole, Field(ge=-1_000_000)] | None = None
    current_FP: Annotated[Whole, Field(ge=-10_000)] | None = None
    current_WP: Count | None = None
    posture: Annotated[Posture, term(Posture)] = Posture.STANDING
    footing: Annotated[Footing, term(Footing, stairs=Footing.WADING)] = Footing.GOOD
    shock: Count = 0
    stunned: bool = False
    aware: bool = True
    crippled: Several[LocationWord] = ()
    maneuver: ManeuverWord = Maneuver.DO_NOTHING
    option: OptionWord | None = None
    used: Several[Annotated[str, term(_USES)]] = ()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.weapon and self.weapons:
            raise ValueError("give either weapon or weapons, not both.")
        melee = [w for w in self.weapons if w.kind is WeaponKind.MELEE and not w.mode_of]
        owners = [fold(w.name or "") for w in melee]
        for mode in (w for w in (self.weapon, *self.weapons) if w and w.mode_of):
            if mode.kind is not WeaponKind.MELEE or fold(mode.mode_of or "") not in owners:
                raise ValueError(f"'{mode.mode_of}' must be another melee weapon in weapons.")
        if self.option and self.option not in OPTIONS.get(self.maneuver, ()):
            owner = next(m for m, options in OPTIONS.items() if self.option in options)
            raise ValueError(f"the option '{self.option}' goes with 'maneuver: {owner}'.")
        for name, now, full in (
            ("HP", self.current_HP, self.HP or self.ST),
            ("FP", self.current_FP, self.FP or self.HT),
        ):
            if now is not None and now > full:
                raise ValueError(f"current_{name} is {now}, which is more than the full {full}.")
        return self

    def sheet(self, usual_name: str) -> Sheet:
        speed = (self.DX + self.HT) / 4 if self.basic_speed is None else self.basic_speed
        shield, names = self.shield, [fold(w.name or "") for w in self.weapons]
        return Sheet(
            name=self.name or usual_name,
            st=self.ST,
            dx=self.DX,
            iq=self.IQ,
            ht=self.HT,
            hp=self.HP or self.ST,
            fp=self.FP or self.HT,
            will=self.Will or self.IQ,
            basic_speed=speed,
            basic_move=floor(speed) if self.basic_move is None else self.basic_move,
            encumbrance=self.encumbrance,
            toughness=self.toughness,
            turn_sequence=self.turn_sequence,
            initiative=self.initiative,
            traits=self.traits,
            skills={fold(name): level for name, level in self.skills.items()},
            weapons=tuple(
                w.weapon(self.DX, names) for w in ([self.weapon] if self.weapon else self.weapons)
            ),
            shield=Shield(shield.skill or self.DX, shield.bonus, shield.name) if shield else None,
            armor=tuple(Armor(a.DR, a.EP, a.covers, a.name) for a in self.armor),
            wildcards=self.wildcards,
            aspects=self.aspects,
        )

    def fighter(self, rules: Rulebook, id: int, usual_name: str) -> Fighter:
        """The fighter under a rulebook, without the figures that it has no use for."""
        sheet = self.sheet(usual_name)
        pool = total(pool_steps(rules, sheet)) if self.current_WP is None else self.current_WP
        return Fighter(
            id,
            sheet,
            hp=sheet.hp if self.current_HP is None else self.current_HP,
            fp=sheet.fp if self.current_FP is None else self.current_FP,
            wp=pool if rules.has("wildcard.pool") else 0,
            posture=self.posture,
            footing=self.footing,
            aware=self.aware,
            stunned=self.stunned,
            shock=self.shock if rules.has("injury.shock") else 0,
            crippled=self.crippled if rules.has("injury.cripple.limb") else (),
            held=0 if sheet.weapons else None,
            maneuver=self.maneuver,
            option=self.option,
            attacked=self.maneuver in ATTACKS,
            used=tuple(map(str, self.used)),
        )
