"""A simulation, set up by a form and run a moment at a time."""

from collections.abc import Iterable
from time import perf_counter

from tutor.browser import table
from tutor.browser.fields import Field, Section, Values, choice
from tutor.coach.stakes import Tactic
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.fights import named_rules
from tutor.fights.loading import FIRST_FIGHT, listed_scenarios
from tutor.language.words_out.parts import Heading, Part, Portable
from tutor.simulation import findings, variants
from tutor.simulation.findings import Findings
from tutor.simulation.trial import Tally, play_out
from tutor.simulation.variants import Variant
from tutor.storage.settings import load_settings

_SECONDS_TO_A_REPORT = 0.15
_SAME = "the same"
_USUAL_FIGHTS, _MOST_FIGHTS = "500", 100_000


class Simulated(Portable, frozen=True):
    done: int
    wanted: int
    findings: Findings
    told: tuple[Part, ...]


def form(values: Values) -> tuple[Section, ...]:
    rules = load_settings().rules or rulebooks.DEFAULT
    fights = {one.id: one.form.title for one in listed_scenarios(table.rules_named(), table.warn)}
    tactics, own = [str(one) for one in Tactic], list(folders.own("sheets"))

    def pick(id: str, label: str, among: Iterable[str], usual: str) -> Field:
        return choice(id, label, values.get(id, ""), {"": usual, **{one: one for one in among}})

    def settings(prefix: str, usual_rules: str, usual: str) -> tuple[Field, ...]:
        return (
            pick(f"{prefix}rules", "Rules", table.rulebook_names(), usual_rules),
            pick(f"{prefix}tactic", "Your tactic", tactics, usual),
            pick(f"{prefix}to-the-end", "Who fights to the end", ("you", variants.EVERYONE), usual),
            Field(f"{prefix}foes", "Number of foes", "number", values.get(f"{prefix}foes", "")),
            *[pick(f"{prefix}as", "Your character", own, usual)] * bool(own),
        )

    first = (
        choice("fight", "Fight", values.get("fight", FIRST_FIGHT), fights, wide=True),
        *settings("", f"yours: {rules}", "as written"),
        Field("fights", "Times to play it", "number", values.get("fights", _USUAL_FIGHTS)),
    )
    return Section("Play this", first), Section(
        "Compare with a change", settings("vs ", _SAME, _SAME)
    )


def _count(text: str, what: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10 and 1 <= int(text) <= _MOST_FIGHTS):
        raise BadInput(f"{what} must be from 1 to {_MOST_FIGHTS:,}, not '{text}'.")
    return int(text)


def _variant(label: str, values: Values) -> Variant:
    path = folders.find("scenario", values.get("fight", FIRST_FIGHT))
    usual = table.rules_named(values.get("rules", ""))
    return variants.build(
        label,
        path,
        named_rules.settled(named_rules.of_file(path), usual, "rules" in values, table.warn),
        table.sheet_named(values["as"]) if "as" in values else None,
        _count(values["foes"], "The number of foes") if "foes" in values else None,
        [values["tactic"]] if "tactic" in values else [],
        [values["to-the-end"]] if "to-the-end" in values else [],
    )


class Simulation:
    def __init__(self, values: Values, seed: int) -> None:
        values = {key: value for key, value in values.items() if value}
        change = {key[3:]: value for key, value in values.items() if key.startswith("vs ")}
        self._variants = [_variant("as it is" if change else "chance", values)]
        if change:
            label = ", ".join(f"{key} {value}" for key, value in change.items())
            self._variants.append(_variant(label, values | change))
        self._wanted = _count(values.get("fights", _USUAL_FIGHTS), "The times to play it")
        self._seed, self._tallies = seed, [Tally() for _ in self._variants]

    def more(self) -> Simulated:
        until, first = perf_counter() + _SECONDS_TO_A_REPORT, self._variants[0]
        results = list(zip(self._variants, self._tallies, strict=True))
        while (done := self._tallies[0].fights) < self._wanted and (
            not done or perf_counter() < until
        ):
            for variant, tally in results:
                tally.add(
                    play_out(variant.scenario, variant.rules, self._seed, range(done, done + 1))
                )
        count = f"{done:,} fights{' each' * (len(results) > 1)}"
        facts = f"{first.rules.name} rules, {count}, seed {self._seed}"
        told = (Heading(first.scenario.form.title, facts), *findings.left_out(self._variants))
        return Simulated(done, self._wanted, findings.of(results), told)
