"""Events as lines: every modifier with its reason and source, then the roll and what followed."""

from collections.abc import Iterable, Sequence

from tutor.engine.core.dice import Result, Roll, Test, chance
from tutor.engine.core.rulebook import Note, Rulebook, Step, total
from tutor.engine.core.terms import Extra, Location, RollName, SpendKind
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
from tutor.terminal import layout
from tutor.terminal.layout import BLANK, Line, Page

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


def dice(roll: Roll) -> str:
    faces = f"{'+'.join(map(str, roll.faces))} = " if len(roll.faces) > 1 else ""
    return f"{faces}{roll.total}{' (scripted)' if roll.scripted else ''}"


def verdict(result: Result) -> str:
    if result.outcome.critical or result.succeeded != (result.margin >= 0):
        return str(result.outcome)
    return f"{result.outcome} by {abs(result.margin)}" if result.margin else "success, exactly"


class Explainer:
    """With `deep`, each rule is also explained in full the first time that it comes up."""

    def __init__(
        self, rules: Rulebook, names: Sequence[str], deep: bool = False, page: Page = layout
    ) -> None:
        self.rules, self.names, self.deep, self.page = rules, names, deep, page
        self.already_shown: Test | None = None
        self._subject: tuple[int, RollName] | None = None
        """The roll that the last heading was about."""
        self._explained: set[str] = set()

    def lines(self, events: Iterable[Event]) -> list[Line]:
        return [line for event in events for line in self.event(event)]

    def event(self, event: Event) -> list[Line]:
        match event:
            case RoundBegan(number):
                return [BLANK, [("dim", f" -- Round {number} ".ljust(layout.WIDTH, "-"))]]
            case TurnBegan():
                return [BLANK]
            case Declared():
                return self._declared(event)
            case Attacked(blow):
                self._subject = blow.attacker, RollName.ATTACK
                return self._attack(blow) + self._depth("location.choice")
            case Defended(who, defense):
                self._subject = who, RollName.DEFENSE
                return self._defended(who, defense)
            case Rolled(test, result):
                return self._rolled(test, result)
            case Wasted(test):
                title = f"{self.names[test.who]}'s defense would have been:"
                return self.page.paragraph(title, "title") + self.target(test)
            case Threw(who, RollName.ORDER, roll) if self.deep:
                return self.page.paragraph(f"{self.names[who]} rolls {dice(roll)} to break a tie.")
            case Spent():
                return self._spent(event)
            case Damaged():
                return self._damaged(event)
            case Tallied(who, what, steps):
                title, bottom_line = _TALLIES[what]
                lines = self.page.paragraph(title.replace("{who}", self.names[who]))
                return lines + self.sum(steps, bottom_line)
            case Noted(note=note):
                return self.note(note)
        return []

    def note(self, note: Note, style: str = "") -> list[Line]:
        if not (text := wording.sentence(self.rules, note)):
            return []
        return self.page.cited(text, self._cite(note.rule), style) + self._depth(note.rule)

    def steps(self, steps: Sequence[Step], first: bool = True) -> list[Line]:
        lines = []
        for n, step in enumerate(steps):
            figure = str(step.value) if first and not n else f"{step.value:+}"
            lines += self.page.row(wording.label(self.rules, step), figure, self._cite(step.rule))
            lines += self._depth(step.rule)
        return lines

    def sum(self, steps: Sequence[Step], result: str) -> list[Line]:
        return self.steps(steps) + self.page.row(result, str(total(steps)), style="title")

    def target(self, test: Test) -> list[Line]:
        odds = chance(self.rules, test)
        goal = self.page.goal("Target: roll this or less", str(test.target), odds)
        return self.steps(test.steps) + goal

    def _cite(self, rule: str) -> str:
        return wording.citation(self.rules.rules[rule])

    def _depth(self, id: str) -> list[Line]:
        if not self.deep or id in self._explained:
            return []
        self._explained.add(id)
        rule = self.rules.rules[id]
        lines = self.page.paragraph(wording.explanation(self.rules, id), "teach", indent=7)
        if rule.ruling:
            lines += self.page.paragraph(f"(R) Our ruling: {rule.ruling}", "teach", indent=7)
        return lines

    def _declared(self, event: Declared) -> list[Line]:
        action, facts = event.action, {"who": self.names[event.who]}
        lines = self.note(Note(f"{action.maneuver.rule}:declared", facts))
        if action.option:
            facts["guard"] = action.option.split()[-1]
            lines += self.note(Note(f"{action.option.rule}:declared", facts))
        return lines

    def _attack(self, blow: Blow) -> list[Line]:
        attacker, victim = self.names[blow.attacker], self.names[blow.defender]
        if blow.location is Location.TORSO:
            return self.page.paragraph(
                f"{attacker} attacks {victim} with the {blow.weapon.name}.", "title"
            )
        text = f"{attacker} attacks {victim}'s {blow.location} with the {blow.weapon.name}."
        return self.page.cited(text, self._cite("location.choice"), "title")

    def _defended(self, who: int, defense: Defense | None) -> list[Line]:
        facts = {"who": self.names[who]}
        if defense is None:
            return self.note(Note("defense.choice:declined", facts))
        added = " and ".join(_ADDED[extra] for extra in defense.extras)
        text = f"{facts['who']} will {defense.guard}{f', with {added}' if added else ''}."
        return self.page.paragraph(text, "title") + self._depth("defense.choice")

    def _rolled(self, test: Test, result: Result) -> list[Line]:
        name, lines = self.names[test.who], []
        if test != self.already_shown:
            lines = self.before_roll(test)
        self.already_shown = None
        told = f"{name} rolls {dice(result.roll)}: {verdict(result)}."
        style = "good" if result.succeeded else "bad"
        if result.rule == "roll.success":
            return (
                lines
                + self.page.cited(told, self._cite(result.rule), style)
                + self._depth(result.rule)
            )
        return lines + self.page.paragraph(told, style) + self.note(Note(f"{result.rule}:why", {}))

    def before_roll(self, test: Test) -> list[Line]:
        subject, self._subject = self._subject, (test.who, test.name)
        if test.name in _ANNOUNCED or subject == self._subject:
            return self.target(test)
        title = f"{self.names[test.who]} will roll {PURPOSE[test.name]}."
        return self.page.paragraph(title, "title") + self.target(test)

    def _spent(self, event: Spent) -> list[Line]:
        spend = event.spend
        what = _SPENDS.get(spend.kind, f"a {'hindering ' * spend.hinder}{spend.kind}")
        what += f', as "{spend.aspect}"' if spend.aspect else ""
        what += f' ("{spend.words}")' if spend.words else ""
        facts = {"who": self.names[spend.by], "cost": event.cost, "left": event.left, "what": what}
        lines = self.note(Note(f"{event.rule}:spent", facts))
        if (result := event.result) is None or spend.kind is SpendKind.EFFECT:
            return lines
        told = f"The roll is now a {verdict(result)}."
        if spend.kind is SpendKind.NUDGE:
            shift = self.rules.steps(result.rule, -1 if spend.hinder else 1)
            lines += self.steps(shift, first=False)
        return lines + self.page.paragraph(told, "good" if result.succeeded else "bad")

    def _damaged(self, hit: Damaged) -> list[Line]:
        title = f"Damage roll: {dice(hit.roll)}." if hit.roll.total else "Damage."
        lines = self.page.paragraph(title, "title") + self.steps(hit.force)
        if hit.armor:
            if len(hit.force) > 1:
                lines += self.page.row("Basic damage", str(hit.basic))
            lines += self.steps(hit.armor, first=False)
        if hit.harm:
            if len(hit.force + hit.armor) > 1:
                name = "Penetrating damage" if hit.armor else "Basic damage, and no armor"
                lines += self.page.row(name, str(hit.penetrating))
            lines += self.steps(hit.harm, first=False)
        return lines + self.page.row(
            f"Injury to the {hit.location}", str(hit.injury), style="title"
        )
