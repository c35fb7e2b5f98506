"""Close combat, the two flanks, and the risks of fighting unarmed."""

from tests.bout import ruled, sword
from tests.rules.further.cast import DODGE, KICK, KNIFE, PUNCH, SHIELD, duel, to_defend

FISTS = {"weapon": PUNCH}
PARRY = 14 // 2 + 3


def crowded(ann=None, bob=None, **others):
    """Ann has stepped into Bob's hex and missed, and it is his turn."""
    return duel(FISTS | (ann or {}), bob, **others).say("Ann", "attack bob").misses()


def test_every_defense_works_as_a_foe_steps_in():
    for guard, target in (("block", 12 // 2 + 3 + 2), ("parry", PARRY + 2)):
        bout = duel(FISTS, {"shield": SHIELD}).say("Ann", "attack bob").roll("attack", 9)
        bout.say("Bob", guard).roll("defense", 9, target)


def test_after_that_there_is_no_block_and_no_long_parry():
    bout = crowded(bob={"shield": SHIELD}).say("Bob", "do nothing").say("Ann", "attack bob")
    bout.roll("attack", 9)
    assert bout.refused("Bob", "block") == bout.refused("Bob", "parry") == "close.defense"
    bout.say("Bob", "dodge").roll("defense", 9, DODGE + 2)
    assert to_defend("parry", {"weapon": sword(reach=["C", 1])}, FISTS, close=True) == PARRY


def test_a_shield_hampers_attacks_after_the_turn_of_stepping_in():
    bout = duel(FISTS | {"shield": SHIELD}).say("Ann", "attack bob").misses(12)
    bout.say("Bob", "do nothing").say("Ann", "attack bob").misses(12 - 2)


def test_a_ready_in_the_crush_takes_a_dx_roll():
    knife = {"name": "knife", "damage": "1d imp", "reach": ["C"]}
    for rolled, holds in ((10, "knife"), (11, "sword")):
        bout = crowded(bob={"weapons": [sword(), knife]}).say("Bob", "draw knife")
        assert bout.roll("handling", rolled, 10)["Bob"].weapon.name == holds


def test_the_grappled_drop_what_they_fail_to_draw():
    bob = {"weapons": [PUNCH, {"name": "knife", "damage": "1d imp", "reach": ["C"]}]}
    bout = duel(FISTS, bob).say("Ann", "grapple bob").lands().say("Bob", "draw knife")
    assert [lost.weapon for lost in bout.roll("handling", 7, 10 - 4)["Bob"].lost] == [1]


def test_a_blow_into_a_close_combat_may_hit_the_other():
    def into():
        bout = crowded(Cy={"weapon": sword()}).say("Bob", "do nothing")
        return bout.say("Cy", "attack ann")

    assert into().misses(14 - 2).lands(1, target=9)["Bob"].hp == 10 - 4
    bout = into().roll("attack", 9).say("Ann", "dodge").roll("defense", 8)
    assert bout.asked == ("Cy", "attack")


def test_the_shield_is_on_the_left_and_the_weapon_on_the_right():
    def side(guard, flank, **weapon):
        return to_defend(guard, {"shield": SHIELD, "weapon": sword(**weapon)}, **{"from": flank})

    assert [side("dodge", flank) for flank in ("left", "right")] == [9 - 2 + 2, 9 - 2]
    assert [side("block", flank) for flank in ("left", "right")] == [9 - 2 + 2, "defense.flank"]
    assert [side("parry", flank) for flank in ("left", "right")] == ["defense.flank", PARRY - 2]
    assert side("parry", "left", two_handed=True) == PARRY - 2


def test_a_missed_kick_calls_for_dx_and_a_defended_one_does_not():
    bout = duel({"weapon": KICK}).say("Ann", "attack bob").misses().roll("balance", 11, 10)
    assert bout["Ann"].posture == "prone"
    kicker = {"weapon": KICK, "skills": {"kicking": 12}}
    duel(kicker).say("Ann", "attack bob").misses().roll("balance", 11, 12)
    bout = duel(kicker).say("Ann", "attack bob").roll("attack", 9).say("Bob", "dodge")
    assert bout.roll("defense", 8).asked == ("Bob", "turn")


def parried(ann, words="attack bob", **bob):
    bout = duel({"HP": 30} | ann, bob).say("Ann", words).roll("attack", 8)
    return bout.say("Bob", "parry").roll("defense", 7)


def test_a_weapon_parry_wounds_the_limb_that_struck():
    for weapon, words, limb in (
        (PUNCH, "attack bob", "arm"),
        (PUNCH, "attack bob off hand", "shield arm"),
        (PUNCH, "grapple bob", "arm"),
        (KICK, "attack bob", "leg"),
    ):
        hit = parried({"weapon": weapon}, words).roll("counter", 14, 14).roll("return", 2).hit
        assert (hit.who, hit.location, hit.injury) == (0, limb, 6)
    assert parried(FISTS).roll("counter", 15).asked == ("Bob", "turn")
    assert parried(FISTS, weapon=PUNCH).asked == ("Bob", "turn")


def test_judo_and_karate_are_harder_to_wound():
    parried(FISTS | {"skills": {"karate": 12}}).roll("counter", 14, 14 - 4)
    parried(FISTS | {"skills": {"judo": 12}}, "grapple bob").roll("counter", 14, 14 - 4)


def test_a_ruling_on_a_parry_gets_to_its_end_before_the_new_roll():
    spent = {"weapon": sword(), "current_FP": -9, "HP": 20}
    defense = {"type": "parry", "options": ["feverish"]}
    keys = {"attacker": FISTS, "defense": defense, "dice": {"attack": 9, "defense": 9}}
    assert ruled("book", defender=spent, **keys).defender.status == "unconscious"


def two_weapons(**bob):
    return duel(bob={"weapons": [sword(), KNIFE]} | bob).say("Ann", "attack bob").roll("attack", 9)


def test_the_second_weapon_parries_when_the_first_cannot():
    knife = 12 // 2 + 3
    for bob, target in (
        ({}, PARRY),
        ({"disarmed": True}, knife - 2),
        ({"unready": True}, knife - 2),
        ({"unready": True, "traits": ["ambidexterity"]}, knife),
        ({"facing": "northeast"}, knife - 2 - 2),
        ({"facing": "southeast"}, PARRY - 2),
    ):
        two_weapons(**bob).say("Bob", "parry").roll("defense", 7, target)


def test_the_knife_parries_in_close_combat_and_is_what_wounds():
    bout = crowded({"HP": 30}, {"weapons": [sword(), KNIFE]}).say("Bob", "do nothing")
    bout.say("Ann", "attack bob").roll("attack", 9).say("Bob", "parry").roll("defense", 7, 9 - 2)
    assert bout.roll("counter", 9, 12).roll("return", 4).hit.type == "imp"


def test_a_weapon_moved_to_the_off_hand_parries_at_minus_two():
    assert to_defend("parry", {"crippled": ["arm"]}) == PARRY - 2


def test_a_retreat_from_your_own_hex_goes_straight_back():
    bout = duel({}, FISTS).say("Ann", "do nothing").say("Bob", "attack ann").roll("attack", 9)
    assert bout.say("Ann", "dodge retreat").roll("defense", 9).at("Ann") == [9, 4]
