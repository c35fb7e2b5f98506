"""What the engine reports. Events hold facts and rule ids; the interface finds the words."""

from functools import cached_property

from msgspec import Struct

from tutor.engine.core.dice import Result, Roll, Test
from tutor.engine.core.rulebook import Note, Step, total
from tutor.engine.core.terms import DamageType, Location, RollName, option_rule
from tutor.engine.state.declarations import Action, Blow, Defense, Spend


class RoundBegan(Struct, frozen=True):
    round: int


class TurnBegan(Struct, frozen=True):
    who: int


class TurnEnded(Struct, frozen=True):
    who: int


class Declared(Struct, frozen=True):
    who: int
    action: Action


class Attacked(Struct, frozen=True):
    blow: Blow


class Defended(Struct, frozen=True):
    who: int
    defense: Defense | None


class Rolled(Struct, frozen=True):
    test: Test
    result: Result


class Wasted(Struct, frozen=True):
    """A defense named beforehand that was never rolled."""

    test: Test


class Threw(Struct, frozen=True):
    """Dice that are read for their total, not against a target."""

    who: int
    name: RollName
    roll: Roll


class Spent(Struct, frozen=True):
    spend: Spend
    rule: str
    cost: int
    left: int
    test: Test | None = None
    result: Result | None = None
    """What the roll has become, for a spend that follows it."""


class Damaged(Struct, frozen=True, dict=True):
    """One hit's damage, as three runs of steps that add up to its injury."""

    who: int
    location: Location
    roll: Roll
    force: tuple[Step, ...]
    armor: tuple[Step, ...]
    harm: tuple[Step, ...]
    wound: int
    """The size of the wound before additional damage and Toughness."""
    type: DamageType = DamageType.CRUSHING
    fatigue: int = 0
    """The FP that it costs."""
    by: int | None = None

    @property
    def basic(self) -> int:
        return total(self.force)

    @property
    def penetrating(self) -> int:
        return self.basic + total(self.armor)

    @cached_property
    def injury(self) -> int:
        return self.penetrating + total(self.harm)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.force + self.armor + self.harm


class Tallied(Struct, frozen=True):
    """A figure worked out from steps and not rolled against: a Move, a shock, a pool."""

    who: int
    what: str
    steps: tuple[Step, ...]


class Noted(Struct, frozen=True):
    who: int | None
    note: Note


Event = (
    RoundBegan
    | TurnBegan
    | TurnEnded
    | Declared
    | Attacked
    | Defended
    | Rolled
    | Wasted
    | Threw
    | Spent
    | Damaged
    | Tallied
    | Noted
)


def cited(event: Event) -> list[str]:
    """The ids of the rules that an event rests on."""
    match event:
        case Declared(action=action):
            option = [option_rule(action.maneuver, action.option)] if action.option else []
            return [action.maneuver.rule, *option]
        case Attacked():
            return ["location.choice"]
        case Defended():
            return ["defense.choice"]
        case Rolled(test, result):
            return [*(step.rule for step in test.steps), result.rule]
        case Wasted(test):
            return [step.rule for step in test.steps]
        case Damaged() | Tallied():
            return [step.rule for step in event.steps]
        case Spent(rule=rule, result=result):
            return [rule, *([result.rule] if result else [])]
        case Noted(note=note):
            return [note.rule]
    return []
