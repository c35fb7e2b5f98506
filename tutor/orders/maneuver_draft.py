"""The pieces of a maneuver, gathered into a draft of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tutor.engine.core.terms import (
    OPTIONS,
    Effort,
    Extra,
    Guard,
    Location,
    Maneuver,
    Option,
    Trigger,
)
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.engine.state.hexes import DIRECTIONS, Hex
from tutor.orders.menus import Meaning, Misplaced, Unreadable

AT_A_FOE = ("toward", "away", "behind", "past")
_WHEN_STRUCK = (
    "You choose to {} when a blow comes at you, and it doesn't use your turn. "
    "Now you choose a maneuver."
)


@dataclass
class Route:
    """Movement by intent, or as legs of a direction and a length."""

    intent: str | None = None
    foe: int | None = None
    legs: list[tuple[int, int | None]] = field(default_factory=list)
    length: int | None = None
    goal: Hex | None = None

    def __bool__(self) -> bool:
        return bool(self.intent or self.legs or self.goal)

    def check(self) -> None:
        ways = [self.intent, self.legs and DIRECTIONS[self.legs[0][0]], self.goal and "that hex"]
        # "Back west" and "flee east" agree with themselves.
        if self.intent in ("away", "flee") and self.legs:
            ways[0] = None
        if len(named := list(filter(None, ways))) > 1:
            raise Unreadable(f"Choose one way to go: '{named[0]}' or '{named[1]}'.")
        if self.length is not None and (self.legs or self.goal or self.intent == "stay"):
            raise Unreadable(f"I don't know what '{self.length}' counts there.")


class Draft:
    """What the pieces have said so far. Each slot is taken out as it is used."""

    def __init__(self, need: TurnNeed, meanings: Sequence[Meaning]) -> None:
        self._slots: dict[str, Meaning] = {}
        self.targets: list[int] = []
        self.effort: list[Effort] = []
        self.own: list[str] = []
        self.before, self.after = Route(), Route()
        self._need, self._route, self._last = need, self.before, ""
        for meaning, following in zip(meanings, [*meanings[1:], None], strict=False):
            if meaning.value is Location.FACE and following and following.slot == "direction":
                meaning = Meaning("facing", True, "face")
            if meaning.slot == "number" and following and following.slot == "shots":
                self._last = "counted shots"
            self._add(meaning)
            self._last = meaning.slot
        if self._last == "facing":
            raise Unreadable("Say which way to face, as in 'facing east'.")
        self.before.check()
        self.after.check()
        self.verb = self._slots["maneuver"].phrase if self.has("maneuver") else ""
        self.maneuver: Maneuver | None = self.take("maneuver") or self._implied()
        self._settle_option()

    def has(self, slot: str) -> bool:
        return slot in self._slots

    def take(self, slot: str, otherwise: Any = None) -> Any:
        return self._slots.pop(slot).value if slot in self._slots else otherwise

    def take_targets(self, most: int) -> list[int]:
        taken, self.targets = self.targets[:most], self.targets[most:]
        return taken

    def check_used(self) -> None:
        for who in self.targets:
            name = self._need.world.fighters[who].name
            raise Unreadable(f"'{name}' is one name too many for {self.maneuver or 'that'}.")
        for meaning in self._slots.values():
            raise Unreadable(f"'{meaning.phrase}' doesn't go with {self.maneuver or 'that'}.")

    def _add(self, meaning: Meaning) -> None:
        slot, value, last = meaning.slot, meaning.value, self._last
        if slot in ("then", "maneuver") and self.has("trigger") and value is not Maneuver.WAIT:
            raise Unreadable(
                "A Wait names only its trigger. You choose what to do when that comes."
            )
        if slot == "then":
            self._route = self.after
        elif last == "facing" and slot in ("direction", "fighter"):
            me = self._need.me
            toward = (
                me.at.direction_to(self._need.world.fighters[value].at)
                if slot == "fighter"
                else value
            )
            self._last = ""
            self._add(Meaning("faces", toward, f"facing {meaning.phrase}"))
        elif slot == "route":
            if self._route.intent not in (None, value):
                raise Unreadable(f"Choose one way to go: '{self._route.intent}' or '{value}'.")
            self._route.intent = value
        elif slot == "spot":
            self._route.goal = value
        elif slot == "direction":
            self._route.legs.append((value, self._route.length))
            self._route.length = None
        elif slot == "fighter" and last == "route" and self._route.intent in AT_A_FOE:
            self._route.foe = value
        elif slot == "fighter":
            self.targets += [value] * (value not in self.targets)
        elif slot == "effort":
            self.effort.append(value)
        elif slot == "own":
            self.own.append(value)
        elif slot == "number":
            self._count(meaning)
        elif slot == "maneuver" and self.has("maneuver"):
            self._second_maneuver(meaning)
        elif slot == "shots" and self.has("number"):
            self._slots["shots"] = Meaning("shots", self.take("number"), meaning.phrase)
        elif slot == "defense" and self.has(slot) and value is Extra.RETREAT:
            raise Misplaced(_WHEN_STRUCK.format(value if self.has("maneuver") else self.take(slot)))
        elif slot in self._slots and self._slots[slot].value != value:
            raise Unreadable(f"Choose one: '{self._slots[slot].phrase}' or '{meaning.phrase}'.")
        elif slot not in ("yards", "facing"):
            self._slots[slot] = meaning

    def _count(self, meaning: Meaning) -> None:
        last, number, route = self._last, meaning.value, self._route
        if last == "direction" and route.legs:
            route.legs[-1] = (route.legs[-1][0], number)
        elif last in ("deceptive", "shots") and number:
            self._slots[last] = self._slots[last]._replace(value=number)
        elif last not in ("chore", "counted shots") and (
            route or self.said("maneuver", Maneuver.MOVE)
        ):
            route.length = number
        else:
            self._slots["number"] = meaning

    def said(self, slot: str, value: object) -> bool:
        return self.has(slot) and self._slots[slot].value is value

    def _second_maneuver(self, meaning: Meaning) -> None:
        first, second = self._slots["maneuver"], meaning.value
        triggers = {Maneuver.MOVE: Trigger.MOVES, Maneuver.ATTACK: Trigger.ATTACKS}
        if first.value is Maneuver.ALL_OUT_ATTACK and second in (Maneuver.FEINT, Maneuver.BEAT):
            self._slots["option"] = Meaning("option", Option(second), meaning.phrase)
        elif first.value is Maneuver.WAIT and second in triggers:
            self._slots["trigger"] = Meaning("trigger", triggers[second], meaning.phrase)
        elif first.value is Maneuver.MOVE and second is Maneuver.ATTACK:
            self._slots["maneuver"] = first._replace(value=Maneuver.MOVE_AND_ATTACK)
            self.before, self.after = self.before or self.after, Route()
        elif second is not Maneuver.MOVE and second is not first.value:
            raise Unreadable(f"A turn is one maneuver: '{first.phrase}' or '{meaning.phrase}'.")

    def _implied(self) -> Maneuver | None:
        if self.has("option"):
            option = self._slots["option"].value
            return next(m for m, options in OPTIONS.items() if option in options)
        if self.has("task"):
            name = self._slots["task"].value
            return next(task.maneuver for task in self._need.world.gm.tasks if task.name == name)
        for slots, maneuver in (
            (("chore",), Maneuver.READY),
            (("trigger",), Maneuver.WAIT),
            (("weapon", "location", "wild", "deceptive", "rapid", "shots"), Maneuver.ATTACK),
            (("feat", "dual", "telegraphic", "pop_up"), Maneuver.ATTACK),
            (("posture",), Maneuver.CHANGE_POSTURE),
        ):
            if any(map(self.has, slots)):
                return maneuver
        if self.effort or self.own:
            return Maneuver.ATTACK
        return Maneuver.MOVE if self.before or self.has("faces") else None

    def _settle_option(self) -> None:
        if self.maneuver is Maneuver.ATTACK and self.has("option"):
            self.maneuver = self._implied()
        if self.maneuver not in (Maneuver.ALL_OUT_DEFENSE, Maneuver.DEFENSIVE_ATTACK):
            if self.has("defense"):
                raise Misplaced(_WHEN_STRUCK.format(self.take("defense")))
        elif self.said("option", Option.DOUBLE):
            self._slots["option"] = Meaning("option", Option.DOUBLE_DEFENSE, "double")
        elif self.has("defense") and self._slots["defense"].value in list(Guard):
            guard = self.take("defense")
            self._slots["option"] = Meaning("option", Option(f"increased {guard}"), guard)
