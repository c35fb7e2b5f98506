"""What can be typed at the GM's desk."""

import yaml

from tutor.desk.case import Case
from tutor.files.fighters import FighterForm
from tutor.files.forms import fill
from tutor.files.reader import Document
from tutor.files.ruling_form import Role
from tutor.ui import board, layout
from tutor.ui.layout import BLANK, Line

WORDS = {
    "back": "take back the last answer or change",
    "show": "the whole ruling again; 'why' explains each rule in it",
    "facts": "what has been said so far",
    "compare": "this ruling under every rulebook; 'rules book' changes to one",
    "rule": "look a rule up, as in 'rule shock'; 'open shock' opens its page",
    "next": "a turn later, with the wounds; 'again' is in the same turn",
    "swap": "the defender strikes back, with the wounds",
    "save": "'save NAME' writes a ruling file, and 'save NAME.md' Markdown",
    "markdown": "the ruling as text to paste into chat",
    "new": "start another ruling",
    "quit": "leave",
}
_FACTS = {
    "attack": "skill 14, 2d+1 cut, vitals, chinks, all-out strong, move and attack, from the side, "
    "darkness -3, off hand, reach 2, bow 20 yards, aim 2, acc 3, feint won by 2",
    "defense": "parry retreat, dodge drop, increased dodge, used parry, speed 6, shield 12, "
    "combat reflexes, stunned, backup block",
    "damage": "DR 4, EP 2, HP 12, current HP 5, HT 11, toughness 1, double damage",
    "either": "attacker kneeling, defender shock 2, defender boost, attacker duel Corvin",
    "dice": "attack roll 9, damage roll 5, no dice",
    "your own": "-2 to attack for smoke, +1 to defense for the doorway",
}


def lines(case: Case) -> list[Line]:
    found = layout.paragraphs(
        ["Give or change any fact at any prompt, several with commas. 'no' takes one away."]
    )
    named = ", ".join(rule.name.lower() for rule in case.rules.modifiers if not rule.when)
    for title, examples in (_FACTS | ({"house": named} if named else {})).items():
        found += layout.paragraph(f"{title:<9} {examples}", indent=3, hang=10)
    commands: list[Line] = [
        [("title", f"   {word:<10}"), ("", text)] for word, text in WORDS.items()
    ]
    return [*found, BLANK, *commands]


def standing(case: Case, role: Role) -> str:
    form = fill(FighterForm, Document.of(case.data.get(role, {})))
    fighter = form.fighter(case.rules, 0, role.capitalize())
    health = f"{fighter.hp} of {fighter.sheet.hp} HP" if form.current_HP is not None else "unhurt"
    return ", ".join([*filter(None, [form.name]), health, *board.conditions(fighter)]) + "."


def facts(case: Case) -> list[Line]:
    found: list[Line] = []
    for key, value in case.data.items():
        if key == "dice":
            value = {name: [n for n in totals if n is not None] for name, totals in value.items()}
        text = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True)
        found += layout.paragraph(f"{key}: {' '.join(text.split())[1:-1]}", hang=2)
    return found or layout.paragraph("Nothing yet.")
