"""How each of the engine's needs is put to the player."""

from collections.abc import Iterable, Set
from typing import Any

from tutor.activities.protocol import Offer, Prompt, Takes
from tutor.engine.asking import Answer, DiceNeed, Need
from tutor.engine.core.rulebook import Refused
from tutor.engine.core.terms import Extra, Free, Guard, Location, Maneuver, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.criticals import CriticalNeed
from tutor.engine.rules.defense.defense_roll import SacrificeNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.luck import LuckNeed
from tutor.engine.rules.turns import free_actions
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed, can_boost
from tutor.engine.rules.wildcards.story_spends import CompelNeed
from tutor.engine.state.declarations import Action, FreeAction, Spend
from tutor.fights.referee import Referee
from tutor.language.words_in.order_words import vocabulary_for
from tutor.language.words_out import wording
from tutor.language.words_out.explain import PURPOSE
from tutor.language.words_out.parts import Text
from tutor.orders.builders import builder_for
from tutor.orders.menus import Menu, Phrase, Unreadable, piece, pieces
from tutor.orders.met_rules import is_met
from tutor.orders.order import Order, tests_for

_STAGES = {
    "target": "Against whom?",
    "option": "With which option?",
    "route": "Where to?",
    "posture": "To which posture?",
    "chore": "To do what?",
    "grip": "For which reach?",
    "task": "On what?",
    "trigger": "Waiting until what?",
    "location": "Which part?",
    "trimmings": "Go as it is, or add something?",
    "only_the_side": "You can get only as far as their side this turn.",
    "not_around": "You can't get around them this turn, and would end in front.",
    "guard": "With which defense?",
}
_KEYS = {
    "route": "You can also type a direction, such as 'northeast 2'.",
    "dice": "Type the total, or 'roll'.",
}
_PRICES = {"feverish": ("effort.cost", "FP"), "boost": ("wildcard.boost", "WP")}
ROLL_FOR_ME = piece("roll")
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


def _question(need: Need[Any], menu: Menu) -> str:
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
            count, nudging = (
                need.nudges_needed(),
                menu.entries[1:] == (piece("spend", SpendKind.NUDGE),),
            )
            many = f" It would take {count} nudges, each with its own aspect." if count > 1 else ""
            way = (
                "to spoil" if need.result and need.result.succeeded and not need.me.player else "on"
            )
            return f"Spend wildcard points {way} {name}'s roll?{many * nudging}"
        case DiceNeed():
            return f"{name} rolls {need.count}d {PURPOSE[need.name]}."
        case CriticalNeed():
            return f"What does row {need.row} of the {need.rules.rules[need.table].name} do?"
        case LuckNeed():
            return f"Use your Luck on that roll {PURPOSE[need.test.name]}? It works once a fight."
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


def choices(need: Need[Any], menu: Menu, whole: bool) -> dict[str, Phrase]:
    """By id: a menu's entries and extras, and with a `whole` first menu all that is left off it."""
    left_off: list[Phrase] = []
    if isinstance(need, DiceNeed):
        left_off = [ROLL_FOR_ME]
    elif whole and isinstance(need, TurnNeed):
        left_off = pieces("maneuver", (one for one in Maneuver if need.rules.has(one.rule)))
    elif whole and isinstance(need, DefenseNeed):
        extras = (extra for extra in Extra if need.rules.has(extra.rule))
        left_off = pieces("guard", Guard) + pieces("extra", extras)
    return {phrase.id: phrase for phrase in (*menu.entries, *menu.extras, *left_off)}


def _offer(referee: Referee, menu: Menu, entry: Phrase) -> Offer:
    need, first = referee.fight.need, next(iter(entry.meanings), None)
    assert need is not None
    named = next((one.value for one in entry.meanings if one.slot == "fighter"), None)
    listed = entry in (*menu.entries, *menu.extras)
    offer = Offer(
        entry.id, entry.text, first.slot if first else "choice", fighter=named, listed=listed
    )
    if entry is ROLL_FOR_ME:
        return changed(offer, about="Roll for me")
    if first and first.slot == "own":
        own = need.rules.rules[first.value]
        costs = [f"{own.fp} FP"] * bool(own.fp) + [f"{own.wp} WP"] * bool(own.wp)
        offer = changed(offer, cost=", ".join(costs))
    if entry in menu.extras:
        rule, unit = _PRICES.get(entry.text, ("", ""))
        return changed(offer, cost=f"{need.rules.number(rule)} {unit}") if rule else offer
    try:
        found = builder_for(need, referee.you).build(menu.so_far + entry)
        if isinstance(found, Order):
            referee.check(found)
    except Refused as refused:
        return changed(offer, refusal=wording.refusal(need.rules, refused.note))
    except Unreadable as error:
        return changed(offer, refusal=Text(str(error), "warn"))
    if not isinstance(found, Order) or menu.topic == "maneuver":
        return offer
    action = found.answer
    if isinstance(need, SpendNeed) and isinstance(action, Spend):
        return changed(offer, cost=f"{need.cost(action)} WP")
    if not (tests := tests_for(need, found)):
        return offer
    if isinstance(need, TurnNeed) and isinstance(action, Action) and not action.location:
        usual = need.preview(action)[0][0].location
        offer = changed(offer, location=None if usual is Location.TORSO else str(usual))
    return changed(offer, target=tests[0].target)


def free_offers(need: TurnNeed, unmet: Set[str]) -> tuple[Offer, ...]:
    rules, found = need.rules, {}
    for aside in free_actions.options(need):
        if isinstance(aside, FreeAction):
            found[str(aside.kind)] = ""
        elif is_met(aside, unmet):
            found[f"spend {aside.kind}"] = f"{rules.number(aside.kind.rule)} WP"
    if can_boost(rules, need.me) and "wildcard.boost" not in unmet:
        friends = (one for one in need.world.fighters if one.side == need.me.side and one.active)
        price = f"{rules.number('wildcard.boost')} WP"
        found |= {f"boost {one.name}": price for one in friends if one.id != need.who}
    return tuple(Offer(words, words, "free", cost=cost) for words, cost in found.items())


def choice_prompt(referee: Referee, menu: Menu, phrases: Iterable[Phrase]) -> Prompt:
    need, so_far = referee.fight.need, menu.so_far.text.removesuffix(" body part")
    assert need is not None
    question, keys = _question(need, menu), _KEYS.get(menu.topic, "")
    asked = need.world.fighters[referee.you].name
    if len(referee.players) > 1 and not so_far and not isinstance(need, TurnNeed | DiceNeed):
        question = f"{asked}: {question}"
    if so_far:
        question = f"{so_far[0].upper()}{so_far[1:]}. {question}"
        keys = f"{keys} ('back' starts over.)".strip()
    offers = [_offer(referee, menu, phrase) for phrase in phrases]
    added = [
        offer
        for offer in offers
        if offer.kind in ("extra", "boost", "own") and offer.id not in [e.id for e in menu.entries]
    ]
    takes: tuple[Takes, ...] = ("pick",)
    if isinstance(need, TurnNeed | DefenseNeed):
        takes += ("hex", "foe") if isinstance(need, TurnNeed) else ("hex",)
    elif isinstance(need, DiceNeed):
        takes += ("number",)
    options = tuple(offer for offer in offers if offer not in added)
    words = tuple(vocabulary_for(need, referee.you).shown())
    return Prompt(menu.topic, question, options, tuple(added), takes=takes, keys=keys, words=words)
