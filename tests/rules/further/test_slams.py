"""Slams, shield rushes, shoves and evading."""

from tests.bout import ruled, sword
from tests.rules.further.cast import DODGE, PUNCH, SHIELD, duel, to_hit

FAR = {"at": [15, 4]}
"""Five yards off: 20 HP x 5 / 100 is 1d."""
BIG = {"ST": 20, "DR": 10}


def slammed(ours, theirs, ann=None, bob=None, words="slam bob"):
    bout = duel(BIG | (ann or {}), BIG | FAR | (bob or {})).say("Ann", words)
    return bout.lands(ours).roll("return", theirs)


def postures(bout):
    return bout["Ann"].posture, bout["Bob"].posture


def velocity(bout):
    return bout.notes("slam.damage")[0]["velocity"]


def test_a_slam_is_rolled_on_the_best_skill_with_no_penalty_for_the_run():
    duel({"DX": 12}, FAR).say("Ann", "slam bob").misses(12)
    skilled = {"skills": {"brawling": 13, "sumo wrestling": 14, "judo": 16}}
    duel(skilled, FAR).say("Ann", "move and attack slam bob").misses(14)


def test_it_needs_a_run_and_has_no_location():
    assert duel().refused("Ann", "slam bob face") == "slam.attack"
    assert duel(bob={"at": [20, 4]}).refused("Ann", "slam bob") == "slam.attack"


def test_all_out_it_has_full_move():
    duel(bob={"at": [16, 4]}).say("Ann", "all-out attack determined slam bob").misses(10 + 4)


def test_the_dice_for_each_fraction():
    for hp, dice in (
        (25, "1d-3"),
        (26, "1d-2"),
        (50, "1d-2"),
        (51, "1d-1"),
        (149, "1d"),
        (150, "2d"),
    ):
        keys = {"attack": {"action": "slam", "velocity": 1}, "dice": {"attack": 9}}
        notes = [
            e.note for e in ruled("book", attacker={"HP": hp}, **keys).events if hasattr(e, "note")
        ]
        assert str(notes[-1].facts["dice"]) == f"{dice} cr"


def test_who_falls():
    assert postures(slammed(4, 2)) == ("standing", "prone")
    assert postures(slammed(2, 4)) == ("prone", "standing")
    assert postures(slammed(3, 5)) == ("standing", "standing")
    for ours in (3, 5):
        assert postures(slammed(ours, 3).roll("balance", 11, 10, "Bob")) == ("standing", "prone")


def test_any_damage_doubles_nothing_and_nothing_fells_nobody():
    for ours, theirs, after in ((4, 3, "prone"), (3, 3, "standing")):
        bout = duel().say("Ann", "slam bob").lands(ours).roll("return", theirs)
        assert postures(bout) == ("standing", after)


def test_both_are_hurt_and_both_can_be_knocked_back():
    bout = slammed(3, 5, {"DR": 0}, {"DR": 1})
    assert (bout["Ann"].hp, bout["Bob"].hp) == (20 - 5, 20 - 2)
    bout = slammed(3, 5, {"ST": 7, "HP": 20}).roll("balance", 9, who="Ann")
    assert bout.at("Ann") == [14, 4]


def test_bonuses_are_the_slammers_alone():
    for skills, bonus in (
        ({"brawling": 11}, 0),
        ({"brawling": 12}, 1),
        ({"sumo wrestling": 12}, 2),
    ):
        bout = slammed(3, 1, {"skills": skills}, {"skills": skills})
        assert bout.notes("slam.fall")[0] | {"who": 0} == {"theirs": 3 + bonus, "ours": 1, "who": 0}
    bout = slammed(3, 1, words="all-out attack strong slam bob")
    assert bout.notes("slam.fall")[0]["theirs"] == 3 + 2


def test_a_foe_who_came_at_you_adds_their_yards_and_one_who_fled_takes_them_off():
    bout = duel(bob={"at": [18, 4]}).say("Ann", "move east 4").say("Bob", "slam ann").lands()
    assert velocity(bout) == 4 + 4
    bout = duel(bob=FAR).say("Ann", "move and attack bob").misses().say("Bob", "slam ann").lands()
    assert velocity(bout) == 1 + 4
    bout = duel(bob={"at": [13, 4]}).say("Ann", "move west 2 facing east").say("Bob", "slam ann")
    assert velocity(bout.lands()) == 5 - 2


