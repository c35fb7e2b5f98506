"""A front end that has nothing but JSON."""

import json

import pytest

from tutor.activities import catalog, protocol
from tutor.activities.player import Player
from tutor.activities.protocol import Request
from tutor.content.rules import rulebook_finder
from tutor.storage.progress import Progress
from tutor.storage.settings import Settings


def player(rules="combined", **settings):
    return Player(
        rulebook_finder.rulebook(rules), Settings(**settings), Progress(pytest.fail), pytest.fail
    )


class Client:
    def __init__(self, activity):
        self._activity = activity
        self.sent = []
        """Every update so far, as its text."""
        self.told = []
        """The parts told since the last answer."""
        self.send(kind="proceed")

    @classmethod
    def opening(cls, activity, name="", rules="combined", seed=1, **settings):
        return cls(catalog.opened(Request(activity, name), player(rules, **settings), seed))

    def once(self, **answer):
        update = self._activity.answer(protocol.answer_from(json.dumps(answer)))
        self.sent.append(protocol.to_json(update))
        assert protocol.update_from(self.sent[-1]) == update
        self.update = json.loads(self.sent[-1])
        self.told += [part for passage in self.update["told"] for part in passage["parts"]]
        return self

    def send(self, **answer):
        """Answer, and wait out any thinking."""
        self.told = []
        self.once(**answer)
        while self.state == "thinking":
            self.once(kind="proceed")
        return self

    def pick(self, *ids):
        return self.send(kind="pick", ids=ids)

    def number(self, value):
        return self.send(kind="number", value=value)

    def words(self, text):
        return self.send(kind="words", text=text)

    def command(self, name, about=""):
        return self.send(kind="command", name=name, about=about)

    @property
    def state(self):
        return self.update["state"]

    @property
    def prompt(self):
        return self.update["prompt"]

    @property
    def takes(self):
        return self.prompt.get("takes", ["pick"])

    @property
    def options(self):
        return {one["id"]: one for one in self.prompt.get("options", ())}

    @property
    def allowed(self):
        return [id for id, one in self.options.items() if "refusal" not in one]

    @property
    def text(self):
        return " ".join(part.get("told", part).get("text", "") for part in self.told)

    @property
    def sums(self):
        return [part["lines"] for part in self.told if part["kind"] == "sum"]
