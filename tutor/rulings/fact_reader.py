"""Reading a GM's words, such as 'skill 14, vitals, -2 for smoke', into a ruling's data."""

import re
from functools import cache

from tutor.content.reading import notation
from tutor.content.reading.errors import BadInput, suggestion
from tutor.content.reading.spelling import fold
from tutor.content.ruling_form import FLANKS, Role
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import SLAMS, DamageType, Guard, Option, RollName, SpendKind, Trait
from tutor.engine.core.values import changed
from tutor.engine.rules import conditions, luck
from tutor.language.words_in import rule_search
from tutor.rulings import draft, grappling, rewording
from tutor.rulings.draft import Data
from tutor.rulings.facts import (
    FACTS,
    LEVEL,
    NUMBER,
    PART,
    PROTECTION,
    TEXT,
    TOTALS,
    WEAPON_NAME,
    Fact,
)

_END = r"(?![\w+-])"
_FILLER = r"(?:to|the|at|from|with|and|a|an|is|on|in|has|of|onto|for|his|her|attacks?)" + _END
_TYPES = "|".join(
    re.escape(word) for word in sorted((*DamageType, *notation.TYPE_WORDS), key=len, reverse=True)
)
_DIVISOR = r"(?:\s*\([\d.]+\))?"
_DICE = rf"(?:damage\s+)?(\d+d6?(?:\s*[+-]\s*\d+)?(?:\s*x\d+)?{_DIVISOR}(?:\s*(?:{_TYPES}))?){_END}"
_BASIC = rf"(?:damage\s+)?(\d+{_DIVISOR}\s*(?:{_TYPES}))(?:\s+damage)?{_END}"
_ROLL = "|".join((*conditions.ROLLS, "hit", "defence", "defend"))
_MODIFIER = rf"(?:({_ROLL})\s+)?([+-]\d+)(?!\d)((?:(?!\sand\s|\s[+-]\d|\.\s)[^,;])*)"
_REASON = (
    rf"(?i)\s*(?:(?:(?:to|on)\s+)?({_ROLL})\b)?\s*(?:for\b)?(.*?)(?:\b(?:to|on)\s+({_ROLL}))?\s*"
)
_ROLE_WORDS = {Role.ATTACKER: "attacker", Role.DEFENDER: "defender|target(?! speed)|foe|victim"}
_ADVICE = {
    r"all.out defen[sc]e": "say which: increased dodge, parry or block, or double defense.",
    r"damage\s+\d+": "give the type too, as in '12 cutting', or the dice, as in '2d cut'.",
    r"shotgun": "give its pellets, as in 'pellets 9' or 'RoF 3x9'.",
    r"(?:higher|lower|above|below)": "say by how many feet, as in '3 feet higher'.",
    r"(?:falls|falling|fell)": "say how far, as in 'fall 5 yards'.",
}
_SPEND = rf"(?:spend\s+)?(boost|nudge|save|critical)(?:\s+(?:on\s+)?(?:the\s+)?({_ROLL}){_END})?"
_ROLL_WORDS = {"hit": "attack", "defend": "defense", "knockdown": "stun"}
_GUARD = "|".join(Guard)
_SCORED = rf"(?i)\b({_GUARD})\s+(\d\d?){_END}(?!\s*(?:yards?|yds?|{_TYPES}){_END})"
_LUCK = (
    rf"(?:uses?\s+)?luck(?!\s+roll\s+\d)(?:\s+on\s+(?:the\s+)?({_ROLL}|backup|knockdown))?{_END}"
)
_WEAKNESS = (
    rf"vulnerab(?:le|ility)(?:\s+to)?[\s:(]*(?:x(\d)\s+)?({_TYPES}|[a-z]+){_END}"
    r"(?:[\s:]*x?\s*(\d)\b)?\)?"
)
_HOLD = (
    r"(?:(holds?|holding)|held|grappled|(pinned))(\s+by\s+(?:another|someone else|a friend))?"
    rf"(?:\s+(?:by\s+|on\s+)?(?:the\s+)?({PART}))?{_END}"
)
_BODY = r"no\s+(vitals|neck|head|eyes|brain|blood)" + _END


