"""What a drawn map shows of the choice in hand, and what a tap on it would do."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from tutor.activities.fight.help_words import GROUND
from tutor.activities.fight.open_choice import OpenChoice
from tutor.activities.protocol import Foe, Spot
from tutor.coach import threats
from tutor.engine.asking import Need
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.terms import ATTACKS, TARGETED, Arc, Extra, Maneuver
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.blows_on_map import arrived
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.movement import routes
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.declarations import Action, Defense
from tutor.engine.state.fighter import Fighter
from tutor.engine.state.hexes import Hex
from tutor.engine.state.world import WALL, World
from tutor.language.words_out import wording
from tutor.language.words_out.parts import Portable, Text, Tone
from tutor.orders.builders import defense_phrase
from tutor.orders.menus import Menu, Phrase, Unreadable
from tutor.orders.met_rules import is_met
from tutor.orders.order import Order, tests_for

At = tuple[int, int]
_GIVING_GROUND = (Extra.RETREAT, Extra.DROP)
_MOST_FOES = 3
_ARC_RULES = {Arc.SIDE: "defense.side", Arc.BACK: "defense.back"}


class Survey(Portable, frozen=True):
    reach: tuple[tuple[At, ...], ...] = ()
    """For each fighter, the hexes in front that the weapon in hand reaches."""
    steps: tuple[At, ...] = ()
    """Where the player can go and still make a plain Attack."""
    moves: tuple[At, ...] = ()
    retreats: tuple[At, ...] = ()
    ground: tuple[tuple[str, str], ...] = ()
    """Each mark of the terrain, with what it is."""


class Plan(Portable, frozen=True):
    label: str
    answer: Spot | Foe
    target: int | None = None
    path: tuple[At, ...] = ()


class Prospect(Portable, frozen=True):
    """What would be so after any of some plans. With none, why nothing can be done."""

    told: tuple[Text, ...]
    plans: tuple[Plan, ...] = ()


def _on_map(spots: Iterable[Hex]) -> tuple[At, ...]:
    return tuple((spot.column, spot.r) for spot in spots)


def _reach(world: World, one: Fighter) -> tuple[At, ...]:
    weapon, field = one.weapon, world.field
    if field is None or not one.active or weapon is None or weapon.ranged:
        return ()
    yards = one.reach(weapon)
    return _on_map(
        spot
        for spot, mark in field.marks.items()
        if one.at.distance(spot) in yards and spot != one.at and mark != WALL
        if one.at.arc_of(one.facing, spot) is Arc.FRONT and field.clear_line(one.at, spot)
    )


def _values(phrase: Phrase, slot: str) -> list[object]:
    return [meaning.value for meaning in phrase.meanings if meaning.slot == slot]


def _maneuvers(menu: Menu, wanted: Iterable[Maneuver]) -> list[Phrase]:
    return [one for kind in wanted for one in menu.entries if kind in _values(one, "maneuver")]


def _may_give_ground(menu: Menu) -> bool:
    offered = (*menu.entries, *menu.extras)
    return any(extra in _GIVING_GROUND for one in offered for extra in _values(one, "extra"))


def _free_to_move(question: OpenChoice) -> bool:
    menu = question.menu
    return menu.topic == "route" or (not question.curated and not menu.so_far.meanings)


def survey(world: World, question: OpenChoice | None) -> Survey:
    found = Survey(
        tuple(_reach(world, one) for one in world.fighters), ground=tuple(GROUND.items())
    )
    if question is None:
        return found
    need = question.need

    def is_open(spot: Hex) -> bool:
        return any(isinstance(one, tuple) for one in _tried(question, _at_a_hex(question, spot)))

    if isinstance(need, DefenseNeed):
        return changed(found, retreats=_on_map(filter(is_open, need.me.at.neighbors())))
    if not (isinstance(need, TurnNeed) and _free_to_move(question)):
        return found
    move = Action(Maneuver.MOVE)
    paths = routes.within(need.world, need.who, need.budget(move))
    legal = [path for path in paths if need.allows(changed(move, path=path))]
    if question.menu.topic == "route":
        return changed(found, moves=_on_map(filter(is_open, (path[-1] for path in legal))))
    step = need.budget(Action(Maneuver.ATTACK))
    steps = (path[-1] for path in legal if len(path) <= step)
    return changed(found, steps=_on_map(steps), moves=_on_map(path[-1] for path in legal))


def _at_a_hex(question: OpenChoice, spot: Hex) -> Iterator[tuple[str, Spot | Foe]]:
    need, menu, here = question.need, question.menu, Spot(spot.column, spot.r)
    if isinstance(need, DefenseNeed) and _may_give_ground(menu):
        plain = (one for one in menu.entries if _values(one, "guard"))
        yield from ((one.text, changed(here, doing=one.id)) for one in plain)
    elif isinstance(need, TurnNeed) and menu.topic == "route":
        yield "go here", here
    elif isinstance(need, TurnNeed) and _free_to_move(question):
        for entry in _maneuvers(menu, [Maneuver.MOVE]):
            yield "move here", changed(here, doing=entry.id)
        foes = sorted(need.world.foes(need.who), key=lambda foe: foe.at.distance(spot))
        for entry, foe in product(_maneuvers(menu, ATTACKS), foes[:_MOST_FOES]):
            yield f"{entry.text} {foe.name} from here", changed(here, doing=entry.id, foe=foe.id)


def _at_a_foe(question: OpenChoice, foe: Fighter) -> Iterator[tuple[str, Spot | Foe]]:
    if question.menu.topic in ("target", "route"):
        about = (one for one in question.menu.entries if _values(one, "fighter") == [foe.id])
        yield from ((one.text, Foe(foe.id, one.id)) for one in about)
        return
    for entry in _maneuvers(question.menu, (*TARGETED, Maneuver.MOVE)):
        if _values(entry, "fighter") in ([], [foe.id]):
            yield entry.text + " closer" * (entry.text == Maneuver.MOVE), Foe(foe.id, entry.id)
    feats = (one for one in question.menu.entries if _values(one, "feat"))
    yield from ((one.text, Foe(foe.id, one.id)) for one in feats)


def _tried(
    question: OpenChoice, ways: Iterable[tuple[str, Spot | Foe]]
) -> Iterator[tuple[Plan, Order] | Text]:
    """Each way as a plan with its order, or else why it won't do."""
    need = question.need
    for label, answer in ways:
        try:
            found = whole = question.trial(answer)
            # Where more is still to be chosen, the first way on shows where it would lead.
            while isinstance(whole, Menu):
                whole = question.builder.build(whole.so_far + whole.entries[0])
        except Refused as refused:
            yield wording.refusal(need.rules, refused.note)
        except Unreadable as error:
            yield Text(str(error), "warn")
        else:
            if found is whole and not (question.curated or is_met(whole.answer, question.unmet)):
                continue
            plan = _plan(need, label, answer, whole, found is whole)
            yield plan if found is whole else changed(plan, target=None), whole


