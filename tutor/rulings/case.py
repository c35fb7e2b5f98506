"""One ruling as it stands. It is a value, so going back is keeping the one before."""

import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from tutor.content import ruling_files
from tutor.content.fighter_form import STATE_KEYS, state_of
from tutor.content.reading import notation
from tutor.content.reading.errors import BadInput
from tutor.content.reading.filling import fill
from tutor.content.reading.forms import plain
from tutor.content.reading.reader import Document
from tutor.content.ruling_form import Role, RulingForm
from tutor.engine.asking import DiceNeed, Need, Play, Unanswered
from tutor.engine.core.dice import Roll
from tutor.engine.core.rulebook import Note, Refused, Rulebook
from tutor.engine.core.terms import Term
from tutor.engine.core.values import changed
from tutor.engine.rules.turns import turn_order
from tutor.engine.ruling import Ruling, Situation, Subject, rule_on
from tutor.engine.state.world import World
from tutor.fights.referee import seeded_roll
from tutor.rulings import draft, grappling
from tutor.rulings.draft import Data
from tutor.rulings.fact_reader import Hearing

_LASTING = ("distance", "cover", "cover_DR", "in_the_way")


class Onward(Term):
    AGAIN = "again"
    """Another blow before the defender's turn."""
    SWAP = "swap"
    NEXT = "next"
    """The same attacker, once both have had a new turn."""


