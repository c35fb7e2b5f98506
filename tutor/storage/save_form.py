"""The form of a saved fight. Its keys are named here, and never taken from the engine.

Renaming one of the engine's fields changes only its side of an entry below, as in `key=field`.
Changing what a key holds takes a new format number and a step in `save_migrations`.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct

from tutor.content.reading import notation
from tutor.content.reading.forms import term_reader
from tutor.content.rules import condition_form, rulebooks
from tutor.engine.asking import Answer
from tutor.engine.core.dice import Roll
from tutor.engine.core.rulebook import Rule
from tutor.engine.core.terms import Critical
from tutor.engine.core.values import changed
from tutor.engine.rules import conditions
from tutor.engine.state.declarations import Action, Defense, FreeAction, Spend
from tutor.engine.state.fighter import (
    Fighter,
    Focus,
    Hold,
    Lost,
    Mark,
    Opening,
    Surprise,
    Watch,
    Wound,
    Zone,
)
from tutor.engine.state.sheet import Armor, DamageDice, Sheet, Shield, Weapon
from tutor.engine.state.world import Compel, Field, Gm, Task, Twist, Unseen, World
from tutor.fights.referee import Dice
from tutor.orders.order import Intent

FORMAT = 2


class Entry(Struct, frozen=True):
    """One answer, under the name of its kind. None is all fields empty."""

    roll: Roll | None = None
    action: Action | None = None
    free: FreeAction | None = None
    defense: Defense | None = None
    spend: Spend | None = None
    critical: Critical | None = None
    yes: bool | None = None

    @staticmethod
    @lru_cache(4096, typed=True)
    def of(answer: Answer) -> "Entry":
        given: dict[str, Any] = {
            name: answer for name, kind in keys_of(Entry).values() if isinstance(answer, kind)
        }
        return Entry(**given)

    @property
    def answer(self) -> Answer:
        given: tuple[Answer, ...] = msgspec.structs.astuple(self)
        return next((value for value in given if value is not None), None)


class SavedOption(Struct, frozen=True):
    effects: tuple[tuple[str, int], ...]
    fp: int
    wp: int


class SavedRule(Struct, frozen=True):
    """A rule's figures and wording. How a shipped rule works comes from today's rulebook."""

    id: str
    name: str
    text: str
    cite: str
    page: str | None = None
    quoted: bool = False
    label: str | None = None
    ruling: str | None = None
    enabled: bool = True
    value: int | str | None = None
    """As text where it is a fraction."""
    method: str | None = None
    table: tuple[tuple[int, str], ...] = ()
    roll: str | None = None
    when: tuple[str, ...] = ()
    per: str | None = None
    option: SavedOption | None = None


class SavedRulebook(Struct, frozen=True):
    name: str
    about: str
    base: str
    rules: list[SavedRule]


class Position(Struct, frozen=True):
    turn_start: World
    turn_answers: list[Entry]
    world: World
    intents: tuple[Intent, ...]


class Save(Struct, frozen=True):
    format: int
    scenario_id: str
    scenario: dict[str, Any]
    rulebook: SavedRulebook
    seed: int
    dice: Dice
    start: World
    answers: list[Entry]
    choices: list[int]
    """Which of the answers were the player's, for undo."""
    state: Position
    boosts: dict[int, tuple[Intent, ...]] = {}
    """What was declared along with some of those choices."""
    intended: dict[int, tuple[Intent, ...]] = {}
    """What had been declared before them."""


_KEYS: dict[type, str] = {
    World: "fighters field gm opener round turn order queue unseen over winner",
    Field: "rows darkness ground_damage rise",
    Gm: "aspects vetoes twists compels refresh tasks",
    Twist: "text darkness surrenders off_balance recovers_weapon",
    Compel: "who round aspect offer text maneuver option",
    Task: "who name maneuver turns wins",
    Unseen: "attacker victim hp stunned out wounds crippled",
    Fighter: """id sheet hp fp wp side player at facing posture footing aware unseen out stunned
        stun_served recovered shock hurt hurt_doubly struck_by wounds crippled off_balance resting
        held unready grip fired reloading lost shield_ready shield_dropped_at maneuver option
        overswung used retreated_from dropped_from speed heading focus opening watch zone marks
        holds_on holding hands_holding surprise raging to_the_end shock_left""",
    Sheet: """name st dx iq ht hp fp will basic_speed basic_move encumbrance toughness turn_sequence
        initiative traits skills weapons shield armor wildcards aspects modifiers defense_bonus
        given_scores skills_count_load left_out sm per thrust levels vulnerability
        damage_counts_mastery parries""",
    Weapon: """name skill damage kind reach parry unbalanced fencing swung grip unfamiliar trained
        additional acc bulk half_damage max_range rof recoil shots reload mode_of two_handed
        grip_of pellets scope material coated second mastered fast_draw stretch feat""",
    DamageDice: "count add type times divisor",
    Shield: "skill bonus name",
    Armor: "dr ep covers name against spares front_only flexible natural",
    Wound: "location type injury",
    Lost: "weapon at unready",
    Focus: "maneuver turns target task braced",
    Opening: "target margin",
    Watch: "trigger foe",
    Zone: "center shots hits_left",
    Mark: "rule other",
    Hold: "by location hands pinned choked rest",
    Surprise: "total frozen tries",
    Roll: "total faces scripted",
    Action: """maneuver option target second_target path path_after facing posture weapon location
        chinks off_hand deceptive rapid shots effort boosted braced chore grip task trigger
        free_after feat dual telegraphic evading slowly own""",
    FreeAction: "kind words",
    Defense: "guard extras direction own",
    Spend: "by kind aspect hinder words",
    Intent: "hinder on aspect with_choice by",
}


