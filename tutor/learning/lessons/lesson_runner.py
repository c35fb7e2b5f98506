"""The lesson runner: a state machine whose states are a lesson's steps."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from transitions import Machine

from tutor.coach import advice
from tutor.coach.outlook import Choice
from tutor.content import scenarios
from tutor.content.lessons import END, AskForm, Asking, BranchForm, Lesson, StepForm
from tutor.content.prose import Conditional
from tutor.content.reading.errors import BadInput, Place, one_of
from tutor.content.reading.filling import problem
from tutor.content.reading.spelling import fold
from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import SpendKind
from tutor.engine.core.values import changed
from tutor.engine.fight import Fight
from tutor.engine.rules.defense.defense_roll import SacrificeNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed, can_boost
from tutor.engine.rules.wildcards.story_spends import CompelNeed
from tutor.engine.state.events import Event, RoundBegan, TurnEnded
from tutor.fights.loading import open_scenario, prose_problems
from tutor.fights.narration import Narrator
from tutor.fights.referee import Moment, Referee
from tutor.fights.runner import Game, Output, Prose, Restarted
from tutor.learning.lessons import predictions
from tutor.orders.builders import reader_for
from tutor.orders.maneuvers import TurnReader
from tutor.orders.menus import Menu, Order, choice_of

Branch = tuple[str, int]
_ASKING: dict[type, Asking] = {
    TurnNeed: Asking.MANEUVER,
    DefenseNeed: Asking.DEFENSE,
    SpendNeed: Asking.SPEND,
    CompelNeed: Asking.COMPEL,
    SacrificeNeed: Asking.SACRIFICE,
}


class _Position(Struct, frozen=True):
    """All of the runner's own state but its step, as one value that undo can put back."""

    entered: bool = False
    began_at: int = 0
    happened: tuple[Event, ...] = ()
    """The events of the last step that played some of the fight."""
    taken: frozenset[Branch] = frozenset()
    asked: tuple[Asking, ...] = ()
    predicted: frozenset[int] = frozenset()
    scene: str | None = None


