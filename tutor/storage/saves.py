"""Saved fights. A save holds all that it needs, so it outlives edits to any other file."""

import json
import re
from pathlib import Path

from tutor.content import folders, scenarios
from tutor.content.reading import reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.rules import rulebooks
from tutor.engine.asking import Answer, Unanswered
from tutor.engine.core.rulebook import Refused, Rulebook
from tutor.engine.fight import Fight
from tutor.fights.referee import Moment, Referee
from tutor.orders.order import Order
from tutor.storage import save_form
from tutor.storage.save_form import Entry, Position, Save, SavedRulebook
from tutor.storage.save_migrations import migrated
from tutor.storage.writing import write_whole


def folder() -> Path:
    return folders.data_folder() / "saves"


def saved() -> list[Path]:
    """The fights in the data folder, newest first."""
    return sorted(folder().glob("*.json"), key=lambda path: path.stat().st_mtime, reverse=True)


def path_for(name: str) -> Path:
    if folders.looks_like_path(name):
        return folders.path_of(name)
    if not re.fullmatch(r"\w[\w -]{0,80}", name):
        raise BadInput(f"'{name}' can't name a save. Use letters, digits, spaces and hyphens.")
    return folder() / f"{name}.json"


def find(name: str) -> Path:
    """A save by name or path. With no name, the newest."""
    known = saved()
    if not name:
        if not known:
            raise BadInput("there is no saved fight. Type 'save game' during one to make it.")
        return known[0]
    path = path_for(name)
    if not folders.looks_like_path(name) and path not in known:
        raise BadInput(one_of(name, (found.stem for found in known), "saved fight"))
    return path


def write(referee: Referee, path: Path) -> None:
    """Raises `BadInput` rather than replace a file that holds anything but this same fight."""
    scenario, rules, fight = referee.scenario, referee.rules, referee.fight
    if path.exists() and _identity(path) != (scenario.id, referee.seed, rules.name):
        raise BadInput(f"{path} already holds something else. Save under another name.")
    assert isinstance(scenario.document.data, dict)
    saved_rules = list(map(save_form.saved_rule, rules.rules.values()))
    save = Save(
        save_form.FORMAT,
        scenario.id,
        scenario.document.data,
        SavedRulebook(rules.name, rules.about, rules.base, saved_rules),
        referee.seed,
        referee.dice,
        referee.origin.fight.checkpoint,
        [Entry.of(answer) for answer in referee.now.answers],
        [len(moment.answers) for moment, _ in referee.history],
        Position(
            fight.checkpoint, list(map(Entry.of, fight.answers)), fight.world, referee.now.intents
        ),
        {len(m.answers): order.intents for m, order in referee.history if order.intents},
    )
    write_whole(path, json.dumps(save_form.written(save), separators=(",", ":")))


def _identity(path: Path) -> tuple[object, ...]:
    try:
        data = json.loads(reader.read_text(path, reader.MOST_SAVED_BYTES))
        ours = data["format"] <= save_form.FORMAT
        return (data["scenario_id"], data["seed"], data["rulebook"]["name"]) if ours else ()
    except (BadInput, ValueError, KeyError, TypeError, RecursionError):
        return ()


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
    return Rulebook(saved.name, saved.about, saved.base, {**base.rules, **kept}, base.known)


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
            referee.history.append((now, Order(answers[index], save.boosts.get(index, ()))))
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
