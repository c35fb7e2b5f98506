"""Steps, moves, postures, free actions and the map."""

from tests.bout import Bout, sword

BOOKS = ("simple", "primer", "book")
GUN = {"name": "pistol", "kind": "gun", "skill": 14, "damage": "2d pi"}


def alone(rules, scenario=None, **ann):
    """Ann, with Move 6 unless told otherwise, has open ground to the east."""
    return Bout(rules, scenario, Ann={"weapon": sword()} | ann, Bob={"at": [39, 4]})


def goes(bout, words, yards):
    """Check that Ann can cover this many yards eastward and no more, and let Bob pass."""
    start = bout["Ann"].at.column
    bout.refused("Ann", f"{words} east {yards + 1}")
    bout.say("Ann", f"{words} east {yards}")
    assert bout["Ann"].at.column == start + yards
    return bout.say("Bob", "do nothing")


def test_move_covers_the_move_score():
    for rules in BOOKS:
        goes(alone(rules), "move", 6)
        goes(alone(rules, basic_move=4), "move", 4)


def test_a_load_cuts_move_by_fifths():
    for rules in BOOKS:
        for level in (1, 2, 3, 4):
            goes(alone(rules, basic_move=7, encumbrance=level), "move", 7 * (5 - level) // 5)
        goes(alone(rules, basic_move=4, encumbrance=4), "move", 1)


def test_below_a_third_of_hp_move_is_halved_except_on_the_sheet():
    for rules, hurt in (("primer", 3), ("book", 3), ("simple", 5)):
        goes(alone(rules, basic_move=5, HP=12, current_HP=4), "move", 5)
        goes(alone(rules, basic_move=5, HP=12, current_HP=3), "move", hurt)


def test_a_second_straight_move_adds_a_fifth():
    for rules in BOOKS:
        for move, bonus in ((4, 1), (9, 1), (10, 2)):
            bout = goes(alone(rules, basic_move=move, at=[0, 4]), "move", move)
            goes(goes(bout, "move", move + bonus), "move", move + bonus)


def test_turning_back_or_stopping_ends_a_sprint():
    for rules in BOOKS:
        bout = goes(alone(rules), "move", 6)
        assert bout.refused("Ann", "move west 7") == "move.basic"
        goes(bout.say("Ann", "do nothing").say("Bob", "do nothing"), "move", 6)


def test_a_step_is_one_yard_before_or_after_the_action():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword()}, Bob={"at": [12, 4]})
        assert bout.refused("Ann", "attack bob east 1 then west 1") == "move.step"
        bout.say("Ann", "attack bob east 1").roll("attack", 15, target=14)
        bout.say("Bob", "do nothing").say("Ann", "attack bob then west 1")
        assert bout["Ann"].at.column == 11
        assert bout.roll("attack", 15, target=14)["Ann"].at.column == 10


def test_the_books_step_grows_with_move_and_the_primers_does_not():
    for rules, fast in (("book", 2), ("simple", 2), ("primer", 1)):
        goes(alone(rules, basic_move=10), "evaluate bob", 1)
        goes(alone(rules, basic_move=11), "evaluate bob", fast)


def test_the_maneuvers_that_allow_a_step():
    for rules in BOOKS:
        for words in (
            "aim bob",
            "evaluate bob",
            "concentrate",
            "draw sword",
            "all-out defense double",
            "all-out defense increased parry",
        ):
            goes(alone(rules, weapon=None, weapons=[GUN, sword()]), words, 1)
    for trick in ("feint", "ruse", "beat"):
        bout = Bout("primer", Ann={"weapon": sword()}, Bob={"at": [12, 4]})
        assert bout.say("Ann", f"{trick} bob")["Ann"].at.column == 11


def test_the_maneuvers_that_allow_no_movement():
    for rules in BOOKS:
        for words, rule in (
            ("do nothing", "maneuver.do_nothing"),
            ("change posture sitting", "maneuver.change_posture"),
            ("wait moves", "maneuver.wait"),
        ):
            assert alone(rules).refused("Ann", f"{words} east 1") == rule


