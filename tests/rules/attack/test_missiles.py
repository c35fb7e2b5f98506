"""Range, speed, aiming, shooting on the move, bursts and reloading."""

from tests.bout import Bout

BOOKS = ("simple", "primer", "book")
GUN = {"name": "pistol", "kind": "gun", "skill": 14, "damage": "1d pi", "acc": 2, "bulk": -3}
BOW = {"name": "bow", "kind": "bow", "skill": 14, "damage": "1d imp", "acc": 3, "bulk": -7}
CROSSBOW = BOW | {"name": "crossbow", "kind": "crossbow", "acc": 4, "bulk": -6, "reload": 4}
SMG = GUN | {"name": "smg", "rof": 60, "recoil": 2, "shots": 100}
PLATE = {"DR": 30}
LONG_GROUND = {"map": "\n".join(["." * 200] * 9)}


def shooter(rules, weapon=GUN, gap=10, scenario=None, **ann):
    """At the usual ten yards the range costs 4."""
    bob = {"at": [10 + gap, 4], "armor": PLATE}
    return Bout(rules, scenario, Ann={"weapon": weapon} | ann, Bob=bob)


def aimed(bout, turns, words="aim bob"):
    for _ in range(turns):
        bout.say("Ann", words).say("Bob", "do nothing")
    return bout


def misses(bout, words, target):
    return bout.say("Ann", words).roll("attack", max(target + 1, 5), target=target)


def test_range_takes_the_first_row_that_reaches_it():
    rows = (2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150)
    for rules in BOOKS:
        for penalty, yards in enumerate(rows):
            for gap, target in ((yards, 15 - penalty), (yards + 1, 15 - penalty - 1)):
                misses(shooter(rules, GUN | {"skill": 15}, gap, LONG_GROUND), "attack bob", target)


def test_no_shot_goes_past_the_weapons_longest_range():
    for rules in BOOKS:
        misses(shooter(rules, GUN | {"max_range": 10}), "attack bob", 14 - 4)
        assert (
            shooter(rules, GUN | {"max_range": 9}).refused("Ann", "attack bob")
            == "attack.max_range"
        )


def test_the_primer_adds_the_penalties_for_range_and_speed_and_the_book_the_yards():
    """Ten yards is -4, five is -2, and fifteen is -5."""
    for rules, penalty in (("primer", -4 - 2), ("book", -5), ("simple", -5)):
        bout = shooter(rules, gap=15).say("Ann", "do nothing").say("Bob", "move west 5")
        misses(bout, "attack bob", 14 + penalty).say("Bob", "do nothing")
        misses(bout, "attack bob", 14 - 4)


def test_a_runner_shot_at_from_a_wait_is_still_a_moving_target():
    """Bob is a yard into his second turn of running, at nine yards and five a second."""
    for rules, penalty in (("primer", -4 - 2), ("book", -5)):
        bout = shooter(rules, gap=15).say("Ann", "do nothing").say("Bob", "move west 5")
        misses(bout.say("Ann", "wait moves").say("Bob", "move west 5"), "attack bob", 14 + penalty)


def test_in_the_foes_hex_bulk_replaces_range():
    for rules in BOOKS:
        misses(shooter(rules, gap=0), "attack bob", 14 - 3)
        misses(shooter(rules, gap=1), "attack bob", 14)


def test_aim_adds_accuracy_and_up_to_two_more():
    for rules in BOOKS:
        for turns, bonus in ((0, 0), (1, 2), (2, 2 + 1), (3, 2 + 2), (4, 2 + 2)):
            misses(aimed(shooter(rules), turns), "attack bob", 14 - 4 + bonus)
        misses(aimed(shooter(rules, BOW), 1), "attack bob", 14 - 4 + 3)


def test_aim_lapses_unless_used_on_the_next_turn_and_serves_one_shot():
    for rules in BOOKS:
        bout = aimed(shooter(rules), 2).say("Ann", "do nothing").say("Bob", "do nothing")
        misses(bout, "attack bob", 14 - 4).say("Bob", "do nothing")
        misses(aimed(bout, 1), "attack bob", 14 - 4 + 2).say("Bob", "do nothing")
        misses(bout, "attack bob", 14 - 4)


def test_aim_is_at_one_foe():
    bout = Bout("book", Ann={"weapon": GUN}, Bob={"at": [20, 4]}, Cal={"at": [19, 4]})
    aimed(bout, 1).say("Cal", "do nothing")
    misses(bout, "attack cal", 14 - 4)


def test_a_braced_crossbow_or_gun_gains_one():
    walled = {"map": "\n".join(["." * 9 + "#" + "." * 30] * 9)}
    for rules in BOOKS:
        for weapon, acc in ((CROSSBOW, 4), (GUN, 2)):
            assert shooter(rules, weapon).refused("Ann", "aim bob braced") == "attack.braced"
            for bout in (
                shooter(rules, weapon, 10, walled),
                shooter(rules, weapon, posture="prone"),
            ):
                misses(aimed(bout, 1, "aim bob braced"), "attack bob", 14 - 4 + acc + 1)
        assert shooter(rules, BOW, 10, walled).refused("Ann", "aim bob braced") == "attack.braced"


def test_a_determined_shot_gains_one():
    for rules in BOOKS:
        misses(shooter(rules), "all-out attack determined bob", 14 - 4 + 1)
        for option in ("strong", "double", "feint"):
            refusal = shooter(rules).refused("Ann", f"all-out attack {option} bob")
            assert refusal == f"option.{option}"


