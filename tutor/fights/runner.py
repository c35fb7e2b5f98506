"""Taking a fight through its phases, on a `transitions` machine. A lesson adds its steps."""

from collections import deque
from collections.abc import Callable
from enum import StrEnum

from transitions import Machine

from tutor.coach import comparing
from tutor.coach.outlook import Choice
from tutor.content.lessons import Measure
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.fights.made_choice import MadeChoice
from tutor.fights.outputs import Happened, Output, Practice, Prediction
from tutor.fights.referee import Referee, Window
from tutor.orders.menus import Menu
from tutor.orders.met_rules import rivals_met
from tutor.orders.order import Order

SLICE = 12
"""How many of the engine's needs are answered before the caller gets a say."""
_OVER = "over"


class Phase(StrEnum):
    RESOLVING = "resolving"
    """The engine plays on, to the player's next question or the end of the part."""
    TELLING = "telling"
    PREDICTING = "predicting"
    REVIEWING = "reviewing"
    """The coach weighs a choice that has just played out."""
    ASKING = "asking"
    OVER = _OVER


_MOVES = (
    ("resolved", Phase.RESOLVING, Phase.TELLING),
    ("predict", Phase.TELLING, Phase.PREDICTING),
    ("review", Phase.TELLING, Phase.REVIEWING),
    ("resume", Phase.PREDICTING, Phase.TELLING),
    ("resume", Phase.REVIEWING, Phase.TELLING),
    ("ask", Phase.TELLING, Phase.ASKING),
    ("chosen", Phase.ASKING, Phase.RESOLVING),
)


def state_of(part: int | None, phase: Phase = Phase.RESOLVING) -> str:
    """By number, since `transitions` gives a meaning to some names that a file could choose."""
    return _OVER if part is None else f"{phase} {part}"


