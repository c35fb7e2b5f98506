"""The lesson that is made from a house file: what is different at this table."""

from tutor.activities.activity import Activity, as_text
from tutor.activities.player import Player
from tutor.activities.protocol import Offer, Prompt, Reply
from tutor.activities.ruling import side_by_side
from tutor.coach.slices import Slices
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Note, Rulebook
from tutor.engine.core.values import changed
from tutor.language.words_out import rule_cards, wording
from tutor.language.words_out.parts import BREAK, Heading, Part, Text
from tutor.learning.course import DIFFERENCES, DIFFERENCES_TITLE
from tutor.tables import examples


def example_of(rules: Rulebook, id: str) -> Slices[list[Part]]:
    """One exchange under the base rules and under the house's, or nothing if none shows it."""
    if (found := (yield from examples.example(rules, id))) is None:
        return []
    parts: list[Part] = [Text(f"Example: {found.words}")]
    before = f"By the {rules.base} rules" if found.as_the_base else "Without this rule"
    for (situation, outcome), where in ((found.usual, before), (found.ours, "Here")):
        if isinstance(outcome, Note):
            why = wording.refusal(situation.rules, outcome)
            text = "can't be done." if outcome.key.endswith(":off") else f"is refused. {why.text}"
            return [*parts, changed(why, text=f"{where}, that {text}")]
    if (table := side_by_side.what_changed(found.usual, found.ours)) is None:
        return []
    # The sum that is changed, and how it ends. What lies between would bury it.
    rows = tuple(row for row in table.rows if row.section in (table.rows[0].section, "Result"))
    columns = (rules.base, "here") if found.as_the_base else ("without", "with")
    return [*parts, changed(table, columns=columns, rows=rows)]


def _change(rules: Rulebook, id: str) -> list[Part]:
    base, rule = rulebooks.load(rules.base), rules.rules[id]
    parts: list[Part] = []
    if base.uses(id):
        usual = f"Under {base.name}: {wording.explanation(base, id)}"
        parts.append(Text(usual, citation=wording.cite(base.rules[id])))
    here = f"{'Here' if base.uses(id) else 'New here'}: {wording.explanation(rules, id)}"
    return [*parts, Text(here, "teach", wording.cite(rule)), *rule_cards.table_of(rule)]


class Differences(Activity):
    title = DIFFERENCES_TITLE

    def __init__(self, player: Player, demo: bool = False) -> None:
        super().__init__()
        self._player, self._rules, self._demo = player, player.rules, demo
        self._ids, self._told = examples.changes(player.rules), 0
        self._read = True
        if not self._ids:
            raise BadInput(
                f"the {player.rules.name} rules change nothing, so nothing is different."
            )
        self.commands["rule"] = self._rule
        count = f"{len(self._ids)} change{'s' * (len(self._ids) != 1)}"
        self.tell(BREAK, Heading(self.title, f"{count} to the {player.rules.base} rules"))

    def go_on(self) -> Prompt | None:
        if not self._read:
            last = self._told == len(self._ids)
            onward = Offer("go on", "go on", about="Finish" if last else "Next", listed=False)
            keys = f"Press Enter {'to finish' if last else 'for the next'}."
            return Prompt("end", "", (onward,), keys=keys, demo="" if self._demo else None)
        if self._told < len(self._ids):
            self.work(self._tell_the_next())
        else:
            if not self._demo:
                self._player.progress.finish(self._rules.name, DIFFERENCES)
            self.say("Lesson complete. Everything else is as you know it.", "title")
            self.finish()
        return None

    def _tell_the_next(self) -> Slices[None]:
        rules, id = self._rules, self._ids[self._told]
        example = yield from example_of(rules, id)
        self._told, self._read = self._told + 1, False
        heading = Heading(rules.rules[id].name, f"{self._told} of {len(self._ids)}")
        self.tell(BREAK, heading, *_change(rules, id), *[BREAK] * bool(example), *example)

    def take(self, prompt: Prompt, reply: Reply) -> None:
        self._read = not self.typed_command(as_text(prompt, reply))

    def _rule(self, words: str) -> None:
        self.tell(*(rule_cards.looked_up(self._rules, words) or [Text("No rule matches.")]))
