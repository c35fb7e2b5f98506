"""The forms of a fighter's weapons, shield and armor."""

from collections.abc import Iterator
from typing import Annotated, Any

from tutor.content.form_values import (
    Count,
    Damage,
    Name,
    PartWord,
    Reach,
    Resistance,
    Score,
    Shift,
    TypeWord,
)
from tutor.content.reading.forms import Also, Form, Several, Within, term
from tutor.content.reading.spelling import fold
from tutor.engine.core.terms import BARE, MISSILES, STRUNG, DamageType, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.state.sheet import CLOSE, Armor, Weapon

_DRAWN_AS = {
    "sword": ("sword", "saber", "sabre", "rapier", "cutlass", "scimitar", "katana", "falchion"),
    "knife": ("knife", "dagger", "main gauche", "stiletto", "dirk"),
    "pistol": ("pistol", "revolver", "derringer"),
    "long arm": ("rifle", "shotgun", "carbine", "musket", "smg", "submachine"),
    "two handed sword": ("greatsword", "two handed sword"),
}
"""Words in a weapon's name that show which Fast-Draw is for it."""


def _is_drawn_as(name: str, kind: str) -> bool:
    named = any(word in fold(name) for word in _DRAWN_AS.get(kind, (kind,)))
    return named and not (kind == "sword" and _is_drawn_as(name, "two handed sword"))


def fast_draw_for(name: str, strung: bool, skills: dict[str, int]) -> int | None:
    levels = []
    for skill, level in skills.items():
        if skill.startswith("fast draw"):
            kind = skill.removeprefix("fast draw").strip(" ()")
            fits = kind in ("", "arrow") if strung else _is_drawn_as(name, kind)
            levels += [level] * fits
    return max(levels, default=None)


class WeaponForm(Form):
    name: Name | None = None
    kind: Annotated[WeaponKind, term(WeaponKind, spell=WeaponKind.INNATE)] = WeaponKind.MELEE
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
    recoil: Annotated[Score, Also("Rcl")] = 1
    shots: Score | None = None
    reload: Score | None = None
    mode_of: Name | None = None
    two_handed: bool = False
    grip_of: Name | None = None
    pellets: Annotated[int, Within(1, 1000)] = 1
    scope: Count = 0
    material: Name | None = None
    coated: bool = False
    second: bool = False
    mastered: bool = False
    fast_draw: Score | None = None

    def check(self) -> None:
        if self.second and (self.kind is not WeaponKind.MELEE or self.two_handed or self.mode_of):
            raise ValueError("a second weapon is a one-handed melee weapon of its own.", "second")
        if self.pellets > 1 and self.kind not in MISSILES:
            raise ValueError("these go with a ranged weapon, such as 'kind: gun'.", "pellets")

    def weapon(self, dx: int, skills: dict[str, int], names: list[str]) -> Weapon:
        reach, starred = self.reach or ((CLOSE if self.kind is WeaponKind.UNARMED else 1,), False)
        strung = self.kind in STRUNG
        usual_name = {WeaponKind.MELEE: "weapon", WeaponKind.UNARMED: "punch"}
        name = self.name or usual_name.get(self.kind, str(self.kind))
        drawn = None if self.kind in BARE else fast_draw_for(name, strung, skills)
        given: dict[str, Any] = vars(self) | {
            "name": name,
            "skill": self.skill or skills.get(fold(self.name or ""), dx),
            "fast_draw": self.fast_draw or drawn,
            "material": self.material and fold(self.material),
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
    DR: Resistance = 0
    EP: Count = 0
    covers: Several[PartWord] | None = None
    spares: Several[PartWord] = ()
    against: Several[TypeWord] | None = None
    front_only: bool = False
    flexible: bool = False
    natural: bool = False

    def layers(self) -> Iterator[Armor]:
        """A split DR is one layer against everything, and the rest against all but crushing."""
        dr = self.DR
        most, crushing, flexible = (dr, dr, False) if isinstance(dr, int) else dr
        where = self.covers, self.name, self.against, self.spares, self.front_only
        layer = Armor(crushing, self.EP, *where, self.flexible or flexible, self.natural)
        yield layer
        if most > crushing:
            sharp = (one for one in self.against or DamageType if one is not DamageType.CRUSHING)
            yield changed(layer, dr=most - crushing, ep=0, against=tuple(sharp))