class Case(Struct, frozen=True, dict=True):
    data: Data
    rules: Rulebook
    asked: frozenset[str] = frozenset()
    """The questions that have been answered, or that need no asking."""
    number: int = 0
    """How many exchanges came before."""

    @staticmethod
    def of(document: Document, rules: Rulebook) -> "Case":
        ruling_files.build(document, rules)
        return Case(plain(fill(RulingForm, document)), rules)

    @cached_property
    def subject(self) -> Subject:
        return fill(RulingForm, Document.of(self.data)).subject

    @cached_property
    def situation(self) -> Situation:
        return ruling_files.build(Document.of(self.data), self.rules)

    @cached_property
    def outcome(self) -> Ruling | Note:
        return outcome_of(self.situation)

    def edited(self, edit: Callable[[Data], object], *asked: str) -> "Case":
        """Raises `BadInput` if the edit leaves something that no ruling file could hold."""
        data = deepcopy(self.data)
        edit(data)
        data = draft.pruned(plain(fill(RulingForm, Document.of(draft.pruned(data)))))
        return changed(self, data=data, asked=self.asked.union(asked))

    def told(
        self,
        words: str,
        about: Role | None = None,
        roll: str | None = None,
        expressly: bool = False,
    ) -> "Case":
        if about is None and self.subject in (Subject.DEFENSE, Subject.DAMAGE):
            about, roll = Role.DEFENDER, roll or self.subject
        return self.edited(
            lambda data: Hearing(data, self.rules, about, roll, expressly).hear(words)
        )

    def cast(self, role: Role, fighter: Data) -> "Case":
        return self.edited(lambda data: data.update({str(role): fighter}), f"{role} sheet")

    @property
    def next_roll(self) -> DiceNeed | None:
        return self.outcome.next_roll if isinstance(self.outcome, Ruling) else None

    def rolled(self, dice: str | int) -> "Case":
        """With the next roll made: as typed, or from a seed."""
        need = self.next_roll
        assert need is not None
        roll = roll_for(need, dice if isinstance(dice, str) else dice + self.number)
        earlier = [n for n in draft.get(self.data, f"dice.{need.name}") or () if n is not None]
        # The None keeps a lone total from serving again if the same roll comes up twice.
        totals = [*earlier, roll.total, None]
        return self.edited(lambda data: draft.put(data, f"dice.{need.name}", totals))

    def rolled_out(self, seed: int) -> "Case":
        """With the very dice that `outcome_of` would roll."""
        case, made = self, defaultdict[str, list[int]](list)

        def noted(need: DiceNeed) -> Roll:
            roll = seeded_roll(seed, need)
            made[need.name].append(roll.total)
            return roll

        with suppress(Refused):
            rule_on(self.situation, noted)
        while (need := case.next_roll) is not None:
            case = case.rolled(str(made[need.name].pop(0)))
        return case

    def between(self, how: Onward, rolls: Sequence[Roll]) -> tuple[Play, DiceNeed | None]:
        """The turns that begin before the next exchange, as far as some rolls take them."""
        ruling, given = self.outcome, iter(rolls)
        if not isinstance(ruling, Ruling) or ruling.next_roll or self.data.get("fighters"):
            raise BadInput("only a finished exchange can be carried on.")
        _check_standing(ruling.world)

        def supply(need: Need[Any]) -> Roll | Unanswered | None:
            return next(given, Unanswered.YET) if isinstance(need, DiceNeed) else None

        def turns(play: Play) -> None:
            starting = {Onward.AGAIN: (), Onward.SWAP: (1,), Onward.NEXT: (1, 0)}[how]
            for who in starting:
                turn_order.pass_turn(play, who, attacking=who == starting[-1])
                play.set(who, used=())

        play = Play(self.situation.rules, ruling.world, (), supply)
        need = play.run(turns)
        return play, need if isinstance(need, DiceNeed) else None

    def carried(self, how: Onward, rolls: Sequence[Roll] = ()) -> "Case":
        """The exchange after this one, with both fighters as it and `between` have left them."""
        ruling, (play, need) = self.outcome, self.between(how, rolls)
        assert isinstance(ruling, Ruling) and need is None
        _check_standing(play.world)
        attacker, defender = (1, 0) if how is Onward.SWAP else (0, 1)
        if how is Onward.SWAP and (play[1].stunned or play[1].recovered):
            raise BadInput(
                f"{play[1].name} loses that turn to the stun. Type 'next' to go past it."
            )
        data: Data = {}
        for role, who in ((Role.ATTACKER, attacker), (Role.DEFENDER, defender)):
            own = self.data.get(list(Role)[who], {})
            sheet = {key: value for key, value in own.items() if key not in STATE_KEYS}
            fighter = play[who]
            if (
                ruling.hits
                and who == 1
                and not self.situation.blow.hazard
                and "defender sheet" not in self.asked
            ):
                # What was asked for was the DR at one place, which says nothing of the rest.
                part = {"covers": [str(ruling.hits[0].location)]}
                sheet["armor"] = [part | layer for layer in sheet.get("armor", [])]
            if role is Role.ATTACKER:
                fighter = changed(fighter, maneuver="do nothing", option=None)
            named = (
                {"name": own.get("name") or f"Fighter {'AB'[who]}"} if how is Onward.SWAP else {}
            )
            if fighter.weapon and "weapon" in sheet and not {"name", "kind"} & {*sheet["weapon"]}:
                # With a name, its skill can't be taken for that of a later slam or grapple.
                sheet["weapon"] = {"name": "weapon"} | sheet["weapon"]
            if fighter.surprise:
                sheet["surprised"] = "total" if fighter.surprise.total else "partial"
            data[str(role)] = named | sheet | state_of(fighter)
        data["hold"] = grappling.holds_of((play[attacker], play[defender]))
        opening = ruling.world.fighters[attacker].opening
        draft.put(data, "attack.feint", opening and opening.margin)
        draft.put(data, "attack.darkness", draft.get(self.data, "attack.darkness"))
        if higher := draft.get(self.data, "attack.higher"):
            draft.put(data, "attack.higher", -higher if how is Onward.SWAP else higher)
        kept: tuple[str, ...] = () if how is Onward.SWAP else _LASTING
        draft.put(data, "attack.same_foe", how is Onward.AGAIN or None)
        if how is Onward.AGAIN and self.subject is Subject.ATTACK:
            kept += ("maneuver", "option", "from", "close", "dual")
        moved = data["hold"] or ruling.befell("knockback.distance")
        for key in (key for key in kept if not (moved and key in ("distance", "close"))):
            draft.put(data, f"attack.{key}", draft.get(self.data, f"attack.{key}"))
        sides = [list(Role)[who] for who in (attacker, defender)]
        sheets = [
            f"{new} sheet"
            for new, old in zip(Role, sides, strict=True)
            if f"{old} sheet" in self.asked
        ]
        fresh = Case({}, self.rules, frozenset({"subject", *sheets}), self.number + 1)
        return fresh.edited(lambda blank: blank.update(data))

    def as_file(self, folder: Path) -> str:
        """A ruling file that gives the same result, to be kept in `folder`."""
        data = deepcopy(self.data)
        waiting = self.next_roll and self.next_roll.name
        for name, totals in data.get("dice", {}).items():
            made = totals if name == waiting else [n for n in totals if n is not None]
            data["dice"][name] = made[0] if len(made) == 1 else made
        rules = self.rules.reference
        if self.rules.path and Path(rules).is_relative_to(folder.resolve()):
            rules = Path(os.path.relpath(rules, folder.resolve())).as_posix()
        data.pop("rules", None)
        whole = {"format": 1, "rules": rules, **data}
        return yaml.safe_dump(whole, sort_keys=False, allow_unicode=True, default_flow_style=None)


def _check_standing(world: World) -> None:
    for fighter in world.fighters:
        if not fighter.active:
            raise BadInput(f"{fighter.name} is {fighter.status}, and out of the fight.")


def roll_for(need: DiceNeed, dice: str | int) -> Roll:
    """As typed, or from a seed."""
    try:
        roll = notation.rolled(dice) if isinstance(dice, str) else seeded_roll(dice, need)
    except ValueError as error:
        raise BadInput(str(error)) from error
    if not need.allows(roll) or len(roll.faces) not in (0, need.count):
        adds = " Give the dice alone, before adds." * (need.name in ("damage", "return"))
        most = 6 * need.count
        raise BadInput(f"{need.count}d can't roll {dice}: expected {need.count} to {most}.{adds}")
    return roll


def outcome_of(situation: Situation, seed: int | None = None) -> Ruling | Note:
    """The ruling, or the rule that refuses it. With a seed, missing dice are rolled."""
    try:
        return rule_on(situation, None if seed is None else partial(seeded_roll, seed))
    except Refused as refusal:
        return refusal.note