def test_a_dodged_slam_carries_on_as_far_as_the_move_allows():
    for column, ends in ((13, 15), (15, 16), (16, 16)):
        bout = duel(bob={"at": [column, 4]}).say("Ann", "slam bob").roll("attack", 9)
        assert bout.say("Bob", "dodge").roll("defense", 9, DODGE).at("Ann") == [ends, 4]
    bout = duel(bob={"at": [13, 4]}).say("Ann", "slam bob").roll("attack", 9)
    assert bout.say("Bob", "parry").roll("defense", 9).at("Ann") == [13, 4]
    assert bout.asked == ("Bob", "turn")


def test_a_slammer_who_falls_runs_no_further():
    bout = duel(BIG, {"at": [12, 4], "HP": 50, "ST": 20})
    bout.say("Ann", "move and attack slam bob then west 3").lands(2).roll("return", 5)
    assert (bout["Ann"].posture, bout.at("Ann")) == ("prone", [12, 4])


def test_a_wait_meets_a_slam_on_its_way_in():
    bout = duel({}, FAR).say("Ann", "wait approaches").say("Bob", "slam ann")
    bout.say("Ann", "attack bob").misses().lands()
    assert velocity(bout) == 5


def test_a_slam_from_a_wait_is_head_on():
    bout = duel({}, FAR).say("Ann", "wait approaches").say("Bob", "move toward ann")
    assert velocity(bout.say("Ann", "slam bob").lands()) == 1 + 4


def test_a_shield_rush_adds_the_shield_and_spares_the_rusher():
    assert duel().refused("Ann", "shield rush bob") == "slam.shield_rush"
    bout = duel({"ST": 20, "shield": SHIELD}, BIG | FAR).say("Ann", "shield rush bob")
    assert bout.lands(1, target=12).hit.basic == 1 + 2
    assert (bout.roll("return", 6)["Ann"].hp, bout["Ann"].posture) == (20, "prone")


def test_a_shove_doubles_thrust_for_knockback_alone():
    def shove(weapon, rolled):
        bout = duel({"weapon": weapon, "thrust": "1d"}).say("Ann", "shove bob")
        return bout.lands(rolled, target=10)

    bout = shove(PUNCH, 4)
    assert (bout.at("Bob"), bout["Bob"].hp, bout.asked) == ([12, 4], 10, ("Bob", "balance"))
    assert shove(PUNCH, 3).at("Bob") == [11, 4]
    assert shove(sword(), 4).hit.basic == (4 - 1) * 2


def test_a_shove_needs_a_hand_and_a_thrust():
    assert duel().refused("Ann", "shove bob") == "shove.attack"
    assert to_hit({"shield": SHIELD, "thrust": "1d"}, action="shove") == "shove.attack"


def test_evading_is_a_contest_of_dx_that_a_tie_loses():
    def evade(mine, theirs):
        bout = duel({"DX": 14}).say("Ann", "evade bob").roll("contest", mine, 14 - 5)
        return bout.roll("resist", theirs, 10).at("Ann")

    assert (evade(7, 9), evade(8, 9), evade(12, 14)) == ([12, 4], [11, 4], [12, 4])


def test_evading_is_easier_from_the_side_and_from_behind():
    for facing, bonus in (("northeast", 2), ("east", 5)):
        duel(bob={"facing": facing}).say("Ann", "evade bob").roll("contest", 9, 10 - 5 + bonus)


def test_a_failed_evade_ends_the_move_though_someone_is_waiting():
    bout = duel(Cy={"at": [30, 4], "basic_speed": 7}).say("Cy", "wait attacks")
    bout.say("Ann", "evade bob").roll("contest", 15).roll("resist", 9)
    assert (bout.at("Ann"), bout["Ann"].marks) == ([11, 4], ())


def test_evading_is_easier_past_a_foe_who_is_down():
    for posture, modifier in (("kneeling", -2), ("prone", 5)):
        for words in ("evade bob", "move east 3"):
            duel(bob={"posture": posture}).say("Ann", words).roll("contest", 9, 10 + modifier)
