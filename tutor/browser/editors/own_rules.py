"""Adding a rule of the GM's own to a house file, and changing one."""

from collections.abc import Iterator

from tutor.browser import table
from tutor.browser.editors import drafts
from tutor.browser.editors.drafts import Data
from tutor.browser.fields import Field, Section, Values, choice
from tutor.content.fighter_form import modifier_id
from tutor.content.reading.errors import BadInput
from tutor.content.reading.spelling import fold
from tutor.content.rules import rulebook_finder
from tutor.content.rules.house_form import EFFECT_ROLLS
from tutor.engine.core.rulebook import Rule
from tutor.engine.rules.conditions import ROLLS, WORDS

KINDS = {
    "modifiers": "a modifier, which applies by itself",
    "options": "an option, which a player declares",
    "notes": "only words, for the handout",
}
_CONDITIONS = ("when", "and when", "and also when")


def fields(rule: Rule) -> Iterator[Field]:
    def text(key: str, label: str, value: object) -> Field:
        return Field(f"{rule.id}/{key}", label, "text", str(value), wide=key == "text")

    if rule.effects:
        for n, (roll, value) in enumerate(rule.effects):
            yield text(str(n), f"{rule.name}, to {roll}", f"{value:+}")
        yield text("FP", f"FP for {rule.name}", rule.fp)
        yield text("WP", f"WP for {rule.name}", rule.wp)
    elif rule.roll:
        yield text("value", f"Figure for {rule.name}", rule.value)
    else:
        yield text("text", f"Words of {rule.name}", rule.text)


def change(data: Data, rule: Rule, key: str, value: str) -> None:
    """`key` ends the id of one of the rule's `fields`."""
    entries = data.get("options" if rule.effects else "modifiers" if rule.roll else "notes") or {}
    if (name := next((one for one in entries if modifier_id(one) == rule.id), None)) is None:
        raise BadInput(f"{rule.name} is in the house that this one is based on. Change it there.")
    given: object = value
    if key.isdecimal():
        key, changed = "effects", int(key)
        given = [
            {"roll": roll, "value": value if n == changed else old}
            for n, (roll, old) in enumerate(rule.effects)
        ]
    kept = {k: old for k, old in drafts.keyed(entries[name]).items() if fold(k) != fold(key)}
    entries[name] = kept | {key: given}


def form(values: Values) -> tuple[Section, ...]:
    kind = values.get("kind", "modifiers")

    def text(id: str, label: str, wide: bool = False) -> Field:
        return Field(id, label, "text", values.get(id, ""), wide=wide)

    fields = [choice("kind", "Kind", kind, KINDS, True), text("name", "Its name", True)]
    if kind == "notes":
        return (Section("", (*fields, text("text", "What it says", True))),)
    rolls = EFFECT_ROLLS if kind == "options" else tuple(map(str, ROLLS))
    fields += [
        choice("roll", "Roll", values.get("roll", "attack"), rolls),
        text("value", "By how much"),
    ]
    if kind == "options":
        more = {"": "none", **{roll: roll for roll in rolls}}
        fields += [choice("roll 2", "Second roll", values.get("roll 2", ""), more)]
        fields += [
            text("value 2", "Second figure"),
            text("FP", "Cost in FP"),
            text("WP", "Cost in WP"),
        ]
    words = {"": "no condition", **{word: word for word in sorted(WORDS) if word != "always"}}
    for id in _CONDITIONS:
        fields.append(choice(id, id.capitalize(), values.get(id, ""), words, True))
        if not values.get(id):
            break
    return (Section("", tuple(fields)),)


def add(name: str, values: Values) -> None:
    path = drafts.path_of("houses", name)
    data, kind = drafts.load(path), values.get("kind", "modifiers")
    shown = {field.id: field.value.strip() for field in form(values)[0].fields}
    if kind not in KINDS or not shown["name"]:
        raise BadInput("Give the rule a name.")
    if table.rules_named(name).uses(modifier_id(shown["name"])):
        raise BadInput(f"You already have a rule called {shown['name']}. Remove that first.")
    if not shown.get("value", shown.get("text")):
        raise BadInput(
            "Say what the rule says." if kind == "notes" else "Say by how much, as in +2."
        )
    when = [shown[id] for id in _CONDITIONS if shown.get(id)]
    effect = {"roll": shown.get("roll"), "value": shown.get("value")}
    rule: object = shown.get("text")
    if kind == "modifiers":
        rule = effect | {"when": when or ["always"]}
    elif kind == "options":
        second = [{"roll": shown["roll 2"], "value": shown["value 2"]}] * bool(shown["roll 2"])
        given = {"effects": [effect, *second], "FP": shown["FP"], "WP": shown["WP"], "when": when}
        rule = {key: value for key, value in given.items() if value}
    data[kind] = (data.get(kind) or {}) | {shown["name"]: rule}
    drafts.keep(path, data, rulebook_finder.house)
