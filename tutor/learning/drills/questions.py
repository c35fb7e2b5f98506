"""The kinds of drill question. The engine supplies every answer."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from random import Random

from msgspec import Struct, field

from tutor.coach.likeliest_defense import works
from tutor.content.rules import rulebooks
from tutor.engine.core.rulebook import Note, Refused, Rulebook, Step, total
from tutor.engine.core.terms import Extra, Guard, Maneuver, Term
from tutor.engine.core.values import changed
from tutor.engine.rules import own_options
from tutor.engine.rules.defense.defense_target import score
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.state.declarations import Defense
from tutor.fights.outputs import Slip
from tutor.learning import slips
from tutor.learning.drills import planning
from tutor.learning.drills.situations import OWN_SHARE, Character, Scene, invent

SPEND_RULES = ("wildcard.boost", "wildcard.nudge")
_TRIES = 40
_CLEAR_LEAD = Fraction(1, 20)
_MOST_FORBIDDEN = 2
_FREE = (Extra.RETREAT, Extra.DROP, Extra.ACROBATIC)


class Kind(Term):
    BEST_DEFENSE = "best-defense"
    TARGET = "target"
    LEGAL = "legal"
    OUTNUMBERED = "outnumbered"
    SPEND = "spend"
    SPOT_THE_ERROR = "spot-the-error"


def kinds(rules: Rulebook, character: Character | None = None) -> list[Kind]:
    own = character is None or bool(character.sheet.aspects and character.sheet.wildcards)
    # The question is about a single point, so each way to spend it must cost just that.
    priced = all(rules.has(rule) and rules.number(rule) == 1 for rule in SPEND_RULES)
    return [kind for kind in Kind if kind is not Kind.SPEND or (priced and own)]


class WeighedDefense(Struct, frozen=True):
    """A defense on a question's menu: either its steps and chance, or the rule against it."""

    defense: Defense
    steps: tuple[Step, ...] = ()
    chance: Fraction = Fraction(0)
    refusal: Note | None = None

    @staticmethod
    def of(need: DefenseNeed, defense: Defense) -> "WeighedDefense":
        try:
            need.check(defense)
        except Refused as refused:
            return WeighedDefense(defense, refusal=refused.note)
        return WeighedDefense(defense, need.test(defense).steps, works(need, defense))

    @property
    def target(self) -> int:
        return total(self.steps)

    @property
    def rules(self) -> list[str]:
        return [self.refusal.rule] if self.refusal else [step.rule for step in self.steps]


class BestDefense(Struct, frozen=True):
    scene: Scene
    picks: list[WeighedDefense]
    fatigue: int
    """The FP that may be spent."""

    @property
    def legal(self) -> list[WeighedDefense]:
        return [pick for pick in self.picks if pick.refusal is None]

    @property
    def best(self) -> list[WeighedDefense]:
        highest = max(pick.chance for pick in self.legal)
        return [pick for pick in self.legal if pick.chance == highest]

    @property
    def near_enough(self) -> list[WeighedDefense]:
        return [pick for pick in self.legal if self.best[0].chance - pick.chance < _CLEAR_LEAD]


class Target(Struct, frozen=True):
    scene: Scene
    pick: WeighedDefense
    elsewhere: dict[str, int] = field(default_factory=dict)
    """The same figure under the rulebooks where it differs."""

    @property
    def slips(self) -> dict[int, Slip]:
        others = (
            (figure, slips.under_other_rules(name)) for name, figure in self.elsewhere.items()
        )
        return slips.of_sum(self.scene.rules, self.pick.steps, elsewhere=others)


class Legal(Struct, frozen=True):
    scene: Scene
    picks: list[WeighedDefense]


class SpotTheError(Struct, frozen=True):
    scene: Scene
    pick: WeighedDefense
    line: int
    shown: int
    """The figure that stands in for that line's own."""


Question = BestDefense | Target | Legal | SpotTheError | planning.Outnumbered | planning.Spending
Inventor = Callable[..., Scene]


def ask(
    kind: Kind,
    rules: Rulebook,
    pick: Random,
    level: int,
    character: Character | None = None,
    focus: str | None = None,
    unmet: frozenset[str] = frozenset(),
) -> Question:
    def scene(more: int = 0, without: tuple[str, ...] = ()) -> Scene:
        return invent(rules, pick, max(0, level + more), character, focus, without, unmet)

    if kind is Kind.OUTNUMBERED:
        return planning.outnumbered(scene(-1, planning.UNSUITED), pick, blows=2 + (level > 1))
    if kind is Kind.SPEND:
        return planning.spending(
            lambda: scene(-1, planning.UNSUITED), pick, own=character is not None
        )
    makers: dict[Kind, Callable[[Inventor, Random], Question]] = {
        Kind.BEST_DEFENSE: _best_defense,
        Kind.TARGET: _target,
        Kind.LEGAL: _legal,
        Kind.SPOT_THE_ERROR: _spot_the_error,
    }
    return makers[kind](scene, pick)


def _met(scene: Scene, pick: WeighedDefense) -> bool:
    refusal = [pick.refusal.rule] if pick.refusal else []
    return scene.unmet.isdisjoint([*refusal, *(extra.rule for extra in pick.defense.extras)])


def _picks(scene: Scene, fatigue: int = 0) -> list[WeighedDefense]:
    """Every legal defense that costs no more FP than may be spent."""
    need = scene.need
    options = need.options(without=() if fatigue else [extra for extra in Extra if extra.tires])
    affordable = (
        one
        for one in options
        if one and not own_options.wp(need.rules, one.own)
        if sum(extra.tires for extra in one.extras) + own_options.fp(need.rules, one.own) <= fatigue
    )
    picks = (WeighedDefense.of(need, defense) for defense in affordable)
    return [pick for pick in picks if _met(scene, pick)]