def test_the_primers_shot_on_the_move_goes_by_pace_and_weapon():
    for weapon, times in ((GUN, 1), (CROSSBOW, 3), (BOW, 6)):
        for move, yards, pace in ((6, 3, -1), (6, 4, -2), (6, 6, -2), (5, 2, -1), (5, 3, -2)):
            bout = shooter("primer", weapon | {"skill": 20}, 10 + yards, basic_move=move)
            misses(bout, f"move and attack bob east {yards}", 20 - 4 + pace * times)


def test_the_books_shot_on_the_move_takes_two_or_bulk():
    for rules in ("book", "simple"):
        for bulk, penalty in ((-1, -2), (-2, -2), (-3, -3)):
            bout = aimed(shooter(rules, GUN | {"bulk": bulk, "skill": 18}, 11), 2)
            misses(bout, "move and attack bob east 1", 18 - 4 + penalty)


def test_on_the_move_the_primers_aim_gives_one_at_most_and_none_to_a_bow():
    for weapon, walking, bonus in (
        (GUN, -1, 1),
        (GUN | {"acc": 0}, -1, 1),
        (CROSSBOW, -3, 1),
        (BOW, -6, 0),
    ):
        bout = aimed(shooter("primer", weapon, 11), 3)
        misses(bout, "move and attack bob east 1", 14 - 4 + walking + bonus)


def test_a_step_costs_a_shot_nothing():
    for rules in BOOKS:
        bout = aimed(shooter(rules, BOW, 12), 1, "aim bob east 1")
        misses(bout, "attack bob east 1", 14 - 4 + 3)


def test_a_burst_gains_by_its_size():
    rows = ((2, 4), (5, 8), (9, 12), (13, 16), (17, 24), (25, 49), (50, 60))
    for rules in BOOKS:
        for bonus, sizes in enumerate(rows):
            for shots in sizes:
                misses(shooter(rules, SMG), f"attack bob {shots} shots", 14 - 4 + bonus)
        assert shooter(rules, SMG).refused("Ann", "attack bob 61 shots") == "attack.burst"


def hits(bout):
    count = 0
    while bout.asked[1] in ("location", "damage"):
        if bout.asked[1] == "location":
            bout.roll("location", 10)
        bout.roll("damage", 1)
        count += 1
    return count


def test_a_burst_hits_once_more_for_each_recoil_in_the_margin():
    for rules in BOOKS:
        for margin, count in ((0, 1), (1, 1), (2, 2), (3, 2), (4, 3), (6, 3)):
            bout = shooter(rules, SMG, 2).say("Ann", "attack bob 3 shots")
            bout.roll("attack", 14 - margin, target=14).say("Bob", "take it")
            assert hits(bout) == count


def test_a_dodge_avoids_one_hit_of_a_burst_and_one_for_each_point_of_margin():
    for rules, dodge in (("primer", 13 - 5), ("book", 6 + 3), ("simple", 6 + 3)):
        for roll, avoided in ((dodge + 1, 0), (dodge, 1), (dodge - 2, 3), (4, 6)):
            bout = shooter(rules, SMG | {"recoil": 1}, 2).say("Ann", "attack bob 8 shots")
            bout.roll("attack", 10, target=14 + 1).say("Bob", "dodge")
            assert hits(bout.roll("defense", roll, target=dodge)) == 1 + (14 + 1 - 10) - avoided


def test_suppression_is_capped_at_six_plus_the_burst_and_takes_five_shots():
    words = "all-out attack suppression bob"
    for rules in BOOKS:
        assert shooter(rules, SMG | {"rof": 4}).refused("Ann", words) == "option.suppression"
        misses(shooter(rules, SMG | {"rof": 5}), words, 6 + 1)
        misses(shooter(rules, SMG | {"rof": 13}), words, 6 + 3)
        misses(shooter(rules, SMG | {"rof": 13, "skill": 9}), words, 9 - 4 + 3)


def test_suppression_attacks_whoever_enters_the_zone_until_the_gunners_next_turn():
    for rules in BOOKS:
        for late in (False, True):
            bout = Bout(
                rules,
                Ann={"weapon": SMG | {"rof": 9}},
                Bob={"at": [20, 4]},
                Cal={"at": [23, 4], "armor": PLATE},
            )
            misses(bout, "all-out attack suppression bob", 6 + 2).say("Bob", "do nothing")
            if late:
                bout.say("Cal", "do nothing").say("Ann", "do nothing").say("Bob", "do nothing")
            bout.say("Cal", "move west 2")
            if not late:
                bout.roll("attack", 8, target=6 + 2, who="Ann")
                if bout.asked == ("Bob", "sacrifice"):
                    bout.say("Bob", "stay")
                assert hits(bout.say("Cal", "take it")) == 1
            assert bout.asked == ("Ann", "turn")


def test_reloading_takes_the_weapons_listed_readies():
    for rules in BOOKS:
        bout = misses(shooter(rules, CROSSBOW), "attack bob", 14 - 4).say("Bob", "do nothing")
        for _ in range(4):
            assert bout.refused("Ann", "attack bob") == "weapon.reload"
            bout.say("Ann", "reload").say("Bob", "do nothing")
        misses(bout, "attack bob", 14 - 4)


def test_a_burst_uses_up_its_shots():
    bout = misses(shooter("book", SMG | {"shots": 6}), "attack bob 4 shots", 14 - 4)
    assert bout.say("Bob", "do nothing").refused("Ann", "attack bob 3 shots") == "weapon.reload"
    misses(bout, "attack bob 2 shots", 14 - 4)


def test_a_thrown_weapon_leaves_the_hand():
    for rules in BOOKS:
        bout = shooter(rules, {"name": "spear", "kind": "thrown", "skill": 14, "damage": "1d imp"})
        misses(bout, "throw spear at bob", 14 - 4).say("Bob", "do nothing")
        assert bout.refused("Ann", "throw spear at bob") == "maneuver.ready"
