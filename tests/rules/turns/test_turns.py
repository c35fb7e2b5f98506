"""Who acts when, what a declaration binds, and how a fight ends."""

import pytest

from tests.bout import Bout, exercise, sword
from tutor.engine.core.dice import Roll
from tutor.engine.core.rulebook import Refused

BOOKS = ("simple", "primer", "book")


def idle(bout, turns):
    """Let some turns go by, and return whose they were."""
    order = []
    for _ in range(turns):
        order.append(bout.asked[0])
        bout.say(order[-1], "do nothing")
    return order


def opened_by_cal(**more):
    """Cal, slower than Ann and Bob and faster than Dee, has declared an attack on Ann."""
    fighters = {
        "Ann": {"weapons": [sword(), sword(name="axe")]},
        "Bob": {"side": "us", "at": [5, 4]},
        "Cal": {"weapon": sword(), "at": [11, 4]},
        "Dee": {"at": [20, 4]},
    }
    fighters = {name: fighter | more.get(name, {}) for name, fighter in fighters.items()}
    return Bout("simple", {"opener": "Cal"}, **fighters).say("Cal", "attack ann")


def test_the_faster_acts_first_by_a_fraction():
    for rules in ("primer", "book"):
        bout = Bout(rules, Ann={"basic_speed": 5.5, "DX": 14}, Bob={"basic_speed": 5.75})
        assert idle(bout, 4) == ["Bob", "Ann", "Bob", "Ann"]


def test_only_the_primer_adds_a_turn_sequence_modifier():
    for rules, first in (("primer", "Bob"), ("book", "Ann"), ("simple", "Ann")):
        bout = Bout(rules, Ann={"basic_speed": 6}, Bob={"basic_speed": 5.75, "turn_sequence": 0.5})
        assert idle(bout, 4)[2] == first


def test_a_tie_goes_to_the_higher_dx():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"basic_speed": 6, "DX": 11}, Bob={"basic_speed": 6, "DX": 12})
        assert idle(bout, 4)[2:] == ["Bob", "Ann"]


def test_a_tie_in_dx_too_is_settled_by_a_die_for_the_whole_fight():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"basic_speed": 6}, Bob={"basic_speed": 6})
        bout.roll("order", 3, who="Ann").roll("order", 3, who="Bob")
        bout.roll("order", 2, who="Ann").roll("order", 5, who="Bob")
        assert idle(bout, 6)[2:] == ["Bob", "Ann", "Bob", "Ann"]


def test_only_the_sheet_has_an_opening_round():
    for rules, first in (("simple", "Bob"), ("primer", "Ann"), ("book", "Ann")):
        assert Bout(rules, {"opener": "Bob"}, Ann={}, Bob={}).asked == (first, "turn")


def test_the_declarer_opens_and_those_who_held_back_follow_by_speed():
    bout = opened_by_cal().say("Ann", "pass").say("Bob", "pass").roll("attack", 15, who="Cal")
    assert idle(bout, 3) == ["Ann", "Bob", "Dee"]
    assert idle(bout, 8) == ["Ann", "Bob", "Cal", "Dee"] * 2


def test_cutting_in_is_only_a_free_action_a_ready_or_all_out_defense():
    for words in ("attack cal", "move away", "evaluate cal", "wait attacks", "kneel"):
        assert opened_by_cal().refused("Ann", words) == "turn.opening"
    for words in ("talk", "draw axe", "all-out defense increased dodge"):
        assert opened_by_cal().say("Ann", words).asked == ("Bob", "turn")


def test_only_the_strictly_faster_may_cut_in():
    bout = opened_by_cal(Bob={"basic_speed": 6.25, "DX": 14}).say("Ann", "pass")
    assert bout.asked == ("Cal", "attack")


def test_cutting_in_comes_before_the_opening_action():
    bout = opened_by_cal().say("Ann", "all-out defense increased parry").say("Bob", "pass")
    bout.roll("attack", 10, who="Cal").say("Ann", "parry")
    bout.roll("defense", 12, target=14 // 2 + 3 + 2)


def test_whoever_cut_in_is_skipped_for_that_round_only():
    for words in ("talk", "draw axe", "all-out defense double"):
        bout = opened_by_cal().say("Ann", words).say("Bob", "pass").roll("attack", 15)
        assert idle(bout, 2) == ["Bob", "Dee"]
        assert idle(bout, 4) == ["Ann", "Bob", "Cal", "Dee"]


def test_a_turn_is_one_maneuver_and_dice_wait_for_it():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword()}, Bob={})
        with pytest.raises(Refused) as early:
            bout.fight.answer(Roll(10))
        exercise(bout.rules, bout.names, refusal=early.value.note)
        assert early.value.note.rule == "turn.declare"
        bout.say("Ann", "attack bob").roll("attack", 15, target=14)
        assert bout.asked == ("Bob", "turn")


