"""The one form of a fighter, for scenarios and ruling files alike."""

import re
from collections.abc import Iterable
from math import floor
from typing import Annotated, Any

from tutor.content.equipment_form import ArmorForm, ShieldForm, WeaponForm
from tutor.content.form_values import (
    Count,
    ManeuverWord,
    Name,
    OptionWord,
    PartWord,
    Resistance,
    Score,
    Shift,
)
from tutor.content.reading import notation
from tutor.content.reading.errors import one_of
from tutor.content.reading.forms import (
    Also,
    Form,
    Length,
    Read,
    Several,
    Then,
    Version,
    Within,
    plain,
    term,
)
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebooks
from tutor.content.trait_form import Traits
from tutor.engine.core.rulebook import Rulebook, total
from tutor.engine.core.terms import (
    ATTACKS,
    BODIES,
    OPTIONS,
    UPRIGHT,
    Extra,
    Footing,
    Guard,
    Maneuver,
    Posture,
    Trait,
    WeaponKind,
)
from tutor.engine.core.values import changed
from tutor.engine.rules import size
from tutor.engine.rules.defense.defense_target import score
from tutor.engine.rules.derived_scores import pool_steps
from tutor.engine.state.fighter import Fighter, Surprise
from tutor.engine.state.sheet import DamageDice, Sheet, Shield, Weapon

MOST_FIGHTERS = 100
MOST_ITEMS = 200

STATE_KEYS = {"current_HP", "current_FP", "current_WP", "posture", "footing", "shock", "stunned"}
STATE_KEYS |= {"aware", "crippled", "maneuver", "option", "used", "off_balance", "disarmed"}
STATE_KEYS |= {"unready", "shield_unready", "recent_injury", "recent_groin_injury", "stun_served"}
STATE_KEYS |= {"recovered", "raging", "surprised"}
"""The keys that tell of a moment, and not of the character."""
_MUSCLE_POWERED = (WeaponKind.MELEE, WeaponKind.THROWN, WeaponKind.BOW, WeaponKind.BASH)
_USES = (*Guard, Extra.RETREAT, Extra.DROP, Extra.ACROBATIC)


Printed = Annotated[int, Within(0, 100)]
PrintedParry = Annotated[notation.Parry | int, Read(notation.parry, type=["integer", "string"])]


def _weakness(word: str) -> str:
    """A damage type in its short form, or else a material."""
    try:
        return str(notation.damage_type(word))
    except ValueError:
        return fold(word)


def modifier_id(name: str) -> str:
    return "house." + re.sub(r"\W+", "_", fold(name).removeprefix("house."))


