"""Asking which rules the table plays."""

from tutor.activities.activity import Activity, as_text
from tutor.activities.choosing import chosen, list_prompt
from tutor.activities.protocol import Prompt, Reply
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebook_finder, rulebooks
from tutor.language.words_out.parts import Heading, Text, paragraphs
from tutor.storage.settings import Settings, save_settings

WELCOME = "Groups play in different ways. Yours is up to your GM, who runs the game."
QUESTION = "Which rules does your table play?"
TABLES = {
    "not sure": "I don't know, or I have no game yet",
    "simple": "My GM gave me a short sheet: simplified combat and wildcard points",
    "primer": "My GM gave me a long letter called the Combat Primer",
    "combined": "My GM uses that Primer, and wildcard points too",
    "book": "We play GURPS 4th edition straight from the books",
    "house file": "My GM gave me a house file for this tutor",
}
UNSURE = (
    "Then we will use the combined rules. They are two groups' own changes to GURPS, and some "
    "numbers differ from the published game.",
    'Before your game, ask your GM: "Do we fight by the book, by a short rules sheet, or by '
    'the Combat Primer?" If the answer is news, change the rules in the settings.',
)


class RulesQuestion(Activity):
    """The answer is kept in the settings, and in `rules` even if that fails."""

    def __init__(self, settings: Settings, welcome: bool = False) -> None:
        super().__init__()
        self._settings, self._wants_path = settings, False
        self.rules = rulebooks.DEFAULT
        if welcome:
            self.tell(
                Heading("Welcome to gurps-tutor", "a free, unofficial aid"),
                Text(WELCOME),
            )

    def go_on(self) -> Prompt:
        if self._wants_path:
            keys = "Type the file's path, or press Enter to go back."
            return Prompt("path", "", takes=("words",), lead=(), keys=keys)
        return list_prompt("rules", QUESTION, TABLES)

    def take(self, prompt: Prompt, reply: Reply) -> None:
        if self._wants_path:
            self._wants_path = False
            try:
                if path := as_text(prompt, reply).strip("'\""):
                    self._keep(rulebook_finder.rulebook(path).reference)
            except BadInput as error:
                self.tell(*paragraphs(error.problems, "warn"))
        elif (name := chosen(prompt, reply)) == "quit":
            self.leave()
        elif name == "house file":
            self._wants_path = True
        elif name in rulebooks.NAMES:
            self._keep(name)
        else:
            self.tell(*paragraphs(UNSURE, "teach"))
            self._keep(rulebooks.DEFAULT)

    def _keep(self, rules: str) -> None:
        self.rules = rules
        if self._settings.rules not in (None, rules):
            self.say("Lessons that teach the same under these rules stay done.")
        try:
            save_settings(self._settings.but(rules=rules))
        except BadInput as error:
            self.say(str(error), "warn")
        self.finish()
