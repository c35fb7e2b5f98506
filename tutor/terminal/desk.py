"""The guided check: ask what matters, show each step, and take any change."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder
from tutor.content.ruling_form import Role
from tutor.engine.core.values import changed
from tutor.engine.ruling import Ruling, Subject, roller
from tutor.engine.state.events import Damaged, Rolled
from tutor.rulings import questions, typed_answers
from tutor.rulings.case import Case, Onward
from tutor.rulings.draft import Data
from tutor.rulings.facts import FACTS
from tutor.rulings.questions import Question
from tutor.storage.writing import write_new
from tutor.terminal import asking, desk_help, layout, lookup, ruling_text, side_by_side
from tutor.terminal.console import Console, Quit
from tutor.terminal.layout import BLANK, Line
from tutor.terminal.side_by_side import Column
from tutor.terminal.viewer import launching

_SUBJECTS = {
    Subject.ATTACK: "one blow, from the attack roll to the injury",
    Subject.DEFENSE: "only a defense",
    Subject.DAMAGE: "only damage; or just type it, as in '9 cutting to the arm'",
    Subject.FEINT: "only a feint",
    Subject.ORDER: "who goes first",
    Subject.POOL: "a wildcard pool",
}
_SYNONYMS = {"undo": "back", "exit": "quit", "q": "quit", "?": "help", "hint": "help"}


def save(case: Case, path: Path, replacing: bool = False) -> None:
    """As Markdown or as a ruling file, by the name's ending."""
    if path.suffix.lower() == ".md":
        text = ruling_text.as_markdown(case.situation, case.outcome)
    else:
        text = case.as_file(path.parent)
    write_new(path, text, replacing)


