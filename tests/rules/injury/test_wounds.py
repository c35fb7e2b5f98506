"""What a wound does: shock, stun, knockout and crippling."""

from tests.bout import Bout, sword

DETAILED = ("primer", "book")
DODGE = 9
"""At Basic Speed 6.5 against a sword at one yard: 13 - 4 under the Primer, 6 + 3 in the book."""
HIGH, LOW = ["high pain threshold"], ["low pain threshold"]
DOUBLE = "all-out attack double bob"


def duel(rules, kind="cr", weapon=None, **bob):
    ann = {"weapon": sword(25, damage=f"2d-1 {kind}") | (weapon or {})}
    return Bout(rules, Ann=ann, Bob={"weapon": sword(), "shield": {"skill": 12}} | bob)


def land(bout, basic):
    return bout.roll("attack", 10).say("Bob", "take it").roll("damage", basic + 1)


def hit(bout, basic, where=""):
    return land(bout.say("Ann", f"attack bob {where}"), basic)


def defends(bout, words, target):
    bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", words)
    return bout.roll("defense", 5, target=target)


def swings(bout, target):
    """Bob attacks, and misses."""
    return bout.say("Bob", "attack ann").roll("attack", min(15, target + 1), target=target)


def test_shock_equals_the_injury_up_to_four():
    for rules in DETAILED:
        for injury, shock in ((1, 1), (3, 3), (4, 4), (5, 4)):
            swings(hit(duel(rules), injury), 14 - shock)
        swings(hit(duel(rules, "imp", armor=[{"DR": 3}]), 4), 14 - (4 - 3) * 2)
        swings(hit(duel(rules, armor=[{"DR": 3}]), 3), 14)
    swings(hit(duel("primer", toughness=2), 5), 14 - (5 - 2))


def test_a_turns_wounds_add_up_to_one_shock():
    for rules in DETAILED:
        for first, second, shock in ((1, 2, 3), (3, 3, 4)):
            swings(land(land(duel(rules).say("Ann", DOUBLE), first), second), 14 - shock)


def test_fresh_shock_replaces_the_old():
    for rules in DETAILED:
        bout = swings(hit(duel(rules), 3), 14 - 3)
        swings(hit(bout, 1), 14 - 1)
        swings(bout.say("Ann", "do nothing"), 14)


def test_shock_lowers_defenses_only_under_the_primer_and_for_one_whole_turn():
    for guard, primer, book in (
        ("dodge", 9, 9),
        ("parry", 14 - 4, 7 + 3),
        ("block", 12 - 4, 6 + 3),
    ):
        for rules, score, shock in (("primer", primer, 3), ("book", book, 0), ("simple", book, 0)):
            bout = land(duel(rules).say("Ann", DOUBLE), 3).roll("attack", 10)
            bout.say("Bob", guard).roll("defense", 5, target=score)
            defends(bout.say("Bob", "do nothing"), guard, score - shock)
            defends(bout.say("Bob", "do nothing"), guard, score)


def test_shock_lowers_dx_and_iq_but_not_st_or_ht():
    for trick, target in (("feint", 14 - 3), ("ruse", 13 - 3), ("beat", 12)):
        bout = hit(duel("primer", IQ=13, ST=12), 3).say("Bob", f"{trick} ann")
        bout.roll("feint", 14, target=target)
    bout = hit(duel("primer", DX=14), 3).say("Bob", "drop weapon")
    defends(bout.say("Bob", "do nothing"), "parry", 14 - 4 - 3)
    bout = hit(duel("primer"), 3).say("Bob", "do nothing")
    hit(bout, 6).roll("stun", 10, target=10)


def test_the_groin_doubles_shock_after_the_limit():
    for rules in DETAILED:
        for injury, shock in ((1, 1 * 2), (4, 4 * 2), (5, 4 * 2)):
            swings(hit(duel(rules), injury, "groin"), 14 - shock)
        swings(hit(duel(rules, traits=LOW), 3, "groin"), 14 - 3 * 2)
    swings(hit(duel("primer", "pi"), 3, "groin"), 14 - 3 * 2)
    swings(hit(duel("book", "pi"), 3, "groin"), 14 - 3)


def test_pain_thresholds_remove_or_double_shock():
    for rules in DETAILED:
        swings(hit(duel(rules, traits=HIGH), 3), 14)
        swings(hit(duel(rules, traits=HIGH), 3, "groin"), 14)
        swings(hit(duel(rules, traits=LOW), 3), 14 - 3 * 2)
        swings(hit(duel(rules, traits=LOW), 5), 14 - 4 * 2)


