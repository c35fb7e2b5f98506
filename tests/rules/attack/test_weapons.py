"""Reach, grips, unbalanced weapons, and getting a weapon into the hand."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
AXE = sword(name="axe", unbalanced=True, swung=True)
HALBERD = sword(name="halberd", unbalanced=True, swung=True, reach="1-3")
KNIFE = sword(name="knife", reach="C,1")
PUNCH = {"kind": "unarmed", "skill": 14, "damage": "1d-1 cr"}
KICK = {"kind": "kick", "skill": 12, "damage": "1d cr", "reach": "C,1"}


def duel(rules, *weapons, gap=1):
    bob = {"weapon": sword(), "armor": {"DR": 30}, "at": [10 + gap, 4]}
    return Bout(rules, Ann={"weapons": weapons}, Bob=bob)


def test_a_weapon_strikes_only_at_its_listed_reach():
    for rules in BOOKS:
        for reach, distances in (("1", {1}), ("C", {0}), ("2-3", {2, 3}), ("C,1", {0, 1})):
            for gap in range(5):
                bout = duel(rules, sword(reach=reach), gap=gap)
                if gap in distances:
                    assert bout.say("Ann", "attack bob stay").asked == ("Ann", "attack")
                else:
                    assert bout.refused("Ann", "attack bob stay") == "attack.reach"


def test_a_marked_weapon_takes_a_ready_to_change_its_reach():
    for rules in BOOKS:
        bout = duel(rules, sword(name="spear", reach="1-2*"))
        assert bout.refused("Ann", "attack bob stay") == "weapon.grip"
        bout.say("Ann", "ready grip 1").say("Bob", "do nothing")
        bout.say("Ann", "attack bob then west 1").roll("attack", 15, target=14)
        assert bout.say("Bob", "do nothing").refused("Ann", "attack bob stay") == "weapon.grip"


def test_in_the_foes_hex_the_primer_puts_a_weapon_at_minus_two():
    for rules, penalty in (("primer", -2), ("book", 0), ("simple", 0)):
        bout = duel(rules, KNIFE).say("Ann", "attack bob").roll("attack", 15, target=14)
        bout.say("Bob", "do nothing").say("Ann", "attack bob east 1")
        bout.roll("attack", 15, target=14 + penalty)
        assert bout["Ann"].at == bout["Bob"].at


def test_fists_and_feet_take_no_penalty_in_the_foes_hex():
    duel("primer", PUNCH).say("Ann", "attack bob east 1").roll("attack", 15, target=14)
    duel("primer", KICK).say("Ann", "attack bob torso east 1").roll("attack", 15, target=12)


def test_an_unbalanced_weapon_cannot_parry_in_the_turn_it_attacked():
    for rules in BOOKS:
        bout = duel(rules, AXE).say("Ann", "attack bob").roll("attack", 15)
        bout.say("Bob", "attack ann").roll("attack", 10)
        if rules == "simple":
            bout.say("Ann", "parry").roll("defense", 8, target=14 // 2 + 3)
            continue
        assert bout.refused("Ann", "parry") == "weapon.unbalanced"
        bout.say("Ann", "dodge").roll("defense", 8).say("Ann", "do nothing")
        bout.say("Bob", "attack ann").roll("attack", 10).say("Ann", "parry").roll("defense", 8)
        assert bout.say("Ann", "attack bob").asked == ("Ann", "attack")


def test_an_unbalanced_weapon_that_parried_during_a_wait_cannot_attack():
    for rules in ("primer", "book"):
        bout = duel(rules, AXE).say("Ann", "wait moves").say("Bob", "attack ann then ne 1")
        bout.roll("attack", 10).say("Ann", "parry").roll("defense", 8)
        assert bout.notes("maneuver.wait:triggered")
        assert bout.refused("Ann", "attack bob") == "weapon.unbalanced"


def test_an_unbalanced_weapon_cannot_both_parry_an_interruption_and_finish_its_attack():
    for rules in ("primer", "book"):
        bout = duel(rules, AXE).say("Ann", "do nothing").say("Bob", "wait attacks")
        bout.say("Ann", "attack bob").say("Bob", "attack ann").roll("attack", 10)
        if any(defense.guard == "parry" for defense in bout.need.guards()):
            assert bout.say("Ann", "parry").roll("defense", 8).asked == ("Bob", "turn")


def test_the_primers_unbalanced_weapon_cannot_attack_twice():
    words = "all-out attack double bob"
    assert duel("primer", AXE).refused("Ann", words) == "weapon.unbalanced.double"
    for rules in ("book", "simple"):
        duel(rules, AXE).say("Ann", words).roll("attack", 15).roll("attack", 15)


def test_the_primers_unbalanced_weapon_cannot_parry_twice():
    bout = duel("primer", AXE).say("Ann", "do nothing").say("Bob", "all-out attack double ann")
    bout.roll("attack", 10).say("Ann", "parry").roll("defense", 8).roll("attack", 10)
    assert bout.refused("Ann", "parry") == "defense.parry.once"


def test_a_long_unbalanced_blow_takes_one_ready_or_two_to_recover_from():
    for gap, readies in ((1, 0), (2, 1), (3, 2)):
        bout = duel("primer", HALBERD, gap=gap)
        for _ in range(2):
            bout.say("Ann", "attack bob").roll("attack", 15, target=14).say("Bob", "do nothing")
            for _ in range(readies):
                assert bout.refused("Ann", "attack bob") == "weapon.unready"
                bout.say("Ann", "ready halberd").say("Bob", "do nothing")


def test_a_balanced_weapon_stays_ready_and_so_does_any_outside_the_primer():
    for rules, weapon in (("primer", sword(reach="1-3")), ("book", HALBERD), ("simple", HALBERD)):
        bout = duel(rules, weapon, gap=3)
        for _ in range(2):
            bout.say("Ann", "attack bob").roll("attack", 15, target=14).say("Bob", "do nothing")


def test_an_unready_weapon_stays_so_until_readied_and_cannot_parry():
    bout = duel("primer", HALBERD, gap=2).say("Ann", "attack bob").roll("attack", 15)
    bout.say("Bob", "do nothing").say("Ann", "do nothing")
    bout.say("Bob", "attack ann").roll("attack", 10)
    assert bout.refused("Ann", "parry") == "weapon.unready"


def test_drawing_a_weapon_takes_a_ready():
    for rules in BOOKS:
        bout = duel(rules, sword(), KNIFE | {"skill": 11})
        assert bout.refused("Ann", "attack bob knife") == "maneuver.ready"
        bout.say("Ann", "draw knife").say("Bob", "do nothing")
        bout.say("Ann", "attack bob").roll("attack", 15, target=11)


def test_a_dropped_weapon_is_picked_up_from_its_hex_with_a_ready_and_a_stoop():
    for rules in BOOKS:
        bout = duel(rules, sword()).say("Ann", "drop weapon")
        assert bout.refused("Ann", "pick up sword stay") == "weapon.dropped"
        bout.say("Ann", "move west 2").say("Bob", "do nothing")
        assert bout.refused("Ann", "pick up sword") == "weapon.dropped"
        bout.say("Ann", "move east 2").say("Bob", "do nothing")
        bout.say("Ann", "pick up sword").say("Bob", "do nothing")
        bout.say("Ann", "attack bob").roll("attack", 15, target=14 - 2)


def test_a_second_mode_needs_no_ready_and_goes_with_its_weapon():
    thrust = {"name": "thrust", "skill": 14, "damage": "1d imp", "mode_of": "sword"}
    bout = Bout("book", Ann={"weapons": [sword(), thrust]}, Bob={"weapon": sword(), "HP": 20})
    bout.say("Ann", "attack bob thrust").roll("attack", 10).say("Bob", "take it").roll("damage", 3)
    assert bout["Bob"].hp == 20 - 3 * 2
    bout.say("Bob", "do nothing").say("Ann", "drop weapon")
    assert bout.refused("Ann", "attack bob thrust") == "maneuver.ready"