class LessonRunner(Game):
    state: str
    trigger: Callable[[str], bool]

    def __init__(self, lesson: Lesson, referee: Referee) -> None:
        super().__init__(referee)
        self.lesson, self.hints = lesson, lesson.form.hints
        self.dropped: list[str] = []
        """Prose that had to be left out, which `validate` reports."""
        self._scenario = referee.scenario
        self._scenes: dict[str | None, tuple[Scenario, Moment]] = {
            None: (referee.scenario, referee.origin)
        }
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
        return not spent and Narrator(self.referee, self._at.happened).holds(branch)

    def _leave(self, key: Branch) -> None:
        at = self._at
        self._at = _Position(happened=at.happened, taken=at.taken | {key}, scene=at.scene)

    def advance(self) -> list[Output]:
        outputs: list[Output] = []
        while self.state != END:
            step = self._step
            if not self._at.entered:
                ended = (
                    step.fights
                    and not (step.restart or step.scene)
                    and self.referee.fight.world.over
                )
                if ended and (self.state, -1) not in self._at.taken:
                    self.trigger("fight_over")
                    continue
                outputs += self._enter(step)
            if step.fights:
                until = self._play(step)
                outputs += self._with_predictions(step, self._news(until, step.brief), until)
                if until is None:
                    break
                happened = self.referee.fight.log[self._at.began_at : until]
                self._at = changed(self._at, happened=happened)
            self.trigger("step_done")
        return outputs

    def _enter(self, step: StepForm) -> list[Output]:
        if step.restart or step.scene:
            self._at = changed(self._at, scene=step.scene or self._at.scene)
            self.referee.now, self.referee.windows = self._stage(), []
            # What comes before the first round is told once, when the lesson opens on it.
            log = self.referee.fight.log
            rounds = (n for n, event in enumerate(log) if isinstance(event, RoundBegan))
            self.shown = next(rounds, 0) if self.shown else 0
        self._at = changed(self._at, entered=True, began_at=self.shown)
        told = self._narrator(self._at.happened).tell(step.say)
        outputs: list[Output] = [Restarted()] if step.restart or step.scene else []
        return [*outputs, Prose(told)] if told else outputs

    def _stage(self) -> Moment:
        """Set the current scene, and return how it starts."""
        name, rules = self._at.scene, self.referee.rules
        if name not in self._scenes:
            assert name is not None
            staged = scenarios.scene(self._scenario, name, rules)
            self._scenes[name] = staged, Moment(Fight.begin(rules, staged.world))
        self.referee.scenario, start = self._scenes[name]
        return start

    def _narrator(self, events: Sequence[Event]) -> Narrator:
        return Narrator(self.referee, events, dropped=self.dropped)

    def _with_predictions(
        self, step: StepForm, news: list[Output], until: int | None
    ) -> list[Output]:
        narrator = self._narrator(self.referee.fight.log[self._at.began_at : until])
        for n, form in enumerate(step.predict):
            if n not in self._at.predicted:
                asking = self.kind if until is None and self.kind not in self._at.asked else None
                if (placed := predictions.place(form, news, narrator, asking)) is not None:
                    news = placed
                    self._at = changed(self._at, predicted=self._at.predicted | {n})
        return news

    def _play(self, step: StepForm) -> int | None:
        """Play until the step's part is over and say where in the log, or None for a question."""
        referee = self.referee
        referee.beat = self._scenario.beats[step.beat] if step.beat else {}
        spend = step.ask.get(Asking.SPEND) or self.lesson.form.ask.get(Asking.SPEND)
        # The other spends stop the fight anyway, whenever they would reverse a roll.
        referee.pause_for = {SpendKind.CRITICAL, SpendKind.EFFECT} & set(
            spend.offer if spend else ()
        )
        while (until := self._end_of(step)) is None:
            if not referee.run(most=1):
                return len(referee.fight.log) if referee.called_off else None
        return until

    def _end_of(self, step: StepForm) -> int | None:
        fight, rounds = self.referee.fight, 0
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
        kind, coach = self.kind, self._step.coach
        self.coaching = self.lesson.form.coach if coach is None else coach
        super().answer(order)
        self._undo.append((self.state, self._at))
        if kind is not None:
            self._at = changed(self._at, asked=(*self._at.asked, kind))

    def undo(self) -> Order | None:
        order = super().undo()
        if order is not None:
            state, self._at = self._undo.pop()
            self.machine.set_state(state)
            self._stage()
        return order

    @property
    def kind(self) -> Asking | None:
        return _ASKING.get(type(self.referee.fight.need))

    def ask_form(self, field: str) -> AskForm:
        """The step's way of asking, or the lesson's where the step doesn't give this field."""
        asks = (self._step.ask, self.lesson.form.ask) if self.asking else ()
        forms = [ask[self.kind] for ask in asks if self.kind and self.kind in ask]
        return next((form for form in forms if field in vars(form)), AskForm())

    def _tell(self, field: str) -> list[str]:
        events = self.referee.fight.log[self._at.began_at :]
        return self._narrator(events).tell(getattr(self.ask_form(field), field))

    def preamble(self) -> list[str]:
        if self.kind in self._at.asked:
            return []
        best = self.ask_form("best").best
        return self._tell("say") + (
            [f"Pick the best, which here means the {best}."] if best else []
        )

    @property
    def first_asking(self) -> bool:
        """This kind of question hasn't yet come up in this step."""
        return self.kind not in self._at.asked

    @property
    def shows_odds(self) -> bool:
        return self.first_asking and self.ask_form("odds").odds

    def rivals(self) -> list[Choice] | None:
        need, menu = self.referee.fight.need, self.menu()
        if need is None or menu is None:
            return None
        reader, found = reader_for(need, self.referee.you), []
        for order in map(reader.read, filter(self.referee.is_open, menu.entries)):
            if isinstance(order, Order) and advice.gradable(need, order.answer):
                found.append(choice_of(order))
        return found

    def hint(self) -> list[str]:
        return [] if self._stuck and not self.intended() else self._tell("hint")

    @property
    def _stuck(self) -> bool:
        """The maneuver that the lesson offers first can't be taken."""
        first = self.ask_form("offer").offer[:1] if self.kind is Asking.MANEUVER else ()
        return not all(map(self.referee.is_open, first))

    def menu(self) -> Menu | None:
        need = self.referee.fight.need
        if need is None or self.kind is None:
            return None
        offer = self.ask_form("offer").offer
        entries = tuple(entry for entry in offer if self.referee.is_open(entry))
        if isinstance(need, TurnNeed) and offer:
            # Real dice can disarm the player, who then needs the way out of that.
            unscripted = self._step.rounds is not None
            remedies = TurnReader(need).remedies() if unscripted or self._stuck else []
            entries = (
                () if self._stuck and not remedies else tuple(dict.fromkeys((*remedies, *entries)))
            )
        if not entries or (self.kind is Asking.SPEND and len(entries) == 1):
            return None
        entries += tuple(e for e in self.ask_form("tempt").tempt if e not in entries)
        you = need.world.fighters[self.referee.you]
        open_extras: tuple[str, ...] = ("boost",) * can_boost(need.rules, you)
        if isinstance(need, DefenseNeed):
            open_extras = reader_for(need, self.referee.you).menu().extras
        return Menu(
            str(self.kind), entries, tuple(e for e in self.ask_form("add").add if e in open_extras)
        )

    def intended(self) -> str | None:
        """The author's answer to the question in hand: the next of theirs that is legal."""
        answers = self.ask_form("intended").intended
        left = answers[min(self._at.asked.count(self.kind), len(answers) - 1) :]
        return next(filter(self.referee.is_open, left), None)


