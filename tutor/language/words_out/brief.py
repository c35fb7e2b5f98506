"""Events in few words. The player's own sums are whole, and the rest fold to a line."""

from collections.abc import Collection, Iterable, Sequence

from tutor.engine.core.dice import Result, Test, chance
from tutor.engine.core.rulebook import Note, Rulebook, Step
from tutor.engine.core.terms import (
    STRUGGLES,
    Extra,
    Guard,
    Location,
    Maneuver,
    RollName,
    SpendKind,
    WeaponKind,
)
from tutor.engine.core.values import changed
from tutor.engine.state.declarations import Blow, Defense
from tutor.engine.state.events import (
    Attacked,
    Damaged,
    Declared,
    Defended,
    Event,
    Noted,
    Rolled,
    RoundBegan,
    Spent,
    Tallied,
    TurnBegan,
    Wasted,
    cited,
)
from tutor.language.words_out.explain import PURPOSE, Explainer, faces
from tutor.language.words_out.parts import BREAK, Part, Round, Sum, SumLine, Text, Throw

_STOPPED = {Guard.DODGE: "dodged", Guard.PARRY: "parried", Guard.BLOCK: "blocked"}
_STOPS = {Guard.DODGE: "dodges", Guard.PARRY: "parries", Guard.BLOCK: "blocks"}
_DEFENSES = (RollName.DEFENSE, RollName.BACKUP)
_IN_THE_ROLL = (
    *(f"attack.sequence:{way}" for way in ("miss", "on_target", "stopped", "lands")),
    *("injury.consciousness:kept", "injury.knockdown:kept", "injury.death:lives"),
)
"""Notes that only say again how a roll came out."""
_ROUTINE = ("turn.defenses_return", "injury.shock.timing", "injury.consciousness:from_now")
"""Notes whose effect is seen soon enough in a sum or a menu."""
_OF_THE_WHOLE_FIGHT = (
    *("turn.order", "turn.ties", "turn.opening", "field.end", "field.end:task", "wildcard.surplus"),
    *("critical.hit", "critical.miss", "critical.commonest", "critical.effect"),
)
_ONCE = ("defense.declared", "defense.retreat:lasts", "critical.commonest")
"""Notes that say the same each time."""
_NARRATION = ("field.map", "move.step", "injury.hp", "field.end", "free.action", "turn.order")


