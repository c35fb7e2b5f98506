"""Extra effort, and running out of fatigue points."""

from tests.bout import Bout, sword

TIRING = ("primer", "book")


def duel(rules, gap=1, **ann):
    bob = {"weapon": sword(), "armor": {"DR": 30}, "at": [10 + gap, 4]}
    return Bout(rules, Ann={"weapon": sword()} | ann, Bob=bob)


def basic(bout, dice):
    return bout.roll("attack", 10).say("Bob", "take it").roll("damage", dice).hit.basic


def attacked(bout):
    return bout.say("Ann", "do nothing").say("Bob", "attack ann").roll("attack", 10)


def test_a_mighty_blow_adds_two_or_in_the_book_one_a_die():
    for rules, dice, bonus in (("primer", 1, 2), ("primer", 3, 2), ("book", 1, 2), ("book", 3, 3)):
        bout = duel(rules, weapon=sword(damage=f"{dice}d cr")).say("Ann", "attack bob mighty blow")
        assert basic(bout, 5) == 5 + bonus
        assert bout["Ann"].fp == 10 - 1


def test_effort_is_paid_for_even_on_a_miss():
    for rules in TIRING:
        bout = duel(rules).say("Ann", "attack bob mighty blow").roll("attack", 15, target=14)
        assert bout["Ann"].fp == 10 - 1


def test_only_the_primer_lets_a_mighty_blow_join_another_maneuver():
    words = "all-out attack strong bob mighty blow"
    assert basic(duel("primer").say("Ann", words), 3) == 3 + 2 + 2 + 2
    assert duel("book").refused("Ann", words) == "effort.mighty_blow"
    assert duel("primer").refused("Ann", "evaluate bob mighty blow") == "effort.cost"


def test_a_giant_step_is_two_steps():
    assert duel("primer", 3).refused("Ann", "attack bob") == "attack.reach"
    assert duel("primer", 4).refused("Ann", "attack bob giant step") == "attack.reach"
    bout = duel("primer", 3).say("Ann", "attack bob giant step").roll("attack", 15, target=14)
    assert (bout["Ann"].at.column, bout["Ann"].fp) == (10 + 2, 10 - 1)
    bout = duel("primer", 2).say("Ann", "attack bob giant step east 1 then west 1")
    assert bout.roll("attack", 15)["Ann"].at.column == 10


def test_a_great_lunge_adds_a_yard_and_loses_two_damage():
    words = "attack bob great lunge stay"
    assert duel("primer", 3).refused("Ann", words) == "attack.reach"
    bout = duel("primer", 2).say("Ann", words)
    assert basic(bout, 4) == 4 + 2 - 2
    assert (bout["Ann"].at.column, bout["Ann"].fp) == (10, 10 - 1)


def test_kinds_of_effort_combine_at_a_point_each():
    bout = duel("primer", 1 + 2 + 1).say("Ann", "attack bob giant step great lunge mighty blow")
    assert basic(bout, 4) == 4 + 2 - 2 + 2
    assert bout["Ann"].fp == 10 - 3


def test_a_feverish_defense_adds_one_or_in_the_book_two_to_one_roll():
    for rules, parry, bonus in (("primer", 14 - 4, 1), ("book", 14 // 2 + 3, 2)):
        bout = attacked(duel(rules)).say("Ann", "parry feverish")
        bout.roll("defense", 8, target=parry + bonus)
        attacked(bout).say("Ann", "parry").roll("defense", 8, target=parry)
        assert bout["Ann"].fp == 10 - 1


def test_rapid_recover_buys_a_parry_after_move_and_attack():
    def charged(rules):
        bout = duel(rules, 4).say("Ann", "move and attack bob").roll("attack", 12)
        return bout.say("Bob", "attack ann").roll("attack", 10)

    bout = charged("primer")
    assert bout.refused("Ann", "parry") == "maneuver.move_and_attack"
    assert bout.refused("Ann", "parry rapid recover retreat") == "maneuver.move_and_attack"
    bout.say("Ann", "parry rapid recover").roll("defense", 8, target=14 - 4)
    assert bout["Ann"].fp == 10 - 1
    assert charged("book").refused("Ann", "parry rapid recover") == "effort.rapid_recover"


def test_the_book_has_only_two_kinds_of_effort_and_the_sheet_none():
    for rules in ("book", "simple"):
        assert duel(rules).refused("Ann", "attack bob giant step") == "effort.giant_step"
        assert duel(rules).refused("Ann", "attack bob great lunge") == "effort.great_lunge"
    assert duel("simple").refused("Ann", "attack bob mighty blow") == "effort.mighty_blow"
    assert attacked(duel("simple")).refused("Ann", "dodge feverish") == "effort.feverish"


def test_below_a_third_of_fp_dodge_is_halved_from_the_next_roll():
    for rules, dodge, feverish in (("primer", 13 - 4, 1), ("book", 6 + 3, 2)):
        bout = attacked(duel(rules, FP=12, current_FP=4)).say("Ann", "dodge feverish")
        bout.roll("defense", 8, target=dodge + feverish)
        attacked(bout).say("Ann", "dodge").roll("defense", 5, target=(dodge + 1) // 2)


def test_below_a_third_of_fp_move_is_halved_and_again_for_wounds():
    for rules in TIRING:
        for fp, hp, move in ((4, 10, 7), (3, 10, 4), (3, 3, 2)):
            bout = duel(rules, FP=12, current_FP=fp, current_HP=hp, basic_move=7)
            bout.refused("Ann", f"move west {move + 1}")
            bout.say("Ann", f"move west {move}")
    duel("simple", current_FP=0).say("Ann", "move west 6").say("Bob", "do nothing")


def test_at_no_fp_acting_takes_a_will_roll_and_effort_costs_hp():
    for rules in TIRING:
        bout = duel(rules, current_FP=1, Will=12).say("Ann", "attack bob mighty blow")
        bout.roll("attack", 15).say("Bob", "do nothing")
        assert (bout["Ann"].fp, bout["Ann"].hp) == (0, 10)
        bout.say("Ann", "do nothing").say("Bob", "do nothing")
        bout.say("Ann", "attack bob mighty blow").roll("will", 12, target=12).roll("attack", 15)
        assert (bout["Ann"].fp, bout["Ann"].hp) == (-1, 10 - 1)
        bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("will", 13, target=12)
        assert not bout["Ann"].active


def test_at_minus_full_fp_a_fighter_passes_out():
    for rules in TIRING:
        for fp, status in ((-8, "ok"), (-9, "unconscious")):
            bout = duel(rules, current_FP=fp).say("Ann", "attack bob mighty blow").roll("will", 9)
            bout.roll("attack", 16)  # the last point still buys its blow
            assert bout["Ann"].status == status
