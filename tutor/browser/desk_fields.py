"""The fields of the GM's check. Each stands for some words that the terminal's desk takes."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from tutor.browser.fields import NO, Field, Values, choice
from tutor.content import folders, sheets
from tutor.content.ruling_form import ACTIONS, FLANKS, Role
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import (
    BARE,
    BODIES,
    LOCATIONS,
    SLAMS,
    STRUGGLES,
    TRICKS,
    Arc,
    Extra,
    Feat,
    Guard,
    Maneuver,
    Option,
    Posture,
    WeaponKind,
)
from tutor.engine.core.values import changed
from tutor.engine.ruling import Subject
from tutor.rulings.subjects import BLAST, FALL

SUBJECTS = {
    Subject.ATTACK.value: "a whole blow",
    Subject.DEFENSE.value: "only a defense",
    Subject.DAMAGE.value: "only damage",
    Subject.FEINT.value: "a feint",
    Subject.ORDER.value: "who goes first",
    Subject.POOL.value: "a wildcard pool",
    FALL: "a fall",
    BLAST: "an explosion",
    Subject.STRUGGLE.value: "a grapple's contest",
}
FIGHTERS = "fighters"
_KINDS = (WeaponKind.MELEE, WeaponKind.UNARMED, WeaponKind.THROWN, WeaponKind.BOW, WeaponKind.GUN)
_FEATS = (Feat.SLAM, Feat.SHOVE, Feat.GRAPPLE)
_IN_MELEE = (WeaponKind.MELEE, *BARE)


class Blank(Struct, frozen=True):
    field: Field
    words: str
    """With _ for the value. A switch's are said when it is on."""
    role: Role | None = None
    roll: str | None = None
    expressly: bool = False
    """It describes the fighter, and not what they are doing."""


class _Blanks:
    """For one fighter and one roll."""

    def __init__(self, values: Values, role: Role, roll: str) -> None:
        self._values, self._role, self._roll = values, role, roll
        self._on_sheet = bool(values.get(role))

    def _of(self, field: Field, words: str) -> Blank:
        field = changed(field, value=self._values.get(field.id, field.value))
        return Blank(field, words, self._role, self._roll, self._role is Role.DEFENDER)

    def figure(self, id: str, label: str, words: str, usual: str = "", own: bool = True) -> Blank:
        """An `own` figure is left to the fighter's sheet, if there is one."""
        return self._of(Field(id, label, "number", "" if own and self._on_sheet else usual), words)

    def text(self, id: str, label: str, usual: str = "", hint: str = "") -> Blank:
        usual = "" if self._on_sheet else usual
        return self._of(Field(id, label, "text", usual, hint=hint, wide=bool(hint)), "_")

    def pick(
        self, id: str, label: str, among: Iterable[str], words: str = "_", silent: bool = True
    ) -> Blank:
        """Where the first choice is `silent`, it goes without saying."""
        first, *rest = map(str, among)
        labels = {"" if silent else first: first, **{one: one for one in rest}}
        return self._of(choice(id, label, next(iter(labels)), labels), words)

    def switch(self, id: str, label: str) -> Blank:
        return self._of(Field(id, label, "switch", NO), id)

    def sheet(self) -> Blank:
        return self.pick(self._role.value, "Character", ["none", *_characters()])


def _characters() -> dict[str, Path]:
    """The visitor's own come first, and hide a creature of the same name."""
    own = folders.own("sheets")
    return own | folders.shipped("creatures") | own


def _kind_in_hand(sheet: str) -> str | None:
    if not (path := _characters().get(sheet)):
        return None
    return next((one.kind for one in sheets.form_of(sheets.load(path)).sheet("").weapons), None)


def _bare_action(of: _Blanks, feat: str) -> Iterator[Blank]:
    if feat in SLAMS:
        yield of.figure("velocity", "Velocity", "velocity _", "5", own=False)
        yield of.figure("attacker HP", "Full HP", "HP _", "10")
    elif feat == Feat.SHOVE:
        yield changed(of.text("thrust", "Thrust damage", "1d-2"), words="thrust _")


