"""Falls and explosions, which exist only as rulings."""

from tests.bout import ruled

VELOCITIES = "1:5 2:7 3:8 4:9 5:10 6:11 7:12 8:13 9:14 11:15 12:16 14:17 15:18 17:19 19:20 21:21"
VELOCITIES += " 23:22 25:23 27:24 29:25 32:26 34:27 37:28 39:29 42:30 45:31 48:32 51:33"


def fall(yards, rolled=None, rules="book", defender=None, attack=None, **more):
    keys = {"defender": defender or {}, "attack": attack or {}, "dice": {"damage": rolled}}
    return ruled(rules, fall={"yards": yards, **more}, **keys)


def told(ruling, fact):
    return ruling.befell("fall.damage")[0].facts[fact]


def blast(basic, rules="book", defender=None, **more):
    return ruled(rules, blast=more, basic_damage=basic, defender={"HP": 30} | (defender or {}))


def test_velocity_for_every_height():
    shortest = 1
    for longest, velocity in (map(int, row.split(":")) for row in VELOCITIES.split()):
        assert {told(fall(yards), "velocity") for yards in {shortest, longest}} == {velocity}
        shortest = longest + 1
    # The square root of 21.4 x 100 is 46.3.
    assert [told(fall(yards), "velocity") for yards in (100, 1000)] == [46, 60]


def test_a_hard_surface_doubles_the_dice_of_full_hp():
    for rules in ("book", "primer", "simple"):
        hurt = {"current_HP": 3}
        assert str(told(fall(17, rules=rules, defender=hurt), "dice")) == "4d cr"
        assert str(told(fall(17, rules=rules, surface="soft"), "dice")) == "2d cr"
    assert str(told(fall(1, surface="soft"), "dice")) == "1d-2 cr"


def test_acrobatics_takes_off_five_yards():
    assert told(fall(10, controlled=True), "velocity") == 10
    assert fall(5, controlled=True).next_roll is None


def test_worn_armor_is_flexible_in_a_fall_and_natural_dr_is_not():
    for rules in ("book", "primer", "simple"):
        assert fall(5, 10, rules, {"DR": 10}).hits[0].injury == 2
    assert fall(5, 10, defender={"armor": [{"DR": 10, "natural": True}]}).hits[0].injury == 0
    assert fall(5, 11, defender={"DR": 10}).hits[0].injury == 1


def test_a_fall_has_no_limb_limit_and_no_knockback():
    ruling = fall(5, 11, attack={"location": "leg"})
    assert (ruling.hits[0].injury, ruling.noted("knockback")) == (11, False)


def test_a_blast_is_divided_by_three_times_the_yards():
    for rules in ("book", "primer", "simple"):
        assert [blast("20 cr", rules, yards=n).hits[0].basic for n in (0, 1, 2)] == [20, 6, 3]


def test_only_whoever_is_struck_meets_the_armor_divisor():
    def wound(yards):
        shell = {"weapon": {"damage": "6d(2) burn"}}
        keys = {"defender": {"HP": 99, "DR": 4}, "dice": {"damage": 30}}
        return ruled("book", attacker=shell, blast={"yards": yards}, **keys).hits[0].injury

    assert (wound(0), wound(1)) == (30 - 2, 10 - 4)


def test_knockback_is_from_what_reaches_you():
    assert not blast("23 cr", yards=1).noted("knockback")
    assert blast("24 cr", yards=1).noted("knockback")


def test_the_sheet_meets_a_blast_with_torso_dr():
    vest = {"armor": [{"DR": 6, "covers": ["torso"]}]}
    assert [blast("12 cr", rules, vest).hits[0].injury for rules in ("primer", "simple")] == [9, 6]