@cache
def _spelled(words: str) -> str:
    pattern = r"[\s_-]+".join(map(re.escape, fold(words).split()))
    return pattern.replace("defense", "defen[sc]e")


def _candidates(text: str) -> list[Fact]:
    """The longest first, so that 'shield arm' isn't taken for 'shield'."""
    alike = (fact for fact in FACTS if fact.words[:2].lower() == text[:2].lower())
    return sorted(alike, key=lambda fact: (-len(fact.words), fact.takes is None))


def _value(fact: Fact, text: str) -> object:
    if fact.takes in (TEXT, WEAPON_NAME):
        return text.strip()
    if fact.takes == LEVEL:
        return f"{fact.value} {text}"
    if fact.takes == TOTALS:
        return [*(total[:9] for total in text.split()), None]
    if re.fullmatch(r"[+-]?\d{1,9}", text):
        if fact.words == "shield" and int(text) < 5:
            raise BadInput(f"'shield' takes the skill. Do you mean 'shield bonus {text}'?")
        # People say these with a minus or without, and mean the same.
        sign = {"darkness": -1, "dark": -1, "bulk": -1, "shock": 1, "lower": -1}.get(fact.words)
        return int(text) if sign is None else sign * abs(int(text))
    figure = fact.takes and fact.takes.endswith(NUMBER) and re.fullmatch(NUMBER, text)
    return float(text.replace(",", ".")) if figure else text.lower()