def _forbidden(scene: Scene) -> list[WeighedDefense]:
    """The wrong picks that would tempt: each plain defense, and a dodge with each free extra."""
    need = scene.need
    tempting = [Defense(guard) for guard in Guard if guard is not Guard.BLOCK or need.me.shield]
    usual = [Extra.RETREAT, *[Extra.DROP] * need.blow.weapon.ranged]
    tempting += [Defense(Guard.DODGE, (extra,)) for extra in usual if need.rules.has(extra.rule)]
    return [
        found
        for found in (WeighedDefense.of(need, defense) for defense in tempting)
        if found.refusal and _met(scene, found)
    ]


def _habits(need: DefenseNeed) -> Iterator[Guard]:
    """What a player picks who looks no further than the highest score on the sheet."""
    guards = [guard for guard in Guard if guard is not Guard.BLOCK or need.me.shield]
    scores = {guard: score(need.rules, need.me, guard)[0].value for guard in guards}
    return (guard for guard in guards if scores[guard] == max(scores.values()))


def _best_defense(scene: Inventor, pick: Random) -> BestDefense:
    # No habit should do well, so most questions are drawn until the usual answers are wrong.
    surprising, not_dodge = pick.random() < 0.45, pick.random() < 0.4
    clear = None
    for _ in range(_TRIES):
        found = scene()
        need = found.need
        recovers = need.me.maneuver is Maneuver.MOVE_AND_ATTACK and need.rules.has(
            "effort.rapid_recover"
        )
        fatigue = int(
            recovers and "effort.rapid_recover" not in found.unmet and pick.random() < 0.5
        )
        picks = _picks(found, fatigue) + _forbidden(found)[:_MOST_FORBIDDEN]
        picks.sort(key=lambda one: (list(Guard).index(one.defense.guard), len(one.defense.extras)))
        question = BestDefense(found, picks, fatigue)
        best = question.best[0].defense.guard
        if len(question.near_enough) == 1 < len(picks):
            clear = question
            if not (not_dodge and best is Guard.DODGE):
                if not surprising or best not in _habits(need):
                    break
    return clear or question


def _telling(scene: Scene, pick: Random) -> WeighedDefense:
    """A legal defense that the rule under review bears on, or else the most complications do."""
    need = scene.need
    options = need.options() if need.rules.own_options else ()
    declared = [one for one in options if one and one.own and not one.extras]
    if declared and not scene.focus and pick.random() < OWN_SHARE:
        return WeighedDefense.of(need, pick.choice(declared))
    picks = [
        p for p in _picks(scene) if Extra.ACROBATIC not in p.defense.extras and not p.defense.own
    ]
    picks = [p for p in picks if any(step.rule == scene.focus for step in p.steps)] or picks
    most = max(len(one.steps) - len(one.defense.extras) for one in picks)
    return pick.choice([one for one in picks if len(one.steps) - len(one.defense.extras) == most])


def _elsewhere(need: DefenseNeed, defense: Defense) -> dict[str, tuple[Step, ...]]:
    others = (rulebooks.load(name) for name in reversed(rulebooks.NAMES) if not defense.own)
    return {rules.name: changed(need, rules=rules).test(defense).steps for rules in others}


def _target(scene: Inventor, pick: Random) -> Target:
    found = scene()
    chosen = _telling(found, pick)
    figures = {name: total(steps) for name, steps in _elsewhere(found.need, chosen.defense).items()}
    return Target(found, chosen, {name: n for name, n in figures.items() if n != chosen.target})


def _legal(scene: Inventor, pick: Random) -> Legal:
    for _ in range(_TRIES):
        found = scene()
        if _forbidden(found):
            break
    need = found.need
    extras = [e for e in _FREE if need.rules.has(e.rule) and e.rule not in found.unmet]
    if not extras and not found.unmet:
        extras = [Extra.RETREAT]
    added = [Defense(guard, (extra,)) for extra in extras for guard in (Guard.DODGE, Guard.PARRY)]
    chosen = sorted(pick.sample(added, min(2, len(added))), key=added.index)
    picks = (WeighedDefense.of(need, defense) for defense in (*map(Defense, Guard), *chosen))
    return Legal(found, [one for one in picks if _met(found, one)])


def _spot_the_error(scene: Inventor, pick: Random) -> SpotTheError:
    tries = []
    for _ in range(_TRIES):
        found = scene(1)
        tries.append((found, _telling(found, pick)))
        if len(tries[-1][1].steps) > 2:
            break
    found, chosen = max(tries, key=lambda one: len(one[1].steps))
    line = pick.randrange(len(chosen.steps))
    true = chosen.steps[line]
    # The likeliest slip is another table's figure for the same line.
    borrowed = [
        step.value
        for steps in _elsewhere(found.need, chosen.defense).values()
        for step in steps
        if step.rule == true.rule and step.value != true.value
    ]
    slips: Sequence[int] = borrowed or [
        n for n in (true.value - 1, true.value + 1, true.value + 2) if n
    ]
    return SpotTheError(found, chosen, line, pick.choice(slips))


def rules_of(question: Question) -> list[str]:
    """Those that it turns on."""
    match question:
        case BestDefense() | Legal():
            return [rule for pick in question.picks for rule in pick.rules]
        case Target():
            return question.pick.rules
        case SpotTheError():
            return [question.pick.steps[question.line].rule]
    return []
