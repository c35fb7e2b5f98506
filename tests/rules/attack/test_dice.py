"""What three dice mean against a target."""

import pytest

from tests.bout import Bout, sword
from tutor.engine.core.rulebook import Refused

BOOKS = ("simple", "primer", "combined", "book")
GREAT, GOOD, BAD, AWFUL = "critical success", "success", "failure", "critical failure"


def attack(rules, skill, total, **weapon):
    bout = Bout(rules, Ann={"weapon": sword(skill, **weapon)}, Bob={})
    return bout.say("Ann", "attack bob").roll("attack", total, target=skill)


def parry(rules, target, total):
    skill = target + 4 if rules in ("primer", "combined") else 2 * (target - 3)
    bout = Bout(rules, Ann={"weapon": sword()}, Bob={"weapon": sword(skill)})
    bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "parry")
    return bout.roll("defense", total, target=target)


def test_a_total_at_or_under_the_target_succeeds():
    for rules in BOOKS:
        for target in (5, 10, 15):
            assert attack(rules, target, target).outcome == GOOD
            assert attack(rules, target, target + 1).outcome == BAD
            assert parry(rules, target, target).outcome == GOOD
            assert parry(rules, target, target + 1).outcome == BAD


def test_the_critical_range_widens_at_fifteen_and_sixteen():
    for rules in BOOKS:
        for target, highest in ((6, 4), (14, 4), (15, 5), (16, 6), (25, 6)):
            assert attack(rules, target, 3).outcome == GREAT
            assert attack(rules, target, highest).outcome == GREAT
            assert attack(rules, target, highest + 1).outcome == GOOD


def test_a_four_is_critical_even_above_the_target():
    for rules in BOOKS:
        assert attack(rules, 3, 4).outcome == GREAT
        assert attack(rules, 3, 5).outcome == BAD


def test_seventeen_always_fails_and_is_critical_up_to_fifteen():
    for rules in BOOKS:
        for target, outcome in ((15, AWFUL), (16, BAD), (17, BAD), (18, BAD), (30, BAD)):
            assert attack(rules, target, 17).outcome == outcome
            assert parry(rules, target, 17).outcome == outcome
        assert attack(rules, 18, 16).outcome == GOOD
        assert attack(rules, 18, 17).asked == ("Bob", "turn")


def test_eighteen_is_always_a_critical_failure():
    for rules in BOOKS:
        for target in (10, 16, 18, 30):
            assert attack(rules, target, 18).outcome == AWFUL
            assert parry(rules, target, 18).outcome == AWFUL


def test_missing_by_ten_in_melee_is_critical():
    for rules in BOOKS:
        for target in (3, 6):
            assert attack(rules, target, target + 9).outcome == BAD
            assert attack(rules, target, target + 10).outcome == AWFUL


def test_missing_by_ten_at_range_is_only_a_miss():
    for rules in BOOKS:
        for kind in ("thrown", "bow", "crossbow", "gun", "beam"):
            assert attack(rules, 5, 5 + 11, kind=kind).outcome == BAD
            assert attack(rules, 5, 17, kind=kind).outcome == AWFUL


def test_a_defense_missed_by_ten_is_critical_except_under_the_primer():
    for rules, wide in (("simple", AWFUL), ("book", AWFUL), ("primer", BAD), ("combined", BAD)):
        assert parry(rules, 5, 5 + 9).outcome == BAD
        assert parry(rules, 5, 5 + 10).outcome == wide
        assert parry(rules, 5, 17).outcome == AWFUL


def test_the_critical_range_follows_the_modified_target():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword(12)}, Bob={})
        bout.say("Ann", "all-out attack determined bob").roll("attack", 6, target=12 + 4)
        assert bout.outcome == GREAT
        bout = Bout(rules, Ann={"weapon": sword(18)}, Bob={})
        bout.say("Ann", "attack bob off hand").roll("attack", 5, target=18 - 4)
        assert bout.outcome == GOOD


def test_an_attack_below_three_is_refused():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword(6)}, Bob={})
        assert bout.refused("Ann", "attack bob off hand") == "attack.minimum"
        bout = Bout(rules, Ann={"weapon": sword(7)}, Bob={})
        bout.say("Ann", "attack bob off hand").roll("attack", 10, target=7 - 4)


def test_a_defense_is_rolled_at_any_target():
    for rules, dodge in (("simple", 5 + 3), ("book", 5 + 3), ("primer", 5 * 2 - 4)):
        for total, outcome in ((4, GREAT), (5, BAD)):
            bob = {"basic_speed": 5, "stunned": True, "posture": "prone"}
            bout = Bout(rules, Ann={"weapon": sword()}, Bob=bob)
            bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "dodge")
            assert bout.roll("defense", total, target=dodge - 4 - 3).outcome == outcome


def test_a_total_that_the_dice_cannot_make_is_refused_and_changes_nothing():
    for total in (2, 19):
        bout = Bout("primer", Ann={"weapon": sword()}, Bob={}).say("Ann", "attack bob")
        with pytest.raises(Refused):
            bout.roll("attack", total)
        assert bout.asked == ("Ann", "attack")