def test_increased_dodge_allows_half_move_except_in_the_primer():
    for rules, yards in (("book", 6 // 2), ("simple", 6 // 2), ("primer", 1)):
        goes(alone(rules), "all-out defense increased dodge", yards)


def test_all_out_attack_allows_half_move():
    for rules in BOOKS:
        for move, yards in ((6, 3), (5, 3), (2, 1 if rules == "primer" else 2)):
            ann = {"weapon": sword(), "basic_move": move}
            bout = Bout(rules, Ann=ann, Bob={"at": [10 + yards + 1, 4]})
            bout.say("Ann", "all-out attack strong bob").roll("attack", 15, target=14)
            far = Bout(rules, Ann=ann, Bob={"at": [10 + yards + 2, 4]})
            words = f"all-out attack strong bob east {yards + 1}"
            assert far.refused("Ann", words) == "move.all_out"


def test_the_books_all_out_attack_moves_only_forward():
    def turned_away(rules):
        return Bout(rules, Ann={"weapon": sword(), "facing": "west"}, Bob={"at": [13, 4]})

    words = "all-out attack strong bob east 2"
    for rules in ("book", "simple"):
        assert turned_away(rules).refused("Ann", words) == "move.all_out"
    turned_away("primer").say("Ann", words).roll("attack", 15, target=14)


def test_a_low_posture_slows_a_move():
    for rules in BOOKS:
        for posture, yards in (
            ("crouching", 6 * 2 // 3),
            ("kneeling", 6 // 3),
            ("crawling", 6 // 3),
            ("prone", 1),
            ("supine", 1),
        ):
            goes(alone(rules, posture=posture), "move", yards)
        assert alone(rules, posture="sitting").refused("Ann", "move east 1") == "move.posture"


def test_change_posture_goes_between_any_two_but_lying_and_standing():
    postures = ("standing", "sitting", "kneeling", "crawling", "prone", "supine")
    for old in postures:
        for new in set(postures) - {old}:
            bout = alone("primer", posture=old)
            if new == "standing" and old in ("prone", "supine"):
                assert bout.refused("Ann", "stand") == "maneuver.change_posture"
            else:
                assert bout.say("Ann", f"change posture {new}")["Ann"].posture == new
                assert bout.asked == ("Bob", "turn")


def test_getting_up_from_the_ground_takes_two_turns():
    for rules in BOOKS:
        for halfway in ("crawl", "kneel", "sit"):
            bout = alone(rules, posture="prone")
            assert bout.refused("Ann", "stand") == "maneuver.change_posture"
            bout.say("Ann", halfway).say("Bob", "do nothing").say("Ann", "stand")
            assert bout["Ann"].posture == "standing"


def test_a_low_posture_is_harder_to_shoot_and_to_defend_from():
    bout = Bout("primer", Ann={}, Bob={"weapon": GUN, "at": [12, 4]}).say("Ann", "kneel")
    bout.say("Bob", "attack ann").roll("attack", 10, target=14 - 2)
    bout.say("Ann", "dodge").roll("defense", 6, target=13 - 5 - 2)


def test_kneeling_or_rising_can_replace_the_step():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword()}, Bob={})
        assert bout.refused("Ann", "attack bob sit") == "move.kneel"
        assert bout.refused("Ann", "attack bob kneel then west 1") == "move.kneel"
        bout.say("Ann", "attack bob kneel").roll("attack", 15, target=14 - 2)
        bout.say("Bob", "do nothing").say("Ann", "attack bob stand").roll("attack", 15, target=14)


def test_free_actions_leave_the_turn_unspent():
    bout = alone("primer")
    for words in ("talk", "crouch", "talk", "drop weapon", "drop prone"):
        assert bout.say("Ann", words).asked == ("Ann", "turn")
    assert (bout["Ann"].weapon, bout["Ann"].posture, bout["Ann"].hp) == (None, "prone", 10)


def test_crouching_is_free_at_any_time_and_rising_only_on_ones_turn():
    bout = Bout("primer", Ann={"weapon": sword()}, Bob={"weapon": sword()})
    bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "crouch")
    assert bout.refused("Bob", "rise") == "free.action"
    bout.say("Bob", "parry").roll("defense", 8, target=14 - 4)
    bout.say("Bob", "rise").say("Bob", "attack ann").roll("attack", 15, target=14)


def test_a_fighter_may_shoot_and_then_get_down_for_free():
    for words, posture in (("crouch", "crouching"), ("drop prone", "prone")):
        bout = Bout("primer", Ann={"weapon": GUN | {"kind": "bow"}}, Bob={"at": [12, 4]})
        bout.say("Ann", f"attack bob then {words}").roll("attack", 15, target=14)
        assert bout["Ann"].posture == posture


def test_dropping_prone_is_free_in_the_primer_and_hard_ground_hurts():
    bout = Bout("primer", {"ground_damage": 1}, Ann={"weapon": sword()}, Bob={})
    bout.say("Ann", "attack bob").roll("attack", 10).say("Bob", "drop prone")
    assert (bout["Bob"].posture, bout["Bob"].hp) == ("prone", 10 - 1)
    assert bout.asked == ("Bob", "defense")
    for rules in ("simple", "book"):
        assert alone(rules).refused("Ann", "drop prone") == "free.drop_prone"


def test_walls_stop_feet_and_shots():
    walled = {"map": "\n".join(["." * 12 + "#" + "." * 27] * 9)}
    for rules in BOOKS:
        bout = alone(rules, walled, weapon=GUN)
        assert bout.refused("Ann", "attack bob") == "field.map"
        goes(bout, "move", 1)


def test_a_friend_can_be_passed_and_a_standing_foe_cannot():
    for rules in BOOKS:
        bout = Bout(rules, Ann={}, Bob={"side": "us"}, Cal={"at": [13, 4]})
        assert bout.refused("Ann", "move east 1") == "field.map"
        assert bout.refused("Ann", "move east 4") == "field.close_combat"
        assert bout.say("Ann", "move east 2")["Ann"].at.column == 12
        over = Bout(rules, Ann={}, Bob={"posture": "prone"}).say("Ann", "move east 2")
        if rules == "book":
            over.roll("contest", 9, 10 + 5).roll("resist", 12)
        assert over["Ann"].at.column == 12


def test_a_fighter_turns_for_free_with_any_step():
    for rules in BOOKS:
        for words, target in (("attack bob", 13), ("attack bob wild", 13 - 5)):
            bout = Bout(rules, Ann={"weapon": sword(13), "facing": "west"}, Bob={})
            bout.say("Ann", words).roll("attack", 15, target=target)
        assert alone(rules).refused("Ann", "do nothing facing west") == "maneuver.do_nothing"


def test_circling_behind_counts_as_the_side_until_the_next_turn():
    for rules, dodge in (("primer", 13 - 4 - 2), ("book", 6 + 3 - 2), ("simple", 6 + 3)):
        bout = Bout(rules, Ann={"weapon": sword()}, Bob={})
        bout.say("Ann", "move and attack behind bob").roll("attack", 9)
        assert bout["Ann"].at.column == 12
        bout.say("Bob", "dodge").roll("defense", 7, target=dodge).say("Bob", "do nothing")
        assert bout.say("Ann", "attack bob").roll("attack", 10).asked == ("Ann", "damage")
