"""A cause is named for a wrong number only if working the sum that way gives it."""

import pytest

from tutor.content import ruling_files
from tutor.content.reading.reader import Document
from tutor.content.rules import rulebooks
from tutor.engine.core.terms import Extra, Guard
from tutor.engine.ruling import rule_on
from tutor.engine.state.declarations import Defense
from tutor.learning import slips
from tutor.learning.drills.situations import Scene


def causes(rules, defender, defense):
    rules = rulebooks.load(rules)
    need = Scene({"attacker": {"weapon": {"name": "axe"}}, "defender": defender}, rules).need
    found = slips.of_sum(rules, need.test(defense).steps)
    return {guess: slip.text for guess, slip in found.items()}


def test_a_missed_halving_is_not_put_down_to_reach():
    """13 - 4 is 9, halved is 5, and a retreat makes 8."""
    hurt = {"basic_speed": 6.5, "HP": 12, "current_HP": 2}
    found = causes("primer", hurt, Defense(Guard.DODGE, (Extra.RETREAT,)))
    assert found[13 - 4 + 3] == 'You left out "Badly hurt, 2 of 12 HP: halved" (-4).'
    assert found[7 + 3] == 'You left out "Against axe at reach 1" (-4).'
    assert found[5] == 'You left out "Retreat" (+3).'
    assert 8 not in found


def test_two_slips_that_give_one_number_are_both_named():
    found = causes("primer", {"shock": 4, "weapon": {"skill": 14}}, Defense(Guard.PARRY))
    assert found[14 - 4].startswith('Either you left out "Against axe')
    assert 'or you left out "Shock' in found[14 - 4]


@pytest.mark.parametrize(
    ("guess", "cause"),
    [(15 + 3, "didn't halve"), (8 + 3, "rounded up"), (7, "didn't add the 3"), (12, None)],
)
def test_slips_in_starting_a_parry(guess, cause):
    found = causes("book", {"weapon": {"skill": 15}}, Defense(Guard.PARRY))
    assert (guess not in found) if cause is None else (cause in found[guess])


def test_a_penalty_that_a_cap_would_hide_is_not_blamed():
    """Skill 16, less 4 for running, is held to 9. Without the 4 it would still be 9, and not 13."""
    rules = rulebooks.load("book")
    data = {"attacker": {"weapon": {"skill": 16}}, "attack": {"maneuver": "move and attack"}}
    test = rule_on(ruling_files.build(Document.of(data), rules)).verdicts["attack"].test
    found = slips.of_sum(rules, test.steps)
    assert "at most 9" in found[12].text
    assert 13 not in found


def test_nothing_is_claimed_past_a_step_that_cannot_be_reworked():
    """8 impaling, less DR 2, is 2 + 4 x 2 = 10 with EP 2. Without the DR it would be 14, not 12."""
    rules = rulebooks.load("primer")
    data = {"basic_damage": "8 imp", "defender": {"HT": 20, "armor": {"DR": 2, "EP": 2}}}
    hit = rule_on(ruling_files.build(Document.of(data), rules)).hits[0]
    found = slips.of_sum(rules, hit.steps)
    assert hit.injury == 10
    assert found[12].text.startswith('You left out "EP 2')
    assert "DR" not in found[12].text


def test_two_causes_of_one_injury_are_both_named():
    """6 cutting against DR 3: 6 is the damage untouched, and it is also 6 x 1.5 - 3."""
    rules = rulebooks.load("book")
    data = {"basic_damage": "6 cut", "defender": {"armor": {"DR": 3}}}
    hit = rule_on(ruling_files.build(Document.of(data), rules)).hits[0]
    assert slips.of_sum(rules, hit.steps)[6].text.startswith("Either you multiplied before")
