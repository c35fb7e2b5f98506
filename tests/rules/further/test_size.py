"""Size Modifier."""

from tests.bout import house_with, sword
from tests.rules.further.cast import GUN, PUNCH, duel, to_hit


def test_the_targets_size_counts_and_the_attackers_does_not():
    for rules in ("book", "primer", "simple"):
        assert to_hit({"SM": -1}, {"SM": 2}, rules) == 14 + 2
        assert to_hit({"SM": 3, "weapon": GUN}, {"SM": -3}, rules, distance=10) == 14 - 4 - 3


def test_relative_size_is_for_melee_and_its_bonus_stops_at_four():
    rules = house_with("book", "size.relative")
    assert to_hit({"SM": -1}, {"SM": 2}, rules) == 14 + 3
    assert to_hit({"SM": -3}, {"SM": 3}, rules) == 14 + 4
    assert to_hit({"SM": 1}, {"SM": -5}, rules) == 14 - 6
    assert to_hit({"SM": -3, "weapon": GUN}, {"SM": 2}, rules, distance=2) == 14 + 2


def test_only_the_longest_reach_grows():
    for sm, more in ((1, 0), (2, 1), (3, 2), (4, 3), (5, 5), (6, 7), (7, 10), (10, 30)):
        giant = {"SM": sm, "weapon": sword()}
        assert to_hit(giant, distance=1) == to_hit(giant, distance=1 + more) == 14
        assert to_hit(giant, distance=2 + more) == "attack.reach"


def test_a_big_fist_reaches_a_yard():
    bout = duel({"SM": 1, "weapon": PUNCH}).say("Ann", "attack bob").misses(12)
    assert bout.at("Ann") == [10, 4]
    assert bout.notes("size.reach")