def test_big_fighters_take_less_shock_only_in_the_book():
    for hp, injury, shock in (
        (19, 3, 3),
        (20, 1, 0),
        (20, 5, 5 // 2),
        (30, 8, 8 // 3),
        (20, 10, 4),
    ):
        # ST 13 keeps him from being knocked back out of reach.
        swings(hit(duel("book", HP=hp, ST=13), injury), 14 - shock)
        swings(hit(duel("primer", HP=hp), injury), 14 - min(injury, 4))


def test_a_wound_over_half_of_full_hp_calls_for_ht_against_stun():
    for rules in DETAILED:
        for hp in (10, 11):
            assert hit(duel(rules, HP=hp), 5).asked == ("Bob", "turn")
            for total, stunned in ((12, False), (13, True)):
                bout = hit(duel(rules, HP=hp, HT=12), 6).roll("stun", total, target=12)
                assert bout.notes("injury.major")
                assert bool(bout.notes("injury.stun")) == stunned
        assert hit(duel(rules, current_HP=6), 5).asked == ("Bob", "turn")
        assert land(land(duel(rules).say("Ann", DOUBLE), 4), 4).asked == ("Bob", "turn")
    assert hit(duel("simple"), 9).asked == ("Bob", "turn")


def test_the_stun_check_comes_before_additional_damage_and_toughness():
    assert hit(duel("primer", toughness=2), 6).asked == ("Bob", "stun")
    assert hit(duel("primer", weapon={"additional": 2}), 5).asked == ("Bob", "turn")


def test_the_location_lowers_the_stun_roll():
    for rules in DETAILED:
        for where, basic, penalty in (
            ("skull", 2 + 2, -10),
            ("eye", 2, -10),
            ("face", 6, -5),
            ("groin", 6, -5),
            ("vitals", 2, -5 if rules == "book" else 0),
            ("neck", 6, 0),
        ):
            hit(duel(rules, "pi", HT=14), basic, where).roll("stun", 10, target=14 + penalty)
    hit(duel("primer", "tox", HT=14), 2 + 2, "skull").roll("stun", 10, target=14 - 10)
    hit(duel("book", "tox", HT=14), 2 + 6, "skull").roll("stun", 10, target=14)


def test_pain_thresholds_shift_the_stun_roll():
    for rules in DETAILED:
        for traits, shift in ((HIGH, +3), (LOW, -4)):
            hit(duel(rules, traits=traits), 6).roll("stun", 10, target=10 + shift)


def test_a_lesser_hit_to_head_or_vitals_can_stun_only_in_the_book():
    for where, basic in (("face", 1), ("skull", 2 + 1), ("vitals", 1), ("eye", 1)):
        bob = {"HP": 40, "HT": 40} if where == "eye" else {}
        health = bob.get("HT", 10)
        assert hit(duel("primer", "pi", **bob), basic, where).asked == ("Bob", "turn")
        hit(duel("book", "pi", **bob), basic, where).roll("stun", 10, target=health)
    for total, status in ((10, "ok"), (11, "stunned")):
        assert hit(duel("book"), 1, "face").roll("stun", total)["Bob"].status == status
    for where in ("neck", "groin"):
        assert hit(duel("book"), 1, where).asked == ("Bob", "turn")


def test_a_lesser_hit_that_causes_no_shock_calls_for_no_roll():
    for bob in ({"traits": HIGH}, {"HP": 20}, {"armor": [{"DR": 1}]}):
        assert hit(duel("book", **bob), 1, "face").asked == ("Bob", "turn")


def test_an_earlier_groin_wound_does_not_lend_its_shock_to_a_lesser_hit():
    club = {"weapon": sword(20, damage="2d-1 cr"), "side": "us"}
    cal = club | {"at": [11, 3], "basic_speed": 6.6}
    bout = hit(Bout("book", Ann=club, Bob={"HP": 20}, Cal=cal), 2, "groin")
    assert land(bout.say("Cal", "attack bob face"), 1).asked == ("Bob", "turn")


def test_under_the_primer_stun_costs_a_turn_and_then_takes_an_initiative_roll():
    for bob, initiative in (({}, 10), ({"initiative": 12}, 12)):
        bout = hit(duel("primer", HP=16, **bob), 9).roll("stun", 11)
        assert bout.asked == ("Ann", "turn")
        assert (bout["Bob"].posture, bout["Bob"].weapon.name) == ("standing", "sword")
        bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "parry")
        bout.roll("defense", 4 + 1, target=14 - 4 - 4 - 4)
        bout.roll("damage", 2).roll("recovery", initiative + 1, target=initiative)
        defends(bout, "parry", 14 - 4 - 4 - 1).roll("recovery", initiative, target=initiative)
        defends(swings(bout, 14), "parry", 14 - 4)


def test_stun_lowers_the_defense_against_the_very_next_blow():
    for rules, target in (("primer", DODGE - 4), ("book", DODGE - 4 - 3)):
        bout = land(duel(rules, HP=16).say("Ann", DOUBLE), 9).roll("stun", 11).roll("attack", 10)
        assert bout.refused("Bob", "dodge retreat") == "defense.retreat.able"
        bout.say("Bob", "dodge").roll("defense", 5, target=target)


def test_in_the_book_stun_fells_and_disarms_and_ht_ends_it_after_a_lost_turn():
    bout = hit(duel("book", HP=16, shield={"skill": 20}), 9).roll("stun", 11)
    assert (bout["Bob"].posture, bout["Bob"].weapon) == ("prone", None)
    defends(bout.roll("recovery", 11, target=10), "block", 10 + 3 - 4 - 3)
    defends(bout.roll("recovery", 10, target=10), "block", 10 + 3 - 4 - 3)
    defends(bout.say("Bob", "do nothing"), "block", 10 + 3 - 3)


def test_a_fighter_whom_the_gm_stuns_under_the_sheet_recovers_on_ht():
    bout = duel("simple", stunned=True).say("Ann", "do nothing").roll("recovery", 11, target=10)
    bout.say("Ann", "do nothing").roll("recovery", 10, target=10)
    swings(bout.say("Ann", "do nothing"), 14)


def test_failing_the_stun_roll_by_five_or_critically_is_a_knockout():
    for rules, out in (("primer", "knocked out"), ("book", "unconscious")):
        for health, total, status in (
            (10, 10 + 4, "stunned"),
            (10, 10 + 5, out),
            (14, 16, "stunned"),
            (14, 17, out),
            (16, 17, "stunned"),
        ):
            bout = hit(duel(rules, HT=health), 6).roll("stun", total)
            assert bout["Bob"].status == status
            assert (bout.asked is None) == (status == out)


def test_a_knockout_lasts_a_minute_a_point():
    for wound in (6, 9):
        bout = hit(duel("primer"), wound).roll("stun", 15)
        assert bout.notes("injury.knockout:knocked_out")[0]["minutes"] == wound


def test_a_limb_is_crippled_by_over_half_and_a_hand_or_foot_by_over_a_third():
    """Of HT under the Primer, and of HP in the book. A crippling wound is major at any size."""
    for size in (11, 12):
        for rules, bob in (("primer", {"HT": size, "HP": 30}), ("book", {"HP": size, "HT": 15})):
            for where, share in (("arm", 2), ("leg", 2), ("hand", 3), ("foot", 3)):
                bout = hit(duel(rules, **bob), size // share, where)
                assert (bout.asked, bout["Bob"].crippled) == (("Bob", "turn"), ())
                bout = hit(duel(rules, **bob), size // share + 1, where)
                bout.roll("stun", 10, target=bob["HT"])
                assert bout["Bob"].crippled == (where,)


def test_an_eye_is_crippled_by_over_a_tenth():
    for rules, measure, other in (("primer", "HT", "HP"), ("book", "HP", "HT")):
        for size, crippled in ((40, ()), (39, ("eye",))):
            bout = hit(duel(rules, "pi", **{measure: size, other: 20}), 1, "eye")
            assert bout.hit.injury == 1 * 4
            if crippled:
                bout.roll("stun", 8, target=bout["Bob"].sheet.ht - 10)
            elif rules == "book":
                bout.roll("stun", 8, target=20)
            assert bout["Bob"].crippled == crippled


def test_a_crippled_limb_takes_no_more_under_the_primer():
    for where, most in (("arm", 10 // 2 + 1), ("foot", 10 // 3 + 1)):
        bout = hit(duel("primer", HP=30), 9, where).roll("stun", 10).say("Bob", "do nothing")
        assert hit(bout, 9, f"right {where}").asked == ("Bob", "turn")
        assert bout["Bob"].hp == 30 - most
        assert hit(bout.say("Bob", "do nothing"), 2)["Bob"].hp == 30 - most - 2


def test_a_crippled_arm_or_hand_drops_the_weapon_and_leaves_the_off_hand():
    for rules in DETAILED:
        for where in ("arm", "hand"):
            bout = hit(duel(rules, shield=None), 6, where).roll("stun", 10)
            assert bout["Bob"].weapon is None
            bout.say("Bob", "pick up sword").say("Ann", "do nothing").say("Bob", "rise")
            swings(bout, 14 - 4)


def test_a_crippled_shield_arm_blocks_no_more():
    for rules in DETAILED:
        for where in ("shield arm", "shield hand"):
            bout = hit(duel(rules), 6, where).roll("stun", 10)
            assert bout.refused("Bob", "ready shield") == "maneuver.ready"
            swings(bout, 14 - 4).say("Ann", "attack bob").roll("attack", 10)
            assert bout.refused("Bob", "block") == "defense.block"


def test_a_crippled_leg_or_foot_fells_for_good():
    for rules in DETAILED:
        for where in ("leg", "foot"):
            bout = hit(duel(rules), 6, where).roll("stun", 10)
            assert bout["Bob"].posture == "prone"
            bout.say("Bob", "kneel").say("Ann", "do nothing")
            assert bout.refused("Bob", "stand up") == "injury.crippled.leg"
            swings(bout, 14 - 2)


def test_each_wound_is_noted_with_its_place_type_and_size():
    bout = hit(duel("primer", "cut", HP=20), 2, "arm").say("Bob", "do nothing")
    wounds = [(w.location, w.type, w.injury) for w in hit(bout, 2, "neck")["Bob"].wounds]
    assert wounds == [("arm", "cut", 2 * 1.5), ("neck", "cut", 2 * 2)]
