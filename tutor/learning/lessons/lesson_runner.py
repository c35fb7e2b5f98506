"""The lesson runner: a state machine whose states are the phases of each of a lesson's steps."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct

from tutor.coach.outlook import Choice
from tutor.content import scenarios
from tutor.content.lessons import END, AskForm, Asking, BranchForm, Lesson, Measure, StepForm
from tutor.content.scenarios import Scenario
from tutor.engine.core.rulebook import Refused, total
from tutor.engine.core.terms import Extra, Posture, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.fight import Fight
from tutor.engine.rules.defense.defense_roll import SacrificeNeed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.luck import LuckNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.rules.wildcards.roll_spends import SpendNeed, can_boost
from tutor.engine.rules.wildcards.story_spends import CompelNeed
from tutor.engine.state.declarations import Action, Defense
from tutor.engine.state.events import Event, RoundBegan, TurnEnded
from tutor.engine.state.fighter import Fighter
from tutor.fights.narration import Narrator, Unavailable
from tutor.fights.outputs import Card, Output, Practice, Prose, Restarted
from tutor.fights.referee import Moment, Referee
from tutor.fights.runner import SLICE, Phase, Runner, state_of
from tutor.language.words_in.order_reader import Reader
from tutor.learning.lessons import predictions
from tutor.orders.builders import builder_for
from tutor.orders.maneuvers import ManeuverBuilder
from tutor.orders.menus import BOOST, Menu, Phrase, Unreadable
from tutor.orders.order import Order, choice_of

Branch = tuple[str, int]
_BEST = "best"
"""As an intended answer: whichever of those offered has the highest target."""
_ASKING: dict[type, Asking] = {
    TurnNeed: Asking.MANEUVER,
    DefenseNeed: Asking.DEFENSE,
    SpendNeed: Asking.SPEND,
    CompelNeed: Asking.COMPEL,
    SacrificeNeed: Asking.SACRIFICE,
}


class _Memory(Struct, frozen=True):
    """What the lesson knows of the way that it came, as one value that undo can put back."""

    began_at: int = 0
    happened: tuple[Event, ...] = ()
    """The events of the last step that played some of the fight."""
    taken: frozenset[Branch] = frozenset()
    asked: tuple[Asking, ...] = ()
    predicted: frozenset[int] = frozenset()
    scene: str | None = None


def card_of(step: StepForm, narrator: Narrator) -> Card:
    rows: dict[str, list[str]] = {}
    for row in step.card:
        rows.setdefault(row.label, []).extend(narrator.tell([row]))
    return Card(tuple((label, " ".join(texts)) for label, texts in rows.items() if texts))


class LessonRunner(Runner):
    def __init__(
        self, lesson: Lesson, referee: Referee, unmet: frozenset[str] = frozenset()
    ) -> None:
        self.lesson, self.hints = lesson, lesson.form.hints
        self.spotlight = frozenset(lesson.taught(referee.rules))
        self._names = list(lesson.form.steps)
        super().__init__(referee, parts=len(self._names), unmet=unmet - self.spotlight)
        self.quoted: set[str] = set()
        """The rules whose figures its prose has given."""
        self.again: str | None = None
        """The question that follows the last choice, if that was a mistake."""
        self.wide_coaching = False
        """The coach may speak of the last choice even if it is beside the lesson's point."""
        self.dropped: list[str] = []
        """Prose that had to be left out, which `validate` reports."""
        self._scenario = referee.scenario
        self._scenes: dict[str | None, tuple[Scenario, Moment]] = {
            None: (referee.scenario, referee.origin)
        }
        self._at = _Memory()
        self._undo: list[tuple[str, _Memory]] = []
        self._enter()

    def _link_parts(self) -> None:
        form, numbers = self.lesson.form, {name: n for n, name in enumerate(self._names)}

        def link(
            trigger: str, source: str, to: str, key: Branch, *only_if: Callable[[], bool]
        ) -> None:
            # Callbacks are passed as functions: `transitions` would import a string and call it.
            leave, start = partial(self._leave, key), state_of(numbers.get(to))
            self.machine.add_transition(
                trigger, source, start, list(only_if), before=leave, after=self._enter
            )

        for name, step in form.steps.items():
            for n, branch in enumerate(step.next):
                told, is_open = (
                    state_of(numbers[name], Phase.TELLING),
                    partial(self._open, (name, n), branch),
                )
                link("part_done", told, branch.go, (name, n), is_open)
            link("fight_over", state_of(numbers[name]), form.if_over, (name, -1))
        self.machine.add_transition("cut_short", "*", state_of(None), after=self.untold.clear)

    @property
    def step(self) -> str:
        return END if self.phase is Phase.OVER else self._names[int(self.state.partition(" ")[2])]

    @property
    def branches_taken(self) -> frozenset[Branch]:
        """Each as its step and its position there, or -1 for the fight having ended early."""
        return self._at.taken

    @property
    def _step(self) -> StepForm:
        return self.lesson.form.steps[self.step]

    def _happened(self) -> tuple[Event, ...]:
        if not self._step.fights:
            return self._at.happened
        return self.referee.fight.log[self._at.began_at : self._end_of(self._step)]

    def _open(self, key: Branch, branch: BranchForm) -> bool:
        # A conditional branch is taken once at most, so that no retry can trap the player.
        conditional = bool(branch.when or branch.unless)
        spent = conditional and key in self._at.taken
        return not spent and Narrator(self.referee, self._happened()).holds(branch)

    def _leave(self, key: Branch) -> None:
        at = self._at
        happened = at.happened if key[1] == -1 else self._happened()
        self._at = _Memory(happened=happened, taken=at.taken | {key}, scene=at.scene)

    def _enter(self) -> None:
        if self.phase is Phase.OVER:
            return
        step = self._step
        if step.restart or step.scene:
            self._at = changed(self._at, scene=step.scene or self._at.scene)
            before = self.referee.fight.world.fighters[self.referee.you]
            self.referee.now, self.referee.windows = self._stage(), []
            # What comes before the first round is told once, when the lesson opens on it.
            log = self.referee.fight.log
            rounds = (n for n, event in enumerate(log) if isinstance(event, RoundBegan))
            self.shown = next(rounds, 0) if self.shown else 0
            self.untold.append(
                Restarted(_restored(before, self.referee.fight.world.fighters[self.referee.you]))
            )
        elif (
            step.fights and self.referee.fight.world.over and (self.step, -1) not in self._at.taken
        ):
            self.trigger("fight_over")
            return
        self._at = changed(self._at, began_at=self.shown)
        if told := self._narrator(self._at.happened).tell(step.say):
            self.untold.append(Prose(told))
        self.untold += [card_of(step, self._narrator(()))] * bool(step.card)
        self.untold += [Practice(step.practice)] * bool(step.practice)
        self.untold += [Practice(step.test, test=True)] * bool(step.test)

    def resolve(self) -> bool:
        step = self._step
        if step.fights:
            self._direct(step)
            # One answer at a time, since the step's part may end at any of them.
            for _ in range(SLICE):
                if (until := self._end_of(step)) is not None or not self.referee.run(most=1):
                    break
            else:
                return False
            self.untold += self._with_predictions(step, self._news(until, step.brief), until)
        return self.trigger("resolved")

    def _part_is_over(self) -> bool:
        return not self._step.fights or self._end_of(self._step) is not None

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
        return Narrator(self.referee, events, dropped=self.dropped, quoted=self.quoted)

    def _with_predictions(
        self, step: StepForm, news: list[Output], until: int | None
    ) -> list[Output]:
        narrator = self._narrator(self.referee.fight.log[self._at.began_at : until])
        for n, form in enumerate(step.predict):
            if n not in self._at.predicted:
                asking = self.kind if until is None and self.kind not in self._at.asked else None
                if (
                    placed := predictions.place(form, news, narrator, asking, self.unmet)
                ) is not None:
                    news = placed
                    self._at = changed(self._at, predicted=self._at.predicted | {n})
        return news

    def _direct(self, step: StepForm) -> None:
        referee = self.referee
        referee.beat = self._scenario.beats[step.beat] if step.beat else {}
        spend = step.ask.get(Asking.SPEND) or self.lesson.form.ask.get(Asking.SPEND)
        # The other spends stop the fight anyway, whenever they would reverse a roll.
        referee.pause_for = {SpendKind.CRITICAL, SpendKind.EFFECT} & set(
            spend.offer if spend else ()
        )

    def _end_of(self, step: StepForm) -> int | None:
        """Where in the log the step's part of the fight ends, once it has."""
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
                if event.who == self._scenario.fighter_named(step.turn, fight.world).id:
                    return index + 1
        return len(fight.log) if self.referee.called_off else None

    def answer(self, order: Order) -> None:
        kind, coach, state = self.kind, self._step.coach, self.state
        self.coaching = (self.lesson.form.coach or bool(self.measure)) if coach is None else coach
        self.wide_coaching = bool(coach) or not self.spotlight
        self.again = self.ask_form("again").again
        super().answer(order)
        self._undo.append((state, self._at))
        if kind is not None:
            self._at = changed(self._at, asked=(*self._at.asked, kind))

    def _last_asked(self) -> str:
        state, self._at = self._undo.pop()
        self._stage()
        return state

    @property
    def kind(self) -> Asking | None:
        return _ASKING.get(type(self.referee.fight.need))

    def ask_form(self, field: str) -> AskForm:
        """The step's way of asking, or the lesson's where the step doesn't give this field."""
        asks = (self._step.ask, self.lesson.form.ask) if self.phase is not Phase.OVER else ()
        forms = [ask[self.kind] for ask in asks if self.kind and self.kind in ask]
        return next((form for form in forms if field in vars(form)), AskForm())

    def _tell(self, field: str) -> list[str]:
        events = self.referee.fight.log[self._at.began_at :]
        return self._narrator(events).tell(getattr(self.ask_form(field), field))

    def preamble(self) -> list[str]:
        if self.kind in self._at.asked:
            return []
        told = self._tell("say")
        if self.measure:
            told[-1:] = [" ".join([*told[-1:], f"Go for the {self.measure}."])]
        return told

    @property
    def measure(self) -> Measure | None:
        return self.ask_form("best").best if self.first_asking else None

    @property
    def shows_targets(self) -> bool:
        asked = self.ask_form("targets").targets
        return self.lesson.form.targets if asked is None else asked

    @property
    def shows_map(self) -> bool:
        asked = None if self.phase is Phase.OVER else self._step.map
        return self.lesson.form.map if asked is None else asked

    @property
    def whole_fight(self) -> bool:
        return self.phase is not Phase.OVER and self._step.rounds is not None

    @property
    def first_asking(self) -> bool:
        """This kind of question hasn't yet come up in this step."""
        return self.kind not in self._at.asked

    @property
    def shows_odds(self) -> bool:
        return self.first_asking and self.ask_form("odds").odds

    def offered(self) -> list[Choice] | None:
        need, menu = self.referee.fight.need, self.menu()
        if not isinstance(need, TurnNeed | DefenseNeed) or menu is None:
            return None
        builder, found = builder_for(need, self.referee.you), []
        for order in (builder.build(one) for one in menu.entries if self.referee.is_open(one.text)):
            if isinstance(order, Order) and isinstance(order.answer, Action | Defense | None):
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
        reader, offer = Reader(need, self.referee.you), self.ask_form("offer").offer
        entries = {text: reader.phrase(text) for text in offer if self.referee.is_open(text)}
        if isinstance(need, TurnNeed) and offer:
            # Real dice can disarm the player, who then needs the way out of that.
            unscripted = self._step.rounds is not None
            remedies = ManeuverBuilder(need).remedies() if unscripted or self._stuck else []
            stranded = self._stuck and not remedies
            entries = {} if stranded else {one.text: one for one in remedies} | entries
        if not entries or (self.kind is Asking.SPEND and len(entries) == 1):
            return None
        for text in self.ask_form("tempt").tempt:
            try:
                entries.setdefault(text, reader.phrase(text))
            except (Refused, Unreadable):
                # `validate` reports it.
                entries[text] = Phrase(text)
        extras: Sequence[Phrase] = [BOOST] * can_boost(
            need.rules, need.world.fighters[self.referee.you]
        )
        if isinstance(need, DefenseNeed):
            extras = reader.builder.menu().extras
        words = self.ask_form("add").add
        if self._retreat_is_known and not any(Extra.RETREAT in text for text in entries):
            words = tuple(dict.fromkeys((Extra.RETREAT, *words)))
        added = (one for text in words for one in extras if one.text == text)
        return Menu(str(self.kind), tuple(entries.values()), tuple(added))

    @property
    def _retreat_is_known(self) -> bool:
        return bool(self.spotlight) and Extra.RETREAT.rule not in self.unmet | self.spotlight

    def early_news(self) -> None:
        """A prediction may have to come first."""

    def intended(self) -> str | None:
        """The author's answer to the question in hand: the next of theirs that is legal."""
        if isinstance(self.referee.fight.need, LuckNeed):
            # A lesson can't dress this question, and a demonstration should show what Luck does.
            return "use luck"
        answers = self.ask_form("intended").intended
        left = answers[min(self._at.asked.count(self.kind), len(answers) - 1) :]
        meant = (self._likeliest() if words == _BEST else words for words in left)
        return next(filter(self.referee.is_open, filter(None, meant)), None)

    def _likeliest(self) -> str | None:
        narrator, targets = self._narrator(()), dict[str, int]()
        for words in self.ask_form("offer").offer:
            with suppress(Unavailable):
                targets[words] = total(narrator.steps(f"target: {words}"))
        return max(targets, key=targets.__getitem__, default=None)


def _restored(was: Fighter, now: Fighter) -> tuple[str, ...]:
    lost = {
        "unhurt": was.hp < was.sheet.hp and now.hp == now.sheet.hp,
        "rested": was.fp < was.sheet.fp and now.fp == now.sheet.fp,
        "on your feet": now.posture is Posture.STANDING is not was.posture,
        "with your points back": now.wp > was.wp and now.sheet.wildcards == was.sheet.wildcards,
    }
    return tuple(word for word, needed in lost.items() if needed)
