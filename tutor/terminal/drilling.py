"""Putting one drill question, and explaining its answer."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from tutor.content.reading.spelling import plain_dashes
from tutor.engine.core.rulebook import Rulebook, Step
from tutor.engine.state.declarations import Defense
from tutor.language.words_in.vocabulary import split
from tutor.language.words_out import wording
from tutor.language.words_out.templates import percent
from tutor.learning.drills.planning import Outnumbered, Spending, Timing, harm
from tutor.learning.drills.questions import (
    SPEND_RULES,
    BestDefense,
    Legal,
    Pick,
    Question,
    SpotTheError,
    Target,
)
from tutor.terminal import character, drill_text, layout, lookup
from tutor.terminal.console import Console, Quit
from tutor.terminal.drill_text import named
from tutor.terminal.explain import Explainer
from tutor.terminal.layout import BLANK, Line

T = TypeVar("T")
_WORDS = ("rule", "sheet", "why", "help", "quit")
_HELP = "Answer, or type 'rule' and a word, 'sheet', 'why' for the last answer's rules, or 'quit'."
_QUESTION_ROWS = 12
_TIMINGS = {
    Timing.BOOST: "on this defense",
    Timing.NUDGE: "only if this roll needs it",
    Timing.KEEP: "whatever this roll does",
}


class Graded(NamedTuple):
    correct: bool
    rules: list[str]
    """The rules that a right answer showed to be known, or that a wrong one is put down to."""
    lines: list[Line]


def _rules_of(steps: Sequence[Step]) -> list[str]:
    return [step.rule for step in steps]


def _row(label: str, share: Fraction, figure: str, mark: str) -> Line:
    return [("", f"   {label:<30} {layout.bar(share)} {figure}"), ("title", f"  {mark}")]


def _verdict(correct: bool, otherwise: str) -> list[Line]:
    return layout.paragraph("Right.", "good") if correct else layout.paragraph(otherwise, "warn")


class Examiner:
    def __init__(self, console: Console, rules: Rulebook) -> None:
        self._console, self._rules = console, rules
        self._explainer = Explainer(rules, [])
        self._last: list[str] = []
        self._sheet: Callable[[], list[Line]] = list
        self.status = ""

    def put(self, question: Question) -> Graded:
        need = question.scene.need
        self._sheet = lambda: character.sheet(self._rules, need.me)
        scores = not isinstance(question, Target | SpotTheError)
        self._console.write(drill_text.defender(need, scores))
        if not isinstance(question, Outnumbered | Spending):
            self._console.say(drill_text.blow(need))
        match question:
            case BestDefense():
                graded = self._best_defense(question)
            case Target():
                graded = self._target(question)
            case Legal():
                graded = self._legal(question)
            case SpotTheError():
                graded = self._spot_the_error(question)
            case Outnumbered():
                graded = self._outnumbered(question)
            case Spending():
                graded = self._spending(question)
        self._last = graded.rules
        return graded

    def make_room(self) -> None:
        """Let the last answer be read, and asked about, before a question pushes it away."""
        if self._console.overflows(_QUESTION_ROWS):
            while self._inquire(self._console.pause(_WORDS, self.status)):
                pass

    def _ask(
        self, prompt: str, menu: Sequence[str], read: Callable[[str], T | None], how: str
    ) -> T:
        items: list[Line] = [
            [("title", str(n)), ("", f" {entry}")] for n, entry in enumerate(menu, 1)
        ]
        while True:
            self._console.write([BLANK, *layout.paragraph(prompt, "title"), *layout.flowed(items)])
            text = self._console.ask([*menu, *_WORDS], self.status)
            if not self._inquire(text):
                if (answer := read(plain_dashes(text))) is not None:
                    return answer
                self._console.say(how, "warn")

    def _inquire(self, text: str) -> bool:
        word, _, rest = text.lower().partition(" ")
        if word in ("quit", "q", "exit"):
            raise Quit
        if word == "rule":
            self._console.write(
                lookup.answer(self._rules, rest) or layout.paragraph("No rule matches.")
            )
        elif word == "sheet":
            self._console.write(self._sheet())
        elif word == "why" and self._last:
            for id in dict.fromkeys(self._last):
                self._console.write(lookup.show(self._rules, self._rules.rules[id]))
        elif word in ("help", "hint", "why", "?"):
            self._console.say(_HELP)
        return word in (*_WORDS, "hint", "?")

    def _choose(self, prompt: str, menu: Sequence[str]) -> int:
        def read(text: str) -> int | None:
            if re.fullmatch(r"[0-9]{1,3}", text):
                return int(text) - 1 if 1 <= int(text) <= len(menu) else None
            typed = split(text)
            fits = [
                n
                for n, words in enumerate(map(split, menu))
                if typed and all(any(word.startswith(start) for word in words) for start in typed)
            ]
            exact = [n for n in fits if len(split(menu[n])) == len(typed)]
            return (exact or fits)[0] if len(exact or fits) == 1 else None

        return self._ask(
            prompt, menu, read, f"Type a number from 1 to {len(menu)}, or one choice's words."
        )

    def _bars(self, picks: Sequence[Pick], marks: Callable[[Pick], str]) -> list[Line]:
        lines: list[Line] = []
        for pick in picks:
            if pick.refusal is None:
                lines.append(
                    _row(
                        named(pick.defense), pick.chance, f"{percent(pick.chance):>5}", marks(pick)
                    )
                )
            else:
                text = f"{named(pick.defense)}: no. {wording.sentence(self._rules, pick.refusal)}"
                lines += layout.cited(
                    text, wording.citation(self._rules.rules[pick.refusal.rule]), indent=3
                )
        return lines

    def _sum(self, pick: Pick) -> list[Line]:
        lines = self._explainer.sum(pick.steps, f"Target for {named(pick.defense)}")
        if "acrobatic" in pick.defense.extras:
            good, bad = (self._rules.number(f"defense.acrobatic{way}") for way in ("", ".failed"))
            text = f"Then {good:+} or {bad:+} by the Acrobatics roll."
            lines += layout.cited(
                text, wording.citation(self._rules.rules["defense.acrobatic"]), indent=3
            )
        return lines

    def _best_defense(self, question: BestDefense) -> Graded:
        spend = f"at most {question.fatigue} FP" if question.fatigue else "no points"
        prompt = f"Which is likeliest to work? You have room to move, and may spend {spend}."
        yours = question.picks[self._choose(prompt, [named(p.defense) for p in question.picks])]
        best = yours if yours in question.best else question.best[0]
        lost = f"{float(best.chance - yours.chance) * 100:.1f} percentage points"
        slip = "The rules don't allow that." if yours.refusal else f"That gives up {lost}."
        lines = _verdict(
            yours is best,
            f"{slip} Best was {' or '.join(named(p.defense) for p in question.best)}.",
        )
        lines += self._sum(best) + (
            self._sum(yours) if yours is not best and not yours.refusal else []
        )

        def mark(pick: Pick) -> str:
            return ", ".join(["best"] * (pick in question.best) + ["yours"] * (pick is yours))

        refusals = [pick.refusal.rule for pick in question.picks if pick.refusal]
        rules = _rules_of(best.steps) + refusals
        if yours is not best:
            apart = set(_rules_of(best.steps)) ^ set(_rules_of(yours.steps))
            ordered = [rule for rule in _rules_of(best.steps + yours.steps) if rule in apart]
            rules = [yours.refusal.rule] if yours.refusal else ordered or ["defense.acrobatic"]
        return Graded(yours is best, rules, [*lines, BLANK, *self._bars(question.picks, mark)])

    def _target(self, question: Target) -> Graded:
        pick = question.pick

        def read(text: str) -> int | None:
            found = re.fullmatch(r"([+-]?[0-9]{1,3})( or less)?", text)
            return int(found[1]) if found else None

        prompt = f"You choose '{named(pick.defense)}'. What do you need to roll, or less?"
        guess = self._ask(prompt, (), read, "Type a whole number.")
        rules, cause = _rules_of(pick.steps), ""
        left_out = [
            step for step in pick.steps[1:] if step.value and guess == pick.target - step.value
        ]
        elsewhere = [name for name, figure in question.elsewhere.items() if figure == guess]
        if left_out:
            rules = [left_out[0].rule]
            cause = (
                f"You left out: {wording.label(self._rules, left_out[0])} ({left_out[0].value:+})."
            )
        elif elsewhere:
            cause = f"That is the figure under the {elsewhere[0]} rules."
        lines = _verdict(guess == pick.target, f"Not quite: it is {pick.target}. {cause}")
        return Graded(
            guess == pick.target, rules, lines + self._sum(pick) + self._bars([pick], lambda _: "")
        )

    def _legal(self, question: Legal) -> Graded:
        picks = question.picks

        def read(text: str) -> set[int] | None:
            if text.lower() == "none":
                return set()
            digits = re.findall("[0-9]", text)
            numbers = (
                {int(digit) - 1 for digit in digits} if len(set(digits)) == len(digits) else set()
            )
            plain = re.fullmatch(r"([0-9,\s]|and)+", text) and numbers <= set(range(len(picks)))
            return numbers if plain and numbers else None

        prompt = "Which of these may you use now? Type all their numbers."
        said = self._ask(
            prompt, [named(p.defense) for p in picks], read, "Type numbers, such as 1 3."
        )
        wrong = [pick for n, pick in enumerate(picks) if (n in said) != (pick.refusal is None)]

        def rule_for(pick: Pick) -> str:
            extras = pick.defense.extras
            allowing = extras[0].rule if extras else pick.steps[0].rule if pick.steps else ""
            return pick.refusal.rule if pick.refusal else allowing

        slips = [
            f"{named(p.defense)} isn't allowed" if p.refusal else f"you missed {named(p.defense)}"
            for p in wrong
        ]
        lines = _verdict(not wrong, f"Not quite: {'; '.join(slips)}.")
        rules = [rule_for(pick) for pick in wrong or picks]
        return Graded(not wrong, rules, lines + self._bars(picks, lambda _: "allowed"))

    def _spot_the_error(self, question: SpotTheError) -> Graded:
        steps, true = question.pick.steps, question.pick.steps[question.line]
        values = [
            question.shown if n == question.line else step.value for n, step in enumerate(steps)
        ]
        # Names, and not the usual labels, which would spell the sum out.
        menu = [
            f"{self._rules.rules[step.rule].name}: {value:{'+' if n else ''}}"
            for n, (step, value) in enumerate(zip(steps, values, strict=True))
        ]
        defense = named(question.pick.defense)
        prompt = f"The GM makes '{defense}' come to {sum(values)}. Which part is wrong?"
        correct = self._choose(prompt, menu) == question.line
        lines = _verdict(correct, f"Not quite: it is number {question.line + 1}.")
        lines += layout.paragraph(wording.explanation(self._rules, true.rule))
        return Graded(correct, [true.rule], lines + self._sum(question.pick))

    def _outnumbered(self, question: Outnumbered) -> Graded:
        self._console.say("These blows come in order, before any of your defenses come back:")
        for scene, hp in zip(question.scenes, question.harms, strict=True):
            text = f"{drill_text.blow(scene.need)} Unstopped, it averages {float(hp):.1f} HP."
            self._console.write(layout.paragraph(text, indent=3, hang=2))
        plan: tuple[Defense | None, ...] = ()
        for scene in question.scenes:
            options, foe = question.options(plan), scene.need.world.fighters[0].name.lower()
            prompt = f"For the least injury in all, how do you meet the {foe}?"
            plan += (options[self._choose(prompt, list(map(named, options)))],)
        best = plan if plan in question.best else question.best[0]
        yours, least = question.plans[plan], question.plans[best]
        lines = _verdict(plan is best, f"That gives up {float(yours - least):.2f} HP on average.")
        rules: list[str] = []
        for title, shown in {"Best": best, "Yours": plan}.items():
            if title == "Best" or plan is not best:
                lines += layout.paragraph(
                    f"{title}: {float(question.plans[shown]):.2f} HP", "title"
                )
                for n, defense in enumerate(shown):
                    odds = question.stops(shown[:n], defense)
                    if defense and title == "Best":
                        steps = question.need(shown[:n]).test(defense).steps
                        lines, rules = (
                            lines + self._explainer.steps(steps),
                            rules + _rules_of(steps),
                        )
                    foe = question.scenes[n].need.world.fighters[0].name
                    lines.append(_row(f"{foe}: {named(defense)}", odds, f"{percent(odds):>5}", ""))
        limits = (
            "defense.parry.once",
            "defense.parry.repeat",
            "defense.block.once",
            "defense.retreat",
        )
        limited = list(filter(self._rules.has, limits))
        return Graded(plan is best, limited + rules * (plan is best), lines)

    def _spending(self, question: Spending) -> Graded:
        self._console.say("You have one wildcard point and an aspect. Two blows are coming:")
        for need, defense in question.meetings:
            text = (
                f"{drill_text.blow(need)} Unstopped, it averages {float(harm(need)):.1f} HP. "
                f"Your {named(defense)} needs {need.test(defense).target}."
            )
            self._console.write(layout.paragraph(text, indent=3, hang=2))
        prompt = "What takes least injury in all? A point that you keep boosts the second defense."
        ways = list(Timing)
        yours = ways[self._choose(prompt, [f"{way}, {_TIMINGS[way]}" for way in ways])]
        injuries, correct = question.injuries, yours in question.best
        lost = float(injuries[yours] - min(injuries.values()))
        lines = _verdict(correct, f"That gives up {lost:.2f} HP on average.")
        need, defense = question.meetings[0]
        plain, boosted, rescued = question.chances(0)
        lines += self._explainer.target(need.test(defense))
        for rule, odds in (("wildcard.boost", boosted), ("wildcard.nudge", plain + rescued)):
            text = f"With a {self._rules.rules[rule].name.lower()} it works {percent(odds)}."
            lines += layout.cited(text, wording.citation(self._rules.rules[rule]), indent=3)
        for way, hp in injuries.items():
            mark = ", ".join(["best"] * (way in question.best) + ["yours"] * (way is yours))
            lines.append(
                _row(way, hp / (max(injuries.values()) or 1), f"{float(hp):5.2f} HP", mark)
            )
        return Graded(correct, list(SPEND_RULES), lines)
