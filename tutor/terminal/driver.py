"""Running an activity in the terminal: draw each update, and send back what is typed."""

from tutor.activities.activity import Activity, command_name
from tutor.activities.protocol import Interjection, Leave, Proceed, Prompt, Request, Update, Words
from tutor.content.reading.errors import BadInput
from tutor.content.rules import rulebook_finder
from tutor.language.words_in import rule_search
from tutor.language.words_out.parts import OpenSource
from tutor.terminal.console import Back, Console, Quit
from tutor.terminal.drawing import layout
from tutor.terminal.drawing.drawer import Drawer, prompt_lines
from tutor.terminal.drawing.layout import Line


def drive(console: Console, activity: Activity, paged: bool = True) -> Request | None:
    """Return what it asks to be opened next. Raises `Quit` if the user leaves."""
    return _Driver(console, activity, paged).run()


class _Interrupted(Exception):
    """Something typed at a pause has replaced the update that was being read."""

    def __init__(self, update: Update) -> None:
        self.update = update


class _Driver:
    def __init__(self, console: Console, activity: Activity, paged: bool) -> None:
        self._console, self._activity, self._paged = console, activity, paged
        self._drawer = Drawer()
        self._unread = 0
        """The number of the first passage that hasn't been shown."""

    def run(self) -> Request | None:
        try:
            update = self._activity.start()
            while update.state not in ("done", "left"):
                update = self._after(update)
            self._show(update, paged=update.state == "done" and self._paged)
        except (Quit, KeyboardInterrupt):
            self._show(self._activity.answer(Leave()), paged=False)
            raise
        if update.state == "left":
            raise Back
        return update.opens

    def _after(self, update: Update) -> Update:
        try:
            self._show(update, self._paged)
            if update.prompt is None:
                return self._activity.answer(Proceed())
            return self._activity.answer(Words(self._ask(update, update.prompt)))
        except _Interrupted as interruption:
            return interruption.update

    def _show(self, update: Update, paged: bool) -> None:
        for passage in update.told:
            self._write(update, self._drawer.lines(passage.parts), paged)
            if update.state != "reading":
                self._unread = passage.number + 1
            for part in passage.parts:
                if isinstance(part, OpenSource):
                    self._open(part)

    def _write(self, update: Update, lines: list[Line], paged: bool) -> None:
        rows = [row for line in lines for row in layout.fitted(line)]
        screenful = self._console.screenful
        for page in (rows[start : start + screenful] for start in range(0, len(rows), screenful)):
            if paged and self._console.overflows(layout.height(page)):
                self._pause(update)
            self._console.write(page)

    def _pause(self, update: Update) -> None:
        # The fight is ahead of the screen here, so its state would give away what is coming.
        why = "; 'why' explains" * ("why" in update.commands)
        status = layout.status([*filter(None, [update.title]), f"Enter goes on{why}"])
        while text := self._console.pause(update.commands, status):
            name = command_name(text.partition(" ")[0])
            if name == "quit":
                raise Back
            # While the answer to a command is itself being paged, only leaving makes sense.
            if name not in update.commands or update.state not in ("asking", "thinking"):
                self._console.say(
                    f"(There was more to read first, so '{text}' wasn't taken.)", "dim"
                )
                return
            self._console.echo(text)
            reply = self._activity.answer(Interjection(text, self._unread))
            if reply.state != "reading":
                raise _Interrupted(reply)
            self._show(reply, paged=True)

    def _ask(self, update: Update, prompt: Prompt) -> str:
        if not prompt.unchanged:
            lines = self._drawer.lines(prompt.lead) + prompt_lines(prompt)
            self._write(update, lines, self._paged)
        if prompt.demo is not None:
            self._console.echo(prompt.demo)
            return prompt.demo
        offers = (offer.label for offer in (*prompt.options, *prompt.extras) if offer.listed)
        status = layout.status(prompt.status)
        thinking = iter(self._activity.think, False)
        return self._console.ask([*offers, *update.commands], status, prompt.words, thinking)

    def _open(self, part: OpenSource) -> None:
        from tutor.terminal.viewer.launching import open_source

        try:
            rules = rulebook_finder.rulebook(part.rules)
            open_source(self._console, rule_search.to_open(rules, part.rule))
        except BadInput as error:
            self._console.complain_of(error)
