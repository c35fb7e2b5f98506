"""The lesson runner: a state machine whose states are a lesson's steps."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from transitions import Machine

from tutor.engine.actions import TurnNeed
from tutor.engine.defense import DefenseNeed
from tutor.engine.events import Event, RoundBegan, TurnEnded
from tutor.engine.rules import Rulebook
from tutor.engine.terms import SpendKind
from tutor.engine.wildcards import SpendNeed
from tutor.files.errors import BadInput, one_of
from tutor.files.forms import problem
from tutor.files.lessons import END, AskForm, Asking, BranchForm, Lesson, StepForm
from tutor.files.prose import Conditional
from tutor.files.reader import Place
from tutor.files.scenarios import Scenario
from tutor.files.spelling import fold
from tutor.play.game import Game, Output, Prose, open_scenario, prose_problems
from tutor.play.narration import Narrator
from tutor.play.orders import Menu, Order
from tutor.play.reading import reader_for
from tutor.play.session import Session

Branch = tuple[str, int]
_ASKING = {TurnNeed: Asking.MANEUVER, DefenseNeed: Asking.DEFENSE, SpendNeed: Asking.SPEND}


@dataclass(frozen=True)
class _Position:
    """All of the runner's own state but its step, as one value that undo can put back."""

    entered: bool = False
    began_at: int = 0
    happened: tuple[Event, ...] = ()
    """The events of the last step that played some of the fight."""
    taken: frozenset[Branch] = frozenset()
    asked: tuple[Asking, ...] = ()


