"""What each melee maneuver gives and costs."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
PLATE = {"DR": 30}


def duel(rules, ann=None, bob=None):
    """Ann's skill is 14 and Bob's 16, and neither can be hurt."""
    return Bout(
        rules,
        Ann={"weapon": sword(), "armor": PLATE} | (ann or {}),
        Bob={"weapon": sword(16), "armor": PLATE, "shield": {"skill": 12}} | (bob or {}),
    )


def bobs(rules, guard):
    """Bob's defense against a sword at one yard."""
    if rules == "primer":
        return {"dodge": 13, "parry": 16, "block": 12}[guard] - 4
    return {"dodge": 6, "parry": 16 // 2, "block": 12 // 2}[guard] + 3


def feinted(rules, mine, theirs):
    bout = duel(rules).say("Ann", "feint bob").roll("feint", mine, target=14)
    return bout if theirs is None else bout.roll("resist", theirs, target=16)


def parried(bout, target):
    bout.roll("attack", 10).say("Bob", "parry").roll("defense", 5, target=target)


def test_an_attack_is_met_by_a_dodge_a_parry_or_a_block():
    for rules in BOOKS:
        for guard in ("dodge", "parry", "block"):
            bout = duel(rules).say("Ann", "attack bob").roll("attack", 14, target=14)
            bout.say("Bob", guard).roll("defense", 8, target=bobs(rules, guard))
            assert bout.asked == ("Bob", "turn")


def test_most_maneuvers_leave_every_defense_open():
    for rules in BOOKS:
        for words in ("do nothing", "evaluate ann", "concentrate", "wait moves", "move stay"):
            for guard in ("dodge", "parry", "block"):
                bout = duel(rules).say("Ann", "do nothing").say("Bob", words)
                bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", guard)
                bout.roll("defense", 8, target=bobs(rules, guard))


def test_a_stunned_fighter_does_nothing_and_defends_at_minus_four():
    bout = duel("primer", bob={"stunned": True}).say("Ann", "do nothing")
    parried(bout.say("Ann", "attack bob"), bobs("primer", "parry") - 4)


def test_repeated_dodges_get_worse():
    bout = duel("primer").say("Ann", "all-out attack double bob")
    for earlier in (0, 1):
        bout.roll("attack", 10).say("Bob", "dodge").roll("defense", 7, target=13 - 4 - earlier)


def test_a_wound_tells_next_turn_and_a_bad_one_for_good():
    bout = duel("primer", bob={"armor": [], "HP": 12, "current_HP": 6})
    bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "take it").roll("damage", 1)
    shock = (1 + 2) * 3 // 2
    bout.say("Bob", "attack ann").roll("attack", 15, target=16 - shock).say("Ann", "do nothing")
    bout.say("Bob", "attack ann").roll("attack", 17, target=16).say("Ann", "do nothing")
    assert bout.refused("Bob", "move east 4") == "injury.low_hp"


def test_evaluate_adds_one_a_turn_up_to_three():
    for rules in BOOKS:
        for turns, bonus in ((1, 1), (2, 2), (3, 3), (4, 3)):
            bout = duel(rules, {"weapon": sword(10)})
            for _ in range(turns):
                bout.say("Ann", "evaluate bob").say("Bob", "do nothing")
            bout.say("Ann", "attack bob").roll("attack", 15, target=10 + bonus)
            bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 15, target=10)


def test_evaluate_lapses_after_any_other_turn():
    for rules in BOOKS:
        for words in ("do nothing", "wait moves", "all-out defense double"):
            bout = duel(rules).say("Ann", "evaluate bob").say("Bob", "do nothing")
            bout.say("Ann", words).say("Bob", "do nothing")
            bout.say("Ann", "attack bob").roll("attack", 15, target=14)


def test_evaluate_is_against_one_foe():
    bout = Bout("book", Ann={"weapon": sword()}, Bob={}, Cal={"at": [10, 3]})
    for words in ("evaluate bob", "evaluate cal"):
        bout.say("Ann", words).say("Bob", "do nothing").say("Cal", "do nothing")
    bout.say("Ann", "all-out attack double bob cal")
    bout.roll("attack", 16, target=14).roll("attack", 16, target=14 + 1)


def test_evaluate_helps_a_feint_except_in_the_primer():
    for rules, bonus in (("book", 1), ("simple", 1), ("primer", 0)):
        bout = duel(rules).say("Ann", "evaluate bob").say("Bob", "do nothing")
        bout.say("Ann", "feint bob").roll("feint", 16, target=14 + bonus)


