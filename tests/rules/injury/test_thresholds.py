"""Low HP: slowing down, passing out and dying."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")


def wounded(rules, before, injury=1, where="", kind="cr", **bob):
    """Bob has HP 10 and HT 12, so that a limit taken from the wrong one shows."""
    ann = {"weapon": sword(25, damage=f"1d+{injury - 1} {kind}")}
    bout = Bout(rules, Ann=ann, Bob={"HT": 12, "current_HP": before, "weapon": sword()} | bob)
    return hit(bout, where)


def hit(bout, where=""):
    bout.say("Ann", f"attack bob {where}").roll("attack", 10).say("Bob", "take it")
    return bout.roll("damage", 1)


def test_below_a_third_of_hp_move_is_halved_rounding_up():
    for rules in BOOKS:
        for full, now, low in ((12, 4, False), (12, 3, True), (10, 4, False), (10, 3, True)):
            bout = wounded(rules, now + 1, HP=full, basic_move=5)
            move = (5 + 1) // 2 if low and rules != "simple" else 5
            bout.refused("Bob", f"move east {move + 1}")
            bout.say("Bob", f"move east {move}")
            assert bout["Bob"].at.distance(bout["Ann"].at) == 1 + move


def test_under_the_primer_any_injury_at_zero_or_less_calls_for_ht_at_once():
    assert wounded("primer", 2).asked == ("Bob", "turn")
    for before in (1, 0, -10):
        bout = wounded("primer", before).roll("consciousness", 13, target=12)
        assert bout.notes("injury.consciousness.at_once")
        assert (bout["Bob"].status, bout.asked) == ("unconscious", None)


def test_under_the_primer_the_roll_comes_again_at_every_turn():
    bout = wounded("primer", 1).roll("consciousness", 12, target=12)
    for _ in range(2):
        bout.roll("consciousness", 12, target=12).say("Bob", "do nothing").say("Ann", "do nothing")
    assert bout.roll("consciousness", 13, target=12)["Bob"].status == "unconscious"


def test_a_hit_that_does_no_injury_calls_for_no_roll():
    for bob in ({"armor": [{"DR": 1}]}, {"toughness": 1}):
        bout = wounded("primer", -20, **bob).roll("consciousness", 12)
        assert bout.asked == ("Bob", "turn")
        assert not bout.notes("injury.consciousness.at_once")


def test_under_the_sheet_the_roll_is_plain_ht_at_each_turn():
    assert wounded("simple", 2).asked == ("Bob", "turn")
    for before in (1, -25):
        bout = wounded("simple", before)
        for _ in range(2):
            bout.roll("consciousness", 12, target=12)
            bout.say("Bob", "do nothing").say("Ann", "do nothing")
        assert bout.roll("consciousness", 13, target=12)["Bob"].status == "unconscious"


def test_in_the_book_the_roll_is_minus_one_for_each_full_hp_below_zero():
    assert wounded("book", 2).say("Bob", "evaluate ann").asked == ("Ann", "turn")
    for now, penalty in ((0, 0), (-9, 0), (-10, -1), (-19, -1), (-20, -2), (-49, -4)):
        bout = Bout("book", Ann={"HT": 12, "current_HP": now}, Bob={})
        bout.say("Ann", "evaluate bob").roll("consciousness", 12 + penalty, target=12 + penalty)
        bout.say("Bob", "do nothing").say("Ann", "evaluate bob")
        assert bout.roll("consciousness", 12 + penalty + 1)["Ann"].status == "unconscious"


def test_in_the_book_there_is_no_roll_while_neither_acting_nor_defending():
    bout = wounded("book", 1).say("Bob", "do nothing")
    hit(bout).say("Bob", "do nothing").say("Ann", "all-out attack double bob").roll("attack", 10)
    bout.say("Bob", "parry").roll("consciousness", 12, target=12).roll("defense", 9)
    bout.roll("attack", 10).say("Bob", "parry").roll("defense", 6, target=14 // 2 + 3 - 4)
    bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 10)
    bout.say("Bob", "parry").roll("consciousness", 13, target=12).roll("damage", 1)
    assert bout["Bob"].status == "unconscious"


def test_under_the_primer_every_injury_at_minus_ht_or_less_calls_for_a_death_roll():
    bout = wounded("primer", -10).roll("consciousness", 10)
    assert not bout.notes("injury.death:due")
    for total in (12, 12, 13):
        bout.roll("consciousness", 10).say("Bob", "do nothing")
        hit(bout).roll("consciousness", 10).roll("death", total, target=12)
    assert (bout["Bob"].hp, bout["Bob"].status) == (-12 - 2, "dead")


def test_under_the_primer_one_wound_is_one_death_roll_even_for_the_unconscious():
    bout = wounded("primer", 10, 50).roll("stun", 10).roll("consciousness", 13)
    assert bout.roll("death", 12, target=12).asked is None
    assert bout["Bob"].status == "unconscious"


def test_elsewhere_each_multiple_of_hp_is_rolled_for_once():
    for rules in ("simple", "book"):
        for times in (1, 2, 3, 4):
            limit = -times * 10
            assert wounded(rules, limit + 2).asked != ("Bob", "death")
            assert wounded(rules, limit).asked != ("Bob", "death")
            assert wounded(rules, limit + 1).roll("death", 12, target=12)["Bob"].status == "ok"
            assert wounded(rules, limit + 1).roll("death", 15, target=12)["Bob"].status == "dead"


def test_one_wound_across_several_multiples_rolls_for_each():
    for rules in ("simple", "book"):
        bout = wounded(rules, 10, 10 + 30)
        if rules == "book":
            bout.roll("stun", 10)
        for _ in range(3):
            bout.roll("death", 12, target=12)
        assert bout.asked != ("Bob", "death")


def test_in_the_book_failing_by_one_or_two_is_dying():
    for by, status in ((1, "dying"), (2, "dying"), (3, "dead")):
        assert wounded("book", -9).roll("death", 12 + by)["Bob"].status == status
        assert wounded("simple", -9).roll("death", 12 + by)["Bob"].status == "dead"
    for total, status in ((12, "dying"), (15, "dead")):
        bout = wounded("book", -9, 11).roll("stun", 10).roll("death", 13).roll("death", total)
        assert bout["Bob"].status == status


def test_death_is_certain_below_five_times_ht_or_at_five_times_hp():
    bout = wounded("primer", -5 * 12 + 1).roll("consciousness", 10).roll("death", 10)
    assert bout["Bob"].status == "ok"
    for rules, last in (("primer", -5 * 12), ("simple", -5 * 10 + 1), ("book", -5 * 10 + 1)):
        bout = wounded(rules, last)
        assert (bout["Bob"].status, bout.asked) == ("dead", None)
    for rules in ("simple", "book"):
        assert wounded(rules, -5 * 10 + 2)["Bob"].status == "ok"


def test_below_ten_times_ht_the_body_is_destroyed():
    for injury, destroyed in ((10 + 10 * 12, False), (10 + 10 * 12 + 1, True)):
        bout = wounded("primer", 10, injury)
        assert bout["Bob"].status == "dead"
        assert bool(bout.notes("injury.destroyed")) == destroyed


def test_death_by_a_cut_to_the_neck_or_head_is_decapitation():
    for where, kind, beheaded in (
        ("neck", "cut", True),
        ("skull", "cut", True),
        ("face", "cut", True),
        ("neck", "cr", False),
        ("torso", "cut", False),
    ):
        bout = wounded("primer", 10, 80, where, kind)
        assert bout["Bob"].status == "dead"
        assert bool(bout.notes("injury.decapitation")) == beheaded
    for total, beheaded in ((12, False), (13, True)):
        bout = wounded("primer", -10, 1, "neck", "cut").roll("consciousness", 10)
        assert bool(bout.roll("death", total).notes("injury.decapitation")) == beheaded