class LessonRunner(Game):
    state: str
    trigger: Callable[[str], bool]

    def __init__(self, lesson: Lesson, session: Session) -> None:
        super().__init__(session)
        self.lesson = lesson
        self._at = _Position()
        self._undo: list[tuple[str, _Position]] = []
        steps = lesson.form.steps
        # Callbacks are passed as functions: `transitions` would import a string and call it.
        self.machine = Machine(
            model=self,
            states=[*steps, END],
            initial=next(iter(steps)),
            auto_transitions=False,
            queued=True,
        )
        for name, step in steps.items():
            for n, branch in enumerate(step.next):
                self.machine.add_transition(
                    "step_done",
                    name,
                    branch.go,
                    conditions=partial(self._open, (name, n), branch),
                    before=partial(self._leave, (name, n)),
                )
            leave = partial(self._leave, (name, -1))
            self.machine.add_transition("fight_over", name, lesson.form.if_over, before=leave)

    @property
    def asking(self) -> bool:
        return self.state != END

    @property
    def branches_taken(self) -> frozenset[Branch]:
        """Each as its step and its position there, or -1 for the fight having ended early."""
        return self._at.taken

    @property
    def _step(self) -> StepForm:
        return self.lesson.form.steps[self.state]

    def _open(self, key: Branch, branch: BranchForm) -> bool:
        # A conditional branch is taken once at most, so that no retry can trap the player.
        conditional = bool(branch.when or branch.unless)
        spent = conditional and key in self._at.taken
        return not spent and Narrator(self.session, self._at.happened).holds(branch)

    def _leave(self, key: Branch) -> None:
        self._at = _Position(happened=self._at.happened, taken=self._at.taken | {key})

    def advance(self) -> list[Output]:
        outputs: list[Output] = []
        while self.state != END:
            step = self._step
            if not self._at.entered:
                ended = step.fights and not step.restart and self.session.fight.world.over
                if ended and (self.state, -1) not in self._at.taken:
                    self.trigger("fight_over")
                    continue
                outputs += self._enter(step)
            if step.fights:
                until = self._play(step)
                outputs += self._news(until)
                if until is None:
                    break
                happened = self.session.fight.log[self._at.began_at : until]
                self._at = replace(self._at, happened=happened)
            self.trigger("step_done")
        return outputs

    def _enter(self, step: StepForm) -> list[Output]:
        if step.restart:
            self.session.now, self.session.windows = self.session.origin, []
            log = self.session.fight.log
            self.shown = next((n for n, e in enumerate(log) if isinstance(e, RoundBegan)), 0)
        self._at = replace(self._at, entered=True, began_at=self.shown)
        told = Narrator(self.session, self._at.happened).tell(step.say)
        return [Prose(told)] if told else []

    def _play(self, step: StepForm) -> int | None:
        """Play until the step's part is over and say where in the log, or None for a question."""
        session = self.session
        session.beat = session.scenario.beats[step.beat] if step.beat else {}
        spend = step.ask.get(Asking.SPEND)
        # The other spends stop the fight anyway, whenever they would turn a roll round.
        session.pause_for = {SpendKind.CRITICAL, SpendKind.EFFECT} & set(
            spend.offer if spend else ()
        )
        while (until := self._end_of(step)) is None:
            if not session.run(most=1):
                return len(session.fight.log) if session.called_off else None
        return until

    def _end_of(self, step: StepForm) -> int | None:
        fight, rounds = self.session.fight, 0
        if fight.world.over:
            return len(fight.log)
        for index, event in enumerate(fight.log[self._at.began_at :], self._at.began_at):
            if isinstance(event, RoundBegan):
                rounds += 1
                # A fighter who is out has no turn to wait for.
                if rounds > (step.rounds or 2):
                    return index
            elif isinstance(event, TurnEnded) and step.turn:
                if fold(fight.world.fighters[event.who].name) == fold(step.turn):
                    return index + 1
        return None

    def answer(self, order: Order) -> None:
        kind = self._kind
        super().answer(order)
        self._undo.append((self.state, self._at))
        if kind is not None:
            self._at = replace(self._at, asked=(*self._at.asked, kind))

    def undo(self) -> Order | None:
        order = super().undo()
        if order is not None:
            state, self._at = self._undo.pop()
            self.machine.set_state(state)
        return order

    @property
    def _kind(self) -> Asking | None:
        return _ASKING.get(type(self.session.fight.need))

    def _ask(self, field: str) -> AskForm:
        """The step's way of asking, or the lesson's where the step doesn't give this field."""
        asks = (self._step.ask, self.lesson.form.ask) if self.asking else ()
        forms = [ask[self._kind] for ask in asks if self._kind and self._kind in ask]
        return next((form for form in forms if field in form.model_fields_set), AskForm())

    def _tell(self, field: str) -> list[str]:
        events = self.session.fight.log[self._at.began_at :]
        return Narrator(self.session, events).tell(getattr(self._ask(field), field))

    def preamble(self) -> list[str]:
        return [] if self._kind in self._at.asked else self._tell("say")

    def hint(self) -> list[str]:
        return self._tell("hint")

    def menu(self) -> Menu | None:
        need = self.session.fight.need
        if need is None or self._kind is None:
            return None
        whole, offer = reader_for(need, self.session.you).menu(), self._ask("offer").offer
        entries = tuple(entry for entry in offer if self.session.is_open(entry))
        # When the lesson's own first choice is closed, the player needs the way out of that.
        stuck = self._kind is Asking.MANEUVER and offer[:1] != entries[:1]
        if not entries or stuck or (self._kind is Asking.SPEND and len(entries) == 1):
            return None
        you = need.world.fighters[self.session.you]
        open_extras = whole.extras if self._kind is Asking.DEFENSE else ("boost",) * bool(you.wp)
        return Menu(
            whole.topic, entries, tuple(e for e in self._ask("add").add if e in open_extras)
        )

    def intended(self) -> str | None:
        """The author's answer to the question in hand: the next of theirs that is legal."""
        answers = self._ask("intended").intended
        left = answers[min(self._at.asked.count(self._kind), len(answers) - 1) :]
        return next(filter(self.session.is_open, left), None)


def open_lesson(lesson: Lesson, rules: Rulebook) -> Scenario:
    """Read a lesson's scenario, and check the lesson against it."""
    scenario, form = open_scenario(lesson.scenario, rules), lesson.form
    names = [fighter.name for fighter in scenario.world.fighters]
    items: list[tuple[Place, Conditional]] = []
    found = []
    owners = [(("steps", name), step.ask) for name, step in form.steps.items()]
    for place, asks in [((), form.ask), *owners]:
        for kind, ask in asks.items():
            items += [((*place, "ask", kind, "say", n), p) for n, p in enumerate(ask.say)]
            items += [((*place, "ask", kind, "hint", n), p) for n, p in enumerate(ask.hint)]
    for name, step in form.steps.items():
        items += [(("steps", name, "say", n), p) for n, p in enumerate(step.say)]
        items += [(("steps", name, "next", n), b) for n, b in enumerate(step.next)]
        if step.beat and step.beat not in scenario.beats:
            message = one_of(step.beat, scenario.beats, "beat")
            found.append(problem(lesson.document, ("steps", name, "beat"), message))
        if step.turn and fold(step.turn) not in map(fold, names):
            message = one_of(step.turn, names, "fighter")
            found.append(problem(lesson.document, ("steps", name, "turn"), message))
    if found := found + prose_problems(lesson.document, scenario, rules, items):
        raise BadInput(*found)
    return scenario
