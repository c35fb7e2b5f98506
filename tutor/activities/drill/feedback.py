"""The explanation that follows each kind of drill question."""

from collections.abc import Collection
from fractions import Fraction

from tutor.activities.drill.situation_words import named
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Extra
from tutor.language.words_out import wording
from tutor.language.words_out.explain import Explainer
from tutor.language.words_out.parts import Bar, Bars, Part, Sum, Text
from tutor.language.words_out.templates import percent
from tutor.learning.drills import grading
from tutor.learning.drills.grading import Sharing
from tutor.learning.drills.planning import Outnumbered, Spending, Timing
from tutor.learning.drills.questions import BestDefense, Legal, SpotTheError, Target, WeighedDefense


def _verdict(correct: bool, otherwise: str) -> Text:
    return Text("Right.", "good") if correct else Text(otherwise.strip(), "warn")


def _marks(best: bool, yours: bool) -> str:
    return ", ".join(["best"] * best + ["yours"] * yours)


def _chance(label: str, share: Fraction, note: str = "") -> Bars:
    return Bars((Bar(label, float(share), percent(share), note),))


class Feedback:
    def __init__(self, rules: Rulebook) -> None:
        self._rules, self._explainer = rules, Explainer(rules)

    def _remark(self, text: str, rule: str) -> Text:
        return Text(text, citation=wording.cite(self._rules.rules[rule]), level="detail")

    def _standing(self, pick: WeighedDefense, note: str = "") -> Part:
        if pick.refusal is None:
            return _chance(named(pick.defense), pick.chance, note)
        why = wording.sentence(self._rules, pick.refusal)
        return self._remark(f"{named(pick.defense)}: no. {why}", pick.refusal.rule)

    def _sum(self, pick: WeighedDefense) -> list[Part]:
        parts: list[Part] = [self._explainer.sum(pick.steps, f"Target for {named(pick.defense)}")]
        if Extra.ACROBATIC in pick.defense.extras:
            good, bad = map(self._rules.number, ("defense.acrobatic", "defense.acrobatic.failed"))
            text = f"Then {good:+} or {bad:+} by the Acrobatics roll."
            parts.append(self._remark(text, "defense.acrobatic"))
        return parts

    def best_defense(
        self, question: BestDefense, yours: WeighedDefense, correct: bool
    ) -> list[Part]:
        best = yours if correct else question.best[0]
        lost = f"{float(best.chance - yours.chance) * 100:.1f} percentage points"
        slip = "The rules don't allow that." if yours.refusal else f"That gives up {lost}."
        names = " or ".join(named(pick.defense) for pick in question.best)
        return [
            _verdict(correct, f"{slip} Best was {names}."),
            *self._sum(best),
            *(() if correct or yours.refusal else self._sum(yours)),
            *(self._standing(p, _marks(p in question.best, p is yours)) for p in question.picks),
        ]

    def target(self, question: Target, guess: int, correct: bool) -> list[Part]:
        pick, slip = question.pick, question.slips.get(guess)
        verdict = _verdict(
            correct, f"Not quite. {slip.text + ' ' if slip else ''}The answer is {pick.target}."
        )
        return [verdict, *self._sum(pick)]

    def legal(self, question: Legal, said: Collection[int], correct: bool) -> list[Part]:
        slips = [
            f"{named(p.defense)} isn't allowed" if p.refusal else f"you missed {named(p.defense)}"
            for p in grading.misjudged(question, said)
        ]
        verdict = _verdict(correct, f"Not yet: {'; '.join(slips)}.")
        return [verdict, *(self._standing(pick) for pick in question.picks if pick.refusal)]

    def spot_the_error(self, question: SpotTheError, correct: bool) -> list[Part]:
        rule = question.pick.steps[question.line].rule
        return [
            _verdict(correct, f"Not yet: it is '{self._rules.rules[rule].name}'."),
            *[Text(wording.explanation(self._rules, rule))] * (not correct),
            *self._sum(question.pick),
        ]

    def outnumbered(self, question: Outnumbered, plan: Sharing, correct: bool) -> list[Part]:
        best = plan if plan in question.best else question.best[0]
        lost = float(question.plans[plan] - question.plans[best])
        parts: list[Part] = [_verdict(correct, f"That gives up {lost:.2f} HP on average.")]
        for title, shown in [("Best", best), ("Yours", plan)][: 1 + (plan != best)]:
            parts.append(Text(f"{title}: {float(question.plans[shown]):.2f} HP", "title"))
            for n, defense in enumerate(shown):
                if defense and title == "Best":
                    steps = question.need(shown[:n]).test(defense).steps
                    parts.append(Sum(self._explainer.steps(steps)))
                foe = question.scenes[n].need.world.fighters[0].name
                parts.append(
                    _chance(f"{foe}: {named(defense)}", question.stops(shown[:n], defense))
                )
        return parts

    def spending(self, question: Spending, yours: Timing, correct: bool) -> list[Part]:
        injuries, (need, defense) = question.injuries, question.meetings[0]
        lost, most = float(injuries[yours] - min(injuries.values())), max(injuries.values()) or 1
        parts: list[Part] = [_verdict(correct, f"That gives up {lost:.2f} HP on average.")]
        parts.append(self._explainer.target(need.test(defense)))
        plain, boosted, rescued = question.chances(0)
        for rule, odds in (("wildcard.boost", boosted), ("wildcard.nudge", plain + rescued)):
            name = self._rules.rules[rule].name.lower()
            parts.append(self._remark(f"With a {name} it works {percent(odds)}.", rule))
        bars = (
            Bar(
                str(way),
                float(hp / most),
                f"{float(hp):.2f} HP",
                _marks(way in question.best, way is yours),
            )
            for way, hp in injuries.items()
        )
        return [*parts, Bars(tuple(bars))]
