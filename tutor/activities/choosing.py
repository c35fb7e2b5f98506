"""A question with a plain list of answers."""

from collections.abc import Mapping

from tutor.activities.activity import Activity, picked, unsuited
from tutor.activities.protocol import Offer, Pick, Prompt, Reply, Words
from tutor.language.words_in.vocabulary import Vocabulary
from tutor.orders.menus import Unreadable


def list_prompt(topic: str, question: str, choices: Mapping[str, str]) -> Prompt:
    return Prompt(
        topic, question, tuple(Offer(id, id, about=about) for id, about in choices.items())
    )


def chosen(prompt: Prompt, reply: Reply) -> str:
    """The id of the option that was picked, or typed by number or name. It may also be 'quit'."""
    if isinstance(reply, Pick):
        return picked(prompt, reply)[0].id
    if not isinstance(reply, Words):
        raise unsuited(reply)
    words, ids = Vocabulary(), [offer.id for offer in prompt.options]
    words.add_each("choice", [*ids, *(word for word in ("quit", "help") if word not in ids)])
    picks = [meaning.value for meaning in words.read(reply.text)]
    pick = picks[0] if len(picks) == 1 else None
    pick = ids[pick - 1] if isinstance(pick, int) and 1 <= pick <= len(ids) else pick
    if pick not in (*ids, "quit"):
        raise Unreadable(f"Type a number from 1 to {len(ids)} and press Enter, or 'quit' to leave.")
    return str(pick)


class OneChoice(Activity):
    def __init__(self, question: str, choices: Mapping[str, str]) -> None:
        super().__init__()
        self._prompt = list_prompt("choice", question, choices)
        self.choice = ""

    def go_on(self) -> Prompt:
        return self._prompt

    def take(self, prompt: Prompt, reply: Reply) -> None:
        self.choice = chosen(prompt, reply)
        (self.leave if self.choice == "quit" else self.finish)()
