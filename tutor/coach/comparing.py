"""Which choices are worth setting side by side, and what sets their exact odds apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from tutor.coach import workload
from tutor.coach.outlook import Choice, Outlook, of_defense, of_maneuver
from tutor.coach.slices import Slices
from tutor.engine.asking import Answer
from tutor.engine.core.rulebook import Step
from tutor.engine.core.terms import (
    MEASURED,
    OPTIONS,
    Effort,
    Feat,
    Location,
    Maneuver,
    Option,
    option_rule,
)
from tutor.engine.core.values import changed
from tutor.engine.rules.attack.blows_on_map import weapon_index
from tutor.engine.rules.defense.legal_defenses import LIMITS, DefenseNeed
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, full_burst, strikes
from tutor.engine.rules.wildcards.roll_spends import can_boost
from tutor.engine.state.declarations import Action, Defense

Asked = TurnNeed | DefenseNeed
MOST_SHOWN = 8
CLOSE = Fraction(1, 20)
_TRIFLE = Fraction(1, 20)
"""A gap in HP or in chance that is too small to count, whatever its proportion."""
_MOST_FOES = 2
_MOST_OUTLOOKS = 256
_SPOTS = (Location.VITALS, Location.NECK, Location.LEG)


@lru_cache(_MOST_OUTLOOKS)
def outlook_of(need: Asked, choice: Choice) -> Outlook:
    return of_maneuver(need, choice) if isinstance(need, TurnNeed) else of_defense(need, choice)


def expected_injury(need: Asked, choice: Choice) -> Fraction:
    """What a maneuver deals or a defense lets in, on average."""
    if isinstance(need, TurnNeed):
        return of_maneuver(need, choice, stopping=False).dealt
    return outlook_of(need, choice).taken


def weighing(need: Asked, choices: Sequence[Choice] | None) -> Slices[None]:
    """Work the outlooks out one at a time. They are remembered, for a table or a verdict."""
    for choice in (candidates(need) if choices is None else choices) if weighable(need) else ():
        yield
        outlook_of(need, choice)


def weighable(need: Asked) -> bool:
    return workload.can_compare(need.rules, need.world)


def has_outlook(need: object, answer: Answer) -> bool:
    """Whether a choice's whole worth shows in the coming second. An Aim's, say, does not."""
    if isinstance(need, DefenseNeed):
        harmless = need.blow.weapon.feat in (Feat.SHOVE, Feat.GRAPPLE)
        return isinstance(answer, Defense | None) and not harmless
    if not isinstance(need, TurnNeed) or not isinstance(answer, Action) or need.optional:
        return False
    if strikes(answer):
        plain = answer.option is not Option.SUPPRESSION and answer.location is not Location.WEAPON
        return plain and need.compel is None and answer.feat is None
    idle = answer.maneuver in (Maneuver.ALL_OUT_DEFENSE, Maneuver.DO_NOTHING)
    return idle and need.compel is None and need.me.hp > 0


def candidates(need: Asked) -> list[Choice]:
    boosting = can_boost(need.rules, need.me)
    if isinstance(need, DefenseNeed):
        defenses = list(filter(None, need.options()))
        free = [d for d in defenses if not (d.own or any(extra.tires for extra in d.extras))]
        boosted = [Choice(defense, boost=True) for defense in free] if boosting else []
        return [*map(Choice, defenses), *boosted, Choice(None)]
    actions = list(filter(need.allows, _maneuvers(need)))
    first = [action for action in actions if action.maneuver is Maneuver.ATTACK][: int(boosting)]
    return [*map(Choice, actions), *(Choice(action, boost=True) for action in first)]


def _maneuvers(need: TurnNeed) -> Iterator[Action]:
    me = need.me
    for foe in need.world.foes(need.who)[:_MOST_FOES] if me.usable() else ():
        shots = full_burst(me)
        plain = need.serving(Action(Maneuver.ATTACK, target=foe.id, shots=shots))
        yield plain
        unmoved = changed(plain, weapon=None, path=())
        others = (n for n in me.modes() if n != weapon_index(me, plain))
        yield from (need.closing(changed(unmoved, weapon=mode)) for mode in others)
        yield from (need.serving(changed(unmoved, location=spot)) for spot in _SPOTS)
        yield from (changed(plain, deceptive=1), changed(plain, rapid=True))
        yield from (changed(plain, dual=True), changed(plain, telegraphic=True))
        for maneuver in filter(lambda one: need.rules.has(one.rule), MEASURED):
            yield from (need.serving(Action(maneuver, one, foe.id)) for one in OPTIONS[maneuver])
        yield changed(plain, effort=(Effort.MIGHTY_BLOW,))
        yield from (changed(plain, own=(rule.id,)) for rule in need.rules.own_options)
        for option in (Option.DETERMINED, Option.STRONG, Option.DOUBLE):
            yield need.serving(Action(Maneuver.ALL_OUT_ATTACK, option, foe.id, shots=shots))
        if not need.allows(plain):
            yield need.serving(Action(Maneuver.ALL_OUT_ATTACK, Option.LONG, foe.id))
            yield need.serving(Action(Maneuver.MOVE_AND_ATTACK, target=foe.id, shots=shots))
    for option in OPTIONS[Maneuver.ALL_OUT_DEFENSE]:
        yield Action(Maneuver.ALL_OUT_DEFENSE, option)


def _measures(outlook: Outlook) -> tuple[Fraction, ...]:
    """The columns, each with more as better."""
    return outlook.dealt, outlook.stops, -outlook.taken, -outlook.later


def _costs(outlook: Outlook) -> tuple[int, ...]:
    return outlook.fp, outlook.wp, bool(outlook.position)


def _rank(outlook: Outlook) -> tuple[Fraction, ...]:
    """Attacks by injury dealt, and defenses, which deal none, by injury taken."""
    return outlook.dealt, -outlook.taken, -outlook.later, Fraction(-sum(_costs(outlook)))


def clearly(more: Fraction, less: Fraction) -> bool:
    return more - less > max(_TRIFLE, CLOSE * max(abs(more), abs(less)))


def _beats(one: Outlook, other: Outlook) -> bool:
    """Clearly better in some column."""
    return any(map(clearly, _measures(one), _measures(other)))


def _no_dearer(one: Outlook, other: Outlook) -> bool:
    return all(mine <= theirs for mine, theirs in zip(_costs(one), _costs(other), strict=True))


def _outclasses(one: Outlook, other: Outlook) -> bool:
    """Nowhere clearly worse or dearer, and either clearly better or no worse for less."""
    if not _no_dearer(one, other) or _beats(other, one):
        return False
    as_good = all(a >= b for a, b in zip(_measures(one), _measures(other), strict=True))
    return _beats(one, other) or (as_good and _costs(one) != _costs(other))


def compared(need: Asked, choices: Sequence[Choice]) -> list[Outlook]:
    """Up to eight outlooks, best first. With more, the plain ones and the unbeaten ones stay."""
    every = sorted((outlook_of(need, choice) for choice in choices), key=_rank, reverse=True)

    def dispensable(outlook: Outlook) -> tuple[bool, int, int]:
        answer = outlook.choice.answer
        frills = len(answer.extras) if isinstance(answer, Defense) else 1
        if isinstance(answer, Action) and answer.maneuver is Maneuver.ATTACK:
            frills = int(bool(answer.location or answer.deceptive or answer.rapid))
        frills += sum(_costs(outlook))
        beaten = any(_outclasses(other, outlook) for other in every)
        return bool(frills), sum(_costs(outlook)) + 2 * beaten, frills

    kept = sorted(every, key=dispensable)[:MOST_SHOWN]
    return [outlook for outlook in every if outlook in kept]


def difference(need: Asked, better: Outlook, worse: Outlook) -> Step | str | None:
    """The step that does most to put one outlook ahead, or failing that the rule."""
    ours, theirs = better.choice.answer, worse.choice.answer
    if isinstance(ours, Action) and isinstance(theirs, Action):
        if ours.maneuver is not theirs.maneuver:
            exposed = [a for a in (ours, theirs) if a.maneuver is not Maneuver.ATTACK]
            return exposed[-1].maneuver.rule
        if ours.option is not theirs.option and ours.option and not (better.test and worse.test):
            return option_rule(ours.maneuver, ours.option)
    elif isinstance(theirs, Defense) and better.taken >= worse.taken:
        # It is ahead for what it leaves unspent.
        spent = [e for e in theirs.extras if not (isinstance(ours, Defense) and e in ours.extras)]
        return spent[0].rule if spent else next(filter(need.rules.has, LIMITS[theirs.guard]), None)
    if better.test is None or worse.test is None:
        return None if isinstance(ours, Action) else "defense.choice"
    found = _widest(better.harm, worse.harm)
    if better.test.target > worse.test.target:
        found = _widest(better.test.steps, worse.test.steps)
    if isinstance(ours, Defense):
        return found or (ours.extras[-1].rule if ours.extras else None)
    assert isinstance(ours, Action)
    tricks = {"attack.deceptive": ours.deceptive, "attack.rapid_strike": ours.rapid}
    fallback = next((rule for rule, used in tricks.items() if used), None)
    return (
        found
        or fallback
        or (option_rule(ours.maneuver, ours.option) if ours.option else "location.choice")
    )


def _widest(better: Sequence[Step], worse: Sequence[Step]) -> Step | None:
    def slots(steps: Sequence[Step]) -> list[str]:
        """Steps that stand in for each other: the two base scores, or the two retreats."""
        families = ("defense.retreat", "wound.", "location.", "option.determined")
        return [
            next((family for family in families if step.rule.startswith(family)), step.rule)
            if n
            else ""
            for n, step in enumerate(steps)
        ]

    gaps: Counter[str] = Counter()
    shown: dict[str, Step] = {}
    for steps, sign in ((worse, -1), (better, 1)):
        for slot, step in zip(slots(steps), steps, strict=True):
            gaps[slot] += sign * step.value
            shown[slot] = step
    return next((shown[slot] for slot, gap in gaps.most_common(1) if gap > 0), None)
