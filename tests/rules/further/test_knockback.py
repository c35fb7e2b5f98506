"""Knockback, blunt trauma and lost limbs."""

from tests.bout import ruled, situation, sword
from tests.rules.further.cast import duel, ground, injury, struck
from tutor.engine.ruling import rule_on

CLUB = {"weapon": sword(damage="4d cr")}


def clubbed(basic, scenario=None, **bob):
    bout = duel(CLUB, {"DR": 30} | bob, scenario=scenario)
    return bout.say("Ann", "attack bob").lands(basic)


def test_a_yard_for_each_full_st_less_two_before_dr():
    for basic, st, yards in (
        (7, 10, 0),
        (8, 10, 1),
        (15, 10, 1),
        (16, 10, 2),
        (4, 3, 4),
        (4, 1, 4),
    ):
        assert clubbed(basic, ST=st).at("Bob") == [11 + yards, 4]


def test_a_cut_knocks_back_only_if_dr_stops_it():
    assert struck("8 cut", DR=8).noted("knockback.distance")
    assert not struck("8 cut", DR=7).noted("knockback.distance")
    assert not struck("8 imp", DR=8).noted("knockback.distance")
    assert struck("8 cr").noted("knockback.distance")


def test_the_roll_to_stay_up():
    assert clubbed(8).roll("balance", 10, target=10)["Bob"].posture == "standing"
    assert clubbed(24).roll("balance", 9, target=10 - 2)["Bob"].posture == "prone"
    clubbed(8, skills={"judo": 12, "acrobatics": 13}).roll("balance", 9, target=13)
    clubbed(16, traits=["perfect balance"]).roll("balance", 9, target=10 - 1 + 4)
    assert clubbed(8, posture="prone").asked == ("Bob", "turn")


def test_half_damage_comes_first():
    thrown = {"weapon": sword(kind="gun", damage="4d cr", half_damage=5)}
    for rolled, knocked in ((15, False), (16, True)):
        keys = {"attack": {"distance": 5}, "dice": {"attack": 9, "damage": rolled}}
        ruling = ruled("book", attacker=thrown, defender={"DR": 30}, **keys)
        assert ruling.noted("knockback.distance") == knocked


def test_its_roll_comes_after_those_of_the_wound():
    ruling = struck("20 cr", HP=10, dice={"stun": 9, "death": 9})
    assert (ruling.next_roll.name, ruling.defender.hp) == ("balance", -10)


def test_a_wall_is_a_collision_at_the_yards_of_knockback():
    # 2 x 20 HP x 2 yards / 100 is 0.8 dice, so 1d-1.
    bout = clubbed(16, ground((13, 4, "#")), HP=20, DR=0, armor=[{"DR": 16}]).roll("damage", 6)
    assert (bout.at("Bob"), bout.hit.basic, bout.asked) == ([12, 4], 5, ("Bob", "balance"))


def test_another_fighter_stops_it_harmlessly():
    bout = duel(CLUB, {"DR": 30}, Cy={"side": "us"}).say("Ann", "attack bob").lands(16)
    assert (bout.at("Bob"), bout.asked) == ([11, 4], ("Bob", "balance"))


def test_the_second_blow_of_a_double_still_reaches():
    bout = duel(CLUB, {"DR": 30}).say("Ann", "all-out attack double bob").lands(16)
    bout.roll("balance", 9).lands(4, target=14)


def test_trauma_takes_rigid_armor_off_first():
    layers = [{"DR": 4}, {"DR": 12, "flexible": True}]
    assert [injury(f"{n} cr", armor=layers) for n in (8, 9, 14, 17)] == [0, 1, 2, 1]
    assert injury("14 pi++", armor=layers) == 1
    assert injury("10 cr", DR=12) == 0


def test_there_is_no_trauma_from_what_passes_the_flexible_layer():
    layers = [{"DR": 6, "flexible": True}, {"DR": 6, "natural": True}]
    assert [injury(f"{n} cr", armor=layers) for n in (6, 7)] == [1, 0]


def test_a_part_is_lost_at_twice_what_cripples_it():
    def lost(basic, part):
        ruling = struck(basic, part, HP=10)
        return ruling.hits[0].injury, [note.key for note in ruling.befell("injury.dismember")]

    assert lost("7 cut", "arm") == (6, [])
    assert lost("8 cut", "arm") == (6, ["injury.dismember:severed"])
    assert lost("7 burn", "hand") == (4, [])
    assert lost("8 burn", "hand") == (4, ["injury.dismember"])


def test_the_gm_can_modify_the_roll_to_stay_up():
    ice = [{"roll": "balance", "value": -3, "reason": "ice"}]
    found = rule_on(situation("book", basic_damage="8 cr", defender={"DR": 8}, modifiers=ice))
    assert found.next_roll.test.target == 10 - 3
