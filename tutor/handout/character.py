"""A character's own numbers, as small tables. The engine works out every one."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.core.rulebook import Rule, Rulebook, total
from tutor.engine.core.terms import LOCATIONS, RIGHT, DamageType, Extra, Guard, Location, WeaponKind
from tutor.engine.core.values import changed
from tutor.engine.rules import derived_scores
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.injury import armor, consequences, damage
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.sheet import CLOSE, Sheet, Weapon
from tutor.engine.state.world import World

MOST_WEAPONS = 9
_NAME_WIDTH = 46
_LIST_WIDTH = 130
_NONE = "\N{EN DASH}"


class Table(NamedTuple):
    head: tuple[str, ...]
    rows: list[tuple[str, ...]]
    note: str


class Fact(NamedTuple):
    name: str
    text: str
    rule: Rule | None = None


class Character(NamedTuple):
    name: str
    scores: str
    defenses: Table
    weapons: Table
    armor: Fact
    thresholds: list[Fact]
    traits: list[Fact]


def describe(rules: Rulebook, sheet: Sheet) -> Character:
    # The page outlasts any one fight, so wounds and posture noted on the sheet don't count.
    me = Fighter(0, sheet, sheet.hp, sheet.fp, held=0 if sheet.weapons else None)
    scores = (
        f"ST {sheet.st}, DX {sheet.dx}, IQ {sheet.iq}, HT {sheet.ht}, HP {sheet.hp}, "
        f"FP {sheet.fp}, Will {sheet.will}, Basic Speed {sheet.basic_speed:g}"
    )
    return Character(
        sheet.name,
        scores,
        _defenses(rules, me),
        _weapons(rules, me),
        _armor(rules, me),
        _thresholds(rules, me),
        _traits(rules, me),
    )


def _short(name: str) -> str:
    """Cut from the middle, since the end of a name is what tells one mode from another."""
    if len(name) <= _NAME_WIDTH:
        return name
    tail = _NAME_WIDTH // 3
    return f"{name[: _NAME_WIDTH - tail - 1]}\N{HORIZONTAL ELLIPSIS}{name[-tail:]}"


def _listed(items: Sequence[str]) -> str:
    kept: list[str] = []
    for item in items:
        if len(", ".join([*kept, item])) > _LIST_WIDTH:
            break
        kept.append(item)
    left = len(items) - len(kept)
    return ", ".join(kept + [f"and {left} more left off"] * bool(left))


def _target(rules: Rulebook, me: Fighter, coming: Weapon, defense: Defense) -> int | None:
    blow = Blow(1, 0, coming, distance=max(coming.reach))
    need = DefenseNeed(rules, World((me, changed(me, id=1))), 0, blow)
    return total(need.test(defense).steps) if need.allows(defense) else None


def _melee(reach: int) -> Weapon:
    return Weapon("weapon", 0, None, reach=(reach,))


def _targets(rules: Rulebook, me: Fighter, guard: Guard, coming: Weapon) -> str:
    extras = ((), (Extra.RETREAT,), (Extra.DROP,))
    targets = (_target(rules, me, coming, Defense(guard, extra)) for extra in extras)
    return "/".join(str(target) for target in targets if target is not None) or _NONE


def _highest_low(rules: Rulebook, rule: str, full: int) -> int | None:
    return next(
        (now for now in range(full, -1, -1) if derived_scores.is_low(rules, rule, now, full)), None
    )


def _defenses(rules: Rulebook, me: Fighter) -> Table:
    blows = {"Melee": _melee(1)}
    if rules.has("defense.reach"):
        blows = {"Reach C": _melee(CLOSE), "1": _melee(1), "2": _melee(2)}
    blows["Arrow"] = Weapon("bow", 0, None, WeaponKind.BOW)
    blows["Bullet"] = Weapon("gun", 0, None, WeaponKind.GUN)

    def row(name: str, who: Fighter, guard: Guard) -> tuple[str, ...]:
        cells = (_targets(rules, who, guard, coming) for coming in blows.values())
        return (name, *cells)

    guards = [g for g in Guard if rules.has(f"defense.{g}") and (g is not Guard.BLOCK or me.shield)]
    rows = [row(guard.capitalize(), me, guard) for guard in guards]
    if (low := _highest_low(rules, "injury.low_hp", me.sheet.hp)) is not None:
        rows.append(row(f"Dodge, {low} HP", changed(me, hp=low), Guard.DODGE))
    notes = [f"Parry is with {_short(derived_scores.melee_skill(me)[0])}."]
    if ways := [way for way in (Extra.RETREAT, Extra.DROP) if rules.has(way.rule)]:
        notes.append(f"After the slash: with a {' or '.join(ways)}.")
    if rules.has("defense.acrobatic") and "acrobatics" in me.sheet.skills:
        notes.append(f"Acrobatics {me.sheet.skills['acrobatics']}.")
    notes.append("Sources are under Defenses.")
    return Table(("Against", *blows), rows, " ".join(notes))


def _weapon(rules: Rulebook, me: Fighter, index: int) -> tuple[str, ...]:
    weapon = me.sheet.weapons[index]
    parry = None
    if weapon.ranged:
        reach = f"Acc {weapon.acc}"
    else:
        reach = ",".join("C" if yards == CLOSE else str(yards) for yards in weapon.reach)
        if weapon.kind not in (WeaponKind.KICK, WeaponKind.BASH):
            holding = changed(me, held=index if weapon.mode_of is None else weapon.mode_of)
            parry = _target(rules, holding, _melee(1), Defense(Guard.PARRY))
    parries = _NONE if parry is None else f"{parry}{'U' * _unbalanced(rules, weapon)}"
    return _short(weapon.name), str(weapon.skill), str(weapon.damage or _NONE), reach, parries


def _unbalanced(rules: Rulebook, weapon: Weapon) -> bool:
    return weapon.unbalanced and rules.has("weapon.unbalanced")


def _weapons(rules: Rulebook, me: Fighter) -> Table:
    weapons = me.sheet.weapons
    # When not all fit, each weapon gets a row before any gets a second, and fists come last.
    chosen = sorted(
        range(len(weapons)), key=lambda n: (weapons[n].bare, weapons[n].mode_of is not None)
    )
    chosen = sorted(chosen[:MOST_WEAPONS])
    rows = [_weapon(rules, me, index) for index in chosen]
    notes = ["Parry is against reach 1."] * rules.has("defense.reach")
    notes += ["U: unbalanced."] * any(_unbalanced(rules, weapons[n]) for n in chosen)
    notes += [f"{len(weapons) - len(rows)} more left off."] * (len(weapons) > len(rows))
    return Table(("Weapon", "Skill", "Damage", "Reach", "Parry"), rows, " ".join(notes))


def _armor(rules: Rulebook, me: Fighter) -> Fact:
    def against(place: Location, kind: DamageType) -> str:
        edge = armor.edge_protection(me, place, kind) if rules.has("damage.ep") else 0
        return f"{-total(armor.dr_steps(rules, me, place, kind))}" + f"/{edge}" * bool(edge)

    def protection(place: Location) -> str:
        kinds: dict[str, list[str]] = {}
        for kind in DamageType:
            kinds.setdefault(against(place, kind), []).append(kind)
        usual, *others = sorted(kinds, key=lambda figure: -len(kinds[figure]))
        return usual + "".join(f" ({other} {', '.join(kinds[other])})" for other in others)

    alike: dict[str, list[str]] = {}
    for place in (*LOCATIONS, Location.LEFT_LEG, Location.LEFT_FOOT):
        struck = place is Location.TORSO or (place is not Location.WEAPON and rules.has(place.rule))
        if struck and not (place in RIGHT and protection(place) == protection(RIGHT[place])):
            alike.setdefault(protection(place), []).append(place)
    text = "; ".join(f"{', '.join(places)} {figure}" for figure, places in alike.items())
    return Fact("DR/EP" if "/" in text else "DR", text, rules.rules["damage.dr"])


def _traits(rules: Rulebook, me: Fighter) -> list[Fact]:
    sheet = me.sheet
    traits = [trait.title() for trait in sheet.traits]
    if sheet.toughness and rules.has("damage.toughness"):
        traits.append(f"Toughness {sheet.toughness}")
    aspects = [f'"{aspect}"' for aspect in sheet.aspects if rules.has("wildcard.pool")]
    lists = {"Traits": traits, "Aspects": aspects}
    return [Fact(name, _listed(items)) for name, items in lists.items() if items]


def _thresholds(rules: Rulebook, me: Fighter) -> list[Fact]:
    sheet = me.sheet
    limb, end, eye = (
        damage.cripples_at(rules, me, place)
        for place in (Location.ARM, Location.HAND, Location.EYE)
    )
    checks = consequences.death_checks(rules, me)
    figures: Iterable[tuple[str, str, str, object]] = (
        ("move.basic", "Move", "{}", total(derived_scores.move_steps(rules, me))),
        ("wildcard.pool", "Wildcard pool", "{} WP", total(derived_scores.pool_steps(rules, sheet))),
        ("injury.major", "Major wound", "{}+", consequences.major_at(rules, me)),
        ("injury.cripple.limb", "Cripples a limb", "{}+", limb),
        ("injury.cripple.extremity", "Cripples a hand or foot", "{}+", end),
        ("injury.cripple.eye", "Blinds an eye", "{}+", eye),
        ("injury.low_hp", "Badly hurt at", "{} HP", _highest_low(rules, "injury.low_hp", sheet.hp)),
        (
            "fatigue.low_fp",
            "Very tired at",
            "{} FP",
            _highest_low(rules, "fatigue.low_fp", sheet.fp),
        ),
        ("injury.death", "Death checks at", "{} HP", _series(checks)),
        ("injury.certain_death", "Dead at", "{} HP", _dead_at(rules, me)),
    )
    return [
        Fact(name, form.format(figure), rules.rules[id])
        for id, name, form, figure in figures
        if rules.has(id) and figure is not None
    ]


def _dead_at(rules: Rulebook, me: Fighter) -> int:
    return consequences.fatal_limit(rules, me, "injury.certain_death")[1]


def _series(numbers: Sequence[int]) -> str | None:
    words = [str(number) for number in numbers]
    if len(words) > 4:
        words[2:-1] = ["\N{HORIZONTAL ELLIPSIS}"]
    return ", ".join(words) or None