class BriefExplainer(Explainer):
    """Rules in `spotlight` are shown and cited whoever they apply to."""

    def __init__(
        self, rules: Rulebook, names: Sequence[str], you: int, spotlight: Collection[str] = ()
    ) -> None:
        super().__init__(rules, names)
        self._you, self._spotlight = you, spotlight
        self.whole_fight = True
        """False for a scene of a turn or two, where rounds and their order don't matter."""
        self._blow: Blow | None = None
        self._announced = False
        self._defense: Defense | None = None
        self._wielded: dict[int, str] = {}
        self._told_once: set[str] = set()
        self._idle = False
        """It has just been told that a fighter must do nothing."""

    def parts(self, events: Iterable[Event]) -> list[Part]:
        return [*super().parts(events), *self._unannounced()]

    def _unannounced(self) -> list[Part]:
        """Another's blow is told with its dice, unless something has to come before those."""
        blow = None if self._announced else self._blow
        return self._announcement(blow) if blow and blow.attacker != self._you else []

    def event(self, event: Event) -> list[Part]:
        match event:
            case RoundBegan(number):
                return [BREAK, Round(number)] if self.whole_fight else []
            case TurnBegan():
                return []
            case Declared():
                return self._declaration(event)
            case Attacked(blow):
                self._blow, self._announced = blow, False
                aimed = blow.location not in (Location.TORSO, Location.RANDOM)
                return self._announcement(blow) if aimed and blow.attacker == self._you else []
            case Defended(who, defense):
                self._defense = defense
                declined = defense is None and who != self._you
                return [Text(f"{self.names[who]} doesn't defend.")] * declined
            case Rolled(test, result):
                return self._roll(test, result)
            case Wasted(test) if test.who != self._you:
                return []
            case Wasted(test):
                return [self.target(test)]
            case Spent():
                return self._spend(event)
            case Damaged():
                return self._damage(event)
            case Tallied(who, what, steps):
                slowed = who == self._you and what == "move" and len(steps) > 1
                lit = any(not step.rule.endswith(".cap") for step in self._lit(steps))
                return super().event(event) if slowed or lit else []
            case Noted(who, note):
                self._idle = note.key == "injury.stun:idle"
                told = self._noted(who, note)
                return [*self._unannounced(), *told] if told else []
        return []

    def steps(self, steps: Sequence[Step], first: bool = True) -> tuple[SumLine, ...]:
        """A step of +0 is shown only if it is the point of a lesson."""
        start, rest = (steps[:1], steps[1:]) if first else ((), steps)
        counting = (step for step in rest if step.value or self._is_news(step))
        return super().steps((*start, *counting), first)

    def _is_news(self, step: Step) -> bool:
        return step.rule in self._spotlight and not step.rule.startswith("wound.")

    def target(self, test: Test) -> Sum:
        *lines, goal = super().target(test).lines
        return Sum((*lines, changed(goal, label="Target")))

    def before_roll(self, test: Test) -> list[Part]:
        return [self.target(test)]

    def _declaration(self, event: Declared) -> list[Part]:
        action, idle, self._idle = event.action, self._idle, False
        if action.feat in STRUGGLES and action.target is not None:
            return super().event(event)
        if idle or action.maneuver in (Maneuver.ATTACK, Maneuver.MOVE, Maneuver.SURRENDER):
            return []
        if event.who == self._you or any(rule in self._spotlight for rule in cited(event)):
            return [self._narrated(part, event.who) for part in self._declared(event)]
        name, option = self.rules.rules[action.maneuver.rule].name, action.option
        return [Text(f"{self.names[event.who]} chooses {name}{f', {option}' if option else ''}.")]

    def _lit(self, steps: Iterable[Step]) -> list[Step]:
        return [step for step in steps if step.rule in self._spotlight]

    def _narrated(self, part: Part, who: int | None) -> Part:
        """What befalls others needs no citation."""
        if not isinstance(part, Text) or part.citation is None:
            return part
        rule = part.citation.rule
        matters = rule not in _NARRATION and (who == self._you or rule in self._spotlight)
        return part if matters else changed(part, citation=None)

    def _noted(self, who: int | None, note: Note) -> list[Part]:
        routine = note.key in _ROUTINE or (note.key in _OF_THE_WHOLE_FIGHT and not self.whole_fight)
        routine |= note.rule == "weapon.reload" and who != self._you and not self.whole_fight
        if note.key in _IN_THE_ROLL or (routine and note.rule not in self._spotlight):
            return []
        if note.key in _ONCE:
            if note.key in self._told_once or (
                who != self._you and note.rule not in self._spotlight
            ):
                return []
            self._told_once.add(note.key)
        return [self._narrated(part, who) for part in self.note(note)]

    def _victim(self, blow: Blow) -> str:
        yours = blow.defender == self._you
        if blow.location in (Location.TORSO, Location.RANDOM):
            return "you" if yours else self.names[blow.defender]
        whose = "your" if yours else f"{self.names[blow.defender]}'s"
        return f"{whose} {blow.location}"

    def _attacking(self, blow: Blow) -> str:
        if (feat := blow.weapon.feat) is not None:
            who = "You try" if blow.attacker == self._you else f"{self.names[blow.attacker]} tries"
            return f"{who} a {feat} on {self._victim(blow)}"
        if blow.attacker == self._you:
            return f"You go for {self._victim(blow)}"
        thrown = blow.weapon.kind is WeaponKind.THROWN
        shot = blow.weapon.ranged and not blow.weapon.bare
        verb = "throws at" if thrown else "shoots at" if shot else "attacks"
        told = f"{self.names[blow.attacker]} {verb} {self._victim(blow)}"
        far = blow.distance > 1 and not blow.weapon.ranged
        how = f" with the {blow.weapon.name}" + f", from {blow.distance} yards" * far
        if blow.defender != self._you or self._wielded.get(blow.attacker) == how:
            return told
        self._wielded[blow.attacker] = how
        return told + how

    def _announcement(self, blow: Blow) -> list[Part]:
        self._announced = True
        return [Text(f"{self._attacking(blow)}.")]

    def _upshot(self, test: Test, result: Result) -> str:
        if result.outcome.critical:
            return f"a {result.outcome}!"
        if test.name is RollName.ATTACK:
            return "on target." if result.succeeded else "a miss."
        if test.name in _DEFENSES and self._defense and result.succeeded:
            return f"{_STOPPED[self._defense.guard]}!"
        # The margin is told where it can decide something.
        counts = test.cuts != () or test.name in (RollName.FEINT, RollName.RESIST, RollName.DISARM)
        by = f" by {abs(result.margin)}" * bool(counts and result.margin)
        return f"a {result.outcome}{by}."

    def _roll(self, test: Test, result: Result) -> list[Part]:
        parts = self._own(test, result) if test.who == self._you else self._theirs(test, result)
        if test.name is RollName.ATTACK:
            self._announced = True
        if result.rule != "roll.success" and (test.who == self._you or result.outcome.critical):
            parts += self._noted(test.who, Note(f"{result.rule}:why", {}))
        return parts

    def _own(self, test: Test, result: Result) -> list[Part]:
        shown, self.already_shown = self.already_shown, None
        lines = () if shown and shown.steps == test.steps else self.target(test).lines
        against = ""
        if len(lines) <= 2:
            lines, against = lines[:1], f" against {test.target}"
        dice, upshot = faces(result.roll) + against, self._upshot(test, result)
        told = f"You roll {PURPOSE[test.name]}: {dice}, {upshot}"
        if test.name in (RollName.ATTACK, *_DEFENSES):
            told = f"You roll {dice}: {upshot}"
        odds = float(chance(self.rules, test))
        throw = changed(_throw(told, result), target=test.target, chance=odds)
        return [*[Sum(lines)] * bool(lines), throw]

    def _theirs(self, test: Test, result: Result) -> list[Part]:
        name, dice = self.names[test.who], f"{result.roll.total} against {test.target}"
        upshot, defense = self._upshot(test, result), self._defense
        if test.name is RollName.ATTACK and self._blow and not self._announced:
            told = f"{self._attacking(self._blow)}: {dice}, {upshot}"
        elif test.name in _DEFENSES and defense:
            how = "retreating " * (Extra.RETREAT in defense.extras) + defense.guard
            did = f"{name} {_STOPS[defense.guard]}" if result.succeeded else f"{name}'s {how} fails"
            told = f"{did}: {dice}" + (f", {upshot}" if result.outcome.critical else ".")
        else:
            told = f"{name} rolls {PURPOSE[test.name]}: {dice}, {upshot}"
        base, *modifiers = test.steps
        lit = self.steps(self._lit(modifiers), first=False)
        throw = _throw(told, result)
        if base.rule in self._spotlight and test.name not in (RollName.ATTACK, *_DEFENSES):
            throw = changed(throw, told=changed(throw.told, citation=self._cite(base.rule)))
        return [throw, *[Sum(lit)] * bool(lit)]

    def _spend(self, event: Spent) -> list[Part]:
        parts = self._spent(event)
        if event.test and event.result and event.spend.kind is not SpendKind.EFFECT:
            assert isinstance(parts[-1], Text)
            parts[-1] = changed(parts[-1], text=f"Now: {self._upshot(event.test, event.result)}")
        return [self._narrated(part, event.spend.by) for part in parts]

    def _damage(self, hit: Damaged) -> list[Part]:
        if hit.by == self._you or any(map(self._is_news, hit.steps[1:])):
            return [Sum(self.injury(hit))]
        armor = f", {hit.penetrating or 'none'} past the armor" * (hit.penetrating != hit.basic)
        told = Text(f"The damage is {hit.basic} {hit.type.word}{armor}.")
        return [Throw(told, hit.roll.total, hit.roll.faces)]

    def injury(self, hit: Damaged) -> tuple[SumLine, ...]:
        """With the dice and the weapon's add as one line. The HP lost are told next."""
        rolled, *rest = hit.steps
        if not rest or rest[0].rule != "damage.add":
            return self.steps(hit.steps)
        add, *rest = rest
        label = f"Damage {add.facts['dice']}, rolling {rolled.value}"
        first = SumLine(label, rolled.value + add.value, "start", self._cite(add.rule))
        return first, *self.steps(rest, first=False)


def _throw(told: str, result: Result) -> Throw:
    text = Text(told, "good" if result.succeeded else "bad")
    return Throw(text, result.roll.total, result.roll.faces)
