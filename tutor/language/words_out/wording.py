"""Words for what the engine cites: its rules, steps, notes and refusals."""

from functools import cache
from pathlib import Path

from tutor.coach.hit_odds import Depth
from tutor.coach.odds import Odds
from tutor.content.reading import reader
from tutor.engine.core.rulebook import Note, Rule, Rulebook, Step
from tutor.language.words_out.parts import Citation, Text
from tutor.language.words_out.templates import fill, percent, with_rule


@cache
def phrases() -> dict[str, str]:
    """For the ways that any rule can apply or refuse."""
    return dict(reader.read_own(Path(__file__).with_name("phrases.yaml")))


def citation(rule: Rule) -> str:
    """The document that a rule comes from, the book page beside it, and (R) for a ruling."""
    parts = [rule.cite]
    if rule.page and rule.page != rule.cite:
        parts.append(rule.page if rule.quoted else f"cf. {rule.page}")
    return " ".join([*parts, "(R)"] if rule.ruling else parts)


def explanation(rules: Rulebook, rule: str) -> str:
    return with_rule(rules.rules[rule].text, rules, rule)


def rows(rule: Rule) -> tuple[tuple[str, str], ...]:
    """Its table, each row with what its two figures mean."""
    found = []
    for n, (start, entry) in enumerate(rule.table):
        facts = {"start": start, "entry": int(entry) if entry.lstrip("-").isdigit() else entry}
        key = (not n and rule.says.get("first_key")) or rule.says.get("key", "{start}")
        found.append((fill(key, facts.get), fill(rule.says.get("entry", "{entry}"), facts.get)))
    return tuple(found)


def label(rules: Rulebook, step: Step) -> str:
    rule = rules.rules[step.rule]
    way = str(step.facts.get("phrase", ""))
    template = (rule.says.get(way) or phrases()[way]) if way else rule.label
    facts = {"rule": rule.name, **step.facts}
    return with_rule(template, rules, rule.id, facts) if template else rule.name


def sentence(rules: Rulebook, note: Note) -> str:
    rule, _, way = note.key.partition(":")
    says = rules.rules[rule].says
    template = says[way or "applies"] if not way or way in says else phrases()[way]
    facts = {"rule": rules.rules[rule].name, "rulebook": rules.name, **note.facts}
    if way == "off":
        facts["text"] = explanation(rules, rule)
    if isinstance(order := facts.get("order"), list):
        facts["order"] = ", ".join(f"{name} {speed:g}" for name, speed in order)
    return with_rule(template, rules, rule, facts)


def cite(rule: Rule) -> Citation:
    return Citation(rule.id, citation(rule))


def refusal(rules: Rulebook, note: Note) -> Text:
    return Text(sentence(rules, note), "warn", cite(rules.rules[note.rule]))


def odds_in_brief(odds: Odds | None) -> Text:
    if odds is None:
        return Text("These dice can fall in too many ways for exact odds.")
    grazes = " (counting a miss by 1, which hits the torso)" * odds.grazes
    felling = f", stun {percent(odds.stunned)}, down {percent(odds.down)}"
    return Text(
        f"Before any die: on target {percent(odds.on_target)}{grazes}, past the defense "
        f"{percent(odds.lands)}{felling * (odds.depth is Depth.ALL)}. "
        f"Injury averages {float(odds.expected):.1f} HP."
    )
