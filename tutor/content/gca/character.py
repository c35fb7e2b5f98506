"""A whole file to a fighter's keys."""

from math import floor
from pathlib import Path

from tutor.content.gca import abilities, attacks, document
from tutor.content.gca.attacks import Data
from tutor.content.gca.document import Node
from tutor.content.gca.protection import Body, shield_modes
from tutor.content.gcs.character import Imported, convert
from tutor.content.gcs.omissions import Omissions
from tutor.content.gcs.rows import Row, Wrong, tidy
from tutor.content.reading.errors import BadInput
from tutor.engine.core.terms import Guard

_IDS = {"ST": "st", "DX": "dx", "IQ": "iq", "HT": "ht", "Will": "will", "Perception": "per"}
_IDS |= {"Hit Points": "hp", "Fatigue Points": "fp", "Dodge": "dodge"}
_IDS |= {"Basic Speed": "basic_speed", "Basic Move": "basic_move"}
_GROUPS = ("advantages", "perks", "disadvantages", "features")
_HEAVIEST = 4


def read(path: Path) -> Imported:
    try:
        first, *others = document.load(path)
        omitted = Omissions()
        omitted.name(
            "Only the file's first character is read, and not these",
            [other.name or "unnamed" for other in others],
        )
        sheet = _Sheet(first, omitted)
        return convert(Row(sheet.as_gcs(), ""), tidy(path.stem), omitted, sheet.encumbrance())
    except Wrong as wrong:
        raise BadInput(f"{path}: {wrong}") from wrong


class _Sheet:
    def __init__(self, character: Node, omitted: Omissions) -> None:
        self._character, self._omitted = character, omitted
        self._attributes = {one.name: one for one in reversed(self._traits("attributes"))}
        if all(self._score(name) is None for name in ("ST", "DX", "IQ", "HT")):
            raise Wrong("holds no scores for ST, DX, IQ and HT. Open it in GCA5 and save it once.")
        self._loadouts = character.all("loadouts/loadout")
        current = character.text("currentloadout")
        self._loadout = next((one for one in self._loadouts if one.name == current), None)
        dressed = self._loadout if self._loadout and self._loadout.all("body/bodyitem") else None
        self._body = Body(dressed or character)
        self._bonus_inside = 0.0

    def _traits(self, group: str) -> list[Node]:
        return self._character.all(f"traits/{group}/trait")

    def _score(self, name: str) -> float | None:
        return self._attributes[name].number("score") if name in self._attributes else None

    def _is_set(self, setting: str) -> bool:
        return self._character.text(f"settings/{setting}") not in ("", "0")

    def encumbrance(self) -> int:
        if (level := self._score("Encumbrance Penalty")) is None:
            self._omitted.add("The sheet has no encumbrance level, so it is taken as none.")
        return min(_HEAVIEST, abs(int(level or 0)))

    def as_gcs(self) -> Data:
        natural = [abilities.row(one) for one in self._attributes.values() if attacks.modes(one)]
        traits = [
            abilities.advantage(trait) | self._body.keys_of(trait)
            for group in _GROUPS
            for trait in self._traits(group)
        ]
        skills = [abilities.skill(skill) for skill in self._traits("skills")]
        attacks.without_repeats([*natural, *skills])
        equipment = self._equipment()
        self._name_the_rest()
        return {
            "profile": {"name": self._character.name, "SM": self._score("Size Modifier")},
            "attributes": [
                {"attr_id": id, "calc": {"value": self._score(name)}} for name, id in _IDS.items()
            ],
            "traits": [row for row in natural if row["weapons"]] + traits,
            "skills": skills,
            "spells": [abilities.spell(spell) for spell in self._traits("spells")],
            "equipment": equipment,
            "settings": {"body_type": {"locations": self._body.locations(self._omitted)}},
            "calc": self._basic_damage() | self._bonuses(),
        }

    def _bonuses(self) -> Data:
        """Dodge is stored whole. The attributes named Parry and Block are only bonuses."""
        found = {
            f"{guard}_bonus": (self._score(guard.title()) or 0) + self._bonus_inside
            for guard in (Guard.PARRY, Guard.BLOCK)
        }
        return found | {"dodge": [self._score("Dodge")]}

    def _basic_damage(self) -> Data:
        st = self._score("Striking ST") or self._score("ST")
        for line in self._character.all("basicdamages/basicdamage"):
            if line.text("st") == f"{st or 0:g}":
                return {
                    key: f"{line.text(f'{tag}base')}d{int(line.number(f'{tag}add') or 0):+}"
                    for key, tag in (("thrust", "th"), ("swing", "sw"))
                }
        return {}

    def _equipment(self) -> list[Data]:
        packed = {item.key for one in self._loadouts for item in one.all("items/item")}
        current = {item.key for item in self._loadout.all("items/item")} if self._loadout else None
        loose = self._is_set("includeunassigneditemsincurrentloadout")
        found = []
        for item in self._traits("equipment"):
            row = abilities.row(item) | self._body.keys_of(item)
            count = item.number("count")
            carried = current is None or item.key in current or (loose and item.key not in packed)
            row |= {"quantity": 1.0 if count is None else count}
            row |= {"equipped": carried and not row["disabled"]}
            if row["equipped"] and row["quantity"] > 0:
                row |= self._defending(item)
            found.append(row)
        return found

    def _defending(self, item: Node) -> Data:
        if not (modes := shield_modes(item, self._character)):
            if item.text("armordata/chardb") not in ("", "0"):
                self._omitted.add("A Defense Bonus that isn't a shield's is left out", item.name)
            return {}
        bonus = item.number("armordata/chardb") or 0.0
        features = [{"type": "conditional_modifier", "situation": " ".join(Guard), "amount": bonus}]
        if self._is_set("applydbtoactivedefenses"):
            self._omitted.add("GCA was set to add DB to the defenses, so check them against its.")
            over = (self._score("Dodge") or 0) - floor(self._score("Basic Speed") or 0) - 3
            if over - (self._score("Parry") or 0) - self._bonus_inside >= bonus:
                self._bonus_inside += bonus
                features = [
                    {"type": "attribute_bonus", "attribute": str(guard), "amount": bonus}
                    for guard in Guard
                ]
        return {"weapons": modes, "features": features}

    def _name_the_rest(self) -> None:
        for name in ("DR", "DB"):
            if score := self._score(name):
                self._omitted.add("These attributes are left out", f"{name} {score:g}")
        for name in ("Hit Points", "Fatigue Points"):
            pool = self._attributes.get(name)
            if pool and pool.text("attackmodes/attackmode/uses_used").strip("0, "):
                self._omitted.add("The boxes ticked off for these are left out", name)
        self._omitted.name(
            "The character is read in the form that it was saved in, whichever of these that is",
            [form.name or "unnamed" for form in self._character.all("transforms/transform")],
        )
