"""The grab, what it stops, and the contests that follow it."""

from tests.bout import ruled, situation, sword
from tests.rules.further.cast import DODGE, GUN, KICK, PUNCH, SHIELD, duel, to_hit
from tutor.engine.ruling import rule_on

BARE = {"weapons": [PUNCH, KICK]}


def held(ann=None, bob=None, part="", **more):
    """Ann has just taken hold of Bob, whose turn it is."""
    bout = duel(BARE | {"DX": 14} | (ann or {}), BARE | (bob or {}), **more)
    return bout.say("Ann", f"grapple bob {part}").lands()


def tries(words, *args, **more):
    return held(*args, **more).say("Bob", "do nothing").say("Ann", words)


def contest(bout, mine, theirs, targets=(None, None)):
    return bout.roll("contest", mine, targets[0]).roll("resist", theirs, targets[1])


def pinned(**more):
    bout = contest(tries("takedown bob", **more), 8, 14).say("Bob", "do nothing")
    return contest(bout.say("Ann", "pin bob"), 10, 11, (10, 10))


def is_free(bout):
    return not bout["Bob"].holds_on and bout["Ann"].holding is None


def test_the_grab_is_on_dx_or_a_grappling_skill_and_does_no_harm():
    wrestler = {"weapon": PUNCH, "skills": {"wrestling": 13, "judo": 12, "brawling": 16}}
    bout = duel(wrestler).say("Ann", "grapple bob").lands(target=13)
    assert (bout["Bob"].hp, bout["Bob"].holds_on[0].hands, bout.at("Ann")) == (10, 2, [11, 4])


def test_it_needs_a_free_hand():
    assert duel({"shield": SHIELD}).refused("Ann", "grapple bob") == "grapple.attack"
    assert duel().say("Ann", "grapple bob").lands()["Bob"].holds_on[0].hands == 1


def test_size_helps_the_bigger():
    assert to_hit({"SM": 2, "reach_counts_size": True}, action="grapple") == 10 + 2
    assert to_hit({}, {"SM": 2}, action="grapple") == 10 + 2


def test_a_failed_retreat_does_not_part_them():
    bout = duel(BARE).say("Ann", "grapple bob").roll("attack", 9).say("Bob", "dodge retreat")
    bout.roll("defense", 14, DODGE + 3)
    assert bout.at("Ann") == bout.at("Bob")


