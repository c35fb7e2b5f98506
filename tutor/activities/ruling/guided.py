"""The guided check: ask what matters, show each step, and take any change."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from tutor.activities.activity import Activity, as_text, command_name
from tutor.activities.choosing import chosen, list_prompt
from tutor.activities.protocol import Offer, Prompt, Reply, Takes
from tutor.activities.ruling import desk_help, ruling_words, side_by_side
from tutor.activities.ruling.side_by_side import Column
from tutor.content import folders
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder
from tutor.content.ruling_form import Role
from tutor.engine.core.dice import Roll
from tutor.engine.core.values import changed
from tutor.engine.ruling import Ruling, Subject
from tutor.engine.state.events import Damaged, Rolled
from tutor.language.words_in import rule_search
from tutor.language.words_out import rule_cards
from tutor.language.words_out.explain import PURPOSE, Explainer
from tutor.language.words_out.parts import BREAK, Heading, OpenSource, Text, Verbatim
from tutor.rulings import questions, subjects, typed_answers
from tutor.rulings.case import Case, Onward, roll_for
from tutor.rulings.draft import Data
from tutor.rulings.facts import FACTS
from tutor.rulings.question import Question
from tutor.rulings.typed_answers import Chooser
from tutor.storage.writing import write_new

_SUBJECTS: dict[str, str] = {
    Subject.ATTACK: "one blow, from the attack roll to the injury",
    Subject.DEFENSE: "only a defense",
    Subject.DAMAGE: "only damage; or just type it, as in '9 cutting to the arm'",
    Subject.FEINT: "only a feint",
    Subject.ORDER: "who goes first",
    Subject.POOL: "a wildcard pool",
    subjects.FALL: "a fall from a height",
    subjects.BLAST: "an explosion",
    Subject.STRUGGLE: "a takedown, a pin, a choke or breaking free",
}
T = TypeVar("T")
_ROLL_IT = ("", "r", "roll", "roll for me")
_SYNONYMS = {"undo": "back", "hint": "help"}


def save_ruling(case: Case, path: Path, replacing: bool = False) -> None:
    """As Markdown or as a ruling file, by the name's ending."""
    if path.suffix.lower() == ".md":
        text = ruling_words.as_markdown(case.situation, case.outcome)
    else:
        text = case.as_file(path.parent)
    write_new(path, text, replacing)


class _SeveralFighters(Exception):
    def __init__(self, names: list[str]) -> None:
        self.names = names


