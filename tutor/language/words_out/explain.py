"""Events in words: every modifier with its reason and source, then the roll and what followed."""

from collections.abc import Iterable, Sequence

from tutor.engine.core.dice import Result, Roll, Test, chance
from tutor.engine.core.rulebook import Note, Rulebook, Step, total
from tutor.engine.core.terms import STRUGGLES, Extra, Location, RollName, SpendKind, option_rule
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
    Threw,
    TurnBegan,
    Wasted,
)
from tutor.language.words_out import wording
from tutor.language.words_out.parts import (
    BREAK,
    Citation,
    Part,
    Round,
    Sum,
    SumLine,
    Text,
    Throw,
    Tone,
)

PURPOSE = {
    RollName.ATTACK: "to hit",
    RollName.ACROBATICS: "for Acrobatics",
    RollName.DEFENSE: "to defend",
    RollName.BACKUP: "for the second defense",
    RollName.SACRIFICE: "to get in the way",
    RollName.LOCATION: "for the hit location",
    RollName.CRITICAL: "on the critical table",
    RollName.DAMAGE: "for damage",
    RollName.STUN: "against stun",
    RollName.CONSCIOUSNESS: "to stay conscious",
    RollName.DEATH: "to stay alive",
    RollName.RECOVERY: "to shake off the stun",
    RollName.WILL: "against Will",
    RollName.FEINT: "to make an opening",
    RollName.DISARM: "to disarm",
    RollName.RESIST: "to resist",
    RollName.ORDER: "to break the tie",
    RollName.BALANCE: "to stay up",
    RollName.COUNTER: "to wound with the parry",
    RollName.RETURN: "for the damage that goes back",
    RollName.CONTEST: "for the contest",
    RollName.HANDLING: "to get it ready",
    RollName.SELF_CONTROL: "to keep control",
    RollName.LUCK: "again, with Luck",
    RollName.FREEZE: "for the turns spent frozen",
    RollName.COVER: "to clear the cover",
}
_ANNOUNCED = (RollName.BACKUP, RollName.SACRIFICE, RollName.CONSCIOUSNESS, RollName.DEATH)
"""The rolls that the event just before them always introduces."""
_TALLIES = {
    "shock": ("The wound causes shock:", "Shock on the next turn"),
    "move": ("How far {who} may go:", "Yards"),
    "pool": ("{who}'s wildcard points (WP):", "A full pool, rounded down"),
}
_SPENDS = {
    SpendKind.EFFECT: "a bonus effect",
    SpendKind.OVERSIGHT: "fixing an oversight",
    SpendKind.UNLIKELY_DETAIL: "an unlikely detail",
    SpendKind.RESIST: "resisting the compel",
}
_ADDED = {
    Extra.RETREAT: "a retreat",
    Extra.DROP: "a drop",
    Extra.ACROBATIC: "acrobatics",
    Extra.FEVERISH: "feverish effort",
    Extra.RAPID_RECOVER: "Rapid Recover",
}


def faces(roll: Roll) -> str:
    return f"{'+'.join(map(str, roll.faces))} = " * (len(roll.faces) > 1) + str(roll.total)


def dice(roll: Roll) -> str:
    return faces(roll) + " (scripted)" * roll.scripted


def verdict(result: Result) -> str:
    if result.outcome.critical or result.succeeded != (result.margin >= 0):
        return str(result.outcome)
    return f"{result.outcome} by {abs(result.margin)}" if result.margin else "success, exactly"


