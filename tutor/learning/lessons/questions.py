"""Putting one of a lesson's questions: drawing its figures, and having the engine rule on them."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from string import Template
from typing import cast

from tutor.content import ruling_files
from tutor.content.prose import Paragraph
from tutor.content.question_form import CaseForm, QuestionForm
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.reader import Document
from tutor.content.reading.spelling import fold
from tutor.engine.core.rulebook import Note, Refused, Rulebook, Step, total
from tutor.engine.core.terms import Outcome, RollName
from tutor.engine.core.values import changed
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.derived_scores import coming_shock, move_steps
from tutor.engine.ruling import Ruling, Situation, rule_on
from tutor.engine.state.declarations import Defense
from tutor.engine.state.events import Noted, Rolled
from tutor.fights.narration import Narrator, Unavailable
from tutor.fights.outputs import YES_OR_NO, Exercise
from tutor.fights.referee import Referee
from tutor.language.words_in.order_reader import Reader
from tutor.language.words_out import wording
from tutor.learning.lessons import exercises
from tutor.orders.menus import Unreadable
from tutor.orders.order import Order

_DRAWS = 30


class _Tie(Exception):
    """These figures leave no one best answer."""


def cases(form: QuestionForm, referee: Referee) -> list[CaseForm]:
    """The ways that a question can go under these rules, which may be none."""
    narrator = Narrator(referee)
    return list(filter(narrator.holds, form.cases or [CaseForm()])) * narrator.holds(form)


def draw(
    form: QuestionForm,
    case: CaseForm,
    referee: Referee,
    pick: Random,
    unmet: Collection[str] = (),
    unlike: Sequence[Exercise] = (),
) -> Exercise:
    """With figures, and if possible an answer, that `unlike` haven't. Raises `BadInput`."""
    drawn: list[Exercise] = []
    for _ in range(_DRAWS):
        ranges = {fold(name): one for name, one in (form.figures | case.figures).items()}.items()
        figures = {name: pick.choice(cast(Sequence[object], values)) for name, values in ranges}
        try:
            exercise = _Posed(form, figures, referee, unmet).exercise()
        except _Tie:
            continue
        drawn.append(exercise)
        if all(exercise.ask != old.ask for old in unlike):
            if exercise.options or not unlike or exercise.answer != unlike[-1].answer:
                return exercise
    if not drawn:
        raise BadInput("its figures never leave one defense clearly best.")
    return next((one for one in drawn if all(one.ask != old.ask for old in unlike)), drawn[0])


def _text_of(figure: object) -> str:
    return "" if figure is None else str(figure)


def _with_figures(data: object, figures: Mapping[str, object]) -> object:
    if isinstance(data, dict):
        return {key: _with_figures(value, figures) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_figures(item, figures) for item in data]
    if not isinstance(data, str):
        return data
    for name in Template(data).get_identifiers():
        if fold(name) not in figures:
            raise BadInput(one_of(name, figures, "figure"))
        if data == f"${name}":
            others = {key: value for key, value in figures.items() if key != fold(name)}
            return _with_figures(figures[fold(name)], others)
    used = Template(data).get_identifiers()
    return Template(data).safe_substitute(
        {n: _text_of(_with_figures(f"${n}", figures)) for n in used}
    )


