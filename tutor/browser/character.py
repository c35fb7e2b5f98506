"""A character's sheet, and what its owner adds to one from GCS or GCA5."""

from collections.abc import Iterator

from tutor.browser import table
from tutor.browser.fields import YES, Field, Section, Values, choice, switch
from tutor.content import sheets
from tutor.content.reading.filling import fill
from tutor.content.reading.reader import Document
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.language.words_out import sheet_words
from tutor.language.words_out.parts import Part, Portable
from tutor.storage import additions
from tutor.storage.additions import Additions


class CharacterPage(Portable, frozen=True):
    sections: tuple[Section, ...]
    told: tuple[Part, ...]


def _fields(rules: Rulebook, data: Data, added: Additions) -> Iterator[Field]:
    if names := [one["name"] for one in additions.holdable(data)]:
        held = next((name for name in added.in_hand if name in names), names[0])
        yield choice("weapon", "In hand", held, names, wide=True)
    if "shield" in data:
        yield switch("shield", "Shield on arm", "shield" in added.in_hand or not added.in_hand)
    if rules.has("damage.ep") and data.get("armor"):
        yield Field("EP", "Armor's EP", "number", str(added.EP), hint=additions.EP_TIP, wide=True)
    if rules.has("wildcard.pool") and data.get("wildcards"):
        aspects = "; ".join(added.aspects)
        yield Field("aspects", "Aspects", "text", aspects, hint=additions.ASPECTS_TIP, wide=True)


def page(name: str, changes: Values) -> CharacterPage:
    rules, path = table.rules_named(), sheets.find(name)
    data, fields = sheets.load(path), tuple[Field, ...]()
    if sheets.is_built(path):
        added = additions.recall(path) or Additions()
        if changes:
            values = {field.id: field.value for field in _fields(rules, data, added)} | changes
            hand = [values.get("weapon"), "shield" if values.get("shield") == YES else None]
            given = {
                "in_hand": list(filter(None, hand)),
                "EP": values.get("EP", str(added.EP)) or 0,
                "aspects": additions.aspects_in(values.get("aspects", "; ".join(added.aspects))),
            }
            added = fill(Additions, Document.of(given))
            additions.keep(path, added)
        fields = tuple(_fields(rules, data, added))
    fighter = sheets.form_of(additions.for_play(path, data)).fighter(rules, 0, "Your character")
    told = (*sheet_words.sheet(rules, fighter), *sheet_words.left_out(fighter.sheet))
    return CharacterPage((Section("For play", fields),) * bool(fields), told)