class Hearing:
    """`about` is the fighter and the roll that the question in hand concerns, if any.

    With `expressly`, the words describe that fighter, and not merely what they are doing.
    """

    def __init__(
        self,
        data: Data,
        rules: Rulebook,
        about: Role | None,
        roll: str | None,
        expressly: bool = False,
    ) -> None:
        self._expressly, self._hands, self._stat_block = expressly, 0, False
        self._data, self._rules, self._roll = data, rules, roll
        self._about, self._role = about, about
        self._text, self._negated, self._named, self._guards = "", False, False, 0
        self._heard: dict[str, object] = {}

    def hear(self, text: str) -> None:
        """Raises `BadInput` for words that it doesn't know."""
        text = rewording.plainer(text)
        twice = draft.get(self._data, "defender.option") == Option.DOUBLE_DEFENSE
        twice |= bool(re.search(f"(?i){_spelled(Option.DOUBLE_DEFENSE)}", text))
        self._stat_block = len(re.findall(_SCORED, text)) > 1 and not twice
        self._text = re.sub(
            r"(?i)^rolled\b", f"{self._roll} roll" if self._roll else "rolled", text.strip()
        )
        while self._text:
            for words, advice in _ADVICE.items():
                if re.match(rf"(?i){words}\s*(?:[,;]|$|to\b)", self._text):
                    raise BadInput(advice)
            if self._take(r"[,;.]"):
                self._check_not_dangling()
                self._role, self._named = self._about, False
            elif not self._lacks_a_part() and self._take(r"(?:no|not|without)\b"):
                self._negated = True
            elif self._take(r"aim(?:ed|ing)? (?:for|at)\b"):
                continue
            elif self._statement():
                self._negated = False
            elif not (self._names_a_fighter() or self._take(_FILLER)):
                raise BadInput(self._puzzled())
        self._check_not_dangling()
        if self._hands:
            grappling.with_hands(self._data, self._hands)
        grappling.place_figures(self._data)

    @property
    def _described(self) -> Role | None:
        return self._role if self._named or self._expressly else None

    def _lacks_a_part(self) -> bool:
        """'No vitals' is a trait, unless it takes back where a blow was aimed."""
        if (found := re.match(_BODY, self._text, re.IGNORECASE)) is None:
            return False
        part = found[1].lower().replace("head", "skull")
        aimed = draft.get(self._data, "attack.location") == part
        return not aimed or self._described is Role.DEFENDER or "attack.location" in self._heard

    def _check_not_dangling(self) -> None:
        if self._negated:
            raise BadInput("say what to take away, as in 'no retreat'.")

    def _settle(self, place: str, value: object) -> None:
        """A later line may change a fact, but one line can't give it two ways."""
        if not place.endswith(".") and self._heard.setdefault(place, value) != value:
            what = place.rpartition(".")[2].replace("_", " ")
            raise BadInput(f"the {what} is given twice: as {self._heard[place]} and as {value}.")

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := re.match(pattern, self._text, re.IGNORECASE):
            self._text = self._text[found.end() :].lstrip()
        return found

    def _puzzled(self) -> str:
        word = re.split(r"[\s,;]", self._text)[0]
        if topic := rule_search.find(self._rules, re.split("[,;]", self._text)[0]).beyond:
            return (
                f"that is outside every rulebook here: {topic.name}. Give it as your own modifier."
            )
        if re.fullmatch(f"(?i){_TYPES}", word):
            return f"give the amount too, as in '9 {word}' or '2d {word}'."
        if re.fullmatch(NUMBER, word):
            return f"say what {word} is, as in 'skill {word}', 'DR {word}' or '{word} cutting'."
        if fold(word) in FLANKS:
            return f"say 'from the {word}', or name a part, as in '{word} leg'."
        if any(fold(fact.words) == fold(word) for fact in FACTS):
            return f"'{word}' needs its value after it."
        advice = suggestion(fold(word), (fact.words.lower() for fact in FACTS), 0.75)
        return f"I don't know '{word}' here.{advice or ' The guided check has help.'}"

    def _called(self, role: Role) -> str:
        return f"(?:{_ROLE_WORDS[role]}|{re.escape(self._data.get(role, {}).get('name', role))})"

    def _names_a_fighter(self) -> bool:
        for role in Role:
            if self._take(rf"{self._called(role)}(?:'s)?{_END}"):
                if re.match(
                    rf"(?i)and\s+(?:the\s+)?(?:{'|'.join(map(self._called, Role))})\b", self._text
                ):
                    raise BadInput("give each their own, as in 'attacker prone, defender prone'.")
                self._role, self._named = role, True
                return True
        return False

    def _statement(self) -> bool:
        data = self._data
        if self._negated:
            return self._known_modifier() or self._phrase() or self._fact() or self._spend()
        armed = self._described is Role.DEFENDER and draft.get(data, "defender.weapon.skill")
        if found := self._take(rf"(?:parry\s+(?=damage)){'?' * bool(armed)}{_DICE}"):
            draft.put(data, "defender.weapon.damage", found[1].lower())
        elif found := self._take(_DICE):
            self._settle("damage", found[1].lower())
            self._damage_dice(found[1].lower())
        elif found := self._take(
            rf"(DR|EP)\s+({PROTECTION}|\d{{1,6}})\s+on\s+(?:the\s+)?({PART}|head)s?{_END}"
        ):
            layer = {found[1].upper(): found[2], "covers": [found[3].lower()]}
            data.setdefault("defender", {}).setdefault("armor", []).append(layer)
        elif self._take(rf"parry\s+{rewording.HAND}off.?hand{_END}"):
            raise BadInput(
                "a parry with the off hand (B14) isn't played. Give it as your own modifier."
            )
        elif found := self._take(_BASIC):
            self._settle("damage", found[1].lower())
            data["basic_damage"] = found[1].lower()
        elif found := self._take(rf"(\d+)\s*(?:yards?|yds?)(?:\s+away)?{_END}"):
            self._yards(int(found[1][:9]))
        elif found := self._take(_MODIFIER):
            rest = re.fullmatch(_REASON, found[3])
            assert rest is not None
            self._modifier(found[1] or rest[1] or rest[3], int(found[2][:9]), rest[2].strip())
        else:
            ways = (self._known_modifier, self._own_weapon, self._phrase, self._fact, self._spend)
            return any(way() for way in ways)
        return True

    def _yards(self, yards: int) -> None:
        data, place = self._data, "attack.distance"
        if "blast" in data or re.search(r"(?i)\b(?:blast|explosion)\b", self._text):
            place = "blast.yards"
            data["blast"] = {"dice": draft.get(data, "blast.dice")}
        elif "fall" in data:
            place = "fall.yards"
        elif draft.get(data, "attack.action") in SLAMS:
            place = "attack.velocity"
        self._settle(place, yards)
        draft.put(data, place, yards)

    def _phrase(self) -> bool:
        """A fact that is more than some words and a value."""
        if found := self._take(_WEAKNESS):
            self._weakness(found[2], found[1] or found[3])
        elif found := self._take(_HOLD):
            self._hold(bool(found[1]), bool(found[2]), bool(found[3]), found[4])
        elif found := self._take(rf"(?:(one|1)[\s-]hand(?:ed)?|(?:two|both|2) hands){_END}"):
            self._hands = 1 if bool(found[1]) != self._negated else 2
        elif found := self._take(_LUCK):
            self._luck(found[1])
        elif self._take(rf"(?:blast(?!\s+dice)|explosion|ex){_END}"):
            draft.put(self._data, "blast", None if self._negated else self._data.get("blast", {}))
            if found := self._take(r"\d{1,9}(?=\s*(?:[,;]|$))"):
                self._yards(int(found[0]))
        else:
            return self._printed()
        return True

    def _weakness(self, bane: str, times: str | None) -> None:
        if not (times or self._negated):
            raise BadInput(f"give the multiplier too, as in 'vulnerable to {bane} x2'.")
        bane = notation.damage_type(bane) if re.fullmatch(f"(?i){_TYPES}", bane) else fold(bane)
        place = f"{self._described or Role.DEFENDER}.vulnerability.{bane}"
        draft.put(self._data, place, None if self._negated else times)

    def _hold(self, holds: bool, pinned: bool, by_another: bool, part: str | None) -> None:
        data, who = self._data, self._described
        held = (who.other if holds else who) if who else grappling.held_in_contest(data)
        if who is None and re.search(r"(?i)\bbreaks? free\b", self._text):
            held = Role.ATTACKER
        if self._negated and not pinned:
            grappling.let_go(data, held if who else None)
            return
        hold = grappling.hold_on(data, held, by_another)
        hold |= {"pinned": not self._negated} if pinned else {}
        hold |= {"location": part.lower()} if part else {}

    def _luck(self, asked: str | None) -> None:
        """The trait, and its use on the roll that is named or in question."""
        role = self._role or Role.DEFENDER
        own = RollName.ATTACK if role is Role.ATTACKER else RollName.DEFENSE
        roll = self._usual_roll(asked or (None if self._roll else own), "'luck on defense'")
        roll = RollName.DEFENSE if roll in list(Guard) else roll
        if self._negated:
            draft.put(self._data, "luck", None)
            return
        if asked or roll in luck.ROLLS:
            self._settle("luck", str(roll))
            draft.put(self._data, "luck", str(roll))
            role = Role.ATTACKER if roll == RollName.ATTACK else Role.DEFENDER
        draft.put(self._data, f"{role}.traits.", str(Trait.LUCK))

    def _printed(self) -> bool:
        """A stat block's scores are kept with the fighter. A lone one also declares the defense."""
        found, role = re.match(_SCORED, self._text), self._described
        if not found or self._negated or not (role or self._stat_block):
            return False
        fighter, guard = self._data.setdefault(str(role or Role.DEFENDER), {}), found[1].lower()
        fighter[guard] = int(found[2])
        unsaid = not fighter.keys() & {"weapon", "weapons", "skills"}
        if guard == Guard.PARRY and self._stat_block and unsaid:
            # Or else it would be a bare-handed parry, with that one's penalties.
            fighter["weapon"] = {"name": "weapon"}
        return (self._stat_block or role is Role.ATTACKER) and bool(self._take(re.escape(found[0])))

    def _damage_dice(self, dice: str) -> None:
        old = draft.get(self._data, "attacker.weapon.damage") or ""
        if old.lower().partition("d")[0] != dice.partition("d")[0]:
            draft.put(self._data, "dice.damage", None)
        if self._data.pop("basic_damage", None):
            self._data["only"] = "damage"
        draft.put(self._data, "attacker.weapon.damage", dice)

    def _usual_roll(self, asked: str | None, advice: str) -> str:
        by_role = {Role.ATTACKER: RollName.ATTACK, Role.DEFENDER: RollName.DEFENSE}
        named = by_role[self._role] if self._role and self._role is not self._about else None
        if (roll := asked or named or self._roll) is None:
            raise BadInput(f"say which roll, as in {advice}.")
        return _ROLL_WORDS.get(fold(roll), fold(roll))

    def _modifier(self, roll: str | None, value: int, reason: str) -> None:
        roll = self._usual_roll(roll, f"'{value:+} to attack for {reason or 'smoke'}'")
        if not reason:
            raise BadInput(
                "the rules' own modifiers are counted for you. For one of yours, give the reason "
                f"too, as in '{value:+} to {roll} for smoke'."
            )
        self._settle(f"{roll}.modifier for {fold(reason)}", value)
        self._forget(reason, roll)
        draft.put(self._data, "modifiers.", {"roll": roll, "value": value, "reason": reason})

    def _forget(self, words: str, roll: str | None = None) -> None:
        self._data["modifiers"] = [
            one
            for one in self._data.get("modifiers", [])
            if fold(one.get("reason") or one["name"]) != fold(words)
            or roll not in (None, one.get("roll"))
        ]

    def _known_modifier(self) -> bool:
        """One of the house's by name, or after 'no' one of the GM's own by its reason."""
        own = [one.get("reason") for one in self._data.get("modifiers", []) if self._negated]
        for name in (*filter(None, own), *(rule.name for rule in self._rules.own_modifiers)):
            if self._take(f"(?:{_spelled(name)}|{re.escape(name)}){_END}"):
                self._forget(name)
                if not self._negated:
                    draft.put(self._data, "modifiers.", {"name": name.lower()})
                return True
        return False

    def _own_weapon(self) -> bool:
        """One from a sheet, by its name or the last word of it."""
        role = self._role if self._named else self._about or Role.ATTACKER
        names = [one.get("name", "") for one in self._data.get(str(role), {}).get("weapons", [])]
        ends = [word for name in names for word in name.split()[1:][-1:]]
        facts = {
            fold(fact.words)
            for fact in _candidates(self._text)
            if re.match(self._form(fact), self._text, re.IGNORECASE)
        }
        for name in sorted(filter(None, (*names, *ends)), key=len, reverse=True):
            if fold(name) not in facts and self._take(re.escape(name) + _END):
                draft.put(self._data, f"{role}.weapon.name", name)
                return True
        return False

    def _form(self, fact: Fact) -> str:
        optional = "?" * (self._negated or fact.takes == LEVEL)
        value = rf"(?:[\s:=]+({fact.takes})){optional}" if fact.takes else "()"
        return f"{_spelled(fact.words)}{value}{_END}"

    def _fact(self) -> bool:
        for fact in _candidates(self._text):
            if found := self._take(self._form(fact)):
                fact = self._in_context(fact)
                self._apply(fact, _value(fact, found[1]) if found[1] else fact.value)
                if fact.words in list(Guard) and not self._negated:
                    self._score(fact)
                if draft.get(self._data, "defense") and not draft.get(self._data, "defense.type"):
                    # A retreat and the like mean a dodge unless told otherwise.
                    kept = None if self._negated else {"type": "dodge", **self._data["defense"]}
                    draft.put(self._data, "defense", kept)
                return True
        return False

    def _apply(self, fact: Fact, given: object) -> None:
        data = self._data

        def full(place: str) -> str:
            return self._whose(fact) + place if place.startswith(".") else place

        if fact.place == "attack.action" and self._described is Role.DEFENDER:
            raise BadInput(f"whoever tries a {given} is the attacker here.")
        if fact.place == "attack.higher" and self._described is Role.DEFENDER:
            given = -given if isinstance(given, int) else given
        for place, new in ((full(place), new) for place, new in ((fact.place, given), *fact.also)):
            if place.endswith(fact.place) and fact.words != "aimed" and not self._negated:
                self._settle(place, new)
            (draft.remove if self._negated else draft.put)(data, place, new)
            if self._negated and place.endswith(".maneuver"):
                draft.put(data, place.replace("maneuver", "option"), None)
        for place in fact.clears if self._negated else ():
            draft.put(data, full(place), None)
        for place, usual in () if self._negated else fact.implies:
            if draft.get(data, full(place)) is None:
                draft.put(data, full(place), usual)
        if fact.place == "attack.action" and given not in SLAMS:
            draft.put(data, "attack.velocity", None)
        if fact.place == "fall.yards" and self._negated:
            draft.remove(data, "critical", fact.words)

    def _score(self, guard: Fact) -> None:
        """A number after a defense is its score, ready-made."""
        found = self._take(
            rf"(?:score\s+|of\s+)?(\d\d?){_END}(?!\s*(?:yards?|yds?|{_TYPES}){_END})"
        )
        score = {"score": int(found[1])} if found else {}
        if guard.place == "defense.backup":
            draft.put(self._data, guard.place, {"type": guard.value, **score})
        else:
            draft.put(self._data, "defense.score", score.get("score"))

    def _in_context(self, fact: Fact) -> Fact:
        if fact.words == "speed" and self._role is Role.ATTACKER and not self._named:
            return changed(fact, place="attack.speed")
        if fact.words == "shield" and self._negated:
            return changed(fact, place=".shield")
        if fact.place == "defense.type" and not self._negated:
            self._guards += 1
            # The second that is named in one breath is the second of a Double Defense.
            return changed(fact, place="defense.backup") if self._guards > 1 else fact
        return fact

    def _whose(self, fact: Fact) -> str:
        # As in 'the prone defender'.
        after = (r for r in Role if re.match(rf"(?i){self._called(r)}\s*(?:[,;.]|$)", self._text))
        suggested = self._role if self._named or not fact.firmly else None
        suggested = self._described if fact.mostly else suggested
        alone = Role.DEFENDER if self._data.keys() & {"fall", "blast"} and not fact.firmly else None
        if (role := next(after, suggested or alone or fact.usually)) is None:
            raise BadInput(f"say whose: 'attacker {fact.words}' or 'defender {fact.words}'.")
        self._data.setdefault(str(role), {})
        return str(role)

    def _spend(self) -> bool:
        if (found := self._take(_SPEND + _END)) is None:
            return False
        kind = SpendKind(found[1].lower())
        if self._role is None:
            raise BadInput(f"say who spends: 'attacker {kind}' or 'defender {kind}'.")
        roll = self._usual_roll(found[2], f"'{self._role} {kind} on defense'")
        roll = "defense" if roll in ("dodge", "parry", "block") else roll
        spend = {"by": str(self._role), "roll": roll, "spend": str(kind)}
        spends = self._data.setdefault("spends", [])
        same = [one for one in spends if spend.items() <= one.items()]
        if self._negated:
            self._data["spends"] = [one for one in spends if one not in same]
            return True
        fighter = self._data.setdefault(str(self._role), {})
        aspects = fighter.get("aspects") or fighter.setdefault("aspects", ["an aspect"])
        spends.append(spend | {"aspect": aspects[min(len(same), len(aspects) - 1)]})
        return True
