"""A table, a player's report and the party, in words."""

from collections.abc import Sequence

from tutor.activities.protocol import Request
from tutor.engine.core.rulebook import Rulebook
from tutor.language.words_out import wording
from tutor.language.words_out.parts import BREAK, Heading, Part, Terms, Text
from tutor.tables import reports
from tutor.tables.joined import Table
from tutor.tables.pack import Pack, Task
from tutor.tables.reports import Report

_HOLDS = {"sheets": "sheet", "scenarios": "fight", "lessons": "lesson"}


def contents(pack: Pack) -> str:
    counts = ((len(pack.names(folder)), what) for folder, what in _HOLDS.items())
    held = [f"{count} {what}{'s' * (count != 1)}" for count, what in counts if count]
    house = (
        "its own rules"
        if pack.rules.endswith(("yaml", "yml", "json"))
        else f"the {pack.rules} rules"
    )
    return ", ".join([house, *held])


def request_for(table: Table, task: Task) -> Request:
    if task.activity == "drill":
        return Request("drill", "" if task.name == "drill" else task.name)
    folder = "lessons" if task.activity == "lesson" else "scenarios"
    return Request(task.activity, table.known_as(folder, task.name))


def _readiness(report: Report) -> str:
    if report.ready:
        return "passed the readiness check"
    return f"not ready: {report.lessons_done} of {report.lessons} lessons before the check"


def _weak(report: Report) -> str:
    return "; ".join(f"{one.name} ({one.mistakes})" for one in report.weak)


def report(found: Report) -> list[Part]:
    """All that is in it."""
    rows = {
        "Name": found.name,
        "Table": found.table or "none",
        "Rules": found.rules,
        "Written": found.written.replace("T", " ").replace("+00:00", " UTC"),
        "Ready": f"{_readiness(found)}",
        "Answers": f"{found.correct} right of {found.answers}",
        "Missed": _weak(found) or "nothing lately",
    }
    return [Terms(tuple(rows.items()))]


def player(found: Report, rules: Rulebook, party: Sequence[Report]) -> list[Part]:
    alike = {rules.name, *(one.rules for one in party)} == {found.rules}
    other = f", under the {found.rules} rules" * (not alike)
    if len({one.table for one in party}) > 1:
        other += f", at {found.table or 'no table'}"
    told = f"{found.name}: {_readiness(found)}{other}, as of {found.written[:10]}."
    wrong = f"Gets wrong: {_weak(found)}." if found.weak else "Nothing missed lately."
    if not found.answers:
        wrong = "No question answered yet."
    return [
        Text(told, "good" if found.ready else "warn", level="item"),
        Text(wrong, level="detail"),
    ]


def summary(party: Sequence[Report]) -> Heading:
    return Heading("The party", f"{sum(one.ready for one in party)} of {len(party)} ready")


def to_go_over(party: Sequence[Report], rules: Rulebook) -> list[Part]:
    """In the GM's own rulebook's words, where it is the one that the players used."""
    parts: list[Part] = []
    same = all(one.rules == rules.name for one in party)
    for n, (weak, players) in enumerate(reports.to_go_over(party), 1):
        rule = rules.rules[weak.rule] if same and rules.has(weak.rule) else None
        told = f"{n} {rule.name if rule else weak.name}, for {', '.join(players)}."
        parts.append(Text(told, citation=wording.cite(rule) if rule else None, level="item"))
        parts += [Text(wording.explanation(rules, rule.id), level="detail")] if rule else []
    return [BREAK, Text("Go over at the table", "title"), *parts] if parts else []