def unknown_modifiers(names: Iterable[str], rules: Rulebook) -> list[str]:
    """What to say of named modifiers that a house lacks. A shipped rulebook has no use for any."""
    known = {rule.id: rule.name.lower() for rule in rules.rules.values() if rule.own and rule.roll}
    unknown = (name for name in names if rules.path and modifier_id(name) not in known)
    return [one_of(name, known.values(), "modifier") for name in unknown]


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
    Per: Score | None = None
    SM: Annotated[int, Within(-30, 30)] = 0
    basic_speed: Annotated[float, Within(0, 100), Also("Speed")] | None = None
    basic_move: Annotated[int, Within(0, 100), Also("Move")] | None = None
    encumbrance: Annotated[int, Within(0, 4)] = 0
    toughness: Count = 0
    turn_sequence: Annotated[float, Within(-100, 100)] = 0
    initiative: Score | None = None
    traits: Traits = ()
    vulnerability: dict[Annotated[str, Then(_weakness)], Annotated[int, Within(2, 4)]] = {}
    thrust: Annotated[DamageDice, Read(notation.thrust, type="string")] | None = None
    skills: dict[str, Score] = {}
    weapon: WeaponForm | None = None
    weapons: Annotated[Several[WeaponForm], Length(0, MOST_ITEMS)] = ()
    shield: ShieldForm | None = None
    defense_bonus: dict[Annotated[Guard, term(Guard)], Shift] = {}
    dodge: Printed | None = None
    parry: PrintedParry | None = None
    parries: bool = True
    block: Printed | None = None
    DR: Resistance = 0
    DR_is_natural: bool = False
    armor: Annotated[Several[ArmorForm], Length(0, MOST_ITEMS)] = ()
    wildcards: dict[str, Shift] = {}
    aspects: Annotated[Several[Name], Length(0, MOST_ITEMS)] = ()
    modifiers: Several[Name] = ()
    skills_count_load: bool = False
    reach_counts_size: bool = False
    damage_counts_mastery: bool = False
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
    raging: bool = False
    surprised: Annotated[str, term(("partial", "total"))] | None = None

    def check(self) -> None:
        if self.weapon and self.weapons:
            raise ValueError("give either weapon or weapons, not both.")
        if len(bodies := {one.trait for one in self.traits}.intersection(BODIES)) > 1:
            raise ValueError(f"a body is only one of {' and '.join(sorted(bodies))}.", "traits")
        if sum(weapon.second for weapon in self.weapons) > 1:
            raise ValueError("only one weapon can be the second.", "weapons")
        melee = [w for w in self.weapons if w.kind is WeaponKind.MELEE and not w.mode_of]
        owners = [fold(w.name or "") for w in melee]
        for mode in (w for w in (self.weapon, *self.weapons) if w and w.mode_of):
            if mode.kind is not WeaponKind.MELEE or fold(mode.mode_of or "") not in owners:
                raise ValueError(f"'{mode.mode_of}' must be another melee weapon in weapons.")
        for grip in (w for w in (self.weapon, *self.weapons) if w and w.grip_of):
            if fold(grip.grip_of or "") not in owners:
                raise ValueError(f"'{grip.grip_of}' must be another melee weapon in weapons.")
        armed = any(w and w.kind is WeaponKind.MELEE for w in (self.weapon, *self.weapons))
        if isinstance(self.parry, notation.Parry) and not armed:
            raise ValueError(f"the {self.parry.letter} needs a melee weapon to apply to.", "parry")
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
        shield = ShieldForm() if shield is None and self.block else shield
        hide = ArmorForm(DR=self.DR, natural=self.DR_is_natural)
        worn = (*self.armor, *[hide] * bool(self.DR))
        sheet = Sheet(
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
            traits=tuple(dict.fromkeys(one.trait for one in self.traits)),
            skills=skills,
            weapons=self._mastered(
                [
                    w.weapon(self.DX, skills, names)
                    for w in ([self.weapon] if self.weapon else self.weapons)
                ]
            ),
            shield=Shield(shield.skill or skills.get("shield", self.DX), shield.bonus, shield.name)
            if shield
            else None,
            armor=tuple(layer for one in worn for layer in one.layers()),
            wildcards=self.wildcards,
            aspects=self.aspects,
            modifiers=tuple(map(modifier_id, self.modifiers)),
            defense_bonus=self.defense_bonus,
            skills_count_load=self.skills_count_load,
            left_out=self.left_out,
            sm=self.SM,
            per=self.Per,
            parries=self.parries,
            thrust=self.thrust,
            levels={one.trait: one.level for one in self.traits if one.level},
            vulnerability=self.vulnerability,
            damage_counts_mastery=self.damage_counts_mastery,
        )
        return self._with_printed_scores(sheet)

    def _mastered(self, weapons: list[Weapon]) -> tuple[Weapon, ...]:
        """A Weapon Master who marks no weapon has mastered every one that muscle powers."""
        master = any(one.trait is Trait.WEAPON_MASTER for one in self.traits)
        every = not any(weapon.mastered for weapon in weapons)

        def is_mastered(weapon: Weapon) -> bool:
            item = weapon if weapon.mode_of is None else weapons[weapon.mode_of]
            fits = every and weapon.kind in _MUSCLE_POWERED
            return master and weapon.trained and (weapon.mastered or item.mastered or fits)

        return tuple(changed(weapon, mastered=is_mastered(weapon)) for weapon in weapons)

    def _with_printed_scores(self, sheet: Sheet) -> Sheet:
        """What a printed score has over the book's formula is kept as a bonus."""
        parry, letter = self.parry if isinstance(self.parry, tuple) else (self.parry, "")
        weapons, bonus = list(sheet.weapons), dict(sheet.defense_bonus)
        armed = next((n for n, w in enumerate(weapons) if w.kind is WeaponKind.MELEE), None)

        def usual(guard: Guard, held: int | None) -> int:
            me = Fighter(0, sheet, sheet.hp, sheet.fp, held=held)
            return total(score(rulebooks.load("book"), me, guard))

        held = 0 if weapons and not weapons[0].ranged else armed
        printed = {Guard.DODGE: self.dodge, Guard.PARRY: parry, Guard.BLOCK: self.block}
        for guard, figure in printed.items():
            if figure is not None:
                bonus[guard] = bonus.get(guard, 0) + figure - usual(guard, held)
        if parry is not None and armed is not None:
            # Where a bite is listed first, the score must still hold once the weapon is drawn.
            gap = usual(Guard.PARRY, held) - usual(Guard.PARRY, armed)
            for n, weapon in enumerate(weapons):
                if armed in (n, weapon.mode_of):
                    weapons[n] = changed(
                        weapon,
                        parry=weapon.parry + gap,
                        unbalanced=weapon.unbalanced or letter == "U",
                        fencing=weapon.fencing or letter == "F",
                    )
        return changed(sheet, defense_bonus=bonus, weapons=tuple(weapons))

    def fighter(self, rules: Rulebook, id: int, usual_name: str) -> Fighter:
        """The fighter under a rulebook, without the figures that it has no use for."""
        sheet = self.sheet(usual_name)
        sheet = sheet if self.reach_counts_size else size.with_reach(rules, sheet)
        surprised = self.surprised is not None and rules.has("surprise.partial")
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
            stunned=self.stunned or surprised,
            surprise=Surprise(self.surprised == "total") if surprised else None,
            raging=self.raging and rules.has("trait.berserk"),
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
        "raging": fighter.raging,
    }
    told: dict[str, Any] = {
        key: value for key, value in state.items() if value != getattr(usual, key)
    }
    return plain(FighterForm(**told))
