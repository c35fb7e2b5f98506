"""Injury Tolerance, Vulnerability and Fragile."""

from tests.bout import ruled, sword
from tests.rules.further.cast import PUNCH, duel, injury, struck, to_hit

POINTS = ("pi-", "pi", "pi+", "pi++", "imp")


def test_unliving_takes_less_from_points_and_the_same_from_the_rest():
    for rules in ("book", "primer"):
        body = {"rules": rules, "traits": ["unliving"], "HT": 20}
        assert [injury(f"11 {kind}", **body) for kind in POINTS] == [2, 3, 5, 11, 11]
        assert [injury(f"11 {kind}", **body) for kind in ("cut", "cr")] == [16, 11]
        assert injury("1 pi-", **body) == 1


def test_unliving_keeps_its_skull_vitals_and_neck():
    body = {"traits": ["unliving"]}
    assert injury("5 pi", "skull", **body) == (5 - 2) * 4
    assert injury("5 pi", "vitals", **body) == 5 * 3
    assert injury("5 cut", "neck", **body) == 5 * 2
    assert injury("6 pi+", "arm", **body) == 6 // 2


def test_homogenous_has_no_tender_part_but_can_be_crippled():
    body = {"traits": ["homogenous"]}
    assert [injury(f"21 {kind}", **body) for kind in POINTS] == [2, 4, 7, 10, 10]
    assert injury("10 imp", "vitals", **body) == 5
    assert injury("10 cut", "neck", **body) == 15
    assert struck("20 cr", "face", **body).next_roll.test.target == 10
    assert struck("20 cr", "arm", **body).defender.crippled == ("arm",)


def test_diffuse_caps_each_hit_after_dr_but_not_a_blast():
    body = {"traits": ["diffuse"]}
    assert [injury(f"9 {kind}", **body) for kind in ("imp", "pi++", "cut", "burn")] == [1, 1, 2, 2]
    assert injury("9 cut", DR=9, **body) == 0
    assert struck("9 cut", "hand", HP=3, **body).defender.crippled == ()
    assert (
        ruled("book", defender=body, blast={"yards": 1}, basic_damage="18 burn").hits[0].injury == 6
    )


def test_nobody_slams_or_grapples_a_diffuse_body():
    bout = duel({"weapon": PUNCH}, {"traits": ["diffuse"]})
    assert bout.refused("Ann", "slam bob") == bout.refused("Ann", "grapple bob") == "body.diffuse"


def test_no_brain_makes_the_skull_a_face():
    ruling = struck("20 cr", "skull", traits=["no brain"])
    assert (ruling.hits[0].injury, ruling.next_roll.test.target) == (20 - 2, 10 - 5)
    assert struck("2 imp", "eye", traits=["no brain"]).defender.crippled == ("eye",)


def test_no_vitals_makes_the_vitals_and_the_groin_a_torso():
    assert injury("5 imp", "vitals", traits=["no vitals"]) == 5 * 2
    assert struck("3 cr", "groin", HP=10, traits=["no vitals"]).shock == 3


def test_a_missing_part_cannot_be_aimed_at():
    spear = {"weapon": sword(20, damage="1d imp")}
    for trait, parts in (("no head", "skull face"), ("no neck", "neck"), ("no eyes", "eye")):
        for part in parts.split():
            assert to_hit(spear, {"traits": [trait]}, location=part) == "body.missing"


def test_no_head_keeps_its_eyes_and_includes_no_brain():
    assert injury("2 imp", "eye", traits=["no head"]) == 2 * 2


def test_a_random_hit_on_a_missing_part_is_on_the_torso():
    hit = struck("4 cut", "random", dice={"location": 17}, traits=["no neck"]).hits[0]
    assert (hit.location, hit.injury) == ("torso", 6)


def test_vulnerability_multiplies_what_passes_dr_and_rounds_once():
    assert injury("5 cut", DR=2, vulnerability={"cut": 2}) == 9
    assert injury("5 cr", DR=2, vulnerability={"cut": 2}) == 3
    assert injury("9 cr", "arm", HP=10, vulnerability={"cr": 3}) == 6
    assert injury("9 cr", traits=["diffuse"], vulnerability={"cr": 3}) == 2


def test_silver_counts_for_less_as_a_coating_and_the_largest_weakness_wins():
    def wound(weak, **weapon):
        blade = {"weapon": sword(damage="1d cr", material="silver", **weapon)}
        bout = duel(blade, {"HP": 99, "vulnerability": weak})
        return bout.say("Ann", "attack bob").lands(4).hit.injury

    assert [wound({"silver": n}) for n in (2, 3, 4)] == [8, 12, 16]
    assert [wound({"silver": n}, coated=True) for n in (2, 3, 4)] == [6, 8, 12]
    assert wound({"silver": 2, "cr": 3}) == 12


def test_unnatural_dies_at_minus_its_hp_with_no_roll_of_any_kind():
    for rules in ("book", "simple", "primer"):
        ruling = struck("20 burn", rules=rules, HP=10, traits=["unnatural"])
        assert (ruling.defender.status, ruling.next_roll) == ("dead", None)
    assert struck("19 burn", HP=10, traits=["unnatural"], dice={"stun": 5}).defender.active


def test_brittle_limbs_break_off_and_any_failed_death_check_shatters():
    assert struck("6 burn", "arm", HP=10, traits=["brittle"]).noted("body.brittle:breaks")
    dice = {"stun": 5, "death": 11}
    assert struck("20 burn", HP=10, dice=dice).defender.status == "dying"
    ruling = struck("20 burn", HP=10, dice=dice, traits=["brittle"])
    assert (ruling.defender.status, ruling.noted("body.brittle")) == ("dead", True)


def test_fatigue_damage_comes_off_fp_and_then_hp_too():
    victim = struck("6 fat", DR=2).defender
    assert (victim.fp, victim.hp) == (10 - 4, 30)
    victim = struck("5 fat", current_FP=2).defender
    assert (victim.fp, victim.hp) == (2 - 5, 30 - 3)
