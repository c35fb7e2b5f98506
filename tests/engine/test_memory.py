"""Remembered results never drop a fact."""

from contextlib import contextmanager, suppress
from functools import wraps
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.bout import Bout, sword
from tests.random_play import CASTS, FREE_FIGHTS, briefly, load, play_at_random, replayed
from tutor.coach import comparing, hit_odds, odds, threats
from tutor.coach.plain import habits
from tutor.coach.stakes import Role, Tactic
from tutor.coach.winning import judging, rates
from tutor.engine.core import memory
from tutor.engine.core.memory import Watchable, glance, remembered
from tutor.engine.core.rulebook import Refused, step
from tutor.engine.core.values import changed
from tutor.engine.rules.attack import attack_target
from tutor.engine.rules.defense.defense_target import defense_test
from tutor.engine.rules.defense.legal_defenses import DefenseNeed
from tutor.engine.rules.injury.damage import damage
from tutor.engine.rules.turns.legal_maneuvers import TurnNeed
from tutor.fights.referee import Referee
from tutor.orders.order import Order
from tutor.simulation.trial import play_out


@contextmanager
def nothing_remembered():
    """The plain caches that stand over remembered functions are emptied too."""
    memory.forget()
    for cached in (comparing.outlook_of, odds._endings, threats.threat, threats.plain_attack):
        cached.cache_clear()
    judging.expert_answer.cache_clear()
    rates.rate.cache_clear()
    with patch.object(memory, "enabled", False):
        yield


class Wrestler(Watchable, frozen=True):
    skill: int
    grappled: bool = False
    mood: str = ""

    @glance
    def skilled(self, least: int):
        return self.skill >= least


def counted(function):
    calls = []

    @wraps(function)
    def counting(*args):
        calls.append(args)
        return function(*args)

    return remembered(counting), calls


def test_a_fact_that_is_read_only_sometimes_is_never_dropped():
    def target(me: Wrestler):
        return me.skill - (4 if me.skill > 12 and me.grappled else 0)

    target, calls = counted(target)
    assert [target(Wrestler(12)), target(Wrestler(12, True, "cross"))] == [12, 12]
    assert len(calls) == 1
    assert [target(Wrestler(14)), target(Wrestler(14, True))] == [14, 10]


def test_what_is_read_of_a_copy_or_by_another_remembered_function_counts():
    @remembered
    def inner(me: Wrestler):
        return me.grappled

    @remembered
    def outer(me: Wrestler):
        return inner(changed(me, skill=0))

    assert inner(Wrestler(0)) is False
    assert [outer(Wrestler(1)), outer(Wrestler(1, True))] == [False, True]


def test_a_fact_read_on_the_way_to_a_refusal_counts():
    @remembered
    def inner(me: Wrestler):
        if me.grappled:
            raise Refused("attack.skill")

    @remembered
    def outer(me: Wrestler):
        with suppress(Refused):
            return inner(me) or "free"
        return "held"

    assert [outer(Wrestler(1, True)), outer(Wrestler(1))] == ["held", "free"]


def test_comparing_a_whole_value_reads_all_of_it():
    @remembered
    def calm(me: Wrestler):
        return me == Wrestler(1)

    assert [calm(Wrestler(1)), calm(Wrestler(1, mood="cross"))] == [True, False]


def test_a_glance_is_filed_under_its_answer():
    def expert(me: Wrestler):
        return me.skilled(14)

    expert, calls = counted(expert)
    assert [expert(Wrestler(skill)) for skill in (15, 16, 13, 12)] == [True, True, False, False]
    assert len(calls) == 2


def test_a_new_rule_can_read_any_field_of_a_fighter(monkeypatch):
    """A trial -4, by a field that no attack has read before."""

    def target(**state):
        bout = Bout("book", Ann={"weapon": sword(14)} | state, Bob={})
        return bout.say("Ann", "attack").need.test.target

    assert target() == target(current_FP=9) == 14
    memory.forget()
    penalty = [step("attack.shock", -4)]
    monkeypatch.setattr(attack_target, "_posture", lambda me, *_: penalty * (me.fp == 9))
    assert [target(), target(current_FP=9)] == [14, 10]
    memory.forget()


@pytest.mark.parametrize(("name", "rules"), [cast for n, cast in enumerate(CASTS) if n % 3 == 0])
def test_play_is_the_same_with_nothing_remembered(name, rules, untraced):
    scenario, rules = load(name, rules)

    @briefly(2)
    @given(st.data())
    def holds(data):
        fight, answers = play_at_random(scenario, rules, data)
        with nothing_remembered():
            assert replayed(scenario, rules, answers).log == fight.log

    holds()
    if name != "rematch":
        tally = play_out(scenario, rules, 1, range(3))
        with nothing_remembered():
            assert play_out(scenario, rules, 1, range(3)) == tally
    rolls = (attack_target._attack_test, defense_test, damage)
    assert not set(hit_odds.RECORDS) & set().union(*map(memory.facts_read, rolls))


@pytest.mark.parametrize("name", FREE_FIGHTS)
def test_the_odds_are_the_same_with_nothing_remembered(name, untraced):
    referee = Referee(*load(name, "book" if len(name) % 2 else "combined"), seed=1)
    asked = []
    for _ in range(3):
        referee.run()
        if (need := referee.fight.need) is not None:
            if isinstance(need, TurnNeed | DefenseNeed):
                asked += [(need, choice) for choice in comparing.candidates(need)[:2]]
            referee.answer(Order(habits.decide(need, Role(Tactic.RECKLESS))))
    outlooks = [comparing.outlook_of(*one) for one in asked]
    assert outlooks
    with nothing_remembered():
        assert [comparing.outlook_of(*one) for one in asked] == outlooks
