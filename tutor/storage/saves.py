"""Saved fights. A save holds all that it needs, so it outlives edits to any other file."""

import json
import re
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from tutor.content import folders, scenarios
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import as_typed
from tutor.content.rules import rulebooks
from tutor.engine.asking import Answer, Unanswered
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.core.values import changed
from tutor.engine.fight import Fight
from tutor.engine.rules.wildcards.roll_spends import SpendNeed
from tutor.fights.referee import Moment, Referee
from tutor.orders.order import Order
from tutor.storage import save_form
from tutor.storage.save_form import Entry, Position, Save, SavedRulebook
from tutor.storage.save_migrations import migrated

_LONGEST_NAME = 200
"""Bytes."""


def folder() -> Path:
    return folders.data_folder() / "saves"


def saved() -> list[Path]:
    """The fights in the data folder, newest first."""
    found = [path for path in folders.listed("saves") if path.suffix == ".json" and path.is_file()]
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)


class _Titled(Struct):
    title: str


class _Cover(Struct):
    scenario: _Titled


def title_of(path: Path) -> str:
    """Its fight's title. A damaged save goes by its name, and says what is wrong when opened."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Cover).scenario.title
    except (OSError, ValueError):
        return path.stem


def path_for(name: str) -> Path:
    if folders.looks_like_path(name):
        return folders.path_of(name)
    # What is left is allowed in a file's name on every system, and is safe between quotes.
    kept = re.sub(r"[^\w .,'()+-]", "-", as_typed(name)).encode()[:_LONGEST_NAME]
    stem = kept.decode(errors="ignore").strip(" .-")
    if not stem:
        raise BadInput(f"'{name}' can't name a save. Use some letters or digits.")
    return folder() / f"{stem}.json"


def find(name: str) -> Path:
    """A save by name or path. With no name, the newest."""
    known = {path.stem: path for path in saved()}
    if not name:
        if not known:
            raise BadInput(
                "there is no saved fight. One is kept from your first choice in a fight."
            )
        return next(iter(known.values()))
    path = known.get(name) or path_for(name)
    if not folders.looks_like_path(name) and path not in known.values():
        raise BadInput(one_of(name, known, "saved fight"))
    return path


@lru_cache(1)
def _saved_rulebook(rules: Rulebook) -> SavedRulebook:
    every = list(map(save_form.saved_rule, rules.rules.values()))
    return SavedRulebook(rules.name, rules.about, rules.base, every)


def text_of(referee: Referee) -> str:
    scenario, rules, fight = referee.scenario, referee.rules, referee.fight
    assert isinstance(scenario.document.data, dict)
    save = Save(
        save_form.FORMAT,
        scenario.id,
        scenario.document.data,
        _saved_rulebook(rules),
        referee.seed,
        referee.dice,
        referee.origin.fight.checkpoint,
        [Entry.of(answer) for answer in referee.now.answers],
        [len(moment.answers) for moment, _ in referee.history],
        Position(
            fight.checkpoint, list(map(Entry.of, fight.answers)), fight.world, referee.now.intents
        ),
        {len(m.answers): order.intents for m, order in referee.history if order.intents},
        {len(m.answers): m.intents for m, _ in referee.history if m.intents},
    )
    return json.dumps(save_form.written(save), separators=(",", ":"))


def is_earlier_in(referee: Referee, path: Path) -> bool:
    """Whether a file holds this very fight, at this moment or one that led to it."""
    try:
        save, _ = _read(path)
    except BadInput:
        return False
    answers = tuple(entry.answer for entry in save.answers)
    ours = referee.origin.fight.checkpoint, referee.seed, referee.rules.name
    same = (save.start, save.seed, save.rulebook.name) == ours
    return same and referee.now.answers[: len(answers)] == answers


def _read(path: Path) -> tuple[Save, Rulebook]:
    try:
        data = json.loads(reader.read_text(path, reader.MOST_SAVED_BYTES))
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > save_form.FORMAT:
            raise BadInput(f"{path}: is in format {version}, and needs a newer gurps-tutor.")
        save = save_form.read(migrated(data) if version else data)
        return save, _rulebook(save.rulebook)
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError) as error:
        raise BadInput(f"{path}: isn't a saved fight, or is damaged: {error}.") from error


def _rulebook(saved: SavedRulebook) -> Rulebook:
    """Rules added since the save come from today's rulebook, and the saved figures win."""
    base = rulebooks.load(saved.base)
    today = {id: rule for one in (*rulebooks.every(), base) for id, rule in one.rules.items()}
    kept = {rule.id: save_form.restored_rule(rule, today.get(rule.id)) for rule in saved.rules}
    # A fight that began without one of these goes on without it, so that it replays as it was.
    unplayed = {id: changed(base.rules[id], enabled=False) for id in rulebooks.further_ids()}
    return Rulebook(
        saved.name, saved.about, saved.base, {**base.rules, **unplayed, **kept}, base.known
    )


def resume(path: Path, critical_tables: bool = False) -> tuple[Referee, bool]:
    """The saved fight, and whether its history came through and can be undone."""
    save, rules = _read(path)
    document = reader.Document(str(path), save.scenario, {(): 1})
    scenario = scenarios.build(save.scenario_id, document, rules)
    referee = Referee(scenario, rules, save.seed, save.dice, critical_tables)
    try:
        whole = _replay(referee, save)
        if not whole:
            _from_state(referee, save.state)
    except (LookupError, AssertionError, ArithmeticError, ValueError) as error:
        raise BadInput(f"{path}: is damaged: its fight doesn't hold together.") from error
    referee.now = Moment(referee.fight, referee.now.answers, save.state.intents)
    need = referee.fight.need
    # A fight that was left at an offer to spend goes on there, whatever its player has met.
    if isinstance(need, SpendNeed) and need.result is not None and need.rescues(referee.you):
        referee.pause_at = len(referee.now.answers)
    return referee, whole


def _fed(moment: Moment, answers: list[Answer]) -> Moment:
    given = iter(answers)
    fight = moment.fight.play_on(lambda _: next(given, Unanswered.YET))
    return Moment(fight, (*moment.answers, *answers))


def _replay(referee: Referee, save: Save) -> bool:
    answers = [entry.answer for entry in save.answers]
    referee.origin = now = Moment(Fight.begin(referee.rules, save.start))
    try:
        for index in save.choices:
            now = _fed(now, answers[len(now.answers) : index])
            asked = changed(now, intents=save.intended.get(index, ()))
            referee.history.append((asked, Order(answers[index], save.boosts.get(index, ()))))
        referee.now = _fed(now, answers[len(now.answers) :])
    except (Refused, LookupError):
        return False
    fight = referee.fight
    return (fight.checkpoint, fight.world) == (save.state.turn_start, save.state.world)


def _from_state(referee: Referee, state: Position) -> None:
    """Start again from the stored turn, with as many of its answers as still fit."""
    if len(state.turn_start.fighters) != len(referee.scenario.roles):
        raise ValueError("the state and the scenario differ in their fighters")
    referee.history = []
    referee.origin = referee.now = Moment(Fight.begin(referee.rules, state.turn_start))
    for entry in state.turn_answers:
        need = referee.fight.need
        if need is None or not need.allows(entry.answer):
            break
        referee.now = _fed(referee.now, [entry.answer])
