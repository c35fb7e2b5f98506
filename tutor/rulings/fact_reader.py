"""Reading a GM's words, such as 'skill 14, vitals, -2 for smoke', into a ruling's data."""

import re
from functools import cache

from tutor.content.reading import notation
from tutor.content.reading.errors import BadInput, suggestion
from tutor.content.reading.spelling import fold, plain_dashes
from tutor.content.ruling_form import FLANKS, Role
from tutor.engine.core.rulebook import Rulebook
from tutor.engine.core.terms import DamageType, Guard, RollName, SpendKind
from tutor.engine.core.values import changed
from tutor.engine.rules import conditions
from tutor.language.words_in import rule_search
from tutor.rulings import draft
from tutor.rulings.draft import Data
from tutor.rulings.facts import FACTS, NUMBER, PART, TEXT, TOTALS, WEAPON_NAME, Fact

_END = r"(?![\w+-])"
_LAST = r"(?=\s*(?:[,;.]|and\b|$))"
_FILLER = r"(?:to|the|at|from|with|and|a|an|is|on|in|has|of|for|his|her|attacks?)" + _END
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
_HAND = r"(?:with\s+)?(?:(?:the|his|her|their|my)\s+)?"
_REWORDINGS = (
    (r"\bHP\s*(-?\d+)\s*(?:/|of)\s*(\d+)", r"HP \2 current HP \1"),
    (rf"(?<![\w+-])(-?\d+)\s+(HP|FP)\s+left{_LAST}", r"current \2 \1"),
    (rf"\b(?:current\s+)?(HP|FP)\s+(-?\d+)\s+left{_LAST}", r"current \1 \2"),
    (rf"\b(WP|WP \d+)\s+left{_LAST}", r"\1"),
    (r"(?<![\w+-])(\d+)\s+(HP|DR|EP|HT|WP|FP|shots)\b(?!\s*-?\d)", r"\2 \1"),
    (rf"\b(crippled\s+(?:{PART}))\s+and\s+(?=(?:{PART})\b)", r"\1 crippled "),
    (rf"\bwith\s+{_HAND}left hand\b", "with off hand"),
    # A ruling has no map, so the way that someone goes has no part in it.
    (rf"\b(dodge|retreat(?:ing)?)\s+(?:to the\s+)?(?:left|right|back(?:wards?)?){_LAST}", r"\1"),
)
_ROLE_WORDS = {Role.ATTACKER: "attacker", Role.DEFENDER: "defender|target(?! speed)|foe|victim"}
_ADVICE = {
    r"all.out defen[sc]e": "say which: increased dodge, parry or block, or double defense.",
    r"damage\s+\d+": "give the type too, as in '12 cutting', or the dice, as in '2d cut'.",
}
_SPEND = rf"(?:spend\s+)?(boost|nudge|save|critical)(?:\s+(?:on\s+)?(?:the\s+)?({_ROLL}){_END})?"
_ROLL_WORDS = {"hit": "attack", "defend": "defense"}


def _spelled(words: str) -> str:
    pattern = r"[\s_-]+".join(map(re.escape, fold(words).split()))
    return pattern.replace("defense", "defen[sc]e")


@cache
def _patterns() -> list[tuple[str, Fact]]:
    """The longest first, so that 'shield arm' isn't taken for 'shield'."""
    ranked = sorted(FACTS, key=lambda fact: (-len(fact.words), fact.takes is None))
    return [(_spelled(fact.words), fact) for fact in ranked]


def _value(fact: Fact, text: str) -> object:
    if fact.takes in (TEXT, WEAPON_NAME):
        return text.strip()
    if fact.takes == TOTALS:
        return [*(total[:9] for total in text.split()), None]
    if re.fullmatch(r"[+-]?\d{1,9}", text):
        if fact.words == "shield" and int(text) < 5:
            raise BadInput(f"'shield' takes the skill. Do you mean 'shield bonus {text}'?")
        # People say these with a minus or without, and mean the same.
        sign = {"darkness": -1, "dark": -1, "bulk": -1, "shock": 1}.get(fact.words)
        return int(text) if sign is None else sign * abs(int(text))
    return float(text.replace(",", ".")) if fact.takes == NUMBER else text.lower()