def _attacker(rules: Rulebook, subject: Subject, values: Values) -> Iterator[Blank]:
    of, hurting = _Blanks(values, Role.ATTACKER, "attack"), _Blanks(values, Role.ATTACKER, "damage")
    own = _kind_in_hand(values.get(Role.ATTACKER, "")) if subject is Subject.ATTACK else None
    kind = values.get("kind") or own or WeaponKind.MELEE
    bare = kind in ACTIONS and subject is not Subject.DAMAGE
    if subject is Subject.ATTACK:
        yield of.sheet()
        # With a character, a plain 'skill' would be that of their weapon.
        if not (bare and values.get(Role.ATTACKER)):
            yield of.figure("skill", "DX or skill" if bare else "Skill", "skill _", "12")
        if not bare:
            yield hurting.text("damage", "Damage", "1d+2 cut")
        all_out = [
            f"all-out {one}" for one in (Option.DETERMINED, Option.STRONG) if rules.has(one.rule)
        ]
        yield of.pick("maneuver", "Maneuver", [Maneuver.ATTACK, Maneuver.MOVE_AND_ATTACK, *all_out])
    if subject is Subject.DAMAGE:
        yield hurting.text("hit", "Damage", "9 cutting", "As rolled, or dice such as 2d+1 imp.")
    else:
        feats = (one for one in _FEATS if rules.has(one.rule) or one == kind)
        yield of.pick("kind", "Weapon", dict.fromkeys((own or WeaponKind.MELEE, *_KINDS, *feats)))
        if bare:
            yield from _bare_action(of, kind) if subject is Subject.ATTACK else ()
        elif kind in _IN_MELEE:
            yield of.figure("reach", "Reach", "reach _")
        else:
            yield of.figure("yards", "Yards away", "distance _", "10", own=False)
        yield of.pick("from", "From the", [*Arc, *FLANKS], "from the _")
    aimed = rules.has("location.choice") and not (bare and kind != Feat.GRAPPLE)
    if subject is not Subject.DEFENSE and (aimed or values.get("location")):
        yield of.pick("location", "Location", LOCATIONS)
    if subject is not Subject.DAMAGE:
        yield of.text("attack", "Anything else", hint="Such as aim 2, cover, or -2 for smoke.")


def _defense(rules: Rulebook, subject: Subject, values: Values) -> Iterator[Blank]:
    of, guard = _Blanks(values, Role.DEFENDER, "defense"), values.get("defense", Guard.DODGE)
    yield of.sheet()
    if subject is Subject.ATTACK:
        yield of.figure("SM", "Size (SM)", "SM _")
    yield of.pick("defense", "Defense", [*Guard, "none"], silent=False)
    if guard == Guard.DODGE:
        yield of.figure("speed", "Basic Speed", "speed _", "5")
        if rules.method("defense.dodge") == "move plus" or values.get("move"):
            yield of.figure("move", "Move, if it differs", "move _")
    elif guard == Guard.PARRY:
        yield of.figure("parry", "Weapon skill", "skill _", "12")
    elif guard == Guard.BLOCK:
        yield of.figure("block", "Shield skill", "shield _", "12")
    if guard != "none":
        if rules.has("defense.shield"):
            yield of.figure("bonus", "Shield's bonus", "shield bonus _")
        yield of.pick("posture", "Posture", Posture)
        extras = (
            one for one in (Extra.RETREAT, Extra.DROP) if rules.has(one.rule) or one in values
        )
        yield from (of.switch(one.value, one.capitalize()) for one in extras)
        yield of.switch("stunned", "Stunned")
    yield of.text(
        "defender's",
        "Anything else",
        hint="Such as used parry, combat reflexes, or +1 for a doorway.",
    )


def _wound(rules: Rulebook, subject: str, values: Values) -> Iterator[Blank]:
    of, kind = _Blanks(values, Role.DEFENDER, "damage"), values.get("kind")
    if subject != Subject.ATTACK:
        yield of.sheet()
    if not (subject == Subject.ATTACK and kind == Feat.SHOVE):
        yield of.figure("DR", "DR", "DR _", "0")
        if rules.has("damage.ep") or values.get("EP"):
            yield of.figure("EP", "EP", "EP _")
        yield of.figure("HP", "Full HP", "HP _", "10")
        yield of.figure("left", "HP left", "current HP _")
        yield of.figure("HT", "HT", "HT _", "10")
        bodies = (one for one in BODIES if rules.has(f"body.{one}") or one == values.get("body"))
        yield of.pick(
            "body", "Body", ["as on the sheet" if values.get(Role.DEFENDER) else "living", *bodies]
        )
    dealt = values.get("damage" if subject == Subject.ATTACK else "hit", "")
    pushes = subject == BLAST or (subject != FALL and (kind in _FEATS or "cr" in dealt.lower()))
    if (pushes and rules.has("knockback.distance")) or values.get("ST") or values.get("DX"):
        yield of.figure("ST", "ST, for knockback", "ST _", "10")
        yield of.figure("DX", "DX, to stay up", "DX _", "10")
    if subject != Subject.ATTACK:
        yield of.text("wound", "Anything else", hint="Such as flexible, or vulnerable to cr x2.")


