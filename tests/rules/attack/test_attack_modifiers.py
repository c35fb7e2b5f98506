"""What goes into the target of an attack roll."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
MISSILES = ("thrown", "bow", "crossbow", "gun", "beam")
FOOTING = (("good", 0), ("bad", -2), ("wading", -4), ("stairs", -4), ("deep", -6))
POSTURES = {"crouching": -2, "kneeling": -2, "sitting": -2, "crawling": -4, "prone": -4}
POSTURES |= {"supine": -4, "standing": 0}


def missile(kind, skill=14, **more):
    return {"name": kind, "kind": kind, "skill": skill, "damage": "1d imp", **more}


def duel(rules, scenario=None, bob=None, **ann):
    return Bout(rules, scenario, Ann={"weapon": sword()} | ann, Bob=bob or {})


def needs(bout, words="attack bob"):
    return last_attack(bout.say("Ann", words).roll("attack", 10)).target


def last_attack(bout):
    tests = [event.test for event in bout.fight.log if getattr(event, "result", None)]
    return [test for test in tests if test.name == "attack"][-1]


def test_only_a_hit_is_defended_and_only_a_failed_defense_is_damaged():
    for rules in BOOKS:
        bout = duel(rules).say("Ann", "attack bob").roll("attack", 15, target=14)
        bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 14)
        bout.say("Bob", "dodge").roll("defense", 9, target=9)
        bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 14)
        assert bout.say("Bob", "dodge").roll("defense", 10).asked == ("Ann", "damage")


def test_modifiers_are_listed_in_the_primers_order():
    ann = {"weapon": missile("gun", 40, acc=3, unfamiliar=True), "footing": "bad"}
    ann |= {"posture": "kneeling"}
    bob = {"weapon": missile("gun", 20), "at": [15, 4]}
    bout = Bout("primer", {"darkness": -1}, Ann=ann | {"Will": 14}, Bob=bob).say("Ann", "aim bob")
    bout.say("Bob", "attack ann").roll("attack", 10).say("Ann", "take it").roll("damage", 1)
    bout.roll("will", 10).say("Ann", "all-out attack determined bob leg off hand")
    bout.roll("attack", 10, target=40 - 2 + 2 - 1 - 4 - 2 - 2 - 1 * 2 - 2 + 3 - 2 + 1)
    assert [step.rule for step in last_attack(bout).steps] == [
        "attack.skill",
        "attack.footing.bad",
        "attack.footing.aimed",
        "attack.darkness",
        "attack.off_hand",
        "attack.unfamiliar",
        "attack.posture.low",
        "attack.shock",
        "attack.range",
        "attack.aim",
        "location.leg",
        "option.determined.ranged",
    ]


def test_footing_has_three_grades():
    for rules in BOOKS:
        for footing, penalty in FOOTING:
            assert needs(duel(rules, footing=footing)) == 14 + penalty
            assert needs(duel(rules, footing=footing, weapon=missile("bow"))) == 14 + penalty
        assert needs(duel(rules, bob={"footing": "deep"})) == 14


def test_footing_is_that_of_the_hex_struck_from():
    for rules in BOOKS:
        for mark, penalty in ((",", -2), ("~", -4), ("=", -6)):
            ground = {"map": "\n".join(["." * 11 + mark + "." * 8] * 9)}
            bout = duel(rules, ground, {"at": [12, 4]})
            assert needs(bout, "step east attack bob") == 14 + penalty


def test_aiming_cancels_footing_only_under_the_primer():
    for rules in BOOKS:
        for footing, penalty in FOOTING:
            bout = duel(rules, footing=footing, weapon=missile("bow", acc=2))
            bout.say("Ann", "aim bob").say("Bob", "do nothing")
            assert needs(bout) == 14 + 2 + (0 if rules == "primer" else penalty)


def test_evaluating_or_a_moving_bow_does_not_cancel_footing():
    bout = duel("primer", footing="bad").say("Ann", "evaluate bob").say("Bob", "do nothing")
    assert needs(bout) == 14 - 2 + 1
    mud = {"map": "\n".join(["," * 20] * 9)}
    for kind, target in (("bow", 20 - 2 - 1 * 6), ("crossbow", 20 - 1 * 3 + 1)):
        bout = duel("primer", mud, {"at": [13, 4]}, weapon=missile(kind, 20, acc=2))
        bout.say("Ann", "aim bob").say("Bob", "do nothing")
        assert needs(bout, "move and attack bob east 1") == target


def test_darkness_and_an_unseen_foe_add_up_to_minus_ten():
    for rules in BOOKS:
        for dark, unseen, penalty in ((-3, 0, -3), (0, -6, -6), (-3, -6, -9), (-5, -6, -10)):
            assert needs(duel(rules, {"darkness": dark}, {"unseen": unseen})) == 14 + penalty


def test_off_hand_is_minus_four_unless_ambidextrous():
    for rules in BOOKS:
        assert needs(duel(rules), "attack bob off hand") == 14 - 4
        assert needs(duel(rules, traits=["ambidexterity"]), "attack bob off hand") == 14


def test_an_unfamiliar_weapon_is_minus_two():
    for rules in BOOKS:
        assert needs(duel(rules, weapon=sword(unfamiliar=True))) == 14 - 2


def test_a_wild_swing_is_minus_five_and_at_most_nine():
    for rules in BOOKS:
        for facing in ("west", "northwest", "southwest"):
            for skill, target in ((13, 13 - 5), (14, 14 - 5), (15, 9), (25, 9)):
                bout = duel(rules, weapon=sword(skill), facing=facing)
                assert needs(bout, "wild swing bob") == target
        assert needs(duel(rules, facing="northeast"), "attack bob facing northeast") == 14


def test_a_cap_of_nine_comes_after_every_other_modifier():
    for rules in BOOKS:
        bout = duel(rules, weapon=sword(12), facing="west")
        assert needs(bout, "all-out attack determined wild bob") == 9
        for skill, target in ((25, 9), (18, 9), (17, 17 - 4 - 4), (16, 16 - 4 - 4)):
            bout = duel(rules, bob={"at": [14, 4]}, weapon=sword(skill))
            assert needs(bout, "move and attack bob off hand") == target
    for skill, target in ((22, 9), (18, 18 - 5 - 5)):
        bout = duel("primer", weapon=sword(skill), facing="west")
        assert needs(bout, "wild swing bob neck") == target


def test_a_hand_weapon_in_close_combat_is_minus_two_under_the_primer():
    for rules in BOOKS:
        for kind in ("melee", "unarmed", "kick"):
            bout = duel(rules, weapon=sword(kind=kind, reach="C"))
            cramped = (rules, kind) == ("primer", "melee")
            assert needs(bout, "attack bob torso") == 14 - (2 if cramped else 0)
            assert bout.fight.world.fighters[0].at == bout.fight.world.fighters[1].at
        assert needs(duel(rules, weapon=sword(reach="C,1"))) == 14


def test_a_low_posture_lowers_a_melee_attack():
    for rules in BOOKS:
        for posture, penalty in POSTURES.items():
            assert needs(duel(rules, posture=posture)) == 14 + penalty


def test_posture_lowers_a_shot_under_the_primer_but_not_prone_with_gun_or_crossbow():
    for kind in MISSILES:
        for posture, penalty in POSTURES.items():
            spared = posture == "prone" and kind in ("gun", "crossbow")
            for rules in BOOKS:
                counts = rules == "primer" and not spared
                bout = duel(rules, weapon=missile(kind), posture=posture)
                assert needs(bout) == 14 + (penalty if counts else 0)


def test_a_low_target_is_minus_two_to_shoot_except_at_the_head_or_neck():
    for rules in BOOKS:
        for posture in POSTURES:
            bout = duel(rules, bob={"posture": posture}, weapon=missile("gun"))
            assert needs(bout) == 14 - (0 if posture == "standing" else 2)
            assert needs(duel(rules, bob={"posture": posture})) == 14
    parts = (("skull", -7), ("eye", -9), ("face", -5), ("neck", -5), ("leg", -2 - 2))
    for rules in ("primer", "book"):
        for part, penalty in parts:
            bout = duel(rules, bob={"posture": "prone"}, weapon=missile("gun"))
            assert needs(bout, f"attack bob {part}") == 14 + penalty


def test_a_shot_adds_range_target_speed_and_own_movement():
    bout = duel("primer", bob={"at": [16, 4]}, weapon=missile("gun", 20))
    bout.say("Ann", "do nothing").say("Bob", "move east 5")
    assert needs(bout, "move and attack bob east 1") == 20 - 4 - 2 - 1


def test_aim_and_evaluate_add_to_the_roll():
    for rules in BOOKS:
        bout = duel(rules).say("Ann", "evaluate bob").say("Bob", "do nothing")
        assert needs(bout) == 14 + 1
        bout = duel(rules, weapon=missile("gun", acc=3))
        assert needs(bout.say("Ann", "aim bob").say("Bob", "do nothing")) == 14 + 3


def test_shock_lowers_the_next_turns_attack_and_no_later_one():
    for rules in BOOKS:
        for injury in (1, 3, 4, 5):
            bout = duel(rules, bob={"weapon": sword(damage="1d cr")}).say("Ann", "do nothing")
            bout.say("Bob", "attack ann").roll("attack", 10).say("Ann", "take it")
            bout.roll("damage", injury).say("Ann", "attack bob")
            bout.roll("attack", 15, target=14 - (0 if rules == "simple" else min(injury, 4)))
            assert needs(bout.say("Bob", "do nothing")) == 14
