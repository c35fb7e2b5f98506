"""Copying a paper character sheet into a file, by questions."""

import re
from collections.abc import Callable
from copy import deepcopy
from itertools import pairwise
from typing import Any, TypeVar

from tutor.content import sheets
from tutor.content.reading.errors import BadInput
from tutor.content.reading.forms import plain
from tutor.content.sheets import Data
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import Trait
from tutor.rulings import fighter_sources
from tutor.terminal import asking
from tutor.terminal.console import Console

T = TypeVar("T")
_KINDS = "melee, thrown, bow, crossbow, gun or beam; or unarmed or kick."


class _Back(Exception):
    pass


class Interview:
    """`data` is a whole, valid fighter after every answer, so leaving early loses nothing."""

    def __init__(self, console: Console, rules: Rulebook) -> None:
        self._console, self._rules = console, rules
        self.data: Data = {}
        self._answers: list[str] = []
        self._asked = 0

    def _answer(self, question: str, read: Callable[[str], T], usual: str = "", tip: str = "") -> T:
        """Going back is starting over with one answer fewer, and those on record aren't asked."""
        self._asked += 1
        if self._asked <= len(self._answers):
            return read(self._answers[self._asked - 1])

        def recorded(text: str) -> T:
            if text.lower() in ("back", "undo"):
                raise _Back
            try:
                found = read(text)
            except BadInput as error:
                raise BadInput(
                    *(re.sub(r"^[\w.]+: ", "", one) for one in error.problems)
                ) from error
            self._answers.append(text)
            return found

        return asking.until_read(self._console, question, recorded, usual, tip)

    def _ask(
        self,
        question: str,
        *place: str | int,
        usual: object = "",
        tip: str = "",
        split: str = "",
        needed: bool = False,
    ) -> str:
        def read(text: str) -> str:
            if needed and not text:
                raise BadInput("this one is needed.")
            if text and text != str(usual):
                parts = (
                    [part.strip() for part in re.split(split, text) if part.strip()]
                    if split
                    else None
                )
                self._put(place, parts or text)
            return text

        return self._answer(question, read, str(usual), tip)

    def _put(self, place: tuple[str | int, ...], value: object) -> None:
        data = deepcopy(self.data)
        holder: Any = data
        for key, following in pairwise(place):
            if isinstance(holder, list):
                holder += [{}] * (key == len(holder))
                holder = holder[int(key)]
            else:
                holder = holder.setdefault(key, [] if isinstance(following, int) else {})
        holder[place[-1]] = value
        self.data = plain(sheets.form_of(data))

    def run(self) -> None:
        self._console.say("Copy each figure from your sheet. Enter takes the answer in brackets,")
        self._console.say("and 'back' goes back a question.")
        while True:
            try:
                return self._questions()
            except _Back:
                self.data, self._answers, self._asked = {}, self._answers[:-1], 0

    def _questions(self) -> None:
        self._ask("Your character's name?", "name")
        for score in ("ST", "DX", "IQ", "HT"):
            self._ask(f"{score}?", score, usual=10)
        sheet = sheets.form_of(self.data).sheet("")
        self._ask("Hit Points?", "HP", usual=sheet.hp)
        self._ask("Basic Speed?", "basic_speed", usual=f"{sheet.basic_speed:g}")
        self._ask("Encumbrance level, 0 to 4?", "encumbrance", usual=0)
        while self._weapon(len(self.data.get("weapons", []))):
            pass
        if self._ask("Shield skill, if you carry one?", "shield", "skill"):
            self._ask("The shield's bonus (DB or PD)?", "shield", "bonus", usual=0)
        self._armor()
        self._ask("Any of these traits?", "traits", tip=f"{', '.join(Trait)}.", split=",")
        self._ask("Acrobatics skill?", "skills", "acrobatics")
        if self._rules.has("wildcard.pool"):
            self._wildcards()

    def _weapon(self, n: int) -> bool:
        question = "Another weapon, or a punch or kick?" if n else "The name of your main weapon?"
        if not (name := self._ask(question, "weapons", n, "name").lower()):
            return False
        kinds = {"punch": "unarmed", "kick": "kick", "crossbow": "crossbow", "bow": "bow"}
        kinds |= dict.fromkeys(("pistol", "rifle", "revolver", "gun"), "gun")
        usual = next((kind for word, kind in kinds.items() if word in name), "melee")
        self._put(("weapons", n, "kind"), usual)
        self._ask("What kind is it?", "weapons", n, "kind", usual=usual, tip=_KINDS)
        self._ask("Your skill with it?", "weapons", n, "skill", usual=self.data.get("DX", 10))
        tip = "Dice and type, as in '1d+2 cut' or '2d pi'."
        self._ask("Its damage?", "weapons", n, "damage", tip=tip, needed=True)
        kind = self.data["weapons"][n]["kind"]
        if kind == "melee":
            self._ask("Its reach?", "weapons", n, "reach", usual=1, tip="Such as 1, C,1 or 1-2*.")
            tip = "The weapon's own figure, such as 0, -1, 0U or 0F, and not your Parry score."
            self._answer("Its Parry?", lambda text: self._parry(n, text), "0", tip)
        elif kind not in ("unarmed", "kick"):
            self._ask("Its Accuracy?", "weapons", n, "acc", usual=0)
            self._ask("Its Bulk, such as -6?", "weapons", n, "bulk", usual=0)
        return True

    def _parry(self, n: int, text: str) -> None:
        if not (found := re.fullmatch(r"([+\u2212-]?[0-3])\s*([UF]?)", text.upper() or "0")):
            raise BadInput("expected a small figure such as 0, -1, +2, 0U or 0F.")
        if found[1] != "0":
            self._put(("weapons", n, "parry"), found[1])
        if found[2]:
            self._put(("weapons", n, "unbalanced" if found[2] == "U" else "fencing"), True)

    def _armor(self) -> None:
        worn = self._ask("Your armor's DR?", "armor", 0, "DR", usual=0) not in ("", "0")
        if self._rules.has("damage.ep"):
            worn |= self._ask("Its Edge Protection?", "armor", 0, "EP", usual=0) not in ("", "0")
        if worn and self._rules.has("location.choice"):
            tip = "Such as 'torso, arms, legs'."
            self._ask("What does it cover?", "armor", 0, "covers", usual="all", tip=tip, split=",")

    def _wildcards(self) -> None:
        def read(text: str) -> None:
            if text:
                self._put(
                    ("wildcards",), fighter_sources.by_wildcards(text)[0].get("wildcards", {})
                )

        tip = "Each with its relative level, as in 'Sword! -1, Thief! +2'."
        self._answer("Wildcard skills?", read, tip=tip)
        if self.data.get("wildcards"):
            tip = "Phrases such as 'Never backs down', with ; between them."
            self._ask("Your aspects?", "aspects", tip=tip, split=";")