def open_lesson(lesson: Lesson, rules: Rulebook) -> Scenario:
    """Read a lesson's scenario, and check the lesson against it."""
    scenario, form = open_scenario(lesson.scenario, rules), lesson.form
    names = [fighter.name for fighter in scenario.world.fighters]
    items: list[tuple[Place, Conditional]] = []
    found: list[str] = []
    owners = [(("steps", name), step.ask) for name, step in form.steps.items()]
    for place, asks in [((), form.ask), *owners]:
        for kind, ask in asks.items():
            items += [((*place, "ask", kind, "say", n), p) for n, p in enumerate(ask.say)]
            items += [((*place, "ask", kind, "hint", n), p) for n, p in enumerate(ask.hint)]
    for name, step in form.steps.items():
        items += [(("steps", name, "say", n), p) for n, p in enumerate(step.say)]
        items += [(("steps", name, "next", n), b) for n, b in enumerate(step.next)]
        for n, prediction in enumerate(step.predict):
            items += [(("steps", name, "predict", n), p) for p in predictions.prose(prediction)]
        if step.scene and step.scene not in scenario.form.scenes:
            message = one_of(step.scene, scenario.form.scenes, "scene")
            found.append(problem(lesson.document, ("steps", name, "scene"), message))
        if step.beat and step.beat not in scenario.beats:
            message = one_of(step.beat, scenario.beats, "beat")
            found.append(problem(lesson.document, ("steps", name, "beat"), message))
        if step.turn and fold(step.turn) not in map(fold, names):
            message = one_of(step.turn, names, "fighter")
            found.append(problem(lesson.document, ("steps", name, "turn"), message))
    for scene in scenario.form.scenes:
        scenarios.scene(scenario, scene, rules)
    for key, ids in (("needs", form.needs), ("assumes", form.assumes)):
        items.append(((key,), Conditional(when=tuple(f"has {id}" for id in ids))))
    if found := found + prose_problems(lesson.document, scenario.form, rules, items):
        raise BadInput(*found)
    return scenario
