"""What the engine reports. Events hold facts and rule ids; the interface finds the words."""

from dataclasses import dataclass

from tutor.engine.choices import Action, Blow, Defense, Spend
from tutor.engine.dice import Result, Roll, Test
from tutor.engine.rules import Note, Step, total
from tutor.engine.terms import Location, RollName


@dataclass(frozen=True)
class RoundBegan:
    round: int


@dataclass(frozen=True)
class TurnBegan:
    who: int


@dataclass(frozen=True)
class TurnEnded:
    who: int


@dataclass(frozen=True)
class Declared:
    who: int
    action: Action


@dataclass(frozen=True)
class Attacked:
    blow: Blow


@dataclass(frozen=True)
class Defended:
    who: int
    defense: Defense | None


@dataclass(frozen=True)
class Rolled:
    test: Test
    result: Result


@dataclass(frozen=True)
class Wasted:
    """A defense named beforehand that was never rolled."""

    test: Test


@dataclass(frozen=True)
class Threw:
    """Dice that are read for their total, not against a target."""

    who: int
    name: RollName
    roll: Roll


@dataclass(frozen=True)
class Spent:
    spend: Spend
    rule: str
    cost: int
    left: int
    test: Test | None = None
    result: Result | None = None
    """What the roll has become, for a spend that follows it."""


@dataclass(frozen=True)
class Damaged:
    """One hit's damage, as three runs of steps that add up to its injury."""

    who: int
    location: Location
    roll: Roll
    force: tuple[Step, ...]
    armor: tuple[Step, ...]
    harm: tuple[Step, ...]
    wound: int
    """The size of the wound before additional damage and Toughness."""

    @property
    def basic(self) -> int:
        return total(self.force)

    @property
    def penetrating(self) -> int:
        return self.basic + total(self.armor)

    @property
    def injury(self) -> int:
        return self.penetrating + total(self.harm)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.force + self.armor + self.harm


@dataclass(frozen=True)
class Tallied:
    """A figure worked out from steps and not rolled against: a Move, a shock, a pool."""

    who: int
    what: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Noted:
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
            return [action.maneuver.rule, *([action.option.rule] if action.option else [])]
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
