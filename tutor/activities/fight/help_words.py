"""The words that work at every prompt."""

from collections.abc import Collection

from tutor.engine.core.rulebook import Rulebook
from tutor.language.words_out.parts import BREAK, Part, Terms, Text

PROMPT_WORDS = {
    "why": "the last rolls in depth; 'why NAME' for one fighter's",
    "why not": "which rule forbids a choice, as in 'why not parry'",
    "hint": "a suggestion for the question in hand",
    "odds": "compare the sensible choices; 'odds CHOICE' for one in full",
    "menu": "everything that you may do now, taught or not; so does 'more'",
    "test": "in a lesson that you already know, a few questions to skip it",
    "rule": "look a rule up, as in 'rule shock'",
    "sheet": "your fighter; 'sheet NAME' for another",
    "map": "the map, and how to read it",
    "undo": "take back your last choice; 'undo 3' for three",
    "retry": "go back to the choice that the coach has just faulted",
    "save game": "keep a free fight for later, under a name if you add one",
    "help": "this list",
    "quit": "leave (so do Ctrl-C and Ctrl-D)",
}
MAP_KEY = (
    "On the map each mark is a hex, one yard across, and north is up. A fighter is a letter, "
    "with a stroke on the side that they face: M> faces east and M/ northeast. x is someone "
    "down and ! a dropped weapon. The ground is . firm, a comma bad footing, ~ shallow water "
    "or stairs, = deep water, and # a wall."
)
GROUND = {
    ".": "firm ground",
    ",": "bad footing",
    "~": "shallow water or stairs",
    "=": "deep water",
    "+": "low cover",
    "^": "high ground",
    "#": "a wall",
}
_EXAMPLES = (
    ("maneuver.attack", "attack orc then step away"),
    ("maneuver.move", "move behind orc"),
    ("location.choice", "all-out attack determined orc leg"),
    ("defense.retreat", "dodge retreat"),
    ("wildcard.pool", "attack boost"),
)


def help_parts(rules: Rulebook, unmet: Collection[str]) -> list[Part]:
    def met(rule: str) -> bool:
        return rules.has(rule) and rule not in unmet

    examples = ", ".join(f"'{words}'" for rule, words in _EXAMPLES if met(rule))
    how = (
        f"Answer with a number or with words. A start will do, and Tab completes. Try: {examples}."
    )
    notes = [
        "Free actions, which don't use your turn: talk, crouch, rise, drop weapon or shield"
        + (", drop prone." if rules.has("free.drop_prone") else "."),
        "Sources: 'Sheet' and 'Primer' are two GMs' house rules, B374 is a page of the GURPS "
        "Basic Set, cf. means compare, and (R) is our ruling where they are unclear.",
    ]
    if met("wildcard.boost"):
        notes.insert(
            1,
            "Wildcard points: 'boost' or 'hinder', with or without a name, before a roll; 'nudge', "
            "'critical' or 'effect' after one; 'spend hint', 'oversight', 'detail' or "
            "'unlikely detail' at any time.",
        )
    notes = notes[not met("free.action") :]
    return [
        BREAK,
        Text(how, keyboard=True),
        Terms(tuple(PROMPT_WORDS.items())),
        BREAK,
        *map(Text, notes),
    ]
