"""What can be typed at the GM's desk."""

import yaml

from tutor.content.fighter_form import STATE_KEYS, FighterForm
from tutor.content.reading.filling import fill
from tutor.content.reading.reader import Document
from tutor.content.ruling_form import Role
from tutor.engine.core.values import changed
from tutor.engine.state.fighter import Hold
from tutor.language.words_out import standing
from tutor.language.words_out.parts import BREAK, Part, Terms, Text
from tutor.rulings import grappling
from tutor.rulings.case import Case

_WORDS = {
    "back, new": "take the last thing back; start another ruling",
    "show, why, facts": "the ruling; with its rules explained; what you have said",
    "compare, rules X": "under every rulebook; change to one",
    "rule X, open X": "look a rule up; open its page",
    "again, next, swap": "with the wounds: same turn; a turn later; the reply",
    "save X, markdown": "as a file, or X.md; as text for chat",
}
_FACTS = {
    "attack": "skill 14, 2d+1 cut, vitals, all-out strong, move and attack, from the side, "
    "darkness -3, reach 2, bow 20 yards, aim 2, feint won by 2",
    "defense": "parry retreat, dodge 9, increased dodge, used parry, speed 6, shield 12",
    "damage": "DR 4, EP 2, HP 5/12, HT 11, toughness 1, double damage",
    "target": "SM 2, unliving, no vitals, hard to kill 2, vulnerable to silver x2, DR 4/2*",
    "ground": "cover, 1 in the way, 3 feet higher, from the left, close",
    "hazards": "fall 5 yards, soft, blast 2 yards, contact",
    "bare hands": "slam velocity 5, shove thrust 1d, grapple, wrestling 14, holds the neck, "
    "takedown, pin, choke, break free",
    "options": "dual, flurry, pop-up, pellets 9, scope 2, silver, luck on defense",
    "either": "attacker kneeling, defender boost, attacker duel Corvin",
    "dice": "attack roll 9, damage roll 5, no dice",
    "your own": "-2 to attack for smoke, +1 to defense for the doorway",
}


def what_can_be_typed(case: Case) -> list[Part]:
    named = ", ".join(rule.name.lower() for rule in case.rules.own_modifiers if not rule.when)
    facts = _FACTS | ({"house": named} if named else {})
    return [
        BREAK,
        Text("Give or change facts at any prompt. 'no' takes one away."),
        Terms(tuple(facts.items())),
        BREAK,
        Terms(tuple(_WORDS.items())),
    ]


def state_of_fighter(case: Case, role: Role) -> str:
    form = fill(FighterForm, Document.of(case.data.get(role, {})))
    fighter = form.fighter(case.rules, 0, role.capitalize())
    health = f"{fighter.hp} of {fighter.sheet.hp} HP" if form.current_HP is not None else "unhurt"
    held = grappling.holds_on(case.data, role)
    fighter = changed(fighter, holds_on=tuple(Hold(0, pinned="pinned" in one) for one in held))
    return ", ".join([*filter(None, [form.name]), health, *standing.states(fighter)]) + "."


def facts(case: Case) -> list[Part]:
    found: list[Part] = []
    for key, value in case.data.items():
        if key == "dice":
            value = {name: [n for n in totals if n is not None] for name, totals in value.items()}
        elif f"{key} sheet" in case.asked:
            in_hand = {"weapon": value["weapons"][0]} if "weapons" in value else {}
            value = {
                k: v for k, v in value.items() if k in ("name", "weapon", *STATE_KEYS)
            } | in_hand
        text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True)
        found.append(Text(f"{key}: {' '.join(text.split())[1:-1]}", level="item"))
    return found or [Text("Nothing yet.")]