class Runner:
    """A free fight, which is all one part. `state` is the only record of where it stands."""

    hints = True
    spotlight: frozenset[str] = frozenset()
    """The rules that are being taught."""
    state: str
    trigger: Callable[[str], bool]

    def __init__(
        self,
        referee: Referee,
        coaching: bool = True,
        parts: int = 1,
        unmet: frozenset[str] = frozenset(),
    ) -> None:
        self.referee, self.coaching = referee, coaching
        self.unmet = referee.unmet = unmet
        """The rules that no lesson has taught this player, which menus and advice leave out."""
        self.untold: deque[Output] = deque()
        self.shown = 0
        """How many events of the log have been told, or are waiting to be."""
        self._unjudged: MadeChoice | None = None
        phases = [phase for phase in Phase if phase is not Phase.OVER]
        self.machine = Machine(
            model=self,
            states=[*(state_of(n, phase) for n in range(parts) for phase in phases), _OVER],
            initial=state_of(0),
            auto_transitions=False,
            queued=True,
        )
        for n in range(parts):
            for trigger, source, phase in _MOVES:
                self.machine.add_transition(trigger, state_of(n, source), state_of(n, phase))
        self._link_parts()

    def _link_parts(self) -> None:
        self.machine.add_transition("part_done", state_of(0, Phase.TELLING), _OVER)

    @property
    def phase(self) -> Phase:
        return Phase(self.state.partition(" ")[0])

    @property
    def asking(self) -> bool:
        return self.phase is Phase.ASKING

    def resolve(self) -> bool:
        """Do one slice of the resolving, and say whether that was the last."""
        if self.referee.run(most=SLICE):
            return False
        self.untold += self._news()
        return self.trigger("resolved")

    def early_news(self) -> Happened | None:
        """What came of the player's choice, which needn't wait for a long run of others' turns."""
        log = self.referee.fight.log
        made = self._unjudged.played_out(log) if self._unjudged else None
        if made is None or self.referee.notices or self.shown >= made.at + len(made.events):
            return None
        start, self.shown = self.shown, made.at + len(made.events)
        return Happened(log[start : self.shown], True)

    def next_output(self) -> Output | None:
        """What to tell next. None means that the telling has given way to another phase."""
        if not self.untold:
            self.trigger("part_done" if self._part_is_over() else "ask")
        elif isinstance(self.untold[0], Prediction | Practice):
            self.trigger("predict")
        elif isinstance(self.untold[0], MadeChoice):
            self.trigger("review")
        else:
            return self.untold.popleft()
        return None

    def dismiss(self) -> Output:
        """Be done with the prediction or the reviewed choice at the head of `untold`."""
        self.trigger("resume")
        return self.untold.popleft()

    def advance(self) -> list[Output]:
        """Go straight on to the player's next choice, or the end."""
        outputs = []
        while (phase := self.phase) not in (Phase.ASKING, Phase.OVER):
            if phase is Phase.RESOLVING:
                self.resolve()
            elif output := self.next_output() if phase is Phase.TELLING else self.dismiss():
                outputs.append(output)
        return outputs

    def _part_is_over(self) -> bool:
        return self.referee.fight.need is None or self.referee.called_off

    def _news(self, until: int | None = None, brief: bool = True) -> list[Output]:
        """What hasn't been told yet, and the player's last choice once it has played out."""
        log = self.referee.fight.log[:until]
        outputs: list[Output] = [*self.referee.notices]
        self.referee.notices = []
        if self._unjudged and (made := self._unjudged.played_out(log)):
            end = made.at + len(made.events)
            outputs += [Happened(log[self.shown : end], brief), made]
            self.shown, self._unjudged = end, None
        outputs.append(Happened(log[self.shown :], brief))
        self.shown = max(self.shown, len(log))
        return [output for output in outputs if not isinstance(output, Happened) or output.events]

    def catch_up(self, but_this_turn: bool = False) -> None:
        """Count as told everything that has happened so far."""
        fight = self.referee.fight
        self.shown = len(fight.earlier if but_this_turn else fight.log)

    def answer(self, order: Order) -> None:
        moment, measure = self.referee.now, self.measure
        rivals = None if not self.coaching else self.rivals() if measure else self.offered()
        self.referee.answer(order)
        if self.coaching and (made := MadeChoice.of(len(self.referee.history) - 1, moment, order)):
            self._unjudged = changed(made, rivals=rivals, measure=measure)
        self.trigger("chosen")

    def undo(self) -> Order | None:
        order = self.referee.undo()
        if order is not None:
            self.catch_up()
            self.untold.clear()
            self._unjudged = None
            self.machine.set_state(self._last_asked())
        return order

    def _last_asked(self) -> str:
        return state_of(0, Phase.ASKING)

    def reopen(self, window: Window) -> None:
        """Go back to a spend that the player wasn't stopped for. The dice fall as before."""
        order = self.undo()
        assert order is not None
        self.answer(order)
        self.referee.pause_at = window.index
        self.advance()

    def preamble(self) -> list[str]:
        """What to say just before the question."""
        return []

    def menu(self) -> Menu | None:
        """A shorter menu than all that is legal, if there is one."""
        return None

    def offered(self) -> list[Choice] | None:
        """The maneuvers or defenses of that menu."""
        return None

    def rivals(self) -> list[Choice] | None:
        """The choices whose exact odds to compare, if they are fewer than all the sensible ones."""
        need = self.referee.fight.need
        if isinstance(need, TurnNeed | DefenseNeed) and (offered := self.offered()) is not None:
            return [one for one in offered if comparing.has_outlook(need, one.answer)]
        return rivals_met(need, self.unmet) if isinstance(need, TurnNeed | DefenseNeed) else None

    @property
    def measure(self) -> Measure | None:
        """The one thing that the choice in hand is to be judged by."""
        return None

    @property
    def shows_targets(self) -> bool:
        return True

    @property
    def shows_map(self) -> bool:
        return True

    @property
    def whole_fight(self) -> bool:
        """It is being played by rounds, and isn't just a turn or two."""
        return True

    @property
    def shows_odds(self) -> bool:
        return False

    def hint(self) -> list[str]:
        return []
