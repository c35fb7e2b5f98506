"""Which question comes next: by seed, and steered to what the player's record calls for."""

from collections.abc import Callable, Collection
from random import Random

from msgspec import Struct

from tutor.content.reading.errors import BadInput, one_of
from tutor.content.reading.spelling import fold
from tutor.engine.core.rulebook import Rulebook
from tutor.learning.drills import questions, situations
from tutor.learning.drills.questions import SPEND_RULES, Kind, Question, SpotTheError, Target
from tutor.learning.drills.situations import Character
from tutor.storage.progress import HARDEST, WEAK, Progress

TACTICS = "tactics"
_DRAWS = 12
_WEIGHTS = {Kind.BEST_DEFENSE: 4, Kind.TARGET: 3, Kind.LEGAL: 2}


def means_tactics(name: str) -> bool:
    """'t' and 'ta' are short for target."""
    return len(name) > 2 and TACTICS.startswith(fold(name) or "-")


def kind_named(name: str) -> Kind:
    named = [kind for kind in Kind if fold(kind).startswith(fold(name))]
    if len(named) != 1:
        raise BadInput(one_of(name, [*map(str, Kind), TACTICS], "kind of drill"))
    return named[0]


def why_no_spending(rules: Rulebook, character: Character | None) -> str:
    why = f"the {rules.name} rules have no one-point boost and nudge to choose between"
    if not rules.has("wildcard.pool") or Kind.SPEND in questions.kinds(rules):
        whose = "this fighter has" if character else f"the {rules.name} rules have"
        why = f"{whose} no wildcard points to spend"
    return f"There is no '{Kind.SPEND}' drill, since {why}."


def _kind(pick: Random, kinds: list[Kind]) -> Kind:
    return pick.choices(kinds, [_WEIGHTS.get(kind, 1) for kind in kinds])[0]


def needy(rules: Rulebook, progress: Progress, unmet: Collection[str] = ()) -> list[str]:
    """The rules that are due or weak and that a drill can bring up, most pressing first."""
    return [
        found.rule
        for found in progress.mastery(rules.name)
        if (found.due or found.strength < WEAK) and rules.uses(found.rule)
        if found.rule not in unmet
        if situations.can_practice(found.rule) or found.rule in questions.SPEND_RULES
    ]


def unsteered(
    rules: Rulebook, seed: int, number: int, kinds: list[Kind], character: Character | None
) -> tuple[Kind, Question]:
    """A question at any level, for nobody in particular."""
    pick = Random(f"{seed}/{number}")
    kind, level = _kind(pick, kinds), pick.randint(1, HARDEST)
    return kind, questions.ask(kind, rules, pick, level, character)


class Selected(Struct, frozen=True):
    kind: Kind
    question: Question
    focus: str | None
    """The rule that it reviews."""


class Selector:
    """It keeps to rules outside `unmet`, and doesn't ask the same thing twice."""

    def __init__(
        self,
        rules: Rulebook,
        progress: Progress,
        seed: int,
        kinds: list[Kind],
        count: int,
        character: Character | None,
        unmet: frozenset[str] = frozenset(),
    ) -> None:
        self._rules, self._progress, self._seed = rules, progress, seed
        self._kinds, self._character, self._unmet = kinds, character, unmet
        # At most two questions in three are set by the record, so that new rules still come up.
        self._waiting = needy(rules, progress, unmet)[: -(-2 * count // 3)]
        self._asked: list[Selected] = []

    def question(self, number: int) -> Selected:
        pick, kinds = Random(f"{self._seed}/{number}"), self._kinds
        focus = self._waiting[number] if number < len(self._waiting) else None
        suited = [kind for kind in kinds if (kind is Kind.SPEND) == (focus in SPEND_RULES)]
        suited = [kind for kind in suited if kind is not Kind.OUTNUMBERED]
        focus = focus if suited else None
        kinds = suited if focus else kinds
        fresh = [kind for kind in kinds if not self._asked or kind is not self._asked[-1].kind]
        seen = [_gist(old.question) for old in self._asked]
        return self._drawn(_kind(pick, fresh or kinds), pick, focus, lambda q: _gist(q) not in seen)

    def again(self, missed: Selected, blamed: list[str]) -> Selected:
        """A question like one that was missed, with new figures."""
        pick = Random(f"{self._seed}/again/{len(self._asked)}")
        focus = next((rule for rule in reversed(blamed) if situations.can_practice(rule)), None)
        wanted = {focus} if focus else set(blamed)

        def alike(question: Question) -> bool:
            return not wanted.isdisjoint(questions.rules_of(question) or wanted)

        focus = None if missed.kind in (Kind.SPEND, Kind.OUTNUMBERED) else focus
        return self._drawn(missed.kind, pick, focus, alike)

    def _drawn(
        self, kind: Kind, pick: Random, focus: str | None, suits: Callable[[Question], bool]
    ) -> Selected:
        level = int(self._progress.totals(self._rules.name).level)
        for _ in range(_DRAWS):
            asked = questions.ask(
                kind, self._rules, pick, level, self._character, focus, self._unmet
            )
            if isinstance(asked, SpotTheError) and len(asked.pick.steps) == 1:
                # With one line to choose from there is nothing to spot.
                kind, asked = Kind.TARGET, Target(asked.scene, asked.pick)
            if suits(asked):
                break
        self._asked.append(Selected(kind, asked, focus))
        return self._asked[-1]


def _gist(question: Question) -> object:
    """Two questions with the same gist differ only in their figures."""
    return type(question), questions.rules_of(question) or question.scene.data