@cache
def keys_of(kind: Any) -> dict[str, tuple[str, Any]]:
    """Each key that a value is saved under, with the field that it holds and that field's type."""
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    entries = types if kind.__module__ == __name__ else _KEYS[kind].split()
    pairs = ((entry.partition("=")[0], entry.rpartition("=")[2]) for entry in entries)
    keys = {key: (name, types[name]) for key, name in pairs}
    assert len(keys) == len(types), f"a field of {kind.__name__} has no key in a save"
    return keys


_WRITTEN: dict[int, tuple[Struct, Any]] = {}
"""By identity. A fight is saved after every choice, and little of it is new each time."""
_MOST_WRITTEN = 20_000


def written(value: object) -> Any:
    if isinstance(value, Struct):
        if id(value) not in _WRITTEN:
            found = {key: getattr(value, name) for key, (name, _) in keys_of(type(value)).items()}
            unsaid = isinstance(value, Entry | SavedRule)
            data = {
                key: written(one) for key, one in found.items() if one is not None or not unsaid
            }
            if len(_WRITTEN) >= _MOST_WRITTEN:
                _WRITTEN.clear()
            _WRITTEN[id(value)] = value, data
        return _WRITTEN[id(value)][1]
    if isinstance(value, Mapping):
        return {str(key): written(one) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return list(map(written, value))
    return str(value) if isinstance(value, Fraction) else value


def read(data: object) -> Save:
    """Raises `msgspec.ValidationError` or `ValueError`."""
    return msgspec.convert(
        _renamed(Save, data), Save, str_keys=True, dec_hook=lambda _, text: notation.figure(text)
    )


def _renamed(kind: Any, data: object) -> object:
    """The data under the names of the engine's fields. What has the wrong shape is left be."""
    parts = [part for part in get_args(kind) if part not in (NoneType, ...)]
    if isinstance(kind, UnionType):
        return _renamed(parts[0], data)
    if isinstance(data, list) and len(parts) == 1:
        return [_renamed(parts[0], one) for one in data]
    if isinstance(data, dict) and get_origin(kind) is dict:
        return {key: _renamed(parts[1], one) for key, one in data.items()}
    if isinstance(data, dict) and isinstance(kind, type) and issubclass(kind, Struct):
        given = ((key, *field) for key, field in keys_of(kind).items() if key in data)
        return {name: _renamed(part, data[key]) for key, name, part in given}
    return data


def saved_rule(rule: Rule) -> SavedRule:
    how = (rule.roll, rule.when, rule.per) if rule.own else (None, (), None)
    value = str(rule.value) if isinstance(rule.value, Fraction) else rule.value
    wording = (rule.name, rule.text, rule.cite, rule.page, rule.quoted, rule.label, rule.ruling)
    option = SavedOption(rule.effects, rule.fp, rule.wp) if rule.effects else None
    return SavedRule(rule.id, *wording, rule.enabled, value, rule.method, rule.table, *how, option)


def restored_rule(saved: SavedRule, today: Rule | None) -> Rule:
    if today is None:
        today = Rule(saved.id, "", "", "", roll=saved.roll, when=saved.when, per=saved.per)
        if saved.roll or not today.own:
            condition_form.check(term_reader(conditions.ROLLS)(saved.roll), saved.when, saved.per)
        elif option := saved.option:
            condition_form.check("defense", saved.when, None)
            today = changed(today, effects=option.effects, fp=option.fp, wp=option.wp)
    rule = changed(
        today,
        name=saved.name,
        text=saved.text,
        cite=saved.cite,
        page=saved.page,
        quoted=saved.quoted,
        label=saved.label,
        ruling=saved.ruling,
        enabled=saved.enabled,
        method=saved.method or today.method,
        table=saved.table,
    )
    figure = {} if saved.value is None else {"value": notation.figure(saved.value)}
    return rulebooks.amended(rule, figure)
