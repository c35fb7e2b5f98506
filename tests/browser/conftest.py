import base64
import json

import pytest

from tutor.browser.server import Server


class Refusal(Exception):
    pass


class Page:
    """What the site's page does, with no browser."""

    def __init__(self):
        self.server, self.warnings, self.exchanges = Server(), [], []

    def ask(self, kind, **call):
        outcome = json.loads(self.server.respond(json.dumps({"kind": kind, **call})))
        self.warnings += outcome["warnings"]
        if outcome["problems"]:
            raise Refusal(" ".join(outcome["problems"]))
        return outcome["value"]

    def configure(self, **changes):
        self.ask("configure", changes=changes)
        return self

    def bring(self, name, text):
        content = base64.b64encode(text if isinstance(text, bytes) else text.encode()).decode()
        return self.ask("bring", name=name, content=content)

    def _follow(self, story):
        self.sitting, self.exchanges = story["sitting"], story["exchanges"]
        return self._settled()

    def _settled(self):
        while self.update["state"] == "thinking":
            self.exchanges.append(self.here("send", answer={"kind": "proceed"}))
        return self

    def here(self, kind, **call):
        return self.ask(kind, sitting=self.sitting, **call)

    def open(self, activity, name="", seed=1):
        request = {"activity": activity, "name": name}
        return self._follow(self.ask("open", request=request, seed=seed))

    def reloaded(self):
        page = Page()
        return page._follow(page.ask("rejoin", sitting=self.sitting))

    def send(self, **answer):
        self.exchanges.append(self.here("send", answer=answer, said="said"))
        return self._settled()

    def type(self, *lines):
        for text in lines:
            self.send(kind="words", text=text)
        return self

    @property
    def update(self):
        return self.exchanges[-1]["update"]

    @property
    def told(self):
        passages = (one for exchange in self.exchanges for one in exchange["update"]["told"])
        return [part for passage in passages for part in passage["parts"]]

    @property
    def text(self):
        return words(self.told)


def words(parts):
    def of(part):
        lines = (f"{line['label']} {line['value']}" for line in part.get("lines", ()))
        return " ".join((part.get("told", part).get("text", ""), *lines))

    return " ".join(map(of, parts))


@pytest.fixture
def page():
    return Page()
