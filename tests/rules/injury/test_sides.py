"""Each arm, hand, leg and foot has a state of its own."""

from tests.bout import Bout, sword

ANN = {"weapon": sword(20)}


def crippled(bout, where):
    bout.say("Ann", f"attack bob {where}").roll("attack", 10).say("Bob", "take it")
    return bout.roll("damage", 6).roll("stun", 8)


def against(rules="primer", **bob):
    return Bout(rules, Ann=ANN, Bob={"HP": 40} | bob)


def test_the_other_leg_can_be_crippled_too():
    for first, second, parts in (
        ("leg", "leg", ("leg", "left leg")),
        ("leg", "other leg", ("leg", "left leg")),
        ("left leg", "other leg", ("left leg", "leg")),
        ("left foot", "right foot", ("left foot", "foot")),
    ):
        bout = crippled(crippled(against(), first).say("Bob", "do nothing"), second)
        each = 10 // (3 if "foot" in first else 2) + 1
        assert (bout["Bob"].crippled, bout["Bob"].hp) == (parts, 40 - 2 * each)
        assert bout["Bob"].posture == "prone"


def test_a_hand_drops_only_what_it_holds():
    bout = crippled(against(weapon=sword(), crippled=["right arm"]), "right hand")
    assert bout["Bob"].weapon is not None
    assert crippled(bout.say("Bob", "do nothing"), "left hand")["Bob"].weapon is None
    assert crippled(against(weapon=sword()), "left arm")["Bob"].weapon is not None


def test_a_two_handed_weapon_or_a_bow_needs_both_arms():
    for weapon in (sword(two_handed=True), sword(kind="bow")):
        bout = crippled(against(weapon=weapon), "shield arm")
        assert bout["Bob"].weapon is None
        assert bout.refused("Bob", "pick up sword") == "injury.crippled.arm"
        assert against(weapon=weapon, crippled=["hand"])["Bob"].weapon is None


def test_a_one_handed_mode_still_serves():
    modes = [sword(name="both", two_handed=True), sword(12, name="single", mode_of="both")]
    bout = crippled(against(weapons=modes), "left arm")
    assert bout.refused("Bob", "attack ann both") == "injury.crippled.arm"
    bout.say("Bob", "attack ann").roll("attack", 15, target=12 - 4)


def test_armor_can_cover_one_side():
    for covers, right, left in (("right", 2, 0), ("left", 0, 2), ("", 2, 2)):
        for limb in ("arm", "hand", "leg", "foot"):
            for side, dr in (("right", right), ("left", left)):
                bout = against(armor=[{"DR": 2, "covers": [f"{covers} {limb}".strip()]}])
                bout.say("Ann", f"attack bob {side} {limb}").roll("attack", 10)
                assert bout.say("Bob", "take it").roll("damage", 1).hit.penetrating == 3 - dr


def test_a_starting_state_has_its_effects():
    bout = Bout("primer", Ann={"crippled": ["left foot"]}, Bob={"at": [20, 4]})
    assert bout.refused("Ann", "move east 2") == "move.posture"
    bout = Bout("book", Ann={}, Bob={}, Cy={"current_HP": -50}, Di={"current_FP": -10})
    assert (bout["Cy"].status, bout["Di"].status) == ("dead", "unconscious")


def test_dice_pick_the_location_when_asked():
    for rules in ("primer", "book"):
        bout = against(rules).say("Ann", "attack bob random").roll("attack", 10, target=20)
        assert (
            bout.say("Bob", "take it").roll("location", 13).roll("damage", 1).hit.location
            == "left leg"
        )


def test_an_eye_cannot_be_attacked_from_behind():
    for rules in ("primer", "book"):
        bout = Bout(rules, Ann={"weapon": sword(20, damage="1d imp")}, Bob={"facing": "east"})
        assert bout.refused("Ann", "attack bob eye") == "location.eye"


def test_injury_from_the_ground_or_from_strain_causes_shock():
    gun = {"weapon": sword(kind="gun")}
    bout = Bout("primer", {"ground_damage": 2}, Ann=gun, Bob={}).say("Ann", "drop prone")
    bout.say("Ann", "do nothing").say("Bob", "do nothing")
    bout.say("Ann", "shoot bob").roll("attack", 15, target=14 - 2)

    bout = Bout("primer", {"ground_damage": 6}, Ann=gun, Bob={}).say("Ann", "drop prone")
    assert bout.asked == ("Ann", "stun")

    bout = Bout("primer", Ann=ANN | {"current_FP": 0}, Bob={}).say("Ann", "attack mighty blow")
    bout.roll("will", 9).roll("attack", 17).say("Bob", "do nothing")
    assert bout["Ann"].shock == 1