class Hearing:
    """`about` is the fighter and the roll that the question in hand concerns, if any."""

    def __init__(
        self, data: Data, rules: Rulebook, about: Role | None = None, roll: str | None = None
    ) -> None:
        self._data, self._rules, self._roll = data, rules, roll
        self._about, self._role = about, about
        self._text, self._negated, self._named, self._guards = "", False, False, 0
        self._heard: dict[str, object] = {}

    def hear(self, text: str) -> None:
        """Raises `BadInput` for words that it doesn't know."""
        text = plain_dashes(text)
        for pattern, plainer in _REWORDINGS:
            text = re.sub(pattern, plainer, text, flags=re.IGNORECASE)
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
            elif self._take(r"(?:no|not|without)\b"):
                self._negated = True
            elif self._take(r"aim(?:ed|ing)? (?:for|at)\b"):
                continue
            elif self._statement():
                self._negated = False
            elif not (self._names_a_fighter() or self._take(_FILLER)):
                raise BadInput(self._puzzled())
        self._check_not_dangling()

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
            return self._known_modifier() or self._fact() or self._spend()
        if found := self._take(_DICE):
            self._settle("damage", found[1].lower())
            self._damage_dice(found[1].lower())
        elif found := self._take(rf"(DR|EP)\s+(\d{{1,6}})\s+on\s+(?:the\s+)?({PART}|head)s?{_END}"):
            layer = {found[1].upper(): int(found[2]), "covers": [found[3].lower()]}
            data.setdefault("defender", {}).setdefault("armor", []).append(layer)
        elif self._take(rf"parry\s+{_HAND}off.?hand{_END}"):
            raise BadInput(
                "a parry with the off hand (B14) isn't played. Give it as your own modifier."
            )
        elif found := self._take(_BASIC):
            self._settle("damage", found[1].lower())
            data["basic_damage"] = found[1].lower()
        elif found := self._take(rf"(\d+)\s*(?:yards?|yds?){_END}"):
            self._settle("attack.distance", int(found[1][:9]))
            draft.put(data, "attack.distance", int(found[1][:9]))
        elif found := self._take(_MODIFIER):
            rest = re.fullmatch(_REASON, found[3])
            assert rest is not None
            self._modifier(found[1] or rest[1] or rest[3], int(found[2][:9]), rest[2].strip())
        else:
            return self._known_modifier() or self._own_weapon() or self._fact() or self._spend()
        return True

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
        facts = {fold(fact.words) for fact in FACTS}
        for name in sorted(filter(None, (*names, *ends)), key=len, reverse=True):
            if fold(name) not in facts and self._take(re.escape(name) + _END):
                draft.put(self._data, f"{role}.weapon.name", name)
                return True
        return False

    def _fact(self) -> bool:
        for words, fact in _patterns():
            value = rf"(?:[\s:=]+({fact.takes})){'?' * self._negated}" if fact.takes else "()"
            if found := self._take(f"{words}{value}{_END}"):
                fact = self._in_context(fact)
                given = _value(fact, found[1]) if found[1] else fact.value
                for place, new in ((fact.place, given), *fact.also):
                    place = self._whose(fact) + place if place.startswith(".") else place
                    if place.endswith(fact.place) and fact.words != "aimed" and not self._negated:
                        self._settle(place, new)
                    (draft.remove if self._negated else draft.put)(self._data, place, new)
                    if self._negated and place.endswith(".maneuver"):
                        draft.put(self._data, place.replace("maneuver", "option"), None)
                if fact.words in list(Guard) and not self._negated:
                    self._score(fact)
                if draft.get(self._data, "defense") and not draft.get(self._data, "defense.type"):
                    # A retreat and the like mean a dodge unless told otherwise.
                    kept = None if self._negated else {"type": "dodge", **self._data["defense"]}
                    draft.put(self._data, "defense", kept)
                return True
        return False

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
        if (role := next(after, suggested or fact.usually)) is None:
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