def test_a_hold_on_the_torso_lowers_attacks_and_defenses():
    held().say("Bob", "attack ann").misses(12 - 4)
    for guard, target in (("dodge", DODGE - 1), ("parry", 12 // 2 + 3 - 2)):
        bout = tries("kick bob", {"weapons": [KICK | {"reach": ["C", 1]}]}).roll("attack", 9)
        assert bout.refused("Bob", f"{guard} retreat") == "grapple.held"
        bout.say("Bob", guard).roll("defense", 9, target)


def test_a_held_arm_is_useless_and_the_rest_is_free():
    bout = held(part="arm")
    assert bout.refused("Bob", "attack ann") == "grapple.held"
    bout.say("Bob", "attack ann off hand").misses(12 - 4)
    held(part="leg").say("Bob", "attack ann").misses(12)


def test_a_two_handed_weapon_needs_both_arms_free():
    staff = sword(two_handed=True, reach=["C", 1])
    assert (
        held(bob={"weapons": [staff]}, part="left arm").refused("Bob", "attack ann")
        == "grapple.held"
    )


def test_the_maneuvers_that_neither_has_room_for():
    for words in ("feint {}", "wait attacks", "concentrate", "all-out attack feint {}"):
        bout = held()
        assert bout.refused("Bob", words.format("ann")) == "grapple.held"
        assert bout.say("Bob", "do nothing").refused("Ann", words.format("bob")) == "grapple.held"
    assert held(bob={"weapons": [GUN]}).refused("Bob", "shoot ann") == "grapple.held"


def test_hands_that_hold_neither_strike_nor_parry_until_they_let_go():
    bout = held().say("Bob", "attack ann").roll("attack", 8)
    assert bout.refused("Ann", "parry") == "grapple.attack"
    bout.say("Ann", "dodge").roll("defense", 8)
    assert bout.refused("Ann", "punch bob") == "grapple.attack"
    assert is_free(bout.say("Ann", "release").say("Ann", "punch bob").misses(12))


def test_twice_the_strength_drags_the_holder_along():
    assert held(bob={"ST": 19}).refused("Bob", "move east 2") == "grapple.held"
    bout = held(bob={"ST": 20}).say("Bob", "move east 2")
    assert bout.at("Ann") == bout.at("Bob") == [13, 4]
    assert not is_free(bout)


def test_a_holder_who_walks_off_lets_go():
    assert is_free(tries("move west 2"))


def test_breaking_free_must_be_won_and_moves_you_a_yard():
    assert not is_free(contest(held().say("Bob", "break free"), 8, 13, (10, 10 + 5)))
    bout = contest(held().say("Bob", "break free"), 8, 14)
    assert is_free(bout)
    assert bout["Bob"].at.distance(bout["Ann"].at) == 1


def test_wrestling_adds_strength_to_every_contest_and_sumo_to_two():
    for skill, choke in (("wrestling", 12), ("sumo wrestling", 10)):
        ann, bob = {"skills": {skill: 16}}, {"skills": {skill: 11}}
        contest(held(ann, bob).say("Bob", "break free"), 9, 9, (10 + 1, 10 + 2 + 5))
        tries("choke bob", ann, part="neck").roll("contest", 9, choke)


def test_the_loser_of_a_takedown_falls_and_a_tie_does_nothing():
    def after(mine, theirs):
        # Bob's DX of 13 is 9 while he is held, so he uses his ST.
        bout = contest(tries("takedown bob", bob={"DX": 13}), mine, theirs, (14, 10))
        return bout["Ann"].posture, bout["Bob"].posture, is_free(bout)

    assert after(12, 9) == ("standing", "prone", False)
    assert after(13, 9) == ("standing", "standing", False)
    assert after(14, 9) == ("prone", "standing", True)


def test_a_takedown_takes_your_postures_penalty():
    keys = {"attack": {"action": "takedown"}, "dice": {"contest": 9}}
    ruling = ruled("book", attacker={"posture": "kneeling"}, **keys)
    assert ruling.verdicts["contest"].test.target == 10 - 2


def test_a_pin_needs_a_foe_on_the_ground_and_one_roll_made_and_one_failed():
    assert held().say("Bob", "do nothing").refused("Ann", "pin bob") == "grapple.pin"
    for mine, theirs in ((5, 10), (11, 16)):
        bout = contest(tries("pin bob", bob={"posture": "prone"}), mine, theirs)
        assert not bout["Bob"].pinned


def test_the_pinned_are_helpless_and_the_pinner_has_a_hand():
    bout = pinned()
    assert bout.refused("Bob", "attack ann") == "grapple.pin"
    bout.say("Bob", "do nothing").say("Ann", "punch bob").roll("attack", 9)
    assert bout.asked == ("Ann", "damage")


def test_the_pinned_may_struggle_once_in_ten_turns():
    bout = contest(pinned().say("Bob", "break free"), 9, 9, (10, 10 + 10))
    for _ in range(9):
        assert bout.say("Ann", "do nothing").refused("Bob", "break free") == "grapple.break_free"
        bout.say("Bob", "do nothing")
    assert bout.say("Ann", "do nothing").say("Bob", "break free").asked == ("Bob", "contest")


def test_a_choke_crushes_by_its_margin_and_then_costs_breath():
    bout = tries("choke bob", bob={"HT": 12, "HP": 20, "DR": 1}, part="neck")
    contest(bout, 7, 14, (10, 12))
    assert (bout["Bob"].hp, bout["Bob"].fp) == (20 - (3 + 2 - 1) * 3 // 2, 12 - 1)
    contest(bout.say("Bob", "break free"), 5, 16)
    assert bout.say("Ann", "do nothing")["Bob"].fp == 11


def test_a_choke_knocks_nobody_back():
    bout = contest(tries("choke bob", bob={"HP": 40}, part="neck"), 5, 15)
    assert (bout.hit.basic, is_free(bout)) == (10, False)


def test_only_the_bigger_can_squeeze_the_torso():
    assert held().say("Bob", "do nothing").refused("Ann", "choke bob") == "grapple.choke"
    bout = tries("choke bob", {"SM": 1, "ST": 18}, {"HP": 20})
    assert contest(bout, 9, 10, (18 - 5, 10)).hit.injury == 4


def cy_strikes(target, rolled, damage="2d cr", **bob):
    """Cy is on the side of whoever isn't the target, and stands in front of that one."""
    side, column = ("them", 12) if target == "ann" else ("us", 10)
    cy = {"side": side, "at": [column + (target == "bob") * -1, 4], "weapon": sword(damage=damage)}
    bout = held(bob=bob, Cy=cy).say("Bob", "do nothing").say("Cy", f"attack {target}")
    return bout.lands(rolled, target=14 - 2)


def test_knockback_from_a_third_fighter_ends_the_hold():
    assert is_free(cy_strikes("bob", 8, DR=8))


def test_a_stunned_holder_hangs_on_at_a_penalty_and_an_unconscious_one_lets_go():
    bout = cy_strikes("ann", 6).roll("stun", 11).roll("recovery", 14).say("Bob", "break free")
    contest(bout, 9, 9, (10, 10 + 5 - 4))
    assert is_free(cy_strikes("ann", 6).roll("stun", 15))


def test_death_ends_the_hold():
    assert is_free(cy_strikes("bob", 12, "2d imp", HP=4))


def test_a_holder_shoots_at_a_third_fighter_only_with_a_pin():
    gunman, cy = {"weapons": [GUN], "DX": 14}, {"at": [16, 4]}
    bout = held(gunman, {"posture": "prone", "ST": 9}, Cy=cy).say("Bob", "do nothing")
    assert bout.say("Cy", "do nothing").refused("Ann", "shoot cy") == "grapple.held"


def test_nobody_in_a_grapple_dives_in_front_of_a_friend():
    cy, dee = {"at": [12, 4]}, {"side": "us", "at": [13, 4], "weapon": sword()}
    bout = (
        held(Cy=cy | {"facing": "east"}, Dee=dee).say("Bob", "do nothing").say("Cy", "do nothing")
    )
    assert bout.say("Dee", "attack cy").roll("attack", 9).asked == ("Cy", "defense")


def test_a_ruling_refuses_a_struggle_by_the_stunned_or_with_the_diffuse():
    assert to_hit({"stunned": True}, action="takedown") == "injury.stun"
    swarm = {"traits": ["diffuse"]}
    assert to_hit({}, swarm, action="pin") == "body.diffuse"


def test_the_gm_can_modify_either_side_of_a_contest():
    given = [
        {"roll": roll, "value": n, "reason": "mud"} for roll, n in (("contest", -1), ("resist", 2))
    ]
    found = rule_on(
        situation("book", attack={"action": "takedown"}, modifiers=given, dice={"contest": 9})
    )
    assert [found.verdicts[name].test.target for name in ("contest", "resist")] == [10 - 1, 10 + 2]


def test_there_is_no_hold_on_someone_who_passes_out_in_defending():
    bout = duel(BARE, {"current_HP": 0, "basic_speed": 7}).say("Bob", "do nothing")
    bout.say("Ann", "grapple bob").roll("attack", 9).say("Bob", "dodge").roll("consciousness", 15)
    assert is_free(bout)
