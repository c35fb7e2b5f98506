"""A drill's situation in words."""

from tutor.engine.core.rulebook import own_name
from tutor.engine.core.terms import Arc, Footing, Maneuver, Posture, Trait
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
_TO_DEFEND = (
    Trait.COMBAT_REFLEXES,
    Trait.COMBAT_PARALYSIS,
    Trait.PERIPHERAL_VISION,
    Trait.ALL_ROUND_VISION,
    Trait.WEAPON_MASTER,
    Trait.TRAINED_BY_A_MASTER,
)
_TIMES = {1: "once", 2: "twice"}
_PAST = {"dodge": "dodged", "parry": "parried", "block": "blocked", "retreat": "retreated"}


def named(defense: Defense | None) -> str:
    if defense is None:
        return "take it"
    return " ".join((defense.guard, *defense.extras, *map(own_name, defense.own)))


def _gear(need: DefenseNeed, figures: bool) -> list[str]:
    """Only what these rules make use of in a defense."""
    me, sheet, rules = need.me, need.me.sheet, need.rules
    by_move = rules.method("defense.dodge") == "move plus"
    move = f"{'Basic ' * bool(sheet.encumbrance)}Move {sheet.basic_move}"
    gear = [move if by_move else f"Basic Speed {sheet.basic_speed:g}"] * figures
    if weapon := me.weapon:
        marks = ["unbalanced"] * (weapon.unbalanced and rules.has("weapon.unbalanced"))
        marks += ["fencing"] * (weapon.fencing and rules.has("defense.retreat.fencing"))
        marks += ["two-handed"] * bool(weapon.two_handed and need.blow.flank)
        marks += ["reach C"] * (need.blow.close and CLOSE in weapon.reach)
        marks += [f"Parry {weapon.parry:+}"] * bool(
            weapon.parry and rules.has("defense.parry.weapon")
        )
        skill = f" skill {weapon.skill}" * figures
        gear.append(weapon.name + skill + f" ({', '.join(marks)})" * bool(marks))
    if weapon is None or weapon.ranged:
        gear.append("bare hands, with {} {}".format(*melee_skill(me)))
    if shield := me.shield:
        bonus = f" (bonus {shield.bonus})" * rules.has("defense.shield")
        gear.append(shield.name + f" skill {shield.skill}{bonus}" * figures)
    else:
        gear.append("no shield")
    gear += [f"Acrobatics {sheet.skills[name]}" for name in sheet.skills if name == "acrobatics"]
    gear += [trait.title() for trait in sheet.traits if trait in _TO_DEFEND]
    gear += [f"{bonus:+} to {guard}" for guard, bonus in sheet.defense_bonus.items() if bonus]
    return gear + [f"encumbrance level {sheet.encumbrance}"] * bool(sheet.encumbrance)


def defender(need: DefenseNeed, figures: bool, scores: bool) -> list[Part]:
    """With `scores`, the three defenses are given worked out, before any modifier."""
    me = need.me
    text = f"You are {me.name}: {', '.join(_gear(need, figures))}."
    if scores:
        started = (f"{guard} {score(need.rules, me, guard)[0].value}" for guard in me.guards)
        text += f" Before any modifier: {', '.join(started)}."
    return [Text(text), *([Text(now, "warn")] if (now := _state(need)) else [])]


def _state(need: DefenseNeed) -> str:
    me = need.me
    upright = me.posture is Posture.STANDING
    states = ["stunned" + ", though still on your feet" * upright] * me.stunned
    states += [str(me.posture)] * (not upright)
    states += ["grappled by the torso"] * bool(me.holds_on)
    states += ["on bad footing"] * (me.footing is not Footing.GOOD)
    states += [f"at {me.hp} of {me.sheet.hp} HP"] * (me.hp < me.sheet.hp)
    states += [f"at {me.fp} of {me.sheet.fp} FP"] * (me.fp < me.sheet.fp)
    states += [f"in shock, at -{me.shock}"] * bool(me.shock)
    used = [
        f"{_PAST[word]} {_TIMES.get(me.used.count(word), f'{me.used.count(word)} times')}"
        for word in dict.fromkeys(me.used)
    ]
    if need.rules.method("defense.retreat") == "against that foe":
        used = [text + " from another foe" * text.startswith("retreated") for text in used]
    since = (
        "This round" if need.rules.method("turn.defenses_return") == "round" else "Since your turn"
    )
    told = [
        f"You are {' and '.join(states)}." * bool(states),
        f"You took All-Out Defense ({me.option})." if me.option else _MANEUVERS.get(me.maneuver),
        f"{since} you have {' and '.join(used)}." * bool(used),
    ]
    return " ".join(filter(None, told))


def blow(need: DefenseNeed) -> str:
    coming, weapon = need.blow, need.blow.weapon
    name = need.world.fighters[coming.attacker].name.lower()
    reach = " or ".join("C" if yards == CLOSE else str(yards) for yards in weapon.reach)
    how = "thrown" if weapon.kind == "thrown" else "shot" if weapon.ranged else f"reach {reach}"
    text = f"The {name}'s {weapon.name}"
    text += f" ({how})" * (weapon.ranged or need.rules.has("defense.reach")) + " is on target"
    text += f" from {coming.distance} yards" * (coming.distance > 1)
    if coming.arc is not Arc.FRONT:
        text += f", at your {f'{coming.flank} ' if coming.flank else ''}{coming.arc}"
    text += ", with you already in close combat" * coming.close
    if coming.higher:
        text += f", from {abs(coming.higher)} feet {'above' if coming.higher > 0 else 'below'} you"
    text += ", as one of two weapons that both come at you" * coming.paired
    text += ", as a Telegraphic Attack" * coming.telegraphic
    text += f", after a feint won by {coming.feint}" * bool(coming.feint)
    return text + f", as a level {coming.deceptive} Deceptive Attack" * bool(coming.deceptive) + "."
