"""A drill's situation in words."""

from tutor.engine.core.terms import Arc, Footing, Guard, Maneuver, Posture
from tutor.engine.rules.defense.defense_target import score
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import melee_skill
from tutor.engine.state.declarations import Defense
from tutor.engine.state.sheet import CLOSE
from tutor.language.words_out.parts import Part, Text

_MANEUVERS = {
    Maneuver.ATTACK: "You attacked on your turn.",
    Maneuver.MOVE_AND_ATTACK: "You took Move and Attack on your turn.",
}
_TIMES = {1: "once", 2: "twice"}
_PAST = {"dodge": "dodged", "parry": "parried", "block": "blocked", "retreat": "retreated"}


def named(defense: Defense | None) -> str:
    return " ".join((defense.guard, *defense.extras)) if defense else "take it"


def defender(need: DefenseNeed, scores: bool) -> list[Part]:
    """With `scores`, the three defenses are given worked out, before any modifier."""
    me, sheet, rules = need.me, need.me.sheet, need.rules
    gear = [f"Basic Speed {sheet.basic_speed:g}", f"Basic Move {sheet.basic_move}"]
    if weapon := me.weapon:
        marks = ["unbalanced"] * weapon.unbalanced + ["fencing"] * weapon.fencing
        marks += [f"Parry {weapon.parry:+}"] * bool(weapon.parry)
        gear.append(f"{weapon.name} {weapon.skill}" + f" ({', '.join(marks)})" * bool(marks))
    if weapon is None or weapon.ranged:
        gear.append("bare hands, with {} {}".format(*melee_skill(me)))
    shield = me.shield
    gear.append(f"{shield.name} {shield.skill} (bonus {shield.bonus})" if shield else "no shield")
    gear += [
        f"{name.title()} {level}" for name, level in sheet.skills.items() if name == "acrobatics"
    ]
    gear += [trait.title() for trait in sheet.traits if trait.startswith("combat")]
    gear += [f"{bonus:+} to {guard}" for guard, bonus in sheet.defense_bonus.items() if bonus]
    gear += [f"encumbrance level {sheet.encumbrance}"] * bool(sheet.encumbrance)
    kind = need.blow.weapon.damage.type if need.blow.weapon.damage else None
    dr = sum(layer.dr for layer in sheet.armor if layer.protects(need.blow.location, kind))
    gear += [f"DR {dr}"] * bool(dr)
    text = f"You are {me.name}: {', '.join(gear)}."
    if scores:
        guards = [guard for guard in Guard if guard is not Guard.BLOCK or shield]
        figures = (f"{guard} {score(rules, me, guard)[0].value}" for guard in guards)
        text += f" Before any modifier: {', '.join(figures)}."
    return [Text(text), *([Text(now, "warn")] if (now := _state(need)) else [])]


def _state(need: DefenseNeed) -> str:
    me = need.me
    states = ["stunned"] * me.stunned + [str(me.posture)] * (me.posture is not Posture.STANDING)
    states += ["on bad footing"] * (me.footing is not Footing.GOOD)
    states += [f"at {me.hp} of {me.sheet.hp} HP"] * (me.hp < me.sheet.hp)
    states += [f"at {me.fp} of {me.sheet.fp} FP"] * (me.fp < me.sheet.fp)
    states += [f"in shock, at -{me.shock}"] * bool(me.shock)
    used = [
        f"{_PAST[word]} {_TIMES.get(me.used.count(word), f'{me.used.count(word)} times')}"
        for word in dict.fromkeys(me.used)
    ]
    told = [
        f"You are {' and '.join(states)}." * bool(states),
        f"You took All-Out Defense ({me.option})." if me.option else _MANEUVERS.get(me.maneuver),
        f"You have already {' and '.join(used)}." * bool(used),
    ]
    return " ".join(filter(None, told))


def blow(need: DefenseNeed) -> str:
    coming, weapon = need.blow, need.blow.weapon
    name = need.world.fighters[coming.attacker].name.lower()
    reach = "/".join("C" if yards == CLOSE else str(yards) for yards in weapon.reach)
    how = ("thrown" if weapon.kind == "thrown" else "shot") if weapon.ranged else f"reach {reach}"
    text = f"The {name}'s {weapon.name} ({weapon.damage}, {how}) is on target"
    text += f" from {coming.distance} {'yard' if coming.distance == 1 else 'yards'}"
    text += ", at your side" * (coming.arc is Arc.SIDE)
    text += f", after a feint won by {coming.feint}" * bool(coming.feint)
    return text + f", as a level {coming.deceptive} Deceptive Attack" * bool(coming.deceptive) + "."