class Explainer:
    """With `deep`, each rule is also explained in full the first time that it comes up."""

    def __init__(self, rules: Rulebook, names: Sequence[str] = (), deep: bool = False) -> None:
        self.rules, self.names, self.deep = rules, names, deep
        self.already_shown: Test | None = None
        self._subject: tuple[int, RollName] | None = None
        """The roll that the last heading was about."""
        self._explained: set[str] = set()

    def parts(self, events: Iterable[Event]) -> list[Part]:
        return [part for event in events for part in self.event(event)]

    def event(self, event: Event) -> list[Part]:
        match event:
            case RoundBegan(number):
                return [BREAK, Round(number)]
            case TurnBegan():
                return [BREAK]
            case Declared():
                return self._declared(event)
            case Attacked(blow):
                self._subject = blow.attacker, RollName.ATTACK
                return [self._attack(blow), *self._depth("location.choice")]
            case Defended(who, defense):
                self._subject = who, RollName.DEFENSE
                return self._defended(who, defense)
            case Rolled(test, result):
                return self._rolled(test, result)
            case Wasted(test):
                title = f"{self.names[test.who]}'s defense would have been:"
                return [Text(title, "title"), self.target(test)]
            case Threw(who, RollName.ORDER, roll) if self.deep:
                return [_throw(roll, Text(f"{self.names[who]} rolls {dice(roll)} to break a tie."))]
            case Spent():
                return self._spent(event)
            case Damaged():
                return self._damaged(event)
            case Tallied(who, what, steps):
                title, bottom_line = _TALLIES[what]
                return [Text(title.replace("{who}", self.names[who])), self.sum(steps, bottom_line)]
            case Noted(note=note):
                return self.note(note)
        return []

    def note(self, note: Note, tone: Tone = "plain") -> list[Part]:
        if not (text := wording.sentence(self.rules, note)):
            return []
        return [Text(text, tone, self._cite(note.rule)), *self._depth(note.rule)]

    def steps(self, steps: Sequence[Step], first: bool = True) -> tuple[SumLine, ...]:
        return tuple(
            SumLine(
                wording.label(self.rules, step),
                step.value,
                "start" if first and not n else "modifier",
                self._cite(step.rule),
                gloss=self._gloss(step.rule),
            )
            for n, step in enumerate(steps)
        )

    def sum(self, steps: Sequence[Step], result: str) -> Sum:
        return Sum((*self.steps(steps), SumLine(result, total(steps), "total")))

    def target(self, test: Test) -> Sum:
        odds = float(chance(self.rules, test))
        goal = SumLine("Target: roll this or less", test.target, "total", chance=odds)
        return Sum((*self.steps(test.steps), goal))

    def _cite(self, rule: str) -> Citation:
        return wording.cite(self.rules.rules[rule])

    def _gloss(self, id: str) -> tuple[str, ...]:
        if not self.deep or id in self._explained:
            return ()
        self._explained.add(id)
        ruling = self.rules.rules[id].ruling
        return wording.explanation(self.rules, id), *[f"(R) Our ruling: {ruling}"] * bool(ruling)

    def _depth(self, id: str) -> list[Part]:
        return [Text(text, "teach", level="gloss") for text in self._gloss(id)]

    def _declared(self, event: Declared) -> list[Part]:
        action, facts = event.action, {"who": self.names[event.who]}
        if action.feat is not None and action.feat in STRUGGLES:
            facts["foe"] = self.names[action.target or 0]
            return self.note(Note(f"{action.feat.rule}:tries", facts))
        parts = self.note(Note(f"{action.maneuver.rule}:declared", facts))
        if action.option:
            facts["guard"] = action.option.split()[-1]
            parts += self.note(
                Note(f"{option_rule(action.maneuver, action.option)}:declared", facts)
            )
        return parts

    def _attack(self, blow: Blow) -> Text:
        attacker, victim = self.names[blow.attacker], self.names[blow.defender]
        if (feat := blow.weapon.feat) is not None:
            part = f"'s {blow.location}" * (blow.location is not Location.TORSO)
            return Text(f"{attacker} tries a {feat} on {victim}{part}.", "title")
        if blow.location in (Location.TORSO, Location.RANDOM):
            return Text(f"{attacker} attacks {victim} with the {blow.weapon.name}.", "title")
        text = f"{attacker} attacks {victim}'s {blow.location} with the {blow.weapon.name}."
        return Text(text, "title", self._cite("location.choice"))

    def _defended(self, who: int, defense: Defense | None) -> list[Part]:
        facts = {"who": self.names[who]}
        if defense is None:
            return self.note(Note("defense.choice:declined", facts))
        added = " and ".join(_ADDED[extra] for extra in defense.extras)
        text = f"{facts['who']} will {defense.guard}{f', with {added}' if added else ''}."
        return [Text(text, "title"), *self._depth("defense.choice")]

    def _rolled(self, test: Test, result: Result) -> list[Part]:
        parts = [] if test == self.already_shown else self.before_roll(test)
        self.already_shown = None
        text = f"{self.names[test.who]} rolls {dice(result.roll)}: {verdict(result)}."
        told = Text(text, "good" if result.succeeded else "bad")
        if result.rule == "roll.success":
            told = changed(told, citation=self._cite(result.rule))
            return [*parts, _throw(result.roll, told), *self._depth(result.rule)]
        return [*parts, _throw(result.roll, told), *self.note(Note(f"{result.rule}:why", {}))]

    def before_roll(self, test: Test) -> list[Part]:
        subject, self._subject = self._subject, (test.who, test.name)
        if test.name in _ANNOUNCED or subject == self._subject:
            return [self.target(test)]
        title = f"{self.names[test.who]} will roll {PURPOSE[test.name]}."
        return [Text(title, "title"), self.target(test)]

    def _spent(self, event: Spent) -> list[Part]:
        spend = event.spend
        what = _SPENDS.get(spend.kind, f"a {'hindering ' * spend.hinder}{spend.kind}")
        what += f', as "{spend.aspect}"' if spend.aspect else ""
        what += f' ("{spend.words}")' if spend.words else ""
        facts = {"who": self.names[spend.by], "cost": event.cost, "left": event.left, "what": what}
        parts = self.note(Note(f"{event.rule}:spent", facts))
        if (result := event.result) is None or spend.kind is SpendKind.EFFECT:
            return parts
        if spend.kind is SpendKind.NUDGE:
            shift = self.rules.steps(result.rule, -1 if spend.hinder else 1)
            parts.append(Sum(self.steps(shift, first=False)))
        told = f"The roll is now a {verdict(result)}."
        return [*parts, Text(told, "good" if result.succeeded else "bad")]

    def _damaged(self, hit: Damaged) -> list[Part]:
        lines = [*self.steps(hit.force)]
        if hit.armor:
            if len(hit.force) > 1:
                lines.append(SumLine("Basic damage", hit.basic, "subtotal"))
            lines += self.steps(hit.armor, first=False)
        if hit.harm:
            if len(hit.force + hit.armor) > 1:
                name = "Penetrating damage" if hit.armor else "Basic damage, and no armor"
                lines.append(SumLine(name, hit.penetrating, "subtotal"))
            lines += self.steps(hit.harm, first=False)
        lines.append(SumLine(f"Injury to the {hit.location}", hit.injury, "total"))
        rolled = _throw(hit.roll, Text(f"Damage roll: {dice(hit.roll)}.", "title"))
        return [rolled if hit.roll.total else Text("Damage.", "title"), Sum(tuple(lines))]


def _throw(roll: Roll, told: Text) -> Throw:
    return Throw(told, roll.total, roll.faces)
