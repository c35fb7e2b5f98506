"""Saved fights. A save holds all that it needs, so it outlives edits to any other file."""

import json
import re
from fractions import Fraction
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from tutor.content import folders, scenarios
from tutor.content.reading import notation, reader
from tutor.content.reading.errors import BadInput, one_of
from tutor.content.rules import rulebooks
from tutor.engine.asking import Answer, Unanswered
from tutor.engine.core.dice import Roll
from tutor.engine.core.rulebook import Refused, Rule, Rulebook
from tutor.engine.core.terms import Critical
from tutor.engine.fight import Fight
from tutor.engine.state.declarations import Action, Defense, FreeAction, Spend
from tutor.engine.state.world import World
from tutor.fights.referee import Dice, Moment, Referee
from tutor.orders.menus import Intent, Order
from tutor.storage.writing import write_whole

FORMAT = 1


class _Entry(Struct, frozen=True):
    """One answer, under the name of its kind. None is all fields empty."""

    roll: Roll | None = None
    action: Action | None = None
    free: FreeAction | None = None
    defense: Defense | None = None
    spend: Spend | None = None
    critical: Critical | None = None
    yes: bool | None = None

    @staticmethod
    def of(answer: Answer) -> "_Entry":
        kinds: dict[type, str] = {
            Roll: "roll",
            Action: "action",
            FreeAction: "free",
            Defense: "defense",
            Spend: "spend",
            Critical: "critical",
            bool: "yes",
        }
        given: dict[str, Any] = {} if answer is None else {kinds[type(answer)]: answer}
        return _Entry(**given)

    @property
    def answer(self) -> Answer:
        given: list[Answer] = [
            value for value in msgspec.structs.astuple(self) if value is not None
        ]
        return given[0] if given else None


class _Rules(Struct, frozen=True):
    name: str
    about: str
    base: str
    rules: list[dict[str, Any]]
    """Each with its figure as text, which may be a fraction."""


class _State(Struct, frozen=True):
    turn_start: World
    turn_answers: list[_Entry]
    world: World
    intents: tuple[Intent, ...]


class _Save(Struct, frozen=True):
    format: int
    scenario_id: str
    scenario: dict[str, Any]
    rulebook: _Rules
    seed: int
    dice: Dice
    start: World
    answers: list[_Entry]
    choices: list[int]
    """Which of the answers were the player's, for undo."""
    state: _State
    boosts: dict[int, tuple[Intent, ...]] = field(default_factory=dict)
    """What was declared along with some of those choices, for the coach's review."""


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
    if path.exists() and _identity(path) != (FORMAT, scenario.id, referee.seed, rules.name):
        raise BadInput(f"{path} already holds something else. Save under another name.")
    assert isinstance(scenario.document.data, dict)
    save = _Save(
        FORMAT,
        scenario.id,
        scenario.document.data,
        _Rules(
            rules.name,
            rules.about,
            rules.base,
            list(map(msgspec.structs.asdict, rules.rules.values())),
        ),
        referee.seed,
        referee.dice,
        referee.origin.fight.checkpoint,
        [_Entry.of(answer) for answer in referee.now.answers],
        [len(moment.answers) for moment, _ in referee.history],
        _State(
            fight.checkpoint, list(map(_Entry.of, fight.answers)), fight.world, referee.now.intents
        ),
        {len(m.answers): order.intents for m, order in referee.history if order.intents},
    )
    data = msgspec.to_builtins(save, str_keys=True, enc_hook=str)
    for entry in (*data["answers"], *data["state"]["turn_answers"]):
        for key in [key for key, value in entry.items() if value is None]:
            del entry[key]
    write_whole(path, json.dumps(data, separators=(",", ":")))


def _identity(path: Path) -> tuple[object, ...]:
    try:
        data = json.loads(reader.read_text(path, reader.MOST_SAVED_BYTES))
        return data["format"], data["scenario_id"], data["seed"], data["rulebook"]["name"]
    except (BadInput, ValueError, KeyError, TypeError, RecursionError):
        return ()


def _read(path: Path) -> tuple[_Save, dict[str, Rule]]:
    try:
        data = json.loads(
            reader.read_text(path, reader.MOST_SAVED_BYTES), object_hook=_fired_as_pairs
        )
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: isn't a saved fight, or is damaged: {error}.") from error
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise BadInput(f"{path}: is in format {version}, and needs a newer gurps-tutor.")
    try:
        save = msgspec.convert(data, _Save, str_keys=True, dec_hook=_fraction)
        return save, {rule.id: rule for rule in map(_rule, save.rulebook.rules)}
    except (msgspec.ValidationError, ValueError) as error:
        raise BadInput(f"{path}: isn't a saved fight, or is damaged: {error}.") from error


def _fired_as_pairs(part: dict[str, Any]) -> dict[str, Any]:
    """Format 1 may hold a fighter's shots as a mapping."""
    if isinstance(fired := part.get("fired"), dict) and "sheet" in part:
        part["fired"] = [[int(weapon), shots] for weapon, shots in fired.items() if shots]
    return part


def _fraction(_: type, text: object) -> Fraction:
    return notation.figure(text)


def _rule(data: dict[str, Any]) -> Rule:
    rule = msgspec.convert(data, Rule)
    return (
        rule
        if rule.value is None
        else rulebooks.amended(rule, {"value": notation.figure(rule.value)})
    )


def resume(path: Path, critical_tables: bool = False) -> tuple[Referee, bool]:
    """The saved fight, and whether its history came through and can be undone."""
    save, saved_rules = _read(path)
    stored = save.rulebook
    # Rules added since the save come from today's rulebook, and the saved figures win.
    every = {**rulebooks.load(stored.base).rules, **saved_rules}
    rules = Rulebook(stored.name, stored.about, stored.base, every)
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


def _replay(referee: Referee, save: _Save) -> bool:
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


def _from_state(referee: Referee, state: _State) -> None:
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
