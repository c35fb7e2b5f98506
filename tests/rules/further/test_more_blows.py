"""Two weapons, Extra Attack, masters and flurries."""

from tests.bout import ruled, sword
from tests.rules.further.cast import DODGE, KNIFE, PUNCH, SHIELD, duel, to_defend, to_hit

TWO = {"weapons": [sword(), KNIFE]}
MASTER = {"traits": ["weapon master"]}


def test_two_weapons_strike_at_minus_four_and_minus_eight():
    bout = duel(TWO).say("Ann", "attack bob both hands").roll("attack", 9, 14 - 4)
    bout.say("Bob", "dodge").roll("defense", 8, DODGE - 1).misses(12 - 8)


def test_the_second_weapon_may_lead():
    duel(TWO).say("Ann", "attack bob knife both hands").misses(12 - 8).misses(14 - 4)


def test_ambidexterity_and_the_technique_buy_the_penalties_off():
    trained = TWO | {"traits": ["ambidexterity"], "skills": {"dual-weapon attack": 13}}
    duel(trained).say("Ann", "attack bob both hands").misses(14 - 1).misses(12 - 1)
    duel(TWO | MASTER).say("Ann", "attack bob both hands").misses(14 - 4)


def test_two_targets_must_be_side_by_side_and_defend_as_usual():
    assert duel(TWO, Cy={"at": [9, 4]}).refused("Ann", "attack bob cy both hands") == "attack.dual"
    bout = duel(TWO, Cy={"at": [10, 5]}).say("Ann", "attack bob cy both hands").roll("attack", 9)
    bout.say("Cy", "stay").say("Bob", "dodge").roll("defense", 8, DODGE)


def test_what_rules_out_a_dual_weapon_attack():
    assert duel({"shield": SHIELD}).refused("Ann", "attack bob both hands") == "attack.dual"
    assert duel(TWO).refused("Ann", "attack bob both hands rapid strike") == "attack.dual"


def test_the_second_blow_comes_though_the_first_weapon_is_lost():
    bout = duel(TWO).say("Ann", "attack bob both hands").roll("attack", 18).roll("critical", 10)
    bout.misses(12 - 8).say("Bob", "do nothing")
    assert bout.refused("Ann", "attack bob both hands") == "attack.dual"
    bout.say("Ann", "attack bob").misses(12 - 4)


def test_a_crippled_arm_drops_its_own_weapon():
    def maimed(part):
        bout = duel(bob=TWO).say("Ann", f"attack bob {part}").lands(2).roll("stun", 9)
        return [lost.weapon for lost in bout["Bob"].lost], bout["Bob"].weapon.name

    assert maimed("left arm") == ([1], "sword")
    assert maimed("arm") == ([0], "knife")


def test_extra_attack_adds_blows_that_one_option_covers():
    ann = {"traits": ["extra attack 2"], "weapon": sword(10)}
    for words, blows, target in (
        ("attack bob", 3, 10),
        ("all-out attack determined bob", 3, 14),
        ("all-out attack double bob", 4, 10),
    ):
        bout = duel(ann).say("Ann", words)
        for _ in range(blows):
            bout.misses(target)
        assert bout.asked == ("Bob", "turn")


def test_mastery_halves_a_rapid_strike_within_its_scope():
    assert to_hit(MASTER, rapid_strike=True) == 14 - 3
    assert to_hit(MASTER | {"weapon": PUNCH}, rapid_strike=True) == 12 - 6
    assert to_hit(MASTER | {"weapon": sword(trained=False)}, rapid_strike=True) == 14 - 6
    assert to_hit({"traits": ["trained by a master"], "weapon": PUNCH}, rapid_strike=True) == 12 - 3


def test_mastery_halves_the_penalty_for_earlier_parries():
    again = MASTER | {"used": ["parry", "parry"]}
    assert to_defend("parry", again) == 10 - 2 * 2
    assert to_defend("parry", again | {"weapon": sword(fencing=True)}) == 10 - 2 * 1


def test_a_weapon_master_adds_to_each_die():
    for rules in ("book", "primer", "simple"):
        for skill, bonus in ((10, 0), (11, 2), (12, 4), (18, 4)):
            master = MASTER | {"weapon": sword(skill, damage="2d cut")}
            ruling = ruled(rules, attacker=master, dice={"attack": 9, "damage": 2})
            assert ruling.hits[0].basic == 2 + bonus


def test_a_flurry_costs_a_point_a_blow():
    bout = duel().say("Ann", "attack bob flurry").misses(14 - 3).misses(14 - 3)
    assert bout["Ann"].fp == 10 - 2
    assert duel().refused("Ann", "attack bob flurry mighty blow") == "effort.flurry_of_blows"