def _hazard(subject: str, values: Values) -> Iterator[Blank]:
    of = _Blanks(values, Role.DEFENDER, "damage")
    if subject == FALL:
        yield of.figure("height", "Yards fallen", "fall _", "5", own=False)
        yield of.pick("surface", "Surface", ("hard", "soft"))
        yield of.switch("controlled", "Acrobatics worked")
    else:
        hurting = _Blanks(values, Role.ATTACKER, "damage")
        yield hurting.text("explosion", "Damage", "6d cr", "Dice, or as rolled, such as 24 cr.")
        yield of.figure("away", "Yards from it", "blast _", "2", own=False)


def _struggle(values: Values, role: Role) -> Iterator[Blank]:
    attacks, feat = role is Role.ATTACKER, values.get("contest", Feat.TAKEDOWN)
    of = _Blanks(values, role, "contest" if attacks else "resist")
    yield of.sheet()
    if attacks:
        yield of.pick("contest", "Tries", STRUGGLES, silent=False)
    yield of.figure(f"{role} ST", "ST", "ST _", "10")
    yield of.figure(f"{role} DX", "DX", "DX _", "10")
    yield of.figure(f"{role} wrestling", "Wrestling", "wrestling _")
    if not attacks and feat == Feat.CHOKE:
        yield of.figure("HT", "HT", "HT _", "10")
        yield of.figure("HP", "Full HP", "HP _", "10")
        yield of.figure("DR", "DR at the neck", "DR _", "0")
    hint = "Such as judo 14, one hand, or SM 1."
    yield changed(of.text(f"{role} more", "Anything else", hint=hint), expressly=True)


def _feint(rules: Rulebook, values: Values, role: Role) -> Iterator[Blank]:
    attacks = role is Role.ATTACKER
    of = _Blanks(values, role, "feint" if attacks else "resist")
    yield of.sheet()
    if attacks:
        yield of.pick("trick", "Kind", (one for one in TRICKS if rules.has(one.rule)), silent=False)
    score = {"ruse": "IQ", "beat": "ST"}.get(values.get("trick", ""), "DX")
    yield of.figure(f"{role} skill", "Weapon skill", "skill _", "12")
    yield of.figure(f"{role} {score}", score, f"{score} _", "10")


def sections(rules: Rulebook, about: str, values: Values) -> dict[str, list[Blank]]:
    if about in (FALL, BLAST):
        return {
            "The fall" if about == FALL else "The explosion": list(_hazard(about, values)),
            "The wound": list(_wound(rules, about, values)),
        }
    subject = Subject(about)
    if subject is Subject.STRUGGLE:
        return {role.capitalize(): list(_struggle(values, role)) for role in Role}
    if subject in (Subject.ORDER, Subject.POOL):
        label, usual = {
            Subject.ORDER: ("Each with Basic Speed", "Maren 6, Orc 5.75 DX 12"),
            Subject.POOL: ("Each with its relative level", "Sword! -1, Thief! +2"),
        }[subject]
        field = Field(subject.value, label, "text", values.get(subject, usual), wide=True)
        return {
            "Fighters" if subject is Subject.ORDER else "Wildcard skills": [Blank(field, FIGHTERS)]
        }
    if subject is Subject.FEINT:
        return {role.capitalize(): list(_feint(rules, values, role)) for role in Role}
    found = {"The blow": list(_attacker(rules, subject, values))}
    if subject is not Subject.DAMAGE:
        found["The defense"] = list(_defense(rules, subject, values))
    grapples = subject is Subject.ATTACK and values.get("kind") == Feat.GRAPPLE
    if subject is not Subject.DEFENSE and not grapples:
        found["The wound"] = list(_wound(rules, subject, values))
    return found