def test_an_evaluate_spent_on_a_feint_is_not_reported_as_lost():
    bout = duel("book").say("Ann", "evaluate bob").say("Bob", "do nothing")
    bout.say("Ann", "feint bob").roll("feint", 16, target=14 + 1)
    assert not bout.notes("maneuver.evaluate:lapsed")


def test_a_feint_lowers_the_defense_by_its_margin_doubled_in_the_primer():
    for rules, times in (("simple", 1), ("book", 1), ("primer", 2)):
        for mine, theirs, margin in (
            (11, 15, (14 - 11) - (16 - 15)),
            (12, 17, 14 - 12),
            (14, 17, 0),
            (12, 14, 0),
            (12, 10, 0),
            (15, None, 0),
        ):
            bout = feinted(rules, mine, theirs).say("Bob", "do nothing")
            parried(bout.say("Ann", "attack bob"), bobs(rules, "parry") - times * margin)


def test_a_feint_lapses_unless_the_next_turn_attacks():
    for rules in BOOKS:
        bout = feinted(rules, 12, 17).say("Bob", "do nothing").say("Ann", "do nothing")
        parried(bout.say("Bob", "do nothing").say("Ann", "attack bob"), bobs(rules, "parry"))


def test_a_feint_serves_one_blow_in_the_primer_and_the_turn_in_the_book():
    for rules, second in (("primer", 0), ("book", -1), ("simple", -1)):
        bout = feinted(rules, 13, 17).say("Bob", "do nothing")
        bout.say("Ann", "all-out attack double bob").roll("attack", 15)
        parried(bout, bobs(rules, "parry") + second)


def test_a_ruse_rolls_iq_and_a_beat_st_against_skill_or_the_same():
    for trick, mine, score in (("ruse", "IQ", 13), ("beat", "ST", 15)):
        for theirs, resists in ((11, 12), (14, 14)):
            bob = {"weapon": sword(12), "DX": 16, mine: theirs}
            bout = duel("primer", {mine: score}, bob).say("Ann", f"{trick} bob")
            bout.roll("feint", score - 2, target=score).roll("resist", resists - 1, target=resists)
            parried(bout.say("Bob", "do nothing").say("Ann", "attack bob"), 12 - 4 - 2 * (2 - 1))
        assert duel("book").refused("Ann", f"{trick} bob") == f"maneuver.{trick}"


def test_a_feint_is_resisted_by_dx_too_and_by_a_shield_outside_the_primer():
    bob = {"weapon": sword(11), "DX": 12, "shield": {"skill": 13}}
    for rules, resists in (("primer", 12), ("book", 13), ("simple", 13)):
        bout = duel(rules, bob=bob).say("Ann", "feint bob").roll("feint", 10)
        bout.roll("resist", 10, target=resists)


def test_all_out_attack_determined_adds_four_and_leaves_no_defense():
    for rules in BOOKS:
        bout = duel(rules).say("Ann", "all-out attack determined bob")
        bout.roll("attack", 17, target=14 + 4).say("Bob", "attack ann").roll("attack", 10)
        assert bout.asked == ("Bob", "damage")


def test_all_out_attack_double_strikes_twice_even_after_a_retreat():
    for rules in BOOKS:
        bout = duel(rules).say("Ann", "all-out attack double bob").roll("attack", 10, target=14)
        bout.say("Bob", "dodge" if rules == "simple" else "dodge retreat").roll("defense", 8)
        assert bout.roll("attack", 15, target=14).asked == ("Bob", "turn")
        assert duel(rules).say("Ann", "attack bob").roll("attack", 15).asked == ("Bob", "turn")


def test_all_out_attack_feint_serves_the_blow_of_the_same_turn_only():
    for rules, times in (("simple", 1), ("book", 1), ("primer", 2)):
        bout = duel(rules).say("Ann", "all-out attack feint bob")
        bout.roll("feint", 12, target=14).roll("resist", 17)
        parried(bout, bobs(rules, "parry") - times * (14 - 12))
        parried(bout.say("Bob", "do nothing").say("Ann", "attack bob"), bobs(rules, "parry"))


def test_all_out_attack_long_adds_a_yard_in_the_primer():
    words = "all-out attack long bob stay"
    duel("primer", bob={"at": [12, 4]}).say("Ann", words).roll("attack", 15, target=14)
    assert duel("primer", bob={"at": [13, 4]}).refused("Ann", words) == "attack.reach"
    assert duel("book", bob={"at": [12, 4]}).refused("Ann", words) == "option.long"


def test_all_out_attack_strong_adds_two_or_one_a_die():
    for rules in BOOKS:
        for dice, bonus in ((1, 2), (2, 2), (3, 3)):
            bout = duel(rules, {"weapon": sword(damage=f"{dice}d cr")})
            bout.say("Ann", "all-out attack strong bob").roll("attack", 10, target=14)
            assert bout.say("Bob", "take it").roll("damage", 5).hit.basic == 5 + bonus


