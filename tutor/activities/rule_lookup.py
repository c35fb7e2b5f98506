"""Looking a rule up."""

from tutor.activities.activity import Activity, as_text
from tutor.activities.protocol import Prompt, Reply
from tutor.engine.core.rulebook import Rulebook
from tutor.language.words_out import rule_cards
from tutor.language.words_out.parts import Text


class RuleLookup(Activity):
    """With no words, it asks for them."""

    def __init__(self, rules: Rulebook, words: str = "") -> None:
        super().__init__()
        self._rules = rules
        if words:
            self._look_up(words)

    def go_on(self) -> Prompt:
        return Prompt("rule", "Which rule? A word or two will do.", takes=("words",), lead=())

    def take(self, prompt: Prompt, reply: Reply) -> None:
        self._look_up(as_text(prompt, reply))

    def _look_up(self, words: str) -> None:
        found = rule_cards.looked_up(self._rules, words, versions=True)
        self.tell(*(found or [Text("No rule matches.")]))
        self.finish()