class _Posed:
    """A question with its figures drawn."""

    def __init__(
        self,
        form: QuestionForm,
        figures: Mapping[str, object],
        referee: Referee,
        unmet: Collection[str],
    ) -> None:
        self._form, self._figures, self._unmet = form, figures, unmet
        self._rules, self._narrator = referee.rules, Narrator(referee)
        self._data = _with_figures(form.ruling, figures)

    def _text(self, text: str) -> str:
        return _text_of(_with_figures(text, self._figures))

    def _tell(self, passage: Sequence[Paragraph]) -> list[str]:
        told = self._narrator.tell(one.but(text=self._text(one.text)) for one in passage)
        if self._narrator.dropped:
            raise BadInput(f"a figure is missing for '{self._narrator.dropped[0][:50]}'.")
        return [" ".join(text.split()) for text in told]

    def _situation(self, rules: Rulebook) -> Situation:
        situation = ruling_files.build(Document.of(self._data), rules)
        attacker = situation.world.fighters[situation.blow.attacker]
        # Their turn has begun, so any recent injury is now shock.
        shock = total(coming_shock(rules, attacker)) or attacker.shock
        world = situation.world.with_fighter(changed(attacker, shock=shock))
        return changed(situation, world=world)

    def exercise(self) -> Exercise:
        form, ruling, refusal = self._form, None, None
        if self._data:
            situation = self._situation(self._rules)
            need = DefenseNeed(
                self._rules, situation.world, situation.blow.defender, situation.blow
            )
            self._narrator = changed(self._narrator, need=need)
            try:
                ruling = rule_on(situation)
            except Refused as refused:
                refusal = refused.note
            else:
                self._narrator = changed(self._narrator, events=ruling.events)
        if refusal and form.whether != ("allowed",):
            raise BadInput(f"its ruling is refused: {wording.sentence(self._rules, refusal)}")
        if not (ask := self._tell(form.ask)):
            raise BadInput("it asks nothing.")
        try:
            exercise = self._answered(ask, ruling, refusal)
        except (Unavailable, Unreadable) as error:
            raise BadInput(f"its ruling gives no '{self._text(form.answer or '')}'.") from error
        return changed(exercise, teach=self._tell(form.teach))

    def _answered(self, ask: list[str], ruling: Ruling | None, refusal: Note | None) -> Exercise:
        if self._form.whether == ("allowed",):
            answer, remarks = YES_OR_NO[refusal is not None], {"yes": refusal} if refusal else {}
            used = [note.rule for note in remarks.values()]
            return Exercise(ask, frozenset([answer]), used, YES_OR_NO, remarks=remarks)
        if self._form.whether:
            return exercises.yes_or_no(ask, self._form.whether, self._narrator)
        wanted = self._text(self._form.answer or "").lower()
        if wanted in ("allowed", "best"):
            return self._among_defenses(ask, wanted == "best")
        if ruling and wanted == "first":
            names = tuple(fighter.name for fighter in ruling.world.fighters)
            return Exercise(ask, frozenset([names[ruling.world.order[0]]]), ["turn.order"], names)
        if ruling and wanted.endswith(" outcome"):
            return self._outcome(ask, ruling, wanted.removesuffix(" outcome"))
        answer_now, steps = self._number(self._rules, ruling, wanted)

        def under(other: Rulebook) -> Sequence[Step]:
            return self._number(other, rule_on(self._situation(other)), wanted)[1]

        traps = [trap.but(answer=self._text(trap.answer)) for trap in self._form.traps]
        return exercises.number(
            ask, answer_now, steps, wanted, traps, self._narrator, under, self._unmet
        )

    def _number(
        self, rules: Rulebook, ruling: Ruling | None, wanted: str
    ) -> tuple[int, Sequence[Step]]:
        name, _, part = wanted.rpartition(" ")
        figure: object = None
        steps: Sequence[Step] = ()
        if ruling is None or rules.uses(wanted):
            figure = (
                rules.ratio(wanted) if rules.uses(wanted) and rules.rules[wanted].value else None
            )
        elif part == "target" and name in ruling.verdicts:
            steps = ruling.verdicts[RollName(name)].test.steps
        elif wanted == "move":
            steps = move_steps(rules, ruling.defender)
        elif wanted == "hp":
            figure = ruling.defender.hp
        elif name.startswith("noted "):
            notes = (e.note for e in ruling.events if isinstance(e, Noted))
            figure = next((n.facts.get(part) for n in notes if n.key == name[6:]), None)
        else:
            narrator = changed(self._narrator, events=ruling.events)
            figure, steps = narrator.figure(f"last: {wanted}"), narrator.steps(f"last: {wanted}")
        if not isinstance(figure := total(steps) if steps else figure, int):
            raise Unavailable
        return figure, steps

    def _outcome(self, ask: list[str], ruling: Ruling, name: str) -> Exercise:
        rolls = (e for e in ruling.events if isinstance(e, Rolled) and e.test.name == name)
        if (rolled := next(rolls, None)) is None:
            raise Unavailable
        result, options = rolled.result, tuple(map(str, Outcome))
        why = {str(result.outcome): Note(f"{result.rule}:why", {})}
        remarks = {} if result.rule == "roll.success" else why
        return Exercise(ask, frozenset(why), [result.rule], options, remarks=remarks)

    def _among_defenses(self, ask: list[str], best: bool) -> Exercise:
        if not isinstance(need := self._narrator.need, DefenseNeed):
            raise Unavailable
        remarks: dict[str, Note | int] = {}
        used: list[str] = []
        for option in self._form.options:
            order = Reader(need, need.who).read(option)
            if not isinstance(order, Order) or not isinstance(defense := order.answer, Defense):
                raise BadInput(f"'{option}' isn't a defense.")
            if not all(self._rules.has(extra.rule) for extra in defense.extras):
                continue
            try:
                need.check(defense)
            except Refused as refused:
                remarks[option] = refused.note
                used.append(refused.note.rule)
            else:
                remarks[option] = need.test(defense).target
                used += [step.rule for step in need.test(defense).steps] * best
        legal = {option: n for option, n in remarks.items() if isinstance(n, int)}
        if not best:
            refusals = {option: note for option, note in remarks.items() if option not in legal}
            return Exercise(ask, frozenset(legal), used, tuple(remarks), True, remarks=refusals)
        highest = [option for option, n in legal.items() if n == max(legal.values())]
        if len(highest) != 1:
            raise _Tie
        return Exercise(ask, frozenset(highest), used, tuple(remarks), remarks=remarks)
