"""How each fighter in a scenario is played, and what counts as winning it."""

from msgspec import Struct

from tutor.engine.core.terms import Out, Term
from tutor.engine.core.values import changed
from tutor.engine.state.world import World


class Tactic(Term):
    RECKLESS = "reckless"
    CAUTIOUS = "cautious"
    SKIRMISHER = "skirmisher"
    EXPERT = "expert"
    FLEEING = "fleeing"
    BUSY = "busy"
    GRAPPLER = "grappler"
    NOVICE = "novice"


class Opponents(Term):
    """How well the player's foes are played."""

    EASY = "easy"
    USUAL = "usual"
    EXPERT = "expert"

    def tactic(self, written: Tactic) -> Tactic:
        """One who flees or has a task to do keeps to that."""
        if self is Opponents.USUAL or written in (Tactic.FLEEING, Tactic.BUSY):
            return written
        return Tactic.NOVICE if self is Opponents.EASY else Tactic.EXPERT


class Role(Struct, frozen=True):
    """How the tutor plays a fighter."""

    tactic: Tactic
    guards: int | None = None
    hunts: int | None = None


class Stakes(Struct, frozen=True, cache_hash=True):
    roles: tuple[Role, ...]
    you: int
    ward: int | None = None
    escape: bool = False

    def without_experts(self) -> "Stakes":
        slow = Tactic.EXPERT
        roles = (changed(r, tactic=Tactic.CAUTIOUS) if r.tactic is slow else r for r in self.roles)
        return changed(self, roles=tuple(roles))

    def met(self, world: World) -> bool:
        you = world.fighters[self.you]
        if self.ward is not None and world.fighters[self.ward].out not in (None, Out.FLED):
            return False
        return world.winner == you.side or (self.escape and you.out is Out.FLED)