class Desk:
    def __init__(self, console: Console, case: Case, seed: int, has_tables: bool) -> None:
        self._console, self._seed, self._has_tables = console, seed, has_tables
        self._cases = [case]
        self._seen: Column | None = None
        """The ruling as far as it has been shown."""
        self._open = False
        """Whether a question or a roll was waiting then."""
        self._saved: set[Path] = set()
        self._commands: dict[str, Callable[[str], object]] = {
            "back": self._back,
            "show": lambda _: self._show_all(deep=False),
            "why": lambda _: self._show_all(deep=True),
            "facts": lambda _: console.write(desk_help.facts(self.case)),
            "help": lambda _: console.write(desk_help.lines(self.case)),
            "compare": lambda _: console.write(side_by_side.rulebooks(self._ready())),
            "rules": self._change_rules,
            "rule": self._rule,
            "open": lambda words: launching.open_rule(console, self.case.rules, words),
            "save": self._save,
            "markdown": self._markdown,
            "new": self._new,
            "quit": self._quit,
            **{way: partial(self._carry, way) for way in Onward},
        }

    @property
    def case(self) -> Case:
        return self._cases[-1]

    @property
    def _choosing(self) -> bool:
        return "subject" not in self.case.asked

    def converse(self) -> None:
        """Raises `Quit` when the GM leaves."""
        title = layout.heading("The GM's desk", f"{self.case.rules.name} rules")
        self._console.write([BLANK, *title])
        self._console.say(
            "Enter takes the answer in brackets. 'help' shows what else you can type."
        )
        while True:
            question = None if self._choosing else questions.pending(self.case, self._has_tables)
            self._catch_up(question)
            self._console.write([BLANK, *self._prompt(question)])
            words = [*(question.menu if question else ()), *self._commands]
            status = f" GM's desk | {self.case.rules.name} rules | back, help, quit"
            text = self._console.ask(words, status, [fact.words.lower() for fact in FACTS])
            try:
                if not self._command(text):
                    self._go_on(self._heard(question, text))
            except BadInput as error:
                for problem in error.problems:
                    self._console.say(problem[0].upper() + problem[1:], "warn")

    def _prompt(self, question: Question | None) -> list[Line]:
        if self._choosing:
            lines = layout.paragraph("What is in question? [attack]", "title")
            subjects = enumerate(self._subjects(), 1)
            return lines + [[("", f" {n} {one:<8} {_SUBJECTS[one]}")] for n, one in subjects]
        if question is not None:
            usual = f" [{question.default}]" if question.default else ""
            menu = "   ".join(f"{n} {entry}" for n, entry in enumerate(question.menu, 1))
            tip = "   ".join(filter(None, (menu, question.tip)))
            lines = layout.paragraph(question.text + usual, "title")
            return lines + (layout.paragraph(tip, "" if menu else "dim") if tip else [])
        if not isinstance(self.case.outcome, Ruling):
            return layout.paragraph("Change a fact, or take the last one back. [back]", "title")
        if coming := ruling_text.next_roll(self.case.outcome):
            return layout.paragraph(f"{coming} What is the total? [roll for me]", "title")
        onward = "next, swap, " * (not self.case.data.get("fighters"))
        return layout.paragraph(
            f"Change any fact, or type: {onward}compare, save, markdown, new, quit.", "title"
        )

    def _subjects(self) -> list[Subject]:
        pooled = self.case.rules.has("wildcard.pool")
        return [subject for subject in Subject if pooled or subject is not Subject.POOL]

    def _heard(self, question: Question | None, text: str) -> Case:
        case = self.case
        if self._choosing:
            return self._begin(text or Subject.ATTACK)
        if question is not None:
            return typed_answers.answered(case, question, text, self._choose)
        if (need := case.next_roll) is None:
            if not text and not isinstance(case.outcome, Ruling):
                self._back("")
                return self.case
            return typed_answers.told(case, text, self._choose)
        if fold(text) in ("", "r", "roll", "roll for me"):
            return case.rolled(self._seed)
        if not text.strip("0123456789 +,") and text[0].isdigit():
            return case.rolled(text)
        role = list(Role)[roller(case.situation.blow, need.name)]
        return typed_answers.told(case, text, self._choose, role, str(need.name))

    def _begin(self, text: str) -> Case:
        subjects = self._subjects()
        numbered = {str(n): subject for n, subject in enumerate(subjects, 1)}
        named = [one for one in Subject if len(text) > 1 and one.startswith(fold(text))]
        subject = numbered.get(text) or (named[0] if len(named) == 1 else None)
        if subject is None and text.isdecimal():
            raise BadInput(f"the choices go from 1 to {len(subjects)}.")
        if subject is not None:
            only = {} if subject is Subject.ATTACK else {"only": str(subject)}
            return self.case.edited(lambda data: data.update(only), "subject")
        return typed_answers.opened_with(self.case, text, self._choose)

    def _go_on(self, case: Case) -> None:
        if case == self.case:
            return
        # A case that can't be built is turned down here, so the one before it still stands.
        question = questions.pending(case, self._has_tables)
        if question is None or question.before is not None:
            _ = case.outcome
        self._cases.append(case)

    def _choose(self, fighters: list[Data]) -> Data:
        named = {fighter["name"]: fighter for fighter in fighters}
        return named[asking.choose(self._console, "Which fighter?", dict.fromkeys(named, ""))]

    def _catch_up(self, question: Question | None) -> None:
        """Show the steps that are new, or else the figures that have changed."""
        if self._choosing or (question and question.before is None):
            return
        now: Column = (self.case.situation, self.case.outcome)
        if question and question.before is not None and isinstance(now[1], Ruling):
            now = (now[0], _cut_short(now[1], question.before))
        before, self._seen = self._seen, now
        was_open, self._open = self._open, bool(question or self.case.next_roll)
        lines, old = ruling_text.working(*now), ruling_text.working(*before) if before else []
        closing = [] if question or self.case.next_roll else ruling_text.summary(*now)
        both_ruled = before and isinstance(before[1], Ruling) and isinstance(now[1], Ruling)
        went_on = len(lines) > len(old) or question or self.case.next_roll or was_open
        if lines[: len(old)] == old and went_on:
            same_roll = before and ruling_text.next_roll(before[1]) == ruling_text.next_roll(now[1])
            noted = (
                layout.paragraph("Noted.")
                if same_roll and lines == old and before != now and not question
                else []
            )
            self._console.write([*noted, BLANK, *lines[len(old) :], *closing])
        elif before is None or not both_ruled:
            self._console.write([BLANK, *lines, *closing] if before != now else [])
        elif changes := side_by_side.changes(before, now):
            self._console.write([BLANK, *changes, *closing[-2:]])
        elif before[0] != now[0] and not question:
            self._console.say("That changes none of the figures.")
            self._console.write(closing[-2:])

    def _command(self, text: str) -> bool:
        word, _, rest = text.partition(" ")
        word = _SYNONYMS.get(word.lower(), word.lower())
        takes_words = word in ("rule", "rules", "open", "save")
        if word not in self._commands or (rest and not takes_words):
            return False
        self._commands[word](rest.strip())
        return True

    def _ready(self) -> Case:
        question = None if self._choosing else questions.pending(self.case, self._has_tables)
        if self._choosing or (question and question.before is None):
            raise BadInput("there is no ruling yet. Answer this first.")
        return self.case

    def _back(self, _: str) -> None:
        if len(self._cases) == 1:
            raise BadInput("there is nothing to take back.")
        if self._cases.pop().number != self.case.number or self._choosing:
            self._seen = None
        self._console.say("Taken back.")

    def _show_all(self, deep: bool) -> None:
        self._ready()
        assert self._seen is not None
        lines = ruling_text.working(*self._seen, deep=deep)
        self._console.write([BLANK, *lines, *ruling_text.summary(*self._seen)])

    def _change_rules(self, name: str) -> None:
        if not name:
            raise BadInput("say which, as in 'rules book'.")
        self._go_on(changed(self.case, rules=rulebook_finder.rulebook(name)))

    def _rule(self, words: str) -> None:
        lines = lookup.answer(self.case.rules, words, versions=True) if words else None
        self._console.write(lines or layout.paragraph("No rule matches. Try 'rule dodge'."))

    def _carry(self, way: Onward, _: str) -> None:
        if questions.pending(self._ready(), self._has_tables):
            raise BadInput("only a finished exchange can be carried on.")
        self._go_on(self.case.carried(way))
        self._seen = None
        self._console.write([BLANK, *layout.heading(f"Exchange {self.case.number + 1}")])
        for role in Role:
            self._console.say(f"{role.capitalize()}: {desk_help.standing(self.case, role)}")

    def _save(self, name: str) -> None:
        case = self._ready()
        if not name:
            self._console.say("Save it under what name? Enter saves nothing.", "title")
            if not (name := self._console.ask()):
                return
        path = folders.path_of(name.strip("'\""))
        if path.suffix.lower() not in (".md", ".yaml", ".yml"):
            path = path.with_name(f"{path.name}.yaml")
        replacing = path in self._saved
        if path.is_file() and not replacing:
            self._console.say(f"{path} already exists. Replace it? [no]", "title")
            if not (replacing := self._console.ask(["yes", "no"]).lower() in ("y", "yes")):
                return
        save(case, path, replacing)
        self._saved.add(path)
        self._console.say(f"Saved as {path}")

    def _markdown(self, _: str) -> None:
        case = self._ready()
        text = ruling_text.as_markdown(case.situation, case.outcome)
        self._console.write([BLANK, *([("", row)] for row in text.splitlines())])

    def _new(self, _: str) -> None:
        self._cases.append(Case({}, self.case.rules, number=self.case.number + 1))
        self._seen = None

    def _quit(self, _: str) -> None:
        raise Quit


def _cut_short(ruling: Ruling, length: int) -> Ruling:
    """Without what rests on an answer that hasn't been given yet."""
    events = ruling.events[:length]
    rolled = [event.test.name for event in events if isinstance(event, Rolled)]
    verdicts = {name: verdict for name, verdict in ruling.verdicts.items() if name in rolled}
    hurt = any(isinstance(event, Damaged) for event in events)
    return changed(
        ruling, events=events, verdicts=verdicts, next_roll=None, shock=ruling.shock * hurt
    )