def test_an_all_out_beat_adds_two_to_st():
    bout = duel("primer", {"ST": 12}).say("Ann", "all-out attack beat bob")
    bout.roll("feint", 12, target=12 + 2).roll("resist", 17).say("Bob", "attack ann")
    bout.roll("attack", 10).roll("damage", 1)
    parried(bout.say("Ann", "attack bob"), 16 - 4 - 2 * (12 + 2 - 12))


def test_move_and_attack_is_at_minus_four_and_at_most_nine():
    for rules in BOOKS:
        for skill, target in ((12, 12 - 4), (13, 13 - 4), (14, 9), (20, 9)):
            bout = duel(rules, {"weapon": sword(skill)}, {"at": [10 + 6 + 1, 4]})
            bout.say("Ann", "move and attack bob").roll("attack", 12, target=target)
        far = duel(rules, bob={"at": [10 + 6 + 2, 4]})
        assert far.refused("Ann", "move and attack bob") == "attack.reach"


def test_move_and_attack_allows_no_parry_and_no_retreat():
    for rules in BOOKS:
        for guard in ("dodge", "block"):
            bout = duel(rules, bob={"at": [14, 4]}).say("Ann", "do nothing")
            bout.say("Bob", "move and attack ann").roll("attack", 12)
            bout.say("Ann", "attack bob").roll("attack", 10)
            assert bout.refused("Bob", "parry") == "maneuver.move_and_attack"
            if rules != "simple":
                assert bout.refused("Bob", f"{guard} retreat") == "maneuver.move_and_attack"
            bout.say("Bob", guard).roll("defense", 8, target=bobs(rules, guard))
            parried(bout.say("Bob", "do nothing").say("Ann", "attack bob"), bobs(rules, "parry"))


def test_increased_defense_adds_two_to_the_one_named_for_a_turn():
    guards = ("dodge", "parry", "block")
    for rules in BOOKS:
        for named in guards:
            for guard in guards:
                bout = duel(rules).say("Ann", "do nothing")
                bout.say("Bob", f"all-out defense increased {named}")
                for bonus in (2 if guard == named else 0, 0):
                    bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", guard)
                    bout.roll("defense", 8, target=bobs(rules, guard) + bonus)
                    bout.say("Bob", "do nothing")


def test_double_defense_backs_up_each_defense_with_another():
    for rules in BOOKS:
        bout = duel(rules).say("Ann", "do nothing").say("Bob", "all-out defense double")
        bout.say("Ann", "all-out attack double bob").roll("attack", 10)
        bout.say("Bob", "dodge").roll("defense", 12, target=bobs(rules, "dodge"))
        assert bout.refused("Bob", "dodge") == "option.double_defense"
        bout.say("Bob", "block").roll("backup", 8, target=bobs(rules, "block"))
        bout.roll("attack", 10).say("Bob", "parry").roll("defense", 14, target=bobs(rules, "parry"))
        assert bout.refused("Bob", "block") == "defense.block.once"
        again = -1 if rules == "primer" else 0
        bout.say("Bob", "dodge").roll("backup", 12, target=bobs(rules, "dodge") + again)
        assert bout.asked == ("Ann", "damage")


def test_deceptive_attack_trades_two_for_one_down_to_ten():
    for levels in (1, 2):
        bout = duel("book").say("Ann", f"attack bob deceptive {levels}")
        bout.roll("attack", 10, target=14 - 2 * levels).say("Bob", "dodge")
        bout.roll("defense", 6, target=6 + 3 - levels)
    weak = duel("book", {"weapon": sword(11)})
    assert weak.refused("Ann", "attack bob deceptive") == "attack.deceptive.floor"
    for rules in ("simple", "primer"):
        assert duel(rules).refused("Ann", "attack bob deceptive") == "attack.deceptive"


def test_rapid_strike_is_two_blows_at_minus_six():
    for words, bonus in (("attack", 0), ("all-out attack determined", 4)):
        bout = duel("book").say("Ann", f"{words} bob rapid strike")
        bout.roll("attack", 13, target=14 - 6 + bonus).roll("attack", 13, target=14 - 6 + bonus)
        assert bout.asked == ("Bob", "turn")
    assert duel("book").refused("Ann", "move and attack bob rapid strike") == "attack.rapid_strike"
    for rules in ("simple", "primer"):
        assert duel(rules).refused("Ann", "attack bob rapid strike") == "attack.rapid_strike"