def test_a_maneuver_binds_until_the_fighters_own_next_turn():
    """Bob's choice outlasts the round, and ends when he chooses again."""
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword()}, Bob={"weapon": sword(), "armor": {"DR": 9}})
        bout.say("Ann", "do nothing").say("Bob", "all-out attack determined ann")
        bout.roll("attack", 17).say("Ann", "attack bob").roll("attack", 10).roll("damage", 1)
        bout.say("Bob", "do nothing").say("Ann", "attack bob").roll("attack", 10)
        assert bout.asked == ("Bob", "defense")


def test_a_declared_attack_is_lost_if_its_target_gets_away():
    bout = Bout("primer", Ann={}, Bob={"weapon": sword()})
    bout.say("Ann", "wait attacks").say("Bob", "attack ann").say("Ann", "move west 3")
    assert bout.notes("turn.declare:overtaken")
    assert bout.asked == ("Ann", "turn")


def test_a_refused_defense_does_not_cancel_the_attack():
    bout = Bout("primer", Ann={"weapon": sword()}, Bob={}).say("Ann", "attack bob")
    assert bout.roll("attack", 10).refused("Bob", "block") == "defense.block"
    assert bout.asked == ("Bob", "defense")


def swings_at_ann(bout, who):
    """Play an attack as far as Ann's choice, which under the Primer comes before its dice."""
    bout.say(who, "attack ann")
    return bout if bout.rules.name == "primer" else bout.roll("attack", 10)


def ann_stops_it(bout, guard):
    bout.say("Ann", guard)
    if bout.rules.name == "primer":
        bout.roll("attack", 10)
    return bout.roll("defense", 7)


def test_a_spent_block_returns_with_the_round_or_the_fighters_turn():
    """Ann blocks Cal late in round 1. Bob strikes in round 2, before her turn."""
    for rules in BOOKS:
        bout = Bout(
            rules,
            {"opener": "Bob"},
            Ann={"shield": {"skill": 16}, "basic_speed": 6.4},
            Bob={"weapon": sword()},
            Cal={"weapon": sword(), "at": [10, 3]},
        )
        assert idle(bout, 2) == ["Bob", "Ann"]
        ann_stops_it(swings_at_ann(bout, "Cal"), "block")
        swings_at_ann(bout, "Bob")
        if rules == "simple":
            ann_stops_it(bout, "block")
            assert bout.notes("turn.defenses_return")
        else:
            assert bout.refused("Ann", "block") == "defense.block.once"
            ann_stops_it(bout, "dodge").say("Ann", "do nothing")
            ann_stops_it(swings_at_ann(bout, "Cal"), "block")


def felled(rules):
    """Ann kills Cal outright, while Bob stands ready to strike him and Dee looks on."""
    bout = Bout(
        rules,
        Ann={"weapon": sword(damage="1d+60 cr")},
        Bob={"side": "us", "weapon": sword(), "at": [11, 3]},
        Cal={"at": [11, 4]},
        Dee={"at": [30, 4]},
    )
    bout.say("Ann", "attack cal")
    if rules == "primer":
        bout.say("Cal", "take it").roll("attack", 10)
    else:
        bout.roll("attack", 10).say("Cal", "take it")
    assert bout.roll("damage", 1)["Cal"].status == "dead"
    return bout


def test_bystanders_learn_of_a_death_at_the_killers_next_turn():
    bout = felled("primer").say("Bob", "attack cal")
    assert bout.notes("turn.bystanders:spent")
    assert not bout.notes("turn.bystanders")
    bout.say("Dee", "do nothing")
    assert [note["victim"] for note in bout.notes("turn.bystanders")] == ["Cal"]
    assert bout.say("Ann", "do nothing").refused("Bob", "attack cal") == "maneuver.attack"


def test_outside_the_primer_a_death_is_seen_at_once():
    for rules in ("simple", "book"):
        assert felled(rules).refused("Bob", "attack cal") == "maneuver.attack"


def test_a_fight_ends_only_when_a_whole_side_is_out():
    for rules in BOOKS:
        bout = Bout(rules, Ann={}, Bob={}, Cal={"at": [39, 4]})
        bout.say("Ann", "do nothing").say("Bob", "surrender")
        assert idle(bout, 2) == ["Cal", "Ann"]
        bout.say("Cal", "move east 1")
        assert bout.asked is None
        assert (bout["Bob"].status, bout["Cal"].status) == ("surrendered", "fled")
        assert bout.fight.world.winner == "us"


def test_the_unaware_do_nothing_until_attacked():
    for rules in BOOKS:
        bout = Bout(rules, Ann={"weapon": sword()}, Bob={"aware": False})
        assert idle(bout, 2) == ["Ann", "Ann"]
        assert bout.say("Ann", "attack bob").roll("attack", 15).asked == ("Bob", "turn")