def _plan(need: Need[Any], label: str, answer: Spot | Foe, order: Order, whole: bool) -> Plan:
    target, chosen = next((test.target for test in tests_for(need, order)), None), order.answer
    if isinstance(chosen, Defense) and isinstance(answer, Spot):
        return Plan(defense_phrase(chosen).text, answer, target, ((answer.column, answer.row),))
    if whole and isinstance(chosen, Action) and chosen.option and chosen.option not in label:
        label += f" ({chosen.option})"
    return Plan(label, answer, target, _on_map(chosen.path if isinstance(chosen, Action) else ()))


def _with_arc(rules: Rulebook, text: str, arc: Arc, tone: Tone) -> Text:
    rule = _ARC_RULES.get(arc)
    if rule is None or not rules.has(rule):
        return Text(text)
    return Text(text, tone, wording.cite(rules.rules[rule]))


def _exposure(need: TurnNeed, action: Action, tapped: Fighter | None) -> Iterator[Text]:
    """Whose front, side or back a move ends at, and who could then strike with a plain Attack."""
    rules, world = need.rules, arrived(need.world, need.who, action)
    me, foes = world.fighters[need.who], world.foes(need.who)
    yards = len(action.path)
    lead = f"After {yards} yard{'s' * (yards != 1)} you" if yards else "You"
    foe = (tapped or foes[0]) if action.target is None else world.fighters[action.target]
    arc, apart = foe.at.arc_of(foe.facing, me.at), me.at.distance(foe.at)
    text = f"{lead} are {apart} yard{'s' * (apart != 1)} from {foe.name}'s {arc}."
    yield _with_arc(rules, text, arc, "good")
    blows = [
        found[0] for one in foes if (found := threats.plain_attack(rules, world, one.id, me.id))
    ]
    for arc in Arc:
        if names := [world.fighters[blow.attacker].name for blow in blows if blow.arc is arc]:
            text = f"{', '.join(names)} could Attack your {arc} next."
            yield _with_arc(rules, text, arc, "warn")
    if not blows:
        yield Text("No foe could reach you there with a plain Attack.")


def preview(
    question: OpenChoice | None, column: int, row: int, targets: bool
) -> tuple[Prospect, ...]:
    """With `targets`, each plan says what its roll would need."""
    if question is None:
        return (Prospect((Text("The map takes no choice just now.", "dim"),)),)
    need, spot = question.need, Hex.at(column, row)
    foes = need.world.foes(need.who)
    foe = next((one for one in foes if one.at == spot and isinstance(need, TurnNeed)), None)
    tried = list(_tried(question, _at_a_foe(question, foe) if foe else _at_a_hex(question, spot)))
    alike: dict[tuple[Text, ...], dict[str, Plan]] = {}
    for plan, order in (one for one in tried if isinstance(one, tuple)):
        told: tuple[Text, ...] = ()
        if foes and isinstance(need, TurnNeed) and isinstance(order.answer, Action):
            told = tuple(_exposure(need, order.answer, foe))
        alike.setdefault(told, {})[plan.label] = plan if targets else changed(plan, target=None)
    refusals = [one for one in tried if isinstance(one, Text)]
    why = (*refusals, Text("Nothing on this menu can be done there.", "dim"))[:1]
    return tuple(Prospect(told, tuple(some.values())) for told, some in alike.items()) or (
        Prospect(why),
    )
