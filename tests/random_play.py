"""Legal play with every choice and die drawn by Hypothesis, so that a failure shrinks."""

from functools import cache

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tutor.content import folders
from tutor.content.rules import rulebooks
from tutor.engine.asking import DiceNeed, Unanswered
from tutor.engine.core.terms import Effort, Feat, Location, Maneuver
from tutor.engine.fight import Fight
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed, strikes
from tutor.fights.loading import open_scenario
from tutor.fights.referee import seeded_roll

SCENARIOS = list(folders.shipped("scenarios"))
FREE_FIGHTS = [name for name in SCENARIOS if not name.startswith("lesson-")]
CASTS = [
    (name, rules)
    for n, name in enumerate(SCENARIOS)
    # `validate` plays a lesson's scenario under every rulebook, so one will do here.
    for rules in (rulebooks.NAMES if name in FREE_FIGHTS else [rulebooks.NAMES[n % 4]])
]
ROUNDS = 5
_MANEUVERS = [Maneuver.ATTACK] * 4 + [one for one in Maneuver if one is not Maneuver.SURRENDER]
_MANEUVERS += Feat


def briefly(examples):
    """Seeded, and the same on every run."""
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


@cache
def load(scenario, rules):
    rules = rulebooks.load(rules)
    return open_scenario(folders.find("scenario", scenario), rules), rules


def _action(need, draw):
    """A legal maneuver. Kinds are drawn first, so that the rare ones come up too."""
    first = draw(st.integers(0, len(_MANEUVERS) - 1))
    kinds = _MANEUVERS[first:] + _MANEUVERS[:first]
    forms = (list(need.feats(one) if isinstance(one, Feat) else need.actions(one)) for one in kinds)
    action = draw(st.sampled_from(next(filter(None, forms))))
    trimmings = st.fixed_dictionaries(
        {},
        optional={
            "location": st.sampled_from(Location),
            "effort": st.tuples(st.sampled_from(Effort)),
            "chinks": st.just(True),
            "rapid": st.just(True),
            "dual": st.just(True),
            "telegraphic": st.just(True),
            "deceptive": st.just(1),
            "facing": st.integers(0, 5),
            "path_after": st.tuples(st.sampled_from(need.me.at.neighbors())),
        },
    )
    for field, value in draw(trimmings).items() if strikes(action) else ():
        if need.allows(trimmed := replace(action, **{field: value})):
            action = trimmed
    return action


def play_at_random(scenario, rules, data):
    answers, seed = [], data.draw(st.integers(0, 999), label="seed")

    def supply(need):
        if need.world.round > ROUNDS:
            return Unanswered.YET
        assert all(fighter.wp >= 0 for fighter in need.world.fighters)
        if isinstance(need, DiceNeed):
            answer = seeded_roll(seed, need)
        elif isinstance(need, TurnNeed) and data.draw(st.integers(0, 6)) < 6:
            answer = _action(need, data.draw)
        else:
            answer = data.draw(st.sampled_from(need.options()))
        answers.append(answer)
        return answer

    return Fight.begin(rules, scenario.world).play_on(supply), answers


def replayed(scenario, rules, answers):
    left = iter(answers)
    return Fight.begin(rules, scenario.world).play_on(lambda _: next(left, Unanswered.YET))
