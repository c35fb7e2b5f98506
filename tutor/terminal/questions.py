"""How each of the engine's needs is put to the player."""

from typing import Any

from tutor.engine.asking import Answer, DiceNeed, Need
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Free, Location, SpendKind
from tutor.engine.rules.attack.criticals import CriticalNeed
from tutor.engine.rules.defense.defense_roll import SacrificeNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.engine.rules.wildcards.story_spends import CompelNeed
from tutor.engine.state.declarations import Action, FreeAction, Spend
from tutor.fights.narration import tests_for
from tutor.fights.referee import Referee
from tutor.language.words_in.vocabulary import Unreadable
from tutor.orders.builders import Reader
from tutor.orders.menus import Menu, Order
from tutor.terminal import layout
from tutor.terminal.explain import PURPOSE
from tutor.terminal.layout import Line

_STAGES = {
    "target": "Against whom?",
    "option": "With which option?",
    "route": "Where to? You can also type a direction, such as 'northeast 2'.",
    "posture": "To which posture?",
    "chore": "Ready what?",
    "grip": "For which reach?",
    "task": "On what?",
    "trigger": "Waiting until what?",
    "location": "Which part?",
    "trimmings": "Go as it is, or add something?",
    "guard": "With which defense?",
}
_REASONS = {
    SpendKind.SAVE: "How do you avoid the worst? Tell the GM in a few words.",
    SpendKind.CRITICAL: "Why does this one matter so much? Convince the GM in a few words.",
    SpendKind.OVERSIGHT: "What did you remember after all?",
    SpendKind.HINT: "What do you want a hint about?",
    SpendKind.DETAIL: "What is the detail?",
    SpendKind.UNLIKELY_DETAIL: "What is the detail?",
}
_DEMO_WORDS: dict[str, str] = {
    Free.TALK: "Stand aside!",
    SpendKind.SAVE: "Years of drill take over",
    SpendKind.CRITICAL: "If this fails, we all do",
    SpendKind.OVERSIGHT: "Of course I packed for this",
    SpendKind.HINT: "What is his weak spot?",
}


def question(need: Need[Any], menu: Menu) -> str:
    if menu.topic in _STAGES:
        return _STAGES[menu.topic]
    fighters, name = need.world.fighters, need.me.name
    match need:
        case TurnNeed(cutting_in=True):
            return f"{name} is faster, and may cut in. Passing keeps your turn for later."
        case TurnNeed(triggered_by=None):
            return f"Your turn, {name}. What do you do?"
        case TurnNeed():
            return f"This is what you waited for, {name}. What do you do?"
        case DefenseNeed(failed=None):
            return f"How do you defend against {fighters[need.blow.attacker].name}?"
        case DefenseNeed():
            return "What is your second defense?"
        case SpendNeed():
            count, nudging = need.nudges_needed(), menu.entries[1:] == (SpendKind.NUDGE,)
            many = f" It would take {count} nudges, each with its own aspect." if count > 1 else ""
            way = (
                "to spoil" if need.result and need.result.succeeded and not need.me.player else "on"
            )
            return f"Spend wildcard points {way} {name}'s roll?{many * nudging}"
        case DiceNeed():
            return f"{name} rolls {need.count}d {PURPOSE[need.name]}. Type the total, or 'roll'."
        case CriticalNeed():
            return f"What does row {need.row} of the {need.rules.rules[need.table].name} do?"
        case SacrificeNeed():
            friend = fighters[need.blow.defender].name
            target = need.test().target
            return f"You could dive in and take that for {friend}, on a roll of {target} or less."
    assert isinstance(need, CompelNeed)
    if need.allows(False):
        return f"Accept and gain {need.compel.offer} WP, or pay as many to resist?"
    return "You haven't the points to resist."


def words_wanted(answer: Answer) -> str | None:
    """What to ask, for an answer that isn't whole without the player's own words."""
    if isinstance(answer, FreeAction) and answer.kind is Free.TALK:
        return "What do you say?"
    return _REASONS.get(answer.kind) if isinstance(answer, Spend) else None


def demo_words(answer: Answer) -> str:
    kind = answer.kind if isinstance(answer, Spend | FreeAction) else None
    return _DEMO_WORDS.get(kind or "", "The scene goes my way")


def _figure(referee: Referee, reader: Reader, words: str, figured: bool) -> str:
    """The target or the price of a menu entry, where it has one."""
    need = referee.fight.need
    try:
        order = reader.read(words) if figured else None
    except (Refused, Unreadable):
        return ""
    if not isinstance(order, Order):
        return ""
    if isinstance(need, SpendNeed) and isinstance(order.answer, Spend):
        return f" ({need.cost(order.answer)} WP)"
    tests = tests_for(need, order) if need and need.allows(order.answer) else []
    action, spot = order.answer, ""
    if tests and isinstance(need, TurnNeed) and isinstance(action, Action) and not action.location:
        usual = need.preview(action)[0][0].location
        spot = f"{usual}, " * (usual is not Location.TORSO)
    return f" ({spot}{tests[0].target} or less)" if tests else ""


def menu_lines(referee: Referee, reader: Reader, menu: Menu) -> list[Line]:
    figured = menu.topic not in ("maneuver", "dice")
    items: list[Line] = [
        [
            ("title", str(n)),
            ("", f" {entry}"),
            ("dim", _figure(referee, reader, f"{menu.so_far} {entry}", figured)),
        ]
        for n, entry in enumerate(menu.entries, 1)
    ]
    if menu.extras:
        prices = {"feverish": "effort.cost", "boost": "wildcard.boost"}
        units = {"feverish": "FP", "boost": "WP"}
        extras = [
            f"{word} ({referee.rules.number(prices[word])} {units[word]})"
            if word in prices
            else word
            for word in menu.extras
        ]
        example = f"add a word, as in '1 {menu.extras[0]}': "
        return layout.flowed(items) + layout.paragraph(example + ", ".join(extras), hang=2)
    return layout.flowed(items)
