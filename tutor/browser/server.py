"""Answering the page's calls. A method is named for its call, and its return type is published."""

import warnings

import msgspec

from tutor.activities.fight import map_reading
from tutor.activities.fight.conversation import Conversation
from tutor.activities.fight.map_reading import Prospect, Survey
from tutor.activities.progress_report import ProgressReport
from tutor.activities.protocol import Offer, Proceed
from tutor.browser import (
    calls,
    character,
    desk,
    lookup,
    overview,
    preferences,
    shelf,
    simulating,
    table,
    tables,
)
from tutor.browser.calls import Call, Outcome
from tutor.browser.editors import fight as fight_editor
from tutor.browser.editors import house, own_rules
from tutor.browser.fields import Section
from tutor.browser.sittings import Exchange, Sitting, Story
from tutor.content import folders, sheets
from tutor.content.reading.errors import BadInput, Doubt
from tutor.language.words_out.parts import Part
from tutor.storage.settings import load_settings


class Server:
    def __init__(self) -> None:
        self._sitting: Sitting | None = None
        self._simulation: tuple[calls.Simulate, simulating.Simulation] | None = None

    def respond(self, text: str) -> str:
        call, value, problems = msgspec.json.decode(text, type=Call), None, tuple[str, ...]()
        with warnings.catch_warnings(record=True, action="always", category=Doubt) as caught:
            try:
                value = getattr(self, type(call).__name__.lower())(call)
            except BadInput as error:
                problems = tuple(map(_for_the_page, error.problems))
        doubts = dict.fromkeys(
            _for_the_page(str(one.message)) for one in caught if one.category is Doubt
        )
        return msgspec.json.encode(
            Outcome(value, problems, tuple(doubts)), enc_hook=_for_the_page
        ).decode()

    def _live(self, id: str) -> Sitting:
        if self._sitting is None or self._sitting.id != id:
            raise BadInput("that is no longer open. Reload the page to go back to it.")
        return self._sitting

    def home(self, _: calls.Home) -> overview.Overview:
        return overview.overview()

    def fights(self, _: calls.Fights) -> tuple[overview.Listed, ...]:
        return overview.fights()

    def drills(self, _: calls.Drills) -> tuple[overview.Listed, ...]:
        return overview.drills()

    def open(self, call: calls.Open) -> Story | None:
        if load_settings().rules is None and call.request.activity != "resume":
            return None
        self._sitting = Sitting.opened(call.request, call.seed)
        return self._sitting.story

    def rejoin(self, call: calls.Rejoin) -> Story | None:
        if self._sitting is None or self._sitting.id != call.sitting:
            self._sitting = Sitting.rejoined(call.sitting)
        return self._sitting.story if self._sitting else None

    def send(self, call: calls.Send) -> Exchange:
        return self._live(call.sitting).send(call.answer, call.said)

    def think(self, call: calls.Think) -> bool:
        return self._live(call.sitting).think()

    def scan(self, call: calls.Scan) -> Survey:
        fight = self._live(call.sitting).activity
        if not isinstance(fight, Conversation) or fight.board() is None:
            return Survey()
        return map_reading.survey(fight.story.seen, fight.choice_in_hand)

    def consider(self, call: calls.Consider) -> tuple[Prospect, ...]:
        fight = self._live(call.sitting).activity
        assert isinstance(fight, Conversation)
        return map_reading.preview(
            fight.choice_in_hand, call.column, call.row, fight.runner.shows_targets
        )

    def weigh(self, call: calls.Weigh) -> tuple[Offer, ...]:
        fight = self._live(call.sitting).activity
        choice = fight.choice_in_hand if isinstance(fight, Conversation) else None
        return choice.options_with(call.extras) if choice else ()

    def standing(self, call: calls.Standing) -> tuple[Part, ...]:
        report = ProgressReport(table.player(), call.view)
        updates = [report.start()]
        while updates[-1].state == "thinking":
            updates.append(report.answer(Proceed()))
        return tuple(part for one in updates for passage in one.told for part in passage.parts)

    def search(self, call: calls.Search) -> lookup.Found:
        return lookup.search(table.rules_named(), call.words)

    def explain(self, call: calls.Explain) -> tuple[Part, ...]:
        fight = self._live(call.sitting).activity if call.sitting else None
        own = fight.referee.rules if isinstance(fight, Conversation) else None
        return lookup.card(own or table.rules_named(call.rules), call.rule)

    def configure(self, call: calls.Configure) -> tuple[Section, ...]:
        return preferences.form(call.changes)

    def check(self, call: calls.Check) -> desk.Desk:
        return desk.desk(call.values, call.seed, call.compare)

    def handout(self, call: calls.Handout) -> str:
        from tutor.handout import character, page

        rules, own = table.rules_named(), table.character() if call.with_character else None
        mine = character.describe(rules, sheets.form_of(own).sheet("You")) if own else None
        text, fits = page.render(rules, mine)
        if not fits:
            table.warn(page.TOO_LONG)
        return text

    def setup(self, call: calls.Setup) -> tuple[Section, ...]:
        return simulating.form(call.values)

    def simulate(self, call: calls.Simulate) -> simulating.Simulated:
        if self._simulation is None or self._simulation[0] != call:
            self._simulation = call, simulating.Simulation(call.values, call.seed)
        return self._simulation[1].more()

    def files(self, _: calls.Files) -> shelf.Shelf:
        return shelf.shelf()

    def bring(self, call: calls.Bring) -> shelf.Brought:
        return shelf.bring(call.name, call.content, call.for_the_table)

    def fetch(self, call: calls.Fetch) -> shelf.Download:
        return shelf.fetch(call.folder, call.name)

    def discard(self, call: calls.Discard) -> shelf.Shelf:
        return shelf.discard(call.folder, call.name)

    def backup(self, _: calls.Backup) -> shelf.Download:
        return shelf.progress_file()

    def equip(self, call: calls.Equip) -> character.CharacterPage:
        return character.page(call.name, call.changes)

    def draft(self, call: calls.Draft) -> tuple[Section, ...]:
        return tables.form(call.changes)

    def share(self, _: calls.Share) -> tables.Parcel:
        return tables.share()

    def invite(self, call: calls.Invite) -> tables.Seat:
        return tables.invitation(call.link)

    def join(self, call: calls.Join) -> str:
        return tables.join(tables.in_link(call.link), call.character)

    def seats(self, call: calls.Seats) -> tuple[tables.Seat, ...]:
        return tables.seats(call.name, call.character, call.leaving)

    def tell(self, call: calls.Tell) -> tables.Parcel:
        return tables.report(call.name)

    def muster(self, call: calls.Muster) -> tables.Party:
        return tables.party(call.link, call.forgetting)

    def begin(self, call: calls.Begin) -> str:
        return house.create() if call.what == "house" else fight_editor.create()

    def amend(self, call: calls.Amend) -> house.HousePage:
        return house.page(call.house, call.changes, call.words)

    def illustrate(self, call: calls.Illustrate) -> tuple[Part, ...]:
        return house.example(call.house, call.rule)

    def devise(self, call: calls.Devise) -> tuple[Section, ...]:
        if call.house:
            own_rules.add(call.house, call.values)
        return own_rules.form(call.values)

    def arrange(self, call: calls.Arrange) -> fight_editor.FightPage:
        return fight_editor.page(call.fight, call.changes, call.brush, call.at)


def _for_the_page(text: str) -> str:
    """As plain text, which a `Problem` isn't, and without the data folder, which is hidden."""
    return str(text).replace(f"{folders.data_folder()}/", "")
