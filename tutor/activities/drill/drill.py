"""A run of drill questions."""

from tutor.activities.activity import Activity, picked, unsuited
from tutor.activities.drill import drill_prompts
from tutor.activities.drill.feedback import Feedback
from tutor.activities.player import Player
from tutor.activities.protocol import Number, Pick, Prompt, Reply, Words
from tutor.activities.typed_options import typed_reply
from tutor.content.reading.errors import BadInput
from tutor.engine.core.values import changed
from tutor.engine.state.fighter import Fighter
from tutor.language.words_out import rule_cards, sheet_words
from tutor.language.words_out.parts import BREAK, Heading, Part, Text
from tutor.learning.drills import grading, questions, selection
from tutor.learning.drills.grading import Graded, Sharing
from tutor.learning.drills.planning import Outnumbered, Spending, Timing
from tutor.learning.drills.questions import BestDefense, Kind, Legal, SpotTheError, Target
from tutor.learning.drills.selection import Selected, Selector
from tutor.learning.drills.situations import Character

USUAL_COUNT = 10
_EARLY = "This keeps to the basics, from lesson 2. Lessons add more."
_HELP = "Answer, or type 'rule' and a word, 'sheet', 'why' for the last answer's rules, or 'quit'."


class Drill(Activity):
    title = "Drill"

    def __init__(
        self,
        player: Player,
        seed: int,
        kinds: list[Kind] | None = None,
        count: int = USUAL_COUNT,
        character: Character | None = None,
    ) -> None:
        super().__init__()
        self._rules, self._progress, self._count = player.rules, player.progress, count
        possible = questions.kinds(self._rules, character)
        if not set(kinds or ()) <= set(possible):
            raise BadInput(selection.why_no_spending(self._rules, character))
        if kinds is None and not player.settings.everything:
            kinds = [kind for kind in possible if kind not in player.attainment.unmet_drills]
        self._selector = Selector(
            self._rules, self._progress, seed, kinds or possible, count, character, player.unmet
        )
        self._missed: list[tuple[Selected, list[str]]] = []
        """Each comes back once, with new figures, after the last question."""
        self._marks: list[Graded] = []
        self._asked: Selected | None = None
        self._plan: Sharing = ()
        self._you: Fighter | None = None
        self.commands |= {"rule": self._rule, "sheet": self._sheet, "why": self._why}
        self.commands["help"] = lambda _: self.say(_HELP)
        self.commands["hint"] = lambda _: self.say("No hints in a drill. Every miss is explained.")
        self.tell(BREAK, Heading("Defense drill", f"{self._rules.name} rules, seed {seed}"))
        if player.unmet and "three-defenses" not in (one.id for one in player.attainment.known):
            self.tell(Text(_EARLY, "dim"), Text("So does --all.", "dim", keyboard=True))

    def go_on(self) -> Prompt | None:
        right = sum(mark.correct for mark in self._marks[: self._count])
        number = len(self._marks) + 1
        if number > self._count + len(self._missed):
            self.tell(Text("'progress' shows what you know so far.", keyboard=True))
            self.finish()
            return None
        again = number - self._count
        place = f"Question {number} of {self._count}"
        place = f"Second try {again} of {len(self._missed)}" if again > 0 else place
        lead: list[Part] = []
        if self._asked is None:
            selector = self._selector
            asked = (
                selector.again(*self._missed[again - 1])
                if again > 0
                else selector.question(number - 1)
            )
            self._asked, self._plan, self._you = asked, (), asked.question.scene.need.me
            rules = self._rules.rules
            note = f"reviewing: {rules[asked.focus].name}" if asked.focus else ""
            lead = [BREAK, Heading(place, note), *drill_prompts.setting(asked.question)]
        prompt = drill_prompts.prompt_for(self._asked.kind, self._asked.question, self._plan)
        status = (self.title, place.lower(), f"{right} right", "help")
        return changed(prompt, lead=tuple(lead) or (BREAK,), status=status)

    def _tell_the_score(self) -> None:
        first, second = self._marks[: self._count], self._marks[self._count :]
        if len(first) == self._count and not second:
            onward = " Now the misses again, with new figures." * bool(self._missed)
            right = sum(mark.correct for mark in first)
            self.tell(BREAK, Text(f"{right} of {self._count} right.{onward}", "title"))
        elif second and len(second) == len(self._missed):
            right = sum(mark.correct for mark in second)
            self.tell(BREAK, Text(f"Second tries: {right} of {len(second)} right.", "title"))

    def take(self, prompt: Prompt, reply: Reply) -> None:
        if isinstance(reply, Words):
            if self.typed_command(reply.text.strip()):
                return
            reply = typed_reply(prompt, reply.text.strip())
        if isinstance(reply, Number) and "number" in prompt.takes:
            self._grade([reply.value])
        elif isinstance(reply, Pick) and prompt.options:
            self._grade([prompt.options.index(offer) for offer in picked(prompt, reply)])
        else:
            raise unsuited(reply)

    def _grade(self, said: list[int]) -> None:
        """`said` holds a guess, or the places of the options that were picked."""
        assert self._asked is not None
        question, words = self._asked.question, Feedback(self._rules)
        match question:
            case BestDefense():
                graded = grading.best_defense(question, question.picks[said[0]])
                told = words.best_defense(question, question.picks[said[0]], graded.correct)
            case Target():
                graded = grading.target(question, said[0])
                told = words.target(question, said[0], graded.correct)
            case Legal():
                graded = grading.legal(question, said)
                told = words.legal(question, said, graded.correct)
            case SpotTheError():
                graded = grading.spot_the_error(question, said[0])
                told = words.spot_the_error(question, graded.correct)
            case Outnumbered():
                self._plan += (question.options(self._plan)[said[0]],)
                if len(self._plan) < len(question.scenes):
                    return
                graded = grading.outnumbered(question, self._plan)
                told = words.outnumbered(question, self._plan, graded.correct)
            case Spending():
                graded = grading.spending(question, list(Timing)[said[0]])
                told = words.spending(question, list(Timing)[said[0]], graded.correct)
        known = list(filter(self._rules.has, graded.rules))
        self._progress.record(
            self._rules.name, self._asked.kind, graded.correct, known, drilled=True
        )
        if not graded.correct and len(self._marks) < self._count:
            self._missed.append((self._asked, known))
        self._marks.append(graded)
        self._asked = None
        self.tell(*told)
        self._tell_the_score()

    def _rule(self, words: str) -> None:
        self.tell(*(rule_cards.looked_up(self._rules, words) or [Text("No rule matches.")]))

    def _sheet(self, _: str) -> None:
        if self._you is not None:
            self.tell(*sheet_words.sheet(self._rules, self._you))

    def _why(self, _: str) -> None:
        if not self._marks:
            self.say("Answer first. 'why' then gives the rules behind that answer.")
        for id in dict.fromkeys(self._marks[-1].rules if self._marks else ()):
            self.tell(*rule_cards.show(self._rules, self._rules.rules[id]))
