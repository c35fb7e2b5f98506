"""Holds and bare-handed actions in a ruling's data, where one fact's place depends on another."""

from collections.abc import Sequence

from tutor.content.reading.errors import BadInput
from tutor.content.ruling_form import ACTIONS, ANOTHER, HANDED, Role
from tutor.engine.core.terms import STRUGGLES, Feat
from tutor.engine.state.fighter import Fighter
from tutor.rulings import draft
from tutor.rulings.draft import Data


def _held(hold: Data) -> str:
    return str(hold.get("of") or (Role.ATTACKER if hold["by"] == Role.DEFENDER else Role.DEFENDER))


def holds_on(data: Data, held: Role) -> list[Data]:
    return [one for one in data.get("hold", []) if _held(one) == held]


def hold_on(data: Data, held: Role, by_another: bool = False) -> Data:
    """The hold that there is on a fighter, or else a new one."""
    if (hold := next(iter(holds_on(data, held)), None)) is None:
        data.setdefault("hold", []).append(hold := {"by": str(held.other)})
    if by_another:
        hold.update(by=ANOTHER, of=str(held))
    return hold


def let_go(data: Data, held: Role | None) -> None:
    data["hold"] = [one for one in data.get("hold", []) if held not in (None, _held(one))]


def held_in_contest(data: Data) -> Role:
    return Role.ATTACKER if draft.get(data, "attack.action") == Feat.BREAK_FREE else Role.DEFENDER


def with_hands(data: Data, hands: int) -> None:
    action = draft.get(data, "attack.action")
    if action in HANDED:
        draft.put(data, "attack.hands", hands)
    elif action in STRUGGLES:
        hold_on(data, held_in_contest(data))["hands"] = hands
    elif data.get("hold"):
        data["hold"][-1]["hands"] = hands
    else:
        raise BadInput("the number of hands goes with a shove, a grapple or a hold.")


def place_figures(data: Data) -> None:
    """A skill or dice given with no weapon named are those of a slam, a shove or a grapple."""
    action, fighter = draft.get(data, "attack.action"), data.get("attacker", {})
    if action not in ACTIONS:
        if skill := data.get("attack", {}).pop("skill", None):
            draft.put(data, "attacker.weapon.skill", None if action else skill)
    elif (weapon := fighter.get("weapon", {})).keys() <= {"skill", "damage"}:
        if "skill" in weapon:
            draft.put(data, "attack.skill", weapon.pop("skill"))
        if action == Feat.SHOVE and weapon.get("damage", "").endswith((" cr", "crushing")):
            fighter["thrust"] = weapon.pop("damage").rpartition(" ")[0]
    if action not in HANDED:
        draft.put(data, "attack.hands", None)


def holds_of(fighters: Sequence[Fighter]) -> list[Data]:
    """The holds on the next attacker and defender, as a file gives them."""
    roles = {fighter.id: str(role) for role, fighter in zip(Role, fighters, strict=True)}
    found = []
    for held, hold in ((one, hold) for one in fighters for hold in one.holds_on):
        who = {"by": roles[hold.by]} if hold.by in roles else {"by": ANOTHER, "of": roles[held.id]}
        state = {
            key: value for key in ("pinned", "choked", "rest") if (value := getattr(hold, key))
        }
        found.append(who | {"location": str(hold.location), "hands": hold.hands} | state)
    return found