class GuidedRuling(Activity):
    title = "GM's desk"

    def __init__(self, case: Case, seed: int, has_tables: bool) -> None:
        super().__init__()
        self._seed, self._has_tables = seed, has_tables
        self._cases = [case]
        self._seen: Column | None = None
        """The ruling as far as it has been shown."""
        self._open = False
        """Whether a question or a roll was waiting then."""
        self._saved: set[Path] = set()
        self._first: tuple[Prompt, Callable[[Reply], None]] | None = None
        """A side question that comes before the ruling's own, and what to do with its answer."""
        commands: dict[str, Callable[[str], object]] = {
            "back": self._back,
            "show": lambda _: self._show_all(deep=False),
            "why": lambda _: self._show_all(deep=True),
            "facts": lambda _: self.tell(*desk_help.facts(self.case)),
            "help": lambda _: self.tell(*desk_help.what_can_be_typed(self.case)),
            "compare": lambda _: self.tell(*side_by_side.under_each_rulebook(self._ready())),
            "rules": self._change_rules,
            "rule": self._rule,
            "open": self._open_source,
            "save": self._save,
            "markdown": self._markdown,
            "new": self._new,
            **{str(way): partial(self._carry, way) for way in Onward},
        }
        self.commands |= {name: partial(self._trying, run) for name, run in commands.items()}
        how = "Enter takes the answer in brackets. 'help' shows what else you can type."
        heading = Heading("The GM's desk", f"{case.rules.name} rules")
        self.tell(BREAK, heading, Text(how, keyboard=True))

    @property
    def case(self) -> Case:
        return self._cases[-1]

    @property
    def _choosing(self) -> bool:
        return "subject" not in self.case.asked

    def _pending(self) -> Question | None:
        return None if self._choosing else questions.pending(self.case, self._has_tables)

    def go_on(self) -> Prompt:
        if self._first is not None:
            return self._first[0]
        question = self._pending()
        self._catch_up(question)
        status = (self.title, f"{self.case.rules.name} rules", "back, help, quit")
        words = tuple(fact.words.lower() for fact in FACTS)
        return changed(self._prompt(question), status=status, words=words)

    def _prompt(self, question: Question | None) -> Prompt:
        if self._choosing:
            offers = (Offer(str(one), str(one), about=_SUBJECTS[one]) for one in self._subjects())
            return Prompt("subject", "What is in question?", tuple(offers), default="attack")
        if question is not None:
            options = tuple(Offer(str(entry), str(entry)) for entry in question.menu)
            kind: Takes = "pick" if options else "number" if question.figure else "words"
            asked = Prompt(question.key, question.text, options, takes=(kind,), tip=question.tip)
            return changed(asked, default=str(question.default))
        if not isinstance(self.case.outcome, Ruling):
            text = "Change a fact, or take the last one back."
            return Prompt("refused", text, takes=("words",), default="back")
        if coming := ruling_words.next_roll(self.case.outcome):
            return _dice_prompt(coming)
        onward = "next, swap, " * (not self.case.data.get("fighters"))
        text = f"Change any fact, or type: {onward}compare, save, markdown, new, quit."
        return Prompt("ruled", text, takes=("words",))

    def take(self, prompt: Prompt, reply: Reply) -> None:
        if self._first is not None:
            self._trying(self._first[1], reply)
        elif not self.typed_command(text := as_text(prompt, reply)):
            self._trying(self._hear_facts, text)

    def _trying(self, act: Callable[[T], object], given: T) -> None:
        self._first = None
        try:
            act(given)
        except BadInput as error:
            for problem in error.problems:
                self.say(problem[0].upper() + problem[1:], "warn")

    def _hear_facts(self, text: str, fighter: str | None = None) -> None:
        def choose(fighters: list[Data]) -> Data:
            named = {one["name"]: one for one in fighters}
            if fighter not in named:
                raise _SeveralFighters(list(named))
            return named[fighter]

        try:
            self._adopt(self._heard(self._pending(), text, choose))
        except _SeveralFighters as several:
            self._ask_which(
                text, list_prompt("fighter", "Which fighter?", dict.fromkeys(several.names, ""))
            )

    def _ask_which(self, text: str, prompt: Prompt) -> None:
        def answered(reply: Reply) -> None:
            # It is asked again if the reply makes no sense.
            self._first = prompt, answered
            name, self._first = chosen(prompt, reply), None
            if name == "quit":
                self.leave()
            else:
                self._hear_facts(text, name)

        self._first = prompt, answered

    def _subjects(self) -> list[str]:
        has = self.case.rules.has
        return [one for one in _SUBJECTS if one not in subjects.RULES or has(subjects.RULES[one])]

    def _heard(self, question: Question | None, text: str, choose: Chooser) -> Case:
        case = self.case
        if self._choosing:
            return self._begin(text or Subject.ATTACK, choose)
        if question is not None:
            return typed_answers.answered(case, question, text, choose)
        if (need := case.next_roll) is None:
            if not text and not isinstance(case.outcome, Ruling):
                self._back("")
                return self.case
            return typed_answers.told(case, text, choose)
        if fold(text) in _ROLL_IT:
            return case.rolled(self._seed)
        if not text.strip("0123456789 +,") and text[0].isdigit():
            return case.rolled(text)
        role = list(Role)[min(need.who, 1)]
        return typed_answers.told(case, text, choose, role, str(need.name))

    def _begin(self, text: str, choose: Chooser) -> Case:
        numbered = {str(n): subject for n, subject in enumerate(self._subjects(), 1)}
        named = [one for one in _SUBJECTS if len(text) > 1 and one.startswith(fold(text))]
        subject = numbered.get(text) or (named[0] if len(named) == 1 else None)
        if subject is None and text.isdecimal():
            raise BadInput(f"the choices go from 1 to {len(numbered)}.")
        if subject is not None:
            marks = ("subject", *[questions.FALL] * (subject == subjects.FALL))
            return self.case.edited(lambda data: data.update(subjects.opening(subject)), *marks)
        return typed_answers.opened_with(self.case, text, choose)

    def _adopt(self, case: Case) -> None:
        if case == self.case:
            return
        # A case that can't be built is turned down here, so the one before it still stands.
        question = questions.pending(case, self._has_tables)
        if question is None or question.before is not None:
            _ = case.outcome
        self._cases.append(case)

    def _catch_up(self, question: Question | None) -> None:
        """Show the steps that are new, or else the figures that have changed."""
        if self._choosing or (question and question.before is None):
            return
        now: Column = (self.case.situation, self.case.outcome)
        if question and question.before is not None and isinstance(now[1], Ruling):
            now = (now[0], _cut_short(now[1], question.before))
        before, self._seen = self._seen, now
        was_open, self._open = self._open, bool(question or self.case.next_roll)
        lines, old = ruling_words.working(*now), ruling_words.working(*before) if before else []
        closing = [] if question or self.case.next_roll else ruling_words.summary(*now)
        both_ruled = before and isinstance(before[1], Ruling) and isinstance(now[1], Ruling)
        went_on = len(lines) > len(old) or question or self.case.next_roll or was_open
        if lines[: len(old)] == old and went_on:
            same_roll = before and ruling_words.next_roll(before[1]) == ruling_words.next_roll(
                now[1]
            )
            noted = same_roll and lines == old and before != now and not question
            self.tell(*[Text("Noted.")] * bool(noted), BREAK, *lines[len(old) :], *closing)
        elif before is None or not both_ruled:
            self.tell(*([BREAK, *lines, *closing] if before != now else []))
        elif changes := side_by_side.what_changed(before, now):
            self.tell(BREAK, changes, *closing[-2:])
        elif before[0] != now[0] and not question:
            self.tell(Text("That changes none of the figures."), *closing[-2:])

    def typed_command(self, text: str) -> bool:
        word, _, rest = text.partition(" ")
        word = _SYNONYMS.get(word.lower(), command_name(word))
        takes_words = word in ("rule", "rules", "open", "save")
        return (takes_words or not rest) and super().typed_command(f"{word} {rest}")

    def _ready(self) -> Case:
        question = self._pending()
        if self._choosing or (question and question.before is None):
            raise BadInput("there is no ruling yet. Answer this first.")
        return self.case

    def _back(self, _: str) -> None:
        if len(self._cases) == 1:
            raise BadInput("there is nothing to take back.")
        if self._cases.pop().number != self.case.number or self._choosing:
            self._seen = None
        self.say("Taken back.")

    def _show_all(self, deep: bool) -> None:
        self._ready()
        assert self._seen is not None
        lines = ruling_words.working(*self._seen, deep=deep)
        self.tell(BREAK, *lines, *ruling_words.summary(*self._seen))

    def _change_rules(self, name: str) -> None:
        if not name:
            raise BadInput("say which, as in 'rules book'.")
        self._adopt(changed(self.case, rules=rulebook_finder.rulebook(name)))

    def _rule(self, words: str) -> None:
        found = rule_cards.looked_up(self.case.rules, words, versions=True) if words else None
        self.tell(*(found or [Text("No rule matches. Try 'rule dodge'.")]))

    def _open_source(self, words: str) -> None:
        rules = self.case.rules
        self.tell(OpenSource(rule_search.to_open(rules, words).id, rules.reference))

    def _carry(self, way: Onward, _: str) -> None:
        if questions.pending(self._ready(), self._has_tables):
            raise BadInput("only a finished exchange can be carried on.")
        self._roll_between(way, (), 0)

    def _roll_between(self, way: Onward, rolls: tuple[Roll, ...], told: int) -> None:
        """Ask for each roll that the start of a turn brings, and then begin the next exchange."""
        play, need = self.case.between(way, rolls)
        explainer = Explainer(play.rules, [fighter.name for fighter in play.world.fighters])
        if rolls or need:
            explainer.already_shown = next(
                (e.test for e in play.events[told:] if isinstance(e, Rolled)), None
            )
            self.tell(BREAK, *explainer.parts(play.events[told:]))
        if need is None or need.test is None:
            self._begin_next(self.case.carried(way, rolls))
            return
        self.tell(*explainer.before_roll(need.test))
        prompt = _dice_prompt(f"{need.me.name} rolls {need.count}d {PURPOSE[need.name]}.")

        def answered(reply: Reply) -> None:
            if self.typed_command(text := as_text(prompt, reply)):
                return
            self._first = prompt, answered
            seed = self._seed - self.case.number - 1
            roll, self._first = roll_for(need, seed if fold(text) in _ROLL_IT else text), None
            self._roll_between(way, (*rolls, roll), len(play.events))

        self._first = prompt, answered

    def _begin_next(self, case: Case) -> None:
        self._adopt(case)
        self._seen = None
        self.tell(BREAK, Heading(f"Exchange {self.case.number + 1}"))
        for role in Role:
            self.say(f"{role.capitalize()}: {desk_help.state_of_fighter(self.case, role)}")

    def _ask_first(self, question: str, default: str, answered: Callable[[str], None]) -> None:
        prompt = Prompt("saving", question, takes=("words",), lead=(), default=default)
        self._first = prompt, lambda reply: answered(as_text(prompt, reply))

    def _save(self, name: str) -> None:
        self._ready()
        if name:
            self._save_as(name)
        else:
            self._ask_first("Save it under what name? Enter saves nothing.", "", self._save_as)

    def _save_as(self, name: str) -> None:
        if not name:
            return
        path = folders.path_of(name.strip("'\""))
        if path.suffix.lower() not in (".md", ".yaml", ".yml"):
            path = path.with_name(f"{path.name}.yaml")

        def write(agreed: str) -> None:
            if agreed.lower() in ("y", "yes"):
                save_ruling(self.case, path, replacing=path.is_file())
                self._saved.add(path)
                self.say(f"Saved as {path}")

        if path.is_file() and path not in self._saved:
            self._ask_first(f"{path} already exists. Replace it?", "no", write)
        else:
            write("yes")

    def _markdown(self, _: str) -> None:
        case = self._ready()
        self.tell(BREAK, Verbatim(ruling_words.as_markdown(case.situation, case.outcome)))

    def _new(self, _: str) -> None:
        self._cases.append(Case({}, self.case.rules, number=self.case.number + 1))
        self._seen = None


def _dice_prompt(coming: str) -> Prompt:
    text, roll = f"{coming} What is the total?", Offer("roll", "roll for me", listed=False)
    return Prompt("dice", text, (roll,), takes=("number", "pick"), default=roll.label)


def _cut_short(ruling: Ruling, length: int) -> Ruling:
    """Without what rests on an answer that hasn't been given yet."""
    events = ruling.events[:length]
    rolled = [event.test.name for event in events if isinstance(event, Rolled)]
    verdicts = {name: verdict for name, verdict in ruling.verdicts.items() if name in rolled}
    hurt = any(isinstance(event, Damaged) for event in events)
    return changed(
        ruling, events=events, verdicts=verdicts, next_roll=None, shock=ruling.shock * hurt
    )
