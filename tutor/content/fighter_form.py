"""The one form of a fighter, for scenarios and ruling files alike."""

import re
from collections.abc import Iterable
from math import floor
from typing import Annotated, Any

from tutor.content.reading import notation
from tutor.content.reading.errors import one_of
from tutor.content.reading.forms import Form, Length, Read, Several, Version, Within, plain, term
from tutor.content.reading.spelling import fold
from tutor.engine.core.rulebook import Rulebook, total
from tutor.engine.core.terms import (
    ATTACKS,
    OPTIONS,
    UPRIGHT,
    DamageType,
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
from tutor.engine.core.values import changed
from tutor.engine.rules.derived_scores import pool_steps
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE, Armor, DamageDice, Sheet, Shield, Weapon

MOST_FIGHTERS = 100
MOST_ITEMS = 200

Score = Annotated[int, Within(1, 10_000)]
Count = Annotated[int, Within(0, 1000)]
Shift = Annotated[int, Within(-100, 100)]
Name = Annotated[str, Length(1, 60)]
_PART_WORDS = {
    "arms": Location.ARM,
    "legs": Location.LEG,
    "hands": Location.HAND,
    "feet": Location.FOOT,
    "eyes": Location.EYE,
    "head": Location.SKULL,
    "chest": Location.TORSO,
    "body": Location.TORSO,
    "left_arm": Location.SHIELD_ARM,
    "left_hand": Location.SHIELD_HAND,
}
LocationWord = Annotated[Location, term(Location, **_PART_WORDS)]
PartWord = Annotated[
    Location, term((one for one in Location if one is not Location.RANDOM), **_PART_WORDS)
]
Damage = Annotated[DamageDice, Read(notation.damage_dice, type="string")]
Reach = Annotated[
    notation.Reach,
    Read(notation.reach, type=["string", "integer", "array"]),
]
TypeWord = Annotated[DamageType, Read(notation.damage_type, type="string")]
ManeuverWord = Annotated[Maneuver, term(Maneuver)]
OptionWord = Annotated[Option, term(Option)]
STATE_KEYS = {"current_HP", "current_FP", "current_WP", "posture", "footing", "shock", "stunned"}
STATE_KEYS |= {"aware", "crippled", "maneuver", "option", "used", "off_balance", "disarmed"}
STATE_KEYS |= {"unready", "shield_unready", "recent_injury", "recent_groin_injury", "stun_served"}
STATE_KEYS |= {"recovered"}
"""The keys that tell of a moment, and not of the character."""
_USES = (*Guard, Extra.RETREAT, Extra.DROP, Extra.ACROBATIC)


def modifier_id(name: str) -> str:
    return "house." + re.sub(r"\W+", "_", fold(name).removeprefix("house."))


def unknown_modifiers(names: Iterable[str], rules: Rulebook) -> list[str]:
    """What to say of named modifiers that a house lacks. A shipped rulebook has no use for any."""
    known = {rule.id: rule.name.lower() for rule in rules.rules.values() if rule.own}
    unknown = (name for name in names if rules.path and modifier_id(name) not in known)
    return [one_of(name, known.values(), "modifier") for name in unknown]


class WeaponForm(Form):
    name: Name | None = None
    kind: Annotated[WeaponKind, term(WeaponKind)] = WeaponKind.MELEE
    skill: Score | None = None
    damage: Damage | None = None
    reach: Reach | None = None
    parry: Shift = 0
    unbalanced: bool = False
    fencing: bool = False
    swung: bool = False
    grip: bool = False
    unfamiliar: bool = False
    trained: bool = True
    additional: Count = 0
    acc: Count = 0
    bulk: Annotated[int, Within(-100, 0)] = 0
    half_damage: Score | None = None
    max_range: Annotated[int, Within(1)] | None = None
    rof: Annotated[int, Within(1, 1000)] = 1
    recoil: Score = 1
    shots: Score | None = None
    reload: Score | None = None
    mode_of: Name | None = None
    two_handed: bool = False
    grip_of: Name | None = None

    def weapon(self, usual_skill: int, names: list[str]) -> Weapon:
        reach, starred = self.reach or ((CLOSE if self.kind is WeaponKind.UNARMED else 1,), False)
        strung = self.kind in (WeaponKind.BOW, WeaponKind.CROSSBOW)
        usual_name = {WeaponKind.MELEE: "weapon", WeaponKind.UNARMED: "punch"}
        given: dict[str, Any] = vars(self) | {
            "name": self.name or usual_name.get(self.kind, str(self.kind)),
            "skill": self.skill or usual_skill,
            "damage": self.damage,
            "reach": reach,
            "grip": self.grip or starred,
            "shots": self.shots or (1 if strung else None),
            "reload": self.reload or 1,
            "mode_of": names.index(fold(self.mode_of)) if self.mode_of else None,
            "grip_of": names.index(fold(self.grip_of)) if self.grip_of else None,
        }
        return Weapon(**given)


class ShieldForm(Form):
    name: Name = "shield"
    skill: Score | None = None
    bonus: Count = 0


class ArmorForm(Form):
    name: Name = "armor"
    DR: Annotated[int, Within(0, 100_000)] = 0
    EP: Count = 0
    covers: Several[PartWord] | None = None
    spares: Several[PartWord] = ()
    against: Several[TypeWord] | None = None
    front_only: bool = False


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
    basic_speed: Annotated[float, Within(0, 100)] | None = None
    basic_move: Annotated[int, Within(0, 100)] | None = None
    encumbrance: Annotated[int, Within(0, 4)] = 0
    toughness: Count = 0
    turn_sequence: Annotated[float, Within(-100, 100)] = 0
    initiative: Score | None = None
    traits: Several[Annotated[Trait, term(Trait, ambidextrous=Trait.AMBIDEXTERITY)]] = ()
    skills: dict[str, Score] = {}
    weapon: WeaponForm | None = None
    weapons: Annotated[Several[WeaponForm], Length(0, MOST_ITEMS)] = ()
    shield: ShieldForm | None = None
    defense_bonus: dict[Annotated[Guard, term(Guard)], Shift] = {}
    armor: Annotated[Several[ArmorForm], Length(0, MOST_ITEMS)] = ()
    wildcards: dict[str, Shift] = {}
    aspects: Annotated[Several[Name], Length(0, MOST_ITEMS)] = ()
    modifiers: Several[Name] = ()
    skills_count_load: bool = False
    left_out: Several[str] = ()

    current_HP: Annotated[int, Within(-1_000_000)] | None = None
    current_FP: Annotated[int, Within(-10_000)] | None = None
    current_WP: Count | None = None
    posture: Annotated[Posture, term(Posture)] = Posture.STANDING
    footing: Annotated[Footing, term(Footing, stairs=Footing.WADING)] = Footing.GOOD
    shock: Count = 0
    stunned: bool = False
    stun_served: bool = False
    recovered: bool = False
    aware: bool = True
    crippled: Several[PartWord] = ()
    maneuver: ManeuverWord = Maneuver.DO_NOTHING
    option: OptionWord | None = None
    used: Several[Annotated[str, term(_USES)]] = ()
    off_balance: bool = False
    disarmed: bool = False
    unready: bool = False
    shield_unready: bool = False
    recent_injury: Annotated[int, Within(0)] = 0
    recent_groin_injury: Annotated[int, Within(0)] = 0

    def check(self) -> None:
        if self.weapon and self.weapons:
            raise ValueError("give either weapon or weapons, not both.")
        melee = [w for w in self.weapons if w.kind is WeaponKind.MELEE and not w.mode_of]
        owners = [fold(w.name or "") for w in melee]
        for mode in (w for w in (self.weapon, *self.weapons) if w and w.mode_of):
            if mode.kind is not WeaponKind.MELEE or fold(mode.mode_of or "") not in owners:
                raise ValueError(f"'{mode.mode_of}' must be another melee weapon in weapons.")
        for grip in (w for w in (self.weapon, *self.weapons) if w and w.grip_of):
            if fold(grip.grip_of or "") not in owners:
                raise ValueError(f"'{grip.grip_of}' must be another melee weapon in weapons.")
        if self.option and self.option not in OPTIONS.get(self.maneuver, ()):
            owner = next(m for m, options in OPTIONS.items() if self.option in options)
            raise ValueError(f"the option '{self.option}' goes with 'maneuver: {owner}'.")
        for name, now, full in (
            ("HP", self.current_HP, self.HP or self.ST),
            ("FP", self.current_FP, self.FP or self.HT),
        ):
            if now is not None and now > full:
                raise ValueError(f"{now} is more than the full {full}.", f"current_{name}")

    def sheet(self, usual_name: str) -> Sheet:
        speed = (self.DX + self.HT) / 4 if self.basic_speed is None else self.basic_speed
        shield, names = self.shield, [fold(w.name or "") for w in self.weapons]
        skills = {fold(name): level for name, level in self.skills.items()}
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
            skills=skills,
            weapons=tuple(
                w.weapon(skills.get(fold(w.name or ""), self.DX), names)
                for w in ([self.weapon] if self.weapon else self.weapons)
            ),
            shield=Shield(shield.skill or skills.get("shield", self.DX), shield.bonus, shield.name)
            if shield
            else None,
            armor=tuple(
                Armor(a.DR, a.EP, a.covers, a.name, a.against, a.spares, a.front_only)
                for a in self.armor
            ),
            wildcards=self.wildcards,
            aspects=self.aspects,
            modifiers=tuple(map(modifier_id, self.modifiers)),
            defense_bonus=self.defense_bonus,
            skills_count_load=self.skills_count_load,
            left_out=self.left_out,
        )

    def fighter(self, rules: Rulebook, id: int, usual_name: str) -> Fighter:
        """The fighter under a rulebook, without the figures that it has no use for."""
        sheet = self.sheet(usual_name)
        pool = total(pool_steps(rules, sheet)) if self.current_WP is None else self.current_WP
        crippled = tuple(dict.fromkeys(location.part for location in self.crippled))
        me = Fighter(
            id,
            sheet,
            hp=sheet.hp if self.current_HP is None else self.current_HP,
            fp=sheet.fp if self.current_FP is None else self.current_FP,
            wp=pool if rules.has("wildcard.pool") else 0,
            posture=self.posture,
            footing=self.footing,
            aware=self.aware,
            stunned=self.stunned,
            recovered=self.recovered,
            stun_served=self.stunned and self.stun_served,
            shock=self.shock if rules.has("injury.shock") else 0,
            crippled=crippled if rules.has("injury.cripple.limb") else (),
            held=0 if sheet.weapons and not self.disarmed else None,
            unready=int(self.unready),
            shield_ready=not self.shield_unready,
            off_balance=self.off_balance,
            hurt=self.recent_injury,
            hurt_doubly=self.recent_groin_injury,
            maneuver=self.maneuver,
            option=self.option,
            used=tuple(map(str, self.used)),
        )
        return changed(
            me,
            posture=Posture.PRONE if me.lame and me.posture in UPRIGHT else me.posture,
            overswung=self.maneuver in ATTACKS and me.weapon is not None and me.weapon.top_heavy,
        )


def state_of(fighter: Fighter) -> dict[str, Any]:
    """The keys that would give a fighter this state, without those that go without saying."""
    sheet, usual = fighter.sheet, FighterForm()
    state = {
        "current_HP": fighter.hp if fighter.hp != sheet.hp else None,
        "current_FP": fighter.fp if fighter.fp != sheet.fp else None,
        "current_WP": fighter.wp if fighter.wp or sheet.wildcards else None,
        "posture": fighter.posture,
        "footing": fighter.footing,
        "shock": fighter.shock,
        "stunned": fighter.stunned,
        "recovered": fighter.recovered,
        "stun_served": fighter.stun_served,
        "crippled": fighter.crippled,
        "maneuver": fighter.maneuver,
        "option": fighter.option,
        "used": fighter.used,
        "off_balance": fighter.off_balance,
        "disarmed": bool(sheet.weapons) and fighter.held is None,
        "unready": bool(fighter.unready),
        "shield_unready": not fighter.shield_ready,
        "recent_injury": fighter.hurt,
        "recent_groin_injury": fighter.hurt_doubly,
    }
    told: dict[str, Any] = {
        key: value for key, value in state.items() if value != getattr(usual, key)
    }
    return plain(FighterForm(**told))
